//! Paints a laid-out board. Nothing here takes input or knows the game.

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::board::Board;
use super::layout::NAME_HEIGHT;
use super::plan::{self, Area, LABEL_HEIGHT, LABEL_PADDING, Plan};
use crate::page::Point;
use crate::store::pictures::Pictures;
use crate::table::map::ZoneId;
use crate::ui::kit::paint::{self, pos};
use crate::ui::kit::pictures::{self, Texture};
use crate::ui::kit::theme::{self, BODY, Palette};

const CORNER: f32 = 7.0;

pub struct Brush<'a> {
    pub painter: &'a Painter,
    pub pictures: &'a Pictures,
    /// The window's own.
    pub palette: &'static Palette,
    /// For all that lies on the ground. Art is dark in either theme.
    pub lines: &'static Palette,
    /// How much it will all be enlarged once it is painted.
    pub zoom: f32,
}

impl Brush<'_> {
    /// Dunes under two moons, behind a fight with no map.
    pub fn horizon(&self, view: Rect) {
        let tint = |share| self.palette.ground.lerp_to_gamma(self.palette.brass, share);
        self.painter.circle_filled(view.lerp_inside(vec2(0.53, 0.24)), 26.0, tint(0.13));
        self.painter.circle_filled(view.lerp_inside(vec2(0.53, 0.24)) + vec2(-62.0, 20.0), 10.0, tint(0.1));
        for (height, phase, share) in [(0.6, 0.5, 0.04), (0.72, 2.6, 0.075), (0.85, 4.4, 0.11)] {
            let crest = (0..=64_u8).map(|step| {
                let across = f32::from(step) / 64.0;
                let swell = (across * 7.0 + phase).sin() * 0.045 + (across * 17.0 + phase * 3.0).sin() * 0.012;
                view.lerp_inside(vec2(across, height + swell))
            });
            self.fill(&crest.chain([view.right_bottom(), view.left_bottom()]).collect::<Vec<_>>(), tint(share));
        }
    }

    /// A stored picture over the whole map, whatever size its texture is. Until it is there, the floor and why.
    /// Returns whether it is there.
    pub fn picture(&self, name: &str, size: Point, plan: &Plan) -> bool {
        let news = match pictures::texture(self.painter.ctx(), self.pictures, name, pictures::BACKGROUND) {
            Texture::Ready(texture) => {
                let whole = |corner| Rect::from_min_max(Pos2::ZERO, corner);
                let rect = plan.to_screen * whole(pos(size));
                self.painter.image(texture.id(), rect, whole(Pos2::new(1.0, 1.0)), Color32::WHITE);
                // A picture may be as pale as the zones' dashes.
                let shade = Stroke::new(3.5, theme::DARK.well.gamma_multiply(0.75));
                let zones = plan.areas.iter().filter(|area| area.zone.is_some());
                self.painter.extend(zones.map(|area| Shape::closed_line(area.outline(), shade)));
                return true;
            }
            Texture::Loading => "Preparing the background…".into(),
            Texture::Failed(error) => format!("The background is left out: {}", error.fault),
        };
        self.floor(plan);
        let job = LayoutJob::simple_singleline(news, theme::regular(BODY), self.lines.warning);
        let at = self.painter.clip_rect().center_bottom() - vec2(0.0, 48.0);
        self.pill(at, job, LABEL_PADDING, LABEL_HEIGHT, 1.0);
        false
    }

    /// Zones with no art under them.
    pub fn floor(&self, plan: &Plan) {
        plan.areas.iter().for_each(|area| self.fill(&area.outline(), self.palette.control));
    }

    /// Zones with their labels. `lit` is where a drag would end.
    pub fn areas(&self, board: &Board, plan: &Plan, lit: Option<ZoneId>) {
        self.outlines(plan, lit);
        self.labels(board, plan);
    }

    pub fn outlines(&self, plan: &Plan, lit: Option<ZoneId>) {
        for area in &plan.areas {
            let outline = area.outline();
            let Some(zone) = area.zone else {
                if area.label.is_some() {
                    self.painter.rect_filled(Rect::from_points(&outline), 10.0, self.palette.panel);
                }
                continue;
            };
            if zone.terrain.danger > 0 {
                self.fill(&outline, self.lines.foe.gamma_multiply(0.13));
            }
            if lit == Some(zone.id) {
                self.fill(&outline, self.lines.brass.gamma_multiply(0.16));
                self.painter.add(Shape::closed_line(outline, Stroke::new(2.0, self.lines.brass)));
            } else {
                // Neighbours walk a shared side in opposite directions, and their dashes would fill each other's gaps.
                for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
                    let side = if (a.x, a.y) < (b.x, b.y) { [a, b] } else { [b, a] };
                    self.dashed(&side, Stroke::new(1.2, self.lines.text.gamma_multiply(0.26)));
                }
            }
        }
    }

    pub fn labels(&self, board: &Board, plan: &Plan) {
        plan.areas.iter().for_each(|area| self.label(board, area));
    }

    fn label(&self, board: &Board, area: &Area) {
        let Some(label) = area.label else { return };
        let name = area.zone.map_or(plan::OFF_THE_MAP, |zone| &zone.name);
        let mut job = plan::lettering(name, self.lines.text);
        if let Some(range) = area.zone.and_then(|zone| board.range_to(zone.id)) {
            let format = TextFormat::simple(theme::regular(BODY), self.lines.brass);
            job.append(&plan::range_text(range), 0.0, TextFormat { valign: egui::Align::Center, ..format });
        }
        self.pill(label.center(), job, LABEL_PADDING, LABEL_HEIGHT, 0.78);
        if let Some((place, text)) = area.terrain.zip(area.zone.and_then(plan::terrain_text)) {
            let job = LayoutJob::simple_singleline(text, theme::regular(BODY), self.lines.warning);
            self.pill(place.center(), job, LABEL_PADDING, LABEL_HEIGHT, 0.85);
        }
    }

    /// Lines of text in a box over a token, or under it when there is no room above.
    pub fn callout(&self, over: Rect, job: LayoutJob) -> Rect {
        let (words, view) = (self.painter.layout_job(job), self.painter.clip_rect().shrink(4.0));
        let (padding, over) = (vec2(9.0, 5.0), over.expand2(vec2(0.0, 10.0)));
        let size = words.size() + 2.0 * padding;
        let top = if over.top() - size.y >= view.top() { over.top() - size.y } else { over.bottom() + NAME_HEIGHT };
        let corner = Pos2::new(over.center().x - size.x / 2.0, top).min(view.max - size).max(view.min);
        let rect = Rect::from_min_size(corner, size);
        self.painter.rect(rect, CORNER, self.palette.panel, Stroke::new(1.0, self.palette.brass), StrokeKind::Inside);
        self.painter.galley(corner + padding, words, self.palette.text);
        rect
    }

    pub(super) fn pill(&self, centre: Pos2, job: LayoutJob, padding: f32, height: f32, opacity: f32) {
        let words = self.painter.layout_job(job);
        let rect = Rect::from_center_size(centre, Vec2::new(words.size().x + 2.0 * padding, height));
        self.painter.rect_filled(rect, height / 2.0, self.lines.well.gamma_multiply(opacity));
        self.painter.galley(centre - words.size() / 2.0, words, self.palette.text);
    }

    fn fill(&self, outline: &[Pos2], colour: Color32) {
        self.painter.add(paint::polygon(outline, colour, self.painter.pixels_per_point()));
    }

    pub(super) fn dashed(&self, line: &[Pos2], stroke: Stroke) {
        // A side far longer than any screen would be millions of dashes.
        if Rect::from_points(line).size().max_elem() > 50_000.0 {
            self.painter.add(Shape::line(line.to_vec(), stroke));
        } else {
            self.painter.extend(Shape::dashed_line(line, stroke, 6.0, 4.0));
        }
    }
}
