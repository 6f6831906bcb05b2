//! The fight's goals and clocks, each with the action that serves it.

use egui::{Popup, RichText, Ui};

use crate::game::words;
use crate::table::{Action, GoalState, Moment, Pending, Pursuit, Side, Tick};
use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::widgets::{Button, Pips, Scrolling};
use crate::ui::screens::game::cues;
use crate::ui::screens::game::play::Play;

pub fn ui(ui: &mut Ui, play: &mut Play) {
    let (game, table) = (play.game, &play.game.table);
    // First, since a goal's button comes and goes.
    for pending in game.clocks() {
        ui.push_id(pending.id, |ui| clock(ui, play, pending));
        ui.add_space(10.0);
    }
    // What is settled gives way to what is not, and comes back when the fight is over.
    let (open, settled): (Vec<_>, Vec<_>) = game.goals().partition(|pursuit| pursuit.is_open());
    let is_to_the_finish = game.is_fight_on()
        && !table.is_beaten(Side::Foes)
        && !table.scene.goals.iter().any(|pursuit| pursuit.goal.must_be_met());
    match open.len() + usize::from(is_to_the_finish) {
        0 => {}
        count => _ = ui.label(theme::quiet(if count == 1 { "Goal" } else { "Goals" })),
    }
    if is_to_the_finish {
        ui.label(theme::strong("Defeat the foes"));
        ui.add_space(10.0);
    }
    for pursuit in open {
        ui.push_id(pursuit.goal.id.as_str(), |ui| goal(ui, play, pursuit));
        ui.add_space(10.0);
    }
    for pursuit in settled.into_iter().filter(|pursuit| !game.is_led_by_story(pursuit)) {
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
    let story = play.game.story.as_ref().filter(|_| play.game.is_led_by_story(pursuit));
    if let Some((story, cue)) =
        story.and_then(|story| Some((story, story.offered(table).find(|cue| cue.id == goal.id)?)))
    {
        cues::with_menu(ui, play, story, cue, CONTROL);
        let words = words::pursuit(table, pursuit);
        // A cue that shows a count of its own has said it already.
        let progress = words.strip_prefix(&title).filter(|_| cue.shows.is_none());
        ui.label(theme::quiet(progress.unwrap_or_default().trim_start_matches([' ', '·'])));
        return;
    }
    if goal.optional {
        ui.label(theme::quiet("optional"));
    }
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
    let left = segments - filled;
    let words = match tick {
        _ if left == 0 => title.clone(),
        Tick::RoundEnds | Tick::AfterHeroes => format!("{title} in {}", words::count(left, "round")),
        _ => format!("{title} {filled}/{segments}"),
    };
    ui.label(RichText::new(words).color(brass)).on_hover_text(&about);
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
