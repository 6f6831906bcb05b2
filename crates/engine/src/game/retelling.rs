//! The log as the players may have it: on their screen, in the recap, and as an export to hand round.

use super::Game;
use crate::history::{Audience, Entry, Line, Log, Mark, markdown};
use crate::table::CombatantId;

/// Whom an export of the log is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    Players,
    Narrator,
}

/// What the players would tell a friend: no dice, no bookkeeping, and nothing that they do not know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    pub title: String,
    /// Each scene's name, and what happened in it.
    pub scenes: Vec<(String, Vec<Line>)>,
}

const HEARD: [Audience; 2] = [Audience::Everyone, Audience::Listeners];

impl Game {
    pub(super) fn names_nobody_hidden(&self, entry: &Entry<CombatantId>) -> bool {
        !entry.who.iter().any(|&id| self.table.get(id).map_or(self.unseen.contains(&id), |who| who.hidden))
    }

    /// The moments that the players may know of, newest first, with their positions. Only some spans of each are theirs.
    pub(super) fn public_entries(&self) -> impl Iterator<Item = (usize, &Entry<CombatantId>)> {
        let mut retracted = Vec::new();
        self.log.iter().enumerate().rev().filter(move |(_, entry)| match &entry.mark {
            Mark::Retracts(id) => {
                retracted.push(id);
                false
            }
            Mark::Reveals(id) => retracted.extract_if(.., |other| *other == id).count() == 0,
            Mark::None | Mark::Landmark | Mark::Night => self.names_nobody_hidden(entry),
        })
    }

    /// Oldest first from this position, with the words for `audiences` alone and no heading that is a secret.
    fn retold(&self, start: usize, audiences: &[Audience]) -> Vec<Entry<CombatantId>> {
        let known: Vec<_> = self.public_entries().take_while(|(position, _)| *position >= start).collect();
        let mut heading = (&self.name, None);
        let retold =
            known.into_iter().rev().filter_map(|(_, Entry { scene, round, secret_heading, mark, sentence, .. })| {
                let sentence = sentence.only(audiences)?;
                heading = if *secret_heading { heading } else { (scene, *round) };
                let (scene, round, mark) = (heading.0.clone(), heading.1, mark.clone());
                Some(Entry {
                    scene,
                    round,
                    secret_heading: false,
                    who: Vec::new(),
                    mark,
                    sentence,
                    details: Vec::new(),
                })
            });
        retold.collect()
    }

    pub fn markdown(&self, readers: Readers) -> String {
        match readers {
            Readers::Narrator => {
                markdown::log(&format!("{}: the narrator's full log, secrets and all", self.name), &self.log)
            }
            Readers::Players => {
                let audiences: Vec<_> =
                    HEARD.into_iter().chain(self.numbers_shown.then_some(Audience::Numbers)).collect();
                markdown::log(&self.name, &Log::from_iter(self.retold(0, &audiences)))
            }
        }
    }

    /// Everything since the present game night began.
    pub fn recap(&self) -> Recap {
        let start = self.log.iter().rposition(|entry| entry.mark == Mark::Night).unwrap_or(0);
        let mut recap = Recap { title: self.name.clone(), scenes: Vec::new() };
        for entry in self.retold(start, &HEARD).into_iter().filter(|entry| entry.mark != Mark::None) {
            let line = entry.sentence;
            let only_repeats_the_heading = line.text().trim_end_matches('.') == entry.scene.trim_end_matches('.');
            // In an adventure, a fight belongs to the scene that led to it.
            let carries_on = self.story.is_some() && entry.round.is_some();
            match recap.scenes.last_mut() {
                _ if line.is_empty() || only_repeats_the_heading => {}
                Some((scene, lines)) if carries_on || *scene == entry.scene => lines.push(line),
                _ => recap.scenes.push((entry.scene, vec![line])),
            }
        }
        recap
    }
}

impl Recap {
    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n", markdown::escape(&self.title));
        for (scene, lines) in &self.scenes {
            text += &format!("\n## {}\n\n", markdown::escape(scene));
            text.extend(lines.iter().map(|line| format!("- {}\n", markdown::styled(line))));
        }
        text
    }
}
