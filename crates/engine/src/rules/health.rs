//! Stress, Afflictions, and what a blow does to them.

use serde::{Deserialize, Serialize};

use super::{ByDamage, Character, DamageRoll, DamageType, Pair, Rank, Switches, is_default};

/// This much damage at once is an Affliction.
const THRESHOLD: u8 = 5;
const INCAPACITATED_AT: u8 = 4;
pub const BLACKED_OUT_AT: u8 = 5;
/// The combat dice of a hit before any are added.
pub const BASE_COMBAT_DICE: u8 = 2;
pub const LARGEST_PACK: u8 = 5;

/// What damage wears down. Each number is what is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Toughness {
    /// A hero's or villain's three Stress tracks.
    Tracks(ByDamage<u8>),
    /// A Monster's one track.
    Single(u8),
    Pack {
        standing: u8,
        size: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Standing,
    /// No action or defence without spending Luck.
    Incapacitated,
    BlackedOut,
    /// A Monster or pack that is beaten.
    Out,
}

/// Rolled damage, with the tracks to which the weapon's Effects add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    pub roll: DamageRoll,
    pub edges: ByDamage<bool>,
}

impl Blow {
    /// What lands on each track, if the victim takes it on `chosen`.
    pub fn by_track(self, chosen: DamageType) -> ByDamage<u8> {
        ByDamage::from_fn(|track| {
            let damage = if track == chosen { self.roll.damage } else { 0 };
            damage.saturating_add(if self.edges[track] { self.roll.effects } else { 0 })
        })
    }

    pub fn total(self) -> u8 {
        self.by_track(DamageType::Injury).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Health {
    pub toughness: Toughness,
    #[serde(default, skip_serializing_if = "is_default")]
    pub afflictions: ByDamage<u8>,
}

impl Health {
    /// Unhurt. `pack` counts only for minions.
    pub fn fresh(sheet: &Character, pack: u8) -> Self {
        let toughness = match sheet.rank {
            Rank::Hero | Rank::Villain => Toughness::Tracks(sheet.stress()),
            Rank::Monster => Toughness::Single(sheet.monster_stress()),
            Rank::Minion => Toughness::Pack { standing: pack, size: pack },
        };
        Self { toughness, afflictions: ByDamage::default() }
    }

    #[inline]
    pub fn state(&self, sheet: &Character) -> State {
        match self.toughness {
            Toughness::Tracks(_) => match self.afflictions.most() {
                BLACKED_OUT_AT.. => State::BlackedOut,
                INCAPACITATED_AT => State::Incapacitated,
                _ => State::Standing,
            },
            Toughness::Single(stress) if stress == 0 || self.afflictions.sum() > sheet.menace => State::Out,
            Toughness::Pack { standing: 0, .. } => State::Out,
            _ => State::Standing,
        }
    }

    /// How they are holding up, from 1 for the unhurt to 0 for those who are down.
    #[doc(hidden)]
    pub fn vigour(&self, sheet: &Character) -> f32 {
        let share = |left: u8, most: u8| (f32::from(left) / f32::from(most.max(1))).min(1.0);
        match self.toughness {
            // Afflictions are what fells them, and lost Stress brings the next one nearer.
            Toughness::Tracks(left) => {
                let tracks = DamageType::ALL.map(|track| {
                    let to_bear = share(BLACKED_OUT_AT.saturating_sub(self.afflictions[track]), BLACKED_OUT_AT);
                    to_bear * (1.0 + share(left[track], sheet.attributes.stress(track))) / 2.0
                });
                tracks.into_iter().fold(1.0, f32::min)
            }
            Toughness::Single(left) => {
                let most = sheet.menace.saturating_add(1);
                share(left, sheet.monster_stress()).min(share(most.saturating_sub(self.afflictions.sum()), most))
            }
            Toughness::Pack { standing, size } => share(standing, size),
        }
    }

    /// The Difficulty that each type of Affliction adds to a test on `pair`.
    #[inline]
    pub fn penalties(&self, pair: Pair, switches: &Switches) -> ByDamage<u8> {
        let (first, second) = (pair.0.damage_type(), pair.1.damage_type());
        let mut penalties = ByDamage::default();
        if switches.only_worse_affliction {
            let worse = if self.afflictions[second] > self.afflictions[first] { second } else { first };
            penalties[worse] = self.afflictions[worse];
        } else {
            penalties[first] = self.afflictions[first];
            penalties[second] = self.afflictions[second];
        }
        penalties
    }

    /// After a blow that the victim takes on `chosen`.
    #[must_use]
    pub fn struck(mut self, blow: Blow, chosen: DamageType, switches: &Switches) -> Self {
        let total = blow.total();
        let heavy = |damage: u8| (damage / THRESHOLD).min(if switches.further_afflictions { u8::MAX } else { 1 });
        let emptied = |stress: &mut u8, damage: u8| {
            *stress = stress.saturating_sub(damage);
            u8::from(damage > 0 && *stress == 0)
        };
        match &mut self.toughness {
            Toughness::Tracks(stress) => {
                let damage = blow.by_track(chosen);
                for track in DamageType::ALL {
                    let weighed = match switches.threshold_on_whole_blow {
                        false => damage[track],
                        true if track == chosen => total,
                        true => 0,
                    };
                    let gained = heavy(weighed) + emptied(&mut stress[track], damage[track]);
                    self.afflictions[track] = self.afflictions[track].saturating_add(gained).min(BLACKED_OUT_AT);
                }
            }
            Toughness::Single(stress) => {
                let gained = heavy(total) + emptied(stress, total);
                self.afflictions[chosen] = self.afflictions[chosen].saturating_add(gained);
            }
            Toughness::Pack { .. } => return self.less_minions(u8::from(total > 0)),
        }
        self
    }

    #[must_use]
    pub fn less_minions(mut self, count: u8) -> Self {
        if let Toughness::Pack { standing, .. } = &mut self.toughness {
            *standing = standing.saturating_sub(count);
        }
        self
    }

    /// The same hurts, on a changed sheet. A change to another kind of toughness keeps only the Afflictions.
    #[must_use]
    pub fn refitted(self, old: &Character, new: &Character) -> Self {
        let keep = |left: u8, was: u8, is: u8| is.saturating_sub(was.saturating_sub(left));
        let mut health = Self { afflictions: self.afflictions, ..Self::fresh(new, 1) };
        match (self.toughness, &mut health.toughness) {
            (Toughness::Tracks(left), Toughness::Tracks(full)) => {
                *full = ByDamage::from_fn(|track| keep(left[track], old.stress()[track], full[track]));
            }
            // One who is beaten stays beaten, and one who stands is not felled by an edit.
            (Toughness::Single(0), Toughness::Single(full)) => *full = 0,
            (Toughness::Single(left), Toughness::Single(full)) => {
                *full = keep(left, old.monster_stress(), *full).max(1)
            }
            (pack @ Toughness::Pack { .. }, fresh @ Toughness::Pack { .. }) => *fresh = pack,
            _ => {}
        }
        match health.toughness {
            Toughness::Tracks(_) => {
                health.afflictions = ByDamage::from_fn(|track| health.afflictions[track].min(BLACKED_OUT_AT));
            }
            Toughness::Pack { .. } => health.afflictions = ByDamage::default(),
            Toughness::Single(_) => {}
        }
        health
    }
}
