//! What a file of any kind holds, in a few words. A new kind of document adds a line to [`Library::summarise`].

use std::path::Path;

use super::files::{ReadError, Source};
use super::{Library, Settings};
use crate::game::Game;
use crate::other_games::OtherGame;
use crate::rules::{Attribute, Character};
use crate::table::Encounter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub kind: &'static str,
    pub name: String,
    /// What tells one version from another.
    pub detail: String,
}

impl Library {
    /// Fails if the file would not load.
    pub fn summarise(&self, path: &Path) -> Result<Summary, ReadError> {
        let source = Source::open(path)?;
        let (kind, (name, detail)) = match () {
            () if source.is::<Character>() => ("Character", character(&source.parse()?)),
            () if source.is::<Encounter>() => ("Encounter", encounter(&self.parse_encounter(source)?)),
            () if source.is::<Settings>() => ("Settings", settings(&source.parse()?)),
            () if source.is::<OtherGame>() => {
                let game: OtherGame = source.parse()?;
                let detail = format!("{}\nLog entries: {}", game.summary(), game.log.len());
                (game.kind().title(), (game.name, detail))
            }
            () => ("Game", game(&source.parse()?)),
        };
        Ok(Summary { kind, name, detail })
    }
}

fn listed<'a>(caption: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.collect();
    format!("{caption}: {}", if names.is_empty() { "none".into() } else { names.join(", ") })
}

fn character(sheet: &Character) -> (String, String) {
    let weapons = listed("Weapons", sheet.weapons.iter().map(|weapon| &*weapon.name));
    let talents = listed("Talents", sheet.talents.iter().map(|talent| &*talent.name));
    let scores = Attribute::ALL.map(|it| format!("{} {}", it.name(), sheet.attributes[it])).join(", ");
    (sheet.name.clone(), format!("{} · {:?} · {scores}\n{weapons} · {talents}", sheet.name, sheet.rank))
}

fn encounter(encounter: &Encounter) -> (String, String) {
    let foes = listed("Foes", encounter.cast.iter().map(|sheet| &*sheet.name));
    let zones = encounter.map.as_ref().map_or(0, |map| map.zones.len());
    (encounter.name.clone(), format!("{} · Zones: {zones}\n{foes}", encounter.name))
}

fn settings(settings: &Settings) -> (String, String) {
    let Settings { theme, text_size, recent, .. } = settings;
    ("Your settings".into(), format!("{theme:?} theme · Text at {text_size}% · Recent games: {}", recent.len()))
}

fn game(game: &Game) -> (String, String) {
    let round = game.table.scene.round.map(|round| format!(" · Round {round}")).unwrap_or_default();
    let party = listed("Heroes", game.table.party().map(|hero| &*hero.short_name));
    let (scene, threat, entries) = (game.scene_name(), game.table.threat, game.log.len());
    let last = game.log.last().map(|entry| format!("\nLast: {}", opening(&entry.sentence.text()))).unwrap_or_default();
    (game.name.clone(), format!("{scene}{round} · Threat {threat} · Log entries: {entries}\n{party}{last}"))
}

/// As much of a text as fits on a line.
fn opening(text: &str) -> String {
    let start: String = text.chars().take_while(|&c| c != '\n').take(100).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
