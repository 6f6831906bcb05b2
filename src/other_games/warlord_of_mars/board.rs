//! One Strategic Game: its heroes, and what they share.

use serde::{Deserialize, Serialize};

use super::{CityGame, Hero, HeroId, Link, Mentalist, Mood, Standing, Whereabouts};
use crate::other_games::{MoveContext, Refusal, Sentence};

pub const WOOLA_APPEARANCES: u8 = 2;
const WARLORD: &str = "John Carter";
/// Heroes of the novels, to save typing.
pub const HERO_NAMES: [&str; 6] = [WARLORD, "Carthoris", "Gahan of Gathol", "Tan Hadron", "Ulysses Paxton", "Vor Daj"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Woola {
    /// Whoever plays the Warlord.
    pub master: Option<HeroId>,
    pub appearances: u8,
}

impl Woola {
    pub fn left(self) -> u8 {
        WOOLA_APPEARANCES.saturating_sub(self.appearances)
    }

    pub fn would_come(self, to: HeroId) -> Result<(), Refusal> {
        if self.master != Some(to) {
            Err("Woola comes only to whoever plays John Carter".into())
        } else if self.left() == 0 {
            Err("Woola has appeared twice already, which is all that one Strategic Game allows".into())
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Board {
    pub turn: u16,
    pub heroes: Vec<Hero>,
    /// Whose result is in view.
    pub last_hero: Option<HeroId>,
    pub woola: Woola,
    pub tario: Standing,
    pub luud: Standing,
}

impl Default for Board {
    fn default() -> Self {
        let (tario, luud) = Default::default();
        Self { turn: 1, heroes: Vec::new(), last_hero: None, woola: Woola::default(), tario, luud }
    }
}

impl Board {
    pub fn hero(&self, id: HeroId) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.id == id)
    }

    pub fn hero_mut(&mut self, id: HeroId) -> Result<&mut Hero, Refusal> {
        self.heroes.iter_mut().find(|hero| hero.id == id).ok_or_else(|| "that hero is not in the game".into())
    }

    pub fn is_playing(&self, name: &str) -> bool {
        self.heroes.iter().any(|hero| hero.name().to_lowercase() == name.trim().to_lowercase())
    }

    /// For a hero who has yet to be given one.
    pub fn spare_name(&self) -> String {
        (1..100).map(|number| format!("Hero {number}")).find(|name| !self.is_playing(name)).unwrap_or_default()
    }

    pub fn add_hero(&mut self, name: &str, cx: &mut MoveContext) -> Result<HeroId, Refusal> {
        let name = name.trim();
        if name.is_empty() {
            return Err("a hero needs a name".into());
        }
        if self.is_playing(name) {
            return Err(format!("{name} is already in the game").into());
        }
        let id = (1..=u32::MAX).map(HeroId).find(|id| self.hero(*id).is_none()).ok_or("there are too many heroes")?;
        self.heroes.push(Hero { id, name: name.into(), ..Hero::default() });
        if name.eq_ignore_ascii_case(WARLORD) {
            self.woola.master.get_or_insert(id);
        }
        cx.say(Sentence::default().friend(name).text(" sets out."));
        Ok(id)
    }

    pub fn remove_hero(&mut self, id: HeroId, cx: &mut MoveContext) -> Result<(), Refusal> {
        cx.say(Sentence::default().friend(self.hero_mut(id)?.name()).text(" leaves the game."));
        self.heroes.retain(|hero| hero.id != id);
        self.last_hero.take_if(|last| *last == id);
        self.woola.master.take_if(|master| *master == id);
        for standing in [&mut self.tario, &mut self.luud] {
            if standing.whereabouts == Whereabouts::Entourage(id) {
                standing.whereabouts = Whereabouts::Away;
            }
        }
        Ok(())
    }

    pub fn next_turn(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.turn = self.turn.saturating_add(1);
        cx.say("A new turn begins.");
        Ok(())
    }

    pub fn begin_city_game(&mut self, id: HeroId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        if hero.city_game.is_some() {
            return Err(format!("{} is already in a city game", hero.name()).into());
        }
        hero.city_game = Some(CityGame { bonus: std::mem::take(&mut hero.next_city_bonus) });
        let ending = match hero.discovery_bonus() {
            0 => ".".into(),
            bonus => format!(", with +{bonus} to discovery rolls."),
        };
        cx.say(Sentence::default().friend(hero.name()).text(format!(" begins a city game{ending}")));
        Ok(())
    }

    pub fn end_city_game(&mut self, id: HeroId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        let game = hero.city_game.take().ok_or_else(|| format!("{} is not in a city game", hero.name()))?;
        let spent = if game.bonus > 0 { format!(" Its +{} is spent.", game.bonus) } else { String::new() };
        cx.say(Sentence::default().friend(hero.name()).text(format!(" ends the city game.{spent}")));
        Ok(())
    }

    pub fn call_woola(&mut self, id: HeroId, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.woola.would_come(id)?;
        self.woola.appearances += 1;
        self.record(id, Link::Woola { appearance: self.woola.appearances }, cx)
    }

    /// Everything that would otherwise go on scrap paper, a few words each.
    pub fn reminders(&self, hero: &Hero) -> Vec<(String, Mood)> {
        let (bonus, later) = (hero.discovery_bonus(), hero.city_game.map_or(0, |_| hero.next_city_bonus));
        let woola = match self.woola.left() {
            0 => ("Woola spent".into(), Mood::Plain),
            left => (format!("Woola: {left} left"), Mood::Good),
        };
        let transport = hero.transport.map(|transport| {
            let words = format!("{} {}/{}", transport.mount.name(), hero.party, transport.capacity);
            (words, if transport.is_outgrown(hero.party) { Mood::Bad } else { Mood::Plain })
        });
        let standing = [
            hero.city_game.map(|_| ("City game".into(), Mood::Open)),
            (bonus > 0).then(|| (format!("Discovery +{bonus}"), Mood::Good)),
            (later > 0).then(|| (format!("Next city +{later}"), Mood::Good)),
            hero.imprisoned.then(|| ("Imprisoned".into(), Mood::Bad)),
            hero.unarmed.then(|| ("Unarmed".into(), Mood::Bad)),
            (self.woola.master == Some(hero.id)).then_some(woola),
            transport,
        ];
        let beaten = Mentalist::ALL.into_iter().filter(|mentalist| hero.defeated.contains(mentalist));
        let beaten = beaten.map(|mentalist| (format!("Beat {}", mentalist.name()), Mood::Good));
        standing.into_iter().flatten().chain(beaten).collect()
    }
}
