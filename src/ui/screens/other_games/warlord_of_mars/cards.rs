//! A table, a rule and a result, as they are shown.

use egui::{Color32, Label, RichText, Ui};

use crate::other_games::warlord_of_mars::{Chain, Link, Mood, Row, Table, Topic};
use crate::other_games::{Refusal, as_sentence};
use crate::ui::kit::widgets::{self, Die, DieLook};
use crate::ui::kit::{form, layout, theme};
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

/// With the row for `total` lit.
pub(super) fn table(ui: &mut Ui, table: Table, total: Option<i16>) {
    let palette = theme::palette(ui);
    layout::card(ui, &format!("{} · d{}", table.title(), table.sides()), |ui| {
        let is_lit = |row: &Row| total.is_some_and(|total| row.totals.contains(&total));
        parts::table(ui, table.rows(), is_lit, |ui, row| {
            parts::hanging(ui, [(theme::strong(row.label).color(palette.brass), 38.0)], &row.result);
        });
        if let Some(note) = table.footnote() {
            ui.add_space(4.0);
            form::hint(ui, note);
        }
    });
}

pub(super) fn topic(ui: &mut Ui, topic: Topic) {
    layout::card(ui, topic.name(), |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        for point in topic.points() {
            parts::hanging(ui, [(RichText::new("•").color(theme::palette(ui).brass), 8.0)], point);
        }
    });
}

/// Says before a move is tried whether it may be made, and returns that.
pub(super) fn allows(ui: &mut Ui, verdict: Result<(), Refusal>, yes: &str) -> bool {
    match &verdict {
        Ok(()) => ui.add(Label::new(theme::strong(format!("✓ {yes}")).color(theme::palette(ui).hero)).wrap()),
        Err(why) => widgets::warning(ui, as_sentence(why)),
    };
    verdict.is_ok()
}

/// The latest result in large letters, over the steps that led to it.
pub(super) fn chain(ui: &mut Ui, chain: Option<&Chain>) {
    let Some((last, earlier)) = chain.and_then(|chain| chain.links.split_last()) else { return };
    let reading = last.reading();
    let colour = ink(ui, reading.mood);
    ui.add_space(2.0);
    let face = |link: &Link| link.die().map(|(face, _)| face.to_string());
    parts::result(ui, colour, face(last), |ui| {
        parts::verdict(ui, &reading.outcome, colour);
        form::hint(ui, &reading.sum);
        if !reading.advice.is_empty() {
            ui.add(Label::new(reading.advice).wrap());
        }
    });
    for link in earlier.iter().rev().take(TRAIL) {
        let reading = link.reading();
        let row = ui.horizontal(|ui| {
            ui.add_space(11.0);
            ui.add(Die::new(face(link).unwrap_or("→".into()), DieLook::Faded, 24.0));
            ui.add(Label::new(theme::quiet(reading.outcome)).truncate());
        });
        row.response.on_hover_text(reading.sum);
    }
}
