//! The clock and everyone in the game, beside the contest.

use egui::{Ui, vec2};

use super::{OpenGame, Tab, ink};
use crate::other_games::more::{Delve, Figure, Side};
use crate::ui::kit::widgets::{self, Button, Number, Pips, Stepper};
use crate::ui::kit::{form, theme, tile};

const PLACE: &str = "roster";

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, tab: &mut Tab) {
    let game = open.game;
    clock(ui, open);
    for (side, title, page) in [(Side::Party, "Party", Tab::Party), (Side::Monsters, "Monsters", Tab::Monsters)] {
        let is_empty = game.side(side).next().is_none();
        let edit = |ui: &mut Ui| {
            let button = Button::new(if is_empty { "+ Add" } else { "Edit" }).quiet();
            if ui.add(button.name(format!("Edit the {}", title.to_lowercase()))).clicked() {
                *tab = page;
            }
        };
        form::ends(ui, edit, |ui| drop(widgets::heading(ui, title)));
        for figure in game.side(side) {
            ui.push_id(figure.id, |ui| row(ui, open, figure));
        }
    }
    open.refusal(ui, PLACE);
}

fn clock(ui: &mut Ui, open: &mut OpenGame) {
    let clock = &open.game.clock;
    form::card(ui, ("clock", 0), |ui| {
        let title = if clock.round == 0 { "No fight".into() } else { format!("Round {}", clock.round) };
        let time = |ui: &mut Ui| drop(ui.label(theme::quiet(clock.time_gone())));
        form::ends(ui, time, |ui| widgets::headline(ui, title, 22.0));
        if clock.round == 0 {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let next = Button::new("Next round");
            if ui.add(next).on_hover_text("It also begins by itself when two who have acted meet").clicked() {
                open.act(PLACE, "next round", Delve::next_round);
            }
            if ui.add(Button::new("End the fight")).clicked() {
                open.act(PLACE, "end of the fight", Delve::end_fight);
            }
        });
    });
}

fn row(ui: &mut Ui, open: &mut OpenGame, figure: &Figure) {
    let (name, id, palette) = (figure.called(), figure.id, theme::palette(ui));
    let colour = if figure.is_down() { palette.quiet } else { ink(ui, Some(figure.side)) };
    let is_seated = open.game.takes_part(id);
    let tile = tile::member(ui, &format!("Choose {name}"), is_seated.then_some(colour), |ui| {
        tile::name_line(ui, theme::strong(name).color(colour), Some(theme::quiet(status(figure))));
        ui.horizontal(|ui| {
            let mut left = figure.left();
            let number = Number::new(format!("{name}: Toughness left"), &mut left).range(0..=figure.toughness);
            if ui.add(Stepper::around(number.out_of().size(vec2(30.0, 18.0), theme::BODY)).slim()).changed() {
                open.edit(PLACE, format!("{name}'s harm"), |game| game.change(id, |figure| figure.set_left(left)));
            }
            ui.add(Pips::new(figure.left(), figure.toughness, colour).width(ui.available_width()));
        });
    });
    if tile.clicked() && !is_seated {
        open.edit(PLACE, "contest", |game| game.pick(id));
    }
}

fn status(figure: &Figure) -> String {
    match figure.stance {
        _ if figure.is_down() => "down".into(),
        stance if stance.trapped => "trapped".into(),
        stance if stance.acted.is_some() => "✓ acted".into(),
        stance if stance.bonus > 0 => format!("+{} bonus", stance.bonus),
        _ => String::new(),
    }
}
