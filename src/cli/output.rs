//! Where a command's PDF goes, and on what paper.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Error, Report};
use crate::print::{Paper, Printout};
use crate::store::save_pdf;

#[derive(Debug, Args)]
pub(super) struct Output {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The size of the paper
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Size,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Size {
    A4,
    Letter,
}

impl Output {
    pub fn paper(&self) -> Paper {
        match self.paper {
            Size::A4 => Paper::A4,
            Size::Letter => Paper::Letter,
        }
    }

    pub fn write(&self, printout: &Printout) -> Result<Report, Error> {
        if self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
            return Err(Error::Usage(format!("{} would hold a PDF; end its name in .pdf", self.output.display())));
        }
        let paper = self.paper();
        save_pdf(printout, &self.output)?;

        let (file, pages) = (self.output.display().to_string(), printout.pages.len());
        let noun = if pages == 1 { "page" } else { "pages" };
        let mut lines = vec![format!("Wrote {pages} {} {noun} to {file}.", paper.name())];
        lines.extend(printout.warnings.iter().map(|warning| format!("warning: {warning}")));
        let json = json!({ "file": file, "pages": pages, "paper": paper.name(), "warnings": printout.warnings });
        Ok(Report::plain(&lines.join("\n"), json))
    }
}
