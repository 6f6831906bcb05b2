//! Telling a file that a crash or a failing disk has spoilt from one with a typing mistake.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("empty")]
    Empty,
    #[error("overwritten with zeros")]
    Zeros,
    #[error("cut short")]
    CutShort,
}

impl Damage {
    /// Ask only about a file that will not load: brackets in text and comments are counted too.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        // No encoding of text has a run this long.
        if bytes.windows(8).any(|run| run == [0; 8]) {
            return Some(Self::Zeros);
        }
        // Leaves the marks that matter, in UTF-8 and UTF-16 alike.
        let text: String = bytes.iter().filter(|byte| (1..128).contains(*byte)).map(|&byte| char::from(byte)).collect();
        let text = text.trim();
        let kind = text.split('(').next().unwrap_or_default();
        let starts_well = kind.chars().all(|c| c.is_ascii_alphanumeric());
        let is_open = kind == text || text.matches('(').count() > text.matches(')').count();
        let has_end = text.contains("\n)") || (text.ends_with(')') && !text.contains('\n'));
        match text {
            "" => Some(Self::Empty),
            _ => (starts_well && is_open && !has_end).then_some(Self::CutShort),
        }
    }
}
