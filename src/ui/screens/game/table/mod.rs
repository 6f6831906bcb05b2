//! The play screen: where its views sit, and what they are handed.

pub mod card;
mod columns;
pub mod dialogs;
pub mod log;
pub mod map;
pub mod roster;
pub mod strip;

use egui::{Frame, Margin, Panel, Popup, Rect, ScrollArea, Stroke, Ui, UiBuilder, Vec2, vec2};

pub(crate) use self::columns::Columns;
use crate::game::{Game, Move};
use crate::store::Library;
use crate::table::Need;
use crate::ui::kit::{theme, widgets};
use crate::ui::message::Command;
use crate::ui::message::request::Request;

pub(crate) const HEROES_WIDTH: f32 = 290.0;
pub(crate) const FOES_WIDTH: f32 = 300.0;
/// The most of their column that the foes take from the log.
const FOES_SHARE: f32 = 0.6;
const MARGIN: Vec2 = vec2(8.0, 6.0);
const LEAST_MAP_HEIGHT: f32 = 240.0;
/// Under this height, as with large text, the card comes before the map or the page.
const ROOMY_HEIGHT: f32 = 480.0;
/// Less than this of a map or a page is of no use.
const GLIMPSE: f32 = 110.0;

/// What every view of the play screen is handed.
pub struct Play<'a> {
    pub game: &'a Game,
    pub library: &'a Library,
    requests: &'a mut Vec<Request>,
}

impl<'a> Play<'a> {
    pub(crate) fn new(game: &'a Game, library: &'a Library, requests: &'a mut Vec<Request>) -> Self {
        Self { game, library, requests }
    }

    pub fn send(&mut self, change: impl Into<Move>) {
        self.requests.push(Request::of(change));
    }

    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }
}

#[derive(Default)]
pub(crate) struct PlayScreen {
    roster: roster::Roster,
    log: log::LogView,
    pub map: map::MapView,
    card: card::CardView,
    dialogs: dialogs::Dialogs,
    /// What the card needed when it was last drawn.
    card_height: f32,
    /// Whether a folded side column shows the log, and not the roster.
    at_log: bool,
    /// A menu of the map's or the roster's is open, so a card must not cover them.
    uncovered: bool,
}

impl PlayScreen {
    pub fn has_dialog(&self) -> bool {
        self.dialogs.is_open()
    }

    /// Each view ignores the commands that are not its own.
    pub fn command(&mut self, command: Command, play: &mut Play) {
        match command {
            Command::AddNote | Command::SearchLog => (self.at_log, self.uncovered) = (true, true),
            Command::Details => (self.at_log, self.uncovered) = (false, true),
            Command::MoveTo => self.uncovered = true,
            _ => {}
        }
        self.roster.command(command, play);
        self.card.command(command, play);
        self.map.command(command, play);
        self.log.command(command, play);
        self.dialogs.command(command, play);
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        self.panels(ui, play);
        self.dialogs(ui, play);
    }

    pub fn dialogs(&mut self, ui: &mut Ui, play: &mut Play) {
        self.dialogs.ui(ui, play);
    }

    pub fn heroes(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        column(&mut region(ui, "heroes", rect), MARGIN, f32::INFINITY, |ui| self.roster.heroes(ui, play));
    }

    fn panels(&mut self, ui: &mut Ui, play: &mut Play) {
        let bar = Frame::new().inner_margin(Margin::symmetric(12, 4));
        Panel::top("strip").frame(bar).resizable(false).show(ui, |ui| strip::ui(ui, play));

        let all = ui.available_rect_before_wrap();
        if Columns::card_spans(all.width()) {
            let (above, card) = self.make_room(all, LEAST_MAP_HEIGHT, play.game);
            if let Some(above) = above {
                self.sides(ui, above, play, Self::map);
            }
            self.card(ui, card, play);
        } else {
            self.sides(ui, all, play, Self::centre);
        }
        self.uncovered &= Popup::is_any_open(ui.ctx()) || ui.ctx().text_edit_focused();
    }

    /// Draws the roster and the log, with `between` in its place in the Tab order.
    fn sides(&mut self, ui: &mut Ui, all: Rect, play: &mut Play, between: fn(&mut Self, &mut Ui, Rect, &mut Play)) {
        let folded = Columns::are_folded(all.width());
        let Columns { first, centre, second } = Columns::new(ui, all, ["Roster", "Game log"], &mut self.at_log);
        match first {
            Some(rect) if folded => {
                column(&mut region(ui, "roster", rect), MARGIN, f32::INFINITY, |ui| self.roster.everyone(ui, play));
            }
            Some(rect) => self.heroes(ui, rect, play),
            None => {}
        }
        between(self, ui, centre, play);
        if let Some(mut rect) = second {
            if !folded {
                let most = rect.height() * FOES_SHARE;
                let used = column(&mut region(ui, "foes", rect), MARGIN, most, |ui| self.roster.foes(ui, play));
                rect.min.y += used.min(most);
                ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, theme::palette(ui).line));
            }
            Frame::new().inner_margin(MARGIN).show(&mut region(ui, "log", rect), |ui| self.log.ui(ui, play));
        }
    }

    /// The card takes the height that it needs, and the map has the rest.
    fn centre(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        let (map, card) = self.make_room(rect, LEAST_MAP_HEIGHT, play.game);
        // The pass that first measures the card is thrown away.
        if let Some(map) = map.filter(|_| self.card_height > 0.0) {
            self.map(ui, map, play);
        }
        self.card(ui, card, play);
    }

    fn map(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        self.map.ui(&mut region(ui, "map", rect), play);
        strip::reading(ui, rect, play);
    }

    /// Splits off the foot of `rect` for the card, and leaves at least `above`.
    ///
    /// In a low window a card may take it all, unless there is still someone to pick.
    pub fn make_room(&self, rect: Rect, above: f32, game: &Game) -> (Option<Rect>, Rect) {
        let low = rect.height() < ROOMY_HEIGHT;
        let is_aimed = |card| !game.table.resolve(card).needs().any(|need| need == Need::Target);
        if low
            && rect.height() - self.card_height < GLIMPSE
            && !self.uncovered
            && game.card.as_ref().is_some_and(is_aimed)
        {
            return (None, rect);
        }
        let height = self.card_height.min(rect.height() - if low { GLIMPSE } else { above }).max(theme::CONTROL);
        let (above, card) = rect.split_top_bottom_at_y(rect.bottom() - height);
        (Some(above), card)
    }

    /// For a frame on which no card is drawn, so that the next starts afresh.
    pub fn close_card(&mut self) {
        self.card = card::CardView::default();
    }

    pub fn card(&mut self, ui: &mut Ui, card: Rect, play: &mut Play) {
        let palette = theme::palette(ui);
        ui.painter().rect_filled(card, 0.0, palette.panel);
        ui.painter().hline(card.x_range(), card.top(), Stroke::new(1.0, palette.line));
        let needed = self.card.ui(&mut region(ui, "card", card), play);
        if (needed - self.card_height).abs() > 0.5 {
            self.card_height = needed;
            ui.ctx().request_discard("the card changed its height");
            ui.ctx().request_repaint();
        }
    }
}

/// A part of the screen that cannot spill over its neighbours, or push them about.
pub(crate) fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut region = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    region.shrink_clip_rect(rect);
    region
}

/// Scrolls its contents if it must, and returns the height that they need.
pub(crate) fn column(ui: &mut Ui, margin: Vec2, most_height: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    let area = ScrollArea::vertical().max_height(most_height).min_scrolled_height(0.0).auto_shrink([false, true]);
    area.show(ui, |ui| widgets::following_focus(ui, |ui| Frame::new().inner_margin(margin).show(ui, contents)))
        .content_size
        .y
}
