//! The moves that a view sends for a key, and what a move hands back.

use jeddak_engine::game::{Move, StoryMove};
use jeddak_engine::rules::spend::Spend;
use jeddak_engine::table::*;

use crate::adventuring::begin;
use crate::cards::Fill;
use crate::night::*;

#[test]
fn a_move_hands_back_its_events_and_the_storys() {
    let mut game = begin("quickstart", 5);
    game.apply(StoryMove::Go("boarding".into()).into());
    game.apply(StoryMove::StartFight.into());
    let applied = game.apply(StoryMove::Play("terms".into()).into());
    let pack = game.table.combatants.last().unwrap().id;
    assert_eq!(applied.events, [Event::Arrived(pack), Event::Changed { counter: Counter::Threat, from: 22, to: 18 }]);
    assert_eq!(game.apply(Move::Select(None)), Default::default());
}

#[test]
fn a_bought_die_comes_from_momentum_then_threat_and_a_full_pool_starts_again() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.set(Counter::Momentum(carter), 1);
    night.act(Card::attack(carter, Some(ape)));
    let bought = [(); 4].map(|()| {
        night.act(Move::Edit(CardEdit::BuyDie(Seat::OPPONENT)));
        let bought = night.offered().parts[0].bought;
        (bought.momentum, bought.threat)
    });
    assert_eq!(bought, [(1, 0), (1, 1), (1, 2), (0, 0)]);
}

#[test]
fn another_kind_of_card_keeps_the_dice_and_an_edit_that_does_not_apply_changes_nothing() {
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    night.act(Move::Open(CardKind::Test));
    assert_eq!(night.0.card, None);
    night.act(Card::attack(carter, Some(ape)).rolls(&[3, 9]));
    night.act(Move::Open(CardKind::Opposed));
    night.act(Move::Edit(CardEdit::Spend(Spend::ExtraDamage)));
    assert_eq!(night.offered(), Card::opposed(carter, Some(ape), Card::FIRST_PAIR).rolls(&[3, 9]));
}
