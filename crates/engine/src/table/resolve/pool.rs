//! The pair, the Difficulty and the dice of one test.

use smallvec::SmallVec;

use super::Strike;
use crate::rules::Attribute::{Cunning, Daring, Empathy, Might, Passion, Reason};
use crate::rules::health::State;
use crate::rules::spend::MOST_OBSTACLE_STEPS;
use crate::rules::{
    AttackKind, BASE_DICE, Boons, ByDamage, Cost, Doing, MOST_DICE, Pair, Range, Score, Situation, Talent, Target,
};
use crate::table::{
    Card, Combatant, Helper, Part, Remedy, Seat, Second, Stance, Table, TalentId, Task, Timing, Toggles,
};

/// A Difficulty, as the sum that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    pub base: u8,
    pub range: u8,
    pub afflictions: ByDamage<u8>,
    pub plights: u8,
    pub obstacle: u8,
    pub swift: bool,
    pub talents: i8,
}

impl Difficulty {
    #[inline]
    pub fn total(&self) -> u8 {
        let steps = [self.range, self.afflictions.sum(), self.plights, self.obstacle, self.swift.into()];
        steps.into_iter().fold(self.base, u8::saturating_add).saturating_add_signed(self.talents)
    }
}

/// All that is known of a test before the roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub pair: Pair,
    pub target: Target,
    pub difficulty: Difficulty,
    /// The d20s to roll, besides Luck dice and helpers.
    pub rolled: u8,
    pub luck: u8,
    /// One for each helper's die: the pack, then allies, then outsiders.
    pub helpers: SmallVec<[Target; 8]>,
    /// Bonus Momentum on a win.
    pub momentum: u8,
    /// Bonus Momentum on a win that earns some.
    pub further_momentum: u8,
    pub combat_dice: u8,
    /// The price of the talents in use.
    pub cost: Cost,
}

impl Pool {
    pub fn most_successes(&self) -> u8 {
        let helpers = u8::try_from(self.helpers.len()).unwrap_or(u8::MAX);
        self.rolled.saturating_add(self.luck).saturating_add(helpers).saturating_mul(2)
    }

    /// Whether the Luck dice pass with nothing else rolled.
    pub fn luck_suffices(&self) -> bool {
        self.luck > 0 && Score::default().with_luck(self.luck).margin(self.difficulty.total()).is_some()
    }

    #[inline(always)]
    pub(super) fn score(&self, part: &Part) -> Option<Score> {
        if let Some(successes) = part.successes {
            return Some(Score { successes, complications: part.complications });
        }
        let own = Score::of(self.target, part.faces.first(self.rolled.into())?).with_luck(self.luck);
        let helpers = self.helpers.iter().zip(part.helper_faces.first(self.helpers.len())?);
        Some(
            own.helped_by(helpers.fold(Score::default(), |sum, (&target, &face)| sum.plus(Score::of(target, &[face])))),
        )
    }
}

/// A pair as it would turn out for one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairChoice {
    pub pair: Pair,
    pub target: Target,
    /// The Difficulty that Afflictions add.
    pub penalty: u8,
    /// The rules or a talent suggest it.
    pub offered: bool,
}

impl PairChoice {
    /// Ten times the average margin on two dice.
    #[inline]
    pub(crate) fn merit(&self) -> i16 {
        i16::from(self.target.number.min(20)) + i16::from(self.target.weaker) - 10 * i16::from(self.penalty)
    }
}

impl Combatant {
    #[inline]
    pub fn talents(&self) -> impl Iterator<Item = (TalentId, &Talent)> {
        (0..=u8::MAX).map(TalentId).zip(&self.sheet.talents)
    }

    pub fn talent(&self, id: TalentId) -> Option<&Talent> {
        self.sheet.talents.get(usize::from(id.0))
    }
}

/// Someone about to roll for a card, as its leader or as a helper.
pub struct Tester<'a> {
    table: &'a Table,
    card: &'a Card,
    part: &'a Part,
    who: &'a Combatant,
    toggles: &'a Toggles,
    chosen: Option<Pair>,
    usual: Usual,
    pub(super) situation: Situation,
    range: u8,
    /// The talent whose own test this is.
    own: Option<TalentId>,
}

/// The pairs that the rules suggest.
#[derive(Clone, Copy)]
pub(super) enum Usual {
    One([Pair; 1]),
    Any(&'static [Pair]),
}

impl Usual {
    /// Any way of daring it.
    const CROSSING: Self = Self::Any(&[
        Pair(Daring, Might),
        Pair(Daring, Empathy),
        Pair(Daring, Reason),
        Pair(Daring, Cunning),
        Pair(Daring, Passion),
    ]);

    /// A blow is read and dodged, or parried with a blade. A shot is outguessed, and words are outfaced.
    #[inline]
    pub(super) fn defence(against: AttackKind, parries: impl Fn() -> bool) -> Self {
        match against {
            AttackKind::Melee | AttackKind::Unarmed if parries() => {
                Self::Any(&[Pair(Daring, Empathy), Pair(Daring, Cunning)])
            }
            AttackKind::Melee | AttackKind::Unarmed => Self::One([Pair(Daring, Empathy)]),
            AttackKind::Pistol | AttackKind::Rifle => Self::One([Pair(Daring, Reason)]),
            AttackKind::Social => Self::One([Pair(Daring, Passion)]),
        }
    }

    /// Ties go to the earlier one.
    #[inline]
    pub(super) fn pairs(&self) -> &[Pair] {
        match self {
            Self::One(pair) => pair,
            Self::Any(pairs) => pairs,
        }
    }
}

impl Table {
    /// `None` for a part that makes no test.
    #[inline(always)]
    pub(super) fn tester<'a>(
        &'a self,
        card: &'a Card,
        seat: Seat,
        who: &'a Combatant,
        strike: Option<&Strike>,
    ) -> Option<Tester<'a>> {
        let part = card.part(seat)?;
        let (mut doing, mut range, mut own) = (Doing::Test, 0, None);
        let usual = match &card.task {
            Task::Attack(_) if seat == Seat::ACTOR => {
                (doing, range) = (Doing::Attack(strike?.kind), strike?.penalty);
                Usual::One([strike?.kind.pair()])
            }
            Task::Attack(attack) => {
                let able = who.state() == State::Standing || (who.state() == State::Incapacitated && part.push_on);
                if attack.undefended || !able {
                    return None;
                }
                doing = Doing::Defence(strike?.kind);
                Usual::defence(strike?.kind, || who.ready_weapons().any(|held| held.weapon.kind == AttackKind::Melee))
            }
            Task::Test { pair, .. } | Task::Opposed { pair, .. } => Usual::One([*pair]),
            Task::Treat { patient, remedy: Remedy::Stress(track) } if *patient == who.id => {
                Usual::One([track.recovery()])
            }
            Task::Treat { .. } => Usual::One([Pair(Empathy, Reason)]),
            Task::Danger { .. } => Usual::CROSSING,
            Task::Fall { helpless: true, .. } | Task::Damage { .. } => return None,
            Task::Fall { range: height, .. } => {
                range = height.bands_past(Range::Near);
                Usual::One([Card::FALL_PAIR])
            }
            Task::Talent { talent, .. } => {
                own = Some(*talent);
                Usual::One([who.talent(*talent)?.own_test()?.pair])
            }
        };
        let reacting = card.is_opposed() && seat != Seat::ACTOR;
        let mut situation = Situation {
            doing,
            counterstrike: !reacting && matches!(card.timing, Timing::Counterstrike(_)),
            conflict_action: !reacting && card.timing != Timing::Free,
            action_scene: self.scene.round.is_some(),
            weapons: 0,
            against_beast: false,
        };
        if !who.sheet.talents.is_empty() || !part.helpers.is_empty() {
            let other = if reacting { card.actor() } else { card.target() };
            situation.against_beast = other.and_then(|id| self.get(id)).is_some_and(|other| other.sheet.beast);
            situation.weapons = weapons_to_hand(who);
        }
        Some(Tester {
            table: self,
            card,
            part,
            who,
            toggles: &part.talents,
            chosen: part.pair,
            usual,
            situation,
            range,
            own,
        })
    }

    /// The leader of a seat, or one of their helpers.
    pub fn roller_at<'a>(&'a self, card: &'a Card, seat: Seat, helper: Option<&'a Helper>) -> Option<Tester<'a>> {
        let leader = self.tester(card, seat, self.get(card.part(seat)?.who)?, self.strike(card).as_ref())?;
        match helper {
            Some(helper) => leader.helper(helper),
            None => Some(leader),
        }
    }
}

fn weapons_to_hand(who: &Combatant) -> u8 {
    u8::try_from(who.in_hand().count()).unwrap_or(u8::MAX)
}

impl<'a> Tester<'a> {
    fn helper(&self, helper: &'a Helper) -> Option<Self> {
        let who = self.table.get(helper.who)?;
        Some(Self {
            who,
            toggles: &helper.talents,
            chosen: helper.pair,
            situation: Situation { counterstrike: false, weapons: weapons_to_hand(who), ..self.situation },
            own: None,
            ..*self
        })
    }

    /// The talents that could change this test, and how each stands.
    #[inline]
    pub fn talents(&self) -> impl Iterator<Item = (TalentId, &'a Talent, Stance)> {
        self.who.talents().filter(|(_, talent)| talent.fits(&self.situation) && talent.shapes_tests()).map(
            |(id, talent)| {
                let default = || if talent.is_automatic() { Stance::On } else { Stance::Off };
                (id, talent, self.toggles.get(id).unwrap_or_else(default))
            },
        )
    }

    /// The talents that fit this test and are words alone.
    pub fn reminders(&self) -> impl Iterator<Item = &'a Talent> {
        self.who.sheet.talents.iter().filter(|talent| talent.effects.is_empty() && talent.fits(&self.situation))
    }

    #[inline(always)]
    fn boons(&self) -> Boons {
        let (mut boons, usual) = (Boons::default(), self.usual.pairs()[0]);
        for (_, talent, stance) in self.talents().filter(|(_, _, stance)| *stance != Stance::Off) {
            boons.add(talent, usual, stance);
        }
        if let Some(talent) = self.own.and_then(|id| self.who.talent(id)) {
            boons.add(talent, usual, Stance::On);
        }
        boons
    }

    #[inline(always)]
    fn penalties(&self, pair: Pair) -> ByDamage<u8> {
        // A helper rolls against no Difficulty of their own.
        if self.part.ignore_afflictions || self.part.who != self.who.id {
            return ByDamage::default();
        }
        self.who.health.penalties(pair, &self.table.switches)
    }

    /// The chosen pair, or the offered one with the best average margin on two dice.
    #[inline(always)]
    fn pick(&self, boons: &Boons) -> (Pair, Target) {
        let (attributes, usual) = (boons.raise(&self.who.sheet.attributes), self.usual.pairs());
        let mut best = (self.chosen.unwrap_or(usual[0]), i16::MIN);
        if self.chosen.is_none() {
            let afflicted = self.who.health.afflictions != ByDamage::default();
            let mut consider = |pair| {
                let (target, penalty) =
                    (attributes.target(pair), if afflicted { self.penalties(pair).sum() } else { 0 });
                let merit = PairChoice { pair, target, penalty, offered: true }.merit();
                best = if merit > best.1 { (pair, merit) } else { best };
            };
            usual.iter().copied().for_each(&mut consider);
            boons.pairs().for_each(consider);
        }
        (best.0, attributes.target(best.0))
    }

    pub fn pair(&self) -> PairChoice {
        self.choice(self.pick(&self.boons()).0)
    }

    pub fn choice(&self, pair: Pair) -> PairChoice {
        let boons = self.boons();
        PairChoice {
            pair,
            target: boons.raise(&self.who.sheet.attributes).target(pair),
            penalty: self.penalties(pair).sum(),
            offered: self.usual.pairs().contains(&pair) || boons.offers(pair),
        }
    }

    /// Whether only a talent of theirs suggests this pair.
    pub(in crate::table) fn earns(&self, pair: Pair) -> bool {
        self.boons().offers(pair) && !self.usual.pairs().contains(&pair)
    }

    /// The usual pairs, then those from talents.
    pub fn offered(&self) -> Vec<PairChoice> {
        let extra = self.boons().pairs().filter(|pair| !self.usual.pairs().contains(pair));
        self.usual.pairs().iter().copied().chain(extra).map(|pair| self.choice(pair)).collect()
    }

    fn is_swift(&self) -> bool {
        let second = match self.card.timing {
            Timing::Second(second) if !self.table.holds_second(self.who) => Some(second),
            Timing::Second(_) | Timing::ConflictAction => self.who.turn.second,
            Timing::Free | Timing::Counterstrike(_) => None,
        };
        second == Some(Second::Swift) && self.situation.conflict_action && self.table.needs_second(self.who)
    }

    #[inline(always)]
    pub(super) fn pool(&self) -> Pool {
        let (part, mut boons) = (self.part, self.boons());
        if matches!(self.situation.doing, Doing::Attack(_)) {
            let applied = self.table.modifiers(self.card).filter(|(_, applies)| *applies);
            boons.dice = applied.fold(boons.dice, |dice, (modifier, _)| dice.saturating_add(modifier.dice));
        }
        let (pair, target) = self.pick(&boons);
        let bought = BASE_DICE.saturating_add(part.bought.momentum).saturating_add(part.bought.threat);
        // Talent dice fill only the room that is left. Buying past five is the narrator's call, and warned of.
        let room = MOST_DICE.saturating_sub(bought.saturating_add(part.bought.luck));
        let mut pool = Pool {
            pair,
            target,
            difficulty: Difficulty {
                base: part.difficulty,
                range: self.range,
                afflictions: self.penalties(pair),
                plights: self.who.hindrance(self.card),
                obstacle: part.obstacle.steps.min(MOST_OBSTACLE_STEPS),
                swift: self.is_swift(),
                talents: boons.difficulty,
            },
            rolled: bought + boons.dice.min(room),
            luck: part.bought.luck,
            helpers: SmallVec::new(),
            momentum: boons.momentum,
            further_momentum: boons.further_momentum,
            combat_dice: boons.combat_dice,
            cost: boons.cost,
        };
        if part.luck_alone && pool.luck_suffices() {
            pool.rolled = 0;
        }
        self.add_helpers(&mut pool);
        pool
    }

    #[inline(always)]
    fn add_helpers(&self, pool: &mut Pool) {
        let mut add = |target, dice: u8| {
            for _ in 0..dice {
                pool.helpers.push(target);
            }
        };
        if matches!(self.situation.doing, Doing::Attack(_)) && !self.table.switches.minions_attack_alone {
            add(pool.target, self.who.minions().unwrap_or(1).saturating_sub(1));
        }
        for helper in self.part.helpers.iter().filter_map(|helper| self.helper(helper)) {
            let boons = helper.boons();
            add(helper.pick(&boons).1, boons.dice.min(MOST_DICE - BASE_DICE) + 1);
            pool.momentum = pool.momentum.saturating_add(boons.momentum);
            pool.further_momentum = pool.further_momentum.saturating_add(boons.further_momentum);
        }
        if let Some(outsider) = &self.table.scene.outsider {
            add(outsider.target, self.part.outsiders);
        }
    }

    /// The price of the talents in use.
    pub(in crate::table) fn cost(&self) -> Cost {
        self.boons().cost
    }
}
