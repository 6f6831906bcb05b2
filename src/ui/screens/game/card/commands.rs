//! The card's one-key commands.

use super::CardView;
use crate::game::Move;
use crate::rules::spend::Spend;
use crate::table::{CardEdit, CardKind, Seat};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

pub fn key_for(spend: Spend) -> Option<Command> {
    match spend {
        Spend::ExtraDamage => Some(Command::ExtraDamage),
        Spend::KillMinion => Some(Command::KillMinion),
        Spend::Counterstrike => Some(Command::Counterstrike),
        _ => None,
    }
}

impl CardView {
    pub fn command(&mut self, command: Command, play: &mut Play) {
        let here = self.cursor.slot.map_or(Seat::ACTOR, |slot| slot.seat());
        let last = self.cursor.last.map_or(here, |slot| slot.seat());
        match command {
            Command::Roll => self.finish(Move::Roll, play),
            Command::Apply => self.finish(Move::Apply, play),
            Command::Cancel => self.finish(Move::Cancel, play),
            Command::Attack => self.open(CardKind::Attack, play),
            Command::Test => self.open(CardKind::Test, play),
            Command::OpposedTest => self.open(CardKind::Opposed, play),
            Command::GroupTest => self.open(CardKind::Group, play),
            Command::Treat => self.open(CardKind::Treat, play),
            Command::Danger => self.open(CardKind::Danger, play),
            Command::Fall => self.open(CardKind::Fall, play),
            Command::Damage => self.open(CardKind::Damage, play),
            Command::NextWeapon => self.edit(CardEdit::NextWeapon, play),
            Command::NextTalent => self.edit(CardEdit::NextTalent(here), play),
            Command::LuckDie => self.edit(CardEdit::LuckDie(here), play),
            Command::MomentumDie => self.edit(CardEdit::BuyDie(here), play),
            Command::Complication => self.edit(CardEdit::Complication(last), play),
            Command::BuyTie => self.edit(CardEdit::BuyTie, play),
            Command::NextTrack => self.edit(CardEdit::NextTrack(last), play),
            Command::ExtraDamage => self.edit(CardEdit::Spend(Spend::ExtraDamage), play),
            Command::KillMinion => self.edit(CardEdit::Spend(Spend::KillMinion), play),
            Command::Counterstrike => self.edit(CardEdit::Spend(Spend::Counterstrike), play),
            _ => {}
        }
    }

    /// Ends the number being typed, and the card too if the move closes it.
    fn finish(&mut self, step: Move, play: &mut Play) {
        let game = play.game;
        self.cursor.release();
        self.asks_for_actor = false;
        let is_complete = || game.card.as_ref().is_some_and(|card| game.table.resolve(card).is_complete());
        if step == Move::Cancel || (step == Move::Apply && is_complete()) {
            self.cursor = Default::default();
        }
        play.send(step);
    }

    fn open(&mut self, kind: CardKind, play: &mut Play) {
        self.cursor = Default::default();
        self.asks_for_actor = play.game.new_card(kind).is_none();
        play.send(Move::Open(kind));
    }

    fn edit(&mut self, edit: CardEdit, play: &mut Play) {
        if play.game.edited_card(edit).is_some() {
            self.cursor.release();
            play.send(Move::Edit(edit));
            if edit == CardEdit::Spend(Spend::Counterstrike) {
                play.command(Command::Apply);
            }
        }
    }
}
