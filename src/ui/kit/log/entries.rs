use std::collections::BTreeSet;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{CursorIcon, Galley, Pos2, Rect, Role, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::list;
use crate::history::{Entry, Line, Log};
use crate::ui::kit::{theme, widgets};

const HEADING: f32 = 26.0;
const PADDING: f32 = 5.0;
/// Room on the right for the chevron and the scroll bar.
const GUTTER: f32 = 18.0;
const INDENT: f32 = 10.0;

/// The log's rows, and which of them are opened to show their dice.
#[derive(Default)]
pub struct Entries {
    opened: BTreeSet<usize>,
    /// How many rows there were on the last frame.
    rows: usize,
}

struct Row<'a, Id> {
    position: usize,
    entry: &'a Entry<Id>,
    /// Under a scene that is already named, it gives only the round.
    heading: Option<String>,
    sentence: Arc<Galley>,
    details: Vec<Arc<Galley>>,
}

impl<Id> Row<'_, Id> {
    fn height(&self) -> f32 {
        let lines: f32 = self.details.iter().map(|line| line.size().y + 2.0).sum();
        self.sentence.size().y + lines + 2.0 * PADDING + if self.heading.is_some() { HEADING } else { 0.0 }
    }
}

impl Entries {
    /// Shows the entries at `found`, or all of them. A new one scrolls into view.
    pub fn ui<Id>(&mut self, ui: &mut Ui, log: &Log<Id>, found: Option<&[usize]>) {
        // An undone entry must not leave its successor open.
        self.opened.split_off(&log.len());
        let rows = found.map_or(log.len(), <[usize]>::len);
        let width = ui.available_width();
        let row = |ui: &Ui, index: usize| self.row(ui, log, found, index, width);
        let height = |ui: &Ui, index| row(ui, index).map_or(0.0, |row| row.height());
        let extent = list::extent(rows, |index| height(ui, index));

        let mut area = ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true);
        if rows != self.rows {
            area = area.vertical_scroll_offset((extent - ui.available_height()).max(0.0));
        }
        let mut toggled = None;
        area.min_scrolled_height(0.0).show_viewport(ui, |ui, view| {
            ui.set_height(extent);
            let (shown, top) = list::in_view(rows, view.top(), view.height(), |index| height(ui, index));
            let mut corner = ui.max_rect().min + vec2(0.0, view.top() + top);
            for row in shown.filter_map(|index| row(ui, index)) {
                if show_row(ui, &row, corner, width) {
                    toggled = Some(row.position);
                }
                corner.y += row.height();
            }
        });
        self.rows = rows;
        if let Some(position) = toggled
            && !self.opened.remove(&position)
        {
            self.opened.insert(position);
        }
    }

    fn row<'a, Id>(
        &self,
        ui: &Ui,
        log: &'a Log<Id>,
        found: Option<&[usize]>,
        index: usize,
        width: f32,
    ) -> Option<Row<'a, Id>> {
        let position_of = |index: usize| found.map_or(Some(index), |found| found.get(index).copied());
        let position = position_of(index)?;
        let entry = log.get(position)?;
        let before = index.checked_sub(1).and_then(position_of).and_then(|position| log.get(position));
        let details = if self.opened.contains(&position) { entry.details.as_slice() } else { &[] };
        Some(Row {
            position,
            entry,
            heading: match (before, entry.round) {
                (Some(before), _) if before.shares_heading(entry) => None,
                (Some(before), Some(round)) if before.scene == entry.scene => Some(format!("Round {round}")),
                _ => Some(entry.heading()),
            },
            sentence: lay_out(ui, &entry.sentence, width - GUTTER),
            details: details.iter().map(|line| lay_out(ui, line, width - GUTTER - INDENT)).collect(),
        })
    }
}

fn lay_out(ui: &Ui, line: &Line, width: f32) -> Arc<Galley> {
    let mut job = widgets::line_job(ui, line);
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}

/// Paints a row, and says whether it was clicked open or shut.
fn show_row<Id>(ui: &Ui, row: &Row<Id>, corner: Pos2, width: f32) -> bool {
    let palette = theme::palette(ui);
    let id = ui.scope_id().with(row.position);
    let mut rect = Rect::from_min_size(corner, vec2(width, row.height()));
    if let Some(heading) = &row.heading {
        let mut job = LayoutJob::simple_singleline(heading.clone(), theme::bold(theme::SMALL), palette.brass);
        job.wrap = TextWrapping::truncate_at_width(width - GUTTER);
        let heading = ui.painter().layout_job(job);
        label(ui, id.with("heading"), corner + vec2(2.0, 7.0), &heading, &row.entry.heading());
        rect.min.y += HEADING;
    }

    let opens = !row.entry.details.is_empty();
    let response = ui.interact(rect, id, if opens { Sense::click() } else { Sense::hover() });
    let role = if opens { Role::DisclosureTriangle } else { Role::Label };
    response.widget_info(|| WidgetInfo::labeled(role, true, row.sentence.text()));
    if opens {
        if response.hovered() {
            ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 4.0, palette.card);
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let towards = if row.details.is_empty() { Vec2::RIGHT } else { Vec2::DOWN };
        let is_meant = response.hovered() || response.has_focus() || !row.details.is_empty();
        let ink = if is_meant { palette.text } else { palette.outline };
        widgets::chevron(ui, pos2(rect.right() - 12.0, rect.top() + PADDING + 9.0), towards, ink);
        widgets::focus_ring(ui, &response, 4.0);
    }

    let mut at = rect.min + vec2(2.0, PADDING);
    ui.painter().galley(at, row.sentence.clone(), palette.text);
    at += vec2(INDENT, row.sentence.size().y + 2.0);
    for (number, line) in row.details.iter().enumerate() {
        ui.painter().vline(at.x - INDENT + 2.0, at.y..=at.y + line.size().y, Stroke::new(2.0, palette.outline));
        label(ui, id.with(number), at, line, line.text());
        at.y += line.size().y + 2.0;
    }
    response.clicked()
}

fn label(ui: &Ui, id: egui::Id, at: Pos2, words: &Arc<Galley>, name: &str) {
    let response = ui.interact(Rect::from_min_size(at, words.size()), id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    ui.painter().galley(at, words.clone(), theme::palette(ui).text);
}
