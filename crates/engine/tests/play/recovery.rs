//! Going down, and getting up again.

use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::Attribute::{Daring, Might};
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::health::State;
use jeddak_engine::rules::spend::Spend;
use jeddak_engine::rules::{DamageType, Pair, Quality, Rank};
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

#[test]
fn the_threshold_looks_at_each_track_or_the_whole_blow() {
    for (whole, afflictions) in [(false, [0, 0, 0]), (true, [0, 1, 0])] {
        let (mut night, [carter, foe]) = Night::calm([CARTER, LIEUTENANT]);
        night.switch(|switches| switches.threshold_on_whole_blow = whole);
        night.play(
            night.attack(foe, "Sword", carter).met_on(Daring, Might).scores([2, 0]).extra_cd(&[2, 5, 6]).taken_as(Fear),
        );
        assert_eq!((night.stress(carter), night.afflictions(carter)), ([5, 3, 7], afflictions));
    }
}

#[test]
fn fearsome_adds_fear_and_other_qualities_add_nothing() {
    for (quality, stress) in [(Quality::Fearsome, [5, 5, 7]), (Quality::Psychic, [5, 7, 7])] {
        let (mut night, [carter]) = Night::calm([CARTER]);
        let foe = night.seat(edited(LIEUTENANT, |sheet| sheet.weapons[1].qualities = vec![quality]));
        night.play(
            night.attack(foe, "Pistol", carter).met_on(Daring, Might).scores([1, 0]).cd(&[5, 6]).taken_as(Injury),
        );
        assert_eq!(night.stress(carter), stress);
    }
}

#[test]
fn counts_that_the_dice_cannot_give_are_warned_of() {
    let (night, [carter, ape]) = Night::calm([CARTER, APE]);
    let card = Card::attack(carter, Some(ape)).scores([5, 0]).victim_does(|part| part.harm.total = Some(5));
    assert_eq!(night.warnings(&card), [Warning::ImpossibleCount(carter), Warning::ImpossibleDamage]);
}

#[test]
fn the_incapacitated_need_luck_to_act_or_defend() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.set(Counter::Afflictions(carter, Confusion), 4);
    let (attack, blow) = (Card::attack(carter, Some(ape)).scores([0, 0]), Card::attack(ape, Some(carter)));
    assert_eq!(night.warnings(&attack), [Warning::Unfit(carter, State::Incapacitated)]);
    night.play(attack.actor_does(|part| part.push_on = true));
    assert_eq!(terms(&night.play(blow.clone().scores([1]).cd(&[3, 3]))), "12/5 D1");
    let result = night.play(blow.scores([1, 1]).opponent_does(|part| part.push_on = true));
    assert_eq!((wins(&result), night.luck(carter)), (vec![None, Some(0)], 3));
}

#[test]
fn the_blacked_out_wake_after_the_scene_with_less_of_everything() {
    let (mut night, [carter, _]) = Night::fight([CARTER, APE]);
    night.set(Counter::Momentum(carter), 4);
    night.set(Counter::Afflictions(carter, Fear), 1);
    night.set(Counter::Afflictions(carter, Injury), 4);
    night.play(damage(carter, 9, Injury));
    assert_eq!((night.state(carter), night.0.victor()), (State::BlackedOut, Some(Side::Foes)));
    night.act(Action::EndScene { rest: false });
    assert_eq!((night.afflictions(carter), night.momentum(carter), night.stress(carter)[2]), ([0, 0, 4], 0, 0));
}

#[test]
fn a_villain_is_as_tough_as_a_hero_with_no_luck() {
    let (mut night, []) = Night::calm([]);
    let villain = night.seat(edited(CARTER, |sheet| sheet.rank = Rank::Villain));
    night.play(damage(villain, 9, Injury));
    assert_eq!((night.stress(villain), night.state(villain), night.luck(villain)), ([5, 7, 0], State::Standing, 0));
}

#[test]
fn recovery_has_a_pair_for_each_track_and_one_for_treating_another() {
    let (night, [carter, tars]) = Night::calm([CARTER, TARS]);
    let pairs = |patient| {
        DamageType::ALL.map(|track| night.pool(&Card::treat(carter, patient, Remedy::Stress(track)), Seat::ACTOR).pair)
    };
    assert_eq!(pairs(carter), [Pair(Empathy, Reason), Pair(Daring, Reason), Pair(Might, Reason)]);
    assert_eq!(pairs(tars), [Pair(Empathy, Reason); 3]);
    assert_eq!(night.warnings(&Card::treat(carter, tars, Remedy::Affliction(Fear))), [Warning::NothingToTreat(tars)]);
}

#[test]
fn a_recovery_test_restores_the_house_value_and_one_for_each_momentum() {
    for (house, stress) in [(None, 4), (Some(5), 7)] {
        let (mut night, [carter]) = Night::fight([CARTER]);
        night.switch(|switches| switches.recovery_stress = house.unwrap_or(switches.recovery_stress));
        night.set(Counter::Stress(carter, Injury), 1);
        night.play(Card::treat(carter, carter, Remedy::Stress(Injury)).scores([2]).spending(Spend::MoreStress, 1));
        assert_eq!((night.stress(carter)[2], night.who(carter).turn.conflicts), (stress, 1));
    }
}

#[test]
fn a_rest_restores_stress_and_leaves_afflictions_and_the_beaten() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.play(damage(carter, 5, Injury));
    night.play(damage(ape, 14, Injury));
    night.play(Card::treat(carter, carter, Remedy::Affliction(Injury)).scores([1]));
    night.act(Action::EndScene { rest: true });
    assert_eq!((night.stress(carter), night.afflictions(carter), night.state(ape)), ([5, 7, 9], [0, 0, 1], State::Out));
}
