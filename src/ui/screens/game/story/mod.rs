//! The Story tab: the page to narrate from, between the heroes and the outline.

mod aside;
mod handouts;
mod outline;
mod page;
mod results;
mod steps;

use egui::{Frame, Margin, Panel, Rect, Ui, vec2};

pub use self::steps::go_on;
use super::View;
use super::columns::Columns;
use super::panels::Panels;
use super::play::Play;
use crate::adventure::{Aside, BeatId, CueResult, Reading, Story};
use crate::game::StoryMove;
use crate::game::notebook::Spot;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{column, region};

/// What an open card leaves of the page.
const LEAST_PAGE_HEIGHT: f32 = 200.0;

/// What is on the page. Page changes nothing in the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Here,
    At(BeatId),
    Background,
}

#[derive(Default)]
pub struct AdventureView {
    looking: Page,
    tab: outline::SideTab,
    /// The scene that Improvise is open on.
    draft: Option<Aside>,
    /// The words that were last scrolled into view.
    revealed: Option<Reading>,
    /// Likewise.
    last_result: Option<CueResult>,
    /// Whether a folded side column shows the outline, and not the heroes.
    at_outline: bool,
}

fn is_acting(play: &Play) -> bool {
    play.game.card.is_some() || play.game.selected().is_some()
}

impl AdventureView {
    pub fn has_dialog(&self) -> bool {
        self.draft.is_some()
    }

    pub fn leave_or_return(&mut self, play: &mut Play) {
        self.follow();
        match play.game.story.as_ref().and_then(|story| story.aside.as_ref()) {
            Some(_) => play.send(StoryMove::Return),
            None => self.draft = Some(Aside::default()),
        }
    }

    /// Turns to the page that the story is at.
    pub fn follow(&mut self) {
        self.looking = Page::Here;
    }

    pub fn look_at(&mut self, spot: &Spot, story: &Story) {
        match spot {
            Spot::Beat(beat) if *beat == story.beat && story.aside.is_none() => self.follow(),
            Spot::Beat(beat) => self.looking = Page::At(beat.clone()),
            Spot::Background => self.looking = Page::Background,
            Spot::Secrets => (self.tab, self.at_outline) = (outline::SideTab::Secrets, true),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play, story: &Story, panels: &mut Panels) {
        let mut all = ui.available_rect_before_wrap();
        let mut spanning = None;
        if Columns::card_spans(all.width()) && is_acting(play) {
            let (above, card) = panels.make_room(all, LEAST_PAGE_HEIGHT, play.game);
            (all, spanning) = (above.unwrap_or(Rect::NOTHING), Some(card));
        }
        if all.is_positive() {
            let Columns { first, centre, second } = Columns::new(ui, all, ["Party", "Contents"], &mut self.at_outline);
            first.into_iter().for_each(|rect| panels.heroes(ui, rect, play));
            self.centre(ui, centre, play, story, spanning.is_none().then_some(&mut *panels));
            if let Some(side) = second {
                column(&mut region(ui, "outline", side), vec2(8.0, 10.0), f32::INFINITY, |ui| {
                    outline::show(ui, play, story, &mut self.looking, &mut self.tab);
                });
            }
        }
        spanning.into_iter().for_each(|card| panels.card(ui, card, play, View::Story));
        panels.dialogs.ui(ui, play);
        aside::dialog(ui, play, &mut self.draft);
    }

    /// Without `panels`, the card is drawn elsewhere.
    fn centre(&mut self, ui: &mut Ui, rect: Rect, play: &mut Play, story: &Story, panels: Option<&mut Panels>) {
        let (palette, game) = (theme::palette(ui), play.game);
        let ui = &mut region(ui, "centre", rect);
        ui.painter().rect_filled(rect, 0.0, palette.card);
        if game.card.is_none() {
            let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(14, 10));
            Panel::bottom("steps").frame(frame).resizable(false).show(ui, |ui| self.steps(ui, play, story));
        }
        let rest = ui.available_rect_before_wrap();
        let split =
            panels.as_ref().filter(|_| is_acting(play)).map(|panels| panels.make_room(rest, LEAST_PAGE_HEIGHT, game));
        if let Some(page) = split.map_or(Some(rest), |(page, _)| page) {
            self.page(&mut region(ui, "page", page), play, story);
        }
        let Some(panels) = panels else { return };
        if let Some((_, card)) = split {
            panels.card(ui, card, play, View::Story);
        } else {
            panels.close_card();
        }
    }
}
