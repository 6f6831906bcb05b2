//! A map as a line plan: zones, their names and terrain, and the links between them.

use crate::page::{Align, Drawing, Item, Outline, Paint, Point, Segment, Style, ink};
use crate::table::map::{Background, Link, Map, Zone};

const NAME: Style = Style::HEADING.sized(9.0).coloured(ink::TEXT).spaced(0.6);
const NOTE: Style = Style::ITALIC.sized(7.5);
pub(super) const PADDING: f32 = 6.0;

/// Fitted to `room`, in points. The art is left out, to spare the ink. `note` goes under each zone's name.
pub(super) fn plan(map: &Map, room: Point, note: impl Fn(&Zone) -> String) -> Drawing {
    let scale = ((room.0 - 2.0 * PADDING) / map.size.0).min((room.1 - 2.0 * PADDING) / map.size.1);
    let size = Point(room.0, map.size.1 * scale + 2.0 * PADDING);
    let corner = (size - map.size * scale) * 0.5;
    let place = |point: Point| corner + point * scale;
    let mut items = vec![Item::Stroke(Outline::Rect(0.0, 0.0, size.0, size.1, 4.0), 0.5, ink::RULE)];
    // A pale edge keeps the lines clear on a dark picture.
    let edge = matches!(map.background, Background::Picture(_)).then_some((3.2, ink::PAPER));
    for (width, ink) in edge.into_iter().chain([(1.1, ink::TEXT)]) {
        let outline = |zone: &Zone| Outline::Polygon(zone.outline.iter().copied().map(place).collect());
        items.extend(map.zones.iter().map(|zone| Item::Stroke(outline(zone), width, ink)));
    }
    let middles: Vec<_> = map.zones.iter().map(|zone| (zone, place(map.middle(zone)))).collect();
    let middle_of = |id| middles.iter().find(|(zone, _)| zone.id == id).map(|(_, at)| *at);
    let links: Vec<_> = (map.links.iter())
        .filter_map(|link| Some((link, middle_of(link.between.0)?, middle_of(link.between.1)?)))
        .collect();
    for (width, ink) in edge.map(|(_, ink)| (2.0, ink)).into_iter().chain([(0.7, ink::ACCENT)]) {
        for (_, from, to) in &links {
            let line = Outline::Path(vec![Segment::Move(from.0, from.1), Segment::Line(to.0, to.1)]);
            items.push(Item::Stroke(line, width, ink));
        }
    }
    for (link, from, to) in links {
        items.extend(label(&distance(link), from.towards(to, 0.5), Style::BOLD.sized(7.0).coloured(ink::ACCENT)));
    }
    for (zone, at) in middles {
        items.extend(label(&zone.name.to_uppercase(), at, NAME));
        let terrain = zone.terrain;
        let trap = if terrain.secret { "Secret: " } else { "" };
        let terrain =
            (!terrain.is_clear()).then(|| format!("{trap}D{}, Danger {}", terrain.difficulty, terrain.danger));
        let note = note(zone);
        for (line, number) in terrain.as_deref().into_iter().chain(note.lines()).zip(1u16..) {
            items.extend(label(line, at + Point(0.0, 1.0 + 10.0 * f32::from(number)), NOTE));
        }
    }
    Drawing { size, ground: None, items }
}

fn distance(link: &Link) -> String {
    let name = ["Near", "Away", "Far"][link.distance as usize];
    if link.obstacle { format!("{name}, obstacle") } else { name.into() }
}

/// Centred on a point, on a patch that clears the lines under it.
fn label(text: &str, at: Point, style: Style) -> [Item; 2] {
    let (width, height) = (style.width(text) + 6.0, style.size + 3.0);
    let patch = Outline::Rect(at.0 - width / 2.0, at.1 - height / 2.0, width, height, 2.0);
    [Item::Fill(patch, Paint::Flat(ink::PAPER)), style.text(text, at + Point(0.0, style.size * 0.35), Align::Centre)]
}
