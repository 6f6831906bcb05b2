//! What each link of a chain means at the table.

use super::{
    Behind, Blow, City, Confession, Encounter, Fate, Link, Notable, Parley, Search, Series, WOOLA_APPEARANCES, duel,
};
use crate::other_games::plain;

/// How it bodes for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Good,
    Bad,
    Open,
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The table or question, with the die and any modifier.
    pub sum: String,
    pub outcome: String,
    /// What to do about it on the board. It may be empty.
    pub advice: &'static str,
    pub mood: Mood,
}

const TO_THE_DEATH: &str = "Fight on the Open Display, to the death.";
const NO_MORE_ROLLS: &str = "Fight it out: this table is not rolled again.";

impl Link {
    pub fn reading(&self) -> Reading {
        let (mood, advice) = self.bearing();
        Reading { sum: self.sum(), outcome: self.outcome(), advice, mood }
    }

    fn sum(&self) -> String {
        match self {
            Self::Captive { face, name, nature } => {
                let total = plain(nature.total(*face));
                format!("{name}: d10 shows {face}, {} = {total}", nature.name().to_lowercase())
            }
            &Self::Discovery { face, arrow, bonus, deserted } => {
                let chance = if deserted { City::Deserted.discovery_chance(arrow) } else { arrow };
                let added =
                    if bonus > 0 { format!(" + {bonus} = {}", face.saturating_add(bonus)) } else { String::new() };
                let capped = if chance < arrow { format!(" (the arrow's {arrow}, capped)") } else { String::new() };
                format!("Discovery: d10 shows {face}{added}, against {chance}{capped}")
            }
            Self::Sought { minor, found: true } => format!("The city has a {}", minor.series.name()),
            Self::Sought { minor, .. } => format!("The city has no {}", minor.series.name()),
            Self::Pushed(behind) => behind.name().into(),
            Self::MinorSlain => "The Minor Character is dead".into(),
            Self::Woola { appearance } => format!("Appearance {appearance} of {WOOLA_APPEARANCES}"),
            Self::Weapons(Search::Taken) => "Warriors of Mars were defeated".into(),
            Self::Weapons(Search::Won) => "The duel for weapons was won".into(),
            Self::Weapons(_) => "The duel for weapons was lost".into(),
            Self::Acquired(transport) => format!("The party numbered {}", transport.capacity),
            Self::Called(_) => "The Villain's mentalist".into(),
            Self::Contest { hero_won: true, .. } => "The Hero won".into(),
            Self::Contest { .. } => "The Hero lost".into(),
            _ => match self.read_on().zip(self.die()) {
                Some(((table, _), (face, sides))) => format!("{}: d{sides} shows {face}", table.title()),
                None => "No more rolls".into(),
            },
        }
    }

    fn outcome(&self) -> String {
        match *self {
            Self::Encounter { face, horz: true } if Encounter::of(face.into()) == Encounter::Nobody => {
                "Horz: turn to rule 19.3".into()
            }
            Self::Pushed(behind) => push_back(behind).0.into(),
            Self::Arena { face, immune: true } if duel::is_mind_battle(face.into()) => "Luud has no hold on him".into(),
            Self::Sought { minor, found: true } => format!("Duel him and {} Warriors", minor.warriors),
            Self::Sought { minor, .. } => format!("A Captain of the Guard and {} Warriors", minor.warriors),
            Self::MinorSlain => "The duel is now to the death".into(),
            Self::Discovery { .. } => if self.is_discovered() { "Discovered" } else { "Unseen" }.into(),
            Self::Woola { .. } => "Woola joins the duel".into(),
            Self::Weapons(Search::Won | Search::Taken) => "Armed again".into(),
            Self::Weapons(Search::Lost) => "Still unarmed".into(),
            Self::Weapons(Search::Caught) => "Discovered and imprisoned".into(),
            Self::Acquired(transport) => transport.words(),
            Self::Called(mentalist) => format!("{} is called upon", mentalist.name()),
            Self::Contest { mentalist, hero_won: true } => format!("{} is defeated", mentalist.name()),
            Self::Contest { mentalist, .. } => format!("{} prevails", mentalist.name()),
            _ => self.read_on().map_or("Settled on the board".into(), |(table, total)| table.result(total)),
        }
    }

    fn bearing(&self) -> (Mood, &'static str) {
        let total = self.read_on().map_or(0, |(_, total)| total);
        match *self {
            Self::Encounter { horz, .. } => match Encounter::of(total) {
                Encounter::Nobody if horz => (Mood::Open, "The board game's rule for Horz replaces \"no encounter\"."),
                Encounter::Nobody => (Mood::Good, ""),
                Encounter::SecondTable(_) => (Mood::Open, ""),
                Encounter::Warriors(_) => (Mood::Bad, ""),
                Encounter::Patrol => (Mood::Bad, "A duel with a Captain of the Guard is to the death."),
            },
            Self::Fate { deserted: false, .. } if self.leads_to().is_some() => (Mood::Open, ""),
            Self::Fate { deserted: false, .. } => (Mood::Plain, "The house rules change only 8 and 9."),
            Self::Fate { .. } => match Fate::of(total) {
                Fate::Discovered => (Mood::Bad, ""),
                Fate::Befriended => (Mood::Good, ""),
                Fate::Outdoors => (Mood::Bad, "Fight it on the Open Display."),
                Fate::Nothing => (Mood::Plain, ""),
            },
            Self::Second { column, .. } => match Notable::of(column, total) {
                Notable::Ulsios => (Mood::Bad, "The C counters stand in for them."),
                Notable::Minor(_) => (Mood::Bad, "He must be one of this city's own."),
                Notable::MasterAtArms | Notable::GrandMaster => (Mood::Bad, "Fight on the Open Display."),
            },
            Self::Sought { minor, found: true } if minor.series == Series::TwoHundred => {
                (Mood::Bad, "Fight on the Open Display. He may yet call it off.")
            }
            Self::Sought { .. } => (Mood::Bad, TO_THE_DEATH),
            Self::Round { .. } => match Parley::of(total) {
                Parley::Salutes => {
                    (Mood::Good, "Add 2 on the Duel Results Table. If that befriends the Hero, this man is the friend.")
                }
                Parley::FightsOn => (Mood::Open, ""),
                Parley::ToTheDeath => (Mood::Bad, NO_MORE_ROLLS),
            },
            Self::MinorSlain => (Mood::Bad, NO_MORE_ROLLS),
            Self::Discovery { .. } if !self.is_discovered() => (Mood::Good, ""),
            Self::Discovery { deserted: true, .. } => (Mood::Bad, "The Villain has to flee."),
            Self::Discovery { .. } => (Mood::Bad, "Go on by the board game's rules."),
            Self::Denizens { .. } => {
                (Mood::Bad, "Fight on the Street Display. A defeat counts as a lost outdoor encounter.")
            }
            Self::Pushed(behind) => (Mood::Open, push_back(behind).1),
            Self::Blow { .. } => match Blow::of(total) {
                Blow::Miss => (Mood::Bad, "No modifier can save it."),
                Blow::Ordinary => (Mood::Plain, "Add the board game's modifiers."),
                Blow::PushBack => (Mood::Open, "Work out the hit as usual."),
            },
            Self::Woola { .. } => {
                (Mood::Good, "Put him right behind the Warlord, or failing that on a free square 3 or 4 away.")
            }
            Self::Weapons(Search::Won | Search::Taken) => (Mood::Good, ""),
            Self::Weapons(_) | Self::Contest { hero_won: false, .. } => (Mood::Bad, ""),
            Self::Acquired(_) => (Mood::Good, "Anyone who falls or leaves frees a place."),
            Self::Captive { .. } => match Confession::of(total) {
                Confession::Dies => (Mood::Bad, "The Hero learns nothing."),
                Confession::TalksAndDies => (
                    Mood::Open,
                    "The Villain's plans are revealed. +1 to discovery rolls, for the next city game alone.",
                ),
                Confession::Befriends => (
                    Mood::Good,
                    "The Villain's plans are revealed, and the party grows by one. +1 to discovery rolls while they stay.",
                ),
            },
            Self::Called(_) => (Mood::Open, "Play it out by the board game's rules."),
            Self::Contest { .. } => (Mood::Good, "He can never trouble this Hero again."),
            Self::Arena { immune: true, .. } if duel::is_mind_battle(total) => {
                (Mood::Good, "He has defeated Luud before. Read this face on the board game's table.")
            }
            Self::Arena { .. } if duel::is_mind_battle(total) => {
                (Mood::Bad, "Against Luud, in place of the Arena duel.")
            }
            Self::Arena { .. } => (Mood::Plain, "Read this face on the board game's table."),
            Self::Settled => (Mood::Plain, ""),
        }
    }
}

/// The outcome, and the advice.
fn push_back(behind: Behind) -> (&'static str, &'static str) {
    match behind {
        Behind::Room => (
            "Pushed back 4 squares",
            "Straight away from the attacker, who steps into the empty square if that is a legal move, even after a kill.",
        ),
        Behind::Obstacle | Behind::GroundedEdge => ("No room for a push-back", "The defender stays put."),
        Behind::AirborneEdge => {
            ("The defender falls and dies", "The attacker steps into the empty square if that is a legal move.")
        }
        Behind::AirborneEdgeForHero => {
            ("The Hero hangs from the edge", "He is out of this duel, and the winning side hauls him up.")
        }
    }
}
