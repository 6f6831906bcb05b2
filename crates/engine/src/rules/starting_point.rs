//! A random character to begin from. The Quickstart has no creation rules, so every figure here is our own.

use crate::dice::Dice;
use crate::rules::Attribute::{Cunning, Daring, Empathy, Might, Passion, Reason};
use crate::rules::{AttackKind, Attribute, Attributes, Character, Condition, Effect, Quality, Rank, Talent, Weapon};

const OPENINGS: &[&str] =
    &["Dor", "Gan", "Hor", "Ja", "Kor", "Lan", "Mor", "Pha", "Ras", "Sa", "Tal", "Thu", "Ul", "Vor", "Xo", "Za"];
const ENDINGS: &[&str] = &["dar", "jan", "kas", "la", "mas", "na", "ra", "rak", "san", "thas", "tor", "via", "zar"];
const FAMILIES: &[&str] = &["Dur", "Gor", "Haj", "Kal", "Lum", "Mak", "Osk", "Pav", "Tur", "Vas", "Zad"];

/// A race, and the attribute that it leans toward.
const RACES: &[(&str, Attribute)] = &[
    ("Red Martian", Daring),
    ("Green Martian", Might),
    ("Okar", Cunning),
    ("First Born", Passion),
    ("Earthborn", Might),
];
const BEASTS: &[&str] = &["Moss Stalker", "Canal Lurker", "Dune Render", "Pit Horror", "Ruin Howler"];
const BEAST_KINDS: &[&str] = &["Ochre", "Pale", "Ten-legged", "Horned", "Great"];
const MINIONS: &[&str] = &["Guard", "Cutthroat", "Marauder", "Zealot", "Deckhand"];

struct Calling {
    title: &'static str,
    strengths: [Attribute; 2],
    gun: Option<AttackKind>,
    talent: &'static str,
    /// Finishes "Roll an extra d20 when".
    knack: &'static str,
}

const CALLINGS: &[Calling] = &[
    Calling {
        title: "Panthan",
        strengths: [Cunning, Daring],
        gun: Some(AttackKind::Pistol),
        talent: "Sword for Hire",
        knack: "fighting while outnumbered",
    },
    Calling {
        title: "Flier pilot",
        strengths: [Daring, Reason],
        gun: Some(AttackKind::Pistol),
        talent: "Born Aloft",
        knack: "flying or mending a flier",
    },
    Calling {
        title: "Scout",
        strengths: [Cunning, Reason],
        gun: Some(AttackKind::Rifle),
        talent: "Reads the Moss",
        knack: "tracking or hiding in the wild",
    },
    Calling {
        title: "Envoy",
        strengths: [Passion, Empathy],
        gun: None,
        talent: "Silver Tongue",
        knack: "pleading a cause at court",
    },
    Calling {
        title: "Healer",
        strengths: [Empathy, Reason],
        gun: None,
        talent: "Steady Hands",
        knack: "treating another's hurts",
    },
    Calling {
        title: "Gladiator",
        strengths: [Might, Daring],
        gun: None,
        talent: "Plays to the Crowd",
        knack: "fighting before an audience",
    },
];

/// The points above 4 that each rank shares out. A hero's 36 in all is about the bundled heroes' 33 to 37.
fn points(rank: Rank) -> u8 {
    match rank {
        Rank::Hero => 12,
        Rank::Villain => 14,
        Rank::Monster => 10,
        Rank::Minion => 4,
    }
}

/// It has no id yet.
pub fn starting_point(rank: Rank, dice: &mut Dice) -> Character {
    let (&(race, leaning), calling) = (pick(RACES, dice), pick(CALLINGS, dice));
    let strengths = match rank {
        Rank::Hero | Rank::Villain => [calling.strengths[0], calling.strengths[1], leaning],
        Rank::Monster => [Might, Cunning, Might],
        Rank::Minion => [Daring, Cunning, leaning],
    };
    let mut sheet = Character::new("", attributes(points(rank), strengths, dice));
    (sheet.rank, sheet.race) = (rank, race.into());
    sheet.weapons.push(weapon("Sword", AttackKind::Melee, Quality::Sharp));
    match rank {
        Rank::Monster => {
            sheet.name = format!("{} {}", pick(BEAST_KINDS, dice), pick(BEASTS, dice));
            (sheet.race, sheet.beast, sheet.menace) = ("Beast".into(), true, dice.roll(2));
            sheet.weapons = vec![weapon("Fangs", AttackKind::Unarmed, Quality::Sharp)];
        }
        Rank::Minion => sheet.name = format!("{} {}", given_name(dice), pick(MINIONS, dice)),
        Rank::Hero | Rank::Villain => {
            sheet.short_name = given_name(dice);
            sheet.name = format!("{} {}", sheet.short_name, pick(FAMILIES, dice));
            (sheet.title, sheet.gear) = (calling.title.into(), "Harness".into());
            sheet.weapons.extend(calling.gun.map(|kind| weapon(kind.name(), kind, Quality::Fearsome)));
            sheet.talents.push(Talent {
                name: calling.talent.into(),
                text: format!("Roll an extra d20 when {}.", calling.knack),
                when: vec![Condition::Judged(calling.knack.into())],
                effects: vec![Effect::Dice(1)],
                ..Talent::default()
            });
        }
    }
    sheet
}

fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[dice.below(items.len())]
}

fn given_name(dice: &mut Dice) -> String {
    format!("{}{}", pick(OPENINGS, dice), pick(ENDINGS, dice))
}

fn weapon(name: &str, kind: AttackKind, quality: Quality) -> Weapon {
    Weapon { name: name.into(), kind, range: None, qualities: vec![quality] }
}

/// Every other point goes to a strength, and none past 9.
fn attributes(mut points: u8, strengths: [Attribute; 3], dice: &mut Dice) -> Attributes {
    let mut attributes = Attributes::from([4; 6]);
    while points > 0 {
        let attribute = *pick(if dice.roll(2) == 1 { &strengths[..] } else { &Attribute::ALL }, dice);
        if attributes[attribute] < 9 {
            attributes[attribute] += 1;
            points -= 1;
        }
    }
    attributes
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_starting_point_is_playable_and_unremarkable() {
        let (mut dice, mut names) = (Dice::seeded(1), HashSet::new());
        for rank in Rank::ALL.into_iter().cycle().take(400) {
            let sheet = starting_point(rank, &mut dice);
            assert_eq!((sheet.rank, sheet.faults(), sheet.warnings()), (rank, vec![], vec![]));
            assert_eq!(Attribute::ALL.map(|it| sheet.attributes[it]).iter().sum::<u8>(), 24 + points(rank));
            names.insert(sheet.name);
        }
        assert!(names.len() > 280, "only {} names", names.len());
    }
}
