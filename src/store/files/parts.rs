//! A document taken apart into its log and the rest, so that neither a save nor an undo step need go through the log.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Document, options};
use crate::history::Log;

/// A [`Log`] of any game.
pub trait AnyLog: Any + Send + Sync {
    fn count(&self) -> usize;
    fn take(&mut self) -> Arc<dyn AnyLog>;
    /// How many entries both start with.
    fn shared_with(&self, other: &dyn AnyLog) -> usize;
    /// An entry as one line of RON.
    fn line(&self, position: usize) -> Option<String>;
    /// Becomes the first `kept` entries of `other`, and then those in `lines`.
    fn rebuild(&mut self, other: &dyn AnyLog, kept: usize, lines: &[Cow<str>]) -> Option<()>;
}

impl<Id: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> AnyLog for Log<Id> {
    fn count(&self) -> usize {
        self.len()
    }

    fn take(&mut self) -> Arc<dyn AnyLog> {
        Arc::new(std::mem::take(self))
    }

    fn shared_with(&self, other: &dyn AnyLog) -> usize {
        (other as &dyn Any).downcast_ref::<Self>().map_or(0, |other| self.shared_len(other))
    }

    fn line(&self, position: usize) -> Option<String> {
        let line = options().to_string_pretty(self.get(position)?, PrettyConfig::new().depth_limit(0)).ok()?;
        // Every apostrophe has been given a backslash that it does not need.
        Some(line.replace("\\'", "'"))
    }

    fn rebuild(&mut self, other: &dyn AnyLog, kept: usize, lines: &[Cow<str>]) -> Option<()> {
        *self = (other as &dyn Any).downcast_ref::<Self>()?.clone();
        self.truncate(kept);
        lines.iter().try_for_each(|line| options().from_str(line).ok().map(|entry| self.push(entry)))
    }
}

/// A copy without its log, and the log, which is empty if its kind has none.
pub fn take_log<D: Document>(document: &D) -> (D, Arc<dyn AnyLog>) {
    let mut rest = document.clone();
    let log = rest.log_mut().map_or_else(|| Log::<()>::default().take(), |log| log.take());
    (rest, log)
}

#[derive(Clone)]
pub struct Parts {
    /// All but the log, as lines of text.
    pub state: String,
    pub log: Arc<dyn AnyLog>,
}

impl Parts {
    pub fn lines_from(&self, start: usize) -> Option<Vec<String>> {
        (start..self.log.count()).map(|position| self.log.line(position)).collect()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.state == other.state && [self.log.count(), other.log.count()] == [self.log.shared_with(&*other.log); 2]
    }

    pub fn change_to(&self, wanted: &Self) -> Option<Change> {
        let kept = self.log.shared_with(&*wanted.log);
        let patch = diffy::DiffOptions::new().set_context_len(2).create_patch(&self.state, &wanted.state);
        let patch = if patch.hunks().is_empty() { String::new() } else { patch.to_string() };
        Some(Change { patch, dropped: self.log.count() - kept, added: wanted.lines_from(kept)? })
    }
}

/// How to make one version out of another.
#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    /// A unified diff of the state.
    patch: String,
    /// So many entries leave the end of the log before any are added.
    pub dropped: usize,
    pub added: Vec<String>,
}

impl Change {
    /// `lines` are the log's last entries. `None` if the change does not fit.
    pub fn apply(&self, state: &mut String, lines: &mut Vec<Cow<str>>) -> Option<()> {
        if !self.patch.is_empty() {
            *state = diffy::apply(state, &diffy::Patch::from_str(&self.patch).ok()?).ok()?;
        }
        lines.truncate(lines.len().checked_sub(self.dropped)?);
        lines.extend(self.added.iter().cloned().map(Cow::Owned));
        Some(())
    }
}
