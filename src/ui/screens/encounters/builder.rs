//! One encounter's foes and map, beside its forecast. It may be the library's, or an adventure's.

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Label, Margin, Panel, Ui};

use super::{ForecastView, Origins, Party, foes};
use crate::rules::Character;
use crate::store::Library;
use crate::store::pictures::Origin;
use crate::table::{Encounter, EncounterId};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Focus};
use crate::ui::map::editor::MapEditor;
use crate::ui::message::Purpose;
use crate::ui::message::request::Request;

const FORECAST_WIDTH: f32 = 330.0;
/// In less room than this, as with large text, the forecast is a page of its own.
const TWO_COLUMNS: f32 = 950.0;
const FORECAST_PAGE_WIDTH: f32 = 480.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Foes,
    Map,
    Forecast,
}

#[derive(Default)]
pub(crate) struct Builder {
    page: Page,
    showing: EncounterId,
    /// Keeps half-typed text and scrolling from passing to the next encounter.
    visit: u32,
    naming: Focus,
    map: MapEditor,
    forecast: ForecastView,
}

impl Builder {
    /// The next encounter to be shown starts with its name ready to type over.
    pub fn name_next(&mut self) {
        (self.page, self.naming) = (Page::Foes, Focus::Take);
    }

    /// A copy takes over from the encounter in view, with the focus and the map's tools as they are.
    pub fn carry_on_in(&mut self, copy: EncounterId) {
        self.showing = copy;
    }

    pub fn is_at_map(&self) -> bool {
        self.page == Page::Map
    }

    pub fn load_background(&mut self, origin: &Origin, ctx: &Context, library: &Library) {
        self.page = Page::Map;
        self.map.load_background(origin, ctx, library);
    }

    /// Returns the name of the undo step and the encounter, if it has changed.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        encounter: &Arc<Encounter>,
        origins: Origins,
        chosen: Party,
        requests: &mut Vec<Request>,
    ) -> Option<(String, Encounter)> {
        let (Origins { library, game }, is_wide) = (origins, ui.available_width() >= TWO_COLUMNS);
        if is_wide && self.page == Page::Forecast {
            self.page = Page::Foes;
        }
        if self.showing != encounter.id {
            (self.showing, self.visit, self.map) = (encounter.id.clone(), self.visit + 1, MapEditor::default());
        }
        let side = Frame::new().fill(theme::palette(ui).panel).inner_margin(12);
        let (party, mut draft) = (chosen.sheets(library, game), Encounter::clone(encounter));
        let panel = Panel::right("forecast").frame(side).resizable(false).exact_size(FORECAST_WIDTH);
        let beside = is_wide.then(|| {
            panel.show(ui, |ui| {
                chosen.ui(ui, library, game, requests);
                self.forecast(ui, encounter, &mut draft, &party, origins)
            })
        });
        self.pages(ui, encounter, (!is_wide).then_some((Page::Forecast, "Forecast")));
        let edited = CentralPanel::default().frame(Frame::new()).show(ui, |ui| match self.page {
            Page::Foes => {
                let naming = std::mem::take(&mut self.naming);
                ui.push_id(self.visit, |ui| foes::show(ui, &mut draft, library, &party, naming));
                foes::step(encounter, &draft).map(String::from)
            }
            Page::Map => self.map(ui, &mut draft, library, &party, requests),
            Page::Forecast => {
                let page = Frame::new().inner_margin(Margin::symmetric(16, 8)).show(ui, |ui| {
                    ui.set_max_width(FORECAST_PAGE_WIDTH);
                    chosen.ui(ui, library, game, requests);
                    self.forecast(ui, encounter, &mut draft, &party, origins)
                });
                page.inner
            }
        });
        draft.tidy();
        beside.and_then(|it| it.inner).or(edited.inner).map(|step| (step, draft))
    }

    /// Returns the name of the undo step, if the forecast has changed the encounter.
    fn forecast(
        &mut self,
        ui: &mut Ui,
        encounter: &Arc<Encounter>,
        draft: &mut Encounter,
        party: &[Arc<Character>],
        origins: Origins,
    ) -> Option<String> {
        let (step, edited) = self.forecast.ui(ui, encounter, party, origins)?;
        *draft = edited;
        Some(step.into())
    }

    fn pages(&mut self, ui: &mut Ui, encounter: &Encounter, forecast: Option<(Page, &str)>) {
        let frame = Frame::new().inner_margin(Margin::symmetric(10, 0));
        Panel::top("encounter pages").frame(frame).resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                let pages = [(Page::Foes, "Foes"), (Page::Map, "Map")].into_iter().chain(forecast);
                self.page = widgets::tabs(ui, widgets::TAB_HEIGHT, self.page, pages).unwrap_or(self.page);
                if self.page == Page::Foes && encounter.zones().is_empty() {
                    ui.add(Label::new(theme::quiet("No zones yet, so everyone is within reach.")).truncate());
                }
            });
        });
    }

    /// Returns the name of the undo step, if the map has changed.
    fn map(
        &mut self,
        ui: &mut Ui,
        draft: &mut Encounter,
        library: &Library,
        party: &[Arc<Character>],
        requests: &mut Vec<Request>,
    ) -> Option<String> {
        let (marks, zones) = (draft.starters(party), draft.zones().len());
        let edit = self.map.ui(ui, &mut draft.map, library, &marks);
        requests.extend(edit.wants_background.then_some(Request::File(Purpose::Background)));
        if draft.zones().len() != zones {
            draft.tidy();
            draft.face_off();
        }
        edit.step
    }
}
