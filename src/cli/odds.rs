//! `jeddak odds`

use serde_json::json;

use super::roll::{check_pool, parse_target};
use super::{Error, Report};
use crate::game::words::percent;
use crate::rules::odds::{Spread, complication};
use crate::rules::{BASE_DICE, Contest, Target};

#[derive(Debug, clap::Args)]
pub(super) struct Odds {
    /// The two attributes' ratings, such as 7+4
    #[arg(value_parser = parse_target, value_name = "A+B")]
    target: Target,
    /// The successes needed
    #[arg(long, short, default_value_t = 1)]
    difficulty: u8,
    /// How many d20s are rolled
    #[arg(long, default_value_t = BASE_DICE)]
    dice: u8,
    /// Luck dice, on top of those rolled; each counts as a 1
    #[arg(long, default_value_t = 0)]
    luck: u8,
    /// The other side's ratings, for an opposed test
    #[arg(long, value_parser = parse_target, value_name = "A+B")]
    against: Option<Target>,
    /// The successes that the other side needs
    #[arg(long, default_value_t = 1, requires = "against", value_name = "DIFFICULTY")]
    against_difficulty: u8,
    /// How many d20s the other side rolls
    #[arg(long, default_value_t = BASE_DICE, requires = "against", value_name = "DICE")]
    against_dice: u8,
    /// The other side's Luck dice
    #[arg(long, default_value_t = 0, requires = "against", value_name = "LUCK")]
    against_luck: u8,
}

fn spread(target: Target, dice: u8, luck: u8) -> Result<Spread, String> {
    check_pool(dice.into(), luck).map(|()| Spread::of(target, dice, luck, &[]))
}

/// Without the dust that summing leaves, so that a certainty reads 1.
fn tidy(figure: f64) -> f64 {
    (figure * 1e12).round() / 1e12
}

impl Odds {
    pub fn run(&self) -> Result<Report, Error> {
        let ours = spread(self.target, self.dice, self.luck).map_err(Error::Usage)?;
        let (success, momentum) = (tidy(ours.success(self.difficulty)), tidy(ours.mean_momentum(self.difficulty)));
        let trouble = tidy(complication(self.dice));
        let mut json = json!({ "success": success, "complication": trouble, "mean_momentum": momentum });
        let Some(against) = self.against else {
            let (success, trouble) = (percent(success), percent(trouble));
            let text = format!("Success {success}, Complication {trouble}, and {momentum:.2} Momentum on average.");
            return Ok(Report { text, json });
        };
        let theirs = spread(against, self.against_dice, self.against_luck)
            .map_err(|cause| Error::Usage(format!("--against: {cause}")))?;
        let (mut win, mut tie, mut lose) = (0.0, 0.0, 0.0);
        for (contest, chance) in ours.contests(self.difficulty, &theirs, self.against_difficulty) {
            match contest {
                Contest::First(_) => win += chance,
                Contest::Tie => tie += chance,
                Contest::Second(_) | Contest::BothFail => lose += chance,
            }
        }
        for (key, chance) in [("win", win), ("tie", tie), ("lose", lose)] {
            json[key] = tidy(chance).into();
        }
        Ok(Report { text: format!("Win {}, tie {}, lose {}.", percent(win), percent(tie), percent(lose)), json })
    }
}
