//! Asks who gives up, and says what will come of it.

use super::Next;
use crate::app::services::Services;
use crate::app::tabs::play::Session;
use crate::app::widgets::dialog::{self, Reply};
use crate::core::play::Action;
use crate::core::rules::SeatSet;
use crate::text::{tr, words};

struct Wording {
    title: String,
    detail: String,
    choices: Vec<(SeatSet, String)>,
}

fn wording(session: &Session) -> Option<Wording> {
    let (record, resigners) = (session.record(), session.resigners());
    let first = resigners.first()?;
    let alone = session.you().is_some();
    if let Some(place) = record.game.position().podium().position(|side| side.contains(first)) {
        return Some(Wording {
            title: if alone { tr!("stop-title-placed", place = place + 1) } else { tr!("stop-title") },
            detail: tr!("stop-detail"),
            choices: vec![(first.into(), tr!("stop-here"))],
        });
    }
    let detail = if record.players.len() == 1 {
        tr!("resign-solitaire")
    } else if record.goes_on_without(first) {
        tr!("resign-goes-on")
    } else if session.company.is_some() || !session.game.id.counts() {
        tr!("resign-uncounted")
    } else if session.game.is_rated() {
        tr!("resign-rated")
    } else {
        tr!("resign-loss")
    };
    let mut groups: Vec<SeatSet> = record.persons();
    groups.retain(|seats| seats.iter().any(|seat| resigners.contains(seat)));
    // Partners may give up together.
    let pairs = record.game.position().sides().filter(|side| side.len() > 1 && (*side - resigners).is_empty());
    let pairs: Vec<_> = pairs.filter(|side| !groups.contains(side)).collect();
    let choice = |seats| {
        let (name, count) = (words::names(&record.players, seats), words::head_count(&record.players, seats));
        (seats, if alone { tr!("resign-confirm") } else { tr!("resign-named", name = name, count = count) })
    };
    let choices: Vec<_> = pairs.into_iter().chain(groups).map(choice).collect();
    let title = if choices.len() == 1 { tr!("resign-title") } else { tr!("resign-who") };
    Some(Wording { title, detail, choices })
}

pub fn ui(ctx: &egui::Context, session: Option<&mut Session>, services: &mut Services) -> Next {
    let Some(session) = session else { return Next::Close };
    let Some(Wording { title, detail, choices }) = wording(session) else { return Next::Close };
    match dialog::ask(ctx, &title, &detail, &choices) {
        None => Next::Stay,
        Some(Reply::Cancelled) => Next::Close,
        Some(Reply::Chosen(seats)) => {
            for seat in seats.iter() {
                session.act(Action::Resign(seat), services);
            }
            Next::Close
        }
    }
}
