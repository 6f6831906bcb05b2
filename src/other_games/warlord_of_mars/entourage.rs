//! Who guards the Villain, and who the Princess.

use serde::{Deserialize, Serialize};

/// Reinforcements for one of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Guard {
    pub noble: bool,
    pub captain: bool,
    pub warriors: u8,
}

impl Guard {
    /// As many as there is room for, the highest in rank first.
    fn fitted(self, room: &mut u8) -> Self {
        let mut take = |wanted: u8| {
            let taken = wanted.min(*room);
            *room -= taken;
            taken
        };
        Self {
            noble: take(self.noble.into()) > 0,
            captain: take(self.captain.into()) > 0,
            warriors: take(self.warriors),
        }
    }

    /// Nothing, if there is nobody.
    pub fn words(self) -> Option<String> {
        let warriors = format!("{} Warrior{}", self.warriors, if self.warriors == 1 { "" } else { "s" });
        let ranks = [(self.noble, "a Noble"), (self.captain, "a Captain"), (self.warriors > 0, warriors.as_str())];
        let present: Vec<_> = ranks.into_iter().filter_map(|(is_there, rank)| is_there.then_some(rank)).collect();
        (!present.is_empty()).then(|| present.join(", "))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entourage {
    pub henchmen: u8,
    pub princess: bool,
    /// How many more the board game's limit allows.
    pub room: u8,
    pub due_to_princess: Guard,
    pub due_to_villain: Guard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Posting {
    pub henchmen: u8,
    pub reinforcements: Guard,
    /// Those who were due, but for whom there was no room.
    pub left_out: Guard,
}

impl Entourage {
    /// The guard on the Villain, and on the Princess if he holds one.
    pub fn postings(self) -> (Posting, Option<Posting>) {
        let mut room = self.room;
        let mut post = |henchmen, due: Guard| {
            let got = due.fitted(&mut room);
            let left_out = Guard {
                noble: due.noble && !got.noble,
                captain: due.captain && !got.captain,
                warriors: due.warriors - got.warriors,
            };
            Posting { henchmen, reinforcements: got, left_out }
        };
        let princess = self.princess.then(|| post(self.henchmen / 2, self.due_to_princess));
        (post(self.henchmen - princess.map_or(0, |hers| hers.henchmen), self.due_to_villain), princess)
    }
}
