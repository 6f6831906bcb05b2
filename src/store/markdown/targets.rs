//! What a link in the notes leads to.

use std::collections::HashMap;

use super::outline::{Heading, Scene};
use crate::names::fold;

/// How alike two titles must be, from 0 to 1, for one to be taken for a slip of the other.
const ALIKE: f64 = 0.7;

/// A beat, counted through the whole adventure, and its scene.
#[derive(Clone, Copy)]
struct Spot {
    beat: usize,
    scene: usize,
}

pub(super) struct Targets {
    pub titles: Vec<String>,
    scenes: Vec<String>,
    /// Under the headings of beats, then of scenes, then the lesser ones. Each is there as folded, and as bare.
    tiers: [HashMap<String, Vec<Spot>>; 3],
}

impl Targets {
    pub fn of(scenes: &[Scene]) -> Self {
        let (mut titles, mut tiers) = (Vec::new(), <[HashMap<String, Vec<Spot>>; 3]>::default());
        let mut enter = |tier: usize, heading: &Heading, spot| {
            for words in [&heading.words].into_iter().chain(&heading.anchor) {
                keys(words).for_each(|key| tiers[tier].entry(key).or_default().push(spot));
            }
        };
        for (place, scene) in scenes.iter().enumerate() {
            enter(1, &scene.heading, Spot { beat: titles.len(), scene: place });
            for section in &scene.sections {
                let spot = Spot { beat: titles.len(), scene: place };
                enter(0, &section.heading, spot);
                section.subheads.iter().for_each(|heading| enter(2, heading, spot));
                enter(2, &Heading { words: section.title.clone(), anchor: None }, spot);
                titles.push(section.title.clone());
            }
        }
        Self { titles, scenes: scenes.iter().map(|scene| fold(&scene.heading.words)).collect(), tiers }
    }

    /// The beat that a link means. Of several with one heading, it is the one in the link's own scene.
    pub fn find(&self, target: &str, scene: usize) -> Option<usize> {
        let within = |spots: &[Spot], scene: usize| {
            let first = spots.get(spots.partition_point(|spot| spot.scene < scene));
            first.filter(|spot| spot.scene == scene).or(spots.first()).map(|spot| spot.beat)
        };
        if let Some(spots) = self.called(target) {
            return within(spots, scene);
        }
        // `[[Scene#Beat]]`, or `[[File#Beat]]`.
        let (outer, inner) = target.rsplit_once('#')?;
        if let Some(spots) = self.called(inner) {
            let outer = fold(outer);
            return within(spots, self.scenes.iter().position(|name| *name == outer).unwrap_or(scene));
        }
        // GitHub calls the second `### Ambush` `#ambush-1`.
        let (name, number) = inner.rsplit_once('-')?;
        Some(self.called(name)?.get(number.parse::<usize>().ok()?)?.beat)
    }

    fn called(&self, name: &str) -> Option<&[Spot]> {
        let keys: Vec<_> = keys(name).collect();
        keys.iter().find_map(|key| self.tiers.iter().find_map(|tier| tier.get(key))).map(Vec::as_slice)
    }

    /// The title that a broken link may be a slip for.
    pub fn likeliest(&self, target: &str) -> Option<&str> {
        let clip = |name: &str| name.chars().take(40).collect::<String>().to_lowercase().replace('-', " ");
        let wanted = clip(target);
        let scored = self.titles.iter().map(|it| (strsim::normalized_levenshtein(&wanted, &clip(it)), it.as_str()));
        scored.filter(|(score, _)| *score >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, title)| title)
    }
}

/// An anchor has lost its heading's punctuation, so the second key has none.
fn keys(words: &str) -> impl Iterator<Item = String> + use<> {
    let folded = fold(words);
    let bare: String = folded.chars().filter(|c| c.is_alphanumeric()).collect();
    let bare = (!bare.is_empty()).then(|| format!("\n{bare}"));
    [folded].into_iter().filter(|key| !key.is_empty()).chain(bare)
}
