//! What a character rolls in a fight when nothing is judged, paid for or suffered: the figures for a sheet or a card.

use super::PairChoice;
use super::pool::Usual;
use crate::rules::{AttackKind, Boons, Character, Doing, Pair, Situation, Stance, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsualRoll {
    pub pair: Pair,
    pub target: Target,
    /// What talents add to the Difficulty.
    pub difficulty: i8,
    /// The d20s that talents add.
    pub dice: u8,
}

impl UsualRoll {
    pub fn attack(sheet: &Character, kind: AttackKind) -> Self {
        Self::best(sheet, Doing::Attack(kind), Usual::One([kind.pair()]))
    }

    pub fn defence(sheet: &Character, against: AttackKind) -> Self {
        let parries = || sheet.weapons.iter().any(|weapon| weapon.kind == AttackKind::Melee);
        Self::best(sheet, Doing::Defence(against), Usual::defence(against, parries))
    }

    fn best(sheet: &Character, doing: Doing, usual: Usual) -> Self {
        let held = sheet.weapons.iter().filter(|weapon| weapon.kind.is_held()).count();
        let situation = Situation {
            doing,
            counterstrike: false,
            conflict_action: matches!(doing, Doing::Attack(_)),
            action_scene: true,
            weapons: u8::try_from(held).unwrap_or(u8::MAX),
            against_beast: false,
        };
        let (mut boons, first) = (Boons::default(), usual.pairs()[0]);
        let talents = sheet.talents.iter().filter(|talent| talent.is_automatic() && talent.shapes_tests());
        talents.filter(|talent| talent.fits(&situation)).for_each(|talent| boons.add(talent, first, Stance::On));
        let attributes = boons.raise(&sheet.attributes);
        let merit = |pair| PairChoice { pair, target: attributes.target(pair), penalty: 0, offered: true }.merit();
        let offered = usual.pairs().iter().copied().chain(boons.pairs());
        let pair = offered.fold(first, |best, pair| if merit(pair) > merit(best) { pair } else { best });
        Self { pair, target: attributes.target(pair), difficulty: boons.difficulty, dice: boons.dice }
    }
}
