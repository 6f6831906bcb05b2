//! "Balance it": foe counts for a chosen difficulty.

use egui::{Context, Ui};

use super::figures;
use super::pool;
use crate::forecast::{Forecast, Proposal, Verdict};
use crate::game::words;
use crate::store::jobs::Job;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::jobs;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip};

pub(super) struct Balance {
    forecast: Forecast,
    aim: Verdict,
    search: Job<News>,
    news: Option<News>,
}

enum News {
    Tried(Proposal),
    Found(Proposal),
}

impl Balance {
    pub fn start(ctx: &Context, forecast: Forecast, aim: Verdict) -> Self {
        let fight = forecast.clone();
        let search = jobs::for_window(ctx).start(move |worker| {
            let watch = |tried: &Proposal| worker.report(News::Tried(tried.clone()));
            if let Some(proposal) =
                pool::step(&worker.progress, || fight.balance(aim, || worker.progress.is_cancelled(), watch)).flatten()
            {
                worker.report(News::Found(proposal));
            }
        });
        Self { forecast, aim, search, news: None }
    }

    pub fn is_busy(&self) -> bool {
        !self.search.is_over()
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<Vec<u8>> {
        self.news = self.search.latest().or(self.news.take());
        dialog::show(ctx, "Balance the fight", |ui| {
            self.aims(ui);
            ui.vertical(|ui| {
                ui.set_min_height(140.0);
                match self.proposal() {
                    Some(proposal) => self.describe(ui, proposal),
                    None if self.is_busy() => self.progress(ui),
                    None => drop(widgets::warning(ui, "No counts could be worked out.")),
                }
            });
            dialog::buttons(ui, |ui| {
                let accepted = ui.add_enabled(self.proposal().is_some(), Button::new("Use these counts").primary());
                dialog::cancel_button(ui, "Cancel");
                self.proposal().filter(|_| accepted.clicked()).map(|proposal| proposal.counts.clone())
            })
        })
    }

    fn proposal(&self) -> Option<&Proposal> {
        if let Some(News::Found(proposal)) = &self.news { Some(proposal) } else { None }
    }

    fn progress(&self, ui: &mut Ui) {
        ui.label(theme::quiet("Trying larger and smaller numbers…"));
        if let Some(News::Tried(Proposal { counts, tally })) = &self.news {
            let foes = words::count(counts.iter().copied().map(usize::from).sum::<usize>(), "foe");
            ui.label(format!("Against {foes}, the party wins {}.", words::estimate(tally.win())));
        }
    }

    fn aims(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for aim in Verdict::AIMS {
                let (least, most) = aim.band().into_inner();
                let text = format!("{} {:.0}–{:.0}%", aim.name(), least * 100.0, most * 100.0);
                if ui.add(Chip::new(text, aim == self.aim).name(format!("Make it {}", aim.name()))).clicked() {
                    *self = Self::start(ui.ctx(), self.forecast.clone(), aim);
                }
            }
        });
    }

    fn describe(&self, ui: &mut Ui, proposal: &Proposal) {
        let encounter = &self.forecast.encounter;
        ui.spacing_mut().item_spacing.y = 4.0;
        figures::verdict(ui, &proposal.tally);
        figures::cut_off(ui, &proposal.tally);
        for (group, count) in encounter.foes.iter().zip(&proposal.counts) {
            let name = encounter.sheet(&group.who).map_or(group.who.as_str(), |sheet| &sheet.name);
            ui.label(match group.count.against(self.forecast.party.len()) {
                now if now == *count => format!("{name}: {count}, as now").into(),
                now => theme::strong(format!("{name}: {now} → {count}")),
            });
        }
        if proposal.tally.verdict() != self.aim {
            widgets::warning(ui, format!("No counts that were tried make it {}. These come nearest.", self.aim.name()));
        }
        ui.label(theme::quiet("For this party and this spending. Waves stay as they are."));
    }
}
