//! Every key and gesture, as one more topic.

use egui::Context;

use crate::store::reference::{Statement, Topic};
use crate::ui::message::command::{Command, Menu};

const DIGITS: &[[&str; 2]] = &[
    ["1 to 9, 0", "Select whoever has that number, then their target"],
    ["Digits, on a card", "Fill in the box that is waiting"],
    ["Tab, Shift+Tab", "Next and previous control"],
];

const GESTURES: &[[&str; 2]] = &[
    ["Click a token", "Select it, or aim at it"],
    ["Click the ground", "Deselect"],
    ["Drag a token", "Move; drop it on another for contact"],
    ["Shift as you let go", "Place it at no cost"],
    ["Ctrl as you let go", "Leap, or Move Further"],
    ["Esc in mid-drag", "Put it back"],
    ["Right-click a token", "Other ways to move, and contacts"],
    ["Right-click a zone", "Set terrain and Danger"],
    ["Drag the ground", "Pan"],
    ["Wheel or pinch", "Zoom"],
    ["Double-click the ground", "Fit the map"],
];

pub(super) fn topic(ctx: &Context) -> Topic {
    let table = |term: &str, rows| Statement { term: term.into(), rows, ..Statement::default() };
    let ctrl = if ctx.os().is_mac() { "Cmd" } else { "Ctrl" };
    let fixed = |rows: &[[&str; 2]]| rows.iter().map(|row| row.map(|cell| cell.replace("Ctrl", ctrl)).into()).collect();
    let row = |command: &Command| {
        let keys: Vec<_> = command.key_texts(ctx).collect();
        (!keys.is_empty()).then(|| vec![keys.join(" or "), command.text().trim_end_matches('…').into()])
    };
    let menus = Menu::ALL.map(|menu| {
        table(&format!("{} keys", menu.title()), menu.sections().iter().copied().flatten().filter_map(row).collect())
    });
    let mut statements = vec![table("Number keys", fixed(DIGITS))];
    statements.extend(menus.into_iter().filter(|table| !table.rows.is_empty()));
    statements.push(table("The mouse on the map", fixed(GESTURES)));
    Topic { title: "Shortcuts".into(), statements }
}
