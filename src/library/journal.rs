//! Keeps each document's last undo steps in a file of their own, which the document never depends on.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, io, iter, thread};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::{self, Document};
use crate::history::{History, Patch, Step};

const KEPT_STEPS: usize = 30;

/// A step as it is stored. Its patch makes its text out of the next newer one's.
#[derive(Serialize, Deserialize)]
struct Record {
    name: String,
    patch: Patch,
}

/// The last file's [`Known`] patches, for whatever kind of document that was.
type Cache = Box<dyn Any>;

/// A patch that need not be worked out again while these two steps are neighbours.
struct Known<D> {
    newer: Step<D>,
    older: Step<D>,
    patch: Patch,
}

type Job = Box<dyn FnOnce(&Path, &mut Cache) + Send>;

enum Message {
    Write(PathBuf, Job),
    /// Dropped once everything before it is written.
    Flush(Sender<()>),
}

/// Writes on a thread of its own, and says nothing of failures: the worst that they cost is an undo.
pub struct Journal {
    folder: PathBuf,
    /// The revision last seen of each document.
    seen: HashMap<PathBuf, u64>,
    sender: Sender<Message>,
}

impl Journal {
    pub fn new(folder: PathBuf) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().name("journal".into()).spawn(move || work(&receiver))?;
        Ok(Self { folder, seen: HashMap::new(), sender })
    }

    /// Gives a history its earlier steps at first sight, and stores it whenever it has changed since the last call.
    pub fn follow<D: Document + Clone + Send + Sync + 'static>(&mut self, document: &Path, history: &mut History<D>) {
        let file =
            || self.folder.join(format!("{:.32x}.undo", Sha256::digest(document.as_os_str().as_encoded_bytes())));
        history.recall(|oldest| read(&file(), oldest));
        let revision = history.revision();
        if self.seen.insert(document.into(), revision) != Some(revision) && revision > 0 {
            let present = history.present().clone();
            let past: Vec<_> = history.past().take(KEPT_STEPS).cloned().collect();
            let job: Job = Box::new(move |file, cache| _ = write(file, &present, &past, cache));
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

/// Ties the steps to the document that they lead to, and shows any damage to them.
fn seal(document: &str, steps: &str) -> String {
    format!("{:x}", Sha256::new().chain_update(document).chain_update(steps).finalize())
}

fn text<D: Document>(document: &D) -> Option<String> {
    ron::to_string(document).ok()
}

fn write<D>(file: &Path, present: &D, past: &[Step<D>], cache: &mut Cache) -> Option<()>
where
    D: Document + Clone + Send + Sync + 'static,
{
    let present = text(present)?;
    let known = cache.downcast_ref::<Vec<Known<D>>>().map_or(&[][..], Vec::as_slice);
    let (mut records, mut learned) = (Vec::new(), Vec::new());
    let (mut newer, mut newer_text) = (None::<&Step<D>>, Some(present.clone()));
    for older in past {
        let found = known.iter().find(|it| it.older.is(older) && newer.is_some_and(|newer| it.newer.is(newer)));
        let base = newer_text.take();
        let patch = match found {
            Some(found) => found.patch.clone(),
            None => {
                let base = base.or_else(|| text(&newer?.document()?));
                let (Some(base), Some(wanted)) = (base, older.document().as_ref().and_then(text)) else { break };
                Patch::between(&base, newer_text.insert(wanted))
            }
        };
        learned.extend(newer.map(|newer| Known { newer: newer.clone(), older: older.clone(), patch: patch.clone() }));
        records.push(Record { name: older.name().into(), patch });
        newer = Some(older);
    }
    *cache = Box::new(learned);
    let steps = serde_json::to_string(&records).ok()?;
    fs::create_dir_all(file.parent()?).ok()?;
    files::replace(file, format!("{}\n{steps}", seal(&present, &steps)).as_bytes()).ok()
}

fn read<D: Document + Clone + Send + Sync + 'static>(file: &Path, present: &D) -> Option<Vec<Step<D>>> {
    let stored = fs::read_to_string(file).ok()?;
    let present: Arc<str> = text(present)?.into();
    let (_, steps) = stored.split_once('\n').filter(|(found, steps)| *found == seal(&present, steps))?;
    let records: Arc<[Record]> = serde_json::from_str(steps).ok()?;
    let steps = records.iter().enumerate().map(|(depth, record)| {
        let (present, records) = (Arc::clone(&present), Arc::clone(&records));
        Step::stored(record.name.clone(), move || rebuild(&present, &records[..=depth]))
    });
    Some(steps.collect())
}

fn rebuild<D: Document>(present: &str, records: &[Record]) -> Option<D> {
    let text = records.iter().try_fold(present.to_owned(), |text, record| record.patch.apply(&text))?;
    ron::from_str(&text).ok().filter(|document: &D| document.faults().is_empty())
}
