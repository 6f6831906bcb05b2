//! The buttons for a beat's cues, on the page and in the cue strip alike.

use egui::{Label, Popup, Ui};

use super::play::Play;
use crate::adventure::{Cue, CueTest, Story, Testers};
use crate::game::{Step, StoryMove};
use crate::links::plain;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Scrolling};
use crate::ui::message::Command;

pub const HELD: &str = "A foe is hidden here, so these words stay off the players' screen until you show them";

pub fn button(ui: &mut Ui, play: &mut Play, story: &Story, cue: &Cue, height: f32) {
    let count = cue.shows.as_ref().and_then(|id| story.adventure.counter(id));
    let count = count.map_or(String::new(), |counter| format!(" · {}: {}", counter.name, story.count(&counter.id)));
    let button = Button::new(format!("▶ {}{count}", cue.title)).name(format!("Cue: {}", cue.title));
    let button = match play.game.next_step() {
        Some(Step::Cue(id)) if id == cue.id => main(ui, button),
        Some(_) => button,
        // The players have a choice to make.
        None => button.primary_if(cue.pressing && play.game.card.is_none()),
    };
    if ui.add(button.min_size(egui::vec2(0.0, height))).on_hover_ui(|ui| about(ui, cue)).clicked() {
        play.send(StoryMove::Play(cue.id.clone()));
    }
}

/// The menu has the cue's advice, and a way to skip it.
pub fn with_menu(ui: &mut Ui, play: &mut Play, story: &Story, cue: &Cue, height: f32) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 0.0);
    button(ui, play, story, cue, height);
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

/// The look of the story's next step, wherever its button is.
pub fn main(ui: &Ui, button: Button) -> Button {
    button.primary().key(Command::PlayCue.key_text(ui.ctx()))
}

/// The ways out of a fight that nobody has won yet.
pub fn give_up(ui: &mut Ui, play: &mut Play) {
    if !play.game.is_fight_on() {
        return;
    }
    Popup::menu(&ui.add(Button::new("Flee or surrender").quiet().menu())).show_scrolling(|ui| {
        for command in [Command::HeroesFlee, Command::HeroesSurrender, Command::FoesFlee, Command::FoesSurrender] {
            if ui.button(command.text()).clicked() {
                play.command(command);
            }
        }
    });
}

fn about(ui: &mut Ui, cue: &Cue) {
    ui.label(theme::strong(cue.test.as_ref().map_or("No test".into(), terms)));
    if !cue.advice.is_empty() {
        ui.add(Label::new(plain(&cue.advice)).wrap());
    }
    if !cue.read.is_empty() {
        ui.add(Label::new(theme::quiet(plain(&cue.read))).wrap());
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
