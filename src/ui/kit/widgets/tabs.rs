use egui::{Align2, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::marks::focus_ring;
use crate::ui::kit::theme;

pub const TAB_HEIGHT: f32 = 40.0;

/// A tab for each page, with the one that is `shown` underlined. Returns the page that was clicked.
pub fn tabs<'a, T: PartialEq>(
    ui: &mut Ui,
    height: f32,
    shown: T,
    pages: impl IntoIterator<Item = (T, &'a str)>,
) -> Option<T> {
    let (palette, mut clicked) = (theme::palette(ui), None);
    for (page, text) in pages {
        let current = page == shown;
        let width = ui.painter().layout_no_wrap(text.into(), theme::bold(theme::BODY), palette.text).size().x + 18.0;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, current, text));
        let font = if current { theme::bold(theme::BODY) } else { theme::regular(theme::BODY) };
        let ink = if current || response.hovered() { palette.text } else { palette.quiet };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
        if current {
            ui.painter().hline(rect.x_range().shrink(4.0), rect.bottom() - 2.0, Stroke::new(2.0, palette.brass));
        }
        focus_ring(ui, &response, theme::RADIUS);
        clicked = response.clicked().then_some(page).or(clicked);
    }
    clicked
}
