//! A box for writing in, with no frame, whose `[[links]]` stand out.

use egui::text::LayoutJob;
use egui::{Frame, Response, Stroke, TextBuffer, TextEdit, TextFormat, Ui};

use super::theme;
use super::typing::spell::{self, Kind};
use super::widgets;
use crate::links;

const SIZE: f32 = 16.0;

/// `label` is the accessible name. A link that `is_known` is brass, and any other is marked as broken.
pub fn prose(ui: &mut Ui, label: &str, hint: &str, text: &mut String, is_known: &dyn Fn(&str) -> bool) -> Response {
    let id = ui.make_persistent_id(label);
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = coloured(ui, text.as_str(), is_known);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let response = spell::text(ui, id, Kind::Paragraph, text, |ui, typed| {
        let hint = egui::RichText::new(hint).font(theme::italic(SIZE));
        let edit = TextEdit::multiline(typed).id(id).font(theme::regular(SIZE)).hint_text(hint).desired_rows(2);
        let edit = edit.frame(Frame::new().inner_margin(6)).desired_width(ui.available_width());
        ui.add(edit.layouter(&mut layouter)).accessible_name(label)
    });
    widgets::focus_ring(ui, &response, theme::RADIUS);
    response
}

/// The target of the link that has just been clicked with Ctrl held, or Cmd on a Mac.
pub fn followed<'a>(response: &Response, text: &'a str) -> Option<&'a str> {
    if !response.clicked() || !response.ctx.input(|input| input.modifiers.command) {
        return None;
    }
    let caret = TextEdit::load_state(&response.ctx, response.id)?.cursor.char_range()?.primary.index;
    let (at, _) = text.char_indices().nth(caret.into())?;
    links::find(text).find(|link| link.span.contains(&at)).map(|link| link.target)
}

fn coloured(ui: &Ui, text: &str, is_known: &dyn Fn(&str) -> bool) -> LayoutJob {
    let (palette, plain) = (theme::palette(ui), widgets::prose_format(ui, SIZE));
    let (mut job, mut done) = (LayoutJob::default(), 0);
    for link in links::find(text) {
        let format = match is_known(link.target) {
            true => TextFormat { color: palette.brass, ..plain.clone() },
            false => TextFormat { color: palette.foe, underline: Stroke::new(1.0, palette.foe), ..plain.clone() },
        };
        job.append(&text[done..link.span.start], 0.0, plain.clone());
        job.append(&text[link.span.clone()], 0.0, format);
        done = link.span.end;
    }
    job.append(&text[done..], 0.0, plain);
    job
}
