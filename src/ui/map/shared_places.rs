//! Where the narrator's map has put each token, so that "the one on the left" means the same to the players.

use egui::{Context, Id};

use super::board::Board;
use super::plan::Plan;
use crate::page::Point;
use crate::table::{CombatantId, Place};
use crate::ui::kit::paint::point;

#[derive(Clone)]
struct Shown {
    who: CombatantId,
    /// As the game has it. Once that changes, `at` is out of date.
    place: Place,
    at: Point,
}

fn id() -> Id {
    Id::unique("where the narrator sees the tokens")
}

pub fn publish(ctx: &Context, plan: &Plan) {
    // A gap in the ranks would give away someone who is hidden.
    if plan.spots.iter().any(|spot| spot.token.hidden) {
        return;
    }
    let shown = plan.spots.iter().filter_map(|spot| {
        Some(Shown { who: spot.token.id, place: spot.token.place?, at: point(plan.to_screen.inverse() * spot.centre) })
    });
    let shown: Vec<_> = shown.collect();
    ctx.data_mut(|data| data.insert_temp(id(), shown));
}

pub fn adopt(ctx: &Context, board: &mut Board) {
    let shown: Vec<Shown> = ctx.data(|data| data.get_temp(id())).unwrap_or_default();
    for token in &mut board.tokens {
        if let Some(shown) = shown.iter().find(|shown| shown.who == token.id && Some(shown.place) == token.place) {
            token.place = Some(Place { at: Some(shown.at), ..shown.place });
        }
    }
}
