//! Range, contact, terrain and falls.

use jeddak_engine::game::Move;
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::Range;
use jeddak_engine::rules::spend::{Pay, Spend};
use jeddak_engine::table::map::{Point, Terrain};
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

#[test]
fn a_move_costs_by_its_range_and_momentum_buys_a_band() {
    use Effort::*;
    let (night, [tars]) = Night::fight([TARS]);
    let costs = |gait| [NEAR, AWAY, FAR].map(|zone| night.table().journey(&going(tars, zone, gait)).effort);
    assert_eq!(costs(Gait::Walk), [Free, MovementAction, ConflictAction]);
    assert_eq!(costs(Gait::Further(Pay::Momentum)), [Free, Free, MovementAction]);
    assert_eq!(costs(Gait::Place), [Free; 3]);
    assert_eq!(night.table().journey(&going(tars, TOO_FAR, Gait::Walk)).warnings[..], [Warning::TooFar]);
}

#[test]
fn the_conflict_action_may_be_traded_for_a_second_move() {
    let (mut night, [tars]) = Night::fight([TARS]);
    night.act(Action::Move(going(tars, AWAY, Gait::Walk)));
    night.act(Action::Move(going(tars, FAR, Gait::Walk)));
    assert!(night.table().has_acted(night.who(tars)));
    assert_eq!(night.table().journey(&going(tars, AWAY, Gait::Walk)).warnings[..], [Warning::NoMovementLeft(tars)]);
}

#[test]
fn obstacles_cost_three_to_ignore_and_one_band_further_costs_one() {
    let (mut night, [tars]) = Night::fight([TARS]);
    night.set(Counter::Momentum(tars), 4);
    let warnings = |gait| night.table().journey(&going(tars, LEDGE, gait)).warnings.to_vec();
    assert_eq!([Gait::Walk, Gait::IgnoreObstacles(Pay::Momentum)].map(warnings), [vec![Warning::Obstacle], vec![]]);
    night.act(Action::Move(going(tars, LEDGE, Gait::IgnoreObstacles(Pay::Momentum))));
    night.act(Action::Move(going(tars, AWAY, Gait::Further(Pay::Threat))));
    assert_eq!((night.momentum(tars), night.threat()), (1, 11));
}

#[test]
fn melee_makes_contact_for_free_and_moving_off_ends_it() {
    let (mut night, [tars, ape]) = Night::fight([TARS, APE]);
    night.put(ape, NEAR);
    night.play(Card::attack(tars, Some(ape)).scores([0, 0]));
    assert_eq!((night.table().range(tars, ape), night.who(tars).turn.moved), (Range::Immediate, false));
    let retreat = going(tars, HALL, Gait::Walk);
    assert_eq!(night.table().journey(&retreat).warnings[..], [Warning::LeavesContact(ape)]);
    night.act(Action::Move(retreat));
    assert_eq!(night.table().range(tars, ape), Range::Near);
}

#[test]
fn each_attack_has_its_range() {
    let (mut night, [tars, ape]) = Night::calm([TARS, APE]);
    let (sword, rifle) = (night.attack(tars, "Sword", ape), night.attack(tars, "Thark rifle", ape));
    let sword = sword.strike(|attack| attack.stays = true);
    let words = sword.clone().arm(Arm::Social);
    night.put(ape, AWAY);
    assert_eq!([&sword, &rifle, &words].map(|card| night.difficulty(card)), [3, 1, 2]);
    assert_eq!(night.warnings(&sword), [Warning::MeleeBeyondNear]);
    night.put(ape, TOO_FAR);
    assert_eq!((night.difficulty(&rifle), night.warnings(&rifle)), (3, vec![Warning::TooFar]));
    let overruled = rifle.strike(|attack| attack.range = Some(Range::Near));
    assert_eq!((night.difficulty(&overruled), night.warnings(&overruled)), (1, vec![]));
}

#[test]
fn a_beast_with_reach_strikes_at_near_without_contact() {
    let (mut night, [tars]) = Night::calm([TARS]);
    let beast = night.seat(edited(APE, |sheet| sheet.reach = true));
    assert_eq!(terms(&night.play(Card::attack(beast, Some(tars)).scores([0, 0]))), "12/5 D1 v 13/6 D1");
    assert_eq!(night.table().range(beast, tars), Range::Near);
}

#[test]
fn with_no_map_everyone_is_near() {
    let mut night = Night::new(&[TARS], &Encounter::empty("Nowhere"));
    let ([tars], ape) = (night.ids(Side::Heroes), night.seat(sheet(APE)));
    assert_eq!((night.who(ape).place, night.table().range(tars, ape)), (None, Range::Near));
}

#[test]
fn a_danger_cuts_in_on_the_open_card_and_gives_it_back() {
    let (mut night, [tars, ape]) = Night::fight([TARS, APE]);
    night.act(Action::SetTerrain(NEAR, Terrain::new(1, 1)));
    let attack = Card::attack(tars, Some(ape)).rolls(&[3, 4]);
    night.act(attack.clone());
    night.act(Action::Move(going(tars, NEAR, Gait::Walk)));
    assert_eq!((night.offered().task, night.who(tars).turn.moved), (Task::Danger { rating: 1 }, true));
    night.act(Move::Cancel);
    assert_eq!(night.offered(), attack);
}

#[test]
fn a_place_that_is_no_number_is_not_kept() {
    let (mut night, [tars]) = Night::calm([TARS]);
    let to = Some(Place { zone: NEAR, at: Some(Point(f32::NAN, 1.0)) });
    night.act(Action::Move(Movement { to, ..going(tars, NEAR, Gait::Walk) }));
    assert_eq!(night.who(tars).place, Some(NEAR.into()));
}

#[test]
fn a_fall_loses_a_die_for_passing_and_one_for_each_two_momentum() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    let fall = Card::fall(carter, 3, Range::Away);
    assert_eq!(night.difficulty(&fall), 2);
    let dice = |card: Card| night.table().resolve(&card).parts[0].hurt.map(|hurt| hurt.dice);
    let broken = fall.clone().scores([4]).spending(Spend::BreakFall, 1);
    assert_eq!([fall.clone().scores([1]), fall.scores([2]), broken.clone()].map(dice), [Some(3), Some(2), Some(1)]);
    assert_eq!(dice(Card::fall(carter, 1, Range::Near).scores([1])), None);
    night.play(broken.cd(&[2]).taken_as(Fear));
    assert_eq!((night.stress(carter), night.momentum(carter)), ([5, 5, 9], 0));
}
