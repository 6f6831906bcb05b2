use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Attribute, Attributes, ByDamage, Crop, Talent, Weapon, is_default};
use crate::fault::{self, At, Problem, at};
use crate::limits::clipped;
use crate::names::{Named, fold};

/// The ratings that a sheet may hold.
#[doc(hidden)]
pub const ALLOWED: RangeInclusive<u8> = 1..=20;
#[doc(hidden)]
pub const USUAL: RangeInclusive<u8> = 4..=12;
/// The most weapons, and the most talents, on one sheet.
#[doc(hidden)]
pub const MOST_ITEMS: usize = 100;

/// How tough a character is, and what they pay with. It says nothing of whose side they are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Rank {
    /// A player's character, with Luck and a Momentum pool.
    #[default]
    Hero,
    /// As tough as a hero, and pays with Threat.
    Villain,
    /// One Stress track, and a Menace.
    Monster,
    /// Comes in packs. Any damage drops one.
    Minion,
}

impl Rank {
    /// All four, toughest first.
    pub const ALL: [Self; 4] = [Self::Hero, Self::Villain, Self::Monster, Self::Minion];

    /// The rank's name in the game.
    pub fn name(self) -> &'static str {
        ["Hero", "Villain", "Monster", "Minion"][self as usize]
    }
}

/// Tells one character from another through renames and copies of the file. It is never a path.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CharacterId(String);

impl CharacterId {
    /// The id as files spell it. Empty for a sheet that has none.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for CharacterId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for CharacterId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A character sheet: what stays the same through a fight.
///
/// ```
/// # use jeddak_engine as jeddak;
/// use jeddak::rules::Character;
///
/// let zala = Character::new("Zala Zors", [5, 7, 5, 4, 6, 6].into());
/// assert_eq!((zala.luck(), zala.stress().fear), (4, 7));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Character {
    /// The version of the file format.
    #[serde(default = "crate::format::newest", with = "crate::format")]
    pub format: u32,
    /// What encounters and games know this sheet by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: CharacterId,
    /// The full name.
    pub name: String,
    /// For tokens and the log, where the full name is long.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub short_name: String,
    /// Who plays them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    /// Their people or species.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub race: String,
    /// Their station.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// From the full game: the word that sums up their manner.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub descriptor: String,
    /// From the full game: their calling.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub archetype: String,
    /// From the full game: those who would come to their aid.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub allies: String,
    /// How tough they are.
    #[serde(default)]
    pub rank: Rank,
    /// The Afflictions that a Monster can bear.
    #[serde(default, skip_serializing_if = "is_default")]
    pub menace: u8,
    /// No person: some talents do not work on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beast: bool,
    /// Near counts as Immediate for its melee attacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: bool,
    /// The six ratings.
    pub attributes: Attributes,
    /// The first is the one they usually fight with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weapons: Vec<Weapon>,
    /// Whatever else they carry.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub gear: String,
    /// In the order of the sheet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub talents: Vec<Talent>,
    /// From the full game.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub flaw: String,
    /// From the full game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renown: Option<u16>,
    /// From the full game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub experience: Option<u16>,
    /// Looks, loyalties and history, as the player may read them. It is printed on the sheet.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub background: String,
    /// For the narrator alone.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// A picture, by its file name beside the sheet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<String>,
    /// The square of the portrait to show. Without one, Jeddak looks for the head.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crop: Option<Crop>,
    /// Which of Jeddak's drawn faces or emblems they wear when they have no portrait, if not the one for their id.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub face: String,
}

impl Character {
    /// Whether both are sheets of one person, who may have been renamed. Only those without an id go by their names.
    #[doc(hidden)]
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.id == other.id && (!self.id.as_str().is_empty() || self.name == other.name)
    }

    /// A hero with nothing but a name and attributes.
    pub fn new(name: impl Into<String>, attributes: Attributes) -> Self {
        Self {
            format: crate::format::FORMAT,
            id: CharacterId::default(),
            name: name.into(),
            short_name: String::new(),
            player: String::new(),
            race: String::new(),
            title: String::new(),
            descriptor: String::new(),
            archetype: String::new(),
            allies: String::new(),
            rank: Rank::Hero,
            menace: 0,
            beast: false,
            reach: false,
            attributes,
            weapons: Vec::new(),
            gear: String::new(),
            talents: Vec::new(),
            flaw: String::new(),
            renown: None,
            experience: None,
            background: String::new(),
            notes: String::new(),
            portrait: None,
            crop: None,
            face: String::new(),
        }
    }

    /// Changes the rank. One who becomes a Monster with no Menace gets a middling one.
    pub fn set_rank(&mut self, rank: Rank) {
        if rank == Rank::Monster && self.rank != rank && self.menace == 0 {
            self.menace = 2;
        }
        self.rank = rank;
    }

    /// The lengths of a hero's or villain's three tracks.
    pub fn stress(&self) -> ByDamage<u8> {
        ByDamage::from_fn(|track| self.attributes.stress(track))
    }

    /// The length of a Monster's one track.
    pub fn monster_stress(&self) -> u8 {
        self.attributes.lowest().saturating_add(self.attributes.highest())
    }

    /// The most Luck they can hold. Only heroes have any.
    pub fn luck(&self) -> u8 {
        if self.rank == Rank::Hero { self.attributes.lowest() } else { 0 }
    }

    /// The most Momentum they can bank. Only heroes have a pool.
    pub fn momentum_cap(&self) -> u8 {
        self.luck()
    }

    #[doc(hidden)]
    pub fn called(&self) -> &str {
        if self.short_name.is_empty() { &self.name } else { &self.short_name }
    }

    /// The word from which their drawn face follows.
    #[doc(hidden)]
    pub fn likeness(&self) -> &str {
        [&self.face, self.id.as_str()].into_iter().find(|word| !word.is_empty()).unwrap_or(&self.name)
    }

    #[doc(hidden)]
    pub fn has_notes(&self) -> bool {
        !self.notes.trim().is_empty()
    }

    /// Whether a file that says `who` can mean this sheet: by its id, its name or its short name, however typed.
    #[doc(hidden)]
    pub fn answers_to(&self, who: &str) -> bool {
        let loosely = || {
            let who = fold(who);
            !who.is_empty() && [self.id.as_str(), &self.name, &self.short_name].into_iter().any(|own| fold(own) == who)
        };
        self.id.as_str() == who || loosely()
    }

    #[doc(hidden)]
    pub fn named(&self) -> Named {
        Named { short_name: self.short_name.clone(), ..Named::new(&self.id, &self.name) }
    }

    /// What makes the sheet unplayable.
    pub fn faults(&self) -> Vec<String> {
        fault::sentences(&fault::find(self, Self::check))
    }

    /// What is unusual, but kept.
    pub fn warnings(&self) -> Vec<String> {
        fault::sentences(&fault::find(self, Self::advise))
    }

    #[doc(hidden)]
    pub fn check(sheet: &At<Self>) {
        let sheet = sheet.of(&sheet.name);
        let (weapons, talents) = (at!(sheet.weapons), at!(sheet.talents));
        let names = [at!(sheet.name), at!(sheet.short_name), at!(sheet.player), at!(sheet.race), at!(sheet.title)];
        let names = names
            .into_iter()
            .chain([at!(sheet.descriptor), at!(sheet.archetype)])
            .chain(weapons.each().map(|weapon| at!(weapon.name)));
        names.chain(talents.each().map(|talent| at!(talent.name))).for_each(|name| name.fits_name());
        let texts =
            [at!(sheet.gear), at!(sheet.flaw), at!(sheet.allies), at!(sheet.background), at!(sheet.notes)].into_iter();
        texts.chain(talents.each().map(|talent| at!(talent.text))).for_each(|text| text.fits_text());
        for (attribute, rating) in ratings(&sheet).filter(|(_, rating)| !ALLOWED.contains(rating.value())) {
            rating.report(Problem::ImpossibleRating { attribute, rating: *rating, range: ALLOWED });
        }
        at!(sheet.face).fits_name();
        at!(sheet.crop).some().iter().for_each(Crop::check);
        let owner = clipped(&sheet.name);
        weapons.of(owner).at_most("weapons", MOST_ITEMS);
        talents.of(owner).at_most("talents", MOST_ITEMS);
        let clauses = |talent: &Talent| talent.when.len() + talent.effects.len();
        if let Some(longest) = talents.each().max_by_key(|talent| clauses(talent)) {
            longest.of(owner).counts("conditions and effects in one talent", clauses(&longest), MOST_ITEMS);
        }
    }

    #[doc(hidden)]
    pub fn advise(sheet: &At<Self>) {
        let sheet = sheet.of(&sheet.name);
        for (attribute, rating) in ratings(&sheet).filter(|(_, rating)| !USUAL.contains(rating.value())) {
            rating.report(Problem::UnusualRating { attribute, rating: *rating, range: USUAL });
        }
        if sheet.name.trim().is_empty() {
            at!(sheet.name).of("This character").report(Problem::Lacks("name"));
        }
        if sheet.rank == Rank::Monster && sheet.menace == 0 {
            at!(sheet.menace).report(Problem::NoMenace);
        }
    }
}

fn ratings<'a>(sheet: &At<'a, Character>) -> impl Iterator<Item = (&'static str, At<'a, u8>)> + use<'a> {
    let all = at!(sheet.attributes);
    let ratings =
        [at!(all.cunning), at!(all.daring), at!(all.empathy), at!(all.might), at!(all.passion), at!(all.reason)];
    Attribute::ALL.map(Attribute::name).into_iter().zip(ratings)
}

/// The letters of an emblem or a token. A number is kept whole, since it is what tells one ape from the next.
#[doc(hidden)]
pub fn initials(name: &str) -> String {
    let start = |word: &str, letters| word.chars().take(letters).collect::<String>();
    let words = name.split_whitespace().map(|word| word.chars().filter(|c| c.is_alphanumeric()).collect::<String>());
    match &words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [] => "?".into(),
        [only] => start(only, 2),
        [first, .., last] => {
            (start(first, 1) + &start(last, if last.parse::<u8>().is_ok() { 2 } else { 1 })).to_uppercase()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::initials;

    #[test]
    fn initials_skip_punctuation() {
        let names = ["\"Red\" Kar", "Kar (the Red)", "O'Tar", "Ape #12", "Kar - ", "***"];
        assert_eq!(names.map(initials), ["RK", "KR", "OT", "A12", "Ka", "?"]);
    }
}
