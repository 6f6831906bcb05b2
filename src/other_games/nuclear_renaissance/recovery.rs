//! Injured characters and damaged vehicles. The source lacks the table, so the club types in its own.

use serde::{Deserialize, Serialize};

use super::{Campaign, Claim, D10, GangId, ModelId, ModelKind, SIDES, joined};
use crate::other_games::{MoveContext, Refusal, Sentence, named};

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Fate {
        #[default]
        Recovers = "Recovers",
        /// It stays on the roster, changed for good.
        Scarred = "Scarred",
        /// It leaves the roster, and its points leave the gang.
        Lost = "Lost",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casualty {
    pub model: ModelId,
    #[serde(default)]
    pub roll: Option<u16>,
    #[serde(default)]
    pub fate: Option<Fate>,
    #[serde(default)]
    pub effect: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RecoveryTable {
    pub dice: u8,
    pub sides: u8,
    /// From the lowest total to the highest.
    pub rows: Vec<RecoveryRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecoveryRow {
    pub up_to: u16,
    #[serde(default)]
    pub fate: Fate,
    #[serde(default)]
    pub effect: String,
}

impl Default for RecoveryTable {
    fn default() -> Self {
        Self { dice: 1, sides: D10, rows: Vec::new() }
    }
}

impl RecoveryTable {
    pub const MOST_DICE: u8 = 4;
    pub const HIGHEST: u16 = Self::MOST_DICE as u16 * *SIDES.end() as u16;

    /// A total past the last row takes that row.
    pub fn row(&self, total: u16) -> Option<&RecoveryRow> {
        self.rows.iter().find(|row| total <= row.up_to).or(self.rows.last())
    }

    /// The least and the most that a row may go up to: past the row before, and leaving a total for each one after.
    pub fn room(&self, place: usize) -> (u16, u16) {
        let before = place.checked_sub(1).and_then(|before| self.rows.get(before));
        let most = self.rows.iter().skip(place + 1).fold(Self::HIGHEST, |most, _| most.saturating_sub(1));
        (before.map_or(1, |row| row.up_to + 1), most)
    }

    /// Moves up any rows that an earlier one has overtaken, so that a table can be filled in from the top.
    pub fn make_way(&mut self) {
        let mut least = 1;
        for row in &mut self.rows {
            row.up_to = row.up_to.max(least);
            least = row.up_to.saturating_add(1);
        }
    }

    pub fn add_row(&mut self) {
        let up_to = self.rows.last().map_or(self.dice.into(), |row| row.up_to + 1);
        self.rows.push(RecoveryRow { up_to, fate: Fate::default(), effect: String::new() });
    }
}

/// How a model ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Unhurt,
    Hurt,
}

impl Campaign {
    pub fn recovery(&self, kind: ModelKind) -> &RecoveryTable {
        match kind {
            ModelKind::Character => &self.character_recovery,
            ModelKind::Vehicle => &self.vehicle_recovery,
        }
    }

    pub fn recovery_mut(&mut self, kind: ModelKind) -> &mut RecoveryTable {
        match kind {
            ModelKind::Character => &mut self.character_recovery,
            ModelKind::Vehicle => &mut self.vehicle_recovery,
        }
    }

    /// Says whether a model ended the game injured or damaged.
    pub fn mark_casualty(&mut self, id: GangId, model: ModelId, health: Health) -> Result<(), Refusal> {
        self.gang_mut(id)?.model_mut(model)?;
        let was_wiped_out = self.is_wiped_out(id);
        let Claim { casualties, withdrawn, .. } = self.claim_mut(id)?;
        let is_theirs = |casualty: &mut Casualty| casualty.model == model;
        if health == Health::Unhurt {
            withdrawn.extend(casualties.extract_if(.., is_theirs).filter(|casualty| casualty.roll.is_some()));
        } else if !casualties.iter_mut().any(is_theirs) {
            let earlier = withdrawn.extract_if(.., is_theirs).next();
            casualties.push(earlier.unwrap_or(Casualty { model, roll: None, fate: None, effect: String::new() }));
        }
        if self.is_wiped_out(id) != was_wiped_out {
            self.settle_wipeout_of(id);
        }
        Ok(())
    }

    pub fn casualty_mut(&mut self, id: GangId, model: ModelId) -> Result<&mut Casualty, Refusal> {
        let casualty = self.claim_mut(id)?.casualties.iter_mut().find(|casualty| casualty.model == model);
        casualty.ok_or_else(|| "that model was not hurt".into())
    }

    /// With no rows in the table, the total is left to be looked up in the book.
    pub fn roll_recovery(
        &mut self,
        id: GangId,
        who: ModelId,
        typed: &str,
        cx: &mut MoveContext,
    ) -> Result<(), Refusal> {
        let model = self.gang_mut(id)?.model_mut(who)?.clone();
        let table = self.recovery(model.kind).clone();
        let casualty = self.casualty_mut(id, who)?;
        if casualty.roll.is_some() {
            return Err(format!("{} has rolled for recovery already", model.title()).into());
        }
        let faces = cx.throw(typed, table.dice.into(), table.sides)?;
        let total = faces.iter().copied().map(u16::from).sum();
        casualty.roll = Some(total);
        let mut words = format!(" rolls {total} for recovery");
        if let Some(row) = table.row(total) {
            (casualty.fate, casualty.effect) = (Some(row.fate), row.effect.clone());
            words += &format!(": {}", super::name_or(&row.effect, row.fate.name()).trim_end_matches('.'));
        }
        cx.say(Sentence::default().strong(model.title()).text(words + "."));
        cx.detail(format!("{}d{}: {}", table.dice, table.sides, joined(faces, " + ")));
        Ok(())
    }
}
