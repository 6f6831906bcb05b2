//! One gang's income: the sum, the dice and the re-roll.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};

use super::OpenGame;
use super::figures::row;
use crate::other_games::nuclear_renaissance::{Claim, D10, Gang, Income};
use crate::ui::kit::widgets::{self, Button, Die, DieLook};
use crate::ui::kit::{form, theme};
use crate::ui::screens::other_games::dice_box::DiceBox;

/// Of more dice than this, only one of each face is shown.
const MOST_SHOWN: usize = 60;

#[derive(Default)]
pub struct Typed {
    faces: DiceBox,
    reroll: DiceBox,
    /// The die picked for the re-roll, if not the lowest.
    die: Option<usize>,
}

impl Typed {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame, gang: &Gang, claim: &Claim) {
        let Some(income) = open.game.income(gang.id) else {
            return row(ui, "Income", |ui| form::hint(ui, "Choose Win, Draw or Loss to see the dice."));
        };
        let (place, what) = (format!("income {}", gang.id.0), format!("the income of {}", gang.title()));
        let (palette, score) = (theme::palette(ui), open.game.score(gang.id));
        row(ui, "Income", |ui| {
            ui.label(theme::large(income.formula(), 20.0).color(palette.text));
            if let Some(score) = &score {
                ui.label(theme::large(format!("= {} points", score.income()), 20.0).color(palette.brass));
                if score.points > 0 {
                    form::hint(ui, &score.income_working());
                }
            }
        });
        row(ui, "", |ui| form::hint(ui, &income.working()));

        let picked = self.die.filter(|die| *die < income.dice()).unwrap_or_else(|| claim.lowest_die(&income));
        let can_reroll = score.is_some() && claim.reroll.is_none();
        if !claim.faces.is_empty() {
            row(ui, "Dice", |ui| self.dice(ui, gang, claim, &income, can_reroll.then_some(picked)));
        }
        row(ui, "", |ui| {
            let due = claim.dice_to_roll(&income);
            if due > 0 {
                let text = if claim.faces.is_empty() { "Roll income".into() } else { format!("Roll {due} more") };
                let button = Button::new(text).primary().name(format!("Roll {what}"));
                let play = |typed: &str| open.play(&place, &what, |it, cx| it.roll_income(gang.id, typed, cx));
                if self.faces.roll(ui, &format!("Dice for {what}"), (due, D10), button, play).is_some() {
                    *self = Self::default();
                }
            } else if let Some(reroll) = claim.reroll {
                form::hint(ui, &format!("Re-roll used on the {}", reroll.was));
            } else if let Some(face) = claim.faces.get(picked) {
                let what = format!("the re-roll of {}", gang.title());
                let button = Button::new(format!("Re-roll the {face}")).name(format!("Make {what}"));
                let play = |typed: &str| open.play(&place, &what, |it, cx| it.reroll(gang.id, picked, typed, cx));
                if self.reroll.roll(ui, &format!("Dice for {what}"), (1, D10), button, play).is_some() {
                    *self = Self::default();
                }
            }
            let clear = Button::new("Clear dice").quiet().name(format!("Clear the dice of {}", gang.title()));
            if claim.may_clear() && ui.add(clear).on_hover_text("For faces that were mistyped").clicked() {
                open.play(&place, "clearing of the dice", |campaign, cx| campaign.clear_dice(gang.id, cx));
            }
        });
        open.refusal(ui, &place);
    }

    fn dice(&mut self, ui: &mut Ui, gang: &Gang, claim: &Claim, income: &Income, picked: Option<usize>) {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        let faces = claim.counted_faces(income);
        let marked = picked.or(claim.reroll.map(|reroll| reroll.die));
        for (place, &face) in faces.iter().enumerate() {
            if faces.len() > MOST_SHOWN && faces[..place].contains(&face) {
                continue;
            }
            let name = format!("Die {} of {}: {face}", place + 1, gang.title());
            let look = if marked == Some(place) { DieLook::Edged(theme::palette(ui).brass) } else { DieLook::Plain };
            let die = ui.add(Die::new(face, look, 28.0));
            let die = if picked.is_some() { die.interact(Sense::click()) } else { die };
            die.widget_info(|| {
                WidgetInfo::labeled(if picked.is_some() { Role::Button } else { Role::Label }, true, &name)
            });
            widgets::focus_ring(ui, &die, theme::RADIUS);
            if picked.is_some() && die.on_hover_text("Pick this die for the one re-roll").clicked() {
                self.die = Some(place);
            }
        }
        if faces.len() > MOST_SHOWN {
            form::hint(ui, "and more alike");
        }
    }
}
