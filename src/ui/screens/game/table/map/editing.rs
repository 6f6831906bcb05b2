//! The map editor in the battle map's place.

use egui::{Align, Label, Layout, Ui, UiBuilder, vec2};

use crate::table::map::ZoneId;
use crate::table::{Action, Side, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, region};
use crate::ui::map::editor::MapEditor;
use crate::ui::message::Purpose;
use crate::ui::screens::game::play::Play;

/// Returns whether the narrator is done.
pub fn ui(ui: &mut Ui, play: &mut Play, editor: &mut MapEditor) -> bool {
    let room = ui.max_rect().shrink2(vec2(8.0, 6.0));
    let foot = room.with_min_y(room.bottom() - theme::CONTROL);
    let above = ui.max_rect().with_max_y(foot.top());
    let table = &play.game.table;
    let mut map = table.scene.map.clone();
    let edit = editor.ui(&mut region(ui, "editor", above), &mut map, play.library, &marks(table));
    if edit.step.is_some() {
        play.send(Action::SetMap(map));
    }
    if edit.wants_background {
        play.ask_for(Purpose::Background);
    }
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(foot).layout(Layout::right_to_left(Align::Center)));
    let done = ui.add(Button::new("Done").primary().name("Map: done editing")).clicked();
    ui.add(Label::new(theme::quiet("Changes are to this game alone. Tokens go with their zones.")).truncate());
    done
}

/// Who stands in each zone, a side to a line.
fn marks(table: &Table) -> Vec<(ZoneId, String)> {
    let line = |zone, side| {
        let here = table.side(side).filter(|who| who.zone() == Some(zone) && !who.is_down());
        let names: Vec<&str> = here.map(|who| &*who.short_name).collect();
        (!names.is_empty()).then(|| (zone, names.join(", ")))
    };
    let zones = table.scene.map.iter().flat_map(|map| &map.zones);
    zones.flat_map(|zone| [Side::Heroes, Side::Foes].map(|side| line(zone.id, side))).flatten().collect()
}
