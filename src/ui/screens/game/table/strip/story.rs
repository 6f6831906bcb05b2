//! The story's part of the strip, and its words over the map.

use egui::{Align, Frame, Id, Layout, Margin, Rect, Sense, Stroke, Ui, UiBuilder};

use crate::adventure::Story;
use crate::game::{Game, Move, StoryMove};
use crate::table::Side;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, prose, region};
use crate::ui::message::Command;
use crate::ui::screens::game::cues::HELD;
use crate::ui::screens::game::play::Play;

/// Whether a cue should be played before any next step is taken.
pub fn cue_waits(game: &Game) -> bool {
    let is_pressing = |story: &Story| story.offered(&game.table).any(|cue| cue.pressing);
    let heroes_to_act = game.table.side_to_act() == Some(Side::Heroes) || game.victor().is_some();
    game.triggers().any(|trigger| game.table.is_trigger_due(trigger))
        || (heroes_to_act && game.story.as_ref().is_some_and(is_pressing))
}

/// The way back to the page. Returns whether it stands in for ending the scene by hand.
pub fn way_on(ui: &mut Ui, play: &mut Play, story: &Story) -> bool {
    let table = &play.game.table;
    if let Some(branch) = story.suggested(table).filter(|_| story.is_at_fight() && story.aside.is_none()) {
        let title = story.adventure.beat(&branch.to).map_or("", |beat| &beat.title);
        let next = Button::new(format!("Next: {title} →")).name(format!("Next: {title}"));
        if ui.add(next).clicked() {
            play.send(StoryMove::Go(branch.to.clone()));
        }
        return true;
    }
    if table.scene.round.is_none() && ui.add(Button::new("Back to the story").primary()).clicked() {
        play.command(Command::Adventure);
    }
    false
}

/// What a cue has just told. It lies over the foot of the map, next to the card, and keeps out of the way while someone acts.
pub fn reading(ui: &mut Ui, map: Rect, play: &mut Play) {
    let (game, palette) = (play.game, theme::palette(ui));
    let story = game.story.as_ref().filter(|story| story.is_at_fight());
    let Some(reading) = story.and_then(|story| story.reading.as_ref()) else { return };
    if game.card.is_some() || game.selected().is_some() {
        return;
    }
    let frame = Frame::new().fill(palette.panel).stroke(Stroke::new(1.0, palette.brass)).corner_radius(8);
    let (id, room) = (Id::unique("height of the reading"), map.shrink(8.0));
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let room = room.with_min_y((room.bottom() - height).max(room.top()));
    let shown = region(ui, "reading", room).scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
        frame.inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if ui.add(Button::new("Done").name("Done reading")).clicked() {
                        play.send(StoryMove::DoneReading);
                    }
                    if reading.held && ui.add(Button::new("Show the players")).on_hover_text(HELD).clicked() {
                        play.send(Move::ShowWords(true));
                    }
                    ui.vertical(|ui| reading.paragraphs.iter().for_each(|text| prose(ui, text, 17.0)));
                })
            });
        });
    });
    if (shown.response.rect.height() - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, shown.response.rect.height()));
        ui.ctx().request_repaint();
    }
}
