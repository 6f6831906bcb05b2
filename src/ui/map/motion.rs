//! What has just happened, played out over the tokens in under a second.

use std::f32::consts::{PI, TAU};

use egui::emath::easing::cubic_out;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, remap_clamp, vec2};

use super::board::Board;
use super::draw::Brush;
use super::plan::{Plan, Spot};
use crate::game::{Seen, Sight};
use crate::ui::kit::theme;

const SECONDS: f64 = 0.95;
/// The share of that time at which a blow lands.
const IMPACT: f32 = 0.16;

#[derive(Default)]
pub struct Motion {
    sights: Vec<Sight>,
    /// When it was first painted.
    began: Option<f64>,
}

impl Motion {
    /// Takes the place of whatever is still playing.
    pub fn start(&mut self, sights: Vec<Sight>) {
        *self = Self { sights, began: None };
    }

    /// Paints the tokens, and whatever is happening to them.
    pub fn paint(&mut self, brush: &Brush, board: &Board, plan: &mut Plan) {
        let now = brush.painter.ctx().input(|input| input.time);
        let time = ((now - *self.began.get_or_insert(now)) / SECONDS) as f32;
        self.sights.retain(|_| (0.0..1.0).contains(&time));
        if self.sights.is_empty() {
            return brush.tokens(board, plan);
        }
        brush.painter.ctx().request_repaint();
        let homes: Vec<Pos2> = plan.spots.iter().map(|spot| spot.centre).collect();
        self.sights.iter().for_each(|sight| _ = jostle(plan, *sight, time));
        brush.tokens(board, plan);
        plan.spots.iter_mut().zip(homes).for_each(|(spot, home)| spot.centre = home);
        let spots = || self.sights.iter().filter_map(|sight| Some((plan.spot(sight.who)?, sight.what)));
        spots().for_each(|(spot, what)| flourish(brush, plan, spot, what, time));
        for spot in &plan.spots {
            let own = self.sights.iter().filter(|sight| sight.who == spot.token.id);
            tell(brush, spot, own.map(|sight| sight.what), time);
        }
    }
}

/// How far `time` is through a stretch, from 0 to 1.
fn through(time: f32, from: f32, to: f32) -> f32 {
    remap_clamp(time, from..=to, 0.0..=1.0)
}

/// An attacker lunges, one who is missed leans away, and one who is hurt shudders.
fn jostle(plan: &mut Plan, Sight { who, what }: Sight, time: f32) -> Option<()> {
    let at = plan.spot(who)?.centre;
    let (lunge, reel) = ((through(time, 0.0, 2.0 * IMPACT) * PI).sin(), through(time, IMPACT, 0.6));
    let moves = match what {
        Seen::HitBy(by) => vec![(by, (at - plan.spot(by)?.centre).normalized() * 12.0 * lunge)],
        Seen::MissedBy(by) => {
            let way = (at - plan.spot(by)?.centre).normalized();
            vec![(by, way * 12.0 * lunge), (who, way.rot90() * 9.0 * lunge)]
        }
        Seen::Lost(_) | Seen::Hurt => vec![(who, vec2((reel * 3.0 * TAU).sin() * 6.0 * (1.0 - reel), 0.0))],
        _ => return None,
    };
    for (id, by) in moves {
        plan.spots.iter_mut().find(|spot| spot.token.id == id)?.centre += by;
    }
    Some(())
}

fn flourish(brush: &Brush, plan: &Plan, spot: &Spot, what: Seen, time: f32) {
    let (palette, after) = (brush.lines, through(time, IMPACT, 0.8));
    let ripple =
        |ink: Color32| brush.halo(spot, 26.0 * cubic_out(after), Stroke::new(3.0, ink.gamma_multiply(1.0 - after)));
    match what {
        Seen::HitBy(by) | Seen::MissedBy(by) => {
            plan.spot(by).into_iter().for_each(|by| streak(brush, by, spot, matches!(what, Seen::HitBy(_)), time));
        }
        _ if time < IMPACT => {}
        Seen::Lost(_) | Seen::Hurt => {
            for ray in (0..10_u8).map(|ray| Vec2::angled(0.3 + TAU * f32::from(ray) / 10.0)) {
                let [near, far] = [after, cubic_out(after)].map(|share| spot.size.radius * (0.9 + 1.1 * share));
                let pen = Stroke::new(3.0, palette.warning.gamma_multiply(1.0 - after));
                brush.painter.line_segment([spot.centre + ray * near, spot.centre + ray * far], pen);
            }
        }
        Seen::Afflicted(track, _) => ripple(palette.track(track)),
        Seen::Fell => ripple(palette.text),
        Seen::Regained(_) | Seen::Arrived => ripple(palette.side(spot.token.side)),
    }
}

/// The line of an attack: a solid arrow for a hit, and dashes for a miss.
fn streak(brush: &Brush, by: &Spot, on: &Spot, hit: bool, time: f32) {
    let (way, fade) = ((on.centre - by.centre).normalized(), 1.0 - through(time, 0.65, 1.0));
    let (tail, end) = (by.centre + way * by.size.radius * 0.7, on.centre - way * on.size.radius * 0.6);
    let head = tail.lerp(end, through(time, 0.0, IMPACT));
    let ink = brush.lines.text.gamma_multiply(fade);
    if hit {
        let (neck, across) = (head - way * 13.0, way.rot90());
        let glow = brush.lines.side(by.token.side).gamma_multiply(0.75 * fade);
        brush.painter.line_segment([tail, neck], Stroke::new(8.0, glow));
        brush.painter.line_segment([tail, neck], Stroke::new(3.0, ink));
        let barbs = vec![head, neck + across * 8.0, neck - across * 8.0];
        brush.painter.add(Shape::convex_polygon(barbs, ink, Stroke::new(1.5, glow)));
    } else {
        brush.dashed(&[tail, head], Stroke::new(2.5, ink));
    }
}

/// Words that rise from a token, one over another.
fn tell(brush: &Brush, spot: &Spot, seen: impl Iterator<Item = Seen>, time: f32) {
    let (palette, fade) = (brush.lines, through(time, IMPACT - 0.05, IMPACT) - through(time, 0.82, 1.0));
    let words = seen.filter_map(|what| match what {
        Seen::MissedBy(_) => Some(("Miss".into(), 19.0, palette.text)),
        Seen::Hurt => Some(("Hit".into(), 22.0, palette.warning)),
        Seen::Lost(amount) => Some((format!("−{amount}"), 30.0, palette.text)),
        Seen::Regained(amount) => Some((format!("+{amount}"), 26.0, palette.hero)),
        Seen::Afflicted(track, count) => Some((track.afflictions(count), 19.0, palette.track(track))),
        Seen::Fell => Some(("Down".into(), 22.0, palette.foe)),
        Seen::HitBy(_) | Seen::Arrived => None,
    });
    let lines: Vec<_> = words
        .map(|(text, size, ink)| (brush.painter.layout_no_wrap(text, theme::bold(size), Color32::PLACEHOLDER), ink))
        .collect();
    let (view, height) = (brush.painter.clip_rect(), lines.iter().map(|(line, _)| line.size().y).sum::<f32>());
    let rise = spot.size.radius * 0.5 + 18.0 * cubic_out(through(time, IMPACT, 1.0));
    let mut foot = (spot.centre.y - rise).max(view.top() + height);
    for (line, ink) in lines {
        foot -= line.size().y;
        let corner = Pos2::new(spot.centre.x - line.size().x / 2.0, foot).min(view.max - line.size()).max(view.min);
        let backing = Rect::from_min_size(corner, line.size()).expand2(vec2(7.0, -1.0));
        brush.painter.rect_filled(backing, 9.0, palette.well.gamma_multiply(0.85 * fade));
        brush.painter.galley(corner, line, ink.gamma_multiply(fade));
    }
}
