use std::collections::VecDeque;

/// The oldest steps are forgotten past this many.
const MOST_STEPS: usize = 500;

#[derive(Clone, Debug)]
struct Step<D> {
    name: String,
    document: D,
}

/// A document with the snapshots before and after it. Cloning `D` should be cheap.
#[derive(Clone, Debug)]
pub struct History<D> {
    present: D,
    past: VecDeque<Step<D>>,
    future: Vec<Step<D>>,
}

impl<D: Clone> History<D> {
    pub fn new(document: D) -> Self {
        Self { present: document, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn present(&self) -> &D {
        &self.present
    }

    /// Changes the document. If `change` names a step, that step can be undone; otherwise the change rides along
    /// with the next one.
    pub fn change(&mut self, change: impl FnOnce(&mut D) -> Option<String>) {
        let document = self.present.clone();
        if let Some(name) = change(&mut self.present) {
            if self.past.len() == MOST_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(Step { name, document });
            self.future.clear();
        }
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.past.back().map(|step| step.name.as_str())
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.future.last().map(|step| step.name.as_str())
    }

    /// Whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self.past.pop_back() else { return false };
        std::mem::swap(&mut step.document, &mut self.present);
        self.future.push(step);
        true
    }

    /// Whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.future.pop() else { return false };
        std::mem::swap(&mut step.document, &mut self.present);
        self.past.push_back(step);
        true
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

    #[test]
    fn the_oldest_steps_are_forgotten() {
        let mut history = History::new(0);
        (0..MOST_STEPS + 3).for_each(|_| add(&mut history, 1, Some("step")));
        while history.undo() {}
        assert_eq!(*history.present(), 3);
    }
}
