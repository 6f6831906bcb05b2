//! What an author should know of each beat. None of it stops an adventure from being played.

use std::collections::{HashMap, HashSet};

use super::{Adventure, Beat, BeatId, Condition, Effect};
use crate::names::fold;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Snag {
    #[error("No beat is called “{0}”.")]
    BrokenLink(String),
    #[error("Nothing leads here. Link to this beat from another.")]
    Unreached,
    #[error("No ending can be reached from here.")]
    NoWayOut,
    #[error("An earlier beat has this title, so links lead there.")]
    Namesake,
    #[error("Nothing is written here yet.")]
    Blank,
    #[error("Its fight has no foes.")]
    NoFoes,
    #[error("It waits for “{0}”, which nothing brings about. You can still tick that in play.")]
    NeverSet(String),
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// By their folded titles.
    titled: HashMap<String, BeatId>,
    snags: HashMap<BeatId, Vec<Snag>>,
}

impl Survey {
    pub fn of(adventure: &Adventure) -> Self {
        let mut survey = Self::default();
        let namesakes: Vec<_> = adventure.beats().map(|beat| survey.learn(beat)).collect();
        let (reached, ending) = (adventure.reached(), adventure.able_to_end());
        let effects = adventure.beats().flat_map(Beat::effects);
        let set: HashSet<_> = effects.filter_map(|it| if let Effect::Set(id) = it { Some(id) } else { None }).collect();
        for (beat, is_namesake) in adventure.beats().zip(namesakes) {
            let broken = beat.links().filter(|link| survey.target(link.target).is_none());
            let mut snags: Vec<_> = broken.map(|link| Snag::BrokenLink(link.target.into())).collect();
            let fight = beat.fight.as_ref().and_then(|fight| adventure.encounter(&fight.encounter));
            let plain = [
                (!reached.contains(&beat.id), Snag::Unreached),
                (!ending.contains(&beat.id), Snag::NoWayOut),
                (is_namesake, Snag::Namesake),
                (beat.advice.is_empty() && beat.read.is_empty() && beat.is_blank(), Snag::Blank),
                (fight.is_some_and(|fight| fight.groups().next().is_none()), Snag::NoFoes),
            ];
            snags.extend(plain.into_iter().filter_map(|(holds, snag)| holds.then_some(snag)));
            snags.extend(beat.conditions().into_iter().filter_map(|condition| match condition {
                Condition::Is(id) if !set.contains(id) => Some(Snag::NeverSet(adventure.flag(id)?.name.clone())),
                _ => None,
            }));
            snags.dedup();
            survey.snags.extend((!snags.is_empty()).then(|| (beat.id.clone(), snags)));
        }
        survey
    }

    /// Returns whether its title was known already.
    fn learn(&mut self, beat: &Beat) -> bool {
        let first = self.titled.entry(fold(&beat.title)).or_insert_with(|| beat.id.clone());
        *first != beat.id && !beat.title.is_empty()
    }

    /// Where a link leads.
    pub fn target(&self, title: &str) -> Option<&BeatId> {
        self.titled.get(&fold(title))
    }

    /// The beat with the shortest title that starts so, or else that has a word which does.
    pub fn completion(&self, typed: &str) -> Option<&BeatId> {
        let start = Some(fold(typed)).filter(|start| !start.is_empty())?;
        let within = format!(" {start}");
        let fitting = self.titled.iter().filter(|(title, _)| title.starts_with(&start) || title.contains(&within));
        fitting.min_by_key(|(title, _)| (!title.starts_with(&start), title.len(), *title)).map(|(_, id)| id)
    }

    pub fn snags(&self, beat: &BeatId) -> &[Snag] {
        self.snags.get(beat).map_or(&[], Vec::as_slice)
    }

    /// How many beats have any.
    pub fn snagged(&self) -> usize {
        self.snags.len()
    }
}

impl Adventure {
    /// The beats that the first leads to, in however many steps.
    pub(super) fn reached(&self) -> HashSet<&BeatId> {
        spread(self.beats().take(1), self.beats().flat_map(|beat| beat.ways().map(move |to| (&beat.id, to))))
    }

    fn able_to_end(&self) -> HashSet<&BeatId> {
        let back = self.beats().flat_map(|beat| beat.ways().map(move |to| (to, &beat.id)));
        spread(self.beats().filter(|beat| beat.is_ending()), back)
    }
}

fn spread<'a>(
    from: impl Iterator<Item = &'a Beat>,
    steps: impl Iterator<Item = (&'a BeatId, &'a BeatId)>,
) -> HashSet<&'a BeatId> {
    let mut onward = HashMap::<_, Vec<_>>::new();
    steps.for_each(|(from, to)| onward.entry(from).or_default().push(to));
    let mut waiting: Vec<_> = from.map(|beat| &beat.id).collect();
    let mut reached: HashSet<_> = waiting.iter().copied().collect();
    while let Some(id) = waiting.pop() {
        waiting.extend(onward.remove(id).into_iter().flatten().filter(|to| reached.insert(*to)));
    }
    reached
}
