//! The one place where requests are applied.

use std::sync::Arc;

use egui::ViewportCommand;

use super::palette::CommandPalette;
use super::{App, Overlay, Screen};
use crate::adventure::Adventure;
use crate::dice::Dice;
use crate::game::{Game, Move, Readers, StoryMove};
use crate::other_games::OtherGame;
use crate::print::kit::Part;
use crate::rules::Character;
use crate::store::ThemeChoice;
use crate::store::pictures::Origin;
use crate::table::Encounter;
use crate::ui::message::request::Request;
use crate::ui::message::route::{AppCommand, PlayersCommand, Route};
use crate::ui::message::{Command, Purpose};
use crate::ui::screens::game::{Session, View};
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::printing::Subject;
use crate::ui::screens::restore::Restore;

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        match command.route() {
            Route::App(command) => self.can_run(command),
            Route::Players(PlayersCommand::TakeDownPicture) => self.game().is_some_and(|game| game.handout().is_some()),
            Route::Players(_) | Route::Notebook(_) => self.session.is_some(),
            Route::Game(command) => self.playing().is_some_and(|session| session.is_enabled(command)),
        }
    }

    fn can_run(&self, command: AppCommand) -> bool {
        match command {
            AppCommand::NewGame | AppCommand::StartAdventure | AppCommand::Open | AppCommand::Restore => true,
            AppCommand::Quit | AppCommand::Palette | AppCommand::FromHere => true,
            AppCommand::ToggleTheme | AppCommand::ToggleMotion => true,
            AppCommand::Home => !matches!(self.screen, Screen::Home),
            AppCommand::Continue => match &self.screen {
                Screen::Home => self.session.is_some() || !self.store.recent_games().is_empty(),
                Screen::Play => false,
                _ => self.session.is_some(),
            },
            AppCommand::Characters => !matches!(self.screen, Screen::Characters),
            AppCommand::Encounters => !matches!(self.screen, Screen::Encounters),
            AppCommand::NewEncounter | AppCommand::ImportEncounter | AppCommand::ImportAdventure => true,
            AppCommand::NewCharacter | AppCommand::ImportCharacter | AppCommand::PrintKit => true,
            AppCommand::Adventures => !matches!(self.screen, Screen::Adventures),
            AppCommand::Rules | AppCommand::PrintBooklet | AppCommand::NewAdventure => true,
            AppCommand::PrintMap => self.has_map_to_print(),
            AppCommand::SaveAs if self.store.is_trying_out() => false,
            AppCommand::Print if matches!(self.screen, Screen::OtherGames) => self.shown::<OtherGame>().is_some(),
            AppCommand::Print => !self.sheets_in_view().is_empty(),
            AppCommand::Undo => self.entry_in_view().is_some_and(|entry| entry.undo_name().is_some()),
            AppCommand::Redo => self.entry_in_view().is_some_and(|entry| entry.redo_name().is_some()),
            AppCommand::SearchLog if matches!(self.screen, Screen::Notebook) => true,
            AppCommand::SearchLog if matches!(self.screen, Screen::OtherGames) => self.other_game().is_some(),
            AppCommand::SearchLog => self.is_at_shelf() || self.playing().is_some(),
            AppCommand::ExportLog if self.other_game().is_some() => true,
            AppCommand::SaveAs | AppCommand::ExportLog | AppCommand::ExportRecap | AppCommand::Table => {
                self.session.is_some()
            }
            AppCommand::ExportGame | AppCommand::ExportFullLog => self.session.is_some(),
            AppCommand::Adventure => self.game().is_some_and(|game| game.story.is_some()),
            AppCommand::LargerText => self.store.settings().larger_text().is_some(),
            AppCommand::SmallerText => self.store.settings().smaller_text().is_some(),
            AppCommand::NormalText => self.store.settings().text_size != 100,
        }
    }

    pub(super) fn apply_requests(&mut self) {
        // A command may make requests of its own, which come before the next one that waits.
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Move(change) => self.play(*change),
                Request::Command(command) => self.run(command),
                Request::SetTable(adventure) => self.set_the_table(Some(adventure)),
                Request::Characters(change) => self.change_characters(change),
                Request::Encounters(change) => self.change_encounters(change),
                Request::Adventures(change) => self.change_adventures(change),
                Request::OtherGame(change) => {
                    self.notice = None;
                    self.change_shelf(change);
                }
                Request::NewOtherGame(kind) => self.new_other_game(kind),
                Request::PrintPages(pages) => self.print_subject(Subject::Pages(pages)),
                Request::File(purpose) => self.ask_for_file(purpose),
                Request::Paste(purpose) => _ = self.use_picture(purpose, Origin::Clipboard),
                Request::ImportNotes(text) => _ = self.store.import_pasted(text),
                Request::Print(sheets) => self.print(Part::Sheets, &sheets),
                Request::LeavePrinting => self.leave_printing(),
                Request::UsePaper(paper) => self.store.change_settings(|settings| settings.paper = paper),
                Request::ViewPdf => self.view_pdf(),
            }
            self.apply_requests();
            self.ctx.request_repaint();
        }
    }

    fn play(&mut self, change: Move) {
        if let Some(game) = self.store.game_mut() {
            let mut sights = Vec::new();
            game.change(|game| {
                let applied = game.apply(change);
                sights = applied.sights;
                applied.step
            });
            self.notice = None;
            self.follow_documents();
            self.show_sights(sights);
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        match command.route() {
            Route::App(command) => self.run_in_app(command),
            Route::Players(command) => self.run_for_players(command),
            Route::Notebook(command) => self.run_for_notebook(command),
            Route::Game(command) => {
                if let Some(session) = &mut self.session {
                    session.command(command, &self.store.library, &mut self.requests);
                }
            }
        }
    }

    fn run_in_app(&mut self, command: AppCommand) {
        // News of the library is of no use on another screen.
        if self.is_at_shelf()
            && matches!(
                command,
                AppCommand::Home
                    | AppCommand::Continue
                    | AppCommand::NewGame
                    | AppCommand::Table
                    | AppCommand::Adventure
            )
        {
            self.notice = None;
        }
        match command {
            AppCommand::Home => {
                self.store.list_games();
                self.screen = Screen::Home;
            }
            AppCommand::Restore => self.show_backups(),
            AppCommand::Continue => self.resume(),
            AppCommand::Characters => self.show_shelf(Screen::Characters),
            AppCommand::Encounters => self.show_shelf(Screen::Encounters),
            AppCommand::Adventures => self.show_shelf(Screen::Adventures),
            AppCommand::NewAdventure => self.new_adventure(),
            AppCommand::NewEncounter => self.new_encounter(),
            AppCommand::ImportEncounter => self.ask_for_file(Purpose::ImportEncounter),
            AppCommand::ImportAdventure => self.ask_for_file(Purpose::ImportAdventure),
            AppCommand::NewCharacter => self.new_character(),
            AppCommand::ImportCharacter => self.ask_for_file(Purpose::ImportCharacter),
            AppCommand::Print if self.preview().is_some() => self.view_pdf(),
            AppCommand::Print if self.entry::<Encounter>().is_some() => self.print_encounter(),
            AppCommand::Print if matches!(self.screen, Screen::Adventures) => self.print_booklet(),
            AppCommand::Print if self.other_game().is_some() => self.print_other_game(),
            AppCommand::Print => self.requests.push(Request::Print(self.sheets_in_view())),
            AppCommand::Rules => self.toggle_rules(),
            AppCommand::PrintMap => self.print_map(),
            AppCommand::PrintBooklet => self.print_booklet(),
            AppCommand::PrintKit => self.print(Part::Kit, &[]),
            AppCommand::SearchLog if matches!(self.screen, Screen::Notebook) => self.run(Command::SearchNotebook),
            AppCommand::SearchLog if self.other_game().is_some() => self.other_games.search_log(),
            AppCommand::SearchLog if self.entry::<Encounter>().is_some() => self.encounters.list.focus_search(),
            AppCommand::SearchLog if self.entry::<Adventure>().is_some() => self.adventures.focus_search(),
            AppCommand::SearchLog if self.is_at_shelf() => self.characters.list.shelf.focus_search(),
            AppCommand::SearchLog => self.session.iter_mut().for_each(Session::search_log),
            AppCommand::NewGame => self.set_the_table(None),
            AppCommand::StartAdventure => {
                let first = self.store.library.adventures().next().cloned();
                self.set_the_table(first);
            }
            AppCommand::Adventure => self.turn_to(View::Story),
            AppCommand::Table => self.turn_to(View::Table),
            AppCommand::ExportRecap => self.ask_for_file(Purpose::ExportRecap),
            AppCommand::Open => self.ask_for_file(Purpose::Open),
            AppCommand::SaveAs => self.ask_for_file(Purpose::SaveAs),
            AppCommand::ExportGame => self.ask_for_file(Purpose::ExportGame),
            AppCommand::ExportLog if self.other_game().is_some() => self.ask_for_file(Purpose::ExportOtherLog),
            AppCommand::ExportLog => self.ask_for_file(Purpose::ExportLog(Readers::Players)),
            AppCommand::ExportFullLog => self.ask_for_file(Purpose::ExportLog(Readers::Narrator)),
            AppCommand::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            AppCommand::Palette => self.overlay = Some(Overlay::Palette(CommandPalette::default())),
            AppCommand::Undo => self.undo(),
            AppCommand::Redo => self.retrace(|entry| entry.redo()),
            AppCommand::FromHere => Session::toggle_outlook(&self.ctx),
            AppCommand::LargerText => self.set_text_size(self.store.settings().larger_text()),
            AppCommand::SmallerText => self.set_text_size(self.store.settings().smaller_text()),
            AppCommand::NormalText => self.set_text_size(Some(100)),
            AppCommand::ToggleMotion => self.toggle_motion(),
            AppCommand::ToggleTheme => self.store.change_settings(|settings| {
                settings.theme = match settings.theme {
                    ThemeChoice::Dark => ThemeChoice::Parchment,
                    ThemeChoice::Parchment => ThemeChoice::Dark,
                }
            }),
        }
    }

    fn undo(&mut self) {
        let taught = self.playing().and_then(|session| session.game().after_undoing());
        self.retrace(|entry| entry.undo());
        self.requests.extend(taught.map(Request::of));
    }

    /// The open game's party, or else the heroes that a new game would start with.
    pub(super) fn party(&self) -> Vec<Arc<Character>> {
        match self.game() {
            Some(game) => game.table.party().map(|who| Arc::clone(&who.sheet)).collect(),
            None => self.store.library.usual_party(),
        }
    }

    /// What Print is about.
    fn sheets_in_view(&self) -> Vec<Arc<Character>> {
        if self.entry::<Character>().is_some() { Vec::from_iter(self.shown()) } else { self.party() }
    }

    fn set_text_size(&mut self, size: Option<u16>) {
        if let Some(size) = size {
            self.store.change_settings(|settings| settings.text_size = size);
        }
    }

    /// For a new game.
    pub(super) fn fresh_dice(&self) -> Dice {
        self.seed.map_or_else(Dice::unpredictable, Dice::seeded)
    }

    /// Asks who has come, for an adventure or else a single fight.
    pub(super) fn set_the_table(&mut self, adventure: Option<Arc<Adventure>>) {
        self.store.refresh();
        let mut form = NewGame::new(&self.store.library, self.fresh_dice());
        if let Some(adventure) = adventure {
            form.offer(adventure, &self.store.library, self.game());
        }
        self.screen = Screen::NewGame(Box::new(form));
    }

    /// Starts an adventure at once, if the heroes that it is written for are all in the library.
    pub(super) fn rehearse(&mut self, adventure: Arc<Adventure>) {
        match self.store.library.party_of(&adventure) {
            Some(party) => {
                let game = Game::with_adventure(adventure.name.clone(), &party, adventure, self.fresh_dice());
                self.store.start(game);
            }
            None => self.set_the_table(Some(adventure)),
        }
    }

    /// Starts an adventure in the open game.
    pub(super) fn begin(&mut self, adventure: Arc<Adventure>) {
        self.requests.extend([Request::of(StoryMove::Begin(adventure)), Request::Command(Command::Adventure)]);
    }

    fn turn_to(&mut self, view: View) {
        if let Some(session) = &mut self.session {
            session.turn_to(view);
            self.screen = Screen::Play;
        }
    }

    /// Goes back to the open game, or else opens the last one.
    fn resume(&mut self) {
        if self.session.is_some() {
            self.screen = Screen::Play;
        } else if let Some(latest) = self.store.recent_games().first() {
            self.store.open_file(latest.file.path.clone());
        }
    }

    pub(super) fn show_backups(&mut self) {
        self.screen = Screen::Restore(Box::new(Restore::new(self.store.list_backups())));
    }
}
