//! A plan's words, each where it covers no other. What finds no room goes into a key.

use super::{Bounds, overlap};
use crate::page::{Align, Item, Outline, Paint, Point, Style, ink};

const NAME: Style = Style::HEADING.sized(8.5).coloured(ink::TEXT).spaced(0.6);
const NOTE: Style = Style::ITALIC.sized(7.0);
const RANGE: Style = Style::BOLD.sized(6.5);
/// A label may be this wide, however narrow its zone.
const NARROW: f32 = 80.0;
/// Where else to try, in lines of text from the best place.
const NUDGES: [(f32, f32); 9] =
    [(0.0, 0.0), (0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0), (0.0, -1.7), (0.0, 1.7), (0.0, -2.4), (0.0, 2.4)];

pub(super) struct Labels {
    room: Point,
    weight: f32,
    /// How many zones go by a number.
    numbered: usize,
    pub shapes: Vec<(Bounds, Item)>,
    pub key: Vec<String>,
}

impl Labels {
    pub fn new(room: Point, weight: f32) -> Self {
        Self { room, weight, numbered: 0, shapes: Vec::new(), key: Vec::new() }
    }

    /// Labels a zone of this width, and returns what the key is to call it.
    pub fn zone(&mut self, name: &str, notes: &[String], at: Point, width: f32) -> String {
        let (capitals, widest) = (name.to_uppercase(), (width / self.weight).max(NARROW));
        let mut lines: Vec<_> =
            halves(&capitals, width / self.weight - 28.0).into_iter().map(|half| (half, NAME)).collect();
        lines.extend(notes.iter().map(|note| (note.as_str(), NOTE)));
        lines.retain(|(text, _)| !text.trim().is_empty());
        if lines.is_empty() || (lines.iter().all(|(text, style)| style.width(text) <= widest) && self.put(&lines, at)) {
            return name.into();
        }
        self.numbered += 1;
        let number = self.numbered.to_string();
        let lead = if self.put(&[(&number, NAME)], at) { number } else { format!("{number} (not marked)") };
        let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join("; ")) };
        self.key.push(format!("{lead}: {name}{notes}"));
        format!("zone {}", self.numbered)
    }

    pub fn link(&mut self, range: &str, (from, to): (Point, Point), (one, other): (&str, &str)) {
        if !self.put(&[(range, RANGE)], from.towards(to, 0.5)) {
            self.key.push(format!("{one} to {other}: {range}"));
        }
    }

    /// Sets the lines on a patch of paper as near to the point as there is room, if there is any.
    fn put(&mut self, lines: &[(&str, Style)], at: Point) -> bool {
        let weight = self.weight;
        let pitch = |style: &Style| (style.size + 1.5) * weight;
        let width = lines.iter().map(|(text, style)| style.width(text)).fold(0.0, f32::max);
        let size =
            Point((width + 6.0) * weight, lines.iter().map(|(_, style)| pitch(style)).sum::<f32>() + 2.0 * weight);
        let slack = self.room - size;
        if slack.0 < 0.0 || slack.1 < 0.0 {
            return false;
        }
        let mut corners = NUDGES.iter().map(|&(x, y)| {
            let Point(x, y) = at - size * 0.5 + Point(x, y) * (10.0 * weight);
            Point(x.max(0.0).min(slack.0), y.max(0.0).min(slack.1))
        });
        let is_free = |&corner: &Point| !self.shapes.iter().any(|(taken, _)| overlap(*taken, (corner, corner + size)));
        let Some(corner) = corners.find(is_free) else { return false };
        let (bounds, mut foot) = ((corner, corner + size), corner + Point(size.0 / 2.0, 0.0));
        let patch = Outline::Rect(corner.0, corner.1, size.0, size.1, 2.0 * weight);
        self.shapes.push((bounds, Item::Fill(patch.clone(), Paint::Flat(ink::PAPER))));
        self.shapes.push((bounds, Item::Stroke(patch, 0.3 * weight, ink::QUIET)));
        for (text, style) in lines {
            foot.1 += pitch(style);
            let style = style.sized(style.size * weight).spaced(style.spacing * weight);
            self.shapes.push((bounds, style.text(*text, foot - Point(0.0, 0.8 * weight), Align::Centre)));
        }
        true
    }
}

/// A name that is wider than this, parted at the space nearest its middle.
fn halves(name: &str, width: f32) -> Vec<&str> {
    let spaces = name.match_indices(' ').map(|(at, _)| at).filter(|_| NAME.width(name) > width);
    spaces.min_by_key(|at| at.abs_diff(name.len() / 2)).map_or(vec![name], |at| vec![&name[..at], &name[at + 1..]])
}
