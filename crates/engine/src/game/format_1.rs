//! What format 1 left to its wording or its defaults, and format 2 holds in fields.

use std::cmp::Reverse;

use super::Game;
use crate::history::{Entry, Mark};
use crate::rules::Attribute::{Cunning, Daring, Empathy, Might, Passion, Reason};
use crate::rules::Pair;
use crate::table::{Arm, Card, Combatant, CombatantId, Fate, Seat, Side, Table, Task};

impl Game {
    pub fn upgrade_from_format_1(&mut self) {
        self.table.combatants.iter_mut().for_each(upgrade_tags);
        for card in self.card.iter_mut().chain(&mut self.shelved) {
            upgrade_opposed_test(card);
            pin_attack(&self.table, card);
        }
        // Format 1 searched words for the names of the hidden, so any words of this scene may hold one.
        let hiding_in = self.table.is_anyone_hidden().then(|| self.scene_name().to_owned());
        if let Some(reading) = self.story.as_mut().and_then(|story| story.reading.as_mut()) {
            reading.held = hiding_in.is_some();
        }
        let mut secrets = Vec::new();
        self.log = std::mem::take(&mut self.log).amended(|entry| {
            mark_retraction(entry, &mut secrets);
            let is_correction = entry.sentence.0.first().is_some_and(|span| span.text.starts_with("Correction"));
            let may_name_the_hidden =
                entry.mark == Mark::Landmark && entry.who.is_empty() && hiding_in.as_ref() == Some(&entry.scene);
            if is_correction || may_name_the_hidden {
                entry.sentence.keep_from_players();
            }
        });
    }
}

fn upgrade_tags(who: &mut Combatant) {
    let private = who.hidden || who.side == Side::Foes || !who.is_hero();
    who.tags.iter_mut().for_each(|tag| tag.private = private);
    who.fate = Fate::ALL.into_iter().find(|fate| who.is_down() && who.bears(fate.name()));
    let fate = who.fate.map(Fate::name);
    who.tags.retain(|tag| Some(&*tag.text) != fate);
}

fn upgrade_opposed_test(card: &mut Card) {
    if let (Task::Opposed { apart, .. }, [actor, opponent]) = (&mut card.task, &card.parts[..]) {
        *apart = (actor.pair, actor.difficulty) != (opponent.pair, opponent.difficulty);
    }
}

/// An attack that is half played keeps the defaults that it was rolled under: no closing in, and the best Daring pair.
fn pin_attack(table: &Table, card: &mut Card) -> Option<()> {
    let Task::Attack(attack) = &mut card.task else { return None };
    attack.stays = attack.approach.is_none();
    let is_social = attack.arm == Some(Arm::Social);
    let defender = table.roller_at(card, Seat::OPPONENT, None)?;
    let daring = [Might, Empathy, Reason, Cunning, Passion].into_iter().skip(is_social.into());
    let choices = daring.map(|other| defender.choice(Pair(Daring, other))).chain(defender.offered());
    let best = choices.min_by_key(|choice| Reverse(choice.merit()))?.pair;
    card.part_mut(Seat::OPPONENT)?.pair.get_or_insert(best);
    Some(())
}

/// `secrets` are the ids and sentences of those given away so far.
fn mark_retraction(entry: &mut Entry<CombatantId>, secrets: &mut Vec<(String, String)>) {
    let sentence = entry.sentence.text();
    if let Mark::Reveals(id) = &entry.mark {
        secrets.push((id.clone(), sentence));
    } else if let Some(secret) = sentence.strip_prefix("Not learned after all: ")
        && let Some((id, _)) = secrets.iter().rfind(|(_, told)| told.ends_with(secret))
    {
        entry.mark = Mark::Retracts(id.clone());
    }
}
