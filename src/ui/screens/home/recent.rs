//! A saved game, as Home lists it.

use egui::{Label, RichText, Sides, Ui};
use jiff::Timestamp;

use crate::store::{RecentGame, Standing, file_name};
use crate::ui::kit::when::when_at;
use crate::ui::kit::{theme, tile};

/// Returns whether it was clicked.
pub(super) fn tile(ui: &mut Ui, game: &RecentGame) -> bool {
    let (palette, file) = (theme::palette(ui), file_name(&game.file.path));
    let (title, detail) = match &game.standing {
        None => (theme::strong(&file), theme::quiet("Reading it…")),
        Some(Ok(Standing { title, heroes })) => {
            let party = if heroes.is_empty() { "No heroes".into() } else { heroes.join(", ") };
            (theme::strong(title), RichText::new(party).color(palette.hero))
        }
        Some(Err(error)) => (theme::strong("⚠ Will not open").color(palette.warning), error.in_brief().into()),
    };
    let when = Timestamp::try_from(game.file.modified).map(when_at).unwrap_or_default();
    let response = tile::show(ui, &format!("Open {file}"), tile::Kind::Button, |ui| {
        Sides::new().height(18.0).shrink_left().truncate().show(
            ui,
            |ui| ui.label(title),
            |ui| ui.label(theme::quiet(when)),
        );
        ui.add(Label::new(detail).truncate());
        ui.add(Label::new(theme::quiet(&file)).truncate());
    });
    response.on_hover_text(game.file.path.display().to_string()).clicked()
}
