//! What has come of the page's cues: who passed, and what was learned.

use egui::{Label, RichText, Ui};

use crate::adventure::{Beat, CueResult, Played, SecretId, Story};
use crate::ui::kit::{theme, widgets};

pub fn show(ui: &mut Ui, story: &Story, beat: &Beat) {
    let results = story.results_here();
    // A beat that trades in secrets also shows those that the narrator has ticked by hand.
    let has_secrets = beat.cues.iter().filter_map(|cue| cue.test.as_ref()).any(|test| !test.secrets.is_empty());
    let is_loose = |id: &&SecretId| has_secrets && results.iter().all(|result| !result.learned.contains(id));
    let loose: Vec<_> = story.learned.iter().filter(is_loose).collect();
    if results.is_empty() && loose.is_empty() {
        return;
    }
    ui.add_space(4.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        widgets::heading(ui, "What came of it");
        for result in &results {
            outcome(ui, story, result);
            result.learned.iter().for_each(|id| secret(ui, story, id));
        }
        loose.into_iter().for_each(|id| secret(ui, story, id));
    });
}

fn outcome(ui: &mut Ui, story: &Story, result: &CueResult) {
    let palette = theme::palette(ui);
    let (sign, ink, how) = match result.played {
        Played::Done => ("✓", palette.hero, "played"),
        Played::Passed => ("✓", palette.hero, "passed"),
        Played::Failed => ("×", palette.foe, "failed"),
        Played::Skipped => ("−", palette.quiet, "skipped"),
    };
    ui.horizontal_top(|ui| {
        ui.add_sized([14.0, 18.0], Label::new(theme::strong(sign).color(ink)));
        match story.adventure.cue(&result.cue).filter(|_| result.test.is_empty()) {
            Some(cue) => ui.add(Label::new(format!("“{}” was {how}.", cue.title)).wrap()),
            None => widgets::line(ui, &result.test),
        };
    });
}

fn secret(ui: &mut Ui, story: &Story, id: &SecretId) {
    let Some(secret) = story.adventure.secret(id).filter(|_| story.learned.contains(id)) else { return };
    let text = RichText::new(format!("They learn: {}", secret.text)).size(17.0).color(theme::palette(ui).hero);
    ui.horizontal_top(|ui| {
        ui.add_space(14.0 + ui.spacing().item_spacing.x);
        ui.add(Label::new(text).wrap());
    });
}
