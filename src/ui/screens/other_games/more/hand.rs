//! One side's splits, each with its odds, and the boxes for its dice.

use egui::{Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{OpenGame, ink};
use crate::other_games::more::{DIE, MOST, Matchup, Seat};
use crate::ui::kit::widgets::{self, Field, Number};
use crate::ui::kit::{form, theme};
use crate::ui::screens::other_games::dice_box;

/// The width of a column of dice.
const DICE: f32 = 60.0;
const PERCENT: f32 = 52.0;

/// Returns whether Enter was pressed in a dice box.
pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, matchup: &Matchup, seat: Seat, typed: &mut [String; 3]) -> bool {
    let hand = matchup.hand(seat);
    let place = seat.of(["actor's split", "opponent's split"]);
    let mut split = hand.split;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        titles(ui, matchup, seat);
        for option in (0..=hand.free).rev() {
            if row(ui, matchup, seat, option).clicked() {
                split = option;
            }
        }
    });
    let mut entered = false;
    for (index, ((part, dice), typed)) in hand.parts.iter().zip(hand.dice()).zip(typed).enumerate() {
        let name = format!("{}: {}", hand.name(), part.name());
        ui.horizontal_wrapped(|ui| {
            form::caption(ui, part.name(), 74.0);
            if index == 0 && hand.pool.is_some() {
                ui.add(Number::new(format!("{name} dice"), &mut split).range(0..=MOST))
                    .on_hover_text("Click a row above, or type the number of dice");
            } else {
                let (_, rect) = ui.allocate_space(egui::Vec2::splat(theme::CONTROL));
                let ink = theme::palette(ui).text;
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, dice, theme::bold(15.0), ink);
            }
            if dice == 0 {
                typed.clear();
            } else {
                entered |= Field::entered(&dice_box::show(ui, &format!("{name} faces"), typed, dice.into(), DIE));
            }
        });
    }
    if split != hand.split {
        open.play(place, "split", |game, _| game.split(seat, split));
    }
    open.refusal(ui, place);
    entered
}

/// Large pools close up, so that all their splits stay in view.
fn row_height(matchup: &Matchup) -> f32 {
    if Seat::BOTH.into_iter().any(|seat| matchup.hand(seat).free > 6) { 16.0 } else { 21.0 }
}

/// The middle of each column of dice, and the cell of each chance.
fn cells(row: Rect, chances: usize) -> (Vec<f32>, Vec<Rect>) {
    let columns = || (0..chances).map(|index| index as f32);
    let dice_width = DICE + if chances == 1 { 24.0 } else { 0.0 };
    let start = row.left() + dice_width * chances as f32 + 10.0;
    let width = (row.right() - start) / chances as f32;
    let cell = |index| Rect::from_min_size(pos2(start + width * index, row.top()), vec2(width - 8.0, row.height()));
    (columns().map(|index| row.left() + dice_width * (index + 0.5)).collect(), columns().map(cell).collect())
}

fn titles(ui: &mut Ui, matchup: &Matchup, seat: Seat) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height(matchup)));
    let odds = matchup.odds(seat, 0);
    let (middles, cells) = cells(rect, odds.len());
    let write = |at, align, words: &str| {
        ui.painter().text(at, align, words, theme::regular(theme::BODY), theme::palette(ui).quiet)
    };
    for (x, part) in middles.into_iter().zip(&matchup.hand(seat).parts) {
        write(pos2(x, rect.center().y), Align2::CENTER_CENTER, part.name());
    }
    for (cell, (goal, _)) in cells.into_iter().zip(odds) {
        write(cell.left_center(), Align2::LEFT_CENTER, goal);
    }
}

fn row(ui: &mut Ui, matchup: &Matchup, seat: Seat, split: u8) -> Response {
    let (hand, odds, palette) = (matchup.hand(seat), matchup.odds(seat, split), theme::palette(ui));
    let (dice, chosen, is_choice) = (hand.dice_with(split), split == hand.split, hand.free > 0);
    let sense = if is_choice { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), row_height(matchup)), sense);
    response.widget_info(|| {
        let shares = hand.parts.iter().zip(dice).take(2).map(|(part, dice)| format!("{dice} {}", part.name()));
        let chances = odds.iter().map(|(goal, chance)| format!("{} {chance}", goal.to_lowercase()));
        let words = format!("{}: {}", hand.name(), shares.chain(chances).collect::<Vec<_>>().join(", "));
        WidgetInfo::selected(if is_choice { Role::RadioButton } else { Role::Label }, true, chosen, words)
    });

    let painter = ui.painter();
    if is_choice && chosen {
        painter.rect(rect, 5.0, palette.chosen, Stroke::new(1.0, palette.brass), StrokeKind::Inside);
    } else if is_choice && response.hovered() {
        painter.rect_filled(rect, 5.0, palette.control);
    }
    let (font, text) =
        if chosen { (theme::bold(theme::BODY), palette.text) } else { (theme::regular(theme::BODY), palette.quiet) };
    let (middles, cells) = cells(rect, odds.len());
    for (x, dice) in middles.into_iter().zip(dice) {
        painter.text(pos2(x, rect.center().y), Align2::CENTER_CENTER, dice, font.clone(), text);
    }
    let colours = [ink(ui, hand.figure.map(|figure| figure.side)), palette.brass];
    for ((cell, (_, chance)), colour) in cells.into_iter().zip(&odds).zip(colours) {
        painter.text(cell.left_center() + vec2(PERCENT - 5.0, 0.0), Align2::RIGHT_CENTER, chance, font.clone(), text);
        bar(ui, cell.with_min_x(cell.left() + PERCENT), chance.share(), colour);
    }
    widgets::focus_ring(ui, &response, 5.0);
    let response = if is_choice { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
    response.on_hover_ui(|ui| {
        for (goal, chance) in &odds {
            let (ways, all) = chance.fraction();
            ui.label(format!("{goal}: exactly {ways} in {all}"));
        }
    })
}

fn bar(ui: &Ui, cell: Rect, share: f32, colour: Color32) {
    let track = Rect::from_center_size(cell.center(), vec2(cell.width(), 7.0));
    ui.painter().rect_filled(track, 2.0, theme::palette(ui).line);
    ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share), 2.0, colour);
}
