//! What makes a campaign unusable.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Ability, Campaign, Character, Damage, Id, Pending, Recruit, Topic};
use crate::limits::{LONGEST_NAME, LONGEST_TEXT, too_long, too_many};

/// The limits that files and the screen's boxes share.
pub mod bounds {
    use std::ops::RangeInclusive;

    pub const CHARACTERS: usize = 200;
    pub const WEAPONS: usize = 8;
    pub const SKILLS: usize = 100;
    /// Either side of nothing.
    pub const HIT_POINTS: i16 = 999;
    pub const LEVEL: RangeInclusive<u8> = 1..=40;
    pub const SIZE: RangeInclusive<u8> = 1..=20;
    pub const SCORE: RangeInclusive<u8> = 1..=99;
    pub const RANK: RangeInclusive<u8> = 1..=40;
    /// A defence class or a Difficulty.
    pub const CLASS: RangeInclusive<u8> = 0..=99;
    /// A shield's or magic armour's bonus, or an armour penalty.
    pub const ARMOUR: RangeInclusive<u8> = 0..=20;
    pub const MODIFIER: RangeInclusive<i8> = -40..=40;
    pub const DICE: RangeInclusive<u8> = 1..=20;
    pub const SIDES: RangeInclusive<u8> = 2..=100;
    pub const POOR_LIGHT: RangeInclusive<i8> = -9..=0;
    pub const PARRY_DIE: RangeInclusive<u8> = 2..=20;
}

struct Faults(Vec<String>);

pub(super) fn of(game: &Campaign) -> Vec<String> {
    let counts = [
        ("characters", game.characters.len(), bounds::CHARACTERS),
        ("skills in its list", game.house.skills.len(), bounds::SKILLS),
        ("outcomes", game.outcomes.len(), (bounds::CHARACTERS + 3) * super::outcome::LONGEST_CHAIN),
    ];
    let mut faults = Faults(too_many("the game", counts));
    faults.0.extend(too_long(&game.house.skills, LONGEST_NAME));
    faults.within("the game", "penalty for poor light", game.house.poor_light, bounds::POOR_LIGHT);
    faults.within("the game", "bonus for parrying", game.house.parry.bonus, bounds::ARMOUR);
    faults.within("the game", "die for parrying", game.house.parry.die, bounds::PARRY_DIE);
    faults.recruit(&game.recruit);

    let (mut ids, mut named) = (BTreeSet::new(), Vec::new());
    for who in &game.characters {
        if !ids.insert(who.id) {
            faults.0.push(format!("two characters have the id {}", who.id.0));
        }
        named.extend(who.liege);
        faults.character(who);
    }
    for outcome in &game.outcomes {
        faults.0.extend(too_long([&outcome.about.text(), &outcome.verdict, &outcome.working], LONGEST_TEXT));
        if let Topic::Experience(id) = outcome.topic {
            named.push(id);
        }
    }
    if let Some(fight) = &game.fight {
        faults.within("the fight", "round", fight.round, 1..=u16::MAX);
        named.extend(fight.initiative.keys().chain(&fight.acted).chain(&fight.parrying).chain(&fight.disarmed));
        named.extend(&fight.committed);
        named.extend(fight.pending.into_iter().flat_map(Pending::parties));
        if let Some(Pending::Damage { damage, .. }) = fight.pending {
            faults.damage("the last attack", damage);
        }
    }
    let missing: BTreeSet<Id> = named.into_iter().filter(|id| !ids.contains(id)).collect();
    faults.0.extend(missing.into_iter().map(|id| format!("no character has the id {}", id.0)));
    faults.0
}

impl Faults {
    fn within<N: PartialOrd + Display>(&mut self, owner: &str, what: &str, number: N, range: RangeInclusive<N>) {
        if !range.contains(&number) {
            self.0.push(format!("{owner}'s {what} is {number}, and must be from {} to {}", range.start(), range.end()));
        }
    }

    fn damage(&mut self, owner: &str, damage: Damage) {
        self.within(owner, "number of damage dice", damage.dice, bounds::DICE);
        self.within(owner, "damage die", damage.sides, bounds::SIDES);
        self.within(owner, "damage bonus", damage.bonus, bounds::MODIFIER);
    }

    fn recruit(&mut self, recruit: &Recruit) {
        self.0.extend(too_long([&recruit.name], LONGEST_NAME));
        self.within("the recruit", "level", recruit.level, bounds::LEVEL);
        self.within("the recruit", "size", recruit.size, bounds::SIZE);
        let count = recruit.ability_dice();
        let fits = |faces: &Vec<u8>| faces.len() == count && faces.iter().all(|face| (1..=6).contains(face));
        if !recruit.faces.iter().flatten().all(fits) {
            self.0.push(format!("each of the recruit's abilities needs the faces of {count}d6"));
        }
    }

    fn character(&mut self, who: &Character) {
        let name = crate::limits::clipped(who.title());
        let weapons = who.weapons.iter().map(|weapon| &weapon.name);
        let skills = who.skills.iter().map(|skill| &skill.name);
        self.0.extend(too_long([&who.name, &who.player].into_iter().chain(weapons).chain(skills), LONGEST_NAME));
        self.0.extend(too_long([&who.notes], LONGEST_TEXT));
        let counts = [("weapons", who.weapons.len(), bounds::WEAPONS), ("skills", who.skills.len(), bounds::SKILLS)];
        self.0.extend(too_many(name, counts));
        self.within(name, "level", who.level, bounds::LEVEL);
        self.within(name, "size", who.size, bounds::SIZE);
        for ability in Ability::ALL {
            self.within(name, ability.name(), who.scores[ability], bounds::SCORE);
        }
        self.within(name, "full count of hit points", who.most_hit_points, 1..=bounds::HIT_POINTS);
        self.within(name, "count of hit points", who.hit_points, -bounds::HIT_POINTS..=who.most_hit_points);
        self.within(name, "base defence", who.base_defence, bounds::CLASS);
        self.within(name, "armour penalty", who.armour_penalty, bounds::ARMOUR);
        for bonus in who.magic_armour {
            self.within(name, "magic armour", bonus, bounds::ARMOUR);
        }
        for bonus in [who.house_attack, who.house_save].into_iter().flatten() {
            self.within(name, "house bonus", bonus, bounds::MODIFIER);
        }
        if let Some(shield) = who.shield {
            self.within(name, "shield bonus", shield.bonus, bounds::ARMOUR);
            self.within(name, "shield's Difficulty", shield.shatter, bounds::CLASS);
        }
        for weapon in &who.weapons {
            self.damage(name, weapon.damage);
            self.within(name, "weapon initiative", weapon.initiative, bounds::MODIFIER);
        }
        for skill in &who.skills {
            self.within(name, "skill rank", skill.rank, bounds::RANK);
        }
        if who.liege == Some(who.id) {
            self.0.push(format!("{name} cannot be their own liege"));
        }
    }
}
