//! The saved games, as Home lists them.

use egui::{Label, RichText, Sides, Ui, Vec2, vec2};
use jiff::Timestamp;

use super::HomeChoice;
use crate::store::pictures::Pictures;
use crate::store::{RecentGame, Standing, file_name};
use crate::table::Side;
use crate::ui::kit::when::when_at;
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{face, theme, tile};
use crate::ui::message::Command;

const MOST_FACES: usize = 6;

/// The game that Continue carries on. It is `None` until that has been listed.
pub(super) fn last(ui: &mut Ui, game: Option<&RecentGame>, pictures: &Pictures) -> Option<HomeChoice> {
    let resume = |ui: &mut Ui| {
        ui.add(Button::new("Continue").primary().key("Enter").min_size(vec2(ui.available_width(), 42.0))).clicked()
    };
    let Some(game) = game else { return resume(ui).then_some(HomeChoice::Command(Command::Continue)) };
    let mut resumed = false;
    let opened = frame(ui, game, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        if let Some(standing) = read(ui, game) {
            ui.add(Label::new(theme::title(&standing.name, 26.0)).truncate());
            let night = RichText::new(&standing.night).font(theme::bold(15.0)).color(theme::palette(ui).brass);
            Sides::new().height(18.0).show(ui, |ui| ui.label(night), |ui| ui.label(theme::quiet(when(game))));
            ui.add(Label::new(&standing.place).truncate());
            ui.add_space(2.0);
            ui.horizontal(|ui| faces(ui, standing, pictures, 46.0));
        }
        ui.add_space(4.0);
        resumed = resume(ui);
    });
    (resumed || opened).then_some(HomeChoice::Command(Command::Continue))
}

/// Returns whether it was clicked.
pub(super) fn tile(ui: &mut Ui, game: &RecentGame, pictures: &Pictures) -> bool {
    frame(ui, game, |ui| {
        let Some(standing) = read(ui, game) else { return };
        let row = || Sides::new().height(20.0).shrink_left().truncate();
        row().show(ui, |ui| ui.label(theme::strong(&standing.name)), |ui| ui.label(theme::quiet(when(game))));
        let place = theme::quiet(format!("{} · {}", standing.night, standing.place));
        row().show(
            ui,
            |ui| ui.label(place),
            |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                faces(ui, standing, pictures, 22.0);
            },
        );
    })
}

fn frame(ui: &mut Ui, game: &RecentGame, contents: impl FnOnce(&mut Ui)) -> bool {
    let path = &game.file.path;
    let response = tile::show(ui, &format!("Open {}", file_name(path)), tile::Kind::Button, contents);
    response.on_hover_text(path.display().to_string()).clicked()
}

/// Says why, if the game cannot be described.
fn read<'a>(ui: &mut Ui, game: &'a RecentGame) -> Option<&'a Standing> {
    let file = file_name(&game.file.path);
    let (title, detail) = match &game.standing {
        Some(Ok(standing)) => return Some(standing),
        None => (theme::strong(file), theme::quiet("Reading it…")),
        Some(Err(error)) => {
            let title = theme::strong(format!("⚠ Will not open: {file}"));
            (title.color(theme::palette(ui).warning), error.in_brief().into())
        }
    };
    ui.add(Label::new(title).truncate());
    ui.add(Label::new(detail).truncate());
    None
}

fn when(game: &RecentGame) -> String {
    Timestamp::try_from(game.file.modified).map(when_at).unwrap_or_default()
}

fn faces(ui: &mut Ui, standing: &Standing, pictures: &Pictures, size: f32) {
    let mut heroes: Vec<_> = standing.heroes.iter().take(MOST_FACES).collect();
    if ui.layout().prefer_right_to_left() {
        heroes.reverse();
    }
    for hero in heroes {
        let rect = ui.allocate_space(Vec2::splat(size)).1;
        face::paint(ui, pictures, rect, hero, Side::Heroes);
    }
}
