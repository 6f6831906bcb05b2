//! The Apes' Lair, played through the reducer.

use std::sync::Arc;

use jeddak::adventure::{Adventure, Story};
use jeddak::dice::Dice;
use jeddak::game::{Game, Move, StoryMove};
use jeddak::rules::DamageType::Injury;
use jeddak::table::{Action, Counter, Side};

use crate::night::LIBRARY;

pub fn adventure(id: &str) -> Arc<Adventure> {
    Arc::clone(LIBRARY.adventure(id).unwrap())
}

pub fn begin(id: &str, heroes: usize) -> Game {
    let party: Vec<_> = LIBRARY.heroes().cycle().take(heroes).cloned().collect();
    Game::with_adventure("A night", &party, adventure(id), Dice::seeded(1))
}

fn story(game: &Game) -> &Story {
    game.story.as_ref().unwrap()
}

#[track_caller]
fn act(game: &mut Game, step: impl Into<Move>) {
    assert!(game.apply(step.into()).is_some(), "nothing happened");
    assert_eq!(game.faults(), [""; 0]);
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

fn reading(game: &Game) -> String {
    story(game).reading.as_ref().unwrap().paragraphs.join("\n")
}

/// Both tests on the way score `successes`.
fn at_the_threshold(heroes: usize, successes: u8) -> Game {
    let mut game = begin("apes-lair", heroes);
    attempt(&mut game, "coax", successes);
    follow(&mut game);
    attempt(&mut game, "grating", successes);
    assert_eq!(follow(&mut game), "threshold");
    game
}

#[test]
fn beaten_heroes_come_from_the_quickstart_fit_to_go_on() {
    let mut game = begin("quickstart", 3);
    act(&mut game, StoryMove::Go("apes".into()));
    act(&mut game, StoryMove::StartFight);
    rout(&mut game, Side::Heroes);
    follow(&mut game);
    let sequel = adventure(story(&game).beat().unwrap().sequel.as_ref().unwrap().as_str());
    act(&mut game, StoryMove::Begin(sequel));
    attempt(&mut game, "salve", 0);
    assert_eq!(game.table.side(Side::Foes).count(), 0);
    assert!(game.table.party().all(|hero| !hero.is_down() && hero.health.afflictions.injury == 1));
}

#[test]
fn stealth_survives_two_slips_and_needs_no_fight() {
    let mut game = at_the_threshold(2, 0);
    for (cue, successes) in [("stealth", 0), ("bones", 0), ("cub", 2), ("throne", 3), ("slip-away", 0), ("catch", 2)] {
        attempt(&mut game, cue, successes);
    }
    assert_eq!(follow(&mut game), "dawn");
    assert!(reading(&game).contains("honest grief") && reading(&game).contains("flier"));
}

#[test]
fn a_third_noise_wakes_the_apes_who_act_first_and_may_win() {
    let mut game = at_the_threshold(2, 0);
    ["stealth", "bones", "cub"].into_iter().for_each(|cue| attempt(&mut game, cue, 0));
    assert_eq!(story(&game).offered(&game.table).count(), 0);
    assert_eq!(follow(&mut game), "king");
    act(&mut game, StoryMove::StartFight);
    assert_eq!(game.table.side_to_act(), Some(Side::Foes));
    rout(&mut game, Side::Heroes);
    assert_eq!(follow(&mut game), "warhoons");
    assert!(story(&game).beat().unwrap().is_ending());
}

#[test]
fn steel_strikes_first_and_the_lamp_keeps_the_tribe_away() {
    let mut game = at_the_threshold(4, 2);
    let threat = game.table.threat;
    attempt(&mut game, "steel", 0);
    act(&mut game, StoryMove::StartFight);
    assert_eq!((game.table.side_to_act(), game.cues().count()), (Some(Side::Heroes), 1));
    attempt(&mut game, "open-lamp", 2);
    assert_eq!((game.table.threat, game.cues().count()), (threat - 6, 0));

    let mut fled = game.clone();
    attempt(&mut fled, "run", 3);
    assert_eq!(story(&fled).beat.as_str(), "stair");
    rout(&mut game, Side::Foes);
    assert_eq!([follow(&mut game), follow(&mut game)], ["stair", "dawn"]);
    assert!(reading(&game).contains("white beam") && reading(&game).contains("begin to walk"));
}

#[test]
fn the_fight_scales_for_one_to_six_heroes() {
    for (heroes, grown, young) in [(1, 1, 0), (2, 1, 2), (3, 1, 4), (4, 2, 2), (5, 2, 4), (6, 3, 4)] {
        let mut game = at_the_threshold(heroes, 2);
        attempt(&mut game, "steel", 0);
        act(&mut game, StoryMove::StartFight);
        let foes: Vec<_> = game.table.side(Side::Foes).map(|foe| foe.minions()).collect();
        let muster = (foes.iter().filter(|pack| pack.is_none()).count(), foes.iter().flatten().sum::<u8>());
        assert_eq!(muster, (grown, young), "{heroes} heroes");
    }
}
