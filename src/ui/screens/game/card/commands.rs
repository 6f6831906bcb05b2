//! The card's one-key commands.

use super::CardView;
use super::part::MOST_BOUGHT;
use crate::game::{Game, Move};
use crate::rules::spend::Spend;
use crate::rules::{MOST_DICE, Range};
use crate::table::map::Terrain;
use crate::table::{Arm, Card, Carry, CombatantId, Remedy, Resolution, Seat, Stance, Table, Task, Tie, Timing};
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
        let game = play.game;
        match command {
            Command::Roll | Command::Apply | Command::Cancel => {
                self.cursor.release();
                self.asks_for_actor = false;
                if command == Command::Cancel
                    || game
                        .card
                        .as_ref()
                        .is_some_and(|card| command == Command::Apply && game.table.resolve(card).is_complete())
                {
                    self.cursor = Default::default();
                }
                play.send(match command {
                    Command::Roll => Move::Roll,
                    Command::Apply => Move::Apply,
                    _ => Move::Cancel,
                });
            }
            Command::Attack
            | Command::Test
            | Command::OpposedTest
            | Command::GroupTest
            | Command::Treat
            | Command::Danger
            | Command::Fall
            | Command::Damage => {
                self.cursor = Default::default();
                match opened(command, game) {
                    Some(card) => play.send(card),
                    None => self.asks_for_actor = true,
                }
            }
            _ => {
                let Some(mut card) = game.card.clone() else { return };
                if self.change(command, &game.table, &mut card).is_some() {
                    self.cursor.release();
                    play.send(card);
                    if command == Command::Counterstrike {
                        play.command(Command::Apply);
                    }
                }
            }
        }
    }

    /// `None` if the command does not apply to this card as it stands.
    fn change(&self, command: Command, table: &Table, card: &mut Card) -> Option<()> {
        let resolution = table.resolve(card);
        let here = self.cursor.slot.map_or(Seat::ACTOR, |slot| slot.seat());
        let is_hero =
            |seat: &Seat| card.part(*seat).and_then(|part| table.get(part.who)).is_some_and(|who| who.is_hero());
        let hero = [here].into_iter().chain(card.seats()).find(is_hero);
        match command {
            Command::NextWeapon => next_weapon(table, card, &resolution)?,
            Command::NextTalent => next_talent(table, card, hero.unwrap_or(Seat::ACTOR))?,
            Command::LuckDie => buy_die(table, card, &resolution, hero?, true)?,
            Command::MomentumDie => {
                let seat = if card.is_group() { here } else { Seat::ACTOR };
                buy_die(table, card, &resolution, seat, false)?;
            }
            Command::Complication => {
                complication(card, &resolution, self.cursor.last.map_or(here, |slot| slot.seat()))?
            }
            Command::BuyTie => card.tie_bought = resolution.tie.filter(|&tie| tie != Tie::Stalemate)? == Tie::ToHero,
            Command::NextTrack => {
                let last = self.cursor.last.map(|slot| slot.seat());
                let mut seats = last.into_iter().chain([here]).chain(card.seats());
                let (seat, hurt) = seats.find_map(|seat| Some((seat, resolution.part(seat)?.hurt?)))?;
                card.part_mut(seat)?.harm.track = hurt.tracks().cycle().skip_while(|&track| track != hurt.track).nth(1);
            }
            _ => {
                let spends = [Spend::ExtraDamage, Spend::KillMinion, Spend::Counterstrike];
                let spend = spends.into_iter().find(|&spend| key_for(spend) == Some(command))?;
                let seat = card.seats().find(|&seat| table.allows(card, &resolution, seat, spend))?;
                let part = card.part_mut(seat)?;
                part.spend(spend, part.times(spend).saturating_add(1));
            }
        }
        Some(())
    }
}

/// A card of the commanded kind. In place of an open one, it keeps the actor's dice, the target and a counterstrike.
fn opened(command: Command, game: &Game) -> Option<Card> {
    let (table, open) = (&game.table, game.card.as_ref());
    let pair = match open.map(|card| &card.task) {
        Some(Task::Test { pair, .. } | Task::Opposed { pair, .. }) => *pair,
        _ => Card::FIRST_PAIR,
    };
    if command == Command::GroupTest {
        return Card::group(table.party().filter(|hero| !hero.is_down()).map(|hero| hero.id), pair, 1);
    }
    let (actor, target) = (open.and_then(Card::actor).or(game.selected())?, open.and_then(Card::target));
    let target = target.filter(|&target| target != actor);
    let mut card = match command {
        Command::Attack => Card::attack(actor, target),
        Command::OpposedTest => Card::opposed(actor, target, pair),
        Command::Treat => Card::treat(actor, actor, Remedy::most_needed(table, actor)),
        Command::Danger => Card::danger(actor, underfoot(table, actor).unwrap_or(Terrain::new(1, 1))),
        Command::Fall => Card::fall(actor, 1, Range::Near),
        Command::Damage => Card::damage(actor),
        _ => Card::test(actor, pair, 1),
    };
    if let Some((open, was)) = open.and_then(|open| Some((open, open.part(Seat::ACTOR)?))) {
        let part = card.part_mut(Seat::ACTOR)?;
        (part.faces, part.successes, part.complications, part.bought) =
            (was.faces.clone(), was.successes, was.complications, was.bought);
        if matches!(open.timing, Timing::Counterstrike(_)) {
            card.timing = open.timing;
        }
    }
    Some(card)
}

fn underfoot(table: &Table, who: CombatantId) -> Option<Terrain> {
    Some(table.scene.map.as_ref()?.zone(table.get(who)?.zone()?)?.terrain).filter(|terrain| !terrain.is_clear())
}

fn next_weapon(table: &Table, card: &mut Card, resolution: &Resolution) -> Option<()> {
    let (who, now) = (table.get(card.actor()?)?, resolution.strike?.arm);
    let to_hand = |arm: &Arm| !matches!(*arm, Arm::Weapon(id) if *arm != now && who.weapon(id).is_some_and(|held| held.carry != Carry::Ready));
    let arms: Vec<_> = who.arms().filter(to_hand).collect();
    let next = arms.iter().position(|&arm| arm == now).map_or(0, |position| position + 1);
    let Task::Attack(attack) = &mut card.task else { return None };
    attack.arm = arms.get(next).or(arms.first()).copied();
    Some(())
}

/// Steps through the talents that are the narrator's call: none, the first, the second...
fn next_talent(table: &Table, card: &mut Card, seat: Seat) -> Option<()> {
    let tester = table.roller_at(card, seat, None)?;
    let judged: Vec<_> =
        tester.talents().filter(|(_, talent, _)| !talent.is_automatic()).map(|(id, _, stance)| (id, stance)).collect();
    let next = judged.iter().rposition(|(_, stance)| *stance != Stance::Off).map_or(0, |last| last + 1);
    for (position, (id, _)) in judged.into_iter().enumerate() {
        card.part_mut(seat)?.talents.set(id, if position == next { Stance::On } else { Stance::Off });
    }
    Some(())
}

/// One more die, from Momentum while it lasts and then from Threat. With a full pool, it starts again from none.
fn buy_die(table: &Table, card: &mut Card, resolution: &Resolution, seat: Seat, luck: bool) -> Option<()> {
    let (pool, part) = (resolution.part(seat)?.pool.as_ref()?, card.part_mut(seat)?);
    let (bought, who) = (&mut part.bought, table.get(part.who)?);
    let full = pool.rolled.saturating_add(pool.luck) >= MOST_DICE || bought.luck >= MOST_BOUGHT;
    match (luck, full) {
        (true, true) => bought.luck = 0,
        (true, false) => bought.luck += 1,
        (false, true) => (bought.momentum, bought.threat) = (0, 0),
        (false, false) if who.is_hero() && bought.momentum < table.funds(who.id) => bought.momentum += 1,
        (false, false) => bought.threat = bought.threat.saturating_add(1),
    }
    Some(())
}

/// Adds a Complication to a typed count. Where faces show the 20s, it trades one for Threat instead.
fn complication(card: &mut Card, resolution: &Resolution, seat: Seat) -> Option<()> {
    let shown = |seat: Seat| {
        Some(resolution.part(seat)?.score?.complications).filter(|_| card.parts[seat.0].successes.is_none())
    };
    let rolled = |seat: Seat| Some((seat, shown(seat).filter(|&count| count > 0)?));
    if shown(seat).is_none() {
        let part = card.part_mut(seat)?;
        part.complications = part.complications.saturating_add(1);
    } else {
        let (seat, count) = [seat].into_iter().chain(card.seats()).find_map(rolled)?;
        let part = card.part_mut(seat)?;
        part.traded = if part.traded >= count { 0 } else { part.traded + 1 };
    }
    Some(())
}
