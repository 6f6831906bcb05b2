//! One of the forecast's fights, read as a log.

use egui::{Context, ScrollArea, Ui};

use crate::forecast::Forecast;
use crate::game::Game;
use crate::table::Side;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip};

pub(super) struct Sample {
    run: u64,
    game: Game,
    shows_dice: bool,
}

impl Sample {
    pub fn first(forecast: &Forecast) -> Self {
        Self { run: 0, game: forecast.sample(0), shows_dice: false }
    }

    /// Returns whether it is still open.
    pub fn show(&mut self, ctx: &Context, forecast: &Forecast) -> bool {
        let answer = dialog::show(ctx, "A sample fight", |ui| {
            ui.label(theme::strong(format!("Fight {}: {}.", self.run + 1, self.ending())));
            let height = (ctx.content_rect().height() - 230.0).max(120.0);
            let area = ScrollArea::vertical().id_salt(self.run).auto_shrink(false);
            area.min_scrolled_height(height).max_height(height).show(ui, |ui| self.log(ui));
            dialog::buttons(ui, |ui| {
                if ui.add(Button::new("Another fight").primary()).clicked() {
                    self.run += 1;
                    self.game = forecast.sample(self.run);
                }
                dialog::cancel_button(ui, "Close");
                self.shows_dice ^= ui.add(Chip::new("Show the dice", self.shows_dice)).clicked();
            });
            None::<()>
        });
        matches!(answer, Answer::Waiting)
    }

    fn ending(&self) -> &'static str {
        match self.game.victor() {
            Some(Side::Heroes) => "the party wins",
            Some(Side::Foes) => "the party loses",
            None => "cut off, undecided",
        }
    }

    fn log(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 5.0;
        let mut last = None;
        for (position, entry) in self.game.log.iter().enumerate() {
            if last.replace(entry).is_none_or(|last| !last.shares_heading(entry)) {
                ui.label(theme::strong(entry.heading()).color(theme::palette(ui).brass));
            }
            widgets::line(ui, &entry.sentence);
            if self.shows_dice && !entry.details.is_empty() {
                ui.indent(position, |ui| entry.details.iter().for_each(|line| drop(widgets::line(ui, line))));
            }
        }
    }
}
