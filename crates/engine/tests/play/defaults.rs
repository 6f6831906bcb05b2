//! What the table does when nobody has overruled anything.

use jeddak_engine::forecast::{Forecast, Verdict};
use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::DamageType::{Fear, Injury};
use jeddak_engine::rules::Pair;
use jeddak_engine::rules::spend::{Pay, Spend};
use jeddak_engine::table::map::ZoneId;
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

#[test]
fn an_opposed_test_is_one_test_for_both_sides() {
    let runner = || edited(KANTOS, |sheet| sheet.attributes = [5; 6].into());
    let (mut night, []) = Night::calm([]);
    let (volan, spy) = (night.seat(runner()), night.seat(runner()));
    let mut card = Card::opposed(volan, None, Card::FIRST_PAIR);
    card.call_difficulty(Seat::ACTOR, 2);
    card.aim_at(spy);
    card.call_pair(night.table(), Seat::OPPONENT, Pair(Daring, Might));
    assert_eq!([Seat::ACTOR, Seat::OPPONENT].map(|seat| night.pool(&card, seat).pair), [Pair(Daring, Might); 2]);
    let chase = night.play(card.clone().rolls(&[2, 4]).against(&[3, 8]));
    assert_eq!((terms(&chase).as_str(), wins(&chase)), ("10/5 D2 v 10/5 D2", vec![Some(1), None]));

    card.toggle_apart(night.table());
    card.call_difficulty(Seat::OPPONENT, 1);
    assert_eq!(terms(&night.table().resolve(&card)), "10/5 D2 v 10/5 D1");
    card.toggle_apart(night.table());
    assert_eq!(terms(&night.table().resolve(&card)), "10/5 D2 v 10/5 D2");
}

#[test]
fn a_pair_from_a_talent_is_one_sides_own_and_helpers_follow_the_called_pair() {
    let (night, [kantos, raiders, tars]) = Night::calm([KANTOS, RAIDER, TARS]);
    let mut card =
        Card::opposed(kantos, Some(raiders), Pair(Might, Passion)).using(night.talent(kantos, "Helium Jedwar"));
    card.call_pair(night.table(), Seat::ACTOR, Pair(Reason, Passion));
    assert_eq!(terms(&night.table().resolve(&card)), "12/5 D1 v 9/4 D1");

    let mut card = Card::test(kantos, Card::FIRST_PAIR, 1).helped_by(tars);
    card.call_pair(night.table(), Seat::ACTOR, Pair(Might, Daring));
    assert_eq!(night.pool(&card, Seat::ACTOR).helpers[0].to_string(), "14/6");
}

#[test]
fn only_defences_that_fit_are_suggested() {
    let (night, [raiders, sola, ape, carter, kantos]) = Night::calm([LIEUTENANT, SOLA, APE, CARTER, KANTOS]);
    let offered = |card: Card| {
        let tester = night.table().roller_at(&card, Seat::OPPONENT, None).unwrap();
        tester.offered().iter().map(|choice| choice.pair).collect::<Vec<_>>()
    };
    let (dodge, parry) = (Pair(Daring, Empathy), Pair(Daring, Cunning));
    assert_eq!(offered(night.attack(raiders, "Sword", sola)), [dodge, parry]);
    assert_eq!(offered(night.attack(sola, "Dagger", ape)), [dodge]);
    assert_eq!(offered(night.attack(raiders, "Pistol", sola)), [Pair(Daring, Reason)]);
    assert_eq!(offered(Card::attack(raiders, Some(sola)).arm(Arm::Social)), [Pair(Daring, Passion)]);
    // Each of these is better than any usual pair, so the talent matters.
    let best = |who| night.pool(&night.attack(raiders, "Sword", who), Seat::OPPONENT).pair;
    assert_eq!([best(carter), best(kantos)], [Pair(Cunning, Might), Pair(Reason, Daring)]);
}

#[test]
fn four_damage_and_an_effect_is_an_affliction() {
    let (mut night, [lieutenant, carter]) = Night::calm([LIEUTENANT, CARTER]);
    let blow = night.attack(lieutenant, "Sword", carter).met_on(Daring, Cunning).scores([2, 0]);
    night.play(blow.extra_cd(&[2, 1, 5]).taken_as(Fear));
    assert_eq!((night.stress(carter), night.afflictions(carter)), ([5, 3, 8], [0, 1, 0]));
}

#[test]
fn a_counterstrike_is_one_of_the_rounds_two_conflict_actions() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.play(Card::counterstrike(carter, ape).scores([0, 0]));
    let swing = Card::attack(carter, Some(ape));
    let hit = swing.clone().scores([5, 0]);
    assert!(!night.table().allows(&hit, &night.table().resolve(&hit), Seat::ACTOR, Spend::SwiftAction));
    night.play(swing.clone().scores([0, 0]));
    let third = [Warning::ThirdAction(carter)];
    assert_eq!(night.warnings(&swing.timed(Timing::Second(Second::Luck))), third);
    assert_eq!(night.warnings(&Card::counterstrike(carter, ape)), third);
    let parried =
        Card::attack(ape, Some(carter)).scores([0, 4]).opponent_does(|part| part.spend(Spend::Counterstrike, 1));
    assert_eq!(night.warnings(&parried), third);
    night.act(Action::EndRound);
    assert_eq!(night.warnings(&Card::counterstrike(carter, ape)), []);
}

#[test]
fn momentum_from_a_defence_buys_a_swift_action() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.play(Card::attack(carter, Some(ape)).scores([0, 0]));
    night.play(Card::attack(ape, Some(carter)).scores([0, 3]).opponent_does(|part| part.spend(Spend::SwiftAction, 1)));
    let again = night.play(Card::attack(carter, Some(ape)).scores([0, 0]));
    assert_eq!((again.parts[0].pool.as_ref().unwrap().difficulty.total(), night.momentum(carter)), (2, 0));
}

#[test]
fn a_melee_attacker_out_of_reach_closes_in() {
    let (mut night, [ape, sola]) = Night::fight([APE, SOLA]);
    night.act(Action::EndTurn(sola));
    let punch = Card::attack(ape, Some(sola));
    for (zone, gait) in [(FAR, Some(Gait::Further(Pay::Momentum))), (LEDGE, None), (AWAY, Some(Gait::Walk))] {
        night.put(ape, zone);
        assert_eq!(night.table().resolve(&punch).strike.unwrap().approach.map(|way| way.gait), gait);
    }
    assert_eq!(
        (night.difficulty(&punch), night.difficulty(&punch.clone().strike(|attack| attack.stays = true))),
        (1, 3)
    );
    night.play(punch.scores([0, 0]));
    assert!(night.table().in_contact(ape, sola) && night.who(ape).turn.moved);
}

#[test]
fn a_hero_is_asked_which_affliction_to_shed_only_if_there_is_a_choice() {
    let (mut night, [carter, sola, tars]) = Night::calm([CARTER, SOLA, TARS]);
    for (who, track, count) in [(carter, Fear, 1), (carter, Injury, 2), (sola, Injury, 2)] {
        night.set(Counter::Afflictions(who, track), count);
    }
    night.act(Action::GrantShedding);
    assert_eq!([carter, sola].map(|who| night.afflictions(who)), [[0, 1, 2], [0, 0, 1]]);
    assert_eq!([carter, sola, tars].map(|who| night.who(who).sheddable().count()), [2, 0, 0]);
    night.act(Action::GrantShedding);
    night.act(Action::Shed(carter, Fear));
    assert_eq!((night.afflictions(carter), night.who(carter).to_shed), ([0, 0, 1], 0));
    assert_eq!(night.act(Action::Shed(carter, Injury)), None);
}

#[test]
fn a_new_foe_starts_where_the_fight_is() {
    let mut boarding = Encounter::clone(&encounter("boarding"));
    let newcomer = FoeGroup { who: RAIDER.into(), ..FoeGroup::default() };
    boarding.foes.push(newcomer.clone());
    boarding.face_off();
    assert_eq!(boarding.foes[2].zones, [ZoneId(1)]);
    boarding.foes = vec![newcomer.clone()];
    boarding.face_off();
    assert_eq!(boarding.foes[0].zones, [ZoneId(3)]);
    assert_eq!(Forecast::new(vec![sheet(CARTER)], boarding.clone().into()).run(0..20).verdict(), Verdict::Easy);

    // A typed file may name no zone, and the map's first may be out of everyone's reach.
    (boarding.foes, boarding.hero_zones) = (vec![newcomer], vec![ZoneId(4)]);
    let night = Night::new(&[CARTER], &boarding);
    assert_eq!(night.who(night.newest()).zone(), Some(ZoneId(4)));
}

#[test]
fn play_and_the_forecast_agree_on_when_a_fight_is_won() {
    let forecast = Forecast::new(BUNDLE.heroes().cloned().collect(), encounter("boarding"));
    for run in 0..10 {
        let (mut table, actions) = forecast.actions(run);
        for action in &actions {
            assert!(table.scene.pending.is_empty() || table.victor(&table.scene.pending).is_none());
            table.apply(action, &mut Vec::new());
        }
        assert!(table.victor(&table.scene.pending).is_some());
        assert!(table.scene.round >= Some(4) || table.pursuit(&"fire".into()).unwrap().state == GoalState::Met);
    }
}
