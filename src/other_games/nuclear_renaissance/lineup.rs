//! Who plays next, and which of them picks the scenario.

use serde::{Deserialize, Serialize};

use super::{Campaign, GangId, NO_SUCH_GANG, Threshold, joined};
use crate::other_games::{MoveContext, Refusal, Sentence};

/// The four basic kinds of game.
pub const SCENARIOS: [&str; 4] = ["Gang War", "Rescue the MacGuffin", "Road Race", "Dunger Hunt"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lineup {
    pub gangs: Vec<GangId>,
    pub scenario: String,
    /// Each gang's face in the latest roll-off.
    pub roll_off: Vec<(GangId, u8)>,
}

impl Lineup {
    pub fn leave_out(&mut self, id: GangId) {
        if self.gangs.contains(&id) {
            self.gangs.retain(|gang| *gang != id);
            self.roll_off.clear();
        }
    }
}

impl Campaign {
    /// Puts a gang in the next game.
    pub fn line_up(&mut self, id: GangId) -> Result<(), Refusal> {
        let gang = self.gang(id).ok_or(NO_SUCH_GANG)?;
        if !gang.founded {
            return Err(format!("{} have not joined the campaign yet", gang.title()).into());
        }
        self.lineup.leave_out(id);
        self.lineup.gangs.push(id);
        self.lineup.roll_off.clear();
        Ok(())
    }

    pub fn lineup_threshold(&self) -> Threshold {
        Threshold(self.lineup.gangs.iter().filter_map(|&id| Some(self.gang(id)?.worth())).collect())
    }

    /// Who picks the scenario. If there are several, they must roll off.
    pub fn choosers(&self) -> Vec<GangId> {
        let best = self.roll_off().iter().map(|(_, face)| *face).max();
        let winners = self.roll_off().iter().filter(|(_, face)| Some(*face) == best).map(|(id, _)| *id);
        if best.is_some() { winners.collect() } else { self.lowest() }
    }

    /// Why they do.
    pub fn choosers_working(&self) -> String {
        if self.roll_off().is_empty() {
            let points = |&id| format!("{} {}", self.name_of(id), self.campaign_points(id).total());
            format!("The fewest Campaign Points picks: {}.", joined(self.lineup.gangs.iter().map(points), ", "))
        } else {
            let face = |&(id, face): &(GangId, u8)| format!("{} {face}", self.name_of(id));
            format!("Roll-off: {}.", joined(self.roll_off().iter().map(face), ", "))
        }
    }

    /// `typed` has a face for each of [`Self::choosers`], in order.
    pub fn roll_for_scenario(&mut self, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let tied = self.choosers();
        if tied.len() < 2 {
            return Err("there is no tie to roll off".into());
        }
        let faces = cx.throw(typed, tied.len(), self.roll_off_sides)?;
        self.lineup.roll_off = tied.into_iter().zip(faces).collect();
        let choosers = self.choosers();
        let verb = if choosers.len() == 1 { " pick the scenario. " } else { " tie, and must roll again. " };
        cx.say(Sentence::default().friend(self.names_of(&choosers)).text(verb).quiet(self.choosers_working()));
        Ok(())
    }

    fn lowest(&self) -> Vec<GangId> {
        let points = |id: &GangId| self.campaign_points(*id).total();
        let least = self.lineup.gangs.iter().map(points).min();
        self.lineup.gangs.iter().copied().filter(|id| Some(points(id)) == least).collect()
    }

    /// It lapses if a change of worth has broken the tie.
    fn roll_off(&self) -> &[(GangId, u8)] {
        let lowest = self.lowest();
        if self.lineup.roll_off.iter().all(|(id, _)| lowest.contains(id)) { &self.lineup.roll_off } else { &[] }
    }
}
