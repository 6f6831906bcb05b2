//! `jeddak booklet`

use std::path::Path;
use std::sync::Arc;

use clap::Args;

use super::output::Output;
use super::{Error, Report};
use crate::adventure::Adventure;
use crate::print::booklet::booklet;
use crate::store::{DataFolder, Library};

#[derive(Debug, Args)]
pub(super) struct Booklet {
    /// An adventure's file, or the id or name of one in the library
    adventure: String,
    #[command(flatten)]
    output: Output,
}

impl Booklet {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let adventure = find_adventure(&self.adventure, &library)?;
        self.output.write(&booklet(&adventure, &library, self.output.paper()))
    }
}

pub(super) fn find_adventure(wanted: &str, library: &Library) -> Result<Arc<Adventure>, Error> {
    match library.adventure(wanted) {
        _ if Path::new(wanted).is_file() => Ok(Arc::new(library.read(Path::new(wanted))?.document)),
        Some(adventure) => Ok(Arc::clone(adventure)),
        None => {
            let ids: Vec<_> = library.adventures().map(|adventure| adventure.id.as_str()).collect();
            Err(Error::plain(format!("{wanted} is neither a file nor an adventure; try {}", ids.join(", "))))
        }
    }
}
