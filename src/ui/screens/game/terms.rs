//! Explaining the game's terms.

use egui::Context;

use crate::store::glossary::Term;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::glossary;

#[derive(Default)]
pub enum TermsView {
    #[default]
    Closed,
    /// They are gathered once the screen has been drawn.
    Asked,
    Open(Vec<&'static Term>),
}

impl TermsView {
    pub fn open(&mut self) {
        *self = Self::Asked;
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }

    pub fn ui(&mut self, ctx: &Context) {
        match self {
            Self::Closed => glossary::explain_under_pointer(ctx),
            Self::Asked => {
                *self = Self::Open(glossary::in_view(ctx));
                ctx.request_repaint();
            }
            Self::Open(terms) => {
                let answer = dialog::show(ctx, "The words in view", |ui| {
                    ui.spacing_mut().item_spacing.y = 5.0;
                    terms.iter().for_each(|term| glossary::entry(ui, term));
                    dialog::buttons(ui, |ui| dialog::cancel_button(ui, "Close"));
                    None::<()>
                });
                if !matches!(answer, Answer::Waiting) {
                    *self = Self::Closed;
                }
            }
        }
    }
}
