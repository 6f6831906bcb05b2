//! The print screen's choices for a battle map.

use egui::Ui;

use super::{Printing, choose};
use crate::page::{Paper, Printout};
use crate::print::map::{Finish, Spread};
use crate::store::Library;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Chip;
use crate::ui::message::request::Request;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Choices {
    is_chosen: bool,
    spread: Spread,
    finish: Finish,
}

impl Printing {
    pub fn choose_map(&mut self) {
        self.choices.map.is_chosen = true;
    }

    /// The title of the map's pages and the way to lay them out, if the map is what is chosen.
    pub(super) fn map_pages(&self) -> Option<(String, impl FnOnce(&Library) -> Printout + Send + use<>)> {
        let (Choices { is_chosen, spread, finish }, paper) = (self.choices.map, self.choices.paper);
        let field = self.map.clone().filter(|_| is_chosen)?;
        let title = if self.subject.is_some() { format!("{} map", field.name) } else { field.name.clone() };
        Some((title, move |library: &Library| field.print(spread, finish, library.pictures(), paper)))
    }

    /// Offers the map, if there is one. Returns whether it is chosen, and so takes the whole form.
    pub(super) fn map_form(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> bool {
        if self.map.is_none() {
            return false;
        }
        let (map, paper) = (&mut self.choices.map, &mut self.choices.paper);
        let other = if self.subject.is_some() { "Narrator's sheet" } else { "Sheets and cards" };
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            for (is_map, text) in [(false, other), (true, "Battle map")] {
                if ui.add(Chip::new(text, map.is_chosen == is_map)).clicked() {
                    map.is_chosen = is_map;
                }
            }
        });
        if map.is_chosen {
            ui.label(theme::quiet("The map as the players know it, with no traps and nothing that has yet to appear."));
            choose(
                ui,
                "Size",
                &mut map.spread,
                [(Spread::Miniatures, "For miniatures"), (Spread::OnePage, "One page")],
            );
            choose(ui, "Ink", &mut map.finish, [(Finish::Wash, "Pale colour"), (Finish::Lines, "Line art")]);
            if choose(ui, "Paper", paper, Paper::ALL.map(|paper| (paper, paper.name()))) {
                requests.push(Request::UsePaper(*paper));
            }
        }
        map.is_chosen
    }
}
