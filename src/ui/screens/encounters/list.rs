//! The left of the Encounters screen: ways to get one, the search and the list.

use egui::{Align, Layout, Popup, PopupCloseBehavior, Shape, Stroke, Ui, vec2};

use crate::store::Library;
use crate::store::pictures::Pictures;
use crate::table::Encounter;
use crate::ui::kit::shelf_list::{self, Listed, ShelfList};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{paint, theme};
use crate::ui::message::Command;
use crate::ui::message::request::Request;

pub fn show(ui: &mut Ui, list: &mut ShelfList, library: &Library, requests: &mut Vec<Request>) {
    ui.spacing_mut().item_spacing = vec2(4.0, 8.0);
    ui.horizontal(|ui| {
        let new = Button::new("New").primary().name("New encounter").min_size(vec2(80.0, theme::CONTROL));
        let import = Button::new("Import…").name("Import an encounter");
        for (button, command) in [(new, Command::NewEncounter), (import, Command::ImportEncounter)] {
            requests.extend(ui.add(button).clicked().then_some(Request::Command(command)));
        }
    });
    list.search_box::<Encounter>(ui);
    list.rows(ui, &library.encounters, library.pictures(), |_| true);
}

/// The same under a button, where there is no room beside the encounter.
pub fn menu(ui: &mut Ui, list: &mut ShelfList, library: &Library) -> Vec<Request> {
    let chosen = |list: &ShelfList| list.chosen(&library.encounters).map(|entry| entry.document().id.clone());
    let (before, mut requests) = (chosen(list), Vec::new());
    let button = ui.add(Button::new("All").menu().name("All encounters"));
    let menu = Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    if list.wants_search() {
        Popup::open_id(ui.ctx(), menu.get_id());
    }
    menu.show(|ui| {
        let size = vec2(280.0, ui.ctx().content_rect().height() - 110.0);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| show(ui, list, library, &mut requests));
        if !requests.is_empty() || chosen(list) != before {
            ui.close();
        }
    });
    requests
}

impl Listed for Encounter {
    const PLURAL: &'static str = "encounters";

    fn about(&self) -> String {
        let foes = self.cast.iter().filter(|sheet| self.groups().any(|group| group.who == sheet.id));
        match (self.summary.trim(), &foes.map(|sheet| sheet.name.as_str()).collect::<Vec<_>>()[..]) {
            ("", []) => "No foes yet".into(),
            ("", foes) => foes.join(", "),
            (summary, _) => summary.into(),
        }
    }

    fn words(&self) -> String {
        let foes = self.cast.iter().map(|sheet| &sheet.name);
        let zones = self.zones().iter().map(|zone| &zone.name);
        let words = [&self.name, &self.summary, &self.notes].into_iter().chain(foes).chain(zones);
        words.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    /// Its zones, in small.
    fn mark(&self, ui: &mut Ui, _pictures: &Pictures) {
        let Some(map) = self.map.as_ref().filter(|map| !map.zones.is_empty()) else {
            return shelf_list::monogram(ui, &self.name);
        };
        let (palette, (painter, rect)) = (theme::palette(ui), shelf_list::plate(ui));
        let (size, room) = (paint::pos(map.size).to_vec2(), rect.shrink(4.0));
        for zone in &map.zones {
            let corners = zone.outline.iter().map(|&at| room.lerp_inside(paint::pos(at).to_vec2() / size));
            painter.add(Shape::closed_line(corners.collect(), Stroke::new(1.0, palette.brass)));
        }
    }
}
