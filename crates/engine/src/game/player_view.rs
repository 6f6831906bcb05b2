//! What the players may know, as a value of its own. Whatever is drawn from it cannot give a secret away.

use std::sync::Arc;

use super::{Game, Handout, Scenery, Stake, Throw};
use crate::history::{Audience, Entry, Line};
use crate::rules::health::State;
use crate::rules::{Crop, DamageType};
use crate::table::map::Map;
use crate::table::{Combatant, CombatantId, Counter, Place, Side, Table};

const LOG_LINES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerView {
    pub scene: String,
    pub round: Option<u16>,
    /// Reckoned as if the hidden were not there.
    pub side_to_act: Option<Side>,
    pub acting: Option<CombatantId>,
    pub threat: Option<u8>,
    /// The goals and clocks that are no secret.
    pub stakes: Vec<Stake>,
    pub map: Option<Arc<Map>>,
    pub scenery: Scenery,
    pub figures: Vec<Figure>,
    pub contacts: Vec<(CombatantId, CombatantId)>,
    /// The scene's last settled test. The open card is the narrator's.
    pub roll: Vec<Throw>,
    /// Oldest first, without what is being read aloud.
    pub log: Vec<Line>,
    /// The paragraphs that are being read aloud.
    pub reading: Vec<String>,
    /// What the narrator is holding up. Only a page of words has its title.
    pub handout: Option<Handout>,
}

/// Someone in plain sight.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: CombatantId,
    pub name: Arc<str>,
    pub short_name: Arc<str>,
    pub portrait: Option<String>,
    pub crop: Option<Crop>,
    /// The word from which their drawn face follows.
    pub likeness: String,
    pub side: Side,
    pub place: Option<Place>,
    pub state: State,
    pub acted: bool,
    /// A foe's are here only if the narrator chooses.
    pub numbers: Option<Numbers>,
    /// None that was given to a foe is ever here.
    pub tags: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    pub stress: Vec<Stress>,
    /// From 1 for the unhurt down to 0.
    pub vigour: f32,
    pub minions: Option<u8>,
    pub luck_and_momentum: Option<(u8, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stress {
    /// `None` for a Monster's one track.
    pub track: Option<DamageType>,
    pub left: u8,
    pub most: u8,
    pub afflictions: u8,
}

impl PlayerView {
    pub fn of(game: &Game) -> Self {
        let sieve = Sieve::new(game);
        let table = &sieve.seen;
        let in_sight = |id| table.get(id).is_some();
        let previously = game.previously_on_screen();
        let (reading, scenery) = (previously.unwrap_or(game.words_on_screen()), game.scenery_around(table));
        let unread = |mut line: Line| {
            line.0.retain(|span| !reading.iter().any(|words| span.text.trim() == words.trim()));
            line.only(&[Audience::Everyone, Audience::Numbers, Audience::Listeners])
        };
        let lines = game.public_entries().filter_map(|(_, entry)| sieve.line(entry));
        let mut log: Vec<_> = lines.filter_map(unread).take(LOG_LINES).collect();
        log.reverse();
        Self {
            scene: previously.map_or(sieve.scene(), |_| "Previously").into(),
            // It has the stage, even if a fight is waiting.
            round: table.scene.round.filter(|_| previously.is_none()),
            side_to_act: table.side_to_act().filter(|_| previously.is_none()),
            acting: table.scene.acting.filter(|&id| table.get(id).is_some_and(|who| table.is_due(who))),
            threat: game.numbers_shown.then_some(table.threat),
            stakes: game.stakes_in_sight(),
            map: table.scene.map.as_ref().map(|map| map.without_secrets(&scenery.absent)),
            scenery,
            figures: table.combatants.iter().map(|who| sieve.figure(who)).collect(),
            contacts: table.contacts.iter().copied().filter(|&(a, b)| in_sight(a) && in_sight(b)).collect(),
            roll: previously.map_or_else(|| sieve.roll(), |_| Vec::new()),
            log,
            reading: reading.to_vec(),
            handout: game.handout().map(Handout::for_players),
        }
    }

    pub fn figure(&self, id: CombatantId) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.id == id)
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| figure.side == side)
    }
}

struct Sieve<'a> {
    game: &'a Game,
    /// The table without those who are hidden, or the fight that only they are in.
    seen: Table,
}

impl<'a> Sieve<'a> {
    fn new(game: &'a Game) -> Self {
        let mut seen = game.table.clone();
        if seen.is_ambush() {
            (seen.scene.round, seen.scene.acting, seen.scene.name) = Default::default();
        }
        seen.combatants.retain(|who| !who.hidden);
        Self { game, seen }
    }

    fn scene(&self) -> &str {
        match &self.game.story {
            Some(story) if self.seen.scene.round.is_none() => story.scripted_scene_name(),
            _ => &self.seen.scene.name,
        }
    }

    fn line(&self, entry: &Entry<CombatantId>) -> Option<Line> {
        let unless = |hidden, audience| if hidden { Audience::Everyone } else { audience };
        let numbers = unless(!self.game.numbers_shown, Audience::Numbers);
        entry.sentence.only(&[Audience::Everyone, numbers, unless(self.game.words_hidden, Audience::Listeners)])
    }

    fn has_numbers(&self, who: &Combatant) -> bool {
        who.side == Side::Heroes || self.game.numbers_shown
    }

    fn figure(&self, who: &Combatant) -> Figure {
        let tags = who.tags.iter().filter(|tag| who.side == Side::Heroes && !tag.private);
        Figure {
            id: who.id,
            name: who.name.clone(),
            short_name: who.short_name.clone(),
            portrait: who.sheet.portrait.clone(),
            crop: who.sheet.crop,
            likeness: who.sheet.likeness().into(),
            side: who.side,
            place: who.place,
            state: who.state(),
            acted: self.seen.scene.round.is_some() && self.seen.has_acted(who),
            numbers: self.has_numbers(who).then(|| self.numbers(who)),
            tags: tags.map(|tag| tag.text.clone()).collect(),
        }
    }

    fn numbers(&self, who: &Combatant) -> Numbers {
        let suffered = |track| who.health.afflictions[track];
        let all = DamageType::ALL.into_iter().map(suffered).fold(0, u8::saturating_add);
        let tracks = DamageType::ALL.map(|track| (Some(track), Counter::Stress(who.id, track), suffered(track)));
        let stress = tracks.into_iter().chain([(None, Counter::MonsterStress(who.id), all)]).filter_map(
            |(track, counter, afflictions)| {
                self.seen.read(counter).map(|(left, most)| Stress { track, left, most, afflictions })
            },
        );
        Numbers {
            stress: stress.collect(),
            vigour: who.health.vigour(&who.sheet),
            minions: who.minions(),
            luck_and_momentum: who.is_hero().then(|| (who.luck, who.momentum.saturating_add(who.reserve))),
        }
    }

    fn roll(&self) -> Vec<Throw> {
        let told = |entry: &Entry<CombatantId>| {
            entry.scene == self.game.scene_name() && self.game.names_nobody_hidden(entry) && self.line(entry).is_some()
        };
        let roll = self.game.last_roll.iter().filter(|roll| {
            self.game.log.get(roll.entry).is_some_and(|entry| told(entry) && entry.round == self.seen.scene.round)
        });
        let open = |throw: &&Throw| self.seen.get(throw.who).is_some_and(|who| self.has_numbers(who));
        roll.flat_map(|roll| &roll.throws).filter(open).cloned().collect()
    }
}
