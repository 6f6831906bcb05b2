//! A small drawing as pixels, for one that is shown many times or cut to a shape.

use egui::epaint::Vertex;
use egui::{Color32, ColorImage, Mesh};

use super::{colour, mesh};
use crate::page::{Drawing, Placement};

/// The drawing's shapes, `side` pixels square. Text and pictures are left out.
pub fn square(drawing: &Drawing, side: usize) -> ColorImage {
    let mut triangles = Mesh::default();
    let placement = Placement { scale: side as f32 / drawing.size.0.max(1.0), ..Placement::default() };
    drawing.visit(placement, &mut |item, placement| mesh::add(&mut triangles, item, placement));
    let mut pixels = vec![drawing.ground.map_or(Color32::TRANSPARENT, colour); side * side];
    for corners in triangles.triangles() {
        triangle(&mut pixels, side, corners.map(|corner| triangles.vertices[corner as usize]));
    }
    ColorImage::new([side; 2], pixels)
}

fn triangle(pixels: &mut [Color32], side: usize, mut corners: [Vertex; 3]) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [top, middle, foot] = corners;
    // The first pixel whose centre is at or past a place, so that triangles that share a side share no pixel.
    let first = |place: f32| ((place - 0.5).ceil() as usize).min(side);
    for row in first(top.pos.y)..first(foot.pos.y) {
        let y = row as f32 + 0.5;
        let crossing = |a: Vertex, b: Vertex| {
            let share = (y - a.pos.y) / (b.pos.y - a.pos.y);
            (egui::lerp(a.pos.x..=b.pos.x, share), a.color.lerp_to_gamma(b.color, share))
        };
        let long = crossing(top, foot);
        let short = if y < middle.pos.y { crossing(top, middle) } else { crossing(middle, foot) };
        let ((left, from), (right, to)) = if long.0 < short.0 { (long, short) } else { (short, long) };
        let start = first(left);
        let Some(span) = pixels.get_mut(row * side + start..row * side + first(right)) else { continue };
        if from == to && from.is_opaque() {
            span.fill(from);
            continue;
        }
        for (column, pixel) in (start..).zip(span) {
            *pixel = pixel.blend(from.lerp_to_gamma(to, (column as f32 + 0.5 - left) / (right - left)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_veil_is_even_has_a_soft_edge_and_may_run_off_the_drawing() {
        let text = r##"Drawing(size: (10, 10), ground: Some("#000000"), items: [
            Fill(Rect(-5, -5, 10.25, 30, 0), Flat("#ff000080")),
        ])"##;
        let image = square(&ron::from_str(text).unwrap(), 20);
        for row in image.pixels().chunks(20) {
            let reds: Vec<_> = row.iter().map(|pixel| pixel.r()).collect();
            assert!(reds[..10].iter().all(|&red| red == 128) && reds[11..] == [0; 9], "{reds:?}");
            assert!((50..80).contains(&reds[10]), "{reds:?}");
        }
    }
}
