//! What a file says is shown on the terminal, and never obeyed by it.

use serde_json::Value;

use super::{Error, Report};
use crate::files::printable;

impl Report {
    pub(super) fn plain(text: &str, mut json: Value) -> Self {
        disarm(&mut json);
        Self { text: printable(text), json }
    }
}

impl Error {
    /// For a message that may quote a file.
    pub(super) fn plain(message: impl ToString) -> Self {
        Self::Usage(printable(&message.to_string()))
    }
}

/// JSON escapes the control codes below the space, but not those from U+007F to U+009F.
fn disarm(json: &mut Value) {
    match json {
        Value::String(text) => *text = text.replace(|c| ('\u{7f}'..='\u{9f}').contains(&c), "\u{fffd}"),
        Value::Array(items) => items.iter_mut().for_each(disarm),
        Value::Object(fields) => fields.values_mut().for_each(disarm),
        _ => {}
    }
}
