//! A battle map for the table, as the players may see it: over several sheets for miniatures, or on one page.

mod grid;
mod sheets;

use std::collections::HashMap;
use std::sync::Arc;

use self::grid::Grid;
pub use self::grid::MOST_SHEETS;
pub use super::plan::Finish;
use super::plan::{Plan, View, extent, fitting};
use crate::game::{Game, PlayerView};
use crate::page::flow::Block;
use crate::page::{Drawing, Item, Paper, Placement, Point, Printout, polygon};
use crate::rules::Rank;
use crate::store::pictures::Pictures;
use crate::table::Encounter;
use crate::table::map::{Map, Zone, ZoneId};

const INCH: f32 = 72.0;
/// The side of the square that a one-inch base takes, with room for fingers.
const STANDING_ROOM: f32 = 1.25 * INCH;
/// Every zone has room for the largest party, besides the others who stand there.
const PARTY: usize = 6;
/// Beyond this, minions share a figure.
const MOST_FIGURES: usize = 24;
/// How long even a map of one zone is.
const LEAST_LENGTH: f32 = 14.0 * INCH;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spread {
    /// Over as many sheets as one-inch figures need, after a page that shows how to join them.
    #[default]
    Miniatures,
    OnePage,
}

/// A map with nothing on it that the players may not know.
#[derive(Clone, Debug)]
pub struct Battlefield {
    pub name: String,
    map: Map,
    layers: Vec<(String, bool)>,
    /// How many stand in each zone, not counting the party or anyone hidden.
    figures: HashMap<ZoneId, usize>,
}

impl Battlefield {
    /// As the fight opens, if it has a map.
    pub fn opening(encounter: &Encounter) -> Option<Self> {
        let map = encounter.map.as_ref()?;
        let mut figures = HashMap::new();
        for group in encounter.foes.iter().chain(&encounter.allies).filter(|group| !group.hidden) {
            for &zone in &group.zones {
                *figures.entry(zone).or_default() +=
                    usize::from(group.count.against(PARTY)).div_ceil(group.zones.len());
            }
        }
        let later = map.layers.iter().filter(|layer| layer.from.is_some()).filter_map(|layer| layer.zone);
        let absent: Vec<_> =
            later.filter(|zone| !figures.contains_key(zone) && !encounter.hero_zones.contains(zone)).collect();
        let layers = map.layers.iter().map(|layer| (layer.name.clone(), layer.from.is_none())).collect();
        Some(Self { name: encounter.name.clone(), map: known(map, &absent), layers, figures })
    }

    /// As the players' screen shows it now, if it shows one.
    pub fn present(game: &Game) -> Option<Self> {
        let (map, scenery) = (game.table.scene.map.as_ref()?, PlayerView::of(game).scenery);
        let mut figures = HashMap::new();
        for who in game.table.combatants.iter().filter(|who| !who.hidden && who.sheet.rank != Rank::Hero) {
            if let Some(zone) = who.zone() {
                *figures.entry(zone).or_default() += usize::from(who.minions().unwrap_or(1));
            }
        }
        Some(Self { name: "Battle map".into(), map: known(map, &scenery.absent), layers: scenery.layers, figures })
    }

    pub fn print(&self, spread: Spread, finish: Finish, pictures: &Pictures, paper: Paper) -> Printout {
        let plan = |scale, weight| {
            Plan::new(View { map: &self.map, layers: &self.layers, scale, weight, finish }, pictures, |_| String::new())
        };
        let size = extent(&self.map).1;
        if spread == Spread::OnePage {
            let Point(short, long) = paper.size();
            let page = if size.0 > size.1 { Point(long, short) } else { Point(short, long) };
            let room = page - Point(2.0, 2.0) * Paper::MARGIN;
            let plan = plan(fitting(&self.map, room - Point(0.0, 30.0)), 1.25);
            return Printout::new(vec![one_page(&plan, page, room)]).warned(plan.warning);
        }
        let wanted =
            self.map.zones.iter().map(|zone| self.scale_for(zone)).fold(LEAST_LENGTH / size.0.max(size.1), f32::max);
        let grid = Grid::covering(size, wanted, paper);
        let holds = |zone: &Zone| (area(zone) * (grid.scale / STANDING_ROOM).powi(2)) as usize;
        let fewest = self.map.zones.iter().map(holds).min().unwrap_or(0);
        let (whole, small) = (plan(grid.scale, 1.9), plan(fitting(&self.map, Point(paper.body().0, 330.0)), 1.0));
        let mut pages = sheets::guide(&self.name, &small, &whole, &grid, fewest, paper);
        pages.extend(grid.cells().map(|cell| sheets::sheet(&whole, &grid, cell)));
        let tight = (grid.scale < wanted).then(|| {
            format!(
                "A map takes at most {MOST_SHEETS} sheets, so its smallest zones may be too tight for their figures"
            )
        });
        Printout::new(pages).warned(whole.warning).warned(tight)
    }

    /// The least scale at which a zone has the area for its figures, and somewhere the breadth for one.
    fn scale_for(&self, zone: &Zone) -> f32 {
        let figures = (PARTY + self.figures.get(&zone.id).unwrap_or(&0)).min(MOST_FIGURES);
        let breadth = 2.0 * polygon::depth(&zone.outline, self.map.middle(zone));
        let for_one = if breadth > 0.0 { INCH / breadth } else { 0.0 };
        (STANDING_ROOM * (figures as f32 / area(zone)).sqrt()).max(for_one)
    }
}

fn area(zone: &Zone) -> f32 {
    polygon::signed_area(&zone.outline).abs()
}

/// Without its traps, or so much as the outline of a zone that is absent.
fn known(map: &Arc<Map>, absent: &[ZoneId]) -> Map {
    let mut map = Arc::unwrap_or_clone(map.without_secrets(absent));
    map.zones.retain(|zone| !absent.contains(&zone.id));
    map
}

/// In the middle of the page, and shrunk if a long key needs the room.
fn one_page(plan: &Plan, size: Point, room: Point) -> Drawing {
    let drawn = Block::Stack(vec![Block::Drawing(plan.centred(room.0)), plan.caption()]).draw(room.0);
    let scale = (room.1 / drawn.size.1).min(1.0);
    let middle = Placement { at: (size - drawn.size * scale) * 0.5, turn: 0.0, scale };
    Drawing { size, ground: None, items: vec![Item::Place(vec![middle], drawn.items)] }
}
