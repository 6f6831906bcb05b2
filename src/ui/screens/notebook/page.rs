//! One page: its title, its text, and the pages that it is linked with.

use std::collections::HashSet;

use egui::{Frame, Popup, TextEdit, Ui};

use super::{Desk, Errand, Pen};
use crate::adventure::{Exhibit, Handout};
use crate::game::Move;
use crate::game::notebook::{BadTitle, Improviser, NotebookMove, Page, PageKind, opening};
use crate::links;
use crate::names::fold;
use crate::ui::kit::prose::{self, Prose};
use crate::ui::kit::typing::spell::{self, Kind};
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{controls, form, theme};
use crate::ui::message::request::Request;

/// Of the links under a page, each way.
const MOST_LISTED: usize = 60;
/// What a page takes besides its text, and what a heading with a row of links adds.
const HEAD_AND_FOOT: f32 = 170.0;
const SHELF: f32 = 80.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, page: &Page, improviser: &Improviser) {
    ui.horizontal_wrapped(|ui| tools(ui, desk, page));
    ui.add_space(12.0);
    title(ui, desk, page);
    if page.kind == PageKind::Table {
        let about = match improviser.has_table(&page.title) {
            true => "Each line here joins Jeddak's own table of this name.".into(),
            false => format!("Each line is one result. Another table draws from here with [[{}]].", page.title),
        };
        form::hint(ui, &about);
    }
    ui.add_space(4.0);
    let index = desk.index;
    // Among prompts, a link may name a table that has no page yet.
    let is_table = |title: &str| page.kind == PageKind::Table && improviser.has_table(title);
    let mut text = page.text.clone();
    let mentions = index.mentions(page);
    // A click anywhere on the blank paper starts writing.
    let shelves = u8::from(!mentions.is_empty()) + u8::from(links::find(&page.text).next().is_some());
    let height = ui.clip_rect().height() - HEAD_AND_FOOT - SHELF * f32::from(shelves);
    let paper = Prose {
        label: "Text of the page",
        hint: hint(page.kind),
        least_height: height.max(0.0),
        is_known: &|title| index.target(title).is_some() || is_table(title),
        complete: &|start| index.completion(start).map(|page| page.title.clone()),
    };
    let written = prose::show(ui, paper, &mut text);
    if desk.trail.pen.take_if(|pen| *pen == Pen::Text(page.id)).is_some() {
        written.response.request_focus();
        ui.ctx().request_repaint();
    }
    if written.response.changed() {
        desk.send(NotebookMove::Write(page.id, text));
    }

    ui.add_space(10.0);
    let mut seen = HashSet::new();
    let targets = links::find(&page.text).map(|link| link.target).filter(|target| seen.insert(fold(target)));
    let followed = shelf(ui, "Links to", "Go to", targets.collect()).map(String::from).or(written.followed);
    let mentions = mentions.into_iter().map(|other| other.title.as_str());
    let mentioned = shelf(ui, "Mentioned in", "Mentioned in", mentions.collect());
    if let Some(title) = followed.as_deref().or(mentioned) {
        desk.follow(title, if is_table(title) { PageKind::Table } else { PageKind::Note });
    }
}

fn hint(kind: PageKind) -> &'static str {
    match kind {
        PageKind::Person => "Who are they, and what do they want? Type [[ to link to another page.",
        PageKind::Place => "What is there, and who? Type [[ to link to another page.",
        PageKind::Thread => "What is left hanging? Type [[ to link to another page.",
        PageKind::Secret | PageKind::Note => "Write here. Type [[ to link to another page.",
        PageKind::Table => "Write one result on each line.",
    }
}

fn tools(ui: &mut Ui, desk: &mut Desk, page: &Page) {
    desk.back_button(ui);
    if let Some(kind) = form::pick(ui, "Kind of page", page.kind.name(), PageKind::ALL, |kind| kind.name()) {
        desk.send(NotebookMove::Refile(page.id, kind));
    }
    let mut tied_up = page.tied_up;
    if page.kind == PageKind::Thread && controls::switch(ui, "Tied up", &mut tied_up).clicked() {
        desk.send(NotebookMove::TieUp(page.id, tied_up));
    }
    let handout = Handout { title: page.title.clone(), shows: Exhibit::Words(page.text.clone()) };
    let is_up = desk.game.handout() == Some(&handout);
    let mut show = None;
    Popup::menu(&ui.add(Button::new("More").quiet().menu().name("More for this page"))).show(|ui| {
        if !is_up && ui.button("Show it to the players").clicked() {
            show = Some(Some(handout));
        }
        if page.kind == PageKind::Person && ui.button("Make them a foe…").clicked() {
            desk.errand = Some(Errand::QuickFoe(page.title.clone()));
        }
        if ui.button("Delete the page").clicked() {
            desk.send(NotebookMove::Delete(page.id));
        }
    });
    if is_up && ui.add(Button::new("The players see this · Take it down").primary()).clicked() {
        show = Some(None);
    }
    desk.requests.extend(show.map(|handout| Request::of(Move::ShowPicture(handout))));
}

fn title(ui: &mut Ui, desk: &mut Desk, page: &Page) {
    let (id, ink) = (ui.make_persistent_id("title"), theme::palette(ui).brass);
    let size = if page.title.chars().count() > 32 { 24.0 } else { 32.0 };
    let typed = spell::show(ui, id, Kind::Line, &page.title, |ui, typed| {
        let edit = TextEdit::singleline(typed).id(id).font(theme::display(size)).text_color(ink);
        let edit = edit.frame(Frame::new()).hint_text(theme::title("Title", size));
        ui.add(edit.desired_width(ui.available_width())).accessible_name("Title of the page")
    });
    if desk.trail.pen.take_if(|pen| *pen == Pen::Title(page.id)).is_some() {
        typed.response.request_focus();
        widgets::select_all(ui, id, &page.title);
        ui.ctx().request_repaint();
    }
    if Field::entered(&typed.response) {
        // The text must not take this same Enter for a new line.
        ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        desk.trail.pen = Some(Pen::Text(page.id));
    }
    if typed.text != page.title {
        match desk.game.notebook.check_title(page.id, &typed.text) {
            Ok(()) if typed.response.changed() => desk.send(NotebookMove::Rename(page.id, typed.text)),
            Ok(()) | Err(BadTitle::Blank) => {}
            Err(fault) => _ = widgets::warning(ui, fault.to_string()),
        }
    }
}

/// A button for each title under a heading, unless there are none. Returns the one that was pressed.
fn shelf<'a>(ui: &mut Ui, heading: &str, verb: &str, titles: Vec<&'a str>) -> Option<&'a str> {
    titles.first()?;
    form::section(ui, heading, |_| {});
    let buttons = ui.horizontal_wrapped(|ui| {
        let mut pressed = None;
        for &title in titles.iter().take(MOST_LISTED) {
            if ui.add(Button::new(opening(title, 36)).name(format!("{verb} {title}"))).clicked() {
                pressed = Some(title);
            }
        }
        if titles.len() > MOST_LISTED {
            ui.label(theme::quiet(format!("and {} more", titles.len() - MOST_LISTED)));
        }
        pressed
    });
    buttons.inner
}
