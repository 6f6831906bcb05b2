//! A narrator's plain text, with its lists hung and its tables in columns.

use egui::text::LayoutJob;
use egui::{Label, Stroke, TextFormat, Ui, vec2};

use super::theme;
use super::widgets::{prose, prose_format};
pub use crate::jottings::is_laid_out;
use crate::jottings::{self, Jotting};
use crate::links;

const GAP: f32 = 14.0;

pub fn show(ui: &mut Ui, text: &str, size: f32) {
    for jotting in jottings::read(&links::plain(text)) {
        match jotting {
            Jotting::Line(line) => prose(ui, line, size),
            Jotting::Item { depth, mark, words } => {
                ui.horizontal_top(|ui| {
                    ui.add_space(GAP * f32::from(depth));
                    let format = TextFormat { color: theme::palette(ui).brass, ..prose_format(ui, size) };
                    ui.label(LayoutJob::single_section(mark.into(), format));
                    prose(ui, words, size);
                });
            }
            Jotting::Table(rows) => table(ui, &rows, size),
        }
    }
}

fn table(ui: &mut Ui, rows: &[Vec<&str>], size: f32) {
    let shares = jottings::shares(rows);
    let room = (ui.available_width() - GAP * shares.len() as f32).max(0.0);
    let letter = (room / shares.iter().sum::<f32>()).min(size * 0.6);
    for (place, row) in rows.iter().enumerate() {
        let font_id = if place == 0 { theme::bold(size) } else { theme::regular(size) };
        let line = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (cell, share) in row.iter().zip(&shares) {
                let format = TextFormat { font_id: font_id.clone(), ..prose_format(ui, size) };
                ui.allocate_ui(vec2(letter * share, 0.0), |ui| {
                    ui.set_min_width(letter * share);
                    if !cell.is_empty() {
                        ui.add(Label::new(LayoutJob::single_section((*cell).into(), format)).wrap());
                    }
                });
            }
        });
        let rect = line.response.rect;
        ui.painter().hline(rect.x_range(), rect.bottom() + 2.0, Stroke::new(1.0, theme::palette(ui).line));
    }
}
