//! After the adventure: the experience throws, and days of rest.

use std::collections::HashMap;

use egui::{Label, Ui};

use super::{OpenGame, parts, pieces};
use crate::other_games::barsoom_d20::{Character, Due, Gift, Id, Rest, Role, Side, Topic, bounds};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{form, theme, tile};
use crate::ui::screens::other_games::dice_box::DiceBox;

#[derive(Default)]
pub(super) struct Page {
    pub awards: Awards,
    rest: Rest,
    rest_dice: DiceBox,
}

/// The die that is typed for each character's experience.
#[derive(Default)]
pub(super) struct Awards(HashMap<Id, DiceBox>);

impl Page {
    /// Returns the kind of character to roll up.
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) -> Option<Role> {
        let game = open.game;
        if game.on(Side::Party).next().is_none() {
            let words = "The party rests here, and throws for experience after the evening.";
            return pieces::welcome(ui, "No party yet", words);
        }
        layout::columns(ui, 0.4, |ui, column| match column {
            Column::Left => layout::card(ui, "Rest", |ui| self.rest(ui, open)),
            Column::Right => {
                widgets::heading(ui, "Experience: one throw each, after the evening");
                for who in game.on(Side::Party).filter(|who| who.is_alive()) {
                    form::card(ui, ("experience", who.id.0 as usize), |ui| self.awards.throw(ui, open, who));
                }
            }
        });
        None
    }

    fn rest(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let game = open.game;
        for who in game.on(Side::Party) {
            ui.add_space(4.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal_wrapped(|ui| {
                tile::title(ui, pieces::name(ui, who));
                pieces::condition(ui, who);
                pieces::first_aid(ui, open, "rest", who);
            });
            pieces::health(ui, who);
        }
        ui.spacing_mut().item_spacing.y = 7.0;
        ui.add_space(6.0);
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            parts::term(ui, "Days", "Days of rest", &mut self.rest.days, 1..=30);
            parts::term(ui, "Physician's rank", "Physician's rank", &mut self.rest.rank, 0..=*bounds::RANK.end());
        });
        let (rest, count) = (self.rest, game.rest_dice(self.rest));
        let rule =
            if count == 0 { "1 hit point a day." } else { "A die a day for each of the hurt, from the top down." };
        form::hint(ui, rule);
        ui.horizontal_wrapped(|ui| {
            let button = Button::new("Rest the party").primary();
            let mut play = |typed: &str| open.play("rest", "rest", |game, cx| game.rest(cx, rest, typed));
            match count {
                0 => ui.add(button).clicked().then(|| play("")).flatten(),
                _ => self.rest_dice.roll(ui, "Physician's dice", (count, rest.rank), button, play),
            }
        });
        open.refusal(ui, "rest");
        pieces::outcomes(ui, game, Topic::Rest);
    }
}

fn place(who: &Character) -> String {
    format!("experience {}", who.id.0)
}

impl Awards {
    fn throw(&mut self, ui: &mut Ui, open: &mut OpenGame, who: &Character) {
        ui.horizontal_wrapped(|ui| {
            tile::title(ui, pieces::name(ui, who));
            ui.label(theme::quiet(who.calling()));
        });
        if who.due.is_some() {
            return self.due(ui, open, who);
        }
        let die = self.0.entry(who.id).or_default();
        ui.horizontal_wrapped(|ui| {
            let button = Button::new("Roll experience").name(format!("Roll experience for {}", who.title()));
            let name = format!("{}'s experience die", who.title());
            let owes_a_die = die.roll(ui, &name, (1, who.experience_die()), button, |typed| {
                open.play(&place(who), "experience", |game, cx| {
                    game.throw_experience(cx, who.id, typed)?;
                    Ok(game.character(who.id).and_then(|who| game.due_die(who)).is_some())
                })
            });
            die.focus = owes_a_die == Some(true);
        });
        open.refusal(ui, &place(who));
        pieces::outcomes(ui, open.game, Topic::Experience(who.id));
    }

    /// The die or the choice that is still owed.
    pub fn due(&mut self, ui: &mut Ui, open: &mut OpenGame, who: &Character) {
        let (game, name) = (open.game, who.title());
        let (Some(due), Some(prompt)) = (who.due, game.due_prompt(who)) else { return };
        let die = self.0.entry(who.id).or_default();
        pieces::outcomes(ui, game, Topic::Experience(who.id));
        ui.add(Label::new(prompt).wrap());
        ui.horizontal_wrapped(|ui| {
            if let Some(sides) = game.due_die(who) {
                let button = Button::new("Roll it").primary().name(format!("Roll {name}'s gain"));
                let play = |typed: &str| open.play(&place(who), "gain", |game, cx| game.throw_due(cx, who.id, typed));
                die.roll(ui, &format!("Die for {name}'s gain"), (1, sides), button, play);
                return;
            }
            let mut skill = Kept::new(ui.ctx(), format!("gain of {:?}", who.id));
            let field = ui.add(Field::new(format!("What {name} learns"), &mut skill).hint("Its name").width(150.0));
            let named = due.kinds().iter().map(|&kind| (kind.name(), Gift::Named(kind, skill.as_str())));
            let level = (due == Due::GmsChoice).then_some(("A level", Gift::Level));
            let gifts: Vec<_> = named.chain(level).chain([("Nothing", Gift::Nothing)]).collect();
            let mut given = Field::entered(&field).then_some(gifts[0].1);
            for (label, gift) in gifts {
                if ui.add(Button::new(label).name(format!("{label} for {name}"))).clicked() {
                    given = Some(gift);
                }
            }
            let give = |gift| open.play(&place(who), "gain", |game, cx| game.grant(cx, who.id, gift));
            if given.and_then(give).is_some() {
                skill.clear();
            }
        });
        open.refusal(ui, &place(who));
    }
}
