//! The values of a RON text that may not parse, each with its place among the others. Shorthand is spelt out from
//! these, and faults are traced to their lines.

use std::collections::HashMap;
use std::ops::Range;

use super::tokens::{Token, tokens};
use crate::fault::{Step, ValuePath};

pub(super) struct Value<'a> {
    tokens: Range<usize>,
    /// The field that it fills, or else the one that its list or tuple fills.
    pub field: &'a str,
    /// The same for all values that are reached by the same fields and choices, and so are of one type.
    pub slot: usize,
    parent: Option<usize>,
    children: Vec<usize>,
}

pub(super) struct Values<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    values: Vec<Value<'a>>,
}

impl<'a> Values<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text);
        let (mut values, mut open, mut slots) = (Vec::<Value>::new(), Vec::<usize>::new(), HashMap::new());
        let word = |position: Option<usize>| position.and_then(|at| tokens.get(at)).map_or("", |token| token.text);
        for (at, token) in tokens.iter().enumerate() {
            let (before, after) = (word(at.checked_sub(1)), word(Some(at + 1)));
            if token.closes() {
                open.pop().into_iter().for_each(|closed| values[closed].tokens.end = at + 1);
                continue;
            }
            let goes_on = values.last().is_some_and(|last| last.tokens.end == at)
                && (matches!(before, "-" | "+") || (token.text == "(" && tokens[at - 1].is_word()));
            if let Some(last) = values.last_mut().filter(|_| goes_on) {
                last.tokens.end = at + 1;
            } else if !matches!(token.text, "," | ":") && (after != ":" || token.opens()) {
                let (parent, position, fresh) = (open.last().copied(), values.len(), slots.len());
                let own_field = (before == ":").then(|| word(at.checked_sub(2)));
                let outer = parent.map(|parent| &values[parent]);
                let way = (outer.map(|outer| (outer.slot, tokens[outer.tokens.start].text)), own_field);
                let field = own_field.or(outer.map(|outer| outer.field)).unwrap_or_default();
                let slot = *slots.entry(way).or_insert(fresh);
                values.push(Value { tokens: at..at + 1, field, slot, parent, children: Vec::new() });
                parent.into_iter().for_each(|parent| values[parent].children.push(position));
            }
            if token.opens() {
                open.extend(values.len().checked_sub(1));
            }
        }
        Self { text, tokens, values }
    }

    /// In the order of the text.
    pub fn all(&self) -> impl Iterator<Item = &Value<'a>> {
        self.values.iter()
    }

    /// The value that a path leads to, or the nearest round it that the text holds. The whole document is no answer.
    pub fn at(&self, path: &ValuePath) -> Option<&Value<'a>> {
        // Attributes, which start with `#`, `!` and `[`, may come before the document.
        let top = self.all().find(|value| value.parent.is_none() && self.first(value).is_word())?;
        let mut value = top;
        for step in path.steps() {
            let inner = match *step {
                Step::Field(name) => self.field(value, name),
                // One item may stand for its list.
                Step::Item(0) if self.first(value).text != "[" => Some(value),
                Step::Item(index) | Step::Part(index) => self.children(value).nth(index),
            };
            let Some(inner) = inner else { break };
            value = self.without_some(inner);
        }
        (!std::ptr::eq(value, top)).then_some(value)
    }

    pub fn without_some<'v>(&'v self, value: &'v Value<'a>) -> &'v Value<'a> {
        self.children(value).next().filter(|_| self.first(value).text == "Some").unwrap_or(value)
    }

    pub fn starting_at(&self, spot: usize) -> Option<&Value<'a>> {
        self.all().find(|value| self.first(value).at == spot)
    }

    pub fn first(&self, value: &Value) -> Token<'a> {
        self.tokens[value.tokens.start]
    }

    /// In bytes.
    pub fn span(&self, value: &Value) -> Range<usize> {
        let last = self.tokens[value.tokens.end - 1];
        self.first(value).at..last.at + last.text.len()
    }

    pub fn typed(&self, value: &Value) -> &'a str {
        &self.text[self.span(value)]
    }

    pub fn parent(&self, value: &Value) -> Option<&Value<'a>> {
        value.parent.map(|parent| &self.values[parent])
    }

    pub fn children(&self, value: &Value) -> impl Iterator<Item = &Value<'a>> {
        value.children.iter().map(|&child| &self.values[child])
    }

    pub fn field(&self, value: &Value, name: &str) -> Option<&Value<'a>> {
        self.children(value).find(|child| child.field == name && self.follows_colon(child))
    }

    fn follows_colon(&self, value: &Value) -> bool {
        self.tokens[..value.tokens.start].last().is_some_and(|token| token.text == ":")
    }

    /// Whether it is all that its field holds. If more follows, what is missing is more likely a bracket.
    pub fn is_whole_field(&self, value: &Value) -> bool {
        let next = self.tokens[value.tokens.end..].iter().map(|token| token.text).skip_while(|&text| text == ",");
        self.follows_colon(value) && matches!(next.take(2).collect::<Vec<_>>()[..], [")", ..] | [_, ":"])
    }
}
