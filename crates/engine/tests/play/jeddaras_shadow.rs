//! The Jeddara's Shadow: its nights, its climax, and what the players' choices are worth.

use std::sync::Arc;

use jeddak_engine::forecast::{Forecast, Nights, Playtest, Verdict};
use jeddak_engine::game::{Game, Step, StoryMove};
use jeddak_engine::rules::Character;
use jeddak_engine::table::{Action, GoalState, Side};

use crate::adventuring::{act, adventure, attempt, begin, follow, story};
use crate::bundle::BUNDLE;

const ID: &str = "jeddaras-shadow";

fn party(heroes: usize) -> Vec<Arc<Character>> {
    BUNDLE.heroes().take(heroes).cloned().collect()
}

fn go(game: &mut Game, beat: &str) {
    act(game, StoryMove::Go(beat.into()));
}

fn offered(game: &Game) -> Vec<&str> {
    story(game).offered(&game.table).map(|cue| cue.id.as_str()).collect()
}

#[test]
fn no_night_is_stuck_every_beat_is_met_and_the_climax_is_hard_as_the_heroes_arrive() {
    let nights = [2, 3, 4, 5].map(|heroes| {
        let nights = Playtest { adventure: adventure(ID), party: party(heroes), seed: 1 }.run(0..80);
        assert!(nights.stuck.is_empty(), "{heroes}: {:?}", nights.stuck);
        let (down, lost) = (nights.falls.get(&"barge".into()), nights.beats.get(&"rope".into()));
        let (down, lost) = (nights.share(down), nights.share(lost));
        // The bounds of a Hard verdict.
        assert!((0.25..0.8).contains(&down) && lost < 0.35, "{heroes}: {down} down, {lost} lost");
        nights
    });
    let (nights, tale) = (nights.into_iter().fold(Nights::default(), Nights::merged), adventure(ID));
    let unmet: Vec<_> = tale.beats().map(|beat| &beat.id).filter(|id| !nights.beats.contains_key(id)).collect();
    assert!(unmet.is_empty(), "{unmet:?}");
    assert_eq!(nights.endings.len(), 5);
}

#[test]
fn the_climax_is_hard_for_two_to_five_fresh_heroes() {
    let tale = adventure(ID);
    let barge = tale.encounters.iter().find(|fight| fight.id.as_str() == "pilgrim-barge").unwrap();
    for heroes in 2..=5 {
        let tally = Forecast::new(party(heroes), Arc::clone(barge)).run(0..250);
        assert_eq!((tally.verdict(), tally.is_slog()), (Verdict::Hard, false), "{heroes}");
    }
}

#[test]
fn the_day_allows_four_visits_and_none_twice() {
    let mut game = begin(ID, 3);
    go(&mut game, "day");
    for place in ["to-rooms", "to-guard", "to-counting", "to-fever"] {
        attempt(&mut game, place, 0);
        assert!(!offered(&game).contains(&"climb"), "the fourth visit leaves no time for the stair");
        assert_eq!(follow(&mut game), "day");
        assert!(!offered(&game).contains(&place));
    }
    assert_eq!(offered(&game), [""; 0]);
    assert_eq!(follow(&mut game), "accuse");
}

#[test]
fn proof_makes_the_plea_easier() {
    let pleas = [0, 4, 7].map(|proof| {
        let mut game = begin(ID, 3);
        game.story.as_mut().unwrap().counters.insert("proof".into(), proof);
        go(&mut game, "plea");
        let tests = story(&game).offered(&game.table).filter_map(|cue| cue.test.as_ref());
        tests.map(|test| test.difficulty).collect::<Vec<_>>()
    });
    assert_eq!(pleas, [[4], [3], [2]]);
}

#[test]
fn a_chase_that_goes_badly_lets_the_foes_act_first() {
    for (successes, first) in [(3, Side::Heroes), (0, Side::Foes)] {
        let mut game = begin(ID, 3);
        go(&mut game, "towers");
        ["guess", "spot", "hail"].into_iter().for_each(|leg| attempt(&mut game, leg, successes));
        assert_eq!(follow(&mut game), "barge");
        act(&mut game, StoryMove::StartFight);
        assert_eq!(game.table.scene.first, first);
    }
}

#[test]
fn the_sweep_must_be_over_by_round_four_as_the_advice_says() {
    for (over_in, next) in [(4, "shingle"), (5, "rope")] {
        let mut game = begin(ID, 3);
        go(&mut game, "barge");
        act(&mut game, StoryMove::StartFight);
        for round in 1..=6 {
            if round == over_in {
                act(&mut game, Action::SetGoal("sweep".into(), GoalState::Met));
            }
            act(&mut game, Action::EndRound);
            while let Some(Step::Trigger(id)) = game.next_step() {
                act(&mut game, Action::PlayTrigger(id));
            }
        }
        assert_eq!(follow(&mut game), next);
    }
}
