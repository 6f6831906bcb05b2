//! What the narrator holds up for the players.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::adventure::{Exhibit, Handout};
use crate::limits::clipped;
use crate::table::map::Background;

/// The oldest are forgotten, so that a long campaign's export does not carry every picture ever shown.
const MOST_KEPT: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handouts {
    /// Whether the first is on the players' screen.
    pub up: bool,
    /// The last shown comes first.
    pub shown: Arc<Vec<Handout>>,
}

impl Game {
    /// What is on the players' screen.
    pub fn handout(&self) -> Option<&Handout> {
        self.handouts.shown.first().filter(|_| self.handouts.up)
    }

    /// Every picture that the game holds, once each: those shown before, the beat's, the portraits, then the maps.
    pub fn pictures_to_show(&self) -> Vec<Handout> {
        let fights = || self.story.iter().flat_map(|story| &story.adventure.encounters);
        let sheets = self.table.combatants.iter().map(|who| &who.sheet).chain(&self.table.scene.cast);
        let sheets = sheets.chain(fights().flat_map(|fight| &fight.cast));
        let portraits = sheets.filter_map(|sheet| Some((sheet.name.as_str(), sheet.portrait.as_ref()?)));
        let maps = fights().map(|fight| (fight.name.as_str(), &fight.map));
        let maps = [(&*self.table.scene.name, &self.table.scene.map)].into_iter().chain(maps);
        let maps = maps.filter_map(|(title, map)| match &map.as_ref()?.background {
            Background::Picture(picture) => Some((title, picture)),
            Background::Plain | Background::Art(_) => None,
        });
        let mut all = Vec::clone(&self.handouts.shown);
        let here = self.story.iter().filter_map(|story| story.beat()).flat_map(|beat| &beat.handouts).cloned();
        let held = portraits.chain(maps);
        let held = held.map(|(title, name)| Handout { title: title.into(), shows: Exhibit::Picture(name.clone()) });
        for handout in here.chain(held) {
            if !all.iter().any(|other| other.looks_like(&handout)) {
                all.push(handout);
            }
        }
        all
    }

    /// A beat's handout does not stay up over the next beat, or over a fight's map.
    pub(super) fn lower_beats_handout(&mut self) {
        let mut theirs = self.story.iter().flat_map(|story| story.adventure.beats()).flat_map(|beat| &beat.handouts);
        let is_a_beats = self.handout().is_some_and(|up| theirs.any(|handout| handout.looks_like(up)));
        self.handouts.up &= !is_a_beats;
    }

    pub(super) fn show_picture(&mut self, handout: Option<Handout>) -> Option<String> {
        let Some(mut handout) = handout else {
            return std::mem::take(&mut self.handouts.up).then(|| "taking the picture down".into());
        };
        handout.title = clipped(&handout.title).into();
        if self.handout().is_some_and(|up| up.looks_like(&handout)) {
            return None;
        }
        let shown = Arc::make_mut(&mut self.handouts.shown);
        shown.retain(|other| !other.looks_like(&handout));
        shown.insert(0, handout);
        shown.truncate(MOST_KEPT);
        self.handouts.up = true;
        Some("showing the picture".into())
    }
}
