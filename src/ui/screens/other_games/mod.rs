//! The Other games screen: the lobby, or one game beside its log.

mod barsoom_d20;
mod dice_box;
mod lobby;
mod log;
mod more;
mod nuclear_renaissance;
mod open_game;
mod parts;
mod warlord_of_mars;

use std::sync::Arc;

use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, Ui};

use self::log::LogView;
use self::open_game::{Changes, OpenGame, Refused};
use crate::other_games::{OtherGame, State};
use crate::store::{Entry, Shelf};
use crate::ui::kit::shelf_list::ShelfList;
use crate::ui::kit::shelf_page;
use crate::ui::kit::widgets::{Button, Chip, Focus};
use crate::ui::kit::{form, theme};
use crate::ui::message::request::{Request, ShelfChange, send_edit};
use crate::ui::message::{Command, Purpose};

const LOG_WIDTH: f32 = 320.0;
/// In less room than this, as with large text, the game and its log take turns.
const SIDE_BY_SIDE: f32 = 1000.0;

#[derive(Default)]
pub(crate) struct OtherGames {
    /// Nothing, in the lobby.
    open: Option<Box<GamePage>>,
}

#[derive(Default)]
struct GamePage {
    list: ShelfList,
    views: Views,
    log: LogView,
    shows_log: bool,
    refused: Refused,
}

/// What is half-chosen or half-typed in each game. Only the open game's is used.
#[derive(Default)]
struct Views {
    barsoom_d20: barsoom_d20::View,
    warlord_of_mars: warlord_of_mars::View,
    nuclear_renaissance: nuclear_renaissance::View,
    more: more::View,
}

impl OtherGames {
    /// Knows which game is open, if one is.
    pub fn list(&self) -> Option<&ShelfList> {
        self.open.as_ref().map(|open| &open.list)
    }

    pub fn open(&mut self, id: String) {
        self.open.insert(Box::default()).list.reveal(id);
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// After Undo, the move that was refused may no longer be on offer.
    pub fn forget_refusal(&mut self) {
        self.open.iter_mut().for_each(|open| open.refused = None);
    }

    pub fn search_log(&mut self) {
        if let Some(open) = &mut self.open {
            (open.log.wants_search, open.shows_log) = (true, true);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, shelf: &Shelf<OtherGame>, requests: &mut Vec<Request>) {
        let Some((entry, open)) = self.open.as_mut().and_then(|open| Some((open.list.chosen(shelf)?, open))) else {
            return lobby::show(ui, shelf, requests).into_iter().for_each(|id| self.open(id));
        };
        let game = entry.document();
        let mut changes = Changes { document: OtherGame::clone(game), step: None, pages: None };
        let leaves = open.header(ui, &mut changes, entry, requests);
        if entry.is_deleted() {
            let comfort = "It is also among the backups.";
            CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
                if shelf_page::deleted(ui, &**game, comfort, "Bring it back") {
                    requests.push(ShelfChange::<OtherGame>::Restore.into());
                }
            });
        } else {
            open.body(ui, game, &mut changes, requests);
        }
        send_edit(changes.step, changes.document, requests);
        requests.extend(changes.pages.map(Request::PrintPages));
        if leaves {
            self.close();
        }
    }
}

impl GamePage {
    /// Returns whether to go back to the lobby.
    fn header(
        &mut self,
        ui: &mut Ui,
        changes: &mut Changes,
        entry: &Entry<OtherGame>,
        requests: &mut Vec<Request>,
    ) -> bool {
        let (deleted, wide, mut leaves) = (entry.is_deleted(), ui.available_width() >= SIDE_BY_SIDE, false);
        let mut buttons = |ui: &mut Ui| {
            if deleted {
                return;
            }
            if !wide && ui.add(Chip::new("Log", self.shows_log).name("Show the log")).clicked() {
                self.shows_log ^= true;
            }
            for (text, tip, request) in [
                ("Delete", "You can undo this", ShelfChange::<OtherGame>::Delete.into()),
                ("Duplicate", "Make another game from this one", ShelfChange::<OtherGame>::Duplicate.into()),
                ("Export…", "One file, to take to another laptop", Request::File(Purpose::ExportOtherGame)),
                ("Print…", "See the pages, then print them or save a PDF", Request::Command(Command::Print)),
            ] {
                let button = Button::new(text).name(format!("{} this game", text.trim_end_matches('…')));
                requests.extend(ui.add(button).on_hover_text(tip).clicked().then_some(request));
            }
        };
        let title = |ui: &mut Ui| {
            leaves =
                ui.add(Button::new(if wide { "← Other games" } else { "←" }).name("Back to other games")).clicked();
            if deleted {
                return;
            }
            let (before, game) = (changes.document.name.clone(), &mut changes.document);
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width().min(420.0));
                form::name_box(ui, "Name of the game", &mut game.name, Focus::Leave);
            });
            if wide && game.name != game.kind().title() {
                ui.label(theme::quiet(game.kind().title()));
            }
            if game.name != before {
                changes.step = Some("name".into());
            }
        };
        let panel = Panel::top("other game").frame(Frame::new().inner_margin(Margin::symmetric(16, 6)));
        panel.resizable(false).show(ui, |ui| {
            let size = [ui.available_width(), 38.0].into();
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                buttons(ui);
                ui.with_layout(Layout::left_to_right(Align::Center), title);
            });
        });
        leaves
    }

    fn body(&mut self, ui: &mut Ui, game: &OtherGame, changes: &mut Changes, requests: &mut Vec<Request>) {
        let side = Frame::new().fill(theme::palette(ui).panel).inner_margin(12);
        let mut log = |ui: &mut Ui| {
            if let Some(note) = self.log.ui(ui, &game.log, requests) {
                changes.document.note(&note);
                changes.step = Some("note".into());
            }
        };
        if ui.available_width() >= SIDE_BY_SIDE {
            Panel::right("other game's log").frame(side).resizable(false).exact_size(LOG_WIDTH).show(ui, log);
        } else if self.shows_log {
            return drop(CentralPanel::default().frame(side).show(ui, &mut log));
        }
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
            ui.push_id(&game.id, |ui| self.views.ui(ui, &game.state, changes, &mut self.refused));
        });
    }
}

impl Views {
    fn ui(&mut self, ui: &mut Ui, state: &State, changes: &mut Changes, refused: &mut Refused) {
        fn open<'a, G>(
            ui: &Ui,
            game: &'a Arc<G>,
            changes: &'a mut Changes,
            refused: &'a mut Refused,
        ) -> OpenGame<'a, G> {
            OpenGame { game, ctx: ui.ctx().clone(), changes, refused }
        }
        match state {
            State::BarsoomD20(game) => self.barsoom_d20.ui(ui, &mut open(ui, game, changes, refused)),
            State::WarlordOfMars(game) => self.warlord_of_mars.ui(ui, &mut open(ui, game, changes, refused)),
            State::NuclearRenaissance(game) => self.nuclear_renaissance.ui(ui, &mut open(ui, game, changes, refused)),
            State::More(game) => self.more.ui(ui, &mut open(ui, game, changes, refused)),
        }
    }
}
