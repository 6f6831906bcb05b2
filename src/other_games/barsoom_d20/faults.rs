//! What makes a campaign unusable.

use std::collections::BTreeSet;

use super::{Ability, Campaign, Character, Damage, Id, Pending, Recruit, Topic};
use crate::fault::{At, at, distinct};
use crate::limits::clipped;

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

pub(super) fn check(game: &At<Campaign>) {
    let (whole, characters) = (game.of("the game"), at!(game.characters));
    at!(whole.characters).at_most("characters", bounds::CHARACTERS);
    at!(whole.house.skills).at_most("skills in its list", bounds::SKILLS);
    at!(whole.outcomes).at_most("outcomes", (bounds::CHARACTERS + 3) * super::outcome::LONGEST_CHAIN);
    at!(game.house.skills).each().for_each(|skill| skill.fits_name());
    at!(game.house.poor_light).within("the penalty for poor light", bounds::POOR_LIGHT);
    at!(game.house.parry.bonus).within("the bonus for parrying", bounds::ARMOUR);
    at!(game.house.parry.die).within("the die for parrying", bounds::PARRY_DIE);
    recruit(&at!(game.recruit).of("the recruit"));

    let ids: BTreeSet<_> = characters.iter().map(|who| who.id).collect();
    let exists = |at: At<Id>| at.refers_to("character", at.0, ids.get(at.value()));
    distinct("characters", characters.each().map(|who| at!(who.id)), |id| id.0);
    for who in characters.each().map(|who| who.of(clipped(who.value().title()))) {
        character(&who);
        at!(who.liege).some().into_iter().for_each(exists);
    }
    for outcome in at!(game.outcomes).each() {
        at!(outcome.about).holding(&outcome.about.text()).fits_text();
        at!(outcome.verdict).fits_text();
        at!(outcome.working).fits_text();
        if let Topic::Experience(id) = &outcome.topic {
            exists(at!(outcome.topic).part(0).holding(id));
        }
    }
    let Some(fight) = at!(game.fight).of("the fight").some() else { return };
    at!(fight.round).within("the round", 1..=u16::MAX);
    fight.initiative.keys().for_each(|id| exists(at!(fight.initiative).holding(id)));
    for set in [at!(fight.acted), at!(fight.parrying), at!(fight.disarmed), at!(fight.committed)] {
        set.iter().for_each(|id| exists(set.holding(id)));
    }
    let pending = at!(fight.pending).of("the last attack");
    for id in fight.pending.into_iter().flat_map(Pending::parties) {
        pending.refers_to("character", id.0, ids.get(&id));
    }
    if let Some(Pending::Damage { damage: dealt, .. }) = pending.value() {
        damage(&pending.field("damage").holding(dealt));
    }
}

fn damage(damage: &At<Damage>) {
    at!(damage.dice).within("the number of damage dice", bounds::DICE);
    at!(damage.sides).within("the damage die", bounds::SIDES);
    at!(damage.bonus).within("the damage bonus", bounds::MODIFIER);
}

fn recruit(recruit: &At<Recruit>) {
    at!(recruit.name).fits_name();
    at!(recruit.level).within("level", bounds::LEVEL);
    at!(recruit.size).within("size", bounds::SIZE);
    let count = recruit.ability_dice();
    let fits = |faces: &Vec<u8>| faces.len() == count && faces.iter().all(|face| (1..=6).contains(face));
    if !recruit.faces.iter().flatten().all(fits) {
        at!(recruit.faces).breaks(format!("needs the faces of {count}d6 for each ability"));
    }
}

fn character(who: &At<Character>) {
    at!(who.name).fits_name();
    at!(who.player).fits_name();
    at!(who.notes).fits_text();
    at!(who.weapons).at_most("weapons", bounds::WEAPONS);
    at!(who.skills).at_most("skills", bounds::SKILLS);
    at!(who.level).within("level", bounds::LEVEL);
    at!(who.size).within("size", bounds::SIZE);
    let fields = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
    for (ability, field) in Ability::ALL.into_iter().zip(fields) {
        at!(who.scores).field(field).holding(&who.scores[ability]).within(ability.name(), bounds::SCORE);
    }
    at!(who.most_hit_points).within("full hit points", 1..=bounds::HIT_POINTS);
    at!(who.hit_points).within("hit points", -bounds::HIT_POINTS..=who.most_hit_points);
    at!(who.base_defence).within("base defence", bounds::CLASS);
    at!(who.armour_penalty).within("the armour penalty", bounds::ARMOUR);
    for (part, bonus) in who.magic_armour.iter().enumerate() {
        at!(who.magic_armour).part(part).holding(bonus).within("magic armour", bounds::ARMOUR);
    }
    for bonus in [at!(who.house_attack), at!(who.house_save)].iter().filter_map(At::some) {
        bonus.within("a house bonus", bounds::MODIFIER);
    }
    if let Some(shield) = at!(who.shield).some() {
        at!(shield.bonus).within("the shield's bonus", bounds::ARMOUR);
        at!(shield.shatter).within("the shield's Difficulty", bounds::CLASS);
    }
    for weapon in at!(who.weapons).each() {
        at!(weapon.name).fits_name();
        damage(&at!(weapon.damage));
        at!(weapon.initiative).within("a weapon's initiative", bounds::MODIFIER);
    }
    for skill in at!(who.skills).each() {
        at!(skill.name).fits_name();
        at!(skill.rank).within("a skill's rank", bounds::RANK);
    }
    if who.liege == Some(who.id) {
        at!(who.liege).breaks("cannot be their own liege");
    }
}
