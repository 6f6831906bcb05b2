//! Makes the keys of any keyboard layout mean what the manual says.

use egui::{Key, Modifiers};

const DIGITS: [Key; 10] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];

/// The digits 1 to 9 and 0, as positions 0 to 9.
pub(super) fn position(key: Key) -> Option<usize> {
    DIGITS.iter().position(|&digit| digit == key)
}

/// The digit on a key of the top row or the number pad, which French and Czech layouts give only with Shift.
pub(super) fn digit(logical: Key, physical: Option<Key>, held: Modifiers) -> Option<Key> {
    // X11 does not say that AltGr is held, and AltGr with a digit is how French and German layouts type brackets.
    let is_bracket = matches!(logical, Key::OpenBracket | Key::CloseBracket);
    physical.filter(|&key| position(key).is_some() && held.is_none() && !is_bracket)
}

/// Windows gives AltGr as Ctrl with Alt. Those only chose the sign, and are no part of a shortcut.
pub(super) fn without_alt_gr(logical: Key, held: Modifiers) -> Modifiers {
    let is_sign = matches!(logical, Key::OpenBracket | Key::CloseBracket | Key::Slash | Key::Questionmark);
    if held.ctrl && held.alt && is_sign { Modifiers::NONE } else { held }
}
