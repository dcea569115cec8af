//! A game at a glance: the lead move by move or, with three or more sides, the places round by round.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::app::theme::{Palette, badge_colour, peg_colour};
use crate::core::coach::Review;
use crate::core::record::Record;
use crate::core::rules::{Seat, SeatSet};
use crate::text::{signed, tr};

/// A graph is a few hundred points wide, so a longer game is thinned to about this many columns.
const MOST_COLUMNS: usize = 300;
/// The least lead, in moves, at the graph's edge, so that a close game looks close.
const LEAST_SCALE: f32 = 2.0;
/// A graph lower than this has no room for labels.
const LABELLED_HEIGHT: f32 = 70.0;

pub struct Graph<'a> {
    pub record: &'a Record,
    /// It may cover only the start of the game.
    pub review: &'a Review,
    /// Whose lead is upwards, and whose moves are marked.
    pub seat: Seat,
    pub ply: usize,
}

impl Graph<'_> {
    /// Returns the ply that the person picks.
    pub fn ui(&self, ui: &mut Ui, height: f32) -> Option<usize> {
        // A finger that drags is scrolling or swiping, and must not change the move.
        let sense = if ui.input(|input| input.has_touch_screen()) { Sense::click() } else { Sense::click_and_drag() };
        let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.name()));
        let rect = frame.shrink(4.0);
        let palette = Palette::of(ui);
        if self.record.game.start().sides().count() > 2 {
            self.paint_places(ui.painter(), rect, palette);
        } else {
            self.paint_lead(ui, rect, palette);
        }
        ui.painter().vline(self.x(rect, self.ply), frame.y_range(), Stroke::new(2.0, palette.accent_ink));
        let pointer = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
        Some(egui::remap_clamp(pointer.x, rect.x_range(), 0.0..=self.length() as f32).round() as usize)
    }

    fn name(&self) -> String {
        if self.record.game.start().sides().count() > 2 { tr!("graph-places") } else { tr!("graph") }
    }

    fn length(&self) -> usize {
        self.record.game.routes().len().max(1)
    }

    fn x(&self, rect: Rect, ply: usize) -> f32 {
        rect.left() + rect.width() * ply.min(self.length()) as f32 / self.length() as f32
    }

    fn colour(&self, side: SeatSet) -> Color32 {
        peg_colour(self.record.colours()[side.first().unwrap_or(self.seat).index()])
    }

    /// In solitaire it is how far the player is ahead of the pace that was expected at the start.
    fn lead(&self, ply: usize) -> f32 {
        let figures = &self.review.positions[ply];
        if self.record.players.len() == 1 {
            return self.review.positions[0].to_go[self.seat.index()] - ply as f32 - figures.to_go[self.seat.index()];
        }
        figures.forecast.lead(self.record.game.position_at(ply), self.seat)
    }

    fn paint_lead(&self, ui: &Ui, rect: Rect, palette: &Palette) {
        let painter = ui.painter();
        let plies = (0..self.review.positions.len()).step_by(self.length() / MOST_COLUMNS + 1);
        let scale = plies.clone().map(|ply| self.lead(ply).abs()).fold(LEAST_SCALE, f32::max);
        let point = |ply| pos2(self.x(rect, ply), rect.center().y - self.lead(ply) / scale * rect.height() / 2.0);
        let points: Vec<_> = plies.map(point).collect();
        let rivals = self.record.game.start().seats() - self.record.game.start().rules().side(self.seat);
        painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, palette.control_hovered));
        let (above, below) = rect.split_top_bottom_at_fraction(0.5);
        for (half, side) in [(above, self.seat.into()), (below, rivals)] {
            painter.with_clip_rect(half).add(area(&points, rect.center().y, self.colour(side).gamma_multiply(0.55)));
        }
        painter.line(points, Stroke::new(1.5, palette.text));
        self.paint_marks(painter, palette, point);
        if rect.height() >= LABELLED_HEIGHT {
            let font = egui::TextStyle::Small.resolve(ui.style());
            for (corner, lead) in [(Align2::LEFT_TOP, scale), (Align2::LEFT_BOTTOM, -scale)] {
                painter.text(corner.pos_in_rect(&rect), corner, signed(lead), font.clone(), palette.dim);
            }
        }
    }

    /// A column for each round, with the sides stacked from first place down. The chosen side stands out.
    fn paint_places(&self, painter: &Painter, rect: Rect, palette: &Palette) {
        let game = &self.record.game;
        let count = game.start().sides().count();
        let order_at = |ply: usize| {
            let mut sides: Vec<_> = game.start().sides().collect();
            let place =
                |side: &SeatSet| side.first().map_or(0.0, |seat| self.review.positions[ply].place[seat.index()]);
            sides.sort_by(|a, b| place(a).total_cmp(&place(b)));
            sides
        };
        let row_height = rect.height() / count as f32;
        let round = game.start().seats().len() * (self.length() / MOST_COLUMNS + 1);
        let reviewed = self.review.positions.len();
        let column_of = |ply: usize| (ply.div_ceil(round) * round).min(reviewed - 1);
        for first in (0..reviewed.saturating_sub(1)).step_by(round) {
            for (row, side) in order_at(column_of(first + 1)).into_iter().enumerate() {
                let top = rect.top() + row_height * row as f32;
                let cell = Rect::from_x_y_ranges(
                    self.x(rect, first)..=self.x(rect, first + round),
                    top..=top + row_height - 1.0,
                );
                let strength = if side.contains(self.seat) { 1.0 } else { 0.3 };
                painter.rect_filled(cell, 0, palette.card.lerp_to_gamma(self.colour(side), strength));
            }
        }
        self.paint_marks(painter, palette, |ply| {
            let row = order_at(column_of(ply)).iter().position(|side| side.contains(self.seat)).unwrap_or(0);
            pos2(self.x(rect, ply), rect.top() + row_height * (row as f32 + 0.5))
        });
    }

    /// A dot at each of the chosen seat's key moments.
    fn paint_marks(&self, painter: &Painter, palette: &Palette, point: impl Fn(usize) -> Pos2) {
        for &ply in self.review.moments_of(self.seat).iter().filter(|&&ply| ply + 1 < self.review.positions.len()) {
            let colour = badge_colour(self.review.moves[ply].mark);
            painter.circle(point(ply + 1), 4.0, colour, Stroke::new(1.2, palette.text));
        }
    }
}

/// The area between a line and a level.
pub(super) fn area(points: &[Pos2], level: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for pair in points.windows(2) {
        let first = mesh.vertices.len() as u32;
        let [a, b] = [pair[0], pair[1]];
        if (a.y - level) * (b.y - level) < 0.0 {
            let crossing = pos2(a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y), level);
            for corner in [a, pos2(a.x, level), crossing, b, pos2(b.x, level)] {
                mesh.colored_vertex(corner, colour);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 2, first + 3, first + 4);
        } else {
            for corner in [a, pos2(a.x, level), b, pos2(b.x, level)] {
                mesh.colored_vertex(corner, colour);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    mesh
}
