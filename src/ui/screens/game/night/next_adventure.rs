//! Choosing the adventure that the same heroes play next.

use std::sync::Arc;

use egui::{Context, Key, Label, ScrollArea};

use crate::adventure::Adventure;
use crate::game::{Progress, StoryMove, words};
use crate::names::Query;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{form, theme, tile};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

/// With more, there is a box to search them.
const FEW: usize = 5;

#[derive(Default)]
pub struct Choice {
    chosen: Option<Arc<Adventure>>,
    search: String,
    /// The Enter that opened the dialog must not also answer it.
    seen: bool,
}

impl Choice {
    /// Returns whether it stays open.
    pub fn ui(&mut self, ctx: &Context, play: &mut Play) -> bool {
        let (game, chapters) = (play.game, play.game.chapters());
        let played = |adventure: &Adventure| chapters.iter().rfind(|chapter| chapter.adventure == adventure.id);
        let mut adventures: Vec<_> = play.library.adventures().filter(|adventure| !adventure.teaches()).collect();
        adventures.sort_by_key(|adventure| played(adventure).is_some());
        let seen = std::mem::replace(&mut self.seen, true);
        let answer = dialog::show(ctx, "Begin another adventure", |ui| {
            form::hint(
                ui,
                "The heroes come as they stand, with the log and the Notebook. Foes and the map are put away.",
            );
            if adventures.len() > FEW {
                ui.add(Field::new("Search the adventures", &mut self.search).hint("Search by name"));
            }
            let search = Query::new(&self.search);
            adventures.retain(|adventure| search.fits(&adventure.name));
            let chosen = self.chosen.as_ref().filter(|chosen| adventures.iter().any(|it| Arc::ptr_eq(it, chosen)));
            let chosen = chosen.or(adventures.first().copied()).cloned();
            ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                for (position, &adventure) in adventures.iter().enumerate() {
                    let kind = tile::Kind::Choice(chosen.as_ref().is_some_and(|it| Arc::ptr_eq(it, adventure)));
                    let about = |ui: &mut egui::Ui| {
                        tile::title(ui, theme::strong(&adventure.name));
                        match played(adventure) {
                            Some(chapter) => _ = ui.label(format!("Played in this game. {}", words::progress(chapter))),
                            None if adventure.summary.is_empty() => {}
                            None => _ = ui.add(Label::new(theme::quiet(&adventure.summary)).wrap()),
                        }
                    };
                    let name = format!("Choose {}", adventure.name);
                    if ui.push_id(position, |ui| tile::show(ui, &name, kind, about)).inner.clicked() {
                        self.chosen = Some(Arc::clone(adventure));
                    }
                }
            });
            if let Some(present) = game.chapter().filter(|chapter| chapter.progress == Progress::UnderWay) {
                widgets::warning(ui, format!("{} has not ended. Only Undo brings you back to it.", present.name));
            } else if game.is_fight_on() {
                widgets::warning(ui, "This ends the fight that is under way.");
            }
            dialog::buttons(ui, |ui| {
                let begun = ui
                    .add_enabled(chosen.is_some(), Button::new("Begin the adventure").primary().key("Enter"))
                    .clicked();
                dialog::cancel_button(ui, "Cancel");
                // A button that has the focus answers Enter itself.
                let entered = ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|it| it.focused().is_none());
                chosen.filter(|_| begun || (seen && entered))
            })
        });
        match answer {
            Answer::Waiting => return true,
            Answer::Dismissed => {}
            Answer::Chose(adventure) => {
                play.send(StoryMove::Begin(adventure));
                play.command(Command::Adventure);
            }
        }
        false
    }
}
