//! The action card: one editable card for everything about an action.

mod ability;
mod boxes;
mod commands;
mod cursor;
mod extras;
mod footer;
mod group;
mod harm;
mod idle;
mod odds;
mod outcome;
mod part;
mod story;
mod task;

use egui::{Frame, Popup, PopupCloseBehavior, Response, RichText, Ui, Vec2, vec2};

use super::play::Play;
use crate::game::{Move, Preview};
use crate::table::{Card, Combatant, Need, Part, Pool, Reckoning, Seat, Side, Table, Task};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Scrolling};
use cursor::Cursor;

/// An attack's card is this tall from the start, so that its boxes do not jump as results arrive.
const ATTACK_HEIGHT: f32 = 280.0;
const MARGIN: Vec2 = vec2(14.0, 6.0);

#[derive(Default)]
pub struct CardView {
    cursor: Cursor,
    /// A command needed someone selected.
    asks_for_actor: bool,
    /// As last drawn. The rest of the card scrolls above it, so that Apply is always in view.
    footer_height: f32,
}

impl CardView {
    /// Returns the height that the card needs.
    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) -> f32 {
        let game = play.game;
        self.asks_for_actor &= game.selected().is_none();
        let Some(card) = &game.card else {
            self.cursor = Cursor::default();
            return widgets::column(ui, MARGIN, f32::INFINITY, |ui| idle::show(ui, play, self));
        };
        let mut form = CardForm {
            table: &game.table,
            card,
            preview: &game.preview(card),
            awaited: game.awaited_rolls(),
            passage: game.words_on_card(),
            draft: card.clone(),
            cursor: &mut self.cursor,
            moves: Vec::new(),
        };
        form.follow();
        form.read_keys(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        let body_height = widgets::column(ui, MARGIN, ui.available_height() - self.footer_height, |ui| form.body(ui));
        let margin = egui::Margin { top: 0, ..MARGIN.into() };
        self.footer_height =
            Frame::new().inner_margin(margin).show(ui, |ui| form.footer(ui, play)).response.rect.height();
        let CardForm { draft, moves, .. } = form;
        if draft != *card {
            play.send(draft);
        }
        moves.into_iter().for_each(|step| play.send(step));
        body_height + self.footer_height
    }
}

/// One frame's work on the open card. Controls show `card`, and write to `draft`.
struct CardForm<'a> {
    table: &'a Table,
    card: &'a Card,
    preview: &'a Preview,
    /// The rolls that the Roll key would make.
    awaited: Vec<Need>,
    /// To read out before the roll.
    passage: Option<&'a str>,
    draft: Card,
    cursor: &'a mut Cursor,
    /// Sent after the draft.
    moves: Vec<Move>,
}

/// One part of the card, with all that is known of it.
#[derive(Clone, Copy)]
struct Participant<'a> {
    seat: Seat,
    who: &'a Combatant,
    part: &'a Part,
    reckoning: &'a Reckoning,
}

impl<'a> Participant<'a> {
    fn pool(&self) -> Option<&'a Pool> {
        self.reckoning.pool.as_ref()
    }

    /// The accessible name of one of this part's controls.
    fn label(&self, control: impl std::fmt::Display) -> String {
        format!("{}: {control}", self.who.short_name)
    }
}

impl<'a> CardForm<'a> {
    fn participant(&self, seat: Seat) -> Option<Participant<'a>> {
        let (part, reckoning) = (self.card.part(seat)?, self.preview.resolution.part(seat)?);
        Some(Participant { seat, who: self.table.get(part.who)?, part, reckoning })
    }

    fn participants(&self) -> Vec<Participant<'a>> {
        self.card.seats().filter_map(|seat| self.participant(seat)).collect()
    }

    fn edit(&mut self, seat: Seat, change: impl FnOnce(&mut Part)) {
        if let Some(part) = self.draft.part_mut(seat) {
            change(part);
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        let Some(actor) = self.participant(Seat::ACTOR) else { return };
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(passage) = self.passage {
            widgets::prose(ui, passage, 17.0);
            ui.separator();
        }
        self.sweep(ui);
        if self.card.is_group() {
            return self.group(ui);
        }
        if matches!(self.card.task, Task::Attack(_)) && ui.ctx().content_rect().height() > 1.5 * ATTACK_HEIGHT {
            ui.set_min_height(ATTACK_HEIGHT);
        }
        ui.spacing_mut().item_spacing.x = 16.0;
        self.sides(ui, actor);
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.separator();
        self.outcome(ui, actor);
        self.inflictions(ui);
    }

    /// Two opponents' dice share a line, however much stands above them.
    fn sides(&mut self, ui: &mut Ui, actor: Participant) {
        let opponent = self.participant(Seat::OPPONENT);
        ui.columns_const(|[left, right]| {
            column(left, "actor", |ui| {
                self.part(ui, actor);
                self.dice_row(ui, opponent.is_none().then_some(actor));
            });
            column(right, "other", |ui| match opponent {
                Some(opponent) => self.part(ui, opponent),
                None => self.task(ui, actor),
            });
        });
        for participant in self.participants() {
            self.talent_row(ui, participant);
        }
        if opponent.is_some() {
            ui.columns_const(|[left, right]| {
                column(left, "actor's dice", |ui| self.dice_row(ui, Some(actor)));
                column(right, "opponent's dice", |ui| self.dice_row(ui, opponent));
            });
        }
    }
}

fn column(ui: &mut Ui, salt: &str, contents: impl FnOnce(&mut Ui)) {
    let builder = egui::UiBuilder::new().id_salt(salt).layout(egui::Layout::top_down(egui::Align::Min));
    ui.scope_builder(builder, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        contents(ui);
    });
}

fn name(ui: &Ui, who: &Combatant) -> RichText {
    let palette = theme::palette(ui);
    let colour = if who.side == Side::Heroes { palette.hero } else { palette.foe };
    RichText::new(&*who.short_name).font(theme::bold(15.5)).color(colour)
}

/// A menu that stays open while its controls are used.
fn sticky_menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_scrolling(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 5.0);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), contents);
    });
}
