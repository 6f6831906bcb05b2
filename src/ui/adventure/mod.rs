//! The Adventure tab: the page to narrate from, between the heroes and the outline.

mod aside;
pub(super) mod cues;
mod outline;
mod page;
mod steps;

use egui::{Frame, Margin, Panel, Rect, Stroke, Ui, vec2};

use super::play::{self, FOES_WIDTH, HEROES_WIDTH, Play, PlayScreen};
use super::theme;
use crate::adventure::{Aside, BeatId, Reading, Story};

pub(super) use page::prose;

/// What an open card leaves of the page.
const LEAST_PAGE_HEIGHT: f32 = 200.0;

/// What is on the page. Looking changes nothing in the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Looking {
    #[default]
    Here,
    At(BeatId),
    Background,
}

#[derive(Default)]
pub(super) struct AdventureView {
    looking: Looking,
    leaf: outline::Leaf,
    /// An improvised scene, while it is being written.
    draft: Option<Aside>,
    /// The words that were last scrolled into view.
    revealed: Option<Reading>,
}

impl AdventureView {
    pub fn has_dialog(&self) -> bool {
        self.draft.is_some()
    }

    /// Turns to the page that the story is at.
    pub fn follow(&mut self) {
        self.looking = Looking::Here;
    }

    /// The heroes, the card and the dialogs are the play screen's own.
    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play, story: &Story, table: &mut PlayScreen) {
        play::roomy(ui, |ui| {
            let all = ui.available_rect_before_wrap();
            let (heroes, rest) = all.split_left_right_at_x(all.left() + HEROES_WIDTH);
            let (centre, side) = rest.split_left_right_at_x(all.right() - FOES_WIDTH);
            table.heroes(ui, heroes, play);
            self.centre(ui, centre, play, story, table);
            play::column(&mut play::region(ui, "outline", side), vec2(12.0, 10.0), f32::INFINITY, |ui| {
                outline::show(ui, play, story, &mut self.looking, &mut self.leaf);
            });
            for x in [centre.left(), centre.right()] {
                ui.painter().vline(x, all.y_range(), Stroke::new(1.0, theme::palette(ui).line));
            }
        });
        table.dialogs(ui, play);
        aside::dialog(ui, play, &mut self.draft);
    }

    fn centre(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play, story: &Story, table: &mut PlayScreen) {
        let (palette, game) = (theme::palette(ui), play.game);
        let ui = &mut play::region(ui, "centre", rect);
        ui.painter().rect_filled(rect, 0.0, palette.card);
        if game.card.is_none() {
            let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(14, 10));
            Panel::bottom("steps").frame(frame).resizable(false).show(ui, |ui| self.steps(ui, play, story));
        }
        let rest = ui.available_rect_before_wrap();
        let acting = game.card.is_some() || game.selected().is_some();
        let (page, card) = if acting { table.make_room(rest, LEAST_PAGE_HEIGHT) } else { (rest, Rect::NOTHING) };
        self.page(&mut play::region(ui, "page", page), play, story);
        if acting {
            table.card(ui, card, play);
        } else {
            table.close_card();
        }
    }
}
