//! Work that is kept from frame to frame. What a frame does not ask for is forgotten, so memory does not grow.

use std::hash::{BuildHasher, Hash};

use egui::cache::FramePublisher;
use egui::epaint::{ClippedShape, Primitive, Tessellator, TextOptions, TextureAtlas};
use egui::{ColorImage, Context, Painter, Rect, Shape, TextureHandle, TextureId, TextureOptions};

/// The last frame's value for `key`, or else a new one. The key must hold everything that `make` depends on.
pub fn value<T: Clone + Send + Sync + 'static>(ctx: &Context, key: impl Hash, make: impl FnOnce() -> T) -> T {
    let key = foldhash::quality::FixedState::default().hash_one(key);
    let kept = ctx.memory_mut(|memory| memory.caches.cache::<FramePublisher<u64, T>>().get(&key).cloned());
    let value = kept.unwrap_or_else(make);
    ctx.memory_mut(|memory| memory.caches.cache::<FramePublisher<u64, T>>().set(key, value.clone()));
    value
}

/// The shapes that `draw` makes, none of them text, cut into triangles once for as long as `key` stays the same.
pub fn meshes(painter: &Painter, key: impl Hash, draw: impl FnOnce(&mut Vec<Shape>)) -> Shape {
    let ctx = painter.ctx();
    value(ctx, (key, painter.pixels_per_point().to_bits()), || {
        let mut shapes = Vec::new();
        draw(&mut shapes);
        tessellate(ctx, shapes, painter.pixels_per_point())
    })
}

/// A texture that is made once and lasts as long as the context.
pub fn texture(ctx: &Context, name: &str, make: impl FnOnce() -> ColorImage) -> TextureId {
    let id = egui::Id::unique(name);
    if let Some(texture) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
        return texture.id();
    }
    let texture = ctx.load_texture(name, make(), TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture.id()
}

fn tessellate(ctx: &Context, shapes: Vec<Shape>, pixels_per_point: f32) -> Shape {
    // egui draws a small disc as a square of its font atlas. That atlas grows, which would spoil a kept mesh, so these
    // use one of their own that holds only the discs.
    let atlas = TextureAtlas::new([1024, 32], TextOptions::default());
    let discs = texture(ctx, "board discs", || atlas.image().clone());
    let options = ctx.tessellation_options(|options| *options);
    let mut tessellator = Tessellator::new(pixels_per_point, options, atlas.resolution(), atlas.prepared_discs());
    let unclipped = shapes.into_iter().map(|shape| ClippedShape::new(Rect::EVERYTHING, shape));
    let mut meshes = Vec::new();
    for piece in tessellator.tessellate_shapes(unclipped.collect()) {
        if let Primitive::Mesh(mut mesh) = piece.primitive {
            if mesh.texture_id == TextureId::default() {
                mesh.texture_id = discs;
            }
            meshes.push(Shape::mesh(mesh));
        }
    }
    Shape::Vec(meshes)
}
