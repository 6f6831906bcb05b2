//! All that can be changed about a card. It opens over the foot of the map, and leaves the card where it is.

use egui::{Align, Align2, Area, Context, Frame, Id, Layout, Order, Rect, Stroke, Ui, vec2};

use super::{CardForm, MARGIN, Participant};
use crate::table::Seat;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};

/// It grows from here only for an unusually full card, so its controls keep their places.
const HEIGHT: f32 = 190.0;

impl CardForm<'_> {
    /// Returns whether it is to close.
    pub(super) fn drawer(&mut self, ctx: &Context, card: Rect, actor: Participant) -> bool {
        let area = Area::new(Id::unique("card drawer")).order(Order::Middle).fade_in(false).movable(false);
        let area = area.pivot(Align2::LEFT_BOTTOM).fixed_pos(card.left_top()).accessible_name("Changes to the card");
        let shown = area.show(ctx, |ui| {
            let palette = theme::palette(ui);
            let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.outline)).inner_margin(MARGIN);
            let contents = frame.show(ui, |ui| {
                ui.set_width(card.width() - frame.total_margin().sum().x);
                ui.set_min_height(HEIGHT.min(ctx.content_rect().height() / 3.0));
                ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
                widgets::within_window(ui, 60.0, |ui| {
                    let closed = ui.horizontal(|ui| self.drawer_head(ui)).inner;
                    if self.card.is_group() {
                        self.group(ui)
                    } else {
                        self.sides(ui, actor)
                    }
                    ui.horizontal_wrapped(|ui| {
                        self.remedies(ui, actor);
                        self.free_action(ui);
                    });
                    closed
                })
            });
            contents.inner
        });
        shown.inner
    }

    fn drawer_head(&self, ui: &mut Ui) -> bool {
        widgets::heading(ui, "Change the card");
        ui.label(theme::quiet("Dice that are already entered are kept."));
        let close = Button::new("Done").quiet().name("Done changing the card");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(close).clicked()).inner
    }

    fn sides(&mut self, ui: &mut Ui, actor: Participant) {
        let opponent = self.participant(Seat::OPPONENT);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.columns_const(|[left, right]| {
                column(left, "actor", |ui| self.part(ui, actor));
                column(right, "other", |ui| match opponent {
                    Some(opponent) => self.part(ui, opponent),
                    None => self.task(ui, actor),
                });
            });
        });
        for participant in self.participants() {
            self.talent_row(ui, participant);
        }
    }
}

fn column(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui)) {
    let builder = egui::UiBuilder::new().id_salt(salt).layout(Layout::top_down(Align::Min));
    ui.scope_builder(builder, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        contents(ui);
    });
}
