//! Each bundled talent takes effect through its data, and does nothing when its condition fails.

use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::spend::Pay;
use jeddak_engine::rules::{Pair, Range};
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

fn offers(night: &Night, card: &Card, seat: Seat, pair: Pair) -> bool {
    night.table().roller_at(card, seat, None).unwrap().choice(pair).offered
}

fn dice(night: &Night, card: &Card) -> u8 {
    night.pool(card, Seat::ACTOR).rolled
}

fn earns(night: &Night, card: &Card) -> Option<u8> {
    wins(&night.table().resolve(card))[0]
}

fn combat_dice(night: &Night, card: Card) -> u8 {
    night.table().resolve(&card.scores([1, 0])).parts[1].hurt.unwrap().dice
}

fn plain(who: CombatantId) -> Card {
    Card::test(who, Pair(Daring, Might), 1)
}

#[test]
fn the_five_heroes_have_eighteen_talents_with_effects() {
    let talents = [CARTER, DEJAH, TARS, KANTOS, SOLA].into_iter().flat_map(|id| sheet(id).talents.clone());
    assert_eq!(talents.filter(|talent| !talent.effects.is_empty()).count(), 18);
}

#[test]
fn princess_of_mars() {
    let (mut night, [dejah, foe, ape]) = Night::calm([DEJAH, LIEUTENANT, APE]);
    let plea = |night: &Night, target| night.own_test(dejah, "Princess of Mars", Some(target));
    assert_eq!(night.warnings(&plea(&night, ape)), [Warning::TalentDoesNotFit]);
    assert_eq!(terms(&night.play(plea(&night, foe).scores([1]))), "13/5 D2");
    assert_eq!((night.luck(dejah), night.warnings(&Card::attack(foe, Some(dejah)))), (3, vec![]));
    night.play(plea(&night, foe).scores([2]));
    night.act(Action::EndScene { rest: true });
    assert_eq!(night.warnings(&Card::attack(foe, Some(dejah))), [Warning::Spares(foe, dejah)]);
}

#[test]
fn passionate_scientist() {
    let (night, [dejah, foe]) = Night::calm([DEJAH, LIEUTENANT]);
    let talent = night.talent(dejah, "Passionate Scientist");
    let cards = [plain(dejah).using(talent), plain(dejah), Card::attack(dejah, Some(foe)).using(talent)];
    let effects = cards.map(|card| (dice(&night, &card), offers(&night, &card, Seat::ACTOR, Pair(Passion, Reason))));
    assert_eq!(effects, [(3, true), (2, false), (2, false)]);
}

#[test]
fn talent_dice_count_toward_the_five() {
    let (night, [dejah]) = Night::calm([DEJAH]);
    let card = plain(dejah).using(night.talent(dejah, "Passionate Scientist")).buying(1, 0, 2);
    assert_eq!((dice(&night, &card), night.warnings(&card)), (4, vec![]));
}

#[test]
fn argumentative_discovery() {
    let (night, [dejah]) = Night::calm([DEJAH]);
    let talent = night.talent(dejah, "Argumentative Discovery");
    let effects = [Stance::On, Stance::AsDice, Stance::Off].map(|stance| {
        let card = plain(dejah).scores([1]).actor_does(|part| part.talents.set(talent, stance));
        (dice(&night, &card), earns(&night, &card))
    });
    assert_eq!(effects, [(2, Some(1)), (3, Some(0)), (2, Some(0))]);
}

#[test]
fn scientific_prodigy() {
    let (mut night, [dejah]) = Night::calm([DEJAH]);
    let card = night.own_test(dejah, "Scientific Prodigy", None).scores([3]);
    assert_eq!((terms(&night.play(card.clone())).as_str(), night.luck(dejah)), ("14/6 D3", 3));
    assert!(night.said().contains("explains the discovery"), "{}", night.said());
    night.act(Action::StartRounds { first: Side::Heroes });
    assert_eq!(night.warnings(&card), [Warning::TalentDoesNotFit]);
}

#[test]
fn warlord_of_mars() {
    let (mut night, [carter, foe]) = Night::fight([CARTER, LIEUTENANT]);
    let card = night.own_test(carter, "Warlord of Mars", None);
    night.play(card.clone().scores([0]));
    assert_eq!(night.who(carter).reserve, 0);
    assert_eq!(terms(&night.play(card.scores([4]))), "13/6 D1");
    night.play(Card::attack(carter, Some(foe)).buying(0, 1, 0).scores([0, 0]));
    night.act(Action::EndRound);
    assert_eq!((night.who(carter).reserve, night.momentum(carter)), (2, 0));
    night.act(Action::EndScene { rest: true });
    assert_eq!(night.who(carter).reserve, 0);
}

#[test]
fn true_companion() {
    let (night, [carter]) = Night::calm([CARTER]);
    let card = Card::test(carter, Pair(Passion, Might), 1);
    let cards = [card.clone().using(night.talent(carter, "True Companion")), card];
    assert_eq!(cards.map(|card| night.pool(&card, Seat::ACTOR).target.to_string()), ["16/7", "14/5"]);
}

#[test]
fn fighting_virginian() {
    let (night, [carter, foe]) = Night::calm([CARTER, LIEUTENANT]);
    let parries = |weapon| offers(&night, &night.attack(foe, weapon, carter), Seat::OPPONENT, Pair(Cunning, Might));
    assert_eq!(["Sword", "Pistol"].map(parries), [true, false]);
    assert!(!offers(&night, &night.attack(carter, "Sword", foe), Seat::ACTOR, Pair(Cunning, Might)));
}

#[test]
fn leaps_and_bounds() {
    let (mut night, [carter, tars]) = Night::fight([CARTER, TARS]);
    let leap = |who, zone| going(who, zone, Gait::Leap(Pay::Momentum));
    night.set(Counter::Momentum(carter), 2);
    night.act(Action::SetTerrain(LEDGE, map::Terrain::new(2, 2)));
    let warnings = |movement| night.table().journey(&movement).warnings.to_vec();
    assert_eq!(warnings(leap(carter, LEDGE)), []);
    assert_eq!(warnings(leap(carter, FAR)), [Warning::LeapTooLong]);
    assert_eq!(warnings(leap(tars, LEDGE)), [Warning::CannotLeap(tars)]);
    night.act(Action::Move(leap(carter, LEDGE)));
    assert_eq!((night.momentum(carter), night.who(carter).turn, &night.0.card), (1, Turn::default(), &None));
}

#[test]
fn the_opening_leap_is_free_onto_a_near_foe() {
    let (mut night, [carter, near, away]) = Night::fight([CARTER, LIEUTENANT, APE]);
    night.put(away, AWAY);
    let leap = |foe| Movement { who: carter, to: None, contact: Some(foe), gait: Gait::Leap(Pay::Momentum) };
    assert_eq!([near, away].map(|foe| night.table().journey(&leap(foe)).price), [0, 1]);
    night.act(Action::EndRound);
    assert_eq!(night.table().journey(&leap(near)).price, 1);
    night.play(Card::attack(carter, Some(away)).closing(Gait::Leap(Pay::Threat)).scores([0, 0]));
    assert_eq!((night.table().range(carter, away), night.threat()), (Range::Immediate, 11));
}

#[test]
fn jeddak_of_tharks() {
    let (night, [tars]) = Night::fight([TARS]);
    let card = plain(tars).using(night.talent(tars, "Jeddak of Tharks"));
    let cards = [card.clone(), card.timed(Timing::Free), plain(tars)];
    assert_eq!(cards.map(|card| offers(&night, &card, Seat::ACTOR, Pair(Cunning, Might))), [true, false, false]);
}

#[test]
fn mighty_warrior() {
    let (night, [tars, foe]) = Night::calm([TARS, LIEUTENANT]);
    let mighty = |weapon| offers(&night, &night.attack(tars, weapon, foe), Seat::ACTOR, Pair(Might, Daring));
    assert_eq!(["Sword", "Thark rifle"].map(mighty), [true, false]);
    let declined = night.attack(tars, "Sword", foe).on(Cunning, Daring);
    assert_eq!(night.pool(&declined, Seat::ACTOR).target.to_string(), "13/6");
}

#[test]
fn four_armed_whirlwind() {
    let (mut night, [tars, foe]) = Night::calm([TARS, LIEUTENANT]);
    let card = night.attack(tars, "Sword", foe);
    let whirling = card.clone().using(night.talent(tars, "Four-Armed Whirlwind"));
    assert_eq!([whirling.clone(), card].map(|card| combat_dice(&night, card)), [3, 2]);
    for name in ["Second sword", "Thark rifle"] {
        night.act(Action::Carry { who: tars, weapon: Some(night.weapon(tars, name)), carry: Carry::Dropped });
    }
    assert_eq!(combat_dice(&night, whirling), 2);
}

#[test]
fn the_meaning_of_friendship() {
    let (night, [tars]) = Night::calm([TARS]);
    let card = Card::test(tars, Pair(Passion, Empathy), 1);
    let cards = [card.clone().using(night.talent(tars, "The Meaning of Friendship")), card];
    assert_eq!(cards.map(|card| night.pool(&card, Seat::ACTOR).target.to_string()), ["12/6", "8/4"]);
}

#[test]
fn helium_jedwar() {
    let (night, [kantos]) = Night::calm([KANTOS]);
    let cards = [plain(kantos).using(night.talent(kantos, "Helium Jedwar")), plain(kantos)];
    assert_eq!(cards.map(|card| night.pool(&card, Seat::ACTOR).pair), [Pair(Reason, Daring), Pair(Daring, Might)]);
}

#[test]
fn cunning_warrior() {
    let (night, [kantos, foe]) = Night::calm([KANTOS, LIEUTENANT]);
    let applies = |card: Card| {
        let defender = night.table().roller_at(&card, Seat::OPPONENT, None).unwrap();
        defender.talents().any(|(_, talent, stance)| talent.name == "Cunning Warrior" && stance == Stance::On)
    };
    let shot = night.attack(foe, "Pistol", kantos);
    assert_eq!(night.pool(&shot, Seat::OPPONENT).pair, Pair(Reason, Daring));
    assert_eq!([shot.clone(), shot.arm(Arm::Social)].map(applies), [true, false]);
}

#[test]
fn swift_reflexes() {
    let (night, [kantos, foe]) = Night::calm([KANTOS, LIEUTENANT]);
    let cards = [Card::counterstrike(kantos, foe), Card::attack(kantos, Some(foe))];
    assert_eq!(cards.map(|card| combat_dice(&night, card)), [3, 2]);
}

#[test]
fn four_armed_for_war() {
    let (night, [sola, foe]) = Night::calm([SOLA, LIEUTENANT]);
    let earned = |weapon, scores| earns(&night, &night.attack(sola, weapon, foe).scores(scores));
    assert_eq!([earned("Thark rifle", [2, 0]), earned("Dagger", [2, 0])], [Some(2); 2]);
    assert_eq!([earned("Dagger", [1, 0]), earned("Dagger", [2, 3])], [Some(0), None]);
    assert_eq!(earns(&night, &Card::attack(sola, Some(foe)).arm(Arm::Unarmed).scores([2, 0])), Some(1));
}

#[test]
fn strength_of_compassion() {
    let (night, [sola, foe]) = Night::calm([SOLA, LIEUTENANT]);
    let talent = night.talent(sola, "Strength of Compassion");
    let cards = [plain(sola).using(talent), plain(sola), Card::attack(sola, Some(foe)).using(talent)];
    let effects = cards.map(|card| (dice(&night, &card), offers(&night, &card, Seat::ACTOR, Pair(Passion, Empathy))));
    assert_eq!(effects, [(3, true), (2, false), (2, false)]);
}

#[test]
fn sola_defends_another_within_near_and_takes_the_damage() {
    let (mut night, [sola, dejah, _, foe]) = Night::calm([SOLA, DEJAH, TARS, LIEUTENANT]);
    let mut card = Card::attack(foe, Some(dejah));
    assert_eq!(night.table().protectors(&card).map(|who| who.id).collect::<Vec<_>>(), [sola]);
    card.protect(night.table(), sola);
    assert_eq!(night.pool(&card, Seat::OPPONENT).rolled, 3);
    night.play(card.clone().scores([1, 0]).cd(&[2, 1]).taken_as(Fear));
    assert_eq!((night.stress(sola), night.stress(dejah)), ([8, 4, 6], [8, 8, 5]));
    night.put(sola, AWAY);
    assert_eq!(night.warnings(&card), [Warning::CannotProtect(sola)]);
}

#[test]
fn woman_of_thark() {
    let (night, [sola]) = Night::calm([SOLA]);
    let card = plain(sola).using(night.talent(sola, "Woman of Thark"));
    let cards = [card.clone().scores([1]), card.scores([0]), plain(sola).scores([1])];
    assert_eq!(cards.map(|card| earns(&night, &card)), [Some(1), None, Some(0)]);
}
