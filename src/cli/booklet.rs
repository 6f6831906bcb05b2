//! `jeddak booklet`

use std::path::Path;
use std::sync::Arc;

use clap::Args;

use super::output::Output;
use super::{Error, Report};
use crate::names::fold;
use crate::print::booklet::booklet;
use crate::store::files::Source;
use crate::store::{DataFolder, Library};

#[derive(Debug, Args)]
pub(super) struct Booklet {
    /// An adventure's file, or the id or name of a bundled one
    adventure: String,
    #[command(flatten)]
    output: Output,
}

impl Booklet {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let wanted = self.adventure.as_str();
        let named = || library.adventures().find(|adventure| fold(&adventure.name) == fold(wanted));
        let adventure = match library.adventure(wanted).or_else(named) {
            _ if Path::new(wanted).is_file() => Arc::new(library.parse_adventure(Source::open(Path::new(wanted))?)?),
            Some(adventure) => Arc::clone(adventure),
            None => {
                let ids: Vec<_> = library.adventures().map(|adventure| adventure.id.as_str()).collect();
                return Err(Error::plain(format!(
                    "{wanted} is neither a file nor an adventure; try {}",
                    ids.join(", ")
                )));
            }
        };
        self.output.write(&booklet(&adventure, &library, self.output.paper()))
    }
}
