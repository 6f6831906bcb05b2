use egui::{Grid, Ui, vec2};

use super::Button;
use crate::rules::{Attribute, Pair};
use crate::ui::kit::theme;

/// Every pair, laid out as on a character sheet. `cell` gives each its text and its tooltip.
pub fn pair_grid(ui: &mut Ui, current: Option<Pair>, cell: impl Fn(Pair) -> (String, String)) -> Option<Pair> {
    let mut picked = None;
    Grid::new("pairs").spacing(vec2(3.0, 3.0)).min_col_width(58.0).show(ui, |ui| {
        ui.label("");
        for attribute in &Attribute::ALL[1..] {
            ui.label(theme::quiet(attribute.name()));
        }
        ui.end_row();
        for &first in &Attribute::ALL[..5] {
            ui.label(theme::quiet(first.name()));
            for &second in &Attribute::ALL[1..] {
                if second <= first {
                    ui.label("");
                    continue;
                }
                let (pair, (text, hint)) = (Pair(first, second), cell(Pair(first, second)));
                let button = Button::new(text).name(pair.to_string()).min_size(vec2(58.0, theme::CONTROL));
                if ui.add(if current == Some(pair) { button.primary() } else { button }).on_hover_text(hint).clicked() {
                    picked = Some(pair);
                }
            }
            ui.end_row();
        }
    });
    picked
}
