//! One side of the fight, a card each.

use egui::{Align, Layout, RichText, Ui, vec2};

use super::action::Action;
use super::{OpenGame, pieces};
use crate::other_games::barsoom_d20::{Character, Condition, Opening, Reach, Side};
use crate::ui::kit::widgets::{self, Badge, Button};
use crate::ui::kit::{form, theme};

/// Returns whether to roll up another for this side. Given a `floor`, the cards scroll by themselves.
pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, action: &mut Action, side: Side, floor: Option<f32>) -> bool {
    let (mut adds, add) = (false, Button::new("+ Roll up").quiet().name(format!("Roll up for {}", side.name())));
    form::ends(ui, |ui| adds = ui.add(add).clicked(), |ui| drop(widgets::heading(ui, side.name())));
    match floor {
        Some(floor) => pieces::list(ui, floor, |ui| cards(ui, open, action, side, true)),
        None => cards(ui, open, action, side, false),
    }
    adds
}

fn cards(ui: &mut Ui, open: &mut OpenGame, action: &mut Action, side: Side, follows: bool) {
    let game = open.game;
    let actor = action.actor(game);
    let target = actor.and_then(|actor| action.aimed_at(game, actor));
    let palette = theme::palette(ui);
    for who in game.order().into_iter().filter(|who| who.side == side) {
        let is = |other: Option<&Character>| other.is_some_and(|other| other.id == who.id);
        let mark = match () {
            () if is(actor) => Some(("acting", palette.brass)),
            () if is(target) => Some(("target", pieces::ink(ui, side))),
            () => None,
        };
        let label = format!("Pick {}", who.title());
        let shown = pieces::pressable(ui, &label, who.id, mark.map(|(_, ink)| ink), |ui| card(ui, open, who, mark));
        pieces::follow(&shown, follows && mark.is_some());
        if shown.clicked() {
            action.pick(game, who);
        }
    }
    if game.on(side).next().is_none() {
        form::hint(ui, "Nobody yet. Roll someone up, or bring them on from their sheet.");
    }
}

fn card(ui: &mut Ui, open: &mut OpenGame, who: &Character, mark: Option<(&str, egui::Color32)>) {
    let (game, palette) = (open.game, theme::palette(ui));
    let mark = mark.or(game.has_acted(who).then_some(("✓ acted", palette.quiet)));
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 19.0), Layout::right_to_left(Align::Center), |ui| {
        if let Some((word, ink)) = mark {
            ui.label(RichText::new(word).color(ink));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| pieces::name(ui, who));
    });
    pieces::health(ui, who);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        pieces::condition(ui, who);
        if who.condition() == Condition::Bleeding {
            let aid = Button::new("First aid").min_size(vec2(0.0, 19.0)).name(format!("First aid for {}", who.title()));
            if ui.add(aid).clicked() {
                open.play("round", "first aid", |game, cx| game.first_aid(cx, who.id));
            }
        }
        if !who.is_conscious() {
            return;
        }
        let mut facts = format!("Defence {}", pieces::figure(game.defence(who, Reach::Melee).total()));
        if who.side == Side::Party {
            facts += &format!(" · Initiative {}", pieces::figure(game.initiative(who)));
        }
        ui.add(egui::Label::new(theme::quiet(facts)).extend());
        for (applies, text, colour) in [
            (game.is_surprised(who), "Surprised", palette.warning),
            (game.opening(who) == Some(Opening::Slow), "Waits for round 2", palette.quiet),
            (game.is_parrying(who), "Parrying", palette.hero),
            (game.is_disarmed(who), "Disarmed", palette.warning),
        ] {
            if applies {
                ui.add(Badge::new(text, colour));
            }
        }
    });
}
