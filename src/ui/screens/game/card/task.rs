//! What sets one kind of card apart, beside its one test.

use egui::{Popup, Ui};

use super::{CardForm, Participant, name};
use crate::rules::tables::{DANGERS, FALLS};
use crate::rules::{ByDamage, DamageType, Quality, Range};
use crate::table::{CombatantId, Need, Peril, Remedy, Task};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, Field, Scrolling, Stepper};

const MOST_COMBAT_DICE: u8 = 30;

impl CardForm<'_> {
    pub(super) fn task(&mut self, ui: &mut Ui, actor: Participant) {
        let mut task = self.card.task.clone();
        match &mut task {
            Task::Attack(_) | Task::Opposed { .. } => return self.target(ui),
            Task::Test { peril, .. } => {
                ui.horizontal(|ui| self.title(ui));
                ui.horizontal_wrapped(|ui| stakes(ui, peril));
            }
            Task::Treat { patient, remedy } => return self.treatment(ui, *patient, *remedy),
            Task::Danger { rating } => {
                combat_dice(ui, "Failure costs", rating, &DANGERS);
                ui.label(theme::quiet("They arrive either way."));
            }
            Task::Fall { dice, range, helpless } => fall(ui, dice, range, helpless),
            Task::Talent { talent, target } => {
                if let Some(talent) = actor.who.talent(*talent) {
                    ui.label(theme::strong(&talent.name));
                    ui.label(theme::quiet(&talent.text));
                }
                if target.is_some() || self.preview.resolution.needs().any(|need| need == Need::Target) {
                    return self.target(ui);
                }
            }
            Task::Damage { dice, edges } => {
                ui.horizontal(|ui| self.title(ui));
                aloud(ui, dice, edges);
            }
        }
        if task != self.card.task {
            self.draft.task = task;
        }
    }

    pub(super) fn title(&mut self, ui: &mut Ui) {
        let width = ui.available_size_before_wrap().x.clamp(110.0, 230.0) - 16.0;
        ui.add(Field::new("What it is for", &mut self.draft.title).hint("What is it for?").width(width));
    }

    fn target(&self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| match self.card.target().and_then(|id| self.table.get(id)) {
            Some(target) => {
                ui.label("On");
                ui.label(name(ui, target));
            }
            None => _ = ui.label(theme::strong("No target yet")),
        });
    }

    pub(super) fn targets(&mut self, ui: &mut Ui, actor: Participant) {
        // With nobody on the other side, it is a contest between friends.
        let side = Some(actor.who.side.other()).filter(|&side| self.table.side(side).next().is_some());
        let others = self.table.side(side.unwrap_or(actor.who.side));
        let others = others.filter(|who| who.id != actor.who.id && !who.is_down());
        if let Some(who) = super::idle::names(ui, self.table, others, |name| format!("On {name}")) {
            self.draft.aim_at(who.id);
        }
    }

    fn treatment(&mut self, ui: &mut Ui, patient: CombatantId, remedy: Remedy) {
        let Some(who) = self.table.get(patient) else { return };
        let mut wanted = (patient, remedy);
        ui.horizontal(|ui| {
            ui.label("On");
            let button = ui.add(Button::new(&*who.name).menu().name("Patient"));
            Popup::menu(&button).show_scrolling(|ui| {
                for other in self.table.combatants.iter().filter(|other| other.minions().is_none()) {
                    let choice = ui.selectable_label(other.id == patient, &*other.name);
                    if choice.accessible_name(format!("Treat {}", other.name)).clicked() {
                        wanted = (other.id, Remedy::most_needed(self.table, other.id));
                    }
                }
            });
        });
        for (label, remedies) in
            [("Stress, D1", DamageType::ALL.map(Remedy::Stress)), ("Heal, D2", DamageType::ALL.map(Remedy::Affliction))]
        {
            ui.horizontal_wrapped(|ui| {
                ui.label(theme::quiet(label));
                for option in remedies {
                    let (name, sign) = match option {
                        Remedy::Stress(track) => (track.name(), "−"),
                        Remedy::Affliction(track) => (track.affliction(), "×"),
                    };
                    let need = option.need(self.table, patient);
                    let text = if need > 0 { format!("{name} {sign}{need}") } else { name.into() };
                    if ui.add(Chip::new(text, option == remedy).name(format!("Treat {name}"))).clicked() {
                        wanted.1 = option;
                    }
                }
            });
        }
        if matches!(remedy, Remedy::Stress(_)) {
            let amount = self.table.switches.recovery_stress;
            ui.label(theme::quiet(format!("Restores {amount}, and 1 per Momentum (house value).")));
        }
        if wanted != (patient, remedy) {
            self.draft.treat_instead(wanted.0, wanted.1);
        }
    }
}

/// The damage for failing a test, and the tracks that it may land on.
pub(super) fn stakes(ui: &mut Ui, peril: &mut Peril) {
    ui.label(theme::quiet("Failure costs"));
    ui.add(Stepper::new("Combat dice on a failure", &mut peril.dice).range(0..=MOST_COMBAT_DICE));
    ui.label(theme::quiet("combat dice"));
    if peril.dice == 0 {
        return;
    }
    let names: Vec<_> = peril.tracks.iter().map(|track| track.name()).collect();
    let text = if names.is_empty() { "by the pair".into() } else { names.join(" or ") };
    super::sticky_menu(&ui.add(Button::new(text).menu().quiet().name("Tracks for the damage")), |ui| {
        for track in DamageType::ALL {
            let on = peril.tracks.contains(&track);
            if ui.add(Chip::new(track.name(), on).name(format!("Allow {}", track.name()))).clicked() {
                peril.tracks = DamageType::ALL
                    .into_iter()
                    .filter(|other| peril.tracks.contains(other) != (*other == track))
                    .collect();
            }
        }
    });
}

fn combat_dice(ui: &mut Ui, label: &str, dice: &mut u8, samples: &[(&str, u8)]) {
    ui.horizontal_wrapped(|ui| {
        ui.label(label);
        ui.add(Stepper::new("Combat dice", dice).range(0..=MOST_COMBAT_DICE));
        ui.label("combat dice");
        if samples.is_empty() {
            return;
        }
        Popup::menu(&ui.add(Button::new("Samples").menu().quiet())).show_scrolling(|ui| {
            ui.label(theme::quiet("From the Narrator's Screen"));
            for &(sample, count) in samples {
                if ui.selectable_label(*dice == count, format!("{sample}: {count}")).clicked() {
                    *dice = count;
                }
            }
        });
    });
}

fn fall(ui: &mut Ui, dice: &mut u8, range: &mut Range, helpless: &mut bool) {
    combat_dice(ui, "The fall does", dice, &FALLS);
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::quiet("The ground is"));
        for band in [Range::Near, Range::Away, Range::Far, Range::TooFar] {
            if ui.add(Chip::new(band.name(), *range == band).name(format!("Fall {}", band.name()))).clicked() {
                *range = band;
            }
        }
    });
    *helpless ^= ui.add(Chip::new("Nothing to break the fall", *helpless)).clicked();
    ui.label(theme::quiet("Add the rating of any Danger landed on."));
}

fn aloud(ui: &mut Ui, dice: &mut u8, edges: &mut ByDamage<bool>) {
    combat_dice(ui, "Type the damage, or roll", dice, &[]);
    *dice = (*dice).max(1);
    ui.horizontal(|ui| {
        for quality in [Quality::Sharp, Quality::Fearsome] {
            if let Some(track) = quality.adds_to() {
                edges[track] ^= ui.add(Chip::new(quality.name(), edges[track])).clicked();
            }
        }
    });
}
