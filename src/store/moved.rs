//! A data folder that has been copied or moved.
//!
//! Format 1 named the folder's own games by whole paths. Those are all that tells where the folder used to be.

use std::path::{Path, PathBuf};

use super::DataFolder;

const SEPARATORS: [char; 2] = ['/', '\\'];

/// Where the folder was when its settings listed these games, ending in that system's separator.
pub(super) fn former_place<'a>(folder: &DataFolder, stored: &'a [PathBuf]) -> Option<&'a str> {
    // On whichever system it was written.
    let is_whole = |game: &PathBuf| game.has_root() || game.to_string_lossy().contains(":\\");
    if !stored.iter().all(is_whole) {
        return None;
    }
    stored.iter().filter(|game| !is_known_by_path(folder, game)).find_map(|game| {
        let game = game.to_str()?;
        let mut splits = game.match_indices(SEPARATORS).map(|(at, _)| game.split_at(at + 1));
        let found = splits.find(|(_, rest)| !rest.starts_with(SEPARATORS) && within(folder, rest).is_file());
        found.map(|(place, _)| place)
    })
}

/// The stored games by their whole paths, with the folder's own where the folder now is.
pub(super) fn recent_games(folder: &DataFolder, stored: &[PathBuf]) -> Vec<PathBuf> {
    let former = former_place(folder, stored);
    let moved = |game: &Path| {
        let rest = game.to_str()?.strip_prefix(former?)?;
        (!is_known_by_path(folder, game)).then(|| within(folder, rest))
    };
    let mut games = Vec::new();
    for game in stored.iter().map(|game| moved(game).unwrap_or_else(|| folder.root().path().join(game))) {
        if !games.contains(&game) {
            games.push(game);
        }
    }
    games
}

/// A game that was played outside the folder has its backups under its whole path, and is not a namesake within.
fn is_known_by_path(folder: &DataFolder, game: &Path) -> bool {
    !folder.backups().of(game).is_empty()
}

fn within(folder: &DataFolder, name: &str) -> PathBuf {
    folder.root().path().join(name.replace('\\', "/"))
}
