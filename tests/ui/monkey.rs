//! Seeded random clicks, drags and keys on every screen. Nothing panics, and all that was saved opens again.
//!
//! `JEDDAK_SEEDS=20` tries twenty times as many.

use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use jeddak::game::Game;
use jeddak::store::{DataFolder, Library, files};
use jeddak::ui::message::Command;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::harness::Window;

const INPUTS: usize = 20;
const TEXTS: [&str; 9] = ["0", "1", "20", "255", "-1", "5 4", "21;", "\"éД\" ../*", " "];
const KEYS: [Key; 12] = {
    use Key::*;
    [Enter, Enter, Escape, Tab, Space, Delete, Backspace, ArrowUp, ArrowDown, ArrowRight, Num1, Num7]
};

struct Monkey {
    window: Window,
    random: Xoshiro256PlusPlus,
}

fn press(key: Key, modifiers: Modifiers) -> Vec<Event> {
    let moving = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![Event::ModifiersChanged(modifiers), moving(true), moving(false)]
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

impl Monkey {
    /// It does not wait for rest, since a forecast may be running.
    fn frame(&mut self, events: Vec<Event>) {
        self.window.harness.input_mut().events.extend(events);
        self.window.harness.step();
    }

    fn anywhere(&mut self) -> Pos2 {
        pos2(self.random.random_range(0.0..1366.0), self.random.random_range(0.0..690.0))
    }

    /// Mostly a control, and often one of the last, which are those of a menu or dialog if one is open.
    fn target(&mut self) -> Pos2 {
        let controls = self
            .window
            .harness
            .query_all_by(|node| node.label().is_some() && node.bounding_box().is_some() && !node.is_disabled());
        // The tabs are left alone, to stay longer on one screen.
        let in_view = |at: &Pos2| (48.0..690.0).contains(&at.y);
        let places: Vec<_> = controls.map(|node| node.rect().center()).filter(in_view).collect();
        let from = if self.random.random_bool(0.3) { places.len().saturating_sub(12) } else { 0 };
        let place = places[from..].choose(&mut self.random).copied();
        place.filter(|_| self.random.random_bool(0.85)).unwrap_or_else(|| self.anywhere())
    }

    /// The events of each frame of one input.
    fn input(&mut self) -> Vec<Vec<Event>> {
        let (at, to) = (self.target(), self.anywhere());
        let click =
            |which| vec![vec![Event::PointerMoved(at)], vec![button(at, which, true), button(at, which, false)]];
        match self.random.random_range(0..20) {
            0..=8 => click(PointerButton::Primary),
            9 => click(PointerButton::Secondary),
            10..=12 => {
                let (hold, release) =
                    (button(at, PointerButton::Primary, true), button(to, PointerButton::Primary, false));
                let path = [Event::PointerMoved(at.lerp(to, 0.5)), Event::PointerMoved(to), release];
                [vec![Event::PointerMoved(at), hold]].into_iter().chain(path.map(|event| vec![event])).collect()
            }
            13 => {
                let (unit, source, delta) = (MouseWheelUnit::Point, MouseWheelSource::Unknown, vec2(0.0, to.y - 500.0));
                let wheel =
                    Event::MouseWheel { unit, delta, phase: TouchPhase::Move, modifiers: Modifiers::NONE, source };
                vec![vec![Event::PointerMoved(at), wheel]]
            }
            14 | 15 => vec![vec![Event::Text((*TEXTS.choose(&mut self.random).unwrap()).into())]],
            16 | 17 => vec![press(*KEYS.choose(&mut self.random).unwrap(), Modifiers::NONE)],
            _ => {
                let shortcuts: Vec<_> = Command::ALL.iter().flat_map(|command| command.shortcuts()).collect();
                let shortcut = shortcuts.choose(&mut self.random).unwrap();
                vec![press(shortcut.logical_key, shortcut.modifiers)]
            }
        }
    }

    /// A file dialog is cancelled before any input can reach it, so nothing is written outside the data folder.
    fn leave_file_dialog(&mut self) {
        for _ in 0..10 {
            if self.window.harness.query_all_by_label("Path").next().is_none() {
                return;
            }
            self.frame(press(Key::Escape, Modifiers::NONE));
            self.frame(Vec::new());
        }
        panic!("the file dialog will not close");
    }

    fn romp(&mut self) {
        for _ in 0..INPUTS {
            // Two frames of rest, by which a dialog that the input has opened is in view.
            let rest = [vec![Event::ModifiersChanged(Modifiers::NONE)], Vec::new()];
            for events in self.input().into_iter().chain(rest) {
                self.frame(events);
                self.leave_file_dialog();
            }
        }
        let app = self.window.app();
        app.store().flush();
        if let Some(path) = app.game_path() {
            files::read::<Game>(path).unwrap();
        }
        let library = Library::open(&DataFolder::new(Some(self.window.folder())).unwrap()).unwrap();
        let problems = [
            library.characters.problems(),
            library.encounters.problems(),
            library.other_games.problems(),
            library.adventures.problems(),
        ];
        assert!(problems.iter().all(|shelf| shelf.is_empty()), "{problems:?}");
    }
}

/// Lets a monkey loose on the screen that `open` leads to.
fn loose(first_seed: u64, open: impl Fn() -> Window) {
    for seed in
        (first_seed..).step_by(100).take(std::env::var("JEDDAK_SEEDS").map_or(1, |times| times.parse().unwrap()))
    {
        println!("seed {seed}");
        Monkey { window: open(), random: Xoshiro256PlusPlus::seed_from_u64(seed) }.romp();
    }
}

fn after(mut window: Window, command: Command) -> Window {
    window.command(command.text().trim_end_matches('…'));
    window
}

#[test]
fn home_and_a_new_game() {
    loose(0, Window::new);
    loose(1, || after(Window::new(), Command::NewGame));
    loose(11, || after(Window::fight("escape"), Command::Restore));
}

#[test]
fn the_table_and_a_card() {
    loose(2, || Window::fight("boarding"));
    loose(3, || {
        let mut window = Window::fight("white-apes");
        window.keys("16r");
        window
    });
}

#[test]
fn an_adventure() {
    loose(4, || {
        let library = Library::bundled().unwrap();
        let (party, adventure) = (library.usual_party(), library.adventure("quickstart").unwrap().clone());
        Window::playing(Game::with_adventure("A night", &party, adventure, jeddak::dice::Dice::seeded(1)))
    });
}

#[test]
fn the_editors() {
    loose(5, || after(Window::new(), Command::NewCharacter));
    loose(6, || after(Window::new(), Command::NewEncounter));
    loose(7, || {
        let mut window = Window::fight("escape");
        window.click("Edit map");
        window
    });
}

#[test]
fn the_adventure_editor_and_the_notebook() {
    loose(12, || after(Window::new(), Command::NewAdventure));
    loose(13, || {
        let mut window = Window::new();
        ["Prepare", "Show The Quickstart", "Edit a copy", "Turn to Boarders!"]
            .into_iter()
            .for_each(|it| window.click(it));
        window
    });
    loose(14, || after(Window::fight("escape"), Command::Notebook));
}

#[test]
fn printing_the_rules_and_the_players_view() {
    for (seed, command) in (8..).zip([Command::Print, Command::Rules, Command::TurnRound]) {
        loose(seed, || after(Window::fight("boarding"), command));
    }
}

#[test]
fn every_page_of_the_other_games() {
    let pages =
        crate::other_games::SAMPLES.map(|stem| Window::sample(stem).pages().into_iter().map(move |tab| (stem, tab)));
    for (seed, (stem, tab)) in (20..).zip(pages.into_iter().flatten()) {
        loose(seed, || {
            let mut window = Window::sample(stem);
            window.click(&tab);
            window
        });
    }
}
