//! The foot of the page: what can be done now, and the ways on.

use std::sync::Arc;

use egui::{Align, Layout, Popup, Ui, vec2};

use super::{AdventureView, Page};
use crate::adventure::{Adventure, Aside, Beat, Branch, Story};
use crate::game::{Step, StoryMove};
use crate::ui::kit::widgets::{Button, Scrolling};
use crate::ui::kit::{controls, theme};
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
        let next = game.next_step();
        let mut others = story.offered(&game.table).filter(|cue| next != Some(Step::Cue(cue.id.clone()))).peekable();
        if here && others.peek().is_some() {
            ui.horizontal_wrapped(|ui| others.for_each(|cue| cues::with_menu(ui, play, story, cue, HEIGHT)));
        }
        let ways = story.open_ways(&game.table);
        if here && story.aside.is_none() && is_a_choice(&ways) {
            ui.horizontal_wrapped(|ui| {
                for branch in &ways[1..] {
                    if ui
                        .add(step(format!("Or: {} →", controls::short(title_of(story, branch)))))
                        .on_hover_text(way(story, branch))
                        .clicked()
                    {
                        play.send(StoryMove::Go(branch.to.clone()));
                    }
                }
            });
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
        trigger(ui, play);
        if offer(ui, play, step("Return to the adventure"), &Step::Return) {
            play.send(StoryMove::Return);
        }
        if ui.add(step("Change this scene…")).clicked() {
            self.draft = Some(aside.clone());
        }
    }

    fn beat_steps(&mut self, ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
        trigger(ui, play);
        if let Some(Step::Cue(id)) = play.game.next_step() {
            beat.cue(&id).into_iter().for_each(|cue| cues::button(ui, play, story, cue, HEIGHT));
        }
        fight(ui, play, story, beat);
        if beat.is_ending() {
            ending(ui, play, story, beat);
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

/// Takes the story's next step, as its key does on any tab.
pub fn go_on(play: &mut Play) {
    let game = play.game;
    match (game.next_step(), &game.story) {
        (Some(Step::Fight), _) => play.command(Command::Table),
        (Some(Step::End), Some(story)) => finish(play, story),
        (step, _) => step.and_then(|step| step.to_move()).into_iter().for_each(|step| play.send(step)),
    }
}

/// A button that is the main one while `stands_for` is the next step. Returns whether it was clicked.
fn offer(ui: &mut Ui, play: &Play, button: Button, stands_for: &Step) -> bool {
    let is_next = play.game.next_step().as_ref() == Some(stands_for);
    ui.add(if is_next { cues::main(ui, button) } else { button }).clicked()
}

/// One of the fight's events, if it is due.
fn trigger(ui: &mut Ui, play: &mut Play) {
    let Some(Step::Trigger(id)) = play.game.next_step() else { return };
    let title = play.game.table.scene.trigger(id).map_or("", |trigger| &trigger.title);
    if offer(ui, play, step(format!("▶ {title}")).name(format!("Play the cue {title}")), &Step::Trigger(id)) {
        go_on(play);
    }
}

fn fight(ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
    if play.game.is_fight_on() {
        if offer(ui, play, step("Back to the fight"), &Step::Fight) {
            play.command(Command::Table);
        }
        cues::give_up(ui, play);
    }
    let is_unsettled = beat.fight.is_some() && !story.victors.contains_key(&beat.id);
    if is_unsettled && !story.is_at_fight() && offer(ui, play, step("Start the fight"), &Step::StartFight) {
        play.send(StoryMove::StartFight);
    }
}

/// The suggested beat, and the other branches in a menu.
fn onward(ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
    let (game, table) = (play.game, &play.game.table);
    let suggested = story.suggested(table);
    if let Some(branch) = suggested {
        let title = title_of(story, branch);
        let next = step(format!("Next: {title} →")).name(format!("Next: {title}"));
        if offer(ui, play, next, &Step::Go(branch.to.clone())) {
            play.send(StoryMove::Go(branch.to.clone()));
        }
    }
    let in_view = Some(story.open_ways(table)).filter(|ways| is_a_choice(ways)).unwrap_or(Vec::from_iter(suggested));
    let others: Vec<_> = beat.next.iter().filter(|branch| !in_view.contains(branch)).collect();
    if others.is_empty() {
        return;
    }
    let menu = match suggested {
        Some(_) => Button::new("Other ways").quiet(),
        // As when a cue was skipped, or the narrator has ended the fight's scene by hand.
        None if game.next_step().is_none() && story.waiting(table).is_empty() => step("What happens next?").primary(),
        None => Button::new("Skip ahead").quiet(),
    };
    Popup::menu(&ui.add(menu.menu())).show_scrolling(|ui| {
        for branch in others {
            if ui.button(way(story, branch)).clicked() {
                play.send(StoryMove::Go(branch.to.clone()));
            }
        }
    });
}

/// A few branches with no conditions are the players' to choose from, so none hides in a menu.
fn is_a_choice(ways: &[&Branch]) -> bool {
    (2..=4).contains(&ways.len()) && ways.iter().all(|branch| branch.when.is_empty())
}

fn title_of<'a>(story: &'a Story, branch: &Branch) -> &'a str {
    story.adventure.beat(&branch.to).map_or("", |beat| &beat.title)
}

fn way(story: &Story, branch: &Branch) -> String {
    let title = title_of(story, branch);
    if branch.label.is_empty() { format!("On to {title}") } else { format!("{}: {title}", branch.label) }
}

fn sequel<'a>(play: &Play<'a>, story: &Story) -> Option<&'a Arc<Adventure>> {
    play.library.adventure(story.beat()?.sequel.as_ref()?.as_str())
}

/// Heroes who came with an adventure stay behind with it.
fn finish(play: &mut Play, story: &Story) {
    match sequel(play, story).cloned() {
        Some(sequel) if story.adventure.party.is_empty() => play.send(StoryMove::Begin(sequel)),
        Some(sequel) => play.set_the_table(sequel),
        None if play.game.is_between_adventures() => play.command(Command::NextAdventure),
        None => play.command(Command::EndNight),
    }
}

fn ending(ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
    let (game, sequel) = (play.game, sequel(play, story));
    let verb = if story.adventure.party.is_empty() { "Play on" } else { "Start" };
    let ways = [Command::EndNight, Command::NextAdventure];
    let usual = ways[usize::from(game.is_between_adventures())];
    let text = sequel.map_or(usual.text().into(), |sequel| format!("{verb}: {}", sequel.name));
    if offer(ui, play, step(text), &Step::End) {
        finish(play, story);
    }
    // Beside a sequel there is room for one more, and the outline has the other.
    let other = if sequel.is_some() { Some(usual) } else { ways.into_iter().find(|&way| way != usual) };
    if let Some(other) = other.filter(|&way| way != Command::EndNight || !game.is_between_nights())
        && ui.add(step(other.text())).clicked()
    {
        play.command(other);
    }
    if let Some(id) = beat.sequel.as_ref().filter(|_| sequel.is_none()) {
        let hint = theme::quiet(format!("It leads into “{id}”, which is not bundled"));
        if ui.add(step("Open the sequel…")).on_hover_text(hint).clicked() {
            play.command(Command::Open);
        }
    }
}
