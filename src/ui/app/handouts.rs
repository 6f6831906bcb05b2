//! The choice of a picture to show the players.

use egui::{Label, Ui, vec2};

use super::App;
use super::file_dialog::paste_button;
use crate::game::{Game, Handout, Move};
use crate::store::pictures::Pictures;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::dropping;
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{exhibit, theme, tile};
use crate::ui::message::request::Request;
use crate::ui::message::{Command, Purpose};

const ACROSS: usize = 3;

impl App {
    /// Returns whether the dialog stays open.
    pub(super) fn choose_handout(&mut self) -> bool {
        let Some(game) = self.game() else { return false };
        match dialog::show(&self.ctx, "Show the players a picture", |ui| choices(ui, game, self.library().pictures())) {
            Answer::Waiting => return true,
            Answer::Dismissed => {}
            Answer::Chose(request) => self.requests.push(request),
        }
        false
    }
}

fn choices(ui: &mut Ui, game: &Game, store: &Pictures) -> Option<Request> {
    let (held, mut chosen) = (game.pictures_to_show(), None);
    let ways = dropping::hint(ui.ctx(), ["drop or paste", "paste"]);
    ui.label(theme::quiet(match held.is_empty() {
        true => {
            format!("Choose a file, or {ways} a picture here. It fills the players' screen until you take it down.")
        }
        false => format!("Pick one that this game holds, choose a file, or {ways} a picture here."),
    }));
    for row in held.chunks(ACROSS) {
        ui.columns(ACROSS, |columns| {
            for (ui, handout) in columns.iter_mut().zip(row) {
                let edge = (game.handout() == Some(handout)).then(|| theme::palette(ui).brass);
                let name = format!("Show {}", handout.title);
                let tile = |ui: &mut Ui| tile::member(ui, &name, edge, |ui| thumbnail(ui, handout, store));
                if ui.push_id((&handout.title, &handout.shows), tile).inner.clicked() {
                    chosen = Some(Request::of(Move::ShowPicture(Some(handout.clone()))));
                }
            }
        });
    }
    dialog::buttons(ui, |ui| {
        let file = ui.add(Button::new("Choose a file…").primary()).clicked();
        let pasted = paste_button(ui).then_some(Request::Paste(Purpose::Handout));
        let down = game.handout().is_some() && ui.add(Button::new("Take it down")).clicked();
        dialog::cancel_button(ui, "Cancel");
        let down = down.then_some(Request::Command(Command::TakeDownPicture));
        file.then_some(Request::File(Purpose::Handout)).or(pasted).or(down).or(chosen)
    })
}

fn thumbnail(ui: &mut Ui, handout: &Handout, store: &Pictures) {
    exhibit::thumbnail(ui, &handout.shows, store, vec2(ui.available_width(), 96.0));
    ui.add(Label::new(&handout.title).truncate());
}
