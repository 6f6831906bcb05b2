//! Pieces of one size laid edge to edge, so that a few straight cuts free them all.

use super::ornament::{drawing, line, placed};
use crate::page::flow::{self, Block};
use crate::page::{Drawing, Item, Outline, Paper, Placement, Point, ink};

/// How far from the pieces a cut mark starts and ends.
const MARK: [f32; 2] = [2.5, 9.0];

pub(super) fn pages(pieces: &[Vec<Item>], size: Point, paper: Paper, footer: &str) -> Vec<Drawing> {
    let room = paper.body();
    let [across, down] = [room.0 / size.0, room.1 / size.1].map(|count| (count as usize).max(1));
    let left = (room.0 - size.0 * across as f32) / 2.0;
    let corner = |column: usize, row: usize| Point(left + size.0 * column as f32, size.1 * row as f32);
    let page = |pieces: &[Vec<Item>]| {
        let (columns, rows) = (pieces.len().min(across), pieces.len().div_ceil(across));
        let mut items = Vec::new();
        for (place, piece) in pieces.iter().enumerate() {
            let at = corner(place % across, place / across);
            items.push(placed(at, piece.clone()));
            items.push(Item::Stroke(Outline::Rect(at.0, at.1, size.0, size.1, 0.0), 0.3, ink::RULE));
        }
        let mut mark = |at: Point, way: Point| items.push(line(at + way * MARK[0], at + way * MARK[1], 0.5, ink::TEXT));
        for column in 0..=columns {
            mark(corner(column, 0), Point(0.0, -1.0));
            mark(corner(column, rows), Point(0.0, 1.0));
        }
        for row in 0..=rows {
            mark(corner(0, row), Point(-1.0, 0.0));
            mark(corner(columns, row), Point(1.0, 0.0));
        }
        [drawing(room.0, corner(0, rows).1, items), Block::PageBreak]
    };
    let mut blocks: Vec<_> = pieces.chunks(across * down).flat_map(page).collect();
    if blocks.pop().is_none() {
        return Vec::new();
    }
    flow::pages(paper, footer, &blocks)
}

/// Two sides of this size, head to head about a fold, with a flap at each foot to stand on.
pub(super) fn tent(front: Vec<Item>, back: Vec<Item>, side: Point, flap: f32) -> Vec<Item> {
    const DASH: f32 = 6.0;
    let ridge = flap + side.1;
    let fold = |y| {
        let dash = line(Point(1.5, y), Point(DASH - 1.5, y), 0.4, ink::QUIET);
        Item::Repeat((side.0 / DASH) as u16, Point(DASH, 0.0), vec![dash])
    };
    let over = Placement { at: Point(side.0, ridge), turn: 180.0, scale: 1.0 };
    let sides = [placed(Point(0.0, ridge), front), Item::Place(vec![over], back)];
    sides.into_iter().chain([flap, ridge, ridge + side.1].map(fold)).collect()
}
