use serde::{Deserialize, Serialize};

/// The house-rule settings of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Switches {
    /// Each minion attacks alone, instead of one roll for the pack with helper dice.
    pub minions_attack_alone: bool,
    /// A foe's unspent fresh Momentum becomes Threat, instead of being lost.
    pub foe_momentum_becomes_threat: bool,
    /// Further Afflictions at 10, 15 and more damage: a printed option.
    pub further_afflictions: bool,
    /// The 5-damage threshold looks at the whole blow, as the chosen type, instead of each track.
    pub threshold_on_whole_blow: bool,
    /// Where two types of Affliction hinder a test, only the worse counts.
    pub only_worse_affliction: bool,
    /// Create Obstacle costs 2, 4 or 6 in all, instead of 2, 6 or 12.
    pub cheap_obstacles: bool,
    /// House value: the Momentum that a hero pays to seize the initiative.
    pub seize_price: u8,
    /// House value: the Stress that a recovery test restores.
    pub recovery_stress: u8,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            minions_attack_alone: false,
            foe_momentum_becomes_threat: false,
            further_afflictions: false,
            threshold_on_whole_blow: true,
            only_worse_affliction: false,
            cheap_obstacles: false,
            seize_price: 1,
            recovery_stress: 2,
        }
    }
}

impl Switches {
    /// Each switch's name, and how it is set, in words.
    #[doc(hidden)]
    pub fn settings(&self) -> [(&'static str, String); 8] {
        let either = |on: bool, usual: &str, other: &str| if on { other } else { usual }.to_owned();
        [
            ("Pack attacks", either(self.minions_attack_alone, "one roll with helpers", "each minion alone")),
            ("Foes' unspent Momentum", either(self.foe_momentum_becomes_threat, "lost", "becomes Threat")),
            ("Further Afflictions at 10, 15… damage", either(self.further_afflictions, "off", "on")),
            ("The 5-damage threshold", either(!self.threshold_on_whole_blow, "on the whole blow", "per track")),
            ("Two Affliction types on one test", either(self.only_worse_affliction, "both add", "only the worse")),
            ("Create Obstacle, in all, for +1, +2, +3", either(self.cheap_obstacles, "2, 6, 12", "2, 4, 6")),
            ("A hero's price to seize the initiative", format!("{} Momentum", self.seize_price)),
            ("Stress restored by a recovery test", self.recovery_stress.to_string()),
        ]
    }
}
