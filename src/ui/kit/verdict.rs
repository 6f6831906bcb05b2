//! A forecast as a person would say it.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, Label, TextFormat, Ui};

use super::{theme, widgets};
use crate::forecast::{Tally, Verdict};
use crate::rules::Character;

pub fn colour(ui: &Ui, verdict: Verdict) -> Color32 {
    let palette = theme::palette(ui);
    match verdict {
        Verdict::Easy | Verdict::Fair => palette.hero,
        Verdict::Hard | Verdict::Stalemate => palette.brass,
        Verdict::Deadly | Verdict::Hopeless => palette.foe,
    }
}

pub fn show(ui: &mut Ui, tally: &Tally, party: &[Arc<Character>]) {
    let (verdict, mut job) = (tally.verdict(), LayoutJob::default());
    let format = |font, ink| TextFormat { valign: Align::BOTTOM, ..TextFormat::simple(font, ink) };
    job.append(&format!("{}:", verdict.name()), 0.0, format(theme::bold(22.0), colour(ui, verdict)));
    job.append(&format!(" {}.", tally.account(party)), 0.0, format(theme::regular(16.0), theme::palette(ui).text));
    ui.add(Label::new(job).wrap());
    if tally.is_slog() && verdict != Verdict::Stalemate {
        widgets::warning(ui, "That is long enough to drag.");
    }
}
