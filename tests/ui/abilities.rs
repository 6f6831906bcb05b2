//! The bestiary and the quick foe, at the table.

use egui::{Key, Modifiers};
use jeddak::game::Move;
use jeddak::rules::Rank;
use jeddak::table::{Card, Die};

use crate::harness::Window;

fn with(foe: &str) -> Window {
    let mut window = Window::fight("boarding");
    window.click("Reinforce");
    window.click("Someone else");
    window.keys(&format!("{foe}\n"));
    window.click("Bring them on");
    window
}

#[test]
fn a_quick_foe_takes_three_inputs() {
    let mut window = Window::fight("boarding");
    let threat = window.game().table.threat;
    window.key_with(Modifiers::SHIFT, Key::Q);
    window.type_text("Pit Horror");
    window.click("Tough Monster");
    let sheet = &window.who("Pit Horror").sheet;
    assert_eq!((sheet.rank, sheet.menace, window.game().table.threat), (Rank::Monster, 3, threat - 2));
    assert_eq!(window.inputs, 3);
    let window = window.restart(None);
    assert!(window.app().library().cast().all(|sheet| sheet.name != "Pit Horror"));
}

#[test]
fn a_roar_is_played_from_the_card_and_shaken_off() {
    let mut window = with("banth");
    window.send(Move::Select(Some(window.who("Banth").id)));
    window.click("Paralysing Roar");
    let victims: Vec<_> = window.game().card.as_ref().unwrap().testers().collect();
    victims.iter().for_each(|_| window.type_text("0"));
    window.key(Key::Enter);
    assert!(victims.iter().all(|&id| window.game().table.get(id).unwrap().bears("Terrified")));
    assert!(window.shows("2 Menace left to spend"));

    window.send(Move::Select(Some(victims[0])));
    window.click("Shake off “Terrified”");
    window.keys("1\n");
    assert!(!window.game().table.get(victims[0]).unwrap().bears("Terrified"));
}

#[test]
fn a_re_roll_is_offered_after_the_dice() {
    let mut window = with("panthan");
    let mut card = Card::attack(window.who("Panthan").id, Some(window.who("Sola").id));
    window.send(card.clone());
    assert!(!window.shows("Old Tricks"));
    (card.parts[0].faces, card.parts[1].successes) = ([19, 2][..].into(), Some(4));
    window.send(card);
    window.click("Panthan: re-roll by Old Tricks");
    let part = &window.game().card.as_ref().unwrap().parts[0];
    assert_eq!([0, 1].map(|die| part.face(Die::Own(die))), [None, Some(2)]);
}
