//! What only the other games need.

use super::{App, Screen};
use crate::other_games::{Kind, OtherGame};
use crate::ui::message::request::Printable;
use crate::ui::screens::printing::Subject;

impl App {
    /// The one in view.
    pub fn other_game(&self) -> Option<&OtherGame> {
        self.entry::<OtherGame>().map(|entry| &**entry.document())
    }

    pub(super) fn show_other_games(&mut self) {
        self.other_games.close();
        self.show_shelf(Screen::OtherGames);
    }

    pub(super) fn new_other_game(&mut self, kind: Kind) {
        self.add_copy(OtherGame::new(kind, self.fresh_dice()));
    }

    pub(super) fn print_other_game(&mut self) {
        if let Some(game) = self.shown::<OtherGame>() {
            self.print_subject(Subject::Pages(Printable {
                title: game.name.clone(),
                lay_out: Box::new(move |paper| game.pages(paper)),
            }));
        }
    }
}
