//! A box for prose, with no frame. Its links are coloured, open at a click, and finish themselves on Tab.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::widgets::text_edit::TextEditOutput;
use egui::{
    Area, CursorIcon, Frame, Id, Key, Modifiers, Order, Response, RichText, Stroke, TextBuffer, TextEdit, TextFormat,
    Ui, vec2,
};

use crate::game::notebook::opening;
use crate::limits::LONGEST_TEXT;
use crate::links;
use crate::ui::kit::typing::spell::{self, Kind};
use crate::ui::kit::{theme, widgets};

const SIZE: f32 = 16.0;

pub struct Prose<'a> {
    /// The accessible name.
    pub label: &'a str,
    pub hint: &'a str,
    pub least_height: f32,
    /// Whether a link leads anywhere.
    pub is_known: &'a dyn Fn(&str) -> bool,
    /// The title that these first letters seem to mean.
    pub complete: Complete<'a>,
}

type Complete<'a> = &'a dyn Fn(&str) -> Option<String>;

pub struct Written {
    pub response: Response,
    /// What the link that was clicked leads to.
    pub followed: Option<String>,
}

/// A link that is being typed, and the title that it seems to mean.
#[derive(Clone)]
struct Offer {
    /// From its brackets to the cursor, in bytes.
    typed: Range<usize>,
    title: String,
}

pub fn show(ui: &mut Ui, Prose { label, hint, least_height, is_known, complete }: Prose, text: &mut String) -> Written {
    let (id, mut followed) = (ui.make_persistent_id(label), None);
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = coloured(ui, text.as_str(), is_known);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let response = spell::text(ui, id, Kind::Paragraph, text, |ui, typed| {
        let tabbed = |ui: &Ui| ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
        let taken = offer(ui, id, typed, complete).filter(|_| tabbed(ui)).map(|offer| accept(ui, id, typed, &offer));
        let offers = offer(ui, id, typed, complete).is_some();
        let edit = TextEdit::multiline(typed).id(id).frame(Frame::new()).font(theme::regular(SIZE));
        let edit = edit.hint_text(RichText::new(hint).font(theme::italic(SIZE))).layouter(&mut layouter);
        let edit = edit.char_limit(LONGEST_TEXT).lock_focus(offers).desired_rows(2).min_size(vec2(0.0, least_height));
        let output = edit.desired_width(ui.available_width()).show(ui);
        let mut response = Response::clone(&output.response).accessible_name(label);
        if let Some(target) = pointed_at(&response, &output, typed) {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            followed = response.clicked().then(|| target.into());
        }
        let now = offer(ui, id, typed, complete);
        if now.is_some() != offers {
            ui.ctx().request_repaint();
        }
        now.into_iter().for_each(|offer| show_offer(ui, id, &output, &offer));
        if taken.is_some() {
            response.mark_changed();
        }
        response
    });
    Written { response, followed }
}

/// A link to what has yet to be made is in italics.
fn coloured(ui: &Ui, text: &str, is_known: &dyn Fn(&str) -> bool) -> LayoutJob {
    let (palette, plain) = (theme::palette(ui), widgets::prose_format(ui, SIZE));
    let brackets = TextFormat { color: palette.quiet, ..plain.clone() };
    let (mut job, mut done) = (LayoutJob::default(), 0);
    for link in links::find(text) {
        let words = match is_known(link.target) {
            true => TextFormat { color: palette.brass, underline: Stroke::new(1.0, palette.brass), ..plain.clone() },
            false => TextFormat { color: palette.brass, font_id: theme::italic(SIZE), ..plain.clone() },
        };
        job.append(&text[done..link.span.start], 0.0, plain.clone());
        job.append("[[", 0.0, brackets.clone());
        job.append(&text[link.span.start + 2..link.span.end - 2], 0.0, words);
        job.append("]]", 0.0, brackets.clone());
        done = link.span.end;
    }
    job.append(&text[done..], 0.0, plain);
    job
}

fn byte_at(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |(at, _)| at)
}

/// The target of the link under the pointer. Its brackets are left for placing the cursor.
fn pointed_at<'a>(response: &Response, output: &TextEditOutput, text: &'a str) -> Option<&'a str> {
    let pointer = response.hover_pos()? - output.galley_pos;
    let cursor = output.galley.cursor_from_pos(pointer);
    let is_near = output.galley.pos_from_cursor(cursor).expand2(vec2(SIZE, 0.0)).contains(pointer.to_pos2());
    let at = byte_at(text, cursor);
    let link = links::find(text).find(|link| (link.span.start + 2..=link.span.end - 2).contains(&at))?;
    is_near.then_some(link.target)
}

fn offer(ui: &Ui, id: Id, text: &str, complete: Complete) -> Option<Offer> {
    let state = TextEdit::load_state(ui.ctx(), id).filter(|_| ui.memory(|memory| memory.has_focus(id)))?;
    let end = byte_at(text, state.cursor.char_range()?.primary);
    let start = text[..end].rfind("[[")?;
    let words = Some(&text[start + 2..end]).filter(|words| !words.contains([']', '|', '\n']))?;
    let is_whole = links::find(text).any(|link| link.span.start == start);
    Some(Offer { typed: start..end, title: complete(words).filter(|_| !is_whole)? })
}

fn accept(ui: &Ui, id: Id, text: &mut String, offer: &Offer) {
    let link = links::written(&offer.title, None);
    let cursor = CCursor::new(text[..offer.typed.start].chars().count() + link.chars().count());
    text.replace_range(offer.typed.clone(), &link);
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
    state.store(ui.ctx(), id);
}

fn show_offer(ui: &Ui, id: Id, output: &TextEditOutput, offer: &Offer) {
    let Some(range) = output.cursor_range else { return };
    let at = output.galley_pos + output.galley.pos_from_cursor(range.primary).left_bottom().to_vec2();
    let area = Area::new(id.with("offer")).order(Order::Tooltip).interactable(false).fixed_pos(at + vec2(-12.0, 4.0));
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.add(egui::Label::new(format!("Tab links to {}", opening(&offer.title, 48))).extend());
        });
    });
}
