//! The version of the file formats, which all kinds share.
//!
//! A document's `format` field goes through this module, so that every part of a file is in the newest format once it
//! is read. The reader finds a file's own number in its text, before it parses anything.

use serde::{Deserialize, Deserializer, Serializer};

/// The format that is written.
pub const FORMAT: u32 = 2;

pub fn newest() -> u32 {
    FORMAT
}

pub fn serialize<S: Serializer>(_format: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(FORMAT)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    u32::deserialize(deserializer).map(|_| FORMAT)
}
