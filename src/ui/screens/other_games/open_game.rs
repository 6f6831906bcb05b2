//! A game's view sees its state here, and makes its moves through it.

use std::sync::Arc;

use egui::{Context, Id, Ui};

use crate::other_games::{MoveContext, OtherGame, Refusal, Rules, as_sentence};
use crate::page::{Paper, Printout};
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets;
use crate::ui::message::request::Printable;

/// The last move that was refused, and where to say so.
pub(super) type Refused = Option<(Id, Refusal)>;

/// What one frame of a view has asked for.
pub(super) struct Changes {
    pub document: OtherGame,
    /// The name of the undo step, once something has changed.
    pub step: Option<String>,
    pub pages: Option<Printable>,
}

pub(super) struct OpenGame<'a, G> {
    /// As it was when the frame began.
    pub game: &'a Arc<G>,
    pub ctx: Context,
    pub changes: &'a mut Changes,
    pub refused: &'a mut Refused,
}

impl<G: Rules> OpenGame<'_, G> {
    /// Makes a move that Undo will call `step`. If it is refused, [`Self::refusal`] says why at `place`.
    pub fn play<T>(
        &mut self,
        place: &str,
        step: impl Into<String>,
        play: impl FnOnce(&mut G, &mut MoveContext) -> Result<T, Refusal>,
    ) -> Option<T> {
        self.change(place, step.into(), play).inspect(|_| kept::used(&self.ctx))
    }

    /// Likewise, for a move that the rules never refuse.
    pub fn act<T>(
        &mut self,
        place: &str,
        step: impl Into<String>,
        act: impl FnOnce(&mut G, &mut MoveContext) -> T,
    ) -> Option<T> {
        self.play(place, step, |game, cx| Ok(act(game, cx)))
    }

    fn change<T>(
        &mut self,
        place: &str,
        step: String,
        play: impl FnOnce(&mut G, &mut MoveContext) -> Result<T, Refusal>,
    ) -> Option<T> {
        let result = self.changes.document.play(play);
        if result.is_ok() {
            self.changes.step = Some(step);
        }
        *self.refused = result.as_ref().err().map(|refusal| (Id::unique(place), refusal.clone()));
        self.ctx.request_repaint();
        result.ok()
    }

    /// Changes fields, with no entry in the log. It is refused likewise if the game would then have a fault.
    pub fn edit(&mut self, place: &str, step: impl Into<String>, edit: impl FnOnce(&mut G)) {
        self.change(place, step.into(), |game, _| {
            edit(game);
            Ok(())
        });
    }

    /// Puts back one part of the game, if a control has changed the view's copy of it.
    pub fn amend<T: PartialEq>(
        &mut self,
        place: &str,
        step: impl Into<String>,
        (before, after): (&T, T),
        part: impl FnOnce(&mut G) -> Result<&mut T, Refusal>,
    ) {
        if after != *before {
            self.change(place, step.into(), |game, _| part(game).map(|part| *part = after));
        }
    }

    /// Shows why the last move was refused, if it was made at this `place`.
    pub fn refusal(&self, ui: &mut Ui, place: &str) {
        if let Some((_, why)) = self.refused.as_ref().filter(|(at, _)| *at == Id::unique(place)) {
            widgets::warning(ui, as_sentence(why));
        }
    }

    /// Opens the preview of some pages other than those that Print gives. `lay_out` is told the document's name.
    pub fn print(&mut self, title: &str, lay_out: impl Fn(&G, &str, Paper) -> Printout + Send + Sync + 'static) {
        let (game, name) = (Arc::clone(self.game), self.changes.document.name.clone());
        let lay_out = Box::new(move |paper| lay_out(&game, &name, paper));
        self.changes.pages = Some(Printable { title: title.into(), lay_out });
    }
}
