//! The heroes beside the night's page: what they are to earn, and then what they have to spend.

use egui::{Context, Label, Ui, Vec2};

use super::spending::Spending;
use super::{Dialog, NightView, saving};
use crate::game::{Award, CampaignMove, Game, words};
use crate::table::{Combatant, CombatantId};
use crate::ui::kit::typing::{Kept, kept};
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{controls, face, form, theme, tile};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

const FACE: f32 = 36.0;

/// What the night is to be worth.
pub struct Awarding {
    amounts: (i16, i16),
    absent: Vec<CombatantId>,
}

impl Default for Awarding {
    fn default() -> Self {
        let usual = Award::usual();
        Self { amounts: (usual.experience, usual.renown), absent: Vec::new() }
    }
}

fn reason(ctx: &Context) -> Kept {
    Kept::new(ctx, "reason for the night's award")
}

impl Awarding {
    /// The move that ends the night.
    pub fn take(&mut self, ctx: &Context, game: &Game) -> CampaignMove {
        let Self { amounts: (experience, renown), absent } = std::mem::take(self);
        let heroes = game.table.party().map(|hero| hero.id).filter(|hero| !absent.contains(hero));
        kept::used(ctx);
        CampaignMove::EndNight(heroes.collect(), Award { experience, renown, reason: reason(ctx).take() })
    }

    fn ui(&mut self, ui: &mut Ui, play: &Play) {
        widgets::heading(ui, "Each hero earns");
        form::card(ui, ("award", 0), |ui| {
            ui.horizontal_wrapped(|ui| {
                controls::number(ui, "Experience", "Experience earned", &mut self.amounts.0, 0..=999);
                ui.add_space(10.0);
                controls::number(ui, "Renown", "Renown earned", &mut self.amounts.1, 0..=999);
            });
            kept::until_used(ui.ctx(), "the night's award", &mut self.amounts);
            ui.add(Field::new("What it is for", &mut reason(ui.ctx())).hint("For the night's play"));
            form::hint(ui, Award::PROVENANCE);
        });
        widgets::heading(ui, "Who was here");
        for hero in play.game.table.party() {
            let kind = tile::Kind::Tick(!self.absent.contains(&hero.id));
            let name = format!("{} was here", hero.name);
            let row = |ui: &mut Ui| _ = ui.horizontal(|ui| portrait(ui, play, hero));
            if ui.push_id(hero.id, |ui| tile::show(ui, &name, kind, row)).inner.clicked() {
                form::toggle(&mut self.absent, hero.id);
            }
        }
    }
}

fn portrait(ui: &mut Ui, play: &Play, hero: &Combatant) {
    let rect = ui.allocate_space(Vec2::splat(FACE)).1;
    face::paint(ui, play.library.pictures(), rect, &hero.sheet, hero.side);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.add(Label::new(theme::strong(&*hero.name).color(theme::palette(ui).hero)).truncate());
        ui.add(Label::new(theme::quiet(words::totals(&hero.sheet))).truncate());
    });
}

impl NightView {
    pub(super) fn heroes(&mut self, ui: &mut Ui, play: &mut Play, is_awarding: bool) {
        ui.spacing_mut().item_spacing.y = 6.0;
        if is_awarding {
            return self.awarding.ui(ui, play);
        }
        widgets::heading(ui, "To spend between nights");
        for (position, hero) in play.game.table.party().enumerate() {
            form::card(ui, ("hero", position), |ui| {
                let buttons = |ui: &mut Ui| {
                    if ui.add(Button::new("Spend…").name(format!("Spend for {}", hero.name))).clicked() {
                        self.dialog = Some(Dialog::Spend(Spending::new(play.game, hero.id)));
                    }
                    if ui.add(Button::new("Ledger").quiet().name(format!("{}'s ledger", hero.name))).clicked() {
                        self.dialog = Some(Dialog::Ledger(hero.id));
                    }
                };
                let row = egui::Sides::new().height(FACE).shrink_left();
                row.show(ui, |ui| portrait(ui, play, hero), buttons);
            });
        }
        ui.add_space(2.0);
        let is_unsaved = saving::unsaved(play).next().is_some();
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new("Print the sheets…")).clicked() {
                play.command(Command::Print);
            }
            if is_unsaved && ui.add(Button::new("Save to the library…")).clicked() {
                self.dialog = Some(Dialog::Save);
            }
        });
        if is_unsaved {
            form::hint(
                ui,
                "This game keeps what they earn and buy. To have it in other games too, save it to the library.",
            );
        }
    }
}
