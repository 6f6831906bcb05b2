//! A card for each of the heroes' side, and a line for the foes' numbers.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Color32, Rect, Shape, Vec2, pos2, vec2};

use super::GAP;
use super::painter::{CORNER, ScaledPainter};
use crate::game::{Figure, PlayerView, Stress, words};
use crate::rules::DamageType;
use crate::rules::health::State;
use crate::table::Side;
use crate::ui::kit::{face, theme};

const CARD: Vec2 = Vec2::new(300.0, 112.0);
const MOST_IN_A_ROW: usize = 6;
/// More would leave the map no room. Everyone still has a token.
const MOST_ROWS: usize = 2;

/// Lays the cards along the foot of `room`, and returns their top.
pub fn show(painter: &ScaledPainter, room: Rect, view: &PlayerView) -> f32 {
    let party: Vec<_> = view.side(Side::Heroes).take(MOST_IN_A_ROW * MOST_ROWS).collect();
    let across = party.len().div_ceil(party.len().div_ceil(MOST_IN_A_ROW).max(1)).max(1);
    let width = ((room.width() + GAP) / across as f32 - GAP).min(CARD.x);
    let mut top = room.bottom() + GAP;
    for row in party.chunks(across).rev() {
        top -= CARD.y + GAP;
        let left = room.center().x - (row.len() as f32 * (width + GAP) - GAP) / 2.0;
        for (place, who) in row.iter().enumerate() {
            let corner = pos2(left + place as f32 * (width + GAP), top);
            card(painter, Rect::from_min_size(corner, vec2(width, CARD.y)), who, view);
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
    let (palette, inner) = (painter.palette, rect.shrink2(vec2(10.0, 8.0)));
    painter.panel(rect, if acting { palette.chosen } else { palette.card });
    painter.edge(rect, CORNER, if acting { palette.brass } else { palette.line });
    let is_spent = who.acted || who.state != State::Standing;
    let (ink, tint) = if is_spent { (palette.quiet, face::DIMMED) } else { (palette.hero, Color32::WHITE) };
    let portrait = Rect::from_min_size(inner.min, Vec2::splat((inner.width() * 0.28).min(62.0)));
    painter.face(portrait, who, tint);
    let words = inner.with_min_x(portrait.right() + 9.0);
    let line = |down: f32, text: &str, font, ink, short: f32| {
        painter.text(words.min + vec2(0.0, down), Align2::LEFT_TOP, text, font, ink, words.width() - short);
    };
    line(0.0, &who.short_name, theme::display(25.0), ink, 18.0);
    if who.acted {
        painter.text(inner.right_top(), Align2::RIGHT_TOP, "✓", theme::bold(18.0), palette.quiet, 30.0);
    }
    let Some(numbers) = &who.numbers else { return };
    let pools = numbers.luck_and_momentum.map(|(luck, momentum)| format!("Luck {luck} · Momentum {momentum}"));
    let pools = pools.or(numbers.minions.map(|count| format!("{count} standing"))).unwrap_or_default();
    let size = (words.width() / 10.6).clamp(4.0, 16.0).floor();
    line(26.0, &pools, theme::regular(size), palette.brass, 0.0);
    line(45.0, &remarks(who), theme::bold(size), palette.warning, 0.0);

    // Each track is as wide as its name needs.
    let name = |stress: &Stress| stress.track.map_or("Stress", DamageType::name);
    let weight = |stress: &Stress| name(stress).len() as f32 + 3.0;
    let unit = (inner.width() + 8.0) / numbers.stress.iter().map(weight).sum::<f32>();
    let mut left = inner.left();
    for stress in &numbers.stress {
        let corner = pos2(left, inner.bottom() - 30.0);
        left += unit * weight(stress);
        track(painter, Rect::from_min_max(corner, pos2(left - 8.0, inner.bottom())), name(stress), stress, size);
    }
}

fn track(painter: &ScaledPainter, rect: Rect, name: &str, stress: &Stress, size: f32) {
    let ink = stress.track.map_or(painter.palette.injury, |track| painter.palette.track(track));
    let words = format!("{name} {}", stress.left);
    painter.text(rect.min, Align2::LEFT_TOP, &words, theme::regular(size), painter.palette.text, rect.width() + 7.0);
    let bar = rect.with_min_y(rect.bottom() - 8.0);
    painter.shape(Shape::rect_filled(bar, 4.0, painter.palette.control));
    if stress.left > 0 {
        let share = f32::from(stress.left) / f32::from(stress.most.max(1));
        painter.shape(Shape::rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 4.0, ink));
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
