//! Reading RON as people save and type it.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::error::explain;
use super::shorthand::{Lesson, Longhand};
use super::tokens::{Token, tokens};
use super::values::Values;
use super::{Cause, Document, Place, Placed, ReadError, long, options, text};
use crate::fault::Fault;

pub(super) const MOST_MEGABYTES: u64 = 128;
/// Each place costs a pass over the text, and nobody reads further than this.
const MOST_PLACED: usize = 200;
/// Each odd spelling of a variant, and each kind of shorthand, costs one more parse.
const MOST_TRIES: usize = 300;

/// Loads a document. The file is never changed.
pub fn read<D: Document>(path: &Path) -> Result<D, ReadError> {
    Source::open(path)?.parse()
}

/// Any text file, as editors save one.
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String, ReadError> {
    let error = |(place, cause)| ReadError { path: path.into(), place, cause };
    text::decode(&read_bytes(path, most_megabytes).map_err(|cause| error((None, cause)))?).map_err(error)
}

/// A file whose kind and format are known, but which is not parsed yet.
#[derive(Clone, Debug)]
pub struct Source {
    path: PathBuf,
    text: String,
    kind: String,
    format: Option<(u64, Place)>,
    /// Its log has been taken on trust, since the tokens of a long one would fill the memory.
    is_skimmed: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let bytes =
            read_bytes(path, MOST_MEGABYTES).map_err(|cause| ReadError { path: path.into(), place: None, cause })?;
        Self::from_bytes(path, &bytes)
    }

    /// `path` only names the file in errors.
    pub fn from_bytes(path: impl Into<PathBuf>, bytes: &[u8]) -> Result<Self, ReadError> {
        let path = path.into();
        let error = |(place, cause)| ReadError { path: path.clone(), place, cause };
        let text = text::decode(bytes).map_err(error)?;
        let mut text = long::work_in(&text).map_err(error)?.unwrap_or(text);
        let source = Self::from_text(path, &long::without_log(&text))?;
        Ok(match long::take_state(&mut text, &source.text) {
            Some(()) => Self { text, is_skimmed: true, ..source },
            None => source,
        })
    }

    fn from_text(path: PathBuf, text: &str) -> Result<Self, ReadError> {
        let error = |(place, cause)| ReadError { path: path.clone(), place, cause };
        let place = |token: &Token| Place::after(&text[..token.at]);
        let all = tokens(text);
        let (kind, body) = match without_attributes(&all) {
            [] => return Err(error((None, Cause::Empty))),
            [kind, open, body @ ..] if kind.is_word() && open.text == "(" => (kind.text.to_owned(), body),
            [open, next, ..] if open.opens() && open.text != "(" && (next.is_text() || next.text == "{") => {
                return Err(error((None, Cause::Json)));
            }
            [first, ..] => return Err(error((Some(place(first)), Cause::NoKind))),
        };
        // The parser would accept these.
        if let Some(token) = body.iter().find(|token| ["NaN", "inf"].contains(&without_suffix(token.text))) {
            let cause = Cause::Syntax(format!("`{}` is not a number that can be used", token.text));
            return Err(error((Some(place(token)), cause)));
        }
        let format = format_field(body).and_then(|token| Some((token.text.parse().ok()?, place(token))));
        let text = plain_spaces(&fold_case(text, &all), &all);
        Ok(Self { path, text, kind, format, is_skimmed: false })
    }

    /// For a glance at a game. A log of a megabyte or more is left out, unchecked.
    pub fn without_long_log(mut self) -> Self {
        if self.text.len() >= 1 << 20 {
            self.text = long::without_log(&self.text).into();
        }
        self
    }

    /// Its first word, as typed.
    pub(super) fn kind(&self) -> &str {
        &self.kind
    }

    pub fn is<D: Document>(&self) -> bool {
        same_letters(kinds::<D>(), &self.kind).is_some()
    }

    /// The error for a file that is not of the `wanted` kind.
    pub fn wrong_kind(&self, wanted: &str) -> ReadError {
        self.error(None, Cause::WrongKind { found: self.kind.clone(), wanted: wanted.into() })
    }

    pub fn parse<D: Document>(self) -> Result<D, ReadError> {
        self.parse_with(|_| Vec::new())
    }

    /// `complete` supplies what the file only names, before the document is checked for faults. It gives a fault for
    /// each name that it could not place, and these stand in for the document's own at the same paths.
    pub fn parse_with<D: Document>(mut self, complete: impl FnOnce(&mut D) -> Vec<Fault>) -> Result<D, ReadError> {
        if !self.is::<D>() {
            return Err(self.wrong_kind(&kinds::<D>().join(" or ")));
        }
        match self.format {
            Some((0, place)) => return Err(self.error(Some(place), Cause::Syntax("formats count from 1".into()))),
            Some((found, place)) if found > D::FORMAT.into() => {
                return Err(self.error(Some(place), Cause::TooNew { found, newest: D::FORMAT }));
            }
            _ => {}
        }
        let format = self.format.map_or(1, |(format, _)| format);
        let mut document = if format < D::FORMAT.into() { D::migrate(format, &mut self)? } else { self.deserialize()? };
        let unplaced = complete(&mut document);
        let mut faults = document.faults();
        let explained: HashSet<_> = unplaced.iter().map(|fault| &fault.path).collect();
        faults.retain(|fault| !explained.contains(&fault.path));
        faults.extend(unplaced);
        if faults.is_empty() {
            return Ok(document);
        }
        // One visit to the file should mend everything.
        faults.extend(document.warnings().into_iter().filter(|warning| warning.problem.is_likely_slip()));
        Err(self.refusal(faults))
    }

    /// Follows each fault's path into the text.
    pub fn locate(&self, faults: Vec<Fault>) -> Vec<Placed> {
        let values = LazyCell::new(|| Values::of(&self.text));
        let place = |fault: &Fault| Some(Place::after(&self.text[..values.first(values.at(&fault.path)?).at]));
        let placed = |(number, fault)| Placed { place: if number < MOST_PLACED { place(&fault) } else { None }, fault };
        faults.into_iter().enumerate().map(placed).collect()
    }

    pub fn refusal(&self, faults: Vec<Fault>) -> ReadError {
        let faults = self.locate(faults);
        self.error(if let [only] = &faults[..] { only.place } else { None }, Cause::Faults(faults))
    }

    /// Only the parser knows how a variant is capitalised, or where a list belongs, so we learn from each of its
    /// complaints and try again.
    pub fn deserialize<D: serde::de::DeserializeOwned>(&mut self) -> Result<D, ReadError> {
        let mut parsed = options().from_str(&self.text);
        if parsed.is_err() && self.is_skimmed {
            *self = Self::from_text(self.path.clone(), &self.text)?;
            return self.deserialize();
        }
        let (mut longhand, mut tries) = (None, 0);
        loop {
            let error = match parsed {
                Ok(document) => return Ok(document),
                Err(error) => error,
            };
            let longhand = longhand.get_or_insert_with(|| Longhand::new(self.text.clone()));
            let stop = offset(&longhand.text, error.span.end);
            let lesson = match miscapitalised(&error.code) {
                _ if tries == MOST_TRIES => Lesson::Nothing,
                Some((found, right)) => {
                    [&mut self.text, &mut longhand.text]
                        .into_iter()
                        .for_each(|text| *text = respell(text, found, right));
                    Lesson::SpeltOut
                }
                None => longhand.learn(&error.code, stop),
            };
            let stop = || self.text.floor_char_boundary(longhand.as_typed(stop));
            match lesson {
                Lesson::SpeltOut => (parsed, tries) = (options().from_str(&longhand.text), tries + 1),
                Lesson::Nothing => return Err(self.syntax_error(&error, stop())),
                Lesson::Mistake(words) => {
                    return Err(self.error(Some(Place::after(&self.text[..stop()])), Cause::Syntax(words)));
                }
            }
        }
    }

    fn syntax_error(&self, error: &ron::error::SpannedError, stop: usize) -> ReadError {
        let (before, ahead) = self.text.split_at(stop);
        if let Some(start) = runaway_text(before).filter(|_| error.code == ron::Error::ExpectedComma) {
            let cause = Cause::Syntax(explain(&ron::Error::ExpectedStringEnd, ahead));
            return self.error(Some(Place::after(&before[..start])), cause);
        }
        // The parser stops after a word that it dislikes; people look for its start.
        let before = match &error.code {
            ron::Error::NoSuchStructField { found, .. } | ron::Error::NoSuchEnumVariant { found, .. } => {
                before.strip_suffix(found.as_str()).unwrap_or(before)
            }
            _ => before,
        };
        self.error(Some(Place::after(before)), Cause::Syntax(explain(&error.code, ahead)))
    }

    fn error(&self, place: Option<Place>, cause: Cause) -> ReadError {
        ReadError { path: self.path.clone(), place, cause }
    }
}

/// In bytes from the start.
fn offset(text: &str, position: ron::error::Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    let line = &text[line_start..];
    line_start + line.char_indices().nth(position.col - 1).map_or(line.len(), |(at, _)| at)
}

/// A text that lacks its closing quote runs on to the next text's opening one. Gives its start, if `before` ends so.
fn runaway_text(before: &str) -> Option<usize> {
    let Token { text, at } = tokens(before).pop()?;
    (text.starts_with('"') && text.contains('\n') && before.ends_with(text)).then_some(at)
}

/// The words that its files may start with.
fn kinds<D: Document>() -> &'static [&'static str] {
    if D::VARIANTS.is_empty() { const { &[D::KIND] } } else { D::VARIANTS }
}

fn read_bytes(path: &Path, most_megabytes: u64) -> Result<Vec<u8>, Cause> {
    match fs::metadata(path)? {
        file if !file.is_file() => Err(Cause::NotAFile),
        file if file.len() > most_megabytes << 20 => Err(Cause::TooLarge(most_megabytes)),
        _ => Ok(long::read(path)?),
    }
}

/// A file that could not be read again must not take the place of one that can.
pub(super) fn if_readable(text: String) -> Result<String, ron::Error> {
    if text.len() as u64 > MOST_MEGABYTES << 20 {
        return Err(ron::Error::Message(format!("it would be larger than the {MOST_MEGABYTES} MB that Jeddak reads")));
    }
    Ok(text)
}

/// Skips any leading `#![enable(…)]`.
fn without_attributes<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while matches!(tokens, [Token { text: "#", .. }, Token { text: "!", .. }, ..])
        && let Some(end) = tokens.iter().position(|token| token.text == "]")
    {
        tokens = &tokens[end + 1..];
    }
    tokens
}

fn without_suffix(number: &str) -> &str {
    number.strip_suffix("f32").or_else(|| number.strip_suffix("f64")).unwrap_or(number)
}

/// The value of the outermost `format`. Embedded documents have their own.
fn format_field<'t, 'a>(body: &'t [Token<'a>]) -> Option<&'t Token<'a>> {
    let mut depth = 0;
    body.array_windows().find_map(|[name, colon, value]| {
        depth += i64::from(name.opens()) - i64::from(name.closes());
        (depth == 0 && name.text.eq_ignore_ascii_case("format") && colon.text == ":").then_some(value)
    })
}

/// Puts field names and RON's own words in their proper case. No character moves, so errors keep their place.
fn fold_case(text: &str, tokens: &[Token]) -> String {
    let mut folded = text.to_owned();
    let mut brackets = Vec::new();
    for (position, token) in tokens.iter().enumerate() {
        let range = token.at..token.at + token.text.len();
        let before_colon = tokens.get(position + 1).is_some_and(|next| next.text == ":");
        if token.opens() {
            brackets.push(token.text);
        } else if token.closes() {
            brackets.pop();
        } else if token.is_word() && before_colon && brackets.last() == Some(&"(") {
            folded[range].make_ascii_lowercase();
        } else if let Some(word) = same_letters(&["true", "false", "Some", "None"], token.text) {
            folded.replace_range(range, word);
        }
    }
    folded
}

/// Text pasted from a web page is often indented with no-break spaces. Those inside quotes are kept.
fn plain_spaces(text: &str, tokens: &[Token]) -> String {
    let (mut plain, mut end) = (String::with_capacity(text.len()), 0);
    for token in tokens.iter().chain([&Token { text: "", at: text.len() }]) {
        plain.extend(text[end..token.at].chars().map(|c| if c.is_whitespace() && c != '\n' { ' ' } else { c }));
        end = token.at + token.text.len();
        plain.push_str(&text[token.at..end]);
    }
    plain
}

fn same_letters(words: &[&'static str], found: &str) -> Option<&'static str> {
    words.iter().copied().find(|word| word.eq_ignore_ascii_case(found))
}

/// The word as found and as it should be, if letter case is all that is wrong.
fn miscapitalised(error: &ron::Error) -> Option<(&str, &'static str)> {
    match error {
        ron::Error::NoSuchEnumVariant { expected, found, .. } => Some((found, same_letters(expected, found)?)),
        ron::Error::ExpectedDifferentStructName { expected, found } => Some((found, same_letters(&[expected], found)?)),
        _ => None,
    }
}

fn respell(text: &str, found: &str, right: &str) -> String {
    let mut respelt = text.to_owned();
    for token in tokens(text).iter().filter(|token| token.text == found) {
        respelt.replace_range(token.at..token.at + found.len(), right);
    }
    // A field may share the variant's letters.
    fold_case(&respelt, &tokens(&respelt))
}
