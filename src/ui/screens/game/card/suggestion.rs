//! The foes' turn, one foe at a time, as the forecast's tactics would play it.

use egui::{Ui, vec2};

use super::question::{ask, explain};
use super::{ANSWER_HEIGHT, boxes};
use crate::forecast;
use crate::game::{Move, words};
use crate::table::{Action, Plan, Spending};
use crate::ui::kit::widgets::Button;
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

pub(super) fn show(ui: &mut Ui, play: &mut Play, plan: Plan) {
    let table = &play.game.table;
    ask(ui, &[&words::plan(table, &plan)]);
    let price = words::plan_price(table, &plan);
    explain(ui, &[price.as_deref().unwrap_or("This is only a suggestion. Pick any foe to play it yourself.")]);
    ui.add_space(3.0);
    boxes::row(ui, ANSWER_HEIGHT, |ui| {
        let button = |text| Button::new(text).min_size(vec2(120.0, ANSWER_HEIGHT - 4.0));
        let verb = if plan.card.is_some() { "Roll it" } else { "Do it" };
        let accepted = ui.add(button(verb).primary().key(Command::Apply.key_text(ui.ctx()))).clicked();
        let thrifty = price.as_ref().and_then(|_| forecast::suggestion(play.game, Spending::Cautious));
        if let Some(thrifty) = thrifty.filter(|thrifty| *thrifty != plan)
            && ui
                .add(button("Go easy"))
                .on_hover_text(format!("No Threat is spent. {}", words::plan(table, &thrifty)))
                .clicked()
        {
            play.send(Move::Follow(Box::new(thrifty)));
        }
        let change = ui.add(button("Change it first")).on_hover_text("Nothing is moved or rolled yet");
        if change.clicked() {
            play.send(plan.card.clone().map_or(Move::Select(Some(plan.who)), Move::from));
        }
        if ui.add(button("Skip this foe").quiet()).clicked() {
            play.send(Action::EndTurn(plan.who));
        }
        if accepted {
            play.send(Move::Follow(Box::new(plan)));
        }
    });
}
