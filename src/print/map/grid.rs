//! How a large map is shared among sheets of paper.

use super::INCH;
use crate::page::{Paper, Point};

pub const MOST_SHEETS: u8 = 36;
/// What each sheet repeats of the next.
pub(super) const OVERLAP: f32 = 0.5 * INCH;
/// Kept under the map for a sheet's label, ruler and key.
pub(super) const FOOT: f32 = 26.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    /// Rows are lettered and columns numbered: A1, A2, B1.
    pub fn name(self) -> String {
        let letter = char::from(b'A' + self.row % 26).to_string();
        format!("{}{}", letter.repeat(1 + usize::from(self.row / 26)), self.column + 1)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub columns: u8,
    pub rows: u8,
    /// The paper, upright or on its side.
    pub page: Point,
    /// Points to one of the map's units.
    pub scale: f32,
}

impl Grid {
    /// The fewest sheets that show a map of this size at the `wanted` scale, filled as far as they go. If there are
    /// too many, it is as large as the limit allows.
    pub fn covering(size: Point, wanted: f32, paper: Paper) -> Self {
        let grid = |page, columns: u8, rows: u8| {
            let step = Self { columns, rows, page, scale: 0.0 }.step();
            let span = Point(step.0 * f32::from(columns) + OVERLAP, step.1 * f32::from(rows) + OVERLAP);
            Self { columns, rows, page, scale: (span.0 / size.0).min(span.1 / size.1) }
        };
        let Point(short, long) = paper.size();
        let shapes = (1..=MOST_SHEETS).flat_map(|rows| (1..=MOST_SHEETS / rows).map(move |columns| (columns, rows)));
        let all = shapes
            .flat_map(|(columns, rows)| [Point(short, long), Point(long, short)].map(|page| grid(page, columns, rows)));
        let best = all.max_by(|a, b| {
            let enough = a.scale.min(wanted).total_cmp(&b.scale.min(wanted));
            enough.then(b.count().cmp(&a.count())).then(a.scale.total_cmp(&b.scale))
        });
        best.unwrap_or_else(|| grid(paper.size(), 1, 1))
    }

    pub fn count(&self) -> u8 {
        self.columns * self.rows
    }

    /// The room for the map on a sheet.
    pub fn window(&self) -> Point {
        self.page - Point(2.0 * Paper::MARGIN, 2.0 * Paper::MARGIN + FOOT)
    }

    pub fn step(&self) -> Point {
        self.window() - Point(OVERLAP, OVERLAP)
    }

    /// Where on the whole map a sheet starts.
    pub fn corner(&self, cell: Cell) -> Point {
        Point(self.step().0 * f32::from(cell.column), self.step().1 * f32::from(cell.row))
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { column, row }))
    }
}
