//! The narrator's booklet, read back from its PDF.

use std::sync::Arc;

use jeddak::adventure::{Adventure, Cue, Effect, Exhibit, Handout, Passage};
use jeddak::page::{Paper, Point, Printout};
use jeddak::print::booklet::booklet;
use jeddak::store::Library;
use jeddak::table::map::{Background, Distance, Link, Terrain, Zone, ZoneId};
use jeddak::table::{Consequence, Encounter, Moment, Trigger};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::pdf::reader;
use crate::pdf::ways::ways;

/// Without spaces, which line breaks move.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn read_back(adventure: &Adventure, library: &Library, paper: Paper) -> String {
    let printout = booklet(adventure, library, paper);
    assert_eq!(printout.warnings, [""; 0]);
    let pages = reader::printed(&printout);
    reader::assert_tidy(&pages);
    squeezed(&reader::text(&pages))
}

#[test]
fn every_bundled_adventure_prints_whole_on_both_papers() {
    let library = Library::bundled().unwrap();
    for (adventure, paper) in library.adventures().flat_map(|each| Paper::ALL.map(|paper| (each, paper))) {
        let text = read_back(adventure, &library, paper);
        let mut wanted = vec![&adventure.background];
        wanted.extend(adventure.secrets.iter().map(|secret| &secret.text));
        for beat in adventure.beats() {
            wanted.extend(beat.read.iter().map(|passage| &passage.text).chain(&beat.advice));
            wanted.extend(beat.cues.iter().flat_map(|cue| [&cue.title, &cue.read, &cue.advice]));
        }
        for encounter in &adventure.encounters {
            wanted.extend(encounter.triggers.iter().map(|trigger| &trigger.text));
            wanted.extend(encounter.cast.iter().map(|sheet| &sheet.name));
        }
        let wanted = wanted.into_iter().map(|words| jeddak::links::plain(words));
        wanted.for_each(|words| assert!(text.contains(&squeezed(&words)), "{paper:?} lacks: {words}"));
    }
}

#[test]
fn the_machinery_is_put_in_plain_words() {
    let library = Library::bundled().unwrap();
    let text = read_back(library.adventure("quickstart").unwrap(), &library, Paper::A4);
    for words in [
        "Only if “Alarm raised” is not ticked.",
        "In every case. Out of the sun",
        "Take 1 from “Shots left”.",
        "Bring on 4 × Raider, for 4 Threat.",
        "in 2 packs · Stern 4 4 6 6 8 8",
        "suffers 2 combat dice, to Fear or Injury.",
        "It leads into the adventure “The Apes' Lair”.",
        "Pass Daring + Reason at D2, in Deck gun. They have 3 tries.",
        "Tick a box each round, after the heroes' turns.",
        "The foes yield.",
        "AMIDSHIPS Heroes start here",
    ] {
        assert!(text.contains(&squeezed(words)), "{words}");
    }
}

#[test]
fn paper_says_nothing_of_keys_and_buttons() {
    let library = Library::bundled().unwrap();
    for adventure in library.adventures() {
        let text = read_back(adventure, &library, Paper::A4).to_lowercase();
        for words in ["press H", "press a hero", "chip on", "the roster", "click the"] {
            assert!(!text.contains(&squeezed(words).to_lowercase()), "{}: {words}", adventure.name);
        }
    }
}

/// The page on which a beat's heading stands, counted from 0.
fn page_of(pages: &[reader::Page], number: usize) -> usize {
    let is_heading =
        |words: &reader::Words| words.size == 16.0 && words.at.0 < 94.0 && words.text == number.to_string();
    pages.iter().position(|page| page.words.iter().any(is_heading)).unwrap()
}

/// Every page but the cover has its own number, once, and something above it.
#[track_caller]
fn assert_numbered_and_filled(pages: &[reader::Page]) {
    for (page, number) in pages.iter().zip(1..).skip(1) {
        let folios: Vec<_> = page.words.iter().filter(|it| it.at.1 < 36.0 && it.text.starts_with("Page ")).collect();
        assert_eq!(Vec::from_iter(folios.iter().map(|it| &it.text)), [&format!("Page {number} of {}", pages.len())]);
        assert!(page.words.iter().any(|it| it.at.1 > 36.0 && !it.text.trim().is_empty()), "page {number} is empty");
    }
}

/// Each printed page number is under a link to that page, and each beat's bookmark opens at its heading.
#[track_caller]
fn assert_leads_true(printout: &Printout, pages: &[reader::Page], adventure: &Adventure) {
    let ways = ways(printout);
    for (index, page) in pages.iter().enumerate() {
        for words in &page.words {
            let reference =
                words.text.strip_prefix("(page").map(|rest| rest.trim_matches(|c: char| !c.is_ascii_digit()));
            let in_contents = index == 1 && words.size == 9.0 && words.at.0 > page.size.0 - 62.0;
            if let Some(number) = reference.or(in_contents.then_some(&words.text)) {
                let link =
                    ways.links.iter().find(|(on, corner, _)| *on == index && (*corner - words.at).length() < 4.0);
                // A handout that is left out has neither.
                assert_eq!(link.map(|link| link.2 + 1), number.parse().ok(), "{words:?}");
            }
        }
    }
    let beats = ways.bookmarks.iter().filter(|(depth, title, _)| *depth == 1 && !title.starts_with("Handout"));
    let headings = (1..=adventure.beats().count()).map(|number| page_of(pages, number));
    assert_eq!(Vec::from_iter(beats.map(|bookmark| bookmark.2)), Vec::from_iter(headings));
}

#[test]
fn contents_links_and_bookmarks_lead_to_the_right_pages() {
    let library = Library::bundled().unwrap();
    let adventure = library.adventure("jeddaras-shadow").unwrap();
    let printout = booklet(adventure, &library, Paper::Letter);
    let pages = reader::printed(&printout);
    assert_numbered_and_filled(&pages);
    assert_leads_true(&printout, &pages, adventure);
    let text = squeezed(&reader::text(&pages));
    for branch in adventure.beats().flat_map(|beat| &beat.next) {
        let (beat, number) = adventure.beats().zip(1..).find(|(beat, _)| beat.id == branch.to).unwrap();
        let wanted = format!("→ {number}. {} (page {})", beat.title, page_of(&pages, number) + 1);
        assert!(text.contains(&squeezed(&wanted)), "{wanted}");
    }
    let contents = squeezed(&reader::text(&pages[1..2]));
    assert!(
        contents.contains(&squeezed(&format!("30. Three hundred lamps an ending {}", page_of(&pages, 30) + 1))),
        "{contents}"
    );
    let bookmarks = ways(&printout).bookmarks;
    assert_eq!(bookmarks[0], (0, "Contents".into(), 1));
    let (_, title, page) = bookmarks.last().unwrap();
    assert!(title.starts_with("Handout 5: ") && *page + 1 == pages.len(), "{bookmarks:?}");
}

#[test]
fn a_wave_of_two_kinds_is_announced_once() {
    let library = Library::bundled().unwrap();
    let mut adventure = Adventure::clone(library.adventure("quickstart").unwrap());
    let fight = Arc::make_mut(&mut adventure.encounters[0]);
    let waves = fight.foes.iter().cloned().map(Consequence::Wave).collect();
    fight.triggers.push(Trigger::new(Moment::Round(3), "More foes arrive", waves));
    let text = read_back(&adventure, &library, Paper::A4);
    let (_, after) = text.split_once("Morefoesarrive").unwrap();
    let wave = squeezed("As the round begins. These join the fight, for no Threat. Heroes at the table 1 2 3 4 5 6");
    assert!(after.starts_with(&wave) && !after.contains("Morefoes"), "{after}");
    assert!(after[wave.len()..].starts_with(&squeezed("Raider Lieutenant Stern 1 1 1 1 1 1 Raider")));
}

/// Makes up adventures with the texts and the maps that are hardest to lay out.
struct Author(Xoshiro256PlusPlus);

impl Author {
    fn upto(&mut self, most: usize) -> usize {
        self.0.random_range(0..=most)
    }

    fn name(&mut self) -> String {
        ["", "Iss", "The lost sea of Korus", &"W".repeat(300), &"The long march ".repeat(20)][self.upto(4)].into()
    }

    fn text(&mut self) -> String {
        match self.upto(11) {
            0 | 1 => String::new(),
            2 => " \n ".into(),
            3 => format!("Wait.{}Now.", "\n".repeat(150)),
            4 => "A line.\n".repeat(self.upto(80)),
            5 => format!("|{0}\n|{1}\n|{0}", " WWW |".repeat(30), "---|".repeat(30)),
            6 => "- One\n    - Two\n10000. Three".into(),
            _ => "The Iss runs on and on. ".repeat(self.upto(30)),
        }
    }

    fn fight(&mut self, fight: &mut Encounter) {
        (fight.name, fight.summary, fight.notes) = (self.name(), self.text(), self.text());
        for _ in 0..self.upto(2) {
            let waves = fight.foes.iter().cloned().map(Consequence::Wave).collect();
            fight.triggers.push(Trigger { text: self.text(), ..Trigger::new(Moment::Round(2), self.name(), waves) });
        }
        let map = Arc::make_mut(fight.map.as_mut().unwrap());
        map.background = Background::Plain;
        for id in 10..10 + self.upto(25) as u16 {
            let (x, y, side) = (self.upto(950) as f32, self.upto(300) as f32, 20.0 + self.upto(80) as f32);
            let outline = vec![Point(x, y), Point(x + side, y), Point(x, y + side)];
            map.zones.push(Zone { id: ZoneId(id), name: self.name(), outline, terrain: Terrain::new(id as u8 % 2, 0) });
            map.links.push(Link { between: (ZoneId(id), map.zones[0].id), distance: Distance::Away, obstacle: true });
        }
    }

    fn adventure(&mut self, model: &Adventure) -> Adventure {
        let (name, summary, background) = (self.name(), self.text(), self.text());
        let mut adventure = Adventure { name, summary, background, ..model.clone() };
        adventure.encounters.truncate(1);
        self.fight(Arc::make_mut(&mut adventure.encounters[0]));
        adventure.scenes.truncate(1 + self.upto(1));
        let tests: Vec<_> = model.beats().flat_map(|beat| &beat.cues).collect();
        for scene in &mut adventure.scenes {
            scene.name = self.name();
            for beat in scene.beats.iter_mut().map(Arc::make_mut) {
                beat.title = self.name();
                beat.read = (0..self.upto(2)).map(|_| Passage { when: Vec::new(), text: self.text() }).collect();
                beat.advice = (0..self.upto(2)).map(|_| self.text()).collect();
                beat.handouts = Vec::from_iter(
                    (self.upto(2) == 0).then(|| Handout { title: self.name(), shows: Exhibit::Words(self.text()) }),
                );
                beat.cues.clear();
                for _ in 0..[0, 1, 6][self.upto(2)] {
                    let (cue, then) = (tests[self.upto(tests.len() - 1)].clone(), vec![Effect::Go(beat.id.clone())]);
                    beat.cues.push(Cue { title: self.name(), read: self.text(), then, ..cue });
                }
            }
        }
        adventure
    }
}

#[test]
fn no_made_up_adventure_overprints_or_leaves_a_page_empty() {
    let library = Library::bundled().unwrap();
    for (seed, paper) in (0..6).zip(Paper::ALL.into_iter().cycle()) {
        println!("seed {seed}");
        let adventure =
            Author(Xoshiro256PlusPlus::seed_from_u64(seed)).adventure(library.adventure("quickstart").unwrap());
        let printout = booklet(&adventure, &library, paper);
        let pages = reader::printed(&printout);
        reader::assert_tidy(&pages);
        assert_numbered_and_filled(&pages);
        assert_leads_true(&printout, &pages, &adventure);
    }
}
