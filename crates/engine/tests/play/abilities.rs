//! Sweeps, re-rolls, plights and Menace, and the foes that have them.

use std::sync::Arc;

use jeddak_engine::forecast::Forecast;
use jeddak_engine::game::Move;
use jeddak_engine::rules::{Character, Effect, Mettle, Rank, quick_foe};
use jeddak_engine::table::*;

use crate::cards::{Fill, damage};
use crate::night::*;

fn tags(night: &Night, who: CombatantId) -> Vec<&str> {
    night.who(who).plights().map(|(tag, _)| tag).collect()
}

fn sweep(night: &Night, by: CombatantId, name: &str) -> Card {
    Card::sweep(night.table(), by, night.talent(by, name)).unwrap()
}

/// A hit that does no damage.
fn graze(by: CombatantId, on: CombatantId) -> Card {
    Card::attack(by, Some(on)).scores([1, 0]).victim_does(|part| part.harm.total = Some(0))
}

#[test]
fn a_sweep_tests_everyone_in_range_and_costs_its_owner_alone() {
    let (mut night, [carter, sola, dejah, beast]) = Night::fight([CARTER, SOLA, DEJAH, "zitidar"]);
    night.put(dejah, AWAY);
    let card = sweep(&night, beast, "Trample").scores([2, 1]).at(1, |part| part.harm.faces = [2, 1, 3, 3][..].into());
    assert_eq!(Vec::from_iter(card.testers()), [carter, sola]);
    night.bend(card, &[Warning::OutOfTurn(beast)]);
    assert_eq!((night.stress(carter)[2], night.stress(sola)[2], night.threat()), (9, 3, 8));
    assert_eq!([beast, carter].map(|id| night.table().has_acted(night.who(id))), [true, false]);
    assert!(night.said().starts_with("Zitidar uses Trample: Carter passes; Sola fails."), "{}", night.said());
    [carter, sola].into_iter().for_each(|hero| night.put(hero, FAR));
    assert_eq!(Card::sweep(night.table(), beast, night.talent(beast, "Trample")), None);
}

#[test]
fn a_roar_spends_menace_and_hinders_until_the_next_round_ends() {
    let (mut night, [carter, sola, banth]) = Night::fight([CARTER, SOLA, "banth"]);
    night.play(sweep(&night, banth, "Paralysing Roar").scores([0, 2]));
    assert!(night.said().contains("Carter is Terrified."), "{}", night.said());
    assert_eq!((night.who(banth).menace_left(), night.threat()), (Some(2), 10));
    assert!(!night.table().has_acted(night.who(banth)));
    let needs = |night: &Night| [carter, sola].map(|hero| night.difficulty(&Card::attack(hero, Some(banth))));
    night.act(Action::EndRound);
    assert_eq!(needs(&night), [2, 1]);
    night.act(Action::EndRound);
    assert_eq!((needs(&night), night.said().contains("Carter is no longer Terrified.")), ([1, 1], true));

    night.play(sweep(&night, banth, "Paralysing Roar").scores([0, 0]));
    assert!(night.said().contains("Carter and Sola are Terrified."), "{}", night.said());

    night.set(Counter::Menace(banth), 0);
    let roar = sweep(&night, banth, "Paralysing Roar");
    assert_eq!(night.warnings(&roar), [Warning::Short(Counter::Menace(banth), 1)]);
    night.act(Action::EndScene { rest: false });
    assert_eq!(night.who(banth).menace_left(), Some(3));
}

#[test]
fn venom_takes_an_effect_and_hurts_each_round_until_it_is_shaken_off() {
    let (mut night, [carter, sith]) = Night::calm([CARTER, "sith"]);
    let sting = |faces: &[u8]| Card::attack(sith, Some(carter)).scores([1, 0]).cd(faces);
    night.play(sting(&[3, 3, 3]));
    assert_eq!(tags(&night, carter), [""; 0]);
    night.play(sting(&[5, 3, 3]));
    night.play(sting(&[5, 3, 3]));
    assert_eq!(tags(&night, carter), ["Poisoned"]);
    night.act(Action::Rest);
    night.act(Action::StartRounds { first: Side::Heroes });
    night.act(Action::EndRound);
    assert_eq!((night.stress(carter)[2], &*night.said()), (7, "Round 1 ends. Carter takes 2 Injury (Poisoned)."));

    let cure = Card::shake_off(night.who(carter), "Poisoned").unwrap();
    assert_eq!(night.difficulty(&cure), 2);
    night.play(cure.clone().scores([1]));
    night.act(Action::EndRound);
    night.play(cure.scores([2]));
    night.act(Action::EndRound);
    assert_eq!((night.stress(carter)[2], tags(&night, carter).len()), (5, 0));
}

#[test]
fn a_grab_holds_until_the_holder_leaves_or_falls_or_the_scene_ends() {
    let (mut night, [carter, calot]) = Night::calm([CARTER, "calot"]);
    night.play(graze(calot, carter));
    assert!(!night.who(carter).is_held());
    night.play(graze(calot, carter).using(night.talent(calot, "Locked Jaws")));
    let warnings = |to| night.table().journey(&going(carter, to, Gait::Walk)).warnings.to_vec();
    assert_eq!((warnings(AWAY), warnings(NEAR)), (vec![Warning::Held(carter)], vec![]));
    let ends = [
        Action::Move(going(calot, AWAY, Gait::Walk)),
        Action::Card(Box::new(damage(calot, 20, jeddak_engine::rules::DamageType::Injury))),
        Action::Remove(calot),
        Action::EndScene { rest: false },
    ];
    for end in ends {
        let mut night = night.clone();
        night.act(end.clone());
        assert!(!night.who(carter).is_held(), "{end:?}");
    }
}

#[test]
fn a_rooted_foe_is_warned_against_walking_off() {
    let (night, [_, tree]) = Night::calm([CARTER, "calot-tree"]);
    assert_eq!(night.table().journey(&going(tree, AWAY, Gait::Walk)).warnings.to_vec(), [Warning::Held(tree)]);
}

#[test]
fn a_re_roll_takes_back_the_worst_misses_once_and_is_paid_for() {
    let (mut night, [carter, panthan]) = Night::calm([CARTER, "panthan"]);
    let again = Move::Edit(CardEdit::Reroll(Seat::ACTOR, night.talent(panthan, "Old Tricks")));
    let faces = |night: &Night| [0, 1, 2, 3].map(|die| night.0.card.as_ref().unwrap().parts[0].face(Die::Own(die)));
    night.act(Card::attack(panthan, Some(carter)).buying(0, 0, 2).rolls(&[18, 3, 20, 19]).against(&[1, 1]));
    night.act(again.clone());
    assert_eq!(faces(&night), [Some(18), Some(3), None, None]);
    night.act(night.0.card.clone().unwrap().rolls(&[18, 3, 17, 17]));
    night.act(again);
    assert_eq!(faces(&night), [18, 3, 17, 17].map(Some));
    night.act(Move::Apply);
    assert_eq!(night.who(panthan).menace_left(), Some(1));
}

#[test]
fn a_heavy_weapon_rolls_another_combat_die() {
    let (night, [carter, beast]) = Night::calm([CARTER, "zitidar"]);
    let resolution = night.table().resolve(&Card::attack(beast, Some(carter)).scores([1, 0]));
    assert_eq!(resolution.parts[1].hurt.unwrap().dice, 3);
}

fn against(foe: &Arc<Character>, count: u8) -> Forecast {
    let group = FoeGroup { who: foe.id.clone(), count: Count::Exactly(count), ..FoeGroup::default() };
    let fight = Encounter { foes: vec![group], cast: vec![foe.clone()], ..Encounter::empty("Trial") };
    Forecast::new([CARTER, DEJAH, SOLA].map(sheet).into(), Arc::new(fight))
}

#[test]
fn the_bestiary_is_sound_and_the_forecast_uses_each_priced_talent_within_its_means() {
    assert!(BUNDLE.foes().count() >= 32);
    for foe in BUNDLE.foes() {
        assert_eq!((foe.faults(), foe.warnings()), (vec![], vec![]));
        assert_eq!(Vec::from_iter(foe.talents.iter().flat_map(|talent| talent.warnings())), [""; 0], "{}", foe.name);
        let is_priced = |(_, it): &(u8, &jeddak_engine::rules::Talent)| {
            it.cost != Default::default() && !it.effects.iter().any(|effect| matches!(effect, Effect::Leap(_)))
        };
        let mut unused: Vec<_> = (0..).zip(&foe.talents).filter(is_priced).map(|(id, _)| TalentId(id)).collect();
        let forecast = against(foe, if foe.rank == Rank::Minion { 12 } else { 2 });
        for run in 0..30 {
            let (mut table, actions) = forecast.actions(run);
            for action in actions {
                if let Action::Card(card) = &action {
                    let is_swept =
                        |id| matches!(card.cause.as_deref(), Some(Cause::Sweep { talent, .. }) if *talent == id);
                    let is_on = |id| card.parts.iter().any(|part| part.talents.get(id) == Some(Stance::On));
                    unused.retain(|&id| !is_swept(id) && !is_on(id));
                }
                let mut events = Vec::new();
                table.apply(&action, &mut events);
                assert!(!events.iter().any(|event| matches!(event, Event::Short { .. })), "{}: {action:?}", foe.name);
            }
        }
        assert_eq!(unused, [], "{}", foe.name);
    }
}

#[test]
fn a_quick_foe_is_sound_and_each_step_of_toughness_wins_more_fights() {
    for (rank, count) in [(Rank::Minion, 20), (Rank::Monster, 4), (Rank::Villain, 3)] {
        let wins = Mettle::ALL.map(|mettle| {
            let mut foe = quick_foe(" ", rank, mettle);
            assert_eq!((&*foe.name, foe.faults(), foe.warnings()), (rank.name(), vec![], vec![]));
            foe.id = "quick".into();
            against(&Arc::new(foe), count).run(0..150).win()
        });
        assert!(wins.is_sorted_by(|weaker, tougher| weaker >= tougher) && wins[0] > wins[3] + 0.3, "{rank:?} {wins:?}");
    }
}
