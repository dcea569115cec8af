//! Turns egui's triangles into pixels with no graphics card, for animations and for the tests' snapshots.
//!
//! It blends as egui's own painters do: premultiplied colours, in gamma space.

use std::collections::HashMap;
use std::ops::Range;

use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta, Vec2};
use wide::f32x4;

/// Holds the textures of one [`egui::Context`], and draws its frames.
#[derive(Default)]
pub struct Rasteriser {
    textures: HashMap<TextureId, ColorImage>,
    /// Textures that the latest frame gave up, and may still be drawn with.
    expiring: Vec<TextureId>,
}

impl Rasteriser {
    /// Takes a frame's changes to the textures. Every frame's must be given, drawn or not.
    pub fn update_textures(&mut self, changes: &mut TexturesDelta) {
        for id in self.expiring.drain(..) {
            self.textures.remove(&id);
        }
        for (id, patches) in changes.set.drain() {
            for patch in &patches {
                self.patch_texture(id, patch);
            }
        }
        self.expiring.extend(changes.free.drain());
    }

    fn patch_texture(&mut self, id: TextureId, patch: &ImageDelta) {
        let ImageData::Color(image) = &patch.image;
        let Some([left, top]) = patch.pos else {
            self.textures.insert(id, ColorImage::clone(image));
            return;
        };
        let Some(texture) = self.textures.get_mut(&id) else { return };
        for y in 0..image.height() {
            for x in 0..image.width() {
                texture[(left + x, top + y)] = image[(x, y)];
            }
        }
    }

    /// Draws over what `canvas` already shows.
    pub fn draw(&self, canvas: &mut ColorImage, primitives: &[ClippedPrimitive], pixels_per_point: f32) {
        let whole = Rect::from_min_size(Pos2::ZERO, Vec2::new(canvas.width() as f32, canvas.height() as f32));
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = (*clip_rect * pixels_per_point).intersect(whole);
            for indices in mesh.triangles() {
                let mut corners = indices.map(|index| mesh.vertices[index as usize]);
                for corner in &mut corners {
                    corner.pos *= pixels_per_point;
                }
                fill_triangle(canvas, clip, corners, texture);
            }
        }
    }
}

/// The pixels whose centres are at or after `from` and before `to`, so that triangles with an edge in common share none.
fn pixels_between(from: f32, to: f32) -> Range<usize> {
    (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize
}

/// Where the edge from `upper` to `lower` is at height `y`.
fn crossing(upper: Pos2, lower: Pos2, y: f32) -> f32 {
    upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y)
}

fn cross_product(first: Vec2, second: Vec2) -> f32 {
    first.x * second.y - first.y * second.x
}

fn fill_triangle(canvas: &mut ColorImage, clip: Rect, mut corners: [Vertex; 3], texture: &ColorImage) {
    corners.sort_by(|first, second| first.pos.y.total_cmp(&second.pos.y));
    let [top, middle, bottom] = corners;
    let rows = pixels_between(top.pos.y.max(clip.top()), bottom.pos.y.min(clip.bottom()));
    let to_middle = middle.pos - top.pos;
    let to_bottom = bottom.pos - top.pos;
    let area = cross_product(to_middle, to_bottom);
    if rows.is_empty() || area == 0.0 {
        return;
    }
    let top_colour = channels(top.color);
    let middle_change = channels(middle.color) - top_colour;
    let bottom_change = channels(bottom.color) - top_colour;
    // Most triangles are untextured, which egui says by giving every corner the same white texel.
    let only_texel = (top.uv == middle.uv && top.uv == bottom.uv).then(|| sample(texture, top.uv));
    for row in rows {
        let y = row as f32 + 0.5;
        let long_side = crossing(top.pos, bottom.pos, y);
        let short_side =
            if y < middle.pos.y { crossing(top.pos, middle.pos, y) } else { crossing(middle.pos, bottom.pos, y) };
        let left = long_side.min(short_side).max(clip.left());
        let right = long_side.max(short_side).min(clip.right());
        for column in pixels_between(left, right) {
            let offset = Pos2::new(column as f32 + 0.5, y) - top.pos;
            let middle_share = cross_product(offset, to_bottom) / area;
            let bottom_share = cross_product(to_middle, offset) / area;
            let texel = only_texel.unwrap_or_else(|| {
                sample(texture, top.uv + (middle.uv - top.uv) * middle_share + (bottom.uv - top.uv) * bottom_share)
            });
            let colour = top_colour + middle_change * middle_share + bottom_change * bottom_share;
            blend(&mut canvas[(column, row)], colour * texel);
        }
    }
}

/// Red, green, blue and alpha, each from 0 to 1.
fn channels(colour: Color32) -> f32x4 {
    let [red, green, blue, alpha] = colour.to_array();
    f32x4::from_array([red.into(), green.into(), blue.into(), alpha.into()]) * (1.0 / 255.0)
}

/// The texture's colour at `uv`, mixed from the four nearest texels.
fn sample(texture: &ColorImage, uv: Pos2) -> f32x4 {
    let x = (uv.x * texture.width() as f32 - 0.5).max(0.0);
    let y = (uv.y * texture.height() as f32 - 0.5).max(0.0);
    let column = x as usize;
    let row = y as usize;
    let texel = |x: usize, y: usize| channels(texture[(x.min(texture.width() - 1), y.min(texture.height() - 1))]);
    let mix = |from: f32x4, to: f32x4, share: f32| from + (to - from) * share;
    let upper = mix(texel(column, row), texel(column + 1, row), x - column as f32);
    let lower = mix(texel(column, row + 1), texel(column + 1, row + 1), x - column as f32);
    mix(upper, lower, y - row as f32)
}

fn blend(pixel: &mut Color32, colour: f32x4) {
    let opacity = colour.to_array()[3];
    let blended = (colour + channels(*pixel) * (1.0 - opacity)) * 255.0 + 0.5;
    let [red, green, blue, alpha] = blended.to_array();
    *pixel = Color32::from_rgba_premultiplied(red as u8, green as u8, blue as u8, alpha as u8);
}
