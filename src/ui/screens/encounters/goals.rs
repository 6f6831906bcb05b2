//! What the fight is about: its goals, and the one menu that adds those, clocks, allies and the rest.

use egui::Ui;

use super::group::{self, GroupContext, flag, whom};
use super::{allies, triggers};
use crate::game::words::Briefing;
use crate::rules::{Attribute, Pair, Target};
use crate::table::map::{Zone, ZoneId};
use crate::table::{Aim, Consequence, CueKey, Encounter, FoeGroup, Goal, Moment, Outsider, Trigger};
use crate::ui::kit::form::{self, hint, section};
use crate::ui::kit::widgets::Field;

enum Addition {
    Goal(Aim),
    /// A goal, and an ally for it if there is none.
    Protection,
    Event(Trigger),
    Ally,
    Outsider,
}

/// Those that this encounter has the makings of.
fn additions(encounter: &Encounter) -> Vec<(&'static str, Addition)> {
    let goal = |aim: Option<Aim>| aim.map(Addition::Goal);
    let event = |when: Option<Moment>, title, then| Some(Addition::Event(Trigger::new(when?, title, vec![then])));
    let leader = triggers::likeliest_leader(encounter);
    let all = [
        ("Goal: reach a zone", goal(encounter.zones().last().map(|zone| Aim::Reach { zone: zone.id }))),
        ("Goal: hold out", goal(Some(Aim::HoldOut { rounds: 4 }))),
        ("Goal: pass a task", goal(Some(Aim::task(Pair(Attribute::Reason, Attribute::Daring), 2)))),
        ("Goal: protect someone", Some(Addition::Protection)),
        ("Goal: defeat the leader", goal(leader.clone().map(Aim::Defeat))),
        ("Goal: defeat every foe as well", goal(encounter.is_won_by_goals().then_some(Aim::DefeatAll))),
        ("A clock", event(Some(triggers::clock(false)), "Time runs out", Consequence::Lose)),
        ("Foes who flee when half are down", event(Some(Moment::HalfDown), "Their nerve breaks", Consequence::Flee)),
        (
            "Foes who yield when their leader falls",
            event(leader.map(Moment::LeaderDown), "They lose heart", Consequence::Yield),
        ),
        ("An ally", Some(Addition::Ally)),
        ("An outside helper", encounter.outsider.is_none().then_some(Addition::Outsider)),
    ];
    all.into_iter().filter_map(|(text, addition)| Some((text, addition?))).collect()
}

fn add(draft: &mut Encounter, addition: Addition, ally: Option<FoeGroup>) {
    match addition {
        Addition::Goal(aim) => draft.goals.push(Goal::new(draft.fresh_key("goal"), aim)),
        Addition::Protection => {
            draft.allies.extend(ally.filter(|_| draft.allies.is_empty()));
            if let Some(ward) = draft.allies.last().map(|group| group.who.clone()) {
                add(draft, Addition::Goal(Aim::Protect(ward)), None);
            }
        }
        Addition::Event(trigger) => draft.triggers.push(trigger),
        Addition::Ally => draft.allies.extend(ally),
        Addition::Outsider => {
            draft.outsider =
                Some(Outsider { name: "Helper".into(), target: Target { number: 11, weaker: 4 }, price: 2 });
        }
    }
}

pub fn show(ui: &mut Ui, draft: &mut Encounter, context: &mut GroupContext) {
    let (encounter, mut added) = (context.encounter, None);
    section(ui, "Goals and allies", |ui| {
        added = form::pick(ui, "Add a goal, clock or ally", "Add", additions(encounter), |(text, _)| text);
    });
    let advice = match (&encounter.goals[..], encounter.zones()) {
        ([], []) => {
            " Add a goal, a clock or an ally to make it about more. With a map, the goal can be a zone to reach."
        }
        ([], _) => " Add a goal, a clock or an ally to make it about more.",
        _ => "",
    };
    hint(ui, &(Briefing(encounter).victory() + advice));
    let mut position = 0;
    draft.goals.retain_mut(|each| {
        let mut stays = true;
        form::card(ui, ("goal", position), |ui| stays = goal(ui, each, position, encounter, &mut draft.triggers));
        position += 1;
        stays
    });
    allies::show(ui, draft, context);
    if let Some((_, addition)) = added {
        add(draft, addition, context.likeliest_ally());
        ui.scroll_to_cursor(Some(egui::Align::Center));
    }
}

/// Returns whether it stays.
fn goal(ui: &mut Ui, goal: &mut Goal, position: usize, encounter: &Encounter, events: &mut [Trigger]) -> bool {
    let (name, mut stays) = (format!("Goal {}", position + 1), true);
    let untitled = Briefing(encounter).title(&Goal::new(CueKey::default(), goal.aim.clone()));
    form::ends(
        ui,
        |ui| {
            stays = !form::remove_button(ui, &name);
            flag(ui, &name, "Secret", &mut goal.secret, "Kept off the players' screen");
            flag(ui, &name, "Optional", &mut goal.optional, "It neither wins nor loses the fight");
        },
        |ui| drop(ui.add(Field::new(format!("{name} title"), &mut goal.title).hint(untitled))),
    );
    aim(ui, &mut goal.aim, &name, encounter);
    opening(ui, &mut goal.after, position, encounter, events);
    stays
}

fn aim(ui: &mut Ui, aim: &mut Aim, name: &str, encounter: &Encounter) {
    match aim {
        Aim::Reach { zone } => *zone = one_zone(ui, name, encounter.zones(), Some(*zone)).unwrap_or(*zone),
        Aim::HoldOut { rounds } => {
            group::row(ui, "Rounds", |ui| _ = group::stepper(ui, &format!("{name} rounds"), rounds, 1))
        }
        Aim::Task { pair, difficulty, passes, tries, zone, movement, .. } => {
            group::row(ui, "Test", |ui| {
                for (attribute, which) in [(&mut pair.0, "first"), (&mut pair.1, "second")] {
                    let name = format!("{name} {which} attribute");
                    *attribute =
                        form::pick(ui, &name, attribute.name(), Attribute::ALL, |it| it.name()).unwrap_or(*attribute);
                }
                form::caption(ui, "Difficulty", 0.0);
                group::stepper(ui, &format!("{name} Difficulty"), difficulty, 0);
                flag(ui, name, "Takes the move too", movement, "It uses the Movement Action as well");
            });
            group::row(ui, "Passes", |ui| {
                group::stepper(ui, &format!("{name} passes"), passes, 1);
                let mut is_limited = tries.is_some();
                flag(ui, name, "Limit the tries", &mut is_limited, "The goal fails once too few are left");
                *tries = is_limited.then(|| tries.unwrap_or(passes.saturating_add(2).min(group::MOST)).max(*passes));
                if let Some(tries) = tries {
                    group::stepper(ui, &format!("{name} tries"), tries, *passes);
                }
            });
            *zone = one_zone(ui, name, encounter.zones(), *zone);
        }
        Aim::Protect(ward) => group::row(ui, "Protect", |ui| whom(ui, name, ward, encounter.allies.iter(), encounter)),
        Aim::Defeat(leader) => group::row(ui, "Leader", |ui| whom(ui, name, leader, encounter.groups(), encounter)),
        Aim::DefeatAll => {}
    }
}

fn one_zone(ui: &mut Ui, name: &str, zones: &[Zone], zone: Option<ZoneId>) -> Option<ZoneId> {
    let mut chosen = Vec::from_iter(zone);
    group::zones(ui, "Where", &format!("{name} in"), zones, &mut chosen);
    chosen.pop()
}

/// What the goal waits for. An event is given an id when a goal first names it.
fn opening(ui: &mut Ui, after: &mut Option<CueKey>, position: usize, encounter: &Encounter, events: &mut [Trigger]) {
    let text = |id: &CueKey| format!("After {}", Briefing(encounter).called(id));
    let goals = encounter.goals.iter().take(position).map(|goal| (text(&goal.id), Some(goal.id.clone()), None));
    let triggers = encounter.triggers.iter().enumerate().filter(|(_, it)| encounter.can_come_before(it, position));
    let triggers = triggers.map(|(number, trigger)| {
        let id = if trigger.id.as_str().is_empty() { encounter.fresh_key("event") } else { trigger.id.clone() };
        (format!("After “{}”", trigger.title), Some(id), Some(number))
    });
    let options: Vec<_> = [("At once".to_owned(), None, None)].into_iter().chain(goals).chain(triggers).collect();
    if options.len() == 1 {
        return;
    }
    group::row(ui, "Opens", |ui| {
        let (name, current) = (format!("Goal {} opens", position + 1), after.as_ref().map_or("At once".into(), text));
        let Some((_, id, event)) = form::pick(ui, &name, &current, options, |(text, ..)| text) else { return };
        if let (Some(id), Some(event)) = (&id, event.and_then(|number| events.get_mut(number))) {
            event.id = id.clone();
        }
        *after = id;
    });
}
