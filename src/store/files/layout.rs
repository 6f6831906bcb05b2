//! Lays RON out for people: a value stays on one line if it fits, and otherwise has a line for each part.

use super::tokens::{Token, tokens};
use super::{Document, options};

const WIDTH: usize = 120;
const INDENT: &str = "    ";
/// A long list of items as short as this, such as points, fills its lines.
const SHORT_ITEM: usize = 20;

pub(super) fn laid_out<D: Document>(document: &D) -> Result<String, ron::Error> {
    let kind = if D::VARIANTS.is_empty() { D::KIND } else { "" };
    Ok(lay_out(&format!("{kind}{}", options().to_string(document)?)))
}

/// `compact` is the serialiser's own output, without spaces.
fn lay_out(compact: &str) -> String {
    let mut text = String::with_capacity(compact.len() * 2);
    write_value(&mut text, &tokens(compact), 0);
    text + "\n"
}

fn write_value(text: &mut String, value: &[Token], depth: usize) {
    let fits = depth > 0 && depth * INDENT.len() + width(value) < WIDTH;
    let Some((head, inside, close)) = last_group(value).filter(|_| !fits) else { return write_flat(text, value) };
    let items = items(inside);
    let fill = close.text == "]" && items.iter().all(|item| width(item) <= SHORT_ITEM);
    write_flat(text, head);
    let mut room = 0;
    for item in items {
        let needed = width(item) + 2;
        if fill && needed <= room {
            text.push(' ');
        } else {
            new_line(text, depth + 1);
            room = WIDTH.saturating_sub((depth + 1) * INDENT.len());
        }
        room = room.saturating_sub(needed);
        write_value(text, item, depth + 1);
        text.push(',');
    }
    new_line(text, depth);
    text.push_str(close.text);
}

/// Cuts `name: Kind(a, b)` into `name: Kind(`, `a, b` and `)`.
fn last_group<'t, 'a>(value: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], &'t [Token<'a>], &'t Token<'a>)> {
    let (close, rest) = value.split_last().filter(|(last, _)| last.closes())?;
    let mut depth = 1;
    let open = rest.iter().rposition(|token| {
        depth += i32::from(token.closes()) - i32::from(token.opens());
        depth == 0
    })?;
    let (head, inside) = rest.split_at(open + 1);
    (!inside.is_empty()).then_some((head, inside, close))
}

fn items<'t, 'a>(inside: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let parts = inside.split(|token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth == 0 && token.text == ","
    });
    parts.filter(|item| !item.is_empty()).collect()
}

fn is_spaced(token: &Token) -> bool {
    matches!(token.text, "," | ":")
}

/// Stops counting once it is plain that the value overflows a line.
fn width(value: &[Token]) -> usize {
    value.iter().take(WIDTH).map(|token| token.text.chars().count() + usize::from(is_spaced(token))).sum()
}

fn write_flat(text: &mut String, value: &[Token]) {
    for token in value {
        write_token(text, token.text);
        if is_spaced(token) {
            text.push(' ');
        }
    }
}

/// The serialiser escapes apostrophes, which text in double quotes has no need of.
fn write_token(text: &mut String, token: &str) {
    if token.starts_with('"') {
        // Every quote of that kind has its own backslash just before it, so no escaped backslash is split.
        text.push_str(&token.replace("\\'", "'"));
    } else {
        text.push_str(token);
    }
}

fn new_line(text: &mut String, depth: usize) {
    text.push('\n');
    text.extend(std::iter::repeat_n(INDENT, depth));
}
