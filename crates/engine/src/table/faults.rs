//! What a file can hold that play never produces.

use std::collections::HashSet;
use std::sync::Arc;

use super::encounter::token_sizes;
use super::map::{Map, ZoneId};
use super::roster::MOST_COMBATANTS;
use super::{Card, Combatant, Consequence, Counter, Encounter, FoeGroup, Table, Trigger};
use crate::limits::{LONGEST_NAME, LONGEST_TEXT, too_long, too_many};
use crate::rules::health::Health;
use crate::rules::{Character, DamageType};

/// Of an encounter's groups, its triggers, and what one trigger does.
const MOST_PARTS: usize = 100;
const MOST_SHEETS: usize = 1000;
pub(super) const MOST_TAGS: usize = 100;
/// Far beyond any campaign, and far short of where ids would run out.
const HIGHEST_ID: usize = 1_000_000_000;

/// The map and cast that groups and triggers point into.
struct Setting<'a> {
    map: Option<&'a Map>,
    cast: &'a [Arc<Character>],
    faults: Vec<String>,
}

impl<'a> Setting<'a> {
    fn new(map: Option<&'a Map>, cast: &'a [Arc<Character>]) -> Self {
        let faults = map.into_iter().flat_map(Map::faults).chain(cast.iter().flat_map(|sheet| sheet.faults()));
        Self { map, cast, faults: faults.collect() }
    }

    fn zones(&mut self, zones: &[ZoneId], user: &str) {
        for zone in zones.iter().filter(|&&zone| self.map.is_none_or(|map| map.zone(zone).is_none())) {
            self.faults.push(format!("{user}: the map has no zone {}", zone.0));
        }
    }

    fn group(&mut self, group: &FoeGroup) {
        if !self.cast.iter().any(|sheet| sheet.id == group.who) {
            self.faults.push(format!("the foe \"{}\" is not in the cast", group.who));
        }
        self.zones(&group.zones, &format!("the foe \"{}\"", group.who));
    }

    fn trigger(&mut self, trigger: &Trigger) {
        self.faults.extend(too_long([&trigger.title], LONGEST_NAME));
        self.faults.extend(too_long([&trigger.text], LONGEST_TEXT));
        self.faults.extend(too_many("a trigger", [("consequences", trigger.then.len(), MOST_PARTS)]));
        for consequence in &trigger.then {
            match consequence {
                Consequence::Terrain { zones, .. } => self.zones(zones, &format!("the trigger \"{}\"", trigger.title)),
                Consequence::Wave(group) => self.group(group),
                Consequence::Rearm => {}
            }
        }
    }
}

impl Encounter {
    /// What makes the encounter unplayable.
    pub fn faults(&self) -> Vec<String> {
        let counts = [
            ("groups of foes", self.foes.len(), MOST_PARTS),
            ("triggers", self.triggers.len(), MOST_PARTS),
            ("sheets", self.cast.len(), MOST_SHEETS),
        ];
        let excess = too_many("the encounter", counts);
        if !excess.is_empty() {
            return excess;
        }
        let mut setting = Setting::new(self.map.as_deref(), &self.cast);
        setting.faults.extend(too_long([&self.name], LONGEST_NAME));
        setting.faults.extend(too_long([&self.summary, &self.notes], LONGEST_TEXT));
        setting.zones(&self.hero_zones, "the heroes' start");
        self.foes.iter().for_each(|group| setting.group(group));
        self.triggers.iter().for_each(|trigger| setting.trigger(trigger));
        setting.faults
    }

    /// What is unusual, but kept.
    pub fn warnings(&self) -> Vec<String> {
        let no_foes = self.groups().next().is_none().then(|| format!("{} has no foes", self.name));
        self.cast.iter().flat_map(|sheet| sheet.warnings()).chain(no_foes).chain(self.overcrowding()).collect()
    }

    /// Says so if its foes and waves would not all fit at a table. It still loads, so that it can be mended.
    pub fn overcrowding(&self) -> Option<String> {
        let groups: Vec<_> = self.groups().filter_map(|group| Some((group, self.sheet(&group.who)?.rank))).collect();
        let largest_party = groups.iter().map(|(group, _)| group.count.by_party(1).len()).max()?.min(MOST_COMBATANTS);
        (1..=largest_party).find_map(|party| {
            let tokens =
                |&(group, rank): &(&FoeGroup, _)| token_sizes(rank, group.count.against(party), group.packs).count();
            let foes: usize = groups.iter().map(tokens).sum();
            (party + foes > MOST_COMBATANTS).then(|| {
                format!(
                    "the encounter \"{}\" brings {foes} foes or packs against a party of {party}, and a game holds \
                     {MOST_COMBATANTS} combatants in all",
                    self.name
                )
            })
        })
    }
}

impl Table {
    pub fn faults(&self) -> Vec<String> {
        if self.combatants.len() > MOST_COMBATANTS {
            return vec![format!("there are {} combatants, and the limit is {MOST_COMBATANTS}", self.combatants.len())];
        }
        let counts = [
            ("triggers", self.scene.pending.len(), MOST_PARTS),
            ("sheets", self.scene.cast.len(), MOST_SHEETS),
            ("as its last id", self.last_combatant.max(self.last_item) as usize, HIGHEST_ID),
        ];
        let excess = too_many("the table", counts);
        if !excess.is_empty() {
            return excess;
        }
        let mut setting = Setting::new(self.scene.map.as_deref(), &self.scene.cast);
        self.scene.pending.iter().for_each(|cue| setting.trigger(&cue.trigger));
        let mut seen = HashSet::new();
        for who in &self.combatants {
            setting.zones(who.zone().as_slice(), &who.name);
            setting.faults.extend(self.combatant_faults(who));
            let weapons = who.weapons.iter().map(|held| (held.id.0, self.last_item, "last_item"));
            for (id, last, counter) in weapons.chain([(who.id.0, self.last_combatant, "last_combatant")]) {
                if !seen.insert((id, counter)) || id > last {
                    setting.faults.push(format!("{}: the id {id} is used twice, or is above {counter}", who.name));
                }
            }
        }
        let named = self.contacts.iter().flat_map(|&(first, second)| [first, second]).chain(self.scene.acting);
        let missing = named.filter(|&id| self.get(id).is_none());
        setting
            .faults
            .extend(missing.map(|id| format!("a contact or turn names combatant {}, who is not there", id.0)));
        setting.faults
    }

    fn combatant_faults(&self, who: &Combatant) -> Vec<String> {
        let mut faults = who.sheet.faults();
        let tags = who.tags.iter().map(|tag| tag.text.as_str());
        faults.extend(too_long(tags.chain([&*who.name, &*who.short_name]), LONGEST_NAME));
        faults.extend(too_many(&who.short_name, [("tags", who.tags.len(), MOST_TAGS)]));
        let fitting = Health::fresh(&who.sheet, 1).toughness;
        if std::mem::discriminant(&fitting) != std::mem::discriminant(&who.health.toughness) {
            faults.push(format!("{}: the toughness is not that of a {}", who.name, who.sheet.rank.name()));
        }
        if who.place.and_then(|place| place.at).is_some_and(|at| !at.0.is_finite() || !at.1.is_finite()) {
            faults.push(format!("{}: the token's place is not a number", who.name));
        }
        let id = who.id;
        let tracks =
            DamageType::ALL.into_iter().flat_map(|track| [Counter::Stress(id, track), Counter::Afflictions(id, track)]);
        for counter in
            tracks.chain([Counter::Momentum, Counter::Luck, Counter::MonsterStress, Counter::Minions].map(|of| of(id)))
        {
            if let Some((value, most)) = self.read(counter).filter(|(value, most)| value > most) {
                faults.push(format!("{}: {} is {value}, above its maximum of {most}", who.name, counter.name()));
            }
        }
        faults
    }

    pub fn card_faults(&self, card: &Card) -> Vec<String> {
        let missing = card.named().filter(|&id| self.get(id).is_none());
        let mut faults: Vec<_> =
            missing.map(|id| format!("the card names combatant {}, who is not there", id.0)).collect();
        if card.parts.is_empty() {
            faults.push("the card has nobody on it".into());
        }
        for part in &card.parts {
            if !(part.faces.fit(20) && part.helper_faces.fit(20) && part.harm.faces.fit(6)) {
                faults.push("the card has a face that is not on its die".into());
            }
        }
        faults
    }
}
