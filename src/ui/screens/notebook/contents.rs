//! The search box, over the list of pages or else of results. Only the rows in view are laid out.

use std::collections::HashMap;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Id, Popup, Rect, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::{Desk, Leaf, Pen, full, new_title};
use crate::game::notebook::{Found, Page, PageKind, Query};
use crate::history::Line;
use crate::ui::kit::widgets::{self, Button, Chip, Field};
use crate::ui::kit::{form, theme};

const ROW: f32 = 26.0;
const RESULT: f32 = 68.0;
const PADDING: f32 = 8.0;

#[derive(Default)]
pub(super) struct Contents {
    typed: String,
    wants_focus: bool,
    results: Option<Results>,
}

struct Results {
    query: Query,
    found: Vec<Found>,
    /// Of those that have been in view.
    snippets: HashMap<Found, Option<(String, Line)>>,
}

enum Row<'a> {
    Heading(PageKind),
    Page(&'a Page),
}

impl Contents {
    pub fn start_search(&mut self) {
        self.wants_focus = true;
    }

    pub fn forget_results(&mut self) {
        self.results = None;
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk, improvising: &mut bool) {
        ui.horizontal_wrapped(|ui| {
            new_page(ui, desk);
            *improvising ^= ui.add(Chip::new("Improvise", *improvising).name("Names and prompts")).clicked();
        });
        ui.add_space(2.0);
        let entered = self.search_box(ui);
        let query = Query::new(&self.typed);
        if query.is_empty() {
            return pages(ui, desk);
        }
        self.results.take_if(|results| results.query != query);
        let results = self.results.get_or_insert_with(|| Results {
            found: desk.index.search(&query),
            query,
            snippets: HashMap::new(),
        });
        if let Some(first) = results.found.first().filter(|_| entered) {
            desk.go_to(first);
        }
        results.ui(ui, desk);
    }

    /// Returns whether Enter was pressed in it.
    fn search_box(&mut self, ui: &mut Ui) -> bool {
        let (id, mut entered, mut cleared) = (Id::unique("notebook search"), false, false);
        let has_words = !self.typed.is_empty();
        let clear = |ui: &mut Ui| cleared = has_words && form::remove_button(ui, "the search");
        form::ends(ui, clear, |ui| {
            let field = Field::new("Search the Notebook", &mut self.typed).hint("Search pages, log and adventure");
            let field = ui.add(field.id(id));
            if std::mem::take(&mut self.wants_focus) {
                field.request_focus();
                widgets::select_all(ui, id, &self.typed);
            }
            entered = Field::entered(&field);
        });
        if cleared {
            self.typed.clear();
            ui.ctx().request_repaint();
        }
        entered
    }
}

fn new_page(ui: &mut Ui, desk: &mut Desk) {
    let button = ui.add_enabled(desk.game.notebook.next_id().is_some(), Button::new("New page").menu());
    Popup::menu(&button.on_disabled_hover_text(full())).show(|ui| {
        for kind in [PageKind::Person, PageKind::Place, PageKind::Thread, PageKind::Secret, PageKind::Note] {
            if ui.button(kind.name()).accessible_name(format!("New page: {}", kind.name())).clicked() {
                desk.make(kind, &new_title(kind), Pen::Title);
            }
        }
    });
}

fn pages(ui: &mut Ui, desk: &mut Desk) {
    let (index, open, palette) = (desk.index, desk.leaves().next(), theme::palette(ui));
    let (mut rows, mut kind) = (Vec::new(), None);
    for page in index.contents() {
        if kind.replace(page.kind) != Some(page.kind) {
            rows.push(Row::Heading(page.kind));
        }
        rows.push(Row::Page(page));
    }
    if rows.is_empty() {
        ui.add_space(6.0);
        return form::hint(ui, "There are no pages yet.");
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("pages").auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, in_view| {
        for item in rows.iter().take(in_view.end).skip(in_view.start) {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
            match *item {
                Row::Heading(kind) => {
                    let words = theme::title(kind.plural().to_uppercase(), 14.0).extra_letter_spacing(1.6).weak();
                    let words =
                        egui::WidgetText::from(words).into_galley(ui, None, rect.width(), egui::TextStyle::Body);
                    ui.painter().galley(rect.left_bottom() - vec2(0.0, words.size().y + 1.0), words, palette.quiet);
                }
                Row::Page(page) => {
                    let (leaf, id) = (Leaf::Page(page.id), ui.scope_id().with(page.id));
                    let response = row(ui, rect, id, format!("Open {}", page.title), open == Some(leaf));
                    let (ink, note) = if page.tied_up { (palette.quiet, "tied up") } else { (palette.text, "") };
                    title_line(ui, rect, LayoutJob::simple_singleline(page.title.clone(), font(), ink), note);
                    if response.clicked() {
                        desk.open(leaf);
                    }
                }
            }
        }
    });
}

impl Results {
    fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let count = match self.found.len() {
            0 => "Nothing has all those words. Try fewer.".into(),
            1 => "1 result".into(),
            count => format!("{count} results"),
        };
        form::hint(ui, &count);
        let (open, ink) = (desk.leaves().next(), theme::palette(ui).text);
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("results").auto_shrink(false);
        area.show_rows(ui, RESULT, self.found.len(), |ui, in_view| {
            for found in self.found.iter().take(in_view.end).skip(in_view.start) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), RESULT));
                let snippet =
                    self.snippets.entry(found.clone()).or_insert_with(|| desk.index.describe(found, &self.query));
                let Some((title, snippet)) = snippet else { continue };
                let (source, leaf) = match *found {
                    Found::Page(id) => {
                        (desk.game.notebook.page(id).map_or("", |page| page.kind.name()), Some(Leaf::Page(id)))
                    }
                    Found::Story(_) => ("Adventure", None),
                    Found::Entry(position) => ("Log", Some(Leaf::Log(position))),
                };
                let name = format!("{source}: {title}. {}", snippet.text().trim_end());
                let response = row(ui, rect, ui.scope_id().with(found), name, leaf.is_some() && leaf == open);
                let head = Rect::from_min_size(rect.min + vec2(0.0, 2.0), vec2(rect.width(), ROW));
                title_line(
                    ui,
                    head,
                    LayoutJob::simple_singleline(title.clone(), theme::bold(theme::BODY), ink),
                    source,
                );
                let mut words = widgets::line_job(ui, snippet);
                (words.wrap.max_width, words.wrap.max_rows) = (rect.width() - 2.0 * PADDING, 2);
                ui.painter().galley(head.left_bottom() + vec2(PADDING, -2.0), ui.painter().layout_job(words), ink);
                if response.clicked() {
                    desk.go_to(found);
                }
            }
        });
    }
}

fn font() -> egui::FontId {
    theme::regular(theme::BODY)
}

/// The ground of a row, which is pressed as a whole.
fn row(ui: &Ui, rect: Rect, id: Id, name: String, is_open: bool) -> Response {
    let (palette, response) = (theme::palette(ui), ui.interact(rect, id, Sense::click()));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, &name));
    if is_open || response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, if is_open { palette.chosen } else { palette.control });
    }
    widgets::focus_ring(ui, &response, theme::RADIUS);
    response
}

/// A title, cut short to leave room for a `note` at the right.
fn title_line(ui: &Ui, rect: Rect, mut title: LayoutJob, note: &str) {
    let (palette, rect) = (theme::palette(ui), rect.shrink2(vec2(PADDING, 0.0)));
    let note = ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, note, font(), palette.quiet);
    title.wrap = TextWrapping::truncate_at_width(note.left() - rect.left() - 4.0);
    let title = ui.painter().layout_job(title);
    ui.painter().galley(rect.left_center() - vec2(0.0, title.size().y / 2.0), title, palette.text);
}
