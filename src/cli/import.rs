//! `jeddak import`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{Error, Report};
use crate::files;
use crate::files::pictures::Backdrop;
use crate::library::map_import;

#[derive(Debug, Args)]
pub(super) struct Import {
    /// A PNG, JPEG or WebP picture, or a Universal VTT file
    map: PathBuf,
    /// The encounter to write
    #[arg(short, long, value_name = "FILE.ron")]
    output: PathBuf,
}

impl Import {
    pub fn run(&self) -> Result<Report, Error> {
        let file = self.output.display().to_string();
        if Backdrop::is_meant(&self.output) {
            return Err(Error::plain(format!("{file} would hold an encounter; give another name, ending in .ron")));
        }
        let backdrop = Backdrop::read(&self.map, || {})?;
        let encounter = map_import::encounter(&self.map, &backdrop);
        files::write(&self.output, &encounter)?;
        let (name, width, height) = (encounter.name, backdrop.width, backdrop.height);
        Ok(Report::plain(
            &format!("Wrote the encounter \"{name}\" to {file}, with a map of {width} by {height} pixels."),
            json!({ "file": file, "name": name, "width": width, "height": height }),
        ))
    }
}
