//! What only the library's adventures need, and trying one out.

use std::sync::Arc;

use egui::{Frame, Label, Margin, Panel, Ui};

use super::{App, Screen};
use crate::adventure::Adventure;
use crate::game::{Game, StoryMove};
use crate::rules::Character;
use crate::table::Encounter;
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{form, theme};
use crate::ui::message::request::{AdventureChange, Request, ShelfChange};
use crate::ui::screens::adventures::Setting;
use crate::ui::screens::encounters::{Origins, Party};
use crate::ui::screens::game::Session;

impl App {
    pub(super) fn new_adventure(&mut self) {
        self.show_shelf(Screen::Adventures);
        self.add_copy(Adventure::blank("New adventure"));
        self.adventures.name_it(&self.ctx);
    }

    pub(super) fn adventures_screen(&mut self, ui: &mut Ui) {
        let (library, game) = (&self.store.library, self.session.as_ref().map(Session::game));
        let (origins, chosen, party) = (Origins { library, game }, Party(&self.store.settings().party), self.testers());
        let forecast = &|encounter: &Arc<Encounter>| origins.forecast(encounter, &party);
        let builder = &mut self.encounters.builder;
        self.adventures.ui(
            ui,
            Setting { library, game, party: &party, forecast },
            &mut |ui, encounter, requests| builder.ui(ui, encounter, origins, chosen, requests),
            &mut self.requests,
        );
    }

    /// The heroes that the adventure in view is written for, or else those that encounters are prepared for.
    pub(super) fn testers(&self) -> Vec<Arc<Character>> {
        let library = &self.store.library;
        let named = self.shown::<Adventure>().and_then(|adventure| library.party_of(&adventure));
        named.unwrap_or_else(|| Party(&self.store.settings().party).sheets(library, self.game()))
    }

    pub(super) fn change_adventures(&mut self, change: AdventureChange) {
        self.notice = None;
        match change {
            AdventureChange::Shelf(ShelfChange::Edit { step, document }) if self.is_bundled(&*document) => {
                if let Some(copy) = self.edit_a_copy(&step, *document) {
                    self.adventures.carry_on_in(copy.as_str().into());
                }
            }
            AdventureChange::Shelf(change) => self.change_shelf(change),
            AdventureChange::TryFrom(beat) => {
                let Some(adventure) = self.shown() else { return };
                self.store.try_out(Game::from_beat(&self.testers(), adventure, &beat, self.fresh_dice()));
            }
            AdventureChange::UpdateGame => {
                let place = |app: &Self| Some(app.game()?.story.as_ref()?.beat.clone());
                let before = place(self);
                self.requests.extend(self.shown().map(|adventure| Request::of(StoryMove::TakeEdits(adventure))));
                self.apply_requests();
                self.notice = Some(match place(self) == before {
                    true => "The game now has these edits, and has kept its place.".into(),
                    false => "The game now has these edits. Its beat is gone, so it is back at the one before.".into(),
                });
            }
        }
    }

    /// In a try-out, a note would be thrown away with the Notebook, so it goes to the beat that is being tried.
    pub(super) fn note_on_the_beat(&mut self, note: String) -> Option<()> {
        let story = self.game()?.story.as_ref()?;
        let mut adventure = Adventure::clone(self.adventures.list.chosen(&self.store.library.adventures)?.document());
        let mut beat = adventure.beat(&story.beat)?.clone();
        beat.advice.push(note);
        adventure.rewrite(beat);
        self.change_adventures(AdventureChange::Shelf(ShelfChange::Edit {
            step: "Note".into(),
            document: adventure.into(),
        }));
        Some(())
    }

    /// Says that the game in view is thrown away, which it is as soon as the narrator turns from it.
    pub(super) fn try_out_band(&mut self, ui: &mut Ui) {
        if !self.store.is_trying_out() {
            return;
        }
        if self.screen.tab().is_away_from_game() {
            self.store.end_try_out();
            self.session = self.store.game().map(|entry| Session::new(Arc::clone(entry.document())));
            return;
        }
        let frame = Frame::new().fill(theme::palette(ui).chosen).inner_margin(Margin::symmetric(12, 4));
        Panel::top("try-out").frame(frame).resizable(false).show(ui, |ui| {
            let back = |ui: &mut Ui| {
                if ui.add(Button::new("Back to writing")).clicked() {
                    self.screen = Screen::Adventures;
                    ui.ctx().request_repaint();
                }
            };
            let words = "This is a try-out. Nothing is saved, and the players' window does not show it.";
            form::ends(ui, back, |ui| drop(ui.add(Label::new(words).truncate())));
        });
    }
}
