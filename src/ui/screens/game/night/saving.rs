//! Says what saving the heroes' advances would do to the library, before it is done.

use egui::Context;

use crate::game::words;
use crate::table::Combatant;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{form, theme};
use crate::ui::screens::game::play::Play;

/// The heroes whom the library has fallen behind, each with what saving would do.
pub fn unsaved<'a>(play: &Play<'a>) -> impl Iterator<Item = (&'a Combatant, String)> + use<'a> {
    let (game, library) = (play.game, play.library);
    game.table.party().filter(|hero| game.ledger(&hero.sheet).next().is_some()).filter_map(move |hero| {
        let Some(entry) = library.characters.get(hero.sheet.id.as_str()).filter(|entry| !entry.is_deleted()) else {
            return Some((hero, "The library has no sheet for them, so this one is added.".into()));
        };
        let gains = words::list(&game.carried_over(&hero.sheet, entry.document()).1);
        let whose = if entry.is_bundled() { "The bundled sheet stays. A copy of your own" } else { "Your sheet" };
        (!gains.is_empty()).then(|| (hero, format!("{whose} gets {gains}.")))
    })
}

/// Returns whether it stays open.
pub fn dialog(ctx: &Context, play: &mut Play) -> bool {
    let answer = dialog::show(ctx, "Save to the library", |ui| {
        for (hero, change) in unsaved(play) {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(theme::strong(&*hero.name).color(theme::palette(ui).hero));
                ui.label(change);
            });
        }
        form::hint(ui, "Nothing else on a sheet changes. Under Characters, you can undo a change or delete a copy.");
        dialog::buttons(ui, |ui| {
            let save = ui.add(Button::new("Save the sheets").primary()).clicked();
            dialog::cancel_button(ui, "Cancel");
            save.then_some(())
        })
    });
    if matches!(answer, Answer::Chose(())) {
        play.save_advances(unsaved(play).map(|(hero, _)| hero.id).collect());
    }
    matches!(answer, Answer::Waiting)
}
