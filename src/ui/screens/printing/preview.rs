//! Any printout, with its warnings and the ways to get it on paper.

use std::sync::Arc;

use egui::{Align, Context, Frame, Layout, Margin, Panel, ScrollArea, Ui};

use super::pages::Pages;
use crate::page::Printout;
use crate::store::file_stem;
use crate::store::jobs::Job;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{jobs, theme};
use crate::ui::message::Purpose;
use crate::ui::message::request::Request;

const WARNINGS_HEIGHT: f32 = 90.0;

/// A screen that holds one is listed in `App::preview`, which saving and printing go through.
#[derive(Default)]
pub(crate) struct Preview {
    title: String,
    printout: Arc<Printout>,
    pages: Pages,
    /// Pages that are still being laid out, and since when.
    coming: Option<(Job<Printout>, f64)>,
}

impl Preview {
    /// Under the same title, the page in view stays in view.
    pub fn show(&mut self, ctx: &Context, title: String, pages: Job<Printout>) {
        if self.title != title {
            self.pages.turn_to(0);
        }
        (self.title, self.coming) = (title, Some((pages, ctx.input(|input| input.time))));
    }

    /// Nothing while it is being laid out.
    pub fn printout(&self) -> Option<&Arc<Printout>> {
        self.coming.is_none().then_some(&self.printout)
    }

    /// A name for the file.
    pub fn stem(&self) -> String {
        file_stem(&self.title)
    }

    /// `if_empty` says what to do when there are no pages.
    pub fn ui(&mut self, ui: &mut Ui, if_empty: &str, requests: &mut Vec<Request>) {
        if let Some((job, since)) = &mut self.coming {
            let failed = || Printout::default().warned(["The pages could not be laid out.".into()]);
            if let Some(printout) = job.take().or_else(|| job.is_over().then(failed)) {
                self.pages.set(&printout.pages);
                (self.printout, self.coming) = (Arc::new(printout), None);
            } else if jobs::is_long(ui.ctx(), *since) {
                return laying_out(ui, requests);
            }
        }
        let if_empty = if self.coming.is_some() { "" } else { if_empty };
        let bar = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(12, 7));
        if !self.printout.warnings.is_empty() {
            Panel::bottom("print warnings").frame(bar).resizable(false).show(ui, |ui| {
                ScrollArea::vertical().max_height(WARNINGS_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
                    self.printout.warnings.iter().for_each(|warning| _ = widgets::warning(ui, warning));
                });
            });
        }
        if self.printout.pages.is_empty() {
            ui.centered_and_justified(|ui| ui.label(theme::quiet(if_empty)));
            return;
        }
        Panel::top("print tools").frame(bar).resizable(false).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add_enabled_ui(self.coming.is_none(), |ui| outputs(ui, requests));
                    ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                        self.pages.controls(ui)
                    });
                });
            });
        });
        self.pages.ui(ui);
    }
}

fn laying_out(ui: &mut Ui, requests: &mut Vec<Request>) {
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() * 0.4);
        ui.add(egui::Spinner::new().size(28.0));
        ui.label("Laying out the pages…");
        ui.add_space(6.0);
        if ui.add(Button::new("Cancel").name("Cancel printing")).clicked() {
            requests.push(Request::LeavePrinting);
        }
    });
}

fn outputs(ui: &mut Ui, requests: &mut Vec<Request>) {
    let print = ui.add(Button::new("Print").name("Print through the PDF viewer").primary());
    if print.on_hover_text("Opens these pages in your PDF viewer, to print from there").clicked() {
        requests.push(Request::ViewPdf);
    }
    if ui.add(Button::new("Save PDF…")).clicked() {
        requests.push(Request::File(Purpose::SavePdf));
    }
}
