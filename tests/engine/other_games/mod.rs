//! The rules of the four other games.

mod barsoom_d20;
mod more;
mod nuclear_renaissance;
mod warlord_of_mars;

use std::path::{Path, PathBuf};

use jeddak::dice::Dice;
use jeddak::other_games::{Kind, MoveContext, OtherGame, Refusal, Rules};
use jeddak::store::files::{self, Source};

/// A new game with seeded dice.
fn new_game(kind: Kind) -> OtherGame {
    OtherGame::new(kind, Dice::seeded(1))
}

#[track_caller]
fn state<G: Rules>(game: &OtherGame) -> &G {
    G::of(&game.state).expect("that is another game")
}

/// The move must be refused with these words, and change nothing.
#[track_caller]
fn refuses<G: Rules, T>(
    game: &mut OtherGame,
    why: &str,
    play: impl FnOnce(&mut G, &mut MoveContext) -> Result<T, Refusal>,
) {
    let before = game.clone();
    let refusal = game.play(play).err().expect("it was allowed").to_string();
    assert!(refusal.contains(why), "{refusal}");
    assert_eq!(*game, before);
}

/// Where a game's sample is kept.
fn sample_path(stem: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/format-1/{stem}.ron"))
}

fn read(text: &str) -> Result<OtherGame, String> {
    Source::from_bytes("typed.ron", text.as_bytes()).and_then(Source::parse).map_err(|error| error.to_string())
}

#[test]
fn a_file_starts_with_its_games_kind_in_any_letter_case() {
    for kind in Kind::ALL {
        let game = new_game(kind);
        let text = files::to_text(&game).unwrap();
        assert!(text.starts_with(&format!("{}(\n    format: 2,", kind.word())), "{text}");
        assert_eq!(read(&text.replacen(kind.word(), &kind.word().to_uppercase(), 1)), Ok(game));
        assert!(read(&text.replace("format: 2", "format: 3")).unwrap_err().contains("newer"));
        assert!(read(&text.replacen("name:", "nmae:", 1)).unwrap_err().contains("`name`"));
        assert_eq!(read(&format!("{}(name: \"Ours\")", kind.word())).unwrap().kind(), kind);
    }
}

#[test]
fn a_refused_move_leaves_the_dice_and_the_log_alone() {
    let mut game = new_game(Kind::More);
    let refused = game.play(|_: &mut jeddak::other_games::more::Delve, cx| {
        cx.die("", 6)?;
        cx.say("Half done");
        cx.die("7", 6)
    });
    assert_eq!((refused, game), (Err(Refusal::from("a d6 has no 7")), new_game(Kind::More)));
}
