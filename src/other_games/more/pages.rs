//! The party on paper, with the rules in brief, and the GM's page after it.

use super::{Attribute, Chance, Delve, Figure, REFERENCE, Side, Traits, counted};
use crate::other_games::paperwork::{self, entry, head, table};
use crate::page::flow::{Block, Paragraph};
use crate::page::{Paper, Printout, Style};

/// More Toughness than this is printed as a number alone.
const MOST_BOXES: u8 = 30;

pub(super) fn party(delve: &Delve, name: &str, paper: Paper) -> Printout {
    let about = format!("The party, after {} and {}", counted(delve.clock.turns, "turn"), delve.clock.time_gone());
    let mut blocks = vec![head(name, &about)];
    blocks.extend(delve.side(Side::Party).map(figure));
    if delve.side(Side::Party).next().is_none() {
        blocks.push(Block::text("Nobody has joined the party yet.", Style::QUIET));
    }
    blocks.push(Block::Gap(6.0));
    let margin = if delve.margin_adds { " + the successes that it wins by" } else { "" };
    let key = format!("* A house value, which the game's source does not give. A hit does Damage{margin} − Armour.");
    blocks.push(Block::text(key, Style::QUIET.sized(8.0)));
    blocks.push(Block::Together(vec![Block::heading("The chance of more successes than the other side"), odds(delve)]));
    let rules = paperwork::rules(&REFERENCE, REFERENCE.len() / 2, 8.0, 2.0);
    blocks.push(Block::Together(vec![Block::heading("The rules in brief"), rules]));

    if delve.side(Side::Monsters).next().is_some() || !delve.areas.is_empty() {
        blocks.extend([Block::PageBreak, head("For the GM", "Monsters and areas, with house values marked *")]);
        blocks.extend(delve.side(Side::Monsters).map(figure));
        for area in &delve.areas {
            blocks.extend([Block::heading(area.called()), entry("Frequency", &format!("{}.", area.frequency()))]);
            blocks.extend(area.table().iter().zip(1..).map(|(event, row)| entry(&format!("{row}"), event)));
        }
    }
    paperwork::printout(paper, name, &blocks)
}

fn figure(figure: &Figure) -> Block {
    let mut numbers: Vec<(&str, u8)> = Vec::new();
    let sort = match figure.traits {
        Traits::Set(mut ratings) => {
            let [given @ .., (_, will)] = ratings.each().map(|(name, dice)| (name, *dice));
            numbers.extend(given.into_iter().chain([("Will*", will)]));
            "set".into()
        }
        Traits::Pools(pools) => {
            numbers.extend(Attribute::ALL.map(|attribute| (attribute.name(), figure.traits.attribute(attribute))));
            numbers.push(("Perception*", pools.perception));
            if figure.side == Side::Party { format!("level {}", figure.level) } else { "tactical".into() }
        }
    };
    numbers.extend([("Damage*", figure.damage), ("Armour*", figure.armour)]);
    let tile = |&(name, number): &(&str, u8)| {
        Block::Stack(vec![
            Block::text(name, Style::QUIET.sized(8.0)),
            Block::text(number.to_string(), Style::BOLD.sized(14.0)),
        ])
    };
    let mut blocks = vec![Block::heading(&format!("{} · {sort}", figure.called()))];
    blocks.extend(numbers.chunks(6).map(|row| Block::columns(row.iter().map(tile))));

    let boxes = (0..figure.toughness).map(|index| if index < figure.harm { "■ " } else { "□ " });
    let track = if figure.toughness <= MOST_BOXES { boxes.collect() } else { format!("{} left", figure.left()) };
    let toughness = Paragraph::new(format!("Toughness* {}   ", figure.toughness), Style::BOLD);
    let ability = if figure.sneaks_late { "May sneak attack after the first round. " } else { "" };
    let notes = Block::text(format!("{ability}{}", figure.notes.trim()), Style::ITALIC);
    blocks.push(Block::columns([toughness.then(track, Style::BODY).into(), notes]));
    Block::Together(blocks)
}

/// A row for every number of dice that anyone in the party could throw, and five at the least.
fn odds(delve: &Delve) -> Block {
    const THEIRS: [&str; 7] = ["Against 0", "1", "2", "3", "4", "5", "6"];
    let columns: Vec<_> = ["Your dice"].into_iter().chain(THEIRS).map(|name| (name, 1.0)).collect();
    let row = |ours: u8| {
        let chances = (0..).zip(THEIRS).map(|(theirs, _)| Chance::of_beating(ours, theirs).to_string());
        [ours.to_string()].into_iter().chain(chances).collect()
    };
    let pools = delve.side(Side::Party).flat_map(|figure| Attribute::ALL.map(|each| figure.traits.attribute(each)));
    table(&columns, (1..=pools.fold(5, u8::max)).map(row))
}
