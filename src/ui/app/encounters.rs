//! What only the library's encounters need.

use super::App;
use crate::game::Game;
use crate::store::Entry;
use crate::table::{Action, Encounter};
use crate::ui::kit::shelf_list;
use crate::ui::kit::typing::spell;
use crate::ui::message::Command;
use crate::ui::message::request::{EncounterChange, Request, ShelfChange};
use crate::ui::screens::encounters::Party;
use crate::ui::screens::printing::Subject;

impl App {
    pub(super) fn new_encounter(&mut self) {
        self.add_copy(Encounter::empty("New encounter"));
        self.encounters.name_next();
    }

    pub(super) fn change_encounters(&mut self, change: EncounterChange) {
        self.notice = None;
        match change {
            EncounterChange::Shelf(ShelfChange::Edit { step, document })
                if self.store.library.encounters.get(document.id.as_str()).is_some_and(Entry::is_bundled) =>
            {
                self.edit_a_copy(&step, *document);
            }
            EncounterChange::Shelf(change) => self.change_shelf(change),
            EncounterChange::Party(party) => self.store.change_settings(|settings| settings.party = party),
            EncounterChange::RunAfresh => {
                let Some(encounter) = self.shown::<Encounter>() else { return };
                let party = Party(&self.store.settings().party).sheets(&self.store.library, self.game());
                self.store.start(Game::new(shelf_list::title(&*encounter), &party, &encounter, self.fresh_dice()));
            }
            EncounterChange::RunInGame { rest } => {
                let Some(encounter) = self.shown() else { return };
                let fight = Request::of(Action::NextFight { encounter, rest });
                self.requests.extend([fight, Request::Command(Command::Table)]);
            }
        }
    }

    /// A change to a bundled encounter becomes the first step in the history of a copy.
    fn edit_a_copy(&mut self, step: &str, mut edited: Encounter) {
        let Some(original) = self.store.library.encounter(edited.id.as_str()).cloned() else { return };
        self.add_copy(Encounter::clone(&original));
        let Some(copy) = self.shown::<Encounter>() else { return };
        edited.id = copy.id.clone();
        if edited.name == original.name {
            edited.name.clone_from(&copy.name);
        }
        self.encounters.carry_on_in(copy.id.clone());
        self.notice = Some(format!("You are now editing your own copy. The bundled {} is as it was.", original.name));
        self.tell_histories(spell::before_drawing(&self.ctx));
        self.store.edit(step, edited);
    }

    pub(super) fn print_encounter(&mut self) {
        let Some(encounter) = self.shown() else { return };
        let party = Party(&self.store.settings().party).sheets(&self.store.library, self.game());
        self.print_subject(Subject::Encounter(encounter, party));
    }
}
