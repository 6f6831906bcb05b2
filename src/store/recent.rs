//! The games last played. They are named at once, and read in the background.

use std::sync::Arc;

use super::files::{ReadError, Source};
use super::jobs::Job;
use super::{SavedGame, Store};
use crate::game::Game;
use crate::rules::Character;

/// Each is read to describe it, so the rest wait behind Open.
const MOST_LISTED: usize = 5;

#[derive(Clone)]
pub struct RecentGame {
    pub file: SavedGame,
    /// Nothing until it has been read.
    pub standing: Option<Result<Standing, Arc<ReadError>>>,
}

#[derive(Clone)]
pub struct Standing {
    pub name: String,
    /// "Night 2".
    pub night: String,
    /// The adventure, the scene and the round.
    pub place: String,
    pub heroes: Vec<Arc<Character>>,
}

impl Standing {
    fn of(game: &Game) -> Self {
        let adventure = game.story.as_ref().map(|story| story.adventure.name.clone());
        let mut place = Vec::from_iter(adventure.filter(|name| *name != game.name));
        place.push(game.scene_name().into());
        place.dedup();
        place.extend(game.table.scene.round.map(|round| format!("Round {round}")));
        let night = match game.is_between_nights() {
            true => format!("Night {} is next", game.night() + 1),
            false => format!("Night {}", game.night()),
        };
        let heroes = game.table.party().map(|hero| Arc::clone(&hero.sheet)).collect();
        Self { name: game.name.clone(), night, place: place.join(" · "), heroes }
    }
}

#[derive(Default)]
pub(super) struct Recent {
    games: Vec<RecentGame>,
    /// A listing waits for the tasks, one of which may be opening a game that makes it needless.
    is_wanted: bool,
    listing: Option<Job<Vec<RecentGame>>>,
}

impl Recent {
    pub fn stop(&mut self) {
        (self.is_wanted, self.listing) = (false, None);
    }

    pub fn name(&mut self, files: Vec<SavedGame>) {
        self.games = files.into_iter().take(MOST_LISTED).map(|file| RecentGame { file, standing: None }).collect();
    }
}

impl Store {
    /// As they were last listed, the latest first.
    pub fn recent_games(&self) -> &[RecentGame] {
        &self.recent.games
    }

    pub fn list_games(&mut self) {
        self.recent.is_wanted = true;
        self.jobs.wake();
    }

    fn start_listing(&mut self) {
        self.save();
        let (folder, settings, writer) = (self.folder.clone(), self.settings.clone(), Arc::clone(&self.writer));
        let open = self.game().and_then(|entry| Some((entry.path()?.to_owned(), Standing::of(entry.document()))));
        let mut earlier = self.recent.games.clone();
        earlier.retain(|game| matches!(game.standing, Some(Ok(_))));
        self.recent.listing = Some(self.jobs.start(move |worker| {
            writer.flush();
            drop(writer);
            let mut recent = Recent::default();
            recent.name(folder.saved_games(&settings));
            let mut games = recent.games;
            for at in (0..games.len()).take_while(|_| !worker.progress.is_cancelled()) {
                let path = &games[at].file.path;
                let known = open.as_ref().filter(|(open, _)| open == path).map(|(_, standing)| Ok(standing.clone()));
                let unchanged = || earlier.iter().find(|old| old.file == games[at].file)?.standing.clone();
                let standing = known.or_else(unchanged).unwrap_or_else(|| {
                    worker.report(games.clone());
                    let game = Source::open(path).and_then(|source| source.without_long_log().parse());
                    game.map(|game| Standing::of(&game)).map_err(Arc::new)
                });
                games[at].standing = Some(standing);
            }
            worker.report(games);
        }));
    }

    pub(super) fn tend_recent(&mut self) {
        if self.is_idle() && std::mem::take(&mut self.recent.is_wanted) {
            self.start_listing();
        }
        let Recent { games, listing, .. } = &mut self.recent;
        if let Some(mut fresh) = listing.as_mut().and_then(Job::latest) {
            // What was known stays on show until the file has been read again.
            for game in fresh.iter_mut().filter(|game| game.standing.is_none()) {
                game.standing = games.iter().find(|old| old.file == game.file).and_then(|old| old.standing.clone());
            }
            *games = fresh;
        }
        if listing.take_if(|job| job.is_over()).is_none() {
            return;
        }
        let unreadable = games.iter().filter(|game| matches!(game.standing, Some(Err(_))));
        for path in Vec::from_iter(unreadable.map(|game| game.file.path.clone())) {
            self.housekeeping(move |task| {
                if task.see_to_unreadable(&path)? {
                    task.then(Self::list_games);
                }
                Ok(())
            });
        }
    }
}
