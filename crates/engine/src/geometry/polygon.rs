//! Questions about a closed ring of corners, which may be concave.

use super::Point;

/// Each side, the closing one included.
pub fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Positive when the corners run clockwise on the page.
pub fn signed_area(corners: &[Point]) -> f32 {
    let Some(&origin) = corners.first() else { return 0.0 };
    sides(corners).map(|(a, b)| (a - origin).cross(b - origin)).sum::<f32>() / 2.0
}

pub fn contains(corners: &[Point], point: Point) -> bool {
    let passes_left = |&(a, b): &(Point, Point)| {
        (a.1 > point.1) != (b.1 > point.1) && a.towards(b, (point.1 - a.1) / (b.1 - a.1)).0 < point.0
    };
    sides(corners).filter(passes_left).count() % 2 == 1
}

/// How far inside a point lies; negative outside.
pub fn depth(corners: &[Point], point: Point) -> f32 {
    let to_side = |(a, b): (Point, Point)| {
        let share = (point - a).dot(b - a) / (b - a).dot(b - a).max(f32::EPSILON);
        (point - a.towards(b, share.clamp(0.0, 1.0))).length()
    };
    let distance = sides(corners).map(to_side).fold(f32::INFINITY, f32::min);
    if contains(corners, point) { distance } else { -distance }
}

pub fn crosses_itself(corners: &[Point]) -> bool {
    let straddles = |(a, b): (Point, Point), (c, d): (Point, Point)| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    sides(corners)
        .enumerate()
        .any(|(index, side)| sides(corners).take(index).any(|other| straddles(side, other) && straddles(other, side)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ELL: [Point; 6] =
        [Point(0.0, 0.0), Point(4.0, 0.0), Point(4.0, 6.0), Point(10.0, 6.0), Point(10.0, 10.0), Point(0.0, 10.0)];

    #[test]
    fn a_concave_ring_leaves_out_its_notch() {
        assert_eq!(signed_area(&ELL), 64.0);
        assert_eq!(depth(&ELL, Point(2.0, 6.0)), 2.0);
        assert_eq!(depth(&ELL, Point(7.0, 5.0)), -1.0);
        assert!(!crosses_itself(&ELL));
    }
}
