//! What the editor paints over the map: links, marks, handles and the zone being drawn.

use egui::emath::TSTransform;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::gesture::{self, Handle};
use crate::table::map::{Background, Distance, Link, Map, Point, Zone, ZoneId};
use crate::ui::paint::pos;
use crate::ui::theme::{self, BODY, Palette};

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
    pub fn links(&self, chosen: Option<ZoneId>) {
        let shown = |link: &&Link| match chosen {
            Some(id) => link.between.0 == id || link.between.1 == id,
            None => link.distance != Distance::Far,
        };
        let middle = |id| self.map.zone(id).map(|zone| self.bounds(zone).center());
        let lines: Vec<_> = (self.map.links.iter().filter(shown))
            .filter_map(|link| Some((link, [middle(link.between.0)?, middle(link.between.1)?])))
            .collect();
        for (link, ends) in &lines {
            self.line(ends.to_vec(), if link.obstacle { theme::DARK.foe } else { theme::DARK.brass });
        }
        // With a zone chosen the labels give the ranges, and tags would lie under its handles.
        if chosen.is_some() {
            return;
        }
        for (link, [from, to]) in lines {
            [from, to].into_iter().for_each(|end| self.dot(end, 3.5));
            let text = format!("{}{}", link.distance.range().name(), if link.obstacle { " ⚠" } else { "" });
            self.tag(from.lerp(to, 0.5), Align2::CENTER_CENTER, text, self.palette.brass, f32::INFINITY);
        }
    }

    pub fn marks(&self, marks: &[(ZoneId, String)]) {
        for zone in &self.map.zones {
            let lines: Vec<&str> = marks.iter().filter(|(id, _)| *id == zone.id).map(|(_, line)| &**line).collect();
            if !lines.is_empty() {
                let bounds = self.bounds(zone);
                let (at, width) = (bounds.center() + vec2(0.0, 14.0), (bounds.width() - 20.0).max(90.0));
                self.tag(at, Align2::CENTER_TOP, lines.join("\n"), self.palette.text, width);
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

    fn tag(&self, at: Pos2, anchor: Align2, text: String, ink: Color32, width: f32) {
        let (words, padding) = (self.painter.layout(text, theme::regular(BODY), ink, width), vec2(6.0, 1.0));
        let rect = anchor.anchor_size(at, words.size() + 2.0 * padding);
        self.painter.rect_filled(rect, theme::RADIUS, self.palette.panel.gamma_multiply(0.92));
        self.painter.galley(rect.min + padding, words, ink);
    }
}
