//! Where typed digits go, and how that moves through the card by itself.

use egui::{Event, Key, Popup, Ui};

use super::CardForm;
use crate::dice::parse_faces;
use crate::game::Move;
use crate::table::{CombatantId, Die, Need, Part, Seat, Side, Task};

/// A box that takes a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Successes(Seat),
    Face(Seat, Die),
    Damage(Seat),
    Effects(Seat),
}

impl Slot {
    pub fn seat(self) -> Seat {
        let (Self::Successes(seat) | Self::Face(seat, _) | Self::Damage(seat) | Self::Effects(seat)) = self;
        seat
    }

    /// The roll that this box is part of.
    pub fn need(self) -> Need {
        match self {
            Self::Successes(seat) | Self::Face(seat, Die::Own(_) | Die::Helper(_)) => Need::Score(seat),
            _ => Need::Damage(self.seat()),
        }
    }

    fn read(self, part: &Part) -> Option<u8> {
        match self {
            Self::Successes(_) => part.successes,
            Self::Face(_, die) => part.face(die),
            Self::Damage(_) => part.harm.total,
            Self::Effects(_) => (part.harm.effects > 0).then_some(part.harm.effects),
        }
    }
}

#[derive(Default)]
pub struct Cursor {
    pub slot: Option<Slot>,
    /// A first digit, which a second may follow.
    pending: Option<u8>,
    /// The narrator is busy with this box, so the cursor stays.
    pinned: bool,
    /// The box last typed in.
    pub last: Option<Slot>,
    /// The cursor has moved by itself, and the keyboard's focus must follow.
    pub steering: bool,
    pub mistake: Option<String>,
    /// Tells one card from the next.
    actor: Option<CombatantId>,
}

impl Cursor {
    /// Goes back to a question, whose answer the next digit replaces.
    pub fn reopen(&mut self, slot: Slot) {
        self.steer_and_pin(slot);
        self.last = None;
    }

    /// Ends the number being typed, and lets the cursor move on.
    pub fn release(&mut self) {
        (self.pending, self.pinned) = (None, false);
    }

    fn steer(&mut self, slot: Slot) {
        self.steering |= self.slot != Some(slot);
        (self.slot, self.pending, self.pinned) = (Some(slot), None, false);
    }

    fn steer_and_pin(&mut self, slot: Slot) {
        self.steer(slot);
        self.pinned = true;
    }
}

impl CardForm<'_> {
    /// Goes to what the table would say next: the heroes' successes, the foes', then damage.
    pub(super) fn follow(&mut self) {
        if self.cursor.actor != self.card.actor() {
            *self.cursor = Cursor { actor: self.card.actor(), ..Cursor::default() };
        }
        let on_card = self.cursor.slot.is_some_and(|slot| self.has(slot));
        if on_card && self.cursor.pinned {
            return;
        }
        let order = |need: &Need| {
            (
                *need != Need::Target,
                matches!(need, Need::Damage(_)),
                self.table.roller(self.card, *need) != Some(Side::Heroes),
            )
        };
        match self.preview.resolution.needs().min_by_key(order) {
            Some(need @ Need::Score(seat)) => {
                self.cursor.steer(self.blank_die(need, seat).unwrap_or(Slot::Successes(seat)))
            }
            Some(need @ Need::Damage(seat)) => {
                self.cursor.steer(self.blank_die(need, seat).unwrap_or(Slot::Damage(seat)))
            }
            // With no question open, a stray digit has nowhere to go.
            Some(Need::Target) | None => self.cursor.slot = None,
        }
    }

    /// The first die that is missing from a roll whose other faces are known.
    fn blank_die(&self, need: Need, seat: Seat) -> Option<Slot> {
        let (part, dice) = (self.card.part(seat)?, || self.preview.resolution.dice(need));
        dice().find(|&die| part.face(die).is_some())?;
        Some(Slot::Face(seat, dice().find(|&die| part.face(die).is_none())?))
    }

    fn has(&self, slot: Slot) -> bool {
        let Some(participant) = self.participant(slot.seat()) else { return false };
        match slot {
            Slot::Successes(_) => participant.pool().is_some(),
            Slot::Face(_, die) => self.preview.resolution.dice(slot.need()).any(|other| other == die),
            Slot::Damage(_) | Slot::Effects(_) => participant.reckoning.hurt.is_some(),
        }
    }

    pub(super) fn read_keys(&mut self, ui: &Ui) {
        let ctx = ui.ctx();
        if ctx.text_edit_focused() || Popup::is_any_open(ctx) || ctx.memory(|memory| memory.top_modal_layer().is_some())
        {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) | Event::Paste(text) => text.chars().for_each(|character| self.typed(character)),
                Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. } => self.erase(),
                _ => {}
            }
        }
    }

    fn typed(&mut self, character: char) {
        let digit = character.to_digit(10).and_then(|digit| u8::try_from(digit).ok());
        match (digit, self.cursor.slot) {
            (Some(digit), None) if self.preview.resolution.needs().any(|need| need == Need::Target) => {
                let picked = self.table.numbered().nth(usize::from((digit + 9) % 10));
                self.moves.extend(picked.map(|who| Move::Pick(who.id)));
            }
            (Some(digit), None) if self.preview.resolution.defence_is_moot => {
                self.digit(Slot::Successes(Seat::OPPONENT), digit);
            }
            (Some(digit), Some(slot)) => self.digit(slot, digit),
            (None, Some(slot)) if " ,;".contains(character) && self.cursor.pending.is_some() => self.finish(slot),
            _ => {}
        }
    }

    fn digit(&mut self, slot: Slot, digit: u8) {
        let first = self.cursor.pending.take();
        let number = first.unwrap_or(0) * 10 + digit;
        if first.is_some() && !matches!(slot, Slot::Face(..)) && number > self.most(slot) {
            // The dice cannot give so much, so this digit answers the next question.
            self.finish(slot);
            self.follow();
            return self.cursor.slot.into_iter().for_each(|next| self.digit(next, digit));
        }
        (self.cursor.slot, self.cursor.last, self.cursor.pinned, self.cursor.mistake) =
            (Some(slot), Some(slot), true, None);
        if let Slot::Face(_, die) = slot
            && let Err(mistake) = parse_faces(&number.to_string(), die.sides())
        {
            self.cursor.mistake = Some(format!("Not entered: {mistake}"));
            return self.write(slot, None);
        }
        self.write(slot, Some(number));
        if first.is_none() && (1..=self.most(slot) / 10).contains(&number) {
            self.cursor.pending = Some(number);
        } else {
            self.finish(slot);
        }
    }

    /// A whole answer, from a button.
    pub(super) fn answer(&mut self, slot: Slot, number: u8) {
        (self.cursor.last, self.cursor.mistake) = (Some(slot), None);
        self.write(slot, Some(number));
        self.finish(slot);
    }

    /// The largest number that the dice can give, which tells whether a second digit may follow.
    pub(super) fn most(&self, slot: Slot) -> u8 {
        let Some(participant) = self.participant(slot.seat()) else { return 0 };
        let combat_dice = participant.reckoning.hurt.map_or(0, |hurt| hurt.dice);
        match slot {
            Slot::Successes(_) => participant.pool().map_or(0, |pool| pool.most_successes()),
            Slot::Face(_, die) => die.sides(),
            Slot::Damage(_) if matches!(self.card.task, Task::Damage { .. }) => 99,
            Slot::Damage(_) => combat_dice.saturating_mul(2),
            Slot::Effects(_) => combat_dice,
        }
    }

    fn write(&mut self, slot: Slot, number: Option<u8>) {
        let known = self.participant(slot.seat()).map(|participant| participant.reckoning);
        // A number typed over rolled dice keeps the rest of what they showed.
        let complications = known.and_then(|known| known.score).map(|score| score.complications);
        let roll = known.and_then(|known| known.hurt?.blow).map(|blow| blow.roll);
        self.edit(slot.seat(), |part| match slot {
            Slot::Successes(_) => {
                (part.successes, part.complications) = (number, complications.unwrap_or(part.complications))
            }
            Slot::Face(_, die) => part.set_face(die, number),
            Slot::Damage(_) => {
                (part.harm.total, part.harm.effects) = (number, roll.map_or(part.harm.effects, |roll| roll.effects))
            }
            Slot::Effects(_) => {
                (part.harm.total, part.harm.effects) =
                    (part.harm.total.or(roll.map(|roll| roll.damage)), number.unwrap_or(0));
            }
        });
    }

    fn finish(&mut self, slot: Slot) {
        let has_edge = |seat| {
            let (victim, damage) = (self.participant(seat)?, self.draft.part(seat)?.harm.total?);
            Some(self.table.effects_matter(&self.preview.resolution, victim.who, &victim.reckoning.hurt?, damage))
        };
        let next = match slot {
            Slot::Face(seat, die) => {
                let mut rest = self.preview.resolution.dice(slot.need()).skip_while(|&other| other != die);
                rest.nth(1).map(|next| Slot::Face(seat, next))
            }
            Slot::Damage(seat) if has_edge(seat) == Some(true) => Some(Slot::Effects(seat)),
            _ => None,
        };
        match next {
            Some(next) => self.cursor.steer_and_pin(next),
            None => self.cursor.release(),
        }
    }

    /// Clears this box, or else goes back to the last one typed in and clears that.
    fn erase(&mut self) {
        let filled = |slot: &Slot| self.card.part(slot.seat()).and_then(|part| slot.read(part)).is_some();
        if let Some(slot) = [self.cursor.slot, self.cursor.last].into_iter().flatten().find(filled) {
            self.write(slot, None);
            self.cursor.steer_and_pin(slot);
        }
        self.cursor.mistake = None;
    }
}
