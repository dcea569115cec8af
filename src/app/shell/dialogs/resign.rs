//! Asks who gives up, and says what will come of it.

use super::Next;
use crate::app::services::Services;
use crate::app::tabs::play::Session;
use crate::app::widgets::dialog::{Question, Reply};
use crate::core::play::Action;
use crate::core::record::Record;
use crate::core::rules::Seat;
use crate::text::{tr, words};

struct Wording {
    title: String,
    detail: String,
    choices: Vec<(Seat, String)>,
}

fn wording(record: &Record) -> Option<Wording> {
    let first = record.resigners().first()?;
    let alone = words::lone_person(&record.players).is_some();
    if let Some(place) = record.game.position().podium().position(|side| side.contains(first)) {
        return Some(Wording {
            title: if alone { tr!("stop-title-placed", place = place + 1) } else { tr!("stop-title") },
            detail: tr!("stop-detail"),
            choices: vec![(first, tr!("stop-here"))],
        });
    }
    let detail = if record.players.len() == 1 {
        tr!("resign-solitaire")
    } else if record.goes_on_without(first) {
        tr!("resign-goes-on")
    } else {
        tr!("resign-loss")
    };
    let label = |seat: Seat| {
        if alone {
            tr!("resign-confirm")
        } else {
            tr!("resign-named", name = words::names(&record.players, seat.into()))
        }
    };
    Some(Wording {
        title: if record.resigners().len() == 1 { tr!("resign-title") } else { tr!("resign-who") },
        detail,
        choices: record.resigners().iter().map(|seat| (seat, label(seat))).collect(),
    })
}

pub fn ui(
    ctx: &egui::Context,
    question: &mut Question,
    session: Option<&mut Session>,
    services: &mut Services,
) -> Next {
    let Some(session) = session else { return Next::Close };
    let Some(Wording { title, detail, choices }) = wording(session.record()) else { return Next::Close };
    match question.ui(ctx, &title, &detail, &choices) {
        None => Next::Stay,
        Some(Reply::Cancelled) => Next::Close,
        Some(Reply::Chosen(seat)) => {
            session.act(Action::Resign(seat), services);
            Next::Close
        }
    }
}
