//! A beat's handouts, each shown or taken down with one click.

use egui::{Label, Ui, vec2};

use crate::adventure::Beat;
use crate::game::Move;
use crate::ui::kit::{exhibit, theme, tile, widgets};
use crate::ui::screens::game::play::Play;

const LEAST_WIDTH: f32 = 250.0;

pub fn show(ui: &mut Ui, play: &mut Play, beat: &Beat) {
    if beat.handouts.is_empty() {
        return;
    }
    ui.add_space(4.0);
    widgets::heading(ui, "Handouts");
    let (across, brass) = (((ui.available_width() / LEAST_WIDTH) as usize).max(1), theme::palette(ui).brass);
    let handouts: Vec<_> = beat.handouts.iter().enumerate().collect();
    for row in handouts.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &(place, handout)) in columns.iter_mut().zip(row) {
                let is_up = play.game.handout().is_some_and(|up| up.looks_like(handout));
                let (verb, hint) = if is_up { ("Take down", "Take it down") } else { ("Show", "Show the players") };
                let contents = |ui: &mut Ui| {
                    ui.horizontal(|ui| {
                        exhibit::thumbnail(ui, &handout.shows, play.library.pictures(), vec2(84.0, 60.0));
                        ui.vertical(|ui| {
                            ui.add_space(10.0);
                            ui.add(Label::new(theme::strong(&handout.title)).truncate());
                            ui.add(Label::new(theme::quiet(hint)).truncate());
                        });
                    });
                };
                let name = format!("{verb} {}", handout.title);
                if ui.push_id(place, |ui| tile::member(ui, &name, is_up.then_some(brass), contents)).inner.clicked() {
                    play.send(Move::ShowPicture((!is_up).then(|| handout.clone())));
                }
            }
        });
    }
}
