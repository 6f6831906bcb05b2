//! The play screen: where its views sit, and what they are handed.

pub mod card;
pub mod dialogs;
pub mod log;
pub mod map;
pub mod roster;
pub mod strip;

use egui::{Frame, Margin, Panel, Rect, ScrollArea, Stroke, Ui, UiBuilder, Vec2, vec2};

use super::{Command, theme};
use crate::game::{Game, Move};
use crate::library::Library;
use crate::ui::request::Request;

pub(super) const HEROES_WIDTH: f32 = 290.0;
pub(super) const FOES_WIDTH: f32 = 300.0;
/// The most of their column that the foes take from the log.
const FOES_SHARE: f32 = 0.6;
const MARGIN: Vec2 = vec2(8.0, 6.0);
const LEAST_MAP_HEIGHT: f32 = 240.0;
/// In less room than this, as with large text, the whole screen scrolls.
const LEAST_SIZE: Vec2 = vec2(1180.0, 520.0);

/// What every view of the play screen is handed.
pub struct Play<'a> {
    pub game: &'a Game,
    pub library: &'a Library,
    requests: &'a mut Vec<Request>,
}

impl<'a> Play<'a> {
    pub(super) fn new(game: &'a Game, library: &'a Library, requests: &'a mut Vec<Request>) -> Self {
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
pub(super) struct PlayScreen {
    strip: strip::Strip,
    roster: roster::Roster,
    log: log::LogView,
    pub map: map::MapView,
    card: card::CardView,
    dialogs: dialogs::Dialogs,
    /// What the card needed when it was last drawn.
    card_height: f32,
}

impl PlayScreen {
    pub fn has_dialog(&self) -> bool {
        self.dialogs.is_open()
    }

    /// Each view ignores the commands that are not its own.
    pub fn command(&mut self, command: Command, play: &mut Play) {
        self.card.command(command, play);
        self.map.command(command, play);
        self.log.command(command, play);
        self.dialogs.command(command, play);
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        roomy(ui, |ui| self.panels(ui, play));
        self.dialogs(ui, play);
    }

    pub fn dialogs(&mut self, ui: &mut Ui, play: &mut Play) {
        self.dialogs.ui(ui, play);
    }

    pub fn heroes(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        column(&mut region(ui, "heroes", rect), MARGIN, f32::INFINITY, |ui| self.roster.heroes(ui, play));
    }

    fn panels(&mut self, ui: &mut Ui, play: &mut Play) {
        let palette = theme::palette(ui);
        let bar = Frame::new().fill(palette.ground).inner_margin(Margin::symmetric(12, 4));
        Panel::top("strip").frame(bar).resizable(false).show(ui, |ui| self.strip.ui(ui, play));

        let rest = ui.available_rect_before_wrap();
        let (heroes, others) = rest.split_left_right_at_x(rest.left() + HEROES_WIDTH);
        let (centre, foes) = others.split_left_right_at_x(rest.right() - FOES_WIDTH);
        self.heroes(ui, heroes, play);
        self.centre(ui, centre, play);

        let most = foes.height() * FOES_SHARE;
        let used = column(&mut region(ui, "foes", foes), MARGIN, most, |ui| self.roster.foes(ui, play)).min(most);
        let log = foes.with_min_y(foes.top() + used);
        let mut log_ui = region(ui, "log", log);
        Frame::new().inner_margin(MARGIN).show(&mut log_ui, |ui| self.log.ui(ui, play));

        let line = Stroke::new(1.0, palette.line);
        ui.painter().hline(log.x_range(), log.top(), line);
        for x in [centre.left(), centre.right()] {
            ui.painter().vline(x, rest.y_range(), line);
        }
    }

    /// The card takes the height that it needs, and the map has the rest.
    fn centre(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        let (map, card) = self.make_room(rect, LEAST_MAP_HEIGHT);
        self.map.ui(&mut region(ui, "map", map), play);
        strip::reading(ui, map, play);
        self.card(ui, card, play);
    }

    /// Splits off the foot of `rect` for the card, and leaves at least `above`.
    pub fn make_room(&self, rect: Rect, above: f32) -> (Rect, Rect) {
        let height = self.card_height.min(rect.height() - above).max(theme::CONTROL);
        rect.split_top_bottom_at_y(rect.bottom() - height)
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

/// Gives a screen all the room there is, and scrolls it if that is too little.
pub(super) fn roomy(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_size();
    ScrollArea::new([room.x < LEAST_SIZE.x, room.y < LEAST_SIZE.y]).auto_shrink(false).show(ui, |ui| {
        let (_, rect) = ui.allocate_space(room.max(LEAST_SIZE));
        contents(&mut region(ui, "play", rect));
    });
}

/// A part of the screen that cannot spill over its neighbours, or push them about.
pub(super) fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let mut region = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    region.shrink_clip_rect(rect);
    region
}

/// Scrolls its contents if it must, and returns the height that they need.
pub(super) fn column(ui: &mut Ui, margin: Vec2, most_height: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    let area = ScrollArea::vertical().max_height(most_height).min_scrolled_height(0.0).auto_shrink([false, true]);
    area.show(ui, |ui| Frame::new().inner_margin(margin).show(ui, contents)).content_size.y
}
