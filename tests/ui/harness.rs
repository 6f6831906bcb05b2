//! Drives the real app without a display.
