//! One gang's recovery: who was hurt, and what becomes of them.

use std::collections::HashMap;

use egui::{Align, Ui};

use super::OpenGame;
use super::figures::{self, row};
use crate::other_games::nuclear_renaissance::{Casualty, Claim, Fate, Gang, Health, Model, ModelId};
use crate::ui::kit::widgets::{Button, Chip, Field};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::dice_box::DiceBox;

#[derive(Default)]
pub struct Typed(HashMap<ModelId, DiceBox>);

impl Typed {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame, gang: &Gang, claim: &Claim) {
        let place = format!("recovery {}", gang.id.0);
        row(ui, "Hurt", |ui| {
            for model in &gang.roster {
                let is_hurt = claim.casualties.iter().any(|casualty| casualty.model == model.id);
                let chip = Chip::new(controls::short(model.title()), is_hurt).colour(theme::palette(ui).foe);
                if ui.add(chip.name(format!("{} of {} is hurt", model.title(), gang.title()))).clicked() {
                    let health = if is_hurt { Health::Unhurt } else { Health::Hurt };
                    open.play(&place, "who was hurt", |it, _| it.mark_casualty(gang.id, model.id, health));
                }
            }
        });
        for (casualty, model) in claim.casualties.iter().filter_map(|it| Some((it, gang.model(it.model)?))) {
            ui.push_id(model.id, |ui| self.casualty(ui, open, &place, gang, model, casualty));
        }
        open.refusal(ui, &place);
    }

    fn casualty(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenGame,
        place: &str,
        gang: &Gang,
        model: &Model,
        casualty: &Casualty,
    ) {
        let who = format!("{} of {}", model.title(), gang.title());
        let (campaign, step) = (open.game, format!("{}'s recovery", model.title()));
        let (table, mut edited) = (campaign.recovery(model.kind), casualty.clone());
        ui.horizontal_wrapped(|ui| {
            figures::cell(ui, figures::CAPTION, Align::Min, theme::strong(model.title()));
            if let Some(roll) = casualty.roll {
                let roll = theme::large(roll.to_string(), 20.0).color(theme::palette(ui).brass);
                figures::cell(ui, 44.0, Align::Min, roll);
            } else {
                let (dice, what) = (self.0.entry(model.id).or_default(), format!("the recovery of {who}"));
                let button = Button::new("Roll").name(format!("Roll {what}"));
                let play =
                    |typed: &str| open.play(place, &step, |it, cx| it.roll_recovery(gang.id, model.id, typed, cx));
                dice.roll(ui, &format!("Dice for {what}"), (table.dice.into(), table.sides), button, play);
            }
            edited.fate = figures::fates(ui, &who, casualty.fate).or(casualty.fate);
        });
        match casualty.fate {
            None if table.rows.is_empty() => {
                row(ui, "", |ui| form::hint(ui, "Look it up in the book, or fill in Recovery tables."));
            }
            Some(Fate::Scarred) => row(ui, "", |ui| {
                ui.add(Field::new(format!("Lasting harm to {who}"), &mut edited.effect).hint("What changes for good"));
            }),
            Some(_) if casualty.roll.is_some() && !casualty.effect.is_empty() => {
                row(ui, "", |ui| form::hint(ui, &format!("The table says: {}", casualty.effect)));
            }
            _ => {}
        }
        open.amend(place, step, (casualty, edited), |campaign| campaign.casualty_mut(gang.id, model.id));
    }
}
