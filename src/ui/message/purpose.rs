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
    ExportOtherGame,
    ExportOtherLog,
    Portrait,
    Background,
    Handout,
    SavePdf,
}
