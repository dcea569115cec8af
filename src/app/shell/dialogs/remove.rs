//! Asks before a game with friends leaves the home screen unfinished.

use super::Next;
use crate::app::services::{Request, Services};
use crate::app::tabs::play::Session;
use crate::app::widgets::dialog::{Question, Reply};
use crate::text::tr;

pub fn ui(ctx: &egui::Context, question: &mut Question, session: Option<&Session>, services: &mut Services) -> Next {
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
