//! An open game: its history, its file, and the state of its screen.

use std::path::PathBuf;

use super::Command;
use super::command::Menu;
use super::play::{Play, PlayScreen};
use super::request::Request;
use crate::game::{Game, Move};
use crate::history::History;
use crate::library::Library;
use crate::table::{Action, Counter};

pub(super) struct Session {
    pub history: History<Game>,
    pub path: PathBuf,
    pub screen: PlayScreen,
}

impl Session {
    pub fn new(game: Game, path: PathBuf) -> Self {
        Self { history: History::new(game), path, screen: PlayScreen::default() }
    }

    pub fn game(&self) -> &Game {
        self.history.present()
    }

    /// What a digit asks for. While a card is open, digits are its own.
    pub fn pick(&self, position: usize) -> Option<Request> {
        let game = self.game();
        let who = game.table.numbered().nth(position).filter(|_| game.card.is_none())?;
        Some(Request::of(Move::Pick(who.id)))
    }

    pub fn is_enabled(&self, command: Command) -> bool {
        use Command::*;
        let game = self.game();
        match command {
            ThreatUp | ThreatDown | EndRound | Interrupt | EndTurn => self.action(command).is_some(),
            FitMap | ZoomMapIn | ZoomMapOut => game.table.scene.map.is_some(),
            MoveTo => game.selected().is_some(),
            // These also act on what has just been applied, or on the selection.
            Counterstrike | Cancel => true,
            _ => command.menu() != Menu::Card || game.card.is_some(),
        }
    }

    pub fn command(&mut self, command: Command, library: &Library, requests: &mut Vec<Request>) {
        match self.action(command) {
            Some(action) => requests.push(Request::of(action)),
            None => self.screen.command(command, &mut Play::new(self.history.present(), library, requests)),
        }
    }

    /// The action that a command stands for, if it needs no view and can be done now.
    fn action(&self, command: Command) -> Option<Action> {
        let table = &self.game().table;
        let in_rounds = table.scene.round.is_some();
        let selected = self.game().selected().and_then(|id| table.get(id));
        match command {
            Command::ThreatUp => Some(Action::Correct(Counter::Threat, table.threat.checked_add(1)?)),
            Command::ThreatDown => Some(Action::Correct(Counter::Threat, table.threat.checked_sub(1)?)),
            Command::EndRound => in_rounds.then_some(Action::EndRound),
            Command::NewNight => Some(Action::NewNight),
            Command::Interrupt => selected.filter(|who| table.can_interrupt(who)).map(|who| Action::Interrupt(who.id)),
            Command::EndTurn => selected.filter(|who| in_rounds && !who.turn.over).map(|who| Action::EndTurn(who.id)),
            _ => None,
        }
    }
}
