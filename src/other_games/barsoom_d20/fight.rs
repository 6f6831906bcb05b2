//! Initiative, surprise and the order of a round.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, Id, Mood, Outcome, Pending, Save, Side, Sum, Topic};
use crate::other_games::{MoveContext, Refusal};

const SURPRISE: i32 = 10;
pub(super) const NO_FIGHT: &str = "roll initiative first";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fight {
    pub round: u16,
    pub foes_initiative: i16,
    /// The party's, as they were when it began.
    pub initiative: BTreeMap<Id, i16>,
    /// In this round.
    pub acted: BTreeSet<Id>,
    pub parrying: BTreeSet<Id>,
    /// Those who have attacked in this round, or met a blow with a parry.
    pub committed: BTreeSet<Id>,
    /// Those whose primary weapon is on the ground.
    pub disarmed: BTreeSet<Id>,
    pub pending: Option<Pending>,
}

impl Default for Fight {
    fn default() -> Self {
        let (initiative, acted, parrying, committed, disarmed) = Default::default();
        Self { round: 1, foes_initiative: 0, initiative, acted, parrying, committed, disarmed, pending: None }
    }
}

/// How the first round finds a member of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    First,
    Slow,
    Surprised,
}

impl Opening {
    pub fn of(score: i16, foes: i16) -> Self {
        match i32::from(foes) - i32::from(score) {
            ..=0 => Self::First,
            SURPRISE.. => Self::Surprised,
            _ => Self::Slow,
        }
    }
}

impl Fight {
    pub(super) fn forget(&mut self, id: Id) {
        self.initiative.remove(&id);
        for set in [&mut self.acted, &mut self.parrying, &mut self.committed, &mut self.disarmed] {
            set.remove(&id);
        }
        self.pending.take_if(|pending| pending.parties().contains(&id));
    }
}

impl Campaign {
    /// Only in the first round, and only for the party. A latecomer is slow.
    pub fn opening(&self, who: &Character) -> Option<Opening> {
        let fight = self.fight.as_ref().filter(|fight| fight.round == 1 && who.side == Side::Party)?;
        Some(fight.initiative.get(&who.id).map_or(Opening::Slow, |&score| Opening::of(score, fight.foes_initiative)))
    }

    pub fn is_surprised(&self, who: &Character) -> bool {
        self.opening(who) == Some(Opening::Surprised)
    }

    pub fn is_disarmed(&self, who: &Character) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.disarmed.contains(&who.id))
    }

    pub fn has_acted(&self, who: &Character) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.acted.contains(&who.id))
    }

    /// A member of the party's: as the fight began, or else as it would be now.
    pub fn initiative(&self, who: &Character) -> i16 {
        let fixed = self.fight.as_ref().and_then(|fight| fight.initiative.get(&who.id).copied());
        fixed.unwrap_or_else(|| (who.initiative().total() + self.darkness(who, None)) as i16)
    }

    /// The party from the quickest down, then the foes.
    pub fn order(&self) -> Vec<&Character> {
        let mut order: Vec<_> = self.on(Side::Party).collect();
        order.sort_by_cached_key(|who| Reverse(self.initiative(who)));
        order.extend(self.on(Side::Foes));
        order
    }

    /// Whose turn it is, if the round has one left.
    pub fn next_to_act(&self) -> Option<&Character> {
        self.fight.as_ref()?;
        let has_a_turn = |who: &Character| self.opening(who).is_none_or(|opening| opening == Opening::First);
        self.order().into_iter().find(|who| who.is_conscious() && !self.has_acted(who) && has_a_turn(who))
    }

    /// The side that has nobody left on their feet.
    pub fn beaten(&self) -> Option<Side> {
        [Side::Foes, Side::Party].into_iter().find(|&side| !self.on(side).any(Character::is_conscious))
    }

    /// What the quickest of the foes adds to their d20.
    pub fn foes_bonus(&self) -> Option<Sum> {
        let bonus = |who: &Character| {
            Sum::of(self.save(who, Save::Reflex).total(), "Reflex").plus(self.darkness(who, None), "light")
        };
        self.on(Side::Foes).filter(|who| who.is_conscious()).map(bonus).max_by_key(Sum::total)
    }

    pub fn start_fight(&mut self, cx: &mut MoveContext, typed: &str) -> Result<(), Refusal> {
        if self.fight.is_some() {
            return Err("a fight is going on already".into());
        }
        let bonus = self.foes_bonus().filter(|_| self.beaten().is_none());
        let bonus = bonus.ok_or("a fight needs someone on their feet in the party, and someone among the foes")?;
        let sum = Sum::thrown(&[cx.die(typed, 20)?], 20).and(bonus);
        let initiative = self.on(Side::Party).map(|who| (who.id, self.initiative(who))).collect();
        self.fight = Some(Fight { foes_initiative: sum.total() as i16, initiative, ..Fight::default() });
        let count = |opening| {
            self.on(Side::Party).filter(|who| who.is_conscious() && self.opening(who) == Some(opening)).count()
        };
        let (mood, verdict) = match (count(Opening::First), count(Opening::Slow), count(Opening::Surprised)) {
            (_, 0, 0) => (Mood::Good, "The party is first".into()),
            (0, _, 0) => (Mood::Bad, "The foes are first".into()),
            (0, _, surprised) => (Mood::Bad, format!("The foes are first, {surprised} surprised")),
            (first, _, 0) => (Mood::Plain, format!("{first} ahead of the foes")),
            (first, _, surprised) => (Mood::Plain, format!("{first} ahead of the foes, {surprised} surprised")),
        };
        self.report(cx, Outcome::new(Topic::Fight).text("Initiative").verdict(mood, verdict).sum(&sum));
        Ok(())
    }

    /// The fight, if no die is awaited.
    pub(super) fn settled_fight(&mut self) -> Result<&mut Fight, Refusal> {
        match self.fight.as_mut().ok_or(NO_FIGHT)? {
            Fight { pending: Some(_), .. } => Err("finish the last attack first".into()),
            fight => Ok(fight),
        }
    }

    /// Spends a turn on something other than an attack.
    pub fn pass(&mut self, cx: &mut MoveContext, id: Id) -> Result<(), Refusal> {
        cx.say(self.who(id)?.named().text("'s turn is over."));
        self.settled_fight()?.acted.insert(id);
        Ok(())
    }

    /// Spends a turn on taking up a dropped weapon.
    pub fn rearm(&mut self, cx: &mut MoveContext, id: Id) -> Result<(), Refusal> {
        let who = self.who(id)?;
        who.must_be_conscious()?;
        cx.say(who.named().text(" spends the round readying a weapon."));
        let fight = self.settled_fight()?;
        fight.acted.insert(id);
        if fight.disarmed.remove(&id) { Ok(()) } else { Err("no weapon was dropped".into()) }
    }

    pub fn next_round(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        let fight = self.settled_fight()?;
        fight.round = fight.round.saturating_add(1);
        fight.acted.clear();
        fight.committed.clear();
        cx.say(format!("Round {} begins.", fight.round));
        self.outcomes.retain(|outcome| outcome.topic != Topic::Fight);
        self.bleed(cx);
        Ok(())
    }

    pub fn end_fight(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        let fight = self.fight.take().ok_or(NO_FIGHT)?;
        cx.say(format!("The fight ends in round {}.", fight.round));
        self.outcomes.retain(|outcome| outcome.topic != Topic::Fight);
        Ok(())
    }

    /// Sends the foes offstage, to make room for the next.
    pub fn clear_foes(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        if self.fight.is_some() {
            return Err("end the fight first".into());
        }
        self.characters.iter_mut().filter(|who| who.side == Side::Foes).for_each(|who| who.side = Side::Offstage);
        cx.say("The foes go offstage.");
        Ok(())
    }
}
