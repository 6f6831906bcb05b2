//! The Quickstart's own examples. Where it gives only totals, the faces are ours.

use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::{DamageRoll, Pair, Rank, Score, Target};
use jeddak_engine::table::map::Terrain;
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

/// Someone with no talents, whose Cunning, Daring and Reason pair up as the example needs.
fn extra(night: &mut Night, rank: Rank, [cunning, daring, reason]: [u8; 3]) -> CombatantId {
    night.seat(edited(SOLA, |sheet| {
        (sheet.rank, sheet.attributes) = (rank, [cunning, daring, 4, 4, 4, reason].into());
        sheet.talents.clear();
    }))
}

/// A plain test at 11/4.
fn eleven_four(difficulty: u8, faces: &[u8]) -> (Score, Option<u8>) {
    let (mut night, [tars]) = Night::calm([TARS]);
    let result = night.play(Card::test(tars, Pair(Cunning, Reason), difficulty).rolls(faces));
    assert_eq!(terms(&result), format!("11/4 D{difficulty}"));
    (result.parts[0].score.unwrap(), wins(&result)[0])
}

#[test]
fn carters_sabre() {
    let faces = [1, 2, 4, 6, 3];
    assert_eq!(DamageRoll::of(&faces), DamageRoll { damage: 4, effects: 1 });
    let (mut night, [carter, ape]) = Night::fight([CARTER, APE]);
    assert_eq!(night.stress(ape)[0], 14);
    night.play(night.attack(carter, "Sword", ape).scores([4, 0]).extra_cd(&faces));
    assert_eq!((night.stress(ape)[0], night.afflictions(ape).iter().sum()), (9, 1_u8));
}

#[test]
fn zalas_march() {
    assert_eq!(eleven_four(3, &[5, 4]), (Score { successes: 3, complications: 0 }, Some(0)));
}

#[test]
fn harans_ankle() {
    let score = Score { successes: 2, complications: 1 };
    assert_eq!([2, 3].map(|difficulty| eleven_four(difficulty, &[3, 20])), [(score, Some(0)), (score, None)]);
}

#[test]
fn volans_chase() {
    let (mut night, []) = Night::calm([]);
    let [volan, spy] = [Rank::Hero, Rank::Villain].map(|rank| extra(&mut night, rank, [5, 5, 5]));
    let card = Card::opposed(volan, Some(spy), Pair(Cunning, Daring)).rolls(&[2, 4]).against(&[3, 8]);
    let result = night.play(card.edit(|card| card.parts.iter_mut().for_each(|part| part.difficulty = 2)));
    assert_eq!((terms(&result).as_str(), wins(&result)), ("10/5 D2 v 10/5 D2", vec![Some(1), None]));
    assert_eq!((night.momentum(volan), night.threat()), (1, 10));
}

#[test]
fn harans_climb() {
    assert_eq!(eleven_four(2, &[1, 4]).1, Some(2));
}

#[test]
fn the_jeddaks_pistol() {
    let (mut night, [carter, foe]) = Night::calm([CARTER, LIEUTENANT]);
    let result = night.play(night.attack(foe, "Pistol", carter).buying(0, 0, 2).rolls(&[19; 4]).against(&[19; 2]));
    assert_eq!((result.parts[0].pool.as_ref().unwrap().rolled, night.threat()), (4, 8));
}

#[test]
fn gas_sands() {
    let (mut night, [dejah]) = Night::calm([DEJAH]);
    let walker = extra(&mut night, Rank::Hero, [4, 7, 4]);
    night.act(Action::SetTerrain(AWAY, Terrain::new(2, 3)));
    night.act(Action::Move(going(walker, AWAY, Gait::Walk)));
    let result = night.play(night.0.card.clone().unwrap().rolls(&[9, 15]).cd(&[1, 2, 3]).taken_as(Fear));
    assert_eq!((terms(&result).as_str(), wins(&result)), ("11/4 D2", vec![None]));
    assert_eq!((night.stress(walker), night.stress(dejah)), ([4, 4, 4], [8, 8, 5]));
    assert_eq!(night.who(walker).zone(), Some(AWAY));
}

#[test]
fn janes_rifle() {
    let (mut night, []) = Night::calm([]);
    let (jane, foe) = (extra(&mut night, Rank::Hero, [7, 4, 5]), extra(&mut night, Rank::Villain, [4, 7, 4]));
    night.put(foe, FAR);
    let result = night.play(night.attack(jane, "Thark rifle", foe).rolls(&[2, 5]).against(&[7, 9]).cd(&[1, 1]));
    assert_eq!((terms(&result).as_str(), wins(&result)), ("12/5 D2 v 11/4 D1", vec![Some(1), None]));
}

#[test]
fn kales_parry() {
    let (mut night, [carter, foe]) = Night::calm([CARTER, LIEUTENANT]);
    let card = night.attack(foe, "Sword", carter).met_on(Cunning, Might).scores([1, 0]).cd(&[1, 1]);
    let result = night.play(card.taken_as(Fear));
    assert_eq!(result.parts[1].hurt.unwrap().tracks().collect::<Vec<_>>(), [Injury]);
    assert_eq!((night.stress(carter), night.afflictions(carter)), ([5, 7, 7], [0; 3]));
}

#[test]
fn apes_scale_to_the_party() {
    let apes = |heroes| Night::new(&vec![CARTER; heroes], &encounter("white-apes")).table().side(Side::Foes).count();
    assert_eq!([1, 2, 3, 4, 5, 6].map(apes), [1, 2, 2, 3, 3, 4]);
}

#[test]
fn raiders_scale_to_the_party() {
    let raiders = |heroes| {
        let night = Night::new(&vec![CARTER; heroes], &encounter("boarding"));
        night.table().side(Side::Foes).filter_map(Combatant::minions).sum::<u8>()
    };
    assert_eq!([2, 3, 4, 5].map(raiders), [4, 6, 6, 8]);
}

#[test]
fn true_companion_leaves_luck_alone() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    let card = Card::test(carter, Pair(Passion, Might), 1).using(night.talent(carter, "True Companion"));
    let result = night.play(card.scores([1]));
    assert_eq!(result.parts[0].pool.as_ref().unwrap().target, Target { number: 16, weaker: 7 });
    assert_eq!(night.table().read(Counter::Luck(carter)), Some((5, 5)));
}

#[test]
fn starting_threat() {
    assert_eq!(Night::new(&[CARTER, DEJAH, TARS, KANTOS, SOLA], &arena()).threat(), 22);
}

#[test]
fn the_whole_game_keeps_every_ledger() {
    let night = crate::whole_game::played();
    assert_eq!((night.0.victor(), night.ledger()), (Some(Side::Heroes), ([0; 4], [1, 2, 2, 2], 9)));
}
