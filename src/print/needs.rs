//! Who an encounter, an adventure or a running game puts on the table, and how many figures each of them takes.

use std::sync::Arc;

use crate::adventure::{Adventure, Effect, Testers};
use crate::game::Game;
use crate::rules::{Character, CharacterId, Rank};
use crate::table::{Count, Encounter, FoeGroup, Side};

/// One for each letter that can mark a pack.
const MOST_FIGURES: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the party.
    Hero,
    Ally,
    Foe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub sheet: Arc<Character>,
    pub role: Role,
    /// The most that are on the table at once. A pack of minions is one figure.
    pub figures: usize,
}

/// For someone whom no fight has placed or counted.
impl From<Arc<Character>> for Member {
    fn from(sheet: Arc<Character>) -> Self {
        let role = if sheet.rank == Rank::Hero { Role::Hero } else { Role::Foe };
        Self { role, figures: if matches!(sheet.rank, Rank::Monster | Rank::Minion) { 4 } else { 1 }, sheet }
    }
}

impl Member {
    /// What tells one of their figures from the next, on the table and on their card.
    pub(super) fn marks(&self) -> Vec<String> {
        match (self.sheet.rank, self.figures.clamp(1, MOST_FIGURES)) {
            (_, 1) => vec![String::new()],
            (Rank::Minion, packs) => ('A'..='Z').take(packs).map(String::from).collect(),
            (_, figures) => (1..=figures).map(|number| number.to_string()).collect(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Needs {
    /// The name of what they are for.
    pub title: String,
    /// The party, then the others as they are met.
    pub cast: Vec<Member>,
    /// Whose handouts are wanted.
    pub adventure: Option<Arc<Adventure>>,
}

impl Needs {
    fn of_party(title: &str, party: &[Arc<Character>]) -> Self {
        let cast = party.iter().map(|sheet| Member { sheet: Arc::clone(sheet), role: Role::Hero, figures: 1 });
        Self { title: title.into(), cast: cast.collect(), adventure: None }
    }

    /// Its foes with every wave, and its allies.
    pub fn of_encounter(encounter: &Encounter, party: &[Arc<Character>]) -> Self {
        let mut needs = Self::of_party(&encounter.name, party);
        let allies = encounter.allies.iter().map(|group| (group, Role::Ally));
        for (group, role) in encounter.groups().map(|group| (group, Role::Foe)).chain(allies) {
            needs.bring(group, role, &encounter.cast);
        }
        needs
    }

    /// Enough for each of its fights in turn, and for whomever the story sends in.
    pub fn of_adventure(adventure: &Arc<Adventure>, party: &[Arc<Character>]) -> Self {
        let mut needs = Self { adventure: Some(Arc::clone(adventure)), ..Self::of_party(&adventure.name, party) };
        for encounter in &adventure.encounters {
            needs.allow_for(Self::of_encounter(encounter, party).cast);
        }
        let sheets: Vec<_> = adventure.encounters.iter().flat_map(|encounter| encounter.cast.clone()).collect();
        let group = |who: &CharacterId, count| FoeGroup {
            who: who.clone(),
            count: Count::Exactly(count),
            ..FoeGroup::default()
        };
        for beat in adventure.beats() {
            for effect in beat.on_arrival.iter().chain(beat.cues.iter().flat_map(|cue| cue.effects())) {
                if let Effect::Reinforce(who, count) | Effect::ReinforceHidden(who, count) = effect {
                    needs.bring(&group(who, *count), Role::Foe, &sheets);
                }
            }
        }
        for test in adventure.beats().flat_map(|beat| &beat.cues).filter_map(|cue| cue.test.as_ref()) {
            if let Testers::Against(who, _) = &test.who
                && needs.cast.iter().all(|member| member.sheet.id != *who)
            {
                needs.bring(&group(who, 1), Role::Foe, &sheets);
            }
        }
        needs
    }

    /// Everyone at the table, the waves that are still to come, and all that its adventure needs.
    pub fn of_game(game: &Game) -> Self {
        let (table, scene) = (&game.table, &game.table.scene);
        let party: Vec<_> = table.party().map(|who| Arc::clone(&who.sheet)).collect();
        let mut needs = Self::of_party(&game.name, &party);
        for who in table.combatants.iter().filter(|who| table.party().all(|hero| hero.id != who.id)) {
            needs.add(&who.sheet, if who.side == Side::Heroes { Role::Ally } else { Role::Foe }, 1);
        }
        for wave in scene.pending.iter().flat_map(|pending| pending.trigger.waves()) {
            needs.bring(wave, Role::Foe, &scene.cast);
        }
        if let Some(story) = &game.story {
            let told = Self::of_adventure(&story.adventure, &party);
            needs.allow_for(told.cast);
            (needs.title, needs.adventure) = (told.title, told.adventure);
        }
        needs
    }

    pub fn has(&self, sheet: &Character) -> bool {
        self.cast.iter().any(|member| member.sheet.is_same_as(sheet))
    }

    fn find(&mut self, sheet: &Character, role: Role) -> Option<&mut Member> {
        self.cast.iter_mut().find(|member| member.role == role && member.sheet.is_same_as(sheet))
    }

    fn add(&mut self, sheet: &Arc<Character>, role: Role, figures: usize) {
        match self.find(sheet, role) {
            Some(member) => member.figures += figures,
            None => self.cast.push(Member { sheet: Arc::clone(sheet), role, figures }),
        }
    }

    /// An ally who is in the party is here already.
    fn bring(&mut self, group: &FoeGroup, role: Role, sheets: &[Arc<Character>]) {
        let Some(sheet) = sheets.iter().find(|sheet| sheet.id == group.who) else { return };
        let heroes = self.cast.iter().filter(|member| member.role == Role::Hero).count();
        let figures = group.tokens(sheet.rank, heroes);
        if figures > 0 && (role == Role::Foe || self.find(sheet, Role::Hero).is_none()) {
            self.add(sheet, role, figures);
        }
    }

    /// Figures are used again from one fight to the next.
    fn allow_for(&mut self, others: Vec<Member>) {
        for other in others {
            match self.find(&other.sheet, other.role) {
                Some(member) => member.figures = member.figures.max(other.figures),
                None => self.cast.push(other),
            }
        }
    }
}
