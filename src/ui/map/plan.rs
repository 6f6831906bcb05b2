//! A board laid out on the screen: where each zone, label and token is in this frame.

use egui::emath::TSTransform;
use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Painter, Pos2, Rect, Vec2, vec2};

use super::board::{Board, Token};
use super::layout::{self, Caption, Occupant, Room, Seating, Size, WantedPlace};
use crate::page::{Point, polygon};
use crate::rules::Range;
use crate::table::map::Zone;
use crate::table::{CombatantId, Place, Side};
use crate::ui::kit::paint::{point, pos};
use crate::ui::kit::theme::{self, BODY};

pub const LABEL_HEIGHT: f32 = 21.0;
pub const LABEL_PADDING: f32 = 8.0;
pub const NAME_PADDING: f32 = 5.0;
const STRADDLE: f32 = 14.0;
pub const OFF_THE_MAP: &str = "Off the map";

pub struct Plan<'a> {
    pub areas: Vec<Area<'a>>,
    pub spots: Vec<Spot<'a>>,
    pub to_screen: TSTransform,
}

/// A zone, or the place for tokens that are in none.
pub struct Area<'a> {
    pub zone: Option<&'a Zone>,
    pub label: Option<Rect>,
    pub terrain: Option<Rect>,
    /// Measured from `origin`, so that panning leaves the seating alone.
    room: Room,
    origin: Vec2,
    size: Size,
}

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub token: &'a Token,
    pub centre: Pos2,
    pub size: Size,
    name_width: f32,
}

/// The last frame's seating of each room, which seldom changes.
#[derive(Default)]
pub struct Seatings(Vec<Seated>);

struct Seated {
    room: Room,
    /// In the order of the room's occupants.
    who: Vec<CombatantId>,
    seating: Seating,
}

impl Seatings {
    /// Those who were in the room already stay where they stood, unless they have been moved.
    fn seat(&self, room: &Room, who: &[CombatantId]) -> Seating {
        let Some(last) = self.0.iter().find(|last| last.room.outline == room.outline) else { return room.seat() };
        if last.room == *room && last.who == who {
            return last.seating.clone();
        }
        let unmoved = |index: usize| {
            let was = last.who.iter().position(|id| *id == who[index])?;
            let is_same = match (last.room.occupants[was].wish, room.occupants[index].wish) {
                (WantedPlace::Beside(old), WantedPlace::Beside(new)) => last.who[old] == who[new],
                (WantedPlace::Beside(_) | WantedPlace::Seat(..), WantedPlace::Seat(..)) => true,
                (old, new) => old == new,
            };
            last.seating.centres.get(was).copied().filter(|_| is_same)
        };
        let stood =
            |index| unmoved(index).filter(|_| layout::leaders(&room.occupants, index).all(|it| unmoved(it).is_some()));
        room.seat_around(&(0..who.len()).map(stood).collect::<Vec<_>>())
    }
}

impl Spot<'_> {
    pub fn body(&self) -> Rect {
        Rect::from_center_size(self.centre, Vec2::splat(2.0 * self.size.radius))
    }
}

impl<'a> Plan<'a> {
    pub fn new(painter: &Painter, board: &'a Board, view: Rect, to_screen: TSTransform, kept: &mut Seatings) -> Self {
        let zones = board.map.as_ref().map_or(&[][..], |map| &map.zones);
        let present = zones.iter().filter(|zone| !board.scenery.absent.contains(&zone.id));
        let mut areas: Vec<Area> = present.map(|zone| Area::zone(painter, zone, zones, to_screen)).collect();
        let homeless = board.tokens.iter().filter(|token| board.zone_of(token).is_none()).count();
        if board.map.is_none() {
            areas.push(Area::open(
                view.shrink2(vec2(12.0, 0.0)).with_min_y(view.top() + 8.0).with_max_y(view.bottom() - 34.0),
            ));
        } else if homeless > 0 {
            areas.push(Area::tray(painter, view, homeless));
        }

        let (mut spots, mut seatings) = (Vec::new(), Vec::new());
        for area in &mut areas {
            let here = area.zone.map(|zone| zone.id);
            let tokens: Vec<&Token> =
                board.tokens.iter().filter(|t| board.zone_of(t).map(|zone| zone.id) == here).collect();
            area.room.occupants = area.occupants(painter, board, &tokens, to_screen.scaling);
            let who: Vec<_> = tokens.iter().map(|token| token.id).collect();
            let seating = kept.seat(&area.room, &who);
            for ((token, occupant), &centre) in tokens.into_iter().zip(&area.room.occupants).zip(&seating.centres) {
                spots.push(Spot {
                    token,
                    centre: centre + area.origin,
                    size: if token.defeated { Size { caption: Caption::None, ..seating.size } } else { seating.size },
                    name_width: occupant.name_width,
                });
            }
            area.size = seating.size;
            seatings.push(Seated { room: area.room.clone(), who, seating });
        }
        kept.0 = seatings;
        Self { areas, spots, to_screen }
    }

    pub fn spot(&self, id: CombatantId) -> Option<&Spot<'a>> {
        self.spots.iter().find(|spot| spot.token.id == id)
    }

    /// The place in a zone nearest to `wish` where this token would cover nothing.
    pub fn place(&self, spot: &Spot, zone: &Zone, wish: Pos2) -> Place {
        let free = self.areas.iter().find(|area| area.zone.is_some_and(|own| own.id == zone.id)).and_then(|area| {
            let others = self.spots.iter().filter(|other| other.token.id != spot.token.id);
            let taken: Vec<Rect> =
                others.flat_map(|other| other.size.footprint(other.centre - area.origin, other.name_width)).collect();
            Some(area.room.free_near(wish - area.origin, area.size, spot.name_width, &taken)? + area.origin)
        });
        Place { zone: zone.id, at: Some(point(self.to_screen.inverse() * free.unwrap_or(wish))) }
    }
}

impl<'a> Area<'a> {
    fn zone(painter: &Painter, zone: &'a Zone, all: &[Zone], to_screen: TSTransform) -> Self {
        let scaled = |zone: &Zone| zone.outline.iter().map(|&corner| corner * to_screen.scaling).collect::<Vec<_>>();
        let (outline, bounds) = (scaled(zone), layout::bounds(&zone.outline).shrink(1.0));
        let area = |zone: &Zone| polygon::signed_area(&zone.outline).abs();
        let is_within = |other: &&Zone| bounds.intersects(layout::bounds(&other.outline)) && area(other) < area(zone);
        let holes = all.iter().filter(is_within).map(scaled).collect();
        // Room is kept for the longest range, so that picking a token moves nothing.
        let range = width(painter, &range_text(Range::TooFar), theme::regular(BODY));
        // A label straddles its zone's edge where that covers no other zone, which leaves the tokens more room.
        let outward = |label: Rect, down: f32| {
            let moved = label.translate(vec2(0.0, down * STRADDLE));
            let covers = |other: &Zone| {
                let edge = moved.center().y + down * (LABEL_HEIGHT / 2.0 + 2.0 * STRADDLE);
                let corners = [moved.left(), moved.center().x, moved.right()].map(|x| Point(x, edge));
                corners.into_iter().any(|corner| polygon::contains(&other.outline, corner * to_screen.scaling.recip()))
            };
            if all.iter().any(|other| other.id != zone.id && covers(other)) { label } else { moved }
        };
        let label = outward(layout::label_place(&outline, label_size(painter, &zone.name) + vec2(range, 0.0)), -1.0);
        let terrain = terrain_text(zone).map(|text| {
            let upside_down: Vec<Point> = outline.iter().map(|&Point(x, y)| Point(x, -y)).collect();
            let place = layout::label_place(&upside_down, padded(width(painter, &text, theme::regular(BODY))));
            let top = (-place.bottom()).max(label.bottom() + 2.0);
            outward(place.translate(vec2(0.0, top - place.top())), 1.0)
        });
        let origin = to_screen.translation;
        // The view may end at the zone's edge.
        let in_view = |label: Rect| {
            let (label, view) = (label.translate(origin), painter.clip_rect().shrink(2.0));
            let over = (view.top() - label.top()).max(0.0) - (label.bottom() - view.bottom()).max(0.0);
            label.translate(vec2(0.0, over.clamp(-STRADDLE - 4.0, STRADDLE + 4.0)))
        };
        Self {
            zone: Some(zone),
            label: Some(in_view(label)),
            terrain: terrain.map(in_view),
            room: Room {
                outline,
                holes,
                reserved: terrain.into_iter().chain([label]).collect(),
                occupants: Vec::new(),
            },
            origin,
            size: Size::FULL,
        }
    }

    fn open(rect: Rect) -> Self {
        let outline = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()].map(point).to_vec();
        let room = Room { outline, holes: Vec::new(), reserved: Vec::new(), occupants: Vec::new() };
        Self { zone: None, label: None, terrain: None, room, origin: Vec2::ZERO, size: Size::FULL }
    }

    fn tray(painter: &Painter, view: Rect, tokens: usize) -> Self {
        let label = Rect::from_min_size(view.min + vec2(8.0, 16.0), label_size(painter, OFF_THE_MAP));
        let size = vec2(label.width() + 14.0 + 38.0 * tokens as f32, 44.0);
        let mut tray = Self::open(Rect::from_min_size(view.min + vec2(4.0, 4.0), size).intersect(view));
        tray.room.reserved.push(label);
        Self { label: Some(label), ..tray }
    }

    pub fn outline(&self) -> Vec<Pos2> {
        self.room.outline.iter().map(|&corner| pos(corner) + self.origin).collect()
    }

    fn occupants(&self, painter: &Painter, board: &Board, tokens: &[&Token], scale: f32) -> Vec<Occupant> {
        let bounds = layout::bounds(&self.room.outline);
        let wish = |token: &&Token| match token.place.and_then(|place| place.at).filter(|_| self.zone.is_some()) {
            Some(at) => WantedPlace::At(pos(at * scale)),
            None => {
                let before = board.tokens.iter().take_while(|other| other.id != token.id);
                let across = match (self.zone, token.side) {
                    (Some(_), Side::Heroes) => 0.45,
                    (Some(_), Side::Foes) => 0.55,
                    (None, Side::Heroes) => 0.25,
                    (None, Side::Foes) => 0.75,
                };
                let side = bounds.lerp_inside(vec2(across, 0.47));
                WantedPlace::Seat(before.filter(|other| other.side == token.side).count(), side)
            }
        };
        // The fallen give up their names, to leave room for those who fight on.
        let name_width = |token: &Token| match token.defeated {
            true => 0.0,
            false => width(painter, &token.short_name, theme::regular(BODY)) + 2.0 * NAME_PADDING,
        };
        let mut occupants: Vec<Occupant> =
            tokens.iter().map(|token| Occupant { wish: wish(token), name_width: name_width(token) }).collect();
        gather(&mut occupants, board, tokens);
        occupants
    }
}

/// Whoever made a contact stands by the other, unless the narrator has put them somewhere.
fn gather(occupants: &mut [Occupant], board: &Board, tokens: &[&Token]) {
    let index = |id| tokens.iter().position(|token| token.id == id);
    for (goes, stays) in board.contacts.iter().filter_map(|&(a, b)| index(a).zip(index(b))) {
        let loops = goes == stays || layout::leaders(occupants, stays).any(|leader| leader == goes);
        if matches!(occupants[goes].wish, WantedPlace::Seat(..)) && !loops {
            occupants[goes].wish = WantedPlace::Beside(stays);
        }
    }
}

pub fn range_text(range: Range) -> String {
    format!(" · {}", range.name())
}

pub fn terrain_text(zone: &Zone) -> Option<String> {
    let secret = if zone.terrain.secret { " · secret" } else { "" };
    match (zone.terrain.difficulty, zone.terrain.danger) {
        (0, 0) => None,
        (difficulty, 0) => Some(format!("▲ D{difficulty}{secret}")),
        (difficulty, danger) => Some(format!("▲ D{difficulty} · Danger {danger}{secret}")),
    }
}

/// A zone's name, lettered as on a chart.
pub fn lettering(name: &str, ink: Color32) -> LayoutJob {
    let format = TextFormat { extra_letter_spacing: 1.0, ..TextFormat::simple(theme::display(BODY), ink) };
    LayoutJob::single_section(name.to_uppercase(), TextFormat { valign: egui::Align::Center, ..format })
}

fn label_size(painter: &Painter, name: &str) -> Vec2 {
    padded(painter.layout_job(lettering(name, Color32::PLACEHOLDER)).size().x)
}

fn padded(width: f32) -> Vec2 {
    vec2(width + 2.0 * LABEL_PADDING, LABEL_HEIGHT)
}

pub fn width(painter: &Painter, text: &str, font: FontId) -> f32 {
    painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}
