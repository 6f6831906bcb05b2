//! The sample files, which every later release must still open.

use std::path::{Path, PathBuf};

use jeddak::adventure::Adventure;
use jeddak::game::{Game, Move};
use jeddak::other_games::OtherGame;
use jeddak::rules::{Attribute, Character, Effect};
use jeddak::store::files::{self, Document, Source};
use jeddak::store::{Settings, ThemeChoice};
use jeddak::table::{Aim, Encounter, Moment, Side, Timing};

use crate::LIBRARY;
use crate::adventuring::{attempt, follow};
use crate::layers::files_under;
use crate::night::*;
use crate::released::{logged, position, roster, zones};
use crate::whole_game::played;

fn saves() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves")
}

fn sample<D: Document>(stem: &str) -> D {
    files::read(&saves().join(format!("format-1/{stem}.ron"))).unwrap()
}

#[test]
fn every_sample_opens() {
    let mut paths = files_under(&saves());
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    assert!(paths.len() >= 7, "{paths:?}");
    for path in paths {
        let source = Source::open(&path).unwrap();
        let error = match () {
            () if source.is::<Character>() => source.parse::<Character>().err(),
            () if source.is::<Encounter>() => LIBRARY.parse::<Encounter>(source).err(),
            () if source.is::<Adventure>() => LIBRARY.parse::<Adventure>(source).err(),
            () if source.is::<Settings>() => source.parse::<Settings>().err(),
            () if source.is::<OtherGame>() => source.parse::<OtherGame>().err(),
            () => source.parse::<Game>().err(),
        };
        assert_eq!(error.map(|error| error.to_string()), None);
    }
}

#[test]
fn the_sample_characters_hold_their_sheets() {
    let sola: Character = sample("character");
    assert_eq!((&*sola.name, &*sola.race, &*sola.gear), ("Sola", "Green Martian", "Harness"));
    assert_eq!(sola.attributes, [6, 4, 8, 6, 7, 6].into());
    let weapons = sola.weapons.iter().map(|weapon| format!("{} {:?} {:?}", weapon.name, weapon.kind, weapon.qualities));
    assert_eq!(Vec::from_iter(weapons), ["Thark rifle Rifle [Fearsome]", "Dagger Melee [Sharp]"]);
    let talents = sola.talents.iter().map(|talent| (&*talent.name, talent.when.len(), talent.effects.len()));
    assert_eq!(
        Vec::from_iter(talents),
        [("Four-Armed for War", 2, 1), ("Strength of Compassion", 2, 5), ("Woman of Thark", 2, 1)]
    );
    assert_eq!(sola.talents[1].effects[..2], [Effect::Dice(1), Effect::MayUse(Attribute::Passion)]);

    let zala: Character = sample("exported-character");
    assert_eq!((&*zala.name, zala.attributes), ("Zala Zors", [5, 7, 5, 4, 6, 6].into()));
    let portrait = jeddak::store::pictures::from_base64(&zala.portrait.unwrap()).unwrap();
    assert_eq!(crate::pictures::whole(&portrait).unwrap().pixels().dimensions(), (32, 32));
}

#[test]
fn the_sample_encounter_holds_its_foes_events_and_map() {
    let boarding: Encounter = sample("encounter");
    let muster = |party| Vec::from_iter(boarding.muster(party).map(|(sheet, count)| (&*sheet.name, count)));
    assert_eq!(muster(1), [("Raider Lieutenant", 1), ("Raider", 4)]);
    assert_eq!(muster(5), [("Raider Lieutenant", 1), ("Raider", 8)]);
    let events = boarding.triggers.iter().map(|trigger| (&*trigger.title, trigger.when.clone(), trigger.then.len()));
    assert_eq!(
        Vec::from_iter(events),
        [("The deck burns", Moment::Round(2), 1), ("A direct hit", Moment::AfterHeroes(4), 0)]
    );
    let map = boarding.map.as_ref().unwrap();
    assert_eq!((zones(map), map.links.len()), ("Stern, Amidships, Deck gun, Second flier".into(), 2));
}

#[test]
fn the_sample_adventure_plays_to_its_end() {
    let adventure: Adventure = sample("adventure");
    let titles = Vec::from_iter(adventure.beats().map(|beat| &*beat.title));
    assert_eq!(titles, ["Who goes there?", "Swords out", "Inside"]);
    assert_eq!(adventure.secrets[0].text, "The guards have not been paid since winter.");
    let begun = Game::with_adventure("A night", &[sheet(SOLA)], adventure.into(), jeddak::dice::Dice::seeded(1));
    for (scores, end) in [([0, 2], "city"), ([0, 1], "brawl")] {
        let mut game = begun.clone();
        scores.into_iter().for_each(|successes| attempt(&mut game, "bluff", successes));
        assert_eq!(follow(&mut game), end);
    }
}

#[test]
fn the_sample_settings_hold_their_choices() {
    let Settings { theme, text_size, window, recent, .. } = sample("settings");
    assert_eq!((theme, text_size, recent), (ThemeChoice::Parchment, 110, vec!["mid-fight.ron".into()]));
    assert_eq!((window.width, window.height, window.maximised), (1280, 720, true));
}

#[test]
fn the_other_games_samples_hold_their_play() {
    for (stem, name, summary, entries) in [
        ("barsoom-d20", "The road to Warhoon", "A party of 3, in round 2 of a fight", 27),
        ("warlord-of-mars", "The race to Zodanga", "Strategic turn 3 · 3 heroes", 22),
        ("nuclear-renaissance", "The Slag Flats League", "Week 3 · Night 3 · 4 gangs, 3 games", 29),
        ("more", "The Salt Tombs", "3 characters, 2 monsters, 12 min 12 s gone", 8),
    ] {
        let game: OtherGame = sample(stem);
        assert_eq!((&*game.name, &*game.summary(), game.log.len()), (name, summary, entries));
    }
}

#[test]
fn the_sample_game_goes_on_from_its_open_card() {
    let mut night = Night(sample("mid-fight"));
    assert_eq!(
        roster(&night.0),
        [
            "John Carter: Stress 5 7 9, Luck 5, Momentum 2, in Stern",
            "Dejah Thoris: Stress 4 5 3, Luck 3, Momentum 1, in Amidships",
            "Tars Tarkas: Stress 4 6 8, Luck 3, in Amidships",
            "Kantos Kan: Stress 7 7 6, Luck 5, Momentum 3, in Amidships",
            "Raider Lieutenant: Stress 12, will not harm Dejah, in Amidships",
            "Raiders A: 1 of 3, in Stern",
            "Raiders B: 1 of 3, in Amidships",
        ]
    );
    assert_eq!((night.threat(), night.table().contacts.len(), night.0.log.len()), (15, 4, 12));
    assert!(night.said().ends_with("A counterstrike follows. Threat 18 → 15."), "{}", night.said());
    assert_eq!(night.offered().parts[0].faces.first(2), Some(&[4, 10][..]));
    assert!(matches!(night.offered().timing, Timing::Counterstrike(_)));
    while !night.0.awaited_rolls().is_empty() {
        night.act(Move::Roll);
    }
    assert_eq!(night.act(Move::Apply).unwrap(), "Kantos's counterstrike");
}

#[test]
fn the_sample_adventure_game_remembers_its_story() {
    let mut game: Game = sample("mid-adventure");
    assert_eq!(roster(&game), ["Dejah Thoris: Stress 8 8 5, Luck 4, Momentum 1", "John Carter: Stress 5 7 9, Luck 5"]);
    assert_eq!(
        position(&game),
        [
            "larder, gallery, threshold, sleepers",
            "lamp-known, noise 2, knows lamp",
            "bones Failed, coax Passed, grating Failed, stealth Done",
        ]
    );
    assert_eq!((game.table.threat, game.log.len(), &*game.card.as_ref().unwrap().title), (9, 16, "Hush the cub"));
    assert_eq!(logged(&game.log)[14], "Noise: 1 → 2.");
    assert!(game.recap().markdown().contains("sea lamp"));
    game.apply(Move::Cancel);
    attempt(&mut game, "cub", 0);
    assert_eq!(follow(&mut game), "king", "that was the third noise");
}

#[test]
fn a_whole_night_makes_a_modest_file() {
    let bytes = files::to_text(&played().0).unwrap().len();
    assert!(bytes < 100_000, "{bytes} bytes");
}

#[test]
fn the_samples_of_format_2_hold_their_goals_lessons_and_plans() {
    let path = |stem: &str| saves().join(format!("format-2/{stem}.ron"));
    let rescue: Encounter = LIBRARY.parse(Source::open(&path("encounter")).unwrap()).unwrap();
    assert!(matches!(rescue.triggers[0].when, Moment::Clock { segments: 8, .. }));
    assert_eq!((&rescue.goals[0].aim, rescue.allies[0].who.as_str()), (&Aim::Protect("sola".into()), "sola"));

    let won: Game = files::read(&path("rescue")).unwrap();
    assert!(won.victor() == Some(Side::Heroes) && won.table.combatants.iter().any(|who| who.ally));

    let rehearsal: Game = files::read(&path("mid-rehearsal")).unwrap();
    assert_eq!(rehearsal.lesson().unwrap().id.as_str(), "attack");

    let mut game: Game = files::read(&path("mid-suggestion")).unwrap();
    let (mut card, threat) = (game.card.clone().unwrap(), game.table.threat);
    (card.parts[0].successes, card.parts[1].successes) = (Some(4), Some(0));
    let dice = card.parts[0].bought.threat;
    game.apply(card.into());
    assert!(game.apply(Move::Apply).step.is_some());
    assert_eq!(game.table.threat, threat - dice - 2, "it had meant to buy two combat dice");
}
