//! Shows the players their view: in a window of its own, or in this one, turned round.

use egui::{CentralPanel, Frame, Key, Panel, Ui};

use super::players_menu::Showing;
use super::{App, Overlay};
use crate::game::{Move, PlayerView, Sight};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::message::Command;
use crate::ui::message::request::Request;
use crate::ui::message::route::PlayersCommand;
use crate::ui::screens::players::{PlayerScreen, PlayerWindow, is_struck};

#[derive(Default)]
pub(super) struct Players {
    window: Option<PlayerWindow>,
    /// Fills the main window, while it faces the players.
    turned: Option<PlayerScreen>,
    theme: Option<egui::Theme>,
}

impl App {
    pub(super) fn run_for_players(&mut self, command: PlayersCommand) {
        let numbers_shown = self.game().is_some_and(|game| game.numbers_shown);
        match (command, &self.players.window) {
            (PlayersCommand::TurnRound, _) => self.players.turned = Some(PlayerScreen::default()),
            (PlayersCommand::ShowNumbers, _) => self.requests.push(Request::of(Move::ShowNumbers(!numbers_shown))),
            (PlayersCommand::ShowPicture, _) => self.overlay = Some(Overlay::Handouts),
            (PlayersCommand::TakeDownPicture, _) => self.requests.push(Request::of(Move::ShowPicture(None))),
            (PlayersCommand::PlayersFullScreen, Some(window)) => window.toggle_full_screen(&self.ctx),
            (PlayersCommand::PlayersFullScreen, None) => self.open_players_window(|_| true),
            (PlayersCommand::PlayerWindow, Some(_)) => self.players.window = None,
            (PlayersCommand::PlayerWindow, None) => self.open_players_window(|was_full| was_full),
        }
    }

    /// Where it last was, unless that monitor is gone. `fills_it` is told whether it was full screen there.
    fn open_players_window(&mut self, fills_it: impl Fn(bool) -> bool) {
        let last = self.store.settings().players.and_then(|place| {
            let corner = egui::pos2(place.left as f32, place.top as f32);
            // A frame may overhang its monitor.
            let monitor = self.desktop.monitor_at(corner + egui::Vec2::splat(100.0))?;
            let is_apart = Some(monitor) != self.desktop.own_monitor();
            Some(((corner / self.ctx.pixels_per_point(), monitor), place.full && is_apart))
        });
        let full = fills_it(last.is_some_and(|(_, was_full)| was_full));
        self.players.window = Some(PlayerWindow::open(last.map(|(place, _)| place), full));
    }

    pub(super) fn showing(&self) -> Option<Showing> {
        let window = self.players.window.is_some();
        self.game().map(|game| Showing { window, numbers: game.numbers_shown, picture: game.handout().is_some() })
    }

    /// Plays out a move on both maps.
    pub(super) fn show_sights(&mut self, sights: Vec<Sight>) {
        let Some(session) = self.session.as_mut().filter(|_| self.store.settings().motion && !sights.is_empty()) else {
            return;
        };
        if let Some(window) = self.players.window.as_ref().filter(|_| !self.store.is_trying_out()) {
            window.show_sights(&self.ctx, PlayerView::of(session.game()), session.game().in_players_sight(&sights));
        }
        session.show_sights(sights);
    }

    pub(super) fn toggle_motion(&mut self) {
        let motion = !self.store.settings().motion;
        self.store.change_settings(|settings| settings.motion = motion);
        let now = if motion { "Blows and falls now play out on the map." } else { "The map now holds still." };
        self.notice = Some(now.into());
    }

    fn player_view(&self) -> PlayerView {
        self.game().map(PlayerView::of).unwrap_or_default()
    }

    pub(super) fn player_window(&mut self) {
        if let Some(place) = self.players.window.as_ref().and_then(PlayerWindow::place) {
            self.store.change_settings(|settings| settings.players = Some(place));
        }
        self.players.window.take_if(|window| window.is_closed());
        if let Some(window) = &self.players.window {
            let view = self.store.real_game().map(|entry| PlayerView::of(entry.document())).unwrap_or_default();
            window.show(&self.ctx, view, self.store.library.pictures());
            if self.players.theme.replace(self.ctx.theme()) != Some(self.ctx.theme()) {
                PlayerWindow::repaint(&self.ctx);
            }
        }
    }

    /// Returns whether the window faces the players, in which case nothing of the narrator's may run.
    pub(super) fn face_players(&mut self, ui: &mut Ui) -> bool {
        // A failure to save on quitting has to be seen.
        let Some(mut screen) = self.players.turned.take().filter(|_| self.overlay.is_none()) else { return false };
        let frame = Frame::new().fill(theme::palette(ui).ground);
        let back = Button::new("Back to the narrator").quiet().key(Command::TurnRound.key_text(&self.ctx));
        let clicked = Panel::bottom("way back").frame(frame).show(ui, |ui| ui.add(back).clicked()).inner;
        let view = self.player_view();
        CentralPanel::default().frame(frame).show(ui, |ui| screen.ui(ui, &view, self.store.library.pictures()));
        let mut keys = Command::TurnRound.shortcuts().iter().map(|shortcut| shortcut.logical_key).chain([Key::Escape]);
        if clicked || keys.any(|key| is_struck(&self.ctx, key)) {
            self.ctx.request_repaint();
        } else {
            self.players.turned = Some(screen);
        }
        self.player_window();
        true
    }
}
