//! The Villain's henchmen and reinforcements, shared out as they are typed.

use egui::{Label, Ui};

use super::situations::place;
use super::{amend, cards};
use crate::other_games::warlord_of_mars::{Board, Guard, Hero, LARGEST_COUNT, Posting, Situation};
use crate::ui::kit::widgets::{self, Chip, CountChip};
use crate::ui::kit::{form, theme};
use crate::ui::screens::other_games::open_game::OpenGame;
use crate::ui::screens::other_games::parts;

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame<Board>, hero: &Hero) {
    let mut entourage = hero.entourage;
    ui.horizontal_wrapped(|ui| {
        parts::number(ui, "Henchmen", "Number of henchmen", &mut entourage.henchmen, 0..=LARGEST_COUNT);
        entourage.princess ^= ui.add(Chip::new("He holds a Princess", entourage.princess)).clicked();
    });
    ui.horizontal_wrapped(|ui| {
        parts::number(ui, "Room for reinforcements", "Room in the entourage", &mut entourage.room, 0..=LARGEST_COUNT);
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
            *on ^= ui.add(Chip::new(rank, *on).name(format!("{caption}: {rank}"))).clicked();
        }
        ui.add(CountChip::new("Warriors", &mut guard.warriors).max(LARGEST_COUNT).name(format!("{caption}: Warriors")));
    });
}

fn posting(ui: &mut Ui, whom: &str, posting: Posting) {
    let ink = theme::palette(ui).brass;
    cards::well(ui, ink, |ui| {
        let men = if posting.henchmen == 1 { "henchman guards" } else { "henchmen guard" };
        cards::large(ui, &format!("{} {men} the {whom}", posting.henchmen), ink);
        if let Some(more) = posting.reinforcements.words() {
            ui.add(Label::new(format!("Reinforced by {more}.")).wrap());
        }
        if let Some(fewer) = posting.left_out.words() {
            form::hint(ui, &format!("No room for {fewer}."));
        }
    });
}
