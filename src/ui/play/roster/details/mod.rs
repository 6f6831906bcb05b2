//! All else that can be done to one combatant. It opens beside their row, over the map.

mod spends;
mod weapons;

use egui::{Align, Frame, Id, Layout, Popup, PopupCloseBehavior, RectAlign, TextEdit, Ui, vec2};

use super::row::{Density, Row};
use super::tracks;
use crate::rules::Attribute;
use crate::table::{Action, Combatant, CombatantId, Side, Table, WeaponId};
use crate::ui::play::Play;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Chip, Field, Stepper};

const WIDTH: f32 = 470.0;
const CAPTION: f32 = 104.0;

/// What is half typed or half chosen in the details that are open.
#[derive(Default)]
pub struct Details {
    of: Option<CombatantId>,
    name: Option<String>,
    notes: Option<String>,
    tag: String,
    lending: Option<WeaponId>,
    story_price: u8,
    leaving: u8,
}

impl Details {
    pub fn ui(&mut self, play: &mut Play, who: &Combatant, row: &Row, density: Density) {
        let ctx = &row.details_button.ctx;
        let id = Id::unique(("details", who.id));
        if row.toggled {
            Popup::toggle_id(ctx, id);
        }
        if !Popup::is_id_open(ctx, id) {
            if self.of == Some(who.id) {
                self.finish(play);
            }
            return;
        }
        if self.of != Some(who.id) {
            self.finish(play);
            *self = Self { of: Some(who.id), story_price: 1, leaving: 1, ..Self::default() };
        }
        Popup::new(id, ctx.clone(), row.rect, row.details_button.layer_id)
            .open_memory(None)
            .align(if row.rect.center().x < ctx.content_rect().center().x {
                RectAlign::RIGHT_START
            } else {
                RectAlign::LEFT_START
            })
            .align_alternatives(&[])
            .gap(12.0)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .frame(Frame::window(&ctx.global_style()))
            .show(|ui| {
                ui.set_width(WIDTH);
                widgets::within_window(ui, 40.0, |ui| self.contents(ui, play, who, density));
            });
    }

    /// Closing the details keeps whatever was being typed.
    fn finish(&mut self, play: &mut Play) {
        self.keep_name(play);
        self.keep_notes(play);
        self.keep_tag(play);
        self.of = None;
    }

    fn keep_name(&mut self, play: &mut Play) {
        if let Some((who, name)) = self.of.zip(self.name.take()) {
            play.send(Action::Rename(who, name));
        }
    }

    fn keep_notes(&mut self, play: &mut Play) {
        if let Some((who, notes)) = self.of.zip(self.notes.take()) {
            play.send(Action::SetNotes(who, notes));
        }
    }

    fn keep_tag(&mut self, play: &mut Play) {
        let tag = std::mem::take(&mut self.tag);
        if let Some(who) = self.of.filter(|_| !tag.trim().is_empty()) {
            play.send(Action::Tag(who, tag));
        }
    }

    fn contents(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant, density: Density) {
        self.name(ui, play, who);
        let ratings =
            Attribute::ALL.map(|attribute| format!("{} {}", attribute.name(), who.sheet.attributes[attribute]));
        ui.label(theme::quiet(ratings.join("  ")));
        ui.separator();
        if density == Density::NameOnly {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
                tracks::full(ui, play, who);
            });
        } else {
            spends::ui(ui, play, who, &mut self.story_price);
            self.pack(ui, play, who);
        }
        ui.separator();
        weapons::ui(ui, play, who, &mut self.lending);
        section(ui, "Tags", |ui| self.tags(ui, play, who));
        section(ui, "Notes", |ui| self.notes(ui, play, who));
        ui.separator();
        ui.horizontal_wrapped(|ui| membership(ui, play, who));
    }

    fn name(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        ui.horizontal(|ui| {
            let mut name = self.name.clone().unwrap_or_else(|| who.name.to_string());
            let field = ui.add(Field::new("Name", &mut name).labelled().width(WIDTH - 150.0));
            if field.changed() {
                self.name = Some(name);
            }
            if field.lost_focus() {
                self.keep_name(play);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Button::new("Close").quiet().key("Esc").name("Close the details")).clicked() {
                    ui.close();
                }
            });
        });
    }

    fn pack(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        if let Some(standing @ 2..) = who.minions() {
            self.leaving = self.leaving.clamp(1, standing - 1);
            section(ui, "Split", |ui| {
                ui.add(Stepper::new("Minions to split off", &mut self.leaving).range(1..=standing - 1));
                offer(
                    ui,
                    play,
                    Button::new("Split off as a new pack"),
                    Action::Split { pack: who.id, count: self.leaving },
                );
            });
        }
        let everyone = play.game.table.combatants.iter();
        let mut packs = everyone.filter(|into| !into.is_down() && Table::can_merge(into, who)).peekable();
        if packs.peek().is_some() {
            section(ui, "Merge into", |ui| {
                for into in packs {
                    let button = Button::new(&*into.name).name(format!("Merge into {}", into.name));
                    offer(ui, play, button, Action::Merge { into: into.id, from: who.id });
                }
            });
        }
    }

    fn tags(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        let field = ui.add(Field::new("New tag", &mut self.tag).hint("Type one, then Enter").width(160.0));
        if Field::entered(&field) {
            self.keep_tag(play);
        }
        for tag in &who.tags {
            let chip = Chip::new(format!("{}  ×", tag.text), true).name(format!("Remove the tag {}", tag.text));
            offer(ui, play, chip, Action::Untag(who.id, tag.text.clone()));
        }
    }

    fn notes(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        let mut notes = self.notes.clone().unwrap_or_else(|| who.notes.clone());
        let edit = TextEdit::multiline(&mut notes).id_salt("notes").hint_text("For your eyes only").desired_rows(2);
        let field = ui.add(edit.desired_width(ui.available_width()).margin(vec2(7.0, 4.0)));
        let field = field.accessible_name("Narrator's notes");
        if field.changed() {
            self.notes = Some(notes);
        }
        if field.lost_focus() {
            self.keep_notes(play);
        }
    }
}

fn membership(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    offer(ui, play, Chip::new("Hidden from players", who.hidden), Action::SetHidden(who.id, !who.hidden));
    let join = if who.side == Side::Heroes { "Join the foes" } else { "Join the heroes" };
    offer(ui, play, Button::new(join), Action::SetSide(who.id, who.side.other()));
    offer(ui, play, Button::new("Remove from the game"), Action::Remove(who.id));
    let mut sheets = play.library.cast();
    let in_library = sheets.find(|sheet| !sheet.id.as_str().is_empty() && sheet.id == who.sheet.id);
    if let Some(sheet) = in_library.filter(|&sheet| *sheet != who.sheet) {
        offer(ui, play, Button::new("Update the sheet from the library"), Action::UpdateSheet(who.id, sheet.clone()));
    }
}

fn section(ui: &mut Ui, caption: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::captioned(ui, caption, CAPTION, contents);
}

/// A control that does one thing.
fn offer(ui: &mut Ui, play: &mut Play, control: impl egui::Widget, action: Action) {
    if ui.add(control).clicked() {
        play.send(action);
    }
}
