//! Walking a document, and the checks that every kind shares.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use super::{Fault, Id, Problem, Step, ValuePath};
use crate::limits::{LONGEST_NAME, LONGEST_TEXT};

/// Steps from an [`At`] into its value's fields: `at!(game.house.parry)`.
#[doc(hidden)]
#[macro_export]
macro_rules! at {
    ($outer:ident $(. $field:ident)+) => {
        $outer$(.field(stringify!($field)))+.holding(&$outer.value()$(.$field)+)
    };
}

/// All that `check` reports about a document.
pub fn find<T: ?Sized>(document: &T, check: impl FnOnce(&At<T>)) -> Vec<Fault> {
    let found = RefCell::default();
    check(&At { value: document, path: ValuePath::default(), owner: "", heading: "", found: &found });
    found.into_inner()
}

/// A value that knows where it is in its document. It reads as the value itself.
pub struct At<'a, T: ?Sized = ()> {
    value: &'a T,
    path: ValuePath,
    owner: &'a str,
    heading: &'a str,
    found: &'a RefCell<Vec<Fault>>,
}

impl<T: ?Sized> Deref for At<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value
    }
}

impl<'a, T: ?Sized> At<'a, T> {
    pub fn value(&self) -> &'a T {
        self.value
    }

    /// The same place, for a value that is in it or is worked out from it.
    pub fn holding<V: ?Sized>(&self, value: &'a V) -> At<'a, V> {
        At { value, path: self.path.clone(), owner: self.owner, heading: self.heading, found: self.found }
    }

    /// Says whose faults these are, from here inwards.
    pub fn of(&self, owner: &'a str) -> Self {
        Self { owner, ..self.holding(self.value) }
    }

    /// Names a document within a document, whatever owners it has inside.
    pub fn under(&self, heading: &'a str) -> Self {
        Self { heading, owner: "", ..self.holding(self.value) }
    }

    /// Where [`at!`] cannot serve, as in an enum's variant.
    pub fn field(&self, name: &'static str) -> At<'a> {
        self.step(Step::Field(name))
    }

    pub fn item(&self, index: usize) -> At<'a> {
        self.step(Step::Item(index))
    }

    pub fn part(&self, index: usize) -> At<'a> {
        self.step(Step::Part(index))
    }

    fn step(&self, step: Step) -> At<'a> {
        let mut inner = self.holding(&());
        inner.path.0.push(step);
        inner
    }

    /// Each of a list that is kept here, with its place. It is for lists that are being changed.
    pub fn along<L: IntoIterator>(&self, list: L) -> impl Iterator<Item = (At<'a>, L::Item)> + use<'a, T, L> {
        let here = self.holding(&());
        list.into_iter().enumerate().map(move |(index, item)| (here.item(index), item))
    }

    pub fn report(&self, problem: Problem) {
        let (path, owner, heading) = (self.path.clone(), self.owner.into(), self.heading.into());
        self.found.borrow_mut().push(Fault { path, problem, owner, heading });
    }

    /// How many faults the whole document has shown so far.
    pub fn reported(&self) -> usize {
        self.found.borrow().len()
    }

    /// Whether `checks` report nothing. What is slow or could overflow past a limit waits on this.
    pub fn passes(&self, checks: impl FnOnce()) -> bool {
        let before = self.reported();
        checks();
        self.reported() == before
    }

    /// Reports a [`Problem::Rule`].
    pub fn breaks(&self, rule: impl Into<String>) {
        self.report(Problem::Rule(rule.into()));
    }

    /// Reports the id if looking it up `found` nothing.
    pub fn refers_to<F>(&self, kind: &'static str, id: impl Into<Id>, found: Option<F>) {
        if found.is_none() {
            self.report(Problem::Unknown { kind, id: id.into() });
        }
    }

    pub fn counts(&self, what: &'static str, count: usize, limit: usize) {
        if count > limit {
            self.report(Problem::TooMany { what, count, limit });
        }
    }
}

impl<'a, T> At<'a, Vec<T>> {
    pub fn each(&self) -> impl Iterator<Item = At<'a, T>> + use<'a, T> {
        self.along(self.value).map(|(at, item)| at.holding(item))
    }

    pub fn at_most(&self, what: &'static str, limit: usize) {
        self.counts(what, self.value.len(), limit);
    }
}

impl<'a, T> At<'a, Option<T>> {
    pub fn some(&self) -> Option<At<'a, T>> {
        self.value.as_ref().map(|value| self.holding(value))
    }
}

impl<'a, T> At<'a, Arc<T>> {
    pub fn shared(&self) -> At<'a, T> {
        self.holding(&**self.value)
    }
}

impl<T: AsRef<str> + ?Sized> At<'_, T> {
    pub fn fits_name(&self) {
        self.no_longer_than(LONGEST_NAME);
    }

    pub fn fits_text(&self) {
        self.no_longer_than(LONGEST_TEXT);
    }

    /// In characters.
    pub fn no_longer_than(&self, limit: usize) {
        let text = self.value.as_ref();
        // No text has more characters than bytes, and bytes are counted already.
        if let Some(length) = (text.len() > limit).then(|| text.chars().count()).filter(|&length| length > limit) {
            self.report(Problem::TooLong { start: text.chars().take(30).collect(), length, limit });
        }
    }
}

impl<N: Copy + PartialOrd + TryInto<i64>> At<'_, N> {
    pub fn within(&self, what: impl Display, range: RangeInclusive<N>) {
        if !range.contains(self.value) {
            let [value, least, most] =
                [*self.value, *range.start(), *range.end()].map(|number| number.try_into().unwrap_or(i64::MAX));
            self.report(Problem::OutOfRange { what: what.to_string(), value, range: least..=most });
        }
    }
}

/// Reports each id that has come before, since the later is the one to mend. `what` is a plural.
pub fn distinct<'a, T: 'a, K: Copy + Eq + Hash + Into<Id>>(
    what: &'static str,
    ids: impl IntoIterator<Item = At<'a, T>>,
    spelling: impl Fn(&'a T) -> K,
) {
    let mut seen = HashSet::new();
    for at in ids {
        let id = spelling(at.value);
        if !seen.insert(id) {
            at.report(Problem::Repeated { what, id: id.into() });
        }
    }
}
