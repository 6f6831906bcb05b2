//! The four other games, through the real widgets.

mod barsoom_d20;
mod more;
mod nuclear_renaissance;
mod warlord_of_mars;

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use jeddak::other_games::{Kind, OtherGame, Rules};

use crate::harness::Window;

pub const SAMPLES: [&str; 4] = ["barsoom-d20", "warlord-of-mars", "nuclear-renaissance", "more"];

impl Window {
    /// A first start, with one of the samples imported and open.
    pub fn sample(stem: &str) -> Self {
        let mut window = Self::new();
        window.drop_file(format!("{}/saves/format-1/{stem}.ron", env!("CARGO_MANIFEST_DIR")).as_ref());
        window
    }

    /// The tabs of the open game.
    pub fn pages(&self) -> Vec<String> {
        let tabs = self.harness.query_all_by_role(Role::Tab).filter(|tab| tab.rect().top() > 40.0);
        let pages: Vec<_> = tabs.filter_map(|tab| tab.accesskit_node().label()).collect();
        assert!(pages.len() > 1, "{pages:?}");
        pages
    }

    /// A first start, with a new game of this kind open.
    pub fn other(kind: Kind) -> Self {
        let mut window = Self::new();
        window.click("Other games");
        window.click(&format!("New {} game", kind.title()));
        window
    }

    #[track_caller]
    fn document(&self) -> &OtherGame {
        self.app().other_game().expect("no other game is open")
    }

    #[track_caller]
    fn state<G: Rules>(&self) -> &G {
        G::of(&self.document().state).expect("that is another game")
    }

    /// Quits, starts again and opens the same game, which must be as it was.
    #[track_caller]
    fn reopen(self) -> Self {
        let before = self.document().clone();
        let mut window = self.restart(None);
        window.click("Other games");
        window.click(&format!("Open {}", before.name));
        assert_eq!(*window.document(), before);
        window
    }

    /// Types over whatever a box holds, and leaves it.
    #[track_caller]
    fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.ctrl(Key::A);
        self.type_text(text);
        self.key(Key::Tab);
    }
}

#[test]
fn every_game_is_renamed_noted_exported_reopened_and_undone() {
    for kind in Kind::ALL {
        let mut window = Window::other(kind);
        window.fill("Name of the game", "Tuesdays");
        window.click("Note for the log");
        window.type_text("Back at *eight*\n");
        let (file, log) = (window.folder().join("out.ron"), window.folder().join("out.md"));
        for (button, path) in [("Export this game", &file), ("Export the log", &log)] {
            window.click(button);
            window.type_path(path);
        }
        assert!(std::fs::read_to_string(&file).unwrap().starts_with(&format!("{}(", kind.word())));
        assert!(std::fs::read_to_string(&log).unwrap().contains(r"Back at \*eight\*"));

        let mut elsewhere = Window::new();
        elsewhere.drop_file(&file);
        assert_eq!(elsewhere.document(), window.document());

        let mut window = window.reopen();
        window.click("Undo: note");
        window.click("Undo: name");
        assert_eq!((window.document().name.as_str(), window.document().log.len()), (kind.title(), 0));
        window.ctrl(Key::P);
        assert!(!window.app().printout().unwrap().pages.is_empty());
    }
}

#[test]
fn a_deleted_game_comes_back() {
    let mut window = Window::other(Kind::More);
    window.click("Delete this game");
    window.click("Back to other games");
    window.click("Open MORE");
    window.click("Bring it back");
    window.reopen();
}

#[test]
fn only_home_names_the_other_games() {
    let mut window = Window::fight("boarding");
    window.ctrl(Key::K);
    window.type_text("other games");
    assert!(!window.shows("Other games"));
}
