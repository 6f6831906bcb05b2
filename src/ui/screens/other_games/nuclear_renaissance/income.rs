//! One gang's income: the sum, the dice and the re-roll.

use egui::{Align2, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use super::OpenGame;
use super::figures::{self, row};
use crate::other_games::nuclear_renaissance::{Claim, D10, Gang, Income};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, theme};

/// Of more dice than this, only one of each face is shown.
const MOST_SHOWN: usize = 60;

#[derive(Default)]
pub struct Typed {
    faces: String,
    reroll: String,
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
            ui.label(figures::large(income.formula(), 20.0, palette.text));
            if let Some(score) = &score {
                ui.label(figures::large(format!("= {} points", score.income()), 20.0, palette.brass));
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
                if figures::roll(ui, Button::new(text).primary(), ["Roll", &what], &mut self.faces, due, D10)
                    && open.play(&place, &what, |it, cx| it.roll_income(gang.id, &self.faces, cx)).is_some()
                {
                    *self = Self::default();
                }
            } else if let Some(reroll) = claim.reroll {
                form::hint(ui, &format!("Re-roll used on the {}", reroll.was));
            } else if let Some(face) = claim.faces.get(picked) {
                let (button, what) =
                    (Button::new(format!("Re-roll the {face}")), format!("the re-roll of {}", gang.title()));
                if figures::roll(ui, button, ["Make", &what], &mut self.reroll, 1, D10)
                    && open.play(&place, &what, |it, cx| it.reroll(gang.id, picked, &self.reroll, cx)).is_some()
                {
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
            if die(ui, &name, face, marked == Some(place), picked.is_some()).clicked() {
                self.die = Some(place);
            }
        }
        if faces.len() > MOST_SHOWN {
            form::hint(ui, "and more alike");
        }
    }
}

fn die(ui: &mut Ui, name: &str, face: u8, is_marked: bool, can_pick: bool) -> Response {
    let palette = theme::palette(ui);
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(28.0), if can_pick { Sense::click() } else { Sense::hover() });
    let role = if can_pick { Role::Button } else { Role::Label };
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
    let edge = if is_marked { Stroke::new(2.0, palette.brass) } else { Stroke::new(1.0, palette.outline) };
    let fill = if can_pick && response.hovered() { palette.control } else { palette.well };
    ui.painter().rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, face, theme::bold(15.0), palette.text);
    widgets::focus_ring(ui, &response, theme::RADIUS);
    if can_pick { response.on_hover_text("Pick this die for the one re-roll") } else { response }
}
