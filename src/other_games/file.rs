//! How a game lies in its file, which starts with the game's own kind.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{OtherGame, State, barsoom_d20, more, nuclear_renaissance, warlord_of_mars};
use crate::dice::Dice;
use crate::format::FORMAT;
use crate::history::Log;

macro_rules! kinds {
    ($($kind:ident: $game:ty),+) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) enum Saved {$(
            $kind {
                #[serde(default = "crate::format::newest", with = "crate::format")]
                format: u32,
                #[serde(default)]
                id: String,
                name: String,
                #[serde(default = "Dice::unpredictable")]
                dice: Dice,
                #[serde(default)]
                game: Arc<$game>,
                #[serde(default)]
                log: Log<()>,
            },
        )+}

        impl From<Saved> for OtherGame {
            fn from(file: Saved) -> Self {
                match file {$(
                    Saved::$kind { id, name, dice, game, log, .. } => {
                        Self { id, name, dice, state: State::$kind(game), log }
                    }
                )+}
            }
        }

        impl From<OtherGame> for Saved {
            fn from(OtherGame { id, name, dice, state, log }: OtherGame) -> Self {
                match state {
                    $(State::$kind(game) => Self::$kind { format: FORMAT, id, name, dice, game, log },)+
                }
            }
        }

        $(impl From<$game> for State {
            fn from(game: $game) -> Self {
                Self::$kind(Arc::new(game))
            }
        })+
    };
}

kinds!(
    BarsoomD20: barsoom_d20::Campaign,
    WarlordOfMars: warlord_of_mars::Board,
    NuclearRenaissance: nuclear_renaissance::Campaign,
    More: more::Delve
);
