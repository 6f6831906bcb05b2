//! Turns, action limits, interrupts, counterstrikes and cues.

use jeddak_engine::rules::spend::Spend;
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

fn miss(who: CombatantId, target: CombatantId) -> Card {
    Card::attack(who, Some(target)).scores([0, 0])
}

#[test]
fn heroes_act_before_foes_unless_the_foes_open_the_fight() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    assert_eq!(night.warnings(&miss(ape, carter)), [Warning::OutOfTurn(ape)]);
    night.act(Action::StartRounds { first: Side::Foes });
    assert_eq!(night.warnings(&miss(carter, ape)), [Warning::OutOfTurn(carter)]);
    night.act(Action::EndRound);
    assert_eq!(night.table().side_to_act(), Some(Side::Heroes));
}

#[test]
fn a_second_action_is_bought_and_a_third_is_warned_of() {
    for (second, difficulty, pools) in [(Second::Swift, 2, (0, 5)), (Second::Luck, 1, (2, 4))] {
        let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
        night.set(Counter::Momentum(carter), 2);
        night.play(miss(carter, ape));
        assert_eq!(night.warnings(&miss(carter, ape)), [Warning::AlreadyActed(carter)]);
        let again = miss(carter, ape).timed(Timing::Second(second));
        assert_eq!(night.difficulty(&again), difficulty);
        night.play(again.clone());
        assert_eq!((night.momentum(carter), night.luck(carter)), pools);
        assert!(night.warnings(&again).contains(&Warning::ThirdAction(carter)));
    }
}

#[test]
fn a_second_action_is_never_paid_for_twice() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.play(miss(carter, ape));
    night.act(Action::Spend(carter, AnyTime::SecondAction(Second::Luck)));
    assert_eq!(night.act(Action::Spend(carter, AnyTime::SecondAction(Second::Luck))), None);
    let again = miss(carter, ape).timed(Timing::Second(Second::Swift));
    assert_eq!(night.difficulty(&again), 1);
    night.play(again);
    assert_eq!(night.luck(carter), 4);
}

#[test]
fn one_turn_ends_before_the_next_begins() {
    let (mut night, [carter, tars, ape]) = Night::fight([CARTER, TARS, APE]);
    night.play(miss(carter, ape));
    night.play(miss(tars, ape));
    let warnings = night.table().journey(&going(carter, AWAY, Gait::Walk)).warnings;
    assert!(warnings.contains(&Warning::NoMovementLeft(carter)));
    night.act(Action::ResetTurn(carter));
    assert!(night.table().is_due(night.who(carter)));
}

#[test]
fn an_interrupt_is_the_foes_turn_for_the_round() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.act(Action::Interrupt(ape));
    assert_eq!(night.act(Action::Interrupt(ape)), None);
    night.play(miss(ape, carter));
    night.play(miss(carter, ape));
    assert_eq!((night.threat(), night.table().side_to_act()), (9, None));
}

#[test]
fn a_hero_seizes_the_initiative_at_the_house_price() {
    for (price, left) in [(None, 2), (Some(3), 0)] {
        let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
        night.switch(|switches| switches.seize_price = price.unwrap_or(switches.seize_price));
        night.set(Counter::Momentum(carter), 3);
        night.act(Action::StartRounds { first: Side::Foes });
        night.act(Action::Interrupt(carter));
        night.play(miss(carter, ape));
        assert_eq!(night.momentum(carter), left);
    }
}

#[test]
fn a_counterstrike_is_free_final_and_banks_nothing() {
    let (mut night, [carter, tars, ape, other]) = Night::fight([CARTER, TARS, APE, APE]);
    night.act(Action::Interrupt(ape));
    night.play(miss(ape, carter).scores([0, 4]).opponent_does(|part| part.spend(Spend::Counterstrike, 1)));
    assert!(night.who(ape).turn.over);
    let card = night.offered();
    assert_eq!(night.warnings(&card.clone().edit(|card| card.aim_at(other))), [Warning::WrongCounterTarget]);
    let parried = card.clone().scores([0, 4]);
    assert!(!night.table().allows(&parried, &night.table().resolve(&parried), Seat::OPPONENT, Spend::Counterstrike));
    night.play(card.scores([4, 0]).cd(&[1, 1]).actor_does(|part| part.gift = Some(tars)));
    assert_eq!((night.momentum(carter), night.momentum(tars), night.who(carter).turn.conflicts), (0, 0, 0));
}

#[test]
fn a_swift_action_follows_any_win_but_a_counterstrikes() {
    let (night, [carter, ape]) = Night::fight([CARTER, APE]);
    let swift = |card: Card, seat| night.table().allows(&card, &night.table().resolve(&card), seat, Spend::SwiftAction);
    assert!(swift(miss(carter, ape).scores([3, 0]), Seat::ACTOR));
    assert!(swift(miss(ape, carter).scores([0, 3]), Seat::OPPONENT));
    assert!(!swift(Card::counterstrike(carter, ape).scores([3, 0]), Seat::ACTOR));
}

#[test]
fn a_pack_attacks_together_or_one_by_one() {
    for (alone, helpers, attacks) in [(false, 2, 1), (true, 0, 3)] {
        let (mut night, [carter, pack]) = Night::fight([CARTER, RAIDER]);
        night.switch(|switches| switches.minions_attack_alone = alone);
        night.act(Action::EndTurn(carter));
        assert_eq!(night.pool(&miss(pack, carter), Seat::ACTOR).helpers.len(), helpers);
        assert_eq!(night.pool(&miss(carter, pack), Seat::OPPONENT).helpers.len(), 0);
        (0..attacks).for_each(|_| _ = night.play(miss(pack, carter)));
        assert_eq!(night.warnings(&miss(pack, carter)), [Warning::AlreadyActed(pack)]);
    }
}

#[test]
fn momentum_fades_once_when_round_and_scene_end_together() {
    for ends_round in [false, true] {
        let (mut night, [carter]) = Night::fight([CARTER]);
        night.set(Counter::Momentum(carter), 3);
        if ends_round {
            night.act(Action::EndRound);
        }
        night.act(Action::EndScene { rest: true });
        assert_eq!((night.momentum(carter), night.table().scene.round), (2, None));
    }
}

#[test]
fn reinforcements_act_from_the_next_round() {
    let (mut night, [carter]) = Night::fight([CARTER]);
    let ape = night.seat(sheet(APE));
    night.act(Action::EndTurn(carter));
    assert_eq!(night.warnings(&miss(ape, carter)), [Warning::Waiting(ape)]);
    night.act(Action::EndRound);
    assert!(night.table().is_due(night.who(ape)));
}

#[test]
fn the_escape_starts_unarmed_and_ends_with_the_weapons_back() {
    let mut night = Night::new(&[CARTER], &encounter("escape"));
    let ([carter], [guards]) = (night.ids(Side::Heroes), night.ids(Side::Foes));
    assert_eq!(night.table().resolve(&miss(carter, guards)).strike.unwrap().arm, Arm::Unarmed);
    assert_eq!(night.table().due_triggers().count(), 0);
    night.set(Counter::Minions(guards), 0);
    let cue = night.table().due_triggers().next().unwrap().id;
    night.act(Action::PlayTrigger(cue));
    assert_eq!((night.who(carter).ready_weapons().count(), night.table().due_triggers().count()), (3, 0));
}
