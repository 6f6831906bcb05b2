//! The battle map.
