//! The log's sentences, and the names of undo steps.

use jeddak_engine::game::{Move, PlayerView, Readers};
use jeddak_engine::history::Audience;
use jeddak_engine::rules::DamageType::Fear;
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;
use crate::whole_game::played;

#[test]
fn the_whole_game_reads_as_a_story() {
    let text = played().0.markdown(Readers::Narrator).replace(['*', '\\'], "");
    for passage in [
        "- A shadow: Carter, Dejah and Kantos pass; Tars fails.",
        "The narrator takes Threat for Tars's Complication.",
        "## Boarding · Round 1\n\n- Boarding: the heroes face ",
        "- Carter cuts down two of Raiders A.\n",
        "  - Carter: Momentum 3 → 2. Raiders A: 3 → 1 standing.",
        "  - Carter uses a Momentum die and Kill minion ×2.",
        "- Raiders B cut Dejah for 6 damage.",
        "  - Dejah: Confusion 8 → 4, Injury 5 → 3.",
        "- Kantos fires at Lieutenant, who dodges. The narrator buys the tie.\n",
        "- Lieutenant swings at Kantos, who parries. The narrator pays off Lieutenant's Complication.",
        "- Repair the gun: Kantos passes, helped by Dejah.",
        "  - Carter, pistol at Near: Cunning + Reason 11/5 at D2 = 1 + swift. [3, 9]: 3 successes, 1 Momentum.",
        "  - Kantos uses a Luck die, a Threat die, Luck to ignore Afflictions and 3 Momentum on something else.",
        "- Tars cuts down all four of Raiders C",
        "- The landing: Kantos scrapes through. Success comes at a cost.",
        "- Carter closes in and cuts Ape 2 for 8 damage",
    ] {
        assert!(text.contains(passage), "no {passage:?} in:\n{text}");
    }
}

#[test]
fn verbs_agree_with_a_pack() {
    let (mut night, [carter, pack]) = Night::calm([CARTER, RAIDER]);
    night.play(Card::attack(carter, Some(pack)).scores([0, 1]));
    assert_eq!(night.said(), "Carter swings at Raiders A, who parry.");
}

#[test]
fn an_undo_step_is_named_for_whose_moment_it_was() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    let names = [Card::attack(carter, Some(ape)).scores([0, 0]), damage(carter, 1, Fear)].map(|card| {
        night.act(card);
        night.act(Move::Apply).unwrap()
    });
    assert_eq!(names, ["Carter's attack", "damage to Carter"]);
    assert_eq!(night.act(Action::Move(going(ape, AWAY, Gait::Walk))).unwrap(), "Ape's move");
}

#[test]
fn what_a_hidden_foe_does_is_for_the_narrator_alone() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.act(Action::SetHidden(ape, true));
    night.play(Card::attack(ape, Some(carter)).scores([1, 0]).cd(&[1, 1]));
    let entry = night.0.log.last().unwrap();
    let spans = entry.details.iter().chain([&entry.sentence]).flat_map(|line| &line.0);
    assert_eq!(spans.map(|span| span.audience).find(|&audience| audience != Audience::Narrator), None);
}

#[test]
fn a_shortfall_is_told_once_in_all() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    let card = Card::attack(carter, Some(ape)).buying(0, 1, 0).scores([1, 0]).extra_cd(&[3; 4]);
    night.bend(card, &[Warning::Short(Counter::Momentum(carter), 3)]);
    assert_eq!(night.said(), "Carter hits Ape but does no harm.");
    assert!(night.sums().ends_with("3 Momentum short."), "{}", night.sums());
}

#[test]
fn a_miss_after_closing_in_is_one_sentence() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.put(ape, AWAY);
    night.play(Card::attack(carter, Some(ape)).closing(Gait::Walk).scores([0, 0]));
    assert_eq!(night.said(), "Carter closes in and swings at Ape, but misses.");
}

#[test]
fn no_sentence_of_a_whole_night_holds_a_sum() {
    for entry in played().0.log.iter() {
        assert!(!entry.sentence.text().contains('→'), "{}", entry.sentence.text());
    }
}

#[test]
fn banked_momentum_and_afflictions_are_part_of_the_story() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.play(Card::attack(ape, Some(carter)).scores([0, 2]));
    assert!(night.said().ends_with("at Carter, who fends off the blow and banks 1."), "{}", night.said());
    night.play(damage(carter, 5, Fear));
    assert_eq!(night.said(), "Carter takes 5 damage. Carter suffers a Trauma.");
}

#[test]
fn a_correction_is_the_narrators_but_a_fall_by_it_is_news() {
    let (mut night, [carter, ape]) = Night::calm([CARTER, APE]);
    night.act(Move::ShowNumbers(true));
    let told = PlayerView::of(&night.0).log;
    night.act(Action::Correct(Counter::Stress(carter, Fear), 3));
    assert_eq!([night.said(), night.sums()], ["Correction: Carter now has 3 Fear.", "Carter: Fear 7 → 3."]);
    night.act(Action::Correct(Counter::Threat, 40));
    assert_eq!(PlayerView::of(&night.0).log, told);
    night.act(Action::Correct(Counter::MonsterStress(ape), 0));
    assert_eq!(PlayerView::of(&night.0).log.last().unwrap().text(), "Ape is out.");
    assert!(!night.0.markdown(Readers::Players).contains("Correction"));
}
