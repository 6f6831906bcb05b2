//! The one place where requests are applied.

use egui::ViewportCommand;

use super::{App, Overlay, Screen};
use crate::dice::Dice;
use crate::library::ThemeChoice;
use crate::ui::Command;
use crate::ui::file_dialog::Purpose;
use crate::ui::new_game::NewGame;
use crate::ui::palette::CommandPalette;
use crate::ui::play::Request;
use crate::ui::session::Session;

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        match command {
            Command::NewGame | Command::Open | Command::Quit | Command::Palette | Command::ToggleTheme => true,
            Command::Home => !matches!(self.screen, Screen::Home(_)),
            Command::Continue => match &self.screen {
                Screen::Home(home) => self.session.is_some() || home.latest().is_some(),
                Screen::NewGame(_) => self.session.is_some(),
                Screen::Play => false,
            },
            Command::SaveAs | Command::ExportLog => self.session.is_some(),
            Command::LargerText => self.settings.larger_text().is_some(),
            Command::SmallerText => self.settings.smaller_text().is_some(),
            Command::NormalText => self.settings.text_size != 100,
            _ => self.playing().is_some_and(|session| session.is_enabled(command)),
        }
    }

    pub(super) fn apply_requests(&mut self) {
        // A command may make requests of its own, which come before the next one that waits.
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Move(change) => self.change_game(|session| session.history.change(|game| game.apply(*change))),
                Request::Command(command) => self.run(command),
            }
            self.apply_requests();
            self.ctx.request_repaint();
        }
    }

    fn change_game(&mut self, change: impl FnOnce(&mut Session)) {
        if let Some(session) = &mut self.session {
            change(session);
            self.notice = None;
            self.writer.save(&session.path, session.game().clone());
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Home => self.go_home(),
            Command::Continue => self.resume(),
            Command::NewGame => {
                let dice = self.launch.seed.map_or_else(Dice::unpredictable, Dice::seeded);
                self.screen = Screen::NewGame(Box::new(NewGame::new(&self.library, dice)));
            }
            Command::Open => self.ask_for_file(Purpose::Open),
            Command::SaveAs => self.ask_for_file(Purpose::SaveAs),
            Command::ExportLog => self.ask_for_file(Purpose::ExportLog),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Palette => self.overlay = Some(Overlay::Palette(CommandPalette::default())),
            Command::Undo => self.change_game(|session| _ = session.history.undo()),
            Command::Redo => self.change_game(|session| _ = session.history.redo()),
            Command::LargerText => self.set_text_size(self.settings.larger_text()),
            Command::SmallerText => self.set_text_size(self.settings.smaller_text()),
            Command::NormalText => self.set_text_size(Some(100)),
            Command::ToggleTheme => self.change_settings(|settings| {
                settings.theme = match settings.theme {
                    ThemeChoice::Dark => ThemeChoice::Parchment,
                    ThemeChoice::Parchment => ThemeChoice::Dark,
                }
            }),
            _ => {
                if let Some(session) = &mut self.session {
                    session.command(command, &self.library, &mut self.requests);
                }
            }
        }
    }

    fn set_text_size(&mut self, size: Option<u16>) {
        if let Some(size) = size {
            self.change_settings(|settings| settings.text_size = size);
        }
    }

    /// Goes back to the open game, or else opens the last one.
    fn resume(&mut self) {
        if self.session.is_some() {
            self.screen = Screen::Play;
        } else if let Screen::Home(home) = &self.screen
            && let Some(path) = home.latest().map(ToOwned::to_owned)
        {
            self.open_or_alert(&path);
        }
    }
}
