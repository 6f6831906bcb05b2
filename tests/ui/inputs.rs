//! What each everyday job costs the narrator, from nothing selected to applied. Heroes' totals are typed, and the
//! foes' dice are rolled.

use egui::Key;
use jeddak::dice::Dice;
use jeddak::game::Game;
use jeddak::rules::DamageType::{Confusion, Injury};
use jeddak::store::Library;
use jeddak::table::{Action, Counter, Timing};

use crate::harness::Window;

/// The boarding fight, with dice whose first faces (two d20s, then two d6s) suit the job.
fn boarding(suits: impl Fn([u8; 4]) -> bool) -> Window {
    let faces = |mut dice: Dice| [20, 20, 6, 6].map(|sides| dice.roll(sides));
    let dice = (0..).map(Dice::seeded).find(|dice| suits(faces(dice.clone()))).unwrap();
    let library = Library::bundled().unwrap();
    let party: Vec<_> = library.heroes().cloned().collect();
    Window::playing(Game::new("Inputs", &party, library.encounter("boarding").unwrap(), dice))
}

/// A foe scores exactly one success.
fn one_success([first, second, ..]: [u8; 4]) -> bool {
    (6..=11).contains(&first) && (14..=19).contains(&second)
}

fn pick(window: &mut Window, actor: &str, target: &str) {
    let keys = window.digit(actor) + &window.digit(target);
    window.keys(&keys);
}

fn last_line(window: &Window) -> String {
    assert_eq!(window.game().card, None, "the card is still open");
    window.game().log.last().unwrap().sentence.text()
}

#[test]
fn a_hero_misses_in_five() {
    let mut window = boarding(one_success);
    pick(&mut window, "Carter", "Lieutenant");
    window.keys("0r\n");
    assert!(last_line(&window).starts_with("Carter swings at"), "{}", last_line(&window));
    assert_eq!(window.inputs, 5);

    window.inputs = 0;
    pick(&mut window, "Tars", "Lieutenant");
    window.keys("0\n");
    assert!(last_line(&window).contains("miss"), "{}", last_line(&window));
    assert_eq!(window.inputs, 4, "with the defence left unrolled");
}

#[test]
fn a_hero_drops_a_minion_in_six() {
    let mut window = boarding(one_success);
    pick(&mut window, "Carter", "Raiders A");
    window.keys("2r1\n");
    assert_eq!((window.who("Raiders A").minions(), window.inputs), (Some(3), 6));
}

#[test]
fn a_hero_hits_a_monster_with_spends_in_nine() {
    let mut window = boarding(one_success);
    pick(&mut window, "Carter", "Lieutenant");
    window.keys("3rxx52\n");
    let lieutenant = window.who("Lieutenant");
    assert_eq!(window.game().table.read(Counter::MonsterStress(lieutenant.id)), Some((5, 12)));
    assert_eq!((lieutenant.health.afflictions.injury, window.who("Carter").momentum, window.inputs), (1, 0, 9));
}

#[test]
fn a_foe_hits_a_hero_in_seven_with_the_track_changed() {
    let mut window = boarding(|faces| one_success(faces) && faces[2..] == [2, 1]);
    pick(&mut window, "Lieutenant", "Kantos");
    window.keys("r0rd\n");
    assert_eq!(window.game().table.read(Counter::Stress(window.who("Kantos").id, Confusion)), Some((4, 7)));
    assert_eq!(window.inputs, 7);
}

#[test]
fn any_pool_or_track_moves_by_one_in_one() {
    let mut window = Window::fight("boarding");
    let [carter, lieutenant, pack] = ["Carter", "Lieutenant", "Raiders A"].map(|name| window.who(name).id);
    let steps = [
        ("Threat", Counter::Threat, false),
        ("John Carter Injury", Counter::Stress(carter, Injury), false),
        ("John Carter Luck", Counter::Luck(carter), false),
        ("John Carter Momentum", Counter::Momentum(carter), true),
        ("John Carter Wounds", Counter::Afflictions(carter, Injury), true),
        ("Raider Lieutenant Stress", Counter::MonsterStress(lieutenant), false),
        ("Raiders A minions", Counter::Minions(pack), false),
    ];
    for (name, counter, up_first) in steps {
        for up in [up_first, !up_first] {
            let read = |window: &Window| i16::from(window.game().table.read(counter).unwrap().0);
            let before = read(&window);
            window.click(&format!("{name} {}", if up { "up" } else { "down" }));
            assert_eq!(read(&window) - before, if up { 1 } else { -1 }, "{name}");
        }
    }
    assert_eq!(window.inputs, 2 * steps.len());
}

#[test]
fn buying_a_tie_takes_one() {
    let mut window = boarding(one_success);
    pick(&mut window, "Carter", "Lieutenant");
    window.keys("1r");
    assert!(window.shows("Hit on a tie"));
    window.inputs = 0;
    window.keys("b");
    assert!(window.shows("Lieutenant holds on a tie") && window.shows("Threat 22 → 21"));
    assert_eq!(window.inputs, 1);
}

#[test]
fn a_counterstrike_takes_one() {
    let mut window = boarding(one_success);
    pick(&mut window, "Lieutenant", "Kantos");
    window.keys("r4");
    window.inputs = 0;
    window.keys("s");
    let card = window.game().card.as_ref().unwrap();
    assert_eq!(
        (card.actor(), card.timing),
        (Some(window.who("Kantos").id), Timing::Counterstrike(window.who("Lieutenant").id))
    );
    assert_eq!((window.who("Kantos").momentum, window.inputs), (0, 1));
}

#[test]
fn ending_the_round_and_undo_take_one_each() {
    let mut window = Window::fight("boarding");
    window.keys("n");
    assert_eq!((window.game().table.scene.round, window.inputs), (Some(2), 1));
    window.ctrl(Key::Z);
    assert_eq!((window.game().table.scene.round, window.inputs), (Some(1), 2));
}

#[test]
fn a_foe_interrupts_in_two() {
    let mut window = Window::fight("boarding");
    window.keys(&(window.digit("Raiders B") + "i"));
    assert!(window.who("Raiders B").turn.interrupting);
    assert_eq!((window.game().table.threat, window.inputs), (21, 2));
}

#[test]
fn reinforcements_take_three() {
    let mut window = Window::fight("boarding");
    window.keys("+4\n");
    assert_eq!((window.who("Raiders C").minions(), window.game().table.threat, window.inputs), (Some(4), 18, 3));
}

#[test]
fn a_group_test_for_four_takes_six() {
    let mut window = Window::fight("boarding");
    window.send(Action::Remove(window.who("Sola").id));
    window.keys("g3104\n");
    assert_eq!(["Dejah", "Carter", "Kantos", "Tars"].map(|name| window.who(name).momentum), [2, 0, 0, 3]);
    assert!(last_line(&window).contains("Kantos fails"));
    assert_eq!(window.inputs, 6);
}

#[test]
fn a_foe_moves_and_hits_a_hero_as_suggested_in_three() {
    for by_pointer in [false, true] {
        let mut window = boarding(|faces| faces[0] <= 5 && faces[1] <= 11);
        window.keys("z");
        window.inputs = 0;
        if by_pointer {
            clicks(&mut window, &["Roll it", "0 successes", "Apply"]);
        } else {
            window.keys("\n0\n");
        }
        let (table, lieutenant) = (&window.game().table, window.who("Lieutenant"));
        let victim = table.engaging(lieutenant).next().expect("he has not closed in");
        assert!(table.has_acted(lieutenant) && victim.health != Window::fight("boarding").who(&victim.name).health);
        assert_eq!((&window.game().card, window.inputs), (&None, 3));
    }
}

fn clicks(window: &mut Window, controls: &[&str]) {
    controls.iter().for_each(|control| window.click(control));
}

#[test]
fn the_pointer_alone_takes_no_more_inputs() {
    let (extra, roll) = ("Carter: Extra damage", "Lieutenant: roll");
    let jobs: [(&[&str], &str); 4] = [
        (&["Carter acts", "Attack Lieutenant", "0 successes", "Apply"], "miss"),
        (&["Carter acts", "Attack Raiders A", "2 successes", "Raiders A: roll", "1 damage", "Apply"], "cuts down"),
        (
            &["Carter acts", "Attack Lieutenant", "3 successes", roll, extra, extra, "5 damage", "2 Effects", "Apply"],
            "7",
        ),
        (
            &[
                "Pick Raider Lieutenant",
                "Attack Kantos",
                "0 successes",
                roll,
                "Kantos: roll damage",
                "Kantos: take it as Confusion",
                "Apply",
            ],
            "Kantos",
        ),
    ];
    for (controls, told) in jobs {
        let mut window = boarding(|faces| one_success(faces) && faces[2..] == [2, 1]);
        clicks(&mut window, controls);
        assert!(last_line(&window).contains(told), "{}", last_line(&window));
    }

    let mut window = Window::fight("boarding");
    window.send(Action::Remove(window.who("Sola").id));
    clicks(
        &mut window,
        &["Card: Test for everyone", "3 successes", "1 successes", "0 successes", "4 successes", "Apply"],
    );
    assert_eq!(["Dejah", "Carter", "Kantos", "Tars"].map(|name| window.who(name).momentum), [2, 0, 0, 3]);
    clicks(&mut window, &["Pick Raiders B", "Card: Interrupt"]);
    assert!(window.who("Raiders B").turn.interrupting);
    clicks(&mut window, &["Reinforce", "Bring them on"]);
    assert!(window.who("Raiders C").minions().is_some());
}
