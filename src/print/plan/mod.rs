//! A map on paper: its art made light, its zones, and the links between them.

mod labels;
mod scenery;

use self::labels::Labels;
pub use self::scenery::Finish;
use crate::page::flow::Block;
use crate::page::{Drawing, Item, Outline, Placement, Point, Segment, Style, ink};
use crate::store::pictures::Pictures;
use crate::table::map::{Link, Map, Zone};

pub(super) const RANGES: &str = "Dotted lines give the range between zones. A zone that no line reaches is Too Far.";

/// The top left corner and the bottom right.
pub(super) type Bounds = (Point, Point);

fn overlap(a: Bounds, b: Bounds) -> bool {
    a.0.0 < b.1.0 && b.0.0 < a.1.0 && a.0.1 < b.1.1 && b.0.1 < a.1.1
}

/// The corner and the size of all that a map covers, in its own units.
pub(super) fn extent(map: &Map) -> (Point, Point) {
    let corners = map.zones.iter().flat_map(|zone| &zone.outline);
    let (least, most) = corners.fold((Point::default(), map.size), |(least, most), &Point(x, y)| {
        (Point(least.0.min(x), least.1.min(y)), Point(most.0.max(x), most.1.max(y)))
    });
    (least, most - least)
}

/// How a map is to be drawn.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub map: &'a Map,
    /// Which layers of its art show.
    pub layers: &'a [(String, bool)],
    /// Points to one of the map's units.
    pub scale: f32,
    /// How much larger than in a book its words and lines are.
    pub weight: f32,
    pub finish: Finish,
}

impl View<'_> {
    fn placement(&self) -> Placement {
        Placement { at: extent(self.map).0 * -self.scale, turn: 0.0, scale: self.scale }
    }
}

/// A drawn map, of which any part can be put on a page.
pub(super) struct Plan {
    pub size: Point,
    /// In painting order.
    shapes: Vec<(Bounds, Item)>,
    /// What had no room on the map itself.
    pub key: Vec<String>,
    pub warning: Option<String>,
}

impl Plan {
    /// `note` goes under each zone's name.
    pub fn new(view: View, pictures: &Pictures, note: impl Fn(&Zone) -> String) -> Self {
        let (map, placement, weight) = (view.map, view.placement(), view.weight);
        let size = extent(map).1 * view.scale;
        let (mut shapes, warning) = match scenery::shapes(view, pictures) {
            Ok(shapes) => (shapes, None),
            Err(error) => (Vec::new(), Some(format!("The map lacks its picture {error}"))),
        };
        let everywhere = (Point::default(), size);
        // A pale edge keeps the lines clear of the art.
        for (width, ink) in [(3.6, ink::PAPER), (1.6, ink::TEXT)] {
            let outline = |zone: &Zone| Outline::Polygon(zone.outline.iter().map(|&at| placement.apply(at)).collect());
            shapes.extend(map.zones.iter().map(|zone| (everywhere, Item::Stroke(outline(zone), width * weight, ink))));
        }
        let middles: Vec<_> = map.zones.iter().map(|zone| (zone, placement.apply(map.middle(zone)))).collect();
        let end = |id| middles.iter().position(|(zone, _)| zone.id == id);
        let links: Vec<_> =
            map.links.iter().filter_map(|link| Some((link, end(link.between.0)?, end(link.between.1)?))).collect();
        shapes.extend(links.iter().map(|&(_, from, to)| (everywhere, dotted(middles[from].1, middles[to].1, weight))));

        let mut labels = Labels::new(size, weight);
        let name = |&(zone, at): &(&Zone, Point)| {
            let ((least, most), terrain) = (zone.bounds(), zone.terrain);
            let trap = if terrain.secret { "Secret: " } else { "" };
            let terrain =
                (!terrain.is_clear()).then(|| format!("{trap}D{}, Danger {}", terrain.difficulty, terrain.danger));
            let notes: Vec<_> = terrain.into_iter().chain(note(zone).lines().map(String::from)).collect();
            labels.zone(&zone.name, &notes, at, (most.0 - least.0) * view.scale)
        };
        let names: Vec<String> = middles.iter().map(name).collect();
        for (link, from, to) in links {
            labels.link(&distance(link), (middles[from].1, middles[to].1), (&names[from], &names[to]));
        }
        shapes.extend(labels.shapes);
        Self { size, shapes, key: labels.key, warning }
    }

    /// The part with this corner and size, framed, with its corner at the origin.
    pub fn part(&self, corner: Point, size: Point) -> Vec<Item> {
        let seen = self.shapes.iter().filter(|(bounds, _)| overlap(*bounds, (corner, corner + size)));
        let moved = Placement { at: corner * -1.0, ..Placement::default() };
        let seen = Item::Place(vec![moved], seen.map(|(_, item)| item.clone()).collect());
        let frame = Item::Stroke(Outline::Rect(0.0, 0.0, size.0, size.1, 0.0), 0.6, ink::QUIET);
        vec![Item::clipped(Point::default(), size, [seen]), frame]
    }

    /// The whole of it in the middle of this width.
    pub fn centred(&self, width: f32) -> Drawing {
        let middle = Placement { at: Point((width - self.size.0) / 2.0, 0.0), ..Placement::default() };
        let items = vec![Item::Place(vec![middle], self.part(Point::default(), self.size))];
        Drawing { size: Point(width, self.size.1), ground: None, items }
    }

    /// How to read it, and whatever had no room on it.
    pub fn caption(&self) -> Block {
        let key = Block::text(self.key.join("  ·  "), Style::BODY.sized(8.0));
        Block::Stack(vec![Block::Gap(3.0), Block::text(RANGES, Style::QUIET.sized(7.5)), key])
    }
}

/// The scale at which a map just fits in this room.
pub(super) fn fitting(map: &Map, room: Point) -> f32 {
    let size = extent(map).1;
    (room.0 / size.0).min(room.1 / size.1)
}

/// Draws the narrator's plans, secrets and all, and gathers what went wrong with them.
pub(super) struct Atlas<'a> {
    pictures: &'a Pictures,
    pub warnings: Vec<String>,
}

impl<'a> Atlas<'a> {
    pub fn new(pictures: &'a Pictures) -> Self {
        Self { pictures, warnings: Vec::new() }
    }

    /// Fitted to `room`, over its caption. The art is as the fight opens, with whatever a later zone stands on.
    pub fn plan(&mut self, map: &Map, room: Point, note: impl Fn(&Zone) -> String) -> Block {
        let layers = map.layers.iter().map(|layer| (layer.name.clone(), layer.from.is_none() || layer.zone.is_some()));
        let layers: Vec<_> = layers.collect();
        let view = View { map, layers: &layers, scale: fitting(map, room), weight: 1.0, finish: Finish::Wash };
        let plan = Plan::new(view, self.pictures, note);
        self.warnings.extend(plan.warning.clone());
        Block::Stack(vec![Block::KeepWithNext(vec![Block::Drawing(plan.centred(room.0))]), plan.caption()])
    }
}

/// Dotted, so that it is not taken for a zone's edge in black and white.
pub(super) fn dotted(from: Point, to: Point, weight: f32) -> Item {
    let dots = ((to - from).length() / (3.5 * weight)).clamp(1.0, 400.0) as u16;
    let dot = |step: u16| {
        let [start, end] = [0.0, 0.5].map(|part| from.towards(to, (f32::from(step) + part) / f32::from(dots)));
        [Segment::Move(start.0, start.1), Segment::Line(end.0, end.1)]
    };
    Item::Stroke(Outline::Path((0..dots).flat_map(dot).collect()), 0.9 * weight.sqrt(), ink::TEXT)
}

fn distance(link: &Link) -> String {
    let name = ["Near", "Away", "Far"][link.distance as usize];
    if link.obstacle { format!("{name}, obstacle") } else { name.into() }
}
