//! The combat log.
