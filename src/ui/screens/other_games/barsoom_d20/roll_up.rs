//! Rolling up: who they are, their abilities, and their hit dice.

use egui::{Label, Ui};

use super::{OpenGame, pieces};
use crate::other_games::barsoom_d20::{
    Ability, Id, Race, Recruit, Role, SIZES, Side, Vocation, bounds, modifier, signed,
};
use crate::ui::kit::widgets::{self, Button, Chip, Field, Stepper};
use crate::ui::kit::{controls, form, layout, theme};
use crate::ui::screens::other_games::dice_box::{self, DiceBox};

const CAPTION: f32 = 68.0;
const WAYS: [(Role, &str); 2] = [(Role::Player, "Player character"), (Role::Npc, "Minor NPC")];

#[derive(Default)]
pub(super) struct Page {
    abilities: [String; 6],
    /// Which of their boxes takes the keyboard.
    next_box: Option<usize>,
    /// The first of two to be swapped.
    lifted: Option<Ability>,
    hit_dice: DiceBox,
}

impl Page {
    /// Returns whoever has just been made.
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) -> Option<Id> {
        let mut recruit = open.game.recruit.clone();
        ui.spacing_mut().item_spacing.y = 7.0;
        layout::card(ui, "1 · Who", |ui| {
            who(ui, &mut recruit);
            open.refusal(ui, "recruit");
        });
        if recruit != open.game.recruit {
            open.edit("recruit", "new character", |game| game.recruit = recruit.clone());
        }
        layout::card(ui, "2 · Abilities", |ui| self.abilities(ui, open, &recruit));
        let mut made = None;
        layout::card(ui, "3 · Hit points", |ui| {
            ui.horizontal_wrapped(|ui| {
                let button = Button::new("Roll hit points and finish");
                let button = if recruit.faces.is_some() { button.primary() } else { button };
                let play = |typed: &str| open.play("enlist", "rolling up", |game, cx| game.enlist(cx, typed));
                made =
                    self.hit_dice.roll(ui, "Hit dice", (recruit.hit_dice(), recruit.vocation.hit_die()), button, play);
                ui.label(theme::quiet(recruit.hit_point_rule()));
            });
            open.refusal(ui, "enlist");
        });
        made
    }

    fn abilities(&mut self, ui: &mut Ui, open: &mut OpenGame, recruit: &Recruit) {
        let (scores, is_player) = (recruit.scores(), recruit.role == Role::Player);
        self.lifted.take_if(|_| scores.is_none());
        let (mut throws, next_box) = (false, self.next_box.take());
        layout::grid(ui, 6, 146.0, Ability::ALL.into_iter().enumerate(), |ui, (place, ability)| {
            let is_primary = ability == recruit.vocation.primary();
            let caption = format!("{}{}", ability.name(), if is_primary { " ★" } else { "" });
            pieces::plaque(ui, &caption, is_primary.then_some(theme::palette(ui).brass), |ui| {
                ui.add_space(3.0);
                let Some((scores, sum)) = scores.zip(recruit.score(ability)) else {
                    let name = format!("{} dice", ability.name());
                    let field = dice_box::show(ui, &name, &mut self.abilities[place], recruit.ability_dice(), 6);
                    if next_box == Some(place) {
                        field.request_focus();
                    }
                    let typed = &self.abilities[place];
                    if Field::entered(&field) && dice_box::is_sound(ui, &field, typed, recruit.ability_dice(), 6) {
                        // Someone who types one ability's dice means to type the next.
                        let next = (place + 1..6).find(|&later| self.abilities[later].trim().is_empty());
                        self.next_box = next.filter(|_| !typed.trim().is_empty());
                        throws = self.next_box.is_none();
                        ui.ctx().request_repaint();
                    }
                    let race = recruit.race.adjustment(ability);
                    ui.label(theme::quiet(if race == 0 { " ".into() } else { format!("{} race", signed(race)) }));
                    return;
                };
                ui.label(theme::large(scores[ability].to_string(), 28.0));
                ui.label(theme::strong(signed(modifier(scores[ability]))).color(theme::palette(ui).brass));
                ui.add(Label::new(theme::quiet(sum.to_string())).wrap());
                if is_player {
                    ui.add_space(3.0);
                    self.swap(ui, open, ability);
                }
            });
        });
        ui.horizontal_wrapped(|ui| {
            if scores.is_none() {
                throws |= ui.add(Button::new("Roll abilities").primary()).clicked();
            } else if ui.add(Button::new("Start again")).clicked() {
                open.edit("abilities", "starting again", |game| game.recruit.faces = None);
            }
            ui.label(theme::quiet(match (is_player, scores.is_some()) {
                (true, false) => "4d6 each, keeping the best three. Type real dice, or leave a box empty.",
                (true, true) => "Swap any two until they suit. ★ marks the vocation's primary ability.",
                (false, _) => "3d6 each, in order, with the level added to the primary ability ★.",
            }));
        });
        let typed = self.abilities.each_ref().map(String::as_str);
        if throws && open.play("abilities", "abilities", |game, cx| game.throw_abilities(cx, typed)).is_some() {
            self.abilities = Default::default();
        }
        open.refusal(ui, "abilities");
    }

    fn swap(&mut self, ui: &mut Ui, open: &mut OpenGame, ability: Ability) {
        let on = self.lifted == Some(ability);
        let label = if self.lifted.is_none() || on { "Swap" } else { "With this" };
        if ui.add(Chip::new(label, on).name(format!("Swap {}", ability.name()))).clicked() {
            match self.lifted.take() {
                None => self.lifted = Some(ability),
                Some(_) if on => {}
                Some(other) => drop(open.play("abilities", "swap", |game, _| game.swap_abilities(other, ability))),
            }
        }
    }
}

fn who(ui: &mut Ui, recruit: &mut Recruit) {
    widgets::captioned(ui, "Name", CAPTION, |ui| {
        ui.add(Field::new("New character's name", &mut recruit.name).hint("Name").width(220.0));
        let mut role = recruit.role;
        if controls::choice(ui, "Way", &mut role, WAYS) {
            recruit.set_role(role);
        }
        if recruit.role == Role::Npc {
            form::caption(ui, "joins", 0.0);
            controls::menu(ui, "Joins", &mut recruit.side, &Side::NAMED);
        }
    });
    widgets::captioned(ui, "Race", CAPTION, |ui| {
        let mut race = recruit.race;
        if controls::choice(ui, "Race", &mut race, Race::NAMED) {
            recruit.set_race(race);
        }
    });
    widgets::captioned(ui, "Vocation", CAPTION, |ui| {
        controls::choice(ui, "Vocation", &mut recruit.vocation, Vocation::NAMED);
        if let Some(preferred) = recruit.race.preferred() {
            let words = format!("The race prefers: {}", preferred.name().to_lowercase());
            ui.add(Label::new(theme::quiet(words)).extend());
        }
    });
    widgets::captioned(ui, "Level", CAPTION, |ui| {
        ui.add(Stepper::new("Starting level", &mut recruit.level).range(bounds::LEVEL));
    });
    widgets::captioned(ui, "Size", CAPTION, |ui| {
        ui.add(Stepper::new("Starting size", &mut recruit.size).range(bounds::SIZE));
        pieces::origin(ui, recruit.race.size_origin(recruit.size));
        ui.label(theme::quiet(SIZES.map(|(size, who)| format!("{size} {who}")).join(", ")));
    });
}
