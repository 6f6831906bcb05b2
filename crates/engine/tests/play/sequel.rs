//! The Apes' Lair, played through the reducer.

use jeddak_engine::game::{Game, StoryMove};
use jeddak_engine::table::*;

use crate::adventuring::*;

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
    assert_eq!((game.table.side_to_act(), game.triggers().count()), (Some(Side::Heroes), 1));
    attempt(&mut game, "open-lamp", 2);
    assert_eq!((game.table.threat, game.triggers().count()), (threat - 6, 0));

    let mut fled = game.clone();
    attempt(&mut fled, "run", 3);
    assert_eq!(story(&fled).beat.as_str(), "stair");
    rout(&mut game, Side::Foes);
    assert_eq!([follow(&mut game), follow(&mut game)], ["stair", "dawn"]);
    assert!(reading(&game).contains("white beam") && reading(&game).contains("begin to walk"));
}

#[test]
fn the_fight_scales_for_one_to_six_heroes() {
    for (heroes, grown, young) in [(1, 1, 0), (2, 1, 1), (3, 2, 2), (4, 3, 2), (5, 4, 4), (6, 5, 4)] {
        let mut game = at_the_threshold(heroes, 2);
        attempt(&mut game, "steel", 0);
        act(&mut game, StoryMove::StartFight);
        let foes: Vec<_> = game.table.side(Side::Foes).map(|foe| foe.minions()).collect();
        let muster = (foes.iter().filter(|pack| pack.is_none()).count(), foes.iter().flatten().sum::<u8>());
        assert_eq!(muster, (grown, young), "{heroes} heroes");
    }
}
