//! The card beside the roster: an attack, a save, a check or a change of hit points.

use std::collections::HashMap;

use egui::{Label, Ui};

use super::{OpenGame, parts, pieces};
use crate::other_games::barsoom_d20::{
    Ability, Attack, Campaign, Character, Id, Parry, Pending, Save, Side, SkillKind, Stance, Test, Topic, Trial,
    bounds, signed,
};
use crate::other_games::{named, plain};
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::dice_box::DiceBox;

const PLACE: &str = "action";
const CAPTION: f32 = 68.0;

named! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    enum Mode {
        #[default]
        Attack = "Attack",
        Save = "Save",
        Check = "Check",
        HitPoints = "Hurt or heal",
    }
}

#[derive(Default)]
pub(super) struct Action {
    mode: Mode,
    /// In place of whoever has the turn.
    picked: Option<Id>,
    /// Each attacker's last.
    targets: HashMap<Id, Id>,
    weapons: HashMap<Id, usize>,
    situation: i8,
    dice: DiceBox,
    save: Save,
    ability: Ability,
    skill: Option<String>,
    difficulty: Option<u8>,
    caster: Option<Id>,
    spell_level: u8,
    points: u8,
    /// The round, the turns taken and the throw awaited, as they were last frame.
    moment: Option<(u16, usize, Option<Pending>)>,
}

impl Action {
    pub fn actor<'a>(&self, game: &'a Campaign) -> Option<&'a Character> {
        let picked = self.picked.and_then(|id| game.character(id)).filter(|who| who.side != Side::Offstage);
        match (game.pending(), self.mode) {
            (Some(pending), _) => game.character(pending.parties()[0]),
            (None, Mode::Attack) => picked.filter(|_| game.fight.is_some()).or_else(|| game.next_to_act()),
            (None, _) => picked.or_else(|| game.next_to_act()).or_else(|| game.order().first().copied()),
        }
    }

    /// Their last target while that one stands, or else the first opponent who does.
    pub fn aimed_at<'a>(&self, game: &'a Campaign, actor: &Character) -> Option<&'a Character> {
        if let Some(pending) = game.pending() {
            return game.character(pending.parties()[1]);
        } else if self.mode != Mode::Attack {
            return None;
        }
        let last = self.targets.get(&actor.id).and_then(|&id| game.character(id));
        let is_fit = |who: &&Character| who.is_conscious() || (who.is_alive() && self.picked == Some(actor.id));
        last.filter(|who| who.side != Side::Offstage).filter(is_fit).or_else(|| game.first_opponent(actor))
    }

    /// A click on a card: an attacker's opponent becomes the target, and anyone else the one who acts.
    pub fn pick(&mut self, game: &Campaign, who: &Character) {
        match self.actor(game) {
            _ if game.pending().is_some() => {}
            Some(actor) if self.mode == Mode::Attack && actor.side != who.side => self.aim(actor, who.id),
            _ => self.picked = Some(who.id),
        }
        if game.fight.is_none() && self.mode == Mode::Attack {
            self.mode = Mode::Save;
        }
        self.dice.focus = self.mode != Mode::HitPoints;
    }

    fn aim(&mut self, actor: &Character, target: Id) {
        self.picked = Some(actor.id);
        self.targets.insert(actor.id, target);
    }

    /// After a move that hands the turn on, the next die can be typed at once.
    fn go_on(&mut self, played: Option<()>) {
        if played.is_some() {
            self.dice.typed.clear();
            (self.mode, self.picked, self.situation, self.dice.focus) = (Mode::Attack, None, 0, true);
        }
    }

    pub fn next_round(&mut self, open: &mut OpenGame) {
        self.go_on(open.play("round", "end of the round", |game, cx| game.next_round(cx)));
    }

    pub fn end_fight(&mut self, open: &mut OpenGame) {
        self.go_on(open.play("round", "end of the fight", |game, cx| game.end_fight(cx)));
        self.dice.focus = false;
    }

    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let game = open.game;
        // An undo or a reopening moves the fight too.
        let moment = game.fight.as_ref().map(|fight| (fight.round, fight.acted.len(), fight.pending));
        if std::mem::replace(&mut self.moment, moment) != moment && moment.is_some() {
            self.dice.start_afresh(ui);
        }
        form::card(ui, (PLACE, 0), |ui| {
            ui.spacing_mut().item_spacing.y = 7.0;
            if let Some(pending) = game.pending() {
                self.follow_through(ui, open, pending);
            } else {
                ui.horizontal_wrapped(|ui| {
                    if controls::choice(ui, "Action", &mut self.mode, Mode::NAMED) {
                        self.situation = 0;
                        self.dice.typed.clear();
                    }
                });
                ui.separator();
                match (self.mode, self.actor(game)) {
                    (Mode::Attack, _) if game.fight.is_none() => self.initiative(ui, open),
                    (Mode::Attack, Some(who)) if game.beaten().is_none() || self.picked.is_some() => {
                        self.attack(ui, open, who);
                    }
                    (Mode::Attack, _) => self.lull(ui, open),
                    (_, None) => form::hint(ui, "Nobody is in the party or among the foes."),
                    (Mode::HitPoints, Some(who)) => self.hit_points(ui, open, who),
                    (_, Some(who)) => self.trial(ui, open, who),
                }
            }
            open.refusal(ui, PLACE);
            pieces::outcomes(ui, game, Topic::Fight);
        });
    }

    fn initiative(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        headline(ui, "Start a fight");
        let bonus = open.game.foes_bonus().map(|bonus| format!(" {}", signed(bonus.total()))).unwrap_or_default();
        form::hint(ui, &format!("The foes throw d20{bonus}. Those of the party who match it act before them."));
        let play = |typed: &str| open.play(PLACE, "initiative", |game, cx| game.start_fight(cx, typed));
        let button = Button::new("Roll initiative").primary();
        let row = ui.horizontal_wrapped(|ui| self.dice.roll(ui, "Initiative die", (1, 20), button, play));
        self.go_on(row.inner);
    }

    /// When the round or the fight has run out.
    fn lull(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let beaten = open.game.beaten();
        let (words, button) = match beaten {
            Some(Side::Party) => ("The party is down", "Finish the fight"),
            Some(_) => ("The foes are down", "Finish the fight"),
            None => ("Everyone has had their turn", "Next round"),
        };
        headline(ui, words);
        let button = ui.add(Button::new(button).primary());
        if std::mem::take(&mut self.dice.focus) {
            button.request_focus();
        }
        match beaten {
            Some(_) if button.clicked() => self.end_fight(open),
            None if button.clicked() => self.next_round(open),
            _ => {}
        }
    }

    fn situation(&mut self, ui: &mut Ui) {
        ui.add(widgets::Stepper::new("Situational modifier", &mut self.situation).range(bounds::MODIFIER));
        kept::until_used(ui.ctx(), "Situational modifier", &mut self.situation);
    }

    fn actor_menu(&mut self, ui: &mut Ui, game: &Campaign, who: &Character) {
        if let Some(picked) = pieces::pick_character(ui, "Who acts", Some(who), None, game.order()) {
            self.picked = picked;
        }
    }

    fn attack(&mut self, ui: &mut Ui, open: &mut OpenGame, who: &Character) {
        let game = open.game;
        let target = self.aimed_at(game, who);
        widgets::captioned(ui, "Who", CAPTION, |ui| {
            self.actor_menu(ui, game, who);
            form::caption(ui, "attacks", 0.0);
            let others = game.order().into_iter().filter(|other| other.id != who.id && other.is_alive());
            if let Some(Some(target)) = pieces::pick_character(ui, "Target", target, None, others) {
                self.aim(who, target);
            }
        });
        let chosen = self.weapons.get(&who.id).copied().filter(|&place| place < who.weapons.len()).unwrap_or(0);
        widgets::captioned(ui, "With", CAPTION, |ui| {
            for (place, weapon) in who.weapons.iter().enumerate() {
                let chip = Chip::new(controls::short(&weapon.name), place == chosen);
                if ui.add(chip.name(format!("Weapon {}: {}", place + 1, weapon.name))).clicked() {
                    self.weapons.insert(who.id, place);
                    self.dice.focus = true;
                }
            }
            if who.weapons.is_empty() {
                form::hint(ui, "No weapon: add one on their sheet.");
            }
        });
        widgets::captioned(ui, "Situation", CAPTION, |ui| {
            self.situation(ui);
            let parrying = game.is_parrying(who);
            let terms = Parry { die: game.parrying_die(who), ..game.house.parry }.terms();
            if ui.add(Chip::new("Parry", parrying)).on_hover_text(terms).clicked() {
                let stance = if parrying { Stance::Open } else { Stance::Parrying };
                open.play(PLACE, "parry", |game, cx| game.take_stance(cx, who.id, stance));
            }
            if game.is_disarmed(who) && ui.add(Button::new("Ready the dropped weapon")).clicked() {
                self.go_on(open.play(PLACE, "readying a weapon", |game, cx| game.rearm(cx, who.id)));
            }
        });
        let blow = target.zip(who.weapons.get(chosen));
        if let Some((target, weapon)) = blow {
            let (bonus, defence) = (game.to_hit(who, weapon.reach, self.situation), game.defence(target, weapon.reach));
            let needs = match game.face_to_hit(who, target, weapon.reach, self.situation) {
                Some(face) => format!("needs {face}"),
                None => "cannot hit".into(),
            };
            let (die, total) = (game.attack_die(who), signed(bonus.total()));
            headline(ui, &format!("d{die} {total} against defence {}: {needs}", plain(defence.total())))
                .on_hover_text(format!("Attack: {bonus}\nDefence: {defence}"));
        }
        if game.has_acted(who) {
            widgets::warning(ui, format!("{} has acted in this round already.", who.title()));
        }
        ui.horizontal_wrapped(|ui| {
            if let Some((target, _)) = blow {
                let attack = Attack { attacker: who.id, target: target.id, weapon: chosen, situation: self.situation };
                let step = format!("{}'s attack", controls::short(who.title()));
                let play = |typed: &str| open.play(PLACE, step, |game, cx| game.attack(cx, attack, typed));
                let button = Button::new("Roll attack").primary();
                let played = self.dice.roll(ui, "Attack die", (1, game.attack_die(who)), button, play);
                self.go_on(played);
            }
            if ui.add(Button::new("End turn").quiet()).on_hover_text("For a turn with no attack").clicked() {
                self.go_on(open.play(PLACE, "end of the turn", |game, cx| game.pass(cx, who.id)));
            }
        });
    }

    fn follow_through(&mut self, ui: &mut Ui, open: &mut OpenGame, pending: Pending) {
        widgets::heading(ui, if matches!(pending, Pending::Damage { .. }) { "A hit" } else { "A mishap" });
        headline(ui, &pending.prompt(open.game));
        ui.horizontal_wrapped(|ui| {
            let button = Button::new(format!("Roll {}", pending.name())).primary();
            let dice = pending.dice(open.game);
            let play = |typed: &str| open.play(PLACE, pending.name(), |game, cx| game.follow_through(cx, typed));
            let played = self.dice.roll(ui, "Dice that follow the attack", dice, button, play);
            self.go_on(played);
            if ui.add(Button::new("Waive it").quiet()).clicked() {
                self.go_on(open.play(PLACE, "waiving a throw", |game, cx| game.waive(cx)));
            }
        });
    }

    fn trial(&mut self, ui: &mut Ui, open: &mut OpenGame, who: &Character) {
        let game = open.game;
        let is_save = self.mode == Mode::Save;
        widgets::captioned(ui, "Who", CAPTION, |ui| self.actor_menu(ui, game, who));
        let test = if is_save { self.which_save(ui, game, who) } else { self.which_check(ui, who) };
        let caster = self.caster.filter(|_| is_save).and_then(|id| game.character(id));
        let mut difficulty = self.difficulty.unwrap_or(15);
        widgets::captioned(ui, "Against", CAPTION, |ui| {
            let nobody = Some("No caster");
            if is_save && let Some(picked) = pieces::pick_character(ui, "Caster", caster, nobody, game.order()) {
                self.caster = picked;
            }
            match caster {
                Some(_) => parts::term(ui, "Spell level", "Spell level", &mut self.spell_level, 0..=20),
                None => parts::term(ui, "Difficulty", "Difficulty", &mut difficulty, bounds::CLASS),
            };
        });
        self.difficulty = Some(difficulty);
        widgets::captioned(ui, "Situation", CAPTION, |ui| self.situation(ui));
        let spell = caster.map(|caster| caster.spell_difficulty(self.spell_level));
        let difficulty = spell.as_ref().map_or(difficulty.into(), |spell| spell.total());
        let trial = Trial { who: who.id, test, difficulty, situation: self.situation };
        let bonus = game.trial_bonus(who, trial);
        let words = format!("d{} {} against Difficulty {}", who.die(), signed(bonus.total()), plain(difficulty));
        headline(ui, &words).on_hover_text(bonus.to_string());
        if let Some(spell) = spell {
            form::hint(ui, &format!("Difficulty: {spell}"));
        }
        if let Some(caster) = caster.filter(|caster| game.is_surprised(caster)) {
            widgets::warning(ui, format!("{} is surprised, and cannot cast in this round.", caster.title()));
        }
        let what = if is_save { "save" } else { "check" };
        let play = |typed: &str| open.play(PLACE, what, |game, cx| game.attempt(cx, trial, typed));
        let button = Button::new(format!("Roll {what}")).primary();
        ui.horizontal_wrapped(|ui| self.dice.roll(ui, &format!("Die for the {what}"), (1, who.die()), button, play));
    }

    fn which_save(&mut self, ui: &mut Ui, game: &Campaign, who: &Character) -> Test {
        widgets::captioned(ui, "With", CAPTION, |ui| {
            for save in Save::ALL {
                let label = format!("{} {}", save.name(), signed(game.save(who, save).total()));
                let chip = ui.add(Chip::new(label, self.save == save).name(format!("Save: {}", save.name())));
                if chip.on_hover_text(format!("Against {}", save.against())).clicked() {
                    self.save = save;
                }
            }
        });
        Test::Save(self.save)
    }

    fn which_check(&mut self, ui: &mut Ui, who: &Character) -> Test {
        let mut rank = 0;
        widgets::captioned(ui, "With", CAPTION, |ui| {
            controls::menu(ui, "Ability", &mut self.ability, &Ability::NAMED);
            for skill in who.skills.iter().filter(|skill| skill.kind == SkillKind::Skill) {
                let on = self.skill.as_ref() == Some(&skill.name);
                if ui.add(Chip::new(format!("{} {}", controls::short(&skill.name), signed(skill.rank)), on)).clicked() {
                    self.skill = (!on).then(|| skill.name.clone());
                }
                if on {
                    rank = skill.rank;
                }
            }
        });
        Test::Check(self.ability, rank)
    }

    fn hit_points(&mut self, ui: &mut Ui, open: &mut OpenGame, who: &Character) {
        widgets::captioned(ui, "Who", CAPTION, |ui| self.actor_menu(ui, open.game, who));
        self.points = self.points.max(1);
        widgets::captioned(ui, "Points", CAPTION, |ui| {
            ui.add(widgets::Stepper::new("Points", &mut self.points).range(1..=u8::MAX));
            kept::until_used(ui.ctx(), "Points", &mut self.points);
            if ui.add(Button::new("Hurt").primary()).clicked() {
                self.picked = Some(who.id);
                open.play(PLACE, "damage", |game, cx| game.hurt(cx, who.id, self.points));
            }
            if ui.add(Button::new("Heal")).clicked() {
                open.play(PLACE, "healing", |game, cx| game.heal(cx, who.id, self.points));
            }
        });
        form::hint(ui, "For traps, falls, spells and salves.");
    }
}

fn headline(ui: &mut Ui, words: &str) -> egui::Response {
    ui.add(Label::new(theme::large(words, 17.0)).wrap())
}
