//! The `key: value` lines that note-taking programs put between two rules, at the top of a file.

#[derive(Default)]
pub(super) struct FrontMatter {
    pub title: Option<String>,
    pub summary: Option<String>,
    /// Every other line, as it was written.
    pub rest: String,
}

/// Also returns where the text after it starts.
pub(super) fn split(text: &str) -> (FrontMatter, usize) {
    let is_rule = |line: &str| matches!(line.trim_end(), "---" | "...");
    let mut lines = text.split_inclusive('\n');
    let opening = lines.next().filter(|line| line.trim_end() == "---");
    let inside: Vec<_> = lines.clone().take_while(|line| !is_rule(line)).collect();
    let is_entry = |line: &&str| line.trim().is_empty() || line.contains(':') || line.starts_with([' ', '\t', '-']);
    let (Some(opening), Some(closing), true) = (opening, lines.nth(inside.len()), inside.iter().all(is_entry)) else {
        return Default::default();
    };
    let mut front = FrontMatter::default();
    for line in &inside {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let value = value.trim();
        let bare = ['"', '\''].iter().find_map(|&quote| value.strip_prefix(quote)?.strip_suffix(quote));
        let value = Some(bare.unwrap_or(value).to_owned()).filter(|value| value.chars().any(char::is_alphanumeric));
        match key.to_lowercase().as_str() {
            "title" if front.title.is_none() && value.is_some() => front.title = value,
            "summary" | "description" if front.summary.is_none() && value.is_some() => front.summary = value,
            _ => front.rest.push_str(line),
        }
    }
    (front, opening.len() + inside.iter().map(|line| line.len()).sum::<usize>() + closing.len())
}
