//! The library's adventures, and ways to get one.

use egui::{Ui, vec2};

use crate::adventure::Adventure;
use crate::game::words;
use crate::store::Library;
use crate::store::pictures::Pictures;
use crate::ui::kit::dropping;
use crate::ui::kit::shelf_list::{self, Listed, ShelfList};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{form, theme};
use crate::ui::message::Command;
use crate::ui::message::request::Request;

pub fn show(ui: &mut Ui, list: &mut ShelfList, library: &Library, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(4.0, 8.0);
    ui.horizontal_wrapped(|ui| {
        let new = Button::new("New").primary().name("New adventure").min_size(vec2(80.0, theme::CONTROL));
        let import = Button::new("Import…").name("Import an adventure");
        for (button, command) in [(new, Command::NewAdventure), (import, Command::ImportAdventure)] {
            requests.extend(ui.add(button).clicked().then_some(Request::Command(command)));
        }
    });
    form::hint(
        ui,
        dropping::hint(
            ui.ctx(),
            [
                "Have notes already? Paste them, or drop their file on this window.",
                "Have notes already? Paste them, or import their file.",
            ],
        ),
    );
    list.search_box::<Adventure>(ui);
    list.rows(ui, &library.adventures, library.pictures(), |_| true);
}

impl Listed for Adventure {
    const PLURAL: &'static str = "adventures";

    fn about(&self) -> String {
        let fights = self.beats().filter(|beat| beat.fight.is_some()).count();
        format!("{} · {}", words::count(self.beats().count(), "beat"), words::count(fights, "fight"))
    }

    fn words(&self) -> String {
        let scenes = self.scenes.iter().map(|scene| &scene.name);
        [&self.name, &self.summary].into_iter().chain(scenes).map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    fn mark(&self, ui: &mut Ui, _pictures: &Pictures) {
        shelf_list::monogram(ui, &self.name);
    }
}
