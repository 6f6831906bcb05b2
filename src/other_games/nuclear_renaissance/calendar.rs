//! Weeks, club nights, and the agreed end.

use serde::{Deserialize, Serialize};

use super::{Campaign, Gang, GangId, MOST_POINTS, STARTING_POINTS, counted};
use crate::other_games::{MoveContext, Refusal, Sentence};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// Nothing is agreed yet.
    #[default]
    Open,
    Weeks(u16),
    Nights(u16),
    /// When any gang is worth this much.
    GangPoints(u16),
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Weeks(_) => "Weeks",
            Self::Nights(_) => "Nights",
            Self::GangPoints(_) => "Gang Points",
        }
    }
}

impl Campaign {
    /// One of each kind, to start from. They lie ahead, so that choosing a kind does not end the campaign.
    pub fn possible_ends(&self) -> [End; 4] {
        let capped = |number: u32| number.min(MOST_POINTS.into()) as u16;
        let later = |now: u16| capped(u32::from(now) + 5);
        let worth = capped((self.greatest_worth().max(STARTING_POINTS) + 1).next_multiple_of(500));
        [End::Open, End::Weeks(later(self.week)), End::Nights(later(self.night)), End::GangPoints(worth)]
    }

    pub fn is_over(&self) -> bool {
        match self.end {
            End::Open => false,
            End::Weeks(weeks) => self.week > weeks,
            End::Nights(nights) => self.night > nights,
            End::GangPoints(points) => self.greatest_worth() >= points.into(),
        }
    }

    /// Nobody, until it is over. A tie is shared.
    pub fn winners(&self) -> Vec<GangId> {
        let standings = if self.is_over() { self.standings() } else { Vec::new() };
        standings.iter().filter(|standing| standing.place == 1).map(|standing| standing.gang.id).collect()
    }

    pub fn verdict(&self) -> Option<String> {
        let winners = self.winners();
        let points = self.campaign_points(*winners.first()?).total();
        let verb = if winners.len() == 1 { "win" } else { "share" };
        Some(format!("{} {verb} the campaign with {}", self.names_of(&winners), counted(points, "Campaign Point")))
    }

    /// How near the end is.
    pub fn progress(&self) -> String {
        match (self.end, self.is_over()) {
            (End::Open, _) => "No end is agreed yet".into(),
            (End::Weeks(weeks), false) => format!("Week {} of {weeks}", self.week),
            (End::Weeks(weeks), true) => format!("Ended after {}", counted(weeks, "week")),
            (End::Nights(nights), false) => format!("Club night {} of {nights}", self.night),
            (End::Nights(nights), true) => format!("Ended after {}", counted(nights, "club night")),
            (End::GangPoints(points), false) => {
                format!("Ends when a gang is worth {points}. The greatest is worth {}", self.greatest_worth())
            }
            (End::GangPoints(points), true) => format!("Ended when a gang was worth {points}"),
        }
    }

    /// The next night is in a new week.
    pub fn end_week(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.move_on(1, cx)
    }

    pub fn end_night(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.move_on(0, cx)
    }

    fn move_on(&mut self, weeks: u16, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.ready_for_more()?;
        self.night += 1;
        self.week += weeks;
        if !self.is_over() {
            cx.say(format!("Club night {} begins.", self.night));
        }
        self.announce_verdict(cx);
        Ok(())
    }

    pub(super) fn ready_for_more(&self) -> Result<(), Refusal> {
        if self.after_game.is_some() {
            return Err("enter the open game in the ledger first".into());
        }
        if self.is_over() {
            return Err("the campaign is over: agree a later end to play on".into());
        }
        Ok(())
    }

    pub(super) fn announce_verdict(&self, cx: &mut MoveContext) {
        if let Some(verdict) = self.verdict() {
            cx.say(Sentence::default().strong(verdict + "."));
        }
    }

    fn greatest_worth(&self) -> u32 {
        self.founded().map(Gang::worth).max().unwrap_or(0)
    }
}
