//! The searchable list of a shelf's documents, of whatever kind.

use egui::{
    Align2, Frame, Label, Margin, Painter, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo,
};

use super::theme;
use super::widgets::{self, Field};
use crate::names::{Query, sort_key};
use crate::store::pictures::Pictures;
use crate::store::{Entry, Shelf, Shelved};

const ROW_HEIGHT: f32 = 44.0;

/// How a kind of document looks in the list.
pub(crate) trait Listed: Shelved {
    /// As in "Search characters".
    const PLURAL: &'static str;

    /// The line under its name.
    fn about(&self) -> String;
    /// All that a search looks through.
    fn words(&self) -> String;
    /// The small picture before its name.
    fn mark(&self, ui: &mut Ui, pictures: &Pictures);
}

/// The empty square that a mark is drawn on, and a painter that stays inside it.
pub(crate) fn plate(ui: &mut Ui) -> (Painter, Rect) {
    let (palette, (_, rect)) = (theme::palette(ui), ui.allocate_space(Vec2::splat(34.0)));
    let painter = ui.painter_at(rect);
    painter.rect(rect, theme::RADIUS, palette.well, Stroke::new(1.0, palette.outline), StrokeKind::Inside);
    (painter, rect)
}

/// The mark of a document that has nothing to picture.
pub(crate) fn monogram(ui: &mut Ui, name: &str) {
    let ((painter, rect), initials) = (plate(ui), crate::rules::initials(name));
    painter.text(rect.center(), Align2::CENTER_CENTER, initials, theme::bold(theme::BODY), theme::palette(ui).brass);
}

#[derive(Default)]
pub(crate) struct ShelfList {
    search: String,
    /// The id of the document in view.
    chosen: Option<String>,
    wants_focus: bool,
    wants_scroll: bool,
}

impl ShelfList {
    /// Until one is chosen, it is the first of the list.
    pub fn chosen<'a, D: Shelved>(&self, shelf: &'a Shelf<D>) -> Option<&'a Entry<D>> {
        let first = || shelf.entries().min_by_key(|entry| order(entry));
        self.chosen.as_ref().and_then(|id| shelf.get(id)).or_else(first)
    }

    /// Chooses a document, and makes sure that it can be seen.
    pub fn reveal(&mut self, id: String) {
        *self = Self { chosen: Some(id), wants_scroll: true, ..Self::default() };
    }

    pub fn focus_search(&mut self) {
        self.wants_focus = true;
    }

    pub fn wants_search(&self) -> bool {
        self.wants_focus
    }

    pub fn search_box<D: Listed>(&mut self, ui: &mut Ui) {
        let name = format!("Search {}", D::PLURAL);
        let field = ui.add(Field::new(&name, &mut self.search).hint(&name));
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
    }

    /// Lists what passes both the search and `filter`.
    pub fn rows<D: Listed>(&mut self, ui: &mut Ui, shelf: &Shelf<D>, pictures: &Pictures, filter: impl Fn(&D) -> bool) {
        // Renaming the first must not put another in its place.
        self.chosen = self.chosen(shelf).map(|entry| entry.document().id().into());
        let search = Query::new(&self.search);
        let passes = |document: &D| filter(document) && (search.is_empty() || search.fits(&document.words()));
        let mut entries: Vec<_> = shelf.entries().filter(|entry| passes(entry.document())).collect();
        entries.sort_by_cached_key(|entry| order(entry));
        ScrollArea::vertical().id_salt(D::PLURAL).auto_shrink(false).show(ui, |ui| {
            // Clear of the scroll bar.
            ui.set_max_width(ui.available_width() - 8.0);
            problems(ui, shelf);
            if entries.is_empty() {
                ui.label(theme::quiet("Nothing matches. Try fewer words, or another filter."));
            }
            ui.spacing_mut().item_spacing.y = 2.0;
            for group in entries.chunk_by(|one, next| Group::of(one) == Group::of(next)) {
                ui.add_space(8.0);
                widgets::heading(ui, Group::of(group[0]).title());
                ui.add_space(2.0);
                for document in group.iter().map(|entry| &**entry.document()) {
                    let (id, wanted) =
                        (ui.scope_id().with("row height"), self.chosen.as_deref() == Some(document.id()));
                    widgets::row_in_view(ui, entries.len(), id, ROW_HEIGHT, wanted, |ui| {
                        self.entry(ui, document, pictures)
                    });
                }
            }
        });
    }

    fn entry<D: Listed>(&mut self, ui: &mut Ui, document: &D, pictures: &Pictures) {
        let chosen = self.chosen.as_deref() == Some(document.id());
        let response = row(ui, document, pictures, chosen);
        if chosen && std::mem::take(&mut self.wants_scroll) {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            self.chosen = Some(document.id().into());
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Own,
    Bundled,
    Collection(&'static str),
    Deleted,
}

impl Group {
    fn of<D: Shelved>(entry: &Entry<D>) -> Self {
        match (entry.is_deleted(), entry.is_bundled()) {
            (true, _) => Self::Deleted,
            (false, true) => entry.document().collection().map_or(Self::Bundled, Self::Collection),
            (false, false) => Self::Own,
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Own => "Yours",
            Self::Bundled => "Bundled",
            Self::Collection(title) => title,
            Self::Deleted => "Just deleted",
        }
    }
}

fn order<D: Shelved>(entry: &Entry<D>) -> (Group, Vec<u8>) {
    (Group::of(entry), sort_key(entry.document().name()))
}

/// The files in its folder that would not load.
pub(crate) fn problems<D: Shelved>(ui: &mut Ui, shelf: &Shelf<D>) {
    for problem in shelf.problems() {
        let name = problem.path.file_name().unwrap_or_default().display();
        let place = problem.place.map(|place| format!(", {place}")).unwrap_or_default();
        widgets::warning(ui, format!("{name}{place}: {}", problem.cause)).on_hover_text(problem.to_string());
    }
}

/// A document's name, or words to stand for an empty one.
pub(crate) fn title(document: &impl Shelved) -> &str {
    Some(document.name().trim()).filter(|name| !name.is_empty()).unwrap_or("Unnamed")
}

fn row<D: Listed>(ui: &mut Ui, document: &D, pictures: &Pictures, chosen: bool) -> Response {
    let palette = theme::palette(ui);
    let row = ui.scope_builder(UiBuilder::new().id_salt(document.id()).sense(Sense::click()), |ui| {
        let (fill, edge) = match (chosen, ui.response().hovered()) {
            (true, _) => (palette.chosen, palette.brass),
            (false, true) => (palette.control, palette.control),
            (false, false) => (palette.panel, palette.panel),
        };
        let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, edge)).corner_radius(theme::RADIUS);
        frame.inner_margin(Margin::symmetric(6, 4)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = egui::vec2(8.0, 0.0);
            ui.horizontal_top(|ui| {
                document.mark(ui, pictures);
                ui.vertical(|ui| {
                    for line in [theme::strong(title(document)), theme::quiet(document.about())] {
                        ui.add(Label::new(line).truncate().selectable(false));
                    }
                });
            });
        });
    });
    let name = format!("Show {}", title(document));
    row.response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, &name));
    widgets::focus_ring(ui, &row.response, theme::RADIUS);
    row.response
}
