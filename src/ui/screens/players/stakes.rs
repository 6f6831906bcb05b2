//! The goals and clocks that the players know of.

use egui::{Align2, Rect, Shape, Stroke, pos2};

use super::painter::ScaledPainter;
use crate::game::Stake;
use crate::table::GoalState;
use crate::ui::kit::theme;

const LINE: f32 = 40.0;
const SIZE: f32 = 24.0;
const WIDEST: f32 = 520.0;
const PITCH: f32 = 22.0;

/// Sets them in lines from the top of `room`, and returns where those end.
pub fn show(painter: &ScaledPainter, room: Rect, stakes: &[Stake]) -> f32 {
    let (palette, mut at) = (painter.palette, pos2(room.right(), room.top() - LINE / 2.0 - 4.0));
    for stake in stakes {
        let (words, ink, filled, segments) = match stake {
            Stake::Goal { words, state: GoalState::Met } => (words, palette.hero, 0, 0),
            Stake::Goal { words, state: GoalState::Failed } => (words, palette.foe, 0, 0),
            Stake::Goal { words, .. } => (words, palette.text, 0, 0),
            Stake::Clock { title, filled, segments } => (title, palette.brass, *filled, *segments),
        };
        let laid = painter.wrapped(painter.job(words, theme::bold(SIZE), ink), f32::INFINITY, egui::Align::Min);
        let pitch = PITCH.min(WIDEST / f32::from(segments.max(1)));
        if at.x + painter.size(&laid).x.min(WIDEST) + pitch * f32::from(segments) > room.right() {
            if at.y > room.center().y {
                break;
            }
            at = pos2(room.left(), at.y + LINE);
        }
        at.x = painter.text(at, Align2::LEFT_CENTER, words, theme::bold(SIZE), ink, WIDEST).right();
        for segment in 0..segments {
            at.x += pitch;
            let radius = pitch * 0.38;
            painter.shape(match segment < filled {
                true => Shape::circle_filled(at, radius, ink),
                false => Shape::circle_stroke(at, radius, Stroke::new(1.5, ink)),
            });
        }
        at.x += 48.0;
    }
    room.top().max(at.y + LINE / 2.0 + 4.0)
}
