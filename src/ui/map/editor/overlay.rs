//! What the editor paints over the map: links, marks, handles and the zone being drawn.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Align2, Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::gesture::{self, Handle};
use crate::table::map::{Background, Distance, Link, Map, Point, Zone, ZoneId};
use crate::ui::kit::paint::pos;
use crate::ui::kit::theme::{self, BODY, Palette};

const TAG_PADDING: Vec2 = vec2(6.0, 1.0);

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub palette: &'static Palette,
    pub map: &'a Map,
    pub to_screen: TSTransform,
}

impl Overlay<'_> {
    fn place(&self, at: Point) -> Pos2 {
        self.to_screen * pos(at)
    }

    fn bounds(&self, zone: &Zone) -> Rect {
        let (least, most) = zone.bounds();
        Rect::from_min_max(self.place(least), self.place(most))
    }

    /// The centre of its box, unless that is in a bend of it or in another zone.
    fn middle(&self, zone: &Zone) -> Pos2 {
        let (least, most) = zone.bounds();
        let centre = least.towards(most, 0.5);
        let is_own = self.map.zone_at(centre).is_some_and(|found| found.id == zone.id);
        self.place(if is_own { centre } else { self.map.middle(zone) })
    }

    /// Zones cannot go past it.
    pub fn edge(&self) {
        let rect = Rect::from_min_max(self.place(Point::default()), self.place(self.map.size));
        self.painter.rect_stroke(rect, 0.0, Stroke::new(1.0, self.palette.outline), StrokeKind::Outside);
    }

    /// The dashes of play are too quiet to edit by on a busy picture.
    pub fn outlines(&self, chosen: Option<ZoneId>) {
        for zone in self.map.zones.iter().filter(|_| matches!(self.map.background, Background::Picture(_))) {
            let colour = if chosen == Some(zone.id) { theme::DARK.brass } else { theme::DARK.text };
            let corners = zone.outline.iter().map(|&at| self.place(at)).collect();
            self.painter.add(Shape::closed_line(corners, Stroke::new(1.5, colour)));
        }
    }

    /// The chosen zone's links. With none chosen, all but the Far ones, which would cross the whole map.
    pub fn links(&self, chosen: Option<ZoneId>) -> Vec<(Link, [Pos2; 2])> {
        let shown = |link: &&Link| match chosen {
            Some(id) => link.between.0 == id || link.between.1 == id,
            None => link.distance != Distance::Far,
        };
        let middles: Vec<_> = self.map.zones.iter().map(|zone| (zone.id, self.middle(zone))).collect();
        let middle = |id| middles.iter().find(|(zone, _)| *zone == id).map(|&(_, at)| at);
        let ends = |link: &Link| Some((*link, [middle(link.between.0)?, middle(link.between.1)?]));
        self.map.links.iter().filter(shown).filter_map(ends).collect()
    }

    pub fn lines(&self, links: &[(Link, [Pos2; 2])]) {
        for (link, ends) in links {
            self.line(ends.to_vec(), if link.obstacle { theme::DARK.foe } else { theme::DARK.brass });
        }
        links.iter().flat_map(|(_, ends)| ends).for_each(|&end| self.dot(end, 3.5));
    }

    /// A tag with no room on its line is left to the table of ranges.
    pub fn distances(&self, links: &[(Link, [Pos2; 2])], taken: &mut Vec<Rect>) {
        for (link, [from, to]) in links {
            let text = format!("{}{}", link.distance.range().name(), if link.obstacle { " ⚠" } else { "" });
            let words = self.painter.layout_no_wrap(text, theme::regular(BODY), self.palette.brass);
            let along = |share| Rect::from_center_size(from.lerp(*to, share), words.size() + 2.0 * TAG_PADDING);
            if let Some(rect) = first_clear([0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(along), taken) {
                self.tag(rect, words, taken);
            }
        }
    }

    pub fn marks(&self, marks: &[(ZoneId, String)], taken: &mut Vec<Rect>) {
        for zone in &self.map.zones {
            let lines: Vec<&str> = marks.iter().filter(|(id, _)| *id == zone.id).map(|(_, line)| &**line).collect();
            if !lines.is_empty() {
                let width = (self.bounds(zone).width() - 20.0).max(90.0);
                let words = self.painter.layout(lines.join("\n"), theme::regular(BODY), self.palette.text, width);
                let (middle, size) = (self.middle(zone), words.size() + 2.0 * TAG_PADDING);
                let below = |gap| Align2::CENTER_TOP.anchor_size(middle + vec2(0.0, gap), size);
                let places = [14.0, 26.0, -14.0 - size.y, 38.0].map(below);
                let in_view = places.into_iter().filter(|place| place.top() >= self.painter.clip_rect().top());
                self.tag(first_clear(in_view, taken).unwrap_or(places[0]), words, taken);
            }
        }
    }

    pub fn handles(&self, chosen: Option<ZoneId>, reach: f32) {
        let Some(zone) = chosen.and_then(|id| self.map.zone(id)) else { return };
        for (handle, at) in gesture::handles(zone, reach) {
            match handle {
                Handle::Corner(_) => self.corner(self.place(at)),
                Handle::Side(_) => self.dot(self.place(at), 4.0),
            }
        }
    }

    /// The corners so far, and where the next would go.
    pub fn trail(&self, corners: &[Point], next: Option<Point>) {
        self.line(corners.iter().copied().chain(next).map(|at| self.place(at)).collect(), theme::DARK.brass);
        corners.iter().for_each(|&at| self.corner(self.place(at)));
        next.into_iter().for_each(|at| self.dot(self.place(at), 4.0));
    }

    /// Light on dark in either theme, so that it shows on any background.
    fn line(&self, points: Vec<Pos2>, colour: Color32) {
        self.painter.add(Shape::line(points.clone(), Stroke::new(4.0, theme::DARK.well.gamma_multiply(0.7))));
        self.painter.add(Shape::line(points, Stroke::new(1.5, colour)));
    }

    fn corner(&self, at: Pos2) {
        let rect = Rect::from_center_size(at, Vec2::splat(9.0));
        self.painter.rect(rect, 1.0, theme::DARK.text, Stroke::new(1.5, theme::DARK.well), StrokeKind::Outside);
    }

    fn dot(&self, at: Pos2, radius: f32) {
        self.painter.circle(at, radius, theme::DARK.brass, Stroke::new(1.5, theme::DARK.well));
    }

    fn tag(&self, rect: Rect, words: Arc<Galley>, taken: &mut Vec<Rect>) {
        self.painter.rect_filled(rect, theme::RADIUS, self.palette.panel.gamma_multiply(0.92));
        self.painter.galley(rect.min + TAG_PADDING, words, self.palette.text);
        taken.push(rect);
    }
}

fn first_clear(places: impl IntoIterator<Item = Rect>, taken: &[Rect]) -> Option<Rect> {
    places.into_iter().find(|place| taken.iter().all(|other| !other.intersects(*place)))
}
