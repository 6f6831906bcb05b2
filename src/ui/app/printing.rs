//! Going to the print screen, and getting a preview's pages out of the app.

use std::sync::Arc;

use super::{App, Screen};
use crate::page::Printout;
use crate::print::kit::Part;
use crate::print::map::Battlefield;
use crate::rules::Character;
use crate::table::Encounter;
use crate::ui::screens::printing::{Preview, Printing, Subject};

impl App {
    /// The pages in view, exactly as they would be saved.
    pub fn printout(&self) -> Option<&Printout> {
        self.preview()?.printout().map(|printout| &**printout)
    }

    pub(super) fn preview(&self) -> Option<&Preview> {
        match &self.screen {
            Screen::Printing { printing, .. } => Some(&printing.preview),
            _ => None,
        }
    }

    pub(super) fn print(&mut self, part: Part, sheets: &[Arc<Character>]) {
        self.leave_printing();
        let table = self.game().map(|game| &game.table);
        let mut printing =
            Box::new(Printing::new(part, sheets, &self.store.library, table, self.store.settings().paper));
        printing.map = self.game().and_then(Battlefield::present).map(Arc::new);
        let back = Box::new(std::mem::replace(&mut self.screen, Screen::Play));
        (self.screen, self.notice) = (Screen::Printing { printing, back }, None);
    }

    /// The adventure in view, or the running game's, or else the first in the library.
    pub(super) fn print_booklet(&mut self) {
        let running = self.game().and_then(|game| game.story.as_ref()).map(|story| &story.adventure);
        let adventure = self.shown().or_else(|| running.or(self.store.library.adventures().next()).cloned());
        if let Some(adventure) = adventure {
            self.print_subject(Subject::Booklet(adventure));
        }
    }

    pub(super) fn has_map_to_print(&self) -> bool {
        match self.entry::<Encounter>() {
            Some(entry) => entry.document().map.is_some(),
            None => self.game().is_some_and(|game| game.table.scene.map.is_some()),
        }
    }

    /// The map of the encounter in view, or else the game's.
    pub(super) fn print_map(&mut self) {
        if self.entry::<Encounter>().is_some() {
            self.print_encounter();
        } else {
            self.print(Part::Sheets, &self.party());
        }
        if let Screen::Printing { printing, .. } = &mut self.screen {
            printing.choose_map();
        }
    }

    pub(super) fn print_subject(&mut self, subject: Subject) {
        self.print(Part::Reference, &[]);
        if let Screen::Printing { printing, .. } = &mut self.screen {
            printing.map = match &subject {
                Subject::Encounter(encounter, _) => Battlefield::opening(encounter).map(Arc::new),
                _ => None,
            };
            printing.subject = Some(Arc::new(subject));
        }
    }

    pub(super) fn leave_printing(&mut self) {
        self.screen = match std::mem::replace(&mut self.screen, Screen::Play) {
            Screen::Printing { back, .. } => *back,
            other => other,
        };
    }

    /// The system's viewer has the printer's settings, which the app has not.
    pub(super) fn view_pdf(&mut self) {
        let Some(preview) = self.preview() else { return };
        let Some(printout) = preview.printout().filter(|printout| !printout.pages.is_empty()).cloned() else { return };
        let (stem, has_desktop) = (preview.stem(), self.questions.browses);
        self.store.print(printout, stem, move |path| {
            let place = path.display();
            match has_desktop.then(|| opener::open(path)) {
                None => format!("Open {place} to print it."),
                Some(Ok(())) => {
                    format!("Print from your PDF viewer, at actual size. If none opens, the file is {place}")
                }
                Some(Err(error)) => format!("No PDF viewer would open ({error}). Open {place} to print it."),
            }
        });
    }
}
