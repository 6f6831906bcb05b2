//! `jeddak forecast`

use std::path::Path;

use clap::{Args, ValueEnum, value_parser};
use serde_json::{Value, json};

use super::party::party;
use super::{Error, Report};
use crate::forecast::{Forecast, MOST_ROUNDS, Spending, Start, Tally};
use crate::game::words::{self, estimate};
use crate::store::{DataFolder, Library};
use crate::table::Arrival;

#[derive(Debug, Args)]
pub(super) struct Options {
    /// An encounter's file, or its id or name, such as boarding, white-apes or escape
    encounter: String,
    /// The heroes, by file or name [default: the five bundled heroes]
    #[arg(long, value_delimiter = ',', value_name = "WHO,WHO")]
    party: Vec<String>,
    /// A fight to play first, whose wounds and spending carry over. Give it again for each fight, in order
    #[arg(long, value_name = "ENCOUNTER")]
    after: Vec<String>,
    /// How freely the heroes spend Luck and Momentum [default: as saved with the encounter, or steady]
    #[arg(long, value_enum, ignore_case = true)]
    heroes: Option<Habit>,
    /// How freely the narrator spends Threat [default: as saved with the encounter, or steady]
    #[arg(long, value_enum, ignore_case = true)]
    foes: Option<Habit>,
    /// The Threat that the first fight starts with [default: as saved with the encounter, or the party's Luck]
    #[arg(long)]
    threat: Option<u8>,
    /// How many fights to play
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    runs: u32,
    /// Another seed plays other fights
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Habit {
    Cautious,
    Steady,
    Free,
}

impl From<Habit> for Spending {
    fn from(habit: Habit) -> Self {
        match habit {
            Habit::Cautious => Self::Cautious,
            Habit::Steady => Self::Steady,
            Habit::Free => Self::Free,
        }
    }
}

impl Options {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let find = |name: &str| library.find_encounter(name).map_err(Error::plain);
        let saved = Forecast::new(party(&self.party, &library)?, find(&self.encounter)?);
        let earlier = match &saved.encounter.forecast.arrival {
            // As in the window, the party is fresh if a fight that was saved to come first is gone.
            Arrival::After(ids) if self.after.is_empty() => library.fights(ids).unwrap_or_default(),
            _ => self.after.iter().map(|name| find(name)).collect::<Result<_, _>>()?,
        };
        let forecast = Forecast {
            start: if earlier.is_empty() { Start::Fresh } else { Start::After(earlier) },
            heroes: self.heroes.map_or(saved.heroes, Into::into),
            foes: self.foes.map_or(saved.foes, Into::into),
            threat: self.threat.or(saved.threat),
            seed: self.seed,
            ..saved
        };
        if forecast.encounter.groups().all(|group| group.count.against(forecast.party.len()) == 0) {
            return Err(Error::plain(format!("{} has no foes for this party to fight", self.encounter)));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        let pool = pool.map_err(|cause| Error::plain(format!("the threads could not be started ({cause})")))?;
        let tally = pool.install(|| forecast.run(0..self.runs.into()));
        Ok(Report::plain(&describe(&forecast, &tally), figures(&forecast, &tally)))
    }
}

fn figures(forecast: &Forecast, tally: &Tally) -> Value {
    let heroes = forecast.party.iter().zip(&tally.heroes).map(|(sheet, hero)| {
        let afflictions = hero.afflictions.map(|fights| tally.per_run(fights));
        json!({ "name": sheet.name, "down": tally.per_run(hero.down), "afflictions": afflictions })
    });
    json!({
        "runs": tally.runs,
        "win": tally.win(),
        "win_low": tally.interval().0,
        "win_high": tally.interval().1,
        "verdict": tally.verdict().name(),
        "cost": tally.cost(),
        "anyone_down": tally.anyone_down(),
        "cut_off": tally.cut_off,
        "mean_rounds": tally.mean_rounds(),
        "mean_luck_spent": tally.mean_luck_spent(),
        "mean_threat_spent": tally.per_run(tally.threat_spent),
        "threat": forecast.threat(),
        "heroes": heroes.collect::<Vec<_>>(),
    })
}

fn describe(forecast: &Forecast, tally: &Tally) -> String {
    let [heroes, foes] = [forecast.heroes, forecast.foes].map(|side| side.name().to_lowercase());
    let slog = if tally.is_slog() { " That is long enough to drag." } else { "" };
    let arrival = match &forecast.start {
        Start::After(fights) => {
            format!("after {}", words::list(&Vec::from_iter(fights.iter().map(|fight| &fight.name))))
        }
        _ => "fresh".into(),
    };
    let mut lines = vec![
        forecast.encounter.name.clone(),
        format!("{}: {}.{slog}\n", tally.verdict().name(), tally.account(&forecast.party)),
        format!("A {heroes} party, {arrival}, against {foes} foes, starting with {} Threat.", forecast.threat()),
        format!(
            "It costs {} of their staying power, and someone goes down in {} of fights.",
            estimate(tally.cost()),
            estimate(tally.anyone_down())
        ),
        format!(
            "The party wins {} of {} (95% interval {}, sampling error only).",
            estimate(tally.win()),
            words::count(tally.runs as usize, "fight"),
            words::interval(tally.interval())
        ),
        format!(
            "On average: {:.1} rounds, {:.1} Luck and {:.1} Threat spent.",
            tally.mean_rounds(),
            tally.mean_luck_spent(),
            tally.per_run(tally.threat_spent)
        ),
    ];
    if tally.cut_off > 0 {
        lines.push(format!("Cut off undecided after {MOST_ROUNDS} rounds, and not counted as won: {}.", tally.cut_off));
    }
    let width = forecast.party.iter().map(|sheet| sheet.name.chars().count()).max().unwrap_or(0);
    lines.push(format!("\n{:width$}  Down  Likely Afflictions", ""));
    for (sheet, hero) in forecast.party.iter().zip(&tally.heroes) {
        let (down, afflictions) = (estimate(tally.per_run(hero.down)), words::likely_afflictions(hero.afflictions));
        lines.push(format!("{:width$}  {down:>4}  {afflictions}", sheet.name));
    }
    lines.push("\nIt plays simple tactics: no judgement calls, help, treatment or story.".into());
    lines.join("\n")
}
