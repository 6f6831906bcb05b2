//! One hero's ledger, and an award for them alone.

use egui::{Context, Label, Ui};

use crate::game::{Award, CampaignMove, LedgerEntry, words};
use crate::table::CombatantId;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::game::play::Play;

/// Returns whether it stays open.
pub fn dialog(ctx: &Context, play: &mut Play, id: CombatantId) -> bool {
    let game = play.game;
    let Some(hero) = game.table.get(id) else { return false };
    let answer = dialog::show(ctx, &format!("The ledger of {}", hero.name), |ui| {
        ui.label(theme::large(words::totals(&hero.sheet), 17.0));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            game.ledger(&hero.sheet).rev().for_each(|entry| row(ui, entry));
        });
        if game.ledger(&hero.sheet).next().is_none() {
            form::hint(ui, "Nothing has been earned or spent in this game yet.");
        }
        ui.separator();
        widgets::heading(ui, "An award for this hero alone");
        let kept = |what| Kept::new(ctx, format!("{what} of an award for {id:?}"));
        let (mut experience, mut renown, mut reason) = (kept("experience"), kept("Renown"), kept("reason"));
        let mut award = Award::default();
        ui.horizontal_wrapped(|ui| {
            award.experience = amount(ui, "Experience", &mut experience);
            ui.add_space(10.0);
            award.renown = amount(ui, "Renown", &mut renown);
        });
        ui.add(Field::new("Reason for the award", &mut reason).hint("What is it for? Below 0, it takes some back."));
        dialog::buttons(ui, |ui| {
            if ui.add_enabled(award.amounts().next().is_some(), Button::new("Award it").primary()).clicked() {
                _ = (experience.take(), renown.take());
                play.send(CampaignMove::Award(id, Award { reason: reason.take(), ..award }));
            }
            dialog::cancel_button(ui, "Close");
        });
        None::<()>
    });
    matches!(answer, Answer::Waiting)
}

fn amount(ui: &mut Ui, name: &str, draft: &mut String) -> i16 {
    let mut amount = draft.parse().unwrap_or(0);
    if controls::number(ui, name, &format!("{name} to award"), &mut amount, -999..=999) {
        *draft = amount.to_string();
    }
    amount
}

fn row(ui: &mut Ui, entry: &LedgerEntry) {
    let amount = format!("{:+} {}", entry.amount, entry.currency.name()).replace('-', "−");
    ui.horizontal_top(|ui| {
        for (text, width) in [(theme::quiet(format!("Night {}", entry.night)), 66.0), (theme::strong(amount), 126.0)] {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.label(text);
            });
        }
        ui.add(Label::new(&entry.reason).wrap());
    });
}
