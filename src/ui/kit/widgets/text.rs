use egui::text::LayoutJob;
use egui::{Align, Label, Layout, Response, RichText, TextFormat, Ui, vec2};

use crate::history::{Line, Tone};
use crate::ui::kit::theme::{self, BODY};

/// A section's heading, in small spaced capitals.
pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(theme::title(text.to_uppercase(), 14.0).extra_letter_spacing(1.6).weak())
}

/// The news of a page or a card, in brass.
pub fn headline(ui: &mut Ui, text: impl Into<String>, size: f32) {
    super::announce(&ui.add(Label::new(theme::title(text, size).color(theme::palette(ui).brass)).wrap()));
}

/// Says in place that something is irregular. It never stops the narrator.
pub fn warning(ui: &mut Ui, text: impl AsRef<str>) -> Response {
    let text = RichText::new(format!("⚠ {}", text.as_ref())).color(theme::palette(ui).warning);
    ui.add(Label::new(text).wrap())
}

/// A line of the log, wrapped, with each span in its tone.
pub fn line(ui: &mut Ui, line: &Line) -> Response {
    ui.add(Label::new(line_job(ui, line)).wrap())
}

/// The same, for a caller that lays it out.
pub fn line_job(ui: &Ui, line: &Line) -> LayoutJob {
    let mut job = LayoutJob::default();
    for span in &line.0 {
        let font = match span.tone {
            Tone::Plain | Tone::Quiet => theme::regular(BODY),
            Tone::Strong | Tone::Friend | Tone::Foe => theme::bold(BODY),
            Tone::Note => theme::italic(BODY),
        };
        let format = TextFormat::simple(font, theme::palette(ui).tone(span.tone));
        job.append(&span.text, 0.0, TextFormat { line_height: Some(18.0), ..format });
    }
    job
}

/// A caption in a column `width` wide, and controls that wrap beside it.
pub fn captioned(ui: &mut Ui, caption: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(width, theme::CONTROL), Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(width);
            ui.add(Label::new(theme::quiet(caption)).truncate());
        });
        ui.horizontal_wrapped(contents);
    });
}

/// The type of [`prose`].
pub fn prose_format(ui: &Ui, size: f32) -> TextFormat {
    let plain = TextFormat::simple(theme::regular(size), theme::palette(ui).text);
    TextFormat { line_height: Some((size * 1.45).round()), valign: Align::Center, ..plain }
}

/// A paragraph, leaded for reading aloud.
pub fn prose(ui: &mut Ui, text: &str, size: f32) {
    ui.add(Label::new(LayoutJob::single_section(text.into(), prose_format(ui, size))).wrap());
}
