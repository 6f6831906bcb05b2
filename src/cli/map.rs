//! `jeddak map`

use std::path::Path;

use clap::Args;

use super::output::Output;
use super::{Error, Report};
use crate::print::map::{Battlefield, Finish, Spread};
use crate::store::{DataFolder, Library};

#[derive(Debug, Args)]
pub(super) struct Map {
    /// An encounter's file, or the id or name of one in the library or in an adventure
    encounter: String,
    #[command(flatten)]
    output: Output,
    /// Fit the whole map on one page
    #[arg(long)]
    one_page: bool,
    /// Draw it in lines, with no colour
    #[arg(long)]
    line_art: bool,
}

impl Map {
    pub(super) fn run(self, data_dir: Option<&Path>) -> Result<Report, Error> {
        let library = Library::open(&DataFolder::new(data_dir)?)?;
        let encounter = library.find_fight(&self.encounter).map_err(Error::plain)?;
        let field = Battlefield::opening(&encounter).ok_or_else(|| {
            Error::plain(format!("{} has no map; give it one under Prepare, in the window", encounter.name))
        })?;
        let spread = if self.one_page { Spread::OnePage } else { Spread::Miniatures };
        let finish = if self.line_art { Finish::Lines } else { Finish::Wash };
        self.output.write(&field.print(spread, finish, library.pictures(), self.output.paper()))
    }
}
