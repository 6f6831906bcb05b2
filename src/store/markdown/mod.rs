//! Ordinary Markdown, read as an adventure: `blocks` flattens it, `outline` finds its beats, and `beats` fills them.

mod addresses;
mod beats;
mod blocks;
mod front_matter;
mod outline;
mod targets;

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{self, Cause, Place, ReadError};
use super::pictures::{self, Fault, PictureError, Pictures};
use super::tasks::{Done, Task};
use super::transfer::EMBEDDED;
use super::{Import, News, Store, Ticket, file_name};
use crate::adventure::Adventure;

pub const EXTENSIONS: &[&str] = &["md", "markdown", "txt"];
const MOST_MEGABYTES: u64 = 4;
/// Of the warnings about one file. A line at the foot of the window holds fewer than a terminal.
const MOST_WARNINGS: usize = 100;
const MOST_IN_NOTICE: usize = 6;
/// Of the folders beside the notes, in which a picture is looked for.
const MOST_FOLDERS: usize = 200;

/// Keeps the picture that the notes name, and returns what the adventure is to call it.
pub type Keep<'a> = &'a mut dyn FnMut(&str) -> Result<String, PictureError>;

/// Why notes cannot be read, and on which line.
struct Refused(usize, String);

/// Whether a file's name says that it holds notes.
pub fn has_its_extension(path: &Path) -> bool {
    EXTENSIONS.iter().any(|known| path.extension().unwrap_or_default().eq_ignore_ascii_case(known))
}

/// `keep` is given the bytes of each picture, in the adventure's order, and returns its name.
pub fn read(path: &Path, mut keep: impl FnMut(&[u8]) -> Result<String, Fault>) -> Result<Import<Adventure>, ReadError> {
    let text = files::read_text(path, MOST_MEGABYTES)?;
    let mut undrawn = Vec::new();
    let mut import = parse(&text, path, &mut |name| {
        let bytes = picture_beside(path, name)?;
        let kept = keep(&bytes).map_err(|fault| fault.of(name))?;
        undrawn.extend(pictures::undrawn(if name.starts_with(EMBEDDED) { "an embedded SVG" } else { name }, &bytes));
        Ok(kept)
    })?;
    import.warnings.append(&mut undrawn);
    shorten(&mut import.warnings, MOST_WARNINGS);
    Ok(import)
}

/// `path` names the notes in errors, and the adventure if they do not.
pub fn parse(text: &str, path: &Path, keep: Keep) -> Result<Import<Adventure>, ReadError> {
    let error = |place, cause| ReadError { path: path.into(), place, cause };
    if text.len() as u64 > MOST_MEGABYTES << 20 {
        return Err(error(None, Cause::TooLarge(MOST_MEGABYTES)));
    }
    if text.trim().is_empty() {
        return Err(error(None, Cause::Empty));
    }
    let adventure = blocks::tidied(text).and_then(|text| {
        let (front, body) = front_matter::split(&text);
        let blocks = blocks::read(&text, body)?;
        let outline = outline::of(blocks, front, &path.file_stem().unwrap_or_default().to_string_lossy())?;
        beats::adventure(outline, keep)
    });
    let mut import =
        adventure.map_err(|Refused(line, why)| error(Some(Place { line, column: 1 }), Cause::Syntax(why)))?;
    if let Some(fault) = import.document.faults().first() {
        return Err(error(None, Cause::Syntax(fault.to_string())));
    }
    let unreached = import.document.warnings();
    import.warnings.extend(crate::fault::sentences(&unreached));
    shorten(&mut import.warnings, MOST_WARNINGS);
    Ok(import)
}

fn shorten(warnings: &mut Vec<String>, most: usize) {
    if warnings.len() > most {
        warnings.truncate(most);
        warnings.push("There are more warnings than these".into());
    }
}

/// Obsidian names a picture without the folder that it keeps it in.
fn picture_beside(notes: &Path, name: &str) -> Result<Vec<u8>, PictureError> {
    if name.starts_with(EMBEDDED) {
        return pictures::from_base64(name).map_err(|fault| fault.of("embedded picture"));
    } else if name.contains("://") {
        return Err(Fault::Outside.of(name));
    }
    let beside = Pictures::beside(notes);
    beside.bytes(name).or_else(|error| {
        let folder = notes.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let within = fs::read_dir(folder).into_iter().flatten().flatten();
        let folders = within.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())).take(MOST_FOLDERS);
        let mut places: Vec<_> = folders.map(|it| format!("{}/{name}", it.file_name().display())).collect();
        places.sort();
        let mut places = places.iter().filter(|_| error.fault == Fault::Missing);
        places.find_map(|place| beside.bytes(place).ok()).ok_or(error)
    })
}

impl Store {
    /// Imports an adventure's own file, or notes.
    pub fn import_adventure(&mut self, path: PathBuf) -> Ticket {
        self.task(format!("Importing {}", file_name(&path)), move |task| match task.holds_notes(&path) {
            true => task.import_notes(&path),
            false => task.import::<Adventure>(files::Source::open(&path)?, &path),
        })
    }

    /// Makes an adventure of pasted notes. They have no folder, so they bring no pictures.
    pub fn import_pasted(&mut self, text: String) -> Ticket {
        self.task("Reading the pasted notes".into(), move |task| {
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
            let import = parse(&text, Path::new("Pasted notes"), &mut |name| Err(Fault::Outside.of(name)))?;
            task.take_in_notes(import);
            Ok(())
        })
    }
}

impl Task {
    /// Notepad may have added `.txt` to one of Jeddak's own files.
    pub(super) fn holds_notes(&self, path: &Path) -> bool {
        let is_ours = |source: files::Source| self.library.shelves().any(|shelf| shelf.takes(&source));
        let may_be_ours = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"));
        has_its_extension(path) && !(may_be_ours && files::Source::open(path).is_ok_and(is_ours))
    }

    pub(super) fn import_notes(&mut self, path: &Path) -> Done {
        self.progress.reach("reading it")?;
        let import = read(path, |bytes| self.library.pictures.add_in_passing(bytes))?;
        self.take_in_notes(import);
        Ok(())
    }

    fn take_in_notes(&mut self, mut import: Import<Adventure>) {
        shorten(&mut import.warnings, MOST_IN_NOTICE);
        self.then(|store| {
            store.news.push(News::Writing);
            store.take_in(import);
        });
    }
}
