//! The card's one-key commands.

use super::CardView;
use crate::game::Move;
use crate::rules::spend::Spend;
use crate::table::{Action, CardEdit, CardKind, Seat};
use crate::ui::message::Command;
use crate::ui::message::route::CardCommand;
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
    pub fn command(&mut self, command: CardCommand, play: &mut Play) {
        let here = self.cursor.slot.map_or(Seat::ACTOR, |slot| slot.seat());
        let last = self.cursor.last.map_or(here, |slot| slot.seat());
        match command {
            CardCommand::Roll => self.finish(Move::Roll, play),
            CardCommand::Apply
                if let Some(walk) = play.game.card.as_ref().and_then(|it| play.game.table.crossing(it)) =>
            {
                play.send(Action::Move(walk));
            }
            CardCommand::Apply => self.finish(Move::Apply, play),
            CardCommand::Cancel => self.finish(Move::Cancel, play),
            CardCommand::ChangeCard => self.drawer_open ^= true,
            CardCommand::NextWeapon => self.edit(CardEdit::NextWeapon, play),
            CardCommand::NextTalent => self.edit(CardEdit::NextTalent(here), play),
            CardCommand::LuckDie => self.edit(CardEdit::LuckDie(here), play),
            CardCommand::MomentumDie => self.edit(CardEdit::BuyDie(here), play),
            CardCommand::Complication => self.edit(CardEdit::Complication(last), play),
            CardCommand::BuyTie => self.edit(CardEdit::BuyTie, play),
            CardCommand::NextTrack => self.edit(CardEdit::NextTrack(last), play),
            CardCommand::ExtraDamage => self.edit(CardEdit::Spend(Spend::ExtraDamage), play),
            CardCommand::KillMinion => self.edit(CardEdit::Spend(Spend::KillMinion), play),
            CardCommand::Counterstrike => self.edit(CardEdit::Spend(Spend::Counterstrike), play),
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

    pub fn open(&mut self, kind: CardKind, play: &mut Play) {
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
