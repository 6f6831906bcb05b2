//! Parrying: a better defence in melee, paid for with a smaller die to attack.

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, Id, Origin, Race, signed};
use crate::other_games::{MoveContext, Refusal};

/// It starts as the author's other pages have it, and the table may change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Parry {
    /// To defence in melee.
    pub bonus: u8,
    /// The sides of the die that the parrier attacks on.
    pub die: u8,
    /// Whether a green Martian with several weapons keeps the usual die.
    pub green_keeps_die: bool,
}

impl Default for Parry {
    fn default() -> Self {
        Self { bonus: 4, die: 12, green_keeps_die: true }
    }
}

impl Parry {
    pub(super) fn die_for(self, race: Race, weapons: usize) -> u8 {
        if self.green_keeps_die && race == Race::Green && weapons > 1 { 20 } else { self.die }
    }

    pub fn origin(self) -> Origin {
        Origin::of(self, Some(Self::default()))
    }

    /// "+4 to defence in melee, but attacks are on a d12"
    pub fn terms(self) -> String {
        format!("{} to defence in melee, but attacks are on a d{}", signed(self.bonus), self.die)
    }

    /// The whole rule, to look up.
    pub fn rule(self) -> String {
        let green = if self.green_keeps_die { " A green Martian with several weapons keeps the d20." } else { "" };
        format!("Parrying gives {}.{green}", self.terms())
    }
}

/// In melee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Open,
    Parrying,
}

impl Campaign {
    pub fn is_parrying(&self, who: &Character) -> bool {
        who.is_conscious() && self.fight.as_ref().is_some_and(|fight| fight.parrying.contains(&who.id))
    }

    /// The sides of the die that they would attack on while parrying. A dropped weapon is not one of several.
    pub fn parrying_die(&self, who: &Character) -> u8 {
        let in_hand = who.weapons.len().saturating_sub(self.is_disarmed(who).into());
        who.die().min(self.house.parry.die_for(who.race, in_hand))
    }

    /// The sides of the die that they attack on, as things stand.
    pub fn attack_die(&self, who: &Character) -> u8 {
        if self.is_parrying(who) { self.parrying_die(who) } else { who.die() }
    }

    /// Nobody gets both the parry's defence and the full die out of one round.
    pub fn take_stance(&mut self, cx: &mut MoveContext, id: Id, stance: Stance) -> Result<(), Refusal> {
        let (who, parrying) = (self.who(id)?, stance == Stance::Parrying);
        who.must_be_conscious()?;
        let is_bound = self.fight.as_ref().is_some_and(|fight| fight.committed.contains(&id));
        if is_bound && self.parrying_die(who) < who.die() && parrying != self.is_parrying(who) {
            let name = who.title();
            if parrying {
                return Err(format!("{name} has attacked in this round, and can start parrying in the next").into());
            } else if !self.has_acted(who) {
                return Err(format!("{name} has parried in this round, and can stop after their turn").into());
            }
        }
        cx.say(who.named().text(if parrying { " is parrying." } else { " stops parrying." }));
        let fight = self.settled_fight()?;
        if parrying {
            fight.parrying.insert(id);
        } else {
            fight.parrying.remove(&id);
        }
        Ok(())
    }
}
