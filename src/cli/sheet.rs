//! `jeddak sheet`

use std::path::Path;

use clap::Args;

use super::output::Output;
use super::{Error, Report};
use crate::print::{Paper, Printout, sheet};
use crate::rules::Character;
use crate::store::{DataFolder, Library};

#[derive(Debug, Args)]
pub(super) struct Sheet {
    /// A character's file, or a name in the library or the bundled cast
    #[arg(required_unless_present = "blank")]
    who: Vec<String>,
    #[command(flatten)]
    output: Output,
    /// Add a blank sheet, to fill in by hand
    #[arg(long)]
    blank: bool,
}

impl Sheet {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let paper = self.output.paper();
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let one = |who: &String| match Path::new(who) {
            file if file.is_file() => from_file(file, paper),
            _ => Ok(sheet::fresh(&*library.find(who).map_err(Error::plain)?, library.pictures(), paper)),
        };
        let sheets = self.who.iter().map(one).collect::<Result<Vec<_>, Error>>()?;
        let printout: Printout = sheets.into_iter().chain(self.blank.then(|| sheet::blank(paper))).collect();
        self.output.write(&printout)
    }
}

/// Read into a library of its own, so that printing a file leaves nothing in the user's.
fn from_file(file: &Path, paper: Paper) -> Result<Printout, Error> {
    let scratch = tempfile::tempdir()?;
    let library = Library::open(&DataFolder::new(Some(scratch.path()))?)?;
    let mut read = library.read::<Character>(file)?;
    // The reading has already said what is wrong with it.
    read.document.portrait.take_if(|name| !library.pictures().contains(name));
    let warnings = read.warnings.iter().map(|warning| format!("{}: {warning}", file.display()));
    Ok(sheet::fresh(&read.document, library.pictures(), paper).warned(warnings))
}
