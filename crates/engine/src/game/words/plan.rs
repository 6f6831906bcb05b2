//! A foe's planned turn, in words.

use super::{agree, list};
use crate::rules::spend::TIE_THREAT;
use crate::table::{Arm, Card, Combatant, Plan, Seat, Stance, Table, Task};

/// "Lieutenant moves to Amidships and attacks Dejah with Sword."
pub fn plan(table: &Table, plan: &Plan) -> String {
    let Some(who) = table.get(plan.who) else { return String::new() };
    let name = |id| table.get(id).map_or("someone", |other| &other.short_name);
    let moving = plan.movement.map(|movement| {
        let zone = movement.to.and_then(|to| table.scene.map.as_ref()?.zone(to.zone));
        match (movement.contact, zone) {
            (Some(other), _) if plan.card.is_none() => format!("rush at {}", name(other)),
            (None, Some(zone)) => format!("move to {}", zone.name),
            _ => "close in".into(),
        }
    });
    let acting = plan.card.as_ref().map(|card| match (&card.task, card.target(), table.sweeper(card)) {
        (Task::Attack(attack), Some(target), _) => match attack.arm {
            Some(arm @ Arm::Weapon(_)) => format!("attack {} with {}", name(target), who.arm_name(arm)),
            _ => format!("attack {}", name(target)),
        },
        (_, _, Some((_, talent))) => {
            let victims: Vec<_> = card.parts.iter().map(|part| name(part.who)).collect();
            format!("use {} on {}", talent.name, list(&victims))
        }
        _ => "try to break free".into(),
    });
    let deeds: Vec<_> = moving.into_iter().chain(acting).map(|deed| agree(&deed, who)).collect();
    let deeds = if deeds.is_empty() { agree("have nobody in reach", who) } else { list(&deeds) };
    format!("{} {deeds}.", who.short_name)
}

/// What the plan would spend, or nothing if it is free.
pub fn plan_price(table: &Table, plan: &Plan) -> Option<String> {
    let (who, card) = (table.get(plan.who)?, plan.card.as_ref()?);
    let buys = match table.sweeper(card) {
        Some((_, talent)) => vec![talent.cost.in_words(who.sheet.rank)?],
        None => purchases(who, card)?,
    };
    (!buys.is_empty()).then(|| format!("It spends {}.", list(&buys)))
}

fn purchases(who: &Combatant, card: &Card) -> Option<Vec<String>> {
    let (part, intent) = (card.part(Seat::ACTOR)?, card.intent.as_deref()?);
    let priced = |id| {
        let talent = who.talent(id)?;
        Some(format!("{} on {}", talent.cost.in_words(who.sheet.rank)?, talent.name))
    };
    let mut buys = Vec::from_iter((part.bought.threat > 0).then(|| format!("{} Threat on dice", part.bought.threat)));
    let in_use = who.talents().filter(|&(id, _)| part.talents.get(id) == Some(Stance::On));
    buys.extend(in_use.filter_map(|(id, _)| priced(id)));
    let mut on_hit: Vec<_> = intent.on_hit.iter().filter_map(|&id| priced(id)).collect();
    on_hit.extend((intent.more_damage > 0).then(|| format!("{} Threat on damage", intent.more_damage)));
    buys.extend((!on_hit.is_empty()).then(|| format!("{} if it hits", list(&on_hit))));
    buys.extend(intent.buys_tie.then(|| format!("{TIE_THREAT} Threat to win a tie")));
    Some(buys)
}
