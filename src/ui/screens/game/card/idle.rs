//! What shows while no card is open: the ways to open one.

use egui::{RichText, Ui, Widget};

use super::{CardView, name};
use crate::table::{Card, Combatant};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

const OPENERS: [(&str, Command); 7] = [
    ("Attack", Command::Attack),
    ("Test", Command::Test),
    ("Opposed", Command::Opposed),
    ("Treat", Command::Treat),
    ("Danger", Command::Danger),
    ("Fall", Command::Fall),
    ("Damage", Command::Damage),
];

pub fn show(ui: &mut Ui, play: &mut Play, view: &CardView) {
    let (game, asks_for_actor) = (play.game, view.asks_for_actor);
    let selected = game.selected().and_then(|id| game.table.get(id));
    ui.horizontal_wrapped(|ui| match selected {
        Some(who) => {
            ui.label(name(ui, who));
            ui.label(theme::quiet("Pick a target to attack, or:"));
            personal(ui, play, who);
        }
        None => {
            let colour = if asks_for_actor { theme::palette(ui).warning } else { theme::palette(ui).text };
            let question = if asks_for_actor { "⚠ Pick someone first." } else { "Who acts?" };
            ui.label(RichText::new(question).font(theme::bold(15.5)).color(colour));
            ui.label(theme::quiet("Press their number or click them, then do the same for their target."));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (text, command) in OPENERS {
            ui.add_enabled(selected.is_some(), button(play, text, command));
        }
        ui.add_enabled(game.table.party().next().is_some(), button(play, "Group", Command::Group));
    });
}

fn button(play: &mut Play, text: &str, command: Command) -> impl Widget {
    move |ui: &mut Ui| {
        let button = Button::new(text).key(command.key_text(ui.ctx())).name(format!("Card: {text}"));
        let response = ui.add(button).on_hover_text(command.text());
        if response.clicked() {
            play.command(command);
        }
        response
    }
}

/// What only this combatant can do just now.
fn personal(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let table = &play.game.table;
    for (id, talent) in who.talents() {
        if let Some(card) = Card::talent(table, who.id, id, None)
            && ui.add(Button::new(&talent.name)).on_hover_text(&talent.text).clicked()
        {
            play.send(card);
        }
    }
    super::ability::openers(ui, play, who);
    if table.can_interrupt(who) && table.is_due(who) && table.side_to_act() == Some(who.side.other()) {
        ui.add(button(play, if who.is_hero() { "Seize the initiative" } else { "Interrupt" }, Command::Interrupt));
    }
}
