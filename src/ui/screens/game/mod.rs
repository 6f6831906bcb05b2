//! The screen of the open game.

mod card;
mod columns;
mod cues;
mod dialogs;
mod lesson;
mod night;
mod panels;
mod play;
mod roster;
mod shedding;
mod story;
mod table;
mod terms;

use std::sync::Arc;

use egui::{Context, Ui};

use self::night::NightView;
use self::panels::Panels;
use self::play::Play;
use self::story::AdventureView;
use self::table::TableView;
use crate::adventure::{AdventureId, BeatId};
use crate::game::notebook::Spot;
use crate::game::{Game, Move, Sight};
use crate::store::Library;
use crate::store::pictures::Origin;
use crate::table::{Action, Counter, Exit, Plan, Side};
use crate::ui::message::request::Request;
use crate::ui::message::route::{CardCommand, GameCommand, NightCommand, StoryCommand, TableCommand};

pub(crate) struct Session {
    /// As the store last had it.
    game: Arc<Game>,
    panels: Panels,
    table: TableView,
    adventure: AdventureView,
    /// Whether the story's page is in view, and not the table.
    at_page: bool,
    terms: terms::TermsView,
    /// While it is open, it lies over both.
    night: NightView,
}

/// The two tabs that show a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    Table,
    Story,
}

/// Where a story stands. When this changes, the view follows.
#[derive(PartialEq)]
struct Place {
    adventure: AdventureId,
    beat: BeatId,
    fighting: bool,
}

impl Place {
    fn of(game: &Game) -> Option<Self> {
        let story = game.story.as_ref()?;
        let fighting = story.is_at_fight() && story.aside.is_none() && game.table.scene.round.is_some();
        Some(Self { adventure: story.adventure.id.clone(), beat: story.beat.clone(), fighting })
    }
}

impl Session {
    pub fn new(game: Arc<Game>) -> Self {
        let at_page = Place::of(&game).is_some_and(|place| !place.fighting);
        let (panels, table, adventure, terms) = Default::default();
        let night = NightView::new(&game);
        Self { game, panels, table, adventure, at_page, terms, night }
    }

    pub fn view(&self) -> View {
        if self.at_page { View::Story } else { View::Table }
    }

    pub fn turn_to(&mut self, view: View) {
        self.night.close();
        self.at_page = view == View::Story && self.game().story.is_some();
    }

    /// Turns to a part of the adventure, and leaves the story where it is.
    pub fn look_at(&mut self, spot: Spot) {
        self.turn_to(View::Story);
        self.game.story.iter().for_each(|story| self.adventure.look_at(&spot, story));
    }

    pub fn ask_for_quick_foe(&mut self, name: String) {
        self.turn_to(View::Table);
        self.panels.dialogs.ask_for_quick_foe(name, &self.game.table);
    }

    /// Turns to the table, and returns the action that brings on a quick foe of this name.
    pub fn usual_foe(&mut self, name: String) -> Option<Action> {
        self.turn_to(View::Table);
        dialogs::usual_foe(name, &self.game.table)
    }

    pub fn is_editing_map(&self) -> bool {
        self.table.map.is_editing()
    }

    pub fn load_background(&mut self, origin: &Origin, ctx: &Context, library: &Library) {
        self.table.map.load_background(origin, ctx, library);
    }

    /// Plays out a move on the map, if that is in view.
    pub fn show_sights(&mut self, sights: Vec<Sight>) {
        if self.view() == View::Table {
            self.table.map.motion.start(sights);
        }
    }

    /// It lasts from game to game, until Jeddak quits.
    pub fn toggle_outlook(ctx: &Context) {
        table::toggle_outlook(ctx);
    }

    pub fn has_dialog(&self) -> bool {
        self.panels.dialogs.is_open() || self.terms.is_open() || self.adventure.has_dialog() || self.night.has_dialog()
    }

    /// Takes up the game as it now is. A fight that starts brings the table into view, and a new beat its page.
    pub fn follow(&mut self, game: &Arc<Game>) {
        let before = Place::of(self.game());
        self.night.follow(&self.game, game);
        self.game = Arc::clone(game);
        let after = Place::of(self.game());
        if after != before {
            self.at_page = after.is_some_and(|place| !place.fighting);
            self.adventure.follow();
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, library: &Library, requests: &mut Vec<Request>) {
        let game = &self.game;
        let play = &mut Play::new(game, library, requests);
        let is_covered = self.night.is_open();
        if !is_covered {
            lesson::banner(ui, play);
        }
        self.night.ui(ui, play);
        match game.story.as_ref().filter(|_| self.at_page) {
            _ if is_covered => {}
            Some(story) => self.adventure.ui(ui, play, story, &mut self.panels),
            None => self.table.ui(ui, play, &mut self.panels),
        }
        self.night.dialog(ui, play);
        self.terms.ui(ui.ctx());
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What a digit asks for. While a card is open, digits are its own.
    pub fn pick(&self, position: usize) -> Option<Request> {
        let game = self.game();
        let who = game.table.numbered().nth(position).filter(|_| game.card.is_none() && !self.night.is_open())?;
        Some(Request::of(Move::Pick(who.id)))
    }

    pub fn is_enabled(&self, command: GameCommand) -> bool {
        let game = self.game();
        match command {
            GameCommand::Night(NightCommand::EndNight) => !game.is_between_nights(),
            GameCommand::Night(NightCommand::NextNight) => game.is_between_nights(),
            GameCommand::Night(_) => true,
            // A stray key must not play on under the night's page.
            GameCommand::Card(CardCommand::Cancel) | GameCommand::AddNote if self.night.is_open() => true,
            GameCommand::Card(CardCommand::Apply) if self.night.is_open() => true,
            _ if self.night.is_open() => false,
            GameCommand::Table(command) => self.action(command).is_some(),
            GameCommand::Story(StoryCommand::PlayCue) => game.next_step().is_some(),
            GameCommand::Story(StoryCommand::LeaveScript) => game.story.is_some(),
            GameCommand::Story(StoryCommand::SkipCue) => game.next_step().is_some_and(|step| step.skipped().is_some()),
            GameCommand::Dialog(_) | GameCommand::Open(_) | GameCommand::AddNote | GameCommand::Terms => true,
            // These also act on what has just been applied, or on the selection.
            GameCommand::Card(CardCommand::Counterstrike | CardCommand::Cancel) => true,
            GameCommand::Card(CardCommand::Apply) if self.suggestion().is_some() => true,
            GameCommand::Card(_) => game.card.is_some(),
            GameCommand::Camera(_) => game.table.scene.map.is_some(),
            GameCommand::MoveTo | GameCommand::Details => game.selected().is_some(),
        }
    }

    pub fn command(&mut self, command: GameCommand, library: &Library, requests: &mut Vec<Request>) {
        let play = &mut Play::new(&self.game, library, requests);
        match command {
            GameCommand::Night(command) => self.night.command(command, play.game),
            GameCommand::Card(CardCommand::Cancel) if self.night.is_open() => self.night.close(),
            GameCommand::Card(CardCommand::Apply) if self.night.is_open() => self.night.go_on(),
            GameCommand::Table(command) => self.action(command).into_iter().for_each(|action| play.send(action)),
            GameCommand::Story(StoryCommand::PlayCue) => {
                self.adventure.follow();
                story::go_on(play);
            }
            GameCommand::Story(StoryCommand::SkipCue) => {
                play.game.next_step().and_then(|step| step.skipped()).into_iter().for_each(|skip| play.send(skip));
            }
            GameCommand::Story(StoryCommand::LeaveScript) => {
                self.at_page = true;
                self.adventure.leave_or_return(play);
            }
            GameCommand::Dialog(command) => self.panels.dialogs.open(command, play),
            GameCommand::Open(kind) => self.panels.card.open(kind, play),
            GameCommand::Card(CardCommand::Apply) if let Some(plan) = self.suggestion() => {
                play.send(Move::Follow(Box::new(plan)));
            }
            GameCommand::Terms => self.terms.open(),
            GameCommand::Card(command) => {
                if command == CardCommand::Cancel {
                    self.table.map.cancel();
                }
                self.panels.card.command(command, play);
            }
            GameCommand::Camera(command) => self.uncover().map.move_camera(command),
            GameCommand::MoveTo => self.uncover().map.ask_where_to(),
            GameCommand::AddNote => self.uncover().show_log().add_note(),
            GameCommand::Details => {
                self.panels.roster.show_details(play.game.selected());
                self.uncover().show_roster();
            }
        }
    }

    /// The foe's turn that the card is offering.
    fn suggestion(&self) -> Option<Plan> {
        card::suggested(self.game()).filter(|_| !self.at_page)
    }

    pub fn search_log(&mut self) {
        self.uncover().show_log().start_search();
    }

    /// The map, the foes and the log are only at the table, where a card may be lying over them.
    fn uncover(&mut self) -> &mut TableView {
        self.night.close();
        (self.at_page, self.panels.uncovered) = (false, true);
        &mut self.table
    }

    /// The action that a command stands for, if it can be done now.
    fn action(&self, command: TableCommand) -> Option<Action> {
        let table = &self.game().table;
        let in_rounds = table.scene.round.is_some();
        let selected = self.game().selected().and_then(|id| table.get(id));
        let give_up = |side, exit| self.game().is_fight_on().then_some(Action::GiveUp(side, exit));
        match command {
            TableCommand::HeroesFlee => give_up(Side::Heroes, Exit::Flight),
            TableCommand::HeroesSurrender => give_up(Side::Heroes, Exit::Surrender),
            TableCommand::FoesFlee => give_up(Side::Foes, Exit::Flight),
            TableCommand::FoesSurrender => give_up(Side::Foes, Exit::Surrender),
            TableCommand::ThreatUp => Some(Action::Correct(Counter::Threat, table.threat.checked_add(1)?)),
            TableCommand::ThreatDown => Some(Action::Correct(Counter::Threat, table.threat.checked_sub(1)?)),
            TableCommand::EndRound => in_rounds.then_some(Action::EndRound),
            TableCommand::NewNight => Some(Action::NewNight),
            TableCommand::Interrupt => {
                selected.filter(|who| table.can_interrupt(who)).map(|who| Action::Interrupt(who.id))
            }
            TableCommand::PassTurn => table.side_to_act().map(Action::PassTurn),
            TableCommand::EndTurn if selected.is_none() && self.game().card.is_none() => {
                self.action(TableCommand::PassTurn)
            }
            TableCommand::EndTurn => {
                selected.filter(|who| in_rounds && !who.turn.over).map(|who| Action::EndTurn(who.id))
            }
        }
    }
}
