//! What is wrong with a document, and where. Words and line numbers are made from a [`Fault`], never the reverse.
//!
//! A check is a function that takes an [`At`]. It steps into fields with [`at!`], so the compiler checks each path.
//!
//! ```
//! use jeddak_engine::fault::{self, At, at};
//!
//! struct Clock {
//!     segments: u8,
//! }
//!
//! fn check(clocks: &At<Vec<Clock>>) {
//!     clocks.of("the scene").at_most("clocks", 20);
//!     for clock in clocks.each() {
//!         at!(clock.segments).within("a clock's segments", 2..=12);
//!     }
//! }
//!
//! let faults = fault::find(&vec![Clock { segments: 4 }, Clock { segments: 1 }], check);
//! assert_eq!(faults[0].path.to_string(), "[1].segments");
//! assert_eq!(faults[0].to_string(), "a clock's segments must be from 2 to 12, not 1");
//! ```

mod checker;
mod problem;

use std::fmt;

use smallvec::SmallVec;

pub use self::checker::{At, distinct, find};
pub use self::problem::{Id, Outline, Problem};
pub use crate::at;

/// One thing to mend. A warning is the same value, from a check that refuses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub path: ValuePath,
    pub problem: Problem,
    /// Whose it is, as the author knows them. It may be empty, as may the heading.
    owner: String,
    /// The embedded document that it lies in.
    heading: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, owner, heading, .. } = self;
        if !heading.is_empty() {
            write!(f, "{heading}: ")?;
        }
        match problem {
            _ if problem.is_predicate() => write!(f, "{owner} {problem}"),
            // It quotes the text, and the owner's name may be that very text.
            Problem::TooLong { .. } => write!(f, "{problem}"),
            _ if owner.is_empty() => write!(f, "{problem}"),
            _ => write!(f, "{owner}: {problem}"),
        }
    }
}

pub fn sentences(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(Fault::to_string).collect()
}

/// The way from a document's top to one of its values. An `Option` or an `Arc` on the way takes no step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ValuePath(SmallVec<[Step; 8]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Field(&'static str),
    /// Of a list, from 0.
    Item(usize),
    /// Of a tuple, or of a choice such as `Add("tries", 1)`, from 0.
    Part(usize),
}

impl ValuePath {
    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

/// As in `scenes[0].beats[2].on_arrival[1].0`.
impl fmt::Display for ValuePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            Step::Field(name) if position == 0 => f.write_str(name),
            Step::Field(name) => write!(f, ".{name}"),
            Step::Item(index) => write!(f, "[{index}]"),
            Step::Part(index) => write!(f, ".{index}"),
        })
    }
}
