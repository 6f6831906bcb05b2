//! The sheets of a large map, and the page that shows how to join them.

use super::INCH;
use super::grid::{Cell, FOOT, Grid, OVERLAP};
use crate::game::words::count;
use crate::page::flow::{self, Block, Paragraph};
use crate::page::{Align, Drawing, Item, Outline, Paint, Paper, Placement, Point, Segment, Style, ink};
use crate::print::ornament::placed;
use crate::print::plan::{Plan, dotted};

const SMALL: Style = Style::QUIET.sized(7.5);
const STEPS: [&str; 3] = [
    "Print at actual size, not “fit to page”. The ruler at the foot of each sheet should be one inch long.",
    "Trim each sheet along the edges marked “cut”.",
    "Start with A1 and work along each row. Lay each cut edge on its neighbour's dotted line, so that the halves of the \
     round marks meet, and tape or glue it. The sheets overlap by half an inch.",
];

/// `small` is the whole map at the size of a page. The smallest zone holds the `fewest` figures.
pub(super) fn guide(name: &str, small: &Plan, whole: &Plan, grid: &Grid, fewest: usize, paper: Paper) -> Vec<Drawing> {
    let (width, Point(across, down)) = (paper.body().0, whole.size * INCH.recip());
    let scale = format!(
        "Joined, the map is {across:.0} by {down:.0} inches ({:.0} by {:.0} cm), on {}. Its smallest zone holds about {} \
         on one-inch (25 mm) bases. Range goes by zones, so nothing is measured.",
        across * 2.54,
        down * 2.54,
        count(grid.count(), "sheet"),
        count(fewest, "figure"),
    );
    let mut blocks = vec![
        Block::text("A MAP FOR MINIATURES", Style::HEADING.sized(9.0).spaced(2.5)),
        Block::text(name.to_uppercase(), Style::TITLE.sized(26.0)),
        Block::Rule(1.4, ink::ACCENT),
        Block::Gap(10.0),
        Block::Drawing(small.centred(width)),
        small.caption(),
        Block::heading("Scale"),
        Block::text(scale, Style::BODY),
        Block::heading("Joining the sheets"),
    ];
    for (step, number) in STEPS.into_iter().zip(1..) {
        blocks.extend([
            Paragraph::new(format!("{number}. "), Style::BOLD).then(step, Style::BODY).into(),
            Block::Gap(2.0),
        ]);
    }
    let (size, mut items) = diagram(grid, Point(width, 170.0), None);
    let cell = Point(size.0 / f32::from(grid.columns), size.1 / f32::from(grid.rows));
    let style = Style::HEADING.spaced(0.0).sized((cell.0.min(cell.1) * 0.35).min(14.0));
    items.extend(grid.cells().map(|each| {
        let middle = Point(cell.0 * (f32::from(each.column) + 0.5), cell.1 * (f32::from(each.row) + 0.5));
        style.text(each.name(), middle + Point(0.0, style.size * 0.35), Align::Centre)
    }));
    blocks.extend([
        Block::Gap(14.0),
        Block::Drawing(Drawing {
            size: Point(width, size.1),
            ground: None,
            items: vec![placed(Point((width - size.0) / 2.0, 0.0), items)],
        }),
    ]);
    if !whole.key.is_empty() {
        blocks.extend([Block::heading("Key to the large map"), Block::text(whole.key.join("\n"), Style::BODY)]);
    }
    flow::pages(paper, "Jeddak · a map for miniatures", &blocks)
}

/// It has no title, since the players see it and the fight's name may be a secret.
pub(super) fn sheet(plan: &Plan, grid: &Grid, cell: Cell) -> Drawing {
    let (corner, window, step) = (grid.corner(cell), grid.window(), grid.step());
    let size = Point(window.0.min(plan.size.0 - corner.0), window.1.min(plan.size.1 - corner.1));
    let mut items = plan.part(corner, size);
    // Both sheets of a join have its marks at the same places on the map.
    let upright = |x| join(Point(x, 0.0), Point(x, size.1));
    let level = |y| join(Point(0.0, y), Point(size.0, y));
    if cell.column > 0 {
        items.extend(upright(0.0));
        items.push(SMALL.text("cut", Point(-3.0, size.1 / 2.0), Align::Right));
    }
    if cell.row > 0 {
        items.extend(level(0.0));
        items.push(SMALL.text("cut", Point(size.0 / 2.0, -3.0), Align::Centre));
    }
    items.extend((cell.column + 1 < grid.columns).then(|| upright(step.0)).into_iter().flatten());
    items.extend((cell.row + 1 < grid.rows).then(|| level(step.1)).into_iter().flatten());
    items.push(placed(Point(0.0, window.1 + 8.0), foot(grid, cell)));
    Drawing { size: grid.page, ground: None, items: vec![placed(Point(Paper::MARGIN, Paper::MARGIN), items)] }
}

/// A dotted line with two quartered discs on it.
fn join(from: Point, to: Point) -> Vec<Item> {
    const RADIUS: f32 = OVERLAP / 5.0;
    let disc = Outline::Ellipse(0.0, 0.0, RADIUS, RADIUS);
    let quarter = |side: f32| Outline::Polygon(vec![Point(0.0, 0.0), Point(side, 0.0), Point(0.0, side)]);
    let mut mark = vec![Item::Fill(disc.clone(), Paint::Flat(ink::PAPER)), Item::Stroke(disc, 0.6, ink::TEXT)];
    mark.extend([RADIUS, -RADIUS].map(|side| Item::Fill(quarter(side), Paint::Flat(ink::TEXT))));
    let places = [0.15, 0.85].map(|share| Placement { at: from.towards(to, share), ..Placement::default() });
    vec![dotted(from, to, 0.6), Item::Place(places.into(), mark)]
}

/// The sheet's name, where it lies among the others, and a ruler.
fn foot(grid: &Grid, cell: Cell) -> Vec<Item> {
    let (right, base) = (grid.window().0, FOOT - 8.0);
    let left = cell.column.checked_sub(1).map(|column| format!("{} on its left", Cell { column, ..cell }.name()));
    let above = cell.row.checked_sub(1).map(|row| format!("{} above it", Cell { row, ..cell }.name()));
    let under: Vec<_> = left.into_iter().chain(above).collect();
    let advice =
        if under.is_empty() { "Lay this down first.".into() } else { format!("Lay it over {}.", under.join(" and ")) };
    let number = format!("Sheet {} of {}", cell.row * grid.columns + cell.column + 1, grid.count());
    let (size, key) = diagram(grid, Point(90.0, base), Some(cell));
    let ruler = [(right - INCH, base - 5.0), (right - INCH, base), (right, base), (right, base - 5.0)];
    let ruler = ruler
        .into_iter()
        .enumerate()
        .map(|(at, (x, y))| if at == 0 { Segment::Move(x, y) } else { Segment::Line(x, y) });
    vec![
        Style::TITLE.sized(20.0).text(cell.name(), Point(0.0, base - 1.0), Align::Left),
        placed(Point(52.0, 0.0), key),
        SMALL.coloured(ink::TEXT).text(number, Point(62.0 + size.0, base - 11.0), Align::Left),
        SMALL.text(advice, Point(62.0 + size.0, base - 1.0), Align::Left),
        Item::Stroke(Outline::Path(ruler.collect()), 0.8, ink::TEXT),
        SMALL.text("1 inch: one figure", Point(right - INCH / 2.0, base - 7.0), Align::Centre),
    ]
}

/// The sheets as they lie, within `room`, with one of them filled in. Returns its size too.
fn diagram(grid: &Grid, room: Point, filled: Option<Cell>) -> (Point, Vec<Item>) {
    let whole = grid.corner(Cell { column: grid.columns, row: grid.rows });
    let scale = (room.0 / whole.0).min(room.1 / whole.1).min(0.25);
    let outline = |cell| {
        let (Point(x, y), Point(width, height)) = (grid.corner(cell) * scale, grid.step() * scale);
        Outline::Rect(x, y, width, height, 0.0)
    };
    let frames = grid.cells().map(|cell| Item::Stroke(outline(cell), 0.5, ink::TEXT));
    (
        whole * scale,
        filled.map(|cell| Item::Fill(outline(cell), Paint::Flat(ink::TEXT))).into_iter().chain(frames).collect(),
    )
}
