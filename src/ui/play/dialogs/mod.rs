//! The dialogs of the play screen.
