//! What Momentum, Threat and Luck buy.

use jeddak_engine::game::Move;
use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::Pair;
use jeddak_engine::rules::spend::{Pay, Spend};
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

fn test(who: CombatantId) -> Card {
    Card::test(who, Pair(Daring, Might), 1)
}

#[test]
fn three_dice_can_be_bought_and_a_fourth_is_warned_of() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.set(Counter::Momentum(carter), 1);
    assert_eq!(night.warnings(&test(carter).buying(1, 1, 2)), [Warning::TooManyDice(carter)]);
    let result = night.play(test(carter).buying(1, 1, 1).rolls(&[19; 4]));
    assert_eq!((wins(&result)[0], night.luck(carter), night.momentum(carter), night.threat()), (Some(1), 4, 1, 11));
}

#[test]
fn a_pool_that_cannot_pay_stops_at_zero() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.set(Counter::Momentum(carter), 1);
    night.bend(test(carter).buying(0, 3, 0).scores([0]), &[Warning::Short(Counter::Momentum(carter), 2)]);
    assert_eq!(night.momentum(carter), 0);
}

#[test]
fn a_foe_has_no_luck() {
    let (night, [ape]) = Night::calm([APE]);
    assert_eq!(night.warnings(&test(ape).buying(1, 0, 0)), [Warning::NoLuck(ape)]);
}

#[test]
fn create_obstacle_is_priced_by_its_switch() {
    for (cheap, prices) in [(false, [2, 6, 12, 12]), (true, [2, 4, 6, 6])] {
        let paid = [1, 2, 3, 4].map(|steps| {
            let (mut night, [carter]) = Night::calm([CARTER]);
            night.switch(|switches| switches.cheap_obstacles = cheap);
            night.set(Counter::Threat, 20);
            let card = test(carter).scores([0]).actor_does(|part| part.obstacle.steps = steps);
            assert_eq!(night.difficulty(&card), 1 + steps.min(3));
            night.play(card);
            20 - night.threat()
        });
        assert_eq!(paid, prices);
    }
}

#[test]
fn a_hero_pays_for_an_obstacle_in_momentum_or_threat() {
    for (pay, left) in [(Pay::Momentum, (0, 10)), (Pay::Threat, (2, 12))] {
        let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
        night.set(Counter::Momentum(carter), 2);
        night.play(
            test(ape).scores([0]).actor_does(|part| part.obstacle = Obstacle { steps: 1, by: Some(carter), pay }),
        );
        assert_eq!((night.momentum(carter), night.threat()), left);
    }
}

#[test]
fn a_failed_test_buys_nothing() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.set(Counter::Momentum(carter), 5);
    night.play(Card::attack(carter, Some(ape)).scores([0, 0]).extra_cd(&[2; 4]).spending(Spend::SwiftAction, 1));
    assert_eq!((night.momentum(carter), night.who(carter).turn.second, night.stress(ape)[0]), (5, None, 14));
}

#[test]
fn disarming_drops_or_flings_the_weapon_in_use() {
    for (spend, carry, left) in [(Spend::Disarm, Carry::Dropped, 1), (Spend::DisarmFar, Carry::Flung, 0)] {
        let (mut night, [carter, foe]) = Night::calm([CARTER, LIEUTENANT]);
        let shot = night.attack(foe, "Pistol", carter);
        night.play(shot.clone().scores([0, 3]).opponent_does(|part| part.spend(spend, 1)));
        assert_eq!((night.who(foe).weapons[1].carry, night.momentum(carter)), (carry, left));
        assert_eq!(night.warnings(&shot), [Warning::WeaponNotReady]);
    }
}

#[test]
fn fists_cannot_be_disarmed() {
    let (night, [carter, ape]) = Night::calm([CARTER, APE]);
    let card = Card::attack(carter, Some(ape)).scores([3, 0]);
    assert!(!night.table().allows(&card, &night.table().resolve(&card), Seat::ACTOR, Spend::Disarm));
}

#[test]
fn what_cannot_be_banked_may_be_given_up_to_the_friends_cap() {
    let (mut night, [dejah, tars]) = Night::calm([DEJAH, TARS]);
    night.set(Counter::Momentum(dejah), 3);
    night.set(Counter::Momentum(tars), 3);
    night.play(test(dejah).scores([4]).actor_does(|part| part.gift = Some(tars)));
    assert_eq!([night.momentum(dejah), night.momentum(tars)], [4, 4]);
    assert!(night.sums().ends_with("1 Momentum lost."), "{}", night.sums());
}

#[test]
fn banked_momentum_is_given_only_to_another_hero() {
    let (mut night, [dejah, tars, ape]) = Night::calm([DEJAH, TARS, APE]);
    night.set(Counter::Momentum(dejah), 3);
    let steps = [tars, dejah, ape].map(|to| night.act(Action::Spend(dejah, AnyTime::Gift(to))).is_some());
    assert_eq!((steps, night.momentum(dejah), night.momentum(tars)), ([true, false, false], 2, 1));
}

#[test]
fn a_foes_unspent_momentum_is_lost_or_becomes_threat() {
    for (kept, threat) in [(false, 10), (true, 12)] {
        let (mut night, [ape]) = Night::calm([APE]);
        night.switch(|switches| switches.foe_momentum_becomes_threat = kept);
        night.play(test(ape).scores([3]));
        assert_eq!(night.threat(), threat);
    }
}

#[test]
fn a_foe_spends_threat_past_its_fresh_momentum() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.play(Card::attack(ape, Some(carter)).scores([2, 0]).extra_cd(&[3; 5]));
    assert_eq!(night.threat(), 8);
}

#[test]
fn complications_trade_for_two_threat_either_way_or_stay_as_a_tag() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.play(test(carter).rolls(&[20, 20]).actor_does(|part| {
        (part.traded, part.mishap, part.mishap_as_tag) = (1, "torn harness".into(), true);
    }));
    assert_eq!((night.threat(), night.who(carter).tags[0].text.as_str()), (12, "torn harness"));
    night.play(test(ape).rolls(&[20, 1]).actor_does(|part| part.traded = 9));
    assert_eq!(night.threat(), 10);
}

#[test]
fn succeeding_at_a_cost_earns_nothing_and_costs_only_after_a_failure() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    let at_cost = |card: Card| card.actor_does(|part| part.at_cost = Some(2));
    assert_eq!((wins(&night.play(at_cost(test(carter)).scores([1]))), night.threat()), (vec![Some(0)], 10));
    let result = night.play(at_cost(Card::attack(carter, Some(ape))).scores([0, 3]).cd(&[1, 1]));
    assert_eq!((wins(&result), night.threat(), night.stress(ape)[0]), (vec![Some(0), None], 12, 12));
}

#[test]
fn any_tie_but_a_heros_with_a_foe_is_a_stalemate() {
    let (mut night, [carter, tars, ape, turncoat]) = Night::calm([CARTER, TARS, APE, LIEUTENANT]);
    night.act(Action::SetSide(turncoat, Side::Heroes));
    for (who, target) in [(carter, tars), (turncoat, ape), (ape, turncoat)] {
        let result = night.play(Card::attack(who, Some(target)).scores([2, 2]).edit(|card| card.tie_bought = true));
        assert_eq!((result.tie, wins(&result), night.threat()), (Some(Tie::Stalemate), vec![None, None], 10));
    }
}

#[test]
fn helpers_roll_outside_the_five_and_spend_their_action() {
    let (mut night, [carter, dejah]) = Night::fight([CARTER, DEJAH]);
    let card = test(carter).buying(0, 0, 3).helped_by(dejah).rolls(&[16, 19, 19, 19, 19]);
    assert_eq!(night.table().resolve(&card.clone().helpers_roll(&[20])).parts[0].score.unwrap().complications, 1);
    night.play(card.helpers_roll(&[4]));
    assert_eq!([night.momentum(carter), night.momentum(dejah)], [2, 0]);
    assert_eq!(night.warnings(&test(dejah)), [Warning::AlreadyActed(dejah)]);
}

#[test]
fn a_helpers_talent_applies_to_their_own_die() {
    let (night, [dejah, carter]) = Night::calm([DEJAH, CARTER]);
    let talent = night.talent(carter, "True Companion");
    let card = Card::test(dejah, Pair(Passion, Might), 1).helped_by(carter);
    let pool = night.pool(&card.actor_does(|part| part.helpers[0].talents.set(talent, Stance::On)), Seat::ACTOR);
    assert_eq!([pool.target, pool.helpers[0]].map(|target| target.to_string()), ["12/4", "16/7"]);
}

#[test]
fn a_reroll_changes_one_die_and_only_one_that_is_on_the_card() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.act(test(carter).rolls(&[1, 2]));
    let before = night.0.clone();
    for die in [Die::Own(2), Die::Own(usize::MAX), Die::Helper(0), Die::Combat(0)] {
        night.act(Move::Reroll(Seat::ACTOR, die));
    }
    assert_eq!(night.0, before);
    night.act(Move::Reroll(Seat::ACTOR, Die::Own(1)));
    assert_eq!(night.offered().parts[0].faces.first(2), Some(&[1, 17][..]));
}

#[test]
fn roll_takes_the_foes_dice_first_and_spends_nothing() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    let table = night.table().clone();
    for step in [Move::Pick(carter), Move::Pick(ape), Move::Roll, Move::Apply] {
        assert_eq!(night.act(step), None);
    }
    assert_eq!((night.0.awaited_rolls(), night.table()), (vec![Need::Score(Seat::ACTOR)], &table));
}

#[test]
fn recover_stress_is_a_point_for_a_point() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.set(Counter::Stress(carter, Fear), 4);
    night.play(test(carter).scores([4]).spending(Spend::RecoverStress(Fear), 1));
    night.act(Action::Spend(carter, AnyTime::RecoverStress(Fear)));
    assert_eq!((night.stress(carter)[1], night.momentum(carter), night.threat()), (6, 1, 10));
}

#[test]
fn nothing_is_spent_on_a_full_track() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.set(Counter::Momentum(carter), 1);
    for spend in [AnyTime::RecoverStress(Fear), AnyTime::SecondWind(Fear)] {
        assert_eq!(night.act(Action::Spend(carter, spend)), None);
    }
}

#[test]
fn luck_buys_story_details_and_returns_only_up_to_its_maximum() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    night.act(Action::AwardLuck(carter));
    assert_eq!([night.said(), night.sums()], ["Carter is awarded Luck.", "1 Luck lost."]);
    night.act(Action::Spend(carter, AnyTime::StoryDetail(2)));
    night.act(Action::EndScene { rest: true });
    assert_eq!(night.luck(carter), 3);
    night.act(Action::AwardLuck(carter));
    assert_eq!(night.luck(carter), 4);
}
