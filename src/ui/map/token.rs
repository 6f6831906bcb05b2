//! Paints the tokens: a face in a ring, with its marks and its name.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::board::{self, Board, Part};
use super::draw::Brush;
use super::layout::{BRIEF_NAME, Caption, NAME_HEIGHT};
use super::plan::{self, NAME_PADDING, Plan, Spot};
use crate::table::CombatantId;
use crate::ui::kit::face;
use crate::ui::kit::theme::{self, BODY, SMALL};

impl Brush<'_> {
    pub fn tokens(&self, board: &Board, plan: &Plan) {
        for (a, b) in board.contacts.iter().filter_map(|&(a, b)| plan.spot(a).zip(plan.spot(b))) {
            self.contact(a.centre, b.centre);
        }
        let in_view = self.painter.clip_rect().expand(60.0);
        let spots = plan.spots.iter().filter(|spot| in_view.contains(spot.centre));
        // A layer at a time, so that no neighbour covers a name, and a row of like faces is drawn at one go.
        for layer in [Self::plinth, Self::face, Self::rings, Self::captions] {
            spots.clone().for_each(|spot| layer(self, spot));
        }
    }

    /// The tokens during a drag: a trace where the held one stood, and a ring round the one that it would touch.
    pub fn in_hand(&self, board: &Board, plan: &mut Plan, held: &Spot, partner: Option<CombatantId>) {
        if let Some(index) = plan.spots.iter().position(|spot| spot.token.id == held.token.id) {
            let home = plan.spots.remove(index);
            let trace = Stroke::new(1.5, self.lines.text.gamma_multiply(0.6));
            self.painter.rect_stroke(home.body(), corner(&home, 0.0), trace, StrokeKind::Inside);
            self.dashed(&[home.centre, held.centre], trace);
        }
        self.tokens(board, plan);
        if let Some(partner) = partner.and_then(|id| plan.spot(id)) {
            self.halo(partner, 3.0, Stroke::new(2.5, self.lines.text));
        }
        for layer in [Self::plinth, Self::face, Self::rings, Self::captions] {
            layer(self, held);
        }
    }

    fn contact(&self, a: Pos2, b: Pos2) {
        self.painter.line_segment([a, b], Stroke::new(7.0, self.lines.well.gamma_multiply(0.7)));
        self.painter.line_segment([a, b], Stroke::new(3.5, self.lines.brass));
    }

    /// What lies under the face: a glow if it is selected, and the bed of its ring.
    fn plinth(&self, spot: &Spot) {
        let body = spot.body();
        if spot.token.part == Some(Part::Selected) {
            for grown in [13.0, 10.0, 7.0] {
                self.painter.rect_filled(
                    body.expand(grown),
                    corner(spot, grown),
                    self.lines.brass.gamma_multiply(0.16),
                );
            }
        }
        if !spot.token.hidden && !spot.token.defeated {
            let shadow = body.translate(vec2(0.5, 2.0)).expand(1.5);
            self.painter.rect_filled(shadow, corner(spot, 1.5), self.lines.shadow);
            self.painter.rect_filled(body, corner(spot, 0.0), self.lines.control);
        }
    }

    fn face(&self, spot: &Spot) {
        let token = spot.token;
        let tint = match (token.defeated, token.hidden, token.acted) {
            (true, ..) => face::DIMMED.gamma_multiply(0.7),
            (_, true, _) => Color32::WHITE.gamma_multiply(0.5),
            (.., true) => face::DIMMED,
            _ => Color32::WHITE,
        };
        token.face().fill(self.painter, self.pictures, spot.body().shrink(ring_width(spot)), tint, self.zoom);
    }

    fn rings(&self, spot: &Spot) {
        let (token, width) = (spot.token, ring_width(spot));
        let (ring, share) = (Stroke::new(width, self.lines.side(token.side)), token.vigour.unwrap_or(1.0));
        if token.defeated {
            let reach = spot.size.radius * 0.5;
            for pen in [Stroke::new(width + 2.5, self.lines.well), Stroke::new(width, self.lines.text)] {
                for slant in [vec2(reach, reach), vec2(reach, -reach)] {
                    self.painter.line_segment([spot.centre - slant, spot.centre + slant], pen);
                }
            }
        } else if token.hidden {
            self.painter.extend(Shape::dashed_line(&rim(spot, -width / 2.0, share), ring, 3.0, 4.0));
        } else if share < 1.0 {
            self.painter.add(Shape::line(rim(spot, -width / 2.0, share), ring));
        } else {
            self.painter.rect_stroke(spot.body(), corner(spot, 0.0), ring, StrokeKind::Inside);
        }
        match token.part {
            Some(Part::Selected) => self.halo(spot, 2.0, Stroke::new(2.5, self.lines.brass)),
            Some(Part::Target) => self.dashed(&rim(spot, 4.0, 1.0), Stroke::new(2.5, self.lines.text)),
            None => {}
        }
    }

    pub(super) fn halo(&self, spot: &Spot, grown: f32, stroke: Stroke) {
        self.painter.rect_stroke(spot.body().expand(grown), corner(spot, grown), stroke, StrokeKind::Outside);
    }

    /// The name below and the key beside it, a pack's count at one shoulder, and a tick at the other.
    fn captions(&self, spot: &Spot) {
        let (token, palette, radius) = (spot.token, self.lines, spot.size.radius);
        if token.defeated {
            return;
        }
        let (name, side) = (TextFormat::simple(theme::regular(BODY), palette.text), palette.side(token.side));
        let below = spot.centre + vec2(0.0, radius + NAME_HEIGHT / 2.0);
        let badge = |towards: Vec2, text: &str, fill, ink| {
            let (centre, size) = (spot.centre + towards * radius * 0.8, if radius > 20.0 { 9.5 } else { 7.5 });
            self.painter.circle(centre, size, fill, Stroke::new(1.0, palette.well));
            let font = theme::bold(if radius > 20.0 { BODY } else { SMALL });
            self.painter.text(centre, Align2::CENTER_CENTER, text, font, ink);
        };
        match spot.size.caption {
            Caption::Full => {
                let job = LayoutJob::single_section(token.short_name.clone(), name);
                self.pill(below, job, NAME_PADDING, NAME_HEIGHT - 1.0, 0.88);
            }
            Caption::Brief => {
                let mut cuts =
                    (3..=token.short_name.len()).rev().map(|letters| board::shorten(&token.short_name, letters));
                let brief = cuts.find(|cut| plan::width(self.painter, cut, theme::regular(BODY)) <= BRIEF_NAME - 2.0);
                let job = LayoutJob::single_section(brief.unwrap_or_else(|| token.short_name.clone()), name);
                self.pill(below, job, 2.0, NAME_HEIGHT - 1.0, 0.88);
            }
            Caption::None => {}
        }
        if let Some(key) = token.key {
            badge(vec2(-1.1, 0.7), &key.to_string(), side, palette.on_ink);
        }
        if let Some(count) = token.count {
            badge(vec2(1.0, -1.0), &count.to_string(), palette.text, palette.on_ink);
        }
        if token.acted {
            badge(vec2(-1.0, -1.0), "✓", palette.well, palette.text);
        }
    }
}

fn ring_width(spot: &Spot) -> f32 {
    (spot.size.radius * 0.15).clamp(2.5, 4.0)
}

fn corner(spot: &Spot, grown: f32) -> f32 {
    grown + face::corner(spot.token.side, 2.0 * spot.size.radius)
}

/// A share of a token's outline, clockwise from the top.
fn rim(spot: &Spot, grown: f32, share: f32) -> Vec<Pos2> {
    let (half, round) = (spot.size.radius + grown, corner(spot, grown));
    let steps = (share * 64.0).ceil().max(1.0);
    let point = |step: u8| {
        let ray = Vec2::angled(TAU * share * f32::from(step) / steps - FRAC_PI_2);
        let (to_side, hub) = (half / ray.abs().max_elem(), Vec2::splat(half - round));
        // A ray that leaves by a corner meets its arc, and not a side.
        let along = ray.abs().dot(hub);
        let to_arc = along + (along * along - hub.length_sq() + round * round).max(0.0).sqrt();
        spot.centre + ray * if ray.abs().min_elem() * to_side > half - round { to_arc } else { to_side }
    };
    (0..=steps as u8).map(point).collect()
}
