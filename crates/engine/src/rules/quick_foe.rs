//! A foe made in mid-game. Every figure is a house value.

use super::{AttackKind, Character, Condition, Effect, Quality, Rank, Talent, Weapon};
use crate::limits::clipped;

/// How tough a foe is, for its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Mettle {
    Weak,
    Fair,
    Tough,
    Deadly,
}

#[doc(hidden)]
impl Mettle {
    pub const ALL: [Self; 4] = [Self::Weak, Self::Fair, Self::Tough, Self::Deadly];

    pub fn name(self) -> &'static str {
        ["Weak", "Fair", "Tough", "Deadly"][self as usize]
    }
}

/// It has no id, since it belongs to one game and to no library.
pub fn quick_foe(name: &str, rank: Rank, mettle: Mettle) -> Character {
    let step = mettle as u8;
    let ratings = match rank {
        Rank::Minion => [4 + step, 4 + step, 4, 4 + step, 4, 4],
        Rank::Monster => [5 + step, 5 + step, 4 + step / 2, 6 + 2 * step, 4 + step / 2, 4 + step / 2],
        Rank::Hero | Rank::Villain => [5 + step, 6 + step, 4 + step, 5 + step, 4 + step, 5 + step],
    };
    let name = Some(clipped(name.trim())).filter(|name| !name.is_empty()).unwrap_or(rank.name());
    let mut sheet = Character::new(name, ratings.into());
    sheet.rank = rank;
    sheet.menace = if rank == Rank::Monster { step + 1 } else { 0 };
    sheet.weapons = vec![
        Weapon::new("Close attack", AttackKind::Melee, [Quality::Sharp]),
        Weapon::new("Ranged attack", AttackKind::Pistol, [Quality::Fearsome]),
    ];
    sheet.notes = format!("A quick foe ({}). All its numbers are house values.", mettle.name());
    let effects = match (rank, mettle) {
        (_, Mettle::Weak | Mettle::Fair) | (Rank::Minion, Mettle::Tough) => return sheet,
        (Rank::Minion, Mettle::Deadly) | (_, Mettle::Tough) => vec![Effect::CombatDice(1)],
        (_, Mettle::Deadly) => vec![Effect::Dice(1), Effect::CombatDice(2)],
    };
    let when = vec![Condition::Attacking(Vec::new())];
    let talent = Talent { name: "Hard Hitter".into(), when, effects, ..Talent::default() };
    sheet.talents.push(Talent { text: talent.sentence().unwrap_or_default(), ..talent });
    sheet
}
