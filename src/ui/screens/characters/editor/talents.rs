//! The list of talents, and picking from those in the library.

use egui::{
    Align, Color32, Frame, Label, Layout, Margin, Popup, PopupCloseBehavior, Response, RichText, Role, ScrollArea,
    Sense, Ui, UiBuilder, WidgetInfo,
};

use super::{Access, builder};
use crate::names::{Query, sort_key};
use crate::rules::{Character, MOST_ITEMS, Rank, Talent};
use crate::store::Library;
use crate::ui::kit::form::{ListEdit, card, ends, hint, section};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Field, Focus};

#[derive(Debug, Default)]
pub struct Talents {
    /// The place of the one in the builder.
    open: Option<usize>,
    search: String,
}

impl Talents {
    pub fn show(&mut self, ui: &mut Ui, sheet: &mut Character, library: &Library, access: Access) {
        let before = sheet.talents.len();
        section(ui, "Talents", |ui| {
            if access == Access::Edit {
                ui.add_enabled_ui(before < MOST_ITEMS, |ui| self.add(ui, &mut sheet.talents, library));
            }
        });
        if sheet.talents.is_empty() {
            hint(
                ui,
                if access == Access::ReadOnly {
                    "None."
                } else {
                    "None yet. Build a new one, or borrow one from the library."
                },
            );
        }
        let (count, mut list_edit) = (sheet.talents.len(), None);
        for (index, talent) in sheet.talents.iter_mut().enumerate() {
            let (open, fresh) = (access == Access::Edit && self.open == Some(index), index >= before);
            let card = card(ui, ("talent", index), |ui| {
                let buttons = |ui: &mut Ui| {
                    list_edit = ListEdit::buttons(ui, "talent", index, count).or(list_edit);
                    self.edit_button(ui, index);
                };
                if open {
                    let focus = if fresh { Focus::Take } else { Focus::Leave };
                    ends(ui, buttons, |ui| builder::name(ui, talent, focus));
                    builder::show(ui, talent, sheet.rank, &sheet.attributes);
                } else if access == Access::ReadOnly {
                    ui.horizontal_wrapped(|ui| title(ui, talent));
                    summary(ui, talent, sheet.rank);
                } else {
                    ends(ui, buttons, |ui| title(ui, talent));
                    summary(ui, talent, sheet.rank);
                }
                for warning in talent.warnings() {
                    widgets::warning(ui, warning);
                }
            });
            if fresh || (!open && self.open == Some(index) && access == Access::Edit) {
                // The builder is taller than the card that it replaces.
                ui.scroll_to_rect(card.rect.with_max_y(card.rect.top() + 460.0), None);
            }
        }
        if let Some(list_edit) = list_edit {
            list_edit.apply(&mut sheet.talents);
            self.open = self.open.and_then(|open| list_edit.follow(open));
        }
    }

    fn edit_button(&mut self, ui: &mut Ui, index: usize) {
        let open = self.open == Some(index);
        let button = match open {
            true => Button::new("Done").primary().name("Done with this talent"),
            false => Button::new("Edit").name(format!("Edit talent {}", index + 1)),
        };
        if ui.add(button).clicked() {
            self.open = (!open).then_some(index);
        }
    }

    fn add(&mut self, ui: &mut Ui, talents: &mut Vec<Talent>, library: &Library) {
        if ui.add(Button::new("New talent")).clicked() {
            self.open = Some(talents.len());
            talents.push(Talent::default());
        }
        let button = ui.add(Button::new("From the library").menu());
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(400.0);
            let search = ui.add(Field::new("Search talents", &mut self.search).hint("Search by name, text or owner"));
            let entered = Field::entered(&search);
            if button.clicked() || ui.memory(|memory| memory.focused().is_none()) {
                search.request_focus();
            }
            ui.add_space(4.0);
            let found = found(library, &self.search, talents);
            let first = found.first().filter(|_| entered).map(|&(_, talent)| talent);
            if let Some(talent) = offer(ui, &found).or(first).filter(|_| talents.len() < MOST_ITEMS) {
                talents.push(talent.clone());
                self.search.clear();
                ui.close();
            }
        });
    }
}

/// The library's talents that match and are not yet held, each once, with an owner's name.
fn found<'a>(library: &'a Library, search: &str, held: &[Talent]) -> Vec<(&'a str, &'a Talent)> {
    let search = Query::new(search);
    let all = library.cast().flat_map(|sheet| sheet.talents.iter().map(|talent| (sheet.name.as_str(), talent)));
    let matches = |&(owner, talent): &(&str, &Talent)| {
        let words = format!("{} {} {owner}", talent.name, talent.text);
        !talent.name.is_empty() && !held.contains(talent) && search.fits(&words)
    };
    let mut found: Vec<_> = all.filter(matches).collect();
    found.sort_by_cached_key(|&(_, talent)| (sort_key(&talent.name), &talent.text));
    found.dedup_by_key(|(_, talent)| *talent);
    found
}

fn offer<'a>(ui: &mut Ui, found: &[(&str, &'a Talent)]) -> Option<&'a Talent> {
    let mut picked = None;
    ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
        for &(owner, talent) in found {
            if offer_row(ui, owner, talent).clicked() {
                picked = Some(talent);
            }
        }
        if found.is_empty() {
            hint(ui, "No other talent matches. Try fewer words.");
        }
    });
    picked
}

fn offer_row(ui: &mut Ui, owner: &str, talent: &Talent) -> Response {
    let builder = UiBuilder::new().sense(Sense::click()).layout(Layout::top_down(Align::Min));
    let row = ui.scope_builder(builder, |ui| {
        let lit = ui.response().hovered() || ui.response().has_focus();
        let fill = if lit { theme::palette(ui).hover } else { Color32::TRANSPARENT };
        Frame::new().fill(fill).corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(8, 4)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let owner = theme::quiet(owner.chars().take(24).collect::<String>());
            ends(ui, |ui| drop(ui.label(owner)), |ui| title(ui, talent));
            ui.add(Label::new(&talent.text).wrap());
        });
    });
    row.response
        .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Borrow {} from {owner}", talent.name)));
    row.response
}

fn title(ui: &mut Ui, talent: &Talent) {
    let name = if talent.name.trim().is_empty() { "Unnamed talent" } else { &talent.name };
    let grade = talent.grade.map(|grade| format!(" · grade {grade}")).unwrap_or_default();
    let text = RichText::new(format!("{name}{grade}")).font(theme::bold(15.0)).color(theme::palette(ui).brass);
    ui.add(Label::new(text).truncate());
}

/// The text, and on hover what the app makes of the talent.
fn summary(ui: &mut Ui, talent: &Talent, rank: Rank) {
    let sentence = talent.sentence_for(rank).unwrap_or_else(|| builder::REMINDER.into());
    let text = if talent.text.trim().is_empty() { &sentence } else { &talent.text };
    ui.add(Label::new(text).wrap()).on_hover_text(&sentence);
}
