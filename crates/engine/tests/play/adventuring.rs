//! Steps through an adventure, as a narrator would take them.

use std::sync::Arc;

use jeddak_engine::adventure::{Adventure, Story};
use jeddak_engine::dice::Dice;
use jeddak_engine::game::{Game, Move, StoryMove};
use jeddak_engine::rules::DamageType::Injury;
use jeddak_engine::table::{Action, Counter, Side};

use crate::bundle::BUNDLE;

pub fn adventure(id: &str) -> Arc<Adventure> {
    Arc::clone(BUNDLE.adventure(id).unwrap())
}

pub fn begin(id: &str, heroes: usize) -> Game {
    let party: Vec<_> = BUNDLE.heroes().cycle().take(heroes).cloned().collect();
    Game::with_adventure("A night", &party, adventure(id), Dice::seeded(1))
}

pub fn story(game: &Game) -> &Story {
    game.story.as_ref().unwrap()
}

#[track_caller]
pub fn act(game: &mut Game, step: impl Into<Move>) {
    assert!(game.apply(step.into()).step.is_some(), "nothing happened");
    assert_eq!(game.faults(), []);
}

/// Plays a cue that is on offer. If it has a test, it scores so many successes.
#[track_caller]
pub fn attempt(game: &mut Game, cue: &str, successes: u8) {
    assert!(story(game).offered(&game.table).any(|offer| offer.id.as_str() == cue), "{cue} is not on offer");
    game.apply(StoryMove::Play(cue.into()).into());
    if let Some(mut card) = game.card.clone() {
        card.parts[0].successes = Some(successes);
        game.apply(card.into());
        act(game, Move::Apply);
    }
}

/// Takes the suggested branch, and says where it led.
#[track_caller]
pub fn follow(game: &mut Game) -> String {
    let to = story(game).suggested(&game.table).unwrap().to.clone();
    act(game, StoryMove::Go(to.clone()));
    to.to_string()
}

pub fn rout(game: &mut Game, side: Side) {
    for id in game.table.side(side).map(|who| who.id).collect::<Vec<_>>() {
        for (counter, value) in
            [(Counter::Minions(id), 0), (Counter::MonsterStress(id), 0), (Counter::Afflictions(id, Injury), 5)]
        {
            game.apply(Action::Correct(counter, value).into());
        }
    }
}
