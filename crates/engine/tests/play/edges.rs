//! The corners of the rules.

use jeddak_engine::game::Move;
use jeddak_engine::history::History;
use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::health::State;
use jeddak_engine::rules::spend::Spend;
use jeddak_engine::rules::{Pair, Rank, Score};
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

/// Carter against the lieutenant, each at a Difficulty of their own.
fn duel(difficulties: [u8; 2], successes: [u8; 2]) -> (Night, Card) {
    let (night, [carter, foe]) = Night::fight([CARTER, LIEUTENANT]);
    let card = night.attack(carter, "Sword", foe).scores(successes).cd(&[1, 1]);
    (night, card.at(0, |part| part.difficulty = difficulties[0]).at(1, |part| part.difficulty = difficulties[1]))
}

#[test]
fn a_tie_goes_to_the_hero_unless_it_is_bought() {
    for (bought, winners, threat) in [(false, [Some(0), None], 10), (true, [None, Some(0)], 9)] {
        let (mut night, card) = duel([1, 1], [2, 2]);
        assert_eq!(wins(&night.play(card.edit(|card| card.tie_bought = bought))), winners);
        assert_eq!(night.threat(), threat);
    }
}

#[test]
fn each_side_tests_against_its_own_difficulty() {
    let (mut night, card) = duel([3, 1], [3, 2]);
    assert_eq!(wins(&night.play(card)), [None, Some(1)]);
    let (mut night, card) = duel([1, 3], [2, 1]);
    assert_eq!(wins(&night.play(card)), [Some(1), None]);
}

#[test]
fn when_both_fail_there_is_no_tie_to_buy_and_no_counterstrike() {
    let (mut night, card) = duel([1, 1], [0, 0]);
    let card = card.edit(|card| card.tie_bought = true).opponent_does(|part| part.spend(Spend::Counterstrike, 1));
    let result = night.play(card);
    assert_eq!((wins(&result), result.tie, result.parts[1].hurt), (vec![None, None], None, None));
    assert_eq!((night.threat(), night.0.card), (10, None));
}

#[test]
fn helpers_cannot_carry_a_leader_who_scores_nothing() {
    let (mut night, [carter, dejah]) = Night::calm([CARTER, DEJAH]);
    let card = Card::test(carter, Pair(Daring, Might), 1).helped_by(dejah).rolls(&[19, 19]).helpers_roll(&[1]);
    assert_eq!(wins(&night.play(card)), [None]);
}

#[test]
fn a_rerolled_helpers_die_keeps_its_own_thresholds() {
    let (mut night, [tars, dejah]) = Night::calm([TARS, DEJAH]);
    let card = Card::test(tars, Pair(Cunning, Might), 1).helped_by(dejah).rolls(&[14, 19]).helpers_roll(&[17]);
    let result = night.play(card.actor_does(|part| {
        part.helpers[0].pair = Some(Pair(Daring, Might));
        part.set_face(Die::Helper(0), Some(12));
    }));
    assert_eq!(terms(&result), "15/7 D1");
    assert_eq!(result.parts[0].pool.as_ref().unwrap().helpers[0].to_string(), "8/4");
    assert_eq!(result.parts[0].score.unwrap().successes, 1);
}

#[test]
fn a_luck_die_may_pass_alone() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    let test = |difficulty| {
        let card = Card::test(carter, Pair(Daring, Might), difficulty).buying(1, 0, 0).rolls(&[20, 20]);
        card.actor_does(|part| part.luck_alone = true)
    };
    assert_eq!(night.pool(&test(3), Seat::ACTOR).rolled, 2);
    let result = night.play(test(2));
    assert_eq!((wins(&result)[0], result.parts[0].score.unwrap().complications, night.luck(carter)), (Some(0), 0, 4));
}

#[test]
fn a_twenty_scores_on_a_high_enough_target() {
    let (mut night, []) = Night::calm([]);
    let giant = night.seat(edited(CARTER, |sheet| sheet.attributes = [12; 6].into()));
    let result = night.play(Card::test(giant, Pair(Daring, Might), 1).rolls(&[20, 12]));
    assert_eq!(terms(&result), "24/12 D1");
    assert_eq!(result.parts[0].score, Some(Score { successes: 3, complications: 1 }));
}

/// The Wounds from one blow to a track that stands at `stress`.
fn wounds(stress: u8, total: u8, further: bool) -> u8 {
    let (mut night, []) = Night::calm([]);
    let victim = night.seat(edited(CARTER, |sheet| sheet.attributes.might = 16));
    night.switch(|switches| switches.further_afflictions = further);
    night.set(Counter::Stress(victim, Injury), stress);
    night.play(damage(victim, total, Injury));
    assert_eq!(night.stress(victim)[2], stress.saturating_sub(total));
    night.afflictions(victim)[2]
}

#[test]
fn a_heavy_blow_and_an_empty_track_are_an_affliction_each() {
    assert_eq!([4, 5, 7].map(|total| wounds(7, total, false)), [0, 1, 2]);
    assert_eq!([0, 1, 5].map(|total| wounds(0, total, false)), [0, 1, 2]);
}

#[test]
fn further_afflictions_are_a_switch() {
    assert_eq!([10, 15].map(|total| wounds(16, total, false)), [1, 1]);
    assert_eq!([10, 15].map(|total| wounds(16, total, true)), [2, 3]);
}

#[test]
fn afflictions_hinder_the_pairs_that_hold_their_attributes() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.set(Counter::Afflictions(carter, Injury), 2);
    night.set(Counter::Afflictions(carter, Fear), 1);
    let pairs = [Pair(Cunning, Might), Pair(Daring, Might), Pair(Daring, Empathy), Pair(Empathy, Reason)];
    assert_eq!(pairs.map(|pair| night.difficulty(&Card::test(carter, pair, 1))), [3, 4, 2, 1]);
    night.switch(|switches| switches.only_worse_affliction = true);
    assert_eq!(pairs.map(|pair| night.difficulty(&Card::test(carter, pair, 1))), [3, 3, 2, 1]);
}

#[test]
fn fresh_momentum_has_no_cap_until_it_is_banked() {
    let (mut night, [dejah]) = Night::calm([DEJAH]);
    night.set(Counter::Momentum(dejah), 3);
    let card = Card::test(dejah, Pair(Empathy, Passion), 1).scores([4]);
    let short = night.warnings(&card.clone().spending(Spend::Other, 7));
    assert_eq!(short, [Warning::Short(Counter::Momentum(dejah), 1)]);
    let mut spender = night.clone();
    spender.play(card.clone().spending(Spend::Other, 6));
    night.play(card);
    assert_eq!((spender.momentum(dejah), night.momentum(dejah)), (0, 4));
    assert!(night.sums().ends_with("2 Momentum lost."), "{}", night.sums());
}

#[test]
fn a_monster_is_out_past_its_menace() {
    let (mut night, []) = Night::calm([]);
    let ape = night.seat(edited(APE, |sheet| (sheet.rank, sheet.attributes.might) = (Rank::Monster, 12)));
    let states = [Injury, Fear, Injury].map(|track| {
        night.play(damage(ape, 5, track));
        night.state(ape)
    });
    assert_eq!((states, night.stress(ape)[0]), ([State::Standing, State::Standing, State::Out], 1));
}

#[test]
fn any_damage_drops_just_one_minion() {
    let (mut night, [pack]) = Night::calm([RAIDER]);
    night.play(damage(pack, 9, Injury));
    assert_eq!(night.minions(pack), 2);
}

#[test]
fn a_pistol_is_harder_past_near() {
    let (mut night, [carter, foe]) = Night::calm([CARTER, LIEUTENANT]);
    let shot = night.attack(carter, "Pistol", foe);
    let places = [(HALL, Some(carter)), (NEAR, None), (AWAY, None), (FAR, None)];
    let difficulties = places.map(|(zone, contact)| {
        night.act(Action::Move(Movement { contact, ..going(foe, zone, Gait::Place) }));
        night.difficulty(&shot)
    });
    assert_eq!(difficulties, [1, 1, 2, 3]);
}

#[test]
fn removing_someone_gives_nobody_a_turn() {
    let (mut night, [a, b, c]) = Night::fight([CARTER, DEJAH, TARS]);
    night.play(Card::test(a, Pair(Daring, Might), 1).scores([1]));
    night.act(Action::Move(going(b, AWAY, Gait::Walk)));
    let turns = |night: &Night| (night.table().scene.acting, night.who(b).turn, night.who(c).turn);
    let before = turns(&night);
    night.act(Action::Remove(a));
    assert_eq!((turns(&night), before.0), (before, Some(b)));
}

#[test]
fn undoing_a_removal_brings_back_the_wounded_foe_exactly() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.play(night.attack(carter, "Sword", ape).scores([2, 0]).extra_cd(&[2, 2, 2]));
    let mut history = History::new(night.0.clone());
    history.change(|game| game.apply(Move::Table(Action::Remove(ape))).step);
    assert_eq!(history.present().table.get(ape), None);
    assert!(history.undo());
    assert_eq!(*history.present(), night.0);
}
