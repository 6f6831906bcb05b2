//! Who is at the table: arrivals, departures, packs and weapons.

use std::sync::Arc;

use super::encounter::token_sizes;
use super::map::{Route, ZoneId};
use super::numbering::{Entrance, plural};
use super::{Carry, Combatant, CombatantId, Counter, Event, FoeGroup, Held, Place, Side, Table, Turn, WeaponId};
use crate::limits::clipped;
use crate::rules::health::{Health, Toughness};
use crate::rules::{Character, Range, Rank, Weapon};

/// The most combatants at one table.
pub(super) const MOST_COMBATANTS: usize = 1000;

impl Table {
    /// A table at the start of a game night.
    pub fn with_party(party: &[Arc<Character>]) -> Self {
        let (mut table, mut events) = (Self::default(), Vec::new());
        party.iter().for_each(|sheet| table.add_hero(sheet, None, &mut events));
        table.new_night(&mut events);
        table
    }

    /// The Threat that reinforcements cost: 1 a minion and 2 a Monster, as printed; a house value of 3 for the rest.
    pub fn reinforcement_price(rank: Rank, count: u8) -> u8 {
        count.saturating_mul(match rank {
            Rank::Minion => 1,
            Rank::Monster => 2,
            Rank::Hero | Rank::Villain => 3,
        })
    }

    /// The zone if the map has it, or else the map's first.
    pub(super) fn place_in(&self, zone: Option<ZoneId>) -> Option<Place> {
        let first = || Some(self.scene.map.as_ref()?.zones.first()?.id);
        zone.filter(|&zone| self.has_zone(zone)).or_else(first).map(Place::from)
    }

    /// Where newcomers join a side: with those of it who still stand, or else with whoever does. Nobody is put where
    /// no hero could walk.
    pub fn rallying_zone(&self, side: Side) -> Option<ZoneId> {
        let standing = |side| self.side(side).filter(|who| !who.is_down()).filter_map(Combatant::zone);
        let in_reach = |&zone: &ZoneId| {
            let mut routes = standing(Side::Heroes).map(|from| self.route(Some(from), Some(zone))).peekable();
            routes.peek().is_none() || routes.any(Route::is_open)
        };
        let zone = standing(side).find(in_reach).or_else(|| self.side(Side::Heroes).find_map(Combatant::zone));
        self.place_in(zone).map(|place| place.zone)
    }

    fn hold(&mut self, weapon: &Weapon) -> Held {
        Held {
            id: WeaponId(self.new_item_id()),
            weapon: Arc::new(weapon.clone()),
            carry: Carry::Ready,
            borrowed_from: None,
        }
    }

    fn seat(&mut self, sheet: &Arc<Character>, side: Side, pack: u8, entrance: Entrance) -> Option<&mut Combatant> {
        if self.combatants.len() >= MOST_COMBATANTS {
            return None;
        }
        let (name, short_name) = self.fresh_names(sheet, entrance);
        let combatant = Combatant {
            id: self.new_combatant_id(),
            name,
            short_name,
            side,
            health: Health::fresh(sheet, pack),
            luck: sheet.luck(),
            momentum: 0,
            reserve: 0,
            menace_spent: 0,
            turn: Turn::default(),
            place: None,
            hidden: entrance == Entrance::Hidden,
            ally: false,
            routed: false,
            fate: None,
            to_shed: 0,
            weapons: sheet.weapons.iter().map(|weapon| self.hold(weapon)).collect(),
            tags: Vec::new(),
            notes: String::new(),
            sheet: Arc::clone(sheet),
        };
        self.combatants.push(combatant);
        self.number_the_hidden(sheet);
        self.combatants.last_mut()
    }

    pub(super) fn add_hero(&mut self, sheet: &Arc<Character>, zone: Option<ZoneId>, events: &mut Vec<Event>) {
        let place = self.place_in(zone.or_else(|| self.rallying_zone(Side::Heroes)));
        if let Some(hero) = self.seat(sheet, Side::Heroes, 1, Entrance::Alone) {
            hero.place = place;
            events.push(Event::Arrived(hero.id));
        }
    }

    fn add_group(&mut self, sheet: &Arc<Character>, group: &FoeGroup, side: Side, turn: Turn, events: &mut Vec<Event>) {
        let count = group.count.against(self.party().count());
        let entrance = match count {
            _ if group.hidden => Entrance::Hidden,
            2.. => Entrance::Together,
            _ => Entrance::Alone,
        };
        for (token, pack) in token_sizes(sheet.rank, count, group.packs).enumerate() {
            let zone = group.zones.iter().cycle().nth(token).copied();
            let place = self.place_in(zone.or_else(|| self.rallying_zone(side)));
            if let Some(who) = self.seat(sheet, side, pack, entrance) {
                (who.place, who.turn, who.ally) = (place, turn, side == Side::Heroes);
                events.push(Event::Arrived(who.id));
            }
        }
    }

    /// Brings on a group from the scene's cast. An ally who is in the party is here already.
    pub(super) fn bring(&mut self, group: &FoeGroup, side: Side, events: &mut Vec<Event>) {
        if side == Side::Heroes && self.party().any(|hero| hero.sheet.id == group.who) {
            return;
        }
        if let Some(sheet) = self.scene.cast.iter().find(|sheet| sheet.id == group.who).cloned() {
            self.add_group(&sheet, group, side, Turn::default(), events);
        }
    }

    pub(super) fn reinforce(&mut self, sheet: &Arc<Character>, group: &FoeGroup, events: &mut Vec<Event>) {
        let turn = Turn { waiting: self.scene.round.is_some(), ..Turn::default() };
        self.add_group(sheet, group, Side::Foes, turn, events);
    }

    /// Whatever they had borrowed goes back, and whatever they had lent is the borrower's.
    pub(super) fn remove(&mut self, id: CombatantId) {
        let borrowed = self.get(id).into_iter().flat_map(|who| &who.weapons);
        for (weapon, lender) in borrowed.filter_map(|held| Some((held.id, held.borrowed_from?))).collect::<Vec<_>>() {
            self.lend(id, weapon, lender);
        }
        self.combatants.retain(|who| who.id != id);
        self.leave_contact(id);
        self.let_go(id);
        self.scene.acting.take_if(|acting| *acting == id);
        for who in &mut self.combatants {
            who.weapons.iter_mut().for_each(|held| _ = held.borrowed_from.take_if(|lender| *lender == id));
            who.tags.iter_mut().for_each(|tag| _ = tag.spares.take_if(|spared| *spared == id));
        }
    }

    pub(super) fn split(&mut self, id: CombatantId, count: u8, events: &mut Vec<Event>) {
        let Some(pack) = self.get(id).cloned() else { return };
        let Toughness::Pack { standing, size } = pack.health.toughness else { return };
        if !(1..standing).contains(&count) {
            return;
        }
        let entrance = if pack.hidden { Entrance::Hidden } else { Entrance::Alone };
        let Some(new) = self.seat(&pack.sheet, pack.side, count, entrance) else { return };
        (new.turn, new.tags, new.ally) = (pack.turn, pack.tags, pack.ally);
        (new.routed, new.fate) = (pack.routed, pack.fate);
        new.place = pack.place.map(|place| place.zone.into());
        events.push(Event::Arrived(new.id));
        let toughness = Toughness::Pack { standing: standing - count, size: size.saturating_sub(count) };
        self.edit(id, |pack| pack.health.toughness = toughness);
    }

    /// Two packs of one kind, on one side.
    pub fn can_merge(into: &Combatant, from: &Combatant) -> bool {
        into.id != from.id
            && into.minions().is_some()
            && (into.side, into.routed) == (from.side, from.routed)
            && into.sheet == from.sheet
    }

    pub(super) fn merge(&mut self, into: CombatantId, from: CombatantId, events: &mut Vec<Event>) {
        let Some((pack, joining)) = self.get(into).zip(self.get(from)).filter(|(a, b)| Self::can_merge(a, b)) else {
            return;
        };
        let tags: Vec<_> = joining.tags.iter().filter(|tag| !pack.tags.contains(tag)).cloned().collect();
        let (met, standing) =
            (self.contacts_of(from).filter(|&id| id != into && !self.in_contact(into, id)), joining.minions());
        let met: Vec<_> = met.filter(|&id| self.range(into, id) == Range::Near).collect();
        self.contacts.extend(met.into_iter().map(|id| (into, id)));
        self.raise(Counter::Minions(into), standing.unwrap_or(0), events);
        tags.into_iter().for_each(|tag| self.tag(into, tag));
        self.remove(from);
    }

    /// Moves one weapon, or all that can be put down.
    pub(super) fn carry(&mut self, id: CombatantId, weapon: Option<WeaponId>, carry: Carry) {
        self.edit(id, |who| {
            let meant = |held: &&mut Held| weapon.map_or(held.weapon.kind.is_held(), |id| id == held.id);
            who.weapons.iter_mut().filter(meant).for_each(|held| held.carry = carry);
        });
    }

    pub(super) fn lend(&mut self, from: CombatantId, weapon: WeaponId, to: CombatantId) {
        let Some(mut held) = self.get(to).and(self.get(from)).and_then(|who| who.weapon(weapon)).cloned() else {
            return;
        };
        if from == to || !held.weapon.kind.is_held() {
            return;
        }
        held.carry = Carry::Ready;
        held.borrowed_from = Some(held.borrowed_from.unwrap_or(from)).filter(|&owner| owner != to);
        self.edit(from, |who| who.weapons.retain(|held| held.id != weapon));
        self.edit(to, |who| who.weapons.push(held));
    }

    /// Swaps in an edited sheet, keeping wounds, spent Luck, and where each weapon is.
    pub(super) fn update_sheet(&mut self, id: CombatantId, sheet: &Arc<Character>) {
        let Some(old) = self.get(id).cloned() else { return };
        let (borrowed, mut own): (Vec<_>, Vec<_>) =
            old.weapons.into_iter().partition(|held| held.borrowed_from.is_some());
        let others = self.combatants.iter().flat_map(|who| &who.weapons);
        let mut lent: Vec<_> = others.filter(|held| held.borrowed_from == Some(id)).cloned().collect();
        let take = |list: &mut Vec<Held>, name: &str| {
            Some(list.remove(list.iter().position(|held| held.weapon.name == name)?))
        };
        let mut weapons = Vec::new();
        for weapon in &sheet.weapons {
            match take(&mut own, &weapon.name) {
                Some(held) => weapons.push(Held { weapon: Arc::new(weapon.clone()), ..held }),
                None if take(&mut lent, &weapon.name).is_some() => {}
                None => weapons.push(self.hold(weapon)),
            }
        }
        weapons.extend(borrowed);
        // "Raiders B" keeps its letter, and a name that the narrator chose stays whole.
        let rename = |name: &str, was: &str, is: &str| -> Arc<str> {
            let swap = |was: &str, is: &str| {
                let rest = name.strip_prefix(was).filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
                Some(format!("{is}{rest}"))
            };
            swap(was, is)
                .or_else(|| swap(&plural(was), &plural(is)))
                .map_or_else(|| name.into(), |new| clipped(&new).into())
        };
        self.edit(id, |who| {
            who.name = rename(&old.name, &old.sheet.name, &sheet.name);
            who.short_name = rename(&old.short_name, old.sheet.called(), sheet.called());
            who.health = old.health.refitted(&old.sheet, sheet);
            who.luck = sheet.luck().saturating_sub(old.sheet.luck().saturating_sub(old.luck));
            who.momentum = old.momentum.min(sheet.momentum_cap());
            (who.weapons, who.sheet) = (weapons, Arc::clone(sheet));
        });
    }
}
