//! Which routine backups can be spared. The clock is never asked, so a wrong one costs nothing.

use std::collections::BTreeSet;

use super::{Backup, Reason};

pub(super) const HOUR: i64 = 3600;
const DAY: i64 = 24 * HOUR;
/// About an hour of play.
const NEWEST_KEPT: usize = 30;
/// Behind those, one copy stays from each of so many hours, days and months. Only those that have a copy count.
const SPANS: [(i64, usize); 3] = [(HOUR, 24), (DAY, 30), (30 * DAY, usize::MAX)];

pub(super) fn spare(newest_first: &[Backup]) -> Vec<&Backup> {
    let mut older = newest_first.iter().filter(|copy| copy.reason == Reason::Routine).skip(NEWEST_KEPT).peekable();
    let mut spare = Vec::new();
    for (span, most) in SPANS {
        let slot = |copy: &Backup| copy.time.as_second() / span;
        let mut filled = BTreeSet::new();
        while let Some(copy) = older.next_if(|copy| filled.len() < most || filled.contains(&slot(copy))) {
            if !filled.insert(slot(copy)) {
                spare.push(copy);
            }
        }
    }
    spare
}
