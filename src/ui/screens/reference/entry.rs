//! One statement of the reference: its words, where it comes from, and its table.

use egui::text::LayoutJob;
use egui::{FontId, Frame, Label, Margin, Stroke, TextFormat, Ui, vec2};

use super::search::Search;
use crate::rules::Switches;
use crate::store::reference::{Basis, Statement};
use crate::ui::kit::theme::{self, BODY};

const LINE: f32 = 20.0;
const CELL_GAP: f32 = 18.0;
const ROW_MARGIN: i8 = 8;

pub(super) fn ui(ui: &mut Ui, statement: &Statement, switches: &Switches, search: &Search) {
    let palette = theme::palette(ui);
    let mut job = LayoutJob::default();
    if !statement.term.is_empty() {
        let colon = if matches!(statement.basis, Basis::Switch(_)) { ":" } else { "" };
        append(ui, &mut job, &format!("{}{colon} ", statement.term), theme::bold(BODY), search);
    }
    append(ui, &mut job, &statement.text, theme::regular(BODY), search);
    let source = match statement.basis {
        Basis::Printed => None,
        Basis::Ruling => Some((statement.basis.name().into(), palette.brass)),
        Basis::HouseValue => Some((statement.basis.name().into(), palette.warning)),
        Basis::Screen => Some((statement.basis.name().into(), palette.quiet)),
        Basis::Switch(switch) => Some((format!("switch, set to: {}", switch.setting(switches).1), palette.hero)),
    };
    if let Some((source, ink)) = source {
        let format = TextFormat { line_height: Some(LINE), ..TextFormat::simple(theme::italic(BODY), ink) };
        job.append(&format!(" [{source}]"), 0.0, format);
    }
    ui.add(Label::new(job).wrap());
    if !statement.rows.is_empty() {
        table(ui, statement, search);
    }
    ui.add_space(5.0);
}

fn append(ui: &Ui, job: &mut LayoutJob, text: &str, font: FontId, search: &Search) {
    let palette = theme::palette(ui);
    let plain = TextFormat { line_height: Some(LINE), ..TextFormat::simple(font, palette.text) };
    let found = TextFormat { background: palette.chosen, underline: Stroke::new(1.0, palette.brass), ..plain.clone() };
    for (stretch, is_found) in search.stretches(text) {
        job.append(stretch, 0.0, if is_found { found.clone() } else { plain.clone() });
    }
}

/// Striped rows. The last column takes the spare width, and wraps.
fn table(ui: &mut Ui, Statement { columns, rows, .. }: &Statement, search: &Search) {
    let palette = theme::palette(ui);
    let room = ui.available_width() - 2.0 * f32::from(ROW_MARGIN);
    let head = (!columns.is_empty()).then_some((columns, theme::bold(BODY)));
    let rows: Vec<_> = head.into_iter().chain(rows.iter().map(|row| (row, theme::regular(BODY)))).collect();
    let count = rows.first().map_or(0, |(row, _)| row.len());
    let widest = |column: usize| {
        let cells = rows.iter().filter_map(|(row, font)| Some((row.get(column)?.clone(), font.clone())));
        let widths = cells.map(|(cell, font)| ui.painter().layout_no_wrap(cell, font, palette.text).size().x);
        (widths.fold(0.0, f32::max) + 2.0).min(room * 0.6)
    };
    let mut widths: Vec<f32> = (0..count.saturating_sub(1)).map(widest).collect();
    widths.push((room - widths.iter().map(|width| width + CELL_GAP).sum::<f32>()).max(60.0));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(CELL_GAP, 0.0);
        ui.spacing_mut().interact_size.y = LINE;
        for (number, (row, font)) in rows.into_iter().enumerate() {
            let fill = if number % 2 == 0 { palette.card } else { palette.ground };
            Frame::new().fill(fill).corner_radius(4.0).inner_margin(Margin::symmetric(ROW_MARGIN, 2)).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    for (cell, &width) in row.iter().zip(&widths) {
                        let mut job = LayoutJob::default();
                        append(ui, &mut job, cell, font.clone(), search);
                        ui.vertical(|ui| {
                            ui.set_width(width);
                            ui.add(Label::new(job).wrap());
                        });
                    }
                });
            });
        }
    });
}
