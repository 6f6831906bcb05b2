//! The scenes and their beats, to find, open, add and drag about.

use std::sync::Arc;

use egui::{Align2, Rect, Response, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Place, View, Whereabouts, desk, or_untitled};
use crate::adventure::{Adventure, Beat, BeatId, Slot, Snag, StoryScene, Survey};
use crate::names::{Query, fold};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Field};

const ROW: f32 = 26.0;

#[derive(Default)]
pub struct Outline {
    search: String,
    pub wants_focus: bool,
    /// Each beat's folded words, in order, kept while there is a search.
    words: Vec<(Arc<Beat>, String)>,
}

#[derive(Clone, Copy)]
enum Row<'a> {
    Overview,
    Scene(usize, &'a StoryScene),
    Beat(Slot, &'a Beat),
}

impl Row<'_> {
    fn is_at(self, place: &Place) -> bool {
        match (self, place) {
            (Self::Overview, Place::Overview) => true,
            (Self::Scene(scene, _), Place::Scene(other)) => scene == *other,
            (Self::Beat(_, beat), Place::Beat(id)) => beat.id == *id,
            _ => false,
        }
    }

    fn place(self) -> Place {
        match self {
            Self::Overview => Place::Overview,
            Self::Scene(scene, _) => Place::Scene(scene),
            Self::Beat(_, beat) => Place::Beat(beat.id.clone()),
        }
    }
}

impl Outline {
    /// Returns the name of the undo step, if the draft has changed.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        draft: &mut Adventure,
        survey: &Survey,
        at: &mut Whereabouts,
    ) -> Option<&'static str> {
        ui.spacing_mut().item_spacing = vec2(4.0, 8.0);
        if ui.add(Button::new("← All adventures").quiet()).clicked() {
            at.view = View::Library;
        }
        let added = ui.horizontal_wrapped(|ui| additions(ui, draft, at)).inner;
        let field = ui.add(Field::new("Search the beats", &mut self.search).hint("Search the beats"));
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        let rows = self.rows(draft);
        let mut moved = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("outline").auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, shown| {
            if let Some(index) = rows.iter().position(|row| at.is_sought && row.is_at(&at.place)) {
                let top = ui.cursor().min + vec2(0.0, ROW * (index as f32 - shown.start as f32));
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)), None);
                at.is_sought = false;
            }
            for &row in &rows[shown] {
                let response = ui.push_id(row.place(), |ui| paint(ui, row, row.is_at(&at.place), survey)).inner;
                if response.clicked() {
                    at.open(row.place());
                }
                moved = moved.take().or(dragged(ui, row, &response));
            }
        });
        let moved = moved.map(|(id, to)| draft.move_beat(&id, to));
        added.or(moved.map(|()| "Move the beat"))
    }

    fn rows<'a>(&mut self, adventure: &'a Adventure) -> Vec<Row<'a>> {
        let wanted = Query::new(&self.search);
        let mut known = std::mem::take(&mut self.words).into_iter();
        let mut rows = vec![Row::Overview];
        for (scene, each) in adventure.scenes.iter().enumerate() {
            let mut is_found = |beat: &Arc<Beat>| {
                let same = known.next().filter(|(old, _)| Arc::ptr_eq(old, beat));
                let (beat, words) = same.unwrap_or_else(|| (Arc::clone(beat), fold(&words_of(beat))));
                let is_found = wanted.fits_folded(&words);
                self.words.push((beat, words));
                is_found
            };
            let beats = each.beats.iter().enumerate().filter(|(_, beat)| wanted.is_empty() || is_found(beat));
            let beats: Vec<_> = beats.map(|(beat, it)| Row::Beat(Slot { scene, beat }, it)).collect();
            rows.extend((wanted.is_empty() || !beats.is_empty()).then_some(Row::Scene(scene, each)));
            rows.extend(beats);
        }
        rows
    }
}

fn words_of(beat: &Beat) -> String {
    let cues = beat.cues.iter().flat_map(|cue| [&cue.title, &cue.read, &cue.advice]);
    let texts = beat.read.iter().map(|passage| &passage.text).chain(&beat.advice).chain(cues);
    texts.chain([&beat.title, &beat.recap]).map(String::as_str).collect::<Vec<_>>().join(" ")
}

/// Each goes after the place in view.
fn additions(ui: &mut Ui, draft: &mut Adventure, at: &mut Whereabouts) -> Option<&'static str> {
    let (beat, scene) = (Button::new("+ Beat").name("Add a beat"), Button::new("+ Scene").name("Add a scene"));
    let (beat, scene) = (ui.add(beat).clicked(), ui.add(scene).clicked());
    let end_of = |scene: usize| Slot { scene, beat: usize::MAX };
    let next = match &at.place {
        _ if !beat && !scene => return None,
        Place::Beat(id) => draft.slot_of(id).map(|slot| Slot { beat: slot.beat + 1, ..slot })?,
        Place::Scene(scene) => end_of(*scene),
        Place::Overview => end_of(draft.scenes.len().checked_sub(1)?),
    };
    if beat {
        let id = draft.add_beat(next, "");
        desk::wish_focus(ui.ctx(), &id);
        at.open(Place::Beat(id));
        return Some("New beat");
    }
    draft.scenes.insert(next.scene + 1, StoryScene { name: "A new scene".into(), beats: Vec::new() });
    desk::wish_focus(ui.ctx(), &"scene");
    at.open(Place::Scene(next.scene + 1));
    Some("New scene")
}

fn paint(ui: &mut Ui, row: Row, is_open: bool, survey: &Survey) -> Response {
    let palette = theme::palette(ui);
    let sense = if matches!(row, Row::Beat(..)) { Sense::click_and_drag() } else { Sense::click() };
    let (mut rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, ROW), sense);
    if is_open || response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, if is_open { palette.chosen } else { palette.control });
    }
    let body = theme::regular(theme::BODY);
    let (name, words, font, ink, indent) = match row {
        Row::Overview => ("Turn to the", "Overview", theme::bold(theme::BODY), palette.text, 8.0),
        Row::Scene(_, it) => ("Turn to the scene", or_untitled(&it.name), theme::bold(theme::BODY), palette.brass, 8.0),
        Row::Beat(_, it) => {
            let ink = if survey.snags(&it.id).contains(&Snag::Blank) { palette.quiet } else { palette.text };
            ("Turn to", or_untitled(&it.title), body.clone(), ink, 20.0)
        }
    };
    if let Row::Beat(_, beat) = row {
        let is_snagged = survey.snags(&beat.id).iter().any(|snag| *snag != Snag::Blank);
        let marks = [
            (is_snagged, "⚠", palette.warning),
            (beat.fight.is_some(), "fight", palette.foe),
            (survey.snags(&beat.id).contains(&Snag::Blank), "empty", palette.quiet),
            (beat.ways().next().is_none() && !beat.is_blank(), "end", palette.hero),
        ];
        for (_, mark, ink) in marks.into_iter().filter(|(holds, ..)| *holds) {
            let at = rect.right_center() - vec2(6.0, 0.0);
            rect.max.x = ui.painter().text(at, Align2::RIGHT_CENTER, mark, body.clone(), ink).left();
        }
    }
    let mut job = egui::text::LayoutJob::simple_singleline(words.into(), font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - indent - 6.0);
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() + vec2(indent, -galley.size().y / 2.0), galley, ink);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, format!("{name} {words}")));
    widgets::focus_ring(ui, &response, theme::RADIUS);
    response
}

/// Returns the beat that has been dropped on this row, and where it goes.
fn dragged(ui: &Ui, row: Row, response: &Response) -> Option<(BeatId, Slot)> {
    let is_low = ui.ctx().pointer_latest_pos().is_some_and(|pointer| pointer.y > response.rect.center().y);
    let (to, y) = match row {
        Row::Overview => return None,
        Row::Scene(scene, _) => (Slot { scene, beat: 0 }, response.rect.bottom()),
        Row::Beat(slot, beat) => {
            response.dnd_set_drag_payload(beat.id.clone());
            let edge = if is_low { response.rect.bottom() } else { response.rect.top() };
            (Slot { beat: slot.beat + usize::from(is_low), ..slot }, edge)
        }
    };
    if response.dnd_hover_payload::<BeatId>().is_some() {
        ui.painter().hline(response.rect.x_range(), y, Stroke::new(2.0, theme::palette(ui).brass));
    }
    response.dnd_release_payload::<BeatId>().map(|id| (BeatId::clone(&id), to))
}
