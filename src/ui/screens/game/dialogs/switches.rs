//! The house rules of this game.

use egui::Ui;

use super::Form;
use crate::rules::Switches;
use crate::table::Action;
use crate::ui::kit::theme;
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{Badge, Button, Chip, Stepper, captioned};
use crate::ui::screens::game::play::Play;

const CAPTION: f32 = 230.0;

pub struct HouseRules(pub Switches);

impl Form for HouseRules {
    fn title(&self) -> &'static str {
        "Rule switches"
    }

    fn verb(&self) -> &'static str {
        "Use these rules"
    }

    fn ui(&mut self, ui: &mut Ui, _play: &Play) {
        let rules = &mut self.0;
        ui.label(theme::quiet("These are kept with this game. The first choice of each pair is the default."));
        let mut per_track = !rules.threshold_on_whole_blow;
        for (caption, choices, switch) in [
            ("A pack attacks", ["once, with helpers", "minion by minion"], &mut rules.minions_attack_alone),
            ("Foes' unspent Momentum", ["is lost", "becomes Threat"], &mut rules.foe_momentum_becomes_threat),
            ("Afflictions at 10, 15… damage", ["no more", "one more each"], &mut rules.further_afflictions),
            ("The 5-damage threshold", ["on the whole blow", "per track"], &mut per_track),
            ("Two Affliction types on a test", ["both add", "only the worse"], &mut rules.only_worse_affliction),
            ("Create Obstacle costs in all", ["2, 6, 12", "2, 4, 6"], &mut rules.cheap_obstacles),
        ] {
            captioned(ui, caption, CAPTION, |ui| {
                for (text, on) in choices.into_iter().zip([false, true]) {
                    if ui.add(Chip::new(text, *switch == on).name(format!("{caption}: {text}"))).clicked() {
                        *switch = on;
                    }
                }
            });
        }
        rules.threshold_on_whole_blow = !per_track;
        for (caption, value) in [
            ("Momentum to seize the initiative", &mut rules.seize_price),
            ("Stress from a recovery test", &mut rules.recovery_stress),
        ] {
            captioned(ui, caption, CAPTION, |ui| {
                ui.add(Stepper::new(caption, value).range(0..=99));
                kept::until_used(ui.ctx(), caption, value);
                let badge = ui.add(Badge::new("house value", theme::palette(ui).brass));
                badge.on_hover_text("The Quickstart gives no number, so this one is not official");
            });
        }
        if ui.add_enabled(*rules != Switches::default(), Button::new("Back to the defaults")).clicked() {
            *rules = Switches::default();
        }
    }

    fn action(&self) -> Option<Action> {
        Some(Action::SetSwitches(self.0))
    }
}
