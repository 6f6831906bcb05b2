//! What a view asks for. The app applies it once the frame is drawn.

use std::sync::Arc;

use super::Command;
use crate::game::Move;
use crate::other_games::{Kind, OtherGame};
use crate::page::Paper;
use crate::rules::Character;
use crate::ui::app::file_dialog::Purpose;
use crate::ui::kit::shelf_page::ShelfChange;
use crate::ui::screens::characters::Change;
use crate::ui::screens::encounters;
use crate::ui::screens::printing::Printable;

pub(crate) enum Request {
    Move(Box<Move>),
    Command(Command),
    /// A change to the library's characters.
    Characters(Change),
    Encounters(encounters::Change),
    OtherGame(ShelfChange<OtherGame>),
    NewOtherGame(Kind),
    /// Asks the narrator for a file. Its path comes to `App::use_file`.
    File(Purpose),
    /// Prints these sheets.
    Print(Vec<Arc<Character>>),
    PrintPages(Printable),
    LeavePrinting,
    /// Remembers the paper for every later printout.
    UsePaper(Paper),
    /// Opens the preview's pages in the system's viewer.
    ViewPdf,
}

impl Request {
    pub fn of(change: impl Into<Move>) -> Self {
        Self::Move(Box::new(change.into()))
    }
}
