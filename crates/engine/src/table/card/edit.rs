//! Opening a card, and the changes to it that take one key.

use super::{Arm, Card, Remedy, Seat, Stance, TalentId, Task, Timing};
use crate::rules::spend::Spend;
use crate::rules::{MOST_DICE, Range};
use crate::table::map::Terrain;
use crate::table::{Carry, CombatantId, Resolution, Table, Tie};

/// The most extra d20s of one kind.
pub const MOST_BOUGHT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Attack,
    Test,
    Opposed,
    Group,
    Treat,
    Danger,
    Fall,
    Damage,
}

/// A seat is where the narrator is looking. If the edit means nothing there, it goes to the first seat where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardEdit {
    NextWeapon,
    NextTalent(Seat),
    /// Takes back missed dice, by this talent.
    Reroll(Seat, TalentId),
    LuckDie(Seat),
    /// From Momentum while it lasts, and then from Threat.
    BuyDie(Seat),
    Complication(Seat),
    BuyTie,
    NextTrack(Seat),
    /// Once more, for whoever has won it.
    Spend(Spend),
}

impl Table {
    /// In place of an `open` card, it keeps the actor's dice, the target and a counterstrike. `None` for want of an actor.
    pub fn new_card(&self, kind: CardKind, selected: Option<CombatantId>, open: Option<&Card>) -> Option<Card> {
        let pair = match open.map(|card| &card.task) {
            Some(Task::Test { pair, .. } | Task::Opposed { pair, .. }) => *pair,
            _ => Card::FIRST_PAIR,
        };
        let actor = open.and_then(Card::actor).or(selected);
        let target = open.and_then(Card::target).filter(|&target| Some(target) != actor);
        let mut card = match kind {
            CardKind::Group => {
                return Card::group(self.party().filter(|hero| !hero.is_down()).map(|hero| hero.id), pair, 1);
            }
            CardKind::Attack => Card::attack(actor?, target),
            CardKind::Test => Card::test(actor?, pair, 1),
            CardKind::Opposed => Card::opposed(actor?, target, pair),
            CardKind::Treat => {
                let patient = self.neediest(actor?);
                Card::treat(actor?, patient, Remedy::most_needed(self, patient))
            }
            CardKind::Danger => Card::danger(actor?, underfoot(self, actor?).unwrap_or(Terrain::new(1, 1))),
            CardKind::Fall => Card::fall(actor?, 1, Range::Near),
            CardKind::Damage => Card::damage(actor?),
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

    /// `None` if the edit does not apply to the card as it stands.
    pub fn edited(&self, open: &Card, edit: CardEdit) -> Option<Card> {
        let (mut card, resolution) = (open.clone(), self.resolve(open));
        let from = |seat| [seat].into_iter().chain(open.seats());
        let hero = |seat| {
            from(seat)
                .find(|&seat| open.part(seat).and_then(|part| self.get(part.who)).is_some_and(|who| who.is_hero()))
        };
        match edit {
            CardEdit::NextWeapon => next_weapon(self, &mut card, &resolution)?,
            CardEdit::NextTalent(seat) => next_talent(self, &mut card, hero(seat).unwrap_or(Seat::ACTOR))?,
            CardEdit::Reroll(seat, talent) => self.reroll(&mut card, &resolution, seat, talent)?,
            CardEdit::LuckDie(seat) => buy_die(self, &mut card, &resolution, hero(seat)?, edit)?,
            CardEdit::BuyDie(seat) => {
                buy_die(self, &mut card, &resolution, if open.is_group() { seat } else { Seat::ACTOR }, edit)?
            }
            CardEdit::Complication(seat) => complication(&mut card, &resolution, seat)?,
            CardEdit::BuyTie => card.tie_bought = resolution.tie.filter(|&tie| tie != Tie::Stalemate)? == Tie::ToHero,
            CardEdit::NextTrack(seat) => {
                let (seat, hurt) = from(seat).find_map(|seat| Some((seat, resolution.part(seat)?.hurt?)))?;
                card.part_mut(seat)?.harm.track = hurt.tracks().cycle().skip_while(|&track| track != hurt.track).nth(1);
            }
            CardEdit::Spend(spend) => {
                let part = card.part_mut(open.seats().find(|&seat| self.allows(open, &resolution, seat, spend))?)?;
                part.spend(spend, part.times(spend).saturating_add(1));
            }
        }
        Some(card)
    }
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
    let judged: Vec<_> = tester
        .talents()
        .filter(|(_, talent, _)| !talent.is_automatic() && talent.rerolls() == 0)
        .map(|(id, _, stance)| (id, stance))
        .collect();
    let next = judged.iter().rposition(|(_, stance)| *stance != Stance::Off).map_or(0, |last| last + 1);
    for (position, (id, _)) in judged.into_iter().enumerate() {
        card.part_mut(seat)?.talents.set(id, if position == next { Stance::On } else { Stance::Off });
    }
    Some(())
}

/// One more die. With a full pool, it starts again from none.
fn buy_die(table: &Table, card: &mut Card, resolution: &Resolution, seat: Seat, edit: CardEdit) -> Option<()> {
    let (pool, part) = (resolution.part(seat)?.pool.as_ref()?, card.part_mut(seat)?);
    let (bought, who) = (&mut part.bought, table.get(part.who)?);
    let full = pool.rolled.saturating_add(pool.luck) >= MOST_DICE || bought.luck >= MOST_BOUGHT;
    match (matches!(edit, CardEdit::LuckDie(_)), full) {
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
