//! The foot of the page: what can be done now, and the ways on.

use egui::{Align, Layout, Popup, Ui, vec2};

use super::{AdventureView, Page};
use crate::adventure::{Aside, Beat, Branch, Story};
use crate::game::StoryMove;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Scrolling};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;
use crate::ui::screens::game::{cues, shedding};

/// With less width, the steps wrap.
const ONE_ROW: f32 = 640.0;
const HEIGHT: f32 = 34.0;

impl AdventureView {
    pub(super) fn steps(&mut self, ui: &mut Ui, play: &mut Play, story: &Story) {
        let (game, here) = (play.game, self.looking == Page::Here);
        ui.spacing_mut().item_spacing.y = 8.0;
        shedding::ask(ui, play);
        if here && story.offered(&game.table).next().is_some() {
            ui.horizontal_wrapped(|ui| cues::offered(ui, play, story, HEIGHT));
        }
        let from_right = Layout::right_to_left(Align::Center).with_main_wrap(ui.available_width() < ONE_ROW);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), from_right, |ui| match &story.aside {
            _ if !here => self.glimpse_steps(ui, play),
            Some(aside) => self.aside_steps(ui, play, aside),
            None => story.beat().into_iter().for_each(|beat| self.beat_steps(ui, play, story, beat)),
        });
    }

    fn glimpse_steps(&mut self, ui: &mut Ui, play: &mut Play) {
        let back = ui.add(step("Back to where we are").primary()).clicked();
        if let Page::At(beat) = &self.looking
            && ui.add(step("Take the story here")).clicked()
        {
            play.send(StoryMove::Go(beat.clone()));
        }
        if back {
            self.looking = Page::Here;
        }
    }

    fn aside_steps(&mut self, ui: &mut Ui, play: &mut Play, aside: &Aside) {
        if ui.add(step("Return to the adventure").primary()).clicked() {
            play.send(StoryMove::Return);
        }
        if ui.add(step("Change this scene…")).clicked() {
            self.draft = Some(aside.clone());
        }
    }

    fn beat_steps(&mut self, ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
        if beat.is_ending() {
            ending(ui, play, beat);
        }
        onward(ui, play, story, beat);
        let mut asides = |ui: &mut Ui| {
            let back = ui.add_enabled(!story.trail.is_empty(), Button::new("← Back").quiet().name("Go back a beat"));
            if back.on_hover_text("Wounds and flags stay as they are. Undo takes those back too.").clicked() {
                play.send(StoryMove::Back);
            }
            if ui.add(Button::new("Improvise…").quiet()).clicked() {
                self.draft = Some(Aside::default());
            }
        };
        if ui.layout().main_wrap() {
            asides(ui);
        } else {
            ui.with_layout(Layout::left_to_right(Align::Center), asides);
        }
    }
}

fn step(text: impl Into<String>) -> Button {
    Button::new(text).min_size(vec2(120.0, HEIGHT))
}

/// The fight or the suggested beat, and the other branches in a menu.
fn onward(ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
    let table = &play.game.table;
    let (suggested, unhurried) = (story.suggested(table), story.offered(table).all(|cue| !cue.pressing));
    let fight_waits = beat.fight.is_some() && !story.is_at_fight() && !story.victors.contains_key(&beat.id);
    if let Some(branch) = suggested {
        let title = story.adventure.beat(&branch.to).map_or("", |beat| &beat.title);
        let next =
            step(format!("Next: {title} →")).primary_if(unhurried && !fight_waits).name(format!("Next: {title}"));
        if ui.add(next).clicked() {
            play.send(StoryMove::Go(branch.to.clone()));
        }
    }
    if fight_waits {
        if ui.add(step("Start the fight").primary()).clicked() {
            play.send(StoryMove::StartFight);
        }
    } else if story.is_at_fight() && ui.add(step("Back to the fight").primary_if(suggested.is_none())).clicked() {
        play.command(Command::Table);
    }
    let others: Vec<_> = beat.next.iter().filter(|branch| Some(*branch) != suggested).collect();
    if others.is_empty() {
        return;
    }
    let menu = Button::new(if suggested.is_some() { "Other ways" } else { "Skip ahead" }).quiet().menu();
    Popup::menu(&ui.add(menu)).show_scrolling(|ui| {
        for branch in others {
            if ui.button(way(story, branch)).clicked() {
                play.send(StoryMove::Go(branch.to.clone()));
            }
        }
    });
}

fn way(story: &Story, branch: &Branch) -> String {
    let title = story.adventure.beat(&branch.to).map_or("", |beat| &beat.title);
    if branch.label.is_empty() { format!("On to {title}") } else { format!("{}: {title}", branch.label) }
}

fn ending(ui: &mut Ui, play: &mut Play, beat: &Beat) {
    let sequel = beat.sequel.as_ref().and_then(|id| play.library.adventure(id.as_str()));
    if let Some(sequel) = sequel
        && ui.add(step(format!("Play on: {}", sequel.name)).primary()).clicked()
    {
        play.send(StoryMove::Begin(sequel.clone()));
    }
    if ui.add(step("Export the recap…").primary_if(sequel.is_none())).clicked() {
        play.command(Command::ExportRecap);
    }
    if let Some(id) = beat.sequel.as_ref().filter(|_| sequel.is_none()) {
        let hint = theme::quiet(format!("It leads into “{id}”, which is not bundled"));
        if ui.add(step("Open the sequel…")).on_hover_text(hint).clicked() {
            play.command(Command::Open);
        }
    }
}
