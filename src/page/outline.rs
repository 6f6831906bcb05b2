//! The geometry of shapes. Every outline comes down to lines and cubic curves, as in PDF.

use serde::{Deserialize, Serialize};

use super::{Placement, Point};

/// A step of a path, lettered as in SVG, in absolute coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Segment {
    #[serde(rename = "M")]
    Move(f32, f32),
    #[serde(rename = "L")]
    Line(f32, f32),
    /// Two control points, then the end.
    #[serde(rename = "C")]
    Curve(f32, f32, f32, f32, f32, f32),
    #[serde(rename = "Z")]
    Close,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outline {
    /// Left, top, width, height and corner radius.
    Rect(f32, f32, f32, f32, f32),
    /// The centre, then the two radii.
    Ellipse(f32, f32, f32, f32),
    Polygon(Vec<Point>),
    /// A smooth closed curve that passes near each point.
    Blob(Vec<Point>),
    /// Each `Move` starts a contour. Contours are filled one by one, so none cuts a hole in another.
    Path(Vec<Segment>),
}

/// A run of straight lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contour {
    pub points: Vec<Point>,
    pub closed: bool,
}

impl Outline {
    pub fn segments(&self) -> Vec<Segment> {
        match *self {
            Self::Rect(left, top, width, height, radius) => {
                let radius = radius.min(width / 2.0).min(height / 2.0);
                rounded(Point(left, top), Point(left + width, top + height), Point(radius, radius))
            }
            Self::Ellipse(x, y, rx, ry) => rounded(Point(x - rx, y - ry), Point(x + rx, y + ry), Point(rx, ry)),
            Self::Polygon(ref corners) => {
                let start = corners.first().map(|&Point(x, y)| Segment::Move(x, y));
                let lines = corners.iter().skip(1).map(|&Point(x, y)| Segment::Line(x, y));
                start.into_iter().chain(lines).chain([Segment::Close]).collect()
            }
            Self::Blob(ref points) => blob(points),
            Self::Path(ref segments) => segments.clone(),
        }
    }

    /// The placed outline as straight lines that stray no more than `tolerance` from its curves.
    pub fn flatten(&self, placement: Placement, tolerance: f32) -> Vec<Contour> {
        let place = |x, y| placement.apply(Point(x, y));
        let mut contours: Vec<Contour> = Vec::new();
        for segment in self.segments() {
            match (segment, contours.last_mut()) {
                (Segment::Move(x, y), _) => contours.push(Contour { points: vec![place(x, y)], closed: false }),
                (Segment::Line(x, y), Some(contour)) => contour.points.push(place(x, y)),
                (Segment::Curve(ax, ay, bx, by, x, y), Some(contour)) => {
                    contour.follow([place(ax, ay), place(bx, by), place(x, y)], tolerance);
                }
                (Segment::Close, Some(contour)) => contour.closed = true,
                (_, None) => {}
            }
        }
        contours.iter_mut().for_each(|contour| contour.drop_repeats(tolerance / 4.0));
        contours
    }
}

impl Contour {
    fn follow(&mut self, [b, c, d]: [Point; 3], tolerance: f32) {
        let Some(&a) = self.points.last() else { return };
        // Wang's bound on the number of chords.
        let bend = (a - b * 2.0 + c).length().max((b - c * 2.0 + d).length());
        let steps = ((0.75 * bend / tolerance).sqrt().ceil() as u8).max(1);
        self.points.extend((1..=steps).map(|step| {
            let t = f32::from(step) / f32::from(steps);
            let middle = b.towards(c, t);
            a.towards(b, t).towards(middle, t).towards(middle.towards(c.towards(d, t), t), t)
        }));
    }

    /// A side of no length has no direction, which would spoil its joins.
    fn drop_repeats(&mut self, within: f32) {
        self.points.dedup_by(|a, b| (*a - *b).length() < within);
        if let [first, .., last] = self.points[..]
            && self.closed
            && (first - last).length() < within
        {
            self.points.pop();
        }
    }
}

/// From `from` to `to`, bulging towards `corner` by `pull`.
fn bend(from: Point, corner: Point, to: Point, pull: f32) -> Segment {
    let (a, b) = (from.towards(corner, pull), to.towards(corner, pull));
    Segment::Curve(a.0, a.1, b.0, b.1, to.0, to.1)
}

fn rounded(Point(left, top): Point, Point(right, bottom): Point, Point(rx, ry): Point) -> Vec<Segment> {
    const QUARTER_CIRCLE: f32 = 0.552_284_8;
    let corners = [
        (Point(right - rx, top), Point(right, top), Point(right, top + ry)),
        (Point(right, bottom - ry), Point(right, bottom), Point(right - rx, bottom)),
        (Point(left + rx, bottom), Point(left, bottom), Point(left, bottom - ry)),
        (Point(left, top + ry), Point(left, top), Point(left + rx, top)),
    ];
    let turns = corners
        .into_iter()
        .flat_map(|(from, corner, to)| [Segment::Line(from.0, from.1), bend(from, corner, to, QUARTER_CIRCLE)]);
    [Segment::Move(left + rx, top)].into_iter().chain(turns).chain([Segment::Close]).collect()
}

fn blob(points: &[Point]) -> Vec<Segment> {
    let &[first, .., last] = points else { return Vec::new() };
    let mut from = last.towards(first, 0.5);
    let mut segments = vec![Segment::Move(from.0, from.1)];
    for (point, next) in super::polygon::sides(points) {
        let to = point.towards(next, 0.5);
        segments.push(bend(std::mem::replace(&mut from, to), point, to, 2.0 / 3.0));
    }
    segments.push(Segment::Close);
    segments
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::polygon;

    #[test]
    fn a_circle_stays_round_at_any_scale() {
        for scale in [1.0, 40.0] {
            let contours =
                Outline::Ellipse(0.0, 0.0, 10.0, 10.0).flatten(Placement { scale, ..Default::default() }, 0.1);
            assert!(contours[0].closed);
            for (a, b) in polygon::sides(&contours[0].points) {
                assert!((a.towards(b, 0.5).length() - 10.0 * scale).abs() < 0.15);
            }
        }
    }

    #[test]
    fn a_square_cornered_rect_has_four_corners() {
        let contours = Outline::Rect(1.0, 2.0, 10.0, 5.0, 0.0).flatten(Placement::default(), 0.1);
        assert_eq!(contours[0].points, [Point(1.0, 2.0), Point(11.0, 2.0), Point(11.0, 7.0), Point(1.0, 7.0)]);
    }

    #[test]
    fn empty_outlines_draw_nothing() {
        for outline in [Outline::Polygon(vec![]), Outline::Blob(vec![]), Outline::Path(vec![Segment::Line(1.0, 1.0)])] {
            assert_eq!(outline.flatten(Placement::default(), 0.1), []);
        }
    }
}
