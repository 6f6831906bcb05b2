//! Every file that has backups, listed in the background. A backup is read only when someone asks what it holds.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{Backup, ReadError};
use super::jobs::{Job, Jobs};
use super::{Library, Store, Summary, file_name};

pub struct BackedUp {
    pub file_name: String,
    pub is_gone: bool,
    /// Newest first.
    pub versions: Vec<Backup>,
}

type Reading = Result<Summary, ReadError>;

pub struct BackupList {
    listing: Job<Vec<BackedUp>>,
    files: Option<Arc<[BackedUp]>>,
    read: HashMap<PathBuf, Reading>,
    wanted: Vec<PathBuf>,
    reading: Option<Job<(PathBuf, Reading)>>,
    library: Arc<Library>,
    jobs: Jobs,
}

impl Store {
    pub fn list_backups(&mut self) -> BackupList {
        self.save();
        let (backups, writer) = (self.folder.backups(), Arc::clone(&self.writer));
        let listing = self.jobs.run(move || {
            writer.flush();
            let kept = backups.files().map(|path| BackedUp {
                file_name: file_name(&path),
                is_gone: !path.exists(),
                versions: backups.of(&path),
            });
            let mut files: Vec<_> = kept.filter(|file| !file.versions.is_empty()).collect();
            // Settings change whenever a game is opened, and are seldom what is looked for.
            files.sort_by_key(|file| {
                (file.file_name == "settings.ron", Reverse(file.versions.first().map(|it| it.time)))
            });
            files
        });
        let (library, jobs) = (Arc::new(self.library.clone()), self.jobs.clone());
        BackupList { listing, files: None, read: HashMap::new(), wanted: Vec::new(), reading: None, library, jobs }
    }
}

impl BackupList {
    /// Nothing until they have been listed. Call it once a frame, since it also sees to the reading.
    pub fn files(&mut self) -> Option<Arc<[BackedUp]>> {
        self.files = self.listing.take().map(Into::into).or(self.files.take());
        self.read.extend(std::iter::from_fn(|| self.reading.as_mut()?.take()));
        self.reading.take_if(|job| job.is_over());
        let mut wanted = std::mem::take(&mut self.wanted);
        wanted.retain(|path| !self.read.contains_key(path));
        if self.reading.is_none() && !wanted.is_empty() {
            let library = Arc::clone(&self.library);
            self.reading = Some(self.jobs.start(move |worker| {
                for path in wanted.into_iter().take_while(|_| !worker.progress.is_cancelled()) {
                    let reading = library.summarise(&path);
                    worker.report((path, reading));
                }
            }));
        }
        self.files.clone()
    }

    /// Nothing until it has been read.
    pub fn summary(&mut self, backup: &Backup) -> Option<&Reading> {
        if self.reading.is_none() && !self.read.contains_key(&backup.path) && !self.wanted.contains(&backup.path) {
            self.wanted.push(backup.path.clone());
            self.jobs.wake();
        }
        self.read.get(&backup.path)
    }
}
