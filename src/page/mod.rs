//! A display list of shapes and text, for the window and for paper.

pub mod fonts;
