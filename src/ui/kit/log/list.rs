//! A scrolling list of rows that differ in height, which lays out only those in view.

use std::ops::Range;

/// Up to this many rows are all measured. Past it, each is given [`GUESS`] of the scroll bar.
const MEASURED: usize = 120;
const GUESS: f32 = 44.0;

/// The height to scroll through.
pub fn extent(rows: usize, height: impl Fn(usize) -> f32) -> f32 {
    if rows <= MEASURED { (0..rows).map(height).sum() } else { rows as f32 * GUESS }
}

/// The rows in a view `view` high that is scrolled to `offset`, and how far below its top the first one starts.
///
/// Scrolled a third of the way, the row a third of the way through the list lies a third of the way down the view.
/// So both ends are exact and the motion is smooth, though no other row's height is known.
pub fn in_view(rows: usize, offset: f32, view: f32, height: impl Fn(usize) -> f32) -> (Range<usize>, f32) {
    let (mut first, mut top) = (0, -offset);
    if rows > MEASURED {
        let share = (f64::from(offset) / f64::from((rows as f32 * GUESS - view).max(1.0))).clamp(0.0, 1.0);
        let place = share * rows as f64;
        first = (place as usize).min(rows - 1);
        top = share as f32 * view - (place - first as f64) as f32 * height(first);
    }
    while first > 0 && top > 0.0 {
        first -= 1;
        top -= height(first);
    }
    while first < rows && top + height(first) <= 0.0 {
        top += height(first);
        first += 1;
    }
    let (mut end, mut bottom) = (first, top);
    while end < rows && bottom < view {
        bottom += height(end);
        end += 1;
    }
    (first..end, top)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const VIEW: f32 = 300.0;

    fn height(row: usize) -> f32 {
        [26.0, 62.0, 44.0, 140.0, 26.0][row % 5]
    }

    #[test]
    fn both_ends_are_exact() {
        for rows in [10, MEASURED, MEASURED + 1, 20_000] {
            let (shown, top) = in_view(rows, 0.0, VIEW, height);
            assert_eq!((shown.start, top), (0, 0.0));
            let (shown, top) = in_view(rows, extent(rows, height) - VIEW, VIEW, height);
            assert_eq!(shown.end, rows);
            assert_eq!(top + shown.map(height).sum::<f32>(), VIEW);
        }
    }

    #[test]
    fn a_long_list_measures_only_what_is_in_view() {
        let measured = Cell::new(0);
        let counted = |row| {
            measured.set(measured.get() + 1);
            height(row)
        };
        let (shown, _) = in_view(20_000, (extent(20_000, counted) - VIEW) / 2.0, VIEW, counted);
        assert!(shown.contains(&10_000));
        assert!(measured.get() < 20, "{} rows were measured", measured.get());
    }
}
