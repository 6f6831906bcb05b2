//! Opening files, and starting and moving games, which are played wherever their files lie.

use std::path::{Path, PathBuf};

use super::files::{self, Backups, Cause, ReadError, SaveState, Source, Stamp};
use super::folder::canonical;
use super::pictures::Origin;
use super::tasks::{Done, Task};
use super::transfer::sentences;
use super::{Entry, Handle, Home, Import, Kind, News, Store, Ticket, file_name};
use crate::fault;
use crate::game::{Exhibit, Game, Handout, Move};

const STARTING: &str = "Starting the game";

impl Handle {
    pub const OPEN_GAME: Self = Self { kind: Kind::Game, id: String::new() };
}

impl Store {
    /// The open game.
    pub fn game(&self) -> Option<&Entry<Game>> {
        self.library.games.entries().next()
    }

    pub fn game_mut(&mut self) -> Option<&mut Entry<Game>> {
        self.library.games.own(&Handle::OPEN_GAME.id)
    }

    pub fn game_path(&self) -> Option<&Path> {
        self.game()?.path()
    }

    /// Opens a game that is never saved. The game that was open waits behind it.
    pub fn try_out(&mut self, game: Game) {
        self.library.games.hold_in_front(Some(game));
        self.news.push(News::Opened);
    }

    pub fn is_trying_out(&self) -> bool {
        self.game().is_some_and(Entry::is_throwaway)
    }

    pub fn end_try_out(&mut self) {
        self.library.games.hold_in_front(None);
    }

    /// The open game, or the one that waits behind a try-out.
    pub fn real_game(&self) -> Option<&Entry<Game>> {
        self.library.games.entries().find(|entry| !entry.is_throwaway())
    }

    /// Begins a new game, in a file of its own.
    pub fn start(&mut self, game: Game) {
        // Start may be pressed again while the disk is slow.
        if !self.has_task(STARTING) {
            self.task(STARTING.into(), |task| {
                task.start(game);
                Ok(())
            });
        }
    }

    /// Plays a game, or imports a document of any other kind.
    pub fn open_file(&mut self, path: PathBuf) -> Ticket {
        self.task(format!("Opening {}", file_name(&path)), move |task| task.open(&path))
    }

    /// Stores a picture, and shows it to the players of the open game.
    pub fn show_picture(&mut self, origin: Origin) -> Ticket {
        let game = self.game_path().map(PathBuf::from);
        self.task(format!("Reading {}", origin.name()), move |task| {
            let handout = Handout { title: origin.title(), shows: Exhibit::Picture(task.keep_picture(&origin)?) };
            task.then(move |store| {
                if let Some(entry) = store.game_mut().filter(|entry| entry.path() == game.as_deref()) {
                    entry.change(|game| game.apply(Move::ShowPicture(Some(handout))).step);
                    store.news.push(News::Refreshed);
                }
            });
            Ok(())
        })
    }

    fn play(&mut self, entry: Entry<Game>, stamp: Stamp) {
        self.save();
        if let Some(path) = entry.path() {
            self.writer.watch(path, stamp);
            self.change_settings(|settings| settings.remember(path));
        }
        self.library.games.hold_only(entry);
        self.recent.stop();
        self.news.push(News::Opened);
    }
}

impl Task {
    fn start(&mut self, game: Game) {
        // A name is free only if no write to it is on its way, or being retried.
        self.writer.flush();
        let taken: Vec<_> = self.writer.failures().into_iter().map(|failure| failure.error.path).collect();
        let path = self.folder.new_game_path(&game.name, &taken);
        self.start_in(game, path);
    }

    fn start_in(&mut self, game: Game, path: PathBuf) {
        self.then(|store| store.play(Entry::unwritten(game, path), Stamp::NO_FILE));
    }

    pub(super) fn open(&mut self, path: &Path) -> Done {
        if self.holds_notes(path) {
            return self.import_notes(path);
        }
        self.writer.flush();
        self.progress.reach("reading it")?;
        // Taken first, so that a change made while the file is read is noticed.
        let stamp = Stamp::of(path);
        if Backups::is_backup(path) {
            Backups::note_opened(path);
        }
        let source = Source::open(path);
        let shelf = source.as_ref().ok().and_then(|source| self.library.shelves().find(|shelf| shelf.takes(source)));
        match shelf.filter(|shelf| shelf.home() == Home::Library).map(|shelf| shelf.importer()) {
            Some(import) => import(self, source?, path),
            None => self.open_game(source, path, stamp),
        }
    }

    fn open_game(&mut self, source: Result<Source, ReadError>, as_given: &Path, stamp: Stamp) -> Done {
        let path = canonical(as_given);
        let revision = self.library.games.revision_at(&path);
        let resume = |store: &mut Store| {
            store.news.push(if store.is_trying_out() { News::Opened } else { News::Show(Handle::OPEN_GAME) });
            store.end_try_out();
        };
        if let SaveState::Failed(failure) = self.writer.state(&path) {
            // What is on the disk is stale, and playing on from it would drop the actions that wait to be written.
            revision.ok_or(ReadError { path: as_given.into(), place: None, cause: Cause::Unsaved(failure.cause) })?;
            self.then(resume);
            return Ok(());
        }
        let game: Game = match source.and_then(Source::parse) {
            Err(_) if self.see_to_unreadable(&path)? => return Ok(()),
            read => read?,
        };
        self.progress.reach("storing its pictures")?;
        // The open game keeps its undo steps.
        let is_open = self.library.games.at(&path).is_some_and(|open| **open.document() == game);
        if !is_open && self.play_as_copy(&game, &path)? {
            return Ok(());
        }
        let warnings = fault::sentences(&game.warnings());
        let mut entry = (!is_open).then(|| Entry::new(game, Some(path.clone())));
        self.progress.reach("reading its undo steps")?;
        self.recall(|_, journal| entry.iter_mut().for_each(|entry| entry.recall(journal)));
        self.then(move |store| match entry {
            // Moves have been made in it while its file was being read.
            _ if store.library.games.revision_at(&path) != revision => resume(store),
            None => {
                store.writer.watch(&path, stamp);
                resume(store);
            }
            Some(entry) => {
                store.play(entry, stamp);
                let said = || News::Said(format!("Opened with warnings: {}", warnings.join("; ")));
                store.news.extend((!warnings.is_empty()).then(said));
            }
        });
        Ok(())
    }

    /// A backup goes on in a copy, and so does a game that brings pictures, since saving in place would strip the file
    /// of them. Returns whether this one does.
    fn play_as_copy(&mut self, game: &Game, path: &Path) -> Result<bool, super::Refusal> {
        let Import { document, warnings } = self.library.unpack(game.clone(), path);
        let is_backup = Backups::is_backup(path);
        if !is_backup && document == *game {
            return Ok(false);
        }
        let copy = self.folder.copy_path(&game.name, path);
        let copy = copy.map_err(|error| ReadError { path: path.into(), place: None, cause: error.into() })?;
        let news = match is_backup {
            true => "This is a copy of the backup, among your own games. The backup is as it was.",
            false => "This game is now among your own. The file is as it was.",
        };
        let mut news = format!("{news}{}", sentences(&warnings));
        if !copy.exists() && self.writer.state(&copy) == SaveState::Saved {
            self.start_in(document, copy);
        } else if !is_backup {
            self.open(&copy)?;
            news = "You have opened this file before, so this is your copy, as far as you have played it.".into();
        } else if files::read(&copy).is_ok_and(|earlier: Game| earlier == document) {
            self.open(&copy)?;
        } else {
            // A backup is opened to see it as it was, and not as it has been played since.
            self.start(document);
        }
        self.say(news);
        Ok(true)
    }

    /// Makes another file the open game's home.
    pub(super) fn move_game(&mut self, to: &Path) -> Done {
        let Some(entry) = self.library.games.entries().next() else { return Ok(()) };
        let (Some(old), revision) = (entry.path().map(PathBuf::from), entry.history().revision()) else {
            return Ok(());
        };
        files::write(to, &**entry.document())?;
        let new = canonical(to);
        self.writer.watch(&new, Stamp::of(&new));
        self.writer.give_up(&new);
        self.close_offer(&new);
        self.say(format!("The game is now saved in {}", new.display()));
        self.then(move |store| {
            store.change_settings(|settings| settings.remember(&new));
            store.news.push(News::Moved(old.clone()));
            // Only now is nothing more sent to the old file.
            if old != new {
                store.abandon(old.clone());
            }
            store.library.games.at_mut(&old).into_iter().for_each(|entry| entry.move_to(new.clone(), revision));
        });
        Ok(())
    }
}
