//! A race of three or more: a line for each side, under a band that shows who leads.

use egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, pos2};

use super::{Canvas, Graph, thinned};
use crate::app::theme::GAP;
use crate::core::coach::{Spell, Standing};
use crate::core::rules::SeatSet;
use crate::text::words;

/// The least that the chart's edges are ahead of and behind the field, in moves.
const LEAST_SCALE: f32 = 1.0;
/// The height of the band where it has no room for names.
const THIN_BAND: f32 = 6.0;
/// The room between the band and the lines.
const UNDER_BAND: f32 = 3.0;
/// The height of a row of names, in heights of its text.
const ROW: f32 = 1.15;
const BOLD_LINE: f32 = 2.8;
const THIN_LINE: f32 = 1.3;
/// Lines with no room for names have none to be told apart either, and are only a background to the bold one.
const UNNAMED_STRENGTH: f32 = 0.6;
/// How strongly a side's colour tints a band that its name stands on.
const NAMED_BAND_TINT: f32 = 0.35;

/// Leads of a few moves are drawn closer together, or a runaway finish would flatten the race before it.
fn squeezed(ahead: f32) -> f32 {
    ahead.asinh()
}

impl Graph<'_> {
    /// The font of the names at the ends of the lines, if they all fit one above the other.
    fn font_of_names<'a>(&self, canvas: &'a Canvas<'_>) -> Option<&'a FontId> {
        let rows = self.game.start().sides().count() as f32;
        canvas.font.as_ref().filter(|font| rows * ROW * font.size <= canvas.plot.height())
    }

    /// The room that those names need.
    pub(super) fn width_of_names(&self, canvas: &Canvas<'_>) -> f32 {
        let Some(font) = self.font_of_names(canvas) else { return 0.0 };
        let width = |side| canvas.painter.layout_no_wrap(self.name(side), font.clone(), Color32::PLACEHOLDER).size().x;
        self.game.start().sides().map(width).fold(0.0, f32::max) + GAP
    }

    fn name(&self, side: SeatSet) -> String {
        words::colour(self.colour(side))
    }

    pub(super) fn paint_race(&self, canvas: &Canvas<'_>) {
        let &Canvas { painter, palette, plot, .. } = canvas;
        let band = plot.with_max_y(plot.top() + canvas.font.as_ref().map_or(THIN_BAND, |font| ROW * font.size));
        let chart = plot.with_min_y(band.bottom() + UNDER_BAND);
        let all = &self.review.standings;
        let standings: Vec<Standing> = thinned(all.len()).map(|index| all[index]).collect();
        self.paint_band(canvas, band, &standings);

        let aheads = standings.iter().flat_map(|standing| standing.ahead).flatten();
        let top = aheads.clone().fold(LEAST_SCALE, f32::max);
        let bottom = aheads.fold(-LEAST_SCALE, f32::min);
        let y =
            |ahead| egui::remap_clamp(squeezed(ahead), squeezed(bottom)..=squeezed(top), chart.bottom()..=chart.top());
        let line = |side: SeatSet| -> Vec<Pos2> {
            standings.iter().filter_map(|at| Some(pos2(self.x(plot, at.ply), y(at.of(side)?)))).collect()
        };
        painter.hline(chart.x_range(), y(0.0), Stroke::new(1.0, palette.control_hovered));

        let own = self.game.start().rules().side(self.seat);
        let strength = if self.font_of_names(canvas).is_some() { 1.0 } else { UNNAMED_STRENGTH };
        let mut ends = Vec::new();
        for side in self.game.start().sides().filter(|&side| side != own).chain([own]) {
            let points = line(side);
            ends.extend(points.last().map(|end| (side, end.y)));
            // The inks are much alike on a light page, and some of the pegs' own colours are faint there.
            let colour = palette.ink(self.colour(side)).lerp_to_gamma(palette.fill(self.colour(side)), 0.5);
            let thin = Stroke::new(THIN_LINE, colour.gamma_multiply(strength));
            painter.line(points, if side == own { Stroke::new(BOLD_LINE, colour) } else { thin });
        }
        let own_line = line(own);
        self.paint_marks(canvas, |ply| point_on(&own_line, self.x(plot, ply)));
        self.paint_names(canvas, ends);
    }

    /// Each spell in the lead reaches half-way to the standings before and after it.
    fn paint_band(&self, canvas: &Canvas<'_>, band: Rect, standings: &[Standing]) {
        let Canvas { painter, palette, font, .. } = canvas;
        painter.rect_filled(band, 2, palette.control);
        let half_step = standings.get(1).map_or(0.0, |second| self.x(band, second.ply) - band.left()) / 2.0;
        for Spell { side, first, last, .. } in Spell::all(standings) {
            let span = self.x(band, first) - half_step..=self.x(band, last) + half_step;
            let rect = Rect::from_x_y_ranges(span, band.y_range()).intersect(band);
            let colour = palette.fill(self.colour(side));
            let Some(font) = font else {
                painter.rect_filled(rect, 2, colour);
                continue;
            };
            painter.rect_filled(rect, 2, palette.card.lerp_to_gamma(colour, NAMED_BAND_TINT));
            painter.hline(rect.x_range(), rect.bottom(), Stroke::new(2.0, colour));
            if rect.width() > font.size {
                let name = painter.layout_no_wrap(self.name(side), font.clone(), palette.text);
                if name.size().x <= rect.width() {
                    painter.galley(rect.center() - name.size() / 2.0, name, palette.text);
                }
            }
        }
    }

    /// Each side's name, as near to the height at which its line `ends` as the others allow.
    fn paint_names(&self, canvas: &Canvas<'_>, mut ends: Vec<(SeatSet, f32)>) {
        let Some(font) = self.font_of_names(canvas) else { return };
        let row = ROW * font.size;
        ends.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut highest = canvas.plot.top() + row / 2.0;
        for (index, &(side, end)) in ends.iter().enumerate() {
            let lowest = canvas.plot.bottom() - row * ((ends.len() - index) as f32 - 0.5);
            let place = pos2(canvas.plot.right() + GAP / 2.0, end.max(highest).min(lowest));
            let ink = canvas.palette.ink(self.colour(side));
            canvas.painter.text(place, Align2::LEFT_CENTER, self.name(side), font.clone(), ink);
            highest = place.y + row;
        }
    }
}

/// Where a line that runs from left to right passes `x`.
fn point_on(line: &[Pos2], x: f32) -> Option<Pos2> {
    let leg = line.windows(2).find(|leg| x <= leg[1].x)?;
    Some(pos2(x, egui::remap_clamp(x, leg[0].x..=leg[1].x, leg[0].y..=leg[1].y)))
}
