//! The foes playing themselves, a defence that is not needed, and the forecast from here.

use jeddak_engine::forecast::{Lever, Outlook, Verdict, suggestion};
use jeddak_engine::game::{Game, Move, words};
use jeddak_engine::rules::DamageType::{Fear, Injury};
use jeddak_engine::rules::spend::Spend;
use jeddak_engine::table::{
    Action, Card, CardKind, CombatantId, Counter, Intent, Need, Remedy, Seat, Side, Spending, Task,
};

use crate::bundle::BUNDLE;

fn fight(encounter: &str, party: &[&str], seed: u64) -> Game {
    let party: Vec<_> = party.iter().map(|id| BUNDLE.character(id).unwrap().clone()).collect();
    Game::new("Night", &party, BUNDLE.encounter(encounter).unwrap(), jeddak_engine::dice::Dice::seeded(seed))
}

const EVERYONE: [&str; 5] = ["dejah-thoris", "john-carter", "kantos-kan", "sola", "tars-tarkas"];

fn id(game: &Game, name: &str) -> CombatantId {
    game.table.combatants.iter().find(|who| &*who.short_name == name).unwrap().id
}

fn say(game: &mut Game, seat: Seat, successes: u8) {
    let mut card = game.card.clone().unwrap();
    card.part_mut(seat).unwrap().successes = Some(successes);
    game.apply(card.into());
}

fn needs(game: &Game) -> Vec<Need> {
    game.table.resolve(game.card.as_ref().unwrap()).needs().collect()
}

#[test]
fn following_every_suggestion_plays_out_the_foes_turn_and_asks_only_for_heroes_dice() {
    for (encounter, seed) in ["boarding", "white-apes"].into_iter().flat_map(|id| (0..12).map(move |seed| (id, seed))) {
        let mut game = fight(encounter, &EVERYONE, seed);
        for _ in 0..3 {
            game.apply(Action::PassTurn(Side::Heroes).into());
            for _ in 0..20 {
                let Some(plan) = suggestion(&game, Spending::Steady) else { break };
                assert_eq!(suggestion(&game, Spending::Steady).as_ref(), Some(&plan));
                assert!(words::plan(&game.table, &plan).starts_with(&*game.table.get(plan.who).unwrap().short_name));
                game.apply(Move::Follow(Box::new(plan)));
                let Some(card) = game.card.clone() else { continue };
                assert!(needs(&game).iter().all(|&need| game.table.roller(&card, need) == Some(Side::Heroes)));
                if card.is_opposed() {
                    say(&mut game, Seat::OPPONENT, 0);
                } else {
                    (0..2).for_each(|_| _ = game.apply(Move::Roll));
                }
                assert_eq!(game.preview(game.card.as_ref().unwrap()).warnings, [], "{encounter} {seed}");
                assert!(game.apply(Move::Apply).step.is_some(), "{encounter} {seed}");
            }
            assert!(game.table.side_to_act().is_none() || game.victor().is_some(), "{encounter} {seed}");
            game.apply(Action::EndRound.into());
            let due = game.table.due_triggers().next().map(|cue| cue.id);
            due.into_iter().for_each(|cue| _ = game.apply(Action::PlayTrigger(cue).into()));
        }
    }
}

#[test]
fn a_changed_defence_changes_what_the_foe_buys() {
    let mut game = fight("boarding", &EVERYONE, 0);
    game.apply(Action::PassTurn(Side::Heroes).into());
    game.apply(suggestion(&game, Spending::Steady).unwrap().card.unwrap().into());
    let extra = |game: &Game| game.card.as_ref().unwrap().parts[0].times(Spend::ExtraDamage);
    let for_threat = game.card.as_ref().unwrap().intent.as_ref().unwrap().more_damage;
    say(&mut game, Seat::ACTOR, 4);
    say(&mut game, Seat::OPPONENT, 0);
    assert_eq!((extra(&game), needs(&game)), (3 + for_threat, vec![]));
    say(&mut game, Seat::OPPONENT, 3);
    assert_eq!((extra(&game), needs(&game)), (1 + for_threat, vec![]));
}

#[test]
fn a_certain_miss_asks_for_a_defence_only_from_someone_who_could_bank_it() {
    let mut game = fight("boarding", &EVERYONE, 0);
    let [carter, lieutenant] = ["Carter", "Lieutenant"].map(|name| id(&game, name));
    game.apply(Card::attack(carter, Some(lieutenant)).into());
    say(&mut game, Seat::ACTOR, 0);
    assert_eq!((needs(&game), game.awaited_rolls()), (vec![], vec![Need::Score(Seat::OPPONENT)]));
    game.apply(Card::attack(lieutenant, Some(carter)).into());
    say(&mut game, Seat::ACTOR, 0);
    assert_eq!(needs(&game), [Need::Score(Seat::OPPONENT)]);
}

#[test]
fn the_card_knows_how_many_successes_would_win() {
    let mut game = fight("boarding", &EVERYONE, 0);
    game.apply(Card::attack(id(&game, "Lieutenant"), Some(id(&game, "Carter"))).into());
    let needed = |game: &Game| game.table.successes_needed(game.card.as_ref().unwrap(), Seat::OPPONENT);
    assert_eq!(needed(&game), None);
    say(&mut game, Seat::ACTOR, 3);
    assert_eq!(needed(&game), Some(3), "a hero wins the tie");
    game.card.as_mut().unwrap().intent = Some(Box::new(Intent { buys_tie: true, ..Intent::default() }));
    assert_eq!(needed(&game), Some(4), "unless the foe means to buy it");
}

#[test]
fn treatment_starts_from_the_patients_worst_track() {
    let mut game = fight("boarding", &EVERYONE, 0);
    let [sola, tars, dejah] = ["Sola", "Tars", "Dejah"].map(|name| id(&game, name));
    for (who, track, left) in [(sola, Fear, 6), (tars, Injury, 1), (dejah, Fear, 5)] {
        game.apply(Action::Correct(Counter::Stress(who, track), left).into());
    }
    game.apply(Move::Pick(sola));
    game.apply(Move::Open(CardKind::Treat));
    assert_eq!(game.card.as_ref().unwrap().task, Task::Treat { patient: tars, remedy: Remedy::Stress(Injury) });
    game.apply(Move::Pick(dejah));
    assert_eq!(game.card.as_ref().unwrap().task, Task::Treat { patient: dejah, remedy: Remedy::Stress(Fear) });
}

#[test]
fn an_easy_fight_is_offered_foes_that_threat_can_buy() {
    let mut game = fight("boarding", &EVERYONE, 0);
    game.apply(Action::Correct(Counter::Minions(id(&game, "Raiders A")), 0).into());
    game.apply(Action::Correct(Counter::Minions(id(&game, "Raiders B")), 0).into());
    let outlook = Outlook::of(game.table_from_here());
    assert_eq!(outlook.tally.verdict(), Verdict::Easy);
    let lever = outlook.advice(|| true).unwrap().lever;
    assert!((1..=game.table.threat).contains(&lever.price()));
    game.apply(lever.action(&game.table).unwrap().into());
    assert!(Outlook::of(game.table_from_here()).tally.cost() > outlook.tally.cost());

    game.apply(Action::Correct(Counter::Threat, 0).into());
    assert!(Outlook::of(game.table_from_here()).advice(|| true).is_none_or(|advice| advice.lever.price() == 0));
}

#[test]
fn a_deadly_fight_is_offered_a_way_to_ease_off() {
    let mut game = fight("white-apes", &["dejah-thoris", "sola"], 0);
    let sheet = BUNDLE.character("white-ape").unwrap().clone();
    game.apply(Action::Reinforce { sheet, count: 2, zone: None, price: 0, hidden: false }.into());
    let outlook = Outlook::of(game.table_from_here());
    assert!(matches!(outlook.tally.verdict(), Verdict::Deadly | Verdict::Hopeless));
    assert!(matches!(outlook.advice(|| true).unwrap().lever, Lever::Flee(_) | Lever::HoldThreat));
}

#[test]
fn going_easy_spends_no_threat() {
    let mut game = fight("boarding", &EVERYONE, 0);
    game.apply(Action::PassTurn(Side::Heroes).into());
    let (threat, plan) = (game.table.threat, suggestion(&game, Spending::Cautious).unwrap());
    assert_eq!(words::plan_price(&game.table, &plan), None);
    game.apply(Move::Follow(Box::new(plan)));
    say(&mut game, Seat::ACTOR, 3);
    say(&mut game, Seat::OPPONENT, 0);
    assert!(game.apply(Move::Apply).step.is_some());
    assert_eq!(game.table.threat, threat);
}
