//! Just enough of RON's grammar to tell names from strings and comments. Judging the text is left to the parser.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// In bytes from the start.
    pub at: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_') && !self.text.contains('"')
    }

    pub fn is_text(&self) -> bool {
        self.text.len() > 1 && self.text.starts_with(['"', 'r']) && self.text.contains('"')
    }

    pub fn opens(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn closes(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }
}

/// Words, numbers, strings and single marks, without spaces and comments.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some(length) = gap(rest) {
            at += length;
            continue;
        }
        let length = match first {
            '"' | '\'' => quoted(rest, first),
            _ if in_word(first) => raw_string(rest).or_else(|| rest.find(|c| !in_word(c))).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        found.push(Token { text: &rest[..length], at });
        at += length;
    }
    found
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

/// The length of the space or comment that `rest` starts with.
fn gap(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        Some(rest.find('\n').unwrap_or(rest.len()))
    } else if rest.starts_with("/*") {
        Some(block_comment(rest.as_bytes()))
    } else {
        rest.chars().next().filter(|c| c.is_whitespace()).map(char::len_utf8)
    }
}

fn block_comment(rest: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < rest.len() {
        match &rest[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    at
}

fn quoted(rest: &str, quote: char) -> usize {
    let mut escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        if c == quote && !escaped {
            return at + 1;
        }
        escaped = c == '\\' && !escaped;
    }
    rest.len()
}

fn raw_string(rest: &str) -> Option<usize> {
    let fenced = rest.strip_prefix('r')?;
    let body = fenced.trim_start_matches('#').strip_prefix('"')?;
    let end = format!("\"{}", "#".repeat(fenced.len() - body.len() - 1));
    Some(body.find(&end).map_or(rest.len(), |at| rest.len() - body.len() + at + end.len()))
}
