//! The engine's view of a position: who leads, and the best moves.

use egui::{Align2, FontId, Rect, Sense, Ui, vec2};

use super::board::{Trail, paint_peg};
use super::controls::{self, Tone};
use crate::app::theme::{CONTROL, GAP, Palette, bold_family, peg_colour};
use crate::core::ai::Analysis;
use crate::core::coach::Figures;
use crate::core::record::{Colour, Player};
use crate::core::rules::{Move, Position, Route};
use crate::store::Skin;
use crate::text::{decimal, signed, tr, words};

const BEST_MOVES: usize = 3;
/// How many moves of a line are drawn while it is pointed at. More would be a tangle.
const POINTED_MOVES: usize = 3;

/// A position and its figures, once there are any.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub players: &'a [Player],
    pub position: &'a Position,
    pub figures: Option<&'a Figures>,
}

impl Outlook<'_> {
    /// "Blue leads by 0.4 moves".
    pub fn headline_ui(&self, ui: &mut Ui) {
        let sentence = match self.figures {
            Some(figures) => words::outlook(self.players, self.position, figures),
            None => tr!("outlook-waiting"),
        };
        ui.add(egui::Label::new(controls::bold(sentence).size(1.1 * controls::body_font(ui).size)).wrap());
    }

    /// Each player's moves to go and chance. A tap changes which kind of chance it is.
    pub fn chances_ui(&self, ui: &mut Ui, skin: Skin) {
        if self.players.len() == 1 {
            return;
        }
        let id = egui::Id::unique("chances with best play");
        let best_play: bool = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let chances = self.figures.map(|figures| if best_play { figures.best_play } else { figures.practical });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.bar_ui(ui, chances.unwrap_or_default());
            ui.add_space(2.0);
            for player in self.players {
                self.player_ui(ui, player, chances, skin);
            }
            let label = if best_play { tr!("chances-best-play") } else { tr!("chances-ordinary") };
            if controls::link(ui, &label) {
                ui.data_mut(|data| data.insert_temp(id, !best_play));
            }
        });
    }

    fn bar_ui(&self, ui: &mut Ui, chances: [f32; 6]) {
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), GAP), Sense::hover());
        ui.painter().rect_filled(bar, 4, Palette::of(ui).well);
        let shared_by = self.position.rules().side(self.position.to_move()).len() as f32;
        let mut left = bar.left();
        for player in self.players {
            let right = left + bar.width() * chances[player.seat.index()] / shared_by;
            let share = Rect::from_x_y_ranges(left..=right - 1.0, bar.y_range());
            ui.painter().with_clip_rect(share).rect_filled(bar, 4, peg_colour(player.colour));
            left = right;
        }
    }

    fn player_ui(&self, ui: &mut Ui, player: &Player, chances: Option<[f32; 6]>, skin: Skin) {
        let seat = player.seat.index();
        let numbers = match self.figures.zip(chances) {
            _ if !self.position.has_way_home(player.seat) => tr!("no-way-home"),
            Some((figures, chances)) => {
                // Nothing is certain until the game is over.
                let doubt = if self.position.is_over() { 0.0 } else { 1.0 };
                let percent = (100.0 * chances[seat]).round().clamp(doubt, 100.0 - doubt);
                let moves =
                    if figures.counted { figures.to_go[seat].to_string() } else { decimal(figures.to_go[seat]) };
                tr!("to-go-and-chance", moves = moves, percent = percent)
            }
            None => String::new(),
        };
        let name = |ui: &mut Ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
            paint_peg(ui.painter(), rect.center(), 8.0, player.colour, skin);
            ui.label(words::name(player));
        };
        egui::Sides::new().shrink_left().truncate().show(ui, name, |ui| ui.weak(numbers));
    }

    /// The mover's lead after a move that loses so much. In solitaire it is only the loss.
    pub fn score(&self, loss: f32) -> String {
        signed(self.figures.map_or(0.0, |figures| figures.lead[self.position.to_move().index()]) - loss)
    }

    /// The best moves, numbered. `caption` follows the mover's name, and says what a tap does.
    pub fn best_moves_ui(&self, ui: &mut Ui, analysis: Option<&Analysis>, caption: &str) -> BestMoves {
        let mover = words::names(self.players, self.position.to_move().into());
        controls::note(ui, format!("{} · {caption}", tr!("best-moves", name = mover)));
        let mut response = BestMoves::default();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for rank in 0..BEST_MOVES {
                let line = analysis.and_then(|analysis| analysis.lines.get(rank));
                let first = line.and_then(|line| self.position.route(*line.moves.first()?).ok());
                let (Some(analysis), Some(line), Some(first)) = (analysis, line, first) else {
                    // The room is kept, so that the panel does not jump while the engine starts.
                    ui.add_space(best_move_height(ui));
                    continue;
                };
                let row = self.best_move_ui(ui, rank, &first, analysis.lines[0].lead - line.lead);
                if row.clicked() {
                    response.pressed = Some(line.moves.clone());
                } else if row.hovered() || row.has_focus() {
                    response.pointed = Some(line.moves.clone());
                }
            }
        });
        response
    }

    fn best_move_ui(&self, ui: &mut Ui, rank: usize, route: &Route, loss: f32) -> egui::Response {
        let palette = Palette::of(ui);
        let name = words::short_move(route.ends(), self.position.rules().board);
        let score = self.score(loss);
        let label = tr!("best-move", number = rank + 1, name = name.as_str(), score = score.as_str());
        let (response, ink) =
            controls::surface(ui, vec2(ui.available_width(), best_move_height(ui)), &label, Tone::Quiet);
        let size = controls::body_font(ui).size;
        let strong = FontId::new(size, bold_family());
        let left = response.rect.left_center();
        let painter = ui.painter();
        painter.circle_filled(left + vec2(16.0, 0.0), 12.0, Trail::numbered(route, rank).colour);
        painter.text(
            left + vec2(16.0, 0.0),
            Align2::CENTER_CENTER,
            rank + 1,
            FontId::new(13.0, bold_family()),
            egui::Color32::WHITE,
        );
        painter.text(left + vec2(38.0, -0.6 * size), Align2::LEFT_CENTER, name, strong.clone(), ink);
        let detail = words::move_in_brief(route, self.position.to_move());
        painter.text(
            left + vec2(38.0, 0.6 * size),
            Align2::LEFT_CENTER,
            detail,
            FontId::proportional(0.85 * size),
            palette.dim,
        );
        painter.text(response.rect.right_center() - vec2(GAP, 0.0), Align2::RIGHT_CENTER, score, strong, ink);
        response
    }
}

/// Two lines of text, with room between one move and the next.
fn best_move_height(ui: &Ui) -> f32 {
    CONTROL.max(2.7 * controls::body_font(ui).size)
}

/// The line of the best move that is pointed at or pressed.
#[derive(Default)]
pub struct BestMoves {
    pub pointed: Option<Vec<Move>>,
    pub pressed: Option<Vec<Move>>,
}

pub fn best_move_trails(analysis: Option<&Analysis>, position: &Position) -> Vec<Trail> {
    let lines = analysis.iter().flat_map(|analysis| &analysis.lines).take(BEST_MOVES);
    let routes = lines.filter_map(|line| position.route(*line.moves.first()?).ok());
    routes.enumerate().map(|(rank, route)| Trail::numbered(&route, rank)).collect()
}

/// The first moves of a line, each in its player's colour and numbered in order of play.
pub fn line_trails(start: &Position, line: &[Move], colours: [Colour; 6]) -> Vec<Trail> {
    let mut position = *start;
    let mut trails = Vec::new();
    for (index, route) in start.routes(line).iter().take(POINTED_MOVES).enumerate() {
        trails.push(Trail { number: Some(index + 1), ..Trail::threat(route, colours[position.to_move().index()]) });
        position = position.play(route.ends()).unwrap_or(position);
    }
    trails
}
