//! The goals and clocks that the players know of.

use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::painter::ScaledPainter;
use crate::game::Stake;
use crate::table::GoalState;
use crate::ui::kit::theme;

const LINE: f32 = 32.0;
const SIZE: f32 = 21.0;
const WIDEST: f32 = 520.0;
const PITCH: f32 = 22.0;
const APART: f32 = 36.0;

/// Sets them in the `header` if they all fit there, or else in lines from the top of `room`. Returns where those end.
pub fn show(painter: &ScaledPainter, header: Rect, room: Rect, stakes: &[Stake]) -> f32 {
    let widths: Vec<f32> = stakes.iter().map(|stake| Look::of(painter, stake).width(painter) + APART).collect();
    let is_in_header = widths.iter().sum::<f32>() - APART <= header.width();
    let mut at = match is_in_header {
        true => header.left_center() - vec2(0.0, 4.0),
        false => room.left_top() + vec2(0.0, LINE / 2.0 - 4.0),
    };
    for (stake, width) in stakes.iter().zip(widths) {
        if !is_in_header && at.x > room.left() && at.x + width - APART > room.right() {
            if at.y > room.center().y {
                break;
            }
            at = pos2(room.left(), at.y + LINE);
        }
        Look::of(painter, stake).paint(painter, at);
        at.x += width;
    }
    if is_in_header { room.top() } else { at.y + LINE / 2.0 + 4.0 }
}

struct Look {
    words: String,
    ink: Color32,
    filled: u8,
    segments: u8,
}

impl Look {
    fn of(painter: &ScaledPainter, stake: &Stake) -> Self {
        let palette = painter.palette;
        let goal = |words: String, ink| Self { words, ink, filled: 0, segments: 0 };
        match stake {
            Stake::Goal { words, state: GoalState::Met } => goal(words.clone(), palette.hero),
            Stake::Goal { words, state: GoalState::Failed } => goal(words.clone(), palette.foe),
            Stake::Goal { words, .. } => goal(format!("◆ {words}"), palette.text),
            Stake::Clock { title, filled, segments } => {
                Self { words: title.clone(), ink: palette.brass, filled: *filled, segments: *segments }
            }
        }
    }

    fn pitch(&self) -> f32 {
        PITCH.min(WIDEST / f32::from(self.segments.max(1)))
    }

    fn width(&self, painter: &ScaledPainter) -> f32 {
        let laid = painter.wrapped(painter.job(&self.words, theme::bold(SIZE), self.ink), f32::INFINITY, Align::Min);
        painter.size(&laid).x.min(WIDEST) + self.pitch() * f32::from(self.segments)
    }

    fn paint(&self, painter: &ScaledPainter, mut at: Pos2) {
        at.x = painter.text(at, Align2::LEFT_CENTER, &self.words, theme::bold(SIZE), self.ink, WIDEST).right();
        for segment in 0..self.segments {
            at.x += self.pitch();
            let radius = self.pitch() * 0.38;
            painter.shape(match segment < self.filled {
                true => Shape::circle_filled(at, radius, self.ink),
                false => Shape::circle_stroke(at, radius, Stroke::new(1.5, self.ink)),
            });
        }
    }
}
