//! `jeddak import`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{Error, Report};
use crate::store::files::{self, Document as _, Output, Reason};
use crate::store::pictures::Backdrop;
use crate::store::{DataFolder, map_import};
use crate::table::Encounter;

#[derive(Debug, Args)]
pub(super) struct Import {
    /// A PNG, JPEG or WebP picture, or a Universal VTT file
    map: PathBuf,
    /// The encounter to write
    #[arg(short, long, value_name = "FILE.ron")]
    output: PathBuf,
    /// Replace an encounter that is there, keeping it among the backups
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(&self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let file = self.output.display().to_string();
        if Backdrop::is_meant(&self.output) {
            return Err(Error::plain(format!("{file} would hold an encounter; give another name, ending in .ron")));
        }
        Output::Document(Encounter::KIND).check(&self.output)?;
        let replaces = files::has_contents(&self.output);
        if replaces && !self.force {
            return Err(Error::plain(format!("{file} already holds an encounter; give another name, or --force")));
        }
        let backdrop = Backdrop::read(&self.map, || {})?;
        let encounter = map_import::encounter(&self.map, &backdrop);
        if replaces {
            DataFolder::new(data_dir)?.backups().keep_file(&self.output.canonicalize()?, Reason::Replaced)?;
        }
        files::write(&self.output, &encounter)?;
        let (name, width, height) = (encounter.name, backdrop.width, backdrop.height);
        Ok(Report::plain(
            &format!("Wrote the encounter \"{name}\" to {file}, with a map of {width} by {height} pixels."),
            json!({ "file": file, "name": name, "width": width, "height": height }),
        ))
    }
}
