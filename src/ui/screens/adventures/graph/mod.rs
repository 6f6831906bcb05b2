//! The adventure as a graph of its beats, scene by scene.

mod arrow;
mod layout;
mod playtest;

use std::sync::Arc;

use egui::containers::scroll_area::ScrollSource;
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
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, theme};

#[derive(Default)]
pub struct Graph {
    of: Option<Arc<Adventure>>,
    layout: Layout,
    trial: Option<Trial>,
    /// The beat under the pointer, whose branches stand out.
    pointed: Option<usize>,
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
        area.auto_shrink(false).show(ui, |ui| {
            let origin = ui.allocate_space(self.layout.size).1.min.to_vec2();
            for (scene, frame) in adventure.scenes.iter().zip(&self.layout.scenes) {
                self::scene(ui, or_untitled(&scene.name), frame.translate(origin));
            }
            let (palette, place) = (theme::palette(ui), |beat: usize| self.layout.beats[beat].translate(origin));
            let arrow = |ui: &Ui, way: (usize, usize), stroke| {
                let underpass = self.layout.underpass(way).map(|ends| ends.map(|at| at + origin));
                arrow::paint(ui, place(way.0), underpass, place(way.1), stroke);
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
        };
        form::ends(ui, button, |ui| match (&mut self.trial, survey.snagged()) {
            (Some(trial), _) => trial.ui(ui),
            (None, 0) => {
                let endings = adventure.beats().filter(|beat| beat.ways().next().is_none()).count();
                let endings = words::count(endings, "ending");
                form::hint(
                    ui,
                    &format!("{endings}, and nothing broken. Click a beat to open it, or drag to see more."),
                );
            }
            (None, snagged) => {
                widgets::warning(
                    ui,
                    format!("{} to see to. Point at one to learn why.", words::count(snagged, "beat")),
                );
            }
        });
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

fn scene(ui: &Ui, name: &str, frame: Rect) {
    if ui.is_rect_visible(frame) {
        let palette = theme::palette(ui);
        ui.painter().rect(frame, 10.0, palette.panel, Stroke::new(1.0, palette.line), StrokeKind::Inside);
        let name = text(ui, name, theme::bold(theme::BODY), frame.width() - 28.0, 1);
        ui.painter().galley(frame.min + vec2(16.0, 10.0), name, palette.brass);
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
    let (painter, body) = (ui.painter(), theme::regular(theme::BODY));
    painter.rect(rect, if is_ending { 16.0 } else { theme::RADIUS }, fill, Stroke::new(1.3, ink), StrokeKind::Inside);
    let (inner, figure) = (rect.shrink2(vec2(10.0, 3.0)), share.map(percent).unwrap_or_default());
    let has_foot = !mark.is_empty() || share.is_some();
    let words = text(ui, title, body.clone(), inner.width(), 2);
    let room = inner.height() - if has_foot { 17.0 } else { 0.0 };
    painter.galley(inner.min + vec2(0.0, (room - words.size().y) / 2.0), words, palette.text);
    painter.text(inner.left_bottom(), Align2::LEFT_BOTTOM, mark, body, ink);
    painter.text(inner.right_bottom(), Align2::RIGHT_BOTTOM, &figure, theme::bold(theme::BODY), palette.text);
    let name = [title, mark.split_once(' ').map_or("", |(_, word)| word), &figure].into_iter();
    let name = format!("Beat {}", name.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", "));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    widgets::focus_ring(ui, &response, theme::RADIUS);
    if snags.is_empty() {
        return response;
    }
    response.on_hover_text(snags.iter().map(Snag::to_string).collect::<Vec<_>>().join("\n"))
}
