//! `jeddak sheet`

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Error, Report};
use crate::library::{DataFolder, Library};
use crate::print::{Paper, Printout, sheet};

#[derive(Debug, Args)]
pub(super) struct Sheet {
    /// A character's file, or a name in the library or the bundled cast
    #[arg(required_unless_present = "blank")]
    who: Vec<String>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The size of the paper
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Size,
    /// Add a blank sheet, to fill in by hand
    #[arg(long)]
    blank: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Size {
    A4,
    Letter,
}

impl Sheet {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        if self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
            return Err(Error::Usage(format!("{} would hold a PDF; end its name in .pdf", self.output.display())));
        }
        let paper = match self.paper {
            Size::A4 => Paper::A4,
            Size::Letter => Paper::Letter,
        };
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let one = |who: &String| match Path::new(who) {
            file if file.is_file() => from_file(file, paper),
            _ => Ok(sheet::fresh(&*library.find(who)?, library.pictures(), paper)),
        };
        let sheets = self.who.iter().map(one).collect::<Result<Vec<_>, Error>>()?;
        let printout: Printout = sheets.into_iter().chain(self.blank.then(|| sheet::blank(paper))).collect();
        printout.save(&self.output)?;

        let (file, pages) = (self.output.display().to_string(), printout.pages.len());
        let noun = if pages == 1 { "page" } else { "pages" };
        let mut lines = vec![format!("Wrote {pages} {} {noun} to {file}.", paper.name())];
        lines.extend(printout.warnings.iter().map(|warning| format!("warning: {warning}")));
        let json = json!({ "file": file, "pages": pages, "paper": paper.name(), "warnings": printout.warnings });
        Ok(Report { text: lines.join("\n"), json })
    }
}

/// Read into a library of its own, so that printing a file leaves nothing in the user's.
fn from_file(file: &Path, paper: Paper) -> Result<Printout, Error> {
    let scratch = tempfile::tempdir()?;
    let library = Library::open(&DataFolder::new(Some(scratch.path()))?)?;
    let mut read = library.read_character(file)?;
    // The reading has already said what is wrong with it.
    read.document.portrait.take_if(|name| !library.pictures().contains(name));
    let warnings = read.warnings.iter().map(|warning| format!("{}: {warning}", file.display()));
    Ok(sheet::fresh(&read.document, library.pictures(), paper).warned(warnings))
}
