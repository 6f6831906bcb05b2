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
use crate::print::kit::{Kit, Part};
use crate::print::map::Battlefield;
use crate::print::needs::{Member, Needs, Role};
use crate::rules::Character;
use crate::store::{Library, Store};
use crate::table::{Encounter, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::message::Command;
use crate::ui::message::request::{Printable, Request};

const FORM_WIDTH: f32 = 310.0;
const USUAL_PARTS: [Part; 3] = [Part::Kit, Part::Sheets, Part::FoeCards];
const OTHER_PARTS: [Part; 7] =
    [Part::Figures, Part::Tokens, Part::NameTents, Part::Mat, Part::Handouts, Part::Reference, Part::BlankSheet];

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
    cast: Vec<Member>,
    needs: Needs,
    /// Those who are needed have been ticked, which waits until more than sheets is asked for.
    has_ticked_needs: bool,
    shows_other_parts: bool,
    choices: Choices,
    /// What the preview was made from.
    shown: Option<Choices>,
    pub subject: Option<Arc<Subject>>,
    /// A map that can be printed instead.
    pub map: Option<Arc<Battlefield>>,
    pub preview: Preview,
}

impl Printing {
    /// Starts with `chosen` ticked. Any part but the sheets adds all who are needed.
    pub fn new(part: Part, chosen: &[Arc<Character>], needs: Needs, library: &Library, paper: Paper) -> Self {
        let mut cast = needs.cast.clone();
        for sheet in chosen {
            match cast.iter().position(|member| member.sheet.is_same_as(sheet)) {
                Some(place) => cast[place].sheet = Arc::clone(sheet),
                None => cast.push(Arc::clone(sheet).into()),
            }
        }
        let ticked: Vec<_> =
            cast.iter().map(|member| chosen.iter().any(|sheet| sheet.is_same_as(&member.sheet))).collect();
        for sheet in library.cast() {
            if !cast.iter().any(|known| known.sheet.is_same_as(sheet)) {
                cast.push(Arc::clone(sheet).into());
            }
        }
        let ticked = ticked.into_iter().chain(std::iter::repeat(false)).take(cast.len()).collect();
        Self {
            cast,
            needs,
            has_ticked_needs: false,
            shows_other_parts: false,
            choices: Choices { part, ticked, present_state: false, paper, map: map::Choices::default() },
            shown: None,
            subject: None,
            map: None,
            preview: Preview::default(),
        }
    }

    /// They lead the cast.
    fn tick_needs(&mut self) {
        if !self.has_ticked_needs
            && self.subject.is_none()
            && !matches!(self.choices.part, Part::Sheets | Part::BlankSheet)
        {
            self.choices.ticked.iter_mut().take(self.needs.cast.len()).for_each(|ticked| *ticked = true);
            self.has_ticked_needs = true;
        }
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
                self.warn_of_old_sheets(ui, &store.library, table);
                widgets::following_focus(ui, |ui| self.form(ui, table, requests));
            });
        });
        self.tick_needs();
        if self.shown.as_ref() != Some(&self.choices) {
            self.lay_out(ui.ctx(), store, table);
            self.shown = Some(self.choices.clone());
            ui.ctx().request_repaint();
        }
        let nothing = match self.choices.part {
            Part::FoeCards => "Tick at least one foe on the left.",
            Part::NameTents => "Tick at least one hero on the left.",
            Part::Handouts => "There are no handouts to print. They come from an adventure's beats.",
            _ => "Tick at least one character on the left.",
        };
        self.preview.ui(ui, nothing, requests);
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
        let cast: Vec<_> = chosen.map(|(member, _)| member.clone()).collect();
        let title = match (part, &cast[..]) {
            (Part::Sheets, [only]) => only.sheet.name.clone(),
            _ => part.name().into(),
        };
        let (table, adventure) = (table.cloned(), self.needs.adventure.clone());
        let lay_out = move || {
            let (table, adventure) = (table.as_ref(), adventure.as_deref());
            Kit { cast: &cast, adventure, table, present_state, pictures: library.pictures(), paper }.print(part)
        };
        self.preview.show(ctx, title, store.jobs().run(lay_out));
    }

    /// A game holds copies, which the narrator's edits in the library may have left behind.
    fn warn_of_old_sheets(&self, ui: &mut Ui, library: &Library, table: Option<&Table>) {
        let is_old = |sheet: &Arc<Character>| {
            let is_playing = table.is_some_and(|table| table.combatants.iter().any(|who| who.sheet == *sheet));
            let entry = library.characters.get(sheet.id.as_str()).filter(|_| is_playing);
            entry.is_some_and(|entry| !entry.is_bundled() && !entry.is_deleted() && entry.document() != sheet)
        };
        for (Member { sheet, role, .. }, &ticked) in self.cast.iter().zip(&self.choices.ticked) {
            if ticked && self.choices.part.shows(*role) && is_old(sheet) {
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
            if matches!(**subject, Subject::Booklet(_) | Subject::Encounter(..))
                && ui.add(Button::new("Its table kit…")).clicked()
            {
                requests.push(Request::Command(Command::PrintKit));
            }
        } else {
            ui.add_space(8.0);
            widgets::heading(ui, "What");
            ui.horizontal_wrapped(|ui| {
                for part in USUAL_PARTS.into_iter().chain(OTHER_PARTS.into_iter().filter(|_| self.shows_other_parts)) {
                    if ui.add(Chip::new(part.name(), choices.part == part)).clicked() {
                        choices.part = part;
                    }
                }
                if !self.shows_other_parts && ui.add(Button::new("Other pages…").quiet()).clicked() {
                    self.shows_other_parts = true;
                }
            });
            if choices.part == Part::Kit && !self.needs.title.is_empty() {
                ui.label(theme::strong(format!("For {}", self.needs.title)));
            }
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
        for (title, role) in [("Heroes", Role::Hero), ("Allies", Role::Ally), ("Foes", Role::Foe)] {
            if self.choices.part.shows(role) {
                self.tick(ui, title, role);
            }
        }
    }

    fn tick(&mut self, ui: &mut Ui, title: &str, role: Role) {
        let everyone = self.cast.iter().zip(&mut self.choices.ticked).filter(|(member, _)| member.role == role);
        let mut listed: Vec<_> = everyone.map(|(member, ticked)| (&member.sheet, ticked)).collect();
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
        Part::Kit => "Sheets, foe cards, the rules, figures, tokens, name tents, a mat and the handouts.",
        Part::Sheets => "A sheet for everyone ticked, all in one file.",
        Part::BlankSheet => "An empty sheet, to fill in with a pencil.",
        Part::FoeCards => "Attacks, defences, tactics and boxes to tick, four cards to a page.",
        Part::Reference => "The rules on one page, with the switches as they are set.",
        Part::Tokens => "Faces, Momentum, Luck and Threat, to cut out.",
        Part::Figures => "A figure for everyone, an inch wide, to fold and stand on the map.",
        Part::NameTents => "The hero's name faces the table, and how to take a turn faces the player.",
        Part::Mat => "A place for every counter of Threat and Momentum, and what they buy.",
        Part::Handouts => "The adventure's pictures and letters, a page each.",
    }
}
