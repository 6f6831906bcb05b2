//! The speed of the forecast and of a card's odds. `docs/performance.md` has the method and the figures.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jeddak::dice::Dice;
use jeddak::forecast::{Forecast, Outlook, Playtest};
use jeddak::store::Library;
use jeddak::table::map::{Distance, Link, Map, Point, Terrain, Zone, ZoneId};
use jeddak::table::{Bought, Card, Count, Encounter, FoeGroup, Seat, Side};

const FIGHTS: u64 = 10_000;
const FIRST_ESTIMATE: u64 = 500;
const REPEATS: usize = 21;

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The process's peak resident memory, where the system tells it.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("not measured".into(), |size| size.trim().into())
}

/// Ten Monsters spread along a row of zones, each Near the next.
fn gallery(zones: u16, library: &Library) -> Option<Encounter> {
    let zone = |id: u16| {
        let left = f32::from(id) * 10.0;
        let outline = vec![Point(left, 0.0), Point(left + 10.0, 0.0), Point(left + 10.0, 10.0), Point(left, 10.0)];
        Zone { id: ZoneId(id), name: format!("Bay {id}"), outline, terrain: Terrain::default() }
    };
    let link = |id| Link { between: (ZoneId(id - 1), ZoneId(id)), distance: Distance::Near, obstacle: false };
    let (size, links) = (Point(f32::from(zones) * 10.0, 10.0), (1..zones).map(link).collect());
    let map = Map { size, zones: (0..zones).map(zone).collect(), links, ..Map::blank() };
    let sheet = library.character("raider-lieutenant")?;
    let starts = (0..10).map(|tenth| ZoneId(zones - 1 - tenth * zones / 10)).collect();
    let foes =
        vec![FoeGroup { who: sheet.id.clone(), count: Count::Exactly(10), zones: starts, ..FoeGroup::default() }];
    let (map, cast) = (Some(Arc::new(map)), vec![Arc::clone(sheet)]);
    Some(Encounter { map, foes, cast, hero_zones: vec![ZoneId(0)], ..Encounter::empty("Gallery") })
}

fn main() -> Result<(), Box<dyn Error>> {
    let library = Library::bundled()?;
    let boarding = Arc::clone(library.encounter("boarding").ok_or("no boarding fight")?);
    let forecast = Forecast::new(library.heroes().cloned().collect(), boarding);
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let (one, two) = (pool(1)?, pool(2)?);

    println!(
        "first estimate, {FIRST_ESTIMATE} fights, cold: {:.1?}",
        time(|| two.install(|| forecast.run(0..FIRST_ESTIMATE)))
    );
    let rolled = forecast.run(0..FIGHTS).dice_rolled;
    let roll = || Dice::seeded(black_box(1)).roll_and_forget(rolled);
    // Taken in turns, so that a busy spell on the machine slows all three alike.
    let on = |pool: &rayon::ThreadPool| time(|| pool.install(|| forecast.run(0..FIGHTS)));
    let samples: Vec<_> = (0..REPEATS).map(|_| [time(roll), on(&one), on(&two)]).collect();
    let [bare, single, double] = [0, 1, 2].map(|kind| median(samples.iter().map(|sample| sample[kind]).collect()));
    println!("{FIGHTS} fights on two threads: {double:.1?}");
    println!("{FIGHTS} fights on one thread: {single:.1?}");
    println!("their {rolled} dice alone: {bare:.2?}");
    println!("one thread against the dice: {:.0} times", single.div_duration_f64(bare));
    println!("two threads against one: {:.2} times", single.div_duration_f64(double));

    let before = peak_memory();
    two.install(|| forecast.run(0..20 * FIGHTS));
    println!("peak memory: {before} after {FIGHTS} fights, {} after {}", peak_memory(), 20 * FIGHTS);

    let [small, large] = [10, 100].map(|zones| {
        let forecast = Forecast::new(forecast.party.clone(), Arc::new(gallery(zones, &library)?));
        Some(median((0..REPEATS).map(|_| time(|| one.install(|| forecast.run(0..FIRST_ESTIMATE)))).collect()))
    });
    let (small, large) = small.zip(large).ok_or("no lieutenant")?;
    println!("100 zones against 10: {:.2} times ({large:.1?} against {small:.1?})", large.div_duration_f64(small));

    let apes = Arc::clone(library.encounter("white-apes").ok_or("no apes")?);
    let (mut underway, actions) = Forecast::new(forecast.party.clone(), apes).actions(0);
    actions.iter().take(actions.len() / 3).for_each(|action| underway.apply(action, &mut Vec::new()));
    let from_here = || time(|| two.install(|| Outlook::of(underway.clone())));
    println!("a first estimate from mid-fight: {:.1?}", median((0..REPEATS).map(|_| from_here()).collect()));

    let quickstart = Arc::clone(library.adventures().next().ok_or("no adventure")?);
    let playtest = Playtest { adventure: quickstart, party: forecast.party.clone(), seed: 0 };
    let nights = || time(|| two.install(|| playtest.run(0..1000)));
    println!("1,000 nights of the Quickstart: {:.0?}", median((0..3).map(|_| nights()).collect()));

    // A heavy card: a pack with four helper dice and two bought, on a hero with two tracks to choose from.
    let (table, _) = forecast.actions(0);
    let pack = table.side(Side::Foes).find(|foe| foe.minions().is_some()).ok_or("no pack")?;
    let mut card = Card::attack(pack.id, table.party().next().map(|hero| hero.id));
    card.parts[0].bought = Bought { threat: 2, ..Bought::default() };
    let resolution = table.resolve(&card);
    let odds = || {
        let chances = [Seat::ACTOR, Seat::OPPONENT].map(|seat| table.chance(black_box(&card), &resolution, seat));
        (chances, table.stakes(&card, &resolution))
    };
    println!("all the odds on a card: {:.1?}", median((0..1001).map(|_| time(odds)).collect()));
    Ok(())
}
