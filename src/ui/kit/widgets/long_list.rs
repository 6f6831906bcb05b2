use egui::{Id, Ui, vec2};

/// A list this short is laid out whole.
const SHORT: usize = 24;
/// How far past the view rows are still laid out, so that Tab can reach the next.
const MARGIN: f32 = 160.0;

/// Lays out one row of a list of `rows`, or only leaves room for it if it is far from view and not `wanted`.
pub fn row_in_view(ui: &mut Ui, rows: usize, id: Id, guess: f32, wanted: bool, contents: impl FnOnce(&mut Ui)) {
    if rows <= SHORT {
        return contents(ui);
    }
    let (top, view) = (ui.cursor().top(), ui.clip_rect().expand(MARGIN));
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(guess);
    if wanted || (top < view.bottom() && top + height > view.top()) {
        contents(ui);
        let height = ui.cursor().top() - top - ui.spacing().item_spacing.y;
        ui.data_mut(|data| data.insert_temp(id, height));
    } else {
        ui.allocate_space(vec2(0.0, height));
    }
}
