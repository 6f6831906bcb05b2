//! Finds foe counts for a wanted verdict.

use std::sync::Arc;

use super::{Forecast, Tally, Verdict};
use crate::rules::Rank;
use crate::table::{Count, Encounter};

/// The fights played for each candidate.
const RUNS: u64 = 1000;
/// The search stops at this many opening foes.
const MOST_FOES: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// One for each of the encounter's opening groups. Waves are left as they are.
    pub counts: Vec<u8>,
    /// How it goes. If no counts earn the wanted verdict, these come nearest.
    pub tally: Tally,
}

/// Line-ups from a single foe upward, one foe apart, each as near the prepared mix as can be.
fn ladder(mix: &[u8]) -> Vec<Vec<u8>> {
    let mut counts = vec![0_u8; mix.len()];
    let grown = (0..MOST_FOES).map_while(|_| {
        let share = |group: &usize| (2 * u32::from(counts[*group]) + 1) * 10_000 / u32::from(mix[*group].max(1));
        let group = (0..mix.len()).min_by_key(share)?;
        counts[group] += 1;
        Some(counts.clone())
    });
    grown.collect()
}

impl Forecast {
    fn trial(&self, counts: Vec<u8>) -> Proposal {
        let mut encounter = Encounter::clone(&self.encounter);
        encounter.foes.iter_mut().zip(&counts).for_each(|(group, &count)| group.count = Count::Exactly(count));
        Proposal { counts, tally: Self { encounter: Arc::new(encounter), ..self.clone() }.run(0..RUNS) }
    }

    /// `None` with no opening foes, or once `cancelled` says so. `watch` is shown each line-up as it is tried.
    pub fn balance(&self, aim: Verdict, cancelled: impl Fn() -> bool, watch: impl Fn(&Proposal)) -> Option<Proposal> {
        let trial = |counts| {
            let proposal = self.trial(counts);
            watch(&proposal);
            proposal
        };
        let wanted = f64::midpoint(*aim.band().start(), *aim.band().end());
        let miss = |proposal: &Proposal| (proposal.tally.verdict() != aim, (proposal.tally.win() - wanted).abs());
        let mix: Vec<_> = self.encounter.foes.iter().map(|group| group.count.against(self.party.len())).collect();
        let (ladder, mut tried) = (ladder(&mix), Vec::new());
        let (mut easier, mut harder) = (0, ladder.len());
        while easier < harder && !cancelled() {
            // Climb from below, since a huge fight is slow to play.
            let rung = usize::midpoint(easier, harder).min(2 * easier + 4);
            tried.push(trial(ladder[rung].clone()));
            if tried.last()?.tally.win() > wanted { easier = rung + 1 } else { harder = rung }
        }
        // A Monster is a long step, so see whether minions alone can close the gap from the rung below.
        let is_minion = |group: &usize| {
            self.encounter.sheet(&self.encounter.foes[*group].who).is_some_and(|sheet| sheet.rank == Rank::Minion)
        };
        if let Some((group, below)) = (0..mix.len()).find(is_minion).zip(ladder.get(easier.wrapping_sub(1))) {
            for more in (1..=4).take_while(|_| !cancelled()) {
                let mut counts = below.clone();
                counts[group] += more;
                tried.push(trial(counts));
            }
        }
        tried
            .into_iter()
            .filter(|_| !cancelled())
            .min_by(|a, b| miss(a).partial_cmp(&miss(b)).unwrap_or(std::cmp::Ordering::Equal))
    }
}
