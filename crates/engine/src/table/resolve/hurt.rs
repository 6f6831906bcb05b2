//! The combat dice, and the track on which they land.

use super::Resolution;
use crate::rules::health::{BASE_COMBAT_DICE, Blow, Health, Toughness};
use crate::rules::spend::Spend;
use crate::rules::{ByDamage, DamageRoll, DamageType, Pair};
use crate::table::{Card, Combatant, Seat, Table, Task};

/// Damage that someone is about to suffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hurt {
    pub dice: u8,
    /// The tracks to which Effects add.
    pub edges: ByDamage<bool>,
    /// The tracks that the victim may choose from.
    pub offered: ByDamage<bool>,
    /// Minions that fall whatever the dice say.
    pub kills: u8,
    /// Known once the dice are.
    pub blow: Option<Blow>,
    pub track: DamageType,
}

impl Hurt {
    pub fn tracks(&self) -> impl DoubleEndedIterator<Item = DamageType> + Clone + use<> {
        let offered = self.offered;
        DamageType::ALL.into_iter().filter(move |&track| offered[track])
    }
}

impl Table {
    /// How `victim` would stand after taking it on `track`.
    #[inline]
    pub fn after(&self, victim: &Combatant, hurt: &Hurt, track: DamageType) -> Health {
        victim.health.struck(hurt.blow.unwrap_or_default(), track, &self.switches).less_minions(hurt.kills)
    }

    /// Whether the number of Effects could change what this much damage does to `victim`.
    pub fn effects_matter(&self, resolution: &Resolution, victim: &Combatant, hurt: &Hurt, damage: u8) -> bool {
        let with =
            |effects| Hurt { blow: Some(Blow { roll: DamageRoll { damage, effects }, edges: hurt.edges }), ..*hurt };
        let differs =
            |track| self.after(victim, &with(0), track) != self.after(victim, &with(damage.min(hurt.dice)), track);
        damage > 0 && (resolution.strike.is_some_and(|strike| strike.inflicts) || hurt.tracks().any(differs))
    }

    /// The third stage: the combat dice that the outcome and its spends call for.
    pub fn assess(&self, card: &Card, resolution: &mut Resolution) {
        // An attacker is never hurt on their own card.
        for seat in (usize::from(card.is_opposed())..resolution.parts.len()).map(Seat) {
            resolution.parts[seat.0].hurt = self.hurt(card, resolution, seat);
        }
    }

    #[inline]
    fn hurt(&self, card: &Card, resolution: &Resolution, seat: Seat) -> Option<Hurt> {
        let reckoning = resolution.part(seat)?;
        let times = |seat, spend| self.times(card, resolution, seat, spend);
        let failed = reckoning.outcome.is_some_and(|outcome| !outcome.won);
        let pair = reckoning.pool.as_ref().map(|pool| pool.pair);
        let exposed = |pair: Option<Pair>| ByDamage::from_fn(|track| pair.is_none_or(|pair| pair.feeds(track)));
        let (mut edges, mut offered, mut kills) = (ByDamage::default(), exposed(pair), 0);
        let dice = match &card.task {
            Task::Attack(_) if seat == Seat::OPPONENT => {
                let attacker = resolution.part(Seat::ACTOR).filter(|attacker| attacker.won())?;
                (edges, kills) = (resolution.strike?.edges, times(Seat::ACTOR, Spend::KillMinion));
                let extra = times(Seat::ACTOR, Spend::ExtraDamage).saturating_add(attacker.pool.as_ref()?.combat_dice);
                BASE_COMBAT_DICE.saturating_add(extra).saturating_add(resolution.strike?.dice)
            }
            Task::Test { peril, .. } if failed => {
                if !peril.tracks.is_empty() {
                    offered = ByDamage::from_fn(|track| peril.tracks.contains(&track));
                }
                peril.dice
            }
            Task::Danger { rating } if failed => *rating,
            Task::Fall { dice, helpless: true, .. } => {
                offered = exposed(Some(Card::FALL_PAIR));
                *dice
            }
            Task::Fall { dice, .. } => {
                dice.saturating_sub(reckoning.outcome?.won.into()).saturating_sub(times(seat, Spend::BreakFall))
            }
            Task::Damage { dice, edges: said } => {
                edges = *said;
                (*dice).max(1)
            }
            _ => return None,
        };
        if dice == 0 {
            return None;
        }

        Some(Hurt { dice, edges, offered, kills, blow: None, track: DamageType::Injury })
    }

    /// The last stage: reads the combat dice, and settles on a track.
    pub fn weigh(&self, card: &Card, resolution: &mut Resolution) {
        for (reckoning, part) in resolution.parts.iter_mut().zip(&card.parts) {
            let Some(hurt) = &mut reckoning.hurt else { continue };
            let Some(victim) = self.get(part.who) else { continue };
            let said = part.harm.total.map(|damage| DamageRoll { damage, effects: part.harm.effects });
            let roll = said.or_else(|| part.harm.faces.first(hurt.dice.into()).map(DamageRoll::of));
            let moot = victim.minions().is_some_and(|standing| hurt.kills >= standing);
            hurt.blow = roll.or(moot.then(DamageRoll::default)).map(|roll| Blow { roll, edges: hurt.edges });
            hurt.track =
                part.harm.track.filter(|&track| hurt.offered[track]).unwrap_or_else(|| self.mildest(victim, hurt));
        }
    }

    /// The track that leaves the victim best off. Ties go to Injury, as the plainest to narrate.
    pub(super) fn mildest(&self, victim: &Combatant, hurt: &Hurt) -> DamageType {
        let mut tracks = hurt.tracks().rev();
        let mildest = match victim.health.toughness {
            Toughness::Tracks(_) => tracks.min_by_key(|&track| {
                let after = self.after(victim, hurt, track);
                let left = if let Toughness::Tracks(left) = after.toughness { left[track] } else { 0 };
                (after.state(&victim.sheet), after.afflictions.sum(), after.afflictions.most(), u8::MAX - left)
            }),
            _ => tracks.next(),
        };
        mildest.unwrap_or(DamageType::Injury)
    }
}
