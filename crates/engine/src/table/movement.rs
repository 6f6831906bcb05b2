//! Range, contact, and what a move costs.

use smallvec::SmallVec;

use super::map::{Route, Terrain, ZoneId};
use super::{Combatant, CombatantId, Counter, Event, Place, Table, Warning};
use crate::rules::health::State;
use crate::rules::spend::{IGNORE_OBSTACLES, MOVE_FURTHER, Pay};
use crate::rules::{Effect, Range, Talent};

/// How someone gets there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Gait {
    #[default]
    Walk,
    /// Move Further: one band is paid for in Momentum.
    Further(Pay),
    /// One band is paid for, and obstacles and terrain do not count.
    IgnoreObstacles(Pay),
    /// By a talent.
    Leap(Pay),
    /// The narrator puts the token there, at no cost.
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub who: CombatantId,
    /// Left out, it is wherever `contact` stands.
    pub to: Option<Place>,
    /// The one to end up in contact with.
    pub contact: Option<CombatantId>,
    pub gait: Gait,
}

/// The part of a turn that a move uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Free,
    MovementAction,
    ConflictAction,
}

/// What a move would cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    pub range: Range,
    pub effort: Effort,
    /// In Momentum or Threat, as the gait says.
    pub price: u8,
    pub luck: u8,
    /// The terrain that calls for a test on arrival.
    pub terrain: Option<Terrain>,
    pub warnings: SmallVec<[Warning; 2]>,
}

impl Gait {
    pub fn pay(self) -> Pay {
        match self {
            Self::Further(pay) | Self::IgnoreObstacles(pay) | Self::Leap(pay) => pay,
            Self::Walk | Self::Place => Pay::Momentum,
        }
    }
}

impl Combatant {
    /// The talent with which they leap.
    pub fn leap(&self) -> Option<&Talent> {
        self.sheet.talents.iter().find(|talent| talent.leap().is_some())
    }
}

impl Table {
    #[inline]
    pub fn in_contact(&self, first: CombatantId, second: CombatantId) -> bool {
        self.contacts.iter().any(|&pair| pair == (first, second) || pair == (second, first))
    }

    pub fn contacts_of(&self, id: CombatantId) -> impl Iterator<Item = CombatantId> {
        self.contacts.iter().filter_map(move |&(a, b)| if a == id { Some(b) } else { (b == id).then_some(a) })
    }

    /// The opponents at arm's length who are still on their feet.
    pub fn engaging<'a>(&'a self, who: &'a Combatant) -> impl Iterator<Item = &'a Combatant> {
        let others = self.contacts_of(who.id).filter_map(|id| self.get(id));
        others.filter(|other| other.side != who.side && !other.is_down() && !who.is_down())
    }

    /// Off the map, and with no map at all, everyone is Near.
    #[inline]
    pub fn route(&self, from: Option<ZoneId>, to: Option<ZoneId>) -> Route {
        match (&self.scene.map, from, to) {
            (Some(map), Some(from), Some(to)) => map.route(from, to),
            _ => Route::NEAR,
        }
    }

    pub fn range(&self, first: CombatantId, second: CombatantId) -> Range {
        if first == second || self.in_contact(first, second) {
            return Range::Immediate;
        }
        self.route(self.zone_of(first), self.zone_of(second)).range
    }

    #[inline]
    fn zone_of(&self, id: CombatantId) -> Option<ZoneId> {
        self.get(id)?.zone()
    }

    /// Contact holds only between Near tokens, so a mover ends up in their partner's zone unless it is Near.
    fn destination(&self, movement: &Movement) -> Option<Place> {
        let partner = movement.contact.and_then(|id| self.zone_of(id));
        let to =
            movement.to.filter(|to| self.has_zone(to.zone) && self.route(Some(to.zone), partner).range == Range::Near);
        let to = to.map(|to| Place { at: to.at.filter(|at| at.0.is_finite() && at.1.is_finite()), ..to });
        to.or(partner.map(Place::from)).or(self.get(movement.who)?.place)
    }

    pub(super) fn has_zone(&self, zone: ZoneId) -> bool {
        self.scene.map.as_ref().is_some_and(|map| map.zone(zone).is_some())
    }

    pub fn journey(&self, movement: &Movement) -> Journey {
        let (from, to) = (self.zone_of(movement.who), self.destination(movement).map(|place| place.zone));
        let Route { range, obstacle } = self.route(from, to);
        let mut journey =
            Journey { range, effort: Effort::Free, price: 0, luck: 0, terrain: None, warnings: SmallVec::new() };
        let Some(who) = self.get(movement.who).filter(|_| movement.gait != Gait::Place) else { return journey };

        let mut bands = range.bands_past(Range::Near);
        match movement.gait {
            Gait::Walk | Gait::Place => {}
            Gait::Further(_) => (bands, journey.price) = (bands.saturating_sub(1), MOVE_FURTHER),
            Gait::IgnoreObstacles(_) => (bands, journey.price) = (bands.saturating_sub(1), IGNORE_OBSTACLES),
            Gait::Leap(_) => {
                bands = 0;
                self.price_leap(who, movement, &mut journey);
            }
        }
        if matches!(movement.gait, Gait::Walk | Gait::Further(_)) {
            journey.warnings.extend(obstacle.then_some(Warning::Obstacle));
            let entered = to.filter(|_| from.is_some() && from != to);
            let zone = entered.and_then(|zone| self.scene.map.as_ref()?.zone(zone));
            journey.terrain = zone.map(|zone| zone.terrain).filter(|terrain| !terrain.is_clear());
        }
        journey.warnings.extend((range == Range::TooFar).then_some(Warning::TooFar));
        journey.warnings.extend((range > Range::Near && who.is_held()).then_some(Warning::Held(who.id)));
        if self.scene.round.is_some() {
            let hard_going = journey.terrain.is_some_and(|terrain| terrain.difficulty > 0);
            journey.effort = match bands {
                0 if !hard_going => Effort::Free,
                0 | 1 if !who.turn.moved => Effort::MovementAction,
                _ => Effort::ConflictAction,
            };
            self.warn_of_move(who, movement, &mut journey);
        }
        let missing = journey.price.saturating_sub(self.funds(who.id));
        if missing > 0 && (movement.gait.pay() == Pay::Momentum || !who.is_hero()) {
            let counter = if who.is_hero() { Counter::Momentum(who.id) } else { Counter::Threat };
            journey.warnings.push(Warning::Short(counter, missing));
        }
        journey
    }

    fn price_leap(&self, who: &Combatant, movement: &Movement, journey: &mut Journey) {
        let Some(talent) = who.leap() else { return journey.warnings.push(Warning::CannotLeap(who.id)) };
        let opening = self.scene.round == Some(1) && !who.turn.moved && who.turn.conflicts == 0;
        let onto_foe = movement.contact.and_then(|id| self.get(id)).is_some_and(|other| other.side != who.side);
        if !(opening && onto_foe && journey.range == Range::Near && talent.effects.contains(&Effect::OpeningLeap)) {
            (journey.price, journey.luck) = (talent.cost.momentum, talent.cost.luck);
        }
        journey.warnings.extend((Some(journey.range) > talent.leap()).then_some(Warning::LeapTooLong));
    }

    fn warn_of_move(&self, who: &Combatant, movement: &Movement, journey: &mut Journey) {
        if journey.effort != Effort::Free {
            journey.warnings.extend(self.turn_warning(who));
            let spent = who.turn.over || (journey.effort == Effort::ConflictAction && self.has_acted(who));
            journey.warnings.extend(spent.then_some(Warning::NoMovementLeft(who.id)));
            journey.warnings.extend((who.state() != State::Standing).then(|| Warning::Unfit(who.id, who.state())));
        }
        let opponent = self.engaging(who).map(|other| other.id).find(|&id| Some(id) != movement.contact);
        journey.warnings.extend(opponent.map(Warning::LeavesContact));
    }

    pub(super) fn travel(&mut self, movement: &Movement, events: &mut Vec<Event>) {
        let Movement { who, contact, gait, .. } = *movement;
        if self.get(who).is_none() {
            return;
        }
        let place = self.destination(movement);
        let terrain = if gait == Gait::Place { None } else { self.pay_for(movement, events) };
        if self.route(self.zone_of(who), place.map(|place| place.zone)).range > Range::Near {
            self.let_go(who);
        }
        self.edit(who, |who| who.place = place);
        self.leave_contact(who);
        if let Some(other) = contact.filter(|&other| other != who && self.get(other).is_some()) {
            self.contacts.push((who, other));
        }
        events.extend(terrain.map(|terrain| Event::Entered { who, terrain }));
    }

    /// Takes a move's price and effort, and returns the terrain that it must test.
    fn pay_for(&mut self, movement: &Movement, events: &mut Vec<Event>) -> Option<Terrain> {
        let (Movement { who, gait, .. }, journey) = (*movement, self.journey(movement));
        self.pay(who, journey.price, gait.pay(), events);
        self.pay_luck(who, journey.luck, events);
        if journey.effort != Effort::Free {
            self.begin_turn(who);
        }
        match journey.effort {
            Effort::Free => {}
            Effort::MovementAction => self.edit(who, |who| who.turn.moved = true),
            Effort::ConflictAction => self.use_conflict_action(who),
        }
        journey.terrain
    }

    pub(super) fn leave_contact(&mut self, id: CombatantId) {
        self.contacts.retain(|&(first, second)| first != id && second != id);
    }

    pub(super) fn break_contact(&mut self, first: CombatantId, second: CombatantId) {
        self.contacts.retain(|&pair| pair != (first, second) && pair != (second, first));
    }
}
