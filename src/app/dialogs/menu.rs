use super::{Dialog, Next, show};
use crate::app::look;
use crate::app::play::Session;
use crate::app::services::{Request, Services};
use crate::app::text::tr;

pub fn ui(ctx: &egui::Context, resigning: &mut bool, session: Option<&mut Session>, services: &mut Services) -> Next {
    let playing = session.filter(|session| !session.record.is_over());
    show(ctx, &if playing.is_some() { tr!("status-paused") } else { tr!("menu") }, 340.0, |ui| {
        let mut next = look::primary(ui, &tr!("resume")).then_some(Next::Close);
        if look::button(ui, &tr!("new-game")) {
            services.requests.push(Request::NewGame);
        }
        if let Some(session) = playing.filter(|session| session.resigner().is_some())
            && look::button(ui, &if *resigning { tr!("resign-confirm") } else { tr!("resign") })
            && std::mem::replace(resigning, true)
        {
            session.resign(services);
            next = Some(Next::Close);
        }
        look::switch(ui, &mut services.settings.sound, &tr!("sound"));
        let others = [
            (tr!("how-to-play"), Dialog::help()),
            (tr!("open"), Dialog::Open(String::new())),
            (tr!("settings"), Dialog::Settings(String::new())),
        ];
        for (label, dialog) in others {
            if look::button(ui, &label) {
                next = Some(Next::Switch(dialog));
            }
        }
        next
    })
}
