//! The text of a game with a long log: a line for each entry and, while it is played, a line below for each change.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};

use super::layout::laid_out;
use super::parts::{Change, Parts, take_log};
use super::{Cause, Document, Place};

/// With fewer entries, writing the whole game costs little more than adding to it.
const LONG: usize = 100;
const LOG_OPENS: &str = "    log: [\n";
const LOG_CLOSES: &str = "    ],\n)\n";
const INDENT: &str = "        ";
/// Written with the game itself, so that a change cut short at any byte is known for one.
pub(super) const CHANGES: &str =
    "// Jeddak adds each later change below, and works them in when it quits. Leave these lines as they are.\n";
/// Starts a backup that holds only a change. The name of a whole one follows.
const SEQUEL: &str = "// This backup holds only what has changed since the one beside it named ";

/// `None` unless the log is long.
pub(super) fn parts<D: Document>(document: &D) -> Option<Parts> {
    let (rest, log) = Some(take_log(document)).filter(|(_, log)| log.count() >= LONG)?;
    Some(Parts { state: laid_out(&rest).ok()?.strip_suffix("    log: [],\n)\n")?.into(), log })
}

pub(super) fn text(parts: &Parts) -> Option<String> {
    join(&parts.state, (0..parts.log.count()).map(|position| parts.log.line(position)))
}

fn join(state: &str, lines: impl Iterator<Item = Option<impl AsRef<str>>>) -> Option<String> {
    let mut text = [state, LOG_OPENS].concat();
    for line in lines {
        text.extend([INDENT, line?.as_ref(), ",\n"]);
    }
    Some(text + LOG_CLOSES)
}

/// In ASCII, so that a line cut short never ends in half a character.
pub(super) fn line(change: &Change) -> Option<String> {
    let mut line = String::from("// ");
    for unit in serde_json::to_string(change).ok()?.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => line += &format!("\\u{unit:04x}"),
        }
    }
    Some(line + "\n")
}

/// What lies above a log that is laid out as Jeddak does it, and its entries.
pub(super) fn cut(text: &str) -> Option<(&str, &str)> {
    let (state, log) = text.split_at(text.find(&format!("\n{LOG_OPENS}"))? + 1);
    let entries = log.strip_prefix(LOG_OPENS)?.trim_end().strip_suffix(LOG_CLOSES.trim_end())?;
    entries.lines().all(|line| line.starts_with(INDENT)).then_some((state, entries))
}

/// Much quicker to read, for whoever has no use for the log.
pub(super) fn without_log(text: &str) -> Cow<'_, str> {
    cut(text).map_or(text.into(), |(state, _)| [state, LOG_OPENS, LOG_CLOSES].concat().into())
}

/// Gives `text` the state of `tidied`, which is a copy [without its log](without_log).
pub(super) fn take_state(text: &mut String, tidied: &str) -> Option<()> {
    let end = cut(text)?.0.len();
    text.replace_range(..end, &tidied[..tidied.rfind("    log")?]);
    Some(())
}

/// What a person may have typed in.
pub(super) fn without_changes(text: &str) -> &str {
    if text.starts_with(SEQUEL) { "" } else { text.split_once(CHANGES).map_or(text, |(game, _)| game) }
}

/// The game as it stands after its changes, if it has any. An edit made above them stays, unless they clash with it.
pub(super) fn work_in(text: &str) -> Result<Option<String>, (Option<Place>, Cause)> {
    let Some((game, changes)) = text.split_once(CHANGES) else { return Ok(None) };
    let misfit = |at: usize| {
        let words = "this change does not fit the game above it. Take back any edit that you made, or delete the \
                     lines from here on to give up the later changes";
        (Some(Place::after(&text[..at])), Cause::Syntax(words.into()))
    };
    let mut at = game.len();
    let (state, entries) = cut(game).ok_or_else(|| misfit(at))?;
    let entry = |line| str::strip_prefix(line, INDENT)?.strip_suffix(',').map(Cow::Borrowed);
    let mut lines = entries.lines().map(entry).collect::<Option<Vec<_>>>().ok_or_else(|| misfit(at))?;
    let mut state = state.to_owned();
    at += CHANGES.len();
    for line in changes.split_inclusive('\n') {
        let is_cut_short = at + line.len() == text.len() && (!line.ends_with('\n') || line.contains('\0'));
        match serde_json::from_str::<Change>(line.trim_start_matches('/')) {
            Ok(change) => change.apply(&mut state, &mut lines).ok_or_else(|| misfit(at))?,
            // It was never called saved.
            Err(_) if is_cut_short || line.trim().is_empty() => {}
            Err(_) => return Err(misfit(at)),
        }
        at += line.len();
    }
    Ok(join(&state, lines.iter().map(Some)))
}

/// A backup that leans on the `whole` one.
pub(super) fn sequel(whole: &Path, change: &Change) -> Option<String> {
    Some(format!("{SEQUEL}{}\n{}", whole.file_name()?.to_str()?, line(change)?))
}

/// The backup that this one leans on.
pub(super) fn prequel(path: &Path) -> Option<PathBuf> {
    let mut start = String::new();
    File::open(path).ok()?.take(SEQUEL.len() as u64 + 100).read_to_string(&mut start).ok()?;
    Some(path.with_file_name(Path::new(start.strip_prefix(SEQUEL)?.lines().next()?).file_name()?))
}

/// A file's bytes, or the whole game if it is a backup that leans on another.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let Some(whole) = prequel(path) else { return fs::read(path) };
    let lost = || {
        let name = whole.file_name().unwrap_or_default().display();
        io::Error::other(format!("it holds only the changes since {name}, which must lie beside it as it was"))
    };
    let mut text = fs::read_to_string(&whole).map_err(|_| lost())?;
    text.extend([CHANGES, fs::read_to_string(path)?.split_once('\n').ok_or_else(lost)?.1]);
    Ok(work_in(&text).ok().flatten().ok_or_else(lost)?.into_bytes())
}
