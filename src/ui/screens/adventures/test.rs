//! The test of a cue: who rolls what, and what comes of it.

use egui::{Popup, Ui};

use super::desk::{self, Desk, say};
use super::effects::{self, Occasion};
use crate::adventure::{CueTest, Prize, Secret, Testers};
use crate::game::words::Briefing;
use crate::rules::{DamageType, Pair};
use crate::table::{Aim, CueKey, Peril};
use crate::ui::kit::widgets::{self, Button, Chip, Field, Stepper};
use crate::ui::kit::{controls, form};

fn testers(who: &Testers) -> &str {
    match who {
        Testers::One => "One hero",
        Testers::Everyone => "Every hero",
        Testers::Opposed => "One hero, against someone",
        Testers::Against(..) => "One hero, against a foe",
    }
}

fn pair_menu(ui: &mut Ui, name: &str, pair: &mut Pair) {
    Popup::menu(&ui.add(Button::new(pair.to_string()).menu().name(name))).show(|ui| {
        *pair = widgets::pair_grid(ui, Some(*pair), |pair| ("●".into(), pair.to_string())).unwrap_or(*pair);
    });
}

pub fn roll(ui: &mut Ui, test: &mut CueTest, desk: &Desk) {
    let foes = desk.foes();
    ui.horizontal_wrapped(|ui| {
        let against = foes.first().map(|foe| Testers::Against(foe.id.clone(), test.pair));
        let options = [Testers::One, Testers::Everyone, Testers::Opposed].into_iter().chain(against);
        let picked = form::pick(ui, "Who tests", testers(&test.who), options, testers);
        if let Some(picked) = picked.filter(|picked| testers(picked) != testers(&test.who)) {
            test.who = picked;
        }
        say(ui, "rolls");
        pair_menu(ui, "Attributes to test", &mut test.pair);
        controls::number(ui, "at Difficulty", "Test Difficulty", &mut test.difficulty, 0..=20);
    });
    if let Testers::Against(foe, pair) = &mut test.who {
        ui.horizontal_wrapped(|ui| {
            desk::sheet_menu(ui, "Who resists", foe, &foes);
            say(ui, "resists with");
            pair_menu(ui, "Attributes to resist with", pair);
        });
    }
}

pub fn outcomes(ui: &mut Ui, test: &mut CueTest, desk: &mut Desk) {
    effects::list(ui, "Pass", "If they pass", &mut test.pass, Occasion::Later, desk);
    effects::list(ui, "Fail", "If they fail", &mut test.fail, Occasion::Later, desk);
    let peril = (test.peril != Peril::default()).then(|| std::mem::take(&mut test.peril));
    let peril = optional(ui, "Peril", peril, |ui, peril| {
        say(ui, "Each who fails takes");
        ui.add(Stepper::new("Peril dice", &mut peril.dice).range(1..=20));
        say(ui, "dice of");
        for track in DamageType::ALL {
            let chip = ui.add(Chip::new(track.name(), peril.tracks.contains(&track)));
            if chip.on_hover_text("With none chosen, the attributes that were rolled decide").clicked() {
                form::toggle(&mut peril.tracks, track);
            }
        }
    });
    test.peril = peril.unwrap_or_default();
    test.at_cost = optional(ui, "Cost", test.at_cost, |ui, threat| {
        say(ui, "A failure succeeds after all, and gains you");
        ui.add(Stepper::new("Threat for a failure", threat));
        say(ui, "Threat");
    });
    desk::rows(ui, "Information", ["", ""], &mut test.secrets, |ui, name, secret| {
        say(ui, "For 1 Momentum they learn:");
        desk.remembered::<Secret>(ui, name, secret, "The secret");
    });
    let mut number = 0;
    test.prizes.retain_mut(|prize| {
        number += 1;
        ui.push_id(("prize", number), |ui| self::prize(ui, prize, &format!("Prize {number}"), desk)).inner
    });
}

/// A row that is there only while it has a value.
fn optional<T>(ui: &mut Ui, name: &str, value: Option<T>, mut show: impl FnMut(&mut Ui, &mut T)) -> Option<T> {
    let mut values = Vec::from_iter(value);
    desk::rows(ui, name, ["", ""], &mut values, |ui, _, value| show(ui, value));
    values.pop()
}

/// Returns whether it stays.
fn prize(ui: &mut Ui, prize: &mut Prize, name: &str, desk: &mut Desk) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        say(ui, "For");
        ui.add(Stepper::new(format!("{name} price"), &mut prize.price));
        say(ui, "Momentum they can buy");
        ui.add(Field::new(format!("{name} name"), &mut prize.name).hint("A reward").width(240.0));
        !form::remove_button(ui, name)
    });
    effects::list(ui, name, "If they buy it", &mut prize.then, Occasion::Later, desk);
    row.inner
}

/// Who may help, and how it fits into the beat's fight.
pub fn terms(ui: &mut Ui, test: &mut CueTest, cue: &CueKey, desk: &mut Desk) {
    test.most_helpers = optional(ui, "Limit on helpers", test.most_helpers, |ui, most| {
        say(ui, "At most");
        ui.add(Stepper::new("Most helpers", most));
        say(ui, "may help");
    });
    let Some(encounter) = desk.encounter() else { return };
    ui.horizontal_wrapped(|ui| {
        if !encounter.zones().is_empty() {
            let zone = desk.beat.cue(cue).and_then(|cue| desk.adventure.zone_of(cue)?.ok());
            let options = [None].into_iter().chain(encounter.zones().iter().map(Some));
            let current = zone.map_or("Anywhere", |zone| &zone.name);
            if let Some(zone) = form::pick(ui, "Where", current, options, |it| it.map_or("Anywhere", |it| &it.name)) {
                test.zone = zone.map(|zone| zone.id.0.to_string());
            }
        }
        let tasks = encounter.goals.iter().filter(|goal| matches!(goal.aim, Aim::Task { .. }) || goal.id == *cue);
        let tasks = tasks.map(|goal| (format!("Counts toward {}", Briefing(&encounter).title(goal)), Some(&goal.id)));
        let options: Vec<_> = [("Counts toward no goal".to_owned(), None)].into_iter().chain(tasks).collect();
        let current = options.iter().find(|(_, goal)| *goal == Some(cue)).unwrap_or(&options[0]);
        if options.len() > 1
            && let Some((_, goal)) = form::pick(ui, "Goal", &current.0, &options, |(words, _)| words)
        {
            desk.adventure.count_toward(&encounter.id, cue, *goal);
        }
    });
}

/// The rarer parts, within the cue's menu.
pub fn offers(ui: &mut Ui, test: &mut CueTest, desk: &mut Desk) {
    ui.checkbox(&mut test.free, "It takes no Conflict Action");
    ui.checkbox(&mut test.movement, "It takes the Movement Action too");
    ui.separator();
    if test.peril.dice == 0 && ui.button("Failing hurts").clicked() {
        test.peril.dice = 2;
    }
    if test.at_cost.is_none() && ui.button("A failure succeeds, at a cost in Threat").clicked() {
        test.at_cost = Some(2);
    }
    if ui.button("A secret that Momentum can buy").clicked() {
        test.secrets.push(desk.new_one::<Secret>(ui));
    }
    if ui.button("A reward that Momentum can buy").clicked() {
        test.prizes.push(Prize { name: String::new(), price: 1, then: Vec::new() });
    }
    if test.most_helpers.is_none() && ui.button("Limit the helpers").clicked() {
        test.most_helpers = Some(1);
    }
}
