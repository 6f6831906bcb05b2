//! Nights, awards and advances in words.

use super::{Pen, backstage, headline, list, read_aloud};
use crate::game::{Award, Chapter, Currency, Fight, Price, Progress, Restoring, Telling};
use crate::history::{Audience, Mark};
use crate::rules::Character;
use crate::table::{Combatant, CombatantId, Side, Table};

pub fn nightfall(night: usize) -> Telling {
    bookkept(&format!("Night {night} ends."), Mark::None, &[])
}

/// News for all, over sums for the narrator.
pub fn bookkept(news: &str, mark: Mark, sums: &[String]) -> Telling {
    Telling { mark, details: sums.iter().map(|sum| backstage(sum).sentence).collect(), ..headline(news, "") }
}

/// It tells of an earlier night, so it is no landmark of this one.
pub fn previously(text: &str) -> Telling {
    Telling { mark: Mark::None, ..read_aloud(Audience::Listeners, "Previously", text) }
}

/// The reason stays in the ledger.
pub fn award(table: &Table, heroes: &[CombatantId], award: &Award) -> Telling {
    let mut pen = Pen::new(table, table);
    pen.names(heroes);
    let mut joint = if heroes.len() > 1 { " each" } else { "" };
    for (verb, sign) in [("earn", 1), ("give back", -1)] {
        let amounts = award.amounts().filter(|(_, amount)| amount.signum() == sign);
        let amounts = amounts.map(|(currency, amount)| format!("{} {}", amount.unsigned_abs(), currency.name()));
        let amounts = list(&amounts.collect::<Vec<_>>());
        if !amounts.is_empty() {
            pen.say(std::mem::replace(&mut joint, ", and"));
            match *heroes {
                [hero] => pen.verb(hero, &format!("{verb} {amounts}")),
                _ => pen.say(format!(" {verb} {amounts}")),
            };
        }
    }
    pen.say(".");
    pen.finish()
}

pub fn purchase(table: &Table, hero: CombatantId, what: &str, paid: Price) -> Telling {
    let mut pen = Pen::new(table, table);
    pen.does(hero, &format!("gain {what}, for {} {}.", paid.amount, paid.currency.name()));
    pen.finish()
}

pub fn purchase_reason(what: &str, short: u16) -> String {
    if short == 0 { format!("Gained {what}") } else { format!("Gained {what}, {short} short of its price") }
}

/// What to say before a hero buys what they cannot afford.
pub fn shortfall(sheet: &Character, cost: u16, currency: Currency) -> Option<String> {
    let short = cost.checked_sub(currency.held_by(sheet)).filter(|&short| short > 0)?;
    Some(format!("{} is {short} {} short. If you allow it, the total stops at 0.", sheet.called(), currency.name()))
}

/// "4 experience · 1 Renown".
pub fn totals(sheet: &Character) -> String {
    Currency::ALL.map(|currency| format!("{} {}", currency.held_by(sheet), currency.name())).join(" · ")
}

pub fn restored(before: &Table, restoring: Restoring, after: &Table) -> Vec<String> {
    let heroes = |is_meant: &dyn Fn(&Combatant, &Combatant) -> bool| {
        let pairs = before.party().zip(after.party()).filter(|(was, is)| is_meant(was, is));
        Some(list(&pairs.map(|(was, _)| &*was.short_name).collect::<Vec<_>>())).filter(|names| !names.is_empty())
    };
    let mut said = Vec::new();
    if restoring.luck {
        let lucky = heroes(&|was, is| was.luck != is.luck);
        said.push(lucky.map_or("Everyone's Luck is full.".into(), |names| format!("Luck is full again for {names}.")));
        said.push(format!("Threat starts at {}, the sum of the heroes' Luck.", after.threat));
    } else {
        said.push("Luck and Threat stay as they are.".into());
    }
    said.extend(heroes(&|was, is| was.health != is.health).map(|names| format!("All Stress returns to {names}.")));
    let afflicted = heroes(&|_, is| is.health.afflictions != Default::default());
    said.extend(afflicted.map(|names| format!("Afflictions stay with {names} until they are treated.")));
    said.extend(heroes(&|_, is| is.momentum > 0).map(|names| format!("Banked Momentum stays with {names}.")));
    said
}

/// "won in round 3".
pub fn fight_result(fight: &Fight) -> String {
    let result = match fight.victor {
        Some(Side::Heroes) => "won",
        Some(Side::Foes) => "lost",
        None => "undecided",
    };
    format!("{result} in round {}", fight.round)
}

/// "Ended with “Into the dark”".
pub fn progress(chapter: &Chapter) -> String {
    let lead = match chapter.progress {
        Progress::UnderWay => "Under way, at",
        Progress::Ended => "Ended with",
        Progress::Left => "Left at",
    };
    format!("{lead} “{}”", chapter.beat)
}
