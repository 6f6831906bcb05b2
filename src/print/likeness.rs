//! A member of the cast as cards, figures and tokens show them.

use std::sync::Arc;

use super::needs::{Member, Role};
use super::portrait::Portrait;
use crate::page::{Align, Colour, Frame, Item, Outline, Paint, Point, Style, ink};
use crate::rules::Character;
use crate::store::pictures::Pictures;

pub(super) const TEAL: Colour = Colour([0x1f, 0x6f, 0x66, 0xff]);
pub(super) const BRASS: Colour = Colour([0x8a, 0x62, 0x10, 0xff]);

pub(super) struct Likeness<'a> {
    pub sheet: &'a Character,
    pub role: Role,
    /// One for each of their figures.
    pub marks: Vec<String>,
    pub portrait: Portrait,
}

impl<'a> Likeness<'a> {
    pub fn of(member: &'a Member, pictures: &Pictures) -> Self {
        let sheet = &*member.sheet;
        Self { sheet, role: member.role, marks: member.marks(), portrait: Portrait::of(sheet, pictures) }
    }

    /// For someone whom no fight has placed or counted.
    pub fn new(sheet: &'a Character, pictures: &Pictures) -> Self {
        let member = Member::from(Arc::new(sheet.clone()));
        Self { sheet, role: member.role, marks: member.marks(), portrait: Portrait::of(sheet, pictures) }
    }

    /// The heroes' side is round and the foes are square, as on the map.
    pub fn is_round(&self) -> bool {
        self.role != Role::Foe
    }

    pub fn colour(&self) -> Colour {
        match self.role {
            Role::Hero => TEAL,
            Role::Ally => BRASS,
            Role::Foe => ink::ACCENT,
        }
    }

    /// Their portrait, framed, in a square of this side.
    pub fn face(&self, side: f32) -> Vec<Item> {
        let size = Point(side, side);
        let frame =
            if self.is_round() { Frame::Circle(size * 0.5, side / 2.0) } else { Frame::Rect(Point::default(), size) };
        let mut items = self.portrait.within(frame);
        items.push(Item::Stroke(frame.outline(), 1.2, self.colour()));
        items
    }

    /// Their face, with one figure's mark in its corner.
    pub fn marked_face(&self, side: f32, mark: &str) -> Vec<Item> {
        let mut items = self.face(side);
        if !mark.is_empty() {
            let (inset, corner) = if self.is_round() { (side * 0.12, 7.0) } else { (0.0, 0.0) };
            items.push(Item::Fill(Outline::Rect(inset, inset, 14.0, 14.0, corner), Paint::Flat(self.colour())));
            items.push(Style::BOLD.coloured(ink::PAPER).text(mark, Point(inset + 7.0, inset + 10.4), Align::Centre));
        }
        items
    }
}

/// A line made smaller, down to `least`, and then shorter, until it fits.
pub(super) fn fitted(text: &str, style: Style, room: f32, least: f32) -> (String, Style) {
    let style = style.shrunk_to(text, room, least);
    let cut = |letters| text.chars().take(letters).chain(['…']).collect::<String>();
    let mut shorter = [text.to_owned()].into_iter().chain((1..text.chars().count().min(90)).rev().map(cut));
    (shorter.find(|text| style.width(text) <= room).unwrap_or_default(), style)
}
