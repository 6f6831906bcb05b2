//! The round and its cues.
