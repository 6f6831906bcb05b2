//! The controls that begin a chain of tables, and take its next step.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, Id, Key, Label, TextEdit, Ui};

use super::{Draft, OpenGame, place};
use crate::other_games::warlord_of_mars::{Answer, Behind, Hero, Nature, Opening, Situation, Step};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{Button, Field};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::{dice_box, parts};

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, hero: &Hero, at: Situation, draft: &mut Draft) {
    let (id, place, step) = (hero.id, place(hero, at), hero.step(at));
    if hero.is_ruled_out(at) {
        return form::hint(ui, "There is none in a deserted city. Use Discovery or Hand of Fate.");
    }
    let undo = at.name();
    let opening = ui.vertical(|ui| match step {
        None => opening(ui, hero, at, draft),
        Some(step) => {
            ui.add(Label::new(theme::strong(step.prompt())).wrap());
            None
        }
    });
    ui.horizontal_wrapped(|ui| {
        if let Some(sides) = step.map_or(Some(10), |step| step.table().map(|table| table.sides())) {
            let roll = if step.is_none() && hero.chain(at).is_some() { "Roll a new one" } else { "Roll" };
            if die(ui, &mut draft.die, sides, roll) {
                let played = open.play(&place, undo, |board, cx| match (step, opening.inner) {
                    (Some(_), _) => board.roll_on(id, at, &draft.die, cx),
                    (None, Some(opening)) => board.begin(id, opening, &draft.die, cx),
                    (None, None) => Err("pick the number on the arrow first".into()),
                });
                if played.is_some() {
                    draft.die.clear();
                    if (at, step) == (Situation::Captive, None) {
                        captive(ui, hero).clear();
                    }
                }
            }
        } else if step == Some(Step::Push) {
            for behind in Behind::ALL {
                let button = Button::new(behind.name());
                if ui.add(if behind == Behind::Room { button.primary() } else { button }).clicked() {
                    open.play(&place, undo, |board, cx| board.push_back(id, behind, cx));
                }
            }
        } else {
            let [yes, no] = match step {
                Some(Step::Seek(_)) => ["Yes, there is", "No, there is none"],
                _ => ["Yes, the Hero won", "No, he lost"],
            };
            for (button, answer) in [(Button::new(yes).primary(), Answer::Yes), (Button::new(no), Answer::No)] {
                if ui.add(button).clicked() {
                    open.play(&place, undo, |board, cx| board.answer(id, at, answer, cx));
                }
            }
        }
        if step == Some(Step::Round) && ui.add(Button::new("He is dead")).on_hover_text("The Minor Character").clicked()
        {
            open.play(&place, undo, |board, cx| board.slay_minor(id, at, cx));
        }
        if step.is_some()
            && ui.add(Button::new("Stop here").quiet()).on_hover_text("It was settled on the board").clicked()
        {
            open.play(&place, undo, |board, cx| board.settle(id, at, cx));
        }
    });
}

/// The box and its button. Returns whether to make the move.
fn die(ui: &mut Ui, typed: &mut String, sides: u8, roll: &str) -> bool {
    let field = dice_box::show(ui, "Face of the die", typed, 1, sides);
    let text = if typed.trim().is_empty() { roll } else { "Read it" };
    let asked = ui.add(Button::new(text).primary().name("Roll or read the die")).clicked() || Field::entered(&field);
    if asked && !dice_box::is_sound(ui, &field, typed, 1, sides) {
        return false;
    }
    take_stray_digits(ui, field.id, typed);
    asked
}

/// A digit typed outside any box begins a face. Were the box to keep the focus instead, it would swallow Ctrl+Z.
fn take_stray_digits(ui: &Ui, id: Id, typed: &mut String) {
    // Digits that arrive with an Enter went to the box that it has just closed.
    let entered = ui.input(|input| input.key_pressed(Key::Enter));
    if entered || ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some()) {
        return;
    }
    let digits: String = ui.input(|input| {
        let texts =
            input.events.iter().filter_map(|event| if let Event::Text(text) = event { Some(text) } else { None });
        texts.flat_map(|text| text.chars()).filter(char::is_ascii_digit).collect()
    });
    if !digits.is_empty() {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(digits.len()))));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.ctx().request_repaint();
        *typed = digits;
    }
}

/// Asks what the first roll needs to know. Returns nothing until that has been said.
fn opening(ui: &mut Ui, hero: &Hero, at: Situation, draft: &mut Draft) -> Option<Opening> {
    match at {
        Situation::Discovery => discovery(ui, hero, draft),
        Situation::Fate => {
            form::hint(ui, "When the city game calls on the Hand of Fate.");
            Some(Opening::Fate)
        }
        Situation::Blow => {
            form::hint(ui, "The face of the d10, before any modifier.");
            Some(Opening::Blow)
        }
        Situation::Captive => {
            let mut name = captive(ui, hero);
            ui.add(Field::new("Name of the captive", &mut name).hint("Who was captured? (optional)"));
            ui.horizontal_wrapped(|ui| {
                controls::choice(ui, "Nature", &mut draft.nature, Nature::NAMED);
            });
            Some(Opening::Captive { name: name.clone(), nature: draft.nature })
        }
        Situation::Arena => {
            form::hint(ui, "For the duel to save a woman whom Luud is about to eat.");
            Some(Opening::Arena)
        }
        _ => {
            form::hint(ui, "Type what your d10 shows and press Enter, or roll here.");
            Some(Opening::Encounter)
        }
    }
}

fn captive(ui: &Ui, hero: &Hero) -> Kept {
    Kept::new(ui.ctx(), format!("captive of {:?}", hero.id))
}

fn discovery(ui: &mut Ui, hero: &Hero, draft: &mut Draft) -> Option<Opening> {
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::quiet("The chance in 10 on the board's arrow"));
        parts::house_value(ui);
    });
    ui.horizontal_wrapped(|ui| {
        controls::choice(ui, "Arrow", &mut draft.arrow, (1..=10).map(|arrow: u8| (Some(arrow), arrow.to_string())));
    });
    let arrow = draft.arrow?;
    let chance = hero.city.discovery_chance(arrow);
    let added = [(hero.friends_bonus(), "friends"), (hero.secrets_bonus(), "secrets")].into_iter();
    let added: Vec<_> =
        added.filter(|(bonus, _)| *bonus > 0).map(|(bonus, why)| format!(" + {bonus} for {why}")).collect();
    ui.add(Label::new(format!("Discovered if d10{} is {chance} or less.", added.concat())).wrap());
    Some(Opening::Discovery { arrow })
}
