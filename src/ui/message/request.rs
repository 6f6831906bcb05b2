//! What a view asks for. The app applies it once the frame is drawn.

use std::sync::Arc;

use super::{Command, Purpose};
use crate::adventure::{Adventure, BeatId};
use crate::game::Move;
use crate::other_games::{Kind, OtherGame};
use crate::page::{Paper, Printout};
use crate::rules::{Character, CharacterId, Rank};
use crate::table::{CombatantId, Encounter};

pub(crate) enum Request {
    Move(Box<Move>),
    Command(Command),
    /// Asks who has come, for a new game of this adventure.
    SetTable(Arc<Adventure>),
    Characters(CharacterChange),
    Encounters(EncounterChange),
    Adventures(AdventureChange),
    OtherGame(ShelfChange<OtherGame>),
    NewOtherGame(Kind),
    /// Asks the narrator for a file. Its path comes to `App::use_file`.
    File(Purpose),
    /// Uses the picture on the clipboard.
    Paste(Purpose),
    /// Makes an adventure of this Markdown.
    ImportNotes(String),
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

/// Those that hold no document are about the one in view.
pub(crate) enum ShelfChange<D> {
    Edit { step: String, document: Box<D> },
    Duplicate,
    Delete,
    Restore,
}

/// Sends this frame's edit, if `step` names one.
pub(crate) fn send_edit<D>(step: Option<String>, document: D, requests: &mut Vec<Request>)
where
    Request: From<ShelfChange<D>>,
{
    if let Some(step) = step {
        // Before any button that was pressed in the same frame.
        requests.insert(0, ShelfChange::Edit { step, document: Box::new(document) }.into());
    }
}

/// What the Characters screen asks of the library.
pub(crate) enum CharacterChange {
    Shelf(ShelfChange<Character>),
    Random(Rank),
    /// About the character in view.
    UpdateInGame,
    /// Writes what these heroes of the open game have earned and bought to their sheets.
    SaveAdvances(Vec<CombatantId>),
}

impl From<ShelfChange<Character>> for Request {
    fn from(change: ShelfChange<Character>) -> Self {
        Self::Characters(CharacterChange::Shelf(change))
    }
}

/// What the Encounters screen asks of the app, about the encounter in view.
pub(crate) enum EncounterChange {
    Shelf(ShelfChange<Encounter>),
    /// Prepares every encounter for these heroes. With none, for the usual party.
    Party(Vec<CharacterId>),
    /// Starts a new game with the chosen party.
    RunAfresh,
    /// Makes it the open game's next fight.
    RunInGame {
        rest: bool,
    },
}

impl From<ShelfChange<Encounter>> for Request {
    fn from(change: ShelfChange<Encounter>) -> Self {
        Self::Encounters(EncounterChange::Shelf(change))
    }
}

/// Likewise, about the adventure in view.
pub(crate) enum AdventureChange {
    Shelf(ShelfChange<Adventure>),
    /// Plays it from this beat, in a game that is thrown away.
    TryFrom(BeatId),
    /// The open game takes it in place of its own version.
    UpdateGame,
}

impl From<ShelfChange<Adventure>> for Request {
    fn from(change: ShelfChange<Adventure>) -> Self {
        Self::Adventures(AdventureChange::Shelf(change))
    }
}

impl From<ShelfChange<OtherGame>> for Request {
    fn from(change: ShelfChange<OtherGame>) -> Self {
        Self::OtherGame(change)
    }
}

/// Pages that have no choice to make but their paper.
pub(crate) struct Printable {
    pub title: String,
    pub lay_out: Box<dyn Fn(Paper) -> Printout + Send + Sync>,
}
