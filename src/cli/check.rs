//! `jeddak check`

use std::path::Path;

use serde_json::{Value, json};

use super::{Error, Report};
use crate::adventure::Adventure;
use crate::fault::{Fault, sentences};
use crate::game::Game;
use crate::other_games::OtherGame;
use crate::rules::{Attribute, Character, DamageType, Rank};
use crate::store::files::{Document, Source};
use crate::store::pictures::{self, Pictures, from_base64};
use crate::store::{DataFolder, Library, Settings, Shelved};
use crate::table::Encounter;

pub(super) fn run(path: &Path, data_dir: Option<&Path>) -> Result<Report, Error> {
    let library = || Ok::<_, Error>(Library::open(&DataFolder::new(data_dir)?)?);
    let source = Source::open(path)?;
    if source.is::<Character>() {
        Ok(character(path, &source.parse()?))
    } else if source.is::<Encounter>() {
        let encounter: Encounter = library()?.parse(source.clone())?;
        require_room(&source, encounter.overcrowding().into_iter().collect())?;
        Ok(illustrated(path, &encounter, &encounter.name, json!({ "name": encounter.name })))
    } else if source.is::<Adventure>() {
        adventure(path, &source, &library()?)
    } else if source.is::<Game>() {
        let game: Game = source.parse()?;
        let scene = &game.table.scene;
        let round = scene.round.map(|round| format!(", round {round}")).unwrap_or_default();
        let about = format!("{}\n{}{round}, Threat {}", game.name, scene.name, game.table.threat);
        Ok(illustrated(path, &game, &about, json!({ "name": game.name, "round": scene.round })))
    } else if source.is::<Settings>() {
        let settings: Settings = source.parse()?;
        Ok(report(path, &settings, &format!("{:?} theme, text at {}%", settings.theme, settings.text_size), json!({})))
    } else if source.is::<OtherGame>() {
        let game: OtherGame = source.parse()?;
        let about = format!("{}\n{}", game.name, game.summary());
        Ok(verdict(path, game.kind().word(), &about, json!({ "name": game.name }), sentences(&game.warnings())))
    } else {
        Err(source.wrong_kind("Character, Encounter, Adventure, Game or Settings").into())
    }
}

fn adventure(path: &Path, source: &Source, library: &Library) -> Result<Report, Error> {
    let adventure: Adventure = library.parse(source.clone())?;
    require_room(source, adventure.overcrowding())?;
    let (name, scenes, beats) = (&adventure.name, adventure.scenes.len(), adventure.beats().count());
    let fights = adventure.beats().filter(|beat| beat.fight.is_some()).count();
    let endings = adventure.beats().filter(|beat| beat.is_ending()).count();
    let about = format!("{name}\nScenes {scenes}, beats {beats}, fights {fights}, endings {endings}.");
    let facts = json!({ "name": name, "scenes": scenes, "beats": beats, "fights": fights, "endings": endings });
    let warnings = [Document::warnings(&adventure), adventure.strangers(library)];
    let warnings = [
        source.locate(warnings.concat()).iter().map(ToString::to_string).collect(),
        picture_warnings(path, &adventure),
    ];
    Ok(verdict(path, Adventure::KIND, &about, facts, warnings.concat()))
}

/// The window opens such a file, so that it can be mended there, but it cannot be played as it is written.
fn require_room(source: &Source, overcrowding: Vec<Fault>) -> Result<(), Error> {
    if overcrowding.is_empty() { Ok(()) } else { Err(source.refusal(overcrowding).into()) }
}

fn character(path: &Path, sheet: &Character) -> Report {
    let attributes = Attribute::ALL.map(|attribute| format!("{} {}", attribute.name(), sheet.attributes[attribute]));
    let tracks = DamageType::ALL.map(|track| format!("{} {}", track.name(), sheet.stress()[track])).join(", ");
    let toughness = match sheet.rank {
        Rank::Hero => format!("Stress: {tracks}. Luck {}.", sheet.luck()),
        Rank::Villain => format!("Stress: {tracks}."),
        Rank::Monster => format!("Stress {}. Menace {}.", sheet.monster_stress(), sheet.menace),
        Rank::Minion => "Any damage drops one.".into(),
    };
    let about = format!("{} ({})\n{}\n{toughness}", sheet.name, sheet.rank.name(), attributes.join(", "));
    let mut facts = json!({
        "name": sheet.name,
        "rank": sheet.rank,
        "attributes": sheet.attributes,
        "stress": sheet.stress(),
        "luck": sheet.luck(),
    });
    if sheet.rank == Rank::Monster {
        facts["monster_stress"] = sheet.monster_stress().into();
    }
    illustrated(path, sheet, &about, facts)
}

fn illustrated<D: Shelved>(path: &Path, document: &D, about: &str, json: Value) -> Report {
    verdict(path, D::KIND, about, json, [sentences(&document.warnings()), picture_warnings(path, document)].concat())
}

/// A picture that is not beside the file may be in the library, so is no cause for a warning.
fn picture_warnings(path: &Path, document: &impl Shelved) -> Vec<String> {
    let load = |name: &str| match name {
        _ if name.starts_with("data:") => {
            from_base64(name).and_then(|bytes| pictures::check(&bytes)).map_err(|fault| fault.of("embedded picture"))
        }
        _ => {
            Pictures::beside(path).bytes(name).and_then(|bytes| pictures::check(&bytes).map_err(|fault| fault.of(name)))
        }
    };
    let mut copy = document.clone();
    let errors = copy.pictures().into_iter().filter_map(|name| load(name).err());
    let errors = errors.filter(|error| error.fault != pictures::Fault::Missing);
    errors.map(|error| format!("A picture is left out ({error})")).collect()
}

fn report<D: Document>(path: &Path, document: &D, about: &str, json: Value) -> Report {
    verdict(path, D::KIND, about, json, sentences(&document.warnings()))
}

fn verdict(path: &Path, kind: &str, about: &str, mut json: Value, warnings: Vec<String>) -> Report {
    let mut lines = vec![format!("{} is a sound {kind} file.", path.display()), about.into()];
    lines.extend(warnings.iter().map(|warning| format!("warning: {warning}")));
    json["kind"] = kind.into();
    json["warnings"] = warnings.into();
    Report::plain(&lines.join("\n"), json)
}
