//! A foe's turn, decided before any die is rolled.

use serde::{Deserialize, Serialize};

use super::{Card, CombatantId, Movement, Seat, Stance, Table, TalentId, Tie};
use crate::rules::spend::Spend;

/// With neither a move nor a card, the foe lets its turn go by.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub who: CombatantId,
    pub movement: Option<Movement>,
    pub card: Option<Card>,
}

/// What an attacker means to buy once both rolls are known. All its fresh Momentum goes on the blow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intent {
    pub buys_tie: bool,
    /// Combat dice paid for in Threat.
    pub more_damage: u8,
    /// Talents that are of no use on a miss.
    pub on_hit: Vec<TalentId>,
}

impl Table {
    /// Puts what a card's intent calls for on it, in place of what an earlier outcome called for.
    pub fn carry_out_intent(&self, card: &mut Card) -> Option<()> {
        let intent = card.intent.clone()?;
        card.tie_bought = false;
        card.tie_bought = intent.buys_tie && self.resolve(card).tie == Some(Tie::ToHero);
        let outcome = self.resolve(card).part(Seat::ACTOR)?.outcome?;
        let pack = self.get(card.part(Seat::OPPONENT)?.who)?.minions();
        let part = card.part_mut(Seat::ACTOR)?;
        for talent in intent.on_hit {
            part.talents.set(talent, if outcome.won { Stance::On } else { Stance::Off });
        }
        match pack {
            Some(standing) => part.spend(Spend::KillMinion, outcome.momentum.min(standing.saturating_sub(1))),
            None => part.spend(Spend::ExtraDamage, outcome.momentum.saturating_add(intent.more_damage)),
        }
        Some(())
    }
}
