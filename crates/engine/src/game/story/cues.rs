//! A cue's test goes onto the action card, and its result comes back to the story.

use std::sync::Arc;

use crate::adventure::{Cue, CueResult, CueTest, Effect, Played, Testers};
use crate::game::{Game, words};
use crate::history::Line;
use crate::rules::Pair;
use crate::rules::spend::Spend;
use crate::table::map::ZoneId;
use crate::table::{Card, Combatant, CombatantId, Offer, Seat, Side, Table, Task, Terms, Timing};

/// Each undo step holds a copy of them.
const MOST_RESULTS: usize = 12;

impl Game {
    pub(super) fn play_cue(&mut self, cue: &Cue) -> Option<String> {
        let Some(test) = &cue.test else {
            self.keep_result(cue, Played::Done, Line::default(), |game| {
                game.introduce(cue);
                game.cause(&cue.then, &[]);
            });
            return Some(format!("“{}”", cue.title));
        };
        let card = self.card_for(cue, test)?;
        self.open(card);
        None
    }

    /// Marks a cue as played, lets `follow` happen, and remembers what came of it.
    pub(super) fn keep_result(&mut self, cue: &Cue, played: Played, test: Line, follow: impl FnOnce(&mut Self)) {
        let Some(story) = &mut self.story else { return };
        story.played.insert(cue.id.clone(), played);
        let known = story.learned.clone();
        follow(self);
        let Some(story) = &mut self.story else { return };
        let secrets = story.adventure.secrets.iter().map(|secret| &secret.id);
        let learned = secrets.filter(|id| story.learned.contains(id) && !known.contains(id)).cloned().collect();
        story.results.push(CueResult { cue: cue.id.clone(), played, test, learned });
        story.results.drain(..story.results.len().saturating_sub(MOST_RESULTS));
    }

    /// Words that announce hidden foes are as secret as they are.
    fn introduce(&mut self, cue: &Cue) {
        let secret = cue.effects().any(|effect| matches!(effect, Effect::ReinforceHidden(..)));
        if secret && !cue.read.is_empty() {
            self.record(words::backstage(&crate::links::plain(&cue.read)));
            self.read_out(&cue.title, &cue.read);
            self.hold_words();
        } else {
            self.narrate(&cue.title, &cue.read);
        }
    }

    /// The selected hero, or else the best at this test of those who can still act and have their hands free.
    pub(in crate::game) fn likeliest(&self, pair: Pair, zone: Option<ZoneId>) -> Option<&Combatant> {
        let selected = self.selected.and_then(|id| self.table.get(id)).filter(|who| who.side == Side::Heroes);
        let merit = |who: &&Combatant| {
            let (free, there) = (self.table.engaging(who).next().is_none(), zone.is_some() && who.zone() == zone);
            (!who.is_down(), self.table.is_due(who), there, free, who.sheet.attributes.target(pair).number)
        };
        selected.or_else(|| self.table.side(Side::Heroes).filter(|who| !who.ally).max_by_key(merit))
    }

    fn card_for(&self, cue: &Cue, test: &CueTest) -> Option<Card> {
        let zone = self.story.as_ref()?.adventure.zone_of(cue).and_then(Result::ok).map(|zone| zone.id);
        let actor = self.likeliest(test.pair, zone)?.id;
        let mut card = match &test.who {
            Testers::One => Card::test(actor, test.pair, test.difficulty),
            Testers::Everyone => {
                let able = self.table.party().filter(|hero| !hero.is_down()).map(|hero| hero.id);
                Card::group(able, test.pair, test.difficulty)?
            }
            Testers::Opposed => Card::opposed(actor, None, test.pair),
            Testers::Against(sheet, pair) => {
                let foe = self.table.side(Side::Foes).find(|foe| foe.sheet.id == *sheet && foe.is_present());
                let mut card = Card::opposed(actor, foe.map(|foe| foe.id), test.pair);
                card.task = Task::Opposed { pair: test.pair, apart: true };
                card.parts.iter_mut().skip(1).for_each(|part| part.pair = Some(*pair));
                card
            }
        };
        if let Task::Test { peril, .. } = &mut card.task {
            peril.clone_from(&test.peril);
        }
        let testers = if card.is_opposed() { 1 } else { card.parts.len() };
        for part in card.parts.iter_mut().take(testers) {
            (part.difficulty, part.at_cost) = (test.difficulty, test.at_cost);
        }
        if test.who == Testers::Opposed {
            card.call_difficulty(Seat::ACTOR, test.difficulty);
        }
        if test.free {
            card.timing = Timing::Free;
        }
        card.title.clone_from(&cue.title);
        let offers = test.prizes.iter().map(|prize| Offer { name: prize.name.clone(), price: prize.price }).collect();
        card.terms = Some(Box::new(Terms {
            cue: cue.id.clone(),
            goal: self.table.pursuit(&cue.id).filter(|it| self.is_led_by_story(it)).map(|_| cue.id.clone()),
            announced: test.announced,
            zone,
            movement: test.movement,
            most_helpers: test.most_helpers,
            offers,
            at_cost: test.at_cost,
        }));
        Some(card)
    }

    /// Leaving a beat drops its unrolled test.
    pub(super) fn drop_scripted_cards(&mut self) {
        self.shelved.retain(|card| card.terms.is_none());
        if self.card.as_ref().is_some_and(|card| card.terms.is_some()) {
            self.close_card();
        }
    }

    pub(super) fn conclude(&mut self, before: &Table, card: &Card) -> Option<()> {
        let adventure = Arc::clone(&self.story.as_ref()?.adventure);
        let cue = adventure.cue(&card.terms.as_ref()?.cue)?;
        let (test, resolution) = (cue.test.as_ref()?, before.resolve(card));
        let seats = card.seats().filter(|&seat| !card.is_opposed() || seat == Seat::ACTOR);
        // A cost that the adventure names has its own telling. One that the narrator names is a plain success.
        let passes = |&seat: &Seat| {
            let outcome = resolution.part(seat).and_then(|part| part.outcome);
            outcome.is_some_and(|outcome| outcome.won && !(outcome.at_cost && test.at_cost.is_some()))
        };
        let passed = seats.clone().any(|seat| passes(&seat));
        let bought: Vec<_> = seats.flat_map(|seat| before.bought(card, &resolution, seat)).collect();
        let testers: Vec<_> = card.testers().collect();

        // The card has just been logged.
        let told = self.log.last()?.sentence.clone();
        self.keep_result(cue, if passed { Played::Passed } else { Played::Failed }, told, |game| {
            game.introduce(cue);
            game.cause(&cue.then, &testers);
            game.cause(if passed { &test.pass } else { &test.fail }, &testers);
            bought.into_iter().for_each(|(spend, times)| game.award(test, spend, times, &testers));
        });
        Some(())
    }

    fn award(&mut self, test: &CueTest, spend: Spend, times: u8, testers: &[CombatantId]) {
        match spend {
            Spend::Offer { number, .. } => {
                test.prizes.get(usize::from(number)).into_iter().for_each(|prize| self.cause(&prize.then, testers));
            }
            Spend::ObtainInformation => {
                for _ in 0..times {
                    test.secrets.iter().find_map(|secret| self.set_secret(secret, true));
                }
            }
            _ => {}
        }
    }
}
