//! "Balance it": a few ways to a chosen verdict.

use std::sync::Arc;

use egui::{Context, Ui};

use crate::forecast::{Forecast, Proposal, Verdict};
use crate::store::jobs::Job;
use crate::table::Encounter;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::pool;
use crate::ui::kit::theme;
use crate::ui::kit::verdict;
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::kit::{form, jobs};

pub(super) struct Balance {
    forecast: Forecast,
    aim: Verdict,
    search: Job<News>,
    news: Option<News>,
}

enum News {
    /// The changes of a candidate.
    Tried(String),
    Found(Vec<Proposal>),
}

impl Balance {
    pub fn start(ctx: &Context, forecast: Forecast, aim: Verdict) -> Self {
        let fight = forecast.clone();
        let search = jobs::for_window(ctx).start(move |worker| {
            let watch = |tried: &Proposal| worker.report(News::Tried(tried.changes.join(", ")));
            if let Some(proposals) =
                pool::step(&worker.progress, || fight.balance(aim, || worker.progress.is_cancelled(), watch))
            {
                worker.report(News::Found(proposals));
            }
        });
        Self { forecast, aim, search, news: None }
    }

    pub fn is_busy(&self) -> bool {
        !self.search.is_over()
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<Arc<Encounter>> {
        self.news = self.search.latest().or(self.news.take());
        dialog::show(ctx, "Balance the fight", |ui| {
            self.aims(ui);
            let chosen = ui.vertical(|ui| {
                // Room for every way, so that the aims stay under the pointer.
                ui.set_min_height(384.0);
                match &self.news {
                    Some(News::Found(proposals)) => return self.offer(ui, proposals),
                    Some(News::Tried(tried)) => ui.label(theme::quiet(format!("Trying: {tried}"))),
                    None => ui.label(theme::quiet("Trying other numbers, a leader, a wave and a clock…")),
                };
                None
            });
            dialog::buttons(ui, |ui| dialog::cancel_button(ui, "Cancel"));
            chosen.inner
        })
    }

    fn aims(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            form::caption(ui, "Make it", 0.0);
            for aim in Verdict::AIMS {
                if ui.add(Chip::new(aim.name(), aim == self.aim).name(format!("Make it {}", aim.name()))).clicked() {
                    *self = Self::start(ui.ctx(), self.forecast.clone(), aim);
                }
            }
        });
    }

    fn offer(&self, ui: &mut Ui, proposals: &[Proposal]) -> Option<Arc<Encounter>> {
        ui.spacing_mut().item_spacing.y = 4.0;
        if proposals.iter().all(|proposal| proposal.tally.verdict() != self.aim) {
            widgets::warning(ui, format!("Nothing that was tried makes it {} without dragging.", self.aim.name()));
        }
        let mut chosen = None;
        for proposal in proposals {
            let title = proposal.way.name();
            ui.separator();
            let accept = |ui: &mut Ui| {
                let button =
                    ui.add_enabled(!proposal.changes.is_empty(), Button::new("Use this").name(format!("Use: {title}")));
                chosen = chosen.take().or(button.clicked().then(|| Arc::clone(&proposal.encounter)));
            };
            form::ends(ui, accept, |ui| {
                widgets::heading(ui, title);
                if proposal.tally.verdict() != self.aim {
                    ui.label(theme::quiet(format!("not {}", self.aim.name())));
                }
            });
            ui.label(if proposal.changes.is_empty() { "As it is now".into() } else { proposal.changes.join(", ") });
            verdict::show(ui, &proposal.tally, &self.forecast.party);
        }
        chosen
    }
}
