//! The adventure as a graph of its beats, scene by scene.

mod arrow;
mod layout;
mod playtest;
mod routes;

use std::sync::Arc;

use egui::containers::scroll_area::ScrollSource;
use egui::emath::TSTransform;
use egui::text::LayoutJob;
use egui::{
    Align2, Color32, Frame, Label, Margin, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use self::layout::Layout;
use self::playtest::Trial;
use super::{Place, Whereabouts, or_untitled};
use crate::adventure::{Adventure, Beat, Snag, Survey};
use crate::forecast::Nights;
use crate::game::words;
use crate::rules::Character;
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::kit::{form, theme};

const LEAST_SCALE: f32 = 0.2;

#[derive(Default)]
pub struct Graph {
    of: Option<Arc<Adventure>>,
    layout: Layout,
    trial: Option<Trial>,
    /// The beat under the pointer, whose branches stand out.
    pointed: Option<usize>,
    /// Whether it is shrunk to be seen whole, if it is too large for that.
    is_fitted: Option<bool>,
}

impl Graph {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        adventure: &Arc<Adventure>,
        survey: &Survey,
        party: &[Arc<Character>],
        at: &mut Whereabouts,
    ) {
        if self.of.as_ref().is_none_or(|known| !Arc::ptr_eq(known, adventure)) {
            *self = Self { of: Some(Arc::clone(adventure)), layout: Layout::of(adventure), ..Self::default() };
        }
        Frame::new().inner_margin(Margin::symmetric(16, 8)).show(ui, |ui| self.bar(ui, adventure, survey, party));
        let area = ScrollArea::both().id_salt(("graph", &adventure.id)).scroll_source(ScrollSource::ALL);
        let fitting = (ui.available_size() / self.layout.size).min_elem().clamp(LEAST_SCALE, 1.0);
        self.is_fitted = (fitting < 1.0).then(|| self.is_fitted == Some(true));
        let scale = if self.is_fitted == Some(true) { fitting } else { 1.0 };
        area.auto_shrink(false).show(ui, |ui| {
            let view = TSTransform::new(ui.allocate_space(self.layout.size * scale).1.min.to_vec2(), scale);
            for (scene, &frame) in adventure.scenes.iter().zip(&self.layout.scenes) {
                self::scene(ui, or_untitled(&scene.name), view * frame, scale);
            }
            let (palette, place) = (theme::palette(ui), |beat: usize| view * self.layout.beats[beat].rect);
            let arrow = |ui: &Ui, way, stroke| {
                arrow::paint(ui, self.layout.corners(way).into_iter().map(|at| view * at).collect(), stroke);
            };
            let is_lit = |way: &&(usize, usize)| self.pointed.is_some_and(|beat| beat == way.0 || beat == way.1);
            for &way in self.layout.ways.iter().filter(|way| !is_lit(way)) {
                arrow(ui, way, Stroke::new(1.3, palette.outline));
            }
            let (nights, mut pointed) = (self.trial.as_ref().map(|trial| &trial.nights).filter(|it| it.runs > 0), None);
            for (number, beat) in adventure.beats().enumerate().filter(|(number, _)| ui.is_rect_visible(place(*number)))
            {
                let response = node(ui, beat, place(number), survey.snags(&beat.id), nights);
                pointed = pointed.or((response.hovered() || response.has_focus()).then_some(number));
                if response.clicked() {
                    at.open(Place::Beat(beat.id.clone()));
                }
            }
            for &way in self.layout.ways.iter().filter(is_lit) {
                arrow(ui, way, Stroke::new(2.2, palette.brass));
            }
            if std::mem::replace(&mut self.pointed, pointed) != pointed {
                ui.ctx().request_repaint();
            }
        });
    }

    fn bar(&mut self, ui: &mut Ui, adventure: &Arc<Adventure>, survey: &Survey, party: &[Arc<Character>]) {
        if !adventure.summary.is_empty() {
            ui.add(Label::new(&adventure.summary).truncate());
        }
        let mut is_wanted = false;
        let button = |ui: &mut Ui| {
            let button = ui.add(Button::new("Playtest"));
            is_wanted = button.on_hover_text("Play a thousand nights, and see where they go").clicked();
            if let Some(is_fitted) = &mut self.is_fitted {
                *is_fitted ^= ui.add(Chip::new("See it whole", *is_fitted)).clicked();
            }
        };
        form::ends(ui, button, |ui| match survey.snagged() {
            0 => {
                let endings =
                    words::count(adventure.beats().filter(|beat| beat.ways().next().is_none()).count(), "ending");
                form::hint(ui, &format!("{endings}, and nothing broken. Click a beat to open it."));
            }
            snagged => {
                widgets::warning(
                    ui,
                    format!("{} to see to. Point at one to learn why.", words::count(snagged, "beat")),
                );
            }
        });
        self.trial.iter_mut().for_each(|trial| trial.ui(ui));
        if is_wanted {
            self.trial = Some(Trial::start(ui.ctx(), adventure, party));
        }
    }
}

fn text(ui: &Ui, words: &str, font: egui::FontId, width: f32, rows: usize) -> Arc<egui::Galley> {
    let mut job = LayoutJob::simple(words.into(), font, Color32::PLACEHOLDER, width);
    job.wrap.max_rows = rows;
    ui.painter().layout_job(job)
}

fn scene(ui: &Ui, name: &str, frame: Rect, scale: f32) {
    if ui.is_rect_visible(frame) {
        let palette = theme::palette(ui);
        ui.painter().rect(frame, 10.0, palette.panel, Stroke::new(1.0, palette.line), StrokeKind::Inside);
        let name =
            text(ui, name, theme::bold((theme::BODY * scale * 1.4).min(theme::BODY)), frame.width() - 24.0 * scale, 1);
        ui.painter().galley(frame.min + vec2(12.0, 9.0) * scale, name, palette.brass);
    }
}

/// Every night and no night are worth telling from nearly so.
fn percent(share: f64) -> String {
    if share == 0.0 || share == 1.0 { format!("{}%", share * 100.0) } else { words::estimate(share) }
}

fn node(ui: &Ui, beat: &Beat, rect: Rect, snags: &[Snag], nights: Option<&Nights>) -> Response {
    let (palette, title) = (theme::palette(ui), or_untitled(&beat.title));
    let response = ui.interact(rect, ui.scope_id().with(&beat.id), Sense::click());
    let share = nights.map(|nights| nights.share(nights.beats.get(&beat.id)));
    let is_stuck = nights.is_some_and(|nights| nights.stuck.contains_key(&beat.id));
    let is_ending = beat.ways().next().is_none();
    let (mark, ink) = match snags.first() {
        _ if is_stuck => ("⚠ stuck", palette.warning),
        Some(Snag::Unreached) => ("⚠ unreached", palette.warning),
        Some(Snag::BrokenLink(_)) => ("⚠ broken link", palette.warning),
        Some(Snag::Blank) => ("⚠ empty", palette.warning),
        Some(_) => ("⚠ see to it", palette.warning),
        None if beat.fight.is_some() => ("■ fight", palette.foe),
        None if is_ending => ("● ending", palette.hero),
        None => ("", palette.outline),
    };
    let rest = if response.hovered() { palette.hover } else { palette.card };
    let fill = rest.lerp_to_gamma(palette.brass, 0.24 * share.unwrap_or(0.0) as f32);
    let scale = rect.height() / layout::NODE.y;
    let (painter, body) = (ui.painter(), theme::regular(theme::BODY * scale));
    painter.rect(
        rect,
        if is_ending { 16.0 * scale } else { theme::RADIUS },
        fill,
        Stroke::new(1.3, ink),
        StrokeKind::Inside,
    );
    let (inner, figure) = (rect.shrink2(vec2(10.0, 3.0) * scale), share.map(percent).unwrap_or_default());
    let has_foot = !mark.is_empty() || share.is_some();
    let words = text(ui, title, body.clone(), inner.width(), 2);
    let room = inner.height() - if has_foot { 17.0 * scale } else { 0.0 };
    painter.galley(inner.min + vec2(0.0, (room - words.size().y) / 2.0), words, palette.text);
    painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, mark, body, ink);
    painter.text(inner.right_bottom(), Align2::RIGHT_BOTTOM, &figure, theme::bold(theme::BODY * scale), palette.text);
    let name = [title, mark.split_once(' ').map_or("", |(_, word)| word), &figure].into_iter();
    let name = format!("Beat {}", name.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", "));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    widgets::focus_ring(ui, &response, theme::RADIUS);
    // Shrunk, a title is hard to read.
    let tips: Vec<_> =
        (scale < 0.99).then(|| title.into()).into_iter().chain(snags.iter().map(Snag::to_string)).collect();
    if tips.is_empty() { response } else { response.on_hover_text(tips.join("\n")) }
}
