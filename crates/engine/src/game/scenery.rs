//! How the map's layers stand.

use super::Game;
use crate::table::Table;
use crate::table::map::{Layer, Milestone, ZoneId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenery {
    /// Each layer of the art that the map governs, and whether it shows.
    pub layers: Vec<(String, bool)>,
    /// The zones that have not come, or have gone. One in which somebody stands is never among them.
    pub absent: Vec<ZoneId>,
}

impl Game {
    pub fn scenery(&self) -> Scenery {
        self.scenery_around(&self.table)
    }

    /// `table` holds those who can be seen.
    pub(super) fn scenery_around(&self, table: &Table) -> Scenery {
        let has_passed = |milestone: &Milestone| match milestone {
            Milestone::Flag(id) => self.story.iter().flat_map(|story| &story.flags).any(|flag| flag.as_str() == id),
            Milestone::Trigger(_) | Milestone::Goal(_) => table.scene.milestones.contains(milestone),
        };
        let shows =
            |layer: &Layer| layer.from.as_ref().is_none_or(has_passed) && !layer.until.as_ref().is_some_and(has_passed);
        let layers = table.scene.map.iter().flat_map(|map| &map.layers);
        let is_empty = |zone: &ZoneId| table.combatants.iter().all(|who| who.zone() != Some(*zone));
        Scenery {
            layers: layers.clone().map(|layer| (layer.name.clone(), shows(layer))).collect(),
            absent: layers.filter(|layer| !shows(layer)).filter_map(|layer| layer.zone).filter(is_empty).collect(),
        }
    }
}
