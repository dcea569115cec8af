//! The best moment of a game, as a picture.

use egui::{Rect, Ui, vec2};

use crate::app::theme::GAP;
use crate::app::widgets::board::{Scene, Trail};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::stage::region;
use crate::core::coach::gain;
use crate::core::record::Record;
use crate::core::rules::SeatSet;
use crate::text::{tr, words};

/// Two hops forward. Anything less is no moment.
const LEAST_ROWS: i32 = 4;

/// The move of these seats that gained the most rows, and of equals the one with the most hops.
pub fn best(record: &Record, seats: SeatSet) -> Option<usize> {
    let game = &record.game;
    let worth = |ply: usize| (gain(game.mover(ply), game.routes()[ply].ends()), game.routes()[ply].hops());
    let own = (0..game.routes().len()).filter(|&ply| seats.is_empty() || seats.contains(game.mover(ply)));
    own.max_by_key(|&ply| worth(ply)).filter(|&ply| worth(ply).0 >= LEAST_ROWS)
}

/// Says whether it was pressed.
pub fn ui(ui: &mut Ui, record: &Record, ply: usize, is_yours: bool, height: f32) -> bool {
    let (seat, route) = (record.game.mover(ply), &record.game.routes()[ply]);
    let caption = if is_yours {
        tr!("best-moment-yours")
    } else {
        tr!("best-moment-of", name = words::names(&record.players, seat.into()))
    };
    let (response, _) = controls::surface(ui, vec2(ui.available_width(), height), &caption, Tone::Card);
    let inside = response.rect.shrink(GAP);
    let picture = Rect::from_min_size(inside.min, vec2(0.9 * inside.height(), inside.height()));
    let mut scene = Scene { bottom: seat, ..Scene::new(record.game.position_at(ply + 1).setup(), record.colours()) };
    scene.trails.push(Trail::played(route, record.colours()[seat.index()]));
    scene.paint_close_up(ui, picture);
    let top = (inside.center().y - 3.0 * controls::body_font(ui).size).max(inside.top());
    region(ui, "moment", inside.with_min_x(picture.right() + 1.5 * GAP).with_min_y(top), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        controls::note(ui, caption.clone());
        controls::heading(ui, tr!("best-moment-rows", rows = gain(seat, route.ends())));
        controls::note(ui, tr!("best-moment-when", hops = route.hops(), round = record.game.position_at(ply).round()));
    });
    response.clicked()
}
