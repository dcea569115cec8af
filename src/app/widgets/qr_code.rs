//! A link as a QR code, for a phone in the same room.

use egui::{Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::app::theme::RADIUS;

/// The light margin that scanners need, in modules.
const QUIET_ZONE: usize = 4;

pub struct QrPicture {
    width: usize,
    modules: Vec<Color>,
}

impl QrPicture {
    /// There is none for text that is too long.
    pub fn new(text: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self { width: code.width(), modules: code.into_colors() })
    }

    /// Dark on white whatever the theme, and at most `side` points across.
    pub fn ui(&self, ui: &mut Ui, side: f32, label: &str) {
        let across = (self.width + 2 * QUIET_ZONE) as f32;
        // Whole pixels keep the edges sharp.
        let module = (side * ui.pixels_per_point() / across).floor().max(1.0) / ui.pixels_per_point();
        let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), module * across), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
        let corner = (row.center() - Vec2::splat(module * across / 2.0)).round();
        ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(module * across)), RADIUS, Color32::WHITE);
        let mut mesh = Mesh::default();
        for (index, _) in self.modules.iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark) {
            let place = vec2((index % self.width + QUIET_ZONE) as f32, (index / self.width + QUIET_ZONE) as f32);
            mesh.add_colored_rect(Rect::from_min_size(corner + module * place, Vec2::splat(module)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }
}
