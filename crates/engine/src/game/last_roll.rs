//! The dice of the last settled test, which the log keeps only as words.

use serde::{Deserialize, Serialize};

use crate::rules::Target;
use crate::table::{Card, CombatantId, Part, Reckoning, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LastRoll {
    /// Its position in the log.
    pub entry: usize,
    pub throws: Vec<Throw>,
}

/// One combatant's side of a test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throw {
    pub who: CombatantId,
    pub difficulty: u8,
    /// Each d20 and what it was read against: Luck dice as 1s, the rolled, then the helpers'. None for a typed count.
    pub dice: Vec<(u8, Target)>,
    pub successes: u8,
    pub complications: u8,
    pub won: bool,
    /// It had another roll to beat, besides its Difficulty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub opposed: bool,
}

impl LastRoll {
    /// `None` for a card with no test on it.
    pub fn of(table: &Table, card: &Card, entry: usize) -> Option<Self> {
        let resolution = table.resolve(card);
        let parts = card.parts.iter().zip(&resolution.parts);
        let throws: Vec<_> = parts.filter_map(|(part, reckoning)| Throw::of(card, part, reckoning)).collect();
        (!throws.is_empty()).then_some(Self { entry, throws })
    }
}

impl Throw {
    fn of(card: &Card, part: &Part, reckoning: &Reckoning) -> Option<Self> {
        let (pool, score) = (reckoning.pool.as_ref()?, reckoning.score?);
        let mut dice = Vec::new();
        if part.successes.is_none() {
            let rolled = part.faces.first(pool.rolled.into()).into_iter().flatten().copied();
            dice.extend(std::iter::repeat_n(1, pool.luck.into()).chain(rolled).map(|face| (face, pool.target)));
            let helpers = part.helper_faces.first(pool.helpers.len()).into_iter().flatten().copied();
            dice.extend(helpers.zip(pool.helpers.iter().copied()));
        }
        Some(Self {
            who: part.who,
            difficulty: pool.difficulty.total(),
            dice,
            successes: score.successes,
            complications: score.complications,
            won: reckoning.won(),
            opposed: card.is_opposed(),
        })
    }
}
