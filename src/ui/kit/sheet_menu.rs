//! Picking one character from more than there is room to show.

use std::sync::Arc;

use egui::{Key, Modifiers, Popup, PopupCloseBehavior, ScrollArea, Ui};

use super::shelf_list::{self, Listed};
use super::widgets::{Button, Field};
use super::{form, theme};
use crate::names::Query;
use crate::rules::Character;

/// A button that opens a list to search. Returns whoever is picked.
pub(crate) fn show<'a>(
    ui: &mut Ui,
    text: &str,
    name: &str,
    sheets: impl IntoIterator<Item = &'a Arc<Character>>,
) -> Option<&'a Arc<Character>> {
    let button = ui.add(Button::new(text).menu().name(name));
    let (id, mut picked) = (button.id.with("search"), None);
    let mut search: String = ui.data(|data| data.get_temp(id)).filter(|_| !button.clicked()).unwrap_or_default();
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(400.0);
        let field = ui.add(Field::new("Search for a foe", &mut search).hint("Search by name, people or rank"));
        let wanted = Query::new(&search);
        let mut found: Vec<_> = sheets.into_iter().filter(|sheet| wanted.fits(&sheet.words())).collect();
        found.sort_by_key(|sheet| !wanted.fits(&sheet.name));
        if Field::entered(&field) {
            // Or it would also answer the dialog that the list is in.
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
            picked = found.first().copied();
        }
        if ui.memory(|memory| memory.focused().is_none_or(|id| id == button.id)) {
            field.request_focus();
        }
        if found.is_empty() {
            form::hint(ui, "Nobody matches. New foes are made under Characters.");
        }
        ScrollArea::vertical().max_height(280.0).show(ui, |ui| {
            for sheet in found {
                let title = shelf_list::title(&**sheet);
                let row = egui::Button::new(title).right_text(theme::quiet(gist(sheet)));
                let mut row = ui.add(row).accessible_name(format!("Choose {title}"));
                if row.hovered() {
                    row = row.on_hover_text(about(sheet));
                }
                if row.clicked() {
                    picked = Some(sheet);
                }
            }
        });
        if picked.is_some() {
            ui.close();
        }
    });
    ui.data_mut(|data| data.insert_temp(id, search));
    picked
}

/// The rank, after the talent that most sets them apart.
fn gist(sheet: &Character) -> String {
    let special = sheet.talents.iter().find(|talent| talent.sweep().is_some() || talent.plights().next().is_some());
    let talent = special.or(sheet.talents.first()).filter(|talent| (1..=24).contains(&talent.name.len()));
    // The closing spaces keep it clear of the scroll bar.
    format!("{}{}  ", talent.map(|talent| format!("{} · ", talent.name)).unwrap_or_default(), sheet.rank.name())
}

/// Their look and their tactics.
fn about(sheet: &Character) -> String {
    let texts = [sheet.about(), sheet.background.clone(), sheet.notes.clone()];
    let texts = texts.iter().filter(|text| !text.is_empty()).map(|text| text.chars().take(300).collect::<String>());
    texts.collect::<Vec<_>>().join("\n\n")
}
