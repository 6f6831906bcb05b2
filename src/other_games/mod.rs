//! The four other games. Each has its own rules and pages, and is kept in one kind of document with dice and a log.

pub mod barsoom_d20;
mod file;
pub mod more;
mod moves;
mod named;
pub mod nuclear_renaissance;
mod paperwork;
pub mod warlord_of_mars;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::moves::{MoveContext, Refusal, Sentence};
pub(crate) use self::named::named;
use self::words::name_or;
pub use self::words::{as_sentence, counted, plain, signed};
use crate::dice::Dice;
use crate::fault::{self, At, Fault, at};
use crate::history::Log;
use crate::page::{Paper, Printout};

/// What the document asks of each game's state.
pub trait Rules: Clone + PartialEq + Into<State> + Send + Sync + 'static {
    /// The log's heading for what has just happened.
    fn heading(&self) -> String;
    /// How things stand, in a line.
    fn summary(&self) -> String;
    /// Reports what would make it unusable. Any one fault refuses a file, an edit or a move.
    fn check(game: &At<Self>);
    /// What Print gives. `name` is the document's.
    fn pages(&self, name: &str, paper: Paper) -> Printout;
    /// The state, if it is this game's.
    fn of(state: &State) -> Option<&Self>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    BarsoomD20,
    WarlordOfMars,
    NuclearRenaissance,
    More,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::BarsoomD20, Self::WarlordOfMars, Self::NuclearRenaissance, Self::More];
    pub const WORDS: [&str; 4] = ["BarsoomD20", "WarlordOfMars", "NuclearRenaissance", "More"];

    pub fn title(self) -> &'static str {
        match self {
            Self::BarsoomD20 => "Barsoom d20",
            Self::WarlordOfMars => "Warlord of Mars",
            Self::NuclearRenaissance => "Nuclear Renaissance",
            Self::More => "MORE",
        }
    }

    /// The first word of its files.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    BarsoomD20(Arc<barsoom_d20::Campaign>),
    WarlordOfMars(Arc<warlord_of_mars::Board>),
    NuclearRenaissance(Arc<nuclear_renaissance::Campaign>),
    More(Arc<more::Delve>),
}

/// The same expression for whichever game it is.
macro_rules! whichever {
    ($state:expr, $game:ident => $then:expr) => {
        match $state {
            State::BarsoomD20($game) => $then,
            State::WarlordOfMars($game) => $then,
            State::NuclearRenaissance($game) => $then,
            State::More($game) => $then,
        }
    };
}

/// A saved game of any of the four.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "file::Saved", into = "file::Saved")]
pub struct OtherGame {
    pub id: String,
    pub name: String,
    pub dice: Dice,
    pub state: State,
    pub log: Log<()>,
}

impl OtherGame {
    pub fn new(kind: Kind, dice: Dice) -> Self {
        let state = match kind {
            Kind::BarsoomD20 => State::BarsoomD20(Arc::default()),
            Kind::WarlordOfMars => State::WarlordOfMars(Arc::default()),
            Kind::NuclearRenaissance => State::NuclearRenaissance(Arc::default()),
            Kind::More => State::More(Arc::default()),
        };
        Self { id: String::new(), name: kind.title().into(), dice, state, log: Log::default() }
    }

    pub fn kind(&self) -> Kind {
        match self.state {
            State::BarsoomD20(_) => Kind::BarsoomD20,
            State::WarlordOfMars(_) => Kind::WarlordOfMars,
            State::NuclearRenaissance(_) => Kind::NuclearRenaissance,
            State::More(_) => Kind::More,
        }
    }

    pub fn summary(&self) -> String {
        whichever!(&self.state, game => game.summary())
    }

    pub fn pages(&self, paper: Paper) -> Printout {
        whichever!(&self.state, game => game.pages(&self.name, paper))
    }

    /// Makes one move. If it is refused, nothing has changed: not the game, the log or the dice.
    pub fn play<G: Rules, T>(
        &mut self,
        play: impl FnOnce(&mut G, &mut MoveContext) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut game = G::of(&self.state).ok_or("that move belongs to another game")?.clone();
        let mut cx = MoveContext::new(self.dice.clone());
        let result = play(&mut game, &mut cx)?;
        if let Some(fault) = fault::find(&game, G::check).first() {
            return Err(fault.to_string().into());
        }
        self.dice = cx.write_up(&game.heading(), &mut self.log);
        self.state = game.into();
        Ok(result)
    }

    /// Adds the user's own words to the log.
    pub fn note(&mut self, words: &str) {
        let mut cx = MoveContext::new(self.dice.clone());
        cx.say(Sentence::default().note(words));
        cx.write_up(&whichever!(&self.state, game => game.heading()), &mut self.log);
    }

    /// What makes it unusable.
    pub fn faults(&self) -> Vec<Fault> {
        fault::find(self, |file| {
            at!(file.name).fits_name();
            whichever!(&self.state, game => Rules::check(&file.field("game").holding(&**game)));
        })
    }
}
