//! Campaign Points, and the order that they put the gangs in.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Campaign, Gang, GangId, Outcome, Score};

const WORTH_A_POINT: u32 = 100;

/// Results add up game by game. Worth is counted once, as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CampaignPoints {
    pub for_results: u32,
    pub worth: u32,
}

impl CampaignPoints {
    pub fn for_worth(self) -> u32 {
        self.worth / WORTH_A_POINT
    }

    pub fn total(self) -> u32 {
        self.for_results + self.for_worth()
    }

    pub fn after(self, score: &Score) -> Self {
        Self { for_results: self.for_results + score.outcome.campaign_points(), worth: score.worth_after() }
    }

    pub fn working(self) -> String {
        format!("{} for results + {} for worth = {}", self.for_results, self.for_worth(), self.total())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    /// From 1. Gangs level on points share a place.
    pub place: usize,
    pub gang: &'a Gang,
    /// Wins, draws and losses.
    pub record: [usize; 3],
    pub points: CampaignPoints,
}

impl Campaign {
    pub fn campaign_points(&self, id: GangId) -> CampaignPoints {
        CampaignPoints {
            for_results: self.scores_of(id).map(|score| score.outcome.campaign_points()).sum(),
            worth: self.gang(id).map_or(0, Gang::worth),
        }
    }

    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut gangs: Vec<_> = self.founded().map(|gang| (gang, self.campaign_points(gang.id))).collect();
        gangs.sort_by_key(|(_, points)| Reverse((points.total(), points.worth)));
        let standings = gangs.iter().map(|&(gang, points)| Standing {
            place: 1 + gangs.partition_point(|(_, other)| other.total() > points.total()),
            gang,
            record: Outcome::ALL.map(|outcome| self.scores_of(gang.id).filter(|it| it.outcome == outcome).count()),
            points,
        });
        standings.collect()
    }

    /// For each game, each of its gangs' Campaign Points just after it.
    pub fn running_points(&self) -> Vec<Vec<CampaignPoints>> {
        let mut so_far = HashMap::<GangId, CampaignPoints>::new();
        let mut add = |score: &Score| {
            let points = so_far.entry(score.gang).or_default();
            *points = points.after(score);
            *points
        };
        self.games.iter().map(|game| game.scores.iter().map(&mut add).collect()).collect()
    }
}
