//! Choosing what to treat.

use super::{Card, CombatantId, Remedy, Seat, Table, Task};
use crate::rules::DamageType;

impl Remedy {
    /// The worst Affliction, or else the most worn track.
    pub fn most_needed(table: &Table, patient: CombatantId) -> Self {
        let remedies = DamageType::ALL.map(Self::Affliction).into_iter().chain(DamageType::ALL.map(Self::Stress));
        let urgency = |remedy: &Self| {
            let need = remedy.need(table, patient);
            (need > 0 && matches!(remedy, Self::Affliction(_)), need)
        };
        remedies.max_by_key(urgency).unwrap_or(Self::Stress(DamageType::Injury))
    }
}

impl Card {
    /// Changes a treatment, keeping the dice and whatever the narrator has added to its Difficulty.
    pub fn treat_instead(&mut self, patient: CombatantId, remedy: Remedy) {
        let Task::Treat { remedy: was, .. } = self.task else { return };
        self.task = Task::Treat { patient, remedy };
        if let Some(part) = self.part_mut(Seat::ACTOR) {
            part.difficulty = part.difficulty.saturating_add(remedy.difficulty()).saturating_sub(was.difficulty());
        }
    }
}
