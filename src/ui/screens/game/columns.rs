//! How the table and the adventure share out the window's width, at any size of text.

use egui::{Align, Layout, Rect, Stroke, Ui};

use crate::ui::kit::widgets::region;
use crate::ui::kit::{theme, widgets};

pub const HEROES_WIDTH: f32 = 246.0;
pub const FOES_WIDTH: f32 = 246.0;
/// The action card's row of answers needs this much.
const LEAST_CARD_WIDTH: f32 = 620.0;
const TABS_HEIGHT: f32 = 30.0;

/// A centre with a column on each side or, where that is too tight, one column that shows either.
pub struct Columns {
    pub first: Option<Rect>,
    pub centre: Rect,
    pub second: Option<Rect>,
}

impl Columns {
    pub fn are_folded(width: f32) -> bool {
        width < HEROES_WIDTH + LEAST_CARD_WIDTH + FOES_WIDTH
    }

    /// Draws the dividers and, if folded, the tabs that set `at_second`.
    pub fn new(ui: &mut Ui, all: Rect, titles: [&str; 2], at_second: &mut bool) -> Self {
        let line = Stroke::new(1.0, theme::palette(ui).line);
        if !Self::are_folded(all.width()) {
            let (first, rest) = all.split_left_right_at_x(all.left() + HEROES_WIDTH);
            let (centre, second) = rest.split_left_right_at_x(all.right() - FOES_WIDTH);
            for x in [centre.left() - 0.5, centre.right() + 0.5] {
                ui.painter().vline(x, all.y_range(), line);
            }
            return Self { first: Some(first), centre, second: Some(second) };
        }
        let (side, centre) = all.split_left_right_at_x(all.left() + FOES_WIDTH);
        let (tabs, side) = side.split_top_bottom_at_y(side.top() + TABS_HEIGHT);
        region(ui, "column tabs", tabs.shrink2([6.0, 0.0].into())).with_layout(
            Layout::left_to_right(Align::Center),
            |ui| {
                let pages = [false, true].into_iter().zip(titles);
                *at_second = widgets::tabs(ui, TABS_HEIGHT, *at_second, pages).unwrap_or(*at_second);
            },
        );
        ui.painter().hline(tabs.x_range(), tabs.bottom(), line);
        ui.painter().vline(centre.left() - 0.5, all.y_range(), line);
        Self { first: (!*at_second).then_some(side), centre, second: at_second.then_some(side) }
    }

    /// Whether the card fits only if it runs under the side column too.
    pub fn card_spans(width: f32) -> bool {
        width < FOES_WIDTH + LEAST_CARD_WIDTH
    }
}
