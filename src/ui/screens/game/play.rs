//! What every view of the game is handed.

use std::sync::Arc;

use crate::adventure::Adventure;
use crate::game::{Game, Move};
use crate::store::Library;
use crate::table::CombatantId;
use crate::ui::message::request::{CharacterChange, Request};
use crate::ui::message::{Command, Purpose};

pub struct Play<'a> {
    pub game: &'a Game,
    pub library: &'a Library,
    requests: &'a mut Vec<Request>,
}

impl<'a> Play<'a> {
    pub fn new(game: &'a Game, library: &'a Library, requests: &'a mut Vec<Request>) -> Self {
        Self { game, library, requests }
    }

    pub fn send(&mut self, change: impl Into<Move>) {
        self.requests.push(Request::of(change));
    }

    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }

    pub fn set_the_table(&mut self, adventure: Arc<Adventure>) {
        self.requests.push(Request::SetTable(adventure));
    }

    pub fn save_advances(&mut self, heroes: Vec<CombatantId>) {
        self.requests.push(Request::Characters(CharacterChange::SaveAdvances(heroes)));
    }

    pub fn ask_for(&mut self, file: Purpose) {
        self.requests.push(Request::File(file));
    }
}
