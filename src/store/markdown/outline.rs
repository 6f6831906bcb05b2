//! Which headings are the name, the scenes and the beats, in notes that may use any of the levels.

use std::collections::{BTreeSet, HashSet};

use super::Refused;
use super::blocks::{Block, Role};
use super::front_matter::FrontMatter;
use crate::adventure::MOST_BEATS;
use crate::limits::clipped;
use crate::links;
use crate::names::fold;

/// The level of a beat's heading, in notes that have one.
const BEAT: u8 = 3;

pub(super) struct Outline {
    pub name: String,
    pub summary: Option<String>,
    /// What comes before the first scene, and is about the whole adventure.
    pub preamble: Vec<Block>,
    pub scenes: Vec<Scene>,
}

#[derive(Default)]
pub(super) struct Scene {
    pub heading: Heading,
    pub sections: Vec<Section>,
}

/// A beat, as the notes have it.
#[derive(Default)]
pub(super) struct Section {
    pub heading: Heading,
    /// Like its heading, but one that a link can spell and that no other beat has.
    pub title: String,
    /// The lesser headings within it, which a link may name too.
    pub subheads: Vec<Heading>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Default)]
pub(super) struct Heading {
    pub words: String,
    /// As in `### The caves {#caves}`.
    pub anchor: Option<String>,
}

impl Heading {
    /// Also returns what a title has no room for: pictures, links, and words past the limit.
    fn of(mut block: Block) -> (Self, Option<Block>) {
        let text = block.text.trim();
        let anchored = text.strip_suffix('}').and_then(|text| text.rsplit_once("{#")).filter(|it| !it.1.contains(' '));
        let (text, anchor) = anchored.map_or((text, None), |(text, anchor)| (text, Some(anchor.to_owned())));
        let words = links::plain(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let heading = Self { words: clipped(&words).into(), anchor };
        if heading.words == words && links::find(text).next().is_none() {
            block.text.clear();
        }
        block.role = Role::Advice;
        (heading, Some(block).filter(|block| !block.text.is_empty() || !block.pictures.is_empty()))
    }
}

fn level(block: &Block) -> Option<u8> {
    if let Role::Heading(level) = block.role { Some(level) } else { None }
}

pub(super) fn of(mut blocks: Vec<Block>, front: FrontMatter, file: &str) -> Result<Outline, Refused> {
    let (name, mut preamble) = (take_name(&mut blocks), Vec::new());
    if let Some(title) = front.title.as_ref().filter(|&title| name.as_ref().map_or(clipped(title), |it| it) != title) {
        preamble.push(Block::advice(title.clone(), 1));
    }
    let name = clipped(&name.or(front.title).unwrap_or_else(|| file.into())).to_owned();
    let levels: Vec<_> = blocks.iter().filter_map(level).collect::<BTreeSet<_>>().into_iter().collect();
    let beat_level = match levels[..] {
        _ if levels.contains(&BEAT) => BEAT,
        [only] => only.max(BEAT),
        [_, second, ..] => second,
        [] => BEAT,
    };

    let whole = || Scene { heading: Heading { words: name.clone(), anchor: None }, sections: Vec::new() };
    let (mut scenes, mut waiting, mut count) = (Vec::<Scene>::new(), Section::default(), 0);
    let mut scene_level = 0;
    for block in blocks {
        let (line, level) = (block.line_at(0), level(&block));
        let Some(level) = level.filter(|&level| level <= beat_level) else {
            let is_before_all = scenes.is_empty() && !levels.is_empty();
            let section = scenes.last_mut().and_then(|scene| scene.sections.last_mut()).unwrap_or(&mut waiting);
            if is_before_all && block.role != Role::Aloud {
                preamble.push(block)
            } else {
                section.take(block)
            }
            continue;
        };
        let (heading, surplus) = Heading::of(block);
        if level == beat_level {
            scenes.extend(scenes.is_empty().then(whole));
            waiting.blocks.extend(surplus);
            // What a scene says before its first beat opens that beat.
            let section = Section { heading, ..std::mem::take(&mut waiting) };
            scenes.last_mut().into_iter().zip([section]).for_each(|(scene, section)| scene.sections.push(section));
        } else {
            match scenes.pop_if(|part| part.sections.is_empty() && scene_level < level) {
                // A part that holds scenes is no scene itself.
                Some(part) => {
                    waiting.blocks.insert(0, Block::advice(part.heading.words.clone(), line));
                    waiting.subheads.push(part.heading);
                }
                None => end_scene(&mut scenes, &mut waiting),
            }
            waiting.blocks.extend(surplus);
            scenes.push(Scene { heading, sections: Vec::new() });
            scene_level = level;
        }
        count += usize::from(level == beat_level);
        if count.max(scenes.len()) > MOST_BEATS {
            return Err(Refused(line, format!("the notes are too long: the limit is {MOST_BEATS} beats")));
        }
    }
    scenes.extend(scenes.is_empty().then(whole));
    end_scene(&mut scenes, &mut waiting);
    give_titles(&mut scenes);
    preamble.push(Block::advice(front.rest, 1));
    Ok(Outline { name, summary: front.summary, preamble, scenes })
}

impl Section {
    fn take(&mut self, block: Block) {
        if level(&block).is_some() {
            self.subheads.push(Heading::of(Block::advice(block.text.clone(), 1)).0);
        }
        self.blocks.push(block);
    }
}

/// The first heading is the name if it is the only `#`, or if the levels under it make scenes and beats.
fn take_name(blocks: &mut Vec<Block>) -> Option<String> {
    let count = |wanted| blocks.iter().filter(|block| level(block) == Some(wanted)).count();
    let first = blocks.iter().position(|block| level(block).is_some()).filter(|&at| level(&blocks[at]) == Some(1))?;
    if count(1) > 1 && (count(2) == 0 || count(BEAT) == 0) {
        return None;
    }
    let (heading, surplus) = Heading::of(blocks.remove(first));
    blocks.splice(first..first, surplus);
    Some(heading.words).filter(|words| !words.is_empty())
}

/// A scene with no beats is one beat.
fn end_scene(scenes: &mut [Scene], waiting: &mut Section) {
    if let Some(scene) = scenes.last_mut().filter(|scene| scene.sections.is_empty()) {
        scene.sections.push(Section { heading: scene.heading.clone(), ..std::mem::take(waiting) });
    }
}

fn give_titles(scenes: &mut [Scene]) {
    let spelt = |words: &str| match words.replace('[', "(").replace(']', ")").replace('|', "/") {
        words if fold(&words).is_empty() => "Untitled".into(),
        words => words,
    };
    let sections = scenes.iter().flat_map(|scene| &scene.sections);
    let written: HashSet<_> = sections.map(|section| fold(&spelt(&section.heading.words))).collect();
    let (mut given, mut numbers) = (HashSet::new(), std::collections::HashMap::new());
    for section in scenes.iter_mut().flat_map(|scene| &mut scene.sections) {
        let wanted = spelt(&section.heading.words);
        section.title.clone_from(&wanted);
        let mut is_free = given.insert(fold(&wanted));
        while !is_free {
            let number = numbers.entry(fold(&wanted)).and_modify(|number| *number += 1).or_insert(2_usize);
            let room = crate::limits::LONGEST_NAME - 8;
            section.title = format!("{} {number}", wanted.chars().take(room).collect::<String>());
            is_free = !written.contains(&fold(&section.title)) && given.insert(fold(&section.title));
        }
    }
}
