//! Fights that are about something: goals, clocks, morale and allies, in play and in the forecast.

use std::sync::Arc;

use jeddak_engine::fault::sentences;
use jeddak_engine::forecast::Forecast;
use jeddak_engine::game::{Game, PlayerView, Stake, StoryMove};
use jeddak_engine::rules::Attribute::{Daring, Reason};
use jeddak_engine::rules::DamageType::Injury;
use jeddak_engine::rules::health::State;
use jeddak_engine::rules::{Pair, Target};
use jeddak_engine::table::*;

use crate::adventuring::{act, attempt, begin, rout};
use crate::bundle::parse;
use crate::cards::Fill;
use crate::night::*;

const WON: Option<Side> = Some(Side::Heroes);
const LOST: Option<Side> = Some(Side::Foes);

fn group(who: &str, count: u8) -> FoeGroup {
    FoeGroup { who: who.into(), count: Count::Exactly(count), ..FoeGroup::default() }
}

/// A lieutenant and five raiders, with everyone in the hall.
fn fight(aims: impl IntoIterator<Item = Aim>, change: impl FnOnce(&mut Encounter)) -> Encounter {
    let mut fight = Encounter { foes: vec![group(LIEUTENANT, 1), group(RAIDER, 5)], ..arena() };
    for aim in aims {
        fight.goals.push(Goal::new(fight.fresh_key("goal"), aim));
    }
    change(&mut fight);
    fight.embed(|id| BUNDLE.character(id.as_str()).cloned());
    fight
}

fn start(fight: &Encounter) -> Night {
    Night::new(&[CARTER, KANTOS], fight)
}

fn task(passes: u8, tries: Option<u8>) -> Aim {
    let pair = Pair(Reason, Daring);
    Aim::Task { pair, difficulty: 2, passes, tries, zone: Some(NEAR), movement: false, most_helpers: None }
}

fn clock(segments: u8, tick: Tick, then: Consequence) -> Trigger {
    Trigger::new(Moment::Clock { segments, tick, secret: false }, "The fuse", vec![then])
}

/// Takes the move that the strip offers for the first open goal, with so many successes if it is a test.
#[track_caller]
fn go_for(night: &mut Night, successes: u8) {
    let (_, step) = night.0.goals().find_map(|pursuit| night.0.way_to(pursuit)).unwrap();
    night.act(step);
    while let Some(card) = night.0.card.clone() {
        let warnings = night.warnings(&card);
        night.bend(card.scores([successes]), &warnings);
    }
}

fn due(night: &Night) -> Vec<TriggerId> {
    night.table().due_triggers().map(|pending| pending.id).collect()
}

#[track_caller]
fn play_due(night: &mut Night) {
    let [id] = due(night)[..] else { panic!("{:?} are due", due(night)) };
    night.act(Action::PlayTrigger(id));
}

fn filled(night: &Night) -> u8 {
    night.0.clocks().next().unwrap().clock().unwrap().0
}

fn forecast(fight: Encounter) -> Forecast {
    Forecast::new([CARTER, KANTOS, SOLA].map(sheet).into(), Arc::new(fight))
}

#[test]
fn a_zone_is_reached_by_every_hero_and_their_ward_and_not_by_felling_the_foes() {
    let rescue = fight([Aim::Reach { zone: AWAY }, Aim::Protect(DEJAH.into())], |it| it.allies = vec![group(DEJAH, 1)]);
    let mut night = start(&rescue);
    rout(&mut night.0, Side::Foes);
    for _ in 0..3 {
        assert_eq!(night.0.victor(), None);
        go_for(&mut night, 0);
    }
    assert_eq!(night.0.victor(), WON);
    assert!(night.said().contains("A goal is met: Reach Yard."), "{}", night.said());

    let mut night = start(&rescue);
    night.set(Counter::Afflictions(night.newest(), Injury), 5);
    assert_eq!(night.0.victor(), LOST);
}

#[test]
fn holding_out_ends_with_its_last_round_and_waits_for_no_later_wave() {
    let wave = Trigger::new(Moment::Round(9), "More", vec![Consequence::Wave(group(RAIDER, 2))]);
    let mut night = start(&fight([Aim::HoldOut { rounds: 2 }], |it| it.triggers = vec![wave]));
    rout(&mut night.0, Side::Foes);
    for victor in [None, WON] {
        night.act(Action::EndRound);
        assert_eq!(night.0.victor(), victor);
    }
    let mut night = start(&fight([Aim::HoldOut { rounds: 2 }], |_| {}));
    rout(&mut night.0, Side::Foes);
    assert_eq!(night.0.victor(), WON);
}

#[test]
fn a_task_counts_its_passes_and_fails_once_too_few_tries_are_left() {
    for (rolls, victor) in [(&[2, 1, 2][..], WON), (&[1, 0], LOST)] {
        let mut night = start(&fight([task(2, Some(3))], |_| {}));
        for &successes in rolls {
            assert_eq!(night.0.victor(), None);
            go_for(&mut night, successes);
            night.act(Action::EndRound);
        }
        assert_eq!(night.0.victor(), victor);
        assert!(night.table().party().any(|hero| hero.zone() == Some(NEAR)));
        night.act(Action::SetGoal("goal-1".into(), GoalState::Open));
        assert_eq!(night.0.victor(), None);
    }
}

#[test]
fn the_leaders_fall_wins_only_with_the_other_goals() {
    for (aims, victor) in [(vec![], WON), (vec![Aim::DefeatAll], None)] {
        let mut night = start(&fight([Aim::Defeat(LIEUTENANT.into())].into_iter().chain(aims), |_| {}));
        let [lieutenant, _] = night.ids(Side::Foes);
        night.set(Counter::MonsterStress(lieutenant), 0);
        assert_eq!(night.0.victor(), victor);
    }
}

#[test]
fn a_goal_fails_with_the_one_that_it_waits_for_and_comes_back_with_it() {
    let mut night = start(&fight([task(1, Some(1)), task(1, None), Aim::DefeatAll], |it| {
        (it.goals[0].optional, it.goals[1].optional) = (true, true);
        (it.goals[1].after, it.goals[2].after) = (Some("goal-1".into()), Some("goal-2".into()));
    }));
    go_for(&mut night, 0);
    assert_eq!(night.0.victor(), LOST);
    night.act(Action::SetGoal("goal-1".into(), GoalState::Open));
    assert_eq!((night.0.victor(), night.0.goals().count()), (None, 1));
}

#[test]
fn no_goal_waits_for_ever_on_an_event_that_is_forestalled_or_skipped() {
    let mut night = start(&fight([Aim::Reach { zone: AWAY }], |it| {
        it.goals[0].after = Some("gate".into());
        it.triggers = vec![Trigger { id: "gate".into(), ..Trigger::new(Moment::HalfDown, "The gate opens", vec![]) }];
    }));
    rout(&mut night.0, Side::Foes);
    night.act(Action::SkipTrigger(due(&night)[0]));
    assert_eq!(night.table().open_goals().count(), 1);
}

#[test]
fn a_clock_fills_by_round_and_by_hand_and_then_does_its_work() {
    let mut night = start(&fight([], |it| it.triggers = vec![clock(3, Tick::RoundEnds, Consequence::Lose)]));
    let id = night.table().scene.pending[0].id;
    night.act(Action::EndRound);
    assert_eq!(PlayerView::of(&night.0).stakes, [Stake::Clock { title: "The fuse".into(), filled: 1, segments: 3 }]);
    night.act(Action::SetClock(id, 2));
    assert_eq!((night.said().as_str(), due(&night)), ("The fuse: 2 of 3.", vec![]));
    night.act(Action::EndRound);
    assert_eq!(parse::<Game>(&ron::to_string(&night.0).unwrap()), night.0);

    let mut in_time = night.clone();
    rout(&mut in_time.0, Side::Foes);
    assert_eq!(due(&in_time), []);
    in_time.act(Action::PlayTrigger(id));
    assert_eq!(in_time.0.victor(), WON);

    play_due(&mut night);
    assert_eq!(night.0.victor(), LOST);
}

#[test]
fn a_clock_fills_by_its_own_event_alone() {
    for (tick, segments) in Tick::ALL.into_iter().zip([0, 1, 1, 3, 1, 0]) {
        let mut night = start(&fight([task(1, None)], |it| it.triggers = vec![clock(9, tick, Consequence::Win)]));
        let ([carter, _], [_, raiders]) = (night.ids(Side::Heroes), night.ids(Side::Foes));
        go_for(&mut night, 0);
        night.set(Counter::Minions(raiders), 2);
        for wounds in [4, 5] {
            night.set(Counter::Afflictions(carter, Injury), wounds);
        }
        assert_eq!(filled(&night), segments, "{tick:?}");
    }
}

#[test]
fn foes_flee_or_yield_unhurt_and_stay_out() {
    let ways = [
        (Moment::HalfDown, Consequence::Flee, Fate::Fled, "flee."),
        (Moment::LeaderDown(LIEUTENANT.into()), Consequence::Yield, Fate::Captured, "yield."),
    ];
    for (when, then, fate, verb) in ways {
        let mut night = start(&fight([], |it| it.triggers = vec![Trigger::new(when, "Panic", vec![then])]));
        let [lieutenant, raiders] = night.ids(Side::Foes);
        night.set(Counter::Minions(raiders), 3);
        assert_eq!(due(&night), []);
        night.set(Counter::MonsterStress(lieutenant), 0);
        play_due(&mut night);
        assert!(night.said().ends_with(&format!("Raiders A {verb}")), "{}", night.said());
        assert_eq!((night.0.victor(), night.minions(raiders), night.who(raiders).fate), (WON, 3, Some(fate)));
        night.act(Action::EndScene { rest: true });
        assert_eq!(night.state(raiders), State::Out);
        night.act(Action::SetSide(raiders, Side::Heroes));
        assert_eq!((night.state(raiders), night.who(raiders).fate), (State::Standing, None));
    }
}

#[test]
fn allies_are_no_part_of_the_party_and_leave_with_the_fight() {
    let helped = fight([], |it| {
        it.allies = vec![group(TARS, 1), group(CARTER, 1)];
        it.foes[1].count = Count::OneMorePer { heroes: 1, base: 0 };
    });
    let mut night = start(&helped);
    let ([carter, kantos, _tars], [_, raiders]) = (night.ids(Side::Heroes), night.ids(Side::Foes));
    assert_eq!((night.table().party().count(), night.minions(raiders)), (2, 2));
    [carter, kantos].into_iter().for_each(|hero| night.set(Counter::Afflictions(hero, Injury), 5));
    assert_eq!(night.0.victor(), LOST);
    night.act(Action::NextFight { encounter: Arc::new(arena()), rest: true });
    assert_eq!(night.ids(Side::Heroes), [carter, kantos]);
    assert_eq!(forecast(helped).run(0..5).heroes.len(), 3);
}

#[test]
fn the_players_see_no_secret_goal_or_clock_and_no_hidden_leaders_name() {
    let mut night = start(&fight([Aim::Defeat(LIEUTENANT.into()), task(2, None), Aim::DefeatAll], |it| {
        (it.foes[0].hidden, it.goals[1].secret, it.goals[1].title) = (true, true, "Xyzzy".into());
        let when = Moment::Clock { segments: 3, tick: Tick::TaskFails, secret: true };
        it.triggers = vec![Trigger::new(when, "Xyzzy", Vec::new())];
    }));
    go_for(&mut night, 0);
    let view = PlayerView::of(&night.0);
    assert!(night.said().contains("Xyzzy: 1 of 3") && !format!("{view:?}").contains("Xyzzy"));
    assert_eq!(view.stakes, [Stake::Goal { words: "Defeat every foe".into(), state: GoalState::Open }]);
}

#[test]
fn the_boarding_plays_its_gun_with_no_story() {
    for (shots, is_hit) in [(&[1, 1, 1][..], true), (&[1, 2], false)] {
        let mut night = start(&encounter("boarding"));
        rout(&mut night.0, Side::Foes);
        assert_eq!(night.0.goals().count(), 0);
        night.act(Action::EndRound);
        play_due(&mut night);
        go_for(&mut night, 4);
        (0..3).for_each(|_| _ = night.act(Action::EndRound));
        for &successes in shots {
            assert_eq!((filled(&night), due(&night), night.0.victor()), (4, vec![], None));
            go_for(&mut night, successes);
        }
        assert_eq!((due(&night).len(), night.0.victor().is_none()), (usize::from(is_hit), is_hit));
    }
}

#[test]
fn a_storys_cue_is_the_test_of_the_goal_with_its_id() {
    let mut game = begin("quickstart", 3);
    act(&mut game, StoryMove::Go("boarding".into()));
    act(&mut game, StoryMove::StartFight);
    let second_flier = game.table.scene.pending[0].id;
    act(&mut game, Action::PlayTrigger(second_flier));
    assert!(game.goals().all(|pursuit| game.way_to(pursuit).is_none()));
    attempt(&mut game, "repair", 4);
    let goal = |words: &str, state| Stake::Goal { words: words.into(), state };
    assert_eq!(
        PlayerView::of(&game).stakes,
        [goal("Repair the gun · done", GoalState::Met), goal("Fire the gun · 3 tries left", GoalState::Open)]
    );
}

#[test]
fn forcing_the_lockers_rearms_the_captives() {
    let mut night = start(&encounter("escape"));
    go_for(&mut night, 2);
    play_due(&mut night);
    assert!(night.table().party().all(|hero| hero.in_hand().count() > 0) && night.0.victor().is_none());
}

#[test]
fn the_forecast_plays_for_each_goal_and_breaks_no_rule() {
    let aims =
        [Aim::Reach { zone: TOO_FAR }, Aim::HoldOut { rounds: 1 }, task(2, None), Aim::Defeat(LIEUTENANT.into())];
    for aim in aims {
        let forecast = forecast(fight([aim.clone(), Aim::Protect(DEJAH.into())], |it| {
            (it.foes[1].count, it.allies) = (Count::Exactly(15), vec![group(DEJAH, 1)]);
        }));
        let early = (0..20).filter(|&run| {
            let (opening, actions) = forecast.actions(run);
            let table = crate::forecast::replay(opening, &actions);
            table.victor(&table.scene.pending) == WON && !table.is_beaten(Side::Foes)
        });
        assert!(early.count() >= 15, "{aim:?}");
    }
}

#[test]
fn clocks_morale_allies_and_the_helper_all_move_the_forecast() {
    let rounds = |change: fn(&mut Encounter)| {
        let tally = forecast(fight([], |it| {
            it.foes[1].count = Count::Exactly(15);
            change(it);
        }));
        tally.run(0..60)
    };
    let plain = rounds(|_| {});
    assert!(rounds(|it| it.triggers = vec![clock(1, Tick::RoundEnds, Consequence::Lose)]).won < plain.won / 4);
    let nervous = rounds(|it| it.triggers = vec![Trigger::new(Moment::HalfDown, "", vec![Consequence::Flee])]);
    assert!(nervous.mean_rounds() < plain.mean_rounds());
    assert!(rounds(|it| it.allies = vec![group(TARS, 3)]).mean_rounds() < plain.mean_rounds());
    let helped = rounds(|it| {
        it.outsider = Some(Outsider { name: "Friend".into(), target: Target { number: 15, weaker: 8 }, price: 0 });
    });
    assert!(helped.mean_rounds() < plain.mean_rounds());
}

#[test]
fn bad_goals_and_clocks_are_named_with_their_place() {
    let cases = [
        (r#"goals: [(id: "a", aim: Reach(zone: 9))]"#, "goals[0].aim.zone", "the goal \"a\": there is no zone 9"),
        (r#"goals: [(id: "a", aim: HoldOut(rounds: 0))]"#, "goals[0].aim.rounds", "from 1 to 99, not 0"),
        (r#"goals: [(id: "a", aim: Protect("sola"))]"#, "goals[0].aim.0", "there is no ally \"sola\""),
        (r#"goals: [(id: "a", aim: Defeat("sola"))]"#, "goals[0].aim.0", "there is no foe \"sola\""),
        (r#"goals: [(id: "a", aim: DefeatAll, after: "a")]"#, "goals[0].after", "could never open"),
        (r#"goals: [(id: "a", aim: DefeatAll), (id: "a", aim: DefeatAll)]"#, "goals[1].id", "two goals"),
        (
            r#"goals: [(id: "a", aim: Task(pair: (Might, Reason), difficulty: 1, passes: 3, tries: 2))]"#,
            "goals[0].aim.tries",
            "from 3 to 99, not 2",
        ),
        (r#"triggers: [(title: "T", when: Clock(segments: 0))]"#, "triggers[0].when.segments", "the clock \"T\""),
        (r#"triggers: [(title: "T", when: Met("b"))]"#, "triggers[0].when.0", "there is no goal \"b\""),
        (r#"triggers: [(title: "T", when: HalfDown, unless: "b")]"#, "triggers[0].unless", "there is no goal"),
        (r#"triggers: [(title: "T", when: HalfDown, waits: true)]"#, "triggers[0].waits", "names none"),
    ];
    for (text, path, words) in cases {
        let faults = parse::<Encounter>(&format!("(name: \"Bad\", {text})")).faults();
        let [fault] = &faults[..] else { panic!("{text}: {:?}", sentences(&faults)) };
        assert!(fault.path.to_string() == path && fault.to_string().contains(words), "{}: {fault}", fault.path);
    }
}

#[test]
fn taking_parts_away_leaves_no_goal_dangling() {
    let aims = [Aim::Reach { zone: AWAY }, Aim::Protect(DEJAH.into()), Aim::Defeat(LIEUTENANT.into()), task(1, None)];
    let whole = fight(aims, |it| {
        (it.allies, it.goals[3].after) = (vec![group(DEJAH, 1)], Some("goal-1".into()));
        let called_off =
            |when| Trigger { unless: Some("goal-2".into()), waits: true, ..Trigger::new(when, "T", vec![]) };
        it.triggers = [Moment::Met("goal-3".into()), Moment::LeaderDown(LIEUTENANT.into())].map(called_off).into();
    });
    let mut bare = Encounter { map: None, allies: Vec::new(), foes: Vec::new(), ..whole.clone() };
    bare.tidy();
    assert_eq!((bare.faults(), bare.goals.len(), bare.triggers.len()), (vec![], 1, 2));

    let mut night = start(&whole);
    night.act(Action::SetMap(None));
    assert_eq!(night.table().scene.goals.len(), 3);
}

#[test]
fn a_typed_file_may_name_its_leader_and_its_ward() {
    let mut typed: Encounter = parse(
        r#"(name: "Rescue", foes: [(who: "White Ape")], allies: [(who: "Dejah Thoris")],
            goals: [(id: "a", aim: Protect("dejah thoris")), (id: "b", aim: Defeat("White Ape"))],
            triggers: [(title: "T", when: LeaderDown("white ape"))])"#,
    );
    assert_eq!(typed.resolve_names(&[&sheet(APE), &sheet(DEJAH)]), []);
    assert_eq!(typed.faults(), []);
}

fn forecast_of(fight: Encounter) -> Forecast {
    Forecast::new([CARTER, KANTOS].map(|id| BUNDLE.character(id).unwrap().clone()).into(), Arc::new(fight))
}

#[test]
fn a_fight_that_is_lost_to_a_clock_says_so_and_lasts_as_long_as_the_clock() {
    let forecast = forecast_of(fight([], |fight| {
        fight.foes = vec![group(LIEUTENANT, 3)];
        fight.triggers.push(clock(1, Tick::RoundEnds, Consequence::Lose));
    }));
    let account = forecast.run(0..50).account(&forecast.party);
    assert_eq!(account, "over in a round, and time runs out nearly every time");
}

#[test]
fn a_protected_ally_shoots_at_a_foe_who_is_near() {
    let forecast = forecast_of(fight([Aim::Protect("sola".into())], |fight| fight.allies = vec![group("sola", 1)]));
    let attacks = |run| {
        let (table, actions) = forecast.actions(run);
        let sola = table.combatants.iter().find(|who| who.ally).map(|who| who.id);
        let first = actions.iter().take_while(|action| **action != Action::EndRound);
        first.filter(|action| matches!(action, Action::Card(card) if card.actor() == sola && card.timing == Timing::ConflictAction)).count()
    };
    assert!((0..5).all(|run| attacks(run) >= 1));
}

#[test]
fn a_clock_cannot_both_win_and_lose_and_is_suspect_if_it_cuts_holding_out_short() {
    let mut both = fight([], |fight| fight.triggers.push(clock(4, Tick::RoundEnds, Consequence::Lose)));
    both.triggers[0].then.push(Consequence::Win);
    assert!(both.faults()[0].to_string().contains("both win and lose"));
    let short =
        fight([Aim::HoldOut { rounds: 5 }], |it| it.triggers.push(clock(4, Tick::RoundEnds, Consequence::Lose)));
    assert!(short.warnings().iter().any(|warning| warning.to_string().contains("before the heroes can have held out")));
}
