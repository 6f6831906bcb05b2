//! The app's state, and its frame: take the keys, draw the screen, then apply what was asked for.

mod asking;
mod carrying;
mod characters;
mod commands;
mod dropping;
mod encounters;
mod file_dialog;
mod filing;
mod menus;
mod notices;
mod offers;
mod other_games;
mod palette;
mod players;
mod players_menu;
mod printing;
mod restore;
mod rules;
mod shelves;
mod startup;
mod top_bar;
mod typing;

use std::path::{Path, PathBuf};

use egui::{CentralPanel, Context, Frame, Ui, ViewportCommand};

use self::notices::Alert;
pub use self::startup::{Launch, Startup};
use crate::dice::Dice;
use crate::game::{Game, Move};
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::files::Writer;
use crate::store::{Import, Journal, Library, Settings, ThemeChoice};
use crate::table::Encounter;
use crate::ui::app::file_dialog::FileDialog;
use crate::ui::app::palette::CommandPalette;
use crate::ui::app::top_bar::{InView, Tab, TopBar};
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::theme;
use crate::ui::kit::typing::spell;
use crate::ui::message::Command;
use crate::ui::message::keys::{self, Keys, Press};
use crate::ui::message::request::Request;
use crate::ui::screens::characters::Characters;
use crate::ui::screens::encounters::{Encounters, Party};
use crate::ui::screens::game::{Session, View};
use crate::ui::screens::home::{Home, HomeChoice};
use crate::ui::screens::new_game::{NewGame, Start};
use crate::ui::screens::other_games::OtherGames;
use crate::ui::screens::printing::Printing;
use crate::ui::screens::reference::RulesTab;
use crate::ui::screens::restore::Restore;

enum Screen {
    Home(Home),
    NewGame(Box<NewGame>),
    Restore(Restore),
    Play,
    Characters,
    Encounters,
    OtherGames,
    /// Lies over the screen that it goes `back` to.
    Printing {
        printing: Box<Printing>,
        back: Box<Screen>,
    },
    /// Likewise, and gives the keyboard back to the control that had the `focus`.
    Rules {
        rules: Box<RulesTab>,
        back: Box<Screen>,
        focus: Option<egui::Id>,
    },
}

impl Screen {
    fn tab(&self) -> Tab {
        match self {
            Self::Home(_) | Self::NewGame(_) | Self::Restore(_) | Self::OtherGames => Tab::Home,
            Self::Play => Tab::Play,
            Self::Characters => Tab::Characters,
            Self::Encounters => Tab::Encounters,
            Self::Rules { .. } => Tab::Rules,
            Self::Printing { back, .. } => back.tab(),
        }
    }
}

/// What lies over the screen.
enum Overlay {
    Palette(CommandPalette),
    File(FileDialog),
    Alert(Alert),
    /// An imported character who is already in the library.
    TwinCharacters(Box<Import<Character>>),
    TwinEncounters(Box<Import<Encounter>>),
    TwinOtherGames(Box<Import<OtherGame>>),
}

pub struct App {
    ctx: Context,
    launch: Launch,
    library: Library,
    settings: Settings,
    /// A settings file that would not load is left for its owner to mend.
    may_save_settings: bool,
    /// Likewise.
    may_save_drafts: bool,
    writer: Writer,
    journal: Journal,
    session: Option<Session>,
    screen: Screen,
    /// Kept while another screen is in view.
    characters: Characters,
    encounters: Encounters,
    other_games: OtherGames,
    /// For random characters. Each game has its own.
    dice: Dice,
    /// Where a file was last imported from or exported to.
    last_folder: Option<PathBuf>,
    overlay: Option<Overlay>,
    system_dialogs: Vec<asking::SystemDialog>,
    dropped: Option<dropping::Dropped>,
    /// A line of news at the foot of the window, until play goes on.
    notice: Option<String>,
    rescues: restore::Rescues,
    players: players::Players,
    requests: Vec<Request>,
}

impl App {
    pub fn new(ctx: &Context, startup: impl Into<Startup>) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let (launch, library) = startup.into().finish()?;
        theme::install(ctx);
        ctx.add_plugin(Keys::default());
        ctx.options_mut(|options| {
            // Both are commands of ours.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let repaint = ctx.clone();
        let mut app = Self {
            ctx: ctx.clone(),
            library,
            may_save_settings: false,
            may_save_drafts: true,
            settings: Settings::default(),
            writer: Writer::with_backups(launch.folder.backups(), move || repaint.request_repaint())?,
            journal: Journal::new(&launch.folder)?,
            session: None,
            screen: Screen::Home(Home::default()),
            characters: Characters::default(),
            encounters: Encounters::default(),
            other_games: OtherGames::default(),
            dice: launch.seed.map_or_else(Dice::unpredictable, Dice::seeded),
            last_folder: None,
            overlay: None,
            system_dialogs: Vec::new(),
            dropped: None,
            notice: None,
            rescues: restore::Rescues::default(),
            players: players::Players::default(),
            requests: Vec::new(),
            launch,
        };
        app.repeat_offers();
        app.load_settings();
        app.load_drafts();
        app.tend_library();
        if let Some(path) = app.launch.file.take() {
            app.open_or_alert(&path);
        }
        if matches!(app.screen, Screen::Home(_)) {
            app.go_home();
        }
        Ok(app)
    }

    /// The open game.
    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(Session::game)
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// Where the open game is saved.
    pub fn game_path(&self) -> Option<&Path> {
        self.session.as_ref().map(|session| session.path.as_path())
    }

    /// Waits for the disk.
    pub fn flush(&self) {
        self.journal.flush();
        self.writer.flush();
    }

    /// Makes a move as a view would.
    pub fn send(&mut self, change: impl Into<Move>) {
        self.requests.push(Request::of(change));
        self.apply_requests();
    }

    /// Runs a command as a menu would.
    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
        self.apply_requests();
    }

    /// The open game, if it is in view.
    fn playing(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| matches!(self.screen, Screen::Play))
    }

    /// The document that Undo acts on.
    fn in_view(&self) -> Option<InView<'_>> {
        match self.screen {
            Screen::Play => self.playing().map(|session| InView::new(&session.history, &session.path, &self.writer)),
            Screen::Characters => self.entry_in_view::<Character>(),
            Screen::Encounters => self.entry_in_view::<Encounter>(),
            Screen::OtherGames => self.entry_in_view::<OtherGame>(),
            _ => None,
        }
    }

    fn go_home(&mut self) {
        self.writer.flush();
        let games = self.launch.folder.saved_games(&self.settings);
        self.screen = Screen::Home(Home::new(games, |path| self.see_to_unreadable(path)));
    }

    fn show_settings(&self) {
        self.ctx.set_zoom_factor(f32::from(self.settings.text_size) / 100.0);
        self.ctx.set_theme(match self.settings.theme {
            ThemeChoice::Dark => egui::Theme::Dark,
            ThemeChoice::Parchment => egui::Theme::Light,
        });
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        self.show_settings();
        if self.may_save_settings && self.settings != before {
            let folder = &self.launch.folder;
            self.writer.save(&folder.settings_path(), folder.portable(self.settings.clone()));
        }
    }

    fn take_keys(&mut self) {
        if self.overlay.is_some() || self.playing().is_some_and(|session| session.has_dialog()) {
            return;
        }
        if self.take_rules_key() {
            return;
        }
        let request = match (keys::press(&self.ctx), &mut self.screen) {
            (Some(Press::Command(Command::Apply)), Screen::Home(_)) => {
                let command =
                    if self.is_enabled(Command::Continue) { Command::Continue } else { Command::StartAdventure };
                Some(Request::Command(command))
            }
            (Some(Press::Command(Command::Apply)), Screen::NewGame(form)) => {
                form.submit();
                None
            }
            (Some(Press::Command(Command::Cancel)), Screen::NewGame(_) | Screen::Restore(_)) => {
                Some(Request::Command(Command::Home))
            }
            (Some(Press::Command(Command::Cancel)), Screen::Printing { .. }) => Some(Request::LeavePrinting),
            (Some(Press::Command(command)), _) => self.is_enabled(command).then_some(Request::Command(command)),
            (Some(Press::Position(position)), _) => self.playing().and_then(|session| session.pick(position)),
            (None, _) => None,
        };
        if let Some(request) = request {
            keys::consume(&self.ctx);
            spell::end(&self.ctx);
            self.requests.push(request);
        }
    }

    fn tab(&self) -> Tab {
        match (self.screen.tab(), self.session.as_ref().map(Session::view)) {
            (Tab::Play, Some(View::Story)) => Tab::Adventure,
            (tab, _) => tab,
        }
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        let mut requests = Vec::new();
        TopBar {
            tab: self.tab(),
            threat: self.game().map(|game| game.table.threat),
            players: self.showing(),
            document: self.in_view(),
            enabled: &|command| self.is_enabled(command),
            requests: &mut requests,
        }
        .ui(ui);
        self.requests.append(&mut requests);
    }

    fn screen(&mut self, ui: &mut Ui) {
        let can_continue = self.is_enabled(Command::Continue);
        match (&mut self.screen, &mut self.session) {
            (Screen::Home(home), _) => match home.ui(ui, can_continue, &self.library) {
                Some(HomeChoice::Command(command)) => self.requests.push(Request::Command(command)),
                Some(HomeChoice::Adventure(adventure)) => self.set_the_table(Some(adventure)),
                Some(HomeChoice::Open(path)) => self.open_or_alert(&path),
                Some(HomeChoice::OtherGames) => self.show_other_games(),
                None => {}
            },
            (Screen::NewGame(form), _) => match form.ui(ui) {
                Answer::Chose(Start::Afresh(game)) => self.start(*game),
                Answer::Chose(Start::InOpenGame(adventure)) => self.begin(adventure),
                Answer::Dismissed => self.requests.push(Request::Command(Command::Home)),
                Answer::Waiting => {}
            },
            (Screen::Play, Some(session)) => session.ui(ui, &self.library, &mut self.requests),
            (Screen::Play, None) => {}
            (Screen::Restore(restore), _) => {
                if let Some(backup) = restore.ui(ui, &self.library) {
                    self.restore(&backup);
                }
            }
            (Screen::Rules { rules, .. }, session) => {
                rules.ui(ui, session.as_ref().map(|session| &session.game().table.switches), &mut self.requests);
            }
            (Screen::Printing { printing, .. }, session) => {
                printing.ui(
                    ui,
                    &self.library,
                    session.as_ref().map(|session| &session.game().table),
                    &mut self.requests,
                );
            }
            (Screen::Encounters, session) => {
                let (game, party) = (session.as_ref().map(Session::game), Party(&self.settings.party));
                self.encounters.ui(ui, &self.library, game, party, &mut self.requests);
            }
            (Screen::OtherGames, _) => self.other_games.ui(ui, &self.library.other_games, &mut self.requests),
            (Screen::Characters, session) => {
                self.characters.ui(ui, &self.library, session.as_ref().map(Session::game), &mut self.requests);
            }
        }
    }

    fn overlay(&mut self) {
        let Some(mut overlay) = self.overlay.take() else { return };
        let stays = match &mut overlay {
            Overlay::Palette(palette) => {
                let answer = palette.ui(&self.ctx, &|command| self.is_enabled(command));
                if let Answer::Chose(command) = answer {
                    self.requests.push(Request::Command(command));
                }
                matches!(answer, Answer::Waiting)
            }
            Overlay::File(dialog) => self.file_dialog(dialog),
            Overlay::Alert(alert) => self.alert(alert),
            Overlay::TwinCharacters(newcomer) => self.twins_dialog(newcomer),
            Overlay::TwinEncounters(newcomer) => self.twins_dialog(newcomer),
            Overlay::TwinOtherGames(newcomer) => self.twins_dialog(newcomer),
        };
        if stays {
            self.overlay = Some(overlay);
        } else {
            self.ctx.request_repaint();
        }
    }

    /// Lets the window close only when the game is safe, or the narrator has given it up.
    fn guard_closing(&mut self) {
        if self.ctx.input(|input| input.viewport().close_requested()) && !self.may_quit() {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            // The question cannot be seen in a minimised window.
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.tend_library();
        self.guard_closing();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.remember_window();
        if self.face_players(ui) {
            return;
        }
        self.take_dropped_files();
        self.hear_system_dialogs();
        self.keep_histories();
        self.take_keys();
        self.apply_requests();
        self.before_typing();
        self.top_bar(ui);
        self.notices(ui);
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| self.screen(ui));
        self.overlay();
        self.apply_requests();
        self.after_typing();
        self.player_window();
        self.library.save(&self.writer);
    }

    /// The screens' ground. Clearing to it is cheaper than painting it.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.library.save(&self.writer);
        self.writer.finish();
        self.journal.flush();
    }
}
