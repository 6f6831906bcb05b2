//! The values of a sweep, of a plight, and of a weapon quality of the user's own.

use egui::{Popup, Ui};

use crate::rules::{Attributes, DamageType, OwnQuality, Pair, Plight, Range, Sweep};
use crate::ui::kit::form::{caption, pick};
use crate::ui::kit::widgets::{self, Button, Field, Scrolling, Stepper};

const CAPTION: f32 = 92.0;

fn line(ui: &mut Ui, text: &str) {
    ui.end_row();
    caption(ui, text, CAPTION);
}

fn number(ui: &mut Ui, name: &str, what: &str, value: &mut u8, most: u8) {
    ui.add(Stepper::new(format!("{name} {what}"), value).range(0..=most));
}

fn track(ui: &mut Ui, name: &str, track: &mut DamageType) {
    *track = pick(ui, &format!("{name} track"), track.name(), DamageType::ALL, |each| each.name()).unwrap_or(*track);
}

pub fn pair(ui: &mut Ui, name: &str, current: Pair, attributes: &Attributes) -> Pair {
    let button = ui.add(Button::new(current.to_string()).menu().name(format!("{name} pair")));
    let cell = |pair: Pair| (attributes.target(pair).to_string(), pair.to_string());
    let picked = Popup::menu(&button).show_scrolling(|ui| widgets::pair_grid(ui, Some(current), cell));
    picked.and_then(|menu| menu.inner).unwrap_or(current)
}

/// Each of these goes on in a wrapping row. `name` starts their accessible names.
pub fn sweep(ui: &mut Ui, name: &str, sweep: &mut Sweep, attributes: &Attributes) {
    line(ui, "Within");
    let bands = [Range::Immediate, Range::Near, Range::Away, Range::Far];
    sweep.range = pick(ui, &format!("{name} range"), sweep.range.name(), bands, |it| it.name()).unwrap_or(sweep.range);
    ui.checkbox(&mut sweep.free, "Takes no action");
    line(ui, "Each tests");
    sweep.pair = pair(ui, name, sweep.pair, attributes);
    caption(ui, "at D", 0.0);
    number(ui, name, "Difficulty", &mut sweep.difficulty, 5);
    line(ui, "Failure costs");
    number(ui, name, "combat dice", &mut sweep.dice, 9);
    caption(ui, "CD of", 0.0);
    track(ui, name, &mut sweep.track);
}

pub fn plight(ui: &mut Ui, name: &str, plight: &mut Plight, attributes: &Attributes) {
    line(ui, "The victim is");
    ui.add(Field::new(format!("{name} tag"), &mut plight.name).hint("Poisoned").width(130.0));
    ui.checkbox(&mut plight.holds, "Held fast").accessible_name(format!("{name} holds"));
    line(ui, "Difficulty +");
    number(ui, name, "hindrance", &mut plight.hinders, 5);
    caption(ui, "on their tests", 0.0);
    line(ui, "Each round");
    number(ui, name, "damage", &mut plight.damage, 9);
    track(ui, name, &mut plight.track);
    line(ui, "Ended by");
    plight.pair = pair(ui, name, plight.pair, attributes);
    caption(ui, "at D", 0.0);
    number(ui, name, "Difficulty", &mut plight.difficulty, 5);
    line(ui, "");
    ui.checkbox(&mut plight.brief, "Passes when the next round ends").accessible_name(format!("{name} is brief"));
}

pub fn quality(ui: &mut Ui, name: &str, own: &mut OwnQuality, attributes: &Attributes) {
    line(ui, "A hit rolls");
    number(ui, name, "combat dice", &mut own.dice, 9);
    caption(ui, "more CD", 0.0);
    line(ui, "An Effect adds");
    let label = |track: Option<DamageType>| track.map_or("nothing".into(), |track| format!("1 {}", track.name()));
    let tracks = [None].into_iter().chain(DamageType::ALL.map(Some)).map(|track| (label(track), track));
    if let Some((_, track)) = pick(ui, &format!("{name} adds"), &label(own.adds_to), tracks, |(text, _)| text) {
        own.adds_to = track;
    }
    let mut tags = own.inflicts.is_some();
    if ui.checkbox(&mut tags, "and tags the victim").accessible_name(format!("{name} tags")).changed() {
        own.inflicts = tags.then(|| usual_plight("Poisoned"));
    }
    if let Some(inflicted) = &mut own.inflicts {
        plight(ui, &format!("{name} tag"), inflicted, attributes);
    }
}

/// One that does something from the start.
pub fn usual_plight(name: &str) -> Plight {
    let mut plight = Plight::default();
    (plight.name, plight.hinders) = (name.into(), 1);
    plight
}
