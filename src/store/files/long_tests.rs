//! Games with long logs, against a real disk.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use tempfile::TempDir;

use super::guard::{Guard, Job};
use super::*;
use crate::dice::Dice;
use crate::game::{Game, Move};
use crate::history::History;
use crate::other_games::{Kind, OtherGame};
use crate::store::{DataFolder, Journal};
use crate::table::{Action, Counter};

fn parse(bytes: &[u8]) -> Result<Game, ReadError> {
    Source::from_bytes("night.ron", bytes)?.parse()
}

fn game(entries: usize) -> Game {
    let mut game = parse(include_bytes!("../../../saves/format-1/mid-fight.ron")).unwrap();
    (game.log.len()..entries).for_each(|entry| _ = game.apply(Move::Note(format!("Kantos' note 1/{entry}"))));
    game
}

struct Night {
    home: TempDir,
    path: PathBuf,
    backups: Backups,
    guard: Guard,
    game: Game,
}

impl Night {
    fn new(entries: usize) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (path, backups) = (home.path().join("night.ron"), Backups::new(home.path()));
        let mut night = Self { home, path, guard: Guard::new(backups.clone()), backups, game: game(entries) };
        night.guard.watch(&night.path, Stamp::NO_FILE);
        night.save().unwrap();
        night
    }

    fn save(&mut self) -> Result<(), Failure> {
        self.guard.run(&self.path, &Job { document: Box::new(self.game.clone()), bin: None })
    }

    fn act(&mut self) -> Result<(), Failure> {
        self.game.apply(Action::Correct(Counter::Threat, self.game.table.threat ^ 1).into());
        self.game.apply(Move::Note("Dejah → \"Thoris\" 🜨\n)\n".into()));
        self.save()
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn kept(&self, reason: Reason) -> Vec<Game> {
        let copies = self.backups.of(&self.path).into_iter().filter(|copy| copy.reason == reason);
        copies.map(|copy| read(&copy.path).unwrap()).collect()
    }
}

#[test]
fn changes_are_added_to_a_long_game_and_worked_in_at_the_end() {
    let mut night = Night::new(300);
    let (start, before) = (night.text(), night.game.clone());
    night.act().unwrap();
    assert!(night.text().starts_with(&start) && night.text().len() < start.len() + 1500);
    assert_eq!(read::<Game>(&night.path).unwrap(), night.game);
    night.game = before;
    night.save().unwrap();
    assert_eq!(read::<Game>(&night.path).unwrap(), night.game);
    night.act().unwrap();
    night.guard.make_all_whole();
    assert_eq!(night.text(), to_text(&night.game).unwrap());
    assert_eq!(options().from_str::<Game>(&night.text()).unwrap(), night.game);
    night.act().unwrap();
    assert_eq!(read::<Game>(&night.path).unwrap(), night.game);
}

#[test]
fn turning_to_another_long_game_makes_the_first_whole_and_starts_no_dispute() {
    let mut night = Night::new(200);
    night.act().unwrap();
    let (stamp, other) = (Stamp::of(&night.path), night.home.path().join("other.ron"));
    night.guard.watch(&other, Stamp::NO_FILE);
    night.guard.run(&other, &Job { document: Box::new(game(200)), bin: None }).unwrap();
    assert_eq!(night.text(), to_text(&night.game).unwrap());
    night.guard.watch(&night.path, stamp);
    night.act().unwrap();
}

#[test]
fn the_list_of_changes_stays_short() {
    let mut night = Night::new(200);
    (0..40).for_each(|_| night.act().unwrap());
    assert!(night.text().matches("\n// {").count() < 20);
    assert_eq!(read::<Game>(&night.path).unwrap(), night.game);
}

#[test]
fn a_glance_leaves_out_only_a_very_long_log() {
    for (entries, seen) in [(200, 200), (10_000, 0)] {
        let game = game(entries);
        let source = Source::from_bytes("", to_text(&game).unwrap().as_bytes()).unwrap();
        let glance: Game = source.without_long_log().parse().unwrap();
        assert_eq!((glance.log.len(), glance.table), (seen, game.table));
    }
}

#[test]
fn the_other_games_have_long_logs_too() {
    let mut other = OtherGame::new(Kind::More, Dice::seeded(1));
    other.log = (0..200).map(|_| options().from_str(r#"(scene: "Pits", sentence: [])"#).unwrap()).collect();
    assert!(long::parts(&other).is_some());
    let text = to_text(&other).unwrap();
    assert_eq!(Source::from_bytes("", text.as_bytes()).unwrap().parse::<OtherGame>().unwrap(), other);
}

#[test]
fn a_change_cut_short_at_any_byte_leaves_the_game_as_it_was() {
    let mut night = Night::new(200);
    let (start, before) = (night.text().len(), to_text(&night.game).unwrap());
    night.act().unwrap();
    let text = night.text();
    for end in start..text.len() - 1 {
        for zeros in ["", "\0\0", "\0\0\n"] {
            assert!(long::work_in(&[&text[..end], zeros].concat()).unwrap().unwrap() == before, "{end}");
        }
    }
}

#[test]
fn an_edit_above_the_changes_is_kept_or_refused_but_never_dropped() {
    let mut night = Night::new(200);
    let threat = format!("threat: {},", night.game.table.threat);
    night.act().unwrap();
    let renamed = night.text().replacen(&format!("name: {:?},", night.game.name), "// Mine\n    NAME: \"Edited\",", 1);
    let edited = parse(renamed.replace('\n', "\r\n").replace("(scene:", "(Scene:").as_bytes()).unwrap();
    assert_eq!((&*edited.name, &edited.table, &edited.log), ("Edited", &night.game.table, &night.game.log));
    for clash in [night.text().replacen(&threat, "threat: 77,", 1), night.text().replace("\"dropped\"", "")] {
        let error = parse(clash.as_bytes()).unwrap_err();
        assert_eq!(error.place.unwrap().line, night.text().lines().count(), "{error}");
    }

    fs::write(&night.path, &renamed).unwrap();
    assert_eq!(night.act().unwrap_err().plight, Plight::Disputed);
    night.guard.make_all_whole();
    assert_eq!((night.text(), night.kept(Reason::Unsaved)), (renamed, vec![night.game.clone()]));
}

#[test]
fn a_long_game_whose_file_goes_away_catches_up_when_it_is_back() {
    let (mut night, stick) = (Night::new(200), tempfile::tempdir().unwrap());
    night.path = stick.path().join("night.ron");
    night.guard.watch(&night.path, Stamp::NO_FILE);
    (0..2).for_each(|_| night.act().unwrap());
    let away = night.home.path().join("away");
    fs::rename(&night.path, &away).unwrap();
    assert_eq!(night.act().unwrap_err().plight, Plight::BackedUp);
    assert_eq!((night.path.exists(), night.kept(Reason::Unsaved)), (false, vec![night.game.clone()]));
    fs::rename(&away, &night.path).unwrap();
    night.act().unwrap();
    assert_eq!((read::<Game>(&night.path).unwrap(), night.kept(Reason::Unsaved)), (night.game.clone(), vec![]));
}

#[test]
fn a_hero_who_leaves_a_long_game_is_backed_up_even_after_a_kill() {
    let mut night = Night::new(200);
    for is_killed in [false, true] {
        night.act().unwrap();
        if is_killed {
            night.guard = Guard::new(night.backups.clone());
            night.guard.watch(&night.path, Stamp::of(&night.path));
        }
        let (before, hero) = (night.game.clone(), night.game.table.party().next().unwrap().id);
        night.game.apply(Action::Remove(hero).into());
        night.save().unwrap();
        assert_eq!(night.kept(Reason::Removal)[0], before);
    }
}

#[test]
fn only_a_persons_comments_count() {
    let mut night = Night::new(200);
    night.act().unwrap();
    assert!(!backups::has_comments(night.text().as_bytes()));
    assert!(backups::has_comments(night.text().replacen("(scene:", "/* Mine */ (scene:", 1).as_bytes()));
}

#[test]
fn backups_of_a_very_long_game_lean_on_a_whole_one_which_outlasts_them() {
    let mut night = Night::new(2000);
    for _ in 0..35 {
        night.guard.make_backups_due();
        night.act().unwrap();
    }
    let (copies, newest) = (night.backups.of(&night.path), night.game.clone());
    let whole = long::prequel(&copies[0].path).unwrap();
    assert!(copies.len() < 35 && copies[0].path.metadata().unwrap().len() * 10 < whole.metadata().unwrap().len());
    night.act().unwrap();
    night.backups.restore(&copies[0]).unwrap();
    assert_eq!(night.text(), to_text(&newest).unwrap());

    let alone = night.home.path().join("alone.ron");
    fs::copy(&copies[0].path, &alone).unwrap();
    assert!(read::<Game>(&alone).unwrap_err().to_string().contains("must lie beside it"));

    Backups::note_opened(&copies[0].path);
    (0..40).for_each(|copy| _ = night.backups.keep(&night.path, &[copy], Reason::Routine, Timestamp::now()).unwrap());
    assert_eq!(read::<Game>(&copies[0].path).unwrap(), newest);
}

#[test]
fn undo_steps_hold_only_the_end_of_a_log_and_join_whichever_version_was_saved() {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::new(Some(home.path())).unwrap();
    let path = folder.games().join("night.ron");
    let (mut history, mut versions) = (History::new(game(3000)), Vec::new());
    let mut journal = Journal::new(&folder).unwrap();
    for threat in 40..45 {
        history.change(|game| game.apply(Move::Note("Taken back".into())).step);
        journal.follow(&path, &mut history);
        journal.flush();
        history.undo();
        versions.push(history.present().clone());
        history.change(|game| game.apply(Action::Correct(Counter::Threat, threat).into()).step);
        journal.follow(&path, &mut history);
        journal.flush();
    }
    versions.push(history.present().clone());
    let file = fs::read_dir(folder.history()).unwrap().next().unwrap().unwrap();
    assert!(file.metadata().unwrap().len() < 60_000);

    let recalled = |saved: &Game| {
        let mut history = History::new(parse(to_text(saved).unwrap().as_bytes()).unwrap());
        Journal::new(&folder).unwrap().follow(&path, &mut history);
        while history.undo() {}
        let mut all = vec![history.present().clone()];
        while history.redo() {
            all.push(history.present().clone());
        }
        all
    };
    assert!(recalled(&versions[5]) == versions && recalled(&versions[2]) == versions);
    let mut ahead = versions[5].clone();
    ahead.apply(Move::Note("Never in the undo file".into()));
    assert!(recalled(&ahead) == [&versions[..], &[ahead]].concat());
    // Its log lacks what the steps left out.
    assert!(recalled(&game(1000)) == [game(1000)]);
}
