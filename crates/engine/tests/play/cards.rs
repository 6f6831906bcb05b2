//! Fills in a card as the table would say it.

use jeddak_engine::rules::spend::Spend;
use jeddak_engine::rules::{Attribute, DamageType, Pair};
use jeddak_engine::table::*;

pub trait Fill: Sized {
    fn edit(self, change: impl FnOnce(&mut Card)) -> Card;

    fn at(self, seat: usize, change: impl FnOnce(&mut Part)) -> Card {
        self.edit(|card| change(&mut card.parts[seat]))
    }

    fn actor_does(self, change: impl FnOnce(&mut Part)) -> Card {
        self.at(0, change)
    }

    fn opponent_does(self, change: impl FnOnce(&mut Part)) -> Card {
        self.at(1, change)
    }

    fn victim_does(self, change: impl FnOnce(&mut Part)) -> Card {
        self.edit(|card| {
            let seat = usize::from(card.is_opposed());
            change(&mut card.parts[seat]);
        })
    }

    fn strike(self, change: impl FnOnce(&mut Attack)) -> Card {
        self.edit(|card| match &mut card.task {
            Task::Attack(attack) => change(attack),
            task => panic!("{task:?} is no attack"),
        })
    }

    fn arm(self, arm: Arm) -> Card {
        self.strike(|attack| attack.arm = Some(arm))
    }

    fn closing(self, gait: Gait) -> Card {
        self.strike(|attack| attack.approach = Some(gait))
    }

    fn timed(self, timing: Timing) -> Card {
        self.edit(|card| card.timing = timing)
    }

    fn titled(self, title: &str) -> Card {
        self.edit(|card| card.title = title.into())
    }

    fn on(self, first: Attribute, second: Attribute) -> Card {
        self.actor_does(|part| part.pair = Some(Pair(first, second)))
    }

    fn met_on(self, first: Attribute, second: Attribute) -> Card {
        self.opponent_does(|part| part.pair = Some(Pair(first, second)))
    }

    fn buying(self, luck: u8, momentum: u8, threat: u8) -> Card {
        self.actor_does(|part| part.bought = Bought { luck, momentum, threat })
    }

    fn using(self, talent: TalentId) -> Card {
        self.actor_does(|part| part.talents.set(talent, Stance::On))
    }

    fn helped_by(self, who: CombatantId) -> Card {
        self.actor_does(|part| part.helpers.push(who.into()))
    }

    fn rolls(self, faces: &[u8]) -> Card {
        self.actor_does(|part| part.faces = faces.into())
    }

    fn helpers_roll(self, faces: &[u8]) -> Card {
        self.actor_does(|part| part.helper_faces = faces.into())
    }

    fn against(self, faces: &[u8]) -> Card {
        self.opponent_does(|part| part.faces = faces.into())
    }

    /// Successes said aloud, seat by seat.
    fn scores<const N: usize>(self, successes: [u8; N]) -> Card {
        self.edit(|card| card.parts.iter_mut().zip(successes).for_each(|(part, count)| part.successes = Some(count)))
    }

    fn spending(self, spend: Spend, times: u8) -> Card {
        self.actor_does(|part| part.spend(spend, times))
    }

    /// Combat dice.
    fn cd(self, faces: &[u8]) -> Card {
        self.victim_does(|part| part.harm.faces = faces.into())
    }

    /// Combat dice, with Extra Damage bought for each past the usual two.
    fn extra_cd(self, faces: &[u8]) -> Card {
        self.cd(faces).spending(Spend::ExtraDamage, faces.len() as u8 - 2)
    }

    fn taken_as(self, track: DamageType) -> Card {
        self.victim_does(|part| part.harm.track = Some(track))
    }
}

impl Fill for Card {
    fn edit(mut self, change: impl FnOnce(&mut Card)) -> Card {
        change(&mut self);
        self
    }
}

/// Damage that the table has settled aloud.
pub fn damage(victim: CombatantId, total: u8, track: DamageType) -> Card {
    Card::damage(victim).taken_as(track).victim_does(|part| part.harm.total = Some(total))
}

/// Each seat's Momentum, or `None` for one that did not win.
pub fn wins(resolution: &Resolution) -> Vec<Option<u8>> {
    resolution.parts.iter().map(|part| part.outcome.filter(|outcome| outcome.won).map(|won| won.momentum)).collect()
}

/// Each roll's target and Difficulty: "13/6 D1 v 12/5 D1".
pub fn terms(resolution: &Resolution) -> String {
    let pools = resolution.parts.iter().filter_map(|part| part.pool.as_ref());
    pools.map(|pool| format!("{} D{}", pool.target, pool.difficulty.total())).collect::<Vec<_>>().join(" v ")
}
