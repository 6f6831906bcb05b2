//! What an undo file holds: the newest version of a document, and the changes that lead back from it.
//!
//! Of a log it holds only the end. The rest comes from the document that was loaded.

use std::borrow::Cow;
use std::sync::Arc;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::files::{Change, Document, Parts, ReadError, Source, take_log};
use crate::history::{Recalled, Step};

/// The name of the step between the stored copy and a loaded document that it has never seen.
const GAP: &str = "last change";
/// The steps outlast the loss of this many entries from the document's own file.
const KEPT_ENTRIES: usize = 100;

#[derive(Serialize, Deserialize)]
struct Stored {
    state: String,
    /// How many entries are left out, and the last of them, by which the log is known again.
    skipped: usize,
    last_skipped: Option<String>,
    entries: Vec<String>,
    /// Newest first, by name.
    steps: Vec<(String, Change)>,
}

/// What was worked out for the last file, and may serve the next.
pub(super) struct Known<D> {
    links: Vec<Link<D>>,
    /// The newest version, and the lines of its last entries.
    newest: Option<(Parts, Vec<String>)>,
}

impl<D> Default for Known<D> {
    fn default() -> Self {
        Self { links: Vec::new(), newest: None }
    }
}

/// The change between two steps, while they are neighbours.
struct Link<D> {
    newer: Step<D>,
    older: Step<D>,
    change: Change,
}

/// The names of the steps, and a way to the document that lies so many of them back.
type Steps<D> = (Vec<String>, Arc<dyn Fn(usize) -> Option<D> + Send + Sync>);

/// Shows any damage, and tells which format the steps were stored in.
fn seal<D: Document>(format: u32, body: &str) -> String {
    format!("{:x}", Sha256::new().chain_update(format!("{} {format}\n", D::KIND)).chain_update(body).finalize())
}

fn parts<D: Document>(document: &D) -> Option<Parts> {
    let (rest, log) = take_log(document);
    // Finer lines would make a map of many points slow to compare.
    let layout = PrettyConfig::new().depth_limit(5).indentor("").new_line("\n");
    Some(Parts { state: ron::ser::to_string_pretty(&rest, layout).ok()? + "\n", log })
}

pub(super) fn text<D>(present: &D, past: &[Step<D>], known: &mut Known<D>) -> Option<String>
where
    D: Document + Send + Sync + 'static,
{
    let present = parts(present)?;
    let (mut steps, mut learned) = (Vec::new(), Vec::new());
    let (mut newer, mut newer_parts) = (None::<&Step<D>>, Some(present.clone()));
    let mut length = present.log.count();
    let mut skipped = length.saturating_sub(KEPT_ENTRIES);
    for older in past {
        let found = known.links.iter().find(|it| it.older.is(older) && newer.is_some_and(|newer| it.newer.is(newer)));
        let base = newer_parts.take();
        let change = found.map(|found| found.change.clone()).or_else(|| {
            let base = base.or_else(|| parts(&newer?.document()?))?;
            base.change_to(newer_parts.insert(parts(&older.document()?)?))
        });
        let Some(change) = change else { break };
        skipped = skipped.min(length - change.dropped);
        length = length - change.dropped + change.added.len();
        learned.extend(newer.map(|newer| Link { newer: newer.clone(), older: older.clone(), change: change.clone() }));
        steps.push((older.name().into(), change));
        newer = Some(older);
    }
    known.links = learned;
    let (last_skipped, entries) = (line_before(&present, skipped), lines_from(&present, skipped, known.newest.take())?);
    known.newest = Some((present.clone(), entries.clone()));
    let body = serde_json::to_string(&Stored { state: present.state, skipped, last_skipped, entries, steps }).ok()?;
    Some(format!("{}\n{body}", seal::<D>(D::FORMAT, &body)))
}

fn lines_from(present: &Parts, start: usize, known: Option<(Parts, Vec<String>)>) -> Option<Vec<String>> {
    let still_true = known.and_then(|(then, lines)| {
        let first = then.log.count() - lines.len();
        Some(lines.get(start.checked_sub(first)?..then.log.shared_with(&*present.log).checked_sub(first)?)?.to_vec())
    });
    let mut lines = still_true.unwrap_or_default();
    lines.extend(present.lines_from(start + lines.len())?);
    Some(lines)
}

fn line_before(parts: &Parts, position: usize) -> Option<String> {
    parts.log.line(position.checked_sub(1)?)
}

/// Joins the steps to whichever version was loaded.
pub(super) fn recall<D: Document + Send + Sync + 'static>(text: &str, loaded: &D) -> Option<Recalled<D>> {
    let (sealed, body) = text.split_once('\n')?;
    let format = (1..=D::FORMAT).rfind(|&format| sealed == seal::<D>(format, body))?;
    let loaded = parts(loaded)?;
    let (names, back) = if format == 1 { format_1(body)? } else { steps::<D>(format, body, &loaded)? };
    let found =
        (0..=names.len()).find(|&depth| back(depth).and_then(|it| parts(&it)).is_some_and(|it| it.is_same(&loaded)));
    let step = |name: &str, depth: usize| {
        let back = Arc::clone(&back);
        Step::stored(name.into(), move || back(depth).filter(|document: &D| document.faults().is_empty()))
    };
    let (ahead, behind) = names.split_at(found.unwrap_or(0));
    let gap = found.is_none().then(|| step(GAP, 0));
    let past = behind.iter().zip(ahead.len() + 1..).map(|(name, depth)| step(name, depth));
    let future = ahead.iter().zip(0..).map(|(name, depth)| step(name, depth));
    Some(Recalled { past: gap.into_iter().chain(past).collect(), future: future.collect() })
}

fn steps<D: Document + 'static>(format: u32, body: &str, loaded: &Parts) -> Option<Steps<D>> {
    let stored =
        serde_json::from_str(body).ok().filter(|it: &Stored| line_before(loaded, it.skipped) == it.last_skipped)?;
    let (names, whole_log) = (stored.steps.iter().map(|(name, _)| name.clone()).collect(), Arc::clone(&loaded.log));
    let back = move |depth: usize| {
        let (mut state, mut lines) = (stored.state.clone(), Vec::from_iter(stored.entries.iter().map(Cow::from)));
        stored.steps[..depth].iter().try_for_each(|(_, change)| change.apply(&mut state, &mut lines))?;
        let mut document: D = parse(format, &state)?;
        if let Some(log) = document.log_mut() {
            log.rebuild(&*whole_log, stored.skipped, &lines)?;
        }
        Some(document)
    };
    Some((names, Arc::new(back)))
}

/// Format 1 held the whole document, and made each step's text out of pieces.
fn format_1<D: Document + 'static>(body: &str) -> Option<Steps<D>> {
    #[derive(Deserialize)]
    struct Record {
        name: String,
        patch: Vec<Piece>,
    }

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Piece {
        /// The next newer text's bytes, from one position up to another.
        Same(usize, usize),
        New(String),
    }

    let (records, newest) = body.split_once('\n')?;
    let (records, newest): (Vec<Record>, String) = (serde_json::from_str(records).ok()?, newest.into());
    let names = records.iter().map(|record| record.name.clone()).collect();
    let back = move |depth: usize| {
        let text = records[..depth].iter().try_fold(Cow::from(&newest), |newer, record| {
            let pieces = record.patch.iter().map(|piece| match piece {
                Piece::Same(start, end) => newer.get(*start..*end),
                Piece::New(text) => Some(text.as_str()),
            });
            pieces.collect::<Option<String>>().map(Cow::Owned)
        })?;
        parse::<D>(1, &text)
    };
    Some((names, Arc::new(back)))
}

fn parse<D: Document>(format: u32, text: &str) -> Option<D> {
    if format == D::FORMAT { ron::from_str(text).ok() } else { migrate(format.into(), text).ok() }
}

/// Reads a step's text of an older format, as its document's file would be read.
pub(super) fn migrate<D: Document>(format: u64, text: &str) -> Result<D, ReadError> {
    let kind = if D::VARIANTS.is_empty() { D::KIND } else { "" };
    D::migrate(format, &mut Source::from_bytes("", format!("{kind}{text}").as_bytes())?)
}
