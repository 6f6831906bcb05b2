//! What only the library's encounters need.

use super::App;
use crate::game::Game;
use crate::table::{Action, Encounter};
use crate::ui::kit::shelf_list;
use crate::ui::message::Command;
use crate::ui::message::request::{EncounterChange, Request, ShelfChange};
use crate::ui::screens::encounters::Party;
use crate::ui::screens::printing::Subject;

impl App {
    pub(super) fn new_encounter(&mut self) {
        self.add_copy(Encounter::empty("New encounter"));
        self.encounters.builder.name_next();
    }

    pub(super) fn change_encounters(&mut self, change: EncounterChange) {
        self.notice = None;
        match change {
            EncounterChange::Shelf(ShelfChange::Edit { step, document }) if self.is_bundled(&*document) => {
                if let Some(copy) = self.edit_a_copy(&step, *document) {
                    self.encounters.list.reveal(copy.clone());
                    self.encounters.builder.carry_on_in(copy.as_str().into());
                }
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

    pub(super) fn print_encounter(&mut self) {
        let Some(encounter) = self.shown() else { return };
        let party = Party(&self.store.settings().party).sheets(&self.store.library, self.game());
        self.print_subject(Subject::Encounter(encounter, party));
    }
}
