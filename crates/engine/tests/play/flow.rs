//! The story's next step, what it remembers of each cue, the ways out of a fight, and lessons.

use jeddak_engine::adventure::{Adventure, Condition, Played};
use jeddak_engine::game::{Game, Move, Step, StoryMove};
use jeddak_engine::table::{Action, Exit, Side};

use crate::adventuring::*;
use crate::bundle::BUNDLE;

fn at(id: &str, beat: &str) -> Game {
    let mut game = begin(id, 4);
    game.apply(StoryMove::Go(beat.into()).into());
    game
}

fn cue(id: &str) -> Option<Step> {
    Some(Step::Cue(id.into()))
}

fn go(id: &str) -> Option<Step> {
    Some(Step::Go(id.into()))
}

#[test]
fn the_next_step_waits_for_the_interrogation_and_the_page_keeps_what_came_of_it() {
    let mut game = at("quickstart", "boarding");
    assert_eq!(game.next_step(), Some(Step::StartFight));
    act(&mut game, StoryMove::StartFight);
    assert_eq!(game.next_step(), Some(Step::Fight));
    act(&mut game, Action::EndRound);
    assert!(matches!(game.next_step(), Some(Step::Trigger(_))));
    let step = game.next_step().unwrap().to_move().unwrap();
    act(&mut game, step);
    assert_eq!(game.next_step(), cue("repair"));
    act(&mut game, Action::GiveUp(Side::Foes, Exit::Surrender));
    assert_eq!((game.next_step(), game.triggers().count()), (go("interrogation"), 0));
    follow(&mut game);

    assert_eq!(game.next_step(), cue("question-lieutenant"));
    game.apply(StoryMove::Play("question-lieutenant".into()).into());
    assert_eq!(game.next_step(), None, "an open card comes first");
    let mut card = game.card.clone().unwrap();
    (card.parts[0].successes, card.parts[1].successes) = (Some(2), Some(0));
    game.apply(card.into());
    act(&mut game, Move::Apply);
    let [result] = &story(&game).results_here()[..] else { panic!("{:?}", story(&game).results) };
    assert_eq!((result.played, &result.learned[..]), (Played::Passed, &["master".into()][..]));
    assert!(result.test.text().contains("gets the better of Lieutenant"), "{}", result.test.text());
    assert_eq!(game.next_step(), go("landing"));
}

#[test]
fn an_optional_cue_waits_until_it_is_skipped_and_a_choice_is_left_to_the_players() {
    let mut game = at("apes-lair", "gallery");
    attempt(&mut game, "grating", 0);
    assert_eq!(game.next_step(), cue("mural"));
    let under: Vec<_> = game.log.iter().flat_map(|entry| &entry.details).map(|line| line.text()).collect();
    assert!(under.contains(&"Noise goes from 0 to 1.".into()), "{under:?}");
    assert!(game.log.iter().all(|entry| !entry.sentence.text().contains("Noise")));
    act(&mut game, Step::Cue("mural".into()).skipped().unwrap());
    assert_eq!(game.next_step(), go("threshold"));
    follow(&mut game);
    assert_eq!(game.next_step(), None);
}

#[test]
fn every_bundled_fight_leads_on_whoever_flees_or_surrenders() {
    let mut ways = Vec::new();
    for adventure in BUNDLE.adventures() {
        for beat in adventure.beats().filter(|beat| beat.fight.is_some()) {
            let exits = [Side::Heroes, Side::Foes].map(|side| [(side, Exit::Flight), (side, Exit::Surrender)]);
            let reached = exits.concat().into_iter().map(|(side, exit)| {
                let mut game = at(adventure.id.as_str(), beat.id.as_str());
                act(&mut game, StoryMove::StartFight);
                act(&mut game, Action::GiveUp(side, exit));
                while let Some(Step::Trigger(id)) = game.next_step() {
                    act(&mut game, Action::PlayTrigger(id));
                }
                let Some(Step::Go(to)) = game.next_step() else { panic!("{}: {side:?} {exit:?}", beat.id) };
                to.to_string()
            });
            ways.push(format!("{}: {}", beat.id, reached.collect::<Vec<_>>().join(" ")));
        }
    }
    assert_eq!(
        ways,
        [
            "boarding: landing brig interrogation interrogation",
            "apes: flight dragged-off victory victory",
            "brig: topside dragged-off topside topside",
            "king: stair warhoons stair stair",
            "bout: ready ready ready ready",
            "bowmen: dead dead aloft aloft",
            "barge: lamps rope shingle shingle",
        ]
    );
}

#[test]
fn a_flight_colours_the_next_passage_and_no_later_fight() {
    let mut game = at("quickstart", "brig");
    act(&mut game, StoryMove::StartFight);
    act(&mut game, Action::GiveUp(Side::Heroes, Exit::Flight));
    follow(&mut game);
    assert!(game.words_on_screen()[0].contains("as you run"));
    assert_eq!(follow(&mut game), "apes");
    assert_eq!(story(&game).suggested(&game.table), None);
}

#[test]
fn lessons_give_way_to_a_narrator_who_does_something_else() {
    let lesson = |game: &Game| game.lesson().map(|lesson| lesson.id.to_string()).unwrap_or_default();
    let mut game = at("rehearsal", "bout");
    act(&mut game, StoryMove::StartFight);
    act(&mut game, Action::EndRound);
    assert_eq!(lesson(&game), "attack", "only the lesson that is up can be finished");
    act(&mut game, StoryMove::SkipLesson);
    assert_eq!(lesson(&game), "momentum");
    rout(&mut game, Side::Foes);
    assert_eq!((&*lesson(&game), game.next_step()), ("after", go("ready")));
}

#[test]
fn a_lesson_is_checked_like_the_rest() {
    let mut plot = Adventure::clone(&adventure("rehearsal"));
    let lessons = &mut std::sync::Arc::make_mut(&mut plot.scenes[0].beats[0]).lessons;
    (lessons[1].id, lessons[1].when) = ("test".into(), vec![Condition::Is("nonesuch".into())]);
    let faults: Vec<_> = plot.faults().iter().map(ToString::to_string).collect();
    assert!(faults.len() == 2 && faults[0].contains("lessons") && faults[1].contains("nonesuch"), "{faults:?}");
}
