//! An adventure's handouts, a page each, with nothing on it that the players may not see.

use super::place::Place;
use crate::adventure::{Adventure, Exhibit, Handout};
use crate::page::flow::{self, Block, Paragraph};
use crate::page::{Align, Drawing, Frame, Item, Outline, Paint, Paper, Placement, Point, Printout, Style, ink};
use crate::store::art;
use crate::store::pictures::Pictures;

/// Enough for a whole page at about 200 dots to the inch.
const PIXELS: u32 = 2200;

/// Each once, in the order that numbers them.
pub(super) fn all(adventure: &Adventure) -> Vec<&Handout> {
    let mut all: Vec<&Handout> = Vec::new();
    for handout in adventure.beats().flat_map(|beat| &beat.handouts) {
        if !all.iter().any(|other| other.looks_like(handout)) {
            all.push(handout);
        }
    }
    all
}

pub(in crate::print) fn pages(adventure: &Adventure, pictures: &Pictures, paper: Paper) -> Printout {
    let page = |(handout, number): (&Handout, usize)| match blocks(&handout.for_players(), pictures, paper.body()) {
        Ok(blocks) => {
            Place::Handout(number).opens(Printout::new(flow::pages(paper, &format!("Handout {number}"), &blocks)))
        }
        Err(why) => Printout::default().warned([format!("The handout “{}” is left out ({why})", handout.title)]),
    };
    all(adventure).into_iter().zip(1..).map(page).collect()
}

fn blocks(handout: &Handout, pictures: &Pictures, room: Point) -> Result<Vec<Block>, String> {
    let scale = |size: Point| (room.0 / size.0).min((room.1 - 1.0) / size.1);
    let (size, items) = match &handout.shows {
        Exhibit::Words(text) if text.trim().is_empty() && handout.title.trim().is_empty() => {
            return Err("it has no words".into());
        }
        Exhibit::Words(text) => {
            let title = Paragraph::new(&handout.title, Style::TITLE.sized(26.0)).aligned(Align::Centre);
            let (rule, words) = (Block::Rule(0.8, ink::ACCENT), Block::text(text, Style::ITALIC.sized(14.0)));
            return Ok(vec![title.into(), Block::Gap(4.0), rule, Block::Gap(14.0), words]);
        }
        Exhibit::Picture(name) => {
            let picture = pictures.load(name, PIXELS).map_err(|error| error.to_string())?;
            let size = Point(picture.width() as f32, picture.height() as f32);
            (size * scale(size), vec![Item::Picture(picture, Frame::Rect(Point(0.0, 0.0), size * scale(size)))])
        }
        Exhibit::Art(name) => {
            let art = art::handout(name).ok_or_else(|| format!("there is no drawing \"{name}\""))?;
            (art.size * scale(art.size), trimmed(&art, scale(art.size)))
        }
    };
    Ok(vec![Block::Drawing(Drawing { size, ground: None, items })])
}

/// A drawing may run past its edges.
fn trimmed(art: &Drawing, scale: f32) -> Vec<Item> {
    let Point(width, height) = art.size * scale;
    let ground = art.ground.map(|ground| Item::Fill(Outline::Rect(0.0, 0.0, width, height, 0.0), Paint::Flat(ground)));
    let drawn = Item::Place(vec![Placement { scale, ..Placement::default() }], art.items.clone());
    vec![Item::clipped(Point::default(), Point(width, height), ground.into_iter().chain([drawn]))]
}
