//! Markdown's tree, flattened to headings and paragraphs of plain text in which every branch is a `[[link]]`.
//!
//! The parser's extensions stay off, because each has words that it drops, such as a table's surplus cells.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};

use super::Refused;
use super::addresses::{is_picture, unescaped};
use crate::{jottings, links};

/// Of quotes, lists and links within one another.
const DEEPEST: usize = 20;
const MOST_BLOCKS: usize = 50_000;
const MOST_LINES: usize = 100_000;
/// A line as long as this was broken by the editor, and not by the writer.
const WRAPPED: usize = 60;
/// The callouts that are read aloud. Any other, such as a warning or a secret, is the narrator's.
const ALOUD: [&str; 8] = ["quote", "cite", "read", "readaloud", "read-aloud", "aloud", "boxed", "boxed-text"];
/// What opens and closes a remark that a Markdown viewer would hide.
const COMMENTS: [(&str, &str); 2] = [("<!--", "-->"), ("%%", "%%")];
const STYLING: [&str; 12] = ["b", "i", "u", "em", "strong", "p", "div", "span", "center", "small", "sub", "sup"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    Heading(u8),
    Aloud,
    #[default]
    Advice,
}

#[derive(Debug, Default)]
pub(super) struct Block {
    pub role: Role,
    pub text: String,
    pub pictures: Vec<Picture>,
    /// Places in `text`, in order, each with its line in the file.
    lines: Vec<(usize, usize)>,
}

#[derive(Debug)]
pub(super) struct Picture {
    pub file: String,
    pub title: String,
    pub line: usize,
}

impl Block {
    pub fn advice(text: String, line: usize) -> Self {
        Self { text, lines: vec![(0, line)], ..Self::default() }
    }

    pub fn line_at(&self, place: usize) -> usize {
        let after = self.lines.partition_point(|&(at, _)| at <= place);
        self.lines.get(after.saturating_sub(1)).map_or(1, |&(_, line)| line)
    }

    fn cut(&mut self, from: usize) -> String {
        self.lines.truncate(self.lines.partition_point(|&(at, _)| at <= from));
        self.text.split_off(from.min(self.text.len()))
    }
}

#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    /// Where each line starts, and how many lines come before the first.
    starts: Vec<usize>,
    skipped: usize,
    /// The labels of the `[label]: address` lines that some link uses.
    used: HashSet<String>,
    /// How much of the source is accounted for.
    covered: usize,
    done: Vec<Block>,
    open: Block,
    heading: Option<u8>,
    /// Whether each open quote is read aloud.
    quotes: Vec<bool>,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    /// The bullet or number that the next words follow.
    mark: String,
    /// Where the words of each open link or picture start, then its address and its title.
    spans: Vec<(usize, String, String)>,
    /// What closes the comment that is open.
    comment: Option<&'static str>,
}

/// Refuses what is plainly too much before the parser, which reads it all, is started.
pub(super) fn tidied(text: &str) -> Result<String, Refused> {
    let mut whole = String::with_capacity(text.len());
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        if number > MOST_LINES {
            return Err(Refused(number, format!("the notes are too long: the limit is {MOST_LINES} lines")));
        } else if line.bytes().take_while(|byte| b"> ".contains(byte)).filter(|&byte| byte == b'>').nth(1000).is_some()
        {
            return Err(Refused(number, too_deep()));
        } else if line.starts_with('#') {
            // Where `#` is typed with Option, a Mac makes the space after it one that does not break.
            whole.push_str(&line.replace('\u{a0}', " "));
        } else {
            whole.push_str(line);
        }
    }
    Ok(whole)
}

fn too_deep() -> String {
    format!("quotes and lists are nested more than {DEEPEST} deep")
}

/// The blocks of `text`, from the byte `from` on.
pub(super) fn read(text: &str, from: usize) -> Result<Vec<Block>, Refused> {
    let (source, skipped) = (&text[from..], text[..from].matches('\n').count());
    let starts = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let mut reader = Reader { source, starts, skipped, ..Reader::default() };
    if source.contains("]:") {
        reader.used.extend(Parser::new(source).filter_map(|event| match event {
            Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) => Some(id.to_lowercase()),
            _ => None,
        }));
    }
    for (event, range) in Parser::new(source).into_offset_iter() {
        let start = range.start;
        reader.take(event, range);
        let refused = |why| Err(Refused(reader.line(start), why));
        if reader.quotes.len() + reader.lists.len() + reader.spans.len() > DEEPEST {
            return refused(too_deep());
        } else if reader.done.len() > MOST_BLOCKS {
            return refused(format!("the notes are too long: the limit is {MOST_BLOCKS} paragraphs"));
        }
    }
    reader.definitions(source.len(), true);
    reader.close();
    Ok(reader.done)
}

impl Reader<'_> {
    fn line(&self, at: usize) -> usize {
        self.skipped + self.starts.partition_point(|&start| start <= at)
    }

    fn take(&mut self, event: Event, range: Range<usize>) {
        let at = range.start;
        if !matches!(event, Event::End(_)) && self.spans.is_empty() {
            self.definitions(at, false);
        }
        match event {
            Event::Start(tag) => return self.start(tag, range),
            Event::End(tag @ (TagEnd::BlockQuote(_) | TagEnd::List(_) | TagEnd::Item)) => {
                self.definitions(range.end, true);
                self.end(tag, at);
            }
            Event::End(tag) => self.end(tag, at),
            Event::Text(text) | Event::Code(text) => self.write(&text, at),
            Event::Html(html) | Event::InlineHtml(html) => self.write(without_styling(&html), at),
            Event::SoftBreak => self.write(if self.is_wrap(&range) { " " } else { "\n" }, at),
            Event::HardBreak => self.write("\n", at),
            _ => {}
        }
        self.covered = self.covered.max(range.end);
    }

    fn start(&mut self, tag: Tag, range: Range<usize>) {
        match tag {
            Tag::Heading { level, .. } if self.quotes.is_empty() && self.lists.is_empty() => {
                (self.heading, self.comment) = (Some(level as u8), None);
                self.open.lines.push((0, self.line(range.start)));
            }
            Tag::BlockQuote(_) => {
                self.close();
                let first = self.source[range].trim_start_matches([' ', '\t', '>']);
                self.quotes.push(callout(first).is_none_or(|(kind, _)| is_aloud(kind)));
            }
            Tag::List(first) => {
                if self.lists.is_empty() {
                    self.close();
                }
                self.lists.push(first);
            }
            Tag::Item => {
                let indent = "  ".repeat(self.lists.len().saturating_sub(1));
                let number = self.lists.last_mut().and_then(Option::as_mut).map(|it| std::mem::replace(it, *it + 1));
                self.mark = number.map_or_else(|| format!("{indent}- "), |number| format!("{indent}{number}. "));
                self.new_line();
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(caption)) if !caption.is_empty() => {
                self.new_line();
                self.write(&format!("{caption}\n"), range.start);
            }
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {
                self.spans.push((self.open.text.len(), String::new(), String::new()));
            }
            Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
                self.write("", range.start);
                self.spans.push((self.open.text.len(), dest_url.to_string(), title.to_string()));
            }
            Tag::Emphasis | Tag::Strong => {}
            _ => self.new_line(),
        }
    }

    fn end(&mut self, tag: TagEnd, at: usize) {
        match tag {
            TagEnd::Link | TagEnd::Image => self.end_span(tag == TagEnd::Image, at),
            TagEnd::Emphasis | TagEnd::Strong => {}
            TagEnd::BlockQuote(_) => {
                self.close();
                self.quotes.pop();
            }
            _ => {
                if let TagEnd::List(_) = tag {
                    self.lists.pop();
                    self.mark.clear();
                }
                if self.lists.is_empty() { self.close() } else { self.new_line() }
            }
        }
    }

    fn end_span(&mut self, is_image: bool, at: usize) {
        let Some((from, address, title)) = self.spans.pop() else { return };
        let (file, line) = (unescaped(&address), self.line(at));
        if is_image {
            let title = format!("{} {title}", self.open.cut(from)).trim().replace('\n', " ");
            return self.open.pictures.push(Picture { file, title, line });
        }
        if file.starts_with('#') && file.len() > 1 {
            let tame = |text: &str| text.replace('[', "(").replace(']', ")").replace('\n', " ");
            let label = tame(&self.open.cut(from));
            self.write(&links::written(&tame(&file).replace('|', " "), Some(&label)), at);
        } else if is_picture(&file) && !file.contains("://") {
            let title = self.open.text.get(from..).unwrap_or_default().replace('\n', " ");
            self.open.pictures.push(Picture { file, title, line });
        } else if !address.is_empty() && !self.open.text.ends_with(&address) {
            self.write(&format!(" ({address})"), at);
        }
        if !title.is_empty() {
            self.write(&format!(" ({title})"), at);
        }
    }

    /// The parser says nothing of a line like `[Guard]: Halt`, which it takes for a link's address.
    fn definitions(&mut self, until: usize, to_the_end: bool) {
        let (from, source) = (self.covered, self.source);
        let Some(gap) = source.get(from..until) else { return };
        self.covered = until;
        let (Some(open), true) = (gap.find('['), gap.contains("]:")) else { return };
        let end = if to_the_end { gap.len() } else { gap.rfind('\n').unwrap_or(gap.len()).max(open) };
        for line in gap[open..end].lines().map(|line| line.trim_start_matches([' ', '\t', '>'])) {
            let label = line.strip_prefix('[').and_then(|line| line.split_once("]:")).map(|it| it.0.to_lowercase());
            if !label.is_some_and(|label| self.used.remove(&label)) {
                self.new_line();
                self.write(line, from + open);
            }
        }
        if self.lists.is_empty() { self.close() } else { self.new_line() }
    }

    /// Whether a paragraph only runs on at this break. Short lines, and the rows of a table, stay apart.
    fn is_wrap(&self, at: &Range<usize>) -> bool {
        let before = self.source[..at.start].rsplit('\n').next().unwrap_or_default();
        let after = self.source[at.end..].split('\n').next().unwrap_or_default().trim_start_matches([' ', '\t', '>']);
        let is_row = |line: &str| links::plain(line).contains('|');
        let is_callout = callout(before.trim_start_matches([' ', '\t', '>'])).is_some();
        !is_callout
            && !is_row(before)
            && !is_row(after)
            && (before.len() >= WRAPPED || after.starts_with(char::is_lowercase))
    }

    fn write(&mut self, text: &str, at: usize) {
        self.open.lines.push((self.open.text.len(), self.line(at)));
        self.open.text.extend([&std::mem::take(&mut self.mark), text]);
    }

    fn new_line(&mut self) {
        if !self.open.text.is_empty() && !self.open.text.ends_with('\n') {
            self.open.text.push('\n');
        }
    }

    fn close(&mut self) {
        let mut block = std::mem::take(&mut self.open);
        if let Some(level) = self.heading.take() {
            return self.done.push(Block { role: Role::Heading(level), ..block });
        }
        if let Some((kind, title)) = callout(&block.text).filter(|_| !self.quotes.is_empty()) {
            let (title, body) = title.split_once('\n').unwrap_or((title, ""));
            let end = block.text.len() - body.len();
            self.quotes.last_mut().into_iter().for_each(|aloud| *aloud &= is_aloud(kind));
            let head = match (is_aloud(kind), title.trim()) {
                (true, title) => title.to_owned(),
                (false, "") => format!("{}:", capitalised(kind)),
                (false, title) => format!("{}: {title}", capitalised(kind)),
            };
            // Over words to read aloud, a title is a label for the narrator.
            let (line, is_apart) = (block.line_at(0), is_aloud(kind) && !body.trim().is_empty());
            let (head, caption) = if is_apart { (String::new(), head) } else { (head + "\n", String::new()) };
            self.keep(Block::advice(caption, line));
            block.text.replace_range(..end, &head);
            block.lines.iter_mut().for_each(|(at, _)| *at = if *at < end { 0 } else { *at - end + head.len() });
        }
        if !self.quotes.is_empty() && self.quotes.iter().all(|&aloud| aloud) {
            block.role = Role::Aloud;
        }
        let remarks = self.take_comments(&mut block);
        let line = block.line_at(0);
        self.keep(block);
        self.keep(Block::advice(remarks, line));
    }

    fn keep(&mut self, block: Block) {
        if !block.pictures.is_empty() || block.text.lines().any(|it| !it.trim().is_empty() && !jottings::is_rule(it)) {
            self.done.push(block);
        }
    }

    /// What the writer has hidden from readers must not be read aloud.
    fn take_comments(&mut self, block: &mut Block) -> String {
        let (mut said, mut remarks, mut rest) = (String::new(), String::new(), block.text.as_str());
        while !rest.is_empty() {
            if let Some(closer) = self.comment {
                let (remark, after) = rest.split_once(closer).inspect(|_| self.comment = None).unwrap_or((rest, ""));
                remarks.extend([remark.trim(), "\n"]);
                rest = after;
            } else {
                let opens =
                    |(at, _): (usize, &str)| Some((at, *COMMENTS.iter().find(|it| rest[at..].starts_with(it.0))?));
                let (at, (opener, closer)) =
                    rest.match_indices(['<', '%']).find_map(opens).unwrap_or((rest.len(), ("", "")));
                self.comment = Some(closer).filter(|closer| !closer.is_empty());
                said.push_str(&rest[..at]);
                rest = &rest[at + opener.len()..];
            }
        }
        block.text = said;
        remarks
    }
}

/// The kind of one of Obsidian's callouts, as in `[!warning]-`, and all that follows it.
fn callout(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix("[!")?;
    let (kind, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && !"-_| ".contains(c))?);
    let rest = rest.strip_prefix(']').filter(|_| !kind.is_empty())?;
    Some((kind, rest.strip_prefix(['+', '-']).unwrap_or(rest)))
}

fn is_aloud(kind: &str) -> bool {
    ALOUD.iter().any(|aloud| kind.replace([' ', '_'], "-").eq_ignore_ascii_case(aloud))
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters.flat_map(char::to_lowercase)).collect()
}

/// A tag that only styles its words goes. Anything else in angle brackets may be words, as in `<the hero's name>`.
fn without_styling(html: &str) -> &str {
    let name = html.trim().strip_prefix('<').and_then(|it| it.strip_suffix('>')).unwrap_or_default();
    match name.trim_matches(['/', ' ']).to_lowercase().as_str() {
        "br" => "\n",
        name if STYLING.contains(&name) => "",
        _ => html,
    }
}
