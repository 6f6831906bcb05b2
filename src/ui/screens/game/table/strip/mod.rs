//! The bar over the table: where the fight stands, and what to do next.

mod goals;
mod story;

use egui::text::LayoutJob;
use egui::{Align, Label, Layout, Popup, PopupCloseBehavior, RectAlign, RichText, ScrollArea, TextFormat, Ui, pos2};

use crate::game::{Game, Move};
use crate::table::{Action, Moment, Pending, Side};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Badge, Button, Field, Scrolling};
use crate::ui::message::Command;
use crate::ui::screens::game::columns::FOES_WIDTH;
use crate::ui::screens::game::cues;
use crate::ui::screens::game::play::Play;

pub(super) use story::reading;

/// Kept for the buttons of a cue that is due.
const CUE_WIDTH: f32 = 230.0;
/// With less room, the round matters more than the name of the scene.
const NAMED_WIDTH: f32 = 480.0;

pub fn ui(ui: &mut Ui, play: &mut Play) {
    let game = play.game;
    let due: Vec<_> = game.triggers().filter(|cue| game.table.is_trigger_due(cue)).collect();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            next_steps(ui, play);
            scene_menu(ui, play);
            cues::give_up(ui, play);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let room = ui.available_width() - if due.is_empty() { 0.0 } else { CUE_WIDTH };
                ui.scope(|ui| {
                    ui.set_max_width(room.max(0.0));
                    ui.add(Label::new(theme::strong(standing(game, room))).truncate());
                });
                ui.add_space(12.0);
                match due.split_first() {
                    Some((cue, others)) => due_cue(ui, play, cue, others.len()),
                    None => coming_cue(ui, game),
                }
            });
        });
    });
    if let Some(story) = &game.story {
        story::line(ui, play, story);
    } else if goals::are_any(game) {
        ui.horizontal(|ui| ScrollArea::horizontal().show(ui, |ui| goals::ui(ui, play)));
    }
}

fn scene_menu(ui: &mut Ui, play: &mut Play) {
    let button = ui.add(Button::new("Scene").quiet().menu());
    // Over the map, to leave the foes in view.
    let right = button.rect.right().min(ui.max_rect().right() - FOES_WIDTH);
    let menu = Popup::menu(&button).at_position(pos2(right, button.rect.bottom() + 8.0)).align(RectAlign::BOTTOM_END);
    menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_scrolling(|ui| {
        ui.set_width(380.0);
        scene_choices(ui, play);
        ui.separator();
        let mut name = play.game.name.clone();
        if ui.horizontal(|ui| ui.add(Field::new("This game's name", &mut name).labelled())).inner.changed() {
            play.send(Move::RenameGame(name));
        }
    });
}

fn standing(game: &Game, room: f32) -> String {
    let (table, name) = (&game.table, Some(game.scene_name()).filter(|name| !name.is_empty()).unwrap_or("The table"));
    let Some(round) = table.scene.round else { return format!("{name} · Between fights") };
    let phase = match (game.victor(), table.side_to_act()) {
        (Some(Side::Heroes), _) if table.is_beaten(Side::Foes) => "The foes are beaten",
        (Some(Side::Heroes), _) => "The heroes have won",
        (Some(Side::Foes), _) if table.is_beaten(Side::Heroes) => "The heroes are down",
        (Some(Side::Foes), _) => "The heroes have lost",
        (None, _) if table.is_beaten(Side::Foes) => "The foes are down, but it is not over",
        (None, Some(Side::Heroes)) => "Heroes act",
        (None, Some(Side::Foes)) => "Foes act",
        (None, None) => "All have acted",
    };
    if room > NAMED_WIDTH { format!("{name} · Round {round} · {phase}") } else { format!("Round {round} · {phase}") }
}

/// Filled from the right. The likeliest step is brass, unless a cue is waiting.
fn next_steps(ui: &mut Ui, play: &mut Play) {
    let cue_waits = story::cue_waits(play.game);
    let (table, story, decided) = (&play.game.table, play.game.story.as_ref(), play.game.victor().is_some());
    if story.is_some_and(|story| story::way_on(ui, play, story)) {
        return;
    }
    let mut step = |ui: &mut Ui, button: Button, likeliest: bool, command| {
        if ui.add(button.primary_if(likeliest && !cue_waits)).clicked() {
            play.command(command);
        }
    };
    if table.scene.round.is_none() {
        step(ui, Button::new("Next fight…").name("Next fight"), story.is_none(), Command::NextFight);
        Popup::menu(&ui.add(Button::new("Start an action scene").menu())).show_scrolling(|ui| {
            for (text, first) in [("Heroes act first", Side::Heroes), ("Foes act first", Side::Foes)] {
                if ui.button(text).clicked() {
                    play.send(Action::StartRounds { first });
                }
            }
        });
        return;
    }
    let end_round = Button::new("End round").key(Command::EndRound.key_text(ui.ctx()));
    step(ui, end_round, !decided && (table.side_to_act().is_none() || table.is_beaten(Side::Foes)), Command::EndRound);
    if decided {
        step(ui, Button::new("Next fight…").name("Next fight"), false, Command::NextFight);
        step(ui, Button::new("End scene…").name("End scene"), true, Command::EndScene);
    }
}

fn scene_choices(ui: &mut Ui, play: &mut Play) {
    let (game, scene) = (play.game, &play.game.table.scene);
    if !scene.notes.is_empty() {
        ui.vertical(|ui| ui.add(Label::new(theme::quiet(&*scene.notes)).wrap()));
        ui.separator();
    }
    if scene.round == Some(1) {
        let first = scene.first.other();
        let side = if first == Side::Heroes { "heroes" } else { "foes" };
        if ui.button(format!("Restart round 1 with the {side} first")).clicked() {
            play.send(Action::StartRounds { first });
            ui.close();
        }
    }
    for cue in game.triggers() {
        let button = ui.button(format!("Play now: {} ({})", cue.trigger.title, when(&cue.trigger.when)));
        if button.on_hover_text(&cue.trigger.text).clicked() {
            play.send(Action::PlayTrigger(cue.id));
            ui.close();
        }
    }
    for command in [Command::EndScene, Command::NextFight, Command::NewNight, Command::Switches] {
        if ui.button(command.text()).clicked() {
            play.command(command);
            ui.close();
        }
    }
}

/// A cue changes nothing until the narrator plays it.
fn due_cue(ui: &mut Ui, play: &mut Play, cue: &Pending, others: usize) {
    let title = &cue.trigger.title;
    if ui
        .add(
            Button::new("▶ Play")
                .primary()
                .key(Command::PlayCue.key_text(ui.ctx()))
                .name(format!("Play the cue {title}")),
        )
        .clicked()
    {
        play.send(Action::PlayTrigger(cue.id));
    }
    if ui.add(Button::new("Skip").name(format!("Skip the cue {title}"))).clicked() {
        play.send(Action::SkipTrigger(cue.id));
    }
    let palette = theme::palette(ui);
    if others > 0 {
        ui.add(Badge::new(format!("{others} more due"), palette.brass));
    }
    let mut job = LayoutJob::default();
    job.append(title, 0.0, TextFormat::simple(theme::bold(theme::BODY), palette.brass));
    job.append(&cue.trigger.text, 8.0, TextFormat::simple(theme::regular(theme::BODY), palette.text));
    ui.add(Label::new(job).truncate());
}

fn coming_cue(ui: &mut Ui, game: &Game) {
    let soonest = game.triggers().filter(|cue| cue.clock().is_none()).min_by_key(|cue| match cue.trigger.when {
        Moment::Round(round) => (round, 0),
        Moment::AfterHeroes(round) => (round, 1),
        Moment::FoesDown => (u16::MAX, 3),
        _ => (u16::MAX, 2),
    });
    if let Some(Pending { trigger, .. }) = soonest {
        ui.label(theme::quiet(format!("Coming {}", when(&trigger.when))));
        ui.add(Label::new(RichText::new(&trigger.title)).truncate()).on_hover_text(&trigger.text);
    }
}

fn when(moment: &Moment) -> String {
    match moment {
        Moment::Round(round) => format!("in round {round}"),
        Moment::AfterHeroes(round) => format!("after the heroes in round {round}"),
        Moment::FoesDown => "when the foes are down".into(),
        Moment::HalfDown => "when half the foes are down".into(),
        Moment::LeaderDown(_) => "when the leader falls".into(),
        Moment::Met(_) => "when its goal is met".into(),
        Moment::Clock { .. } => "when its clock is full".into(),
    }
}
