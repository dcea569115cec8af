//! The things that are seldom done with a game.

use egui::{Rect, Ui};

use super::Viewer;
use super::screen::pages;
use crate::app::services::{Device, Person, Request, Services, Shared};
use crate::app::widgets::{controls, dialog};
use crate::core::ai::Mark;
use crate::core::record::Diagram;
use crate::text::{decimal_moves, tr, words};

const LONGEST_TITLE: usize = 120;
const SPEEDS: [(f64, &str); 4] = [(2.0, "½×"), (1.0, "1×"), (0.5, "2×"), (0.25, "4×")];

/// `with_navigation` adds what a phone has no other room for.
pub fn ui(ctx: &egui::Context, viewer: &mut Viewer, board: Rect, with_navigation: bool, services: &mut Services) {
    let dismissed = dialog::show(ctx, &tr!("game-options"), 420.0, |ui| {
        if with_navigation {
            navigation_ui(ui, viewer, &mut services.device);
        }
        if let Some(request) = request_ui(ui, viewer, board) {
            services.requests.push(request);
            viewer.menu_open = false;
        }
        if controls::text_box(ui, &mut viewer.saved.record.title, &tr!("title"), 1, LONGEST_TITLE).changed() {
            viewer.save(&mut services.person.store);
        }
        view_ui(ui, viewer, &mut services.person);
        let threshold = |mark: Mark| {
            let name = match mark {
                Mark::Inaccuracy => tr!("mark-inaccuracy"),
                Mark::Mistake => tr!("mark-mistake"),
                Mark::Blunder => tr!("mark-blunder"),
            };
            tr!("mark-threshold", symbol = mark.symbol(), mark = name, moves = decimal_moves(mark.threshold()))
        };
        controls::note(ui, Mark::ALL.map(threshold).join("\n"));
    });
    viewer.menu_open &= !dismissed;
}

fn navigation_ui(ui: &mut Ui, viewer: &mut Viewer, device: &mut Device) {
    let mut chosen = controls::segmented(ui, &mut viewer.page, &pages());
    ui.columns_const(|[first, second, third]| {
        viewer.closed = controls::button(first, &tr!("library"));
        if controls::button(second, &tr!("story")) {
            viewer.show_story(device);
            chosen = true;
        }
        if controls::button(third, &if viewer.next_due.is_some() { tr!("pause") } else { tr!("auto-play") }) {
            viewer.toggle_playing(device);
            chosen = true;
        }
    });
    viewer.menu_open &= !chosen;
}

fn request_ui(ui: &mut Ui, viewer: &Viewer, board: Rect) -> Option<Request> {
    let position = *viewer.position();
    let diagram = Diagram::new(position.setup(), viewer.record().colours());
    let mut request = None;
    ui.columns_const(|[first, second]| {
        if controls::primary(first, &tr!("share")) {
            request =
                Some(Request::Share(Box::new(Shared { record: viewer.record().clone(), board, bottom: viewer.seat })));
        }
        if controls::button_if(second, !viewer.record().is_over(), &tr!("resume-game")) {
            request = Some(Request::Resume(viewer.saved.id.clone()));
        }
        if controls::button_if(first, !position.is_over(), &tr!("play-from-here")) {
            request = diagram.record().map(|start| Request::PlayFrom(Box::new(start)));
        }
        if controls::button(second, &tr!("edit-position")) {
            request = Some(Request::Edit(Box::new(diagram)));
        }
    });
    request
}

fn view_ui(ui: &mut Ui, viewer: &mut Viewer, person: &mut Person) {
    let players = &viewer.record().players;
    let views: Vec<_> =
        players.iter().map(|player| (player.seat, tr!("seen-by", name = words::name(player)))).collect();
    controls::drop_down(ui, &tr!("point-of-view"), &mut viewer.seat, &views);
    controls::choice(
        ui,
        tr!("speed"),
        &mut viewer.seconds_a_move,
        &SPEEDS.map(|(seconds, name)| (seconds, name.into())),
    );
    controls::switch(ui, &mut viewer.show_best, &tr!("show-best"));
    controls::switch(ui, &mut person.settings.hole_names, &tr!("hole-names"));
}
