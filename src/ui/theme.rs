//! Colours and fonts.
