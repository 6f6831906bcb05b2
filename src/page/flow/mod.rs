//! Flow layout: blocks go down the page, and on to as many more pages as they need.

mod laid;
mod paragraph;

use std::rc::Rc;

use laid::{Laid, placed};
pub use paragraph::Paragraph;

use super::{Align, Colour, Drawing, Item, Mark, Outline, Paper, Point, Segment, Style, ink};

/// Between columns.
pub const GUTTER: f32 = 12.0;
const CELL_PADDING: f32 = 3.0;
/// A row up to this tall moves to the next page whole.
const SHORT_ROW: f32 = 110.0;
/// The most that a page leaves empty to keep a [`Block::Compact`] whole.
const COMPACT: f32 = 190.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(Paragraph),
    /// Blank height, which a page break swallows.
    Gap(f32),
    /// A line across, of some thickness.
    Rule(f32, Colour),
    /// Never split. It shrinks if it is too large.
    Drawing(Drawing),
    Stack(Vec<Block>),
    /// Side by side, with a gutter between. They run over pages together.
    Columns(Vec<(Width, Block)>),
    Table(Table),
    /// On one page, if any page can hold it.
    Together(Vec<Block>),
    /// On one page if it is short. A long one runs over, rather than leave much of a page empty.
    Compact(Vec<Block>),
    /// In a box, which runs over pages with it.
    Panel(Vec<Block>),
    /// On one page with the start of what follows.
    KeepWithNext(Vec<Block>),
    /// Starts a new page. It counts only among the blocks given to [`pages`], not inside another.
    PageBreak,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    Fixed(f32),
    /// A part of what the fixed columns leave.
    Share(f32),
}

/// Rows with a hairline under each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub widths: Vec<Width>,
    /// Repeated on each page. It may be empty.
    pub head: Vec<Block>,
    /// The last cell of a short row takes the rest of the width.
    pub rows: Vec<Vec<Block>>,
}

impl From<Paragraph> for Block {
    fn from(paragraph: Paragraph) -> Self {
        Self::Text(paragraph)
    }
}

impl Block {
    pub fn text(text: impl Into<String>, style: Style) -> Self {
        Paragraph::new(text, style).into()
    }

    /// A section's heading, in capitals over a rule.
    pub fn heading(text: &str) -> Self {
        let words = Self::text(text.to_uppercase(), Style::HEADING);
        Self::KeepWithNext(vec![Self::Gap(9.0), words, Self::Rule(0.7, ink::ACCENT), Self::Gap(3.0)])
    }

    /// Columns of equal width.
    pub fn columns(blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::Columns(blocks.into_iter().map(|block| (Width::Share(1.0), block)).collect())
    }

    /// Set at this width, as tall as it comes: for a card, or to measure it.
    pub fn draw(&self, width: f32) -> Drawing {
        self.lay(width).into_drawing(width)
    }

    /// Set in as many boxes of this size as it needs: the items of each.
    pub fn cut(&self, room: Point) -> Vec<Vec<Item>> {
        self.lay(room.0).cut(room.1)
    }

    fn lay(&self, width: f32) -> Laid {
        match self {
            Self::Text(paragraph) => paragraph.lay(width),
            Self::Gap(height) => Laid::gap(*height),
            Self::Rule(thickness, colour) => Laid::piece(*thickness, vec![rule(width, *thickness, *colour)]),
            Self::Drawing(Drawing { size, items, .. }) => {
                let scale = (width / size.0).min(1.0);
                Laid::piece(size.1 * scale, vec![placed(Point::default(), scale, items.clone())])
            }
            Self::Stack(blocks) => stack(blocks, width),
            Self::Columns(columns) => {
                let widths: Vec<Width> = columns.iter().map(|(width, _)| *width).collect();
                beside(&widths, columns.iter().map(|(_, block)| block), width)
            }
            Self::Table(table) => table.lay(width),
            Self::Together(blocks) => stack(blocks, width).together(),
            Self::Compact(blocks) => match stack(blocks, width) {
                short if short.height <= COMPACT => short.together(),
                long => long,
            },
            Self::Panel(blocks) => stack(blocks, width - 2.0 * laid::PADDING.0).in_panel(width),
            Self::KeepWithNext(blocks) => stack(blocks, width).together().held_if(true),
            Self::PageBreak => Laid::default(),
        }
    }
}

impl Table {
    fn lay(&self, width: f32) -> Laid {
        let row = |cells: &[Block]| {
            let mut row = Laid::gap(CELL_PADDING);
            row.append(beside(&self.widths, cells.iter(), width));
            row.append(Laid::gap(CELL_PADDING));
            row.underline(rule(width, 0.4, ink::RULE));
            if row.height <= SHORT_ROW { row.together() } else { row }
        };
        let head = (!self.head.is_empty()).then(|| Rc::new(row(&self.head).into_drawing(width)));
        let mut laid = if head.is_some() { row(&self.head).held_if(!self.rows.is_empty()) } else { Laid::default() };
        self.rows.iter().for_each(|cells| laid.append(row(cells).under(head.as_ref())));
        laid
    }
}

fn rule(width: f32, thickness: f32, colour: Colour) -> Item {
    let y = thickness / 2.0;
    Item::Stroke(Outline::Path(vec![Segment::Move(0.0, y), Segment::Line(width, y)]), thickness, colour)
}

fn stack(blocks: &[Block], width: f32) -> Laid {
    let mut laid = Laid::default();
    blocks.iter().for_each(|block| laid.append(block.lay(width)));
    laid
}

fn beside<'a>(widths: &[Width], cells: impl ExactSizeIterator<Item = &'a Block>, whole: f32) -> Laid {
    let (fixed, shares) = widths.iter().fold((-GUTTER, 0.0), |(fixed, shares), width| match width {
        Width::Fixed(points) => (fixed + GUTTER + points, shares),
        Width::Share(share) => (fixed + GUTTER, shares + share),
    });
    let (mut laid, mut left, count) = (Laid::default(), 0.0, cells.len());
    // No column starts a page before its neighbours.
    let mut opening = 0.0_f32;
    for (column, cell) in cells.enumerate() {
        let width = match widths.get(column).filter(|_| column + 1 < count || count == widths.len()) {
            Some(Width::Fixed(points)) => *points,
            Some(Width::Share(share)) => (whole - fixed) * share / shares,
            None => whole - left,
        };
        let cell = cell.lay(width.max(1.0));
        opening = opening.max(cell.opening());
        laid.overlay(cell, Point(left, 0.0));
        left += width + GUTTER;
    }
    laid.needing(opening)
}

/// Flows the blocks over pages. Each page's footer names the `subject`, and counts the pages if there are several.
pub fn pages(paper: Paper, subject: &str, blocks: &[Block]) -> Vec<Drawing> {
    let Point(width, room) = paper.body();
    let parts = blocks.split(|block| matches!(block, Block::PageBreak));
    let bodies: Vec<_> = parts.flat_map(|part| stack(part, width).cut(room)).collect();
    let count = bodies.len();
    let page = |(body, number)| {
        let mut items = vec![placed(Point(Paper::MARGIN, Paper::MARGIN), 1.0, body)];
        items.push(footer(paper.size(), subject));
        items.extend(folio(paper.size(), number, count));
        Drawing { size: paper.size(), ground: None, items }
    };
    bodies.into_iter().zip(1..).map(page).collect()
}

const FOOTER: Style = Style::QUIET.sized(7.5);

/// What a page of this size is about, at its foot.
pub fn footer(size: Point, subject: &str) -> Item {
    let subject = FOOTER.cut_short(subject, size.0 - 2.0 * Paper::MARGIN - 90.0);
    FOOTER.text(subject, Point(Paper::MARGIN, size.1 - Paper::MARGIN + 6.0), Align::Left)
}

/// A page's number, unless it is the only one.
pub(super) fn folio(size: Point, number: usize, count: usize) -> Option<Item> {
    let corner = size - Point(Paper::MARGIN, Paper::MARGIN - 6.0);
    (count > 1).then(|| FOOTER.marked(Mark::Folio).text(format!("Page {number} of {count}"), corner, Align::Right))
}
