//! Combat rounds and exploration turns.

use serde::{Deserialize, Serialize};

use super::{Area, AreaId, DIE, Delve, Stance, counted};
use crate::other_games::{MoveContext, Refusal, Sentence, named};

const ROUND_SECONDS: u64 = 12;
const TURN_SECONDS: u64 = 120;
/// Older events are in the log only.
pub(super) const EVENTS_KEPT: usize = 20;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Room {
        Small = "Small room",
        Medium = "Medium room",
        Large = "Large room",
    }
}

impl Room {
    /// The turns that one searcher needs: for all of it, each half, or each of four walls.
    pub fn work(self) -> u8 {
        match self {
            Self::Small => 1,
            Self::Medium => 2,
            Self::Large => 4,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {
    pub room: Room,
    /// Of the room's work.
    #[serde(default)]
    pub done: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Event {
    pub turn: u32,
    pub area: String,
    pub what: String,
}

/// How an exploration turn ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Turn {
    pub event: Option<String>,
    /// The dice, and how the search went.
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Clock {
    /// Exploration turns so far.
    pub turns: u32,
    /// Combat rounds so far, in all fights.
    pub rounds: u32,
    /// Of the present fight, or 0 without one.
    pub round: u32,
    pub here: Option<AreaId>,
    pub search: Option<Search>,
    pub searchers: u8,
    pub last_turn: Option<Turn>,
    pub events: Vec<Event>,
}

impl Default for Clock {
    fn default() -> Self {
        let events = Vec::new();
        Self { turns: 0, rounds: 0, round: 0, here: None, search: None, searchers: 1, last_turn: None, events }
    }
}

impl Clock {
    pub fn seconds(&self) -> u64 {
        u64::from(self.turns) * TURN_SECONDS + u64::from(self.rounds) * ROUND_SECONDS
    }

    /// "14 min", "1 h 2 min 24 s"
    pub fn time_gone(&self) -> String {
        let seconds = self.seconds();
        let units = [(seconds / 3600, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
        let shown: Vec<_> =
            units.iter().filter(|(count, _)| *count > 0).map(|(n, unit)| format!("{n} {unit}")).collect();
        if shown.is_empty() { "0 min".into() } else { shown.join(" ") }
    }

    /// How many more turns the search will take.
    pub fn turns_to_search(&self) -> Option<u8> {
        self.search.map(|search| search.room.work().saturating_sub(search.done).div_ceil(self.searchers.max(1)))
    }

    /// A turn's searching, in words.
    fn search_on(&mut self) -> Option<String> {
        let Search { room, done } = self.search?;
        let done = done.saturating_add(self.searchers);
        self.search = (done < room.work()).then_some(Search { room, done });
        let room = room.name().to_lowercase();
        Some(match self.turns_to_search() {
            Some(turns) => format!("The {room} needs {}.", counted(turns, "more turn")),
            None => format!("The {room} has been searched."),
        })
    }
}

impl Delve {
    pub(super) fn begin_round(&mut self) {
        for figure in &mut self.figures {
            figure.stance = Stance { bonus: 0, acted: None, ..figure.stance };
        }
        self.clock.round = self.clock.round.saturating_add(1);
        self.clock.rounds = self.clock.rounds.saturating_add(1);
    }

    pub fn next_round(&mut self, cx: &mut MoveContext) {
        self.begin_round();
        cx.say(Sentence::default().quiet("The round begins."));
    }

    pub fn end_fight(&mut self, cx: &mut MoveContext) {
        if self.clock.round > 0 {
            cx.say(format!("The fight ends after {}.", counted(self.clock.round, "round")));
            self.figures.iter_mut().for_each(|figure| figure.stance = Stance::default());
            (self.clock.round, self.outcome) = (0, None);
        }
    }

    /// Plays an exploration turn, which ends any fight. `check` is the d6, and `pick` the die for the area's table.
    pub fn explore(&mut self, check: &str, pick: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let area = self.here_mut().ok_or("add an area to explore")?;
        let Turn { event, detail } = end_of_turn(area, check, pick, cx)?;
        area.waited = if area.turns_to_check() == 1 { 0 } else { area.waited + 1 };
        let area = area.called().to_owned();
        self.end_fight(cx);

        let clock = &mut self.clock;
        clock.turns = clock.turns.saturating_add(1);
        let detail = clock.search_on().into_iter().chain([detail]).collect::<Vec<_>>().join(" ");
        let opening = Sentence::default().strong(format!("Turn {}", clock.turns));
        let opening = opening.quiet(format!(", {} gone. ", clock.time_gone()));
        cx.say(match &event {
            Some(what) => opening.foe("Event: ").text(what),
            None => opening.text("All quiet."),
        });
        cx.detail(&detail);
        clock.events.extend(event.clone().map(|what| Event { turn: clock.turns, area, what }));
        clock.events.drain(..clock.events.len().saturating_sub(EVENTS_KEPT));
        clock.last_turn = Some(Turn { event, detail });
        Ok(())
    }
}

fn end_of_turn(area: &Area, check: &str, pick: &str, cx: &mut MoveContext) -> Result<Turn, Refusal> {
    let quiet = |detail| Ok(Turn { event: None, detail });
    if area.turns_to_check() > 1 {
        return quiet("No check was due.".into());
    }
    let mut detail = format!("{}.", area.frequency());
    if area.throws_check() {
        let face = cx.die(check, DIE)?;
        detail = format!("The d6 shows {face}.");
        if face != 1 {
            return quiet(detail);
        }
    }
    let mut row = 1;
    if let Some(sides) = area.event_die() {
        row = cx.die(pick, sides)?;
        detail += &format!(" The table's d{sides} shows {row}.");
    }
    let what = area.table().get(usize::from(row) - 1).copied().unwrap_or("Something happens: the GM says what");
    Ok(Turn { event: Some(what.into()), detail })
}
