//! Narrating an adventure from Home to its endings.

use std::fs;

use egui::Key;
use jeddak::adventure::Story;
use jeddak::game::StoryMove;
use jeddak::rules::DamageType::Injury;
use jeddak::table::{Action, Counter, Seat, Side};

use crate::card::open_attack;
use crate::harness::Window;

fn quickstart() -> Window {
    let mut window = Window::new();
    window.click("Start the Quickstart");
    window.click("Start the game");
    window
}

fn story(window: &Window) -> &Story {
    window.game().story.as_ref().unwrap()
}

fn beat(window: &Window) -> &str {
    story(window).beat.as_str()
}

fn flag(window: &Window, id: &str) -> bool {
    story(window).flags.contains(&id.into())
}

/// Plays a cue, and types a count of successes for each who rolls.
#[track_caller]
fn roll(window: &mut Window, cue: &str, counts: &str) {
    window.click(&format!("Cue: {cue}"));
    window.keys(counts);
}

#[track_caller]
fn pass(window: &mut Window, cue: &str, counts: &str) {
    roll(window, cue, counts);
    window.click("Apply");
    assert_eq!(window.game().card, None);
}

fn defeat(window: &mut Window, side: Side) {
    for id in window.game().table.side(side).map(|who| who.id).collect::<Vec<_>>() {
        let ends = [(Counter::Minions(id), 0), (Counter::MonsterStress(id), 0), (Counter::Afflictions(id, Injury), 5)];
        ends.into_iter().for_each(|(counter, value)| window.send(Action::Correct(counter, value)));
    }
}

fn to_the_boarding(lookouts: &str) -> Window {
    let mut window = quickstart();
    assert!(window.shows("Two days out from Helium"));
    window.click("Next: A shadow in the sun");
    pass(&mut window, "Look into the sun", lookouts);
    window.click("Next: The ram");
    pass(&mut window, "Leap clear", "22222");
    window.click("Next: Boarders!");
    window.click("Start the fight");
    window
}

#[track_caller]
fn play_trigger(window: &mut Window) {
    let game = window.game();
    let title = game.triggers().find(|cue| game.table.is_trigger_due(cue)).unwrap().trigger.title.clone();
    window.click(&format!("Play the cue {title}"));
}

#[test]
fn alarm_gun_hit_and_apes_beaten() {
    let mut window = to_the_boarding("00100");
    assert_eq!(window.game().table.side_to_act(), Some(Side::Heroes));
    window.key(Key::N);
    play_trigger(&mut window);
    window.click("Done reading");
    window.click("Cue: Repair the gun");
    window.click("Who tests");
    window.click("Sola tests");
    assert!(window.shows("Sola goes to Deck gun, through a Danger"));
    window.keys("3\n1\n");
    assert!(window.who("Sola").bears("working on the gun"));

    open_attack(&mut window, "Lieutenant", "Sola");
    let applies = |window: &Window| {
        window.game().table.modifiers(window.game().card.as_ref().unwrap()).all(|(_, applies)| applies)
    };
    assert!(applies(&window));
    crate::card::change(&mut window, &["Harry the repair team", "Done changing the card"]);
    assert!(!applies(&window));
    window.key(Key::Escape);

    window.key(Key::N);
    pass(&mut window, "Repair the gun", "4");
    assert!(window.who("Sola").tags.is_empty() && window.shows("The breech slams home"));
    window.key(Key::N);
    roll(&mut window, "Fire the gun", "5");
    window.click("Sola: Bring her down");
    window.click("Sola: Send her home");
    window.click("Apply");
    assert!(flag(&window, "hit") && window.shows("She turns for home") && !window.shows("Coming"));

    defeat(&mut window, Side::Foes);
    window.click("Next: Hard questions");
    roll(&mut window, "Question a raider", "30");
    let asker = window.game().table.get(window.game().selected().unwrap()).unwrap().short_name.clone();
    window.click(&format!("{asker}: Obtain information"));
    window.click("Apply");
    assert_eq!(story(&window).learned, ["master".into(), "throne".into()].into());

    window.click("Next: Going down");
    let threat = window.game().table.threat;
    pass(&mut window, "Land the ship", "1");
    assert_eq!(window.game().table.threat, threat + 2);
    window.click("Next: On the dead sea bottom");
    pass(&mut window, "Survey the ship", "1");
    window.click("Next: The white apes");
    window.click("Start the fight");
    let ape = window.game().table.side(Side::Foes).next().unwrap().name.clone();
    open_attack(&mut window, "Tars", &ape);
    window.click("Tars: Survivor");
    assert_eq!(window.game().card.as_ref().unwrap().part(Seat::ACTOR).unwrap().outsiders, 1);
    window.key(Key::Escape);
    defeat(&mut window, Side::Foes);
    window.click("Next: Under the hurtling moons");
    assert!(window.shows("the old ship lifts") && window.shows("The night in brief"));

    let path = window.folder().join("recap.md");
    window.click("End the night…");
    window.click("Export the recap…");
    window.type_path(&path);
    let recap = fs::read_to_string(path).unwrap();
    assert!(recap.contains("Kama Nim") && !recap.contains("hostages"));
}

#[test]
fn surprised_captured_escaped_and_apes_beaten() {
    let mut window = to_the_boarding("00000");
    assert_eq!(window.game().table.side_to_act(), Some(Side::Foes));
    window.key(Key::N);
    play_trigger(&mut window);
    window.keys("nnn");
    play_trigger(&mut window);
    window.click("Cue: Offer terms");
    window.click("Cue: They surrender");
    assert!(window.shows("your blades ring on the deck") && window.shows("You wake on a metal floor"));
    window.click("Start the fight");
    assert_eq!(window.who("Carter").in_hand().count(), 0);
    defeat(&mut window, Side::Foes);
    window.click("Next: Steel again");
    assert!(window.who("Carter").in_hand().count() > 0);
    window.click("Next: The white apes");
    window.click("Start the fight");
    defeat(&mut window, Side::Foes);
    window.click("Next: Under the hurtling moons");
    assert!(window.shows("you set out on foot"));
}

#[test]
fn the_apes_win_and_the_sequel_is_played_to_an_end() {
    let mut window = quickstart();
    window.click("Look at The white apes");
    window.click("Take the story here");
    window.click("Start the fight");
    defeat(&mut window, Side::Heroes);
    window.click("Next: Into the dark");
    let name = window.app().library().adventure("apes-lair").unwrap().name.clone();
    window.click(&format!("Play on: {name}"));
    assert_eq!(story(&window).adventure.name, name);
    for _ in 0..40 {
        let (story, table) = (story(&window).clone(), window.game().table.clone());
        if story.beat().unwrap().is_ending() {
            break;
        } else if let Some(branch) = story.suggested(&table) {
            window.click(&format!("Next: {}", story.adventure.beat(&branch.to).unwrap().title));
        } else if window.shows("Start the fight") {
            window.click("Start the fight");
            defeat(&mut window, Side::Foes);
        } else if window.shows("it is not over") {
            window.keys("nnu");
            defeat(&mut window, Side::Foes);
        } else {
            let cue = story.offered(&table).max_by_key(|cue| cue.pressing).unwrap();
            window.click(&format!("Cue: {}", cue.title));
            if let Some(card) = window.game().card.clone() {
                window.keys(&if card.is_opposed() { "50".into() } else { "5".repeat(card.parts.len()) });
                window.click("Apply");
            }
        }
    }
    assert!(window.shows("The night in brief"), "stuck at {}", beat(&window));
}

#[test]
fn the_narrator_can_look_skip_go_back_overrule_and_improvise() {
    let mut window = quickstart();
    window.click("Look at The ram");
    assert!(window.shows("a lean black flier") && beat(&window) == "prelude");
    window.click("Back to where we are");
    window.click("Next: A shadow in the sun");
    window.click("Skip ahead");
    window.click("On to The ram");
    window.click("Flags");
    window.click("Alarm raised");
    assert!(window.shows("The warning is barely in time") && !window.shows("the helmsman falling"));
    window.ctrl(Key::Z);
    assert!(!flag(&window, "alarm"));
    window.click("Go back a beat");
    assert_eq!(beat(&window), "shadow");

    window.click("Improvise…");
    window.type_text("A stowaway\n");
    let mut window = window.restart(None);
    window.click("Continue");
    assert_eq!(window.game().scene_name(), "A stowaway");
    window.click("Return to the adventure");
    assert!(window.shows("Toward noon"));
}

#[test]
fn an_adventure_file_begins_in_the_open_game_and_a_broken_one_says_why() {
    let mut window = Window::fight("boarding");
    let path = window.folder().join("mine.ron");
    let text = |to| {
        format!(
            r#"Adventure(name: "Mine", scenes: [(name: "One", beats: [
                (id: "a", title: "Start", read: [(text: "A door.")], next: [(to: "{to}")]), (id: "b", title: "End")])])"#
        )
    };
    fs::write(&path, text("nowhere")).unwrap();
    window.drop_file(&path);
    assert!(window.shows("nowhere") && window.game().story.is_none());
    window.key(Key::Escape);
    fs::write(&path, text("b")).unwrap();
    window.drop_file(&path);
    window.click("Begin in the open game");
    assert!(window.shows("A door.") && window.game().name == "Test night");

    let imported = window.app().library().adventures.documents().last().unwrap().clone();
    fs::write(&path, text("b").replace("A door.", "A gate.")).unwrap();
    window.drop_file(&path);
    window.click("Replace");
    assert_ne!(window.app().library().adventure(&imported.name), Some(&imported));
    window.click("Undo: import");
    fs::remove_file(&path).unwrap();
    let mut window = window.restart(None);
    assert_eq!(window.app().library().adventure(&imported.name), Some(&imported));
    window.click(&format!("Play {}", imported.name));
    window.click("Start the game");
    assert!(window.shows("A door."));
}

#[test]
fn home_has_room_for_any_number_of_adventures() {
    let mut window = Window::furnished(|home| {
        fs::create_dir(home.join("adventures")).unwrap();
        for number in 0..12 {
            let name = format!("Night {number} on the long road from Helium to the towers of Zodanga");
            let text = format!(r#"Adventure(name: "{name}", scenes: [(name: "A", beats: [(id: "a", title: "A")])])"#);
            fs::write(home.join(format!("adventures/{number}.ron")), text).unwrap();
        }
    });
    assert!(window.rect("Other games").bottom() < 690.0);
    let play = |number| format!("Play Night {number} on the long road from Helium to the towers of Zodanga");
    assert_eq!(window.rect(&play(0)).x_range(), window.rect("Play The Quickstart").x_range());
    window.click("Search the adventures");
    window.type_text("night 9");
    assert!(!window.shows(&play(0)));
    window.click(&play(9));
    window.click("Start the game");
    assert!(window.game().name.starts_with("Night 9"));
}

#[test]
fn the_card_stays_in_view_in_a_storys_fight() {
    let mut window = quickstart();
    window.send(StoryMove::Go("boarding".into()));
    window.click("Start the fight");
    open_attack(&mut window, "Carter", "Lieutenant");
    for name in ["Apply", "Carter: test step", "Reinforce"] {
        assert!(window.rect(name).bottom() <= 690.0 && window.rect(name).right() <= 1366.0, "{name}");
    }
}

#[test]
fn a_captive_is_asked_which_affliction_to_shed() {
    let mut window = quickstart();
    let (carter, fear) = (window.who("Carter").id, jeddak::rules::DamageType::Fear);
    [(fear, 1), (Injury, 2)]
        .into_iter()
        .for_each(|(track, count)| window.send(Action::Correct(Counter::Afflictions(carter, track), count)));
    ["Look at In the brig", "Take the story here", "Carter sheds Trauma"]
        .into_iter()
        .for_each(|control| window.click(control));
    let left = window.who("Carter").health.afflictions;
    assert!((left.fear, left.injury) == (0, 2) && !window.shows("Which Affliction"));
}

#[test]
fn one_key_takes_the_next_step_on_either_tab_and_the_page_shows_what_came_of_it() {
    for tab in ["Story", "Play"] {
        let mut window = quickstart();
        window.send(StoryMove::Go("shadow".into()));
        window.click(tab);
        window.keys("u00100\n");
        window.click("Story");
        assert!(window.shows("Look into the sun: Kantos passes; Dejah"));
        window.click(tab);
        window.key(Key::U);
        assert_eq!(beat(&window), "ramming");
    }
}

#[test]
fn the_heroes_can_run_from_a_fight_and_the_story_goes_on() {
    let mut window = quickstart();
    window.send(StoryMove::Go("apes".into()));
    window.key(Key::U);
    window.click("Flee or surrender");
    window.click("The heroes flee");
    window.key(Key::U);
    assert!(window.shows("a row of broken teeth") && window.shows("The heroes break away"));
}

#[test]
fn the_flames_are_crossed_before_the_gun_is_tried() {
    for by_key in [false, true] {
        let mut window = to_the_boarding("00100");
        window.keys("nu");
        window.click("Cue: Repair the gun");
        window.click("Pick Sola");
        assert!(window.shows("Sola must first get to Deck gun."));
        if by_key {
            window.keys("\n")
        } else {
            window.click("Go there")
        }
        assert!(matches!(window.game().card.as_ref().unwrap().task, jeddak::table::Task::Danger { .. }));
        window.keys("1\n");
        assert!(window.shows("Ask Sola for") && !window.who("Sola").bears("working on the gun"));
        window.keys("4\n");
        assert!(window.game().card.is_none() && window.shows("Cue: Fire the gun"));
    }
}
