//! A narrator's plain text, with its lists hung and its tables in columns.

use egui::text::LayoutJob;
use egui::{Label, Stroke, TextFormat, Ui, vec2};

use super::theme;
use super::widgets::{prose, prose_format};
use crate::links;

const GAP: f32 = 14.0;

pub fn show(ui: &mut Ui, text: &str, size: f32) {
    let text = links::plain(text);
    let lines: Vec<_> = text.lines().collect();
    for run in lines.chunk_by(|above, below| above.contains('|') && below.contains('|')) {
        match run {
            [line] if line.trim().is_empty() => {}
            [line] if let Some((depth, mark, words)) = item(line) => {
                ui.horizontal_top(|ui| {
                    ui.add_space(GAP * f32::from(depth));
                    let format = TextFormat { color: theme::palette(ui).brass, ..prose_format(ui, size) };
                    ui.label(LayoutJob::single_section(mark.into(), format));
                    prose(ui, words, size);
                });
            }
            [line] => prose(ui, line, size),
            rows => table(ui, rows, size),
        }
    }
}

/// Whether it opens with a list or a table, and so needs no bullet.
pub fn is_laid_out(text: &str) -> bool {
    let text = links::plain(text);
    text.lines().next().and_then(item).is_some() || text.lines().take(2).filter(|it| it.contains('|')).count() == 2
}

/// A list item's depth, mark and words.
fn item(line: &str) -> Option<(u8, &str, &str)> {
    let (mark, words) = line.trim_start().split_once(' ')?;
    let depth = u8::try_from((line.len() - line.trim_start().len()) / 2).unwrap_or(u8::MAX).min(6);
    match mark {
        "-" | "*" | "•" => Some((depth, if depth == 0 { "•" } else { "–" }, words)),
        _ => mark.strip_suffix('.')?.parse::<u16>().is_ok().then_some((depth, mark, words)),
    }
}

fn table(ui: &mut Ui, rows: &[&str], size: f32) {
    let cells = |row: &str| {
        let inside = row.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row);
        inside.split('|').map(|cell| cell.trim().to_owned()).collect::<Vec<_>>()
    };
    let is_rule = |row: &&str| row.contains('-') && row.chars().all(|c| "|-: ".contains(c));
    let rows: Vec<_> = rows.iter().copied().filter(|row| !is_rule(row)).map(cells).collect();
    let longest = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max();
    let shares: Vec<_> = (0..).map_while(longest).map(|letters| letters.clamp(3, 40) as f32 + 2.0).collect();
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
                        ui.add(Label::new(LayoutJob::single_section(cell.clone(), format)).wrap());
                    }
                });
            }
        });
        let rect = line.response.rect;
        ui.painter().hline(rect.x_range(), rect.bottom() + 2.0, Stroke::new(1.0, theme::palette(ui).line));
    }
}
