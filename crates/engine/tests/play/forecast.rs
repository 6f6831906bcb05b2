//! The forecast.

use std::sync::Arc;

use jeddak_engine::forecast::{Forecast, MOST_ROUNDS, Spending, Start, Tally, Verdict, Way};
use jeddak_engine::rules::Character;
use jeddak_engine::table::map::Distance;
use jeddak_engine::table::{
    Action, Card, Consequence, Count, Counter, Encounter, Event, FoeGroup, Moment, Side, Table, Trigger, Warning,
};

use crate::night::{BUNDLE, CARTER, Night, SOLA, edited, encounter, sheet};

fn heroes(count: usize) -> Vec<Arc<Character>> {
    BUNDLE.heroes().take(count).cloned().collect()
}

fn changed(id: &str, change: impl FnOnce(&mut Encounter)) -> Arc<Encounter> {
    let mut encounter = Encounter::clone(&encounter(id));
    change(&mut encounter);
    Arc::new(encounter)
}

fn apes(count: u8) -> Forecast {
    Forecast::new(heroes(4), changed("white-apes", |apes| apes.foes[0].count = Count::Exactly(count)))
}

#[test]
fn one_exchange_agrees_with_the_exact_odds() {
    // A hero with no talents shoots a lone raider, and nobody spends: round 1 is won by that shot, or by a counterstrike.
    let hero = edited("kantos-kan", |hero| (hero.talents, hero.weapons) = (vec![], vec![hero.weapons[1].clone()]));
    let mut duel = Encounter::empty("Duel");
    (duel.cast, duel.foes) = (vec![sheet("raider")], vec![FoeGroup { who: "raider".into(), ..FoeGroup::default() }]);
    let forecast =
        Forecast { heroes: Spending::Cautious, foes: Spending::Cautious, ..Forecast::new(vec![hero], Arc::new(duel)) };
    let (table, _) = forecast.actions(0);
    let card = Card::attack(table.combatants[0].id, Some(table.combatants[1].id));
    let resolution = table.resolve(&card);
    let hit = table.chance(&card, &resolution, jeddak_engine::table::Seat::ACTOR).unwrap().win;
    // The cautious never buy a kill of a last minion, so two blank combat dice spare him.
    let exact = hit * (1.0 - 1.0 / 9.0);

    let runs = 4000;
    let won = (0..runs).filter(|&run| {
        let (mut table, actions) = forecast.actions(run);
        table.apply(&actions[0], &mut Vec::new());
        table.victor(&table.scene.pending) == Some(Side::Heroes)
    });
    let (low, high) = Tally { runs, won: won.count() as u64, ..Tally::default() }.interval();
    assert!((low..=high).contains(&exact) && high - low < 0.04, "{exact} is outside {low}..{high}");
}

#[test]
fn a_seed_gives_the_same_tally_on_any_threads_and_in_any_pieces() {
    let forecast = Forecast { seed: 7, ..apes(4) };
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| forecast.run(0..300))
    };
    assert_eq!(on(1), on(3));
    assert_eq!(on(2), forecast.run(0..77).merged(forecast.run(77..300)));
    assert_ne!(on(1), Forecast { seed: 8, ..forecast.clone() }.run(0..300));
}

#[test]
fn more_foes_make_a_fight_harder() {
    let wins = [3, 6, 8].map(|count| apes(count).run(0..200).interval());
    assert!(wins[0].0 > wins[1].1 && wins[1].0 > wins[2].1, "{wins:?}");
}

#[test]
fn spending_helps_the_side_that_spends() {
    let win = |heroes, foes| Forecast { heroes, foes, threat: Some(20), ..apes(7) }.run(0..300).interval();
    let neither = win(Spending::Cautious, Spending::Cautious);
    assert!(win(Spending::Free, Spending::Cautious).0 > neither.1);
    assert!(win(Spending::Cautious, Spending::Free).1 < neither.0);
}

/// Fails on any warning but those that only remind, and on any price that is not paid in full.
pub fn replay(mut table: Table, actions: &[Action]) -> Table {
    for action in actions {
        let mut warnings = match action {
            Action::Card(card) => table.warnings(card, &table.resolve(card)),
            Action::Move(movement) => table.journey(movement).warnings.to_vec(),
            _ => Vec::new(),
        };
        warnings.retain(|warning| !matches!(warning, Warning::LeavesContact(_)));
        let mut events = Vec::new();
        table.apply(action, &mut events);
        assert_eq!(warnings, [], "{action:#?}");
        assert!(!events.iter().any(|event| matches!(event, Event::Short { .. })), "{events:?} from {action:#?}");
        assert!(!matches!(action, Action::Correct(..)));
    }
    table
}

#[test]
fn the_tactics_break_no_rule() {
    let chasm = changed("white-apes", |apes| {
        let links = &mut Arc::make_mut(apes.map.as_mut().unwrap()).links;
        links.iter_mut().filter(|link| link.distance == Distance::Away).for_each(|link| link.obstacle = true);
    });
    let swarm =
        changed("boarding", |boarding| (boarding.foes[0].count, boarding.first) = (Count::Exactly(6), Side::Foes));
    let fights = [encounter("boarding"), encounter("escape"), apes(6).encounter, chasm, swarm];
    for (fight, spending) in fights.iter().flat_map(|fight| Spending::ALL.map(|spending| (fight, spending))) {
        for run in 0..25 {
            let mut forecast =
                Forecast { heroes: spending, foes: spending, ..Forecast::new(heroes(5), Arc::clone(fight)) };
            forecast.switches.minions_attack_alone = run % 5 == 0;
            let (opening, actions) = forecast.actions(run);
            replay(opening, &actions);
        }
    }
}

#[test]
fn a_sample_is_one_of_the_fights_counted_and_keeps_to_its_threat() {
    let forecast = Forecast { threat: Some(3), foes: Spending::Free, ..apes(5) };
    let (game, tally) = (forecast.sample(9), forecast.run(9..10));
    assert_eq!(game.victor() == Some(Side::Heroes), tally.won == 1);
    assert_eq!(f64::from(game.table.scene.round.unwrap()), tally.mean_rounds());
    assert_eq!(forecast.actions(9).0.read(Counter::Threat).unwrap().0, 3);
    assert!(game.log.len() > 10);
}

#[test]
fn a_wave_must_be_beaten_too() {
    let late = changed("escape", |escape| {
        let wave = Consequence::Wave(escape.foes[0].clone());
        escape.triggers = vec![Trigger { when: Moment::Round(5), then: vec![wave], ..escape.triggers[0].clone() }];
    });
    let tally = Forecast::new(heroes(5), late).run(0..50);
    assert!(tally.won == 50 && tally.mean_rounds() >= 5.0);
}

#[test]
fn a_fight_that_cannot_end_is_cut_off() {
    let apart = changed("white-apes", |apes| Arc::make_mut(apes.map.as_mut().unwrap()).links.clear());
    let tally = Forecast::new(heroes(2), apart).run(0..10);
    assert_eq!((tally.cut_off, tally.verdict(), tally.mean_rounds()), (10, Verdict::Stalemate, MOST_ROUNDS.into()));
}

#[test]
fn balancing_offers_several_ways_that_earn_the_verdict_and_do_not_drag() {
    let forecast = Forecast::new(heroes(5), encounter("white-apes"));
    let proposals = forecast.balance(Verdict::Hard, || false, |_| {});
    assert_eq!(Vec::from_iter(proposals.iter().map(|proposal| proposal.way)), Way::ALL);
    for proposal in proposals {
        assert!(proposal.encounter.faults().is_empty() && !proposal.changes.is_empty());
        let afresh = Forecast::new(heroes(5), proposal.encounter).run(0..proposal.tally.runs);
        assert_eq!((afresh.verdict(), afresh.is_slog()), (Verdict::Hard, false));
    }
    assert_eq!(forecast.balance(Verdict::Fair, || true, |_| {}), []);
}

#[test]
fn a_lone_leader_is_strengthened_in_place_and_a_second_clock_replaces_the_first() {
    let tried = std::cell::RefCell::new(Vec::new());
    let balance = |fight| {
        Forecast::new(heroes(3), fight).balance(Verdict::Easy, || false, |it| tried.borrow_mut().push(it.clone()));
        let tried = tried.take();
        [Way::Leader, Way::Clock].map(|way| tried.iter().find(|it| it.way == way).unwrap().encounter.clone())
    };
    let lone = changed("white-apes", |apes| apes.foes[0].count = Count::Exactly(1));
    let [led, timed] = balance(lone.clone());
    assert!(led.foes == lone.foes && led.cast != lone.cast);
    assert_eq!(balance(timed)[1].triggers.len(), 1);
}

#[test]
fn the_verdict_follows_the_cost_and_reads_as_a_sentence() {
    let mut tally = Tally { runs: 100, won: 100, heroes: vec![Default::default(); 2], ..Tally::default() };
    tally.rounds[4].0 = 100;
    let said = |tally: &Tally| format!("{}: {}", tally.verdict().name(), tally.account(&heroes(2)));
    assert_eq!(said(&tally), "Easy: about five rounds, and hardly anyone falls");
    (tally.costly, tally.heroes[1].down) = (10, 10);
    assert_eq!(said(&tally), "Fair: about five rounds, and Carter falls one time in ten");
    (tally.costly, tally.heroes[1].down) = (40, 33);
    assert_eq!(said(&tally), "Hard: about five rounds, and Carter falls one time in three");
    tally.won = 50;
    assert_eq!(said(&tally), "Deadly: about five rounds, and the party loses half the time");
}

#[test]
fn one_to_eight_of_a_middling_monster_pass_through_four_verdicts_or_more() {
    for id in ["raider-lieutenant", "thark-warrior", "white-ape"] {
        let verdict = |count| {
            let fight = changed("white-apes", |fight| {
                fight.foes = vec![FoeGroup { who: id.into(), count: Count::Exactly(count), ..fight.foes[0].clone() }];
                fight.cast = vec![BUNDLE.character(id).unwrap().clone()];
            });
            Forecast::new(heroes(4), fight).run(0..60).verdict()
        };
        let mut verdicts: Vec<_> = (1..=8).map(verdict).collect();
        assert!(verdicts[0] == Verdict::Easy && verdicts.is_sorted_by_key(|&it| it as u8), "{id}: {verdicts:?}");
        verdicts.dedup();
        assert!(verdicts.len() >= 4, "{id}: {verdicts:?}");
    }
}

/// Every party of the bundled heroes that has this many in it.
fn parties(size: u32) -> impl Iterator<Item = Vec<Arc<Character>>> {
    let chosen = |set: u8| heroes(5).into_iter().enumerate().filter(move |(place, _)| set >> place & 1 == 1);
    (0..32_u8).filter(move |set| set.count_ones() == size).map(move |set| chosen(set).map(|(_, hero)| hero).collect())
}

#[test]
fn the_apes_are_a_close_fight_for_every_party_that_comes_from_the_boarding() {
    // The aims are in `docs/forecast.md`. These bounds allow for the error of so few fights.
    for size in 2..=5 {
        let mut lengths = Vec::new();
        for party in parties(size) {
            let names: Vec<_> = party.iter().map(|hero| hero.called().to_owned()).collect();
            let start = Start::After(vec![encounter("boarding")]);
            let tally = Forecast::new(party, encounter("white-apes")).starting(start).run(0..150);
            let (down, win, rounds) = (tally.anyone_down(), tally.win(), tally.mean_rounds());
            let is_close = if size == 2 { win >= 0.45 } else { (0.16..0.75).contains(&down) && win >= 0.66 };
            assert!(is_close && rounds < 9.5, "{names:?}: {down} down, {win} won, {rounds} rounds");
            lengths.push(rounds);
        }
        assert!(lengths.iter().sum::<f64>() <= 8.0 * lengths.len() as f64, "{lengths:?}");
    }
}

#[test]
fn a_forecast_starts_as_run_does_or_from_a_table() {
    let (mut night, fresh) = (Night::new(&[CARTER, SOLA], &encounter("white-apes")), apes(2));
    let as_run = Forecast::new(vec![sheet(CARTER), sheet(SOLA)], encounter("white-apes"));
    assert_eq!(as_run.actions(0).0.threat, night.threat());

    let [carter, _] = night.ids(Side::Heroes);
    night.set(Counter::Afflictions(carter, jeddak_engine::rules::DamageType::Injury), 3);
    night.ids::<2>(Side::Foes).into_iter().for_each(|ape| night.set(Counter::MonsterStress(ape), 1));
    let from = |start: fn(Arc<Table>) -> Start| fresh.clone().starting(start(night.table().clone().into())).run(0..100);
    assert!(from(Start::From).cost() > as_run.run(0..100).cost());
    let (underway, whole) = (from(Start::Underway), from(Start::From));
    assert!(underway.win() > whole.win() && underway.mean_rounds() < whole.mean_rounds() && underway.heroes.len() == 2);
}
