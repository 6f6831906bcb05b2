//! Conditions and effects, as a narrator would say them.

use super::place::Place;
use crate::adventure::{Adventure, BeatId, Condition, CounterId, Effect, FlagId, SecretId};
use crate::page::flow::Paragraph;
use crate::page::{Mark, Spot, Style};
use crate::rules::CharacterId;
use crate::table::{Side, Table};

#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub adventure: &'a Adventure,
    /// The room that is kept for a page's number.
    pub digits: usize,
}

impl<'a> Words<'a> {
    /// Its number and title, and where it is printed.
    pub fn beat(self, id: &BeatId) -> (String, Spot) {
        match self.adventure.beats().zip(1..).find(|(beat, _)| beat.id == *id) {
            Some((beat, number)) => (format!("{number}.\u{a0}{}", beat.title), Place::Beat(number).into()),
            None => (id.to_string(), Place::Contents.into()),
        }
    }

    /// Stands for a page's number until the pages are known.
    pub fn noughts(self) -> String {
        "0".repeat(self.digits)
    }

    /// Runs on with a link and the page that it leads to.
    pub fn refer(self, paragraph: Paragraph, (name, spot): (String, Spot), stop: &str) -> Paragraph {
        let page = format!("(page\u{a0}{}){stop}", self.noughts());
        let named = paragraph.then(name, Style::BOLD.marked(Mark::Link(spot))).then(" ", Style::BODY);
        named.then(page, Style::QUIET.marked(Mark::PageOf(spot)))
    }

    pub fn secret(self, id: &SecretId) -> String {
        let found = self.adventure.secrets.iter().zip(1..).find(|(secret, _)| secret.id == *id);
        found.map_or_else(|| id.to_string(), |(secret, number)| format!("secret {number}: {}", secret.text))
    }

    pub fn who(self, id: &CharacterId) -> String {
        let mut cast = self.adventure.encounters.iter().flat_map(|encounter| &encounter.cast);
        let sheet =
            cast.clone().find(|sheet| sheet.id == *id).or_else(|| cast.find(|sheet| sheet.answers_to(id.as_str())));
        sheet.map_or_else(|| id.as_str().replace('-', " "), |sheet| sheet.name.clone())
    }

    fn flag(self, id: &'a FlagId) -> &'a str {
        self.adventure.flag(id).map_or(id.as_str(), |flag| &flag.name)
    }

    fn counter(self, id: &'a CounterId) -> &'a str {
        self.adventure.counter(id).map_or(id.as_str(), |counter| &counter.name)
    }

    /// A clause to follow "if". It is empty when there are no conditions.
    pub fn conditions(self, all: &[Condition]) -> String {
        match all {
            [only] => self.condition(only),
            _ => self.joined(all, " and "),
        }
    }

    /// The same as a sentence, after a lead such as "Only if".
    pub fn proviso(self, lead: &str, all: &[Condition]) -> String {
        if all.is_empty() { String::new() } else { format!("{lead} {}.", self.conditions(all)) }
    }

    fn joined(self, conditions: &[Condition], word: &str) -> String {
        let clause = |each: &Condition| match each {
            Condition::Any(_) => format!("({})", self.condition(each)),
            _ => self.condition(each),
        };
        conditions.iter().map(clause).collect::<Vec<_>>().join(word)
    }

    fn condition(self, condition: &Condition) -> String {
        match condition {
            Condition::Is(flag) => format!("“{}” is ticked", self.flag(flag)),
            Condition::Not(flag) => format!("“{}” is not ticked", self.flag(flag)),
            Condition::AtLeast(counter, least) => format!("“{}” is {least} or more", self.counter(counter)),
            Condition::Below(counter, limit) => format!("“{}” is under {limit}", self.counter(counter)),
            Condition::Played(id) => {
                let triggers = self.adventure.encounters.iter().flat_map(|encounter| &encounter.triggers);
                let trigger = triggers.filter(|trigger| trigger.id == *id).map(|trigger| &trigger.title).next();
                let title = self.adventure.cue(id).map(|cue| &cue.title).or(trigger);
                format!("“{}” has been played", title.map_or(id.as_str(), String::as_str))
            }
            Condition::Round(round) => format!("round {round} has begun"),
            Condition::Fighting => "the fight is still on".into(),
            Condition::HeroesWon => "the heroes have won the fight".into(),
            Condition::HeroesLost => "the heroes have lost the fight".into(),
            Condition::HeroesFled => "the heroes fled the fight".into(),
            Condition::TurnOf(Side::Heroes) => "it is the heroes' turn".into(),
            Condition::TurnOf(Side::Foes) => "it is the foes' turn".into(),
            Condition::Present(who) => format!("any {} is there", self.who(who)),
            Condition::Absent(who) => format!("no {} is there", self.who(who)),
            Condition::Any(any) => self.joined(any, " or "),
        }
    }

    /// Runs on with a sentence for each.
    pub fn effects(self, lead: Paragraph, effects: &[Effect]) -> Paragraph {
        effects.iter().fold(lead, |said, effect| {
            let said = said.then(self.effect(effect) + " ", Style::BODY);
            if let Effect::Go(beat) = effect {
                self.refer(said, self.beat(beat), ".").then(" ", Style::BODY)
            } else {
                said
            }
        })
    }

    fn effect(self, effect: &Effect) -> String {
        match effect {
            Effect::Set(flag) => format!("Tick “{}”.", self.flag(flag)),
            Effect::Clear(flag) => format!("Rub out the tick for “{}”.", self.flag(flag)),
            Effect::Add(counter, by @ 0..) => format!("Add {by} to “{}”.", self.counter(counter)),
            Effect::Add(counter, by) => format!("Take {} from “{}”.", by.unsigned_abs(), self.counter(counter)),
            Effect::Learn(secret) => format!("They learn {}", self.secret(secret)),
            Effect::Threat(by @ 0..) => format!("Gain {by} Threat."),
            Effect::Threat(by) => format!("Spend {} Threat.", by.unsigned_abs()),
            Effect::Reinforce(who, count) | Effect::ReinforceHidden(who, count) => {
                let sheet = self.adventure.encounters.iter().find_map(|encounter| encounter.sheet(who));
                let price =
                    sheet.map(|sheet| format!(", for {} Threat", Table::reinforcement_price(sheet.rank, *count)));
                let hidden = if matches!(effect, Effect::ReinforceHidden(..)) { ", hidden" } else { "" };
                format!("Bring on {count} × {}{hidden}{}.", self.who(who), price.unwrap_or_default())
            }
            Effect::Tag(tag) => format!("Whoever tested, and any helper, now counts as “{tag}”."),
            Effect::Untag(tag) => format!("Nobody counts as “{tag}” any more."),
            Effect::ShedAffliction => "Each hero loses an Affliction of their player's choice.".into(),
            Effect::Rearm => "The heroes get their weapons back.".into(),
            Effect::EndScene { rest: true } => {
                "The scene ends: each hero loses 1 Momentum and regains all Stress.".into()
            }
            Effect::EndScene { rest: false } => "The scene ends with no rest: each hero loses 1 Momentum.".into(),
            Effect::ClearTable => "Clear away the map and the foes.".into(),
            Effect::Tell(line) => format!("Say: “{}”", crate::links::plain(line)),
            Effect::Go(_) => "Go to".into(),
        }
    }
}
