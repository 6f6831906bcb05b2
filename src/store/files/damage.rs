//! Files that a crash or a failing disk has wiped.

/// Nothing is left for a person to mend. A file that is only cut short cannot be told from one that lacks a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("empty")]
    Empty,
    #[error("overwritten with zeros")]
    Zeros,
}

impl Damage {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes.trim_ascii() {
            [] => Some(Self::Empty),
            rest => rest.iter().all(|&byte| byte == 0).then_some(Self::Zeros),
        }
    }
}
