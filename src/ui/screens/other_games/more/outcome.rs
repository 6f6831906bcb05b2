//! The tests of the last contest, with their dice.

use egui::{Align2, Label, Role, Sense, Ui, Vec2, WidgetInfo};

use super::{LEAST_SIDE, ink};
use crate::other_games::more::{Outcome, Throw, counted, successes};
use crate::ui::kit::widgets::{Die, DieLook};
use crate::ui::kit::{form, layout, theme};

const FACE: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, outcome: &Outcome) {
    let mut verdicts: Vec<_> = outcome.verdicts.iter().collect();
    verdicts.sort_by_key(|verdict| verdict.seat.of([0, 1]));
    layout::grid(ui, verdicts.len().max(2), LEAST_SIDE * 0.7, verdicts, |ui, verdict| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (Vec2::splat(3.0), FACE);
        ui.add(Label::new(theme::strong(&verdict.words)).wrap());
        for thrown in &verdict.throws {
            ui.horizontal_wrapped(|ui| throw(ui, thrown));
        }
        verdict.sum.iter().for_each(|sum| form::hint(ui, sum));
    });
}

fn throw(ui: &mut Ui, throw: &Throw) {
    let (palette, colour) = (theme::palette(ui), ink(ui, throw.side));
    let (rect, response) = ui.allocate_exact_size([96.0, FACE].into(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, throw.words()));
    response.on_hover_text(counted(throw.successes(), "success"));
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, &throw.part, theme::regular(theme::BODY), colour);
    let total = rect.right_center() - Vec2::X * 5.0;
    ui.painter().text(total, Align2::RIGHT_CENTER, throw.successes(), theme::bold(16.0), palette.text);
    for &face in &throw.faces {
        ui.add(Die::new(face, if successes(&[face]) == 0 { DieLook::Faded } else { DieLook::Filled(colour) }, FACE));
    }
}
