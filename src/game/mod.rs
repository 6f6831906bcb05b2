//! The whole game, its one reducer and the wording of its log.

mod markdown;
mod preview;
mod reducer;
pub mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use markdown::markdown;
pub use preview::Preview;
pub use reducer::Move;

use crate::dice::Dice;
use crate::history::{Entry, Line, Log};
use crate::rules::{Character, FORMAT, first_format};
use crate::table::{Action, Card, CombatantId, Encounter, Table};

/// All that a save holds. It is state, not a replay, so a corrected rule never rewrites an old game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    #[serde(default = "first_format")]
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
    #[serde(default)]
    pub log: Log<CombatantId>,
}

impl Game {
    /// Seats the party, sets Threat and opens the encounter, scaled to them. With no foes, no rounds are counted yet.
    pub fn new(name: impl Into<String>, party: &[Arc<Character>], encounter: &Encounter, dice: Dice) -> Self {
        let mut table = Table::with_party(party);
        let (before, mut events) = (table.clone(), Vec::new());
        let opening = Action::NextFight { encounter: Arc::new(encounter.clone()), rest: false };
        table.apply(&opening, &mut events);
        let mut game = Self {
            format: FORMAT,
            name: name.into(),
            dice,
            selected: None,
            card: None,
            shelved: Vec::new(),
            table,
            log: Log::default(),
        };
        game.record(words::muster(&game.table));
        if let Some(telling) = words::tell(&before, &opening, &events, &game.table).1 {
            game.record(telling);
        }
        game
    }

    /// The one whom the next command is about.
    pub fn selected(&self) -> Option<CombatantId> {
        self.selected
    }

    /// What makes the game unplayable.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = self.table.faults();
        faults.extend(self.card.iter().chain(&self.shelved).flat_map(|card| self.table.card_faults(card)));
        if self.selected.is_some_and(|id| self.table.get(id).is_none()) {
            faults.push("the selected combatant is not at the table".into());
        }
        faults
    }

    /// What is unusual, but kept.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings: Vec<_> = self.table.combatants.iter().flat_map(|who| who.sheet.warnings()).collect();
        warnings.sort();
        warnings.dedup();
        warnings
    }

    fn record(&mut self, telling: Telling) {
        let scene = telling.scene.as_ref().unwrap_or(&self.table.scene);
        let (scene, round) = (scene.name.to_string(), scene.round);
        self.log.push(Entry { scene, round, who: telling.who, sentence: telling.sentence, details: telling.details });
    }
}

/// A moment in words, on its way to the log.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Telling {
    /// The scene to file it under, if not the present one.
    scene: Option<crate::table::Scene>,
    who: Vec<CombatantId>,
    pub sentence: Line,
    pub details: Vec<Line>,
}
