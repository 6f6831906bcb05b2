//! Who the character is: portrait, names and rank.

use egui::{Align, Align2, Color32, Label, Layout, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, vec2};

use super::{Access, EditorOutput};
use crate::rules::{Character, Rank, initials};
use crate::store::pictures::Pictures;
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
    let portrait = stored.map(|name| pictures::texture(ui.ctx(), store, name, pictures::PORTRAIT));
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(FACE_COLUMN, FACE), Layout::top_down(Align::Center), |ui| {
            face(ui, sheet, portrait.clone().and_then(Texture::ready));
            if access == Access::Edit {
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

/// Round for a hero and square for a foe, like their tokens.
fn face(ui: &mut Ui, sheet: &Character, portrait: Option<TextureHandle>) {
    let rect = ui.allocate_exact_size(Vec2::splat(FACE), Sense::hover()).0.shrink(2.0);
    let (palette, colour) = (theme::palette(ui), side_colour(ui, sheet.rank));
    let round = if sheet.rank == Rank::Hero { rect.width() / 2.0 } else { 18.0 };
    ui.painter().rect_filled(rect, round, palette.card.lerp_to_gamma(colour, 0.12));
    if let Some(portrait) = portrait {
        ui.painter().add(pictures::square(&portrait, rect, round, Color32::WHITE));
    } else {
        let inlay = Stroke::new(1.0, colour.gamma_multiply(0.4));
        ui.painter().rect_stroke(rect.shrink(6.0), round - 6.0, inlay, StrokeKind::Inside);
        let letters = initials(&sheet.name);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, letters, theme::display(34.0), palette.text);
    }
    ui.painter().rect_stroke(rect, round, Stroke::new(2.5, colour), StrokeKind::Middle);
}

fn portrait_buttons(ui: &mut Ui, sheet: &Character, output: &mut EditorOutput) {
    let has_one = sheet.portrait.is_some();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (text, width) =
            if has_one { ("Change", FACE_COLUMN - theme::CONTROL) } else { ("Portrait…", FACE_COLUMN) };
        let button = Button::new(text).name("Choose a portrait").min_size(vec2(width, theme::CONTROL));
        output.pick_portrait = ui.add(button).on_hover_text("Also the face of their token").clicked();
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
