//! The print screen: what to print, for whom and on which paper, beside a preview.

mod map;
mod pages;
mod preview;

use std::sync::Arc;

use egui::{Context, Frame, Margin, Panel, ScrollArea, Ui, vec2};
pub(crate) use preview::Preview;

use crate::adventure::Adventure;
use crate::page::{Paper, Printout};
use crate::print::booklet::booklet;
use crate::print::encounter::encounter;
use crate::print::kit::{Kit, Part, is_same};
use crate::print::map::Battlefield;
use crate::rules::{Character, Rank};
use crate::store::{Entry, Library, Store};
use crate::table::{Encounter, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::message::request::{Printable, Request};

const FORM_WIDTH: f32 = 310.0;

#[derive(Clone, PartialEq)]
struct Choices {
    part: Part,
    ticked: Vec<bool>,
    present_state: bool,
    paper: Paper,
    map: map::Choices,
}

/// What is printed in place of any part of the kit.
pub(crate) enum Subject {
    Booklet(Arc<Adventure>),
    /// With the party that is to meet it.
    Encounter(Arc<Encounter>, Vec<Arc<Character>>),
    Pages(Printable),
}

impl Subject {
    fn title(&self) -> &str {
        match self {
            Self::Booklet(adventure) => &adventure.name,
            Self::Encounter(fight, _) => &fight.name,
            Self::Pages(pages) => &pages.title,
        }
    }

    fn about(&self) -> Option<&'static str> {
        match self {
            Self::Booklet(_) => Some("The narrator's booklet: every passage, test, map and foe, to play from paper."),
            Self::Encounter(..) => {
                Some("The map, notes and waves, boxes to tick for the chosen party's foes, and their cards.")
            }
            Self::Pages(_) => None,
        }
    }

    fn lay_out(&self, library: &Library, paper: Paper) -> Printout {
        match self {
            Self::Booklet(adventure) => booklet(adventure, library, paper),
            Self::Encounter(fight, party) => encounter(fight, party, library.pictures(), paper),
            Self::Pages(pages) => (pages.lay_out)(paper),
        }
    }
}

pub(crate) struct Printing {
    /// Everyone who could be printed. `Choices::ticked` runs beside it.
    cast: Vec<Arc<Character>>,
    choices: Choices,
    /// What the preview was made from.
    shown: Option<Choices>,
    pub subject: Option<Arc<Subject>>,
    /// A map that can be printed instead.
    pub map: Option<Arc<Battlefield>>,
    pub preview: Preview,
}

impl Printing {
    /// Starts with `chosen` ticked. A kit adds the foes at the table, or else the usual ones, and the user's own.
    pub fn new(part: Part, chosen: &[Arc<Character>], library: &Library, table: Option<&Table>, paper: Paper) -> Self {
        let playing = table.into_iter().flat_map(|table| &table.combatants).map(|who| &who.sheet);
        let mut foes: Vec<_> = playing.clone().filter(|sheet| sheet.rank != Rank::Hero).collect();
        if foes.is_empty() {
            foes.extend(library.usual_foes());
        }
        let own = library.characters.entries().filter(|entry| !entry.is_bundled() && !entry.is_deleted());
        foes.extend(own.map(Entry::document).filter(|sheet| sheet.rank != Rank::Hero));
        let mut cast: Vec<Arc<Character>> = Vec::new();
        for sheet in chosen.iter().chain(playing).chain(library.cast()) {
            if !cast.iter().any(|known| is_same(known, sheet)) {
                cast.push(Arc::clone(sheet));
            }
        }
        let wanted = chosen.iter().chain(foes.into_iter().filter(|_| part == Part::Kit));
        let ticked = cast.iter().map(|sheet| wanted.clone().any(|wanted| is_same(wanted, sheet))).collect();
        let choices = Choices { part, ticked, present_state: false, paper, map: map::Choices::default() };
        Self { cast, choices, shown: None, subject: None, map: None, preview: Preview::default() }
    }

    pub fn ui(&mut self, ui: &mut Ui, store: &Store, table: Option<&Table>, requests: &mut Vec<Request>) {
        let frame = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(16, 10));
        let width = FORM_WIDTH.min(ui.available_width() * 0.36);
        Panel::left("what to print").frame(frame).resizable(false).exact_size(width).show(ui, |ui| {
            ui.horizontal(|ui| {
                if ui.add(Button::new("Back").key("Esc")).clicked() {
                    requests.push(Request::LeavePrinting);
                }
                ui.heading(theme::title("Print", 24.0).color(theme::palette(ui).brass));
            });
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                // Clear of the scroll bar.
                ui.set_max_width(ui.available_width() - 8.0);
                self.warn_of_old_sheets(ui, &store.library);
                widgets::following_focus(ui, |ui| self.form(ui, table, requests));
            });
        });
        if self.shown.as_ref() != Some(&self.choices) {
            self.lay_out(ui.ctx(), store, table);
            self.shown = Some(self.choices.clone());
            ui.ctx().request_repaint();
        }
        let who = if self.choices.part == Part::FoeCards { "foe" } else { "character" };
        self.preview.ui(ui, &format!("Tick at least one {who} on the left."), requests);
    }

    fn lay_out(&mut self, ctx: &Context, store: &Store, table: Option<&Table>) {
        let Choices { part, ref ticked, present_state, paper, .. } = self.choices;
        let library = store.library.clone();
        if let Some((title, lay_out)) = self.map_pages() {
            return self.preview.show(ctx, title, store.jobs().run(move || lay_out(&library)));
        }
        if let Some(subject) = self.subject.clone() {
            let title = subject.title().into();
            return self.preview.show(ctx, title, store.jobs().run(move || subject.lay_out(&library, paper)));
        }
        let chosen = self.cast.iter().zip(ticked).filter(|(_, ticked)| **ticked);
        let cast: Vec<_> = chosen.map(|(sheet, _)| Arc::clone(sheet)).collect();
        let title = match (part, &cast[..]) {
            (Part::Sheets, [only]) => only.name.clone(),
            _ => part.name().into(),
        };
        let table = table.cloned();
        let lay_out = move || {
            Kit { cast: &cast, table: table.as_ref(), present_state, pictures: library.pictures(), paper }.print(part)
        };
        self.preview.show(ctx, title, store.jobs().run(lay_out));
    }

    /// A game holds copies, which the narrator's edits in the library may have left behind.
    fn warn_of_old_sheets(&self, ui: &mut Ui, library: &Library) {
        let is_old = |sheet: &Arc<Character>| {
            let entry = library.characters.get(sheet.id.as_str());
            entry.is_some_and(|entry| !entry.is_bundled() && !entry.is_deleted() && entry.document() != sheet)
        };
        for (sheet, &ticked) in self.cast.iter().zip(&self.choices.ticked) {
            if ticked && self.choices.part.shows(sheet.rank) && is_old(sheet) {
                let advice = "For the library's, press Update in game under Characters.";
                widgets::warning(ui, format!("{} prints from the game's copy of the sheet. {advice}", sheet.name));
            }
        }
    }

    fn form(&mut self, ui: &mut Ui, table: Option<&Table>, requests: &mut Vec<Request>) {
        if self.map_form(ui, requests) {
            return;
        }
        let choices = &mut self.choices;
        if let Some(subject) = &self.subject {
            ui.add_space(8.0);
            ui.label(theme::strong(subject.title()));
            if let Some(about) = subject.about() {
                ui.label(theme::quiet(about));
            }
        } else {
            choose(ui, "What", &mut choices.part, Part::ALL.map(|part| (part, part.name())));
            ui.label(theme::quiet(about(choices.part)));
        }
        if choose(ui, "Paper", &mut choices.paper, Paper::ALL.map(|paper| (paper, paper.name()))) {
            requests.push(Request::UsePaper(choices.paper));
        }
        if table.is_some() && matches!(choices.part, Part::Kit | Part::Sheets) {
            choose(
                ui,
                "Stress and pools",
                &mut choices.present_state,
                [(false, "Fresh"), (true, "As in the game now")],
            );
        }
        self.tick(ui, "Heroes", |rank| rank == Rank::Hero);
        self.tick(ui, "Foes", |rank| rank != Rank::Hero);
    }

    fn tick(&mut self, ui: &mut Ui, title: &str, belongs: fn(Rank) -> bool) {
        let (part, everyone) = (self.choices.part, self.cast.iter().zip(&mut self.choices.ticked));
        let mut listed: Vec<_> = everyone.filter(|(sheet, _)| belongs(sheet.rank) && part.shows(sheet.rank)).collect();
        if listed.is_empty() {
            return;
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            widgets::heading(ui, title);
            for (text, on) in [("All", true), ("None", false)] {
                if ui.add(Button::new(text).name(format!("{title}: {text}")).quiet()).clicked() {
                    listed.iter_mut().for_each(|(_, ticked)| **ticked = on);
                }
            }
        });
        ui.scope(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size) = (1.0, vec2(22.0, 22.0));
            let mut names: Vec<&str> = Vec::new();
            for (sheet, ticked) in listed {
                let name = Some(sheet.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Unnamed");
                names.push(name);
                match names.iter().filter(|other| **other == name).count() {
                    1 => ui.checkbox(ticked, name),
                    nth => ui.checkbox(ticked, format!("{name} ({nth})")),
                };
            }
        });
    }
}

/// Returns whether a choice was made.
fn choose<T: PartialEq, const N: usize>(ui: &mut Ui, title: &str, value: &mut T, options: [(T, &str); N]) -> bool {
    ui.add_space(8.0);
    widgets::heading(ui, title);
    let mut chose = false;
    ui.horizontal_wrapped(|ui| {
        for (option, text) in options {
            if ui.add(Chip::new(text, *value == option)).clicked() {
                (*value, chose) = (option, true);
            }
        }
    });
    chose
}

fn about(part: Part) -> &'static str {
    match part {
        Part::Kit => "The heroes' sheets, foe cards, the rules reference and tokens.",
        Part::Sheets => "A sheet for everyone ticked, all in one file.",
        Part::BlankSheet => "An empty sheet, to fill in with a pencil.",
        Part::FoeCards => "Attacks, defences and boxes to tick, several foes to a page.",
        Part::Reference => "The rules on one page, with the switches as they are set.",
        Part::Tokens => "Characters, Momentum, Luck and Threat, to cut out.",
    }
}
