//! A line of play at a glance: the lead move by move or, with three or more sides, the race round by round.

mod race;

use egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use crate::app::theme::{Palette, badge_colour};
use crate::core::coach::Review;
use crate::core::record::Colour;
use crate::core::rules::{Game, Seat, SeatSet};
use crate::text::{signed, tr};

/// A graph is a few hundred points wide, so a longer game is thinned to about this many columns.
const MOST_COLUMNS: usize = 300;
/// The least lead, in moves, at the graph's edge, so that a close game looks close.
const LEAST_SCALE: f32 = 2.0;
/// A graph lower than this has no room for labels.
const LABELLED_HEIGHT: f32 = 70.0;
/// The least room for a round's number, in heights of its text.
const ROUND_ROOM: f32 = 3.5;
/// How strongly the accent tints what comes after a fork.
const FORK_TINT: f32 = 0.14;

pub struct Graph<'a> {
    /// The line shown.
    pub game: &'a Game,
    pub colours: [Colour; 6],
    /// It may cover only the start of the line.
    pub review: &'a Review,
    /// Whose lead is upwards or bold, and whose moves are marked.
    pub seat: Seat,
    pub ply: usize,
    /// The ply at which the line leaves the game as played.
    pub fork: Option<usize>,
}

/// Where a chart is drawn, and with what.
struct Canvas<'a> {
    painter: &'a Painter,
    palette: &'a Palette,
    /// The first ply is at its left edge, and the last at its right.
    plot: Rect,
    /// There is none where labels have no room.
    font: Option<FontId>,
}

impl Graph<'_> {
    /// Returns the ply that the person picks.
    pub fn ui(&self, ui: &mut Ui, height: f32) -> Option<usize> {
        // A finger that drags is scrolling or swiping, and must not change the move.
        let sense = if ui.input(|input| input.has_touch_screen()) { Sense::click() } else { Sense::click_and_drag() };
        let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
        let is_race = self.game.start().sides().count() > 2;
        let name = || if is_race { tr!("coach-race-graph") } else { tr!("graph") };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));

        let font = (height >= LABELLED_HEIGHT).then(|| egui::TextStyle::Small.resolve(ui.style()));
        let mut canvas = Canvas { painter: ui.painter(), palette: Palette::of(ui), plot: frame.shrink(4.0), font };
        canvas.plot.max.y -= canvas.font.as_ref().map_or(0.0, |font| font.size);
        if is_race {
            canvas.plot.max.x -= self.width_of_names(&canvas);
        }
        self.paint_fork(&canvas);
        self.paint_rounds(&canvas);
        if is_race {
            self.paint_race(&canvas);
        } else {
            self.paint_lead(&canvas);
        }
        let Canvas { painter, palette, plot, .. } = canvas;
        painter.vline(self.x(plot, self.ply), plot.expand(4.0).y_range(), Stroke::new(2.0, palette.accent_ink));

        let pointer = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
        let ply = egui::remap_clamp(pointer.x, plot.x_range(), 0.0..=self.length() as f32).round() as usize;
        Some(ply.min(self.game.routes().len()))
    }

    fn length(&self) -> usize {
        self.game.routes().len().max(1)
    }

    fn x(&self, plot: Rect, ply: usize) -> f32 {
        plot.left() + plot.width() * ply.min(self.length()) as f32 / self.length() as f32
    }

    fn colour(&self, side: SeatSet) -> Colour {
        self.colours[side.first().unwrap_or(self.seat).index()]
    }

    /// In solitaire it is how far the player is ahead of the pace that was expected at the start.
    fn lead(&self, ply: usize) -> f32 {
        let figures = &self.review.positions[ply];
        if self.game.start().seats().len() == 1 {
            return self.review.positions[0].to_go[self.seat.index()] - ply as f32 - figures.to_go[self.seat.index()];
        }
        figures.forecast.lead(self.game.position_at(ply), self.seat)
    }

    fn paint_fork(&self, &Canvas { painter, palette, plot, .. }: &Canvas<'_>) {
        let Some(fork) = self.fork else { return };
        let side_line = plot.with_min_x(self.x(plot, fork));
        painter.rect_filled(side_line, 0, palette.accent.gamma_multiply(FORK_TINT));
        let edge = [side_line.left_top(), side_line.left_bottom()];
        painter.extend(Shape::dashed_line(&edge, Stroke::new(1.0, palette.accent_ink), 3.0, 3.0));
    }

    /// The number of every fifth round, or of fewer where those would not fit.
    fn paint_rounds(&self, canvas: &Canvas<'_>) {
        let Canvas { painter, palette, plot, font: Some(font) } = canvas else { return };
        let rounds = (self.game.position().round() - self.game.start().round()).max(1) as f32;
        let fives = (rounds * ROUND_ROOM * font.size / plot.width().max(1.0) / 5.0).ceil().max(1.0) as u32;
        for ply in 1..self.game.routes().len() {
            let round = self.game.position_at(ply).round();
            if round.is_multiple_of(5 * fives) && round > self.game.position_at(ply - 1).round() {
                let foot = pos2(self.x(*plot, ply), plot.bottom());
                painter.vline(foot.x, plot.y_range(), Stroke::new(1.0, palette.control));
                painter.text(foot, Align2::CENTER_TOP, round, font.clone(), palette.dim);
            }
        }
    }

    fn paint_lead(&self, canvas: &Canvas<'_>) {
        let &Canvas { painter, palette, plot, .. } = canvas;
        let leads: Vec<_> = thinned(self.review.positions.len()).map(|ply| (ply, self.lead(ply))).collect();
        let scale = leads.iter().map(|(_, lead)| lead.abs()).fold(LEAST_SCALE, f32::max);
        let point =
            |ply, lead| pos2(self.x(plot, ply), egui::remap_clamp(lead, -scale..=scale, plot.bottom()..=plot.top()));
        let points: Vec<_> = leads.into_iter().map(|(ply, lead)| point(ply, lead)).collect();
        let rivals = self.game.start().seats() - self.game.start().rules().side(self.seat);
        painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.control_hovered));
        let (above, below) = plot.split_top_bottom_at_fraction(0.5);
        for (half, side) in [(above, self.seat.into()), (below, rivals)] {
            let colour = palette.fill(self.colour(side)).gamma_multiply(0.55);
            painter.with_clip_rect(half).add(area(&points, plot.center().y, colour));
        }
        painter.line(points, Stroke::new(1.5, palette.text));
        self.paint_marks(canvas, |ply| Some(point(ply, self.lead(ply))));
        canvas.paint_scale(plot, scale, -scale);
    }

    /// A dot at each of the chosen seat's key moments.
    fn paint_marks(&self, canvas: &Canvas<'_>, point: impl Fn(usize) -> Option<Pos2>) {
        for &ply in self.review.moments_of(self.seat).iter().filter(|&&ply| ply + 1 < self.review.positions.len()) {
            let Some(centre) = point(ply + 1) else { continue };
            let colour = badge_colour(self.review.moves[ply].mark);
            canvas.painter.circle(centre, 4.0, colour, Stroke::new(1.2, canvas.palette.text));
        }
    }
}

impl Canvas<'_> {
    /// The leads that the top and the bottom of `rect` stand for.
    fn paint_scale(&self, rect: Rect, top: f32, bottom: f32) {
        let Some(font) = &self.font else { return };
        for (corner, lead) in [(Align2::LEFT_TOP, top), (Align2::LEFT_BOTTOM, bottom)] {
            self.painter.text(corner.pos_in_rect(&rect), corner, signed(lead), font.clone(), self.palette.dim);
        }
    }
}

/// Evenly spaced indices below `count`, with the first and the last.
fn thinned(count: usize) -> impl Iterator<Item = usize> {
    let last = count.checked_sub(1);
    (0..last.unwrap_or(0)).step_by(count / MOST_COLUMNS + 1).chain(last)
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
