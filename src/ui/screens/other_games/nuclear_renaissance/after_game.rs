//! The after-game sequence: a card for each gang that played.

use std::collections::HashMap;

use egui::{Align, Label, Ui};

use super::figures::{self, row};
use super::{OpenGame, casualties, income};
use crate::other_games::nuclear_renaissance::{
    AfterGame, Campaign, Claim, Deed, Gang, GangId, MOST_COUNTED, MOST_POINTS, Outcome, Threshold,
};
use crate::ui::kit::widgets::{Button, Chip, CountChip, Stepper};
use crate::ui::kit::{controls, form, layout, theme};
use crate::ui::screens::other_games::parts;

#[derive(Default)]
pub struct Page {
    typed: HashMap<GangId, (income::Typed, casualties::Typed)>,
}

impl Page {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame, after_game: &AfterGame) {
        let (campaign, threshold) = (open.game, after_game.threshold());
        header(ui, open, after_game, &threshold);
        let claims = after_game.claims.iter().filter_map(|claim| Some((claim, campaign.gang(claim.gang)?)));
        layout::grid(ui, 2, 380.0, claims, |ui, (claim, gang)| {
            form::card(ui, ("claim", gang.id.0 as usize), |ui| self.card(ui, open, gang, claim, &threshold));
        });
    }

    fn card(&mut self, ui: &mut Ui, open: &mut OpenGame, gang: &Gang, claim: &Claim, threshold: &Threshold) {
        let (dice, recovery) = self.typed.entry(gang.id).or_default();
        result(ui, open, gang, claim);
        let (mut edited, place) = (claim.clone(), format!("claim {}", gang.id.0));
        loot(ui, gang.title(), &mut edited);
        bonuses(ui, gang.title(), &mut edited, threshold);
        if let victims @ [_, ..] = &open.game.wipeouts_open_to(gang.id)[..] {
            let words = format!("{} are wiped out: add the die if it was this gang.", open.game.names_of(victims));
            row(ui, "", |ui| drop(ui.colored_label(theme::palette(ui).brass, words)));
        }
        if edited != *claim {
            open.play(&place, format!("loot and bonuses of {}", gang.title()), |campaign, _| {
                campaign.amend_claim(gang.id, |claim| *claim = edited)
            });
        }
        open.refusal(ui, &place);
        ui.separator();
        ui.push_id("income", |ui| dice.ui(ui, open, gang, claim));
        ui.separator();
        ui.push_id("recovery", |ui| recovery.ui(ui, open, gang, claim));
        if let Some(score) = open.game.score(gang.id) {
            ui.separator();
            let points = open.game.campaign_points(gang.id).after(&score);
            row(ui, "Worth", |ui| drop(ui.label(theme::strong(score.worth_working()))));
            row(ui, "Campaign", |ui| drop(ui.label(theme::strong(points.working()))));
        }
    }
}

fn header(ui: &mut Ui, open: &mut OpenGame, after_game: &AfterGame, threshold: &Threshold) {
    let (number, to_do) = (open.game.games.len() + 1, open.game.still_to_do());
    let title = format!("After game {number}");
    let title = if after_game.scenario.is_empty() { title } else { format!("{title}: {}", after_game.scenario) };
    let buttons = |ui: &mut Ui| {
        let enter = Button::new("Enter in the ledger");
        if ui.add(if to_do.is_none() { enter.primary() } else { enter }).clicked() {
            open.play("ledger", format!("entry of game {number}"), Campaign::enter_game);
        }
        if ui.add(Button::new("Strike out").quiet()).on_hover_text("The game counts for nothing").clicked() {
            open.play("ledger", "striking out", Campaign::cancel_after_game);
        }
    };
    form::ends(ui, buttons, |ui| drop(ui.add(Label::new(theme::title(title, 22.0)).truncate())));
    ui.horizontal_wrapped(|ui| {
        let next = to_do.as_deref().unwrap_or("enter it in the ledger");
        ui.label(theme::strong(format!("Next, {next}.")).color(theme::palette(ui).brass));
        form::hint(ui, &threshold.working());
    });
    open.refusal(ui, "ledger");
}

fn result(ui: &mut Ui, open: &mut OpenGame, gang: &Gang, claim: &Claim) {
    // Laid out by hand from the left, so that Tab meets the chips in their order.
    const CHIPS: f32 = 168.0;
    ui.horizontal(|ui| {
        figures::cell(ui, (ui.available_width() - CHIPS).max(40.0), Align::Min, theme::title(gang.title(), 20.0));
        for outcome in Outcome::ALL {
            let chip =
                Chip::new(outcome.name(), claim.outcome == Some(outcome)).colour(figures::outcome_colour(ui, outcome));
            if ui.add(chip.name(format!("{}: {}", gang.title(), outcome.name()))).clicked() {
                open.play("ledger", "result", |campaign, _| campaign.declare(gang.id, outcome));
            }
        }
    });
}

fn counter(ui: &mut Ui, gang: &str, text: &str, count: &mut u8, most: u8, tip: &str) {
    ui.add(CountChip::new(text, count).max(most).name(format!("{gang}: {text}"))).on_hover_text(tip);
}

fn loot(ui: &mut Ui, gang: &str, claim: &mut Claim) {
    let (has_rolled, loot) = (claim.has_rolled(), &mut claim.loot);
    row(ui, "Tokens", |ui| {
        let name = format!("{gang}: tokens carried");
        ui.add(Stepper::new(name, &mut loot.carried).range(0..=MOST_COUNTED))
            .on_hover_text("Loot Tokens carried off, or held at the end");
        counter(ui, gang, "Captive", &mut loot.characters, MOST_COUNTED, "1 token for each character captured");
        counter(ui, gang, "Vehicle", &mut loot.vehicles, MOST_COUNTED, "2 tokens for each vehicle captured");
        counter(ui, gang, "Item", &mut loot.equipment, MOST_COUNTED, "1 token for each item looted in play");
    });
    row(ui, "Trade", |ui| {
        let trade = CountChip::new("3 for a die", &mut loot.dice).max(u8::MAX).name(format!("{gang}: 3 for a die"));
        ui.add_enabled(!has_rolled, trade)
            .on_hover_text("Three tokens buy a d10, in place of 6 points")
            .on_disabled_hover_text("Tokens are traded before the income is rolled");
        form::hint(ui, &loot.working());
    });
}

fn bonuses(ui: &mut Ui, gang: &str, claim: &mut Claim, threshold: &Threshold) {
    row(ui, "Bonuses", |ui| {
        let tip = "A d10 for each gang left with nobody unhurt";
        counter(ui, gang, "Wipeout", &mut claim.wipeouts, threshold.opponents(), tip);
        let dice = threshold.dice(claim.worth);
        if dice == 0 {
            return form::hint(ui, &format!("No weakling dice at {}", claim.worth));
        }
        fn name(deed: &Option<Deed>) -> &str {
            deed.map_or("No deed", Deed::name)
        }
        let deeds = Deed::ALL.map(Some).into_iter().chain([None]);
        claim.deed = form::pick(ui, &format!("Deed of {gang}"), name(&claim.deed), deeds, name).unwrap_or(claim.deed);
        let under = threshold.shortfall(claim.worth);
        match claim.deed {
            Some(_) => form::hint(ui, &format!("{under} under: +{dice}d10")),
            None => drop(ui.colored_label(theme::palette(ui).brass, format!("{under} under: a deed earns {dice}d10"))),
        }
    });
    row(ui, "Scenario", |ui| {
        counter(ui, gang, "Extra die", &mut claim.scenario_dice, MOST_COUNTED, "Any dice that the scenario awards");
        let name = format!("{gang}: scenario points");
        controls::number(ui, "Points", &name, &mut claim.scenario_points, 0..=MOST_POINTS);
        parts::house_value(ui);
    });
}
