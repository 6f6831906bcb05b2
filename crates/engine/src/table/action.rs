//! All that can be done to a table, and all that comes of it.

use std::sync::Arc;

use super::faults::MOST_TAGS;
use super::map::{Map, Terrain, ZoneId};
use super::{
    Card, Carry, Combatant, CombatantId, Count, Counter, CueKey, Encounter, Exit, Fate, FoeGroup, GoalState, Movement,
    Remedy, Second, Side, Table, Tag, TriggerId, Turn, WeaponId,
};
use crate::limits::clipped;
use crate::rules::health::State;
use crate::rules::spend::Pay;
use crate::rules::{Character, DamageType, Switches};

/// A spend that needs no test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyTime {
    /// 1 Momentum for 1 Stress.
    RecoverStress(DamageType),
    /// 1 Luck for a full track.
    SecondWind(DamageType),
    /// This much Luck for a fact in the story.
    StoryDetail(u8),
    SecondAction(Second),
    /// 1 banked Momentum, to another hero.
    Gift(CombatantId),
}

/// An action that names someone who is not at the table does nothing, and so does one that brings an unplayable sheet
/// or encounter.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Settles a card, if it has all its dice.
    Card(Box<Card>),
    Move(Movement),
    BreakContact(CombatantId, CombatantId),
    /// Sets a number directly, within its bounds.
    Correct(Counter, u8),
    Spend(CombatantId, AnyTime),
    AwardLuck(CombatantId),

    /// A foe interrupts, or a hero seizes the initiative.
    Interrupt(CombatantId),
    EndTurn(CombatantId),
    /// Ends the turn of everyone on this side who still has one.
    PassTurn(Side),
    /// A foe leaves the fight on its feet.
    Flee(CombatantId),
    /// Gives someone their whole turn back.
    /// It also brings back someone who has fled or yielded.
    ResetTurn(CombatantId),
    EndRound,
    /// A side leaves an undecided fight to the other.
    GiveUp(Side, Exit),
    EndScene {
        rest: bool,
    },
    /// Starts an action scene with whoever is at the table.
    StartRounds {
        first: Side,
    },
    /// A new map and foes. A fight that is still running ends first.
    NextFight {
        encounter: Arc<Encounter>,
        rest: bool,
    },
    /// All Stress returns.
    Rest,
    /// The heroes get their stowed weapons back.
    Rearm,
    NewNight,
    SetModifiers(Vec<super::Modifier>),
    PlayTrigger(TriggerId),
    SkipTrigger(TriggerId),
    /// Sets how many segments of a clock are filled.
    SetClock(TriggerId, u8),
    SetGoal(CueKey, GoalState),
    SetTerrain(ZoneId, Terrain),
    /// A map with faults is refused. Every token is kept.
    SetMap(Option<Arc<Map>>),
    SetSwitches(Switches),

    AddHero {
        sheet: Arc<Character>,
        zone: Option<ZoneId>,
    },
    /// `price` is in Threat: see [`Table::reinforcement_price`].
    Reinforce {
        sheet: Arc<Character>,
        count: u8,
        zone: Option<ZoneId>,
        price: u8,
        hidden: bool,
    },
    Remove(CombatantId),
    Rename(CombatantId, String),
    SetSide(CombatantId, Side),
    SetHidden(CombatantId, bool),
    SetFate(CombatantId, Option<Fate>),
    /// Each hero is to lose an Affliction. One who bears several kinds is asked which.
    GrantShedding,
    /// The answer to that.
    Shed(CombatantId, DamageType),
    /// `count` minions leave to form a new pack.
    Split {
        pack: CombatantId,
        count: u8,
    },
    Merge {
        into: CombatantId,
        from: CombatantId,
    },
    Tag(CombatantId, String),
    Untag(CombatantId, String),
    SetNotes(CombatantId, String),
    /// With no `weapon`, all that can be put down.
    Carry {
        who: CombatantId,
        weapon: Option<WeaponId>,
        carry: Carry,
    },
    /// Also hands a borrowed weapon back.
    Lend {
        from: CombatantId,
        weapon: WeaponId,
        to: CombatantId,
    },
    UpdateSheet(CombatantId, Arc<Character>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Changed {
        counter: Counter,
        from: u8,
        to: u8,
    },
    /// A pool stopped at 0 with this much of a price unpaid.
    Short {
        counter: Counter,
        by: u8,
    },
    /// This much went past a maximum, or could not be kept.
    Lost {
        counter: Counter,
        amount: u8,
    },
    Became {
        who: CombatantId,
        state: State,
    },
    Arrived(CombatantId),
    /// A move ended in terrain that calls for a test.
    Entered {
        who: CombatantId,
        terrain: Terrain,
    },
    Disarmed {
        who: CombatantId,
        weapon: WeaponId,
        carry: Carry,
    },
    /// A counterstrike is paid for.
    Counterstrike {
        by: CombatantId,
        on: CombatantId,
    },
}

impl Table {
    pub fn apply(&mut self, action: &Action, events: &mut Vec<Event>) {
        match *action {
            // A game that held one of these could be saved, and never opened again.
            Action::AddHero { ref sheet, .. }
            | Action::Reinforce { ref sheet, .. }
            | Action::UpdateSheet(_, ref sheet)
                if !sheet.faults().is_empty() => {}
            Action::NextFight { ref encounter, .. } if !encounter.faults().is_empty() => {}

            Action::Card(ref card) => self.settle(card, &self.resolve(card), events),
            Action::Move(ref movement) => self.travel(movement, events),
            Action::BreakContact(first, second) => self.break_contact(first, second),
            Action::Correct(counter, value) => self.set(counter, value, events),
            Action::Spend(who, spend) => self.spend(who, spend, events),
            Action::AwardLuck(who) => self.raise_or_lose(Counter::Luck(who), 1, events),

            Action::Interrupt(who) => self.interrupt(who, events),
            Action::EndTurn(who) if self.scene.round.is_some() => self.end_turn(who),
            Action::PassTurn(side) if self.scene.round.is_some() => self.pass_turn(side),
            Action::EndTurn(_) | Action::PassTurn(_) => {}
            Action::Flee(who) => self.withdraw(who, Fate::Fled),
            Action::ResetTurn(who) => self.edit(who, |who| {
                who.rally();
                who.turn = Turn::default();
            }),
            Action::EndRound => self.end_round(events),
            Action::GiveUp(side, exit) => self.give_up(side, exit),
            Action::EndScene { rest } => {
                self.end_scene(events);
                if rest {
                    self.rest(events);
                }
            }
            Action::StartRounds { first } => self.start_rounds(first),
            Action::NextFight { ref encounter, rest } => {
                if self.scene.round.is_some() {
                    self.end_scene(events);
                }
                if rest {
                    self.rest(events);
                }
                self.begin(encounter, events);
            }
            Action::Rest => self.rest(events),
            Action::Rearm => self.rearm(),
            Action::SetModifiers(ref modifiers) => self.scene.modifiers.clone_from(modifiers),
            Action::NewNight => self.new_night(events),
            Action::PlayTrigger(pending) => self.play_trigger(pending, events),
            Action::SkipTrigger(pending) => self.skip_trigger(pending),
            Action::SetClock(pending, filled) => self.set_clock(pending, filled),
            Action::SetGoal(ref goal, state) => self.set_goal(goal, state),
            Action::SetTerrain(zone, terrain) => self.set_terrain(&[zone], terrain),
            Action::SetMap(ref map) => self.set_map(map.as_ref()),
            Action::SetSwitches(switches) => self.switches = switches,

            Action::AddHero { ref sheet, zone } => self.add_hero(sheet, zone, events),
            Action::Reinforce { count: 0, .. } => {}
            Action::Reinforce { ref sheet, count, zone, price, hidden } => {
                let group = FoeGroup {
                    count: Count::Exactly(count),
                    zones: Vec::from_iter(zone),
                    hidden,
                    ..FoeGroup::default()
                };
                self.reinforce(sheet, &group, events);
                self.charge(Counter::Threat, price, events);
            }
            Action::Remove(who) => self.remove(who),
            Action::Rename(who, ref name) => self.rename(who, clipped(name.trim())),
            Action::SetSide(who, side) => self.edit(who, |who| {
                who.rally();
                who.side = side;
            }),
            Action::SetHidden(who, hidden) => self.set_hidden(who, hidden),
            Action::SetFate(who, fate) => self.edit(who, |who| who.fate = fate.filter(|_| who.state() == State::Out)),
            Action::GrantShedding => self.grant_shedding(events),
            Action::Shed(who, track) => self.shed(who, track, events),
            Action::Split { pack, count } => self.split(pack, count, events),
            Action::Merge { into, from } => self.merge(into, from, events),
            Action::Tag(who, ref text) => self.tag(who, Tag::new(text)),
            Action::Untag(who, ref text) => self.edit(who, |who| who.tags.retain(|tag| tag.text != *text)),
            Action::SetNotes(who, ref notes) => self.edit(who, |who| who.notes.clone_from(notes)),
            Action::Carry { who, weapon, carry } => self.carry(who, weapon, carry),
            Action::Lend { from, weapon, to } => self.lend(from, weapon, to),
            Action::UpdateSheet(who, ref sheet) => self.update_sheet(who, sheet),
        }
        self.take_stock();
    }

    fn rename(&mut self, who: CombatantId, name: &str) {
        self.edit(who, |who| {
            if !name.is_empty() && *who.name != *name {
                (who.name, who.short_name) = (name.into(), name.into());
            }
        });
    }

    pub(super) fn tag(&mut self, who: CombatantId, tag: Tag) {
        self.edit(who, |who| {
            let is_borne = who.tags.iter().any(|borne| borne.text == tag.text && borne.spares == tag.spares);
            if !tag.text.is_empty() && !is_borne && who.tags.len() < MOST_TAGS {
                who.tags.push(Tag { private: tag.private || who.hidden || who.side == Side::Foes, ..tag });
            }
        });
    }

    pub(super) fn raise_or_lose(&mut self, counter: Counter, by: u8, events: &mut Vec<Event>) {
        let amount = self.raise(counter, by, events);
        if amount > 0 && self.read(counter).is_some() {
            events.push(Event::Lost { counter, amount });
        }
    }

    fn spend(&mut self, who: CombatantId, spend: AnyTime, events: &mut Vec<Event>) {
        if self.get(who).is_none() {
            return;
        }
        match spend {
            // Nobody pays for what they cannot gain by.
            AnyTime::RecoverStress(track) | AnyTime::SecondWind(track)
                if Remedy::Stress(track).need(self, who) == 0 => {}
            AnyTime::SecondAction(_) if self.get(who).is_some_and(|who| self.holds_second(who)) => {}
            AnyTime::RecoverStress(track) => {
                self.pay(who, 1, Pay::Momentum, events);
                self.raise(self.stress_counter(who, track), 1, events);
            }
            AnyTime::SecondWind(track) => {
                self.pay_luck(who, 1, events);
                self.set(self.stress_counter(who, track), u8::MAX, events);
            }
            AnyTime::StoryDetail(price) => self.pay_luck(who, price, events),
            AnyTime::SecondAction(second) => self.buy_second(who, second, events),
            AnyTime::Gift(to) if to != who && self.get(to).is_some_and(Combatant::is_hero) => {
                self.charge(Counter::Momentum(who), 1, events);
                self.raise_or_lose(Counter::Momentum(to), 1, events);
            }
            AnyTime::Gift(_) => {}
        }
    }
}
