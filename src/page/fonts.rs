//! The bundled typefaces, embedded once for the window and for paper.

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
pub static ITALIC: &[u8] = include_bytes!("../../assets/fonts/Inter-Italic.otf");
/// League Spartan Bold. It has no arrows or ticks.
pub static HEADING: &[u8] = include_bytes!("../../assets/fonts/LeagueSpartan-Bold.otf");
