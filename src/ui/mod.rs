//! The window: views show state and send commands.
