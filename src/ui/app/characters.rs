//! What only the library's characters need.

use std::sync::Arc;

use super::App;
use crate::rules::{Character, starting_point};
use crate::table::Action;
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
                for who in characters::out_of_date(game, &sheet) {
                    self.requests.push(Request::of(Action::UpdateSheet(who, Arc::clone(&sheet))));
                }
                self.apply_requests();
                self.notice = Some(format!("The game now uses this sheet for {}, wounds and all.", sheet.name));
            }
        }
    }
}
