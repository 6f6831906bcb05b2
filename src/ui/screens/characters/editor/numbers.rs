//! The six attributes, and all that follows from them.

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Layout, Rect, RichText, Role, Sense, Stroke, StrokeKind, TextFormat, Ui, UiBuilder,
    WidgetInfo, pos2, vec2,
};

use super::Access;
use crate::rules::{ALLOWED, Attribute, Attributes, Character, DamageType, Pair, Rank, USUAL};
use crate::ui::kit::form::{hint, section};
use crate::ui::kit::theme::{self, BODY, RADIUS};
use crate::ui::kit::widgets::{self, Button, Number, Pips};

const GAP: f32 = 5.0;
const TILE: f32 = 62.0;
const GRID_ROW: f32 = 23.0;

pub fn show(ui: &mut Ui, sheet: &mut Character, access: Access) {
    ui.add_space(6.0);
    attributes(ui, &mut sheet.attributes, access);
    let odd = Attribute::ALL.into_iter().filter(|&each| !USUAL.contains(&sheet.attributes[each]));
    let odd: Vec<_> = odd.map(|each| format!("{} {}", each.name(), sheet.attributes[each])).collect();
    if !odd.is_empty() && access == Access::Edit {
        let (least, most) = USUAL.into_inner();
        widgets::warning(ui, format!("{}: kept, though {least} to {most} is usual", odd.join(", ")));
    }
    section(ui, "Stress", |_| ());
    tracks(ui, sheet);
    section(ui, "Target numbers", |ui| drop(ui.label(theme::quiet("target / two successes"))));
    grid(ui, &sheet.attributes);
}

fn attributes(ui: &mut Ui, attributes: &mut Attributes, access: Access) {
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), TILE));
    let pitch = (strip.width() + GAP) / 6.0;
    for (place, attribute) in (0u8..).zip(Attribute::ALL) {
        let rect = Rect::from_min_size(strip.min + vec2(f32::from(place) * pitch, 0.0), vec2(pitch - GAP, TILE));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(attribute).max_rect(rect));
        tile(ui, rect, attribute, &mut attributes[attribute], access);
    }
}

fn tile(ui: &mut Ui, rect: Rect, attribute: Attribute, rating: &mut u8, access: Access) {
    let (palette, name) = (theme::palette(ui), attribute.name());
    let usual = access == Access::ReadOnly || USUAL.contains(rating);
    let (edge, ink) = if usual { (palette.line, palette.text) } else { (palette.warning, palette.warning) };
    ui.painter().rect(rect, 8.0, palette.card, Stroke::new(1.0, edge), StrokeKind::Inside);
    let colour = palette.track(attribute.damage_type());
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        name,
        theme::regular(BODY),
        colour,
    );
    let middle = Rect::from_center_size(rect.center_top() + vec2(0.0, 22.0), vec2(36.0, 32.0));
    if access == Access::ReadOnly {
        ui.painter().text(middle.center(), Align2::CENTER_CENTER, *rating, theme::bold(24.0), ink);
        announce(ui, rect, format!("{name} {rating}"));
        return;
    }
    ui.place(middle, Number::new(name, rating).range(ALLOWED).size(middle.size(), 24.0).colour(ink));
    for (sign, way, by) in [("−", "down", -1), ("+", "up", 1)] {
        let at = Rect::from_center_size(middle.center() + vec2(f32::from(by) * 27.0, 0.0), vec2(18.0, 26.0));
        let wanted = rating.saturating_add_signed(by);
        // Tab passes these by, so that six ratings can be typed in a row.
        let button = Button::new(sign).quiet().square(18.0).min_size(at.size()).name(format!("{name} {way}")).no_tab();
        if ALLOWED.contains(&wanted) && ui.place(at, button).clicked() {
            *rating = wanted;
        }
    }
}

/// Gives painted figures an accessible name.
fn announce(ui: &Ui, rect: Rect, words: String) -> egui::Response {
    let response = ui.interact(rect, ui.make_persistent_id(&words), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    response
}

fn tracks(ui: &mut Ui, sheet: &Character) {
    let palette = theme::palette(ui);
    let third = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
    let gauge = |ui: &mut Ui, name: &str, length: u8, colour: Color32, source: &str| {
        ui.allocate_ui_with_layout(vec2(third, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(third);
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(format!("{name} {length}")).font(theme::bold(BODY)).color(colour))
                .on_hover_text(source);
            ui.add(Pips::new(length, length, colour).width(third - 8.0));
        });
    };
    ui.horizontal_top(|ui| match sheet.rank {
        Rank::Hero | Rank::Villain => {
            for track in DamageType::ALL {
                let Pair(first, second) = track.attributes();
                let source = format!("The higher of {} and {}", first.name(), second.name());
                gauge(ui, track.name(), sheet.stress()[track], palette.track(track), &source);
            }
        }
        Rank::Monster => {
            gauge(ui, "Stress", sheet.monster_stress(), palette.injury, "One track for all damage");
            hint(ui, "One track: its highest attribute plus its lowest.");
        }
        Rank::Minion => hint(ui, "None. Minions come in packs, and any damage drops one."),
    });
    if sheet.rank == Rank::Hero {
        ui.horizontal_top(|ui| {
            gauge(ui, "Luck", sheet.luck(), palette.hero, "The lowest attribute");
            gauge(ui, "Momentum cap", sheet.momentum_cap(), palette.brass, "The lowest attribute");
        });
    }
}

fn grid(ui: &mut Ui, attributes: &Attributes) {
    let palette = theme::palette(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 7.0 * GRID_ROW));
    let size = vec2(rect.width() / 7.0, GRID_ROW);
    let cell = |column: u8, row: u8| Rect::from_min_size(rect.min + size * vec2(column.into(), row.into()), size);
    for (row, first) in (1..).zip(Attribute::ALL) {
        let font = theme::regular(BODY);
        ui.painter().text(cell(row, 0).center(), Align2::CENTER_CENTER, first.name(), font.clone(), palette.quiet);
        let left = pos2(rect.left(), cell(0, row).center().y);
        ui.painter().text(left, Align2::LEFT_CENTER, first.name(), font.clone(), palette.quiet);
        for (column, second) in (1..).zip(Attribute::ALL).filter(|&(_, second)| second != first) {
            let (pair, at) = (Pair(first, second), cell(column, row).shrink(1.0));
            let target = attributes.target(pair);
            let hovered = announce(ui, at, format!("{pair}: {target}")).hovered();
            let edge = Stroke::new(1.0, palette.line);
            let fill = if hovered { palette.chosen } else { palette.card };
            ui.painter().rect(at, RADIUS - 2.0, fill, edge, StrokeKind::Inside);
            let mut job = LayoutJob::default();
            job.append(&target.number.to_string(), 0.0, TextFormat::simple(theme::bold(BODY), palette.text));
            job.append(&format!("/{}", target.weaker), 2.0, TextFormat::simple(font.clone(), palette.quiet));
            let words = ui.painter().layout_job(job);
            ui.painter().galley(at.center() - words.size() / 2.0, words, palette.text);
        }
    }
}
