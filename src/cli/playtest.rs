//! `jeddak playtest`

use std::collections::BTreeMap;
use std::io::{self, IsTerminal as _};
use std::path::Path;

use clap::{Args, value_parser};
use serde_json::{Map, Value, json};

use super::party::party;
use super::{Error, Report, booklet};
use crate::adventure::{Adventure, BeatId};
use crate::forecast::{Nights, Playtest};
use crate::game::words::{self, estimate};
use crate::store::{DataFolder, Library};

/// The nights between one report of progress and the next.
const STEP: u64 = 500;

#[derive(Debug, Args)]
pub(super) struct Options {
    /// An adventure's file, or the id or name of one in the library
    adventure: String,
    /// The heroes, by file or name [default: the five bundled heroes]
    #[arg(long, value_delimiter = ',', value_name = "WHO,WHO")]
    party: Vec<String>,
    /// How many nights to play
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    runs: u32,
    /// Another seed plays other nights
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Options {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let adventure = booklet::find_adventure(&self.adventure, &library)?;
        let playtest = Playtest { adventure, party: party(&self.party, &library)?, seed: self.seed };
        let (runs, mut nights) = (u64::from(self.runs), Nights::default());
        let progress = |line: &str| io::stderr().is_terminal().then(|| eprint!("\r{line:40}\r"));
        while nights.runs < runs {
            progress(&format!("Played {} of {runs} nights", nights.runs));
            let more = playtest.run(nights.runs..runs.min(nights.runs + STEP));
            nights = nights.merged(more);
        }
        progress("");
        Ok(Report::plain(&describe(&playtest.adventure, &nights), figures(&playtest.adventure, &nights)))
    }
}

fn figures(adventure: &Adventure, nights: &Nights) -> Value {
    let share = |id: &str, count| (id.to_owned(), nights.share(count).into());
    let (beats, endings) = (adventure.beats(), adventure.beats().filter(|beat| beat.is_ending()));
    let cues = adventure.beats().flat_map(|beat| &beat.cues);
    json!({
        "runs": nights.runs,
        "stuck": nights.stuck.values().sum::<u64>(),
        "beats": Map::from_iter(beats.map(|beat| share(beat.id.as_str(), nights.beats.get(&beat.id)))),
        "cues": Map::from_iter(cues.map(|cue| share(cue.id.as_str(), nights.cues.get(&cue.id)))),
        "endings": Map::from_iter(endings.map(|beat| share(beat.id.as_str(), nights.endings.get(&beat.id)))),
    })
}

fn describe(adventure: &Adventure, nights: &Nights) -> String {
    let at = |counts: &BTreeMap<BeatId, u64>| {
        let met = adventure.beats().filter(|beat| counts.contains_key(&beat.id));
        met.map(|beat| format!("{:>4}  {} ({})", estimate(nights.share(counts.get(&beat.id))), beat.title, beat.id))
            .collect()
    };
    let unreached = adventure.beats().filter(|beat| !nights.beats.contains_key(&beat.id));
    let unplayed = adventure.beats().flat_map(|beat| &beat.cues).filter(|cue| !nights.cues.contains_key(&cue.id));
    let never = unreached.map(|beat| format!("the beat {} ({})", beat.title, beat.id));
    let never = never.chain(unplayed.map(|cue| format!("the cue {} ({})", cue.title, cue.id))).collect();
    let sections: [(_, _, Vec<String>); 4] = [
        ("Stuck, with no way on:", "No night got stuck.", at(&nights.stuck)),
        ("Never reached:", "Every beat and cue was met.", never),
        ("Endings:", "No night reached an ending.", at(&nights.endings)),
        ("Some hero falls at:", "No hero ever fell.", at(&nights.falls)),
    ];
    let sections =
        sections.map(
            |(heading, none, lines)| {
                if lines.is_empty() { none.into() } else { format!("{heading}\n  {}", lines.join("\n  ")) }
            },
        );
    format!(
        "{}, played for {}\n\n{}",
        adventure.name,
        words::count(nights.runs as usize, "night"),
        sections.join("\n\n")
    )
}
