//! A beat's tests and events. One at a time is unfolded.

use egui::{Label, Ui};

use super::desk::{self, Desk};
use super::effects::{self, Occasion};
use super::{conditions, or_untitled, test};
use crate::adventure::{Cue, CueTest, StoryCounter};
use crate::ui::kit::form::{self, ListEdit};
use crate::ui::kit::widgets::{Button, Field};
use crate::ui::kit::{theme, tile};

#[derive(Clone, Copy)]
enum Change {
    Order(ListEdit),
    Duplicate(usize),
}

pub fn list(ui: &mut Ui, cues: &mut Vec<Cue>, desk: &mut Desk) {
    if cues.is_empty() {
        return;
    }
    form::section(ui, "Tests and events", |_| {});
    let (count, mut edit) = (cues.len(), None);
    for (index, cue) in cues.iter_mut().enumerate() {
        ui.push_id(cue.id.clone(), |ui| {
            if desk.at.cue.as_ref() == Some(&cue.id) {
                form::card(ui, ("cue", 0), |ui| edit = unfolded(ui, cue, index, count, desk));
            } else if folded(ui, or_untitled(&cue.title), &gist(cue)) {
                desk.at.cue = Some(cue.id.clone());
            }
        });
    }
    match edit {
        Some(Change::Order(edit)) => edit.apply(cues),
        Some(Change::Duplicate(index)) => {
            let copy = Cue { id: Cue::event().id, ..cues[index].clone() };
            desk::wish_focus(ui.ctx(), desk.at.cue.insert(copy.id.clone()));
            cues.insert(index + 1, copy);
        }
        None => {}
    }
}

fn gist(cue: &Cue) -> String {
    cue.test.as_ref().map_or("Event".into(), |test| format!("{}, D{}", test.pair, test.difficulty))
}

/// Returns whether it was clicked.
pub fn folded(ui: &mut Ui, title: &str, gist: &str) -> bool {
    let line = |ui: &mut Ui| {
        let title = |ui: &mut Ui| drop(ui.add(Label::new(theme::strong(title)).truncate().selectable(false)));
        form::ends(ui, |ui| form::caption(ui, gist, 0.0), title);
    };
    tile::member(ui, &format!("Edit {title}"), None, line).clicked()
}

fn unfolded(ui: &mut Ui, cue: &mut Cue, index: usize, count: usize, desk: &mut Desk) -> Option<Change> {
    let (mut edit, mut is_done) = (None, false);
    let buttons = |ui: &mut Ui| {
        is_done = ui.add(Button::new("Done").name("Fold the cue")).clicked();
        edit = ListEdit::buttons(ui, "cue", index, count).map(Change::Order);
    };
    form::ends(ui, buttons, |ui| {
        let hint =
            if cue.test.is_some() { "What they try, such as Bluff the guards" } else { "What happens, in brief" };
        let field = ui.add(Field::new("Cue title", &mut cue.title).hint(hint));
        if desk::has_focus_wish(ui.ctx(), &cue.id) {
            field.request_focus();
            // The rest of the card is below it.
            ui.scroll_to_rect(field.rect.with_max_y(field.rect.top() + 320.0), None);
        }
    });
    desk.at.cue.take_if(|_| is_done);
    conditions::list(ui, "Cue", "Only if", &mut cue.when, desk);
    cue.test.iter_mut().for_each(|it| test::roll(ui, it, desk));
    form::paragraph(ui, "Cue words to read", &mut cue.read, "Words to read aloud");
    form::paragraph(ui, "Cue notes", &mut cue.advice, "Notes for you");
    if let Some(it) = &mut cue.test {
        test::outcomes(ui, it, desk);
        test::terms(ui, it, &cue.id, desk);
    }
    if cue.test.is_none() || !cue.then.is_empty() {
        let heading = if cue.test.is_some() { "Pass or fail" } else { "Then" };
        effects::list(ui, "Cue", heading, &mut cue.then, Occasion::Later, desk);
    }
    let mut shown = Vec::from_iter(cue.shows.take());
    desk::rows(ui, "Cue tally", ["Shows", ""], &mut shown, |ui, name, counter| {
        desk.remembered::<StoryCounter>(ui, name, counter, "What is counted");
    });
    cue.shows = shown.pop();
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut cue.repeats, "Can be played again");
        ui.checkbox(&mut cue.pressing, "Suggest it next")
            .on_hover_text("The main button offers it before the story goes on");
        cue.test.iter_mut().for_each(|test| drop(ui.checkbox(&mut test.announced, "Players see the title")));
        conditions::add(ui, "+ Condition", "Cue", &mut cue.when, desk);
        super::menu(ui, "More", "More for the cue", |ui| {
            more(ui, cue, desk);
            edit = edit.or(ui.button("Duplicate").clicked().then_some(Change::Duplicate(index)));
        });
    });
    edit
}

fn more(ui: &mut Ui, cue: &mut Cue, desk: &mut Desk) {
    if let Some(it) = &mut cue.test {
        test::offers(ui, it, desk);
        ui.menu_button("Something that happens, pass or fail", |ui| {
            effects::offers(ui, &mut cue.then, Occasion::Later, desk);
        });
    }
    if cue.shows.is_none() && ui.button("Show a count beside its title").clicked() {
        cue.shows = Some(desk.any_one::<StoryCounter>(ui));
    }
    ui.separator();
    if ui.button(if cue.test.is_some() { "Take the roll away" } else { "Make it a test" }).clicked() {
        cue.test = cue.test.is_none().then(CueTest::default);
    }
}
