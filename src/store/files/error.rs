//! Why a file did not load, in plain words.

use std::path::PathBuf;
use std::{fmt, io};

use crate::fault::Fault;

const MOST_LISTED: usize = 50;

/// A spot in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Where the character that follows `text` would stand.
    pub(super) fn after(text: &str) -> Self {
        let column = text.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Self { line: text.matches('\n').count() + 1, column }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A fault, and where its path leads in a file.
#[derive(Debug)]
pub struct Placed {
    pub place: Option<Place>,
    pub fault: Fault,
}

impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        self.fault.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
pub struct ReadError {
    pub path: PathBuf,
    pub place: Option<Place>,
    pub cause: Cause,
}

impl ReadError {
    /// The place and the cause on one line, for where the file is named already.
    pub fn in_brief(&self) -> String {
        let place = self.place.map(|place| format!("{place}: ")).unwrap_or_default();
        super::printable(&format!("{place}{}", self.cause)).replace("\n  ", " · ")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map(|place| format!(", {place}")).unwrap_or_default();
        f.write_str(&super::printable(&format!("{}{place}: {}", self.path.display(), self.cause)))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("there is no such file")]
    Missing,
    #[error("this is a folder or a device, not a file")]
    NotAFile,
    #[error("it cannot be read: {0}")]
    Io(io::Error),
    #[error("the file is larger than the {0} MB that Jeddak reads")]
    TooLarge(u64),
    #[error("its latest changes are still waiting to be saved, because {0}")]
    Unsaved(String),
    #[error("the file is empty")]
    Empty,
    #[error("the file holds only zeros, as a crash or a failing disk can leave it")]
    Zeros,
    #[error("this is not a text file")]
    NotText,
    #[error("this is not a text file, or is UTF-16 without a byte-order mark; save it as UTF-8")]
    Unmarked,
    #[error("this character is in an old encoding; save the file as UTF-8")]
    Encoding,
    #[error("this is not a Jeddak file, which starts with its kind, as in `Character(` or `Game(`")]
    NoKind,
    #[error(
        "this is not a Jeddak file but JSON; for a map, import a picture, or a Universal VTT file \
         (.dd2vtt, .df2vtt or .uvtt)"
    )]
    Json,
    #[error("this is {} file, not {} file", with_article(found), with_article(wanted))]
    WrongKind { found: String, wanted: String },
    #[error("a newer Jeddak wrote this file (format {found}; this one reads up to {newest}), so update to open it")]
    TooNew { found: u64, newest: u32 },
    #[error("{0}")]
    Syntax(String),
    #[error("{}", list(.0))]
    Faults(Vec<Placed>),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Io(error) }
    }
}

fn list(faults: &[Placed]) -> String {
    let listed: String = faults.iter().take(MOST_LISTED).map(|fault| format!("\n  {fault}")).collect();
    match (faults, faults.len()) {
        // Its place is the error's own.
        ([only], _) => only.fault.to_string(),
        (_, count @ ..=MOST_LISTED) => format!("there are {count} things to mend:{listed}"),
        (_, count) => format!("there are {count} things to mend, and the first {MOST_LISTED} are:{listed}"),
    }
}

pub(super) fn with_article(noun: &str) -> String {
    let vowel = noun.starts_with(|c: char| "aeiou".contains(c.to_ascii_lowercase()));
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// Words the parser's complaint. `ahead` is the text from where it stopped.
pub(super) fn explain(error: &ron::Error, ahead: &str) -> String {
    use ron::Error as E;
    let within = |outer: &Option<String>| outer.as_ref().map(|outer| format!(" in {outer}")).unwrap_or_default();
    match error {
        E::NoSuchStructField { expected, found, outer } => {
            format!("there is no field `{found}`{}; {}", within(outer), hint(found, expected))
        }
        E::NoSuchEnumVariant { expected, found, .. } => {
            format!("`{found}` is not a choice here; {}", hint(found, expected))
        }
        E::MissingStructField { field, outer } => format!("the field `{field}` is missing{}", within(outer)),
        E::DuplicateStructField { field, outer } => format!("the field `{field}` is given twice{}", within(outer)),
        E::Message(message) => message.clone(),
        E::ExceededRecursionLimit => "brackets are nested too deeply".into(),
        E::IntegerOutOfBounds => "this number is out of range".into(),
        E::TrailingCharacters => "there is more text after the last closing bracket".into(),
        E::ExpectedStringEnd => "this text has no closing quote".into(),
        _ if ahead.starts_with(['“', '”', '„', '‘', '’']) => {
            "text needs straight quotes (\"), not curly ones".into()
        }
        _ if ahead.starts_with(|c: char| "\u{feff}\u{200b}".contains(c) || (c.is_control() && c != '\n')) => {
            "there is an invisible character here; delete it".into()
        }
        E::InvalidEscape(_) => "a backslash in text must be doubled, as in \"maps\\\\deck.png\"".into(),
        E::ExpectedArray => "expected a list in square brackets".into(),
        E::ExpectedString => "expected text in double quotes".into(),
        E::ExpectedInteger => "expected a whole number".into(),
        E::ExpectedFloat => "expected a number".into(),
        E::ExpectedBoolean => "expected `true` or `false`".into(),
        E::ExpectedIdentifier if ahead.starts_with('"') => "expected a name without quotes".into(),
        _ if ahead.trim().is_empty() => "the file ends too soon: it was cut short, or lacks a closing bracket".into(),
        E::ExpectedIdentifier | E::SuggestRawIdentifier(_) => "expected the name of a field or a choice".into(),
        E::ExpectedComma => "expected a comma or a closing bracket before this".into(),
        other => {
            let mut words = other.to_string();
            if let Some(initial) = words.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            words
        }
    }
}

/// The likely word, or else all of them.
fn hint(found: &str, expected: &[&str]) -> String {
    let likeness = |word: &str| strsim::normalized_damerau_levenshtein(&found.to_lowercase(), &word.to_lowercase());
    match expected.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(word) if likeness(word) >= 0.6 => format!("did you mean `{word}`?"),
        Some(_) => format!("the choices are `{}`", expected.join("`, `")),
        None => "nothing belongs here".into(),
    }
}
