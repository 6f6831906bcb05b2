//! The log as the players may have it: on their screen, in the recap, and as an export to hand round.

use std::ops::Range;

use super::{Game, Night, words};
use crate::history::{Audience, Entry, Line, Log, Mark, Tone, markdown};
use crate::table::{CombatantId, Side};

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

/// The sentences that a drafted Previously keeps, from the end.
const MOST_RECALLED: usize = 16;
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
            Mark::None | Mark::Landmark | Mark::Tale(_) | Mark::Night => self.names_nobody_hidden(entry),
        })
    }

    /// Oldest first, with those of each entry's `words` that are for `audiences`, and no heading that is a secret.
    fn retold(
        &self,
        positions: Range<usize>,
        audiences: &[Audience],
        words: impl Fn(&Entry<CombatantId>) -> Option<&Line>,
    ) -> Vec<Entry<CombatantId>> {
        let known = self.public_entries().take_while(|(position, _)| *position >= positions.start);
        let known: Vec<_> = known.filter(|(position, _)| *position < positions.end).collect();
        let mut heading = (&self.name, None);
        let retold =
            known.into_iter().rev().filter_map(|(_, entry @ Entry { scene, round, secret_heading, mark, .. })| {
                let sentence = words(entry)?.only(audiences)?;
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
                markdown::log(
                    &self.name,
                    &Log::from_iter(self.retold(0..self.log.len(), &audiences, |entry| Some(&entry.sentence))),
                )
            }
        }
    }

    /// The night so far, or the one that has just ended.
    pub fn recap(&self) -> Recap {
        self.recap_of(&self.tonight())
    }

    /// The secrets that came out.
    pub fn secrets_of(&self, night: &Night) -> Vec<String> {
        let reveals = self.retold(night.log.clone(), &HEARD, |entry| {
            matches!(entry.mark, Mark::Reveals(_)).then_some(&entry.sentence)
        });
        reveals.iter().map(|entry| without_lead(&entry.sentence).text()).collect()
    }

    /// The turns of tonight's story and its secrets, as the players know them, a paragraph to a scene.
    pub(super) fn draft_previously(&self) -> String {
        let night = self.tonight();
        let mut told = self.retold(night.log.clone(), &HEARD, |entry| match &entry.mark {
            // In an adventure, the beats tell what came of a fight.
            Mark::Tale(tale) if entry.who.is_empty() || self.story.is_none() => Some(tale),
            Mark::Reveals(_) => Some(&entry.sentence),
            _ => None,
        });
        if told.is_empty() {
            told = self.retold(night.log, &HEARD, story_of);
        }
        let told = &told[told.len().saturating_sub(MOST_RECALLED)..];
        let scenes =
            told.chunk_by(|one, next| one.scene == next.scene || (self.story.is_some() && next.round.is_some()));
        let paragraph = |scene: &[Entry<CombatantId>]| {
            scene
                .iter()
                .map(|entry| without_lead(&entry.sentence).text())
                .map(|it| it.clone() + full_stop(&it))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut paragraphs: Vec<_> = scenes.map(paragraph).collect();
        let fallen = night.tally.fallen.iter().filter(|who| who.side == Side::Heroes && self.story.is_some());
        let fallen = words::list(&fallen.map(|who| &who.name).collect::<Vec<_>>());
        paragraphs.extend((!fallen.is_empty()).then(|| format!("Along the way, the fighting brought down {fallen}.")));
        if self.is_fight_on() && !self.table.is_ambush() {
            paragraphs.push("We left the heroes in the thick of a fight.".into());
        }
        paragraphs.join("\n\n")
    }

    pub fn recap_of(&self, night: &Night) -> Recap {
        let mut recap = Recap { title: self.name.clone(), scenes: Vec::new() };
        for entry in self.retold(night.log.clone(), &HEARD, story_of) {
            let line =
                if matches!(entry.mark, Mark::Reveals(_)) { without_lead(&entry.sentence) } else { entry.sentence };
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

/// An entry's words in the recap, if it has a place there.
fn story_of(entry: &Entry<CombatantId>) -> Option<&Line> {
    match &entry.mark {
        Mark::Tale(tale) => Some(tale),
        Mark::Landmark | Mark::Reveals(_) => Some(&entry.sentence),
        Mark::None | Mark::Night | Mark::Retracts(_) => None,
    }
}

/// What an author's words lack, if another sentence is to follow them.
fn full_stop(words: &str) -> &'static str {
    if words.ends_with(char::is_alphanumeric) { "." } else { "" }
}

/// Less such words as "A secret comes out."
fn without_lead(line: &Line) -> Line {
    let rest = Line(line.0.iter().skip_while(|span| span.tone == Tone::Strong).cloned().collect());
    rest.only(&HEARD).unwrap_or_default()
}

impl Recap {
    /// Each scene's name, and all that happened in it as one paragraph.
    pub fn paragraphs(&self) -> impl Iterator<Item = (&str, Line)> {
        self.scenes.iter().map(|(scene, lines)| {
            let mut paragraph = Line::default();
            for line in lines {
                paragraph.push(if paragraph.is_empty() { "" } else { " " }, Tone::Plain, Audience::Everyone);
                paragraph.0.extend_from_slice(&line.0);
                paragraph.push(full_stop(&line.text()), Tone::Plain, Audience::Everyone);
            }
            (scene.as_str(), paragraph)
        })
    }

    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n", markdown::escape(&self.title));
        for (scene, lines) in &self.scenes {
            text += &format!("\n## {}\n\n", markdown::escape(scene));
            text.extend(lines.iter().map(|line| format!("- {}\n", markdown::styled(line))));
        }
        text
    }
}
