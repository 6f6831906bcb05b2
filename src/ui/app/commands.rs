//! The one place where requests are applied.

use std::sync::Arc;

use egui::ViewportCommand;

use super::palette::CommandPalette;
use super::{App, Overlay, Screen};
use crate::adventure::Adventure;
use crate::dice::Dice;
use crate::game::{Move, Readers, StoryMove};
use crate::other_games::OtherGame;
use crate::print::kit::Part;
use crate::rules::Character;
use crate::store::ThemeChoice;
use crate::table::Encounter;
use crate::ui::message::request::Request;
use crate::ui::message::{Command, Purpose};
use crate::ui::screens::game::View;
use crate::ui::screens::new_game::NewGame;
use crate::ui::screens::printing::Subject;
use crate::ui::screens::restore::Restore;

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::NewGame | Command::Open | Command::Quit | Command::Palette | Command::ToggleTheme => true,
            Command::Restore => true,
            Command::Home => !matches!(self.screen, Screen::Home),
            Command::Continue => match &self.screen {
                Screen::Home => self.session.is_some() || !self.store.recent_games().is_empty(),
                Screen::Play => false,
                _ => self.session.is_some(),
            },
            Command::Characters => !matches!(self.screen, Screen::Characters),
            Command::Encounters => !matches!(self.screen, Screen::Encounters),
            Command::NewEncounter | Command::ImportEncounter => true,
            Command::NewCharacter | Command::ImportCharacter | Command::PrintKit => true,
            Command::Rules | Command::PrintBooklet => true,
            Command::Print if matches!(self.screen, Screen::OtherGames) => self.shown::<OtherGame>().is_some(),
            Command::Print => !self.sheets_in_view().is_empty(),
            Command::Undo => self.entry_in_view().is_some_and(|entry| entry.undo_name().is_some()),
            Command::Redo => self.entry_in_view().is_some_and(|entry| entry.redo_name().is_some()),
            Command::SearchLog if matches!(self.screen, Screen::OtherGames) => self.other_game().is_some(),
            Command::SearchLog if self.is_at_shelf() => true,
            Command::ExportLog if self.other_game().is_some() => true,
            Command::PlayerWindow | Command::PlayersFullScreen | Command::TurnRound | Command::ShowNumbers => {
                self.session.is_some()
            }
            Command::SaveAs | Command::ExportLog | Command::ExportRecap | Command::Table => self.session.is_some(),
            Command::ExportGame | Command::ExportFullLog => self.session.is_some(),
            Command::Adventure => self.game().is_some_and(|game| game.story.is_some()),
            Command::StartAdventure => true,
            Command::LargerText => self.store.settings().larger_text().is_some(),
            Command::SmallerText => self.store.settings().smaller_text().is_some(),
            Command::NormalText => self.store.settings().text_size != 100,
            _ => self.playing().is_some_and(|session| session.is_enabled(command)),
        }
    }

    pub(super) fn apply_requests(&mut self) {
        // A command may make requests of its own, which come before the next one that waits.
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Move(change) => self.play(*change),
                Request::Command(command) => self.run(command),
                Request::Characters(change) => self.change_characters(change),
                Request::Encounters(change) => self.change_encounters(change),
                Request::OtherGame(change) => {
                    self.notice = None;
                    self.change_shelf(change);
                }
                Request::NewOtherGame(kind) => self.new_other_game(kind),
                Request::PrintPages(pages) => self.print_subject(Subject::Pages(pages)),
                Request::File(purpose) => self.ask_for_file(purpose),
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
            game.change(|game| game.apply(change).step);
            self.notice = None;
            self.follow_documents();
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        // News of the library is of no use on another screen.
        if self.is_at_shelf()
            && matches!(
                command,
                Command::Home | Command::Continue | Command::NewGame | Command::Table | Command::Adventure
            )
        {
            self.notice = None;
        }
        match command {
            Command::Home => {
                self.store.list_games();
                self.screen = Screen::Home;
            }
            Command::Restore => self.show_backups(),
            Command::Continue => self.resume(),
            Command::Characters => self.show_shelf(Screen::Characters),
            Command::Encounters => self.show_shelf(Screen::Encounters),
            Command::NewEncounter => self.new_encounter(),
            Command::ImportEncounter => self.ask_for_file(Purpose::ImportEncounter),
            Command::NewCharacter => self.new_character(),
            Command::ImportCharacter => self.ask_for_file(Purpose::ImportCharacter),
            Command::Print if self.preview().is_some() => self.view_pdf(),
            Command::Print if self.entry::<Encounter>().is_some() => self.print_encounter(),
            Command::Print if self.other_game().is_some() => self.print_other_game(),
            Command::Print => self.requests.push(Request::Print(self.sheets_in_view())),
            Command::Rules => self.toggle_rules(),
            Command::PrintBooklet => self.print_booklet(),
            Command::PrintKit => self.print(Part::Kit, &self.party()),
            Command::SearchLog if self.other_game().is_some() => self.other_games.search_log(),
            Command::SearchLog if self.entry::<Encounter>().is_some() => self.encounters.list.focus_search(),
            Command::SearchLog if self.is_at_shelf() => self.characters.list.shelf.focus_search(),
            Command::NewGame => self.set_the_table(None),
            Command::StartAdventure => {
                let first = self.store.library.adventures().next().cloned();
                self.set_the_table(first);
            }
            Command::Adventure => self.turn_to(View::Story),
            Command::Table => self.turn_to(View::Table),
            Command::ExportRecap => self.ask_for_file(Purpose::ExportRecap),
            Command::Open => self.ask_for_file(Purpose::Open),
            Command::SaveAs => self.ask_for_file(Purpose::SaveAs),
            Command::ExportGame => self.ask_for_file(Purpose::ExportGame),
            Command::ExportLog if self.other_game().is_some() => self.ask_for_file(Purpose::ExportOtherLog),
            Command::ExportLog => self.ask_for_file(Purpose::ExportLog(Readers::Players)),
            Command::ExportFullLog => self.ask_for_file(Purpose::ExportLog(Readers::Narrator)),
            Command::PlayerWindow | Command::PlayersFullScreen | Command::TurnRound | Command::ShowNumbers => {
                self.run_for_players(command)
            }
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Palette => self.overlay = Some(Overlay::Palette(CommandPalette::default())),
            Command::Undo => self.retrace(|entry| entry.undo()),
            Command::Redo => self.retrace(|entry| entry.redo()),
            Command::LargerText => self.set_text_size(self.store.settings().larger_text()),
            Command::SmallerText => self.set_text_size(self.store.settings().smaller_text()),
            Command::NormalText => self.set_text_size(Some(100)),
            Command::ToggleTheme => self.store.change_settings(|settings| {
                settings.theme = match settings.theme {
                    ThemeChoice::Dark => ThemeChoice::Parchment,
                    ThemeChoice::Parchment => ThemeChoice::Dark,
                }
            }),
            _ => {
                if let Some(session) = &mut self.session {
                    session.command(command, &self.store.library, &mut self.requests);
                }
            }
        }
    }

    /// The open game's party, or else the heroes that a new game would start with.
    fn party(&self) -> Vec<Arc<Character>> {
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
