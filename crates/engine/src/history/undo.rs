use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

/// The oldest steps are forgotten past this many.
const MOST_STEPS: usize = 500;

/// The document as it was on the other side of a named change.
#[derive(Clone)]
pub struct Step<D> {
    name: String,
    document: Arc<dyn Fn() -> Option<D> + Send + Sync>,
}

impl<D: Clone + Send + Sync + 'static> Step<D> {
    fn new(name: String, document: D) -> Self {
        Self::stored(name, move || Some(document.clone()))
    }

    /// A step from an earlier run, which is rebuilt only if it is wanted.
    pub fn stored(name: String, rebuild: impl Fn() -> Option<D> + Send + Sync + 'static) -> Self {
        Self { name, document: Arc::new(rebuild) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn document(&self) -> Option<D> {
        (self.document)()
    }

    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.document, &other.document)
    }
}

impl<D> fmt::Debug for Step<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

/// The steps of an earlier run, on either side of a document.
pub struct Recalled<D> {
    /// Nearest first.
    pub past: Vec<Step<D>>,
    /// Nearest last.
    pub future: Vec<Step<D>>,
}

/// A stage of one keystroke, in a spell of typing that is to count as one change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    /// Takes back the earlier keystrokes of the spell with this number, unless something else has changed since.
    Begins(u64),
    Ends,
    /// If this keystroke has changed nothing, the one before it stands.
    EndsOrKeepsTheLast,
}

#[derive(Clone, Debug)]
struct Timeline<D> {
    present: D,
    past: VecDeque<Step<D>>,
    future: Vec<Step<D>>,
}

#[derive(Clone, Debug)]
struct Spell<D> {
    number: u64,
    before: Timeline<D>,
    /// What has been taken back, until the keystroke ends.
    last: Option<Timeline<D>>,
    /// The history's, when the spell last saw it.
    revision: u64,
    has_changed: bool,
}

/// A document with the snapshots before and after it. Cloning `D` should be cheap.
#[derive(Clone, Debug)]
pub struct History<D> {
    present: D,
    past: VecDeque<Step<D>>,
    future: Vec<Step<D>>,
    revision: u64,
    recalled: bool,
    spell: Option<Box<Spell<D>>>,
}

impl<D> History<D> {
    pub fn new(document: D) -> Self {
        Self { present: document, past: VecDeque::new(), future: Vec::new(), revision: 0, recalled: false, spell: None }
    }

    pub fn present(&self) -> &D {
        &self.present
    }

    /// Counts changes, undoing and redoing among them.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Newest first.
    pub fn past(&self) -> impl Iterator<Item = &Step<D>> {
        self.past.iter().rev()
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.past.back().map(|step| step.name.as_str())
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.future.last().map(|step| step.name.as_str())
    }
}

impl<D: Clone + Send + Sync + 'static> History<D> {
    /// Changes the document. If `change` names a step, that step can be undone; otherwise the change rides along
    /// with the next one.
    pub fn change(&mut self, change: impl FnOnce(&mut D) -> Option<String>) {
        let document = self.present.clone();
        self.revision += 1;
        if let Some(name) = change(&mut self.present) {
            if self.past.len() >= MOST_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(Step::new(name, document));
            self.future.clear();
        }
    }

    /// Call it on either side of each keystroke's change. Returns whether earlier keystrokes were taken back for it.
    pub fn keystroke(&mut self, stage: Keystroke) -> bool
    where
        D: PartialEq,
    {
        let (mut spell, retyped);
        if let Keystroke::Begins(number) = stage {
            let known = self.spell.take().filter(|spell| (spell.number, spell.revision) == (number, self.revision));
            spell = known.unwrap_or_else(|| {
                let before =
                    Timeline { present: self.present.clone(), past: self.past.clone(), future: self.future.clone() };
                Box::new(Spell { number, before, last: None, revision: self.revision, has_changed: false })
            });
            retyped = spell.has_changed;
            spell.last = retyped.then(|| self.turn_to(spell.before.clone()));
        } else {
            let Some(begun) = self.spell.take() else { return false };
            spell = begun;
            retyped = spell.last.is_some();
            spell.has_changed = spell.revision != self.revision && self.present != spell.before.present;
            if let Some(last) =
                spell.last.take().filter(|_| !spell.has_changed && stage == Keystroke::EndsOrKeepsTheLast)
            {
                self.turn_to(last);
                spell.has_changed = true;
            }
        }
        spell.revision = self.revision;
        self.spell = Some(spell);
        retyped
    }

    /// Returns the timeline that it leaves.
    fn turn_to(&mut self, mut timeline: Timeline<D>) -> Timeline<D> {
        std::mem::swap(&mut self.present, &mut timeline.present);
        std::mem::swap(&mut self.past, &mut timeline.past);
        std::mem::swap(&mut self.future, &mut timeline.future);
        self.revision += 1;
        timeline
    }

    /// Asks, only once, for the steps round the oldest document known here.
    pub fn recall(&mut self, earlier: impl FnOnce(&D) -> Option<Recalled<D>>) {
        if std::mem::replace(&mut self.recalled, true) {
            return;
        }
        let oldest = self.past.front().and_then(Step::document);
        let Some(Recalled { past, future }) = earlier(oldest.as_ref().unwrap_or(&self.present)) else { return };
        past.into_iter().for_each(|step| self.past.push_front(step));
        if self.revision == 0 {
            self.future = future;
        }
    }

    /// Whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.past.pop_back().and_then(|step| self.cross(step)) else {
            // Nothing beyond a step that cannot be rebuilt can be reached.
            self.past.clear();
            return false;
        };
        self.future.push(step);
        true
    }

    /// Whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.future.pop().and_then(|step| self.cross(step)) else { return false };
        self.past.push_back(step);
        true
    }

    /// Returns the way back.
    fn cross(&mut self, step: Step<D>) -> Option<Step<D>> {
        let left = std::mem::replace(&mut self.present, step.document()?);
        self.revision += 1;
        Some(Step::new(step.name, left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(history: &mut History<i32>, amount: i32, name: Option<&str>) {
        history.change(|number| {
            *number += amount;
            name.map(String::from)
        });
    }

    #[test]
    fn undo_and_redo_name_their_step() {
        let mut history = History::new(0);
        add(&mut history, 1, Some("one"));
        add(&mut history, 2, Some("two"));
        assert!(history.undo());
        assert_eq!((*history.present(), history.undo_name(), history.redo_name()), (1, Some("one"), Some("two")));
        assert!(history.redo());
        assert_eq!(*history.present(), 3);
        assert!(!history.redo());
    }

    #[test]
    fn a_new_step_ends_redo_and_an_unnamed_change_does_not() {
        let mut history = History::new(0);
        add(&mut history, 1, Some("one"));
        history.undo();
        add(&mut history, 10, None);
        assert_eq!((history.undo_name(), history.redo_name()), (None, Some("one")));
        add(&mut history, 2, Some("two"));
        assert_eq!(history.redo_name(), None);
    }

    fn type_in(history: &mut History<i32>, spell: u64, amount: Option<i32>, end: Keystroke) {
        history.keystroke(Keystroke::Begins(spell));
        amount.into_iter().for_each(|amount| add(history, amount, Some("typing")));
        history.keystroke(end);
    }

    #[test]
    fn a_spell_of_typing_is_one_change_and_takes_back_no_other() {
        let mut history = History::new(100);
        [1, 12].into_iter().for_each(|amount| type_in(&mut history, 1, Some(amount), Keystroke::Ends));
        assert_eq!((*history.present(), history.past().count()), (112, 1));
        type_in(&mut history, 1, None, Keystroke::EndsOrKeepsTheLast);
        assert_eq!((*history.present(), history.past().count()), (112, 1));
        add(&mut history, 1000, Some("a move"));
        type_in(&mut history, 1, Some(3), Keystroke::Ends);
        type_in(&mut history, 2, Some(4), Keystroke::Ends);
        assert_eq!((*history.present(), history.past().count()), (1119, 4));
    }

    #[test]
    fn typing_that_comes_to_nothing_leaves_redo_as_it_was() {
        let mut history = History::new(0);
        add(&mut history, 1, Some("one"));
        history.undo();
        [Some(5), None].into_iter().for_each(|amount| type_in(&mut history, 1, amount, Keystroke::Ends));
        assert_eq!((*history.present(), history.undo_name(), history.redo_name()), (0, None, Some("one")));
    }

    #[test]
    fn the_oldest_steps_are_forgotten() {
        let mut history = History::new(0);
        (0..MOST_STEPS + 3).for_each(|_| add(&mut history, 1, Some("step")));
        while history.undo() {}
        assert_eq!(*history.present(), 3);
    }
}
