//! What the screens do about the store's news.

use std::sync::Arc;

use super::{App, Overlay, Screen};
use crate::store::{News, ThemeChoice};
use crate::ui::kit::typing::kept;
use crate::ui::screens::game::Session;
use crate::ui::screens::notebook::NotebookScreen;

impl App {
    pub(super) fn hear_store(&mut self) {
        self.store.tend();
        for news in self.store.take_news() {
            self.ctx.request_repaint();
            match news {
                News::Said(words) => self.notice = Some(words),
                News::Opened => {
                    self.session = self.store.game().map(|entry| Session::new(Arc::clone(entry.document())));
                    self.notebook = NotebookScreen::new(self.fresh_dice());
                    (self.screen, self.notice) = (Screen::Play, None);
                }
                News::Show(document) => self.reveal(document),
                News::Writing => self.screen = Screen::Adventures,
                News::Twin(twin) => self.overlay = Some(Overlay::Twin(twin)),
                News::Refreshed => self.follow_documents(),
                News::Moved(from) => {
                    if let Some(to) = self.game_path() {
                        kept::hand_over(&self.ctx, &self.game_in(&from), self.game_in(to));
                    }
                }
                News::Restored => match &mut self.screen {
                    Screen::Restore(_) => self.show_backups(),
                    Screen::Home => self.store.list_games(),
                    _ => {}
                },
                News::Settings => self.show_settings(),
                News::Drafts(drafts) => kept::load(&self.ctx, drafts),
                News::Ended(ticket, result) => self.task_ended(ticket, result),
            }
        }
    }

    /// Brings up to date the screens that hold documents from one frame to the next.
    pub(super) fn follow_documents(&mut self) {
        if let (Some(session), Some(entry)) = (&mut self.session, self.store.game()) {
            session.follow(entry.document());
        }
        if let Screen::NewGame(form) = &mut self.screen {
            form.refresh(&self.store.library);
        }
    }

    pub(super) fn show_settings(&self) {
        let settings = self.store.settings();
        self.ctx.set_zoom_factor(f32::from(settings.text_size) / 100.0);
        self.ctx.set_theme(match settings.theme {
            ThemeChoice::Dark => egui::Theme::Dark,
            ThemeChoice::Parchment => egui::Theme::Light,
        });
    }
}
