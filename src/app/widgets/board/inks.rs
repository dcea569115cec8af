//! The colours that several parts of the board share. They are the same in light and dark themes, as the board is.

use egui::Color32;

/// The edge that sets a mark off from whatever is under it.
pub const OUTLINE: Color32 = Color32::from_rgb(0x2a, 0x1c, 0x12);
pub const GOLD: Color32 = Color32::from_rgb(0xf0, 0xc8, 0x5a);
pub const LACQUER: Color32 = Color32::from_rgb(0x8c, 0x16, 0x1c);
/// A good move. No player has this colour.
pub const GREEN: Color32 = Color32::from_rgb(0x16, 0x96, 0x58);
pub const FAULT: Color32 = Color32::from_rgb(0xff, 0x5a, 0x4f);

/// White or near black, whichever reads on `fill`.
pub fn readable_on(fill: Color32) -> Color32 {
    /// The luminance above which white has a contrast of less than 3.
    const PALE: f32 = 0.3;
    let linear = egui::Rgba::from(fill);
    let luminance = 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b();
    if luminance > PALE { OUTLINE } else { Color32::WHITE }
}
