//! What each question about a file is for: what it suggests, what it is about, and what the store does with the answer.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use crate::adventure::Adventure;
use crate::game::Readers;
use crate::history::markdown;
use crate::other_games::OtherGame;
use crate::rules::Character;
use crate::store::pictures::Origin;
use crate::store::{AnyEntry as _, Export, Shelved, Ticket, file_stem};
use crate::table::Encounter;
use crate::ui::message::Purpose;
use crate::ui::screens::printing::Preview;

impl App {
    /// The folder to start in, if the purpose has one of its own, and the name to suggest.
    pub(super) fn suggestion(&self, purpose: Purpose) -> (Option<PathBuf>, String) {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
        let (games, game) = (self.store.folder().games(), file_stem(self.game().map_or("", |game| &game.name)));
        match purpose {
            Purpose::Open | Purpose::SaveAs | Purpose::ExportLog(_) => {
                let whose = if purpose == Purpose::ExportLog(Readers::Narrator) { "-narrator-only" } else { "" };
                let folder = self.game_path().and_then(Path::parent).map_or(games, Into::into);
                (Some(folder), self.game_path().map(stem).unwrap_or_default() + whose)
            }
            Purpose::ExportGame => (None, game),
            Purpose::ExportRecap => (Some(self.questions.last_folder.clone().unwrap_or(games)), game + "-recap"),
            Purpose::SaveCopy => (None, stem(&self.questions.copying)),
            Purpose::SavePdf => (None, self.preview().map(Preview::stem).unwrap_or_default()),
            Purpose::ImportCharacter
            | Purpose::ImportAdventure
            | Purpose::ImportEncounter
            | Purpose::Portrait
            | Purpose::BeatPicture
            | Purpose::Background
            | Purpose::Handout => (None, String::new()),
            Purpose::ExportCharacter
            | Purpose::ExportCharacterWithNotes
            | Purpose::ExportEncounter
            | Purpose::ExportAdventure
            | Purpose::ExportOtherGame
            | Purpose::ExportOtherLog => (None, file_stem(self.entry_in_view().map_or("", |entry| entry.name()))),
        }
    }

    /// What a question would be about if it were asked now, so that a late answer is never used for something else.
    pub(super) fn subject(&self, purpose: Purpose) -> Option<PathBuf> {
        let game = self.game_path().map(PathBuf::from);
        match purpose {
            Purpose::Open | Purpose::ImportCharacter | Purpose::ImportEncounter | Purpose::ImportAdventure => None,
            Purpose::SaveAs | Purpose::ExportGame | Purpose::ExportLog(_) | Purpose::ExportRecap | Purpose::Handout => {
                game
            }
            Purpose::SaveCopy => Some(self.questions.copying.clone()),
            Purpose::ExportCharacter | Purpose::ExportCharacterWithNotes | Purpose::Portrait => {
                self.shown_id::<Character>()
            }
            Purpose::Background if self.playing().is_some() => game,
            Purpose::Background if self.entry::<Adventure>().is_some() => {
                self.adventures.fight().map(|beat| beat.as_str().into())
            }
            Purpose::ExportAdventure => self.shown_id::<Adventure>(),
            Purpose::BeatPicture => Some(self.shown_id::<Adventure>()?.join(self.adventures.beat()?.as_str())),
            Purpose::ExportEncounter | Purpose::Background => self.shown_id::<Encounter>(),
            Purpose::ExportOtherGame | Purpose::ExportOtherLog => self.shown_id::<OtherGame>(),
            Purpose::SavePdf => self.preview().map(Preview::stem).map(Into::into),
        }
    }

    fn shown_id<D: Shelved>(&self) -> Option<PathBuf> {
        self.shown::<D>().map(|document| document.id().into())
    }

    /// Does what the file was asked for, and returns the task if there is one to wait for.
    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf, replacing: Option<PathBuf>) -> Option<Ticket> {
        self.ctx.request_repaint();
        let game = self.store.game().map(|entry| Arc::clone(entry.document()));
        let export = match purpose {
            Purpose::Open => return Some(self.store.open_file(path)),
            Purpose::ImportCharacter => return Some(self.store.import::<Character>(path)),
            Purpose::ImportEncounter => return Some(self.store.import::<Encounter>(path)),
            Purpose::ImportAdventure => return Some(self.store.import_adventure(path)),
            Purpose::Portrait | Purpose::Background | Purpose::Handout | Purpose::BeatPicture => {
                return self.use_picture(purpose, Origin::File(path));
            }
            Purpose::SaveAs => Export::new_home(),
            Purpose::SaveCopy => self.store.copy_of(self.questions.copying.clone()),
            Purpose::ExportGame => {
                self.store.game()?.export()?.told("The game was exported, with its pictures, to", "")
            }
            Purpose::ExportLog(readers) => game.map(|game| Export::markdown("log", move || game.markdown(readers)))?,
            Purpose::ExportRecap => game.map(|game| Export::markdown("recap", move || game.recap().markdown()))?,
            Purpose::ExportOtherLog => {
                let game = self.shown::<OtherGame>()?;
                Export::markdown("log", move || markdown::log(&game.name, &game.log))
            }
            Purpose::ExportCharacter => character(self.shown()?, Notes::LeftOut),
            Purpose::ExportCharacterWithNotes => character(self.shown()?, Notes::Kept),
            Purpose::ExportEncounter | Purpose::ExportAdventure | Purpose::ExportOtherGame => {
                self.entry_in_view()?.export()?
            }
            Purpose::SavePdf => Export::pdf(Arc::clone(self.preview()?.printout()?)),
        };
        Some(self.store.export(export, path, replacing))
    }
}

/// What an export does with the narrator's notes on a character.
#[derive(PartialEq)]
enum Notes {
    LeftOut,
    Kept,
}

fn character(mut sheet: Arc<Character>, notes: Notes) -> Export {
    let holds = match notes {
        _ if !sheet.has_notes() => ". It holds no notes of yours.",
        Notes::Kept => ". It holds your notes, so keep it from the players.",
        Notes::LeftOut => ". Your notes were left out.",
    };
    if notes == Notes::LeftOut {
        Arc::make_mut(&mut sheet).notes.clear();
    }
    let told = format!("{} was exported to", sheet.name);
    Export::document(sheet).told(told, holds)
}
