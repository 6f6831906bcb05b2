//! What there is to see of a move, for the map to show.

use super::Game;
use crate::rules::DamageType;
use crate::rules::health::State;
use crate::table::{Action, CombatantId, Counter, Event, Seat, Side, Table, Task};

/// Something that has just happened to someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub who: CombatantId,
    pub what: Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    HitBy(CombatantId),
    MissedBy(CombatantId),
    /// Damage, or the minions that a pack lost.
    Lost(u8),
    /// A loss whose size is not for these eyes.
    Hurt,
    Regained(u8),
    Afflicted(DamageType, u8),
    Fell,
    Arrived,
}

impl Sight {
    pub(super) fn all_of(before: &Table, action: &Action, events: &[Event]) -> Vec<Self> {
        let mut sights = Self::attack(before, action).unwrap_or_default();
        let struck = sights.iter().find(|sight| matches!(sight.what, Seen::Lost(_))).map(|sight| sight.who);
        // Numbers that change for these reasons are no blows.
        let is_bookkeeping = matches!(
            action,
            Action::Correct(..) | Action::Split { .. } | Action::Merge { .. } | Action::UpdateSheet(..)
        );
        for event in events.iter().filter(|_| !matches!(action, Action::NextFight { .. })) {
            let (who, what) = match *event {
                Event::Became { who, state } if state >= State::BlackedOut => (who, Seen::Fell),
                Event::Arrived(who) => (who, Seen::Arrived),
                Event::Changed { counter, from, to } if !is_bookkeeping => match counter {
                    Counter::Stress(who, _) | Counter::MonsterStress(who) | Counter::Minions(who) => {
                        (who, if to < from { Seen::Lost(from - to) } else { Seen::Regained(to - from) })
                    }
                    Counter::Afflictions(who, track) if to > from => (who, Seen::Afflicted(track, to - from)),
                    _ => continue,
                },
                _ => continue,
            };
            let is_counted = struck == Some(who) && matches!(what, Seen::Lost(_));
            if !is_counted && !sights.iter_mut().any(|sight| sight.who == who && sight.what.absorb(what)) {
                sights.push(Self { who, what });
            }
        }
        if let Action::SetHidden(who, false) = *action {
            sights.push(Self { who, what: Seen::Arrived });
        }
        sights
    }

    /// The damage is as it was rolled, and not what was left to lose, which may be a secret.
    fn attack(before: &Table, action: &Action) -> Option<Vec<Self>> {
        let Action::Card(card) = action else { return None };
        let (by, who) = card.actor().zip(card.target()).filter(|_| matches!(card.task, Task::Attack(_)))?;
        let resolution = before.resolve(card);
        let outcome = if resolution.part(Seat::ACTOR)?.won() { Seen::HitBy(by) } else { Seen::MissedBy(by) };
        let blow = resolution.parts.iter().find(|part| part.who == who).and_then(|part| part.hurt?.blow);
        let is_pack = before.get(who)?.minions().is_some();
        let damage = blow.map(|blow| blow.total()).filter(|&total| total > 0 && !is_pack).map(Seen::Lost);
        Some([outcome].into_iter().chain(damage).map(|what| Self { who, what }).collect())
    }
}

impl Seen {
    /// One blow on two tracks is one number.
    fn absorb(&mut self, other: Self) -> bool {
        match (self, other) {
            (Self::Lost(sum), Self::Lost(more)) | (Self::Regained(sum), Self::Regained(more)) => {
                *sum = sum.saturating_add(more);
                true
            }
            _ => false,
        }
    }
}

impl Game {
    /// The same, with nothing of the hidden, and no number that is kept from the players.
    pub fn in_players_sight(&self, sights: &[Sight]) -> Vec<Sight> {
        let in_sight = |id| self.table.get(id).filter(|who| !who.hidden);
        let is_openly_hit = |who| {
            sights
                .iter()
                .any(|sight| sight.who == who && matches!(sight.what, Seen::HitBy(by) if in_sight(by).is_some()))
        };
        let sift = |sight: &Sight| {
            let has_numbers = in_sight(sight.who)?.side == Side::Heroes || self.numbers_shown;
            let what = match sight.what {
                Seen::HitBy(by) | Seen::MissedBy(by) => in_sight(by).map(|_| sight.what)?,
                Seen::Lost(_) if !has_numbers && !is_openly_hit(sight.who) => Seen::Hurt,
                Seen::Regained(_) | Seen::Afflicted(..) if !has_numbers => return None,
                what => what,
            };
            Some(Sight { what, ..*sight })
        };
        sights.iter().filter_map(sift).collect()
    }
}
