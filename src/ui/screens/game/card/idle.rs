//! What the card asks between actions: who is next, and what they do.

use egui::{Frame, Margin, Ui, Widget, vec2};

use super::question::{ask, explain};
use super::{ANSWER_HEIGHT, CardView, HEIGHT, MARGIN, boxes, suggestion};
use crate::forecast;
use crate::game::{Game, Move, StoryMove, words};
use crate::table::{Action, Card, Combatant, Pending, Plan, Side, Spending, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;
use crate::ui::screens::game::{View, cues};

const OPENERS: [(&str, Command); 7] = [
    ("Attack", Command::Attack),
    ("Test", Command::Test),
    ("Opposed", Command::Opposed),
    ("Treat", Command::Treat),
    ("Danger", Command::Danger),
    ("Fall", Command::Fall),
    ("Damage", Command::Damage),
];
/// In a lower window, as with large text, the map needs whatever the card can spare.
const ROOMY_WINDOW: f32 = 440.0;
const MOST_NAMES: usize = 7;

/// Returns the height that it needs.
pub fn show(ui: &mut Ui, play: &mut Play, card: &CardView, view: View) -> f32 {
    let game = play.game;
    let selected = game.selected().and_then(|id| game.table.get(id));
    let needed = widgets::column(ui, MARGIN, f32::INFINITY, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
        ui.add_space(2.0);
        match (due_cue(game).filter(|_| selected.is_none()), suggested(game).filter(|_| view == View::Table), selected)
        {
            _ if card.asks_for_actor => next_actor(ui, play, "⚠ Pick someone first."),
            (Some(cue), ..) => announce(ui, play, cue),
            (None, Some(plan), _) => suggestion::show(ui, play, plan),
            (None, None, Some(who)) => next_deed(ui, play, who),
            (None, None, None) => standing(ui, play),
        }
        Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO }).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
            ui.horizontal_wrapped(|ui| openers(ui, play, selected));
            if let Some(story) = game.story.as_ref().filter(|_| view == View::Table && selected.is_none()) {
                ui.horizontal_wrapped(|ui| {
                    let is_a_goal = |id| game.goals().any(|pursuit| pursuit.goal.id == id);
                    for cue in story.offered(&game.table).filter(|cue| !is_a_goal(cue.id.clone())) {
                        cues::with_menu(ui, play, story, cue, theme::CONTROL);
                    }
                });
            }
        });
    });
    if view == View::Table && ui.ctx().content_rect().height() >= ROOMY_WINDOW { HEIGHT } else { needed }
}

/// A cue comes before any foe's turn.
pub fn suggested(game: &Game) -> Option<Plan> {
    forecast::suggestion(game, Spending::Steady).filter(|_| game.selected().is_some() || due_cue(game).is_none())
}

fn due_cue(game: &Game) -> Option<&Pending> {
    game.triggers().find(|cue| game.table.is_trigger_due(cue))
}

/// A cue changes nothing until the narrator plays it.
fn announce(ui: &mut Ui, play: &mut Play, cue: &Pending) {
    let title = &cue.trigger.title;
    ask(ui, &["Now: ", title]);
    let sequels = cue.trigger.then.iter().filter_map(words::consequence);
    // A story puts the words up to be read once the cue is played.
    let words = if play.game.story.is_some() { "Play it, and read out what appears." } else { cue.trigger.text.trim() };
    let told = sequels.fold(words.to_owned(), |told, sequel| format!("{told} {sequel}"));
    ui.add(egui::Label::new(theme::quiet(told.trim())).wrap());
    ui.add_space(3.0);
    boxes::row(ui, ANSWER_HEIGHT, |ui| {
        let button = large("▶ Play it").primary().key(Command::PlayCue.key_text(ui.ctx()));
        if ui.add(button.name(format!("Play the cue {title}"))).clicked() {
            play.send(Action::PlayTrigger(cue.id));
        }
        if ui.add(large("Skip").quiet().name(format!("Skip the cue {title}"))).clicked() {
            play.send(Action::SkipTrigger(cue.id));
        }
    });
}

fn large(text: &str) -> Button {
    Button::new(text).min_size(vec2(96.0, ANSWER_HEIGHT - 4.0))
}

fn standing(ui: &mut Ui, play: &mut Play) {
    let table = &play.game.table;
    let (question, hint) = match (table.scene.round, play.game.victor(), table.side_to_act()) {
        (None, ..) => return next_actor(ui, play, "Who does something?"),
        (_, Some(Side::Heroes), _) => ("The heroes have won.", "Say how it ends."),
        (_, Some(Side::Foes), _) => ("The heroes have lost.", "That need not be the end of the story."),
        (_, None, Some(_)) => return next_actor(ui, play, "Ask the players who goes next."),
        (_, None, None) => (
            "Everyone has acted.",
            "As the round ends, each hero's banked Momentum drops by 1. Then the heroes go again.",
        ),
    };
    ask(ui, &[question]);
    explain(ui, &[hint]);
    ui.add_space(3.0);
    boxes::row(ui, ANSWER_HEIGHT, |ui| {
        let (text, name, command) = match (play.game.victor(), play.game.next_step()) {
            (None, _) => ("End round", "Next round", Command::EndRound),
            (Some(_), Some(_)) => ("Go on with the story", "Go on with the story", Command::PlayCue),
            (Some(_), None) if play.game.story.is_some() => ("See the story", "See the story", Command::Adventure),
            (Some(_), None) => ("End scene…", "Bring the scene to an end", Command::EndScene),
        };
        let (button, key) = (large(text).primary().name(name), command.key_text(ui.ctx()));
        if ui.add(if key.is_empty() { button } else { button.key(key) }).clicked() {
            play.command(command);
        }
    });
}

fn next_actor(ui: &mut Ui, play: &mut Play, question: &str) {
    let table = &play.game.table;
    ask(ui, &[question]);
    explain(ui, &["They choose their own order. Click a name or a token, or press its number."]);
    let side = table.side(table.side_to_act().unwrap_or(Side::Heroes));
    let ready = side.filter(|who| table.is_due(who) || (table.scene.round.is_none() && !who.is_down()));
    if let Some(who) = names(ui, table, ready, |name| format!("{name} acts")) {
        play.send(Move::Pick(who.id));
    }
}

fn next_deed(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let table = &play.game.table;
    ask(ui, &[&format!("What {} ", words::agree("do", who)), &who.short_name, " do?"]);
    let targets = table.side(who.side.other()).filter(|other| !other.is_down() && !who.is_down());
    if targets.clone().next().is_none() {
        explain(ui, &["For anything that could fail, call for a test."]);
        return boxes::row(ui, ANSWER_HEIGHT, |ui| goals(ui, play));
    }
    explain(ui, &["To attack, pick the target. To move, drag the token. For anything else, call for a test."]);
    if let Some(target) = names(ui, table, targets, |name| format!("Attack {name}")) {
        play.send(Move::Pick(target.id));
    }
}

/// With nobody to attack, the goals are what is left to do.
fn goals(ui: &mut Ui, play: &mut Play) {
    let (game, scene) = (play.game, &play.game.table.scene);
    for pursuit in game.goals().filter(|pursuit| pursuit.is_open()) {
        let by_cue = game.is_led_by_story(pursuit).then(|| StoryMove::Play(pursuit.goal.id.clone()).into());
        let Some(step): Option<Move> = by_cue.or_else(|| Some(game.way_to(pursuit)?.1)) else { continue };
        let title = words::goal_title(&pursuit.goal, scene.map.as_deref(), &scene.cast);
        if ui.add(large(&title).name(format!("Try to: {title}"))).clicked() {
            play.send(step);
        }
    }
}

/// A large button for each, with the key that picks them. Returns whose is clicked.
pub(super) fn names<'a>(
    ui: &mut Ui,
    table: &Table,
    everyone: impl Iterator<Item = &'a Combatant>,
    label: impl Fn(&str) -> String,
) -> Option<&'a Combatant> {
    let mut picked = None;
    ui.add_space(3.0);
    boxes::row(ui, ANSWER_HEIGHT, |ui| {
        for who in everyone.take(MOST_NAMES) {
            let name = &*who.short_name;
            let mut button = large(name.char_indices().nth(24).map_or(name, |(end, _)| &name[..end]));
            if let Some(position) = table.numbered().take(10).position(|other| other.id == who.id) {
                button = button.key(((position + 1) % 10).to_string());
            }
            picked = picked.or(ui.add(button.name(label(&who.short_name))).clicked().then_some(who));
        }
    });
    picked
}

fn openers(ui: &mut Ui, play: &mut Play, selected: Option<&Combatant>) {
    let table = &play.game.table;
    let Some(who) = selected else {
        if table.party().next().is_some() {
            ui.add(button(play, "Test for everyone", Command::Group));
        }
        return cues::give_up(ui, play);
    };
    if table.can_interrupt(who) && table.is_due(who) && table.side_to_act() == Some(who.side.other()) {
        ui.add(button(play, if who.is_hero() { "Seize the initiative" } else { "Interrupt" }, Command::Interrupt));
    }
    for (text, command) in OPENERS {
        ui.add(button(play, text, command));
    }
    for (id, talent) in who.talents() {
        if let Some(card) = Card::talent(table, who.id, id, None)
            && ui.add(Button::new(&talent.name)).on_hover_text(&talent.text).clicked()
        {
            play.send(card);
        }
    }
    super::ability::openers(ui, play, who);
}

fn button(play: &mut Play, text: &str, command: Command) -> impl Widget {
    move |ui: &mut Ui| {
        let button = Button::new(text).quiet().key(command.key_text(ui.ctx())).name(format!("Card: {text}"));
        let response = ui.add(button).on_hover_text(command.text());
        if response.clicked() {
            play.command(command);
        }
        response
    }
}
