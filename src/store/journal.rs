//! Keeps each document's last undo steps in a file of their own, which the document never depends on.
//!
//! The two files are written apart, so a kill can leave either one ahead. The steps therefore come with their own copy
//! of the document, and are joined to whichever version was loaded.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, io, iter, thread};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::files::{self, Document, ReadError, Root, Source};
use super::{DataFolder, moved};
use crate::history::{History, Patch, Recalled, Step};

const KEPT_STEPS: usize = 30;
/// The name of the step between the stored copy and a loaded document that it has never seen.
const GAP: &str = "last change";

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
    pub fn follow<D: Document + Clone + Send + Sync + 'static>(&mut self, document: &Path, history: &mut History<D>) {
        let file = || file_for(&self.folder, &self.folder.root().name(document));
        history.recall(|oldest| read(&file(), oldest));
        let revision = history.revision();
        if self.seen.insert(document.into(), revision) != Some(revision) && revision > 0 {
            let present = history.present().clone();
            let past: Vec<_> = history.past().take(KEPT_STEPS).cloned().collect();
            let root = self.folder.root().clone();
            let job: Job = Box::new(move |file, cache| _ = write(&root, file, &present, &past, cache));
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
    for document in shelved.chain(moved::recent_games(folder, &stored)).filter(|file| folder.root().holds(file)) {
        let name = folder.root().name(&document);
        let was = former.map(|place| {
            let separator = if place.ends_with('/') { "/" } else { "\\" };
            PathBuf::from(format!("{place}{}", name.to_string_lossy().replace('/', separator)))
        });
        let new = file_for(folder, &name);
        let mut old = iter::once(document).chain(was).map(|path| file_for(folder, &path));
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

/// Shows any damage, and tells which format the steps were stored in.
fn seal<D: Document>(format: u32, body: &str) -> String {
    format!("{:x}", Sha256::new().chain_update(format!("{} {format}\n", D::KIND)).chain_update(body).finalize())
}

/// Reads a step's text of an older format, as its document's file would be read.
pub(super) fn migrate<D: Document>(format: u64, text: &str) -> Result<D, ReadError> {
    let kind = if D::VARIANTS.is_empty() { D::KIND } else { "" };
    D::migrate(format, &mut Source::from_bytes("", format!("{kind}{text}").as_bytes())?)
}

fn text<D: Document>(document: &D) -> Option<String> {
    ron::to_string(document).ok()
}

fn write<D>(root: &Root, file: &Path, present: &D, past: &[Step<D>], cache: &mut Cache) -> Option<()>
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
    let body = format!("{}\n{present}", serde_json::to_string(&records).ok()?);
    files::replace_within(root, file, format!("{}\n{body}", seal::<D>(D::FORMAT, &body)).as_bytes()).ok()
}

fn read<D: Document + Clone + Send + Sync + 'static>(file: &Path, loaded: &D) -> Option<Recalled<D>> {
    let stored = fs::read_to_string(file).ok()?;
    let (sealed, body) = stored.split_once('\n')?;
    let format = (1..=D::FORMAT).rfind(|&format| sealed == seal::<D>(format, body))?;
    let (records, newest) = body.split_once('\n')?;
    let (records, newest): (Arc<[Record]>, Arc<str>) = (serde_json::from_str(records).ok()?, newest.into());
    let step = |name: &str, depth: usize| {
        let (newest, records) = (Arc::clone(&newest), Arc::clone(&records));
        Step::stored(name.into(), move || rebuild(format, &newest, &records[..depth]))
    };
    let found = depth_of(loaded, format, &newest, &records);
    let (ahead, behind) = records.split_at(found.unwrap_or(0));
    let gap = found.is_none().then(|| step(GAP, 0));
    let past = behind.iter().zip(ahead.len() + 1..).map(|(record, depth)| step(&record.name, depth));
    let future = ahead.iter().zip(0..).map(|(record, depth)| step(&record.name, depth));
    Some(Recalled { past: gap.into_iter().chain(past).collect(), future: future.collect() })
}

/// How many steps back from the newest text the wanted document lies.
fn depth_of<D: Document>(wanted: &D, format: u32, newest: &str, records: &[Record]) -> Option<usize> {
    let (wanted, mut records) = (text(wanted)?, records.iter());
    let up_to_date =
        |stored: String| if format == D::FORMAT { Some(stored) } else { text(&parse::<D>(format, &stored)?) };
    iter::successors(Some(newest.to_owned()), |text| records.next()?.patch.apply(text))
        .position(|stored| up_to_date(stored).is_some_and(|text| text == wanted))
}

fn rebuild<D: Document>(format: u32, newest: &str, records: &[Record]) -> Option<D> {
    let text = records.iter().try_fold(newest.to_owned(), |text, record| record.patch.apply(&text))?;
    parse(format, &text).filter(|document: &D| document.faults().is_empty())
}

fn parse<D: Document>(format: u32, text: &str) -> Option<D> {
    if format == D::FORMAT { ron::from_str(text).ok() } else { migrate(format.into(), text).ok() }
}
