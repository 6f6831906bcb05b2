//! `jeddak import`

use std::collections::HashSet;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{Error, Report};
use crate::adventure::Adventure;
use crate::store::files::{self, Document, Output, Reason};
use crate::store::pictures::{self, Backdrop, Origin, Pictures};
use crate::store::{self, DataFolder, map_import, markdown};
use crate::table::Encounter;

#[derive(Debug, Args)]
pub(super) struct Import {
    /// Notes (.md, .markdown or .txt), or a map: a PNG, JPEG, WebP, GIF, BMP or SVG picture, or a Universal VTT file
    #[arg(value_name = "NOTES_OR_MAP")]
    source: PathBuf,
    /// The adventure or the encounter to write
    #[arg(short, long, value_name = "FILE.ron")]
    output: PathBuf,
    /// Replace one that is there, keeping it among the backups
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(&self, data_dir: Option<&Path>) -> Result<Report, Error> {
        if markdown::has_its_extension(&self.source) { self.notes(data_dir) } else { self.map(data_dir) }
    }

    fn map(&self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let destination = Destination::<Encounter>::new(&self.output, self.force)?;
        let backdrop = Backdrop::read(&Origin::File(self.source.clone()), || {})?;
        let encounter = map_import::encounter(&self.source, &backdrop);
        destination.write(&encounter, data_dir)?;
        let file = self.output.display().to_string();
        let (name, width, height) = (encounter.name, backdrop.width, backdrop.height);
        let warnings = Vec::from_iter(backdrop.warning);
        Ok(Report::warned(
            &format!("Wrote the encounter \"{name}\" to {file}, with a map of {width} by {height} pixels."),
            &warnings,
            json!({ "file": file, "name": name, "width": width, "height": height, "warnings": warnings }),
        ))
    }

    fn notes(&self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let destination = Destination::<Adventure>::new(&self.output, self.force)?;
        // As in an export, a picture is held once, and later uses go by the name that its content gives it.
        let mut held = HashSet::new();
        let store::Import { document: adventure, warnings } = markdown::read(&self.source, |bytes| {
            pictures::check(bytes)?;
            let bytes = pictures::without_tags(bytes)?;
            let name = Pictures::name_for(&bytes)?;
            Ok(if held.insert(name.clone()) { pictures::embedded(&bytes) } else { name })
        })?;
        destination.write(&adventure, data_dir)?;

        let (file, name) = (self.output.display().to_string(), &adventure.name);
        let (scenes, beats) = (adventure.scenes.len(), adventure.beats().count());
        let endings = adventure.beats().filter(|beat| beat.is_ending()).count();
        let handouts: usize = adventure.beats().map(|beat| beat.handouts.len()).sum();
        let counts = format!("Scenes: {scenes}. Beats: {beats}. Endings: {endings}. Handouts: {handouts}.");
        let json = json!({
            "file": file, "name": name, "scenes": scenes, "beats": beats, "endings": endings, "handouts": handouts,
            "warnings": warnings,
        });
        Ok(Report::warned(&format!("Wrote the adventure \"{name}\" to {file}. {counts}"), &warnings, json))
    }
}

/// Where a document may be written.
pub(super) struct Destination<'a, D> {
    path: &'a Path,
    replaces: bool,
    kind: PhantomData<D>,
}

impl<'a, D: Document> Destination<'a, D> {
    pub fn new(path: &'a Path, force: bool) -> Result<Self, Error> {
        let (file, kind) = (path.display(), D::KIND.to_lowercase());
        if Backdrop::is_meant(path) {
            return Err(Error::plain(format!("{file} would hold an {kind}; give another name, ending in .ron")));
        }
        Output::Document(D::KIND).check(path)?;
        let replaces = files::has_contents(path);
        if replaces && !force {
            return Err(Error::plain(format!("{file} already holds an {kind}; give another name, or --force")));
        }
        Ok(Self { path, replaces, kind: PhantomData })
    }

    pub fn write(&self, document: &D, data_dir: Option<&Path>) -> Result<(), Error> {
        if self.replaces {
            DataFolder::new(data_dir)?.backups().keep_file(&dunce::canonicalize(self.path)?, Reason::Replaced)?;
        }
        Ok(files::write(self.path, document)?)
    }
}
