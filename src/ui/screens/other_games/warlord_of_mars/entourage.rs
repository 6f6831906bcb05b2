//! The Villain's henchmen and reinforcements, shared out as they are typed.

use egui::{Label, Ui};

use super::{OpenGame, amend, place};
use crate::other_games::warlord_of_mars::{Guard, Hero, LARGEST_COUNT, Posting, Situation};
use crate::ui::kit::widgets::{self, CountChip};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::parts;

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
    let mut entourage = hero.entourage;
    ui.horizontal_wrapped(|ui| {
        controls::number(ui, "Henchmen", "Number of henchmen", &mut entourage.henchmen, 0..=LARGEST_COUNT);
        controls::switch(ui, "He holds a Princess", &mut entourage.princess);
    });
    ui.horizontal_wrapped(|ui| {
        controls::number(
            ui,
            "Room for reinforcements",
            "Room in the entourage",
            &mut entourage.room,
            0..=LARGEST_COUNT,
        );
        parts::house_value(ui);
    });
    if entourage.princess {
        due(ui, "Due to her", &mut entourage.due_to_princess);
    }
    due(ui, "Due to him", &mut entourage.due_to_villain);
    let (villain, princess) = entourage.postings();
    if let Some(princess) = princess {
        posting(ui, "Princess", princess);
    }
    posting(ui, "Villain", villain);
    amend(open, &place(hero, Situation::Entourage), "entourage", hero, Hero { entourage, ..hero.clone() });
}

fn due(ui: &mut Ui, caption: &str, guard: &mut Guard) {
    widgets::captioned(ui, caption, 76.0, |ui| {
        for (rank, on) in [("Noble", &mut guard.noble), ("Captain", &mut guard.captain)] {
            controls::switch(ui, rank, on).accessible_name(format!("{caption}: {rank}"));
        }
        ui.add(CountChip::new("Warriors", &mut guard.warriors).max(LARGEST_COUNT).name(format!("{caption}: Warriors")));
    });
}

fn posting(ui: &mut Ui, whom: &str, posting: Posting) {
    let ink = theme::palette(ui).brass;
    parts::well(ui, ink, |ui| {
        let men = if posting.henchmen == 1 { "henchman guards" } else { "henchmen guard" };
        parts::verdict(ui, &format!("{} {men} the {whom}", posting.henchmen), ink);
        if let Some(more) = posting.reinforcements.words() {
            ui.add(Label::new(format!("Reinforced by {more}.")).wrap());
        }
        if let Some(fewer) = posting.left_out.words() {
            form::hint(ui, &format!("No room for {fewer}."));
        }
    });
}
