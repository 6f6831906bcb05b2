//! The game's terms explain themselves: under the pointer, wherever they are written, or all at once on a key.

use egui::epaint::{ClippedShape, TextShape};
use egui::text::LayoutJob;
use egui::{Area, Context, Frame, Id, Label, LayerId, Order, Pos2, Shape, TextFormat, Ui, vec2};

use super::theme::{self, BODY};
use crate::store::glossary::{self, Term};

/// In seconds. It is longer than egui's own, so that a control's own tip comes first.
const DELAY: f32 = 0.7;

/// Calls `visit` with each piece of text that has been painted on a layer in this frame.
fn painted(ctx: &Context, layer: LayerId, mut visit: impl FnMut(&TextShape, egui::Rect)) {
    ctx.graphics(|graphics| {
        for ClippedShape { clip_rect, shape, .. } in graphics.get(layer).into_iter().flat_map(|list| list.all_entries())
        {
            if let Shape::Text(text) = shape {
                visit(text, text.galley.rect.translate(text.pos.to_vec2()).intersect(*clip_rect));
            }
        }
    });
}

fn term_at(ctx: &Context, pointer: Pos2) -> Option<&'static Term> {
    let mut found = None;
    painted(ctx, ctx.layer_id_at(pointer).unwrap_or(LayerId::background()), |text, rect| {
        if rect.contains(pointer) {
            let place = text.galley.cursor_from_pos(pointer - text.pos).index.0;
            let words = text.galley.text();
            let byte = words.char_indices().nth(place).map_or(words.len(), |(byte, _)| byte);
            found = glossary::within(words).find(|(span, _)| (span.start..=span.end).contains(&byte)).map(|it| it.1);
        }
    });
    found
}

/// Explains the term under a pointer that has come to rest. Call it once the screen is drawn.
pub fn explain_under_pointer(ctx: &Context) {
    let (pointer, still, clicked) = ctx.input(|input| {
        let pointer = &input.pointer;
        let place = pointer.hover_pos().filter(|_| !pointer.any_down());
        (place, pointer.time_since_last_movement(), pointer.time_since_last_click())
    });
    let area = Area::new(Id::unique("glossary")).order(Order::Tooltip).interactable(false).fade_in(false);
    let is_another_tip = |layer: &LayerId| layer.order == Order::Tooltip && *layer != area.layer();
    // Someone who has just clicked a word is not asking about it.
    let Some(pointer) = pointer.filter(|_| clicked > still + DELAY) else { return };
    let Some(term) = term_at(ctx, pointer) else { return };
    if still < DELAY {
        ctx.request_repaint_after_secs(DELAY - still);
    } else if !ctx.memory(|memory| memory.areas().visible_layer_ids().iter().any(is_another_tip)) {
        area.fixed_pos(pointer + vec2(8.0, 18.0)).show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(320.0);
                entry(ui, term);
            });
        });
    }
}

/// The terms that have been drawn in this frame, in the glossary's order.
pub fn in_view(ctx: &Context) -> Vec<&'static Term> {
    let mut seen = Vec::new();
    for layer in ctx.memory(|memory| memory.areas().visible_layer_ids()).into_iter().chain([LayerId::background()]) {
        painted(ctx, layer, |text, rect| {
            seen.extend(glossary::within(text.galley.text()).filter(|_| rect.is_positive()).map(|(_, term)| term));
        });
    }
    glossary::terms().iter().filter(|term| seen.contains(term)).collect()
}

pub fn entry(ui: &mut Ui, term: &Term) {
    let (palette, mut job) = (theme::palette(ui), LayoutJob::default());
    job.append(&format!("{}: ", term.name), 0.0, TextFormat::simple(theme::bold(BODY), palette.brass));
    job.append(&term.meaning, 0.0, TextFormat::simple(theme::regular(BODY), palette.text));
    ui.add(Label::new(job).wrap());
}
