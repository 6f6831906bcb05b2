//! The action card, which asks one question at a time about an attack or a test.

mod ability;
mod answers;
mod boxes;
mod commands;
mod cursor;
mod drawer;
mod extras;
mod footer;
mod group;
mod harm;
mod idle;
mod odds;
mod options;
mod outcome;
mod part;
mod question;
mod spends;
mod steps;
mod story;
mod suggestion;
mod task;

use egui::{Align, Layout, Popup, PopupCloseBehavior, Rect, Response, RichText, Ui, Vec2, vec2};

use super::View;
use super::play::Play;
use crate::game::{Move, Preview};
use crate::table::{Card, Combatant, Need, Part, Pool, Reckoning, Seat, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Scrolling, region};
use cursor::Cursor;
pub use idle::suggested;

/// Every card is this tall, and so is the space between cards, so that neither its buttons nor the map ever jump.
pub const HEIGHT: f32 = 208.0;
const MARGIN: Vec2 = vec2(14.0, 6.0);
const STEPS_HEIGHT: f32 = 34.0;
const OPTIONS_HEIGHT: f32 = 30.0;
const FOOTER_HEIGHT: f32 = 36.0;
/// Of the large buttons, and whatever takes their place.
const ANSWER_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub struct CardView {
    cursor: Cursor,
    /// A command needed someone selected.
    asks_for_actor: bool,
    drawer_open: bool,
}

impl CardView {
    /// Returns the height that the card needs.
    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play, view: View) -> f32 {
        let game = play.game;
        self.asks_for_actor &= game.selected().is_none();
        let Some(card) = &game.card else {
            (self.cursor, self.drawer_open) = Default::default();
            return idle::show(ui, play, self, view);
        };
        let mut form = CardForm {
            table: &game.table,
            card,
            preview: &game.preview(card),
            awaited: game.awaited_rolls(),
            passage: game.words_on_card(),
            leads_on: story::leads_on(game, card),
            draft: card.clone(),
            cursor: &mut self.cursor,
            drawer_open: self.drawer_open,
            moves: Vec::new(),
        };
        form.follow();
        form.read_keys(ui);
        let (height, toggled) = form.ui(ui, play);
        let CardForm { draft, moves, .. } = form;
        self.drawer_open ^= toggled;
        if draft != *card {
            play.send(draft);
        }
        moves.into_iter().for_each(|step| play.send(step));
        height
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
    /// The title of the beat to which a pass would take the story.
    leads_on: Option<&'a str>,
    draft: Card,
    cursor: &'a mut Cursor,
    drawer_open: bool,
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

    /// Returns the height that the card needs, and whether the drawer is to open or close.
    fn ui(&mut self, ui: &mut Ui, play: &mut Play) -> (f32, bool) {
        let all = ui.max_rect();
        let Some(actor) = self.participant(Seat::ACTOR) else { return (HEIGHT, false) };
        let most = (all.height() - HEIGHT).max(0.0);
        let preamble =
            if self.has_preamble() { widgets::column(ui, MARGIN, most, |ui| self.preamble(ui)) } else { 0.0 };
        let rest = all.with_min_y(all.top() + preamble.min(most) + MARGIN.y / 2.0);
        let (steps, rest) = rest.split_top_bottom_at_y(rest.top() + STEPS_HEIGHT);
        let (rest, footer) = rest.split_top_bottom_at_y(rest.bottom() - FOOTER_HEIGHT);
        let (body, options) = rest.split_top_bottom_at_y(rest.bottom() - OPTIONS_HEIGHT);

        // Read once, since an answer moves the cursor on before the rest is drawn.
        let slot = self.cursor.slot;
        self.steps(&mut line(ui, "steps", steps), actor);
        widgets::column(&mut region(ui, "question", body), vec2(MARGIN.x, 1.0), f32::INFINITY, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
            self.question(ui, actor, slot);
        });
        let toggled = self.options(&mut line(ui, "options", options), actor, slot);
        self.footer(&mut line(ui, "footer", footer), actor, play);
        let closed = self.drawer_open && self.drawer(ui.ctx(), all, actor);
        (HEIGHT + preamble, toggled || closed)
    }
}

/// One of the card's rows, which keeps its place whatever the others hold.
fn line(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let builder = egui::UiBuilder::new().id_salt(name).max_rect(rect.shrink2(vec2(MARGIN.x, 0.0)));
    let mut line = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    line.shrink_clip_rect(rect);
    line.spacing_mut().item_spacing.x = 6.0;
    line
}

/// Whether a control with these words still fits on the row. What does not is one click down.
fn has_room(ui: &Ui, words: &str) -> bool {
    let text = ui.painter().layout_no_wrap(words.into(), theme::regular(theme::BODY), egui::Color32::PLACEHOLDER);
    ui.layout().main_wrap() || ui.available_width() > text.size().x + 50.0
}

fn name(ui: &Ui, who: &Combatant) -> RichText {
    RichText::new(&*who.short_name).font(theme::bold(15.5)).color(theme::palette(ui).side(who.side))
}

/// A menu that stays open while its controls are used.
fn sticky_menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_scrolling(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 5.0);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), contents);
    });
}
