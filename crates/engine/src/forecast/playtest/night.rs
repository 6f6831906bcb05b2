//! One night, run by a narrator who follows the page and whose players try most things.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Nights, Playtest};
use crate::adventure::{Beat, Cue, Story};
use crate::forecast::fight::Fight;
use crate::forecast::{Spending, dice_for};
use crate::game::{Game, Move, StoryMove};
use crate::rules::health::State;
use crate::rules::spend::Spend;
use crate::table::{Action, Card, CombatantId, CueKey, Event, Pursuit, Seat, Side};

/// A night that has taken this many steps is going round in circles.
const MOST_STEPS: usize = 5000;
/// Two sides that are both badly hurt can miss each other for a long time, so this is far more than a forecast allows.
const MOST_ROUNDS: u16 = 300;
/// After this round, players look for another way out of a fight.
const WEARY: u16 = 12;
/// Players give up on a cue after this many tries, while there is anything else to do.
const PATIENCE: u8 = 3;
/// With nothing else to do, they give up after this many.
const DESPAIR: u8 = 50;

pub(super) struct Night {
    game: Game,
    /// Works out each turn on a copy of the table. Its dice also make the table's choices.
    tactics: Fight<Vec<Action>>,
    tries: HashMap<CueKey, u8>,
    /// Those who have had their turn this round.
    done: Vec<CombatantId>,
    met: Nights,
}

impl Night {
    pub fn new(playtest: &Playtest, run: u64) -> Self {
        let dice = |stream| dice_for(playtest.seed, 2 * run + stream);
        let mut tactics = Fight::new(Spending::Steady, Spending::Steady, Vec::new());
        tactics.dice = dice(1);
        let game = Game::with_adventure("", &playtest.party, Arc::clone(&playtest.adventure), dice(0));
        Self { game, tactics, tries: HashMap::new(), done: Vec::new(), met: Nights { runs: 1, ..Nights::default() } }
    }

    pub fn play(mut self) -> Nights {
        let Some(adventure) = self.story().map(|story| Arc::clone(&story.adventure)) else { return self.met };
        let here = |night: &Self| night.story().and_then(|story| adventure.beat(&story.beat));
        for _ in 0..MOST_STEPS {
            if here(&self).and_then(|beat| self.step(beat)).is_none() {
                break;
            }
        }
        if let Some(beat) = here(&self) {
            let ends = if beat.is_ending() { &mut self.met.endings } else { &mut self.met.stuck };
            ends.insert(beat.id.clone(), 1);
        }
        self.met.beats = self.story().into_iter().flat_map(|story| &story.visited).map(|id| (id.clone(), 1)).collect();
        self.met
    }

    fn story(&self) -> Option<&Story> {
        self.game.story.as_ref()
    }

    fn one_in(&mut self, chances: u8) -> bool {
        self.tactics.dice.roll(chances) == 1
    }

    fn pick<T>(&mut self, mut choices: Vec<T>) -> Option<T> {
        (!choices.is_empty()).then(|| choices.swap_remove(self.tactics.dice.below(choices.len())))
    }

    fn make(&mut self, step: impl Into<Move>) {
        let beat = self.story().map(|story| story.beat.clone());
        let events = self.game.apply(step.into()).events;
        let fells_a_hero = |event: &Event| match *event {
            Event::Became { who, state: State::Incapacitated | State::BlackedOut } => {
                self.game.table.party().any(|hero| hero.id == who)
            }
            _ => false,
        };
        if self.game.table.scene.round.is_some() && events.iter().any(fells_a_hero) {
            self.met.falls.extend(beat.map(|beat| (beat, 1)));
        }
    }

    /// `None` when there is nothing left to do.
    fn step(&mut self, beat: &Beat) -> Option<()> {
        let (story, table) = (self.story()?, &self.game.table);
        let shed = table.party().find_map(|hero| Some(Action::Shed(hero.id, hero.sheddable().last()?)));
        let due = self.game.triggers().find(|pending| table.is_trigger_due(pending)).map(|pending| pending.id);
        let fight_waits = beat.fight.is_some() && !story.is_at_fight() && !story.victors.contains_key(&beat.id);
        let is_fighting = story.is_at_fight() && table.scene.round.is_some() && self.game.victor().is_none();
        let ways: Vec<_> = story.open_ways(table).into_iter().map(|branch| branch.to.clone()).collect();
        if let Some(action) = shed.or(due.map(Action::PlayTrigger)) {
            self.make(action);
        } else if is_fighting && (ways.is_empty() || !self.one_in(10)) {
            self.turn(beat)?;
        } else if let Some(cue) = self.tempting(beat, 2) {
            self.attempt(cue, None);
        } else if fight_waits {
            self.done.clear();
            self.make(StoryMove::StartFight);
        } else if let Some(to) = self.pick(ways) {
            self.make(StoryMove::Go(to));
        } else {
            let cues = self.offered(beat, if beat.is_ending() { 0 } else { DESPAIR });
            let cue = self.pick(cues)?;
            self.attempt(cue, None);
        }
        Some(())
    }

    fn offered<'a>(&self, beat: &'a Beat, patience: u8) -> Vec<&'a Cue> {
        let is_open = |cue: &&Cue| self.story().is_some_and(|story| story.is_offered(cue, &self.game.table));
        beat.cues
            .iter()
            .filter(is_open)
            .filter(|cue| self.tries.get(&cue.id).copied().unwrap_or(0) < patience)
            .collect()
    }

    /// A pressing cue, or one time in `chances` any other.
    fn tempting<'a>(&mut self, beat: &'a Beat, chances: u8) -> Option<&'a Cue> {
        // The tactics choose who works at a goal, and when.
        let is_goal = |cue: &Cue| self.game.goals().any(|pursuit| pursuit.is_open() && pursuit.goal.id == cue.id);
        let cues = self.offered(beat, PATIENCE).into_iter().filter(|cue| !is_goal(cue));
        let (pressing, others): (Vec<_>, _) = cues.partition(|cue| cue.pressing);
        let others = if self.one_in(chances) { others } else { Vec::new() };
        self.pick(pressing).or_else(|| self.pick(others))
    }

    /// The next combatant's turn, or the end of the round. `None` for a fight that will not end.
    fn turn(&mut self, beat: &Beat) -> Option<()> {
        let table = &self.game.table;
        let round = table.scene.round.filter(|&round| round <= MOST_ROUNDS)?;
        let first = if round == 1 { table.scene.first } else { Side::Heroes };
        let next = (table.side(first).chain(table.side(first.other())))
            .find(|who| who.can_fight() && !who.turn.waiting && !table.has_acted(who) && !self.done.contains(&who.id));
        let Some((who, is_hero)) = next.map(|who| (who.id, who.is_hero() && who.side == Side::Heroes)) else {
            self.done.clear();
            self.make(Action::EndRound);
            return Some(());
        };
        let is_idle = table.is_beaten(Side::Foes) && !self.game.goals().any(Pursuit::is_open);
        let cue = if !is_hero {
            None
        } else if is_idle || (round > WEARY && self.one_in(3)) {
            self.pick(self.offered(beat, DESPAIR))
        } else {
            self.one_in(3).then(|| self.tempting(beat, 20)).flatten()
        };
        self.done.push(who);
        match cue {
            Some(cue) => self.attempt(cue, Some(who)),
            None => self.follow_tactics(beat, who),
        }
        Some(())
    }

    fn follow_tactics(&mut self, beat: &Beat, who: CombatantId) {
        self.tactics.table.copy_from(&self.game.table);
        let is_withdrawn =
            |pursuit: &Pursuit| pursuit.is_open() && !self.game.goals().any(|it| it.goal.id == pursuit.goal.id);
        self.tactics.table.scene.goals.retain(|pursuit| !is_withdrawn(pursuit));
        self.tactics.take_turn(who);
        let mut scripted = None;
        for action in std::mem::take(&mut self.tactics.witness) {
            // A goal whose test is a cue is tried through the cue, or the story would never hear of it.
            if let Action::Card(card) = &action {
                scripted = card.terms.as_ref().and_then(|terms| beat.cue(terms.goal.as_ref()?));
                scripted = scripted.filter(|cue| cue.test.is_some());
            }
            if scripted.is_some() {
                break;
            }
            self.make(action);
        }
        // The tactics have played their own counterstrikes and crossings.
        while self.game.card.is_some() {
            self.make(Move::Cancel);
        }
        if let Some(cue) = scripted {
            self.attempt(cue, Some(who));
        }
    }

    fn attempt(&mut self, cue: &Cue, who: Option<CombatantId>) {
        *self.tries.entry(cue.id.clone()).or_default() += 1;
        self.met.cues.insert(cue.id.clone(), 1);
        self.make(Move::Select(who));
        self.make(StoryMove::Play(cue.id.clone()));
        while let Some(card) = &self.game.card {
            let rival =
                self.game.table.combatants.iter().rfind(|other| Some(other.id) != card.actor()).map(|other| other.id);
            if let Some(rival) = rival.filter(|_| card.is_opposed() && card.target().is_none()) {
                self.make(Move::Pick(rival));
            }
            while !self.game.awaited_rolls().is_empty() {
                self.make(Move::Roll);
            }
            let finished = self.game.card.clone().and_then(|card| self.spent(card));
            match finished {
                Some(card) => [card.into(), Move::Apply].into_iter().for_each(|step| self.make(step)),
                None => self.make(Move::Cancel),
            }
        }
    }

    /// With its Momentum spent on the best prize, or else on questions. `None` for a card that cannot be finished.
    fn spent(&self, mut card: Card) -> Option<Card> {
        let resolution = Some(self.game.table.resolve(&card)).filter(|resolution| resolution.is_complete())?;
        let fresh = resolution.part(Seat::ACTOR)?.outcome.map_or(0, |outcome| outcome.momentum);
        let prize = card
            .offers()
            .map(|(prize, _)| prize)
            .filter(|prize| prize.price() <= fresh)
            .max_by_key(|prize| prize.price());
        let cue = card.terms.as_ref().and_then(|terms| self.story()?.adventure.cue(&terms.cue));
        let questions = cue.and_then(|cue| cue.test.as_ref()).map_or(0, |test| test.secrets.len()).min(fresh.into());
        let (spend, times) = prize.map_or((Spend::ObtainInformation, questions as u8), |prize| (prize, 1));
        card.part_mut(Seat::ACTOR)?.spend(spend, times);
        Some(card)
    }
}
