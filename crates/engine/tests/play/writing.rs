//! An author's changes keep links, branches and games under way in step.

use std::sync::Arc;

use jeddak_engine::adventure::{Adventure, Beat, Condition, Effect, Flag, Remembered, Slot, Snag, Survey};
use jeddak_engine::dice::Dice;
use jeddak_engine::game::{Game, StoryMove};
use jeddak_engine::table::{Action, Encounter, Exit, Side};

use crate::bundle::BUNDLE;

fn change(adventure: &mut Adventure, title: &str, change: impl FnOnce(&mut Beat)) {
    let mut beat = adventure.beat_titled(title).unwrap().clone();
    change(&mut beat);
    adventure.rewrite(beat);
    assert_eq!(adventure.faults(), []);
}

fn write(adventure: &mut Adventure, title: &str, notes: &str) {
    change(adventure, title, |beat| beat.advice = vec![notes.into()]);
}

/// Each beat, with where it leads.
fn plan(adventure: &Adventure) -> String {
    let line = |beat: &Beat| {
        let ways: Vec<_> = beat.ways().map(|to| adventure.beat(to).unwrap().title.as_str()).collect();
        format!("{}>{}", beat.title, ways.join("+"))
    };
    adventure.beats().map(line).collect::<Vec<_>>().join(" ")
}

fn forked() -> Adventure {
    let mut adventure = Adventure::blank("Tale");
    change(&mut adventure, "The opening", |beat| beat.title = "Gate".into());
    write(&mut adventure, "Gate", "Go to [[Caves|down]] or [[Tower]], or wait at the [[gate]].");
    adventure
}

#[test]
fn a_link_makes_its_beat_and_its_branch_and_takes_them_back() {
    let mut adventure = forked();
    assert_eq!(plan(&adventure), "Gate>Caves+Tower Caves> Tower>");
    assert_eq!(adventure.beats().next().unwrap().next[0].label, "down");
    write(&mut adventure, "Caves", "Climb the [[TOWER]].");
    assert_eq!(plan(&adventure), "Gate>Caves+Tower Caves>Tower Tower>");
    write(&mut adventure, "Gate", "Go to [[Pitz]].");
    assert_eq!(plan(&adventure), "Gate>Pitz Pitz> Caves>Tower Tower>", "what is written on, or led to, stays");
    write(&mut adventure, "Gate", "Go to [[Pits]].");
    assert_eq!(plan(&adventure), "Gate>Pits Pits> Caves>Tower Tower>");
}

#[test]
fn renaming_a_beat_mends_its_links_and_not_a_namesakes() {
    let mut adventure = forked();
    change(&mut adventure, "Caves", |beat| beat.title = "The pits".into());
    assert_eq!(
        adventure.beats().next().unwrap().advice[0],
        "Go to [[The pits|down]] or [[Tower]], or wait at the [[gate]]."
    );
    change(&mut adventure, "The pits", |beat| beat.title.clear());
    assert_eq!(plan(&adventure), "Gate>The pits+Tower The pits> Tower>", "no link could lead to no title");
    let other = adventure.add_beat(Slot { scene: 0, beat: 3 }, "Tower");
    assert!(Survey::of(&adventure).snags(&other).contains(&Snag::Namesake));
    adventure.rewrite(Beat { title: "Spire".into(), ..adventure.beat(&other).unwrap().clone() });
    assert!(adventure.beats().next().unwrap().advice[0].contains("[[Tower]]"));
}

#[test]
fn the_quick_check_of_an_edit_misses_no_fault() {
    let sound = forked();
    let edits: [fn(&mut Beat); 4] = [
        |beat| beat.advice.push("Fine.".into()),
        |beat| beat.advice.push("x".repeat(100_001)),
        |beat| beat.title = "x".repeat(301),
        |beat| beat.next[0].to = "nowhere".into(),
    ];
    for (number, edit) in edits.into_iter().enumerate() {
        let mut edited = sound.clone();
        edit(Arc::make_mut(&mut edited.scenes[0].beats[0]));
        assert_eq!((edited.faults_since(&sound), edited.faults().is_empty()), (edited.faults(), number == 0));
    }
}

#[test]
fn the_survey_marks_what_is_broken_unreached_or_endless() {
    let mut adventure = forked();
    let [gate, caves, tower] = ["Gate", "Caves", "Tower"].map(|title| adventure.beat_titled(title).unwrap().id.clone());
    write(&mut adventure, "Caves", "Back to the [[Gate]].");
    adventure.remove_beat(&tower);
    let (flag, stray) = (Flag::add_to(&mut adventure), adventure.add_beat(Slot { scene: 0, beat: 9 }, "Stray"));
    adventure.flags[0].name = "Lit".into();
    change(&mut adventure, "Caves", |beat| beat.next[0].when.push(Condition::Any(vec![Condition::Is(flag)])));
    let survey = Survey::of(&adventure);
    assert_eq!(survey.snags(&gate), [Snag::BrokenLink("Tower".into()), Snag::NoWayOut]);
    assert_eq!(survey.snags(&caves), [Snag::NoWayOut, Snag::NeverSet("Lit".into())]);
    assert_eq!(survey.snags(&stray), [Snag::Unreached, Snag::Blank]);
}

#[test]
fn whatever_is_taken_from_a_bundled_adventure_it_stays_playable() {
    for original in ["quickstart", "apes-lair"].map(|id| BUNDLE.adventure(id).unwrap()) {
        let mut same = Adventure::clone(original);
        original.beats().for_each(|beat| same.rewrite(beat.clone()));
        original.encounters.iter().for_each(|encounter| same.rebuild(Encounter::clone(encounter)));
        assert_eq!(same, **original, "an edit that changes nothing loses nothing");
        let takings: [fn(&mut Adventure); 5] = [
            |it| it.flags.clear(),
            |it| it.counters.clear(),
            |it| it.secrets.clear(),
            |it| it.encounters.clear(),
            |it| {
                it.encounters
                    .clone()
                    .iter()
                    .for_each(|old| it.rebuild(Encounter { id: old.id.clone(), ..Encounter::empty("") }))
            },
        ];
        for take in takings {
            let mut adventure = Adventure::clone(original);
            take(&mut adventure);
            adventure.mend();
            assert_eq!(adventure.faults(), []);
        }
        for beat in original.beats() {
            let mut adventure = Adventure::clone(original);
            adventure.remove_beat(&beat.id);
            assert_eq!(adventure.faults(), [], "without {}", beat.title);
        }
    }
}

#[test]
fn a_test_can_leave_a_goal_and_count_toward_it_again() {
    let original = BUNDLE.adventure("quickstart").unwrap();
    let fight = original.encounters.iter().find(|it| it.goal(&"repair".into()).is_some()).unwrap();
    let (mut adventure, position) =
        (Adventure::clone(original), fight.goals.iter().position(|it| it.id.as_str() == "repair"));
    adventure.count_toward(&fight.id, &"repair".into(), None);
    let goal = adventure.encounter(&fight.id).unwrap().goals[position.unwrap()].id.clone();
    assert_eq!((goal.as_str() == "repair", adventure.faults()), (false, Vec::new()));
    adventure.count_toward(&fight.id, &"repair".into(), Some(&goal));
    assert_eq!(adventure, **original);
}

#[test]
fn a_game_takes_later_edits_and_keeps_its_place() {
    let mut adventure = forked();
    let (flag, caves) = (Flag::add_to(&mut adventure), adventure.beat_titled("Caves").unwrap().id.clone());
    change(&mut adventure, "Caves", |beat| beat.on_arrival = vec![Effect::Set(flag.clone()), Effect::Threat(3)]);
    let party = [Arc::clone(BUNDLE.character("sola").unwrap())];
    let mut game = Game::with_adventure("Night", &party, Arc::new(adventure.clone()), Dice::seeded(1));
    game.apply(StoryMove::Go(caves.clone()).into());
    let table = game.table.clone();
    change(&mut adventure, "Caves", |beat| {
        beat.title = "Pits".into();
        beat.read.push(jeddak_engine::adventure::Passage { when: Vec::new(), text: "It is dark.".into() });
    });
    let edited = Arc::new(adventure.clone());
    assert!(game.story.as_ref().unwrap().could_take(&edited));
    assert!(game.apply(StoryMove::TakeEdits(Arc::clone(&edited)).into()).step.is_some());
    let story = game.story.as_ref().unwrap();
    assert_eq!((&*story.beat().unwrap().title, story.flags.contains(&flag), &game.table), ("Pits", true, &table));
    assert!(!story.could_take(&edited) && !story.could_take(BUNDLE.adventure("quickstart").unwrap()));
    adventure.remove_beat(&caves);
    game.apply(StoryMove::TakeEdits(Arc::new(adventure)).into());
    assert_eq!((&*game.story.as_ref().unwrap().beat().unwrap().title, game.faults()), ("Gate", Vec::new()));
}

#[test]
fn a_plain_branch_waits_for_the_fight_and_gives_way_to_its_outcome() {
    let mut adventure = forked();
    let encounter = adventure.hold(BUNDLE.encounter("white-apes").unwrap());
    change(&mut adventure, "Gate", |beat| {
        beat.fight = Some(jeddak_engine::adventure::Fight::of(encounter));
        beat.next[1].when.push(Condition::HeroesWon);
    });
    let party = [Arc::clone(BUNDLE.character("sola").unwrap())];
    let mut game = Game::with_adventure("Night", &party, Arc::new(adventure), Dice::seeded(1));
    game.apply(StoryMove::StartFight.into());
    let suggested = |game: &Game| {
        let story = game.story.as_ref().unwrap();
        story.suggested(&game.table).map(|branch| story.adventure.beat(&branch.to).unwrap().title.clone())
    };
    assert_eq!(suggested(&game), None);
    for (loser, onward) in [(Side::Foes, "Tower"), (Side::Heroes, "Caves")] {
        let mut game = game.clone();
        game.apply(Action::GiveUp(loser, Exit::Surrender).into());
        assert_eq!(suggested(&game).as_deref(), Some(onward));
    }
}
