//! What a file can hold that play never produces.

use std::sync::Arc;

use super::encounter::token_sizes;
use super::goal_faults::MOST_GOALS;
use super::map::{Map, Milestone, ZoneId};
use super::roster::MOST_COMBATANTS;
use super::{Card, Combatant, CombatantId, Consequence, Counter, Encounter, FoeGroup, Goal, Table, Trigger};
use crate::fault::{self, At, Fault, Problem, at, distinct};
use crate::rules::health::Health;
use crate::rules::{Character, DamageType};

/// Of an encounter's groups, its triggers, and what one trigger does.
const MOST_PARTS: usize = 100;
const MOST_SHEETS: usize = 1000;
pub(super) const MOST_TAGS: usize = 100;
/// Far beyond any campaign, and far short of where ids would run out.
const HIGHEST_ID: u32 = 1_000_000_000;

/// The map and cast that groups and triggers point into.
struct Setting<'a> {
    map: Option<&'a Map>,
    cast: &'a [Arc<Character>],
}

impl<'a> Setting<'a> {
    fn checked(map: &At<'a, Option<Arc<Map>>>, cast: &At<'a, Vec<Arc<Character>>>) -> Self {
        map.some().inspect(|map| Map::check(&map.shared()));
        cast.each().for_each(|sheet| Character::check(&sheet.shared()));
        Self { map: map.value().as_deref(), cast: cast.value() }
    }

    fn zone(&self, zone: &At<ZoneId>) {
        zone.refers_to("zone", zone.0, self.map.and_then(|map| map.zone(**zone)));
    }

    fn zones(&self, zones: &At<Vec<ZoneId>>, user: &str) {
        zones.of(user).each().for_each(|zone| self.zone(&zone));
    }

    fn group(&self, group: &At<FoeGroup>) {
        at!(group.who).refers_to("foe", group.who.as_str(), self.cast.iter().find(|sheet| sheet.id == group.who));
        self.zones(&at!(group.zones), &format!("the foe \"{}\"", group.who));
    }

    fn trigger(&self, trigger: &At<Trigger>) {
        at!(trigger.title).fits_name();
        at!(trigger.text).fits_text();
        Trigger::check_clock(trigger);
        at!(trigger.then).of("a trigger").at_most("consequences", MOST_PARTS);
        for consequence in at!(trigger.then).each() {
            match consequence.value() {
                Consequence::Terrain { zones, .. } => {
                    let user = format!("the trigger \"{}\"", trigger.title);
                    self.zones(&consequence.field("zones").holding(zones), &user);
                }
                Consequence::Wave(group) => self.group(&consequence.part(0).holding(group)),
                _ => {}
            }
        }
    }
}

impl Encounter {
    /// What makes the encounter unplayable.
    pub fn faults(&self) -> Vec<Fault> {
        fault::find(self, Self::check)
    }

    pub(crate) fn check(encounter: &At<Self>) {
        let whole = encounter.of("the encounter");
        if !whole.passes(|| {
            at!(whole.foes).at_most("groups of foes", MOST_PARTS);
            at!(whole.allies).at_most("groups of allies", MOST_PARTS);
            at!(whole.goals).at_most("goals", MOST_GOALS);
            at!(whole.triggers).at_most("triggers", MOST_PARTS);
            at!(whole.cast).at_most("sheets", MOST_SHEETS);
        }) {
            return;
        }
        let setting = Setting::checked(&at!(encounter.map), &at!(encounter.cast));
        at!(encounter.name).fits_name();
        at!(encounter.summary).fits_text();
        at!(encounter.notes).fits_text();
        setting.zones(&at!(encounter.hero_zones), "the heroes' start");
        at!(encounter.foes).each().chain(at!(encounter.allies).each()).for_each(|group| setting.group(&group));
        at!(encounter.triggers).each().for_each(|trigger| setting.trigger(&trigger));
        at!(encounter.outsider).some().inspect(|outsider| at!(outsider.name).fits_name());
        Self::check_goals(encounter);
    }

    /// What is unusual, but kept.
    pub fn warnings(&self) -> Vec<Fault> {
        fault::find(self, |encounter| {
            at!(encounter.cast).each().for_each(|sheet| Character::advise(&sheet.shared()));
            if self.groups().next().is_none() {
                at!(encounter.foes).of(&self.name).report(Problem::Lacks("foes"));
            }
            Self::check_room(encounter);
            Self::advise_on_goals(encounter);
            Self::advise_on_layers(encounter, |_| true);
        })
    }

    /// Only warnings, so that taking a trigger or a zone out of an encounter never spoils its file.
    pub(crate) fn advise_on_layers(encounter: &At<Self>, has_flag: impl Fn(&str) -> bool) {
        let Some(map) = at!(encounter.map).some().map(|map| map.shared()) else { return };
        for layer in at!(map.layers).each() {
            let owner = format!("the layer \"{}\"", layer.name);
            let layer = layer.of(&owner);
            at!(layer.zone).some().inspect(|zone| zone.refers_to("zone", zone.0, map.zone(*zone.value())));
            for at in at!(layer.from).some().into_iter().chain(at!(layer.until).some()) {
                match at.value() {
                    Milestone::Trigger(id) => {
                        at.refers_to("trigger", id.as_str(), encounter.triggers.iter().find(|it| it.id == *id));
                    }
                    Milestone::Goal(id) => at.refers_to("goal", id.as_str(), encounter.goal(id)),
                    Milestone::Flag(id) => at.refers_to("flag", id.as_str(), has_flag(id).then_some(())),
                }
            }
        }
    }

    /// Says so if its foes and waves would not all fit at a table. It still loads, so that it can be mended.
    pub fn overcrowding(&self) -> Option<Fault> {
        fault::find(self, Self::check_room).pop()
    }

    pub(crate) fn check_room(encounter: &At<Self>) {
        let ranked = encounter
            .groups()
            .chain(&encounter.allies)
            .filter_map(|group| Some((group, encounter.sheet(&group.who)?.rank)));
        let groups: Vec<_> = ranked.collect();
        let largest_party = groups.iter().map(|(group, _)| group.count.by_party(1).len()).max().unwrap_or(0);
        let crowd = (1..=largest_party.min(MOST_COMBATANTS)).find_map(|party| {
            let tokens =
                |&(group, rank): &(&FoeGroup, _)| token_sizes(rank, group.count.against(party), group.packs).count();
            let foes: usize = groups.iter().map(tokens).sum();
            (party + foes > MOST_COMBATANTS).then_some(Problem::Overcrowded { foes, party, limit: MOST_COMBATANTS })
        });
        if let Some(problem) = crowd {
            let list = encounter.field(if encounter.foes.is_empty() { "triggers" } else { "foes" });
            list.of(&format!("the encounter \"{}\"", encounter.name)).report(problem);
        }
    }
}

impl Table {
    pub(crate) fn check(table: &At<Self>) {
        let whole = table.of("the table");
        // Files have their own name for these.
        let pending = at!(whole.scene).field("cues").holding(&table.scene.pending);
        if !whole.passes(|| {
            at!(whole.combatants).at_most("combatants", MOST_COMBATANTS);
            at!(whole.scene.goals).at_most("goals", MOST_GOALS);
            pending.at_most("triggers", MOST_PARTS);
            at!(whole.scene.cast).at_most("sheets", MOST_SHEETS);
        }) {
            return;
        }
        let setting = Setting::checked(&at!(table.scene.map), &at!(table.scene.cast));
        pending.of("").each().for_each(|due| setting.trigger(&at!(due.trigger).shared()));
        for goal in at!(table.scene.goals).each().map(|pursuit| at!(pursuit.goal).shared()) {
            Goal::check(&goal);
            goal.aim.zone().inspect(|zone| setting.zone(&at!(goal.aim).field("zone").holding(zone)));
        }
        let everyone = || at!(table.combatants).each().map(|who| who.of(&who.value().name));
        everyone().for_each(|who| table.check_combatant(&who, &setting));
        let weapons =
            everyone().flat_map(|who| at!(who.weapons).each()).map(|held| at!(held.id).holding(&held.value().id.0));
        check_ids("weapons", weapons.collect(), &at!(table.last_item), "`last_item`");
        let ids = everyone().map(|who| at!(who.id).holding(&who.value().id.0));
        check_ids("combatants", ids.collect(), &at!(table.last_combatant), "`last_combatant`");
        for contact in at!(table.contacts).of("a contact").each() {
            table.check_seated(&contact.part(0).holding(&contact.0));
            table.check_seated(&contact.part(1).holding(&contact.1));
        }
        at!(table.scene.acting).of("the turn").some().inspect(|who| table.check_seated(who));
    }

    pub(crate) fn check_seated(&self, who: &At<CombatantId>) {
        who.refers_to("combatant", who.0, self.get(**who));
    }

    fn check_combatant(&self, who: &At<Combatant>, setting: &Setting) {
        Character::check(&at!(who.sheet).shared());
        at!(who.name).fits_name();
        at!(who.short_name).fits_name();
        at!(who.tags).at_most("tags", MOST_TAGS);
        at!(who.tags).each().for_each(|tag| at!(tag.text).fits_name());
        let fitting = Health::fresh(&who.sheet, 1).toughness;
        if std::mem::discriminant(&fitting) != std::mem::discriminant(&who.health.toughness) {
            at!(who.health.toughness).report(Problem::WrongToughness { rank: who.sheet.rank.name() });
        }
        if let Some(place) = at!(who.place).some() {
            setting.zone(&at!(place.zone));
            if place.at.is_some_and(|at| !at.0.is_finite() || !at.1.is_finite()) {
                at!(place.at).report(Problem::Nowhere);
            }
        }
        let bounded = |at: At, counter: Counter| {
            if let Some((value, most)) = self.read(counter) {
                at.holding(&value).within(counter.name(), 0..=most);
            }
        };
        let (id, toughness) = (who.id, at!(who.health.toughness));
        for (track, field) in DamageType::ALL.into_iter().zip(["confusion", "fear", "injury"]) {
            bounded(toughness.part(0).field(field), Counter::Stress(id, track));
            bounded(at!(who.health.afflictions).field(field), Counter::Afflictions(id, track));
        }
        bounded(toughness.part(0), Counter::MonsterStress(id));
        bounded(toughness.field("standing"), Counter::Minions(id));
        bounded(who.field("momentum"), Counter::Momentum(id));
        bounded(who.field("luck"), Counter::Luck(id));
    }

    pub fn card_faults(&self, card: &Card) -> Vec<Fault> {
        fault::find(card, |card| self.check_card(card))
    }

    pub(crate) fn check_card(&self, card: &At<Card>) {
        let card = card.of("the card");
        card.named().for_each(|id| self.check_seated(&card.holding(&id)));
        if card.parts.is_empty() {
            at!(card.parts).report(Problem::Lacks("combatant on it"));
        }
        for part in at!(card.parts).along(&card.parts).map(|(at, part)| at.holding(part)) {
            let throws = [(at!(part.faces), 20), (at!(part.helper_faces), 20), (at!(part.harm.faces), 6)];
            for (faces, _) in throws.iter().filter(|(faces, sides)| !faces.fit(*sides)) {
                faces.report(Problem::NoSuchFace);
            }
        }
    }
}

/// The next id is counted on from `last`, so none may be above it.
fn check_ids(what: &'static str, ids: Vec<At<u32>>, last: &At<u32>, name: &str) {
    ids.iter().for_each(|id| id.within("an id", 0..=HIGHEST_ID));
    last.within(name, ids.iter().map(|id| **id).max().unwrap_or(0).min(HIGHEST_ID)..=HIGHEST_ID);
    distinct(what, ids, |&id| id);
}
