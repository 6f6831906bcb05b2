//! The night in brief, from the log.

use crate::game::Game;
use crate::history::{Audience, Line, Mark, Tone, markdown};

/// What the players would tell a friend: no dice, no bookkeeping, and nothing that they do not know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    pub title: String,
    /// Each scene's name, and what happened in it.
    pub scenes: Vec<(String, Vec<Line>)>,
}

impl Game {
    /// Everything since the present game night began.
    pub fn recap(&self) -> Recap {
        let start = self.log.iter().rposition(|entry| entry.mark == Mark::Night).unwrap_or(0);
        let mut recap = Recap { title: self.name.clone(), scenes: Vec::new() };
        for entry in self.log.iter().skip(start).filter(|entry| entry.mark != Mark::None && self.is_public(entry)) {
            let told =
                entry.sentence.0.iter().filter(|span| span.audience == Audience::Everyone && span.tone != Tone::Quiet);
            let line = Line(told.cloned().collect());
            let only_repeats_the_heading = line.text().trim_end_matches('.') == entry.scene.trim_end_matches('.');
            // In an adventure, a fight belongs to the scene that led to it.
            let carries_on = self.story.is_some() && entry.round.is_some();
            match recap.scenes.last_mut() {
                _ if line.is_empty() || only_repeats_the_heading => {}
                Some((scene, lines)) if carries_on || *scene == entry.scene => lines.push(line),
                _ => recap.scenes.push((entry.scene.clone(), vec![line])),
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
