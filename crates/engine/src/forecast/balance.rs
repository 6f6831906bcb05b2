//! Finds ways to change a fight so that it earns a wanted verdict.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Forecast, Tally, Verdict};
use crate::rules::{Attribute, Character, CharacterId, Effect, Rank, Talent};
use crate::table::{Consequence, Count, Encounter, FoeGroup, Moment, Tick, Trigger};

/// The fights played for each candidate.
const RUNS: u64 = 500;
/// The search stops at this many opening foes.
const MOST_FOES: usize = 120;
const LEADERS_TALENT: &str = "First Among Them";
/// A sheet with a higher one gets a warning.
const HIGHEST_RATING: u8 = 12;
/// The lengths that a clock may have. A longer one would drag.
const CLOCKS: RangeInclusive<u8> = 2..=8;
const TIME_RUNS_OUT: &str = "Time runs out";
const FOES_BREAK_OFF: &str = "The foes break off";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Numbers,
    /// One of the foes is made stronger.
    Leader,
    Wave,
    /// Time runs out for the heroes, or the foes break off.
    Clock,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Numbers, Self::Leader, Self::Wave, Self::Clock];

    pub fn name(self) -> &'static str {
        ["Other numbers", "A stronger leader", "A wave", "A clock"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub way: Way,
    /// The whole encounter, changed.
    pub encounter: Arc<Encounter>,
    /// What has changed, a line each.
    pub changes: Vec<String>,
    /// If nothing of this way earns the wanted verdict, this comes nearest.
    pub tally: Tally,
}

type Candidate = (Encounter, Vec<String>);

/// Line-ups from a single foe upward, one foe apart, each as near the prepared mix as can be.
fn ladder(mix: &[u8]) -> Vec<Vec<u8>> {
    let (mut counts, is_empty) = (vec![0_u8; mix.len()], mix.iter().all(|&count| count == 0));
    let grown = (0..MOST_FOES).map_while(|_| {
        let share = |group: &usize| (2 * u32::from(counts[*group]) + 1) * 10_000 / u32::from(mix[*group].max(1));
        let group = (0..mix.len()).filter(|&group| mix[group] > 0 || is_empty).min_by_key(share)?;
        counts[group] += 1;
        Some(counts.clone())
    });
    grown.collect()
}

/// A Monster, unless they are a villain, who gains a little with each step. The words say what.
fn strengthened(sheet: &Character, step: u8) -> (Character, String) {
    let (mut leader, mut gains) = (sheet.clone(), Vec::new());
    let (combat_dice, raise, d20s) = (step.div_ceil(3), (step + 1) / 3, step / 4);
    if leader.rank != Rank::Villain {
        (leader.rank, leader.menace) = (Rank::Monster, sheet.menace.max(1 + step / 3));
        gains.extend((leader.menace > sheet.menace).then(|| format!("Menace {}", leader.menace)));
    }
    for attribute in Attribute::ALL {
        let rating = &mut leader.attributes[attribute];
        *rating = rating.saturating_add(raise).min(HIGHEST_RATING).max(*rating);
    }
    gains.extend((raise > 0).then(|| format!("attributes +{raise}")));
    gains.push(format!("+{combat_dice} CD on a hit"));
    gains.extend((d20s > 0).then(|| format!("+{d20s}d20 on every test")));
    let effects = [Effect::CombatDice(combat_dice)].into_iter().chain((d20s > 0).then_some(Effect::Dice(d20s)));
    let mut talent = Talent { name: LEADERS_TALENT.into(), effects: effects.collect(), ..Talent::default() };
    talent.text = talent.sentence().unwrap_or_default();
    leader.talents.retain(|talent| talent.name != LEADERS_TALENT);
    leader.talents.push(talent);
    (leader, gains.join(", "))
}

impl Forecast {
    fn recounted(&self, counts: Vec<u8>) -> Candidate {
        let (mut encounter, party) = (Encounter::clone(&self.encounter), self.party.len());
        let changes = encounter.foes.iter_mut().zip(counts).filter_map(|(group, count)| {
            let now = Some(group.count.against(party)).filter(|&now| now != count)?;
            group.count.set_against(party, count);
            Some(format!("{}: {now} → {count}", self.encounter.sheet(&group.who)?.name))
        });
        let changes = changes.collect();
        (encounter, changes)
    }

    /// The opening group whose foes are toughest, by its place.
    fn strongest(&self) -> Option<(usize, &Arc<Character>)> {
        let present =
            self.encounter.foes.iter().enumerate().filter(|(_, group)| group.count.against(self.party.len()) > 0);
        let sheets = present.filter_map(|(place, group)| Some((place, self.encounter.sheet(&group.who)?)));
        sheets.min_by_key(|(_, sheet)| (sheet.rank, std::cmp::Reverse(sheet.monster_stress())))
    }

    fn led(&self, step: u8) -> Option<Candidate> {
        let ((place, sheet), party) = (self.strongest()?, self.party.len());
        let (mut encounter, (mut leader, gains)) = (Encounter::clone(&self.encounter), strengthened(sheet, step));
        let kin = encounter.groups().filter(|group| group.who == sheet.id);
        // One of a kind keeps their id, since the story may know them by it.
        if kin.map(|group| usize::from(group.count.against(party))).sum::<usize>() == 1 {
            *encounter.cast.iter_mut().find(|other| other.id == sheet.id)? = Arc::new(leader);
            return Some((encounter, vec![format!("{} grows stronger: {gains}", sheet.name)]));
        }
        let ids = (1..).map(|number| CharacterId::from(format!("{}-leader-{number}", sheet.id).as_str()));
        leader.id = ids.take(encounter.cast.len() + 1).find(|id| encounter.sheet(id).is_none())?;
        (leader.name, leader.short_name) = (format!("{} Leader", sheet.name), "Leader".into());
        let group = &mut encounter.foes[place];
        let promoted = FoeGroup { who: leader.id.clone(), count: Count::Exactly(1), packs: 0, ..group.clone() };
        group.count.set_against(party, group.count.against(party) - 1);
        encounter.foes.push(promoted);
        encounter.cast.push(Arc::new(leader));
        Some((encounter, vec![format!("One {} becomes a leader: {gains}", sheet.name)]))
    }

    fn reinforced(&self, count: u8) -> Option<Candidate> {
        let (place, sheet) = self.strongest()?;
        let mut encounter = Encounter::clone(&self.encounter);
        let wave = FoeGroup { count: Count::Exactly(count), hidden: false, ..encounter.foes[place].clone() };
        encounter.triggers.push(Trigger::new(Moment::Round(2), "More foes arrive", vec![Consequence::Wave(wave)]));
        Some((encounter, vec![format!("{} ×{count}, at the start of round 2", sheet.name)]))
    }

    /// It takes the place of any clock that an earlier balancing added.
    fn timed(&self, segments: u8, ending: Consequence) -> Candidate {
        let (title, change) = match ending {
            Consequence::Lose => (TIME_RUNS_OUT, format!("The heroes lose unless they win within {segments} rounds")),
            _ => (FOES_BREAK_OFF, format!("The foes run away after {segments} rounds")),
        };
        let mut encounter = Encounter::clone(&self.encounter);
        let is_ours = |trigger: &mut Trigger| [TIME_RUNS_OUT, FOES_BREAK_OFF].contains(&trigger.title.as_str());
        let replaced = encounter.triggers.extract_if(.., is_ours).last();
        let change = change + &replaced.map_or(String::new(), |old| format!(", in place of “{}”", old.title));
        let clock = Moment::Clock { segments, tick: Tick::RoundEnds, secret: false };
        encounter.triggers.push(Trigger::new(clock, title, vec![ending]));
        (encounter, vec![change])
    }

    /// Each way's candidates, from the easiest up.
    fn candidates(&self, way: Way) -> Vec<Candidate> {
        let mix: Vec<_> = self.encounter.foes.iter().map(|group| group.count.against(self.party.len())).collect();
        let mut candidates: Vec<_> = match way {
            Way::Numbers => ladder(&mix).into_iter().map(|counts| self.recounted(counts)).collect(),
            Way::Leader => (1..=12).filter_map(|step| self.led(step)).collect(),
            Way::Wave => (1..=20).filter_map(|count| self.reinforced(count)).collect(),
            Way::Clock => {
                let reprieves = CLOCKS.map(|segments| self.timed(segments, Consequence::Flee));
                reprieves.chain(CLOCKS.rev().map(|segments| self.timed(segments, Consequence::Lose))).collect()
            }
        };
        candidates.retain(|(encounter, _)| encounter.faults().is_empty());
        candidates
    }

    /// The ways that earn the verdict and do not drag, or failing that the nearest that does not. Other numbers
    /// are offered last if they only come near. It gives up once `cancelled` says so. `watch` is shown each candidate.
    pub fn balance(&self, aim: Verdict, cancelled: impl Fn() -> bool, watch: impl Fn(&Proposal)) -> Vec<Proposal> {
        let wanted = f64::from(aim as u8) + 0.5;
        let nearer = |a: &Proposal, b: &Proposal| {
            (a.tally.severity() - wanted).abs().total_cmp(&(b.tally.severity() - wanted).abs())
        };
        let best = |way| {
            let (candidates, mut tried) = (self.candidates(way), Vec::new());
            let (mut easier, mut harder) = (0, candidates.len());
            while easier < harder && !cancelled() {
                // Climb from below, since a huge fight is slow to play.
                let rung = usize::midpoint(easier, harder).min(2 * easier + 2);
                let (encounter, changes) = candidates[rung].clone();
                let encounter = Arc::new(encounter);
                let tally = Self { encounter: Arc::clone(&encounter), ..self.clone() }.run(0..RUNS);
                if tally.severity() < wanted && !tally.is_slog() {
                    easier = rung + 1
                } else {
                    harder = rung
                }
                let proposal = Proposal { way, encounter, changes, tally };
                watch(&proposal);
                tried.push(proposal);
            }
            tried.into_iter().filter(|proposal| !proposal.tally.is_slog() && !cancelled()).min_by(nearer)
        };
        let best: Vec<_> = Way::ALL.into_iter().filter_map(best).collect();
        let nearest = best.iter().min_by(|a, b| nearer(a, b)).map(|proposal| proposal.way);
        let is_offered = |proposal: &Proposal| {
            let is_recount = proposal.way == Way::Numbers && !proposal.changes.is_empty();
            proposal.tally.verdict() == aim || is_recount || nearest == Some(proposal.way)
        };
        let mut offered: Vec<_> = best.into_iter().filter(is_offered).collect();
        offered.sort_by_key(|proposal| proposal.tally.verdict() != aim);
        offered
    }
}
