//! Who is at the table, and what they carry from fight to fight.

use std::sync::Arc;

use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::Range;
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

#[test]
fn reinforcements_come_in_packs_of_five_at_most() {
    let (mut night, []) = Night::calm([]);
    night.act(Action::Reinforce { sheet: sheet(RAIDER), count: 7, zone: Some(AWAY), price: 7, hidden: false });
    let packs = night.ids(Side::Foes).map(|id| (&*night.who(id).name, night.minions(id)));
    assert_eq!((packs, night.threat()), ([("Raiders A", 4), ("Raiders B", 3)], 3));
}

#[test]
fn a_split_pack_gains_no_turn() {
    let (mut night, [pack]) = Night::fight([RAIDER]);
    night.act(Action::EndTurn(pack));
    assert_eq!([0, 3].map(|count| night.act(Action::Split { pack, count })), [None, None]);
    night.act(Action::Split { pack, count: 1 });
    assert_eq!((night.minions(pack), night.minions(night.newest()), night.table().side_to_act()), (2, 1, None));
}

#[test]
fn a_merged_pack_keeps_both_packs_tags_and_contacts() {
    let (mut night, [carter, into, from, ape]) = Night::calm([CARTER, RAIDER, RAIDER, APE]);
    night.play(Card::attack(carter, Some(from)).scores([1, 0]).cd(&[1, 1]));
    night.act(Action::Tag(from, "shaken".into()));
    assert_eq!(night.act(Action::Merge { into, from: ape }), None);
    night.act(Action::Merge { into, from });
    assert_eq!((night.minions(into), night.who(into).tags.len(), night.table().get(from)), (5, 1, None));
    assert_eq!(night.table().range(carter, into), Range::Immediate);
}

#[test]
fn a_borrowed_weapon_goes_home_when_the_borrower_leaves() {
    let (mut night, [carter, dejah]) = Night::calm([CARTER, DEJAH]);
    let weapon = night.weapon(carter, "Pistol");
    night.act(Action::Lend { from: carter, weapon, to: dejah });
    night.act(Action::UpdateSheet(carter, edited(CARTER, |sheet| sheet.title = "Prince".into())));
    assert_eq!((night.who(carter).weapons.len(), night.who(dejah).weapons.len()), (2, 2));
    night.act(Action::Remove(dejah));
    assert_eq!(night.who(carter).weapon(weapon).unwrap().borrowed_from, None);
}

#[test]
fn fists_are_not_lent_and_nobody_lends_to_themselves() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    for (from, name) in [(ape, "Fists"), (carter, "Sword")] {
        assert_eq!(night.act(Action::Lend { from, weapon: night.weapon(from, name), to: carter }), None);
    }
}

#[test]
fn an_updated_sheet_keeps_wounds_and_spent_luck() {
    let (mut night, [carter]) = Night::fight([CARTER]);
    night.play(damage(carter, 5, Injury));
    night.set(Counter::Luck(carter), 3);
    night.act(Action::UpdateSheet(carter, edited(CARTER, |sheet| sheet.attributes = [10; 6].into())));
    assert_eq!((night.stress(carter), night.afflictions(carter), night.luck(carter)), ([10, 10, 5], [0, 0, 1], 8));
}

#[test]
fn what_could_not_be_loaded_again_never_reaches_the_table() {
    let (mut night, [carter]) = Night::calm([CARTER]);
    let broken = || edited(CARTER, |sheet| sheet.attributes.might = 0);
    let encounter = Arc::new(Encounter { cast: vec![broken()], ..arena() });
    for action in [
        Action::UpdateSheet(carter, broken()),
        Action::AddHero { sheet: broken(), zone: None },
        Action::Reinforce { sheet: broken(), count: 1, zone: None, price: 1, hidden: false },
        Action::NextFight { encounter, rest: true },
    ] {
        assert_eq!(night.act(action), None);
    }
}

#[test]
fn removing_someone_closes_the_card_that_names_them() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.act(Card::attack(carter, Some(ape)));
    night.act(Action::Remove(ape));
    assert_eq!(night.0.card, None);
}

#[test]
fn the_next_fight_keeps_the_heroes_and_a_new_night_refills_their_luck() {
    let (mut night, [carter, tars, pack]) = Night::fight([CARTER, TARS, RAIDER]);
    night.play(damage(carter, 5, Injury));
    night.set(Counter::Luck(carter), 1);
    night.set(Counter::Momentum(tars), 3);
    let apes = encounter("white-apes");
    night.act(Action::NextFight { encounter: apes.clone(), rest: true });
    assert_eq!((night.stress(carter), night.afflictions(carter)), ([5, 7, 9], [0, 0, 1]));
    assert_eq!((night.luck(carter), night.momentum(tars), night.threat()), (1, 2, 10));
    assert_eq!((night.table().get(pack), night.who(carter).zone()), (None, Some(apes.hero_zones[0])));
    night.act(Action::NewNight);
    assert_eq!((night.luck(carter), night.threat(), night.afflictions(carter)), (5, 9, [0, 0, 1]));
    assert_eq!(night.act(Action::NewNight).unwrap(), "new game night", "even with no Luck to restore");
}
