//! The fight's goals and clocks, each with the action that serves it.

use egui::{Popup, RichText, Ui};

use crate::game::{Game, words};
use crate::table::{Action, GoalState, Moment, Pending, Pursuit};
use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::widgets::{Button, Pips, Scrolling};
use crate::ui::screens::game::play::Play;

/// A story's own cue stands for a goal that has nothing more to show.
fn goals(game: &Game) -> impl Iterator<Item = &Pursuit> {
    let has_a_count = |it: &Pursuit| it.is_open() && game.table.progress(it).is_some_and(|(_, needed)| needed > 1);
    game.goals().filter(move |pursuit| !game.is_led_by_story(pursuit) || has_a_count(pursuit))
}

pub fn are_any(game: &Game) -> bool {
    goals(game).next().is_some() || game.clocks().next().is_some()
}

pub fn ui(ui: &mut Ui, play: &mut Play) {
    let game = play.game;
    for pending in game.clocks() {
        ui.push_id(pending.id, |ui| clock(ui, play, pending));
        ui.add_space(10.0);
    }
    for pursuit in goals(game) {
        ui.push_id(pursuit.goal.id.as_str(), |ui| goal(ui, play, pursuit));
        ui.add_space(10.0);
    }
}

fn goal(ui: &mut Ui, play: &mut Play, pursuit: &Pursuit) {
    let (table, goal, palette) = (&play.game.table, &pursuit.goal, theme::palette(ui));
    let title = words::goal_title(goal, table.scene.map.as_deref(), &table.scene.cast);
    let ink = match pursuit.state {
        GoalState::Met => palette.hero,
        GoalState::Failed => palette.foe,
        GoalState::Open | GoalState::Waiting => palette.text,
    };
    ui.label(theme::quiet(if goal.optional { "Optional" } else { "Goal" }));
    ui.label(theme::strong(words::pursuit(table, pursuit)).color(ink));
    if table.is_secret(goal) {
        ui.label(theme::quiet("secret"));
    }
    if let Some((text, step)) = play.game.way_to(pursuit)
        && ui.add(Button::new(format!("▶ {text}")).name(format!("Go for {title}"))).clicked()
    {
        play.send(step);
    }
    Popup::menu(&ui.add(Button::new("").menu().quiet().name(format!("Rule on {title}")))).show_scrolling(|ui| {
        let rulings =
            [(GoalState::Met, "It is done"), (GoalState::Failed, "It has failed"), (GoalState::Open, "Open it afresh")];
        for (state, text) in rulings.into_iter().filter(|(state, _)| *state != pursuit.state) {
            if ui.button(text).clicked() {
                play.send(Action::SetGoal(goal.id.clone(), state));
            }
        }
    });
}

fn clock(ui: &mut Ui, play: &mut Play, pending: &Pending) {
    let (&Moment::Clock { tick, secret, .. }, Some((filled, segments))) = (&pending.trigger.when, pending.clock())
    else {
        return;
    };
    let (title, brass) = (&pending.trigger.title, theme::palette(ui).brass);
    let about = format!("Fills {}. {}", words::tick(tick), if secret { "Secret." } else { "The players see it." });
    ui.label(RichText::new(format!("{title} {filled}/{segments}")).color(brass)).on_hover_text(&about);
    ui.add(Pips::new(filled, segments, brass).width(120.0)).on_hover_text(&about);
    ui.spacing_mut().item_spacing.x = 0.0;
    let steps = [("−", "Turn back", filled.checked_sub(1)), ("+", "Tick", (filled < segments).then(|| filled + 1))];
    for (sign, verb, to) in steps {
        let button = Button::new(sign).quiet().square(CONTROL).name(format!("{verb} the clock {title}"));
        if let (true, Some(to)) = (ui.add_enabled(to.is_some(), button).clicked(), to) {
            play.send(Action::SetClock(pending.id, to));
        }
    }
}
