//! What a file says is shown on the terminal, and never obeyed by it.

use serde_json::Value;

use super::{Error, Report};
use crate::direction::reorders;
use crate::store::files::printable;

impl Report {
    pub(super) fn plain(text: &str, mut json: Value) -> Self {
        disarm(&mut json);
        Self { text: text.into(), json }
    }

    pub(super) fn warned(text: &str, warnings: &[String], json: Value) -> Self {
        let warnings: String = warnings.iter().flat_map(|warning| ["\nwarning: ", warning]).collect();
        Self::plain(&format!("{text}{warnings}"), json)
    }

    /// Every result leaves by this or by [`Self::as_json`].
    pub(super) fn as_text(&self) -> String {
        printable(&self.text)
    }

    /// The marks that reorder a line are written as codes, which a program reads back as they were.
    pub(super) fn as_json(&self) -> String {
        let coded = |c: char| if reorders(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
        self.json.to_string().chars().map(coded).collect()
    }
}

impl Error {
    pub(super) fn plain(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }
}

/// Ends the process as clap would, but an argument that it quotes may be the name of a file from anywhere.
pub(super) fn refuse(arguments: &clap::Error) -> ! {
    let message = arguments.to_string();
    if printable(&message) == message {
        arguments.exit()
    }
    eprint!("{}", printable(&message));
    std::process::exit(arguments.exit_code())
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
