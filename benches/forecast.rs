//! The speed of the forecast and of a card's odds. `docs/performance.md` has the method and the figures.

use std::error::Error;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jeddak::dice::Dice;
use jeddak::forecast::Forecast;
use jeddak::store::Library;
use jeddak::table::{Bought, Card, Seat, Side};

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
    let roll = || {
        let mut dice = Dice::seeded(black_box(1));
        (0..rolled).for_each(|_| _ = black_box(dice.roll(black_box(20))));
    };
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
