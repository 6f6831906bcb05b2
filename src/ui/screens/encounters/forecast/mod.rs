//! How an encounter is likely to go, kept up to date as it is edited.

mod assumptions;
mod balance;
mod estimate;
mod figures;
mod sample;

use std::sync::Arc;

use egui::{Context, Popup, ScrollArea, Sides, Ui, vec2};

use crate::forecast::{Forecast, Spending, Verdict};
use crate::game::words;
use crate::rules::Character;
use crate::store::jobs::Job;
use crate::table::Encounter;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
pub use assumptions::Origins;
use balance::Balance;
use estimate::Figures;
use sample::Sample;

const LEFT_OUT: [&str; 6] = [
    "Talents that are your call, or have a test of their own.",
    "Help from friends and outsiders, and stepping in for a friend.",
    "Treatment, obstacles, disarms and social attacks.",
    "A story's cues, and reinforcements bought with Threat.",
    "Surprise: hidden foes fight, and can be attacked, from the start.",
    "Your players' good ideas, and their bad ones.",
];

/// A change to the encounter, and the name of its undo step.
pub type Edit = (&'static str, Encounter);

pub struct ForecastView {
    /// For each way that the party may spend.
    runs: u64,
    asked: Option<(Forecast, Job<Figures>)>,
    figures: Option<Figures>,
    /// The figures are of the fight before the last edit.
    stale: bool,
    balance: Option<Balance>,
    sample: Option<Sample>,
}

impl Default for ForecastView {
    fn default() -> Self {
        Self::with_runs(10_000)
    }
}

impl ForecastView {
    pub fn with_runs(runs: u64) -> Self {
        Self { runs: runs.max(1), asked: None, figures: None, stale: false, balance: None, sample: None }
    }

    /// Whether fights were still being played on the last frame.
    pub fn is_busy(&self) -> bool {
        self.is_refining() || self.balance.as_ref().is_some_and(Balance::is_busy)
    }

    fn is_refining(&self) -> bool {
        self.asked.as_ref().is_some_and(|(_, job)| !job.is_over())
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        encounter: &Arc<Encounter>,
        party: &[Arc<Character>],
        origins: Origins,
    ) -> Option<Edit> {
        let forecast = origins.forecast(encounter, party);
        if let Some(advice) = lacking(encounter, &forecast.party) {
            (self.asked, self.figures, self.balance, self.sample) = (None, None, None, None);
            widgets::heading(ui, "Forecast");
            ui.label(theme::quiet(advice));
            return None;
        }
        let mut assumed = encounter.forecast.clone();
        self.follow(ui.ctx(), &forecast);
        let above_tools = ui.available_height() - theme::CONTROL - ui.spacing().item_spacing.y;
        ScrollArea::vertical().id_salt("forecast").max_height(above_tools).auto_shrink([false, true]).show(ui, |ui| {
            // Clear of the scroll bar.
            ui.set_max_width(ui.available_width() - 8.0);
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            self.progress(ui);
            assumptions::show(ui, &mut assumed, &forecast, origins);
            if let Some(figures) = &self.figures {
                ui.scope(|ui| {
                    ui.multiply_opacity(if self.stale { 0.5 } else { 1.0 });
                    figures::show(ui, figures);
                });
            }
        });
        ui.horizontal(|ui| self.tools(ui, &forecast));
        let changed =
            (assumed != encounter.forecast).then(|| Encounter { forecast: assumed, ..Encounter::clone(encounter) });
        self.dialogs(ui.ctx(), &forecast).or(changed.map(|changed| ("Forecast", changed)))
    }

    /// Starts afresh if the fight has changed, and takes in the newest figures.
    fn follow(&mut self, ctx: &Context, forecast: &Forecast) {
        match &mut self.asked {
            Some((asked, job)) if estimate::same_fight(asked, forecast) => {
                asked.clone_from(forecast);
                if let Some(figures) = job.latest() {
                    (self.figures, self.stale) = (Some(figures), false);
                }
            }
            _ => {
                self.asked = Some((forecast.clone(), estimate::start(ctx, forecast.clone(), self.runs)));
                (self.stale, self.balance, self.sample) = (true, None, None);
            }
        }
    }

    fn progress(&self, ui: &mut Ui) {
        let played = self.figures.as_ref().filter(|_| !self.stale).map_or(0, Figures::played);
        let share = played as f32 / (self.runs * Spending::ALL.len() as u64) as f32;
        let state = match (self.is_refining(), self.stale) {
            _ if share >= 1.0 => format!("{} each", words::count(self.runs as usize, "fight")),
            (true, true) => "Playing it out…".into(),
            (true, false) => format!("Refining, {:.0}%", (share * 100.0).floor()),
            (false, _) => "It could not be finished".into(),
        };
        Sides::new().show(ui, |ui| widgets::heading(ui, "Forecast"), |ui| ui.label(theme::quiet(state)));
        let (palette, (_, track)) = (theme::palette(ui), ui.allocate_space(vec2(ui.available_width(), 2.0)));
        ui.painter().rect_filled(track, 0.0, palette.line);
        if share < 1.0 {
            ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share), 0.0, palette.brass);
        }
    }

    fn tools(&mut self, ui: &mut Ui, forecast: &Forecast) {
        let balance = ui.add_enabled(!forecast.encounter.foes.is_empty(), Button::new("Balance it"));
        if balance.on_disabled_hover_text("It needs foes that open the fight").clicked() {
            self.balance = Some(Balance::start(ui.ctx(), forecast.clone(), Verdict::Hard));
        }
        if ui.add(Button::new("Read a fight")).clicked() {
            self.sample = Some(Sample::first(forecast));
        }
        Popup::menu(&ui.add(Button::new("Left out").menu().quiet())).show(|ui| {
            ui.set_width(420.0);
            ui.label(theme::strong("The forecast leaves out:"));
            for line in LEFT_OUT {
                ui.label(line);
            }
        });
    }

    fn dialogs(&mut self, ctx: &Context, forecast: &Forecast) -> Option<Edit> {
        self.sample.take_if(|sample| !sample.show(ctx, forecast));
        let balanced = match self.balance.as_mut()?.show(ctx) {
            Answer::Waiting => return None,
            Answer::Dismissed => None,
            Answer::Chose(encounter) => Some(("Balance", Encounter::clone(&encounter))),
        };
        self.balance = None;
        balanced
    }
}

fn lacking(encounter: &Encounter, party: &[Arc<Character>]) -> Option<&'static str> {
    if party.is_empty() {
        return Some("Choose at least one hero, to see how they would fare.");
    }
    let no_foes = encounter.groups().all(|group| group.count.against(party.len()) == 0);
    no_foes.then_some("Add some foes, and the fight is played here thousands of times to see how it goes.")
}
