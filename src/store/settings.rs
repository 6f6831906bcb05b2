//! What the app remembers between runs.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::Document;
use crate::fault::{self, Fault, at};
use crate::page::Paper;
use crate::rules::CharacterId;

const MOST_RECENT: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    Dark,
    Parchment,
}

/// In the system's points. While it is maximised, this is the size that it goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1366, height: 768, maximised: false }
    }
}

/// Where the players' window last was, in pixels across all the monitors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowPlace {
    pub left: i32,
    pub top: i32,
    pub full: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(with = "crate::format")]
    format: u32,
    pub theme: ThemeChoice,
    /// In per cent.
    pub text_size: u16,
    /// Whether blows and falls are played out on the maps.
    pub motion: bool,
    pub paper: Paper,
    pub window: WindowSize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<WindowPlace>,
    /// The games last opened, newest first. In the file, those within the data folder are named from there.
    pub recent: Vec<PathBuf>,
    /// Whom encounters are prepared for, if the narrator has chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub party: Vec<CharacterId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            theme: ThemeChoice::default(),
            text_size: 100,
            motion: true,
            paper: Paper::default(),
            window: WindowSize::default(),
            players: None,
            recent: Vec::new(),
            party: Vec::new(),
        }
    }
}

impl Settings {
    const TEXT_SIZES: [u16; 8] = [75, 90, 100, 110, 125, 150, 175, 200];
    const TEXT_RANGE: RangeInclusive<u16> = 75..=200;

    pub fn larger_text(&self) -> Option<u16> {
        Self::TEXT_SIZES.into_iter().find(|&size| size > self.text_size)
    }

    pub fn smaller_text(&self) -> Option<u16> {
        Self::TEXT_SIZES.into_iter().rfind(|&size| size < self.text_size)
    }

    /// Puts a game at the head of the recent ones.
    pub fn remember(&mut self, game: &Path) {
        // RON cannot hold a path that is not Unicode, and one such would stop every setting from being saved.
        if game.to_str().is_some() {
            self.recent.retain(|path| path != game);
            self.recent.insert(0, game.into());
            self.recent.truncate(MOST_RECENT);
        }
    }
}

impl Document for Settings {
    const KIND: &'static str = "Settings";

    fn faults(&self) -> Vec<Fault> {
        fault::find(self, |settings| at!(settings.text_size).within("`text_size`", Self::TEXT_RANGE))
    }
}
