//! What has been typed, but is not yet part of any document.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::Document;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Drafts {
    #[serde(with = "crate::format")]
    format: u32,
    /// By the document, and then by the subject within it.
    typed: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Drafts {
    fn default() -> Self {
        Self { format: Self::FORMAT, typed: BTreeMap::new() }
    }
}

impl Drafts {
    pub fn get(&self, document: &str, subject: &str) -> Option<&str> {
        self.typed.get(document)?.get(subject).map(String::as_str)
    }

    pub fn set(&mut self, document: &str, subject: &str, text: &str) {
        self.typed.entry(document.into()).or_default().insert(subject.into(), text.into());
    }

    /// Drops the document's drafts whose subjects are `spent`.
    pub fn forget(&mut self, document: &str, mut spent: impl FnMut(&str) -> bool) {
        let Some(drafts) = self.typed.get_mut(document) else { return };
        drafts.retain(|subject, _| !spent(subject));
        if drafts.is_empty() {
            self.typed.remove(document);
        }
    }

    /// The document has moved.
    pub fn hand_over(&mut self, from: &str, to: String) {
        match self.typed.remove(from) {
            Some(drafts) => self.typed.insert(to, drafts),
            None => self.typed.remove(&to),
        };
    }
}

impl Document for Drafts {
    const KIND: &'static str = "Drafts";
}
