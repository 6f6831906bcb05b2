//! Shapes as triangles. Everything here is in pixels, and an edge fades out over one of them.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::epaint::tessellator::Path;
use egui::epaint::{PathStroke, Vertex};
use egui::{Color32, Mesh, Pos2, Rect, Vec2};

use super::{colour, point, pos};
use crate::page::{Colour, Contour, Frame, Item, Paint, Picture, Placement, Point, polygon};

/// How far a chord may stray from its curve.
const TOLERANCE: f32 = 0.3;

pub fn add(mesh: &mut Mesh, item: &Item, placement: Placement) {
    match item {
        Item::Fill(outline, paint) => {
            for Contour { points, .. } in outline.flatten(placement, TOLERANCE) {
                match paint {
                    Paint::Flat(flat) => mesh.append(fill(&points, colour(*flat))),
                    Paint::Linear(from, to, stops) => {
                        let gradient = Gradient { from: placement.apply(*from), to: placement.apply(*to), stops };
                        gradient.shade(mesh, &fill(&points, Color32::WHITE));
                    }
                }
            }
        }
        Item::Stroke(outline, width, ink) => {
            let pen = PathStroke::new(width * placement.scale, colour(*ink));
            outline.flatten(placement, TOLERANCE).iter().for_each(|contour| stroke(mesh, contour, &pen));
        }
        Item::Glow(centre, radii, light) => glow(mesh, *centre, *radii, colour(*light), placement),
        Item::Text(_) | Item::Picture(..) | Item::Clip(_) => {}
        Item::Place(..) | Item::Repeat(..) | Item::Layer { .. } => {}
    }
}

pub fn fill(corners: &[Point], colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    earcut::Earcut::new().earcut(corners.iter().map(|&Point(x, y)| [x, y]), &[], &mut mesh.indices);
    // Each corner becomes two vertices: an even one just inside, and a clear odd one just outside.
    mesh.indices.iter_mut().for_each(|index| *index *= 2);
    let (count, winding) = (corners.len(), polygon::signed_area(corners).signum());
    let normal = |from: usize| (pos(corners[(from + 1) % count]) - pos(corners[from])).normalized().rot90() * winding;
    for (index, &corner) in corners.iter().enumerate() {
        let before = (index + count - 1) % count;
        let mean = (normal(before) + normal(index)) / 2.0;
        // The limit stops a sharp corner from growing a spike.
        let half_pixel = mean / mean.length_sq().max(0.25) / 2.0;
        mesh.colored_vertex(pos(corner) - half_pixel, colour);
        mesh.colored_vertex(pos(corner) + half_pixel, Color32::TRANSPARENT);
        let (a, b) = (before as u32 * 2, index as u32 * 2);
        mesh.indices.extend([a, a + 1, b, b, a + 1, b + 1]);
    }
    mesh
}

/// The triangles that may show in `view`, and only their corners.
pub fn within(mesh: &Mesh, view: Rect) -> Mesh {
    let (mut kept, mut renumbered) = (Mesh::default(), vec![None; mesh.vertices.len()]);
    let shows = |triangle: &[u32; 3]| {
        Rect::from_points(&triangle.map(|corner| mesh.vertices[corner as usize].pos)).intersects(view)
    };
    for corner in mesh.triangles().filter(shows).flatten().map(|corner| corner as usize) {
        let index = *renumbered[corner].get_or_insert_with(|| {
            kept.vertices.push(mesh.vertices[corner]);
            kept.vertices.len() as u32 - 1
        });
        kept.indices.push(index);
    }
    kept
}

/// The frame, with each corner's place in the picture.
pub fn picture(picture: &Picture, frame: Frame, placement: Placement) -> Mesh {
    let (corner, size) = frame.cover(picture);
    let (origin, unturn) = (pos(placement.apply(corner)), Rot2::from_angle(-placement.turn.to_radians()));
    let mut mesh = Mesh::default();
    for Contour { points, .. } in frame.outline().flatten(placement, TOLERANCE) {
        mesh.append(fill(&points, Color32::WHITE));
    }
    for vertex in &mut mesh.vertices {
        vertex.uv = (unturn * (vertex.pos - origin) / pos(size * placement.scale).to_vec2()).to_pos2();
    }
    mesh
}

fn stroke(mesh: &mut Mesh, contour: &Contour, pen: &PathStroke) {
    let points: Vec<Pos2> = contour.points.iter().copied().map(pos).collect();
    let mut path = Path::default();
    if contour.closed && points.len() > 2 {
        path.add_line_loop(&points);
        path.stroke_closed(1.0, pen, mesh);
    } else if points.len() > 1 {
        path.add_open_points(&points);
        path.stroke_open(1.0, pen, mesh);
    }
}

fn glow(mesh: &mut Mesh, centre: Point, radii: Point, light: Color32, placement: Placement) {
    const SPOKES: u32 = 48;
    let hub = mesh.vertices.len() as u32;
    mesh.colored_vertex(pos(placement.apply(centre)), light);
    for spoke in 0..SPOKES {
        let Vec2 { x, y } = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
        mesh.colored_vertex(pos(placement.apply(centre + Point(x * radii.0, y * radii.1))), Color32::TRANSPARENT);
        mesh.add_triangle(hub, hub + 1 + spoke, hub + 1 + (spoke + 1) % SPOKES);
    }
}

struct Gradient<'a> {
    from: Point,
    to: Point,
    stops: &'a [(f32, Colour)],
}

impl Gradient<'_> {
    /// Colour blends evenly across a triangle, so slicing each at every stop gives the exact gradient.
    fn shade(&self, mesh: &mut Mesh, white: &Mesh) {
        let first = mesh.vertices.len() as u32;
        self.add_corners(mesh, &white.vertices);
        for triangle in white.triangles() {
            let [a, b, c] = triangle.map(|index| self.stops_passed(self.progress(white.vertices[index as usize].pos)));
            if a == b && b == c {
                mesh.indices.extend(triangle.map(|index| first + index));
                continue;
            }
            let mut rest = triangle.map(|index| white.vertices[index as usize]).to_vec();
            for &(stop, _) in self.stops {
                let (before, after) = self.slice(&rest, stop);
                self.add_fan(mesh, &before);
                rest = after;
            }
            self.add_fan(mesh, &rest);
        }
    }

    fn progress(&self, at: Pos2) -> f32 {
        let axis = self.to - self.from;
        (point(at) - self.from).dot(axis) / axis.dot(axis).max(f32::EPSILON)
    }

    fn stops_passed(&self, progress: f32) -> usize {
        self.stops.partition_point(|&(stop, _)| stop <= progress)
    }

    fn colour_at(&self, progress: f32) -> Color32 {
        let passed = self.stops_passed(progress);
        match (self.stops[..passed].last(), self.stops.get(passed)) {
            (Some(&(start, a)), Some(&(end, b))) => {
                colour(a).lerp_to_gamma(colour(b), (progress - start) / (end - start))
            }
            (Some(&(_, only)), None) | (None, Some(&(_, only))) => colour(only),
            (None, None) => Color32::TRANSPARENT,
        }
    }

    /// The parts of a convex polygon before and after a stop.
    fn slice(&self, corners: &[Vertex], stop: f32) -> (Vec<Vertex>, Vec<Vertex>) {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (past_a, past_b) = (self.progress(a.pos) - stop, self.progress(b.pos) - stop);
            if past_a < 0.0 { &mut before } else { &mut after }.push(*a);
            if (past_a < 0.0) != (past_b < 0.0) {
                let share = past_a / (past_a - past_b);
                let cut = Vertex::untextured(a.pos.lerp(b.pos, share), a.color.lerp_to_gamma(b.color, share));
                before.push(cut);
                after.push(cut);
            }
        }
        (before, after)
    }

    fn add_corners(&self, mesh: &mut Mesh, corners: &[Vertex]) {
        for &Vertex { pos, color, .. } in corners {
            mesh.colored_vertex(pos, self.colour_at(self.progress(pos)).gamma_multiply_u8(color.a()));
        }
    }

    fn add_fan(&self, mesh: &mut Mesh, corners: &[Vertex]) {
        let first = mesh.vertices.len() as u32;
        self.add_corners(mesh, corners);
        (2..corners.len() as u32).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    fn mesh(item: &str) -> Mesh {
        let mut mesh = Mesh::default();
        add(&mut mesh, &ron::from_str(item).unwrap(), Placement::default());
        assert!(mesh.is_valid());
        mesh
    }

    /// The red that a graphics card would draw at a point.
    fn red_at(mesh: &Mesh, x: f32, y: f32) -> f32 {
        let sample = |triangle: [u32; 3]| {
            let corners = triangle.map(|index| mesh.vertices[index as usize]);
            let [a, b, c] = corners.map(|corner| point(corner.pos) - point(pos2(x, y)));
            let weights = [b.cross(c), c.cross(a), a.cross(b)].map(|weight| weight / (b - a).cross(c - a));
            let red = weights.iter().zip(corners).map(|(weight, corner)| weight * f32::from(corner.color.r())).sum();
            weights.iter().all(|&weight| weight >= 0.0).then_some(red)
        };
        mesh.triangles().find_map(sample).map_or(0.0, f32::round)
    }

    #[test]
    fn a_concave_fill_leaves_its_notch_and_softens_its_edge_whichever_way_it_winds() {
        for corners in
            ["(0,0), (40,0), (40,60), (99,60), (99,99), (0,99)", "(0,99), (99,99), (99,60), (40,60), (40,0), (0,0)"]
        {
            let ell = mesh(&format!("Fill(Polygon([{corners}]), Flat(\"#c80000\"))"));
            assert_eq!([39.0, 40.0, 41.0, 60.0].map(|x| red_at(&ell, x, 45.0)), [200.0, 100.0, 0.0, 0.0]);
        }
    }

    #[test]
    fn a_gradient_meets_every_stop_and_carries_on_past_the_last() {
        let stops = r##"[(0, "#000000"), (0.5, "#c80000"), (1, "#640000")]"##;
        let bar = mesh(&format!("Fill(Rect(0, 0, 200, 20, 0), Linear((20, 0), (120, 0), {stops}))"));
        assert_eq!([10.0, 45.0, 70.01, 95.0, 180.0].map(|x| red_at(&bar, x, 9.0)), [0.0, 100.0, 200.0, 150.0, 100.0]);
    }

    #[test]
    fn degenerate_shapes_draw_nothing() {
        for item in [
            r##"Fill(Polygon([(1, 1)]), Flat("#ff0000"))"##,
            r##"Fill(Rect(0, 0, 9, 9, 0), Linear((0, 0), (0, 0), []))"##,
            r##"Stroke(Path([M(4, 4), L(4, 4), Z]), 2, "#ff0000")"##,
        ] {
            assert_eq!(red_at(&mesh(item), 4.0, 4.5), 0.0, "{item}");
        }
    }
}
