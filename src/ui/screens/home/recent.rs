//! A saved game, as Home lists it.

use std::path::PathBuf;

use egui::{Label, RichText, Sides, Ui};
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

use crate::game::Game;
use crate::store::SavedGame;
use crate::store::files::{self, ReadError};
use crate::table::Table;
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

pub(crate) fn when_at(time: Timestamp) -> String {
    when(&time.to_zoned(TimeZone::system()), &Zoned::now())
}

fn when(time: &Zoned, now: &Zoned) -> String {
    let pattern = match (now.date() - time.date()).get_days() {
        0 => "Today, %H:%M",
        1 => "Yesterday, %H:%M",
        2..7 => "%A, %H:%M",
        _ => "%-d %B %Y",
    };
    time.strftime(pattern).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_days_go_by_name() {
        let at = |day, hour| jiff::civil::date(2026, 3, day).at(hour, 5, 0, 0).to_zoned(TimeZone::UTC).unwrap();
        let said = [at(10, 0), at(9, 23), at(4, 20), at(3, 20)].map(|time| when(&time, &at(10, 1)));
        assert_eq!(said, ["Today, 00:05", "Yesterday, 23:05", "Wednesday, 20:05", "3 March 2026"]);
    }
}
