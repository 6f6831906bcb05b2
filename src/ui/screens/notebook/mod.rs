//! The Notebook: its contents or a search, a page to write on, and prompts for improvising.

mod contents;
mod improvising;
mod jotting;
mod log_passage;
mod page;

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use self::contents::Contents;
use self::improvising::Improvising;
pub(crate) use self::jotting::Jotting;
use crate::dice::Dice;
use crate::game::notebook::{Found, Index, MOST_PAGES, NotebookMove, PageId, PageKind, Prompt, Spot};
use crate::game::{Game, Move};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, theme};
use crate::ui::message::Command;
use crate::ui::message::request::Request;

/// A line of prose is hard to follow if it is wider.
const MEASURE: f32 = 720.0;
/// In a narrower window, as with large text, the prompts take the place of the contents.
const THREE_COLUMNS: f32 = 1050.0;
const LONGEST_TRAIL: usize = 50;

/// What the Notebook asks of the game's other tabs.
pub(crate) enum Errand {
    Look(Spot),
    /// Asks how tough they are.
    QuickFoe(String),
    /// Brings them on at once, as the quick foe that Enter would.
    UsualFoe(String),
}

/// What lies open in the middle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaf {
    Page(PageId),
    /// The log, round this entry.
    Log(usize),
}

/// The box of a page that has just been made, and is to be typed in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pen {
    Title(PageId),
    Text(PageId),
}

/// Where the narrator has been.
#[derive(Default)]
struct Trail {
    /// The last that still exists is open, so undoing a deletion opens its page again.
    leaves: Vec<Leaf>,
    pen: Option<Pen>,
}

/// What every part of the screen is handed.
struct Desk<'a> {
    game: &'a Game,
    index: &'a Index,
    trail: &'a mut Trail,
    requests: &'a mut Vec<Request>,
    errand: Option<Errand>,
}

impl Desk<'_> {
    fn send(&mut self, step: NotebookMove) {
        self.requests.push(Request::of(Move::Notebook(step)));
    }

    /// The open leaf, and then those before it.
    fn leaves(&self) -> impl Iterator<Item = Leaf> {
        self.trail.leaves.iter().rev().copied().filter(|&leaf| match leaf {
            Leaf::Page(id) => self.game.notebook.page(id).is_some(),
            Leaf::Log(position) => position < self.game.log.len(),
        })
    }

    fn open(&mut self, leaf: Leaf) {
        let leaves = &mut self.trail.leaves;
        leaves.retain(|&other| other != leaf);
        leaves.push(leaf);
        leaves.drain(..leaves.len().saturating_sub(LONGEST_TRAIL));
    }

    fn go_to(&mut self, found: &Found) {
        match found {
            Found::Page(id) => self.open(Leaf::Page(*id)),
            Found::Entry(position) => self.open(Leaf::Log(*position)),
            Found::Story(spot) => self.errand = Some(Errand::Look(spot.clone())),
        }
    }

    fn make(&mut self, kind: PageKind, title: &str, pen: fn(PageId) -> Pen) {
        if let Some(id) = self.game.notebook.next_id() {
            self.send(NotebookMove::Add { kind, title: title.into(), text: String::new() });
            self.open(Leaf::Page(id));
            self.trail.pen = Some(pen(id));
        }
    }

    /// Opens the page with this title, or makes one of this kind.
    fn follow(&mut self, title: &str, kind: PageKind) {
        match self.index.target(title) {
            Some(id) => self.open(Leaf::Page(id)),
            None => self.make(kind, title, Pen::Text),
        }
    }

    fn back_button(&mut self, ui: &mut Ui) {
        let [here, before] = [0, 1].map(|back| self.leaves().nth(back));
        if before.is_some() && ui.add(Button::new("‹ Back").quiet().name("Back to the last page")).clicked() {
            self.trail.leaves.retain(|&leaf| Some(leaf) != here);
        }
    }
}

pub(crate) struct NotebookScreen {
    index: Index,
    trail: Trail,
    contents: Contents,
    improvising: Improvising,
}

impl NotebookScreen {
    /// The `dice` are for prompts.
    pub fn new(dice: Dice) -> Self {
        let (index, trail, contents) = Default::default();
        Self { index, trail, contents, improvising: Improvising::new(dice) }
    }

    pub fn start_search(&mut self, width: f32) {
        self.improvising.is_open &= width >= THREE_COLUMNS;
        self.contents.start_search();
    }

    pub fn improvise(&mut self, prompt: Prompt, game: &Game) {
        self.improvising.think_of(prompt, game);
    }

    pub fn ui(&mut self, ui: &mut Ui, game: &Game, requests: &mut Vec<Request>) -> Option<Errand> {
        if self.index.follow(game) {
            self.contents.forget_results();
        }
        let mut desk = Desk { game, index: &self.index, trail: &mut self.trail, requests, errand: None };
        let (palette, width, trail) = (theme::palette(ui), ui.available_width(), desk.trail.leaves.clone());
        let side = |panel: Panel, most: f32| {
            let frame = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(12, 10));
            panel.frame(frame).resizable(false).exact_size(most.min(width * 0.42))
        };
        if !self.improvising.is_open || width >= THREE_COLUMNS {
            let is_open = &mut self.improvising.is_open;
            side(Panel::left("notebook contents"), 320.0).show(ui, |ui| self.contents.ui(ui, &mut desk, is_open));
        }
        if self.improvising.is_open {
            side(Panel::right("improvising"), 350.0).show(ui, |ui| self.improvising.ui(ui, &mut desk));
        }
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 0.0, palette.card);
        let leaf = desk.leaves().next();
        let salt = match leaf {
            Some(Leaf::Page(id)) => Some(id),
            Some(Leaf::Log(_)) | None => None,
        };
        sheet(ui, salt, |ui| match (leaf, salt.and_then(|id| game.notebook.page(id))) {
            (_, Some(page)) => page::show(ui, &mut desk, page, self.improvising.improviser()),
            (Some(Leaf::Log(position)), _) => log_passage::show(ui, &mut desk, position),
            _ => flyleaf(ui, &mut desk),
        });
        if desk.trail.leaves != trail {
            ui.ctx().request_repaint();
        }
        desk.errand
    }
}

/// A scrolling column in the middle of the room that is left.
fn sheet(ui: &mut Ui, page: Option<PageId>, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(("leaf", page)).auto_shrink(false).show(ui, |ui| {
        let width = (ui.available_width() - 48.0).clamp(80.0, MEASURE);
        let room = ui.available_rect_before_wrap();
        let column = egui::Rect::from_x_y_ranges(
            room.center().x - width / 2.0..=room.center().x + width / 2.0,
            room.top() + 14.0..=room.bottom().max(room.top() + 14.0),
        );
        ui.scope_builder(egui::UiBuilder::new().id_salt(page).max_rect(column), |ui| {
            widgets::following_focus(ui, contents);
            ui.add_space(20.0);
        });
    });
}

/// Stands in for a page until one is opened.
fn flyleaf(ui: &mut Ui, desk: &mut Desk) {
    ui.add_space(70.0);
    widgets::headline(ui, "Your Notebook", 34.0);
    let key = Command::JotNote.key_text(ui.ctx());
    let about = format!(
        "People, places and loose threads, for your eyes alone.\n\
         Those whom the heroes meet, and the secrets that they learn, are entered for you.\n\
         Press {key} on any tab to jot down a note."
    );
    widgets::prose(ui, &about, 16.0);
    ui.add_space(14.0);
    if desk.game.notebook.next_id().is_none() {
        return form::hint(ui, &full());
    }
    ui.horizontal_wrapped(|ui| {
        for kind in [PageKind::Person, PageKind::Place, PageKind::Thread, PageKind::Note] {
            if ui.add(Button::new(format!("+ {}", kind.name())).name(new_title(kind))).clicked() {
                desk.make(kind, &new_title(kind), Pen::Title);
            }
        }
    });
}

fn new_title(kind: PageKind) -> String {
    format!("New {}", kind.name().to_lowercase())
}

fn full() -> String {
    format!("The Notebook holds {MOST_PAGES} pages at most. Delete one to make room.")
}
