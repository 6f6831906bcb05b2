//! Asking which Affliction a hero loses, when the story lets each shed one.

use egui::Ui;

use super::play::Play;
use crate::table::Action;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;

/// One hero at a time. It takes no room while there is nothing to ask.
pub fn ask(ui: &mut Ui, play: &mut Play) {
    let Some(hero) = play.game.table.party().find(|hero| hero.sheddable().next().is_some()) else { return };
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::strong(format!("Which Affliction does {} shed?", hero.short_name)));
        for track in hero.sheddable() {
            let text = format!("{} (has {})", track.affliction(), hero.health.afflictions[track]);
            let button = Button::new(text).primary().name(format!("{} sheds {}", hero.short_name, track.affliction()));
            if ui.add(button).clicked() {
                play.send(Action::Shed(hero.id, track));
            }
        }
    });
}
