//! The player screen, in both its places.

use egui::{Key, Shape};
use jeddak::game::Move;
use jeddak::table::{Action, Card, Side};

use crate::harness::Window;

/// Every word on the screen, whether or not it has an accessible name.
pub fn painted(window: &Window) -> String {
    fn words(shape: &Shape) -> String {
        match shape {
            Shape::Text(text) => format!("{}\n", text.galley.text()),
            Shape::Vec(shapes) => shapes.iter().map(words).collect(),
            _ => String::new(),
        }
    }
    window.harness.output().shapes.iter().map(|clipped| words(&clipped.shape)).collect()
}

#[test]
fn the_turned_window_paints_no_secret_and_heeds_only_the_way_back() {
    let mut window = Window::fight("boarding");
    let foe = window.game().table.side(Side::Foes).next().unwrap().id;
    window.send(Action::Rename(foe, "Xyzzy".into()));
    window.send(Move::Note("Xyzzy waits".into()));
    window.click("Hide Xyzzy");
    assert!(painted(&window).contains("Xyzzy"));

    window.key(Key::Y);
    let (words, before) = (painted(&window), window.game().clone());
    assert!(words.contains("Carter") && words.contains("Round 1"), "{words}");
    assert!(!words.contains("Xyzzy") && !words.contains("Threat") && !window.shows("Xyzzy"), "{words}");
    [Key::N, Key::Num1, Key::CloseBracket].into_iter().for_each(|key| window.key(key));
    window.ctrl(Key::Z);
    assert!(*window.game() == before);

    window.key(Key::Y);
    window.click("Reveal Xyzzy on the map");
    window.command("foes' numbers");
    window.key(Key::Y);
    assert!(painted(&window).contains("Xyzzy") && painted(&window).contains("Threat"));
}

#[test]
fn the_second_window_opens_and_closes_and_the_game_goes_on() {
    let mut window = Window::fight("boarding");
    let before = window.game().clone();
    for open in [true, false] {
        window.ctrl(Key::D);
        assert_eq!(window.shows("the players' screen"), open);
    }
    assert!(*window.game() == before);
}

#[test]
fn the_top_bar_works_the_player_screen_from_its_one_row() {
    let mut window = Window::fight("boarding");
    assert!((window.rect("Player screen").center().y - window.rect("Threat").center().y).abs() < 4.0);
    let mut choose = |item| {
        window.click("Player screen");
        window.click(item);
        (window.game().numbers_shown, window.shows("the players' screen"), window.shows("Back to the narrator"))
    };
    assert_eq!(choose("Show foes' numbers and Threat"), (true, false, false));
    assert_eq!(choose("Hide foes' numbers and Threat"), (false, false, false));
    assert_eq!(choose("Turn this screen round"), (false, false, true));
    window.key(Key::Y);
    window.click("Player screen");
    window.click("Open a second window");
    assert!(window.shows("the players' screen"));
}

#[test]
fn an_ambush_is_laid_in_the_window_without_the_players_seeing() {
    let mut window = Window::fight("white-apes");
    window.key(Key::Plus);
    window.click("They arrive hidden");
    window.click("Bring them on");
    let lurker = window.game().table.combatants.last().unwrap().id;
    window.send(jeddak::table::Action::Rename(lurker, "Lurker".into()));
    assert!(window.who("Lurker").hidden);
    let zone = window.game().table.scene.map.as_ref().unwrap().zones[0].clone();
    window.click(&format!("Zone: {}", zone.name));
    ["A secret trap", "Danger rating up"].into_iter().for_each(|control| window.click(control));
    window.key(Key::Escape);
    assert!(painted(&window).contains("Danger 1 · secret"));
    window.key(Key::Y);
    assert!(!painted(&window).contains("Danger") && !painted(&window).contains("Lurker"));
}

#[test]
fn a_picture_is_shown_saved_exported_taken_down_and_undone() {
    let mut window = Window::fight("boarding");
    let (file, export) = (window.folder().join("The letter.png"), window.folder().join("night.ron"));
    image::RgbImage::new(40, 30).save(&file).unwrap();
    window.click("Player screen");
    window.click("Show a picture…");
    window.click("Choose a file…");
    window.type_path(&file);
    let picture = window.game().handout().unwrap().clone().picture_mut().unwrap().clone();
    window.key(Key::Y);
    while painted(&window).contains("AMIDSHIPS") {
        window.settle();
    }
    assert!(painted(&window).contains("Round 1") && !painted(&window).contains("letter"));
    window.key(Key::Y);

    window.command("take the picture down");
    assert_eq!(window.game().handout(), None);
    window.command("players a picture");
    window.click("Show The letter");
    window.ctrl(Key::Z);
    assert_eq!(window.game().handout(), None);
    window.ctrl(Key::Z);
    window.app().library().export(window.game(), &export).unwrap();
    let elsewhere = Window::new().restart(Some(&export));
    assert_eq!(elsewhere.game().handout(), window.game().handout());
    assert!(elsewhere.app().library().pictures().contains(&picture));
}

#[test]
fn a_blow_plays_out_for_under_a_second_unless_motion_is_off() {
    // What is painted at each quarter of a second after a miss.
    let frames = |window: &mut Window| {
        let mut card = Card::attack(window.who("Carter").id, Some(window.who("Lieutenant").id));
        card.parts.iter_mut().zip([0, 3]).for_each(|(part, score)| part.successes = Some(score));
        window.send(card);
        window.harness.state_mut().send(Move::Apply);
        [(); 5].map(|()| {
            window.harness.step();
            painted(window).lines().filter(|line| *line == "Miss").count()
        })
    };
    let mut window = Window::fight("boarding");
    assert!(matches!(frames(&mut window), [_, 1, .., 0]));
    window.command("motion on the map");
    let mut window = window.restart(None);
    window.key(Key::Enter);
    assert_eq!(frames(&mut window), [0; 5]);
}

#[test]
fn the_players_see_the_tokens_in_the_narrators_order() {
    let mut window = Window::fight("boarding");
    window.keys("270\n560\n180\n");
    let names = ["Carter", "Tars", "Dejah", "Sola", "Kantos", "Lieutenant", "Raiders A", "Raiders B"];
    let ours = names.map(|name| window.rect(&format!("Token: {}", window.who(name).name)).center().x);
    window.keys("y");
    let theirs = names.map(|name| {
        let texts = window.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text() == name => Some(text.visual_bounding_rect().center()),
            _ => None,
        });
        texts.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap().x
    });
    for (left, right) in (0..names.len()).flat_map(|left| (0..names.len()).map(move |right| (left, right))) {
        assert!(
            ours[left] + 50.0 > ours[right] || theirs[left] < theirs[right],
            "{} and {}",
            names[left],
            names[right]
        );
    }
}
