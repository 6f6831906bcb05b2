//! Fills each beat of an outline with its passages, advice, handouts and branches.

use std::sync::Arc;

use std::collections::{HashMap, HashSet};

use super::addresses::is_picture;
use super::blocks::{Block, Picture, Role};
use super::outline::Outline;
use super::targets::Targets;
use super::{Keep, MOST_WARNINGS, Refused};
use crate::adventure::{Adventure, Beat, BeatId, Branch, Exhibit, Handout, Passage, StoryScene};
use crate::jottings;
use crate::limits::{LONGEST_NAME, LONGEST_TEXT, clipped};
use crate::links::{self, Link};
use crate::store::transfer::EMBEDDED;
use crate::store::{Import, file_stem};

const MOST_LINKS: usize = 20_000;
const MOST_PICTURES: usize = 200;
/// In one beat, which the Story tab shows as one page.
const MOST_PARAGRAPHS: usize = 1000;

struct Writer<'a> {
    targets: Targets,
    ids: Vec<BeatId>,
    keep: Keep<'a>,
    warnings: Vec<String>,
    links: usize,
    pictures: usize,
}

/// Where a block stands. The preamble is in no beat.
#[derive(Clone, Copy)]
struct Here {
    scene: usize,
    beat: Option<usize>,
}

pub(super) fn adventure(outline: Outline, keep: Keep) -> Result<Import<Adventure>, Refused> {
    let targets = Targets::of(&outline.scenes);
    let mut writer = Writer { ids: ids(&targets.titles), targets, keep, warnings: Vec::new(), links: 0, pictures: 0 };
    let mut preamble = Beat::default();
    for block in outline.preamble {
        writer.write(block, Here { scene: 0, beat: None }, &mut preamble)?;
    }
    let (mut scenes, mut place) = (Vec::new(), 0);
    for (scene, notes) in outline.scenes.into_iter().enumerate() {
        let mut beats = Vec::new();
        for section in notes.sections {
            let mut beat = Beat { id: writer.ids[place].clone(), title: section.title, ..Beat::default() };
            beat.handouts.append(&mut preamble.handouts);
            if let Some(block) = section.blocks.get(MOST_PARAGRAPHS) {
                let why = format!("a beat holds {MOST_PARAGRAPHS} paragraphs at most; divide this one with headings");
                return Err(Refused(block.line_at(0), why));
            }
            for block in section.blocks {
                writer.write(block, Here { scene, beat: Some(place) }, &mut beat)?;
            }
            beats.push(Arc::new(beat));
            place += 1;
        }
        scenes.push(StoryScene { name: notes.heading.words, beats });
    }
    if scenes.iter().flat_map(|scene| &scene.beats).all(|beat| beat.is_ending()) {
        for (beat, next) in
            scenes.iter_mut().flat_map(|scene| &mut scene.beats).map(Arc::make_mut).zip(writer.ids.iter().skip(1))
        {
            beat.next.push(Branch { to: next.clone(), label: String::new(), when: Vec::new() });
        }
    }
    let mut background = preamble.advice;
    let is_blurb = |text: &String| text.len() <= LONGEST_NAME && !text.contains('\n') && !jottings::is_laid_out(text);
    let blurb = background.iter().take(2).position(|text| is_blurb(text) && text.ends_with(['.', '!', '?', '…']));
    let summary = outline.summary.or_else(|| blurb.map(|at| background.remove(at))).unwrap_or_default();
    let document =
        Adventure { summary, background: background.join("\n\n"), scenes, ..Adventure::blank(&outline.name) };
    Ok(Import { document, warnings: writer.warnings })
}

fn ids(titles: &[String]) -> Vec<BeatId> {
    let (mut given, mut numbers) = (HashSet::new(), HashMap::new());
    let id = |title: &String| {
        let stem = file_stem(title);
        let mut id = stem.clone();
        while !given.insert(id.clone()) {
            id = format!("{stem}-{}", numbers.entry(stem.clone()).and_modify(|number| *number += 1).or_insert(2_usize));
        }
        id.as_str().into()
    };
    titles.iter().map(id).collect()
}

impl Writer<'_> {
    fn write(&mut self, mut block: Block, here: Here, beat: &mut Beat) -> Result<(), Refused> {
        let (line, mut pictures) = (block.line_at(0), std::mem::take(&mut block.pictures));
        let refused =
            |what: &str, most| Err(Refused(line, format!("the notes are too long: the limit is {most} {what}")));
        self.links += links::find(&block.text).count();
        if self.links > MOST_LINKS {
            return refused("links", MOST_LINKS);
        }
        let (mut text, mut done) = (String::new(), 0);
        for link in links::find(&block.text) {
            let (before, line) = (&block.text[done..link.span.start], block.line_at(link.span.start));
            done = link.span.end;
            if is_picture(link.target) {
                // Obsidian's label is a caption, or else a width.
                let title = link.label.filter(|label| !label.chars().all(|c| c.is_ascii_digit() || c == 'x'));
                pictures.push(Picture { file: link.target.into(), title: title.unwrap_or_default().into(), line });
                text.extend(before.strip_suffix('!').map_or([before, link.words()], |before| [before, ""]));
            } else {
                text.extend([before, &self.link(&link, line, here, beat)]);
            }
        }
        text.push_str(&block.text[done..]);
        let lines: Vec<_> = text.lines().map(str::trim_end).filter(|line| !jottings::is_rule(line)).collect();
        let text = lines.join("\n").trim().to_owned();
        if text.chars().count() > LONGEST_TEXT {
            return refused("characters to a paragraph, a list or a table", LONGEST_TEXT);
        }
        match block.role {
            _ if text.is_empty() => {}
            Role::Aloud => beat.read.push(Passage { when: Vec::new(), text }),
            Role::Advice | Role::Heading(_) => beat.advice.push(text),
        }
        self.pictures += pictures.len();
        if self.pictures > MOST_PICTURES {
            return refused("pictures", MOST_PICTURES);
        }
        pictures.into_iter().for_each(|picture| self.handout(picture, beat));
        Ok(())
    }

    /// Makes the branch, and returns the link as the editor writes one.
    fn link(&mut self, link: &Link, line: usize, here: Here, beat: &mut Beat) -> String {
        let target = link.target.trim_start_matches('#').trim();
        let words = link.label.unwrap_or(target);
        let Some(place) = self.targets.find(link.target, here.scene) else {
            if self.warnings.len() <= MOST_WARNINGS {
                let hint = self.targets.likeliest(target).map(|title| format!(", though there is \"{title}\""));
                self.warnings.push(format!(
                    "Line {line}: there is no beat \"{}\"{}",
                    clipped(target),
                    hint.unwrap_or_default()
                ));
            }
            return links::written(target, link.label);
        };
        if here.beat == Some(place) {
            return words.into();
        }
        let (to, title) = (&self.ids[place], &self.targets.titles[place]);
        let says_title = links::can_name(words) && Link { target: words, ..link.clone() }.leads_to(title);
        if here.beat.is_some() && beat.next.iter().all(|branch| branch.to != *to) {
            let label = link.label.filter(|_| !says_title).map(clipped).unwrap_or_default();
            beat.next.push(Branch { to: to.clone(), label: label.into(), when: Vec::new() });
        }
        if says_title { links::written(words, None) } else { links::written(title, Some(words)) }
    }

    fn handout(&mut self, Picture { file, title, line }: Picture, beat: &mut Beat) {
        let kept = (self.keep)(&file);
        let file = if file.starts_with(EMBEDDED) { "Picture" } else { clipped(&file) };
        match kept.map_err(|error| error.fault.of(file)) {
            Ok(name) => {
                let stem = std::path::Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
                let called = if title.is_empty() { &*stem } else { clipped(&title) };
                beat.handouts.push(Handout { title: called.into(), shows: Exhibit::Picture(name) });
                beat.advice.extend((called.len() < title.len()).then(|| title.clone()));
            }
            Err(error) => {
                self.warnings.push(format!("Line {line}: a picture is left out ({error})"));
                beat.advice.push(format!("A picture is missing here: {}", format!("{title} ({file})").trim()));
            }
        }
    }
}
