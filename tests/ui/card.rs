//! The action card.

use egui::Key;
use jeddak::game::Move;
use jeddak::game::words::percent;
use jeddak::rules::DamageType::{Fear, Injury};
use jeddak::rules::{Range, Score};
use jeddak::table::{Action, Counter, Seat};

use crate::harness::Window;

/// Picks both by their digits, from nothing selected.
pub fn open_attack(window: &mut Window, actor: &str, target: &str) {
    window.send(Move::Select(None));
    window.keys(&(window.digit(actor) + &window.digit(target)));
}

/// Turns to someone's dice of a kind, and types their faces.
#[track_caller]
pub fn faces(window: &mut Window, who: &str, die: &str, faces: &str) {
    let (step, kind) = if die == "die" { ("test", "dice") } else { ("damage", "combat dice") };
    let button = format!("{who}: type the {kind}");
    if !window.shows(&button) {
        window.click(&format!("{who}: {step} step"));
    }
    window.click(&button);
    window.type_text(&format!("{faces} "));
}

/// Opens the drawer, and clicks these in it.
#[track_caller]
pub fn change(window: &mut Window, controls: &[&str]) {
    if !window.shows("Done changing the card") {
        window.click("Change the card");
    }
    controls.iter().for_each(|control| window.click(control));
}

fn score(window: &Window, seat: Seat) -> Option<Score> {
    window.game().table.resolve(window.game().card.as_ref()?).part(seat)?.score
}

fn read(window: &Window, counter: Counter) -> u8 {
    window.game().table.read(counter).unwrap().0
}

fn duel() -> Window {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Carter", "Lieutenant");
    window
}

#[test]
fn faces_are_read_with_any_separator() {
    for typed in ["5 4", "5,4", "5; 4", "54", "2 1"] {
        let mut window = duel();
        faces(&mut window, "Carter", "die", typed);
        assert_eq!(score(&window, Seat::ACTOR).map(|score| score.successes), Some(4), "{typed}");
    }
}

#[test]
fn a_21_is_pointed_out_and_not_taken() {
    let mut window = duel();
    faces(&mut window, "Carter", "die", "21");
    assert!(window.shows("a d20 has no 21"));
    window.type_text("20 3");
    assert_eq!(score(&window, Seat::ACTOR), Some(Score { successes: 2, complications: 1 }));
    assert!(!window.shows("a d20 has no 21"));
}

#[test]
fn changing_a_field_keeps_the_dice_and_nothing_is_spent_until_apply() {
    let mut window = duel();
    let before = window.game().table.clone();
    faces(&mut window, "Carter", "die", "6 12");
    assert_eq!(score(&window, Seat::ACTOR).unwrap().successes, 3);
    change(&mut window, &["Carter: with Pistol"]);
    window.click("Carter: Luck die");
    assert_eq!(score(&window, Seat::ACTOR).unwrap().successes, 3, "one from the 6, and two from Luck");
    assert!(window.shows("Luck 5 → 4"));
    window.key(Key::Escape);
    assert_eq!((&window.game().table, &window.game().card), (&before, &None));
}

#[test]
fn a_mistyped_count_is_taken_back_with_backspace() {
    let mut window = duel();
    window.keys("4");
    window.key(Key::Backspace);
    window.keys("2");
    assert_eq!((score(&window, Seat::ACTOR).unwrap().successes, score(&window, Seat::OPPONENT)), (2, None));
}

#[test]
fn a_kept_complication_becomes_a_tag_and_typing_it_fires_no_shortcut() {
    let mut window = duel();
    window.keys("0c1");
    window.click("Carter: what goes wrong");
    window.type_text("turned ankle 2");
    window.click("Carter: keep as a tag");
    window.click("Apply");
    assert_eq!(window.who("Carter").tags[0].text, "turned ankle 2");
    assert_eq!(window.game().table.scene.round, Some(1));
}

#[test]
fn undo_brings_the_card_back_with_its_dice() {
    let mut window = duel();
    window.keys("0r");
    let before = window.game().clone();
    window.keys("\n");
    window.ctrl(Key::Z);
    assert_eq!(*window.game(), before);
}

#[test]
fn each_track_shows_its_future_and_each_pair_what_it_exposes() {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Lieutenant", "Tars");
    change(&mut window, &["Tars: pair"]);
    assert!(window.shows("Daring + Empathy   10/4   exposes Confusion or Fear"));
    window.click("Tars: pair");
    window.keys("04xx6 0");
    let future = |track| window.node(track).value().unwrap();
    assert_eq!(future("Tars: take it as Fear"), "Fear 6 → 0, 2 Traumas. Hinders Daring and Passion");
    assert_eq!(future("Tars: take it as Injury"), "Injury 8 → 2, 1 Wound. Hinders Cunning and Might");
}

#[test]
fn the_range_comes_from_the_map_and_a_warning_offers_its_remedy() {
    let mut window = Window::fight("white-apes");
    open_attack(&mut window, "Carter", "Ape 1");
    change(&mut window, &[]);
    assert!(window.shows("= 1 + range"), "a pistol at Away");
    change(&mut window, &["Carter: with Sword"]);
    assert!(!window.shows("Too distant for melee"), "he closes in");
    window.click("Close in");
    assert!(window.shows("Too distant for melee"));
    window.click("Leap, adding Threat");
    window.keys("00\n");
    let table = &window.game().table;
    assert_eq!((table.range(window.who("Carter").id, window.who("Ape 1").id), table.threat), (Range::Immediate, 23));
}

#[test]
fn out_of_turn_and_short_of_momentum_warn_and_go_on() {
    let mut window = duel();
    change(&mut window, &["Carter: Momentum die"]);
    assert!(window.shows("Carter is 1 Momentum short"));
    window.keys("00\n");
    open_attack(&mut window, "Raiders A", "Dejah");
    assert!(window.shows("Out of turn"));
    window.keys("00\n");
    assert!(["Carter", "Raiders A"].iter().all(|name| window.game().table.has_acted(window.who(name))));
}

#[test]
fn a_second_action_is_bought_on_the_card() {
    let mut window = duel();
    window.keys("00\n");
    open_attack(&mut window, "Carter", "Lieutenant");
    assert!(window.shows("already acted"));
    window.click("Second action by Luck");
    assert!(!window.shows("already acted"));
    window.keys("00\n");
    assert_eq!(window.who("Carter").luck, 4);
}

#[test]
fn a_helper_and_an_obstacle_join_a_test() {
    let mut window = Window::fight("boarding");
    window.keys(&(window.digit("Kantos") + "t"));
    change(&mut window, &["Kantos: more", "Dejah helps", "Obstacle +1", "Kantos: more"]);
    faces(&mut window, "Kantos", "die", "10 19 3");
    assert!(window.shows("= 1 + obstacle") && window.shows("Success, 1 Momentum"));
    window.keys("\n");
    assert!(window.game().table.has_acted(window.who("Dejah")));
    assert_eq!(window.game().table.threat, 20);
}

#[test]
fn sola_steps_in_and_takes_the_damage() {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Lieutenant", "Dejah");
    window.click("Sola steps in");
    window.keys("02");
    window.type_text("3\n");
    assert_eq!(window.who("Dejah").health, Window::fight("boarding").who("Dejah").health);
    assert!(window.game().log.last().unwrap().sentence.text().contains("Sola for 3"));
}

#[test]
fn damage_said_aloud_a_fall_and_treatment() {
    let mut window = Window::fight("boarding");
    let (tars, digit) = (window.who("Tars").id, window.digit("Tars"));
    window.keys(&format!("{digit}q5 "));
    window.click("Tars: take it as Injury");
    window.keys("\n");
    assert_eq!([Counter::Stress(tars, Injury), Counter::Afflictions(tars, Injury)].map(|it| read(&window, it)), [3, 1]);

    window.keys(&format!("{digit}f02"));
    window.click("Tars: take it as Fear");
    window.keys("\n");
    assert_eq!(read(&window, Counter::Stress(tars, Fear)), 4);

    window.keys(&(window.digit("Sola") + "h"));
    change(&mut window, &["Patient"]);
    window.click("Treat Tars Tarkas");
    window.keys("2\n");
    assert_eq!(read(&window, Counter::Afflictions(tars, Injury)), 0);
}

#[test]
fn a_failure_can_succeed_at_a_cost_and_excess_momentum_can_be_given() {
    let mut window = Window::fight("boarding");
    window.keys(&(window.digit("Kantos") + "t0"));
    window.click("Kantos: succeed at a cost");
    window.keys("\n");
    assert_eq!(window.game().table.threat, 24);

    window.send(Action::Correct(Counter::Momentum(window.who("Dejah").id), 3));
    window.keys(&(window.digit("Dejah") + "t4"));
    assert!(window.shows("2 Momentum lost"));
    for name in ["Dejah: spend", "Give to Sola", "Apply"] {
        window.click(name);
    }
    assert_eq!((window.who("Dejah").momentum, window.who("Sola").momentum), (4, 2));
}

#[test]
fn one_key_steps_through_the_talents_that_are_the_narrators_call() {
    let mut window = duel();
    change(&mut window, &["Carter: pair"]);
    window.click("Might + Passion");
    assert!(window.shows("14/5"));
    window.keys("j");
    assert!(window.shows("16/7"));
    window.keys("j");
    assert!(window.shows("14/5"));
}

#[test]
fn apply_stays_in_view_on_the_tallest_cards() {
    for keys in ["56lll5ccr41", "g0c0c0c0c0c"] {
        let mut window = Window::fight("boarding");
        window.send(Action::EndTurn(window.who("Tars Tarkas").id));
        window.keys(keys);
        assert!(window.rect("Apply").bottom() <= 690.0, "{keys}");
    }
}

#[test]
fn the_odds_show_before_the_roll_and_a_bought_die_gives_what_was_promised() {
    let mut window = duel();
    let (table, card) = (&window.game().table, window.game().card.as_ref().unwrap());
    let resolution = table.resolve(card);
    let [hit, hold] = [Seat::ACTOR, Seat::OPPONENT].map(|seat| table.chance(card, &resolution, seat).unwrap());
    let (stakes, luck) = (table.stakes(card, &resolution).unwrap(), percent(hit.with_luck.unwrap()));
    let odds = format!("All the odds: Hits {}", percent(hit.win));
    window.click(&odds);
    assert!(
        window.shows(&format!("Hits {}", percent(hit.win))) && window.shows(&format!("Holds {}", percent(hold.win)))
    );
    assert!(window.shows(&format!("Affliction {} · felled {}", percent(stakes.affliction), percent(stakes.kill))));
    assert!(window.shows(&format!("a Luck die {luck}")));
    window.click(&odds);
    window.click("Carter: Luck die");
    assert!(window.shows(&format!("Hits {luck}")));
    window.keys("40");
    assert!(!window.shows("Hits "));
}

#[test]
fn each_row_of_a_group_test_shows_its_chance_until_it_is_rolled() {
    use egui_kittest::kittest::Queryable;

    let mut window = Window::fight("boarding");
    let chances = |window: &mut Window| {
        let odds = window.harness.get_by_label_contains("All the odds").rect().center();
        window.click_at(odds);
        let count = window.harness.query_all_by_label_contains("with another d20").count();
        window.click_at(odds);
        count
    };
    window.keys("g");
    assert_eq!(chances(&mut window), 5);
    window.keys("2");
    assert_eq!(chances(&mut window), 4);
}

#[test]
fn an_opposed_tests_difficulty_reaches_both_sides_until_they_are_parted() {
    let mut window = Window::fight("boarding");
    window.keys(&format!("{}o{}", window.digit("Carter"), window.digit("Lieutenant")));
    change(&mut window, &[]);
    let call = |window: &mut Window, name| {
        ["Lieutenant: Difficulty", name].into_iter().for_each(|control| window.click(control));
        window.game().card.iter().flat_map(|card| &card.parts).map(|part| part.difficulty).collect::<Vec<_>>()
    };
    assert_eq!(call(&mut window, "Challenging 2"), [2, 2]);
    ["Carter: more", "Each side has its own pair and Difficulty", "Carter: more"]
        .into_iter()
        .for_each(|control| window.click(control));
    assert_eq!(call(&mut window, "Daunting 3"), [2, 3]);
}
