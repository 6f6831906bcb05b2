//! A gang's models, and buying more.

use std::fmt::Debug;

use egui::{Align, Label, RichText, Ui, vec2};

use super::OpenGame;
use super::figures::{self, row};
use crate::other_games::nuclear_renaissance::{Gang, MOST_POINTS, Model, ModelId, ModelKind, Purchase};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{Button, Field, Number, Stepper};
use crate::ui::kit::{controls, form, theme};

#[derive(Default)]
pub struct Card {
    pub wants_recruit: bool,
    kind: ModelKind,
    recruit: Order,
    open: Option<ModelId>,
    upgrade: Order,
}

/// Which box of a purchase takes the keyboard.
#[derive(Default)]
struct Order {
    wants_name: bool,
    wants_cost: bool,
}

impl Order {
    /// `buy` is given the name and the cost as they were typed, and returns whether they were accepted.
    fn ui(
        &mut self,
        ui: &mut Ui,
        (what, buyer): (&str, impl Debug),
        hint: &str,
        button: Button,
        buy: impl FnOnce(&str, &str) -> bool,
    ) {
        let [mut name, mut cost] =
            ["name", "cost"].map(|part| Kept::new(ui.ctx(), format!("{what} {part} for {buyer:?}")));
        let name_box = ui.add(Field::new(format!("Name of the {what}"), &mut name).hint(hint).width(200.0));
        let cost_box = ui.add(Field::new(format!("Cost of the {what}"), &mut cost).hint("Cost").width(56.0));
        if std::mem::take(&mut self.wants_name) {
            name_box.request_focus();
        } else if std::mem::take(&mut self.wants_cost) || Field::entered(&name_box) {
            cost_box.request_focus();
        }
        if ui.add(button).clicked() || Field::entered(&cost_box) {
            if buy(&name, &cost) {
                name.clear();
                cost.clear();
            }
            // An order that was refused stays, with the focus on what needs correcting.
            self.wants_name = name.trim().is_empty();
            self.wants_cost = !self.wants_name;
        }
    }
}

impl Card {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame, gang: &Gang) {
        self.recruit.wants_name |= std::mem::take(&mut self.wants_recruit);
        if open.game.claim(gang.id).is_some() {
            form::hint(ui, "Their game is still being worked out. They can spend once it is in the ledger.");
        }
        ui.horizontal_wrapped(|ui| {
            controls::choice(ui, "Recruit", &mut self.kind, ModelKind::NAMED);
            self.recruit.ui(ui, ("recruit", gang.id), "Name", Button::new("Add to the roster"), |name, cost| {
                let bought = open.play("recruit", "recruit", |campaign, cx| {
                    campaign.recruit(gang.id, self.kind, Purchase::typed(name, cost)?, cx)
                });
                bought.is_some()
            });
        });
        open.refusal(ui, "recruit");
        if gang.roster.is_empty() {
            form::hint(ui, "Type each character and vehicle with its cost from the book. Enter adds it.");
        }
        for model in &gang.roster {
            ui.separator();
            ui.push_id(model.id, |ui| {
                self.line(ui, model);
                if self.open == Some(model.id) {
                    self.upgrades(ui, open, gang, model);
                    details(ui, open, gang, model);
                    open.refusal(ui, "model");
                }
            });
        }
    }

    fn line(&mut self, ui: &mut Ui, model: &Model) {
        let (palette, is_open) = (theme::palette(ui), self.open == Some(model.id));
        ui.horizontal_top(|ui| {
            let room = (ui.available_width() - 128.0).max(120.0);
            let ink = if model.kind == ModelKind::Vehicle { palette.confusion } else { palette.text };
            figures::cell(ui, room * 0.3, Align::Min, theme::strong(model.title()).color(ink));
            ui.vertical(|ui| {
                ui.set_width(room * 0.7);
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(4.0);
                let about = [model.kind.name(), &model.profile, &model.upgrade_list()].map(String::from);
                let about: Vec<_> = about.into_iter().filter(|part| !part.is_empty()).collect();
                form::hint(ui, &about.join(" · "));
                if !model.injuries.is_empty() {
                    ui.add(Label::new(RichText::new(model.injuries.join("; ")).color(palette.foe)).wrap());
                }
            });
            figures::cell(ui, 48.0, Align::Max, theme::strong(model.worth().to_string()));
            let verb = if is_open { "Close" } else { "Equip" };
            let button = Button::new(verb).min_size(vec2(62.0, theme::CONTROL));
            if ui.add(button.name(format!("{verb} {}", model.title()))).clicked() {
                self.open = (!is_open).then_some(model.id);
                self.upgrade.wants_name = true;
            }
        });
    }

    fn upgrades(&mut self, ui: &mut Ui, open: &mut OpenGame, gang: &Gang, model: &Model) {
        row(ui, "Buy", |ui| {
            let button = Button::new("Buy it").primary();
            self.upgrade.ui(ui, ("upgrade", (gang.id, model.id)), "Weapon, skill or gear", button, |name, cost| {
                let bought = open.play("model", format!("{}'s upgrade", model.title()), |campaign, cx| {
                    campaign.upgrade(gang.id, model.id, Purchase::typed(name, cost)?, cx)
                });
                bought.is_some()
            });
        });
        let bought = model.upgrades.iter().map(|upgrade| format!("{} {}", upgrade.name, upgrade.cost));
        if let Some(place) = removable(ui, "Has", "upgrade", bought.collect()) {
            open.play("model", "removal of an upgrade", |it, cx| it.discard(gang.id, model.id, place, cx));
        }
    }
}

/// Returns the place of the one to remove.
fn removable(ui: &mut Ui, caption: &str, noun: &str, items: Vec<String>) -> Option<usize> {
    let mut removed = None;
    if !items.is_empty() {
        row(ui, caption, |ui| {
            for (place, item) in items.iter().enumerate() {
                let name = format!("Remove {noun} {}: {item}", place + 1);
                let button = ui.add(Button::new(format!("{}  ×", controls::short(item))).name(&name));
                removed = button.on_hover_text(name).clicked().then_some(place).or(removed);
            }
        });
    }
    removed
}

fn details(ui: &mut Ui, open: &mut OpenGame, gang: &Gang, model: &Model) {
    let mut edited = model.clone();
    if let Some(place) = removable(ui, "Harm", "harm", model.injuries.clone()) {
        edited.injuries.remove(place);
    }
    row(ui, "Profile", |ui| {
        let profile = Field::new("Profile of the model", &mut edited.profile);
        ui.add(profile.hint("Scores and rules, for the printed roster"));
    });
    row(ui, "Name", |ui| {
        ui.add(Field::new("Name of the model", &mut edited.name).width(200.0));
        let mut cost = model.cost;
        form::caption(ui, "Base cost", 0.0);
        let number = Number::new("Base cost", &mut cost).size(vec2(46.0, theme::CONTROL), 15.0);
        if ui.add(Stepper::around(number).range(0..=MOST_POINTS)).changed() {
            open.play("model", "correction", |it, cx| it.correct_cost(gang.id, model.id, cost, cx));
        }
        let tip = if gang.founded { "Its points are not refunded" } else { "Its points can be spent again" };
        if ui.add(Button::new("Take off the roster").quiet()).on_hover_text(tip).clicked() {
            open.play("model", format!("removal of {}", model.title()), |it, cx| it.dismiss(gang.id, model.id, cx));
        }
    });
    if edited != *model {
        open.edit("model", "the model's details", |campaign| {
            if let Ok(model) = campaign.gang_mut(gang.id).and_then(|gang| gang.model_mut(model.id)) {
                (model.name, model.profile, model.injuries) = (edited.name, edited.profile, edited.injuries);
            }
        });
    }
}
