//! The action card.
