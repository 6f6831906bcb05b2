//! What an export may take the place of.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::error::with_article;
use super::{Source, WriteError};

const PDF_START: [u8; 5] = *b"%PDF-";

/// A kind of file that is written where the user says. It replaces only a file of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Pdf,
    Markdown,
    /// With the first word of its files.
    Document(&'static str),
}

impl Output {
    /// For a name that is given without one.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Markdown => "md",
            Self::Document(_) => "ron",
        }
    }

    /// In "Night 2.5", what follows the stop is part of the name.
    pub fn is_ending_of(self, path: &Path) -> bool {
        let others: &[&str] = if self == Self::Markdown { &["markdown", "txt"] } else { &[] };
        others
            .iter()
            .chain([&self.extension()])
            .any(|end| path.extension().unwrap_or_default().eq_ignore_ascii_case(end))
    }

    /// Refuses a path that holds anything else.
    pub fn check(self, path: &Path) -> Result<(), WriteError> {
        if !has_contents(path) || self.is_in(path) {
            return Ok(());
        }
        let kind = match self {
            Self::Pdf => "PDF",
            Self::Markdown => "Markdown",
            Self::Document(kind) => kind,
        };
        let cause = format!("it is not {} file, and would be lost; choose another name", with_article(kind));
        Err(WriteError { path: path.into(), cause })
    }

    fn is_in(self, path: &Path) -> bool {
        match self {
            Self::Pdf => {
                let mut start = [0; PDF_START.len()];
                File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == PDF_START
            }
            // Any text is Markdown, so only the name tells: that of the file itself, and not of a link to it.
            Self::Markdown => path.canonicalize().is_ok_and(|file| {
                ["md", "markdown"].iter().any(|end| file.extension().unwrap_or_default().eq_ignore_ascii_case(end))
            }),
            Self::Document(kind) => Source::open(path).is_ok_and(|source| source.kind().eq_ignore_ascii_case(kind)),
        }
    }
}

/// Whether writing to the path would destroy anything.
pub fn has_contents(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}
