//! A drawing's ground and the glows that lie straight on it, as one layer. Painted one over another, they would fill
//! the whole view several times, which is most of a frame where there is no graphics card.

use egui::emath::TSTransform;
use egui::{Color32, Mesh, Rect, vec2};

use super::{colour, pos};
use crate::page::{Drawing, Item};

/// Glows are soft, so a coarse grid shows them well.
const CELL: f32 = 40.0;

/// The first items, which the wash stands in for.
pub fn glows(drawing: &Drawing) -> &[Item] {
    let glows = drawing.items.iter().take_while(|item| drawing.ground.is_some() && matches!(item, Item::Glow(..)));
    &drawing.items[..glows.count()]
}

/// Fills `view`, if the drawing has a ground.
pub fn mesh(drawing: &Drawing, to_screen: TSTransform, view: Rect) -> Mesh {
    let mut mesh = Mesh::default();
    let Some(ground) = drawing.ground.filter(|_| view.is_finite() && view.is_positive()) else { return mesh };
    let glows = glows(drawing);
    let cells = |length: f32| if glows.is_empty() { 1 } else { ((length / CELL).ceil() as u32).min(100) };
    let (across, down) = (cells(view.width()), cells(view.height()));
    for (row, column) in (0..=down).flat_map(|row| (0..=across).map(move |column| (row, column))) {
        let corner = view.lerp_inside(vec2(column as f32 / across as f32, row as f32 / down as f32));
        let light = |under: Color32, glow: &Item| {
            let &Item::Glow(centre, radii, light) = glow else { return under };
            let out = ((to_screen.inverse() * corner - pos(centre)) / pos(radii).to_vec2()).length();
            if out < 1.0 { under.blend(colour(light).gamma_multiply(1.0 - out)) } else { under }
        };
        let here = mesh.vertices.len() as u32;
        mesh.colored_vertex(corner, glows.iter().fold(colour(ground), light));
        if row > 0 && column > 0 {
            let above = here - across - 1;
            mesh.indices.extend([above - 1, above, here, above - 1, here, here - 1]);
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, pos2};

    use super::*;

    #[test]
    fn a_glow_fades_into_the_ground() {
        let text = r##"Drawing(size: (80, 40), ground: Some("#000000"), items: [Glow((0, 0), (40, 40), "#c80000")])"##;
        let view = Rect::from_min_max(Pos2::ZERO, pos2(120.0, 40.0));
        let wash = mesh(&ron::from_str(text).unwrap(), TSTransform::from_scaling(2.0), view);
        let reds: Vec<_> = wash.vertices.iter().take(4).map(|corner| corner.color.r()).collect();
        assert_eq!((reds, wash.calc_bounds(), wash.is_valid()), (vec![200, 100, 0, 0], view, true));
    }
}
