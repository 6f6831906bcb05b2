//! The bar over the table: where the fight stands, and what to do next.

mod goals;
mod story;

use egui::{Align, Id, Label, Layout, Popup, PopupCloseBehavior, RectAlign, ScrollArea, Ui, pos2, vec2};

use crate::game::{Game, Move};
use crate::table::{Action, Moment, Pending, Side};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Field, Scrolling};
use crate::ui::message::Command;
use crate::ui::screens::game::columns::{FOES_WIDTH, HEROES_WIDTH};
use crate::ui::screens::game::play::Play;
use crate::ui::screens::game::shedding;

pub(super) use story::reading;

const HEIGHT: f32 = 30.0;
/// Of "The heroes are done", with its gap.
const PASS_WIDTH: f32 = 188.0;

pub fn ui(ui: &mut Ui, play: &mut Play) {
    let row = vec2(ui.available_width(), HEIGHT);
    let needed = ui.data(|data| data.get_temp(stakes_id())).unwrap_or(0.0);
    let first_row = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        next_steps(ui, play);
        scene_menu(ui, play);
        let rest = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let left = ui.cursor().left();
            standing(ui, play.game);
            // The goal starts where the map does, if there is room for that.
            let indent = HEROES_WIDTH - 12.0 - (ui.cursor().left() - left);
            let is_heroes_turn = play.game.table.side_to_act() == Some(Side::Heroes);
            // What "The heroes are done" takes is counted all round, so that nothing comes and goes with it.
            let spare = ui.available_width() - needed - if is_heroes_turn { 0.0 } else { PASS_WIDTH };
            ui.add_space(indent.min(spare).max(0.0));
            let fits = spare >= 0.0;
            if fits {
                stakes(ui, play, needed);
                coming_cue(ui, play.game);
            }
            fits
        });
        rest.inner
    });
    if !first_row.inner {
        ui.horizontal(|ui| {
            ScrollArea::horizontal().show(ui, |ui| stakes(ui, play, needed));
            coming_cue(ui, play.game);
        });
    }
    shedding::ask(ui, play);
}

fn stakes_id() -> Id {
    Id::unique("width of the goals and clocks")
}

/// The goals and clocks. Their width decides whether they get a row of their own.
fn stakes(ui: &mut Ui, play: &mut Play, was: f32) {
    let left = ui.cursor().left();
    goals::ui(ui, play);
    let width = ui.cursor().left() - left;
    if (width - was).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(stakes_id(), width));
        ui.ctx().request_repaint();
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

fn standing(ui: &mut Ui, game: &Game) {
    let (table, palette) = (&game.table, theme::palette(ui));
    let (phase, ink) = match (game.victor(), table.side_to_act()) {
        _ if table.scene.round.is_none() => ("Between fights", palette.text),
        (Some(Side::Heroes), _) if table.is_beaten(Side::Foes) => ("The foes are beaten", palette.hero),
        (Some(Side::Heroes), _) => ("The heroes have won", palette.hero),
        (Some(Side::Foes), _) if table.is_beaten(Side::Heroes) => ("The heroes are down", palette.foe),
        (Some(Side::Foes), _) => ("The heroes have lost", palette.foe),
        (None, _) if table.is_beaten(Side::Foes) => ("The foes are down, but it is not over", palette.brass),
        (None, Some(Side::Heroes)) => ("Heroes act", palette.hero),
        (None, Some(Side::Foes)) => ("Foes act", palette.foe),
        (None, None) => ("All have acted", palette.text),
    };
    let mut job = egui::text::LayoutJob::default();
    let round = table.scene.round.map_or(String::new(), |round| format!("Round {round} · "));
    for (text, ink) in [(&*round, palette.text), (phase, ink)] {
        job.append(text, 0.0, egui::TextFormat::simple(theme::bold(15.0), ink));
    }
    ui.add(Label::new(job).truncate()).on_hover_text(game.scene_name());
}

/// Filled from the right. The likeliest step is brass, unless a cue is waiting.
fn next_steps(ui: &mut Ui, play: &mut Play) {
    let cue_waits = story::cue_waits(play.game);
    let (table, story, decided) = (&play.game.table, play.game.story.as_ref(), play.game.victor().is_some());
    if story.is_some_and(|story| story::way_on(ui, play, story)) {
        return;
    }
    let mut step = |ui: &mut Ui, button: Button, likeliest: bool, command| {
        if ui.add(button.min_size(vec2(0.0, HEIGHT)).primary_if(likeliest && !cue_waits)).clicked() {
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
    if decided {
        step(ui, Button::new("End scene…").name("End scene"), true, Command::EndScene);
        return step(ui, Button::new("Next fight…").name("Next fight"), false, Command::NextFight);
    }
    // The two keep their places all through the round, so that a second click never lands on the other.
    let end_round = Button::new("End round").key(Command::EndRound.key_text(ui.ctx()));
    let is_time = table.side_to_act().is_none() || table.is_beaten(Side::Foes);
    step(ui, if is_time { end_round } else { end_round.quiet() }, false, Command::EndRound);
    if table.side_to_act() == Some(Side::Heroes) && !table.is_beaten(Side::Foes) {
        let (done, is_idle) =
            (Button::new("The heroes are done"), play.game.selected().is_none() && play.game.card.is_none());
        let key = Command::EndTurn.key_text(ui.ctx());
        if ui
            .add_enabled(play.game.card.is_none(), done.key(key).min_size(vec2(0.0, HEIGHT)))
            .on_hover_text(if is_idle {
                "Passes the turn to the foes"
            } else {
                "Passes the turn. The key ends only the turn of whoever is selected"
            })
            .clicked()
        {
            play.command(Command::PassTurn);
        }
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
    let nights = [Command::EndNight, Command::NextAdventure, Command::NewNight];
    for command in [Command::EndScene, Command::NextFight].into_iter().chain(nights).chain([Command::Switches]) {
        if ui.button(command.text()).clicked() {
            play.command(command);
            ui.close();
        }
    }
}

fn coming_cue(ui: &mut Ui, game: &Game) {
    let soonest =
        game.triggers().filter(|cue| cue.clock().is_none() && !game.table.is_trigger_due(cue)).min_by_key(|cue| {
            match cue.trigger.when {
                Moment::Round(round) => (round, 0),
                Moment::AfterHeroes(round) => (round, 1),
                Moment::FoesDown => (u16::MAX, 3),
                _ => (u16::MAX, 2),
            }
        });
    if let Some(Pending { trigger, .. }) =
        soonest.filter(|cue| cue.trigger.when.is_certain() && game.is_fight_on() && ui.available_width() > 190.0)
    {
        ui.label(theme::quiet(format!("Coming {}", when(&trigger.when))));
        ui.add(Label::new(&trigger.title).truncate()).on_hover_text(&trigger.text);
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
