//! `jeddak roll`

use serde_json::json;

use super::{Error, Report};
use crate::dice::{Dice, parse_faces};
use crate::rules::{BASE_DICE, MOST_DICE, Score, Target};

const MOST_LUCK: u8 = MOST_DICE - BASE_DICE;

#[derive(Debug, clap::Args)]
pub(super) struct Roll {
    /// The two attributes' ratings, such as 7+4
    #[arg(value_parser = parse_target, value_name = "A+B")]
    target: Target,
    /// The successes needed
    #[arg(long, short, default_value_t = 1)]
    difficulty: u8,
    /// How many d20s to roll [default: 2]
    #[arg(long)]
    dice: Option<u8>,
    /// Luck dice, on top of those rolled; each counts as a 1
    #[arg(long, default_value_t = 0)]
    luck: u8,
    /// Score these faces instead of rolling, such as 5,4
    #[arg(long)]
    faces: Option<String>,
    /// Roll the same way every time
    #[arg(long)]
    seed: Option<u64>,
}

pub(super) fn parse_target(text: &str) -> Result<Target, String> {
    let rating = |word: &str| word.trim().parse().ok().filter(|rating| (1..=20).contains(rating));
    let target = text.split_once('+').and_then(|(first, second)| Some(Target::new(rating(first)?, rating(second)?)));
    target.ok_or_else(|| "give two attributes from 1 to 20, joined by a plus, such as 7+4".into())
}

pub(super) fn check_pool(rolled: usize, luck: u8) -> Result<(), String> {
    match rolled + usize::from(luck) {
        0 => Err("a test needs at least one die".into()),
        _ if luck > MOST_LUCK => Err(format!("a test has at most {MOST_LUCK} Luck dice")),
        all if all > MOST_DICE.into() => Err(format!("a test has at most {MOST_DICE} dice, Luck included, not {all}")),
        _ => Ok(()),
    }
}

impl Roll {
    pub fn run(&self) -> Result<Report, Error> {
        let faces = self.faces().map_err(Error::Usage)?;
        let score = Score::of(self.target, &faces).with_luck(self.luck);
        let margin = score.margin(self.difficulty);
        let json = json!({
            "faces": faces,
            "luck": self.luck,
            "difficulty": self.difficulty,
            "successes": score.successes,
            "passed": margin.is_some(),
            "momentum": margin.unwrap_or(0),
            "complications": score.complications,
        });
        Ok(Report { text: self.describe(&faces, score), json })
    }

    /// The faces given, or else rolled.
    fn faces(&self) -> Result<Vec<u8>, String> {
        let given = self.faces.as_deref().map(|text| parse_faces(text, 20)).transpose();
        let faces = match (given.map_err(|error| format!("--faces: {error}"))?, self.dice) {
            (Some(faces), Some(dice)) if faces.len() != usize::from(dice) => {
                return Err(format!("--dice is {dice}, but --faces gives {}", faces.len()));
            }
            (Some(faces), _) => faces,
            (None, count) => {
                let mut dice = self.seed.map_or_else(Dice::unpredictable, Dice::seeded);
                (0..count.unwrap_or(BASE_DICE)).map(|_| dice.roll(20)).collect()
            }
        };
        check_pool(faces.len(), self.luck).map(|()| faces)
    }

    fn describe(&self, faces: &[u8], score: Score) -> String {
        let faces: Vec<_> = faces.iter().map(u8::to_string).collect();
        let rolled = if faces.is_empty() { "nothing".into() } else { faces.join(", ") };
        let luck =
            if self.luck > 0 { format!(" with {}", count(self.luck, "Luck die", "Luck dice")) } else { String::new() };
        let successes = count(score.successes, "success", "successes");
        let verdict = match score.margin(self.difficulty) {
            Some(0) => "Passed.".into(),
            Some(momentum) => format!("Passed with {momentum} Momentum."),
            None => "Failed.".to_owned(),
        };
        let trouble = match score.complications {
            0 => String::new(),
            some => format!(" {}.", count(some, "Complication", "Complications")),
        };
        format!(
            "Rolled {rolled}{luck} against {}: {successes} at D{}.\n{verdict}{trouble}",
            self.target, self.difficulty
        )
    }
}

fn count(number: u8, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
