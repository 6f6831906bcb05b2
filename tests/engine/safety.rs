//! Kills, damage, backups and second copies, against the real writer and a real disk.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use jeddak::game::Game;
use jeddak::store::DataFolder;
use jeddak::store::files::{self, Backups, Damage, Plight, Reason, SaveState, Stamp, Writer};
use jeddak::store::pictures::Pictures;
use jeddak::table::{Action, Counter};
use jiff::{SignedDuration, Timestamp};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::layers::files_under;

const VICTIMS_FOLDER: &str = "JEDDAK_TEST_VICTIM";
const SAMPLE: &str = include_str!("../../saves/format-1/mid-fight.ron");

fn sample() -> Game {
    files::Source::from_bytes("sample", SAMPLE.as_bytes()).unwrap().parse().unwrap()
}

/// Adds one entry to the log.
fn act(game: &mut Game) {
    game.apply(Action::Correct(Counter::Threat, game.table.threat ^ 1).into());
}

fn saved(home: &Path, game: &Game) -> PathBuf {
    let path = home.join("night.ron");
    files::write(&path, game).unwrap();
    path
}

fn open(home: &Path, path: &Path) -> (Writer, Game) {
    let writer = Writer::with_backups(Backups::new(home), || {}).unwrap();
    writer.watch(path, Stamp::of(path));
    (writer, files::read(path).unwrap())
}

fn micros() -> u128 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros()
}

/// Plays until it is killed, in bursts of three actions, and says what it has done and what is saved.
fn be_the_victim(home: &Path) {
    let path = home.join("night.ron");
    let (writer, mut game) = open(home, &path);
    // Ends by itself if its parent has died.
    for _ in 0..1000 {
        for _ in 0..3 {
            act(&mut game);
            println!("\nacted {} {}", game.log.len(), micros());
            writer.save(&path, game.clone());
            thread::sleep(Duration::from_millis(2));
        }
        writer.flush();
        assert_eq!(writer.state(&path), SaveState::Saved);
        println!("saved {} {}", game.log.len(), micros());
    }
}

/// The delay runs from the first line that starts with `cue`.
///
/// Returns how many actions were reported saved, and how long before the kill each action was made.
fn kill_after(home: &Path, cue: &str, delay: Duration) -> (usize, Vec<(usize, u128)>) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "safety::a_kill_at_any_moment_leaves_a_game_that_loads", "--nocapture"]);
    let mut child = command.env(VICTIMS_FOLDER, home).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut early: Vec<String> = Vec::new();
    while !early.last().is_some_and(|line| line.starts_with(cue)) {
        early.push(lines.next().expect("the victim never played"));
    }
    thread::sleep(delay);
    assert!(child.try_wait().unwrap().is_none(), "the victim died by itself");
    let killed = micros();
    child.kill().unwrap();
    child.wait().unwrap();
    let (mut saved, mut acted) = (0, Vec::new());
    for line in early.into_iter().chain(lines) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["saved", count, _] => saved = count.parse().unwrap(),
            ["acted", count, time] => {
                acted.push((count.parse().unwrap(), killed.saturating_sub(time.parse().unwrap())))
            }
            _ => {}
        }
    }
    (saved, acted)
}

/// Kills one campaign 50 times. Returns how many actions survived, and the age of the oldest that did not.
fn campaign(seed: u64, first: &Game) -> (usize, u128) {
    let home = tempfile::tempdir().unwrap();
    let (path, mut expected) = (saved(home.path(), first), first.clone());
    let (mut random, mut oldest_lost) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0);
    // On a busy machine, a kill timed from the first action nearly always falls within the first save.
    for cue in ["acted", "saved"].repeat(25) {
        let (saved, acted) = kill_after(home.path(), cue, Duration::from_micros(random.random_range(0..120_000)));
        let game: Game = files::read(&path).unwrap();
        assert!(game.log.len() >= saved.max(expected.log.len()), "an action that was called saved is lost");
        (expected.log.len()..game.log.len()).for_each(|_| act(&mut expected));
        assert_eq!(game, expected);
        let lost = acted.into_iter().filter(|(count, _)| *count > game.log.len());
        oldest_lost = lost.map(|(_, age)| age).fold(oldest_lost, u128::max);
    }
    for backup in Backups::new(home.path()).of(&path) {
        files::read::<Game>(&backup.path).unwrap();
    }
    DataFolder::new(Some(home.path())).unwrap().clear_drafts();
    assert!(files_under(home.path()).iter().all(|file| !file.to_string_lossy().contains(".jeddak-")));
    (expected.log.len() - first.log.len(), oldest_lost)
}

#[test]
fn a_kill_at_any_moment_leaves_a_game_that_loads() {
    if let Some(home) = env::var_os(VICTIMS_FOLDER) {
        return be_the_victim(home.as_ref());
    }
    kill_200_times(&sample());
}

/// Its changes are added to its file, which is written afresh now and then.
#[test]
fn a_kill_loses_nothing_of_a_long_game_either() {
    let mut game = sample();
    (game.log.len()..200).for_each(|_| act(&mut game));
    kill_200_times(&game);
}

fn kill_200_times(game: &Game) {
    let campaigns = thread::scope(|scope| {
        [1, 2, 3, 4].map(|seed| scope.spawn(move || campaign(seed, game))).map(|run| run.join().unwrap())
    });
    let kept: usize = campaigns.iter().map(|(kept, _)| kept).sum();
    let oldest = campaigns.iter().map(|(_, age)| age / 1000).max().unwrap();
    println!("200 kills: {kept} actions kept; the oldest lost was made {oldest} ms before its kill");
    assert!(kept >= 300, "half the kills come after three actions are saved");
}

#[test]
fn only_a_file_with_nothing_left_in_it_is_damaged() {
    assert_eq!([&b"\n"[..], &[0; 500]].map(Damage::of), [Some(Damage::Empty), Some(Damage::Zeros)]);
    let start = &SAMPLE.as_bytes()[..500];
    assert_eq!([start, &[start, &[0; 500]].concat()].map(Damage::of), [None, None]);
}

fn at(minutes: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minutes)
}

const DAY: i64 = 24 * 60;

/// Makes a routine copy at each of these minutes, and gives the minutes of all that are left, newest first.
fn back_up(home: &Path, minutes: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let (backups, file) = (Backups::new(home), home.join("night.ron"));
    for minute in minutes {
        backups.keep(&file, minute.to_string().as_bytes(), Reason::Routine, at(minute)).unwrap();
    }
    backups.of(&file).iter().flat_map(|copy| fs::read_to_string(&copy.path).unwrap().parse()).collect()
}

#[test]
fn routine_backups_thin_with_age_and_others_stay() {
    let home = tempfile::tempdir().unwrap();
    let (backups, file) = (Backups::new(home.path()), home.path().join("night.ron"));
    let hero = backups.keep(&file, b"the hero", Reason::Removal, at(0)).unwrap();
    let [typed, plain] = [(1, "Game(/* mine */)"), (2, "Game(name: \"a // b\")")]
        .map(|(minute, text)| backups.keep(&file, text.as_bytes(), Reason::Routine, at(minute)).unwrap());
    let kept = back_up(home.path(), (1..=240).map(|half| half * DAY / 2));
    // Every copy for the newest 31 and for 24 more that are hours apart, then 30 by the day, and then by the month.
    assert!(kept[..55].array_windows().all(|[newer, older]| newer - older == DAY / 2));
    assert!(kept[56..85].array_windows().all(|[newer, older]| newer - older == DAY));
    assert!((87..=88).contains(&kept.len()), "{kept:?}");
    assert_eq!([hero, typed, plain].map(|copy| copy.exists()), [true, true, false]);
}

#[test]
fn a_wrong_clock_costs_no_backups() {
    let home = tempfile::tempdir().unwrap();
    let evening = back_up(home.path(), (0..120).map(|copy| copy * 2));
    let ahead = back_up(home.path(), [365 * DAY]);
    assert!(evening.len() > 30 && ahead.len() >= evening.len(), "{ahead:?}");
    // Put right again, it is now a year behind the newest copy.
    let next_day = back_up(home.path(), (0..120).map(|copy| DAY + copy * 2));
    for hour in [0, 1, 2, 3, 24, 25, 26, 27] {
        assert!(next_day.iter().any(|minute| minute / 60 == hour), "{hour}: {next_day:?}");
    }
    assert_eq!(next_day[0], DAY + 238);
}

#[test]
fn a_second_copy_never_overwrites_the_first() {
    let home = tempfile::tempdir().unwrap();
    let path = saved(home.path(), &sample());
    let [(first, mut ours), (second, mut theirs)] = [(); 2].map(|()| open(home.path(), &path));
    act(&mut ours);
    first.save(&path, ours.clone());
    first.flush();
    for name in ["Another night", "Yet another"] {
        theirs.name = name.into();
        second.save(&path, theirs.clone());
        second.flush();
    }
    assert_eq!(second.failures()[0].plight, Plight::Disputed);
    assert_eq!(files::read::<Game>(&path).unwrap(), ours);
    let mut unsaved = Backups::new(home.path()).of(&path);
    unsaved.retain(|backup| backup.reason == Reason::Unsaved);
    assert_eq!(unsaved.iter().map(|backup| files::read(&backup.path).unwrap()).collect::<Vec<Game>>(), [theirs]);
}

#[test]
fn a_stored_picture_that_has_changed_is_refused_until_added_again() {
    let home = tempfile::tempdir().unwrap();
    let (store, picture) = (Pictures::new(home.path()), jeddak::store::art::ICON_PNG);
    let name = store.add(picture).unwrap();
    fs::write(home.path().join(&name), &picture[..picture.len() - 1]).unwrap();
    assert!(store.bytes(&name).is_err());
    store.add(picture).unwrap();
    assert_eq!(store.bytes(&name).unwrap(), picture);
}
