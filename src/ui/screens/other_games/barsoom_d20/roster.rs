//! One side of the fight, a card each.

use egui::{RichText, Ui};

use super::action::Action;
use super::{OpenGame, pieces};
use crate::other_games::barsoom_d20::{Character, Opening, Reach, Side};
use crate::other_games::plain;
use crate::ui::kit::widgets::{self, Badge, Button};
use crate::ui::kit::{form, theme, tile};

/// Returns whether to roll up another for this side. Given a `floor`, the cards scroll by themselves.
pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, action: &mut Action, side: Side, floor: Option<f32>) -> bool {
    let (mut adds, add) = (false, Button::new("+ Roll up").quiet().name(format!("Roll up for {}", side.name())));
    form::ends(ui, |ui| adds = ui.add(add).clicked(), |ui| drop(widgets::heading(ui, side.name())));
    match floor {
        Some(bottom) => pieces::list(ui, bottom, |ui| cards(ui, open, action, side, floor)),
        None => cards(ui, open, action, side, floor),
    }
    adds
}

fn cards(ui: &mut Ui, open: &mut OpenGame, action: &mut Action, side: Side, floor: Option<f32>) {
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
        let (label, edge) = (format!("Pick {}", who.title()), mark.map(|(_, ink)| ink));
        let shown = ui.push_id(who.id, |ui| tile::member(ui, &label, edge, |ui| card(ui, open, who, mark))).inner;
        pieces::follow(&shown, floor.and(edge));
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
    tile::name_line(ui, pieces::name(ui, who), mark.map(|(word, ink)| RichText::new(word).color(ink)));
    pieces::health(ui, who);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        pieces::condition(ui, who);
        pieces::first_aid(ui, open, "round", who);
        if !who.is_conscious() {
            return;
        }
        let mut facts = format!("Defence {}", plain(game.defence(who, Reach::Melee).total()));
        if who.side == Side::Party {
            facts += &format!(" · Initiative {}", plain(game.initiative(who)));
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
