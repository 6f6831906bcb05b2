//! What the narrator has not put in front of the players reaches neither their screen, the recap nor the export.

use jeddak_engine::adventure::Aside;
use jeddak_engine::dice::Dice;
use jeddak_engine::game::{Game, Move, PlayerView, Readers, StoryMove};
use jeddak_engine::table::map::Terrain;
use jeddak_engine::table::*;

use crate::bundle::parse;
use crate::cards::Fill;
use crate::night::*;

const CANAL: &str = r#"Adventure(
    name: "The canal",
    secrets: [(id: "debt", text: "The lock-keeper owes Zodanga money.")],
    scenes: [(name: "By the water", beats: [
        (id: "lock", title: "The keeper lies", read: [(text: "A lamp burns at the lock.")],
            cues: [
                (id: "sniff", title: "Notice the poison", read: "The tea is bitter.", test: (pair: (Cunning, Reason), difficulty: 1)),
                (id: "more", title: "More", read: "Raiders slip round behind.", then: [ReinforceHidden("raider", 2)]),
            ],
            next: [(to: "dawn")]),
        (id: "reeds", title: "Reeds", recap: "The apes wait.", fight: (encounter: "reeds"),
            cues: [(id: "stir", title: "Stir", read: "Two apes and some raiders lie in the reeds.")]),
        (id: "dawn", title: "Dawn", recap: "Morning comes.", read: [(text: "The sun rises.")]),
    ])],
    encounters: [(id: "reeds", name: "Ape ambush", first: Foes,
        foes: [(who: "white-ape", count: Exactly(2), hidden: true), (who: "raider", count: Exactly(6), packs: 3, hidden: true)],
        triggers: [(when: Round(1), title: "They creep up", text: "An ape lifts its head.")])],
)"#;

fn canal() -> Night {
    Night(Game::with_adventure("A night", &[sheet(CARTER)], BUNDLE.complete(parse(CANAL)), Dice::seeded(1)))
}

fn screen(night: &Night) -> String {
    format!("{:?}", PlayerView::of(&night.0))
}

/// The screen, the recap and the export, in lower case.
fn handed_round(night: &Night) -> String {
    [screen(night), night.0.recap().markdown(), night.0.markdown(Readers::Players)].concat().to_lowercase()
}

#[track_caller]
fn assert_unknown(night: &Night, words: &[&str]) {
    let known = handed_round(night);
    assert!(words.iter().all(|word| !known.contains(word)), "one of {words:?} is in {known}");
}

fn names(night: &Night, hidden: bool) -> Vec<&str> {
    night.table().side(Side::Foes).filter(|foe| foe.hidden == hidden).map(|foe| &*foe.name).collect()
}

#[test]
fn an_ambush_leaves_no_trace_until_the_narrator_shows_it() {
    let mut night = canal();
    night.act(StoryMove::Go("reeds".into()));
    night.act(StoryMove::Play("stir".into()));
    assert_unknown(&night, &[" ape"]);
    night.act(StoryMove::StartFight);
    night.act(Action::PlayTrigger(night.table().scene.pending[0].id));
    night.act(Action::EndRound);
    night.act(StoryMove::Play("stir".into()));
    night.act(Action::EndTurn(night.table().combatants[0].id));
    assert_unknown(
        &night,
        &["acted: true", " ape", "raider", "foes", "creep", "round 1", "round 2", "round: some", "ambush"],
    );
    assert!(night.0.markdown(Readers::Narrator).contains("An ape lifts its head"));
    night.act(Move::ShowWords(true));
    assert_eq!(PlayerView::of(&night.0).reading, ["Two apes and some raiders lie in the reeds."]);
}

#[test]
fn reinforcements_can_arrive_hidden() {
    let mut night = canal();
    night.act(StoryMove::Play("more".into()));
    night.act(Action::Reinforce { sheet: sheet(APE), count: 1, zone: None, price: 2, hidden: true });
    assert_eq!(names(&night, true), ["Raiders A", "White Ape"]);
    assert_unknown(&night, &[" ape", "raider", "arrive"]);
}

#[test]
fn numbers_count_only_those_in_sight() {
    let mut night = canal();
    night.act(StoryMove::Go("reeds".into()));
    night.act(StoryMove::StartFight);
    let [first_ape, second_ape, _, _, third_pack] = night.ids(Side::Foes);
    night.act(Action::SetHidden(second_ape, false));
    assert_eq!(night.said(), "Ape comes into view.");
    night.act(Action::SetHidden(third_pack, false));
    night.act(Action::Reinforce { sheet: sheet(RAIDER), count: 2, zone: None, price: 0, hidden: false });
    assert_eq!(names(&night, false), ["White Ape", "Raiders A", "Raiders B"]);
    assert_eq!(names(&night, true), ["White Ape 2", "Raiders C", "Raiders D"]);
    night.act(Action::Rename(first_ape, "Old Grey".into()));
    night.act(Action::SetHidden(first_ape, false));
    assert_eq!(&*night.who(first_ape).name, "Old Grey");

    let mut night = Night::new(&[CARTER, SOLA], &encounter("white-apes"));
    let [first_ape, _] = night.ids(Side::Foes);
    night.act(Action::SetHidden(first_ape, true));
    assert_eq!(night.said(), "Ape 1 is hidden from the players, as Ape 2.");
    assert_eq!((names(&night, false), names(&night, true)), (vec!["Starved Ape"], vec!["Starved Ape 2"]));
}

#[test]
fn titles_are_the_narrators_and_a_cancelled_cue_was_never_there() {
    let mut night = canal();
    night.act(StoryMove::Play("sniff".into()));
    assert_eq!(night.0.words_on_card(), Some("The tea is bitter."));
    night.act(Move::Cancel);
    assert_eq!(PlayerView::of(&night.0).reading, ["A lamp burns at the lock."]);
    assert_unknown(&night, &["bitter"]);

    night.act(StoryMove::Play("sniff".into()));
    night.play(night.0.card.clone().unwrap().scores([0]));
    assert_eq!(PlayerView::of(&night.0).reading, ["The tea is bitter."]);
    night.act(StoryMove::Improvise(Aside {
        title: "The spy returns".into(),
        read: "A knock.".into(),
        notes: String::new(),
    }));
    assert_unknown(&night, &["keeper lies", "poison", "spy"]);
}

#[test]
fn words_that_are_switched_off_stay_off() {
    let mut night = canal();
    night.act(Move::ShowWords(false));
    night.act(StoryMove::Go("dawn".into()));
    assert!(!screen(&night).contains("sun rises") && !screen(&night).contains("Morning"));
    assert!(night.0.recap().markdown().contains("Morning comes."), "it was read aloud all the same");
    night.act(Move::ShowWords(true));
    assert_eq!(PlayerView::of(&night.0).reading, ["The sun rises."]);
}

#[test]
fn a_foes_tag_stays_private_when_they_change_sides() {
    let (mut night, [_, lieutenant]) = Night::calm([CARTER, LIEUTENANT]);
    night.act(Action::Tag(lieutenant, "a double agent".into()));
    night.act(Action::SetSide(lieutenant, Side::Heroes));
    night.act(Action::Tag(lieutenant, "limping".into()));
    assert_eq!(PlayerView::of(&night.0).figure(lieutenant).unwrap().tags, ["limping"]);
    night.act(Action::Untag(lieutenant, "a double agent".into()));
    assert_unknown(&night, &["double agent"]);
}

#[test]
fn a_secret_trap_is_not_on_the_players_map_and_still_springs() {
    let (mut night, [carter]) = Night::fight([CARTER]);
    let unwarned = PlayerView::of(&night.0);
    night.act(Action::SetTerrain(NEAR, Terrain { secret: true, ..Terrain::new(2, 3) }));
    assert_eq!(PlayerView::of(&night.0), unwarned);
    night.act(Action::Move(going(carter, NEAR, Gait::Walk)));
    assert_eq!(night.0.card.as_ref().map(|card| &card.task), Some(&Task::Danger { rating: 3 }));
    assert_unknown(&night, &["danger 3", "movement action"]);
}

#[test]
fn the_export_to_hand_round_holds_no_note_and_no_retracted_secret() {
    let mut night = canal();
    night.act(Move::Note("He will betray them".into()));
    night.act(StoryMove::SetSecret("debt".into(), true));
    assert!(night.0.markdown(Readers::Players).contains("owes Zodanga"));
    night.act(StoryMove::SetSecret("debt".into(), false));
    // The next adventure knows nothing of this one's secrets.
    night.act(StoryMove::Begin(BUNDLE.adventure("apes-lair").unwrap().clone()));
    assert_unknown(&night, &["betray", "zodanga", "threat starts"]);
    let full = night.0.markdown(Readers::Narrator);
    assert!(
        full.starts_with("# A night: the narrator's full log") && full.contains("betray") && full.contains("Zodanga")
    );
}

#[test]
fn a_game_of_format_1_keeps_its_secrets_and_its_fates() {
    let mut night = canal();
    night.act(StoryMove::SetSecret("debt".into(), true));
    night.act(StoryMove::SetSecret("debt".into(), false));
    let lieutenant = night.seat(sheet(LIEUTENANT));
    night.set(Counter::MonsterStress(lieutenant), 0);
    ["Fled", "a double agent"].into_iter().for_each(|tag| _ = night.act(Action::Tag(lieutenant, tag.into())));
    let text = ron::to_string(&night.0).unwrap().replace(",private:true", "").replace(r#"mark:Retracts("debt"),"#, "");
    assert!(!text.contains("Retracts"));

    let mut night = Night(parse(&text));
    night.0.upgrade_from_format_1();
    assert_eq!((night.who(lieutenant).fate, night.who(lieutenant).tags.len()), (Some(Fate::Fled), 1));
    night.act(Action::SetSide(lieutenant, Side::Heroes));
    assert_unknown(&night, &["zodanga", "double agent"]);
}
