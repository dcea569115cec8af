//! The photograph, with its reading laid over it.

use egui::emath::RectTransform;
use egui::{Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo};

use super::{Placing, Proof};
use crate::app::theme::{CONTROL, Palette};
use crate::app::widgets::board::{heading_arrow, paint_peg};
use crate::core::rules::{Hole, Seat};
use crate::picture::view::{Point, View, place};
use crate::store::Skin;
use crate::text::{tr, words};

const SHADE: Color32 = Color32::from_black_alpha(170);

impl Proof {
    pub(super) fn overlay_ui(&mut self, ui: &mut Ui, room: Rect) {
        let shown =
            Rect::from_center_size(room.center(), self.frame.size() * (room.size() / self.frame.size()).min_elem());
        let to_screen = RectTransform::from_to(self.frame, shown);
        let size = Vec2::from(self.photo.size());
        let part = Rect::from_min_max(
            (self.frame.min.to_vec2() / size).to_pos2(),
            (self.frame.max.to_vec2() / size).to_pos2(),
        );
        ui.painter().image(self.texture.id(), shown, part, Color32::WHITE);
        if let Some(view) = self.fit.view(&self.photo) {
            let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("holes").max_rect(shown));
            ui.shrink_clip_rect(shown);
            for hole in self.fit.board.holes().in_reading_order() {
                self.hole_ui(ui, hole, &view, &to_screen);
            }
            let on_screen =
                |place: Vec2| to_screen * Pos2::from(<[f32; 2]>::from(view.at(Point::new(place.x, place.y))));
            for seat in self.diagram.setup.seats().iter() {
                ui.painter().extend(heading_arrow(self.fit.board, seat, self.diagram.colour(seat), on_screen));
            }
        }
        for seat in Seat::ALL {
            self.tip_ui(ui, seat, &to_screen);
        }
    }

    /// The marks are small, so that the real pegs show round them.
    fn hole_ui(&mut self, ui: &Ui, hole: Hole, view: &View, to_screen: &RectTransform) {
        let place = place(hole.coordinates());
        let (centre, unit) =
            (to_screen * Pos2::from(<[f32; 2]>::from(view.at(place))), view.spacing(place) * to_screen.scale().x);
        let (colour, is_doubtful) = (self.colour_in(hole), self.doubtful().contains(hole));
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(0.9 * unit)),
            ui.scope_id().with(hole),
            Sense::click(),
        );
        response.widget_info(|| {
            let (name, content) = (self.fit.board.name(hole), colour.map_or(tr!("picture-empty"), words::colour));
            let key = if is_doubtful { "picture-doubtful-hole" } else { "picture-hole" };
            WidgetInfo::labeled(Role::Button, true, tr!(key, hole = name, content = content))
        });
        let radius = if colour.is_some() { 0.27 * unit } else { 0.07 * unit };
        ui.painter().circle(centre, radius + 1.0, Color32::WHITE, Stroke::new(1.0, SHADE));
        if let Some(colour) = colour {
            paint_peg(ui.painter(), centre, radius, colour, Skin::Wood);
        }
        if is_doubtful || response.has_focus() {
            let ring = if is_doubtful { Palette::of(ui).accent } else { Color32::WHITE };
            ui.painter()
                .extend([(4.5, SHADE), (2.5, ring)].map(|stroke| Shape::circle_stroke(centre, 0.48 * unit, stroke)));
        }
        if response.clicked() {
            self.mend(hole);
        }
    }

    fn tip_ui(&mut self, ui: &Ui, seat: Seat, to_screen: &RectTransform) {
        let tip = &mut self.fit.tips[seat.index()];
        let grip = Rect::from_center_size(to_screen * Pos2::from(*tip), Vec2::splat(CONTROL));
        let response = ui.interact(grip, ui.scope_id().with(("tip", seat)), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("picture-tip", number = seat.number())));
        if response.dragged() {
            // A finger hides what is under it, so the tip keeps its distance from where it was taken hold of.
            *tip = self.frame.clamp(Pos2::from(*tip) + response.drag_delta() / to_screen.scale()).into();
            self.placing = Placing::ByHand;
        }
        let centre = to_screen * Pos2::from(*tip);
        ui.painter().extend(
            [(4.5, SHADE), (2.5, Color32::WHITE)].map(|stroke| Shape::circle_stroke(centre, 0.36 * CONTROL, stroke)),
        );
        if response.on_hover_cursor(egui::CursorIcon::Grab).drag_stopped() {
            self.read();
        }
    }
}
