//! The four games, each over its saved games.

use egui::{Frame, Label, Margin, ScrollArea, Ui, vec2};

use crate::names::sort_key;
use crate::other_games::{Kind, OtherGame};
use crate::store::{Entry, Shelf};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{backdrop, form, layout, shelf_list, theme, tile};
use crate::ui::message::Command;
use crate::ui::message::request::Request;

const LEAST_COLUMN: f32 = 270.0;

/// Returns the id of a game to open.
pub(super) fn show(ui: &mut Ui, shelf: &Shelf<OtherGame>, requests: &mut Vec<Request>) -> Option<String> {
    backdrop::paint(ui, ui.available_rect_before_wrap());
    let mut opened = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(28, 22)).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(14.0, 8.0);
            let import = |ui: &mut Ui| {
                if ui.add(Button::new("Import…").name("Import a game")).clicked() {
                    requests.push(Request::Command(Command::Open));
                }
            };
            form::ends(ui, import, |ui| widgets::headline(ui, "Other games", 34.0));
            form::hint(ui, "Each has its own rules and screen. Dice, the log, undo, saving and printing work alike.");
            shelf_list::problems(ui, shelf);
            layout::grid(ui, 4, LEAST_COLUMN, Kind::ALL, |ui, kind| {
                ui.add_space(10.0);
                poster(ui, kind, requests);
                opened = saved(ui, shelf, kind).or(opened.take());
            });
        });
    });
    opened
}

fn poster(ui: &mut Ui, kind: Kind, requests: &mut Vec<Request>) {
    let (genre, about, new) = match kind {
        Kind::BarsoomD20 => (
            "Role-playing game",
            "Roll up and level characters, run fights by initiative, and print their sheets.",
            "New campaign",
        ),
        Kind::WarlordOfMars => (
            "Board game house rules",
            "Walks Alan Saunders's tables for SPI's 1979 game, and remembers what they ask you to.",
            "New game",
        ),
        Kind::NuclearRenaissance => (
            "Skirmish campaign",
            "A club's ledger for Ramshackle Games' wargame: gangs, income, recovery and standings.",
            "New campaign",
        ),
        Kind::More => (
            "Dungeon game",
            "Split a pool with the odds in view, settle each contest, and keep the dungeon's clock.",
            "New party",
        ),
    };
    widgets::card(ui).inner_margin(16).show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::heading(ui, genre);
        ui.add(Label::new(theme::title(kind.title(), 26.0)).truncate());
        ui.scope(|ui| {
            ui.set_min_height(58.0);
            form::hint(ui, about);
        });
        let button = Button::new(new).primary().name(format!("New {} game", kind.title()));
        if ui.add(button.min_size(vec2(ui.available_width(), 34.0))).clicked() {
            requests.push(Request::NewOtherGame(kind));
        }
    });
}

fn saved(ui: &mut Ui, shelf: &Shelf<OtherGame>, kind: Kind) -> Option<String> {
    let mut games: Vec<&Entry<OtherGame>> = shelf.entries().filter(|entry| entry.document().kind() == kind).collect();
    games.sort_by_cached_key(|entry| (entry.is_deleted(), sort_key(&entry.document().name)));
    games.into_iter().fold(None, |opened, entry| {
        let (game, title) = (entry.document(), shelf_list::title(&**entry.document()));
        let about = if entry.is_deleted() { "Just deleted".into() } else { game.summary() };
        let tile = ui.push_id(&game.id, |ui| {
            tile::show(ui, &format!("Open {title}"), tile::Kind::Button, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(theme::strong(title)).truncate().selectable(false));
                ui.add(Label::new(theme::quiet(about)).wrap().selectable(false));
            })
        });
        tile.inner.clicked().then(|| game.id.clone()).or(opened)
    })
}
