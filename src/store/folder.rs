//! The folder that holds the user's own files.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use sha2::{Digest, Sha256};

use super::files::{self, Backups, Cause, ReadError, Root};
use super::pictures::Pictures;
use super::{Library, Settings, Shelved, moved};
use crate::game::Game;

#[derive(Clone, Debug)]
pub struct DataFolder(Root);

/// A game's file, not yet read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub path: PathBuf,
    pub modified: SystemTime,
}

impl DataFolder {
    /// The folder chosen, or else the platform's own. It is made when something is first saved.
    pub fn new(chosen: Option<&Path>) -> io::Result<Self> {
        let usual = directories::ProjectDirs::from("", "", "Jeddak");
        let path = chosen.or(usual.as_ref().map(|folders| folders.data_dir()));
        let path = path.ok_or_else(|| io::Error::other("there is no home folder to save in; give --data-dir"))?;
        dunce::canonicalize(path).or_else(|_| std::path::absolute(path)).map(|path| Self(path.into()))
    }

    /// Makes the folder now, so that if it is missed later it is known to have gone. A failure shows at the first save.
    #[must_use]
    pub fn established(self) -> Self {
        self.0.make(&self.backups().folder()).ok();
        Self(self.0.path().into())
    }

    pub fn root(&self) -> &Root {
        &self.0
    }

    /// Where the user's documents of one kind are kept.
    pub fn shelf<D: Shelved>(&self) -> PathBuf {
        self.0.path().join(D::FOLDER)
    }

    pub fn games(&self) -> PathBuf {
        self.shelf::<Game>()
    }

    /// The files on every shelf.
    pub(super) fn shelved_files(&self) -> Vec<PathBuf> {
        let library = Library::empty(self.0.path(), Pictures::new(self.pictures()));
        library.shelves().flat_map(|shelf| ron_files(shelf.folder())).collect()
    }

    pub fn pictures(&self) -> PathBuf {
        self.0.path().join("pictures")
    }

    /// Where undo steps wait for the next run.
    pub fn history(&self) -> PathBuf {
        self.0.path().join("history")
    }

    /// Where pages wait for the system's viewer.
    pub fn printouts(&self) -> PathBuf {
        self.0.path().join("printouts")
    }

    pub fn backups(&self) -> Backups {
        Backups::new(self.0.clone())
    }

    /// Removes the temporary files that a kill left anywhere in it.
    pub fn clear_drafts(&self) {
        let mut folders = vec![self.0.path().to_owned()];
        while let Some(folder) = folders.pop() {
            files::clear_drafts(&folder);
            let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
            let within = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            // Ours go two folders deep, and the data folder may have been put among much else.
            let is_near = |path: &PathBuf| path.ancestors().take(3).any(|above| above == self.0.path());
            folders.extend(within.map(|entry| entry.path()).filter(is_near));
        }
    }

    pub fn drafts_path(&self) -> PathBuf {
        self.0.path().join("drafts.ron")
    }

    pub fn settings_path(&self) -> PathBuf {
        self.0.path().join("settings.ron")
    }

    /// The defaults, if none were ever saved. The recent games have whole paths.
    pub fn settings(&self) -> Result<Settings, ReadError> {
        let mut settings = self.stored_settings()?;
        settings.recent = moved::recent_games(self, &settings.recent);
        Ok(settings)
    }

    /// The settings as they are saved, which hold good wherever the folder is copied or moved to.
    pub fn portable(&self, mut settings: Settings) -> Settings {
        settings.recent.iter_mut().for_each(|game| *game = self.0.name(game));
        settings
    }

    pub(super) fn stored_settings(&self) -> Result<Settings, ReadError> {
        match files::read(&self.settings_path()) {
            Err(ReadError { cause: Cause::Missing, .. }) => Ok(Settings::default()),
            result => result,
        }
    }

    /// A name for a game that starts today, which is not on the disk, nor `taken`, nor that of a lost game with backups.
    pub fn new_game_path(&self, title: &str, taken: &[PathBuf]) -> PathBuf {
        let stem = format!("{}-{}", jiff::Zoned::now().date(), file_stem(title));
        let mut path = self.games().join(format!("{stem}.ron"));
        let mut copy = 1;
        while path.exists() || taken.contains(&path) || !self.backups().of(&path).is_empty() {
            copy += 1;
            path.set_file_name(format!("{stem}-{copy}.ron"));
        }
        path
    }

    /// Where a game goes on that is not played in the `file` that it came in. It is the same each time.
    pub fn copy_path(&self, title: &str, file: &Path) -> io::Result<PathBuf> {
        Ok(self.games().join(format!("{}-{:.8x}.ron", file_stem(title), Sha256::digest(fs::read(file)?))))
    }

    /// The games last opened that still exist, in that order, and then the rest of this folder's, newest first.
    pub fn saved_games(&self, settings: &Settings) -> Vec<SavedGame> {
        let mut others: Vec<_> = ron_files(&self.games()).into_iter().flat_map(saved).collect();
        others.sort_by_key(|game| Reverse(game.modified));
        let (all, mut seen) = (settings.recent.iter().cloned().flat_map(saved).chain(others), HashSet::new());
        let spelt_once = all.map(|game| SavedGame { path: canonical(&game.path), ..game });
        spelt_once.filter(|game| seen.insert(game.path.clone())).collect()
    }
}

/// A folder's documents, in order of name.
pub(super) fn ron_files(folder: &Path) -> Vec<PathBuf> {
    let is_ron = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    let mut paths: Vec<_> = paths.filter(|path| is_ron(path) && !file_name(path).starts_with('.')).collect();
    paths.sort();
    paths
}

/// One spelling for each file, so that it is known again however it is reached.
pub(super) fn canonical(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.into())
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

fn saved(path: PathBuf) -> io::Result<SavedGame> {
    Ok(SavedGame { modified: fs::metadata(&path)?.modified()?, path })
}

/// A title as a file name that every system accepts.
pub fn file_stem(title: &str) -> String {
    let short: String = title.to_lowercase().chars().take(40).collect();
    let words: Vec<_> = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => "untitled".into(),
        [only] if super::files::is_device_name(only) => format!("{only}-1"),
        _ => words.join("-"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_becomes_a_safe_name() {
        assert_eq!(file_stem("../The White Apes: Дея?"), "the-white-apes-дея");
        assert_eq!(file_stem("***"), "untitled");
    }

    #[test]
    fn a_game_is_listed_once_however_it_is_reached() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = DataFolder::new(Some(temporary.path())).unwrap();
        fs::create_dir(folder.games()).unwrap();
        let game = folder.games().join("night.ron");
        fs::write(&game, "").unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(&game, folder.games().join("link.ron")).unwrap();
        let mut settings = Settings::default();
        // On Windows, the second starts with `\\?\`.
        [folder.games().join("../games/night.ron"), game.canonicalize().unwrap()]
            .iter()
            .for_each(|it| settings.remember(it));
        assert_eq!(Vec::from_iter(folder.saved_games(&settings).into_iter().map(|game| game.path)), [game]);
    }

    #[test]
    fn recent_games_come_first_and_lost_ones_not_at_all() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = DataFolder::new(Some(temporary.path())).unwrap();
        fs::create_dir(folder.games()).unwrap();
        let [first, second] = [(); 2].map(|()| {
            let path = folder.new_game_path("Apes", &[]);
            fs::File::create_new(&path).unwrap();
            path
        });
        fs::write(folder.games().join("notes.md"), "").unwrap();
        let mut settings = folder.settings().unwrap();
        [&first, &temporary.path().join("lost.ron"), &first].into_iter().for_each(|path| settings.remember(path));
        let paths: Vec<_> = folder.saved_games(&settings).into_iter().map(|game| game.path).collect();
        assert_eq!(paths, [first, second]);
    }
}
