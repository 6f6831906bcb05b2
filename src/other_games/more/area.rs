//! A dangerous place, and how often something happens there.

use serde::{Deserialize, Serialize};

use super::{Delve, counted, first_free};
use crate::other_games::name_or;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AreaId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Area {
    pub id: AreaId,
    pub name: String,
    /// The exploration turns from one check to the next.
    pub every: u8,
    /// Whether a check needs a 1 on a d6 to bring an event. Otherwise it always does.
    pub on_a_one: bool,
    /// The GM's own table. Blank lines do not count.
    pub events: Vec<String>,
    /// Turns spent here since the last check.
    pub waited: u8,
}

impl Default for Area {
    fn default() -> Self {
        Self { id: AreaId::default(), name: String::new(), every: 1, on_a_one: true, events: Vec::new(), waited: 0 }
    }
}

impl Area {
    pub fn called(&self) -> &str {
        name_or(&self.name, "Nameless area")
    }

    pub fn table(&self) -> Vec<&str> {
        self.events.iter().map(|event| event.trim()).filter(|event| !event.is_empty()).collect()
    }

    /// 1 if the coming turn ends with a check.
    pub fn turns_to_check(&self) -> u8 {
        self.every.saturating_sub(self.waited).max(1)
    }

    /// Whether a check falls so many turns from now.
    pub fn checks_in(&self, turns: u32) -> bool {
        turns.checked_sub(self.turns_to_check().into()).is_some_and(|after| after.is_multiple_of(self.every.into()))
    }

    /// Whether the coming turn ends with a throw of the d6.
    pub fn throws_check(&self) -> bool {
        self.on_a_one && self.turns_to_check() == 1
    }

    /// The sides of the die that would pick an event at the end of the coming turn.
    pub fn event_die(&self) -> Option<u8> {
        u8::try_from(self.table().len()).ok().filter(|&sides| sides > 1 && self.turns_to_check() == 1)
    }

    pub fn frequency(&self) -> String {
        let period = if self.every == 1 { "turn".into() } else { counted(self.every, "turn") };
        if self.on_a_one {
            format!("A d6 every {period}, with an event on a 1")
        } else {
            format!("An event every {period}")
        }
    }
}

impl Delve {
    /// Where the party is.
    pub fn here(&self) -> Option<&Area> {
        self.areas.iter().find(|area| Some(area.id) == self.clock.here)
    }

    pub fn here_mut(&mut self) -> Option<&mut Area> {
        self.areas.iter_mut().find(|area| Some(area.id) == self.clock.here)
    }

    /// Adds an area, and takes the party there.
    pub fn add_area(&mut self) -> AreaId {
        let id = AreaId(first_free(|number| self.areas.iter().any(|area| area.id.0 == number)));
        self.areas.push(Area { id, name: format!("Area {}", id.0), ..Area::default() });
        self.enter(id);
        id
    }

    pub fn enter(&mut self, id: AreaId) {
        (self.clock.here, self.clock.search) = (Some(id), None);
    }

    pub fn remove_area(&mut self, id: AreaId) {
        self.areas.retain(|area| area.id != id);
        if self.clock.here == Some(id) {
            (self.clock.here, self.clock.search) = (self.areas.first().map(|area| area.id), None);
        }
    }
}
