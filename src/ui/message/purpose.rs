//! Why the narrator is asked for a file.

use crate::game::Readers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    SaveAs,
    SaveCopy,
    ExportGame,
    ExportLog(Readers),
    ExportRecap,
    ImportCharacter,
    ExportCharacter,
    ExportCharacterWithNotes,
    ImportAdventure,
    ImportEncounter,
    ExportEncounter,
    ExportAdventure,
    ExportOtherGame,
    ExportOtherLog,
    Portrait,
    Background,
    Handout,
    /// A handout for the beat that is being written.
    BeatPicture,
    SavePdf,
}
