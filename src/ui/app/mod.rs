//! The app's state, and its frame: take the keys, draw the screen, then apply what was asked for.

mod adventures;
mod asking;
mod characters;
mod commands;
mod desktop;
mod dropping;
mod encounters;
mod file_dialog;
mod filing;
mod handouts;
mod menus;
mod news;
mod notebook;
mod notices;
mod other_games;
mod palette;
mod pasting;
mod players;
mod players_menu;
mod printing;
mod rules;
mod shelves;
mod startup;
mod top_bar;
mod typing;

use std::path::Path;

use egui::{CentralPanel, Context, Frame, Ui, ViewportCommand};

use self::asking::Questions;
use self::notices::{Alert, Waiting};
pub use self::startup::{Launch, Startup};
use crate::dice::Dice;
use crate::game::{Game, Move};
use crate::store::{Library, Store, Twin, WindowSize};
use crate::ui::app::file_dialog::FileDialog;
use crate::ui::app::palette::CommandPalette;
use crate::ui::app::top_bar::{InView, Tab, TopBar};
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::typing::spell;
use crate::ui::kit::{theme, widgets};
use crate::ui::message::Command;
use crate::ui::message::keys::{self, Keys, Press};
use crate::ui::message::request::Request;
use crate::ui::screens::adventures::Adventures;
use crate::ui::screens::characters::Characters;
use crate::ui::screens::encounters::{Encounters, Party};
use crate::ui::screens::game::{Session, View};
use crate::ui::screens::home::{self, HomeChoice};
use crate::ui::screens::new_game::{NewGame, Start};
use crate::ui::screens::notebook::{Jotting, NotebookScreen};
use crate::ui::screens::other_games::OtherGames;
use crate::ui::screens::printing::Printing;
use crate::ui::screens::reference::RulesTab;
use crate::ui::screens::restore::Restore;

enum Screen {
    Home,
    NewGame(Box<NewGame>),
    Restore(Box<Restore>),
    Play,
    Notebook,
    Characters,
    Encounters,
    Adventures,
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
            Self::Home | Self::NewGame(_) | Self::Restore(_) | Self::OtherGames => Tab::Home,
            Self::Play => Tab::Play,
            Self::Notebook => Tab::Notebook,
            Self::Characters => Tab::Prepare(Command::Characters),
            Self::Encounters => Tab::Prepare(Command::Encounters),
            Self::Adventures => Tab::Prepare(Command::Adventures),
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
    Twin(Twin),
    Note(Jotting),
    /// The choice of a picture for the players.
    Handouts,
}

pub struct App {
    ctx: Context,
    store: Store,
    desktop: desktop::Desktop,
    session: Option<Session>,
    screen: Screen,
    /// Kept while another screen is in view.
    characters: Characters,
    encounters: Encounters,
    adventures: Adventures,
    other_games: OtherGames,
    notebook: NotebookScreen,
    /// A note's dialog that has just closed.
    jotted: Option<Jotting>,
    /// The page that the Prepare tab goes back to.
    prepared: Command,
    /// Fixes the dice of new games.
    seed: Option<u64>,
    /// For random characters. Each game has its own.
    dice: Dice,
    overlay: Option<Overlay>,
    questions: Questions,
    /// A line of news at the foot of the window, until play goes on.
    notice: Option<String>,
    waiting: Waiting,
    players: players::Players,
    requests: Vec<Request>,
}

impl App {
    pub fn new(ctx: &Context, startup: impl Into<Startup>) -> Result<Self, startup::Error> {
        let (launch, store) = startup.into().finish(ctx)?;
        theme::install(ctx);
        ctx.add_plugin(Keys::default());
        ctx.options_mut(|options| {
            // Both are commands of ours.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let mut app = Self {
            ctx: ctx.clone(),
            store,
            desktop: desktop::Desktop::default(),
            session: None,
            screen: Screen::Home,
            characters: Characters::default(),
            encounters: Encounters::default(),
            adventures: Adventures::default(),
            other_games: OtherGames::default(),
            notebook: NotebookScreen::new(launch.seed.map_or_else(Dice::unpredictable, Dice::seeded)),
            jotted: None,
            prepared: Command::Adventures,
            seed: launch.seed,
            dice: launch.seed.map_or_else(Dice::unpredictable, Dice::seeded),
            overlay: None,
            questions: Questions { browses: launch.system_dialogs, ..Questions::default() },
            notice: None,
            waiting: Waiting::default(),
            players: players::Players::default(),
            requests: Vec::new(),
        };
        app.show_settings();
        app.hear_store();
        launch.file.into_iter().for_each(|path| _ = app.store.open_file(path));
        app.store.list_games();
        Ok(app)
    }

    /// The open game.
    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(Session::game)
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn library(&self) -> &Library {
        &self.store.library
    }

    /// Where the open game is saved.
    pub fn game_path(&self) -> Option<&Path> {
        self.store.game_path()
    }

    /// Begins a new game, and waits until it is open, as only a test may.
    pub fn start(&mut self, game: Game) {
        self.store.start(game);
        self.store.finish_tasks();
        self.hear_store();
    }

    /// Makes a move as a view would.
    pub fn send(&mut self, change: impl Into<Move>) {
        self.requests.push(Request::of(change));
        self.apply_requests();
        self.hear_store();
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

    fn remember_window(&mut self) {
        let (maximised, passing) = self.ctx.input(|input| {
            let window = input.viewport();
            (window.maximized, window.minimized == Some(true) || window.fullscreen == Some(true))
        });
        let (size, was) =
            ((self.ctx.viewport_rect().size() * self.ctx.zoom_factor()).round(), self.store.settings().window);
        let window = match maximised.filter(|_| !passing) {
            None => return,
            Some(true) => WindowSize { maximised: true, ..was },
            Some(false) => WindowSize { width: size.x as u16, height: size.y as u16, maximised: false },
        };
        if window != was {
            self.store.change_settings(|settings| settings.window = window);
        }
    }

    fn take_keys(&mut self) {
        if self.take_note_key() || self.overlay.is_some() || self.playing().is_some_and(|session| session.has_dialog())
        {
            return;
        }
        if self.take_rules_key() {
            return;
        }
        let request = match (keys::press(&self.ctx), &mut self.screen) {
            (Some(Press::Command(Command::Apply)), Screen::Home) => {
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
        if let Tab::Prepare(page) = self.tab() {
            self.prepared = page;
        }
        TopBar {
            tab: self.tab(),
            prepared: self.prepared,
            threat: self.game().map(|game| game.table.threat),
            players: self.showing(),
            document: self.entry_in_view().and_then(|entry| InView::new(entry, &self.store)),
            enabled: &|command| self.is_enabled(command),
            requests: &mut requests,
        }
        .ui(ui);
        self.requests.append(&mut requests);
    }

    fn screen(&mut self, ui: &mut Ui) {
        let resume = Some(Command::Continue).filter(|&command| self.is_enabled(command));
        match (&mut self.screen, &mut self.session) {
            (Screen::Home, _) => match home::ui(ui, resume, &self.store) {
                Some(HomeChoice::Command(command)) => self.requests.push(Request::Command(command)),
                Some(HomeChoice::Adventure(adventure)) => self.set_the_table(Some(adventure)),
                Some(HomeChoice::Rehearsal(adventure)) => self.rehearse(adventure),
                Some(HomeChoice::Open(path)) => _ = self.store.open_file(path),
                Some(HomeChoice::OtherGames) => self.show_other_games(),
                None => {}
            },
            (Screen::NewGame(form), _) => match form.ui(ui) {
                Answer::Chose(Start::Afresh(game)) => self.store.start(*game),
                Answer::Chose(Start::InOpenGame(adventure)) => self.begin(adventure),
                Answer::Dismissed => self.requests.push(Request::Command(Command::Home)),
                Answer::Waiting => {}
            },
            (Screen::Play, Some(session)) => session.ui(ui, &self.store.library, &mut self.requests),
            (Screen::Play, None) => {}
            (Screen::Notebook, _) => self.show_notebook(ui),
            (Screen::Restore(restore), _) => {
                if let Some(backup) = restore.ui(ui) {
                    self.store.restore(backup);
                }
            }
            (Screen::Rules { rules, .. }, session) => {
                rules.ui(ui, session.as_ref().map(|session| &session.game().table.switches), &mut self.requests);
            }
            (Screen::Printing { printing, .. }, session) => {
                printing.ui(ui, &self.store, session.as_ref().map(|session| &session.game().table), &mut self.requests);
            }
            (Screen::Encounters, session) => {
                let (game, party) = (session.as_ref().map(Session::game), Party(&self.store.settings().party));
                self.encounters.ui(ui, &self.store.library, game, party, &mut self.requests);
            }
            (Screen::Adventures, _) => self.adventures_screen(ui),
            (Screen::OtherGames, _) => self.other_games.ui(ui, &self.store.library.other_games, &mut self.requests),
            (Screen::Characters, session) => {
                self.characters.ui(ui, &self.store.library, session.as_ref().map(Session::game), &mut self.requests);
            }
        }
    }

    fn overlay(&mut self) {
        self.jotted.take().into_iter().for_each(|jotting| jotting.give_back_focus(&self.ctx));
        let Some(mut overlay) = self.overlay.take() else { return };
        let mut admission = None;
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
            Overlay::Note(jotting) => self.take_note(jotting),
            Overlay::Handouts => self.choose_handout(),
            Overlay::Twin(twin) => {
                match dialog::show(&self.ctx, "Already in the library", |ui| shelves::twin(ui, twin)) {
                    Answer::Waiting => true,
                    Answer::Dismissed => false,
                    Answer::Chose(choice) => {
                        admission = Some(choice);
                        false
                    }
                }
            }
        };
        match (overlay, admission) {
            (Overlay::Twin(twin), Some(admission)) => self.store.admit(twin, admission),
            (overlay, _) if stays => self.overlay = Some(overlay),
            _ => self.ctx.request_repaint(),
        }
    }

    /// Lets the window close only when the game is safe, or the narrator has given it up.
    fn guard_closing(&mut self) {
        if !self.ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let unsaved = self.store.last_attempt();
        self.hear_store();
        if let Some(failure) = unsaved {
            self.overlay = Some(Overlay::Alert(Alert::Unsaved(failure)));
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            // The question cannot be seen in a minimised window.
            self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.hear_store();
        self.guard_closing();
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.desktop.follow(&self.ctx, frame);
        widgets::name_window(&self.ctx, "Jeddak");
        self.remember_window();
        if self.face_players(ui) {
            return;
        }
        self.take_dropped_files();
        self.take_pasted_notes();
        self.take_pasted_picture();
        self.tend_system_dialogs();
        self.take_keys();
        self.apply_requests();
        self.before_typing();
        self.top_bar(ui);
        self.try_out_band(ui);
        self.notices(ui);
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| self.screen(ui));
        self.overlay();
        self.apply_requests();
        self.after_typing();
        self.player_window();
        self.hear_store();
    }

    /// The screens' ground. Clearing to it is cheaper than painting it.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.store.close();
    }
}
