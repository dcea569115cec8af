use egui::Ui;

use super::{Dialog, Next, show};
use crate::app::services::{Request, Services};
use crate::app::tabs::play::Session;
use crate::app::widgets::controls;
use crate::app::widgets::stage::is_low;
use crate::text::tr;

pub fn ui(ctx: &egui::Context, resigning: &mut bool, session: Option<&mut Session>, services: &mut Services) -> Next {
    let playing = session.filter(|session| !session.record.is_over());
    let (title, low) = (if playing.is_some() { tr!("status-paused") } else { tr!("menu") }, is_low(ctx));
    show(ctx, &title, if low { 580.0 } else { 340.0 }, |ui| {
        ui.columns(if low { 2 } else { 1 }, |columns| {
            let game = game_ui(&mut columns[0], resigning, playing, services);
            game.or(others_ui(&mut columns[usize::from(low)]))
        })
    })
}

fn game_ui(ui: &mut Ui, resigning: &mut bool, playing: Option<&mut Session>, services: &mut Services) -> Option<Next> {
    let mut next = controls::primary(ui, &tr!("resume")).then_some(Next::Close);
    if controls::button(ui, &tr!("new-game")) {
        services.requests.push(Request::NewGame);
    }
    if let Some(session) = playing.filter(|session| session.resigner().is_some())
        && controls::button(ui, &if *resigning { tr!("resign-confirm") } else { tr!("resign") })
        && std::mem::replace(resigning, true)
    {
        session.resign(services);
        next = Some(Next::Close);
    }
    controls::switch(ui, &mut services.settings.sound, &tr!("sound"));
    next
}

fn others_ui(ui: &mut Ui) -> Option<Next> {
    let others = [
        (tr!("how-to-play"), Dialog::help()),
        (tr!("open"), Dialog::Open(String::new())),
        (tr!("settings"), Dialog::Settings(String::new())),
    ];
    let mut next = None;
    for (label, dialog) in others {
        if controls::button(ui, &label) {
            next = Some(Next::Switch(dialog));
        }
    }
    next
}
