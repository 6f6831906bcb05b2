//! What the table and the story both show: the heroes, the card and the dialogs.

use egui::{Rect, Stroke, Ui, Vec2, vec2};

use super::View;
use super::card::CardView;
use super::dialogs::Dialogs;
use super::play::Play;
use super::roster::Roster;
use crate::game::Game;
use crate::table::Need;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{column, region};

pub const MARGIN: Vec2 = vec2(6.0, 2.0);
/// Under this height, as with large text, the card comes before the map or the page.
const ROOMY_HEIGHT: f32 = 480.0;
/// Less than this of a map or a page is of no use.
const GLIMPSE: f32 = 110.0;

#[derive(Default)]
pub struct Panels {
    pub roster: Roster,
    pub card: CardView,
    pub dialogs: Dialogs,
    /// What the card needed when it was last drawn.
    pub card_height: f32,
    /// A menu of the map's or the roster's is open, so a card must not cover them.
    pub uncovered: bool,
}

impl Panels {
    pub fn heroes(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play) {
        column(&mut region(ui, "heroes", rect), MARGIN, f32::INFINITY, |ui| self.roster.heroes(ui, play));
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
        self.card = CardView::default();
    }

    pub fn card(&mut self, ui: &mut Ui, card: Rect, play: &mut Play, view: View) {
        let palette = theme::palette(ui);
        ui.painter().rect_filled(card, 0.0, palette.panel);
        ui.painter().hline(card.x_range(), card.top(), Stroke::new(1.0, palette.line));
        let needed = self.card.ui(&mut region(ui, "card", card), play, view);
        if (needed - self.card_height).abs() > 0.5 {
            self.card_height = needed;
            ui.ctx().request_discard("the card changed its height");
            ui.ctx().request_repaint();
        }
    }
}
