//! A data folder that was written in the first release's window. Each document must hold what it held then, give up
//! its undo steps and play on.

use std::fmt::Debug;
use std::path::{Path, PathBuf};

use jeddak::dice::Dice;
use jeddak::game::{Game, Move, PlayerView};
use jeddak::history::{History, Log};
use jeddak::other_games::{OtherGame, Rules, barsoom_d20, more, nuclear_renaissance, warlord_of_mars};
use jeddak::rules::health::Toughness;
use jeddak::rules::spend::Spend;
use jeddak::rules::{Character, DamageType, Rank};
use jeddak::store::files::{self, Document, Source};
use jeddak::store::{AnyEntry as _, DataFolder, Journal, Library, Shelved, ThemeChoice};
use jeddak::table::map::{Background, Map};
use jeddak::table::{Action, Combatant, Encounter, Moment, Side};
use tempfile::TempDir;

use crate::cards::Fill;
use crate::night::Night;
use crate::released_folder::{copy_all, install, sample};

const MID_CARD: &str = "2026-12-29-the-pump-house.ron";
const MID_CARD_STEPS: [&str; 7] = [
    "Threat correction",
    "Traumas correction",
    "Fear correction",
    "Fear correction",
    "Hortan Gur's attack",
    "note",
    "Zala's attack",
];
const MID_STORY: &str = "2026-12-29-tuesday-night.ron";

struct Released {
    folder: DataFolder,
    library: Library,
    journal: Journal,
    _home: TempDir,
}

impl Released {
    fn new() -> Self {
        Self::furnished(install)
    }

    fn furnished(furnish: impl FnOnce(&Path)) -> Self {
        let home = tempfile::tempdir().unwrap();
        furnish(home.path());
        let folder = DataFolder::new(Some(home.path())).unwrap();
        let journal = Journal::new(&folder).unwrap();
        Self { library: Library::open(&folder).unwrap(), journal, folder, _home: home }
    }

    fn path(&self, game: &str) -> PathBuf {
        self.folder.games().join(game)
    }

    /// A game as it was left, and as it was at first. Its steps, newest first, must have these names.
    #[track_caller]
    fn game(&mut self, file: &str, steps: &[&str]) -> [Game; 2] {
        let left: Game = files::read(&self.path(file)).unwrap();
        let mut history = History::new(left.clone());
        self.journal.follow(&self.path(file), &mut history);
        for &step in steps {
            assert_eq!(history.undo_name(), Some(step));
            assert!(history.undo(), "{step}");
        }
        assert_eq!(history.undo_name(), None);
        let first = history.present().clone();
        while history.redo() {}
        assert_eq!(*history.present(), left);
        assert_survives_saving(&left);
        [left, first]
    }

    /// The same for a document of the library, which must have so many steps.
    #[track_caller]
    fn shelved<D: Shelved + Debug>(&mut self, name: &str, newest: &str, steps: usize) -> [D; 2] {
        let shelf = D::shelf_mut(&mut self.library);
        let left = D::clone(shelf.documents().find(|document| document.name() == name).unwrap());
        let entry = shelf.own(left.id()).unwrap();
        entry.keep_history(&mut self.journal);
        assert_eq!((entry.history().undo_name(), entry.history().past().count()), (Some(newest), steps));
        (0..steps).for_each(|_| entry.undo());
        let first = D::clone(entry.document());
        (0..steps).for_each(|_| entry.redo());
        assert_eq!(**entry.document(), left);
        assert_survives_saving(&left);
        [left, first]
    }

    fn portrait(&self, sheet: &Character) -> (u32, u32) {
        self.size(sheet.portrait.as_ref().unwrap())
    }

    fn background(&self, map: &Map) -> (u32, u32) {
        let Background::Picture(name) = &map.background else { panic!("{:?}", map.background) };
        self.size(name)
    }

    fn size(&self, picture: &str) -> (u32, u32) {
        self.library.pictures().load(picture, u32::MAX).unwrap().pixels().dimensions()
    }
}

#[track_caller]
fn assert_survives_saving<D: Document + PartialEq + Debug>(document: &D) {
    let text = files::to_text(document).unwrap();
    assert_eq!(Source::from_bytes("saved.ron", text.as_bytes()).unwrap().parse::<D>().unwrap(), *document);
}

/// A line for each combatant, leaving out what they have none of.
pub fn roster(game: &Game) -> Vec<String> {
    let line = |who: &Combatant| {
        let mut parts = vec![match who.health.toughness {
            Toughness::Tracks(left) => format!("Stress {} {} {}", left.confusion, left.fear, left.injury),
            Toughness::Single(left) => format!("Stress {left}"),
            Toughness::Pack { standing, size } => format!("{standing} of {size}"),
        }];
        let [madness, traumas, wounds] = DamageType::ALL.map(|track| who.health.afflictions[track]);
        let counts = [madness, traumas, wounds, who.luck, who.momentum];
        let counts = ["Madness", "Traumas", "Wounds", "Luck", "Momentum"].into_iter().zip(counts);
        parts.extend(counts.filter(|&(_, count)| count > 0).map(|(name, count)| format!("{name} {count}")));
        parts.extend(who.tags.iter().map(|tag| tag.text.clone()));
        parts.extend(who.hidden.then(|| "hidden".into()));
        let zone = who.zone().and_then(|zone| game.table.scene.map.as_ref()?.zone(zone));
        parts.extend(zone.map(|zone| format!("in {}", zone.name)));
        format!("{}: {}", who.name, parts.join(", "))
    };
    game.table.combatants.iter().map(line).collect()
}

/// The way through the story, what it remembers, and how its cues went.
pub fn position(game: &Game) -> [String; 3] {
    let story = game.story.as_ref().unwrap();
    let way = story.trail.iter().chain([&story.beat]).map(ToString::to_string);
    let flags = story.flags.iter().map(ToString::to_string);
    let counters = story.counters.iter().map(|(id, count)| format!("{id} {count}"));
    let memory = flags.chain(counters).chain(story.learned.iter().map(|id| format!("knows {id}")));
    let played = story.played.iter().map(|(cue, how)| format!("{cue} {how:?}"));
    [way.collect(), memory.collect(), played.collect()].map(|parts: Vec<_>| parts.join(", "))
}

pub fn logged<Id>(log: &Log<Id>) -> Vec<String> {
    log.iter().map(|entry| entry.sentence.text()).collect()
}

pub fn zones(map: &Map) -> String {
    Vec::from_iter(map.zones.iter().map(|zone| &*zone.name)).join(", ")
}

fn state<G: Rules>(game: &OtherGame) -> &G {
    G::of(&game.state).unwrap()
}

#[test]
fn the_settings_and_backups_are_found() {
    let released = Released::new();
    let settings = released.folder.settings().unwrap();
    assert_eq!((settings.theme, settings.window.width), (ThemeChoice::Parchment, 1366));
    assert_eq!(settings.recent, [MID_STORY, MID_CARD].map(|game| released.path(game)));
    let party = settings.party.iter().map(|id| &*released.library.character(id.as_str()).unwrap().name);
    assert_eq!(Vec::from_iter(party), ["Zala Zors", "Sola"]);

    let backups = released.folder.backups().of(&released.path(MID_CARD));
    let threat = backups.iter().map(|backup| files::read::<Game>(&backup.path).unwrap().table.threat);
    assert_eq!(Vec::from_iter(threat), [7, 8]);
}

#[test]
fn carried_to_another_laptop_it_keeps_its_recent_games_and_undo_steps() {
    let mut released = Released::furnished(|home| copy_all(&sample(), home));
    assert_eq!(released.folder.settings().unwrap().recent, [MID_STORY, MID_CARD].map(|game| released.path(game)));
    released.game(MID_CARD, &MID_CARD_STEPS);
    released.shelved::<Character>("Hortan Gur", "Portrait", 8);
    released.shelved::<OtherGame>("The Salt Tombs", "melee", 8);
}

#[test]
fn the_characters_keep_their_sheets_and_portraits() {
    let mut released = Released::new();
    let [zala, first] = released.shelved::<Character>("Zala Zors", "Talent 1 name", 20);
    assert_eq!((&*first.name, first.attributes, first.portrait), ("New character", [5; 6].into(), None));
    assert_eq!(
        [&zala.short_name, &zala.player, &zala.race, &zala.title, &zala.gear, &zala.flaw, &zala.notes],
        [
            "Zala",
            "Ann",
            "Red Martian",
            "Padwar",
            "Harness and rope",
            "Never refuses a wager",
            "Owes Hortan Gur a life."
        ]
    );
    assert_eq!((zala.rank, zala.attributes, zala.renown), (Rank::Hero, [6, 8, 4, 5, 5, 5].into(), Some(3)));
    assert_eq!(
        [&zala.weapons[0].name, &zala.talents[0].name, &zala.talents[0].text],
        ["Long sword", "Desert Born", "Always finds water."]
    );
    assert_eq!(released.portrait(&zala), (48, 64), "the photo lies on its side, and a tag turns it upright");

    let [hortan, _] = released.shelved::<Character>("Hortan Gur", "Portrait", 8);
    assert_eq!((hortan.rank, hortan.attributes), (Rank::Villain, [5, 5, 5, 7, 5, 5].into()));
    assert_eq!((&*hortan.weapons[0].name, released.portrait(&hortan)), ("Spear", (48, 48)));
}

#[test]
fn the_encounter_keeps_its_foes_and_map_and_runs() {
    let mut released = Released::new();
    let [fight, first] = released.shelved::<Encounter>("The Pump House", "Foe added", 15);
    assert_eq!((&*first.name, first.foes.len(), first.map), ("New encounter", 0, None));
    assert_eq!([&fight.summary, &fight.notes], ["Hortan Gur holds the water.", "He bargains once he is hurt."]);
    let map = fight.map.as_ref().unwrap();
    assert_eq!((zones(map), map.zones[1].terrain.danger), ("Yard, Cistern".into(), 1));
    assert_eq!((map.links.len(), released.background(map)), (1, (400, 200)));
    assert_eq!(fight.triggers[0].when, Moment::Round(2));
    assert_eq!(Vec::from_iter(fight.triggers[0].waves().map(|wave| wave.who.as_str())), ["white-ape"]);

    let game = Game::new("Again", &released.library.usual_party(), &fight, Dice::seeded(1));
    let foes = game.table.side(Side::Foes).map(|who| (&*who.sheet.name, who.minions(), who.hidden));
    assert_eq!(Vec::from_iter(foes), [("Hortan Gur", None, false), ("Raider", Some(1), true)]);
}

#[test]
fn the_game_in_mid_card_finishes_its_attack() {
    let mut released = Released::new();
    let [game, first] = released.game(MID_CARD, &MID_CARD_STEPS);
    assert_eq!((&*roster(&first)[2], first.table.threat), ("Hortan Gur: Stress 5 5 7, in Yard", 8));
    assert_eq!(first.card.unwrap().parts[1].faces.first(2), Some(&[19, 17][..]));

    assert_eq!(
        roster(&game),
        [
            "Sola: Stress 8 7 6, Traumas 1, Luck 4, in Yard",
            "Zala Zors: Stress 5 6 6, Luck 4, Momentum 3, in Yard",
            "Hortan Gur: Stress 5 5 4, in Yard",
            "Raiders A: 2 of 2, hidden, in Cistern",
        ]
    );
    assert_eq!((&*game.name, game.table.threat, game.table.scene.round), ("The Pump House", 7, Some(1)));
    assert_eq!(
        logged(&game.log)[2..],
        [
            "Zala cuts Hortan Gur for 3 damage. Zala: Momentum 0 → 3. Hortan Gur: Injury 7 → 4.",
            "The raiders wait for his whistle.",
            "Hortan Gur swings at Sola, who parries.",
            "Correction for Zala. Fear 8 → 7.",
            "Correction for Zala. Fear 7 → 6.",
            "Correction for Sola. +1 Trauma.",
            "Correction. Threat 8 → 7.",
        ]
    );
    assert_eq!([1, 2].map(|seat| released.portrait(&game.table.combatants[seat].sheet)), [(48, 64), (48, 48)]);
    assert_eq!(released.background(game.table.scene.map.as_ref().unwrap()), (400, 200));
    let seen = PlayerView::of(&game);
    assert_eq!(Vec::from_iter(seen.figures.iter().map(|who| &*who.name)), ["Sola", "Zala Zors", "Hortan Gur"]);
    assert!(seen.log.iter().all(|line| !line.text().to_lowercase().contains("raiders")), "{:?}", seen.log);

    let card = game.card.clone().unwrap();
    assert_eq!(Vec::from_iter(card.parts.iter().map(|part| part.successes)), [Some(4), Some(1)]);
    assert_eq!((card.parts[0].bought.luck, &card.parts[0].spends[..]), (1, &[(Spend::ExtraDamage, 1)][..]));
    let mut night = Night(game);
    night.act(card.cd(&[1, 2, 3]).taken_as(DamageType::Injury));
    assert_eq!(night.act(Move::Apply).unwrap(), "Sola's attack");
    let after = roster(&night.0);
    assert_eq!(after[0], "Sola: Stress 8 7 6, Traumas 1, Luck 3, Momentum 3, in Yard");
    assert_eq!(after[2], "Hortan Gur: Stress 5 5 1, in Yard");
}

#[test]
fn the_game_in_mid_story_meets_the_second_flier() {
    let mut released = Released::new();
    let fight = ["Dejah's test", "Zala's attack", "start of the fight", "going to “Boarders!”"];
    let approach = ["group test", "going to “The ram”", "group test", "going to “A shadow in the sun”"];
    let [game, first] = released.game(MID_STORY, &[fight, approach].concat());
    assert_eq!(position(&first), ["prelude", "", ""]);

    assert_eq!(
        position(&game),
        ["prelude, shadow, ramming, boarding", "alarm, motive", "brace Passed, lookout Passed, motive Passed"]
    );
    assert_eq!(
        roster(&game),
        [
            "Zala Zors: Stress 5 8 6, Luck 4, Momentum 3, in Stern",
            "Dejah Thoris: Stress 8 8 5, Luck 4, Momentum 2, in Amidships",
            "Raider Lieutenant: Stress 12, in Stern",
            "Raiders A: 1 of 2, in Stern",
            "Raiders B: 2 of 2, in Stern",
        ]
    );
    assert_eq!((&*game.name, game.table.threat, game.log.len()), ("Tuesday night", 8, 15));
    assert_eq!(logged(&game.log)[12], "What do they want?: Dejah passes at D2 with 3 successes. Momentum 1 → 2.");
    assert_eq!(game.table.scene.modifiers[0].name, "Harry the repair team");
    assert!(PlayerView::of(&game).reading[0].starts_with("They pass the cargo by"));

    let mut night = Night(game);
    night.act(Action::EndRound);
    let cue = night.0.triggers().next().unwrap().clone();
    assert_eq!(cue.trigger.title, "The deck burns");
    night.act(Action::PlayTrigger(cue.id));
    let dangers = night.table().scene.map.as_ref().unwrap().zones.iter().map(|zone| zone.terrain.danger);
    assert_eq!(Vec::from_iter(dangers), [1, 1, 1, 0]);
    assert!(night.0.story.as_ref().unwrap().offered(night.table()).any(|cue| cue.id.as_str() == "repair"));
}

#[test]
fn barsoom_d20_rolls_the_damage_that_was_due() {
    use barsoom_d20::{Campaign, Reach, Scores};
    let [mut game, first] = Released::new().shelved::<OtherGame>("The road to Warhoon", "Warhoon's attack", 14);
    assert_eq!((&*first.summary(), game.log.len()), ("No characters yet", 9));
    let hit_points = |it: &Campaign| Vec::from_iter(it.characters.iter().map(|who| who.hit_points));
    let it: &Campaign = state(&game);
    let [carthoris, warhoon] = &it.characters[..] else { panic!() };
    assert_eq!((&*carthoris.name, carthoris.scores), ("Carthoris", Scores([12, 12, 8, 11, 11, 8])));
    assert_eq!((&*warhoon.name, warhoon.size, warhoon.attack_bonus()), ("Warhoon", 7, 1));
    assert_eq!((hit_points(it), it.defence(carthoris, Reach::Melee).total()), (vec![8, 5], 15));

    game.play(|it: &mut Campaign, cx| it.follow_through(cx, "4")).unwrap();
    game.play(|it: &mut Campaign, cx| it.next_round(cx)).unwrap();
    let it: &Campaign = state(&game);
    assert_eq!((hit_points(it), it.attack_die(&it.characters[0])), (vec![3, 5], 12));
}

#[test]
fn warlord_of_mars_ends_its_duel() {
    use warlord_of_mars::{Board, HeroId, Situation, Step};
    let [mut game, first] = Released::new().shelved::<OtherGame>("The race to Zodanga", "note", 7);
    assert_eq!([first.summary(), game.summary()], ["No heroes yet", "Strategic turn 1 · John Carter"]);
    assert_eq!(logged(&game.log)[4..], ["John Carter · City encounter: The duel goes on", "Back at eight"]);
    assert_eq!(state::<Board>(&game).heroes[0].step(Situation::Encounter), Some(Step::Round));

    game.play(|it: &mut Board, cx| it.roll_on(HeroId(1), Situation::Encounter, "1", cx)).unwrap();
    assert_eq!(logged(&game.log)[6], "John Carter · City encounter: He salutes, and the duel ends");
}

#[test]
fn nuclear_renaissance_enters_its_game() {
    use nuclear_renaissance::{Campaign, Fate, GangId, ModelId};
    let [mut game, first] = Released::new().shelved::<OtherGame>("Slag Flats League", "the income of Worms", 20);
    assert_eq!((state::<Campaign>(&first).gangs.len(), game.log.len()), (0, 4));
    let (dogs, worms, mutt) = (GangId(1), GangId(2), ModelId(2));
    let gangs = |game: &OtherGame| {
        let gangs = state::<Campaign>(game).gangs.iter();
        Vec::from_iter(gangs.map(|gang| format!("{} {} + {}", gang.title(), gang.roster_cost(), gang.stash)))
    };
    assert_eq!(gangs(&game), ["Dogs 630 + 20", "Worms 640 + 10"]);
    assert_eq!(state::<Campaign>(&game).income(worms).unwrap().formula(), "9d10 + 2");

    let finish = |it: &mut Campaign, cx: &mut jeddak::other_games::MoveContext| {
        it.roll_income(dogs, "1 2 3 4 5 6", cx)?;
        it.casualty_mut(dogs, mutt)?.fate = Some(Fate::Lost);
        it.enter_game(cx)
    };
    game.play(finish).unwrap();
    assert_eq!(gangs(&game), ["Dogs 530 + 41", "Worms 640 + 50"]);
}

#[test]
fn more_fights_its_second_round() {
    use more::Delve;
    let [mut game, first] = Released::new().shelved::<OtherGame>("The Salt Tombs", "melee", 8);
    assert_eq!((state::<Delve>(&first).figures.len(), &*game.summary()), (0, "1 character, 1 monster, 12 s gone"));
    assert_eq!(logged(&game.log), ["Melee: Thief against Ghoul. Both hit. Thief: 5 → 3. Ghoul: 5 → 2."]);

    let typed = [["1 2", "1 1", ""], ["2 2", "2 2", ""]].map(|hand| hand.map(String::from));
    game.play(|it: &mut Delve, cx| it.resolve(&typed, cx)).unwrap();
    let delve: &Delve = state(&game);
    let left = Vec::from_iter(delve.figures.iter().map(|figure| (figure.called(), figure.left())));
    assert_eq!((left, delve.clock.round), (vec![("Thief", 3), ("Ghoul", 0)], 2));
}
