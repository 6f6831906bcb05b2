//! The talent builder: conditions, cost and effects, and the sentence that they add up to.

use std::mem::discriminant;

use egui::{Frame, Label, Margin, RichText, Ui};

use super::abilities::{self, pair};
use crate::rules::Attribute::{Daring, Might};
use crate::rules::{
    AttackKind, Attribute, Attributes, Condition, Effect, OwnTest, Pair, Range, Rank, Reward, Sweep, Talent,
};
use crate::ui::kit::form::{caption, optional, paragraph, pick, remove_button, row, toggle};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, Field, Focus, Stepper};

pub const REMINDER: &str = "A plain reminder: it has no effects, so the narrator applies its text.";

/// A condition or an effect: one line of the builder.
trait Clause: Sized {
    const NOUN: &str;
    const ADD: &str;

    /// One of each kind, with its usual values.
    fn menu() -> Vec<Self>;
    fn label(&self) -> &'static str;
    /// Whether a talent has use for more than one of this kind.
    fn repeats(&self) -> bool;
    /// The controls after the label. `name` starts their accessible names.
    fn values(&mut self, ui: &mut Ui, name: &str, attributes: &Attributes);
}

pub fn name(ui: &mut Ui, talent: &mut Talent, focus: Focus) {
    let width = ui.available_width() - 96.0;
    let field = ui.add(Field::new("Talent name", &mut talent.name).hint("The talent's name").width(width));
    if focus == Focus::Take {
        field.request_focus();
    }
    caption(ui, "Grade", 0.0);
    optional(ui, "Grade", &mut talent.grade, 34.0);
}

pub fn show(ui: &mut Ui, talent: &mut Talent, rank: Rank, attributes: &Attributes) {
    let said = talent.sentence_for(rank).unwrap_or_default();
    ui.separator();
    row(ui, "When", |ui| clauses(ui, &mut talent.when, attributes));
    ui.separator();
    row(ui, "Cost", |ui| {
        ui.horizontal(|ui| {
            // A borrowed talent may have a price in a coin that this rank lacks.
            let coins = [
                ("Luck", rank == Rank::Hero || talent.cost.luck > 0, &mut talent.cost.luck),
                (if rank == Rank::Hero { "Momentum" } else { "Threat" }, true, &mut talent.cost.momentum),
                ("Menace", rank == Rank::Monster || talent.cost.menace > 0, &mut talent.cost.menace),
            ];
            for (coin, _, amount) in coins.into_iter().filter(|(_, shown, _)| *shown) {
                ui.add(Stepper::new(format!("{coin} cost"), amount).range(0..=9));
                caption(ui, coin, 44.0);
            }
        });
    });
    ui.separator();
    row(ui, "Effects", |ui| clauses(ui, &mut talent.effects, attributes));
    let sentence = talent.sentence_for(rank);
    // The text keeps step with the sentence until the narrator writes their own.
    if sentence.as_deref().unwrap_or_default() != said && (talent.text == said || talent.text.is_empty()) {
        talent.text = sentence.clone().unwrap_or_default();
    }
    let palette = theme::palette(ui);
    Frame::new().fill(palette.chosen).corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(10, 7)).show(
        ui,
        |ui| {
            ui.set_width(ui.available_width());
            let words = RichText::new(sentence.as_deref().unwrap_or(REMINDER)).font(theme::italic(theme::BODY));
            ui.add(Label::new(words).wrap());
        },
    );
    row(ui, "Text", |ui| {
        paragraph(ui, "Talent text", &mut talent.text, "What the player reads on the sheet");
        if let Some(sentence) = sentence.filter(|sentence| *sentence != talent.text)
            && ui.add(Button::new("Use the sentence as its text")).clicked()
        {
            talent.text = sentence;
        }
    });
}

fn clauses<C: Clause>(ui: &mut Ui, list: &mut Vec<C>, attributes: &Attributes) {
    let mut removed = None;
    for (index, clause) in list.iter_mut().enumerate() {
        let name = format!("{} {}", C::NOUN, index + 1);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - theme::CONTROL - ui.spacing().item_spacing.x);
                ui.horizontal_wrapped(|ui| {
                    ui.label(theme::strong(clause.label()));
                    clause.values(ui, &name, attributes);
                });
            });
            if remove_button(ui, &name.to_lowercase()) {
                removed = Some(index);
            }
        });
    }
    if let Some(index) = removed {
        list.remove(index);
    }
    let mut menu = C::menu();
    menu.retain(|new| new.repeats() || list.iter().all(|held| discriminant(held) != discriminant(new)));
    if !menu.is_empty() {
        list.extend(pick(ui, C::ADD, C::ADD, menu, |clause| clause.label()));
    }
}

impl Clause for Condition {
    const NOUN: &str = "Condition";
    const ADD: &str = "Add a condition";

    fn menu() -> Vec<Self> {
        vec![
            Self::Judged(String::new()),
            Self::Attacking(Vec::new()),
            Self::Defending(Vec::new()),
            Self::Counterstriking,
            Self::NotAttacking,
            Self::Testing,
            Self::ConflictAction,
            Self::InActionScene,
            Self::OutsideActionScene,
            Self::Armed(2),
            Self::NotAgainstBeast,
            Self::EarnsMomentum,
        ]
    }

    fn label(&self) -> &'static str {
        self.label()
    }

    fn repeats(&self) -> bool {
        false
    }

    fn values(&mut self, ui: &mut Ui, name: &str, _: &Attributes) {
        match self {
            Self::Attacking(kinds) | Self::Defending(kinds) => {
                ui.spacing_mut().item_spacing.x = 3.0;
                for kind in AttackKind::ALL {
                    let chip = Chip::new(kind.name(), kinds.contains(&kind)).name(format!("{name}: {}", kind.name()));
                    if ui.add(chip).on_hover_text("With none chosen, any attack counts").clicked() {
                        toggle(kinds, kind);
                    }
                }
            }
            Self::Armed(count) => amount(ui, name, count),
            Self::Judged(words) => wording(ui, name, words, "fighting on an airship's deck"),
            _ => {}
        }
    }
}

impl Clause for Effect {
    const NOUN: &str = "Effect";
    const ADD: &str = "Add an effect";

    fn menu() -> Vec<Self> {
        let mut sweep = Sweep::default();
        sweep.dice = 2;
        vec![
            Self::Dice(1),
            Self::CombatDice(1),
            Self::Momentum(1),
            Self::MomentumOrDice(1),
            Self::Difficulty(-1),
            Self::Raise(Might, 2),
            Self::MayUse(Might),
            Self::MayUsePair(Daring, Might),
            Self::DefendAnother,
            Self::Leap(Range::Away),
            Self::OpeningLeap,
            Self::Test(OwnTest::default()),
            Self::Reroll(1),
            Self::Sweep(sweep),
            Self::Inflict(abilities::usual_plight("Seized")),
            Self::Rooted,
        ]
    }

    fn label(&self) -> &'static str {
        self.label()
    }

    fn repeats(&self) -> bool {
        matches!(self, Self::Raise(..) | Self::MayUse(_) | Self::MayUsePair(..))
    }

    fn values(&mut self, ui: &mut Ui, name: &str, attributes: &Attributes) {
        match self {
            Self::Dice(count) | Self::CombatDice(count) | Self::Momentum(count) | Self::MomentumOrDice(count) => {
                amount(ui, name, count);
            }
            Self::Reroll(count) => amount(ui, name, count),
            Self::Sweep(sweep) => abilities::sweep(ui, name, sweep, attributes),
            Self::Inflict(plight) => abilities::plight(ui, name, plight, attributes),
            Self::Difficulty(steps) => drop(ui.add(Stepper::new(format!("{name} amount"), steps).range(-5..=5))),
            Self::Raise(which, by) => {
                attribute(ui, name, which);
                caption(ui, "by", 0.0);
                amount(ui, name, by);
            }
            Self::MayUse(which) => attribute(ui, name, which),
            Self::MayUsePair(first, second) => {
                Pair(*first, *second) = pair(ui, name, Pair(*first, *second), attributes)
            }
            Self::Leap(range) => {
                caption(ui, "as far as", 0.0);
                let bands = [Range::Near, Range::Away, Range::Far];
                *range = pick(ui, &format!("{name} range"), range.name(), bands, |band| band.name()).unwrap_or(*range);
            }
            Self::Test(test) => own_test(ui, name, test, attributes),
            _ => {}
        }
    }
}

fn amount(ui: &mut Ui, name: &str, count: &mut u8) {
    ui.add(Stepper::new(format!("{name} amount"), count).range(1..=9));
}

fn wording(ui: &mut Ui, name: &str, words: &mut String, hint: &str) {
    let width = ui.available_size_before_wrap().x.max(120.0) - 1.0;
    ui.add(Field::new(format!("{name} wording"), words).hint(hint).width(width));
}

fn attribute(ui: &mut Ui, name: &str, which: &mut Attribute) {
    *which = pick(ui, &format!("{name} attribute"), which.name(), Attribute::ALL, |each| each.name()).unwrap_or(*which);
}

fn rewards() -> [Reward; 4] {
    [Reward::Told(String::new()), Reward::Tag(String::new()), Reward::Spared, Reward::KeepMomentum]
}

fn own_test(ui: &mut Ui, name: &str, test: &mut OwnTest, attributes: &Attributes) {
    test.pair = pair(ui, name, test.pair, attributes);
    ui.end_row();
    caption(ui, "Difficulty", 66.0);
    ui.add(Stepper::new(format!("{name} Difficulty"), &mut test.difficulty).range(0..=5));
    ui.checkbox(&mut test.free, "Takes no action");
    ui.end_row();
    caption(ui, "Reward", 66.0);
    let picked = pick(ui, &format!("{name} reward"), test.reward.label(), rewards(), |reward| reward.label());
    if let Some(reward) = picked.filter(|reward| discriminant(reward) != discriminant(&test.reward)) {
        test.reward = reward;
    }
    match &mut test.reward {
        Reward::Told(words) => wording(ui, name, words, "What is learnt"),
        Reward::Tag(words) => wording(ui, name, words, "Shaken"),
        _ => {}
    }
}
