//! Drives the real app without a display, and counts what the narrator has to do.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Theme, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use egui_kittest::{Harness, Node};
use jeddak::dice::Dice;
use jeddak::game::{Game, Move};
use jeddak::store::{DataFolder, Library};
use jeddak::table::Combatant;
use jeddak::ui::message::Command;
use jeddak::ui::{App, Launch};
use tempfile::TempDir;

use crate::released_folder::copy_all;

const SEED: u64 = 1;

/// The app in a 1366 by 690 window, with a data folder of its own and seeded dice.
///
/// Every helper runs frames until the window is at rest, and fails if it never is.
pub struct Window {
    pub harness: Harness<'static, App>,
    /// Clicks, keys, drags and typed numbers so far.
    pub inputs: usize,
    folder: Rc<TempDir>,
}

impl Window {
    /// A first start, on Home.
    pub fn new() -> Self {
        Self::launch(Rc::new(tempfile::tempdir().unwrap()), None)
    }

    /// Quits, and starts again in a copy of the data folder. The old one lasts as long as what is returned beside it.
    pub fn copied(self) -> (Self, Rc<TempDir>) {
        drop(self.harness);
        let copy = tempfile::tempdir().unwrap();
        copy_all(self.folder.path(), copy.path());
        (Self::launch(Rc::new(copy), None), self.folder)
    }

    /// The play screen, with this game and its own dice.
    pub fn playing(game: Game) -> Self {
        let mut window = Self::new();
        window.harness.state_mut().start(game);
        window.settle();
        window
    }

    /// A bundled fight for all five heroes, with nothing selected and no inputs counted.
    pub fn fight(encounter: &str) -> Self {
        Self::playing(new_game(encounter))
    }

    /// A start on a data folder that `furnish` has filled.
    pub fn furnished(furnish: impl FnOnce(&Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        furnish(folder.path());
        Self::launch(Rc::new(folder), None)
    }

    fn launch(folder: Rc<TempDir>, file: Option<PathBuf>) -> Self {
        let data = DataFolder::new(Some(folder.path())).unwrap();
        let launch = Launch { folder: data, file, seed: Some(SEED), system_dialogs: false };
        let builder = Harness::builder().with_size(vec2(1366.0, 690.0)).with_max_steps(200);
        let mut theme = Theme::Dark;
        let harness = builder.build_eframe(|creation| {
            let mut app = App::new(&creation.egui_ctx, launch).unwrap();
            // It would play hundreds of fights after each input, and repaint when it pleased.
            app.command(Command::FromHere);
            theme = creation.egui_ctx.theme();
            app
        });
        // The harness sets a theme of its own over the app's.
        harness.ctx.set_theme(theme);
        let mut window = Self { harness, inputs: 0, folder };
        window.settle();
        window
    }

    /// Quits, and starts again with the same data folder and perhaps a file to open.
    pub fn restart(self, file: Option<&Path>) -> Self {
        drop(self.harness);
        Self::launch(self.folder, file.map(Into::into))
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        self.app().game().expect("no game is open")
    }

    /// A combatant, by their full or short name.
    #[track_caller]
    pub fn who(&self, name: &str) -> &Combatant {
        let mut everyone = self.game().table.combatants.iter();
        everyone.find(|who| *who.name == *name || *who.short_name == *name).expect("nobody has that name")
    }

    /// The digit key that picks a combatant just now.
    #[track_caller]
    pub fn digit(&self, name: &str) -> String {
        let id = self.who(name).id;
        let position = self.game().table.numbered().take(10).position(|who| who.id == id).expect("they have no digit");
        ((position + 1) % 10).to_string()
    }

    /// Sets the scene with a move that is not counted as an input.
    #[track_caller]
    pub fn send(&mut self, change: impl Into<Move>) {
        self.harness.state_mut().send(change);
        self.settle();
    }

    #[track_caller]
    pub fn settle(&mut self) {
        for _ in 0..200 {
            self.harness.step();
            let has_news = self.app().store().jobs().wait();
            if !has_news && !self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay.is_zero() {
                return;
            }
        }
        panic!("the window never came to rest: {:?}", self.harness.ctx.repaint_causes());
    }

    /// The one control or label with exactly this accessible name.
    #[track_caller]
    pub fn node<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.harness.get_by_label(name)
    }

    #[track_caller]
    pub fn rect(&self, name: &str) -> Rect {
        self.node(name).rect()
    }

    /// Whether any accessible name or label contains these words.
    pub fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.rect(name).center());
    }

    /// Goes to one of the Prepare tab's pages.
    #[track_caller]
    pub fn prepare(&mut self, page: &str) {
        self.click("Prepare");
        self.click(page);
    }

    /// Clicks a check box, whatever else has its name.
    #[track_caller]
    pub fn tick(&mut self, name: &str) {
        self.click_at(self.harness.get_by_role_and_label(egui::Role::CheckBox, name).rect().center());
    }

    #[track_caller]
    pub fn click_at(&mut self, at: Pos2) {
        self.input([Event::PointerMoved(at), button(at, true), button(at, false)]);
    }

    #[track_caller]
    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        let path = (1..=4u8).map(|step| Event::PointerMoved(from.lerp(to, f32::from(step) / 4.0)));
        self.input([Event::PointerMoved(from), button(from, true)].into_iter().chain(path).chain([button(to, false)]));
    }

    #[track_caller]
    pub fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    #[track_caller]
    pub fn ctrl(&mut self, key: Key) {
        self.key_with(Modifiers::COMMAND, key);
    }

    #[track_caller]
    pub fn key_with(&mut self, held: Modifiers, key: Key) {
        let typed = if key == Key::Space { " ".into() } else { key.symbol_or_name().to_lowercase() };
        let typed = Some(typed).filter(|text| text.len() == 1 && !held.command);
        self.at_once(stroke(Some(key), held, typed));
    }

    /// Presses each character's key in turn, as an input of its own. `\n` is Enter.
    #[track_caller]
    pub fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.type_text(&key.to_string()));
    }

    /// Types a number or some words as one input, faster than frames are drawn. `\n` is Enter.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) {
        let strokes = text.chars().flat_map(|character| match character {
            '\n' => stroke(Some(Key::Enter), Modifiers::NONE, None),
            '\t' => stroke(Some(Key::Tab), Modifiers::NONE, None),
            _ => stroke(Key::from_name(&character.to_string()), Modifiers::NONE, Some(character.into())),
        });
        self.at_once(strokes.collect());
    }

    /// Runs a command from the palette, by some of its words.
    #[track_caller]
    pub fn command(&mut self, words: &str) {
        self.ctrl(Key::K);
        self.type_text(words);
        self.key(Key::Enter);
    }

    /// Drops a file on the window.
    #[track_caller]
    pub fn drop_file(&mut self, path: &Path) {
        self.drop_files(&[path]);
    }

    #[track_caller]
    pub fn drop_files(&mut self, paths: &[&Path]) {
        for path in paths {
            self.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        }
        self.input([]);
    }

    /// Answers the file dialog that is open.
    #[track_caller]
    pub fn type_path(&mut self, path: &Path) {
        self.type_text(&format!("{}\n", path.display()));
    }

    /// One input, with a frame for each of its events.
    #[track_caller]
    fn input(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.harness.event(event));
        self.inputs += 1;
        self.settle();
    }

    /// One input, all in one frame.
    #[track_caller]
    fn at_once(&mut self, events: Vec<Event>) {
        self.harness.input_mut().events.extend(events);
        self.input([]);
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// A bundled fight for all five heroes, in alphabetical order, with seeded dice.
pub fn new_game(encounter: &str) -> Game {
    let library = Library::bundled().unwrap();
    let party: Vec<_> = library.heroes().cloned().collect();
    Game::new("Test night", &party, library.encounter(encounter).expect("no such encounter"), Dice::seeded(SEED))
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// What a real keyboard sends: the key going down, its character, and the key coming up.
fn stroke(key: Option<Key>, modifiers: Modifiers, typed: Option<String>) -> Vec<Event> {
    let moving = |pressed| key.map(|key| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    let hold = |modifiers| Some(Event::ModifiersChanged(modifiers));
    let events = [hold(modifiers), moving(true), typed.map(Event::Text), moving(false), hold(Modifiers::NONE)];
    events.into_iter().flatten().collect()
}
