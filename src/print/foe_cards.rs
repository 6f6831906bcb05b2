//! A card for each kind of foe or ally, all of one size, to cut out and mark up in the fight.

use super::cutting;
use super::likeness::{Likeness, fitted};
use super::needs::Role;
use super::ornament::{self, drawing, placed};
use super::sheet::{calling, fighting, talent_text};
use crate::page::flow::{Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Face, Item, Outline, Paper, Point, Printout, Style, ink};
use crate::rules::health::{BLACKED_OUT_AT, LARGEST_PACK};
use crate::rules::{Attribute, Character, DamageType, Rank, Talent, Weapon};
use crate::table::UsualRoll;

/// Random characters that were saved in format 1 have this in their notes.
const DISCLAIMER: &str = "A starting point of Jeddak's own: the Quickstart has no rules for making characters.";
/// Four fit on either paper.
const CARD: Point = Point(258.0, 354.0);
const EDGE: f32 = 6.0;
const PADDING: f32 = 15.0;
const INSIDE: Point = Point(CARD.0 - 2.0 * PADDING, CARD.1 - 2.0 * PADDING - 2.0);
const FACE: f32 = 52.0;
/// A card takes the largest of these that fits it all in.
const TYPE_SIZES: [f32; 5] = [9.0, 8.5, 8.0, 7.5, 7.0];
const FOOTER: &str = "Jeddak · foe cards     13/6: a d20 at or under 13 is one success, at or under 6 two";

/// A foe too long for one card goes on to the next.
pub(super) fn foe_cards<'a>(foes: impl IntoIterator<Item = &'a Likeness<'a>>, paper: Paper) -> Printout {
    let (mut pieces, mut warnings) = (Vec::new(), Vec::new());
    for foe in foes {
        pieces.extend(cards(foe));
        warnings.extend(foe.portrait.warning.clone());
    }
    Printout::new(cutting::pages(&pieces, CARD, paper, FOOTER)).warned(warnings)
}

fn cards(foe: &Likeness) -> Vec<Vec<Item>> {
    let cut = |size| Card { foe, size }.contents().cut(INSIDE);
    let insides = TYPE_SIZES.into_iter().map(cut).find(|insides| insides.len() == 1).unwrap_or_else(|| cut(8.0));
    let (count, edge) = (insides.len(), Point(EDGE, EDGE));
    let card = |(inside, number): (Vec<Item>, usize)| {
        let mut items = vec![placed(Point(PADDING, PADDING), inside)];
        items.extend(ornament::border(edge, CARD - edge * 2.0, 6.0, foe.colour()));
        if count > 1 {
            let (name, style) = fitted(foe.sheet.name.trim(), Style::BOLD.sized(6.0), INSIDE.0 - 70.0, 6.0);
            let at = Point(CARD.0 - PADDING, CARD.1 - 10.0);
            items.push(style.text(format!("{name} · card {number} of {count}"), at, Align::Right));
        }
        items
    };
    insides.into_iter().zip(1..).map(card).collect()
}

/// A foe's card, in type of some size.
struct Card<'a> {
    foe: &'a Likeness<'a>,
    size: f32,
}

impl Card<'_> {
    fn style(&self, face: Face) -> Style {
        Style { leading: 1.24, ..Style::new(face, self.size) }
    }

    fn quiet(&self) -> Style {
        self.style(Face::Body).sized(self.size - 0.5).coloured(ink::QUIET)
    }

    fn heading(&self, text: &str) -> Block {
        ornament::heading(text, Style { leading: 1.15, ..Style::HEADING.sized(self.size).coloured(self.foe.colour()) })
    }

    fn entry(&self, term: &str, text: &str) -> Block {
        let words =
            Paragraph::new(format!("{term}. "), self.style(Face::Bold)).then(text.trim(), self.style(Face::Body));
        Block::Stack(vec![words.into(), Block::Gap(1.5)])
    }

    fn contents(&self) -> Block {
        let sheet = self.foe.sheet;
        let mut blocks = vec![self.title(), Block::Gap(5.0), attributes(sheet), self.heading("Attack")];
        blocks.extend(fighting::arms(&sheet.weapons).iter().map(|weapon| self.attack(weapon)));
        blocks.extend([self.heading("Defence"), self.defences()]);
        blocks.extend(self.harm());
        blocks.extend((!sheet.talents.is_empty()).then(|| self.heading("Talents")));
        blocks.extend(sheet.talents.iter().map(|talent| self.talent(talent)));
        let remarks = [("Gear", &sheet.gear), ("Flaw", &sheet.flaw), ("Allies", &sheet.allies)];
        let remarks: Vec<_> = remarks.into_iter().filter(|(_, text)| !text.trim().is_empty()).collect();
        let tactics = sheet.notes.replace(DISCLAIMER, "");
        let tactics = tactics.trim();
        if !tactics.is_empty() || !remarks.is_empty() {
            blocks.push(self.heading(if tactics.is_empty() { "Notes" } else { "Tactics" }));
        }
        blocks.push(Block::text(tactics, self.style(Face::Body)));
        blocks.extend(remarks.into_iter().map(|(term, text)| self.entry(term, text)));
        Block::Stack(blocks)
    }

    fn title(&self) -> Block {
        let (sheet, name) = (self.foe.sheet, self.foe.sheet.name.trim());
        let ally = if self.foe.role == Role::Ally { "Ally · " } else { "" };
        let menace = if sheet.rank == Rank::Monster { format!(", Menace {}", sheet.menace) } else { String::new() };
        let rank = Paragraph::new(format!("{ally}{}{menace}  ", sheet.rank.name()), self.style(Face::Bold));
        let words = vec![
            Block::text(name, Style::TITLE.sized(18.0).spaced(0.4).shrunk_to(name, INSIDE.0 - FACE - GUTTER, 11.0)),
            rank.then(calling(sheet), self.quiet()).into(),
            Block::Gap(1.5),
            Block::text(sheet.background.trim(), self.style(Face::Italic).sized(self.size - 0.5)),
        ];
        let face = drawing(FACE, FACE, self.foe.face(FACE));
        Block::Columns(vec![(Width::Fixed(FACE), face), (Width::Share(1.0), Block::Stack(words))])
    }

    fn attack(&self, weapon: &Weapon) -> Block {
        let (sheet, roll) = (self.foe.sheet, UsualRoll::attack(self.foe.sheet, weapon.kind));
        let reach = if sheet.reach && weapon.kind.is_close() { " (reach: Near)" } else { "" };
        let mut about = vec![format!("  {}, {}{reach}", roll.pair, weapon.reach().name())];
        about.extend(fighting::changes(roll));
        about.extend(weapon.qualities.iter().map(|quality| quality.in_full()));
        let words = Paragraph::new(format!("{}  ", target(roll)), self.style(Face::Bold).sized(self.size + 1.0));
        let words = words.then(&weapon.name, self.style(Face::Bold)).then(about.join(". "), self.style(Face::Body));
        Block::Together(vec![words.into(), Block::Gap(1.5)])
    }

    fn defences(&self) -> Block {
        let cell = |(against, roll): (&str, UsualRoll)| {
            let figure = Paragraph::new(target(roll), self.style(Face::Bold).sized(self.size + 1.0));
            let mut lines = vec![
                figure.then(format!(" {against}"), self.style(Face::Body)).into(),
                Block::text(roll.pair.to_string(), self.quiet().sized(7.0)),
            ];
            lines.extend(fighting::changes(roll).map(|change| Block::text(change, self.style(Face::Bold).sized(7.0))));
            Block::Stack(lines)
        };
        Block::Together(vec![Block::columns(fighting::defences(self.foe.sheet).map(cell))])
    }

    fn talent(&self, talent: &Talent) -> Block {
        let grade = talent.grade.map(|grade| format!(" (grade {grade})")).unwrap_or_default();
        self.entry(&format!("{}{grade}", talent.name), &talent_text(talent, self.foe.sheet.rank))
    }

    /// The boxes to tick, for each of their figures.
    fn harm(&self) -> Vec<Block> {
        let (sheet, marks) = (self.foe.sheet, &self.foe.marks);
        let key = |text: &str| Block::text(text, self.quiet().sized(6.5));
        match sheet.rank {
            Rank::Minion => {
                let pack = |mark: &String| tally(&format!("Pack {mark}"), 30.0, &[(Tick::Box, LARGEST_PACK)], 100.0);
                let rows = marks.chunks(2).map(|pair| Block::columns(pair.iter().map(pack)));
                [self.heading("Packs")]
                    .into_iter()
                    .chain(rows)
                    .chain([key("Cross off any that a pack lacks. Any damage drops one.")])
                    .collect()
            }
            Rank::Monster => {
                let spends = sheet.talents.iter().any(|talent| talent.cost.menace > 0);
                let (stress, menace) = (sheet.monster_stress(), if spends { sheet.menace } else { 0 });
                let runs = [(Tick::Box, stress), (Tick::Ring, sheet.menace.saturating_add(1)), (Tick::Gem, menace)];
                let mut blocks = vec![self.heading(&format!("Stress {stress} and Afflictions"))];
                blocks.extend(
                    marks.iter().map(|mark| tally(mark, if mark.is_empty() { 0.0 } else { 11.0 }, &runs, INSIDE.0)),
                );
                let gems = if spends { " Diamonds are Menace to spend." } else { "" };
                blocks.push(key(&format!("Out when its boxes or its rings are full.{gems}")));
                blocks
            }
            Rank::Hero | Rank::Villain => {
                let mut blocks = vec![self.heading("Stress and Afflictions")];
                for mark in marks {
                    let row = |track: DamageType| {
                        let (caption, rings) =
                            (format!("{mark} {}", track.name()), (track.affliction(), BLACKED_OUT_AT));
                        ticks(caption.trim(), sheet.stress()[track], Some(rings), INSIDE.0)
                    };
                    blocks.push(Block::Together(DamageType::ALL.map(row).into()));
                }
                blocks.push(key("Four Afflictions of a type incapacitate, and five black out."));
                blocks
            }
        }
    }
}

fn target(roll: UsualRoll) -> String {
    format!("{}/{}", roll.target.number, roll.target.weaker)
}

fn attributes(sheet: &Character) -> Block {
    const GAP: f32 = 2.5;
    let (pitch, height, mut items) = ((INSIDE.0 + GAP) / 6.0, 25.0, Vec::new());
    for attribute in Attribute::ALL {
        let left = pitch * f32::from(attribute as u8);
        let at = |y| Point(left + (pitch - GAP) / 2.0, y);
        items.push(Item::Stroke(ornament::plaque(Point(left, 0.0), Point(pitch - GAP, height), 3.0), 0.5, ink::QUIET));
        items.push(Style::BOLD.sized(12.5).text(sheet.attributes[attribute].to_string(), at(12.8), Align::Centre));
        items.push(Style::BODY.sized(6.5).text(attribute.name(), at(21.0), Align::Centre));
    }
    drawing(INSIDE.0, height, items)
}

#[derive(Clone, Copy)]
enum Tick {
    Box,
    Ring,
    Gem,
}

impl Tick {
    const SIDE: f32 = 7.4;
    const PITCH: f32 = 9.0;
    const LINE: f32 = 10.5;

    fn at(self, corner: Point) -> Item {
        let cut = match self {
            Self::Box => 0.0,
            Self::Ring | Self::Gem => Self::SIDE / 2.0,
        };
        let outline = match self {
            Self::Box | Self::Ring => Outline::Rect(corner.0, corner.1, Self::SIDE, Self::SIDE, cut),
            Self::Gem => {
                let points = [Point(cut, 0.0), Point(Self::SIDE, cut), Point(cut, Self::SIDE), Point(0.0, cut)];
                Outline::Polygon(points.map(|point| corner + point).into())
            }
        };
        Item::Stroke(outline, 0.6, ink::TEXT)
    }
}

/// A caption, then from `start` on, runs of marks that wrap like words.
fn tally(caption: &str, start: f32, runs: &[(Tick, u8)], width: f32) -> Block {
    let mut items = vec![Style::BOLD.sized(7.5).text(caption.trim(), Point(0.0, 7.0), Align::Left)];
    let mut at = Point(start, 0.5);
    for &(tick, count) in runs {
        for _ in 0..count {
            if at.0 + Tick::SIDE > width {
                at = Point(start, at.1 + Tick::LINE);
            }
            items.push(tick.at(at));
            at.0 += Tick::PITCH;
        }
        at.0 += 5.0;
    }
    drawing(width, at.1 + Tick::LINE, items)
}

/// A caption, then squares, then rings at the right. Both wrap.
pub(super) fn ticks(caption: &str, boxes: u8, rings: Option<(&str, u8)>, width: f32) -> Block {
    let bold = Style::BOLD.sized(7.5);
    let mut items = vec![bold.text(caption, Point(0.0, 7.0), Align::Left)];
    let (label, rings) = rings.unwrap_or(("", 0));
    let (start, label_width) = if label.is_empty() { (32.0, 4.0) } else { (50.0, 38.0) };
    let rings_left = width - Tick::PITCH * f32::from(rings.min(BLACKED_OUT_AT)) + (Tick::PITCH - Tick::SIDE);
    let across = (((rings_left - label_width - start) / Tick::PITCH) as u8).max(1);
    for (tick, count, left, across) in
        [(Tick::Box, boxes, start, across), (Tick::Ring, rings, rings_left, BLACKED_OUT_AT)]
    {
        let at = |place: u8| {
            Point(left + Tick::PITCH * f32::from(place % across), 0.5 + Tick::LINE * f32::from(place / across))
        };
        items.extend((0..count).map(|place: u8| tick.at(at(place))));
    }
    if !label.is_empty() {
        items.push(Style::QUIET.sized(7.0).text(label, Point(rings_left - 3.0, 6.8), Align::Right));
    }
    let lines = boxes.div_ceil(across).max(rings.div_ceil(BLACKED_OUT_AT)).max(1);
    drawing(width, Tick::LINE * f32::from(lines) + 0.5, items)
}
