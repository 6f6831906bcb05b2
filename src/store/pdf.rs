//! Printouts as files.

use std::path::Path;

use super::files::{Output, WriteError, replace};
use crate::page::Printout;

/// Writes a PDF, over nothing but another. If that fails, a file that was there is as it was.
pub fn save_pdf(printout: &Printout, path: &Path) -> Result<(), WriteError> {
    Output::Pdf.check(path)?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    replace(path, &printout.to_pdf(&title).map_err(|cause| WriteError { path: path.into(), cause })?)
}
