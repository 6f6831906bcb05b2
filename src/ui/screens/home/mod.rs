//! The first screen: carry on, begin, or open.

mod adventures;
mod recent;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, RichText, ScrollArea, Sides, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use crate::adventure::Adventure;
use crate::store::{Library, RecentGame, Store};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{backdrop, theme};
use crate::ui::message::Command;

/// In letters, which fit on a button.
const LONGEST_NAME: usize = 30;
const WELCOME_WIDTH: f32 = 400.0;
const LIST_WIDTH: f32 = 500.0;
const GUTTER: f32 = 70.0;

pub(crate) enum HomeChoice {
    Command(Command),
    Adventure(Arc<Adventure>),
    /// An adventure that teaches.
    Rehearsal(Arc<Adventure>),
    Open(PathBuf),
    OtherGames,
}

/// `resume` is the command that carries on with a game, if there is one.
pub(crate) fn ui(ui: &mut Ui, resume: Option<Command>, store: &Store) -> Option<HomeChoice> {
    let room = ui.available_rect_before_wrap();
    backdrop::paint(ui, room);
    let mut choice = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let side_by_side = room.width() > WELCOME_WIDTH + GUTTER + LIST_WIDTH + 40.0;
        let width = if side_by_side { WELCOME_WIDTH + GUTTER + LIST_WIDTH } else { LIST_WIDTH };
        let corner = ui.cursor().min + vec2((room.width() - width) / 2.0, ((room.height() - 580.0) * 0.4).max(16.0));
        let column = |corner, width| UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, 0.0)));
        let first = ui.scope_builder(column(corner, WELCOME_WIDTH), |ui| welcome(ui, resume, store));
        let offset = if side_by_side {
            vec2(WELCOME_WIDTH + GUTTER, 0.0)
        } else {
            vec2(0.0, first.response.rect.height() + 24.0)
        };
        let opened = ui
            .scope_builder(column(corner + offset, LIST_WIDTH), |ui| {
                widgets::following_focus(ui, |ui| list(ui, store, room.height() - 90.0))
            })
            .inner;
        ui.add_space(16.0);
        choice = first.inner.or(opened);
    });
    choice
}

fn rehearsal(library: &Library) -> Option<&Arc<Adventure>> {
    library.adventures().find(|adventure| adventure.teaches())
}

/// "Start the Quickstart".
fn start(adventure: &Adventure) -> String {
    let name = adventure.name.strip_prefix("The ").map_or(adventure.name.clone(), |rest| format!("the {rest}"));
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("Start {}…", name[..end].trim_end()),
        None => format!("Start {name}"),
    }
}

/// The one that Continue carries on: the open game, or else the latest.
fn last_game(store: &Store) -> Option<&RecentGame> {
    let games = store.recent_games();
    store.game_path().map_or(games.first(), |open| games.iter().find(|game| game.file.path == open))
}

fn to_play(library: &Library) -> Vec<&Arc<Adventure>> {
    let rehearsal = rehearsal(library);
    library.adventures().filter(|it| !rehearsal.is_some_and(|other| Arc::ptr_eq(it, other))).collect()
}

fn list(ui: &mut Ui, store: &Store, height: f32) -> Option<HomeChoice> {
    ui.spacing_mut().item_spacing.y = 6.0;
    let (games, library) = (store.recent_games(), &store.library);
    let mut choice = None;
    if games.is_empty() {
        choice = rehearsal(library).filter(|it| offer_to_teach(ui, it, true)).cloned().map(HomeChoice::Rehearsal);
        ui.add_space(6.0);
    }
    let last = last_game(store).map(|game| &game.file.path);
    let others: Vec<_> = games.iter().filter(|game| Some(&game.file.path) != last).collect();
    if !others.is_empty() {
        widgets::heading(ui, "Other campaigns");
        for game in others {
            if recent::tile(ui, game, library.pictures()) {
                choice = Some(HomeChoice::Open(game.file.path.clone()));
            }
        }
        ui.add_space(6.0);
    }
    adventures::list(ui, &to_play(library), height - ui.min_rect().height()).or(choice)
}

/// It shrinks to one line once there are games. Returns whether it was taken up.
fn offer_to_teach(ui: &mut Ui, adventure: &Adventure, is_new: bool) -> bool {
    let brass = theme::palette(ui).brass;
    let edge = Stroke::new(1.0, if is_new { brass } else { theme::palette(ui).line });
    let card = widgets::card(ui).stroke(edge).inner_margin(if is_new { 14 } else { 8 }).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let button = Button::new(start(adventure));
        if !is_new {
            return Sides::new()
                .height(theme::CONTROL)
                .show(ui, |ui| ui.label("New to narrating?"), |ui| ui.add(button))
                .1;
        }
        ui.label(theme::title("New to narrating?", 24.0).color(brass));
        ui.label(&adventure.summary);
        ui.add(button.primary().min_size(vec2(220.0, 36.0)))
    });
    card.inner.clicked()
}

fn welcome(ui: &mut Ui, resume: Option<Command>, store: &Store) -> Option<HomeChoice> {
    ui.label(theme::title("JEDDAK", 80.0).extra_letter_spacing(7.0).color(theme::palette(ui).brass));
    ui.label(RichText::new("The narrator's companion for John Carter of Mars").size(16.0));
    // Lower down, the skyline would lie behind it.
    ui.label(theme::quiet(concat!("An unofficial fan tool · version ", env!("CARGO_PKG_VERSION"))));
    ui.add_space(14.0);
    ui.spacing_mut().item_spacing.y = 8.0;
    let library = &store.library;
    let mut choice = match resume {
        Some(_) => recent::last(ui, last_game(store), library.pictures()),
        None => to_play(library).first().and_then(|adventure| first_night(ui, adventure)),
    };
    let command = |command: Command, text| (Button::new(text), HomeChoice::Command(command), Some(command));
    let rows = [
        [command(Command::NewGame, "New game"), command(Command::Open, "Open…")],
        [command(Command::Restore, "Restore a backup…"), (Button::new("Other games"), HomeChoice::OtherGames, None)],
    ];
    for row in rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 8.0;
            for (button, offer, command) in row {
                let key = command.map(|command| command.key_text(ui.ctx())).filter(|key| !key.is_empty());
                let button = key.into_iter().fold(button, Button::key);
                let button = ui.add(button.min_size(vec2((WELCOME_WIDTH - 8.0) / 2.0, 34.0)));
                if !button.has_focus() {
                    // The sky is too near a button's own colour.
                    let edge = Stroke::new(1.0, theme::palette(ui).outline);
                    ui.painter().rect_stroke(button.rect, theme::RADIUS, edge, StrokeKind::Inside);
                }
                if button.clicked() {
                    choice = Some(offer);
                }
            }
        });
    }
    let lesson = rehearsal(library).filter(|it| !store.recent_games().is_empty() && offer_to_teach(ui, it, false));
    lesson.cloned().map(HomeChoice::Rehearsal).or(choice)
}

/// What stands in the place of Continue until there is a game.
fn first_night(ui: &mut Ui, adventure: &Arc<Adventure>) -> Option<HomeChoice> {
    const HOW: &str = "Tick the heroes who have come, and Jeddak gives you what to read aloud and what to do next. \
                       Stop whenever you like: every action is saved, and can be undone.";
    let card = widgets::card(ui).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(theme::title("Your first night", 24.0));
        ui.label(HOW);
        ui.add(Button::new(start(adventure)).primary().key("Enter").min_size(vec2(ui.available_width(), 42.0)))
    });
    card.inner.clicked().then(|| HomeChoice::Adventure(Arc::clone(adventure)))
}
