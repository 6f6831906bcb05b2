//! What a talent does, in a plain sentence, and what is odd about it.

use super::{AttackKind, Condition, Cost, Doing, Effect, OwnTest, Pair, Rank, Reward, Situation, Talent};

impl Cost {
    /// "1 Luck and 2 Momentum", in the coin of this rank. Nothing, if it is free.
    #[doc(hidden)]
    pub fn in_words(self, rank: Rank) -> Option<String> {
        let Self { luck, momentum, menace } = self;
        let threat = luck.saturating_add(momentum);
        let price = match rank {
            Rank::Hero => [(luck, "Luck"), (momentum.saturating_add(menace), "Momentum")],
            Rank::Monster => [(threat, "Threat"), (menace, "Menace")],
            Rank::Villain | Rank::Minion => [(threat.saturating_add(menace), "Threat"), (0, "")],
        };
        let price: Vec<_> = price.iter().filter(|(n, _)| *n > 0).map(|(n, coin)| format!("{n} {coin}")).collect();
        (!price.is_empty()).then(|| list(&price, "and"))
    }
}

impl Talent {
    /// Its conditions, cost and effects as one sentence. A plain reminder has none.
    pub fn sentence(&self) -> Option<String> {
        self.sentence_for(Rank::Hero)
    }

    /// The same, with its price as an owner of this rank pays it.
    pub fn sentence_for(&self, rank: Rank) -> Option<String> {
        if self.effects.is_empty() {
            return None;
        }
        let mut clauses: Vec<_> = self.when.iter().map(condition).collect();
        clauses.extend(self.cost.in_words(rank).map(|price| format!("for {price}")));
        clauses.push(list(&self.effects.iter().map(|each| effect(self, each)).collect::<Vec<_>>(), "and"));
        let mut sentence = clauses.join(", ") + ".";
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Some(sentence)
    }

    /// What is probably a slip, but kept.
    pub fn warnings(&self) -> Vec<&'static str> {
        let bonus = self.effects.iter().any(|effect| matches!(effect, Effect::Momentum(_) | Effect::MomentumOrDice(_)));
        let blank_tag = |test: &OwnTest| matches!(&test.reward, Reward::Tag(tag) if tag.trim().is_empty());
        let checks = [
            (self.name.trim().is_empty(), "This talent has no name"),
            (!self.can_apply(), "These conditions never hold together, and all of them must"),
            (self.judgement().is_some_and(|words| words.trim().is_empty()), "Say what the narrator is to judge"),
            (
                self.when.contains(&Condition::EarnsMomentum) && !bonus,
                "Earning Momentum matters only to bonus Momentum, and this talent gives none",
            ),
            (self.own_test().is_some_and(blank_tag), "Name the tag that the target gets"),
            (self.plights().any(|plight| plight.name.trim().is_empty()), "Name the tag that the victim gets"),
            (
                self.plights().next().is_some() && self.sweep().is_none() && !self.applies_to_attacks(),
                "A victim is tagged only by a hit, or by an attack on everyone in range",
            ),
            (
                self.sweep().is_some_and(|sweep| sweep.dice == 0) && self.plights().next().is_none(),
                "Failing against this attack costs nothing: give it combat dice, or add a tag",
            ),
            (
                self.sweep().is_some()
                    && !self.effects.iter().all(|it| matches!(it, Effect::Sweep(_) | Effect::Inflict(_))),
                "An attack on everyone makes no test of its own, so put the other effects in a second talent",
            ),
        ];
        checks.into_iter().filter_map(|(odd, warning)| odd.then_some(warning)).collect()
    }

    fn can_apply(&self) -> bool {
        let doings = AttackKind::ALL.into_iter().flat_map(|kind| [Doing::Attack(kind), Doing::Defence(kind)]);
        self.fits_any(doings.chain([Doing::Test]))
    }

    fn applies_to_attacks(&self) -> bool {
        self.shapes_tests() && self.fits_any(AttackKind::ALL.into_iter().map(Doing::Attack))
    }

    fn fits_any(&self, mut doings: impl Iterator<Item = Doing>) -> bool {
        doings.any(|doing| {
            [true, false].into_iter().any(|action_scene| {
                self.fits(&Situation {
                    doing,
                    counterstrike: matches!(doing, Doing::Attack(_)),
                    conflict_action: true,
                    action_scene,
                    weapons: u8::MAX,
                    against_beast: false,
                })
            })
        })
    }
}

/// "a, b and c"
pub(super) fn list(items: &[String], joint: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {joint} {last}", most.join(", ")),
    }
}

fn attack(kinds: &[AttackKind]) -> String {
    let names: Vec<_> = kinds.iter().map(|kind| kind.name().to_lowercase()).collect();
    match kinds.first() {
        None => "any attack".into(),
        Some(AttackKind::Unarmed) => format!("an {} attack", list(&names, "or")),
        Some(_) => format!("a {} attack", list(&names, "or")),
    }
}

fn condition(condition: &Condition) -> String {
    match condition {
        Condition::Attacking(kinds) => format!("on {}", attack(kinds)),
        Condition::Defending(kinds) => format!("in defence against {}", attack(kinds)),
        Condition::NotAttacking => "on any test but an attack".into(),
        Condition::Testing => "on a test that is no attack or defence".into(),
        Condition::Counterstriking => "on a counterstrike".into(),
        Condition::ConflictAction => "on a Conflict Action".into(),
        Condition::InActionScene => "in an action scene".into(),
        Condition::OutsideActionScene => "outside action scenes".into(),
        Condition::Armed(count) => format!("with {count} or more weapons to hand"),
        Condition::NotAgainstBeast => "against anyone but a beast".into(),
        Condition::EarnsMomentum => "if the test earns Momentum".into(),
        Condition::Judged(words) if words.trim().is_empty() => "when the narrator agrees".into(),
        Condition::Judged(words) => format!("when the narrator agrees ({})", words.trim()),
    }
}

pub(super) fn extra(count: u8, one: &str, many: &str) -> String {
    if count == 1 { format!("an extra {one}") } else { format!("{count} extra {many}") }
}

fn effect(talent: &Talent, effect: &Effect) -> String {
    match effect {
        Effect::MayUsePair(first, second) => format!("you may use {}", Pair(*first, *second)),
        Effect::MayUse(attribute) => format!("you may use {} as either attribute", attribute.name()),
        Effect::Raise(attribute, by) => format!("your {} is {by} higher", attribute.name()),
        Effect::Dice(count) => format!("you roll {}", extra(*count, "d20", "d20s")),
        Effect::Momentum(count) => format!("a success brings {count} bonus Momentum"),
        Effect::MomentumOrDice(count) => format!("you take {count} bonus Momentum or {}", extra(*count, "d20", "d20s")),
        Effect::CombatDice(count) => format!("a hit rolls {}", extra(*count, "combat die", "combat dice")),
        Effect::Difficulty(0) => "the Difficulty stays the same".into(),
        Effect::Difficulty(steps) => {
            format!("the Difficulty is {} {}", steps.unsigned_abs(), if *steps < 0 { "lower" } else { "higher" })
        }
        Effect::DefendAnother => "you may defend in place of someone within Near".into(),
        Effect::Leap(range) => format!("you may leap as far as {} without an action", range.name()),
        Effect::OpeningLeap => "you may close with a Near foe for free as a fight opens".into(),
        Effect::Test(test) => own_test(test),
        Effect::Reroll(1) => "you may roll a missed d20 again".into(),
        Effect::Reroll(count) => format!("you may roll {count} missed d20s again"),
        Effect::Rooted => "you cannot move beyond Near".into(),
        Effect::Sweep(sweep) => sweep.phrase(),
        Effect::Inflict(plight) if talent.sweep().is_some() => format!("whoever fails is {}", plight.phrase()),
        Effect::Inflict(plight) => format!("whoever you hit is {}", plight.phrase()),
    }
}

fn own_test(test: &OwnTest) -> String {
    let reward = match &test.reward {
        Reward::Spared => "the target will do you no grave harm".into(),
        Reward::Tag(tag) => format!("the target is tagged “{}”", tag.trim()),
        Reward::KeepMomentum => "you keep its Momentum for the fight".into(),
        Reward::Told(words) if words.trim().is_empty() => "the narrator tells what follows".into(),
        Reward::Told(words) => format!("the narrator tells what follows ({})", words.trim().trim_end_matches('.')),
    };
    let free = if test.free { " without an action" } else { "" };
    format!("you may test {} at D{}{free}: on a success, {reward}", test.pair, test.difficulty)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Attribute::Might;

    #[test]
    fn a_sentence_gives_conditions_then_cost_then_effects() {
        let talent = Talent {
            when: vec![Condition::Attacking(vec![AttackKind::Unarmed, AttackKind::Rifle]), Condition::NotAgainstBeast],
            cost: Cost { luck: 1, momentum: 2, menace: 0 },
            effects: vec![Effect::Dice(2), Effect::Raise(Might, 1), Effect::Difficulty(-1)],
            ..Talent::default()
        };
        assert_eq!(
            talent.sentence().unwrap(),
            "On an unarmed or rifle attack, against anyone but a beast, for 1 Luck and 2 Momentum, \
             you roll 2 extra d20s, your Might is 1 higher and the Difficulty is 1 lower."
        );
        assert_eq!(Talent::default().sentence(), None);
    }

    #[test]
    fn conditions_that_exclude_each_other_warn() {
        use Condition::*;
        let warns = |when: &[Condition]| {
            !Talent { name: "Odd".into(), when: when.to_vec(), ..Talent::default() }.warnings().is_empty()
        };
        assert!(warns(&[Attacking(vec![]), Defending(vec![])]));
        assert!(warns(&[InActionScene, OutsideActionScene]));
        assert!(warns(&[Counterstriking, Testing]));
        assert!(!warns(&[Defending(vec![]), NotAttacking, Armed(3)]));
    }
}
