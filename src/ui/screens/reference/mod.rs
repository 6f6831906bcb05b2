//! The Rules tab: the reference, the game's switches and every shortcut, under one search.

mod entry;
mod search;
mod shortcuts;

use egui::{Align, Frame, Key, Margin, Panel, ScrollArea, Ui, vec2};

use self::search::Search;
use crate::rules::Switches;
use crate::store::reference::{Basis, Reference, Statement, Topic};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::message::Command;
use crate::ui::message::request::Request;

const SIDE_WIDTH: f32 = 250.0;
/// Longer lines than this are slow to read.
const COLUMN_WIDTH: f32 = 620.0;
const LEAST_COLUMN_WIDTH: f32 = 440.0;

pub(crate) struct RulesTab {
    reference: Result<Reference, String>,
    query: String,
    /// The title of the one topic in view. With none, they all are.
    topic: Option<String>,
    is_new: bool,
}

impl RulesTab {
    pub fn new() -> Self {
        let reference = Reference::bundled().map_err(|error| error.to_string());
        Self { reference, query: String::new(), topic: None, is_new: true }
    }

    /// `switches` are the open game's, if there is one.
    pub fn ui(&mut self, ui: &mut Ui, switches: Option<&Switches>, requests: &mut Vec<Request>) {
        let mut topics = self.reference.as_ref().map(|rules| rules.topics.clone()).unwrap_or_default();
        topics.extend([switches_topic(switches), shortcuts::topic(ui.ctx())]);
        let switches = switches.copied().unwrap_or_default();

        let frame = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(14, 10));
        let side = Panel::left("topics").frame(frame).resizable(false).exact_size(SIDE_WIDTH).show(ui, |ui| {
            self.head(ui, requests);
            let search = Search::new(&self.query);
            topics.iter_mut().for_each(|topic| search.narrow(topic));
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| widgets::following_focus(ui, |ui| self.contents(ui, &topics)));
            search
        });
        topics.retain(|topic| {
            !topic.statements.is_empty() && self.topic.as_ref().is_none_or(|title| *title == topic.title)
        });
        ScrollArea::vertical().id_salt((&self.query, &self.topic)).auto_shrink(false).show(ui, |ui| {
            let pages =
                ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
            if pages != 0.0 {
                ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.9));
            }
            Frame::new().inner_margin(Margin::symmetric(22, 14)).show(ui, |ui| {
                if let Err(error) = &self.reference {
                    widgets::warning(ui, error);
                }
                if topics.is_empty() {
                    ui.label(theme::quiet("Nothing matches. Try fewer words, or the start of one."));
                }
                topics.iter().for_each(|shown| topic(ui, shown, &switches, &side.inner));
            });
        });
    }

    fn head(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        if ui.add(Button::new("Back").key("Esc")).clicked() {
            requests.push(Request::Command(Command::Rules));
        }
        ui.add_space(4.0);
        let field = ui.add(Field::new("Search the rules", &mut self.query).hint("Search: fall, Luck, rifle…"));
        if field.changed() {
            self.topic = None;
        }
        // Whatever was clicked last, typing searches.
        if std::mem::take(&mut self.is_new) || ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        ui.add_space(4.0);
    }

    fn contents(&mut self, ui: &mut Ui, topics: &[Topic]) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let titles = topics.iter().map(|topic| (Some(&topic.title), !topic.statements.is_empty()));
        for (title, has_any) in [(None, true)].into_iter().chain(titles) {
            let text = title.map_or("All topics", String::as_str);
            let button = egui::Button::selectable(self.topic.as_ref() == title, text).right_text("");
            let button = button.min_size(vec2(ui.available_width(), theme::CONTROL));
            if ui.add_enabled(has_any, button).accessible_name(format!("Topic: {text}")).clicked() {
                self.topic = title.cloned();
            }
        }
        ui.add_space(8.0);
        ui.add(egui::Label::new(theme::quiet("A rule with no [mark] is as the Quickstart prints it.")).wrap());
    }
}

fn switches_topic(switches: Option<&Switches>) -> Topic {
    let (title, text) = match switches {
        Some(_) => ("This game's switches", "Change them in play, with Rule switches in the Table menu."),
        None => ("Default switches", "Each game keeps its own, and starts with these."),
    };
    let usual = Switches::default().settings();
    let settings = switches.copied().unwrap_or_default().settings().into_iter().zip(usual);
    let row = |((name, setting), (_, usual)): ((&str, String), (&str, String))| {
        vec![name.into(), if setting == usual { setting } else { format!("{setting} (default: {usual})") }]
    };
    let columns = vec!["Switch".into(), "Set to".into()];
    let (text, rows) = (text.into(), settings.map(row).collect());
    Topic {
        title: title.into(),
        statements: vec![Statement { text, columns, rows, basis: Basis::Printed, ..Statement::default() }],
    }
}

/// A title over a rule, then the statements down two even columns if there is room.
fn topic(ui: &mut Ui, topic: &Topic, switches: &Switches, search: &Search) {
    const GUTTER: f32 = 32.0;
    ui.label(theme::title(&topic.title, 24.0).color(theme::palette(ui).brass));
    ui.separator();
    let room = ui.available_width();
    let half = (room - GUTTER) / 2.0;
    let (width, split) =
        if half < LEAST_COLUMN_WIDTH { (room, topic.statements.len()) } else { (half, middle(&topic.statements)) };
    let (left, right) = topic.statements.split_at(split);
    ui.horizontal_top(|ui| {
        let spacing = ui.spacing().item_spacing;
        ui.spacing_mut().item_spacing.x = GUTTER;
        for column in [left, right].into_iter().filter(|column| !column.is_empty()) {
            ui.allocate_ui_with_layout(vec2(width.min(COLUMN_WIDTH), 0.0), egui::Layout::top_down(Align::Min), |ui| {
                ui.set_width(width.min(COLUMN_WIDTH));
                ui.spacing_mut().item_spacing = spacing;
                column.iter().for_each(|statement| entry::ui(ui, statement, switches, search));
            });
        }
    });
    ui.add_space(16.0);
}

/// Where the second column starts, going by a guess at each statement's lines.
fn middle(statements: &[Statement]) -> usize {
    let lines = |statements: &[Statement]| -> usize {
        statements.iter().map(|each| 2 + (each.term.len() + each.text.len()) / 65 + each.rows.len() * 3 / 2).sum()
    };
    let taller = |&split: &usize| lines(&statements[..split]).max(lines(&statements[split..]));
    (1..=statements.len()).min_by_key(taller).unwrap_or(0)
}
