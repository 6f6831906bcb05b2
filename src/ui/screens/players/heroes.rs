//! A card for each of the heroes' side, and a line for the foes' numbers.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Rect, Shape, Vec2, pos2, vec2};

use super::painter::{CORNER, ScaledPainter};
use crate::game::{Figure, PlayerView, Stress, words};
use crate::rules::DamageType;
use crate::rules::health::State;
use crate::table::Side;
use crate::ui::kit::theme;

const CARD: Vec2 = Vec2::new(330.0, 142.0);
const GAP: f32 = 10.0;
const MOST_IN_A_ROW: usize = 7;
/// More would leave the map no room. Everyone still has a token.
const MOST_ROWS: usize = 2;

/// Lays the cards along the foot of `room`, and returns their top.
pub fn show(painter: &ScaledPainter, room: Rect, view: &PlayerView) -> f32 {
    let party: Vec<_> = view.side(Side::Heroes).take(MOST_IN_A_ROW * MOST_ROWS).collect();
    let across = party.len().div_ceil(party.len().div_ceil(MOST_IN_A_ROW).max(1)).max(1);
    let width = ((room.width() + GAP) / across as f32 - GAP).min(CARD.x);
    let height = CARD.y + if party.iter().any(|who| !remarks(who).is_empty()) { 22.0 } else { 0.0 };
    let mut top = room.bottom() + GAP;
    for row in party.chunks(across).rev() {
        top -= height + GAP;
        let left = room.center().x - (row.len() as f32 * (width + GAP) - GAP) / 2.0;
        for (place, who) in row.iter().enumerate() {
            let corner = pos2(left + place as f32 * (width + GAP), top);
            card(painter, Rect::from_min_size(corner, vec2(width, height)), who, view);
        }
    }
    top
}

fn remarks(who: &Figure) -> String {
    let state = (who.state != State::Standing).then(|| words::state(who.state).to_owned());
    let hurts = who.numbers.iter().flat_map(|numbers| &numbers.stress).filter_map(afflictions);
    state.into_iter().chain(hurts).chain(who.tags.iter().cloned()).collect::<Vec<_>>().join(" · ")
}

fn afflictions(stress: &Stress) -> Option<String> {
    (stress.afflictions > 0).then(|| match stress.track {
        Some(track) => track.afflictions(stress.afflictions),
        None => words::count(stress.afflictions, "Affliction"),
    })
}

fn card(painter: &ScaledPainter, rect: Rect, who: &Figure, view: &PlayerView) {
    let acting = view.acting == Some(who.id);
    let (palette, inner) = (painter.palette, rect.shrink2(vec2(13.0, 10.0)));
    painter.panel(rect, if acting { palette.chosen } else { palette.card });
    painter.edge(rect, CORNER, if acting { palette.brass } else { palette.line });
    let ink = if who.acted || who.state != State::Standing { palette.quiet } else { palette.hero };
    painter.text(inner.min, Align2::LEFT_TOP, &who.short_name, theme::display(28.0), ink, inner.width() - 22.0);
    if who.acted {
        painter.text(inner.right_top(), Align2::RIGHT_TOP, "✓", theme::bold(20.0), palette.quiet, 30.0);
    }
    let Some(numbers) = &who.numbers else { return };
    for (row, stress) in numbers.stress.iter().enumerate() {
        let corner = inner.min + vec2(0.0, 32.0 + 22.0 * row as f32);
        track(painter, Rect::from_min_size(corner, vec2(inner.width(), 22.0)), stress);
    }
    let pools = numbers.luck_and_momentum.map(|(luck, momentum)| format!("Luck {luck} · Momentum {momentum}"));
    let pools = pools.or(numbers.minions.map(|count| format!("{count} standing"))).unwrap_or_default();
    let font = theme::bold((inner.width() / 11.0).min(18.0).floor());
    painter.text(inner.min + vec2(0.0, 101.0), Align2::LEFT_TOP, &pools, font, palette.brass, inner.width());
    let at = inner.min + vec2(0.0, 125.0);
    painter.text(at, Align2::LEFT_TOP, &remarks(who), theme::regular(16.0), palette.warning, inner.width());
}

fn track(painter: &ScaledPainter, rect: Rect, stress: &Stress) {
    let ink = stress.track.map_or(painter.palette.injury, |track| painter.palette.track(track));
    let name = stress.track.map_or("Stress", DamageType::name);
    painter.text(rect.left_center(), Align2::LEFT_CENTER, name, theme::regular(16.0), ink, 84.0);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &stress.left.to_string(), theme::bold(19.0), ink, 40.0);
    let pitch = (rect.width() - 110.0).max(0.0) / f32::from(stress.most.max(1));
    for pip in 0..stress.most {
        let corner = rect.left_center() + vec2(84.0 + pitch * f32::from(pip), -6.0);
        let fill = if pip < stress.left { ink } else { painter.palette.control };
        painter.shape(Shape::rect_filled(Rect::from_min_size(corner, vec2(pitch * 0.8, 12.0)), 2.0, fill));
    }
}

/// Writes whatever numbers the standing foes have along the foot of `room`, and returns their top.
pub fn foes(painter: &ScaledPainter, room: Rect, view: &PlayerView) -> f32 {
    let mut job = LayoutJob::default();
    for who in view.side(Side::Foes).filter(|who| who.state < State::BlackedOut) {
        let Some(numbers) = &who.numbers else { continue };
        let stress = numbers.stress.iter().flat_map(|stress| {
            let name = stress.track.map_or("Stress", DamageType::name);
            [format!("{name} {}/{}", stress.left, stress.most)].into_iter().chain(afflictions(stress))
        });
        let facts: Vec<_> = stress.chain(numbers.minions.map(|count| format!("{count} standing"))).collect();
        job.append(&who.short_name, 0.0, TextFormat::simple(theme::bold(18.0), painter.palette.foe));
        let facts = format!(" {}     ", facts.join(", "));
        job.append(&facts, 0.0, TextFormat::simple(theme::regular(18.0), painter.palette.text));
    }
    if job.is_empty() {
        return room.bottom();
    }
    job.wrap.max_rows = 3;
    painter.put(room.left_bottom(), Align2::LEFT_BOTTOM, painter.wrapped(job, room.width(), Align::Min)).top() - GAP
}
