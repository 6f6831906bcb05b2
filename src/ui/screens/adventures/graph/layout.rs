//! Places the beats: a column for each scene, and within it a layer for each step onward.

use std::collections::{BTreeSet, HashMap};

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use rust_sugiyama::configure::{Config, RankingType};

use super::routes::{self, BETWEEN_SCENES, GAP, Seat};
use crate::adventure::Adventure;

pub const NODE: Vec2 = vec2(156.0, 60.0);
const PADDING: f32 = 12.0;
const HEADING: f32 = 48.0;
/// Past so many beats or branches in a scene, layering is slow and the picture unreadable, so they go in rows.
const MOST_LAYERED: usize = 120;
const IN_A_ROW: usize = 6;

#[derive(Default)]
pub struct Layout {
    /// In the order of the adventure's scenes.
    pub scenes: Vec<Rect>,
    /// In the order of its beats.
    pub beats: Vec<Seat>,
    /// From one of those to another.
    pub ways: BTreeSet<(usize, usize)>,
    pub size: Vec2,
}

impl Layout {
    pub fn of(adventure: &Adventure) -> Self {
        let numbers: HashMap<_, _> = adventure.beats().zip(0..).map(|(beat, number)| (&beat.id, number)).collect();
        let ways = adventure.beats().zip(0..).flat_map(|(beat, from)| beat.ways().map(move |to| (from, to)));
        let ways = ways.filter_map(|(from, to)| Some((from, *numbers.get(to)?))).filter(|(from, to)| from != to);
        let mut layout = Self { ways: ways.collect(), ..Self::default() };
        for scene in &adventure.scenes {
            let (first, end) = (layout.beats.len(), layout.beats.len() + scene.beats.len());
            let inside = layout.ways.range((first, 0)..(end, 0)).filter(|(_, to)| (first..end).contains(to));
            // Each is taken to run down the outline, so that there is no circle and the story reads from the top.
            let downward = inside.map(|&(from, to)| ((from.min(to) - first) as u32, (from.max(to) - first) as u32));
            let places = arranged(scene.beats.len(), &Vec::from_iter(BTreeSet::from_iter(downward)));
            let corner = pos2(layout.size.x + BETWEEN_SCENES, BETWEEN_SCENES / 2.0);
            let origin = corner.to_vec2() + vec2(PADDING, HEADING);
            let mut layers = HashMap::<_, egui::Rangef>::new();
            for at in &places {
                let layer = layers.entry(at.y.to_bits()).or_insert(egui::Rangef::point(at.x));
                (layer.min, layer.max) = (layer.min.min(at.x), layer.max.max(at.x));
            }
            let seat = |&at: &Pos2| {
                let (layer, scene) = (layers[&at.y.to_bits()], layout.scenes.len());
                Seat {
                    rect: Rect::from_min_size(at + origin, NODE),
                    scene,
                    is_open: [at.x == layer.min, at.x == layer.max],
                }
            };
            let seats: Vec<_> = places.iter().map(seat).collect();
            layout.beats.extend(seats);
            let extent = places.iter().fold(Pos2::ZERO, |most, &at| most.max(at));
            let frame = Rect::from_min_max(corner, extent + origin + NODE + Vec2::splat(PADDING));
            layout.size = layout.size.max(frame.max.to_vec2());
            layout.scenes.push(frame);
        }
        layout.size += Vec2::splat(BETWEEN_SCENES);
        layout
    }

    pub fn corners(&self, (from, to): (usize, usize)) -> Vec<Pos2> {
        routes::corners(self.beats[from], self.beats[to], &self.scenes, to)
    }
}

/// The top left corner of each beat. Groups that have no branch between them go one below another.
fn arranged(count: usize, ways: &[(u32, u32)]) -> Vec<Pos2> {
    let pitch = NODE + GAP;
    if count.max(ways.len()) > MOST_LAYERED {
        return (0..count).map(|at| (vec2((at % IN_A_ROW) as f32, (at / IN_A_ROW) as f32) * pitch).to_pos2()).collect();
    }
    // Only order is taken from its figures, so any size serves.
    let beats: Vec<_> = (0..count as u32).map(|beat| (beat, (1.0, 1.0))).collect();
    let config = Config { ranking_type: RankingType::Up, ..Config::default() };
    let mut groups = rust_sugiyama::from_vertices_and_edges(&beats, ways, &config);
    groups.sort_by_key(|(group, ..)| group.iter().map(|(beat, _)| *beat).min());
    let mut layers = Vec::new();
    for (mut group, ..) in groups {
        group.sort_by(|(_, one), (_, other)| one.1.abs().total_cmp(&other.1.abs()).then(one.0.total_cmp(&other.0)));
        let each = group.chunk_by(|(_, one), (_, next)| one.1 == next.1);
        layers.extend(each.map(|layer| layer.iter().map(|(beat, _)| *beat).collect::<Vec<_>>()));
    }
    let widest = layers.iter().map(Vec::len).max().unwrap_or(0);
    let mut places = vec![Pos2::ZERO; count];
    for (depth, layer) in layers.iter().enumerate() {
        let indent = (widest - layer.len()) as f32 / 2.0;
        for (across, &beat) in layer.iter().enumerate() {
            places[beat] = (vec2(indent + across as f32, depth as f32) * pitch).to_pos2();
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn no_branch_of_a_bundled_adventure_runs_behind_a_beat() {
        for adventure in crate::store::Library::bundled().unwrap().adventures() {
            let layout = Layout::of(adventure);
            for &way in &layout.ways {
                for stretch in layout.corners(way).windows(2).map(Rect::from_points) {
                    assert!(stretch.width().min(stretch.height()) < 0.01, "{}: {way:?} is askew", adventure.name);
                    let is_clear = layout.beats.iter().all(|seat| !seat.rect.shrink(1.0).intersects(stretch));
                    assert!(is_clear, "{}: {way:?}", adventure.name);
                }
            }
        }
    }

    #[test]
    fn beats_never_overlap_and_every_branch_runs_downward() {
        let mut dice = Dice::seeded(1);
        for _ in 0..200 {
            let count = 1 + dice.below(14);
            let pairs = (0..dice.below(25)).map(|_| (dice.below(count) as u32, dice.below(count) as u32));
            let ways = Vec::from_iter(BTreeSet::from_iter(pairs.filter(|(from, to)| from < to)));
            let rects: Vec<_> = arranged(count, &ways).into_iter().map(|at| Rect::from_min_size(at, NODE)).collect();
            for (at, one) in rects.iter().enumerate() {
                assert!(rects[..at].iter().all(|other| !one.intersects(*other)), "{ways:?}");
            }
            assert!(
                ways.iter().all(|&(from, to)| rects[from as usize].bottom() < rects[to as usize].top()),
                "{ways:?}"
            );
        }
    }
}
