//! Colours, type and the style of egui's stock widgets, in a dark and a parchment theme.
//!
//! Inter has `← → ↑ ↓ ✓ ✗ × − ▲ ▼ ▶ ◀ ● ○ ■ □ ◆ ★ ⚠ … · • ↺ ↻`. It lacks `▸ ▾ ⋯`: see [`super::widgets::chevron`].

use std::sync::{Arc, LazyLock};

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, RichText, Shadow, Stroke, Style,
    TextStyle, Theme, Ui, Visuals, vec2,
};

use crate::history::Tone;
use crate::page::fonts;
use crate::rules::DamageType;
use crate::table::Side;

/// The size of body text.
pub const BODY: f32 = 14.0;
/// The size of key caps and other single signs. Words to be read are never this small.
pub const SMALL: f32 = 12.0;
/// The height of a button, chip or field.
pub const CONTROL: f32 = 26.0;
pub const RADIUS: f32 = 6.0;
/// How far League Spartan is set below its baseline, as a share of its size.
pub const DISPLAY_DROP: f32 = 0.1;

/// Every colour in the window. Each ink reads at 4.5:1 or better on each surface.
#[derive(Debug)]
pub struct Palette {
    /// Behind the side panels.
    pub ground: Color32,
    /// Bars, menus and the action card.
    pub panel: Color32,
    pub card: Color32,
    /// Inside text fields and dice.
    pub well: Color32,
    /// A button at rest.
    pub control: Color32,
    pub hover: Color32,
    /// Behind whatever is chosen.
    pub chosen: Color32,
    /// Dividers and the edges of cards.
    pub line: Color32,
    /// The edges of controls, and empty pips.
    pub outline: Color32,
    pub shadow: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub brass: Color32,
    /// Words on a fill of brass or any other ink.
    pub on_ink: Color32,
    pub hero: Color32,
    pub foe: Color32,
    pub confusion: Color32,
    pub fear: Color32,
    pub injury: Color32,
    pub warning: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const DARK: Palette = Palette {
    ground: hex(0x171210),
    panel: hex(0x211a17),
    card: hex(0x241c18),
    well: hex(0x120e0c),
    control: hex(0x372b25),
    hover: hex(0x43352d),
    chosen: hex(0x40311c),
    line: hex(0x3a2e27),
    outline: hex(0x6b594b),
    shadow: Color32::from_black_alpha(130),
    text: hex(0xf3e9d8),
    quiet: hex(0xb8a796),
    brass: hex(0xe0a845),
    on_ink: hex(0x1c1408),
    hero: hex(0x5fc9bb),
    foe: hex(0xf28b77),
    confusion: hex(0xada0f2),
    fear: hex(0xe8b04a),
    injury: hex(0xf38674),
    warning: hex(0xf2b661),
};

pub const PARCHMENT: Palette = Palette {
    ground: hex(0xeee3cd),
    panel: hex(0xf6eedd),
    card: hex(0xfbf6ea),
    well: hex(0xfffdf7),
    control: hex(0xe8dabf),
    hover: hex(0xdfceae),
    chosen: hex(0xf3dca8),
    line: hex(0xd8c8aa),
    outline: hex(0xa08b6c),
    shadow: Color32::from_black_alpha(50),
    text: hex(0x2b2018),
    quiet: hex(0x635241),
    brass: hex(0x7a4c06),
    on_ink: hex(0xfffaf0),
    hero: hex(0x0b6058),
    foe: hex(0x9e2e1a),
    confusion: hex(0x5644b0),
    fear: hex(0x784e00),
    injury: hex(0xa02b1c),
    warning: hex(0x854400),
};

impl Palette {
    pub fn side(&self, side: Side) -> Color32 {
        if side == Side::Heroes { self.hero } else { self.foe }
    }

    pub fn track(&self, track: DamageType) -> Color32 {
        match track {
            DamageType::Confusion => self.confusion,
            DamageType::Fear => self.fear,
            DamageType::Injury => self.injury,
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain | Tone::Strong => self.text,
            Tone::Quiet => self.quiet,
            Tone::Friend => self.hero,
            Tone::Foe => self.foe,
            Tone::Note => self.brass,
        }
    }
}

/// The palette in force.
pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &PARCHMENT }
}

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
static ITALIC: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("italic".into()));
static HEADING: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("heading".into()));

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, ITALIC.clone())
}

/// League Spartan.
pub fn display(size: f32) -> FontId {
    FontId::new(size, HEADING.clone())
}

/// Body text in bold.
pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(BODY))
}

pub fn large(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

/// Body text in the quiet colour.
pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).weak()
}

/// A title in League Spartan.
pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(display(size))
}

/// Loads the fonts and both styles. Call it before the first frame; `Context::set_theme` then picks a style.
pub fn install(ctx: &Context) {
    ctx.set_fonts(font_definitions());
    ctx.add_plugin(super::reading_order::ReadingOrder);
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &PARCHMENT));
}

fn font_definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::default();
    let stock = definitions.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let faces = [
        ("Inter", fonts::REGULAR),
        ("Inter Bold", fonts::BOLD),
        ("Inter Italic", fonts::ITALIC),
        ("League Spartan", fonts::HEADING),
    ];
    for (name, bytes) in faces {
        let mut face = FontData::from_static(bytes);
        if name == "League Spartan" {
            // Its capitals sit high beside Inter's.
            face.tweak.y_offset_factor = DISPLAY_DROP;
        }
        definitions.font_data.insert(name.into(), Arc::new(face));
    }
    let families: [(FontFamily, &[&str]); 4] = [
        (FontFamily::Proportional, &["Inter"]),
        (BOLD.clone(), &["Inter Bold"]),
        (ITALIC.clone(), &["Inter Italic"]),
        (HEADING.clone(), &["League Spartan", "Inter Bold"]),
    ];
    for (family, own) in families {
        let names = own.iter().map(|&name| name.to_owned()).chain(stock.iter().cloned());
        definitions.families.insert(family, names.collect());
    }
    definitions
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Heading, display(22.0)),
        (TextStyle::Monospace, FontId::monospace(BODY)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 5.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(CONTROL, CONTROL);
    spacing.window_margin = Margin::same(14);
    spacing.menu_margin = Margin::same(8);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 7.0;
    spacing.tooltip_width = 340.0;
    spacing.combo_height = 360.0;
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        dormant_handle_opacity: 0.35,
        active_handle_opacity: 0.5,
        active_background_opacity: 0.0,
        ..ScrollStyle::floating()
    };
    recolour(&mut style.visuals, palette);
}

fn recolour(visuals: &mut Visuals, palette: &Palette) {
    let widget = |fill, edge| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, edge),
        corner_radius: RADIUS.into(),
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(palette.panel, palette.line);
    visuals.widgets.inactive = widget(palette.control, palette.control.lerp_to_gamma(palette.outline, 0.5));
    visuals.widgets.hovered = widget(palette.hover, palette.outline);
    visuals.widgets.active = widget(palette.hover, palette.brass);
    visuals.widgets.open = widget(palette.hover, palette.outline);
    visuals.selection.bg_fill = palette.chosen.lerp_to_gamma(palette.brass, 0.18);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.weak_text_color = Some(palette.quiet);
    visuals.hyperlink_color = palette.brass;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.foe;
    visuals.faint_bg_color = palette.card;
    visuals.extreme_bg_color = palette.well;
    visuals.panel_fill = palette.ground;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.window_corner_radius = 10.into();
    visuals.menu_corner_radius = 8.into();
    visuals.window_shadow = Shadow { offset: [0, 8], blur: 28, spread: 0, color: palette.shadow };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: palette.shadow };
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.brass);
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn every_ink_reads_on_every_surface() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for p in [&DARK, &PARCHMENT] {
            for ink in [p.text, p.quiet, p.brass, p.hero, p.foe, p.confusion, p.fear, p.injury, p.warning] {
                for surface in [p.ground, p.panel, p.card, p.well, p.control, p.hover, p.chosen, p.on_ink] {
                    let ratio = contrast(ink, surface);
                    assert!(ratio >= 4.5, "{ink:?} on {surface:?} is {ratio:.2}:1");
                }
            }
        }
    }
}
