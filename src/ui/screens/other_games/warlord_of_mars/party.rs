//! Woola, weapons and transport.

use egui::Ui;

use super::{Draft, OpenGame, amend, cards, place};
use crate::other_games::warlord_of_mars::{Area, Duel, Hero, LARGEST_COUNT, Mood, Mount, Situation, WOOLA_APPEARANCES};
use crate::ui::kit::widgets::{Button, Chip};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::parts;

pub(super) fn woola(ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
    let woola = open.game.woola;
    let left = format!("Woola has {} of his {WOOLA_APPEARANCES} appearances left.", woola.left());
    let would_come = cards::allows(ui, woola.would_come(hero.id), &left);
    if ui.add_enabled(would_come, Button::new("Call Woola").primary()).clicked() {
        open.play(&place(hero, Situation::Woola), "call Woola", |board, cx| board.call_woola(hero.id, cx));
    }
}

/// The chips for being unarmed and imprisoned.
pub(super) fn plight(ui: &mut Ui, hero: &mut Hero) {
    for (text, on) in [("Unarmed", &mut hero.unarmed), ("Imprisoned", &mut hero.imprisoned)] {
        let chip = Chip::new(text, *on).colour(theme::palette(ui).foe);
        *on ^= ui.add(chip.name(format!("The Hero is {}", text.to_lowercase()))).clicked();
    }
}

pub(super) fn weapons(ui: &mut Ui, open: &mut OpenGame, hero: &Hero, draft: &mut Draft) {
    let (id, place) = (hero.id, place(hero, Situation::Weapons));
    if !hero.unarmed {
        return form::hint(ui, "The party is armed. If it loses its weapons, press Unarmed beside the hero's name.");
    }
    if hero.city_game.is_some() {
        controls::switch_between(ui, "In a Deserted Area", &mut draft.area, [Area::Peopled, Area::Deserted]);
    }
    let may = cards::allows(ui, hero.may_seek_weapons(draft.area), "The Hero may duel for weapons.");
    ui.horizontal_wrapped(|ui| {
        let (won, lost) = (Button::new("Won the duel").primary(), Button::new("Lost the duel"));
        for (button, duel) in [(won, Duel::Won), (lost, Duel::Lost)] {
            if ui.add_enabled(may, button).clicked() {
                open.play(&place, "weapons", |board, cx| board.seek_weapons(id, draft.area, duel, cx));
            }
        }
        if ui.add(Button::new("Beat some Warriors")).on_hover_text("Anywhere: the party takes their weapons").clicked()
        {
            open.play(&place, "weapons", |board, cx| board.take_weapons(id, cx));
        }
    });
}

pub(super) fn transport(ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
    let (place, mut changed) = (place(hero, Situation::Transport), hero.clone());
    controls::number(ui, "In the party, with the Hero", "Size of the party", &mut changed.party, 1..=LARGEST_COUNT);
    amend(open, &place, "party", hero, changed);
    let may = cards::allows(ui, hero.may_seek_transport(), "The party may look for thoats or fliers.");
    ui.horizontal_wrapped(|ui| {
        for mount in Mount::ALL {
            let text = format!("Acquire {}", mount.name().to_lowercase());
            if ui.add_enabled(may, Button::new(&text)).clicked() {
                open.play(&place, text.to_lowercase(), |board, cx| board.acquire(hero.id, mount, cx));
            }
        }
        if hero.transport.is_some() && ui.add(Button::new("Go on foot")).clicked() {
            amend(open, &place, "go on foot", hero, Hero { transport: None, ..hero.clone() });
        }
    });
    let (words, room, mood) = match hero.transport {
        None => ("On foot".into(), "Set the party's size before acquiring".into(), Mood::Plain),
        Some(transport) => {
            let mood = if transport.is_outgrown(hero.party) { Mood::Bad } else { Mood::Good };
            (transport.words(), transport.room_words(hero.party), mood)
        }
    };
    let ink = cards::ink(ui, mood);
    parts::well(ui, ink, |ui| {
        parts::verdict(ui, &words, ink);
        ui.label(format!("{room}."));
    });
}
