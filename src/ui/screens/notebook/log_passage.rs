//! The log round an entry that a search has found.

use egui::{Frame, Margin, Stroke, Ui};

use super::{Desk, Leaf};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};

/// So many entries are shown on either side.
const AROUND: usize = 4;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, position: usize) {
    let (log, palette) = (&desk.game.log, theme::palette(ui));
    let (first, last) = (position.saturating_sub(AROUND), (position + AROUND).min(log.len().saturating_sub(1)));
    ui.horizontal_wrapped(|ui| {
        desk.back_button(ui);
        for (text, to) in [("Earlier", first), ("Later", last)] {
            if ui.add_enabled(to != position, Button::new(text).name(format!("{text} in the log"))).clicked() {
                desk.trail.leaves.retain(|&leaf| leaf != Leaf::Log(position));
                desk.open(Leaf::Log(to));
            }
        }
    });
    ui.add_space(12.0);
    widgets::headline(ui, "From the log", 32.0);
    let mut heading = None;
    for (at, entry) in (first..=last).filter_map(|at| Some((at, log.get(at)?))) {
        if heading.replace(entry.heading()) != heading {
            ui.add_space(4.0);
            widgets::heading(ui, &entry.heading());
        }
        let mut frame = Frame::new().inner_margin(Margin::symmetric(10, 5)).corner_radius(theme::RADIUS);
        if at == position {
            frame = frame.fill(palette.chosen).stroke(Stroke::new(1.0, palette.brass));
        }
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::line(ui, &entry.sentence);
            for line in entry.details.iter().filter(|_| at == position) {
                widgets::line(ui, line);
            }
        });
    }
}
