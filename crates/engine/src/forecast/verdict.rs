//! A forecast in a word, and in a sentence.

use std::sync::Arc;

use super::Tally;
use crate::rules::Character;

/// A fight that lasts longer than this on average will drag.
const SLOG_ROUNDS: f64 = 8.0;

/// For each of the three measures, the figures at which a fight becomes Fair, Hard, Deadly and Hopeless.
const COST: [f64; 4] = [0.2, 0.42, 0.68, f64::INFINITY];
const ANYONE_DOWN: [f64; 4] = [0.05, 0.25, 0.8, f64::INFINITY];
const DEFEAT: [f64; 4] = [0.02, 0.1, 0.35, 0.75];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Easy,
    Fair,
    Hard,
    Deadly,
    Hopeless,
    /// Most fights were cut off.
    Stalemate,
}

impl Verdict {
    /// Those that a fight can be balanced for.
    pub const AIMS: [Self; 4] = [Self::Easy, Self::Fair, Self::Hard, Self::Deadly];

    pub fn name(self) -> &'static str {
        ["Easy", "Fair", "Hard", "Deadly", "Hopeless", "Stalemate"][self as usize]
    }
}

/// How many of the steps a figure has reached, and how far it has come toward the next.
fn climbed(figure: f64, steps: [f64; 4]) -> f64 {
    let reached = steps.iter().take_while(|&&step| figure >= step).count();
    let below = reached.checked_sub(1).map_or(0.0, |last| steps[last]);
    let above = steps.get(reached).map_or(1.0, |&step| step.min(1.0));
    reached as f64 + ((figure - below) / (above - below)).min(0.99)
}

fn number(count: f64) -> String {
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let count = count.round().max(1.0) as usize;
    words.get(count - 1).map_or_else(|| count.to_string(), |&word| word.into())
}

fn how_often(share: f64) -> String {
    match share {
        0.95.. => "nearly every time".into(),
        0.85.. => "nine times in ten".into(),
        0.71.. => "three times in four".into(),
        0.58.. => "two times in three".into(),
        0.42.. => "half the time".into(),
        0.08.. => format!("one time in {}", number(1.0 / share.min(0.34))),
        _ => format!("one time in {}", number((0.2 / share).round() * 5.0)),
    }
}

impl Tally {
    /// The verdict's place in order, with a fraction for how near it is to the next. The worst measure decides.
    pub(super) fn severity(&self) -> f64 {
        let measures = [(self.cost(), COST), (self.anyone_down(), ANYONE_DOWN), (1.0 - self.win(), DEFEAT)];
        measures.into_iter().map(|(figure, steps)| climbed(figure, steps)).fold(0.0, f64::max)
    }

    pub fn verdict(&self) -> Verdict {
        let earned = Verdict::AIMS.get(self.severity() as usize).copied().unwrap_or(Verdict::Hopeless);
        if self.cut_off * 2 > self.runs { Verdict::Stalemate } else { earned }
    }

    pub fn is_slog(&self) -> bool {
        self.mean_rounds() > SLOG_ROUNDS
    }

    /// What follows the verdict: "about five rounds, and Sola falls one time in three".
    pub fn account(&self, party: &[Arc<Character>]) -> String {
        self.account_from(1, party)
    }

    /// The same for a fight that has reached this round.
    pub(super) fn account_from(&self, round: u16, party: &[Arc<Character>]) -> String {
        if self.verdict() == Verdict::Stalemate {
            return "most fights never end".into();
        }
        let length = match (number(self.mean_rounds() - f64::from(round) + 1.0).as_str(), round) {
            ("one", _) => "over in a round".into(),
            (rounds, 1) => format!("about {rounds} rounds"),
            (rounds, _) => format!("about {rounds} rounds to go"),
        };
        let loss = match self.runs - self.won {
            lost if self.out_of_time * 2 > lost => "time runs out",
            lost if self.goal_failed * 2 > lost => "the goal is lost",
            _ => "the party loses",
        };
        let frailest = party.iter().zip(&self.heroes).rev().max_by_key(|(_, hero)| hero.down);
        let risk = match (1.0 - self.win(), frailest.map(|(sheet, hero)| (sheet.called(), self.per_run(hero.down)))) {
            (defeat, _) if defeat >= DEFEAT[1] => format!("{loss} {}", how_often(defeat)),
            // One name would make light of a risk that the whole party shares.
            (_, Some((name, down @ 0.02..))) if down * 2.0 >= self.anyone_down() => {
                format!("{name} falls {}", how_often(down))
            }
            _ if self.anyone_down() >= 0.02 => format!("someone falls {}", how_often(self.anyone_down())),
            (defeat, _) if defeat >= DEFEAT[0] => format!("{loss} {}", how_often(defeat)),
            _ if self.cost() >= COST[0] => "the party is hurt, but hardly anyone falls".into(),
            _ => "hardly anyone falls".into(),
        };
        format!("{length}, and {risk}")
    }
}
