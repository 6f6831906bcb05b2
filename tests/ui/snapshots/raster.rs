//! Paints egui's triangles as a graphics card would, at one pixel to the point.

use egui::epaint::{ClippedShape, Primitive, Vertex};
use egui::{Color32, ColorImage, Context, Rect, TextureId};
use image::RgbImage;

/// A picture, such as a portrait, comes out as a flat patch.
pub fn paint(ctx: &Context, shapes: Vec<ClippedShape>) -> RgbImage {
    let (screen, letters) = (ctx.content_rect(), ctx.fonts(|fonts| fonts.image()));
    let blank = ColorImage::filled([1, 1], Color32::WHITE);
    let [red, green, blue, _] = ctx.global_style().visuals.panel_fill.to_array();
    let (width, height) = (screen.width() as usize, screen.height() as usize);
    let mut pixels = [red, green, blue].repeat(width * height);
    for clipped in ctx.tessellate(shapes, 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        let texture = if mesh.texture_id == TextureId::default() { &letters } else { &blank };
        for corners in mesh.triangles() {
            let corners = corners.map(|index| mesh.vertices[index as usize]);
            triangle(&mut pixels, width, clipped.clip_rect.intersect(screen), corners, texture);
        }
    }
    RgbImage::from_raw(width as u32, height as u32, pixels).unwrap()
}

/// The first pixel whose centre is at or past a place. Two triangles that share a side share no pixel.
fn first_pixel(place: f32) -> usize {
    (place - 0.5).ceil() as usize
}

fn triangle(pixels: &mut [u8], width: usize, clip: Rect, mut corners: [Vertex; 3], texture: &ColorImage) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    // Across, red, green, blue, opacity, and the place in the texture.
    let values = |corner: Vertex| {
        let [red, green, blue, alpha] = corner.color.to_array().map(f32::from);
        [
            corner.pos.x,
            red,
            green,
            blue,
            alpha,
            corner.uv.x * texture.width() as f32,
            corner.uv.y * texture.height() as f32,
        ]
    };
    let (heights, corners) = (corners.map(|corner| corner.pos.y), corners.map(values));
    for row in first_pixel(heights[0].max(clip.top()))..first_pixel(heights[2].min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let on_side =
            |a: usize, b: usize| between(&corners[a], &corners[b], (y - heights[a]) / (heights[b] - heights[a]));
        let (long, short) = (on_side(0, 2), if y < heights[1] { on_side(0, 1) } else { on_side(1, 2) });
        let (left, right) = if long[0] < short[0] { (long, short) } else { (short, long) };
        let (start, end) = (first_pixel(left[0].max(clip.left())), first_pixel(right[0].min(clip.right())));
        let Some(span) = pixels.get_mut((row * width + start) * 3..(row * width + end) * 3) else { continue };
        let ink = |column: usize| {
            let [_, red, green, blue, alpha, u, v] =
                between(&left, &right, (column as f32 + 0.5 - left[0]) / (right[0] - left[0]));
            let texel = texture.pixels().get(v as usize * texture.width() + u as usize).unwrap_or(&Color32::WHITE);
            let cover = f32::from(texel.a()) / 255.0;
            [red * cover, green * cover, blue * cover, 1.0 - alpha * cover / 255.0]
        };
        // Most of a screen is flat and opaque.
        if left[1..] == right[1..]
            && start < end
            && let [red, green, blue, 0.0] = ink(start)
        {
            span.copy_from_slice(&[red, green, blue].map(|channel| channel.round() as u8).repeat(end - start));
            continue;
        }
        for column in start..end {
            let ([red, green, blue, through], at) = (ink(column), (column - start) * 3);
            span[at] = (red + span[at] as f32 * through + 0.5) as u8;
            span[at + 1] = (green + span[at + 1] as f32 * through + 0.5) as u8;
            span[at + 2] = (blue + span[at + 2] as f32 * through + 0.5) as u8;
        }
    }
}

/// Written out, because tests are not optimised and this runs for each pixel.
fn between(a: &[f32; 7], b: &[f32; 7], share: f32) -> [f32; 7] {
    let mix = |at: usize| a[at] + (b[at] - a[at]) * share;
    [mix(0), mix(1), mix(2), mix(3), mix(4), mix(5), mix(6)]
}
