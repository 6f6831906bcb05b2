//! A saved game, as Home lists it.

use std::path::PathBuf;

use egui::{Label, RichText, Sides, Ui};
use jiff::Timestamp;

use crate::game::Game;
use crate::store::SavedGame;
use crate::store::files::{self, ReadError};
use crate::table::Table;
use crate::ui::kit::when::when_at;
use crate::ui::kit::{theme, tile};

pub(super) struct Recent {
    pub path: PathBuf,
    when: String,
    /// Where it stands, and who plays.
    summary: Result<(String, String), ReadError>,
}

impl Recent {
    pub fn read(SavedGame { path, modified }: SavedGame) -> Self {
        let summary = files::read(&path).map(|game: Game| (standing(&game), party(&game.table)));
        let time = Timestamp::try_from(modified);
        Self { path, when: time.map(when_at).unwrap_or_default(), summary }
    }

    pub fn loads(&self) -> bool {
        self.summary.is_ok()
    }

    /// Returns whether it was clicked.
    pub fn ui(&self, ui: &mut Ui) -> bool {
        let palette = theme::palette(ui);
        let file = self.path.file_name().unwrap_or_default().display().to_string();
        let (title, detail) = match &self.summary {
            Ok((standing, party)) => (theme::strong(standing), RichText::new(party).color(palette.hero)),
            Err(error) => (theme::strong("⚠ Will not open").color(palette.warning), error.in_brief().into()),
        };
        let response = tile::show(ui, &format!("Open {file}"), tile::Kind::Button, |ui| {
            Sides::new().height(18.0).shrink_left().truncate().show(
                ui,
                |ui| ui.label(title),
                |ui| ui.label(theme::quiet(&self.when)),
            );
            ui.add(Label::new(detail).truncate());
            ui.add(Label::new(theme::quiet(&file)).truncate());
        });
        response.on_hover_text(self.path.display().to_string()).clicked()
    }
}

fn standing(game: &Game) -> String {
    let scene = &game.table.scene;
    let mut parts = vec![game.name.clone(), scene.name.to_string()];
    parts.dedup();
    parts.extend(scene.round.map(|round| format!("Round {round}")));
    parts.join(" · ")
}

fn party(table: &Table) -> String {
    let names: Vec<&str> = table.party().map(|hero| &*hero.short_name).collect();
    if names.is_empty() { "No heroes".into() } else { names.join(", ") }
}
