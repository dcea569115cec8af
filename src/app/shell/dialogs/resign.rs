//! Asks who gives up, and says what will come of it.

use super::Next;
use crate::app::services::Services;
use crate::app::tabs::play::Session;
use crate::app::widgets::dialog::{Question, Reply};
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
    } else {
        tr!("resign-loss")
    };
    let mut groups: Vec<SeatSet> = resigners.iter().map(SeatSet::from).collect();
    // Partners may give up together, as somebody must who plays both.
    let pairs = record.game.position().sides().filter(|&side| side.len() > 1 && (side - resigners).is_empty());
    groups.splice(..0, pairs);
    let mut choices: Vec<(SeatSet, String)> = Vec::new();
    for seats in groups {
        let name = words::names(&record.players, seats);
        if choices.iter().all(|&(other, _)| !(seats - other).is_empty() || words::names(&record.players, other) != name)
        {
            let label =
                if alone { tr!("resign-confirm") } else { tr!("resign-named", name = name, count = seats.len()) };
            choices.push((seats, label));
        }
    }
    let title = if choices.len() == 1 { tr!("resign-title") } else { tr!("resign-who") };
    Some(Wording { title, detail, choices })
}

pub fn ui(
    ctx: &egui::Context,
    question: &mut Question,
    session: Option<&mut Session>,
    services: &mut Services,
) -> Next {
    let Some(session) = session else { return Next::Close };
    let Some(Wording { title, detail, choices }) = wording(session) else { return Next::Close };
    match question.ui(ctx, &title, &detail, &choices) {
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
