//! Everything remembered for one hero, to set by hand.

use egui::{Label, Ui};

use super::{OpenGame, amend, party};
use crate::other_games::warlord_of_mars::{Hero, LARGEST_COUNT, LAST_TURN, Mentalist, WOOLA_APPEARANCES};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{Button, Chip, Field};
use crate::ui::kit::{controls, form};

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
    let mut changed = hero.clone();
    let mut leaves = false;
    form::hint(ui, "Situations keep this up to date. Change it here to put something right, or to join a game midway.");
    open.refusal(ui, "sheet");
    ui.push_id(hero.id, |ui| {
        layout::columns(ui, 0.5, |ui, column| {
            if column == Column::Left {
                layout::card(ui, "The hero", |ui| person(ui, &mut changed));
                layout::card(ui, "The Strategic Game", |ui| shared(ui, open, hero));
                leaves = ui.add(Button::new("Remove this hero")).on_hover_text("You can undo this").clicked();
            } else {
                layout::card(ui, "Discovery bonuses", |ui| bonuses(ui, &mut changed));
            }
        });
    });
    amend(open, "sheet", "hero's sheet", hero, changed);
    if leaves {
        open.play("sheet", "remove hero", |board, cx| board.remove_hero(hero.id, cx));
    }
}

fn person(ui: &mut Ui, hero: &mut Hero) {
    ui.add(Field::new("Name of the hero", &mut hero.name).hint("Name"));
    ui.horizontal_wrapped(|ui| party::plight(ui, hero));
    ui.horizontal_wrapped(|ui| {
        for mentalist in Mentalist::ALL {
            let chip = Chip::new(format!("Has defeated {}", mentalist.name()), hero.defeated.contains(&mentalist));
            if ui.add(chip).clicked() && !hero.defeated.remove(&mentalist) {
                hero.defeated.insert(mentalist);
            }
        }
    });
    controls::number(ui, "In the party, with the Hero", "Size of the party", &mut hero.party, 1..=LARGEST_COUNT);
    if let Some(transport) = &mut hero.transport {
        let caption = format!("{} carry", transport.mount.name());
        controls::number(ui, &caption, "Transport capacity", &mut transport.capacity, 1..=LARGEST_COUNT);
    }
}

fn shared(ui: &mut Ui, open: &mut OpenGame, hero: &Hero) {
    let (mut turn, mut woola) = (open.game.turn, open.game.woola);
    controls::number(ui, "Turn", "Number of the turn", &mut turn, 1..=LAST_TURN);
    let caption = "Woola's appearances so far";
    controls::number(ui, caption, "Woola's appearances", &mut woola.appearances, 0..=WOOLA_APPEARANCES);
    let is_master = woola.master == Some(hero.id);
    if ui.add(Chip::new("Woola follows this hero", is_master)).clicked() {
        woola.master = (!is_master).then_some(hero.id);
    }
    if (turn, woola) != (open.game.turn, open.game.woola) {
        open.edit("sheet", "Strategic Game", |board| (board.turn, board.woola) = (turn, woola));
    }
}

fn bonuses(ui: &mut Ui, hero: &mut Hero) {
    form::hint(ui, "Secrets, from captives who talked and died");
    if let Some(game) = &mut hero.city_game {
        controls::number(ui, "For this city game", "Bonus for this city game", &mut game.bonus, 0..=LARGEST_COUNT);
    }
    let next = &mut hero.next_city_bonus;
    controls::number(ui, "For the next city game", "Bonus for the next city game", next, 0..=LARGEST_COUNT);
    ui.separator();
    form::hint(ui, "Friends: captives in the retinue, +1 each");
    let mut gone = None;
    for (position, friend) in hero.friends.iter().enumerate() {
        let remove = |ui: &mut Ui| {
            if form::remove_button(ui, &format!("friend {}", position + 1)) {
                gone = Some(position);
            }
        };
        form::ends(ui, remove, |ui| _ = ui.add(Label::new(friend).truncate()));
    }
    if let Some(position) = gone {
        hero.lose_friend(position);
    }
    ui.horizontal_wrapped(|ui| {
        let mut name = Kept::new(ui.ctx(), format!("new friend of {:?}", hero.id));
        let field = ui.add(Field::new("Name of a friend", &mut name).hint("Name").width(180.0));
        let is_named = !name.trim().is_empty();
        let pressed = ui.add_enabled(is_named, Button::new("Add").name("Add this friend")).clicked();
        if is_named && (pressed || Field::entered(&field)) {
            hero.befriend(name.take().trim());
        }
    });
}
