//! A beat's handouts, tips and lessons.

use egui::{Ui, vec2};

use super::conditions;
use super::desk::{self, Desk};
use crate::adventure::{Beat, Deed, Exhibit, Handout, Lesson};
use crate::store::art;
use crate::ui::kit::exhibit;
use crate::ui::kit::form::{self, ListEdit};
use crate::ui::kit::widgets::{Chip, Field};

pub fn handouts(ui: &mut Ui, handouts: &mut Vec<Handout>, desk: &Desk) {
    if !handouts.is_empty() {
        form::section(ui, "Handouts", |_| {});
    }
    let (count, mut edit) = (handouts.len(), None);
    for (index, handout) in handouts.iter_mut().enumerate() {
        let name = format!("Handout {}", index + 1);
        let words = |ui: &mut Ui, handout: &mut Handout| {
            let title =
                |ui: &mut Ui| drop(ui.add(Field::new(format!("{name} title"), &mut handout.title).hint("Title")));
            form::ends(ui, |ui| edit = edit.or(ListEdit::buttons(ui, "handout", index, count)), title);
            match &mut handout.shows {
                Exhibit::Words(text) => form::paragraph(ui, &format!("{name} words"), text, "What it says"),
                _ => form::hint(ui, "In play, one click shows it to the players. The title is for you alone."),
            }
        };
        ui.push_id(("handout", index), |ui| {
            ui.horizontal_top(|ui| {
                exhibit::thumbnail(ui, &handout.shows, desk.setting.library.pictures(), vec2(120.0, 84.0));
                ui.vertical(|ui| { words }(ui, handout));
            })
        });
    }
    edit.into_iter().for_each(|edit| edit.apply(handouts));
}

/// The bundled drawings, within a menu.
pub fn drawings(ui: &mut Ui, handouts: &mut Vec<Handout>) {
    for name in art::handouts() {
        let title = name.replace('-', " ");
        handouts.extend(ui.button(&title).clicked().then(|| Handout { title, shows: Exhibit::Art(name.into()) }));
    }
}

pub fn coaching(ui: &mut Ui, beat: &mut Beat, desk: &mut Desk) {
    if !beat.tips.is_empty() {
        let mut stays = true;
        form::section(ui, "Tips on Jeddak's keys", |ui| stays = !form::remove_button(ui, "the tips"));
        desk::paragraphs(&mut beat.tips, |text| form::paragraph(ui, "Tips", text, "The booklet leaves these out"));
        // The box stays while it is empty, until it is removed.
        beat.tips.resize(if stays { beat.tips.len().max(1) } else { 0 }, String::new());
    }
    if !beat.lessons.is_empty() {
        form::section(ui, "Lessons", |_| {});
    }
    let (count, mut edit) = (beat.lessons.len(), None);
    for (index, each) in beat.lessons.iter_mut().enumerate() {
        form::card(ui, ("lesson", index), |ui| edit = edit.or(lesson(ui, each, index, count, desk)));
    }
    edit.into_iter().for_each(|edit| edit.apply(&mut beat.lessons));
}

fn lesson(ui: &mut Ui, lesson: &mut Lesson, index: usize, count: usize, desk: &mut Desk) -> Option<ListEdit> {
    let (name, mut edit) = (format!("Lesson {}", index + 1), None);
    let title = |ui: &mut Ui| drop(ui.add(Field::new(format!("{name} title"), &mut lesson.title).hint("Title")));
    form::ends(ui, |ui| edit = ListEdit::buttons(ui, "lesson", index, count), title);
    conditions::list(ui, &name, "Only if", &mut lesson.when, desk);
    form::paragraph(ui, &format!("{name} idea"), &mut lesson.idea, "The one idea");
    form::paragraph(ui, &format!("{name} task"), &mut lesson.task, "What the narrator is to do");
    ui.horizontal_wrapped(|ui| {
        form::caption(ui, "Done once they", 0.0);
        lesson.until.retain(|deed| {
            !ui.add(Chip::new(deed.words(), true).name(format!("{name}: not {}", deed.words()))).clicked()
        });
        let others = Deed::ALL.into_iter().filter(|deed| !lesson.until.contains(deed));
        let added = form::pick(ui, &format!("{name} deed"), "+ Deed", others, |deed| deed.words());
        lesson.until.extend(added);
        conditions::add(ui, "+ Condition", &name, &mut lesson.when, desk);
    });
    edit
}
