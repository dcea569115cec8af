//! A live table before its game begins: the invitation, and who has sat down.

use egui::{Sense, Ui, vec2};

use crate::app::services::{Request, Services};
use crate::app::theme::{GAP, Palette};
use crate::app::widgets::arming::Arming;
use crate::app::widgets::board::{Scene, paint_peg};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::qr_code::QrPicture;
use crate::app::widgets::stage::{Stage, region};
use crate::core::rules::Seat;
use crate::online::api::{Action, LONGEST_NAME};
use crate::online::{Following, Invitation, SeatState, State};
use crate::store::Skin;
use crate::text::{online, tr, words};

const QR_SIDE: f32 = 190.0;

pub struct Lobby {
    pub place: Invitation,
    code: Option<QrPicture>,
}

enum Pressed {
    Share,
    Join,
    Act(Action),
    GoHome,
    /// Leaving needs the server, so without one the table is only taken off the home screen.
    Remove,
}

impl Lobby {
    pub fn new(place: Invitation) -> Self {
        Self { code: QrPicture::new(&place.to_string()), place }
    }

    pub fn ui(&self, ui: &mut Ui, services: &mut Services) {
        let style = services.device.board_style();
        let Some(following) = services.person.live.follower.get_mut(&self.place.id) else { return };
        let stage = Stage::new(ui, 0.0, 0.0, 0.0);
        let mut panel = stage.panel;
        if stage.compact && ui.available_width() < ui.available_height() {
            panel = ui.available_rect_before_wrap().shrink(GAP);
        } else if let Some(record) = following.record() {
            let mut scene = Scene::new(record.game.start().setup(), record.colours());
            scene.bottom = following.seat().unwrap_or(Seat::BOTTOM);
            scene.paint(ui, stage.board, style);
        }
        let contents = |ui: &mut Ui| match following.state().filter(|_| !following.is_gone()) {
            Some(state) => self.table_ui(ui, following, state, &mut services.person.settings.name, style.skin),
            None => controls::card(ui, |ui| no_table_ui(ui, following)),
        };
        match region(ui, "lobby", panel, |ui| controls::scrolling(ui, "lobby", contents)) {
            Some(Pressed::Share) => services.device.share(self.place.to_string()),
            Some(Pressed::Join) => following.join(services.person.settings.name.trim().into()),
            Some(Pressed::Act(action)) => {
                following.act(action);
                services.requests.extend((action == Action::Leave).then_some(Request::Home));
            }
            Some(pressed @ (Pressed::GoHome | Pressed::Remove)) => {
                if following.is_gone() || matches!(pressed, Pressed::Remove) {
                    services.person.remove_live_game(&self.place.id);
                }
                services.requests.push(Request::Home);
            }
            None => {}
        }
    }

    fn table_ui(
        &self,
        ui: &mut Ui,
        following: &Following,
        state: &State,
        name: &mut String,
        skin: Skin,
    ) -> Option<Pressed> {
        let mut pressed = None;
        controls::card(ui, |ui| {
            controls::heading(ui, if following.seat().is_some() { tr!("lobby-waiting") } else { tr!("lobby-invited") });
            if let Some(failure) = following.failure() {
                controls::warning(ui, online::failure(failure));
            }
            state.seats.iter().for_each(|seat| seat_ui(ui, seat, following, skin));
            controls::note(ui, terms(following, state));
            if following.seat().is_none() {
                let entry = controls::text_box(ui, name, &tr!("your-name"), 1, LONGEST_NAME);
                let entered = entry.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
                let label = if following.is_sending() { tr!("status-sending") } else { tr!("take-seat") };
                pressed = (controls::primary(ui, &label) || entered).then_some(Pressed::Join);
            }
        });
        if following.seat().is_none() {
            return pressed;
        }
        controls::card(ui, |ui| pressed = self.invitation_ui(ui).then_some(Pressed::Share));
        // The tap that takes a seat must not also leave it.
        let names = [tr!("leave-table"), tr!("start-with-computers")];
        let (arming, [leave, start]) = (Arming::of(ui.ctx(), &names), &names);
        ui.columns_const(|[first, second]| {
            if arming.button(first, true, leave, Tone::Plain) {
                pressed =
                    Some(if following.failure().is_some() { Pressed::Remove } else { Pressed::Act(Action::Leave) });
            }
            if state.host() == following.seat() && arming.button(second, true, start, Tone::Plain) {
                pressed = Some(Pressed::Act(Action::Start));
            }
        });
        pressed
    }

    /// Says whether it is to be shared.
    fn invitation_ui(&self, ui: &mut Ui) -> bool {
        let share = controls::primary(ui, &tr!("send-invitation"));
        if let Some(code) = &self.code {
            code.ui(ui, QR_SIDE, &tr!("qr-code"));
        }
        controls::note(ui, if self.place.server.is_loopback() { tr!("lobby-loopback") } else { tr!("lobby-note") });
        share
    }
}

fn no_table_ui(ui: &mut Ui, following: &Following) -> Option<Pressed> {
    match following.failure() {
        Some(failure) => controls::warning(ui, online::failure(failure)),
        None => controls::heading(ui, tr!("lobby-connecting")),
    };
    controls::note(ui, following.game().place.server.to_string());
    controls::button(ui, &tr!("home")).then_some(Pressed::GoHome)
}

fn seat_ui(ui: &mut Ui, seat: &SeatState, following: &Following, skin: Skin) {
    let player = seat.player();
    let (name, state) = match seat.name {
        None => (tr!("free-seat"), String::new()),
        Some(_) if seat.computer.is_some() => (words::kind(player.mover), tr!("a-computer")),
        Some(_) if following.seats().contains(seat.seat) => (words::name(&player), tr!("you")),
        Some(_) => (words::name(&player), if seat.connected { tr!("connected") } else { tr!("away") }),
    };
    let ink = if seat.name.is_some() { Palette::of(ui).text } else { Palette::of(ui).dim };
    ui.horizontal(|ui| {
        let (peg, _) = ui.allocate_exact_size(vec2(24.0, 24.0), Sense::hover());
        paint_peg(ui.painter(), peg.center(), 11.0, seat.colour, skin);
        let name = |ui: &mut Ui| ui.label(egui::RichText::new(name).color(ink));
        egui::Sides::new().shrink_left().truncate().show(ui, name, |ui| ui.weak(state));
    });
}

/// The clock, and the rules that are not the usual ones.
fn terms(following: &Following, state: &State) -> String {
    let clock = state.clock.map(|clock| super::form::clock_name(clock.seconds, clock.increment));
    let mut terms = vec![clock.unwrap_or_else(|| tr!("no-clock"))];
    terms.extend(following.record().into_iter().flat_map(|record| words::options(record.game.start().rules())));
    terms.join(" · ")
}
