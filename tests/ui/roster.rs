//! The roster, the strip and the play screen's dialogs.

use egui::Key;
use jeddak::game::Move;
use jeddak::rules::DamageType::{Confusion, Fear, Injury};
use jeddak::table::{Action, Carry, Counter, Second, Side};

use crate::harness::Window;

fn read(window: &Window, counter: Counter) -> u8 {
    window.game().table.read(counter).unwrap().0
}

fn bottom_of(window: &Window, name: &str) -> f32 {
    window.rect(&format!("Pick {name}")).bottom()
}

#[test]
fn every_track_and_pool_moves_by_one_in_one_click() {
    let mut window = Window::fight("boarding");
    let [sola, lieutenant, pack] = ["Sola", "Raider Lieutenant", "Raiders A"].map(|name| window.who(name).id);
    for (name, counter, clicks) in [
        ("Sola Confusion", Counter::Stress(sola, Confusion), ["down", "up"]),
        ("Sola Fear", Counter::Stress(sola, Fear), ["down", "up"]),
        ("Sola Injury", Counter::Stress(sola, Injury), ["down", "up"]),
        ("Sola Luck", Counter::Luck(sola), ["down", "up"]),
        ("Sola Momentum", Counter::Momentum(sola), ["up", "down"]),
        ("Sola Madness", Counter::Afflictions(sola, Confusion), ["up", "down"]),
        ("Sola Traumas", Counter::Afflictions(sola, Fear), ["up", "down"]),
        ("Sola Wounds", Counter::Afflictions(sola, Injury), ["up", "down"]),
        ("Raider Lieutenant Stress", Counter::MonsterStress(lieutenant), ["down", "up"]),
        ("Raider Lieutenant Wounds", Counter::Afflictions(lieutenant, Injury), ["up", "down"]),
        ("Raiders A minions", Counter::Minions(pack), ["down", "up"]),
    ] {
        for direction in clicks {
            let before = read(&window, counter);
            window.click(&format!("{name} {direction}"));
            assert_eq!(read(&window, counter), if direction == "up" { before + 1 } else { before - 1 }, "{name}");
        }
    }
    window.click("Sola Fear up");
    assert_eq!(read(&window, Counter::Stress(sola, Fear)), 7, "a full track stays full");
    assert_eq!(window.game().selected(), None, "a correction picks nobody");
}

#[test]
fn a_typed_number_is_one_bounded_correction() {
    let mut window = Window::fight("boarding");
    let stress = Counter::MonsterStress(window.who("Raider Lieutenant").id);
    let entries = window.game().log.len();
    for (typed, expected) in [("10\n", 10), ("x\n", 10), ("999\n\t", 10), ("12\n", 12)] {
        window.click("Raider Lieutenant Stress");
        window.type_text(typed);
        assert_eq!(read(&window, stress), expected, "{typed:?}");
    }
    window.click("Raider Lieutenant Stress");
    window.type_text("3");
    window.key(Key::Escape);
    assert_eq!(read(&window, stress), 12);
    assert_eq!(window.game().log.len(), entries + 2);

    window.click("Raider Lieutenant Stress");
    window.type_text("4");
    window.click("Sola Luck down");
    assert_eq!(read(&window, stress), 4, "clicking elsewhere keeps the number");
}

#[test]
fn rows_pick_the_actor_and_the_target_and_tick_off_turns() {
    let mut window = Window::fight("boarding");
    window.click("Sola: to act");
    assert!(window.who("Sola").turn.over);
    window.click("Sola: acted");
    assert!(!window.who("Sola").turn.over);

    window.click("Pick Sola");
    window.click_at(window.rect("Pick Raiders B").left_top() + egui::vec2(60.0, 14.0));
    let card = window.game().card.as_ref().unwrap();
    assert_eq!((card.actor(), card.target()), (Some(window.who("Sola").id), Some(window.who("Raiders B").id)));
}

#[test]
fn five_heroes_fit_and_seven_fit_in_compact_rows() {
    let mut window = Window::fight("boarding");
    assert!(bottom_of(&window, "Tars Tarkas") <= 690.0);
    assert!(window.shows("Sola Wounds up"), "five heroes have full rows");
    for _ in 0..2 {
        window.send(Action::AddHero { sheet: window.who("Sola").sheet.clone(), zone: None });
    }
    assert!(bottom_of(&window, "Sola 3") <= 690.0);
    window.click("Sola 3 Fear down");
    window.click("Sola 3 Wounds up");
    let id = window.who("Sola 3").id;
    assert_eq!([Counter::Stress(id, Fear), Counter::Afflictions(id, Injury)].map(|it| read(&window, it)), [6, 1]);
}

#[test]
fn any_time_spends_are_paid_for() {
    let mut window = Window::fight("boarding");
    let carter = window.who("John Carter").id;
    window.send(Action::Correct(Counter::Momentum(carter), 5));
    window.send(Action::Correct(Counter::Stress(carter, Injury), 2));
    window.click("John Carter: details");
    assert!(window.rect("Name").left() > window.rect("Pick John Carter").right(), "the roster stays in view");
    for (button, momentum, luck, injury) in [
        ("Recover Injury", 4, 5, 3),
        ("Second Wind: Injury", 4, 4, 9),
        ("Add a detail", 4, 3, 9),
        ("Award 1 Luck", 4, 4, 9),
        ("Give 1 Momentum to Sola", 3, 4, 9),
        ("Seize the initiative", 2, 4, 9),
        ("Swift Action", 0, 4, 9),
    ] {
        window.click(button);
        let now = [Counter::Momentum(carter), Counter::Luck(carter), Counter::Stress(carter, Injury)];
        assert_eq!(now.map(|counter| read(&window, counter)), [momentum, luck, injury], "{button}");
    }
    assert_eq!(window.who("Sola").momentum, 1);
    assert_eq!(window.who("John Carter").turn.second, Some(Second::Swift));

    let threat = window.game().table.threat;
    window.click("Raiders A: details");
    window.click("Interrupt");
    assert_eq!(window.game().table.threat, threat - 1);
    assert!(window.shows("Raiders A: acting"));
}

#[test]
fn weapons_are_dropped_stowed_lent_and_given_back() {
    let mut window = Window::fight("boarding");
    window.click("John Carter: details");
    window.click("Sword: dropped");
    assert!(window.shows("Sword dropped"));
    window.click("Stow all");
    assert!(window.who("John Carter").weapons.iter().all(|held| held.carry == Carry::Stowed));
    window.click("Sword: lend");
    window.click("Lend to Sola");
    assert!(window.shows("Sword from Carter"));
    window.click("Sola: details");
    window.click("Sword: give back");
    assert_eq!(window.who("John Carter").ready_weapons().count(), 1);
}

#[test]
fn names_tags_and_notes_are_kept_however_the_details_close() {
    let mut window = Window::fight("boarding");
    window.click("Raider Lieutenant: details");
    window.click("New tag");
    window.type_text("on fire\n");
    window.click("Name");
    window.ctrl(Key::A);
    window.type_text("Zad\n");
    window.click("Narrator's notes");
    window.type_text("knows the pass");
    window.click("Sola: details");
    let zad = window.who("Zad");
    assert_eq!((zad.tags[0].text.as_str(), zad.notes.as_str()), ("on fire", "knows the pass"));
    assert_eq!((window.who("Sola").notes.as_str(), window.game().table.scene.round), ("", Some(1)));

    window.click("Zad: details");
    window.click("Remove the tag on fire");
    window.click("Hidden from players");
    window.click("Join the heroes");
    let zad = window.who("Zad");
    assert_eq!((zad.tags.len(), zad.hidden, zad.side), (0, true, Side::Heroes));
}

#[test]
fn packs_split_merge_and_leave() {
    let mut window = Window::fight("boarding");
    let packs =
        |window: &Window| window.game().table.combatants.iter().filter_map(|who| who.minions()).collect::<Vec<_>>();
    window.click("Raiders A: details");
    window.click("Split off as a new pack");
    assert_eq!(packs(&window), [3, 4, 1]);
    window.click("Merge into Raiders C");
    assert_eq!(packs(&window), [4, 4]);
    window.click("Raiders B: details");
    window.click("Remove from the game");
    assert_eq!(packs(&window), [4]);
    window.key(Key::N);
    assert_eq!(window.game().table.scene.round, Some(2), "no stale pop-up holds the keys");
}

#[test]
fn the_defeated_stay_and_the_strip_leads_on_to_the_next_fight() {
    let mut window = Window::fight("boarding");
    let [lieutenant, first, second] = ["Raider Lieutenant", "Raiders A", "Raiders B"].map(|name| window.who(name).id);
    for counter in [Counter::MonsterStress(lieutenant), Counter::Minions(first), Counter::Minions(second)] {
        window.send(Action::Correct(counter, 0));
    }
    assert!(window.shows("Raiders A: defeated") && window.shows("The foes are down, but it is not over"));
    window.keys("nunnnu");
    assert!(window.shows("The foes are beaten"));
    window.click("Raider Lieutenant: Captured");
    assert_eq!(window.who("Raider Lieutenant").fate, Some(jeddak::table::Fate::Captured));

    window.click("Sola Fear down");
    window.click("End scene");
    window.click("No rest");
    window.key(Key::Enter);
    assert_eq!(window.game().table.scene.round, None);
    let fear = Counter::Stress(window.who("Sola").id, Fear);
    assert_eq!(read(&window, fear), 6);

    window.click("Start an action scene");
    window.click("Foes act first");
    assert_eq!((window.game().table.scene.round, window.game().table.scene.first), (Some(1), Side::Foes));
    window.click("Next fight");
    window.click("Choose The White Apes");
    window.click("Begin the fight");
    assert!(window.shows("Round 1 · Heroes act") && window.game().scene_name() == "The White Apes");
    assert_eq!(read(&window, fear), 7);
}

#[test]
fn a_cue_waits_for_the_narrator() {
    let mut window = Window::fight("boarding");
    let burns = |window: &Window| window.game().table.scene.map.as_ref().unwrap().zones[0].terrain.danger > 0;
    assert!(window.shows("Coming in round 2"));
    window.click("End round");
    assert!(!burns(&window));
    window.click("Skip the cue The deck burns");
    assert!(!burns(&window) && !window.shows("Play the cue"));
    window.ctrl(Key::Z);
    window.click("Play the cue The deck burns");
    assert!(burns(&window));
}

#[test]
fn reinforcements_take_three_inputs_and_their_price_can_be_changed() {
    let mut window = Window::fight("boarding");
    let threat = window.game().table.threat;
    window.keys("+4\n");
    assert_eq!(
        (window.who("Raiders C").minions(), window.game().table.threat, window.inputs),
        (Some(4), threat - 4, 3)
    );
    assert!(window.shows("Raiders C: next round"));

    window.click("Reinforce");
    window.click("Choose White Ape");
    window.type_text("1");
    window.click("Threat price up");
    window.click("Bring them on");
    assert_eq!((window.who("White Ape").side, window.game().table.threat), (Side::Foes, threat - 7));

    let before = window.game().clone();
    window.keys("+3");
    window.key(Key::Escape);
    assert!(!window.shows("Bring them on") && *window.game() == before);
}

#[test]
fn a_latecomer_joins_and_switches_are_kept() {
    let mut window = Window::fight("boarding");
    window.send(Action::Remove(window.who("Sola").id));
    window.click("Add a hero");
    window.key(Key::Enter);
    assert_eq!(window.who("Sola").side, Side::Heroes);

    window.command("rule switches");
    window.click("A pack attacks: minion by minion");
    window.click("Stress from a recovery test up");
    window.click("Use these rules");
    let switches = window.game().table.switches;
    assert_eq!((switches.minions_attack_alone, switches.recovery_stress, switches.cheap_obstacles), (true, 3, false));
}

#[test]
fn a_row_picked_out_of_sight_scrolls_into_view() {
    let mut window = Window::fight("boarding");
    for _ in 0..7 {
        window.send(Action::AddHero { sheet: window.who("Sola").sheet.clone(), zone: None });
    }
    assert!(bottom_of(&window, "Sola 8") > 700.0);
    window.send(Move::Pick(window.who("Sola 8").id));
    assert!(bottom_of(&window, "Sola 8") <= 690.0);
}

#[test]
fn the_scene_menu_renames_the_game_and_plays_a_cue_early() {
    let mut window = Window::fight("boarding");
    window.click("Scene");
    window.click("Restart round 1 with the foes first");
    assert!(window.shows("Round 1 · Foes act"));
    window.click("Scene");
    assert!(window.rect("This game's name").right() < window.rect("Pick Raiders A").left(), "the foes stay in view");
    window.click("This game's name");
    window.type_text(" two\n");
    assert_eq!(window.game().name, "Test night two");
    window.click("Play now: The deck burns (in round 2)");
    assert!(window.game().table.scene.pending.iter().all(|cue| cue.trigger.title != "The deck burns"));
    assert!(!window.shows("This game's name"));
}

#[test]
fn a_foe_keeps_its_digit_when_another_falls_until_digits_run_short() {
    let mut window = Window::fight("boarding");
    window.send(Action::Correct(Counter::Minions(window.who("Raiders A").id), 0));
    assert_eq!(window.digit("Raiders B"), "8");
    for _ in 0..3 {
        window.send(Action::AddHero { sheet: window.who("Sola").sheet.clone(), zone: None });
    }
    assert_eq!(window.digit("Raiders B"), "0");
}
