//! An adventure as a booklet, complete enough to run the night from with no computer.

mod beat;
mod cover;
mod fight;
mod front;
pub(super) mod handouts;
mod parts;
mod place;
mod plate;
mod words;

use self::parts::{chapter, one_line};
use self::place::Place;
use self::words::Words;
use super::foe_cards::foe_cards;
use super::likeness::Likeness;
use super::needs::Role;
use super::plan::Atlas;
use super::reference::reference;
use crate::adventure::Adventure;
use crate::page::flow::{self, Block};
use crate::page::{Bookmark, Drawing, Paper, Printout, Spot, spots};
use crate::rules::Character;
use crate::store::Library;
use crate::store::reference::Reference;
use crate::table::FoeGroup;

/// A cover, the contents, the background, every beat in order, a card for each foe, the rules, and the handouts.
pub fn booklet(adventure: &Adventure, library: &Library, paper: Paper) -> Printout {
    let (cover, summary) = cover::cover(adventure, paper);
    let back = back(adventure, library, paper);
    let mut bookmarks = bookmarks(adventure, &back.pages);
    let (mut words, mut atlas) = (Words { adventure, digits: 2 }, Atlas::new(library.pictures()));
    let pages = loop {
        let mut blocks = front::contents(&bookmarks, words, paper.body().0);
        blocks.push(Block::Together(front::briefing(adventure, summary, paper.body().0)));
        blocks.push(Block::PageBreak);
        blocks.extend(story(words, &mut atlas, library, paper));
        let pages = flow::pages(paper, "", &blocks);
        let digits = (1 + pages.len() + back.pages.len()).to_string().len();
        if digits <= words.digits {
            break with_footers(pages, adventure);
        }
        words.digits = digits;
    };
    bookmarks.insert(0, bookmark(Place::Contents, "Contents", Vec::new()));
    let parts = [Printout::new(vec![cover]), Printout::new(pages).warned(atlas.warnings), back];
    Printout { bookmarks, ..Printout::from_iter(parts).numbered(1) }
}

fn story(words: Words, atlas: &mut Atlas, library: &Library, paper: Paper) -> Vec<Block> {
    let (mut blocks, mut numbers, width) = (Vec::new(), 1.., paper.body().0);
    for (scene, number) in words.adventure.scenes.iter().zip(1..) {
        blocks.push(chapter(&format!("Scene {number}"), &scene.name, Place::Scene(number), width));
        for (each, number) in scene.beats.iter().zip(&mut numbers) {
            blocks.extend(beat::beat(each, number, words, atlas, library, width));
        }
    }
    blocks
}

/// The cards, the rules and the handouts.
fn back(adventure: &Adventure, library: &Library, paper: Paper) -> Printout {
    let mut foes: Vec<&Character> = Vec::new();
    for sheet in adventure.encounters.iter().flat_map(|encounter| &encounter.cast) {
        if !foes.contains(&&**sheet) {
            foes.push(sheet);
        }
    }
    let card = |sheet| {
        let mut likeness = Likeness::new(sheet, library.pictures());
        let is_theirs = |group: &FoeGroup| group.who == likeness.sheet.id;
        let mut fights = adventure.encounters.iter();
        let helps = fights.clone().any(|fight| fight.allies.iter().any(is_theirs));
        likeness.role =
            if helps && !fights.any(|fight| fight.groups().any(is_theirs)) { Role::Ally } else { Role::Foe };
        likeness
    };
    let foes: Vec<_> = foes.into_iter().map(card).collect();
    let rules = match Reference::bundled() {
        Ok(rules) => reference(&rules, None, paper),
        Err(error) => Printout::default().warned([error.to_string()]),
    };
    let handouts = handouts::pages(adventure, library.pictures(), paper);
    [Place::Cards.opens(foe_cards(&foes, paper)), Place::Rules.opens(rules), handouts].into_iter().collect()
}

fn bookmark(place: Place, title: &str, within: Vec<Bookmark>) -> Bookmark {
    Bookmark { title: one_line(title), spot: place.into(), within }
}

/// All that follows the contents. Of the `back`, only what could be printed is listed.
fn bookmarks(adventure: &Adventure, back: &[Drawing]) -> Vec<Bookmark> {
    let (mut all, mut numbers) = (vec![bookmark(Place::Briefing, "Before you begin", Vec::new())], 1..);
    for (scene, number) in adventure.scenes.iter().zip(1..) {
        let beats = scene.beats.iter().zip(&mut numbers);
        let beats =
            beats.map(|(beat, number)| bookmark(Place::Beat(number), &format!("{number}. {}", beat.title), Vec::new()));
        let name = if scene.name.trim().is_empty() { &format!("Scene {number}") } else { &scene.name };
        all.push(bookmark(Place::Scene(number), name, beats.collect()));
    }
    let printed = spots(back);
    let is_printed = |each: &Bookmark| printed.contains_key(&each.spot);
    let rest = [bookmark(Place::Cards, "Foe cards", Vec::new()), bookmark(Place::Rules, "The rules", Vec::new())];
    all.extend(rest.into_iter().filter(is_printed));
    let handouts = handouts::all(adventure).into_iter().zip(1..);
    let handouts = handouts.map(|(handout, number)| {
        bookmark(Place::Handout(number), &format!("Handout {number}: {}", handout.title), Vec::new())
    });
    let within: Vec<_> = handouts.filter(is_printed).collect();
    if let Some(spot) = within.first().map(|first| first.spot) {
        all.push(Bookmark { title: "Handouts".into(), spot, within });
    }
    all
}

/// Each page names the adventure, and the last scene to have begun.
fn with_footers(mut pages: Vec<Drawing>, adventure: &Adventure) -> Vec<Drawing> {
    let spots = spots(&pages);
    let start = |number| spots.get(&Spot::from(Place::Scene(number))).map(|(page, _)| *page);
    let starts: Vec<_> =
        adventure.scenes.iter().zip(1..).filter_map(|(scene, n)| Some((start(n)?, &scene.name))).collect();
    for (index, page) in pages.iter_mut().enumerate() {
        let scene = starts.iter().rfind(|(start, _)| *start <= index).map(|(_, name)| name.as_str());
        let subject = format!("{} · {}", adventure.name, scene.unwrap_or("the narrator's booklet"));
        page.items.push(flow::footer(page.size, &subject));
    }
    pages
}
