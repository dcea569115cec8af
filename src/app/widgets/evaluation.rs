//! The engine's view of a position: who leads, and the best moves.

use egui::{Rect, Sense, Ui, vec2};

use super::board::{Trail, paint_peg};
use super::controls::{self, Tone};
use crate::app::theme::{CONTROL, Palette, bold_family, peg_colour};
use crate::core::ai::{Analysis, Forecast};
use crate::core::record::Player;
use crate::core::rules::{Move, Position, Seat};
use crate::store::Skin;
use crate::text::{decimal, signed, tr, words};

const BEST_MOVES: usize = 3;

pub fn trails(analysis: Option<&Analysis>, position: &Position) -> Vec<Trail> {
    let lines = analysis.iter().flat_map(|analysis| &analysis.lines).take(BEST_MOVES).collect::<Vec<_>>();
    let routes = lines.into_iter().filter_map(|line| position.route(*line.moves.first()?).ok());
    routes.enumerate().map(|(rank, route)| Trail::suggested(&route, rank)).collect()
}

/// The best moves with their scores from `viewer`'s side. Returns the one that is pressed.
pub fn lines_ui(ui: &mut Ui, analysis: Option<&Analysis>, position: &Position, viewer: Seat) -> Option<Move> {
    let palette = Palette::of(ui);
    let mut pressed = None;
    controls::note(
        ui,
        analysis
            .filter(|analysis| analysis.depth > 0)
            .map_or_else(|| tr!("best-moves"), |analysis| tr!("best-moves-depth", depth = analysis.depth)),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    for rank in 0..BEST_MOVES {
        let Some((analysis, line)) = analysis.and_then(|analysis| Some((analysis, analysis.lines.get(rank)?))) else {
            // The room is kept, so that the panel does not jump while the engine starts.
            ui.add_space(CONTROL);
            continue;
        };
        let (board, routes) = (position.rules().board, position.routes(&line.moves));
        let Some(first) = routes.first() else { continue };
        let (text, score) = (first.text(board), signed(lead_after(analysis, position, line.lead, viewer)));
        let (response, ink) =
            controls::surface(ui, vec2(ui.available_width(), CONTROL), &format!("{score} {text}"), Tone::Quiet);
        let rest: Vec<_> = routes[1..].iter().take(8).map(|route| words::short_move(route.ends(), board)).collect();
        let (rect, size) = (response.rect.shrink2(vec2(4.0, 0.0)), controls::body_font(ui).size);
        let strong = egui::FontId::new(size, bold_family());
        ui.painter().text(
            rect.left_center(),
            egui::Align2::LEFT_CENTER,
            score,
            strong,
            if rank == 0 { palette.accent_ink } else { ink },
        );
        for (words, scale, ink, share) in [(text, 1.0, ink, 0.3), (rest.join("  "), 0.85, palette.dim, 0.73)] {
            let mut job =
                egui::text::LayoutJob::simple_singleline(words, egui::FontId::proportional(size * scale), ink);
            job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 3.6 * size);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(
                rect.left_top() + vec2(3.6 * size, share * CONTROL - galley.size().y / 2.0),
                galley,
                ink,
            );
        }
        pressed = pressed.or(response.clicked().then(|| first.ends()));
    }
    pressed
}
/// `viewer`'s lead if the mover plays a line whose lead, for the mover, is `lead`.
pub fn lead_after(analysis: &Analysis, position: &Position, lead: f32, viewer: Seat) -> f32 {
    let (mut forecast, mover) = (analysis.forecast, position.to_move());
    let lost = forecast.lead(position, mover) - lead;
    position.rules().side(mover).iter().for_each(|seat| forecast.to_go[seat.index()] += lost);
    forecast.lead(position, viewer)
}

/// Who leads, as a sentence and a bar, and each player's moves to go and chance.
pub fn forecast_ui(ui: &mut Ui, players: &[Player], position: &Position, forecast: Option<&Forecast>, skin: Skin) {
    let sentence =
        forecast.map_or_else(|| tr!("outlook-waiting"), |forecast| words::outlook(players, position, forecast));
    ui.add(egui::Label::new(controls::bold(sentence).size(1.1 * controls::body_font(ui).size)).wrap());
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    ui.painter().rect_filled(bar, 5, Palette::of(ui).well);
    let (mut left, shared_by) = (bar.left(), position.rules().side(position.to_move()).len() as f32);
    for (player, forecast) in players.iter().filter_map(|player| Some((player, forecast?))) {
        let right = left + bar.width() * forecast.win[player.seat.index()] / shared_by;
        ui.painter().with_clip_rect(Rect::from_x_y_ranges(left..=right - 1.0, bar.y_range())).rect_filled(
            bar,
            5,
            peg_colour(player.colour),
        );
        left = right;
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    for player in players {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
            paint_peg(ui.painter(), rect.center(), 9.0, player.colour, skin);
            // Nothing is certain until the game is over.
            let doubt = if position.is_over() || position.seats().len() == 1 { 0.0 } else { 1.0 };
            let figures = forecast.map_or(String::new(), |forecast| {
                tr!(
                    "to-go-and-chance",
                    moves = decimal(forecast.to_go[player.seat.index()]),
                    percent = (100.0 * forecast.win[player.seat.index()]).round().clamp(doubt, 100.0 - doubt)
                )
            });
            // Having the move is worth half of one, so the lead makes no sense without knowing whose it is.
            let name = match words::name(player) {
                name if player.seat == position.to_move() && !position.is_over() => tr!("status-to-move", name = name),
                name => name,
            };
            egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.label(name), |ui| ui.weak(figures));
        });
    }
}
