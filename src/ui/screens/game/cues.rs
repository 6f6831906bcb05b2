//! The buttons for a beat's cues, on the page and in the cue strip alike.

use egui::{Label, Popup, Ui};

use super::play::Play;
use crate::adventure::{Cue, CueTest, Story, Testers};
use crate::game::StoryMove;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Scrolling};

pub const HELD: &str = "A foe is hidden here, so these words stay off the players' screen until you show them";

/// Each plays its cue, and has a menu with its advice and a way to skip it.
pub fn offered(ui: &mut Ui, play: &mut Play, story: &Story, height: f32) {
    let game = play.game;
    for cue in story.offered(&game.table) {
        let count = cue.shows.as_ref().and_then(|id| story.adventure.counter(id));
        let count = count.map_or(String::new(), |counter| format!(" · {}: {}", counter.name, story.count(&counter.id)));
        let button = Button::new(format!("▶ {}{count}", cue.title)).name(format!("Cue: {}", cue.title));
        let button = button.min_size(egui::vec2(0.0, height));
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 0.0);
        if ui.add(button.primary_if(cue.pressing)).on_hover_ui(|ui| about(ui, cue)).clicked() {
            play.send(StoryMove::Play(cue.id.clone()));
        }
        ui.spacing_mut().item_spacing.x = gap;
        let more = ui.add(Button::new("").menu().quiet().name(format!("About {}", cue.title)));
        Popup::menu(&more).show_scrolling(|ui| {
            ui.set_width(340.0);
            ui.vertical(|ui| about(ui, cue));
            if ui.add(Button::new("Skip this cue").name(format!("Skip the cue {}", cue.title))).clicked() {
                play.send(StoryMove::Skip(cue.id.clone()));
            }
        });
    }
}

fn about(ui: &mut Ui, cue: &Cue) {
    ui.label(theme::strong(cue.test.as_ref().map_or("No test".into(), terms)));
    if !cue.advice.is_empty() {
        ui.add(Label::new(&cue.advice).wrap());
    }
    if !cue.read.is_empty() {
        ui.add(Label::new(theme::quiet(&cue.read)).wrap());
    }
}

fn terms(test: &CueTest) -> String {
    let who = match test.who {
        Testers::One => "One hero",
        Testers::Everyone => "Everyone",
        Testers::Opposed | Testers::Against(..) => "Opposed",
    };
    format!("{who}: {}, D{}", test.pair, test.difficulty)
}
