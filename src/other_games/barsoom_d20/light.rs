//! Darkness, which hinders initiative and attacks.

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, House, Reach};
use crate::other_games::named;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Light {
        #[default]
        Good = "Good light",
        Poor = "Poor light",
        Moonlight = "Moonlight",
        Starlight = "Starlight",
        PitchBlack = "Pitch black",
    }
}

impl Light {
    pub fn example(self) -> &'static str {
        ["day", "twilight or a lantern", "full moons or a torch", "no moon, or a candle", "blind"][self as usize]
    }

    /// In full, as a negative number.
    pub fn penalty(self, house: &House) -> i32 {
        [0, house.poor_light.into(), -2, -5, -9][self as usize]
    }
}

impl Campaign {
    /// For an attack at this reach, or else for initiative. It is halved at most once.
    pub(super) fn darkness(&self, who: &Character, reach: Option<Reach>) -> i32 {
        let penalty = self.light.penalty(&self.house);
        if who.night_vision || reach == Some(Reach::Melee) { penalty / 2 } else { penalty }
    }
}
