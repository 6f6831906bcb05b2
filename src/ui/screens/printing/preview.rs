//! Any printout, with its warnings and the ways to get it on paper.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use egui::{Align, Context, Frame, Layout, Margin, Panel, ScrollArea, Ui};

use super::pages::Pages;
use crate::page::Printout;
use crate::store::file_stem;
use crate::store::files::WriteError;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::Purpose;
use crate::ui::message::request::Request;

const WARNINGS_HEIGHT: f32 = 90.0;

/// A screen that holds one is listed in `App::preview`, which saving and printing go through.
#[derive(Default)]
pub(crate) struct Preview {
    title: String,
    printout: Printout,
    pages: Pages,
    /// Pages that are still being laid out.
    coming: Option<Receiver<Printout>>,
}

impl Preview {
    /// Under the same title, the page in view stays in view.
    pub fn show(&mut self, title: &str, printout: Printout) {
        self.pages.set(&printout.pages);
        if self.title != title {
            self.pages.turn_to(0);
        }
        (self.title, self.printout) = (title.into(), printout);
    }

    /// For pages that are slow to make, so that the window stays alive.
    pub fn show_when_ready(&mut self, ctx: &Context, title: &str, lay_out: impl FnOnce() -> Printout + Send + 'static) {
        self.show(title, Printout::default());
        let (ctx, (sender, receiver)) = (ctx.clone(), mpsc::channel());
        self.coming = Some(receiver);
        thread::spawn(move || {
            sender.send(lay_out()).ok();
            ctx.request_repaint();
        });
    }

    pub fn printout(&self) -> &Printout {
        &self.printout
    }

    /// A name for the file.
    pub fn stem(&self) -> String {
        file_stem(&self.title)
    }

    pub fn save(&self, path: &Path) -> Result<(), WriteError> {
        crate::store::save_pdf(&self.printout, path)
    }

    /// `if_empty` says what to do when there are no pages.
    pub fn ui(&mut self, ui: &mut Ui, if_empty: &str, requests: &mut Vec<Request>) {
        if let Some(printout) = self.coming.as_ref().and_then(|coming| coming.try_recv().ok()) {
            self.coming = None;
            self.show(&self.title.clone(), printout);
        }
        let if_empty = if self.coming.is_some() { "Laying out the pages…" } else { if_empty };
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
                    outputs(ui, requests);
                    ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                        self.pages.controls(ui)
                    });
                });
            });
        });
        self.pages.ui(ui);
    }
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
