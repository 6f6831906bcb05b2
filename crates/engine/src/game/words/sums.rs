//! Small phrases.

use crate::rules::DamageType;
use crate::rules::health::State;
use crate::table::{Combatant, Difficulty, Effort};

/// "1 success", "3 successes".
pub fn count(number: impl Into<usize>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number if noun.ends_with('s') => format!("{number} {noun}es"),
        number => format!("{number} {noun}s"),
    }
}

/// Small numbers as words, for the middle of a sentence.
pub(super) fn spelt(number: u8) -> String {
    let words = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(usize::from(number)).map_or_else(|| number.to_string(), |&word| word.into())
}

/// What goes before an item of a spoken list.
pub(super) fn separator(position: usize, length: usize) -> &'static str {
    match position {
        0 => "",
        _ if position + 1 == length => " and ",
        _ => ", ",
    }
}

/// "a, b and c".
pub fn list<S: AsRef<str>>(items: &[S]) -> String {
    items.iter().enumerate().flat_map(|(position, item)| [separator(position, items.len()), item.as_ref()]).collect()
}

/// Puts a phrase's opening verb in the singular, unless its subject is a pack.
pub fn agree(phrase: &str, subject: &Combatant) -> String {
    if subject.minions().is_some() { phrase.into() } else { singular(phrase) }
}

pub(super) fn singular(phrase: &str) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(|c: char| !c.is_alphabetic()).unwrap_or(phrase.len()));
    match verb {
        "are" => format!("is{rest}"),
        "have" => format!("has{rest}"),
        "try" | "parry" => format!("{}ies{rest}", verb.trim_end_matches('y')),
        _ if verb.ends_with(['s', 'o']) || verb.ends_with("sh") || verb.ends_with("ch") => format!("{verb}es{rest}"),
        _ => format!("{verb}s{rest}"),
    }
}

/// "1 + range + Wound", or nothing where the Difficulty is only its base.
pub fn difficulty_sum(difficulty: &Difficulty) -> Option<String> {
    let steps = |steps: u8, name: &str| match steps {
        0 => String::new(),
        1 => format!(" + {name}"),
        _ => format!(" + {name} {steps}"),
    };
    let mut sum = steps(difficulty.range, "range");
    for track in DamageType::ALL {
        sum += &match difficulty.afflictions[track] {
            several @ 2.. => format!(" + {}", track.afflictions(several)),
            one => steps(one, track.affliction()),
        };
    }
    sum += &steps(difficulty.plights, "tag");
    sum += &steps(difficulty.obstacle, "obstacle");
    sum += &steps(difficulty.swift.into(), "swift");
    let talents = steps(difficulty.talents.unsigned_abs(), "talent");
    sum += &if difficulty.talents < 0 { talents.replace('+', "−") } else { talents };
    (!sum.is_empty()).then(|| format!("{}{sum}", difficulty.base))
}

pub fn state(state: State) -> &'static str {
    match state {
        State::Standing => "standing",
        State::Incapacitated => "incapacitated",
        State::BlackedOut => "blacked out",
        State::Out => "out",
    }
}

pub fn effort(effort: Effort) -> &'static str {
    match effort {
        Effort::Free => "Free",
        Effort::MovementAction => "Movement Action",
        Effort::ConflictAction => "Conflict Action",
    }
}
