use super::{Game, words};
use crate::history::Line;
use crate::table::{Card, Event, Resolution, Table, Warning};

/// What applying a card would do: the same call, on a copy.
#[derive(Clone, Debug)]
pub struct Preview {
    pub resolution: Resolution,
    /// The table as it would stand. For an incomplete card, it has paid what is known so far.
    pub after: Table,
    pub warnings: Vec<Warning>,
    /// Every number that would change.
    pub ledger: Line,
}

impl Game {
    pub fn preview(&self, card: &Card) -> Preview {
        let resolution = self.table.resolve(card);
        let (mut after, mut events) = (self.table.clone(), Vec::new());
        after.settle_so_far(card, &resolution, &mut events);
        let mut warnings = self.table.warnings(card, &resolution);
        for event in &events {
            let Event::Short { counter, by } = *event else { continue };
            let earlier = warnings.iter_mut().find_map(|warning| match warning {
                Warning::Short(other, short) if *other == counter => Some(short),
                _ => None,
            });
            match earlier {
                Some(short) => *short = short.saturating_add(by),
                None => warnings.push(Warning::Short(counter, by)),
            }
        }
        let ledger = words::ledger(&self.table, &events, &after);
        Preview { resolution, after, warnings, ledger }
    }
}
