//! The map during one frame of editing.

use std::sync::Arc;

use crate::table::map::Map;

pub const NEW_ZONE: &str = "New zone";

pub struct Draft {
    /// Blank, where there is no map yet.
    pub map: Arc<Map>,
    /// The name of the change that has been made.
    pub step: Option<&'static str>,
    pub refusal: Option<String>,
}

impl Draft {
    pub fn of(map: Option<&Arc<Map>>) -> Self {
        Self { map: map.cloned().unwrap_or_else(|| Arc::new(Map::blank())), step: None, refusal: None }
    }

    /// Makes a change, unless it would spoil the map. One that leaves no zones leaves no map.
    pub fn change(&mut self, step: &'static str, change: impl FnOnce(&mut Map)) {
        let mut map = Map::clone(&self.map);
        change(&mut map);
        match map.faults().first().filter(|_| !map.zones.is_empty()) {
            Some(fault) => self.refusal = Some(format!("Not changed: {fault}.")),
            None if map != *self.map => (self.map, self.step) = (Arc::new(map), Some(step)),
            None => {}
        }
    }
}
