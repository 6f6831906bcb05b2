//! Exact odds, against figures computed independently with icepool 2.1.3.

use jeddak_engine::rules::odds::{DamageSpread, Spread};
use jeddak_engine::rules::{Contest, DamageRoll, Score, Target};
use jeddak_engine::table::{Card, Seat};

use crate::night::Night;

#[track_caller]
fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 6e-7, "{found} is not {expected}");
}

#[test]
fn plain_tests() {
    for ((first, second), rolled, luck, difficulty, success, momentum) in [
        ((4, 4), 2, 0, 1, 0.64, 0.56),
        ((6, 5), 2, 0, 2, 0.5275, 0.275),
        ((6, 5), 3, 0, 3, 0.45325, 0.31125),
        ((7, 7), 2, 0, 4, 0.1225, 0.0),
        ((7, 7), 2, 1, 4, 0.7, 0.49),
        ((8, 7), 5, 0, 5, 0.719484, 0.955281),
        ((12, 10), 2, 0, 3, 0.75, 0.25),
        ((4, 4), 2, 0, 5, 0.0, 0.0),
        ((5, 4), 2, 0, 0, 1.0, 1.3),
        ((9, 7), 2, 3, 6, 1.0, 2.3),
    ] {
        let spread = Spread::of(Target::new(first, second), rolled, luck, &[]);
        near(spread.success(difficulty), success);
        near(spread.mean_momentum(difficulty), momentum);
    }
}

#[test]
fn opposed_tests() {
    for (first, second, win, tie, lose) in [
        ((4, 7, 2, 1), (6, 9, 2, 1), 0.232656, 0.218906, 0.548438),
        ((6, 7, 3, 1), (7, 5, 2, 1), 0.639962, 0.171940, 0.188099),
        ((5, 8, 4, 2), (7, 7, 2, 1), 0.496009, 0.191758, 0.312233),
        ((7, 5, 5, 1), (4, 8, 2, 3), 0.976384, 0.011584, 0.012032),
    ] {
        let [ours, theirs] = [first, second].map(|(a, b, dice, _)| Spread::of(Target::new(a, b), dice, 0, &[]));
        let chance = |is: fn(Contest) -> bool| {
            ours.contests(first.3, &theirs, second.3).filter(|it| is(it.0)).map(|it| it.1).sum()
        };
        near(chance(|contest| matches!(contest, Contest::First(_))), win);
        near(chance(|contest| contest == Contest::Tie), tie);
        near(chance(|contest| matches!(contest, Contest::Second(_) | Contest::BothFail)), lose);
    }
}

#[test]
fn combat_dice() {
    for (dice, none, five, five_with_effects) in [
        (2, 0.111111, 0.0, 0.0),
        (3, 0.037037, 0.046296, 0.25),
        (4, 0.012346, 0.196759, 0.530093),
        (6, 0.001372, 0.610511, 0.864283),
    ] {
        let spread = DamageSpread::of(dice);
        let chance = |is: fn(DamageRoll) -> bool| spread.rolls().filter(|it| is(it.0)).map(|it| it.1).sum();
        near(chance(|roll| roll.damage == 0), none);
        near(chance(|roll| roll.damage >= 5), five);
        near(chance(|roll| roll.damage + roll.effects >= 5), five_with_effects);
    }
    near(DamageSpread::of(u8::MAX).rolls().map(|it| it.1).sum(), 1.0);
}

#[test]
fn helpers_agree_with_every_way_the_dice_can_fall() {
    let (leader, helper) = (Target::new(5, 4), Target::new(8, 7));
    let falls = (1..=20).flat_map(|a| (1..=20).flat_map(move |b| (1..=20).map(move |c| (a, b, c))));
    let scores: Vec<_> = falls.map(|(a, b, c)| Score::of(leader, &[a, b]).helped_by(Score::of(helper, &[c]))).collect();
    for difficulty in 0..=7 {
        let passes = scores.iter().filter(|score| score.margin(difficulty).is_some()).count();
        near(Spread::of(leader, 2, 0, &[helper]).success(difficulty), passes as f64 / 8000.0);
    }
}

#[test]
fn a_cards_odds_follow_ties_bought_dice_and_what_is_already_rolled() {
    let (night, [carter, ape]) = Night::fight(["john-carter", "white-ape"]);
    let table = night.table();
    let chance = |card: &Card, seat| table.chance(card, &table.resolve(card), seat).unwrap();
    let mut card = night.attack(carter, "Sword", ape);
    let before = chance(&card, Seat::ACTOR);
    // Both fail when all four dice miss: 13/6 against 9/4.
    near(before.win + chance(&card, Seat::OPPONENT).win, 1.0 - (0.35_f64 * 0.55).powi(2));
    assert_eq!(chance(&card, Seat::OPPONENT).with_luck, None);

    card.parts[0].bought.momentum = 1;
    near(chance(&card, Seat::ACTOR).win, before.with_die.unwrap());
    (card.parts[0].bought.momentum, card.parts[0].bought.luck) = (0, 1);
    near(chance(&card, Seat::ACTOR).win, before.with_luck.unwrap());

    (card.parts[0].bought.luck, card.parts[1].successes) = (0, Some(4));
    near(chance(&card, Seat::ACTOR).win, 0.3 * 0.3);
    card.tie_bought = true;
    near(chance(&card, Seat::ACTOR).win, 0.0);
}

#[test]
fn the_stakes_of_a_hit_go_by_its_dice_and_its_weapon() {
    let (night, [carter, ape]) = Night::fight(["john-carter", "white-ape"]);
    let table = night.table();
    let mut card = night.attack(carter, "Sword", ape);
    (card.parts[0].successes, card.parts[1].successes) = (Some(3), Some(0));
    card.parts[0].spend(jeddak_engine::rules::spend::Spend::ExtraDamage, 2);
    let stakes = table.stakes(&card, &table.resolve(&card)).unwrap();
    near(stakes.affliction, 0.530093);
    near(stakes.kill, 0.0);
}
