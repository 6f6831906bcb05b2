//! The Quickstart, played through the reducer.

use jeddak_engine::adventure::Aside;
use jeddak_engine::game::{Game, Move, StoryMove};
use jeddak_engine::rules::DamageType::Fear;
use jeddak_engine::rules::spend::Spend;
use jeddak_engine::table::map::ZoneId;
use jeddak_engine::table::{Action, Card, CombatantId, Counter, Fate, Gait, Movement, Seat, Side, Task, Warning};

use crate::adventuring::{act, begin, rout, story};
use crate::bundle::{BUNDLE, parse};

fn quickstart(heroes: usize) -> Game {
    begin("quickstart", heroes)
}

fn fight_at(game: &mut Game, beat: &str) {
    act(game, StoryMove::Go(beat.into()));
    act(game, StoryMove::StartFight);
}

fn id(game: &Game, name: &str) -> CombatantId {
    game.table.combatants.iter().find(|who| *who.short_name == *name).unwrap().id
}

fn offered(game: &Game) -> Vec<&str> {
    story(game).offered(&game.table).map(|cue| cue.id.as_str()).collect()
}

fn suggested(game: &Game) -> Option<&str> {
    story(game).suggested(&game.table).map(|branch| branch.to.as_str())
}

fn flag(game: &Game, id: &str) -> bool {
    story(game).flags.contains(&id.into())
}

/// Plays a cue's test, with these counts by seat, and 0 for the rest.
#[track_caller]
fn test(game: &mut Game, cue: &str, counts: &[u8], more: impl FnOnce(&mut Card)) {
    assert!(offered(game).contains(&cue), "{cue} is not among {:?}", offered(game));
    game.apply(StoryMove::Play(cue.into()).into());
    let mut card = game.card.clone().unwrap();
    for (seat, part) in card.parts.iter_mut().enumerate() {
        (part.successes, part.harm.total) = (Some(counts.get(seat).copied().unwrap_or(0)), Some(1));
    }
    more(&mut card);
    game.apply(card.into());
    act(game, Move::Apply);
    // Reaching the gun crosses the burning deck.
    while let Some(mut crossing) = game.card.clone() {
        crossing.parts[0].successes = Some(1);
        game.apply(crossing.into());
        act(game, Move::Apply);
    }
}

fn play_trigger(game: &mut Game) {
    let due = game.triggers().find(|cue| game.table.is_trigger_due(cue)).unwrap().id;
    act(game, Action::PlayTrigger(due));
}

/// The boarding fight in round 2, with the deck alight.
fn under_fire() -> Game {
    let mut game = quickstart(5);
    fight_at(&mut game, "boarding");
    act(&mut game, Action::EndRound);
    play_trigger(&mut game);
    game
}

/// The boarders are down, and the second flier is driven off.
fn ship_held() -> Game {
    let mut game = under_fire();
    rout(&mut game, Side::Foes);
    act(&mut game, StoryMove::SetFlag("hit".into(), true));
    assert_eq!(suggested(&game), Some("interrogation"));
    game
}

#[test]
fn the_second_flier_comes_to_a_clear_deck_and_must_be_driven_off() {
    let mut game = quickstart(5);
    fight_at(&mut game, "boarding");
    rout(&mut game, Side::Foes);
    assert_eq!((game.victor(), suggested(&game)), (None, None));
    act(&mut game, Action::EndRound);
    play_trigger(&mut game);
    test(&mut game, "repair", &[4], |_| {});
    (0..4).for_each(|_| act(&mut game, Action::EndRound));
    assert_eq!((game.triggers().count(), game.victor()), (0, None), "a gun that can fire holds off the direct hit");
    test(&mut game, "fire", &[2], |_| {});
    assert_eq!((game.victor(), suggested(&game)), (Some(Side::Heroes), Some("interrogation")));
}

#[test]
fn a_direct_hit_brings_terms_even_to_a_clear_deck() {
    let mut game = under_fire();
    rout(&mut game, Side::Foes);
    (0..3).for_each(|_| act(&mut game, Action::EndRound));
    assert_eq!(game.victor(), None);
    play_trigger(&mut game);
    assert_eq!((flag(&game, "sinking"), suggested(&game)), (true, None));
    act(&mut game, StoryMove::Play("terms".into()));
    rout(&mut game, Side::Foes);
    assert_eq!(suggested(&game), Some("interrogation"));
}

#[test]
fn the_gun_is_repaired_at_the_gun_and_the_work_ends_with_the_repair() {
    let mut game = under_fire();
    let [kantos, dejah] = ["Kantos", "Dejah"].map(|name| id(&game, name));
    game.apply(StoryMove::Play("repair".into()).into());
    let mut card = game.card.clone().unwrap();
    (card.parts[0].successes, card.parts[0].helpers) = (Some(0), vec![dejah.into()]);
    game.apply(card.into());
    act(&mut game, Move::Apply);
    for who in [dejah, kantos] {
        assert_eq!(
            game.card.as_ref().map(|card| (card.actor(), &card.task)),
            Some((Some(who), &Task::Danger { rating: 1 }))
        );
        game.apply(Move::Cancel);
        let who = game.table.get(who).unwrap();
        assert!(who.zone() == Some(ZoneId(3)) && who.turn.moved && who.bears("working on the gun"));
    }
    test(&mut game, "repair", &[4], |_| {});
    assert!(game.table.party().all(|hero| hero.tags.is_empty()));
}

#[test]
fn a_slain_or_fled_lieutenant_cannot_be_questioned() {
    let mut game = ship_held();
    act(&mut game, StoryMove::Go("interrogation".into()));
    let lieutenant = id(&game, "Lieutenant");
    for fate in Fate::ALL {
        act(&mut game, Action::SetFate(lieutenant, Some(fate)));
        assert_eq!(offered(&game).contains(&"question-lieutenant"), matches!(fate, Fate::Captured | Fate::Spared));
    }
}

#[test]
fn the_bundled_adventures_are_sound() {
    for adventure in BUNDLE.adventures() {
        assert_eq!(adventure.warnings(), []);
    }
}

#[test]
fn the_fights_scale_for_one_to_six_heroes() {
    for (heroes, raiders, apes) in [(1, 4, 1), (2, 4, 2), (3, 6, 2), (4, 6, 3), (5, 8, 3), (6, 8, 4)] {
        let mut game = quickstart(heroes);
        fight_at(&mut game, "boarding");
        let foes: Vec<_> = game.table.side(Side::Foes).map(|foe| foe.minions()).collect();
        assert_eq!(foes, [None, Some(raiders / 2), Some(raiders / 2)]);
        fight_at(&mut game, "apes");
        assert_eq!(game.table.side(Side::Foes).count(), apes);
    }
}

#[test]
fn one_success_raises_the_alarm_which_says_who_acts_first() {
    for (counts, first) in [([0, 0, 3], Side::Heroes), ([0; 3], Side::Foes)] {
        let mut game = quickstart(3);
        act(&mut game, StoryMove::Go("shadow".into()));
        assert_eq!(suggested(&game), None);
        test(&mut game, "lookout", &counts, |_| {});
        assert_eq!((suggested(&game), offered(&game)), (Some("ramming"), vec![]));
        fight_at(&mut game, "boarding");
        assert_eq!(game.table.side_to_act(), Some(first));
        assert_eq!(game.table.combatants[2].momentum, counts[2].saturating_sub(1), "it is all one scene");
    }
}

#[test]
fn the_ram_hurts_only_fear_or_injury() {
    let mut game = quickstart(2);
    act(&mut game, StoryMove::Go("ramming".into()));
    test(&mut game, "brace", &[1, 2], |card| card.parts[0].harm.track = Some(Fear));
    let fear = |name| game.table.read(Counter::Stress(id(&game, name), Fear)).unwrap();
    assert_eq!((fear("Dejah"), fear("Carter")), ((7, 8), (7, 7)));
}

#[test]
fn the_gun_has_three_shots_and_then_the_direct_hit_brings_terms() {
    let mut game = under_fire();
    test(&mut game, "repair", &[3], |_| {});
    assert!(!offered(&game).contains(&"fire"));
    test(&mut game, "repair", &[4], |_| {});
    (0..3).for_each(|_| test(&mut game, "fire", &[1], |_| {}));
    assert_eq!((story(&game).count(&"shots".into()), offered(&game)), (0, vec!["motive"]));

    (0..3).for_each(|_| act(&mut game, Action::EndRound));
    play_trigger(&mut game);
    act(&mut game, StoryMove::Play("terms".into()));
    assert_eq!((game.table.threat, game.table.get(id(&game, "Raiders C")).unwrap().minions()), (18, Some(4)));
    act(&mut game, StoryMove::Play("surrender".into()));
    assert!(story(&game).beat.as_str() == "brig" && flag(&game, "captured"));
}

#[test]
fn a_hit_takes_a_whole_turn_buys_one_prize_and_calls_off_the_direct_hit() {
    let mut game = under_fire();
    act(&mut game, StoryMove::SetFlag("gun".into(), true));
    let who = id(&game, "Kantos");
    act(&mut game, Action::Move(Movement { who, to: Some(ZoneId(3).into()), contact: None, gait: Gait::Place }));
    test(&mut game, "fire", &[5], |card| {
        let offers: Vec<_> = card.offers().map(|(spend, _)| spend).collect();
        offers.into_iter().for_each(|spend| card.parts[0].spend(spend, 1));
    });
    let gunner = game.table.get(id(&game, "Kantos")).unwrap();
    assert_eq!((gunner.momentum, gunner.turn.moved, gunner.turn.conflicts), (0, true, 1));
    let [hit, prize] = game.words_on_screen() else { panic!("{:?}", game.words_on_screen()) };
    assert!(
        hit.starts_with("A hit") && prize.contains("falls a mile") && game.recap().markdown().contains("Fire the gun")
    );
    assert_eq!(game.triggers().count(), 0);
    ["hit", "gun"].into_iter().for_each(|flag| act(&mut game, StoryMove::SetFlag(flag.into(), false)));
    assert_eq!(game.triggers().count(), 1);
}

#[test]
fn raiders_harry_the_repair_team_until_another_hero_engages_them() {
    let mut game = under_fire();
    let [dejah, sola, carter, lieutenant] = ["Dejah", "Sola", "Carter", "Lieutenant"].map(|name| id(&game, name));
    let table = game.table.clone();
    test(&mut game, "repair", &[0], |card| {
        card.parts[0].helpers = vec![dejah.into(), sola.into()];
        assert!(table.warnings(card, &table.resolve(card)).contains(&Warning::TooManyHelpers(1)));
        card.parts[0].helpers.pop();
    });
    let dice =
        |game: &Game, card: &Card| game.table.resolve(card).part(Seat::ACTOR).unwrap().pool.as_ref().unwrap().rolled;
    let mut on_dejah = Card::attack(lieutenant, Some(dejah));
    assert_eq!((dice(&game, &on_dejah), dice(&game, &Card::attack(lieutenant, Some(sola)))), (3, 2));
    act(&mut game, Action::Move(Movement { who: carter, to: None, contact: Some(lieutenant), gait: Gait::Place }));
    assert_eq!(dice(&game, &on_dejah), 2);
    on_dejah.parts[0].overruled.push(game.table.scene.modifiers[0].name.clone());
    assert_eq!(dice(&game, &on_dejah), 3);

    // Standing over a fallen foe keeps nobody busy.
    act(&mut game, Action::Correct(Counter::MonsterStress(lieutenant), 0));
    act(&mut game, Action::Move(Movement { who: carter, to: None, contact: Some(lieutenant), gait: Gait::Place }));
    assert_eq!(dice(&game, &Card::attack(id(&game, "Raiders A"), Some(dejah))), 3);
}

#[test]
fn each_momentum_buys_a_secret_and_only_the_lieutenant_knows_the_last() {
    let mut game = ship_held();
    act(&mut game, StoryMove::Go("interrogation".into()));
    let ask = |times| move |card: &mut Card| card.parts[0].spend(Spend::ObtainInformation, times);
    test(&mut game, "question-raider", &[2], ask(1));
    assert_eq!(story(&game).learned, ["master".into(), "throne".into()].into());
    test(&mut game, "question-raider", &[6], ask(5));
    assert_eq!(story(&game).learned.len(), 4);
    test(&mut game, "question-lieutenant", &[3], ask(1));
    assert!(game.recap().markdown().contains("hostages"));
    act(&mut game, StoryMove::SetSecret("hostages".into(), false));
    assert!(!game.recap().markdown().contains("hostages"));
}

#[test]
fn a_scene_that_the_narrator_has_ended_fades_momentum_once() {
    let mut game = quickstart(1);
    fight_at(&mut game, "boarding");
    let dejah = id(&game, "Dejah");
    act(&mut game, Action::Correct(Counter::Momentum(dejah), 3));
    rout(&mut game, Side::Foes);
    while let Some(cue) = game.table.scene.pending.first().map(|cue| cue.id) {
        act(&mut game, Action::SkipTrigger(cue));
    }
    act(&mut game, Action::EndScene { rest: false });
    assert_eq!(suggested(&game), Some("interrogation"));
    act(&mut game, StoryMove::Go("interrogation".into()));
    assert_eq!(game.table.get(dejah).unwrap().momentum, 2);
}

#[test]
fn a_bad_landing_adds_two_threat() {
    for (successes, threat) in [(1, 24), (2, 22)] {
        let mut game = quickstart(5);
        act(&mut game, StoryMove::Go("landing".into()));
        test(&mut game, "land", &[successes], |_| {});
        assert_eq!((game.table.threat, suggested(&game)), (threat, Some("rest")));
    }
}

#[test]
fn captives_wake_rested_and_unarmed_and_then_rearm() {
    let mut game = under_fire();
    rout(&mut game, Side::Heroes);
    assert_eq!(suggested(&game), Some("brig"));
    fight_at(&mut game, "brig");
    // One for waking, and one for the raiders' care.
    assert!(game.table.party().all(|hero| hero.health.afflictions.injury == 3 && hero.in_hand().count() == 0));
    rout(&mut game, Side::Foes);
    act(&mut game, StoryMove::Go("topside".into()));
    assert!(game.table.party().all(|hero| hero.in_hand().count() > 0));
}

#[test]
fn going_back_and_improvising_repeat_nothing_and_all_of_it_is_saved() {
    let mut game = under_fire();
    let tars = id(&game, "Tars");
    act(&mut game, Action::Correct(Counter::Afflictions(tars, Fear), 2));
    act(&mut game, StoryMove::Go("brig".into()));
    act(&mut game, StoryMove::Back);
    assert_eq!(story(&game).beat.as_str(), "boarding");
    act(&mut game, StoryMove::Go("brig".into()));
    assert_eq!(game.table.get(id(&game, "Tars")).unwrap().health.afflictions.fear, 1);

    act(&mut game, StoryMove::Improvise(Default::default()));
    act(&mut game, Move::Note("A rat".into()));
    assert_eq!(game.log.last().unwrap().scene, "An improvised scene");
    assert_eq!(parse::<Game>(&ron::to_string(&game).unwrap()), game);
    act(&mut game, StoryMove::Return);
    assert_eq!(game.scene_name(), "Escape!");
}

#[test]
fn the_recap_tells_each_beat_and_improvised_scene_in_a_sentence() {
    let mut game = quickstart(2);
    let aside = Aside { title: "A stowaway".into(), read: "A sorak mews.".into(), notes: "It is a spy.".into() };
    act(&mut game, StoryMove::Improvise(aside));
    let recap = game.recap().markdown();
    assert!(recap.contains("envoys to Voninka") && recap.contains("A sorak mews") && !recap.contains("spy"), "{recap}");
    for beat in BUNDLE.adventures().flat_map(|adventure| adventure.beats()) {
        assert!(!beat.recap.is_empty(), "{}", beat.title);
    }
}

#[test]
fn a_cues_words_leave_the_map_as_the_round_ends() {
    let mut game = under_fire();
    assert!(story(&game).reading.is_some());
    act(&mut game, Action::EndRound);
    assert_eq!(story(&game).reading, None);
}

#[test]
fn a_cue_goes_to_a_hero_who_is_not_crossing_swords() {
    let mut game = under_fire();
    let tester = |game: &Game| {
        let mut game = game.clone();
        game.apply(StoryMove::Play("repair".into()).into());
        game.card.unwrap().actor().unwrap()
    };
    let (best, foe) = (tester(&game), game.table.side(Side::Foes).next().unwrap().id);
    game.table.contacts.extend([(best, foe)]);
    assert_ne!(tester(&game), best);
}

#[test]
fn overruling_a_flag_changes_the_passage_for_the_players_too() {
    let mut game = quickstart(2);
    act(&mut game, StoryMove::Go("ramming".into()));
    act(&mut game, StoryMove::SetFlag("alarm".into(), true));
    assert!(story(&game).reading.as_ref().unwrap().paragraphs[0].starts_with("The warning"));
}

#[test]
fn the_recap_files_a_fight_under_its_scene() {
    let recap = under_fire().recap();
    assert_eq!(recap.scenes.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["Flags over Mars"]);
    assert!(recap.markdown().contains("A second flier opens fire"));
}
