//! Going to the print screen, and getting a preview's pages out of the app.

use std::sync::Arc;

use super::{App, Screen};
use crate::adventure::Adventure;
use crate::page::Printout;
use crate::print::kit::Part;
use crate::print::map::Battlefield;
use crate::print::needs::{Member, Needs};
use crate::rules::{Character, Rank};
use crate::store::Entry;
use crate::table::Encounter;
use crate::ui::screens::encounters::Party;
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
        let mut printing =
            Box::new(Printing::new(part, sheets, self.needs(), &self.store.library, self.store.settings().paper));
        printing.map = self.game().and_then(Battlefield::present).map(Arc::new);
        let back = Box::new(std::mem::replace(&mut self.screen, Screen::Play));
        (self.screen, self.notice) = (Screen::Printing { printing, back }, None);
    }

    /// What the adventure or encounter in view needs, or the running game, or else the first adventure in the library.
    fn needs(&self) -> Needs {
        let library = &self.store.library;
        if let Some(adventure) = self.shown::<Adventure>() {
            return Needs::of_adventure(&adventure, &self.testers());
        }
        if let Some(encounter) = self.shown::<Encounter>() {
            return Needs::of_encounter(&encounter, &Party(&self.store.settings().party).sheets(library, self.game()));
        }
        let first = || library.adventures().next().map(|adventure| Needs::of_adventure(adventure, &self.party()));
        let mut needs = self.game().map(Needs::of_game).or_else(first).unwrap_or_default();
        // With no story to say who will come, any foe that the narrator has made may.
        if self.game().is_none_or(|game| game.story.is_none()) {
            let own = library.characters.entries().filter(|entry| !entry.is_bundled() && !entry.is_deleted());
            for sheet in own.map(Entry::document).filter(|sheet| sheet.rank != Rank::Hero) {
                if !needs.has(sheet) {
                    needs.cast.push(Member::from(Arc::clone(sheet)));
                }
            }
        }
        needs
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
