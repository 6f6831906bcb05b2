//! Drafts: typing that is not yet part of the document in view, kept by that document and by its subject.

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};

use egui::{Context, Id};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::Drafts;

/// Begins the subject of a draft that [`until_used`] keeps.
const FOR_A_MOVE: &str = "next move: ";

#[derive(Clone, Default)]
struct Store {
    drafts: Drafts,
    saved: Drafts,
    document: String,
    /// What each view last held, of the values that it keeps [`until_used`].
    seen: HashMap<String, String>,
}

fn store<T>(ctx: &Context, then: impl FnOnce(&mut Store) -> T) -> T {
    ctx.data_mut(|data| then(data.get_temp_mut_or_default(Id::unique("drafts"))))
}

pub fn load(ctx: &Context, drafts: Drafts) {
    store(ctx, |store| (store.saved, store.drafts) = (drafts.clone(), drafts));
}

/// All the drafts, if any has changed since the last call.
pub fn unsaved(ctx: &Context) -> Option<Drafts> {
    store(ctx, |store| {
        (store.saved != store.drafts).then(|| {
            store.saved.clone_from(&store.drafts);
            store.drafts.clone()
        })
    })
}

/// Names the document that the boxes are about to be drawn for.
pub fn turn_to(ctx: &Context, document: String) {
    store(ctx, |store| {
        if store.document != document {
            (store.document, store.seen) = (document, HashMap::new());
        }
    });
}

pub fn hand_over(ctx: &Context, from: &str, to: String) {
    store(ctx, |store| store.drafts.hand_over(from, to));
}

/// The text of a box that has no other home. It is put away when this is dropped.
pub struct Kept {
    ctx: Context,
    subject: String,
    text: String,
    usual: String,
}

impl Kept {
    /// `subject` says what the text is for, and for whom.
    pub fn new(ctx: &Context, subject: impl Into<String>) -> Self {
        Self::over(ctx, subject, "")
    }

    /// For a box that holds the `usual` text until something is typed.
    pub fn over(ctx: &Context, subject: impl Into<String>, usual: &str) -> Self {
        let subject = subject.into();
        let text = store(ctx, |store| store.drafts.get(&store.document, &subject).unwrap_or(usual).into());
        Self { ctx: ctx.clone(), subject, text, usual: usual.into() }
    }

    /// The text, which is a draft no longer.
    pub fn take(&mut self) -> String {
        self.ctx.request_repaint();
        std::mem::replace(&mut self.text, self.usual.clone())
    }
}

impl Deref for Kept {
    type Target = String;

    fn deref(&self) -> &String {
        &self.text
    }
}

impl DerefMut for Kept {
    fn deref_mut(&mut self) -> &mut String {
        &mut self.text
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        store(&self.ctx, |store| match self.text == self.usual {
            true => store.drafts.forget(&store.document, |subject| subject == self.subject),
            false => store.drafts.set(&store.document, &self.subject, &self.text),
        });
    }
}

/// Keeps what a view holds for the next move, such as dice or a modifier, and gives it back to a view that starts afresh.
/// Call it after the box.
pub fn until_used<T: Serialize + DeserializeOwned>(ctx: &Context, subject: &str, value: &mut T) {
    let (subject, Ok(held)) = (format!("{FOR_A_MOVE}{subject}"), ron::to_string(value)) else { return };
    let earlier = store(ctx, |store| match store.seen.insert(subject.clone(), held.clone()) {
        None => store.drafts.get(&store.document, &subject).and_then(|text| ron::from_str(text).ok()),
        Some(seen) => {
            if seen != held {
                store.drafts.set(&store.document, &subject, &held);
            }
            None
        }
    });
    if let Some(earlier) = earlier {
        *value = earlier;
        ctx.request_repaint();
    }
}

/// A move has been made. Of what was kept [`until_used`], only what a view goes on showing is kept again.
pub fn used(ctx: &Context) {
    store(ctx, |Store { drafts, document, seen, .. }| {
        drafts.forget(document, |subject| {
            seen.get_mut(subject).into_iter().for_each(String::clear);
            subject.starts_with(FOR_A_MOVE)
        });
    });
}

/// A dialog has closed, and will start afresh.
pub fn put_away(ctx: &Context) {
    store(ctx, |store| store.seen.clear());
}
