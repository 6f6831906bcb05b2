//! The first screen: carry on, begin, or open.

mod recent;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, RichText, ScrollArea, Sides, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use crate::adventure::Adventure;
use crate::store::{Library, Store};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{backdrop, theme};
use crate::ui::message::Command;

/// With more, the rest are behind one button.
const MOST_ADVENTURES: usize = 5;
/// In letters, which fit on a button.
const LONGEST_NAME: usize = 30;
const WELCOME_WIDTH: f32 = 400.0;
const LIST_WIDTH: f32 = 460.0;
const GUTTER: f32 = 90.0;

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
        let corner = ui.cursor().min + vec2((room.width() - width) / 2.0, ((room.height() - 560.0) * 0.4).max(16.0));
        let column = |corner, width| UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, 0.0)));
        let first = ui.scope_builder(column(corner, WELCOME_WIDTH), |ui| welcome(ui, resume, &store.library));
        let offset = if side_by_side {
            vec2(WELCOME_WIDTH + GUTTER, 0.0)
        } else {
            vec2(0.0, first.response.rect.height() + 24.0)
        };
        let opened = ui.scope_builder(column(corner + offset, LIST_WIDTH), |ui| list(ui, store)).inner;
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

fn list(ui: &mut Ui, store: &Store) -> Option<HomeChoice> {
    ui.spacing_mut().item_spacing.y = 8.0;
    let games = store.recent_games();
    let taken = rehearsal(&store.library).filter(|adventure| offer_to_teach(ui, adventure, games.is_empty()));
    let mut choice = taken.cloned().map(HomeChoice::Rehearsal);
    ui.add_space(6.0);
    if games.is_empty() {
        first_steps(ui);
        return choice;
    }
    widgets::heading(ui, "Recent games");
    for game in games {
        if recent::tile(ui, game) {
            choice = Some(HomeChoice::Open(game.file.path.clone()));
        }
    }
    choice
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

fn welcome(ui: &mut Ui, resume: Option<Command>, library: &Library) -> Option<HomeChoice> {
    ui.label(theme::title("JEDDAK", 80.0).extra_letter_spacing(7.0).color(theme::palette(ui).brass));
    ui.label(RichText::new("The narrator's companion for John Carter of Mars").size(16.0));
    // Lower down, the skyline would lie behind it.
    ui.label(theme::quiet(concat!("An unofficial fan tool · version ", env!("CARGO_PKG_VERSION"))));
    ui.add_space(14.0);
    ui.spacing_mut().item_spacing.y = 8.0;
    let ctx = ui.ctx().clone();
    let command = |command: Command, text: &str| (HomeChoice::Command(command), text.into(), command.key_text(&ctx));
    let to_play = library.adventures().filter(|it| !rehearsal(library).is_some_and(|other| Arc::ptr_eq(it, other)));
    let more = to_play.clone().nth(MOST_ADVENTURES).map(|_| command(Command::StartAdventure, "More adventures…"));
    let adventures = to_play
        .take(MOST_ADVENTURES - usize::from(more.is_some()))
        .map(|adventure| (HomeChoice::Adventure(Arc::clone(adventure)), start(adventure), String::new()));
    let offers = resume.map(|resume| command(resume, "Continue")).into_iter().chain(adventures).chain(more);
    let offers = offers.chain([command(Command::NewGame, "New game"), command(Command::Open, "Open…")]);
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, button: Button, is_first: bool, choice| {
        let button = ui.add(button);
        if !is_first && !button.has_focus() {
            // The sky is too near a button's own colour.
            let edge = Stroke::new(1.0, theme::palette(ui).outline);
            ui.painter().rect_stroke(button.rect, theme::RADIUS, edge, StrokeKind::Inside);
        }
        if button.clicked() {
            chosen = Some(choice);
        }
    };
    for (position, (choice, text, key)) in offers.enumerate() {
        let button = Button::new(text).min_size(vec2(300.0, 42.0));
        let button = match position {
            0 => button.primary().key("Enter"),
            _ if key.is_empty() => button,
            _ => button.key(key),
        };
        offer(ui, button, position == 0, choice);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        let half = |text| Button::new(text).min_size(vec2(146.0, 34.0));
        offer(ui, half("Restore a backup…"), false, HomeChoice::Command(Command::Restore));
        offer(ui, half("Other games"), false, HomeChoice::OtherGames);
    });
    chosen
}

fn first_steps(ui: &mut Ui) {
    const STEPS: [(&str, &str); 3] = [
        (
            "Gather the party",
            "Start an adventure and tick the heroes. Jeddak gives you what to read aloud, and what to do next.",
        ),
        (
            "Take what the table says",
            "Pick who acts and their target, then type the successes that the player calls out.",
        ),
        ("Stop whenever you like", "Every action is saved as it happens, and can be undone."),
    ];
    widgets::heading(ui, "Your first night");
    for (number, (title, text)) in (1..).zip(STEPS) {
        widgets::card(ui).inner_margin(14).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.label(theme::title(format!("{number}  {title}"), 19.0).color(theme::palette(ui).brass));
            ui.label(text);
        });
    }
}
