use serde::{Deserialize, Serialize};

use super::{AttackKind, Attribute, Attributes, Pair, Plight, Range, Sweep, is_default};

/// A talent: when it applies, what it costs, and what it does. With no effects it is a plain reminder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Talent {
    /// As on the sheet.
    pub name: String,
    /// Its grade in the full game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<u8>,
    /// What the player reads.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// All of these must hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<Condition>,
    /// Paid on each use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: Cost,
    /// What it does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
}

/// The price of using a talent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Cost {
    /// Luck points.
    #[serde(skip_serializing_if = "is_default")]
    pub luck: u8,
    /// Momentum, or Threat for a foe.
    #[serde(skip_serializing_if = "is_default")]
    pub momentum: u8,
    /// A Monster has as many points to spend in a scene as its Menace. Anyone else pays this like Momentum.
    #[serde(skip_serializing_if = "is_default")]
    pub menace: u8,
}

/// When a talent applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Condition {
    /// Making one of these attacks, or any if none is listed.
    Attacking(Vec<AttackKind>),
    /// Defending against one of these attacks, or any if none is listed.
    Defending(Vec<AttackKind>),
    /// Any test but an attack.
    NotAttacking,
    /// A test that is neither an attack nor a defence.
    Testing,
    /// Making a counterstrike.
    Counterstriking,
    /// Taking a Conflict Action.
    ConflictAction,
    /// While rounds are counted.
    InActionScene,
    /// While no rounds are counted.
    OutsideActionScene,
    /// With at least this many weapons to hand.
    Armed(u8),
    /// The other party is no beast.
    NotAgainstBeast,
    /// The test earns Momentum of its own. This governs bonus Momentum alone, as other effects come before the roll.
    EarnsMomentum,
    /// Something that only the narrator can judge, which makes the talent a toggle.
    Judged(String),
}

/// What a talent does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(deny_unknown_fields)]
pub enum Effect {
    /// Offers this pair.
    MayUsePair(Attribute, Attribute),
    /// Offers this attribute in place of either half of the usual pair.
    MayUse(Attribute),
    /// Raises an attribute for the test alone.
    Raise(Attribute, u8),
    /// Extra d20s, which count toward the five.
    Dice(u8),
    /// Bonus Momentum after a success.
    Momentum(u8),
    /// Bonus Momentum or as many extra d20s, as the player likes.
    MomentumOrDice(u8),
    /// Extra combat dice on a hit.
    CombatDice(u8),
    /// Changes the test's Difficulty.
    Difficulty(i8),
    /// May defend for someone within Near, and takes the damage.
    DefendAnother,
    /// Moves up to this range past obstacles and terrain, without an action.
    Leap(Range),
    /// As a fight opens, a leap into contact with a Near foe is free.
    OpeningLeap,
    /// A test of the talent's own.
    Test(OwnTest),
    /// After the roll, this many d20s that missed may be rolled again.
    Reroll(u8),
    /// An attack on every opponent in range.
    Sweep(Sweep),
    /// Befalls whoever is hit, or fails against the talent's sweep.
    Inflict(Plight),
    /// Its owner cannot move beyond Near.
    Rooted,
}

/// A test that a talent allows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnTest {
    /// The usual pair.
    pub pair: Pair,
    /// Before penalties.
    pub difficulty: u8,
    /// It takes no Conflict Action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free: bool,
    /// What a success brings.
    pub reward: Reward,
}

impl Default for OwnTest {
    fn default() -> Self {
        let pair = Pair(Attribute::Cunning, Attribute::Daring);
        Self { pair, difficulty: 1, free: false, reward: Reward::Told(String::new()) }
    }
}

/// What a talent's own test wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reward {
    /// The target will not seriously harm the talent's owner.
    Spared,
    /// A lasting tag on the target.
    Tag(String),
    /// The test's Momentum is kept for the fight, outside the cap and the loss at each round's end.
    KeepMomentum,
    /// Something that the narrator tells.
    Told(String),
}

/// How a talent stands for one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub enum Stance {
    Off,
    On,
    /// On, taking dice where it offers Momentum or dice.
    AsDice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doing {
    Attack(AttackKind),
    Defence(AttackKind),
    Test,
}

/// All that conditions can see.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation {
    pub doing: Doing,
    pub counterstrike: bool,
    pub conflict_action: bool,
    pub action_scene: bool,
    pub weapons: u8,
    pub against_beast: bool,
}

impl Condition {
    /// Those that wait on the roll or the narrator hold for now.
    #[inline]
    fn holds(&self, situation: &Situation) -> bool {
        let among = |kinds: &[AttackKind], kind| kinds.is_empty() || kinds.contains(&kind);
        match self {
            Self::Attacking(kinds) => matches!(situation.doing, Doing::Attack(kind) if among(kinds, kind)),
            Self::Defending(kinds) => matches!(situation.doing, Doing::Defence(kind) if among(kinds, kind)),
            Self::NotAttacking => !matches!(situation.doing, Doing::Attack(_)),
            Self::Testing => situation.doing == Doing::Test,
            Self::Counterstriking => situation.counterstrike,
            Self::ConflictAction => situation.conflict_action,
            Self::InActionScene => situation.action_scene,
            Self::OutsideActionScene => !situation.action_scene,
            Self::Armed(count) => situation.weapons >= *count,
            Self::NotAgainstBeast => !situation.against_beast,
            Self::EarnsMomentum | Self::Judged(_) => true,
        }
    }
}

impl Talent {
    #[inline]
    pub(crate) fn fits(&self, situation: &Situation) -> bool {
        self.when.iter().all(|condition| condition.holds(situation))
    }

    /// What the narrator must judge, if anything.
    #[doc(hidden)]
    pub fn judgement(&self) -> Option<&str> {
        self.when.iter().find_map(|condition| match condition {
            Condition::Judged(question) => Some(question.as_str()),
            _ => None,
        })
    }

    /// Nobody has to judge it or agree to pay for it.
    #[inline]
    #[doc(hidden)]
    pub fn is_automatic(&self) -> bool {
        self.judgement().is_none() && self.cost == Cost::default() && self.rerolls() == 0
    }

    /// Whether it changes ordinary tests, unlike a leap, a reminder, a sweep or a test of its own.
    pub(crate) fn shapes_tests(&self) -> bool {
        !self.effects.iter().any(|effect| matches!(effect, Effect::Test(_) | Effect::Sweep(_)))
            && self
                .effects
                .iter()
                .any(|effect| !matches!(effect, Effect::Leap(_) | Effect::OpeningLeap | Effect::Rooted))
    }

    #[doc(hidden)]
    pub fn own_test(&self) -> Option<&OwnTest> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Test(test) => Some(test),
            _ => None,
        })
    }

    #[doc(hidden)]
    pub fn sweep(&self) -> Option<&Sweep> {
        self.effects.iter().find_map(|effect| if let Effect::Sweep(sweep) = effect { Some(sweep) } else { None })
    }

    #[doc(hidden)]
    pub fn plights(&self) -> impl Iterator<Item = &Plight> {
        self.effects.iter().filter_map(|effect| if let Effect::Inflict(plight) = effect { Some(plight) } else { None })
    }

    /// The d20s that it rolls again.
    #[inline]
    #[doc(hidden)]
    pub fn rerolls(&self) -> u8 {
        let count = |effect: &Effect| if let Effect::Reroll(count) = effect { Some(*count) } else { None };
        self.effects.iter().find_map(count).unwrap_or(0)
    }

    #[doc(hidden)]
    pub fn offers_dice_instead(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::MomentumOrDice(_)))
    }

    #[doc(hidden)]
    pub fn leap(&self) -> Option<Range> {
        self.effects.iter().find_map(|effect| match effect {
            Effect::Leap(range) => Some(*range),
            _ => None,
        })
    }
}

/// The sum of the talents that apply to one test.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Boons {
    pub raised: Attributes,
    /// A bit for each ordered pair of attributes.
    offered: u64,
    pub dice: u8,
    pub momentum: u8,
    /// Bonus Momentum that needs the test to have earned some.
    pub further_momentum: u8,
    pub combat_dice: u8,
    pub difficulty: i8,
    pub cost: Cost,
}

impl Boons {
    #[inline]
    pub fn add(&mut self, talent: &Talent, usual: Pair, stance: Stance) {
        let raise = |number: &mut u8, by: u8| *number = number.saturating_add(by);
        raise(&mut self.cost.luck, talent.cost.luck);
        raise(&mut self.cost.momentum, talent.cost.momentum);
        raise(&mut self.cost.menace, talent.cost.menace);
        for effect in &talent.effects {
            match *effect {
                Effect::MayUsePair(first, second) => self.offer(Pair(first, second)),
                Effect::MayUse(attribute) => {
                    self.offer(Pair(attribute, usual.0));
                    self.offer(Pair(attribute, usual.1));
                }
                Effect::Raise(attribute, by) => raise(&mut self.raised[attribute], by),
                Effect::Dice(count) => raise(&mut self.dice, count),
                Effect::MomentumOrDice(count) if stance == Stance::AsDice => raise(&mut self.dice, count),
                Effect::Momentum(count) | Effect::MomentumOrDice(count) => {
                    let needs_some = talent.when.contains(&Condition::EarnsMomentum);
                    raise(if needs_some { &mut self.further_momentum } else { &mut self.momentum }, count);
                }
                Effect::CombatDice(count) => raise(&mut self.combat_dice, count),
                Effect::Difficulty(steps) => self.difficulty = self.difficulty.saturating_add(steps),
                Effect::DefendAnother | Effect::Leap(_) | Effect::OpeningLeap | Effect::Test(_) => {}
                Effect::Reroll(_) | Effect::Sweep(_) | Effect::Inflict(_) | Effect::Rooted => {}
            }
        }
    }

    fn bit(pair: Pair) -> u64 {
        1 << (pair.0 as u8 * 6 + pair.1 as u8)
    }

    fn offer(&mut self, pair: Pair) {
        if pair.0 != pair.1 && !self.offers(pair) {
            self.offered |= Self::bit(pair);
        }
    }

    pub fn offers(&self, pair: Pair) -> bool {
        self.offered & (Self::bit(pair) | Self::bit(Pair(pair.1, pair.0))) != 0
    }

    /// The pairs that talents offer.
    #[inline]
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        let mut left = self.offered;
        std::iter::from_fn(move || {
            let bit = left.trailing_zeros() as usize;
            left &= left.wrapping_sub(1);
            Some(Pair(*Attribute::ALL.get(bit / 6)?, Attribute::ALL[bit % 6]))
        })
    }

    #[inline]
    pub fn raise(&self, attributes: &Attributes) -> Attributes {
        if self.raised == Attributes::default() {
            return *attributes;
        }
        Attribute::ALL.map(|attribute| attributes[attribute].saturating_add(self.raised[attribute])).into()
    }
}
