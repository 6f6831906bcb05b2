//! What only the library's characters need.

use std::sync::Arc;

use super::App;
use crate::game::CampaignMove;
use crate::rules::{Character, starting_point};
use crate::store::Shelved;
use crate::table::{Action, CombatantId};
use crate::ui::message::request::{CharacterChange, Request};
use crate::ui::screens::characters;

impl App {
    pub(super) fn new_character(&mut self) {
        self.add_copy(Character::new("New character", [5; 6].into()));
    }

    pub(super) fn change_characters(&mut self, change: CharacterChange) {
        self.notice = None;
        match change {
            CharacterChange::Random(rank) => {
                let sheet = starting_point(rank, &mut self.dice);
                let ours = "is a starting point by Jeddak's own method: the Quickstart has no creation rules.";
                self.notice = Some(format!("{} {ours}", sheet.name));
                self.add_copy(sheet);
            }
            CharacterChange::Shelf(change) => self.change_shelf(change),
            CharacterChange::UpdateInGame => {
                let (Some(sheet), Some(game)) = (self.shown::<Character>(), self.game()) else { return };
                for (who, edited) in characters::out_of_date(game, &sheet) {
                    self.requests.push(Request::of(Action::UpdateSheet(who, edited)));
                }
                self.apply_requests();
                self.notice = Some(format!("The game now uses this sheet for {}, wounds and all.", sheet.name));
            }
            CharacterChange::SaveAdvances(heroes) => {
                heroes.into_iter().for_each(|hero| _ = self.save_advances(hero));
                self.notice = Some("The library's sheets now hold what the heroes have earned and bought.".into());
            }
        }
    }

    /// A bundled sheet cannot be changed, so its hero gets one of the user's own.
    fn save_advances(&mut self, hero: CombatantId) -> Option<()> {
        let game = self.game()?;
        let played = &game.table.get(hero)?.sheet;
        let entry = self.store.library.characters.get(played.id.as_str()).filter(|entry| !entry.is_deleted());
        let (mut sheet, _) = game.carried_over(played, entry.map_or(played, |entry| entry.document()));
        if entry.is_some_and(|entry| !entry.is_bundled()) {
            self.store.edit("advances", sheet);
            return Some(());
        }
        sheet.part_from_original();
        let id = self.store.library.characters.add(sheet);
        let own = Arc::clone(self.store.library.characters.get(&id)?.document());
        self.requests.push(Request::of(CampaignMove::Adopt(hero, own)));
        self.apply_requests();
        Some(())
    }
}
