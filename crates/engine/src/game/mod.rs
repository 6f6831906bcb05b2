//! The whole game, its one reducer and the wording of its log.

mod campaign;
mod format_1;
mod goals;
mod handout;
mod last_roll;
pub mod notebook;
mod planned;
mod player_view;
mod preview;
mod reducer;
mod retelling;
mod scenery;
mod sight;
mod story;
pub mod words;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use crate::adventure::{Exhibit, Handout};
pub use campaign::{
    Advance, Award, Campaign, CampaignMove, Chapter, Currency, Fallen, Fight, LedgerEntry, Night, Phase, Price,
    Progress, Restoring, Tally, Ware,
};
pub use goals::Stake;
pub use handout::Handouts;
pub use last_roll::Throw;
pub use player_view::{Figure, Numbers, PlayerView, Stress};
pub use preview::Preview;
pub use reducer::{Applied, Move};
pub use retelling::{Readers, Recap};
pub use scenery::Scenery;
pub use sight::{Seen, Sight};
pub use story::{Step, StoryMove};

use crate::adventure::{Deed, Story};
use crate::dice::Dice;
use crate::fault::{self, Fault, at};
use crate::history::{Entry, Line, Log, Mark};
use crate::rules::Character;
use crate::table::{Action, Card, CombatantId, Encounter, Event, Pending, Side, Table};

/// All that a save holds. It is state, not a replay, so a corrected rule never rewrites an old game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    #[serde(default = "crate::format::newest", with = "crate::format")]
    pub format: u32,
    pub name: String,
    /// Part of the state, so that undo cannot fish for a better roll.
    dice: Dice,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    selected: Option<CombatantId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// Cards that a Danger has cut in on. The last comes back first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shelved: Vec<Card>,
    pub table: Table,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<Story>,
    #[serde(default, skip_serializing_if = "crate::rules::is_default")]
    pub campaign: Arc<Campaign>,
    /// Whether the players see foes' numbers and Threat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub numbers_shown: bool,
    /// Whether what is read aloud is kept off the players' screen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub words_hidden: bool,
    #[serde(default, skip_serializing_if = "crate::rules::is_default")]
    pub handouts: Handouts,
    #[serde(default, skip_serializing_if = "crate::rules::is_default")]
    pub notebook: notebook::Notebook,
    /// Those who were hidden when last at the table, so that leaving it does not give them away.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unseen: BTreeSet<CombatantId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_roll: Option<last_roll::LastRoll>,
    #[serde(default)]
    pub log: Log<CombatantId>,
    #[serde(skip)]
    underway: Underway,
}

/// What the move that is being made has done so far. It is empty between moves.
#[derive(Clone, Debug, Default, PartialEq)]
struct Underway {
    events: Vec<Event>,
    sights: Vec<Sight>,
    /// Further words are read after these, and not in their place.
    has_read: bool,
    /// The story's bookkeeping, which gets no sentence of its own.
    sums: Vec<Line>,
    deeds: Vec<Deed>,
}

impl Game {
    /// Seats the party, sets Threat and opens the encounter, scaled to them. With no foes, no rounds are counted yet.
    pub fn new(name: impl Into<String>, party: &[Arc<Character>], encounter: &Encounter, dice: Dice) -> Self {
        let mut game = Self::seated(name.into(), party, dice);
        let (before, mut events) = (game.table.clone(), Vec::new());
        let opening = Action::NextFight { encounter: Arc::new(encounter.clone()), rest: false };
        game.table.apply(&opening, &mut events);
        game.record(words::muster(&game.table));
        if let Some(telling) = words::tell(&before, &opening, &events, &game.table).1 {
            game.record(telling);
        }
        game.keep_notebook();
        game
    }

    fn seated(name: String, party: &[Arc<Character>], dice: Dice) -> Self {
        let table = Table::with_party(party);
        Self {
            format: crate::format::FORMAT,
            name,
            dice,
            selected: None,
            card: None,
            shelved: Vec::new(),
            table,
            story: None,
            campaign: Arc::default(),
            numbers_shown: false,
            words_hidden: false,
            handouts: Handouts::default(),
            notebook: Default::default(),
            unseen: BTreeSet::new(),
            last_roll: None,
            log: Log::default(),
            underway: Underway::default(),
        }
    }

    /// What the present scene is called: the fight, or else the story's scene.
    pub fn scene_name(&self) -> &str {
        self.story
            .as_ref()
            .filter(|_| self.table.scene.round.is_none())
            .map_or(&self.table.scene.name, Story::scene_name)
    }

    /// The fight's triggers that the story has not called off.
    fn to_come(&self) -> impl Iterator<Item = &Pending> {
        let pending = self.table.scene.pending.iter();
        pending.filter(|pending| self.story.as_ref().is_none_or(|story| story.expects(&pending.trigger, &self.table)))
    }

    /// Those of them that the story has on offer.
    pub fn triggers(&self) -> impl Iterator<Item = &Pending> {
        let allows = |story: &Story, pending: &Pending| {
            story.rider(&pending.trigger).is_none_or(|rider| story.holds(&rider.when, &self.table))
        };
        self.to_come().filter(move |pending| self.story.as_ref().is_none_or(|story| allows(story, pending)))
    }

    pub fn victor(&self) -> Option<Side> {
        self.table.victor(self.to_come())
    }

    /// The one whom the next command is about.
    pub fn selected(&self) -> Option<CombatantId> {
        self.selected
    }

    /// What makes the game unplayable.
    pub fn faults(&self) -> Vec<Fault> {
        fault::find(self, |game| {
            Table::check(&at!(game.table));
            at!(game.card).some().into_iter().chain(at!(game.shelved).each()).for_each(|it| self.table.check_card(&it));
            at!(game.story).some().inspect(Story::check);
            notebook::Notebook::check(&at!(game.notebook));
            at!(game.selected).of("the selection").some().inspect(|who| self.table.check_seated(who));
        })
    }

    /// What is unusual, but kept. Those who share a sheet share one warning.
    pub fn warnings(&self) -> Vec<Fault> {
        let mut warnings = fault::find(self, |game| {
            at!(game.table.combatants).each().for_each(|who| Character::advise(&at!(who.sheet).shared()));
        });
        warnings.sort_by_cached_key(Fault::to_string);
        warnings.dedup_by_key(|warning| warning.to_string());
        warnings
    }

    /// Puts the story's bookkeeping under the first entry of this move, which is at `first` if there is one.
    fn file_sums(&mut self, first: usize) {
        let mut sums = std::mem::take(&mut self.underway.sums);
        if first == self.log.len() && !sums.is_empty() {
            self.record(Telling { sentence: sums.remove(0), ..Telling::default() });
        }
        self.log.add_details(first, sums);
    }

    fn record(&mut self, telling: Telling) {
        let Telling { scene, mark, who, sentence, details } = telling;
        let improvised =
            self.table.scene.round.is_none() && self.story.as_ref().is_some_and(|story| story.aside.is_some());
        let secret_heading = improvised || self.table.is_ambush();
        let (scene, round) = match scene.filter(|scene| scene.round.is_some()) {
            Some(scene) => (scene.name.to_string(), scene.round),
            None => (self.scene_name().into(), self.table.scene.round),
        };
        self.log.push(Entry { scene, round, secret_heading, mark, who, sentence, details });
    }
}

/// A moment in words, on its way to the log.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Telling {
    /// The scene to file it under, if not the present one.
    scene: Option<crate::table::Scene>,
    mark: Mark,
    who: Vec<CombatantId>,
    pub sentence: Line,
    pub details: Vec<Line>,
}
