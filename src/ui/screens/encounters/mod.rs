//! The Encounters screen: the library on the left, the chosen fight in the middle, and its forecast on the right.

mod allies;
mod builder;
mod foes;
mod forecast;
mod goals;
mod group;
mod header;
mod list;
mod party;
mod triggers;

use egui::{CentralPanel, Frame, Panel, Ui};

use self::builder::Builder;
pub use self::forecast::{ForecastView, Origins};
pub(crate) use self::party::Party;
use crate::game::Game;
use crate::store::Library;
use crate::table::Encounter;
use crate::ui::kit::shelf_list::ShelfList;
use crate::ui::kit::{shelf_page, theme};
use crate::ui::message::request::{Request, ShelfChange, send_edit};

const LIST_WIDTH: f32 = 250.0;
/// In less room than this, as with large text, the list is a menu and the map has the whole screen.
const ROOMY: f32 = 1000.0;

#[derive(Default)]
pub(crate) struct Encounters {
    pub list: ShelfList,
    pub builder: Builder,
}

impl Encounters {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        library: &Library,
        game: Option<&Game>,
        chosen: Party,
        requests: &mut Vec<Request>,
    ) {
        let side = Frame::new().fill(theme::palette(ui).panel).inner_margin(12);
        let panel = Panel::left("encounters").frame(side).resizable(false).exact_size(LIST_WIDTH);
        // Taken first, so that a whole frame is about one encounter.
        let entry = self.list.chosen(&library.encounters);
        let is_roomy = ui.available_width() >= ROOMY;
        if is_roomy {
            panel.show(ui, |ui| list::show(ui, &mut self.list, library, requests));
        }
        let Some(entry) = entry else { return };
        let encounter = entry.document();
        if is_roomy || entry.is_deleted() || !self.builder.is_at_map() {
            let hint = if is_roomy { "Change anything to make a copy of your own." } else { "" };
            let list = |ui: &mut Ui| if is_roomy { Vec::new() } else { list::menu(ui, &mut self.list, library) };
            let asked =
                shelf_page::header_after(ui, entry, hint, list, |ui| header::buttons(ui, entry, game, requests));
            requests.extend(asked);
        }
        if entry.is_deleted() {
            let comfort = "Games keep their own copies of the fight.";
            CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
                if shelf_page::deleted(ui, &**encounter, comfort, "Bring it back") {
                    requests.push(ShelfChange::<Encounter>::Restore.into());
                }
            });
            return;
        }
        if let Some((step, draft)) = self.builder.ui(ui, encounter, Origins { library, game }, chosen, requests) {
            send_edit(Some(step), draft, requests);
        }
    }
}
