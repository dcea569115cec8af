//! Asks before a game with friends is ended without its moves being played.

use super::Next;
use crate::app::services::{Request, Services};
use crate::app::tabs::play::Session;
use crate::app::widgets::dialog::{Question, Reply};
use crate::online::api::Action;
use crate::text::tr;

pub fn remove_ui(
    ctx: &egui::Context,
    question: &mut Question,
    session: Option<&Session>,
    services: &mut Services,
) -> Next {
    let Some(session) = session else { return Next::Close };
    match question.ui(ctx, &tr!("remove-title"), &tr!("remove-detail"), &[((), tr!("remove-confirm"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => return Next::Close,
        Some(Reply::Chosen(())) => {}
    }
    if let Some(id) = session.table() {
        services.put_away_live_game(id);
    } else if let Some(number) = session.link_game(services).map(|game| game.number) {
        services.store.remove_link_game(number);
    }
    services.requests.push(Request::Home);
    Next::Close
}

pub fn claim_ui(
    ctx: &egui::Context,
    question: &mut Question,
    session: Option<&mut Session>,
    services: &mut Services,
) -> Next {
    // The absent player may move while the question is open.
    let Some(session) = session.filter(|session| session.is_abandoned(services)) else { return Next::Close };
    let choices = [(Action::Claim, tr!("live-claim")), (Action::Replace, tr!("live-replace"))];
    match question.ui(ctx, &tr!("claim-title"), &tr!("claim-detail"), &choices) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(action)) => session.order(action, services),
    }
    Next::Close
}
