//! The left of the Characters screen: ways to make someone, the search, the filter and the list.

use egui::{Popup, Ui, Vec2};

use crate::rules::{Character, Rank};
use crate::store::Library;
use crate::store::pictures::Pictures;
use crate::ui::kit::shelf_list::{Listed, ShelfList};
use crate::ui::kit::widgets::{Button, Chip};
use crate::ui::kit::{face, theme};
use crate::ui::message::Command;
use crate::ui::message::request::{CharacterChange, Request};

const RANDOM_TIP: &str = "A starting point to edit. The method is Jeddak's own: the Quickstart has no creation rules.";

#[derive(Default)]
pub(crate) struct List {
    pub shelf: ShelfList,
    /// The only rank to show.
    rank: Option<Rank>,
}

impl List {
    pub fn reveal(&mut self, id: String) {
        self.rank = None;
        self.shelf.reveal(id);
    }

    /// Returns whether a blank character was asked for.
    pub(super) fn ui(&mut self, ui: &mut Ui, library: &Library, requests: &mut Vec<Request>) -> bool {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 8.0);
        let blank = ui.horizontal(|ui| makers(ui, requests)).inner;
        self.shelf.search_box::<Character>(ui);
        ui.horizontal_wrapped(|ui| {
            for rank in Rank::ALL {
                let on = self.rank == Some(rank);
                if ui.add(Chip::new(rank.name(), on).name(format!("Only {} rank", rank.name()))).clicked() {
                    self.rank = (!on).then_some(rank);
                }
            }
        });
        self.shelf
            .rows(ui, &library.characters, library.pictures(), |sheet| self.rank.is_none_or(|rank| sheet.rank == rank));
        blank
    }
}

fn makers(ui: &mut Ui, requests: &mut Vec<Request>) -> bool {
    let blank = ui.add(Button::new("New").primary().name("New character").min_size(egui::vec2(80.0, theme::CONTROL)));
    if blank.clicked() {
        requests.push(Request::Command(Command::NewCharacter));
    }
    let random =
        ui.add(Button::new("Random").name("Random hero")).on_hover_text(format!("A random hero. {RANDOM_TIP}"));
    if random.clicked() {
        requests.push(Request::Characters(CharacterChange::Random(Rank::Hero)));
    }
    Popup::menu(&ui.add(Button::new("").menu().name("Random foe"))).show(|ui| {
        ui.set_max_width(240.0);
        for rank in Rank::ALL.into_iter().filter(|&rank| rank != Rank::Hero) {
            if ui.button(format!("Random {}", rank.name().to_lowercase())).clicked() {
                requests.push(Request::Characters(CharacterChange::Random(rank)));
            }
        }
        ui.label(theme::quiet(RANDOM_TIP));
    });
    if ui.add(Button::new("Import…").name("Import a character")).clicked() {
        requests.push(Request::Command(Command::ImportCharacter));
    }
    blank.clicked()
}

impl Listed for Character {
    const PLURAL: &'static str = "characters";

    fn about(&self) -> String {
        let parts = [self.rank.name(), &self.race, &self.player];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    fn words(&self) -> String {
        let facts = [&self.name, &self.short_name, &self.title, &self.about()];
        let talents = self.talents.iter().map(|talent| &talent.name);
        let weapons = self.weapons.iter().map(|weapon| &weapon.name);
        facts.into_iter().chain(talents).chain(weapons).map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    fn mark(&self, ui: &mut Ui, store: &Pictures) {
        let (_, rect) = ui.allocate_space(Vec2::splat(34.0));
        face::paint(ui, store, rect, self, face::usual_side(self));
    }
}
