//! Keeps each document's last undo steps in a file of their own, which the document never depends on.
//!
//! The two files are written apart, so a kill can leave either one ahead. The steps therefore come with their own copy
//! of the document, and are joined to whichever version was loaded.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, io, iter, thread};

use sha2::{Digest, Sha256};

use super::files::{self, Document};
use super::folder::canonical;
use super::undo_file::{self, Known};
use super::{DataFolder, moved};
use crate::history::History;

const KEPT_STEPS: usize = 30;

/// The last file's [`Known`], for whatever kind of document that was.
type Cache = Box<dyn Any>;

type Job = Box<dyn FnOnce(&Path, &mut Cache) + Send>;

enum Message {
    Write(PathBuf, Job),
    /// Dropped once everything before it is written.
    Flush(Sender<()>),
}

/// Writes on a thread of its own, and says nothing of failures: the worst that they cost is an undo.
pub struct Journal {
    folder: DataFolder,
    /// The revision last seen of each document.
    seen: HashMap<PathBuf, u64>,
    sender: Sender<Message>,
}

impl Journal {
    /// Make it before the settings are next saved, since old ones tell where the folder used to be.
    pub fn new(folder: &DataFolder) -> io::Result<Self> {
        rename_old_files(folder);
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().name("journal".into()).spawn(move || work(&receiver))?;
        Ok(Self { folder: folder.clone(), seen: HashMap::new(), sender })
    }

    /// Gives a history its earlier steps at first sight, and stores it whenever it has changed since the last call.
    pub fn follow<D: Document + Send + Sync + 'static>(&mut self, document: &Path, history: &mut History<D>) {
        let file = || file_for(&self.folder, &self.folder.root().name(document));
        history.recall(|oldest| undo_file::recall(&fs::read_to_string(file()).ok()?, oldest));
        let revision = history.revision();
        if self.seen.insert(document.into(), revision) != Some(revision) && revision > 0 {
            let present = history.present().clone();
            let past: Vec<_> = history.past().take(KEPT_STEPS).cloned().collect();
            let root = self.folder.root().clone();
            let job: Job = Box::new(move |file, cache| {
                let mut known: Known<D> = cache.downcast_mut().map(std::mem::take).unwrap_or_default();
                if let Some(text) = undo_file::text(&present, &past, &mut known) {
                    files::replace_within(&root, file, text.as_bytes()).ok();
                }
                *cache = Box::new(known);
            });
            self.sender.send(Message::Write(file(), job)).ok();
        }
    }

    /// Waits for the disk.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.sender.send(Message::Flush(done)).ok();
        wait.recv().ok();
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.flush();
    }
}

fn file_for(folder: &DataFolder, name: &Path) -> PathBuf {
    folder.history().join(format!("{:.32x}.undo", Sha256::digest(name.as_os_str().as_encoded_bytes())))
}

/// Format 1 named an undo file for its document's whole path, even within the data folder.
fn rename_old_files(folder: &DataFolder) {
    let stored = folder.stored_settings().unwrap_or_default().recent;
    let former = moved::former_place(folder, &stored);
    let shelved = folder.shelved_files().into_iter();
    for document in shelved.chain(moved::recent_games(folder, &stored)) {
        let document = canonical(&document);
        let name = folder.root().name(&document);
        let was = former.filter(|_| folder.root().holds(&document)).map(|place| {
            let separator = if place.ends_with('/') { "/" } else { "\\" };
            PathBuf::from(format!("{place}{}", name.to_string_lossy().replace('/', separator)))
        });
        let new = file_for(folder, &name);
        // On Windows it had the spelling that starts with `\\?\`.
        let mut old =
            document.canonicalize().into_iter().chain([document]).chain(was).map(|path| file_for(folder, &path));
        if let Some(old) = old.find(|old| old.exists() && !new.exists()) {
            fs::rename(old, new).ok();
        }
    }
}

fn work(receiver: &Receiver<Message>) {
    let mut cache: Cache = Box::new(());
    while let Ok(first) = receiver.recv() {
        let (mut newest, mut waiting) = (BTreeMap::new(), Vec::new());
        for message in iter::once(first).chain(receiver.try_iter()) {
            match message {
                Message::Write(file, job) => _ = newest.insert(file, job),
                Message::Flush(done) => waiting.push(done),
            }
        }
        newest.into_iter().for_each(|(file, job)| job(&file, &mut cache));
    }
}
