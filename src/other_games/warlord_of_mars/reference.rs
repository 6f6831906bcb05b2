//! The house rules, retold for looking up.

use crate::other_games::named;

pub const CREDIT: &str = "House rules by Alan Saunders for SPI's board game of 1979, which you need in order to play.";

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Topic {
        CityDuels = "Duels in a city",
        DesertedCities = "Deserted cities",
        Discovery = "Being discovered",
        Entourage = "The Villain's guard",
        Captives = "What captives know",
        Romance = "Dejah Thoris and Sola",
        PushBack = "Misses and push-backs",
        Woola = "The Warlord's hound",
        Mentalists = "Tario and Luud",
        Weapons = "Finding weapons",
        Transport = "Thoats and fliers",
        Charts = "Chart corrections",
    }
}

impl Topic {
    pub fn points(self) -> &'static [&'static str] {
        match self {
            Self::CityDuels => &[
                "Use the Open Display against a Master Swordsman or a Minor Character.",
                "The Minor Character comes from that city. If it has none of his series, a Captain of the Guard stands in.",
                "Captains and the 300 series give no quarter.",
                "Against the 200 series, roll as each round ends, starting the round after melee begins. Stop if he dies: \
                 the rest fight to the death.",
                "If he salutes, add 2 on the Duel Results Table; any friend that it gives is this man.",
            ],
            Self::DesertedCities => &[
                "Any city that lacks a City Encounter is deserted, but Exum and the Atmosphere Plant keep their own rules.",
                "When gathering information, every area counts as Deserted.",
                "A Hero discovered on the move puts the Villain to flight, and duels on the Street Display. Losing is like \
                 losing an outdoor encounter.",
                "The Villain draws extra Warriors, Nobles and Captains from whichever city is the fewest haads away.",
                "Should the Villain beat the Hero, the city game moves to a city from the Destination Chart, which is not \
                 counted against his city limit.",
            ],
            Self::Discovery => &[
                "In a deserted city, no arrow's base chance is above 3 in 10.",
                "Each captive who talked adds 1 to the die.",
                "Jeddak's ruling: the Hero is discovered when the total is no more than the chance.",
            ],
            Self::Entourage => &[
                "The henchmen divide evenly between Villain and Princess, and an odd one goes to the Villain. With no \
                 Princess he keeps them all.",
                "When the entourage has too little room, the Princess's guard is filled before his.",
                "A Noble is taken first, then a Captain, then the local Warriors.",
            ],
            Self::Captives => &[
                "Roll once for every Personage taken from the entourage. One who talks gives away the Villain's plans.",
                "One who talks and dies is worth +1 on discovery rolls throughout the next city game, and no other.",
                "One who joins the Hero is worth +1 in every city game, while in his retinue.",
            ],
            Self::PushBack => &[
                "A natural 1 never hits. A natural 9, hit or miss, drives the defender 4 squares straight back.",
                "The attacker steps into the square that was left, even after a kill, if that move is legal.",
                "A wall, a counter or a grounded flier's edge prevents the push.",
                "Over an airborne flier's edge, the defender dies. A Hero clings on instead, out of the duel, until the \
                 winners pull him up.",
            ],
            Self::Woola => &[
                "John Carter's player chooses when Woola comes, under the board game's usual conditions.",
                "He comes no more than twice in a Strategic Game.",
                "If the square behind the Warlord will not do, use an empty one 3 or 4 squares from him.",
            ],
            Self::Mentalists => &[
                "The Villain calls on one or the other, never both at once.",
                "One in his own entourage acts once a Strategic turn, when Villain and Hero share a city.",
                "A Hero who has beaten one is immune to him for good.",
                "No call reaches one who is dead, in a retinue or away from home. With Gahan of Gathol in play, Luud is \
                 usually away.",
                "An imprisoned Hero gets his retinue back only by escaping.",
                "In the Arena duel to save a woman from being eaten by Luud, 7 and 10 mean a Mind Battle.",
            ],
            Self::Weapons => &[
                "Any city with an ordinary City Encounter has weapons to try for, even if it has no thoats.",
                "An unarmed party that beats Warriors of Mars takes theirs.",
                "In a city game, try at any time for weapons and nothing else, except from prison or a Deserted Area. \
                 Losing that duel means discovery and prison.",
            ],
            Self::Transport => &[
                "Thoats or fliers carry as many as the party had when it got them.",
                "A death or a desertion leaves a place for a newcomer.",
                "Horz has neither, and neither can be sought during a city game.",
            ],
            Self::Romance => &["Love never arises between either of them and a Hero, so neither is open to betrayal."],
            Self::Charts => &[
                "11.6, Area 1: thoats escape on 1–5, 1–5, 1–8, 1–8 and 1–4.",
                "11.6, Area 7: for a party on foot between Tjanath and Ghasta, the banth met on a 2 (Thoat or Walking line) \
                 is a giant lizard.",
                "11.8: Horz offers no thoats and no fliers.",
                "11.8: Thurd, which the Directory omits, has the figures of Torquas.",
            ],
        }
    }
}
