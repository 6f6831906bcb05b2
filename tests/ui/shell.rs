//! Home, new games, saving, menus and shortcuts.
