//! The contest: its terms, the two sides, and the roll.

use egui::{Label, ScrollArea, Ui, vec2};

use super::{LEAST_SIDE, OpenGame, hand, ink, outcome, terms};
use crate::other_games::as_sentence;
use crate::other_games::more::{ContestKind, Figure, Hand, Matchup, Part, Seat, Typed};
use crate::ui::kit::widgets::{self, Badge, Button, Scrolling};
use crate::ui::kit::{form, layout, theme};

const PLACE: &str = "contest";
const LEAST_ROOM: f32 = 220.0;
/// Above and below the page, and between the sides and the roll.
const MARGINS: f32 = 22.0;

#[derive(Default)]
pub(super) struct Page {
    typed: Typed,
    /// Whose dice, and for what. Faces typed for one contest must not stray into another.
    typed_for: [Option<(String, Vec<Part>)>; 2],
    /// Of the card with the button and the result, when it was last drawn.
    roll_height: f32,
}

impl Page {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let (game, top) = (open.game, ui.cursor().top());
        terms::show(ui, open);
        let matchup = game.matchup();
        // The sides scroll in what the roll leaves of the page, unless that is too little to work in.
        let room = ui.clip_rect().height() - MARGINS - (ui.cursor().top() - top) - self.roll_height;
        let mut sides = |ui: &mut Ui| self.sides(ui, open, matchup.as_ref().ok());
        let mut rolls = if room < LEAST_ROOM {
            sides(ui)
        } else {
            ScrollArea::vertical().max_height(room).show(ui, |ui| widgets::following_focus(ui, sides)).inner
        };
        if let Err(why) = &matchup {
            widgets::warning(ui, as_sentence(why));
        }
        let card = form::card(ui, ("outcome", 0), |ui| rolls |= roll(ui, open, matchup.as_ref().ok()));
        if (std::mem::replace(&mut self.roll_height, card.rect.height()) - card.rect.height()).abs() > 0.5 {
            ui.ctx().request_repaint();
        }
        let step = game.contest.kind.name().to_lowercase();
        if rolls && open.play(PLACE, step, |game, cx| game.resolve(&self.typed, cx)).is_some() {
            self.typed = Typed::default();
        }
    }

    /// Returns whether Enter was pressed in a dice box.
    fn sides(&mut self, ui: &mut Ui, open: &mut OpenGame, matchup: Option<&Matchup>) -> bool {
        let mut entered = false;
        layout::grid(ui, 2, LEAST_SIDE, Seat::BOTH, |ui, seat| {
            form::card(ui, ("side", seat.of([0, 1])), |ui| {
                let hand = matchup.map(|matchup| matchup.hand(seat));
                header(ui, open, seat, hand);
                let typed = self.typed(seat, hand);
                if let Some(matchup) = matchup {
                    entered |= hand::show(ui, open, matchup, seat, typed);
                }
            });
        });
        entered
    }

    fn typed(&mut self, seat: Seat, hand: Option<&Hand>) -> &mut [String; 3] {
        let (typed, typed_for) = (seat.of(self.typed.each_mut()), seat.of(self.typed_for.each_mut()));
        let now = hand.map(|hand| (hand.name().to_owned(), hand.parts.clone()));
        if *typed_for != now {
            (*typed, *typed_for) = (Default::default(), now);
        }
        typed
    }
}

/// The button, and how the last roll fell out. Returns whether it was pressed.
fn roll(ui: &mut Ui, open: &OpenGame, matchup: Option<&Matchup>) -> bool {
    let last = open.game.outcome.as_ref();
    let row = ui.horizontal(|ui| {
        let button = Button::new(roll_label(matchup)).primary().min_size(vec2(120.0, 32.0));
        let pressed = ui.add_enabled(matchup.is_some(), button.name("Roll the contest")).clicked();
        ui.add_space(6.0);
        let words = match last {
            Some(outcome) => theme::title(&outcome.headline, 24.0),
            None => theme::quiet("Click a row to split a pool. Type the faces, or leave them for Jeddak to roll."),
        };
        ui.add(Label::new(words).wrap());
        if let Some(outcome) = last.filter(|_| ui.available_width() > 160.0) {
            form::ends(ui, |ui| drop(ui.label(theme::quiet(&outcome.about))), |_| ());
        }
        pressed
    });
    open.refusal(ui, PLACE);
    last.into_iter().for_each(|outcome| outcome::show(ui, outcome));
    row.inner
}

fn roll_label(matchup: Option<&Matchup>) -> String {
    matchup.and_then(|matchup| matchup.round).map_or("Roll".into(), |round| format!("Roll round {round}"))
}

fn header(ui: &mut Ui, open: &mut OpenGame, seat: Seat, hand: Option<&Hand>) {
    let game = open.game;
    let (kind, seated) = (game.contest.kind, game.seated(seat));
    if kind == ContestKind::Obstacle && seat == Seat::Opponent {
        return form::ends(ui, |_| (), |ui| drop(ui.label(theme::title("The obstacle", 20.0).color(ink(ui, None)))));
    }
    let (mut swaps, mut picked) = (false, None);
    let buttons = |ui: &mut Ui| {
        let menu = ui.add(Button::new("").menu().quiet().name(seat.of(["Choose the actor", "Choose the opponent"])));
        egui::Popup::menu(&menu).show_scrolling(|ui| {
            for figure in &game.figures {
                if ui.selectable_label(Some(figure) == seated, figure.called()).clicked() {
                    picked = Some(figure.id);
                }
            }
        });
        if seat == Seat::Opponent {
            swaps = ui.add(Button::new("Swap").quiet().name("Swap the sides")).clicked();
        }
        if let Some(source) = hand.and_then(source) {
            ui.add(Badge::new(source, theme::palette(ui).brass));
        }
    };
    form::ends(ui, buttons, |ui| {
        let name = theme::title(seated.map_or("Nobody", Figure::called), 20.0);
        ui.add(Label::new(name.color(ink(ui, seated.map(|figure| figure.side)))).truncate());
        if ui.available_width() > 60.0 {
            ui.label(theme::quiet(kind.role(seat)));
        }
    });
    if swaps {
        open.edit(PLACE, "contest", |game| game.contest.swap());
    }
    if let Some(id) = picked {
        open.edit(PLACE, "contest", |game| game.contest.seat(seat, id));
    }
}

/// Where the dice to split come from.
fn source(hand: &Hand) -> Option<String> {
    match (hand.pool, hand.bonus) {
        _ if hand.spent => Some("Has acted".into()),
        (Some(pool), 0) => Some(format!("{} {}", pool.name(), hand.free)),
        (Some(pool), bonus) => Some(format!("{} {} + {bonus}", pool.name(), hand.free - bonus)),
        (None, 0) => None,
        (None, bonus) => Some(format!("Bonus {bonus}")),
    }
}
