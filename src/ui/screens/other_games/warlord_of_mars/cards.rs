//! A table, a rule and a result, as they are shown.

use egui::{Align2, Color32, Frame, Label, Margin, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::other_games::Refusal;
use crate::other_games::warlord_of_mars::{Chain, Link, Mood, Table, Topic};
use crate::ui::kit::{form, theme, widgets};
use crate::ui::screens::other_games::parts;

/// Of a long duel, how many earlier steps stay in view.
const TRAIL: usize = 4;

pub(super) fn ink(ui: &Ui, mood: Mood) -> Color32 {
    let palette = theme::palette(ui);
    match mood {
        Mood::Good => palette.hero,
        Mood::Bad => palette.foe,
        Mood::Open => palette.brass,
        Mood::Plain => palette.text,
    }
}

/// A few words in a column `width` wide, and others that wrap beside them.
fn hanging(ui: &mut Ui, lead: RichText, width: f32, words: impl Into<RichText>) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            ui.label(lead);
        });
        ui.vertical(|ui| ui.add(Label::new(words.into()).wrap()));
    });
}

/// With the row for `total` lit.
pub(super) fn table(ui: &mut Ui, table: Table, total: Option<i16>) {
    let palette = theme::palette(ui);
    parts::card(ui, &format!("{} · d{}", table.title(), table.sides()), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 0.0;
        for row in table.rows() {
            let is_lit = total.is_some_and(|total| row.totals.contains(&total));
            let fill = if is_lit { palette.chosen } else { Color32::TRANSPARENT };
            Frame::new().fill(fill).corner_radius(5).inner_margin(Margin::symmetric(6, 4)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                hanging(ui, theme::strong(row.label).color(palette.brass), 38.0, row.result);
            });
        }
        if let Some(note) = table.footnote() {
            ui.add_space(4.0);
            form::hint(ui, note);
        }
    });
}

pub(super) fn topic(ui: &mut Ui, topic: Topic) {
    parts::card(ui, topic.title(), |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        for point in topic.points() {
            hanging(ui, RichText::new("•").color(theme::palette(ui).brass), 8.0, *point);
        }
    });
}

/// The sunken frame that every result sits in.
pub(super) fn well(ui: &mut Ui, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(theme::palette(ui).well).stroke(Stroke::new(1.0, edge.gamma_multiply(0.6)));
    frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(10.0, 3.0);
        contents(ui);
    });
}

pub(super) fn large(ui: &mut Ui, words: &str, ink: Color32) {
    ui.add(Label::new(RichText::new(words).font(theme::bold(20.0)).color(ink)).wrap());
}

/// Says before a move is tried whether it may be made, and returns that.
pub(super) fn verdict(ui: &mut Ui, verdict: Result<(), Refusal>, yes: &str) -> bool {
    match &verdict {
        Ok(()) => ui.add(Label::new(theme::strong(format!("✓ {yes}")).color(theme::palette(ui).hero)).wrap()),
        Err(why) => widgets::warning(ui, parts::as_sentence(&why.to_string())),
    };
    verdict.is_ok()
}

fn die(ui: &mut Ui, link: &Link, side: f32, ink: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    let face = link.die().map_or("→".into(), |(face, _)| face.to_string());
    ui.painter().rect_stroke(rect, side / 5.0, Stroke::new(1.5, ink), StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, face, theme::bold((side / 2.0).max(theme::BODY)), ink);
}

/// The latest result in large letters, over the steps that led to it.
pub(super) fn chain(ui: &mut Ui, chain: Option<&Chain>) {
    let Some((last, earlier)) = chain.and_then(|chain| chain.links.split_last()) else { return };
    let reading = last.reading();
    let colour = ink(ui, reading.mood);
    ui.add_space(2.0);
    well(ui, colour, |ui| {
        ui.horizontal_top(|ui| {
            if last.die().is_some() {
                die(ui, last, 46.0, colour);
            }
            ui.vertical(|ui| {
                large(ui, &reading.outcome, colour);
                form::hint(ui, &reading.sum);
                if !reading.advice.is_empty() {
                    ui.add(Label::new(reading.advice).wrap());
                }
            });
        });
    });
    for link in earlier.iter().rev().take(TRAIL) {
        let reading = link.reading();
        let row = ui.horizontal(|ui| {
            ui.add_space(11.0);
            die(ui, link, 24.0, theme::palette(ui).quiet);
            ui.add(Label::new(theme::quiet(reading.outcome)).truncate());
        });
        row.response.on_hover_text(reading.sum);
    }
}
