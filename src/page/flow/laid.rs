//! Blocks set on a strip of endless paper, and the cutting of that strip into pages.

use std::rc::Rc;

use crate::page::{Drawing, Item, Outline, Paint, Placement, Point, ink};

/// Between a panel's edge and what it holds.
pub(super) const PADDING: Point = Point(11.0, 6.0);
/// Nothing but a rule is this thin.
const THICKEST_RULE: f32 = 2.0;

/// What a page break never cuts: a line, a rule, a drawing.
struct Piece {
    at: Point,
    height: f32,
    /// How far down the page must reach to take it, and with it whatever it is kept with.
    needs: f32,
    /// Waits to be tied to whatever comes next.
    held: bool,
    items: Vec<Item>,
    /// Its table's head and where that starts, to repeat when it opens a page.
    head: Option<(f32, Rc<Drawing>)>,
    /// The corner and the width of the panel that it is in.
    panel: Option<(Point, f32)>,
}

#[derive(Default)]
pub(super) struct Laid {
    pieces: Vec<Piece>,
    pub height: f32,
}

pub(super) fn placed(at: Point, scale: f32, items: Vec<Item>) -> Item {
    Item::Place(vec![Placement { at, scale, turn: 0.0 }], items)
}

impl Laid {
    pub fn gap(height: f32) -> Self {
        Self { pieces: Vec::new(), height }
    }

    pub fn piece(height: f32, mut items: Vec<Item>) -> Self {
        // A long passage has a piece for each line.
        items.shrink_to_fit();
        let piece = Piece { at: Point::default(), height, needs: height, held: false, items, head: None, panel: None };
        Self { pieces: vec![piece], height }
    }

    /// Puts another below.
    pub fn append(&mut self, below: Self) {
        if let Some(first) = below.pieces.iter().min_by(|a, b| a.needs.total_cmp(&b.needs)) {
            for piece in self.pieces.iter_mut().rev().take_while(|piece| piece.held) {
                (piece.needs, piece.held) = (self.height + first.needs, first.held);
            }
        }
        self.overlay(below, Point(0.0, self.height));
    }

    /// Puts another anywhere, as beside.
    pub fn overlay(&mut self, other: Self, at: Point) {
        self.height = self.height.max(at.1 + other.height);
        self.pieces.extend(other.pieces.into_iter().map(|piece| Piece {
            at: piece.at + at,
            needs: piece.needs + at.1,
            head: piece.head.map(|(left, head)| (left + at.0, head)),
            panel: piece.panel.map(|(corner, width)| (corner + at, width)),
            ..piece
        }));
    }

    /// Adds a rule or the like at the foot, which stays with the last line.
    pub fn underline(&mut self, item: Item) {
        let needs = self.pieces.iter().map(|piece| piece.needs).fold(0.0, f32::max);
        let at = Point(0.0, self.height);
        self.pieces.push(Piece { at, height: 0.0, needs, held: false, items: vec![item], head: None, panel: None });
    }

    pub fn together(mut self) -> Self {
        self.pieces.iter_mut().for_each(|piece| piece.needs = self.height);
        self
    }

    /// How far down a page must reach to take any of it.
    pub fn opening(&self) -> f32 {
        self.pieces.iter().map(|piece| piece.needs).min_by(f32::total_cmp).unwrap_or(0.0)
    }

    /// None of it goes on a page that does not reach this far.
    pub fn needing(mut self, reach: f32) -> Self {
        self.pieces.iter_mut().for_each(|piece| piece.needs = piece.needs.max(reach));
        self
    }

    /// Padded, in a panel of this width. An empty panel takes no room.
    pub fn in_panel(self, width: f32) -> Self {
        let mut laid = Self::default();
        if self.pieces.iter().any(|piece| !piece.items.is_empty()) {
            laid.overlay(self, PADDING);
            laid.pieces.iter_mut().for_each(|piece| piece.panel = Some((Point::default(), width)));
            laid.height += PADDING.1;
        }
        laid
    }

    /// Kept with what follows.
    pub fn held_if(mut self, held: bool) -> Self {
        self.pieces.iter_mut().for_each(|piece| piece.held = held);
        self
    }

    pub fn under(mut self, head: Option<&Rc<Drawing>>) -> Self {
        self.pieces.iter_mut().for_each(|piece| piece.head = head.map(|head| (0.0, head.clone())));
        self
    }

    pub fn into_drawing(self, width: f32) -> Drawing {
        let mut items = panels(&self.pieces, 0.0);
        items.extend(self.pieces.into_iter().map(|piece| placed(piece.at, 1.0, piece.items)));
        Drawing { size: Point(width, self.height), ground: None, items }
    }

    /// The items of each page, for pages with this much room.
    pub fn cut(self, room: f32) -> Vec<Vec<Item>> {
        let (mut pages, mut left) = (Vec::new(), self.pieces);
        // An empty line is only a gap, which a page break swallows.
        left.retain(|piece| !piece.items.is_empty());
        while let Some(first) = left.iter().min_by(|a, b| a.at.1.total_cmp(&b.at.1)) {
            let head = first.head.as_ref().filter(|(_, head)| head.size.1 < room / 4.0);
            let head_height = head.map_or(0.0, |(_, head)| head.size.1);
            let top = if pages.is_empty() && first.needs <= room { 0.0 } else { first.at.1 - head_height };
            let mut page: Vec<Item> =
                head.map(|(x, head)| placed(Point(*x, 0.0), 1.0, head.items.clone())).into_iter().collect();
            // What no page could hold together is parted, and a drawing taller than the page is shrunk.
            let (start, foot, parted) = (first.at.1, top + room, first.needs > top + room);
            let fits = |piece: &mut Piece| {
                piece.needs <= foot || (parted && (piece.at.1 + piece.height <= foot || piece.at.1 <= start))
            };
            let taken: Vec<_> = left.extract_if(.., fits).collect();
            if taken.iter().all(|piece| piece.height <= THICKEST_RULE) {
                continue;
            }
            page.extend(panels(&taken, top));
            page.extend(taken.into_iter().map(|piece| {
                let scale = ((room - head_height) / piece.height).min(1.0);
                placed(piece.at - Point(0.0, top), scale, piece.items)
            }));
            pages.push(page);
        }
        pages
    }
}

/// A box round as much of each panel as these pieces hold.
fn panels(pieces: &[Piece], top: f32) -> Vec<Item> {
    let panel = |run: &[Piece]| {
        let (first, last) = (run.first()?, run.last()?);
        let (Point(left, _), width) = first.panel?;
        let (y, height) = (first.at.1 - top - PADDING.1, last.at.1 + last.height - first.at.1 + 2.0 * PADDING.1);
        Some([
            Item::Stroke(Outline::Rect(left, y, width, height, 0.0), 0.5, ink::ACCENT),
            Item::Fill(Outline::Rect(left, y, 2.5, height, 0.0), Paint::Flat(ink::ACCENT)),
        ])
    };
    pieces.chunk_by(|a, b| a.panel == b.panel).filter_map(panel).flatten().collect()
}
