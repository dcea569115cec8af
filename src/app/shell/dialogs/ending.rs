//! Asks before a game with friends is ended without its moves being played.

use super::Next;
use crate::app::services::{Person, Request, Services};
use crate::app::tabs::play::Session;
use crate::app::widgets::dialog::{self, Reply};
use crate::online::api::Action;
use crate::online::{Following, LinkGame};
use crate::text::tr;

pub fn remove_ui(ctx: &egui::Context, session: Option<&Session>, services: &mut Services) -> Next {
    let Some(session) = session else { return Next::Close };
    let link_game = session.link_game(&services.person.store).cloned();
    let is_unsent = link_game.as_ref().is_some_and(|game| game.unsent)
        || session.following(&services.person).is_some_and(Following::is_sending);
    let detail = if is_unsent { tr!("remove-unsent-detail") } else { tr!("remove-detail") };
    match dialog::ask(ctx, &tr!("remove-title"), &detail, &[((), tr!("remove-confirm"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => return Next::Close,
        Some(Reply::Chosen(())) => {}
    }
    if let Some(id) = session.table() {
        services.person.remove_live_game(id);
    } else if let Some(game) = link_game {
        services.person.store.save_link_game(LinkGame { removed: true, ..game });
    }
    services.requests.push(Request::Home);
    Next::Close
}

pub fn claim_ui(ctx: &egui::Context, session: Option<&mut Session>, person: &mut Person) -> Next {
    // The absent player may move while the question is open.
    let Some(session) = session.filter(|session| session.is_abandoned(person)) else { return Next::Close };
    let choices = [(Action::Claim, tr!("live-claim")), (Action::Replace, tr!("live-replace"))];
    match dialog::ask(ctx, &tr!("claim-title"), &tr!("claim-detail"), &choices) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(action)) => session.order(action, person),
    }
    Next::Close
}

pub fn abort_ui(ctx: &egui::Context, session: Option<&mut Session>, person: &mut Person) -> Next {
    // The last first move may be made while the question is open.
    let Some(session) = session.filter(|session| session.may_abort(person)) else { return Next::Close };
    match dialog::ask(ctx, &tr!("abort-title"), &tr!("abort-detail"), &[((), tr!("abort-confirm"))]) {
        None => return Next::Stay,
        Some(Reply::Cancelled) => {}
        Some(Reply::Chosen(())) => session.order(Action::Abort, person),
    }
    Next::Close
}
