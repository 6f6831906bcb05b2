//! The geometry of shapes. Every outline comes down to one of kurbo's paths.

use kurbo::{Ellipse, PathEl, Rect, Shape as _};
use serde::{Deserialize, Serialize};

use super::{Placement, Point, polygon};

/// How far a curve may stray from the arc that it stands for, in the drawing's units.
const ARC_TOLERANCE: f64 = 0.01;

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

pub(super) fn wide(Point(x, y): Point) -> kurbo::Point {
    kurbo::Point::new(x.into(), y.into())
}

pub(super) fn narrow(point: kurbo::Point) -> Point {
    Point(point.x as f32, point.y as f32)
}

impl From<Segment> for PathEl {
    fn from(segment: Segment) -> Self {
        let at = |x, y| wide(Point(x, y));
        match segment {
            Segment::Move(x, y) => Self::MoveTo(at(x, y)),
            Segment::Line(x, y) => Self::LineTo(at(x, y)),
            Segment::Curve(ax, ay, bx, by, x, y) => Self::CurveTo(at(ax, ay), at(bx, by), at(x, y)),
            Segment::Close => Self::ClosePath,
        }
    }
}

impl Outline {
    pub(super) fn path(&self) -> Vec<PathEl> {
        match *self {
            Self::Rect(left, top, width, height, radius) => {
                let rect = Rect::from_points(wide(Point(left, top)), wide(Point(left + width, top + height)));
                if radius > 0.0 {
                    rect.to_rounded_rect(f64::from(radius)).path_elements(ARC_TOLERANCE).collect()
                } else {
                    rect.path_elements(ARC_TOLERANCE).collect()
                }
            }
            Self::Ellipse(x, y, rx, ry) => {
                let ellipse = Ellipse::new(wide(Point(x, y)), wide(Point(rx, ry)).to_vec2(), 0.0);
                ellipse.path_elements(ARC_TOLERANCE).chain([PathEl::ClosePath]).collect()
            }
            Self::Polygon(ref corners) => {
                ring(corners.first().copied(), corners.iter().skip(1).map(|&corner| PathEl::LineTo(wide(corner))))
            }
            Self::Blob(ref points) => {
                let middle = |(a, b): (Point, Point)| a.towards(b, 0.5);
                let bends = polygon::sides(points).map(|side| PathEl::QuadTo(wide(side.0), wide(middle(side))));
                ring(polygon::sides(points).last().map(middle), bends)
            }
            Self::Path(ref segments) => segments.iter().copied().map(PathEl::from).collect(),
        }
    }

    /// The top left and bottom right of the placed outline.
    pub fn bounds(&self, placement: Placement) -> (Point, Point) {
        let bounds = placement.affine().transform_rect_bbox(self.path().as_slice().bounding_box());
        (Point(bounds.x0 as f32, bounds.y0 as f32), Point(bounds.x1 as f32, bounds.y1 as f32))
    }

    /// The placed outline as straight lines that stray no more than `tolerance` from its curves.
    pub fn flatten(&self, placement: Placement, tolerance: f32) -> Vec<Contour> {
        let (affine, mut contours) = (placement.affine(), Vec::<Contour>::new());
        let placed = self.path().into_iter().map(|step| affine * step);
        kurbo::flatten(placed, tolerance.into(), |step| match (step, contours.last_mut()) {
            (PathEl::MoveTo(to), _) => contours.push(Contour { points: vec![narrow(to)], closed: false }),
            (PathEl::LineTo(to), Some(contour)) => contour.points.push(narrow(to)),
            (PathEl::ClosePath, Some(contour)) => contour.closed = true,
            _ => {}
        });
        contours.iter_mut().for_each(|contour| contour.drop_repeats(tolerance / 4.0));
        contours
    }
}

fn ring(start: Option<Point>, steps: impl Iterator<Item = PathEl>) -> Vec<PathEl> {
    start.map(|start| PathEl::MoveTo(wide(start))).into_iter().chain(steps).chain([PathEl::ClosePath]).collect()
}

impl Contour {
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

#[cfg(test)]
mod tests {
    use super::*;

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
