//! What is printed: character sheets, and a page of tables for the GM.

use super::ability::GRADES;
use super::{Attitude, Campaign, Character, Id, REFERENCE, Reaction, Side, sheet, signed};
use crate::other_games::{Kind, paperwork};
use crate::page::flow::{Block, Width};
use crate::page::{Paper, Printout, Style};

/// `name` is the document's.
pub fn sheet_pages(game: &Campaign, who: &Character, name: &str, paper: Paper) -> Printout {
    shared_pages(game, who, &[], name, paper)
}

fn shared_pages(game: &Campaign, who: &Character, band: &[&Character], name: &str, paper: Paper) -> Printout {
    let mut footer = vec![who.title(), Kind::BarsoomD20.title(), name];
    footer.dedup();
    paperwork::printout(paper, &footer.join(" · "), &sheet::blocks(game, who, band, paper))
}

/// What is left of a foe without all that tells one copy from the next.
fn model(who: &Character) -> Character {
    let name = who.name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end().into();
    Character { id: Id(0), name, hit_points: who.most_hit_points, tended: false, due: None, ..who.clone() }
}

/// Identical foes share a sheet.
pub(super) fn everyone(game: &Campaign, name: &str, paper: Paper) -> Printout {
    let mut bands: Vec<Vec<&Character>> = Vec::new();
    for who in Side::ALL.into_iter().flat_map(|side| game.on(side)) {
        match bands.iter().position(|band| who.side == Side::Foes && model(band[0]) == model(who)) {
            Some(band) => bands[band].push(who),
            None => bands.push(vec![who]),
        }
    }
    let sheet = |band: &Vec<&Character>| match band[..] {
        [who] => sheet_pages(game, who, name, paper),
        _ => shared_pages(game, &Character { id: band[0].id, ..model(band[0]) }, band, name, paper),
    };
    bands.iter().map(sheet).chain([tables(game, name, paper)]).collect()
}

fn tables(game: &Campaign, name: &str, paper: Paper) -> Printout {
    let reactions = Reaction::ALL.map(|reaction| reaction.row().map(String::from).to_vec());
    let attitudes = Attitude::ALL.map(|attitude| format!("{} {}.", attitude.name(), signed(attitude.modifier())));
    let adds = format!("Add the speaker's Charisma and the NPC's Intelligence modifiers. {}", attitudes.join(" "));
    let reactions = Block::Stack(vec![
        Block::heading("Reactions"),
        paperwork::table(&[("d20", 1.0), ("Reaction", 2.0), ("The NPC", 5.2)], reactions),
        Block::Gap(5.0),
        Block::text(adds, Style::QUIET.sized(8.5)),
    ]);
    let grades = GRADES.iter().enumerate().map(|(row, (lowest, modifier))| {
        let scores = GRADES.get(row + 1).map_or(format!("{lowest} up"), |next| format!("{lowest}–{}", next.0 - 1));
        vec![scores, signed(*modifier)]
    });
    let grades = paperwork::table(&[("Score", 1.0), ("Modifier", 1.0)], grades);
    let blocks = [
        paperwork::head("Barsoom d20", "Tables and rules for the GM"),
        Block::Columns(vec![
            (Width::Share(1.0), reactions),
            (Width::Fixed(130.0), Block::Stack(vec![Block::heading("Ability modifiers"), grades])),
        ]),
        Block::heading("Rules"),
        paperwork::rules(&REFERENCE, 5, 9.0, 4.0),
        paperwork::entry(game.house.parry.origin().name(), &game.house.parry.rule()),
        paperwork::entry("House value", &format!("Poor light is {}.", signed(game.house.poor_light))),
    ];
    paperwork::printout(paper, name, &blocks)
}
