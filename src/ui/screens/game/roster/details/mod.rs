//! All else that can be done to one combatant. It opens beside their row, over the map.

mod spends;
mod weapons;

use egui::{Align, Context, Frame, Id, Layout, Popup, PopupCloseBehavior, RectAlign, Ui, vec2};

use super::row::{Density, Row};
use super::tracks;
use crate::rules::Attribute;
use crate::table::{Action, Combatant, CombatantId, Side, Table, WeaponId};
use crate::ui::kit::typing::{Kept, kept};
use crate::ui::kit::widgets::{self, Button, Chip, Field, Stepper};
use crate::ui::kit::{form, theme};
use crate::ui::screens::game::play::Play;

const WIDTH: f32 = 470.0;
const CAPTION: f32 = 104.0;

/// What is half chosen in the details that are open.
#[derive(Default)]
pub struct Details {
    of: Option<CombatantId>,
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
                self.finish(ctx, play);
            }
            return;
        }
        if self.of != Some(who.id) {
            self.finish(ctx, play);
            kept::put_away(ctx);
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

    /// Closing the details adds a tag that was being typed.
    fn finish(&mut self, ctx: &Context, play: &mut Play) {
        if let Some(who) = self.of.take() {
            add_tag(play, who, &mut new_tag(ctx, who));
        }
    }

    fn contents(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant, density: Density) {
        name(ui, play, who);
        let ratings =
            Attribute::ALL.map(|attribute| format!("{} {}", attribute.name(), who.sheet.attributes[attribute]));
        ui.label(theme::quiet(ratings.join("  ")));
        ui.separator();
        if density == Density::NameOnly {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
                tracks::full(ui, play, who, super::afflictions::Shown::Buttons);
            });
        } else {
            spends::ui(ui, play, who, &mut self.story_price);
            self.pack(ui, play, who);
        }
        ui.separator();
        weapons::ui(ui, play, who, &mut self.lending);
        section(ui, "Tags", |ui| tags(ui, play, who));
        section(ui, "Notes", |ui| notes(ui, play, who));
        ui.separator();
        ui.horizontal_wrapped(|ui| membership(ui, play, who));
    }

    fn pack(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        if let Some(standing @ 2..) = who.minions() {
            self.leaving = self.leaving.clamp(1, standing - 1);
            section(ui, "Split", |ui| {
                ui.add(Stepper::new("Minions to split off", &mut self.leaving).range(1..=standing - 1));
                kept::until_used(ui.ctx(), &format!("split of {:?}", who.id), &mut self.leaving);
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
}

fn name(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    ui.horizontal(|ui| {
        let mut name = who.name.to_string();
        if ui.add(Field::new("Name", &mut name).labelled().width(WIDTH - 150.0)).changed() {
            play.send(Action::Rename(who.id, name));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.add(Button::new("Close").quiet().key("Esc").name("Close the details")).clicked() {
                ui.close();
            }
        });
    });
}

fn tags(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let mut typed = new_tag(ui.ctx(), who.id);
    let field = ui.add(Field::new("New tag", &mut typed).hint("Type one, then Enter").width(160.0));
    if Field::entered(&field) {
        add_tag(play, who.id, &mut typed);
    }
    for tag in &who.tags {
        let chip = Chip::new(format!("{}  ×", tag.text), true).name(format!("Remove the tag {}", tag.text));
        offer(ui, play, chip, Action::Untag(who.id, tag.text.clone()));
    }
}

fn notes(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let mut notes = who.notes.clone();
    form::paragraph(ui, "Narrator's notes", &mut notes, "For your eyes only");
    if notes != who.notes {
        play.send(Action::SetNotes(who.id, notes));
    }
}

fn new_tag(ctx: &Context, who: CombatantId) -> Kept {
    Kept::new(ctx, format!("new tag for {who:?}"))
}

fn add_tag(play: &mut Play, who: CombatantId, typed: &mut Kept) {
    if !typed.trim().is_empty() {
        play.send(Action::Tag(who, typed.take()));
    }
}

fn membership(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    offer(ui, play, Chip::new("Hidden from players", who.hidden), Action::SetHidden(who.id, !who.hidden));
    let join = if who.side == Side::Heroes { "Join the foes" } else { "Join the heroes" };
    offer(ui, play, Button::new(join), Action::SetSide(who.id, who.side.other()));
    offer(ui, play, Button::new("Remove from the game"), Action::Remove(who.id));
    let mut sheets = play.library.cast();
    let in_library = sheets.find(|sheet| !sheet.id.as_str().is_empty() && sheet.id == who.sheet.id);
    if let Some(sheet) = in_library.and_then(|sheet| play.game.edited_sheet(who.id, sheet)) {
        offer(ui, play, Button::new("Update the sheet from the library"), Action::UpdateSheet(who.id, sheet));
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
