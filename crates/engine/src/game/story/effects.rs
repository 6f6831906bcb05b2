//! What cues and results do to the story and the table.

use std::sync::Arc;

use crate::adventure::{CounterId, Effect, FlagId, SecretId};
use crate::game::{Game, words};
use crate::table::{Action, CombatantId, Counter, Encounter, Exit, Side, Table};

impl Game {
    /// `testers` are those whose test led here, if any did.
    pub(super) fn cause(&mut self, effects: &[Effect], testers: &[CombatantId]) {
        for effect in effects {
            self.cause_one(effect, testers);
        }
    }

    fn cause_one(&mut self, effect: &Effect, testers: &[CombatantId]) -> Option<()> {
        match effect {
            Effect::Set(flag) => self.set_flag(flag, true)?,
            Effect::Clear(flag) => self.set_flag(flag, false)?,
            Effect::Add(counter, by) => {
                self.set_counter(counter, self.story.as_ref()?.count(counter).saturating_add_signed(*by))?
            }
            Effect::Learn(secret) => self.set_secret(secret, true)?,
            Effect::Threat(by) => {
                self.quietly(&[Action::Correct(Counter::Threat, self.table.threat.saturating_add_signed(*by))])
            }
            Effect::Reinforce(id, count) | Effect::ReinforceHidden(id, count) => {
                let sheet = Arc::clone(
                    self.story.as_ref()?.adventure.encounters.iter().find_map(|encounter| encounter.sheet(id))?,
                );
                let (price, hidden) =
                    (Table::reinforcement_price(sheet.rank, *count), matches!(effect, Effect::ReinforceHidden(..)));
                self.act(&Action::Reinforce { sheet, count: *count, zone: None, price, hidden })?;
            }
            Effect::Tag(tag) => {
                self.quietly(&testers.iter().map(|&who| Action::Tag(who, tag.clone())).collect::<Vec<_>>())
            }
            Effect::Untag(tag) => {
                self.quietly(
                    &self.table.combatants.iter().map(|who| Action::Untag(who.id, tag.clone())).collect::<Vec<_>>(),
                );
            }
            Effect::ShedAffliction => self.quietly(&[Action::GrantShedding]),
            // The narrator may have ended the fight's scene already, and its Momentum fades only once.
            Effect::EndScene { rest } if self.table.scene.ended => {
                self.quietly(rest.then_some(Action::Rest).as_slice())
            }
            Effect::EndScene { rest } => _ = self.act(&Action::EndScene { rest: *rest }),
            Effect::ClearTable => {
                let encounter = Arc::new(Encounter::empty(self.story.as_ref()?.scene_name()));
                self.quietly(&[Action::NextFight { encounter, rest: false }]);
            }
            Effect::Rearm => _ = self.act(&Action::Rearm),
            Effect::Tell(text) => self.narrate("", text),
            Effect::Go(beat) => _ = self.go(beat),
        }
        Some(())
    }

    /// The last adventure's foes and map have no place in the next.
    pub(super) fn clear_the_stage(&mut self) {
        let scene = &self.table.scene;
        if scene.round.is_some() || scene.map.is_some() || self.table.side(Side::Foes).next().is_some() {
            self.cause(&[Effect::ClearTable], &[]);
            self.table.scene.ended = true;
        }
    }

    /// Does something that is the story's doing and no correction, so it gets no sentence.
    fn quietly(&mut self, actions: &[Action]) {
        let (before, mut events) = (self.table.clone(), Vec::new());
        for action in actions {
            self.table.apply(action, &mut events);
            self.forget_the_departed(action);
            self.leave_the_fight(action);
        }
        self.underway.events.extend(&events);
        self.underway.sums.extend(words::bookkeeping(&before, &events, &self.table));
    }

    /// `None` if nothing changes, as for the two below.
    pub(super) fn set_flag(&mut self, id: &FlagId, set: bool) -> Option<()> {
        let story = self.story.as_mut()?;
        let line = words::flag(&story.adventure.flag(id)?.name, set);
        let changed = if set { story.flags.insert(id.clone()) } else { story.flags.remove(id) };
        changed.then(|| self.underway.sums.push(line))
    }

    pub(super) fn set_counter(&mut self, id: &CounterId, count: u8) -> Option<()> {
        let story = self.story.as_mut().filter(|story| story.count(id) != count)?;
        let line = words::counter(&story.adventure.counter(id)?.name, story.count(id), count);
        story.counters.insert(id.clone(), count);
        self.underway.sums.push(line);
        Some(())
    }

    pub(super) fn set_secret(&mut self, id: &SecretId, learned: bool) -> Option<()> {
        let story = self.story.as_mut()?;
        let text = story.adventure.secret(id)?.text.clone();
        let changed = if learned { story.learned.insert(id.clone()) } else { story.learned.remove(id) };
        if changed && !learned {
            self.notebook.unlearn(id, &story.adventure);
        }
        changed.then(|| match learned {
            true => self.record(words::secret(id, &text)),
            false => self.record(words::retraction(id, &text)),
        })
    }

    /// Another fight has taken the place of the story's.
    pub(in crate::game) fn leave_the_fight(&mut self, action: &Action) {
        if let (Some(story), Action::NextFight { .. }) = (&mut self.story, action) {
            story.fighting = None;
        }
        self.keep_score();
    }

    /// Notes who has won the story's fight.
    pub(in crate::game) fn keep_score(&mut self) {
        let victor = self.victor();
        let Some(story) = &mut self.story else { return };
        if let (Some(beat), Some(_)) = (&story.fighting, self.table.scene.round) {
            match victor {
                Some(side) => story.victors.insert(beat.clone(), side),
                None => story.victors.remove(beat),
            };
        }
    }

    /// What the story makes of an action that the table has just taken.
    pub(in crate::game) fn follow_up(&mut self, before: &Table, action: &Action) -> Option<()> {
        match action {
            Action::Card(card) => self.conclude(before, card),
            Action::PlayTrigger(id) => {
                let trigger = before.scene.trigger(*id)?;
                self.read_out(&trigger.title, &trigger.text);
                let effects = self.story.as_ref()?.rider(trigger)?.then.clone();
                self.cause(&effects, &[]);
                Some(())
            }
            Action::GiveUp(Side::Heroes, Exit::Flight) => {
                let story = self.story.as_mut()?;
                story.fled.extend(story.fighting.clone());
                Some(())
            }
            Action::SetHidden(_, true) => {
                self.hold_words();
                Some(())
            }
            // Last round's news would otherwise lie over the map for the rest of the fight.
            Action::EndRound => {
                self.story.as_mut().filter(|story| story.is_at_fight() && story.aside.is_none())?.reading = None;
                Some(())
            }
            _ => None,
        }
    }
}
