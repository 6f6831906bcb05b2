//! Who the character is: portrait, names and rank.

use egui::{
    Align, Align2, Color32, Label, Layout, Popup, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{Access, EditorOutput};
use crate::rules::{Character, Rank};
use crate::store::art;
use crate::store::pictures::Pictures;
use crate::ui::kit::face::{self, Face};
use crate::ui::kit::form::{caption, hint, name_box, remove_button};
use crate::ui::kit::pictures::{self, Texture};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Badge, Button, Chip, Field, Focus, Stepper};

const FACE: f32 = 96.0;
const FACE_COLUMN: f32 = 104.0;
const BEAST: &str = "No person: some talents do not work on it";
const REACH: &str = "Near counts as Immediate for its melee attacks";

pub fn show(
    ui: &mut Ui,
    sheet: &mut Character,
    store: &Pictures,
    access: Access,
    naming: Focus,
    output: &mut EditorOutput,
) {
    let stored = sheet.portrait.as_deref();
    let portrait = stored.map(|name| pictures::portrait(ui.ctx(), store, name, sheet.crop));
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(FACE_COLUMN, FACE), Layout::top_down(Align::Center), |ui| {
            let rect = ui.allocate_space(Vec2::splat(FACE)).1.shrink(2.0);
            face::paint(ui, store, rect, sheet, face::usual_side(sheet));
            if access == Access::Edit {
                if sheet.portrait.is_none() {
                    gallery(ui, rect, sheet, store);
                } else {
                    output.crop_portrait = crop_button(ui, rect);
                }
                portrait_buttons(ui, sheet, output);
            }
        });
        ui.add_space(6.0);
        ui.vertical(|ui| if access == Access::ReadOnly { title(ui, sheet) } else { names(ui, sheet, naming) });
    });
    if let Some(Texture::Failed(error)) = portrait {
        widgets::warning(ui, error.to_string());
    }
    if access == Access::Edit {
        rank(ui, sheet);
    }
}

fn side_colour(ui: &Ui, rank: Rank) -> Color32 {
    if rank == Rank::Hero { theme::palette(ui).hero } else { theme::palette(ui).foe }
}

/// Pressing the face in `rect` offers every one that is drawn.
fn gallery(ui: &mut Ui, rect: egui::Rect, sheet: &mut Character, store: &Pictures) {
    let opener = ui.interact(rect, ui.scope_id().with("face"), Sense::click());
    Popup::menu(&pressable(ui, opener, "Choose a drawn face")).show(|ui| {
        ui.set_width(7.0 * 54.0 + 10.0);
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        ScrollArea::vertical().max_height(290.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for likeness in art::likenesses() {
                    let (rect, response) = ui.allocate_exact_size(Vec2::splat(48.0), Sense::click());
                    let side = face::usual_side(sheet);
                    Face { portrait: None, crop: None, likeness, side }.paint(ui, store, rect, Color32::WHITE);
                    if pressable(ui, response, &format!("Face: {likeness}")).clicked() {
                        sheet.face = likeness.into();
                    }
                }
            });
        });
    });
}

/// The whole portrait in `rect` can be pressed, and a label at its foot says so.
fn crop_button(ui: &Ui, rect: egui::Rect) -> bool {
    let opener = pressable(ui, ui.interact(rect, ui.scope_id().with("crop"), Sense::click()), "Crop the portrait");
    let palette = theme::palette(ui);
    let label = egui::Rect::from_center_size(rect.center_bottom() - vec2(0.0, 8.0), vec2(48.0, 20.0));
    let fill = if opener.hovered() { palette.hover } else { palette.control };
    ui.painter().rect(label, 10.0, fill, Stroke::new(1.0, palette.outline), StrokeKind::Inside);
    ui.painter().text(label.center(), Align2::CENTER_CENTER, "Crop", theme::regular(theme::BODY), palette.text);
    opener.clicked()
}

fn pressable(ui: &Ui, response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    widgets::focus_ring(ui, &response, theme::RADIUS);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(name)
}

fn portrait_buttons(ui: &mut Ui, sheet: &Character, output: &mut EditorOutput) {
    let has_one = sheet.portrait.is_some();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (text, width) =
            if has_one { ("Change", FACE_COLUMN - theme::CONTROL) } else { ("Portrait…", FACE_COLUMN) };
        let button = Button::new(text).name("Choose a portrait").min_size(vec2(width, theme::CONTROL));
        output.pick_portrait =
            ui.add(button).on_hover_text("Also the face of their token. You can paste a picture, too").clicked();
        output.remove_portrait = has_one && remove_button(ui, "the portrait");
    });
}

fn title(ui: &mut Ui, sheet: &Character) {
    ui.add_space(8.0);
    ui.add(Label::new(theme::title(&sheet.name, 30.0)).wrap());
    let about = |known: &String, what: &str| (!known.is_empty()).then(|| format!("{what}{known}"));
    let facts = [
        about(&sheet.race, ""),
        about(&sheet.title, ""),
        about(&sheet.short_name, "called "),
        about(&sheet.player, "played by "),
    ];
    hint(ui, &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
    ui.horizontal(|ui| {
        let colour = side_colour(ui, sheet.rank);
        ui.add(Badge::new(sheet.rank.name(), colour));
        if sheet.rank == Rank::Monster {
            ui.add(Badge::new(format!("Menace {}", sheet.menace), colour));
        }
        for (on, name, meaning) in [(sheet.beast, "Beast", BEAST), (sheet.reach, "Reach", REACH)] {
            if on {
                ui.add(Badge::new(name, theme::palette(ui).quiet)).on_hover_text(meaning);
            }
        }
    });
}

fn names(ui: &mut Ui, sheet: &mut Character, naming: Focus) {
    let was_shortened = sheet.name.contains(&sheet.short_name);
    name_box(ui, "Name", &mut sheet.name, naming);
    // Or a renamed copy would go on as its original in the log and on its token.
    if was_shortened && !sheet.name.contains(&sheet.short_name) {
        sheet.short_name.clear();
    }
    let field = |ui: &mut Ui, name: &str, text: &mut String, hint: &str| {
        caption(ui, name, 42.0);
        ui.add(Field::new(name, text).hint(hint));
    };
    ui.horizontal(|ui| field(ui, "Race", &mut sheet.race, "Their people or species"));
    ui.horizontal(|ui| field(ui, "Title", &mut sheet.title, "Their station"));
    ui.horizontal(|ui| {
        let half = vec2(ui.available_width() * 0.47, theme::CONTROL);
        ui.allocate_ui(half, |ui| field(ui, "Player", &mut sheet.player, ""));
        field(ui, "Short name", &mut sheet.short_name, "For the log");
    });
    if sheet.name.trim().is_empty() {
        widgets::warning(ui, "This character has no name");
    }
}

fn rank(ui: &mut Ui, sheet: &mut Character) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for rank in Rank::ALL {
            let chip = Chip::new(rank.name(), sheet.rank == rank).name(format!("Rank: {}", rank.name()));
            if ui.add(chip.colour(side_colour(ui, rank))).clicked() {
                sheet.set_rank(rank);
            }
        }
        ui.add_space(18.0);
        ui.checkbox(&mut sheet.beast, "Beast").on_hover_text(BEAST);
        ui.add_space(4.0);
        ui.checkbox(&mut sheet.reach, "Reach").on_hover_text(REACH);
    });
    if sheet.rank == Rank::Monster {
        ui.horizontal(|ui| {
            caption(ui, "Menace", 0.0);
            ui.add(Stepper::new("Menace", &mut sheet.menace));
            match sheet.menace {
                0 => drop(widgets::warning(ui, "Any Affliction takes it out")),
                _ => hint(ui, "The Afflictions that it can bear"),
            }
        });
    }
}
