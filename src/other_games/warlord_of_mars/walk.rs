//! The moves that begin a chain with a die, and carry one on.

use super::{Behind, Board, City, Confession, HeroId, Link, Mentalist, Mood, Nature, Situation, Step};
use crate::other_games::{MoveContext, Refusal, Sentence, name_or};

/// A first roll, with what the players must say before it. It is always a d10.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Encounter,
    Discovery { arrow: u8 },
    Fate,
    Blow,
    Captive { name: String, nature: Nature },
    Arena,
}

/// To what a chain asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Board {
    /// Makes a situation's first roll. One that belongs to a city game begins it, so that no bonus is missed.
    pub fn begin(&mut self, id: HeroId, opening: Opening, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let face = cx.die(typed, 10)?;
        let in_city_game = self.hero_mut(id)?.city_game.is_some();
        if matches!(opening, Opening::Discovery { .. } | Opening::Fate) && !in_city_game {
            self.begin_city_game(id, cx)?;
        }
        let hero = self.hero_mut(id)?;
        let deserted = hero.city == City::Deserted;
        let link = match opening {
            Opening::Encounter if deserted => {
                return Err("a deserted city has no City Encounter: use Discovery or Hand of Fate".into());
            }
            Opening::Encounter => Link::Encounter { face, horz: hero.city == City::Horz },
            Opening::Discovery { arrow } => Link::Discovery { face, arrow, bonus: hero.discovery_bonus(), deserted },
            Opening::Fate => Link::Fate { face, deserted },
            Opening::Blow => Link::Blow { face },
            Opening::Arena => Link::Arena { face, immune: hero.defeated.contains(&Mentalist::Luud) },
            Opening::Captive { name, nature } => {
                let name = name_or(&name, "A Personage").to_owned();
                match Confession::of(nature.total(face)) {
                    Confession::Dies => {}
                    Confession::TalksAndDies => hero.next_city_bonus = hero.next_city_bonus.saturating_add(1),
                    Confession::Befriends => hero.befriend(&name),
                }
                Link::Captive { face, name, nature }
            }
        };
        self.record(id, link, cx)
    }

    /// Rolls on the table that a chain has come to.
    pub fn roll_on(&mut self, id: HeroId, at: Situation, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let link = match self.step(id, at)? {
            Step::Second(column) => Link::Second { face: cx.die(typed, 6)?, column },
            Step::Round => Link::Round { face: cx.die(typed, 10)? },
            Step::Denizens => Link::Denizens { face: cx.die(typed, 6)? },
            Step::Seek(_) | Step::Push | Step::Contest(_) => return Err("this needs an answer, not a roll".into()),
        };
        self.carry_on(id, at, link, cx)
    }

    /// Answers the question that a chain has come to.
    pub fn answer(&mut self, id: HeroId, at: Situation, answer: Answer, cx: &mut MoveContext) -> Result<(), Refusal> {
        let yes = answer == Answer::Yes;
        let link = match self.step(id, at)? {
            Step::Seek(minor) => Link::Sought { minor, found: yes },
            Step::Contest(mentalist) => {
                if yes {
                    self.hero_mut(id)?.defeated.insert(mentalist);
                }
                Link::Contest { mentalist, hero_won: yes }
            }
            Step::Push => return Err("say what is behind the defender".into()),
            Step::Second(_) | Step::Round | Step::Denizens => return Err("this needs a roll, not an answer".into()),
        };
        self.carry_on(id, at, link, cx)
    }

    pub fn push_back(&mut self, id: HeroId, behind: Behind, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.step(id, Situation::Blow)?;
        self.carry_on(id, Situation::Blow, Link::Pushed(behind), cx)
    }

    pub fn slay_minor(&mut self, id: HeroId, at: Situation, cx: &mut MoveContext) -> Result<(), Refusal> {
        if self.step(id, at)? != Step::Round {
            return Err("no 200-series character is duelling".into());
        }
        self.carry_on(id, at, Link::MinorSlain, cx)
    }

    /// Ends a chain that events on the board have overtaken.
    pub fn settle(&mut self, id: HeroId, at: Situation, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.step(id, at)?;
        self.carry_on(id, at, Link::Settled, cx)
    }

    fn step(&self, id: HeroId, at: Situation) -> Result<Step, Refusal> {
        self.hero(id).and_then(|hero| hero.step(at)).ok_or_else(|| "nothing is waiting there".into())
    }

    /// Begins a chain, in place of the last one of its situation.
    pub(super) fn record(&mut self, id: HeroId, link: Link, cx: &mut MoveContext) -> Result<(), Refusal> {
        let at = link.opens().ok_or("that begins nothing")?;
        self.hero_mut(id)?.take_chain(at);
        self.carry_on(id, at, link, cx)
    }

    fn carry_on(&mut self, id: HeroId, at: Situation, link: Link, cx: &mut MoveContext) -> Result<(), Refusal> {
        let hero = self.hero_mut(id)?;
        let reading = link.reading();
        let subject = if let Link::Captive { name, .. } = &link { name } else { at.name() };
        let sentence = Sentence::default().friend(hero.name()).quiet(format!(" · {subject}: "));
        cx.say(match reading.mood {
            Mood::Bad => sentence.foe(&reading.outcome),
            _ => sentence.strong(&reading.outcome),
        });
        [reading.sum.as_str(), reading.advice].iter().filter(|line| !line.is_empty()).for_each(|line| cx.detail(line));

        let mut chain = hero.take_chain(at);
        chain.links.push(link);
        hero.chains.push(chain);
        self.last_hero = Some(id);
        Ok(())
    }
}
