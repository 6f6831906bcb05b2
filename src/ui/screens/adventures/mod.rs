//! The Adventures screen: the library, and the editor in which one is written.

mod conditions;
mod cue;
mod desk;
mod effects;
mod extras;
mod fight;
mod graph;
mod header;
mod layers;
mod list;
mod outline;
mod overview;
mod page;
mod test;
mod ways;

use std::sync::Arc;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use self::desk::Desk;
pub(crate) use self::desk::Setting;
use crate::adventure::{Adventure, AdventureId, Beat, BeatId, Survey};
use crate::store::Entry;
use crate::store::jobs::Job;
use crate::table::{CueKey, Encounter};
use crate::ui::kit::shelf_list::ShelfList;
use crate::ui::kit::typing::spell;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{jobs, shelf_page, theme};
use crate::ui::message::request::{Request, ShelfChange, send_edit};

/// With more beats, the warnings follow the typing from another thread.
const MOST_SURVEYED_AT_ONCE: usize = 200;
const SIDE_WIDTH: f32 = 270.0;
/// A longer line is hard to read.
const PAGE_WIDTH: f32 = 760.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum View {
    #[default]
    Library,
    Page,
    Graph,
    /// The builder, on the fight of the beat in view.
    Fight,
}

/// What the page is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Place {
    #[default]
    Overview,
    Scene(usize),
    Beat(BeatId),
}

/// Where the author is. None of it is saved.
#[derive(Default)]
struct Whereabouts {
    view: View,
    place: Place,
    /// The one cue, or event of the fight, that is unfolded.
    cue: Option<CueKey>,
    /// The outline is to scroll to the place.
    is_sought: bool,
}

impl Whereabouts {
    fn open(&mut self, place: Place) {
        *self = Self { view: View::Page, place, cue: None, is_sought: true };
    }
}

/// Draws the encounter builder, and returns its edit with the name of the undo step.
pub(crate) type Builder<'a> =
    dyn FnMut(&mut Ui, &Arc<Encounter>, &mut Vec<Request>) -> Option<(String, Encounter)> + 'a;

#[derive(Default)]
pub(crate) struct Adventures {
    pub list: ShelfList,
    showing: AdventureId,
    at: Whereabouts,
    surveyed: Option<Arc<Adventure>>,
    survey: Survey,
    surveying: Option<Job<Survey>>,
    outline: outline::Outline,
    verdict: fight::Verdict,
    graph: graph::Graph,
}

impl Adventures {
    /// Opens an adventure for writing, on its first beat.
    pub fn write(&mut self, adventure: &Adventure) {
        self.list.reveal(adventure.id.to_string());
        self.showing = adventure.id.clone();
        self.at.open(adventure.beats().next().map_or(Place::Overview, |beat| Place::Beat(beat.id.clone())));
    }

    /// Turns to its name, ready to type over.
    pub fn name_it(&mut self, ctx: &egui::Context) {
        self.at.open(Place::Overview);
        desk::wish_focus(ctx, &self.showing);
    }

    /// A copy takes over from the adventure in view, with the page as it is.
    pub fn carry_on_in(&mut self, copy: AdventureId) {
        self.list.reveal(copy.to_string());
        self.showing = copy;
    }

    /// The beat whose page is in view.
    pub fn beat(&self) -> Option<&BeatId> {
        if let (View::Page, Place::Beat(id)) = (self.at.view, &self.at.place) { Some(id) } else { None }
    }

    /// The beat whose fight is in the builder.
    pub fn fight(&self) -> Option<&BeatId> {
        if let (View::Fight, Place::Beat(id)) = (self.at.view, &self.at.place) { Some(id) } else { None }
    }

    pub fn focus_search(&mut self) {
        match self.at.view {
            View::Library => self.list.focus_search(),
            _ => (self.at.view, self.outline.wants_focus) = (View::Page, true),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, setting: Setting, builder: &mut Builder, requests: &mut Vec<Request>) {
        let Some(entry) = self.list.chosen(&setting.library.adventures) else { return };
        let adventure = entry.document();
        self.follow(ui, entry);
        let mut draft = Adventure::clone(adventure);
        let side = Frame::new().fill(theme::palette(ui).panel).inner_margin(12);
        let side = Panel::left("adventures").frame(side).resizable(false);
        let side = side.exact_size(SIDE_WIDTH.min(ui.available_width() * 0.3));
        let mut step = match self.at.view {
            View::Library => {
                side.show(ui, |ui| list::show(ui, &mut self.list, setting.library, requests));
                None
            }
            View::Page => side.show(ui, |ui| self.outline.ui(ui, &mut draft, &self.survey, &mut self.at)).inner,
            View::Graph | View::Fight => None,
        }
        .map(String::from);
        header::show(ui, entry, setting, &mut self.at, requests);
        let edited = CentralPanel::default().frame(Frame::new()).show(ui, |ui| match self.at.view {
            _ if entry.is_deleted() => {
                let is_wanted = shelf_page::deleted(ui, &**adventure, "Games keep their own copies.", "Bring it back");
                requests.extend(is_wanted.then(|| ShelfChange::<Adventure>::Restore.into()));
                None
            }
            View::Library | View::Graph => {
                self.graph.ui(ui, adventure, &self.survey, setting.party, &mut self.at);
                None
            }
            View::Page => self.page(ui, &mut draft, setting, requests).map(String::from),
            View::Fight => {
                let (step, encounter) = builder(ui, &fight_of(adventure, &self.at.place)?.clone(), requests)?;
                draft.rebuild(encounter);
                Some(step)
            }
        });
        step = step.or(edited.inner);
        send_edit(step, draft, requests);
    }

    /// Keeps up with the document, which Undo may have changed.
    fn follow(&mut self, ui: &Ui, entry: &Entry<Adventure>) {
        let adventure = entry.document();
        if self.showing != adventure.id || entry.is_deleted() {
            (self.showing, self.at) = (adventure.id.clone(), Whereabouts::default());
        }
        // On a keystroke the adventure is as it was before the typing, and is about to be drawn again.
        let is_passing = spell::before_drawing(ui.ctx()).is_some();
        if let Some(survey) = self.surveying.as_mut().and_then(Job::take) {
            (self.survey, self.surveying) = (survey, None);
        }
        self.surveying.take_if(|job| job.is_over());
        if !is_passing && self.surveyed.as_ref().is_none_or(|known| !Arc::ptr_eq(known, adventure)) {
            let is_same_one = self.surveyed.as_ref().is_some_and(|known| known.id == adventure.id);
            if !is_same_one || adventure.beats().nth(MOST_SURVEYED_AT_ONCE).is_none() {
                (self.survey, self.surveyed, self.surveying) =
                    (Survey::of(adventure), Some(Arc::clone(adventure)), None);
            } else if self.surveying.is_none() {
                let adventure = Arc::clone(self.surveyed.insert(Arc::clone(adventure)));
                self.surveying = Some(jobs::for_window(ui.ctx()).run(move || Survey::of(&adventure)));
            }
        }
        let is_gone = match &self.at.place {
            Place::Overview => false,
            Place::Scene(scene) => *scene >= adventure.scenes.len(),
            Place::Beat(id) => adventure.beat(id).is_none(),
        };
        if is_gone {
            self.at.place = Place::Overview;
        }
        if self.at.view == View::Fight && fight_of(adventure, &self.at.place).is_none() {
            self.at.view = View::Page;
        }
    }

    /// Returns the name of the undo step, if the draft has changed.
    fn page(
        &mut self,
        ui: &mut Ui,
        draft: &mut Adventure,
        setting: Setting,
        requests: &mut Vec<Request>,
    ) -> Option<&'static str> {
        let place = self.at.place.clone();
        let contents = |ui: &mut Ui| match &place {
            Place::Overview => overview::adventure(ui, draft, setting, &self.survey, &mut self.at),
            Place::Scene(scene) => overview::scene(ui, draft, *scene, &mut self.at),
            Place::Beat(id) => {
                let (before, old) = (draft.clone(), Beat::clone(draft.beat(id)?));
                let (mut beat, at) = (old.clone(), &mut self.at);
                let mut desk = Desk { adventure: draft, beat: &old, setting, survey: &self.survey, at, requests };
                page::show(ui, &mut beat, &mut desk, &mut self.verdict);
                let step = page::step(&old, &beat);
                if step.is_some() {
                    draft.rewrite(beat);
                    draft.drop_unnamed();
                }
                step.or_else(|| match draft.slot_of(id) {
                    None => Some("Delete the beat"),
                    slot if slot != before.slot_of(id) => Some("Move the beat"),
                    _ => (*draft != before).then_some("Wording"),
                })
            }
        };
        let margin = ((ui.available_width() - PAGE_WIDTH) / 2.0).max(16.0);
        let page = ScrollArea::vertical().id_salt(&place).auto_shrink(false).show(ui, |ui| {
            let frame = Frame::new().inner_margin(Margin { top: 8, bottom: 40, ..Margin::ZERO });
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - 2.0 * margin;
                ui.add_space(margin);
                let column = ui.vertical(|ui| {
                    ui.set_width(width);
                    frame.show(ui, |ui| widgets::following_focus(ui, |ui| ui.push_id(&place, contents).inner)).inner
                });
                column.inner
            })
        });
        page.inner.inner
    }
}

fn fight_of<'a>(adventure: &'a Adventure, place: &Place) -> Option<&'a Arc<Encounter>> {
    let Place::Beat(id) = place else { return None };
    adventure.encounter(&adventure.beat(id)?.fight.as_ref()?.encounter)
}

/// A quiet button that opens a menu.
fn menu(ui: &mut Ui, text: &str, name: &str, contents: impl FnOnce(&mut Ui)) {
    use widgets::Scrolling as _;
    egui::Popup::menu(&ui.add(Button::new(text).quiet().menu().name(name))).show_scrolling(contents);
}

/// Words to stand for a title that is empty.
fn or_untitled(title: &str) -> &str {
    if title.trim().is_empty() { "Untitled" } else { title }
}
