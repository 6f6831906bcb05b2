//! A moment as the players would tell it afterwards, with no dice, pools or turns.

use super::{Pen, list};
use crate::game::Telling;
use crate::history::{Audience, Line, Mark, Tone};
use crate::links::plain;
use crate::rules::health::State;
use crate::table::{Action, Card, Event, Exit, Side, Table, Task, plural};

/// A beat opens. One that has no `recap` is retold by the first sentence of its `passage`.
pub fn beat(listeners: Audience, title: &str, recap: &str, passage: &str) -> Telling {
    let first = &*plain(passage.lines().next().unwrap_or_default());
    let stop = [". ", "! ", "? "].iter().filter_map(|stop| first.find(stop)).min();
    let mut tale = Line::default();
    let words = if recap.is_empty() { stop.map_or(first, |stop| &first[..=stop]) } else { recap };
    tale.push(words, Tone::Plain, listeners);
    Telling { mark: Mark::Tale(tale), ..super::read_aloud(listeners, title, recap) }
}

/// How the recap is to tell an action that is worth retelling.
pub(super) fn retold(before: &Table, action: &Action, events: &[Event], after: &Table) -> Mark {
    let mut pen = Pen::new(before, after);
    match action {
        Action::PlayTrigger(_) | Action::SetGoal(..) | Action::AddHero { .. } => return Mark::Landmark,
        _ if before.is_ambush() || after.is_ambush() => {}
        Action::GiveUp(Side::Heroes, _) => return Mark::Landmark,
        Action::GiveUp(Side::Foes, Exit::Flight) => _ = pen.say("The foes take to their heels."),
        Action::GiveUp(Side::Foes, Exit::Surrender) => _ = pen.say("The foes surrender."),
        Action::NextFight { .. } => pen.newcomers("The heroes face ", events, "."),
        Action::Reinforce { .. } => pen.newcomers("The foes are joined by ", events, "."),
        Action::Card(card) => {
            pen.feat(card);
            pen.falls(Some(card), events);
        }
        _ => pen.falls(None, events),
    }
    Some(pen.finish().sentence).filter(|line| !line.is_empty()).map_or(Mark::None, Mark::Tale)
}

impl Pen<'_> {
    fn next_sentence(&mut self) -> &mut Self {
        if self.line.is_empty() { self } else { self.say(" ") }
    }

    /// By their kinds, since "Raiders B" is nobody in a story.
    fn newcomers(&mut self, lead: &str, events: &[Event], close: &str) {
        let arrived =
            events.iter().filter_map(|event| if let Event::Arrived(id) = event { self.get(*id) } else { None });
        let foes: Vec<_> = arrived.filter(|who| who.side == Side::Foes && !who.hidden).collect();
        let mut kinds = Vec::new();
        for foe in &foes {
            let several =
                foe.minions() > Some(1) || foes.iter().filter(|it| it.sheet.name == foe.sheet.name).count() > 1;
            let kind = if several { plural(&foe.sheet.name) } else { foe.sheet.name.clone() };
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        if !kinds.is_empty() {
            self.say(lead).say(list(&kinds)).say(close);
        }
    }

    /// A test whose purpose the players know, if they pass it.
    fn feat(&mut self, card: &Card) {
        if card.terms.as_ref().is_some_and(|terms| terms.announced) {
            let resolution = self.before.resolve(card);
            let is_hero = |who| self.get(who).is_some_and(|who| who.side == Side::Heroes);
            let winners = resolution.parts.iter().filter(|part| part.won() && is_hero(part.who));
            let winners: Vec<_> = winners.map(|part| part.who).collect();
            if !winners.is_empty() {
                let title = card.title.trim().trim_end_matches('.');
                self.say(format!("“{title}” falls to ")).names(&winners).say(", and it is done.");
            }
        }
    }

    fn falls(&mut self, card: Option<&Card>, events: &[Event]) {
        let striker = card.filter(|card| matches!(card.task, Task::Attack(_))).and_then(Card::actor);
        let mut told = Vec::new();
        for event in events {
            let Event::Became { who, state } = *event else { continue };
            let stood = self.before.get(who).filter(|was| was.state() == State::Standing && was.minions().is_none());
            if state == State::Standing || stood.is_none() || told.contains(&who) {
                continue;
            }
            told.push(who);
            match striker.filter(|&striker| striker != who) {
                _ if self.after.get(who).is_some_and(|who| who.routed) => self.next_sentence().does(who, "flee."),
                Some(striker) => self.next_sentence().does(striker, "bring down ").name(who).say("."),
                None => self.next_sentence().does(who, "fall."),
            };
        }
        for (side, words) in [(Side::Foes, "No foe is left standing."), (Side::Heroes, "The heroes are overcome.")] {
            if self.after.is_beaten(side) && !self.before.is_beaten(side) {
                self.next_sentence().say(words);
            }
        }
    }
}
