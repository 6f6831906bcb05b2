//! A sentence for each action.

use super::Pen;
use super::story::listeners;
use super::sums::effort;
use crate::game::Telling;
use crate::history::{Audience, Mark, Tone};
use crate::rules::Switches;
use crate::rules::health::State;
use crate::table::map::{Terrain, ZoneId};
use crate::table::{
    Action, AnyTime, Carry, CombatantId, Counter, Effort, Event, Exit, Fate, Gait, Movement, Second, Side, Table,
    TriggerId, WeaponId,
};

pub fn note(text: &str) -> Telling {
    let mut telling = Telling::default();
    telling.sentence.push(text, Tone::Note, Audience::Narrator);
    telling
}

/// The first line of a game.
pub fn muster(table: &Table) -> Telling {
    let (mut pen, party) = (
        Pen::new(table, table),
        table.side(Side::Heroes).filter(|who| !who.ally).map(|who| who.id).collect::<Vec<_>>(),
    );
    match party[..] {
        [] => pen.say("The night begins."),
        _ => pen.say("The night begins with ").names(&party).say("."),
    };
    pen.detail(|pen| _ = pen.to(Audience::Narrator).toned(format!("Threat starts at {}.", table.threat), Tone::Quiet));
    Telling { mark: Mark::Night, ..pen.finish() }
}

/// The name of an action's undo step, and its line in the log if it earns one.
pub fn tell(before: &Table, action: &Action, events: &[Event], after: &Table) -> (String, Option<Telling>) {
    let mut pen = Pen::new(before, after);
    let is_about_the_fight = matches!(
        action,
        Action::NextFight { .. } | Action::StartRounds { .. } | Action::EndRound | Action::EndScene { .. }
    );
    if is_about_the_fight && after.is_ambush() {
        pen.to(Audience::Narrator);
    }
    if is_bookkeeping(action) {
        pen.to(Audience::Narrator);
    }
    let name = pen.action(action, events);
    if is_bookkeeping(action) {
        pen.line.0.iter_mut().for_each(|span| span.tone = Tone::Quiet);
        // That someone falls by it is news for all.
        pen.to(Audience::Everyone);
    } else if matches!(action, Action::Card(_)) {
        pen.afflictions(events);
    }
    let closing = matches!(action, Action::EndRound | Action::EndScene { .. });
    if !pen.line.is_empty() {
        pen.fates(events);
    }
    pen.stakes(action);
    if pen.line.is_empty() {
        return (name, None);
    }
    if !matches!(action, Action::EndScene { .. } | Action::NextFight { .. } | Action::NewNight | Action::Untag(..)) {
        pen.releases();
    }
    pen.detail(|pen| pen.ledger(events, None));
    let turning = events.iter().any(|event| {
        matches!(
            event,
            Event::Became { state: State::Incapacitated | State::BlackedOut | State::Out, .. } | Event::Arrived(_)
        )
    });
    let mark = match action {
        Action::NewNight => Mark::Night,
        Action::PlayTrigger(_) | Action::SetGoal(..) | Action::GiveUp(..) => Mark::Landmark,
        // Between fights, the passage that follows a test tells what came of it better.
        Action::Card(card)
            if before.scene.round.is_some()
                && card.terms.as_ref().is_some_and(|terms| terms.announced)
                && before.resolve(card).parts.iter().any(|part| part.won()) =>
        {
            Mark::Landmark
        }
        Action::Correct(..) | Action::Split { .. } | Action::Merge { .. } => Mark::None,
        _ if turning => Mark::Landmark,
        _ => Mark::None,
    };
    let mark = if mark == Mark::Landmark { super::tale::retold(before, action, events, after) } else { mark };
    (name, Some(Telling { scene: closing.then(|| before.scene.clone()), mark, ..pen.finish() }))
}

/// Whether it only puts the records straight, and is nothing that happens on Barsoom.
fn is_bookkeeping(action: &Action) -> bool {
    matches!(
        action,
        Action::Correct(..)
            | Action::ResetTurn(_)
            | Action::SetFate(_, None)
            | Action::SetMap(_)
            | Action::SetTerrain(..)
            | Action::SetSwitches(_)
            | Action::Remove(_)
            | Action::Untag(..)
            | Action::UpdateSheet(..)
    )
}

fn arrivals(events: &[Event]) -> Vec<CombatantId> {
    events.iter().filter_map(|event| if let Event::Arrived(id) = event { Some(*id) } else { None }).collect()
}

fn fate_phrase(fate: Fate) -> &'static str {
    match fate {
        Fate::Slain => "are slain.",
        Fate::Captured => "are captured.",
        Fate::Fled => "flee.",
        Fate::Spared => "are spared.",
    }
}

impl Pen<'_> {
    fn fading(&mut self, events: &[Event]) -> &mut Self {
        let fades =
            |event: &Event| matches!(event, Event::Changed { counter: Counter::Momentum(_), from, to } if to < from);
        if events.iter().any(fades) {
            self.toned(" Each hero's banked Momentum drops by 1.", Tone::Quiet)
        } else {
            self
        }
    }

    /// Writes the sentence, and returns the step's name.
    fn action(&mut self, action: &Action, events: &[Event]) -> String {
        let (_, name): (&mut Self, &str) = match *action {
            Action::Card(ref card) => return self.card(card, events),
            Action::Move(ref movement) => return self.movement(movement),
            Action::Spend(who, spend) => return self.spend(who, spend).into(),
            Action::Correct(counter, _) => return self.correction(counter),
            Action::BreakContact(first, second) => {
                (self.does(first, "break off from ").name(second).say("."), "break of contact")
            }
            Action::AwardLuck(who) => (self.does(who, "are awarded Luck."), "Luck award"),
            Action::Interrupt(who) if self.get(who).is_some_and(|who| who.is_hero()) => {
                (self.does(who, "seize the initiative."), "initiative")
            }
            Action::Interrupt(who) => (self.does(who, "interrupt."), "interrupt"),
            Action::EndTurn(_) => (self, "end of turn"),
            Action::PassTurn(_) => (self, "passing the turn"),
            Action::Flee(who) => (self.does(who, "flee."), "flight"),
            Action::ResetTurn(who) => (self.say("Correction: ").does(who, "have a whole turn again."), "turn reset"),
            Action::EndRound => {
                self.say(format!("Round {} ends.", self.before.scene.round.unwrap_or(0))).sufferers();
                (self.fading(events), "end of round")
            }
            Action::EndScene { rest: true } => (self.say("The scene ends, and there is time to rest."), "end of scene"),
            Action::EndScene { rest: false } => (self.say("The scene ends, with no time to rest."), "end of scene"),
            Action::StartRounds { .. } => (self.say("A fight breaks out.").initiative(), "start of the fight"),
            Action::NextFight { .. } => (self.opening(events), "next fight"),
            Action::GiveUp(Side::Heroes, Exit::Flight) => (self.say("The heroes break away, and flee."), "flight"),
            Action::GiveUp(Side::Heroes, Exit::Surrender) => (self.say("The heroes surrender."), "surrender"),
            // Those who are in sight are named after this.
            Action::GiveUp(Side::Foes, Exit::Flight) => (self.say("The fight is over."), "flight"),
            Action::GiveUp(Side::Foes, Exit::Surrender) => (self.say("The fight is over."), "surrender"),
            Action::Rest => (self.say("There is time to rest."), "rest"),
            Action::Rearm => (self.say("The heroes take back their weapons."), "weapons"),
            Action::SetModifiers(_) => (self, "modifiers"),
            Action::NewNight => (self.say("A new game night begins, with everyone's Luck restored."), "new game night"),
            Action::PlayTrigger(id) => {
                let title = self.before.scene.trigger(id).map_or("the cue", |trigger| &trigger.title);
                self.trigger(id, events);
                return format!("“{title}”");
            }
            Action::SkipTrigger(id) => (self.skipped(id), "skipped cue"),
            Action::SetClock(..) => (self, "clock"),
            Action::SetGoal(..) => (self, "goal"),
            Action::SetTerrain(zone, terrain) => (self.terrain(zone, terrain), "terrain"),
            Action::SetMap(Some(_)) => (self.say("The map is changed."), "change to the map"),
            Action::SetMap(None) => (self.say("The map is put away."), "change to the map"),
            Action::SetSwitches(switches) => (self.switches(switches), "house rules"),
            Action::AddHero { .. } => (self.arrive(&arrivals(events), "join the party"), "new hero"),
            Action::Reinforce { .. } => (self.arrive(&arrivals(events), "arrive"), "reinforcements"),
            Action::Remove(who) => (self.does(who, "leave the table."), "removal"),
            Action::Rename(who, ref name) => (self.does(who, "are now called ").say(name.trim()).say("."), "new name"),
            Action::SetSide(who, Side::Heroes) => (self.does(who, "go over to the heroes."), "change of side"),
            Action::SetSide(who, Side::Foes) => (self.does(who, "go over to the foes."), "change of side"),
            Action::SetHidden(who, true) => (self.hide(who), "hiding"),
            Action::SetHidden(who, false) => (self.reveal(who), "reveal"),
            Action::SetFate(who, Some(fate)) => (self.does(who, fate_phrase(fate)), "fate"),
            Action::SetFate(who, None) => (self.say("Correction: ").name(who).say("'s fate is still open."), "fate"),
            Action::GrantShedding => (self.say("Each hero sheds an Affliction."), "shedding"),
            Action::Shed(who, track) => (self.does(who, &format!("shed {}.", track.afflictions(1))), "shedding"),
            Action::Split { pack, count } => (
                self.name(pack)
                    .say(" split, ")
                    .figure(pack, format!("{count} of them "))
                    .say("forming ")
                    .names(&arrivals(events))
                    .say("."),
                "split",
            ),
            Action::Merge { into, from } => (self.does(from, "fall in with ").name(into).say("."), "merge"),
            Action::Tag(who, ref text) => (
                self.if_foe(who, Audience::Narrator).name(who).say(format!(": {}.", text.trim().trim_end_matches('.'))),
                "tag",
            ),
            Action::Untag(who, ref text) => (self.does(who, &format!("lose the tag “{text}”.")), "tag"),
            Action::SetNotes(..) => (self, "notes"),
            Action::Carry { who, weapon, carry } => (self.carry(who, weapon, carry), "weapon"),
            Action::Lend { from, weapon, to } => {
                let weapon = self.weapon(from, Some(weapon));
                (self.does(to, &format!("take {weapon} from ")).name(from).say("."), "weapon")
            }
            Action::UpdateSheet(who, _) => (self.name(who).say("'s sheet is updated."), "sheet update"),
        };
        name.into()
    }

    fn hide(&mut self, who: CombatantId) -> &mut Self {
        let renumbered = self.after.get(who).map(|who| &*who.short_name).filter(|&name| name != self.short_name(who));
        self.does(who, "are hidden from the players").say(renumbered.map_or(".".into(), |name| format!(", as {name}.")))
    }

    /// They take their number as they come into view.
    fn reveal(&mut self, who: CombatantId) -> &mut Self {
        let before = std::mem::replace(&mut self.before, self.after);
        self.does(who, "come into view.").before = before;
        self
    }

    fn correction(&mut self, counter: Counter) -> String {
        let now = self.after.read(counter).map_or(0, |(value, _)| value);
        let amount = match counter {
            Counter::Afflictions(_, track) => track.afflictions(now),
            Counter::Minions(_) => format!("{now} standing"),
            _ => format!("{now} {}", counter.name()),
        };
        match counter.owner() {
            Some(who) => self.say("Correction: ").name(who).say(" now").verb(who, &format!("have {amount}.")),
            None => self.say(format!("Correction: Threat is now {now}.")),
        };
        format!("{} correction", counter.name())
    }

    fn spend(&mut self, who: CombatantId, spend: AnyTime) -> &'static str {
        let (phrase, name) = match spend {
            AnyTime::RecoverStress(_) => ("recover some Stress.", "Recover Stress"),
            AnyTime::SecondWind(_) => ("find a second wind.", "Second Wind"),
            AnyTime::StoryDetail(_) => ("add a detail to the story.", "story detail"),
            AnyTime::SecondAction(Second::Swift) => ("buy a Swift Action.", "Swift Action"),
            AnyTime::SecondAction(Second::Luck) => ("spend Luck on a second action.", "second action"),
            AnyTime::Gift(friend) => {
                self.does(who, "pass Momentum to ").name(friend).say(".");
                return "gift";
            }
        };
        self.does(who, phrase);
        name
    }

    fn zone_name(&self, zone: Option<ZoneId>) -> Option<String> {
        Some(self.after.scene.map.as_ref()?.zone(zone?)?.name.clone())
    }

    /// Where `who` now stands, for the middle of a sentence.
    pub(super) fn whereabouts(&self, who: CombatantId) -> Option<String> {
        let name = self.zone_name(self.after.get(who)?.zone())?;
        Some(name.strip_prefix("The ").map_or_else(|| name.clone(), |rest| format!("the {rest}")))
    }

    fn movement(&mut self, movement: &Movement) -> String {
        let (who, journey) = (movement.who, self.before.journey(movement));
        let [from, to] = [self.before, self.after].map(|table| table.get(who).and_then(|who| who.zone()));
        let zone = self.whereabouts(who).filter(|_| from != to);
        let verb = match movement.gait {
            Gait::Walk => "move",
            Gait::Further(_) => "dash",
            Gait::IgnoreObstacles(_) => "vault",
            Gait::Leap(_) => "leap",
            Gait::Place => "are moved",
        };
        let left: Vec<_> = self.before.contacts_of(who).filter(|&other| !self.after.in_contact(who, other)).collect();
        let contact =
            movement.contact.filter(|&other| self.after.in_contact(who, other) && !self.before.in_contact(who, other));
        let name = format!("{}'s move", self.short_name(who));
        match (zone, contact) {
            (Some(zone), Some(other)) => self.does(who, &format!("{verb} to {zone}, into contact with ")).name(other),
            (Some(zone), None) => self.does(who, &format!("{verb} to {zone}")),
            (None, Some(other)) => self.does(who, &format!("{verb} into contact with ")).name(other),
            (None, None) if !left.is_empty() => self.does(who, "step away from ").names(&left),
            (None, None) if journey.price > 0 => self.does(who, verb),
            // Tidying a token is no news.
            (None, None) => return name,
        }
        .say(".");
        if journey.effort != Effort::Free {
            self.detail(|pen| _ = pen.toned(format!("{}.", effort(journey.effort)), Tone::Quiet));
        }
        name
    }

    fn initiative(&mut self) -> &mut Self {
        self.say(if self.after.scene.first == Side::Heroes { " The heroes act first." } else { " The foes act first." })
    }

    fn seen(&self, ids: &[CombatantId]) -> Vec<CombatantId> {
        ids.iter().copied().filter(|&id| self.get(id).is_some_and(|who| !who.hidden)).collect()
    }

    fn opening(&mut self, events: &[Event]) -> &mut Self {
        let (seen, scene) = (self.seen(&arrivals(events)), &self.after.scene.name);
        let (allies, foes): (Vec<_>, Vec<_>) =
            seen.into_iter().partition(|&id| self.get(id).is_some_and(|who| who.ally));
        if foes.is_empty() {
            self.say("A new scene: ").toned(scene, Tone::Strong).say(".")
        } else {
            self.toned(scene, Tone::Strong).say(": the heroes face ").names(&foes).say(".")
        };
        if !allies.is_empty() {
            self.say(" ").arrive(&allies, "stand with them");
        }
        if self.after.scene.round.is_some() { self.initiative() } else { self }
    }

    fn arrive(&mut self, ids: &[CombatantId], phrase: &str) -> &mut Self {
        match *ids {
            [] => return self,
            [one] => self.does(one, phrase),
            _ => self.names(ids).say(" ").say(phrase),
        };
        let minions: usize = ids.iter().filter_map(|&id| self.get(id)?.minions()).map(usize::from).sum();
        if minions > 1 {
            self.figure(ids[0], format!(", {minions} strong"));
        }
        self.say(".")
    }

    fn skipped(&mut self, id: TriggerId) -> &mut Self {
        let Some(trigger) = self.before.scene.trigger(id) else { return self };
        self.to(Audience::Narrator).toned(format!("Skipped: {}.", trigger.title.trim_end_matches('.')), Tone::Quiet)
    }

    fn trigger(&mut self, id: TriggerId, events: &[Event]) -> &mut Self {
        let Some(trigger) = self.before.scene.trigger(id) else { return self };
        self.to(Audience::Narrator).toned(format!("{}.", trigger.title.trim_end_matches('.')), Tone::Strong);
        if !trigger.text.is_empty() {
            self.to(listeners(self.after)).say(" ").say(&trigger.text);
        }
        self.to(Audience::Everyone);
        let wave = self.seen(&arrivals(events));
        if wave.is_empty() { self } else { self.say(" ").arrive(&wave, "arrive") }
    }

    fn terrain(&mut self, zone: ZoneId, terrain: Terrain) -> &mut Self {
        let zone = self.zone_name(Some(zone)).unwrap_or_default();
        let secretly = if terrain.secret { ", unknown to the players" } else { "" };
        match terrain.is_clear() {
            true => self.say(format!("{zone} is now clear going{secretly}.")),
            false => {
                self.say(format!("{zone} is now terrain D{}, Danger {}{secretly}.", terrain.difficulty, terrain.danger))
            }
        }
    }

    fn switches(&mut self, switches: Switches) -> &mut Self {
        let changed =
            switches.settings().into_iter().zip(self.before.switches.settings()).filter(|(new, old)| new != old);
        let changed: Vec<_> = changed.map(|((name, value), _)| format!("{name}: {value}.")).collect();
        self.say(format!("The house rules change. {}", changed.join(" ")))
    }

    pub(super) fn weapon(&self, who: CombatantId, weapon: Option<WeaponId>) -> String {
        let held = weapon.and_then(|weapon| self.get(who)?.weapon(weapon));
        held.map_or("every weapon".into(), |held| format!("the {}", super::card::in_sentence(&held.weapon.name)))
    }

    fn carry(&mut self, who: CombatantId, weapon: Option<WeaponId>, carry: Carry) -> &mut Self {
        let weapon = self.weapon(who, weapon);
        self.does(
            who,
            &match carry {
                Carry::Ready => format!("take up {weapon}."),
                Carry::Dropped => format!("drop {weapon}."),
                Carry::Flung => format!("lose {weapon}."),
                Carry::Stowed => format!("have {weapon} stowed."),
            },
        )
    }
}
