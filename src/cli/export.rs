//! `jeddak export`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::booklet::find_adventure;
use super::import::Destination;
use super::{Error, Report};
use crate::adventure::Adventure;
use crate::store::{DataFolder, Library, Shelved as _};

#[derive(Debug, Args)]
pub(super) struct Export {
    /// An adventure's file, or the id or name of one in the library
    adventure: String,
    /// The one file to write
    #[arg(short, long, value_name = "FILE.ron")]
    output: PathBuf,
    /// Replace an adventure that is there, keeping it among the backups
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(&self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let destination = Destination::<Adventure>::new(&self.output, self.force)?;
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let adventure = find_adventure(&self.adventure, &library)?;
        let mut whole = library.packed(&*adventure);
        destination.write(&whole, data_dir)?;

        let warnings = library.lost_pictures(&*adventure);
        let (file, pictures) =
            (self.output.display().to_string(), whole.pictures().len().saturating_sub(warnings.len()));
        let (name, fights, heroes) = (&whole.name, whole.encounters.len(), whole.heroes.len());
        let said = format!(
            "Wrote the adventure \"{name}\" to {file}. Fights: {fights}. Heroes: {heroes}. Pictures: {pictures}."
        );
        let json = json!({
            "file": file, "name": name, "fights": fights, "heroes": heroes, "pictures": pictures, "warnings": warnings,
        });
        Ok(Report::warned(&said, &warnings, json))
    }
}
