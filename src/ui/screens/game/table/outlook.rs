//! From here: how the rest of the fight is likely to go, for the narrator's eyes alone.

use egui::text::LayoutJob;
use egui::{Align, Frame, Label, Layout, Margin, Stroke, TextFormat, Ui};

use crate::forecast::{Advice, Lever, Outlook, Verdict};
use crate::store::jobs::Job;
use crate::table::Table;
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{jobs, pool};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

#[derive(Clone)]
struct Report {
    verdict: Verdict,
    account: String,
    advice: Option<Advice>,
}

#[derive(Default)]
pub struct OutlookView {
    /// The table that the job is about.
    table: Option<Table>,
    job: Option<Job<Report>>,
    /// An older table's stays in view, without its advice, until the next is ready.
    report: Option<Report>,
}

impl OutlookView {
    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        let game = play.game;
        if game.table.scene.round.is_none() || game.victor().is_some() || game.table.party().next().is_none() {
            return *self = Self::default();
        }
        if self.table.as_ref() != Some(&game.table) {
            self.start(ui, play);
        }
        self.report = self.job.as_mut().and_then(Job::latest).or(self.report.take());
        let palette = theme::palette(ui);
        let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.chosen)).corner_radius(8);
        frame.inner_margin(Margin::symmetric(9, 5)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.horizontal(|ui| {
                widgets::heading(ui, "From here");
                let hide = Button::new("×").quiet().square(20.0).name("Hide From here");
                if ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(hide)).inner.clicked() {
                    play.command(Command::FromHere);
                }
            });
            self.report.iter().for_each(|report| show(ui, play, report));
        });
    }

    fn start(&mut self, ui: &Ui, play: &Play) {
        let table = play.game.table_from_here();
        self.table = Some(play.game.table.clone());
        self.report.iter_mut().for_each(|report| report.advice = None);
        self.job = Some(jobs::for_window(ui.ctx()).start(move |worker| {
            let progress = &worker.progress;
            let Some(outlook) = pool::step(progress, || Outlook::of(table)) else { return };
            let report = Report { verdict: outlook.tally.verdict(), account: outlook.account(), advice: None };
            worker.report(report.clone());
            if let Some(advice) = pool::step(progress, || outlook.advice(|| !progress.is_cancelled())).flatten() {
                worker.report(Report { advice: Some(advice), ..report });
            }
        }));
    }
}

fn show(ui: &mut Ui, play: &mut Play, report: &Report) {
    let (table, ink, mut job) = (&play.game.table, theme::palette(ui).text, LayoutJob::default());
    job.append(&format!("{}: ", report.verdict.name()), 0.0, TextFormat::simple(theme::bold(BODY), ink));
    job.append(&format!("{}.", report.account), 0.0, TextFormat::simple(theme::regular(BODY), ink));
    ui.add(Label::new(job).wrap())
        .on_hover_text("The rest of the fight, played many times. The players never see this.");
    let Some(Advice { lever, verdict }) = &report.advice else { return };
    let (lead, text) = match lever {
        Lever::Reinforce { sheet, count } => {
            let lead = format!("To keep it close, for {} Threat:", lever.price());
            (lead, format!("+ {count} × {}", sheet.called()))
        }
        Lever::Flee(who) => {
            ("To ease off:".into(), format!("Let {} flee", table.get(*who).map_or("one", |who| &who.short_name)))
        }
        Lever::HoldThreat => ("To ease off, press Go easy on the foes' turns.".into(), String::new()),
    };
    let sequel = format!("The fight would then be {}", verdict.name());
    ui.add(Label::new(theme::quiet(lead)).wrap()).on_hover_text(&sequel);
    if let Some(action) = lever.action(table)
        && ui.add(Button::new(text)).on_hover_text(&sequel).clicked()
    {
        play.send(action);
    }
}
