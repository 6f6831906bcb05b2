//! The Play tab: the strip, the roster, the map, the card and the log, and where they sit.

mod log;
mod map;
mod outlook;
mod strip;

use egui::{Context, Frame, Id, Margin, Panel, Popup, Rect, Ui};

use self::log::LogView;
use super::columns::Columns;
use super::panels::{MARGIN, Panels};
use super::play::Play;
use super::{View, card};
use crate::ui::kit::widgets::{column, region};

/// The most of their column that the foes take from the log.
const FOES_SHARE: f32 = 0.52;
const LEAST_MAP_HEIGHT: f32 = 240.0;

#[derive(Default)]
pub struct TableView {
    log: LogView,
    outlook: outlook::OutlookView,
    pub map: map::MapView,
    /// Whether a folded side column shows the log, and not the roster.
    at_log: bool,
}

fn outlook_is_hidden() -> Id {
    Id::unique("from here is hidden")
}

pub fn toggle_outlook(ctx: &Context) {
    ctx.data_mut(|data| *data.get_temp_mut_or_default::<bool>(outlook_is_hidden()) ^= true);
}

impl TableView {
    pub fn show_log(&mut self) -> &mut LogView {
        self.at_log = true;
        &mut self.log
    }

    pub fn show_roster(&mut self) {
        self.at_log = false;
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play, panels: &mut Panels) {
        // With large text, the map's editor needs the whole tab.
        if self.map.is_editing() && Columns::are_folded(ui.available_width()) {
            self.map.ui(&mut region(ui, "map", ui.available_rect_before_wrap()), play);
            return panels.dialogs.ui(ui, play);
        }
        let bar = Frame::new().inner_margin(Margin::symmetric(12, 6));
        Panel::top("strip").frame(bar).resizable(false).show(ui, |ui| strip::ui(ui, play));

        let all = ui.available_rect_before_wrap();
        let spanning = Columns::card_spans(all.width()).then(|| panels.make_room(all, LEAST_MAP_HEIGHT, play.game));
        if let Some(above) = spanning.map_or(Some(all), |(above, _)| above) {
            self.columns(ui, above, play, panels);
        }
        spanning.into_iter().for_each(|(_, card)| panels.card(ui, card, play, View::Table));
        panels.uncovered &= Popup::is_any_open(ui.ctx()) || ui.ctx().text_edit_focused();
        panels.dialogs.ui(ui, play);
    }

    /// From left to right, which is the Tab order.
    fn columns(&mut self, ui: &mut Ui, all: Rect, play: &mut Play, panels: &mut Panels) {
        let folded = Columns::are_folded(all.width());
        let Columns { first, centre, second } = Columns::new(ui, all, ["Roster", "Game log"], &mut self.at_log);
        match first {
            Some(rect) if folded => {
                column(&mut region(ui, "roster", rect), MARGIN, f32::INFINITY, |ui| panels.roster.everyone(ui, play));
            }
            Some(rect) => panels.heroes(ui, rect, play),
            None => {}
        }
        if Columns::card_spans(all.width()) {
            self.map(ui, centre, play);
        } else {
            self.centre(ui, centre, play, panels);
        }
        if let Some(mut rect) = second {
            if !folded {
                let most = rect.height() * FOES_SHARE;
                let used = column(&mut region(ui, "foes", rect), MARGIN, most, |ui| panels.roster.foes(ui, play));
                rect.min.y += used.min(most) + MARGIN.y;
            }
            if !ui.data(|data| data.get_temp(outlook_is_hidden())).unwrap_or(false) {
                let most = rect.height() / 2.0;
                rect.min.y +=
                    column(&mut region(ui, "outlook", rect), MARGIN, most, |ui| self.outlook.ui(ui, play)).min(most);
            }
            Frame::new().inner_margin(MARGIN).show(&mut region(ui, "log", rect), |ui| self.log.ui(ui, play));
        }
    }

    /// The card takes the height that it needs, and the map has the rest.
    fn centre(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play, panels: &mut Panels) {
        let (map, card) = panels.make_room(rect, LEAST_MAP_HEIGHT, play.game);
        // The pass that first measures the card is thrown away.
        if let Some(map) = map.filter(|_| panels.card_height > 0.0) {
            // Words to read before a roll lie over the map's foot, so that no token moves for them.
            let floor = if play.game.card.is_some() { rect.bottom() - card::HEIGHT } else { map.bottom() };
            self.map(ui, map.with_max_y(map.bottom().max(floor)), play);
        }
        panels.card(ui, card, play, View::Table);
    }

    fn map(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        self.map.ui(&mut region(ui, "map", rect), play);
        strip::reading(ui, rect, play);
    }
}
