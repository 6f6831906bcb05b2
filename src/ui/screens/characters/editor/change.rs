//! Names an edit, for its undo step.

use crate::rules::{Attribute, Character, Talent, Weapon};

/// The first field in which two sheets differ.
pub fn name(old: &Character, new: &Character) -> String {
    let fields = [
        ("Name", old.name != new.name),
        ("Short name", old.short_name != new.short_name),
        ("Player", old.player != new.player),
        ("Race", old.race != new.race),
        ("Title", old.title != new.title),
        ("Crop", old.crop != new.crop),
        ("Face", old.face != new.face),
        ("Rank", old.rank != new.rank),
        ("Menace", old.menace != new.menace),
        ("Beast", old.beast != new.beast),
        ("Reach", old.reach != new.reach),
        ("Gear", old.gear != new.gear),
        ("Background", old.background != new.background),
        ("Notes", old.notes != new.notes),
        ("Descriptor", old.descriptor != new.descriptor),
        ("Archetype", old.archetype != new.archetype),
        ("Allies", old.allies != new.allies),
        ("Flaw", old.flaw != new.flaw),
        ("Renown", old.renown != new.renown),
        ("Experience", old.experience != new.experience),
    ];
    let ratings = Attribute::ALL.map(|each| (each.name(), old.attributes[each] != new.attributes[each]));
    (first(fields.into_iter().chain(ratings)).map(String::from))
        .or_else(|| in_list("Weapon", &old.weapons, &new.weapons, weapon_part))
        .or_else(|| in_list("Talent", &old.talents, &new.talents, talent_part))
        .unwrap_or_else(|| "Sheet".into())
}

fn first(fields: impl IntoIterator<Item = (&'static str, bool)>) -> Option<&'static str> {
    fields.into_iter().find_map(|(name, differs)| differs.then_some(name))
}

fn in_list<T: PartialEq>(item: &str, old: &[T], new: &[T], part: fn(&T, &T) -> Option<&'static str>) -> Option<String> {
    let mut differing = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
    let earliest = differing.next();
    let number = earliest.map_or(old.len().min(new.len()), |(index, _)| index) + 1;
    let what = match new.len().cmp(&old.len()) {
        std::cmp::Ordering::Greater => "added",
        std::cmp::Ordering::Less => "removed",
        std::cmp::Ordering::Equal if differing.next().is_some() => "moved",
        std::cmp::Ordering::Equal => earliest.and_then(|(_, (old, new))| part(old, new))?,
    };
    Some(format!("{item} {number} {what}"))
}

fn weapon_part(old: &Weapon, new: &Weapon) -> Option<&'static str> {
    first([
        ("name", old.name != new.name),
        ("kind", old.kind != new.kind),
        ("range", old.range != new.range),
        ("qualities", old.qualities != new.qualities),
    ])
}

fn talent_part(old: &Talent, new: &Talent) -> Option<&'static str> {
    first([
        ("name", old.name != new.name),
        ("grade", old.grade != new.grade),
        ("conditions", old.when != new.when),
        ("cost", old.cost != new.cost),
        ("effects", old.effects != new.effects),
        ("text", old.text != new.text),
    ])
}
