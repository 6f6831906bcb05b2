//! A beat's page. It starts as two boxes of prose, and shows its other parts only once they are added.

use egui::{Frame, Margin, Stroke, Ui};

use super::desk::{self, Desk};
use super::effects::{self, Occasion};
use super::{Place, conditions, cue, extras, fight, ways};
use crate::adventure::{Beat, Cue, Exhibit, Handout, Lesson, Passage, Slot, Snag};
use crate::ui::kit::form::{self, ListEdit};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Field, Focus};
use crate::ui::message::Purpose;
use crate::ui::message::request::Request;

/// The name of the undo step, if the beat has changed.
pub fn step(old: &Beat, new: &Beat) -> Option<&'static str> {
    let parts = [
        (old.title != new.title, "Title"),
        (old.read != new.read, "Words to read"),
        (old.advice != new.advice, "Notes"),
        (old.cues != new.cues, "Test or event"),
        (old.fight != new.fight, "Fight"),
        (old.next != new.next, "Branch"),
        (old.handouts != new.handouts, "Handout"),
        (old != new, "Beat"),
    ];
    parts.into_iter().find_map(|(has_changed, step)| has_changed.then_some(step))
}

pub fn show(ui: &mut Ui, beat: &mut Beat, desk: &mut Desk, verdict: &mut fight::Verdict) {
    let focus = if desk::has_focus_wish(ui.ctx(), &beat.id) { Focus::Take } else { Focus::Leave };
    ui.horizontal(|ui| {
        let menu = |ui: &mut Ui| super::menu(ui, "Beat", "Move or delete the beat", |ui| arrange(ui, desk));
        form::ends(ui, menu, |ui| form::name_box(ui, "Beat title", &mut beat.title, focus));
    });
    passages(ui, &mut beat.read, desk);
    ui.add_space(6.0);
    widgets::heading(ui, "For you");
    let hint = "What is going on, and what the heroes might try. Type [[The caves]] to lead on to another beat.";
    desk::paragraphs(&mut beat.advice, |text| desk.prose(ui, "Notes for the narrator", hint, text));
    snags(ui, beat, desk);
    additions(ui, beat, desk);
    extras::handouts(ui, &mut beat.handouts, desk);
    if !beat.on_arrival.is_empty() {
        form::section(ui, "On arrival", |_| {});
        effects::list(
            ui,
            "Arrival",
            "The first time the story comes here",
            &mut beat.on_arrival,
            Occasion::Arrival,
            desk,
        );
    }
    fight::show(ui, &mut beat.fight, desk, verdict);
    cue::list(ui, &mut beat.cues, desk);
    ways::show(ui, beat, desk);
    extras::coaching(ui, beat, desk);
    form::section(ui, "For the recap", |_| {});
    let hint = "One sentence for the log. The players see it as the beat opens.";
    ui.add(Field::new("Recap line", &mut beat.recap).hint(hint));
}

/// Neighbours with no conditions share a box.
fn passages(ui: &mut Ui, read: &mut Vec<Passage>, desk: &mut Desk) {
    ui.add_space(6.0);
    widgets::heading(ui, "Read aloud");
    let runs = read.chunk_by(|one, next| one.when.is_empty() && next.when.is_empty());
    let joined = |run: &[Passage]| run.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join("\n\n");
    let mut boxes: Vec<_> = runs.map(|run| Passage { when: run[0].when.clone(), text: joined(run) }).collect();
    if boxes.is_empty() {
        boxes.push(Passage { when: Vec::new(), text: String::new() });
    }
    let (before, count, mut edit) = (boxes.clone(), boxes.len(), None);
    for (index, Passage { when, text }) in boxes.iter_mut().enumerate() {
        let name = if index == 0 { "Words to read aloud".into() } else { format!("Passage {}", index + 1) };
        let framed = Frame::new().inner_margin(Margin { left: 10, ..Margin::ZERO }).show(ui, |ui| {
            conditions::list(ui, &name, "Only if", when, desk);
            desk.prose(ui, &name, "What the heroes see and hear. The players' screen shows it too.", text);
            if count > 1 || !when.is_empty() {
                let buttons = |ui: &mut Ui| edit = edit.or(ListEdit::buttons(ui, "passage", index, count));
                form::ends(ui, buttons, |ui| conditions::add(ui, "+ Condition", &name, when, desk));
            }
        });
        let rect = framed.response.rect;
        ui.painter().vline(rect.left() + 1.5, rect.y_range(), Stroke::new(3.0, theme::palette(ui).brass));
    }
    edit.into_iter().for_each(|edit| edit.apply(&mut boxes));
    if boxes != before {
        let parted = |passage: Passage| {
            // Among several, an emptied box keeps its place.
            if !passage.when.is_empty() || (count > 1 && passage.text.trim().is_empty()) {
                return vec![passage];
            }
            desk::parted(&passage.text).map(|text| Passage { when: Vec::new(), text }).collect()
        };
        *read = boxes.into_iter().flat_map(parted).collect();
    }
}

fn snags(ui: &mut Ui, beat: &mut Beat, desk: &mut Desk) {
    for snag in desk.survey.snags(&beat.id).iter().filter(|snag| **snag != Snag::Blank) {
        ui.horizontal_wrapped(|ui| {
            widgets::warning(ui, snag.to_string());
            if let Snag::BrokenLink(title) = snag
                && ui.add(Button::new("Make it").name(format!("Make {title}"))).clicked()
                && let Some(made) = desk.adventure.add_beat_after(beat, title)
            {
                beat.branch_to(made, "");
            }
        });
    }
}

fn additions(ui: &mut Ui, beat: &mut Beat, desk: &mut Desk) {
    ui.horizontal_wrapped(|ui| {
        let test = ui.add(Button::new("+ Test").name("Add a test")).on_hover_text("Something that a hero rolls for");
        let event = ui.add(Button::new("+ Event").name("Add an event")).on_hover_text("Something that you set off");
        for cue in [test.clicked().then(Cue::with_test), event.clicked().then(Cue::event)].into_iter().flatten() {
            desk::wish_focus(ui.ctx(), &cue.id);
            desk.at.cue = Some(cue.id.clone());
            beat.cues.push(cue);
        }
        if beat.fight.is_none() {
            fight::add(ui, &mut beat.fight, desk);
        }
        if ui
            .add(Button::new("+ Picture").name("Add a picture"))
            .on_hover_text("Something to show the players")
            .clicked()
        {
            desk.requests.push(Request::File(Purpose::BeatPicture));
        }
        super::menu(ui, "More", "Add something else", |ui| rarer_additions(ui, beat, desk));
    });
}

fn rarer_additions(ui: &mut Ui, beat: &mut Beat, desk: &mut Desk) {
    ui.menu_button("A passage for some cases", |ui| {
        let mut when = Vec::new();
        conditions::offers(ui, &mut when, 0, desk);
        beat.read.extend((!when.is_empty()).then(|| Passage { when, text: String::new() }));
    });
    if beat.read.last().is_some_and(|last| !last.when.is_empty()) && ui.button("A passage for every case").clicked() {
        beat.read.push(Passage { when: Vec::new(), text: String::new() });
    }
    ui.menu_button("Something that happens on arrival", |ui| {
        effects::offers(ui, &mut beat.on_arrival, Occasion::Arrival, desk);
    });
    if ui.button("A letter to hand the players").clicked() {
        beat.handouts.push(Handout { title: "A letter".into(), shows: Exhibit::Words(String::new()) });
    }
    ui.menu_button("One of Jeddak's drawings", |ui| extras::drawings(ui, &mut beat.handouts));
    ui.separator();
    if beat.tips.is_empty() && ui.button("A tip on Jeddak's keys").clicked() {
        beat.tips.push(String::new());
    }
    beat.lessons.extend(ui.button("A lesson for a new narrator").clicked().then(Lesson::blank));
}

/// Moves or deletes the beat. Moving past the end of a scene takes it into the next.
fn arrange(ui: &mut Ui, desk: &mut Desk) {
    let (adventure, id) = (&mut *desk.adventure, &desk.beat.id);
    let Some(Slot { scene, beat }) = adventure.slot_of(id) else { return };
    let length = |scene: usize| adventure.scenes.get(scene).map(|scene| scene.beats.len());
    let end_of_last = scene.checked_sub(1).and_then(|scene| Some(Slot { scene, beat: length(scene)? }));
    let up = beat.checked_sub(1).map(|beat| Slot { scene, beat }).or(end_of_last);
    let start_of_next = length(scene + 1).map(|_| Slot { scene: scene + 1, beat: 0 });
    let down = (Some(beat + 1) < length(scene)).then_some(Slot { scene, beat: beat + 2 }).or(start_of_next);
    for (words, slot) in [("Move up", up), ("Move down", down)] {
        if ui.add_enabled(slot.is_some(), egui::Button::new(words)).clicked() {
            slot.into_iter().for_each(|slot| adventure.move_beat(id, slot));
        }
    }
    ui.separator();
    let before = adventure.beats().take_while(|other| other.id != *id).last();
    let neighbour = before.or(adventure.beats().nth(1)).map(|other| other.id.clone());
    if ui.add_enabled(neighbour.is_some(), egui::Button::new("Delete the beat")).clicked() {
        adventure.remove_beat(id);
        desk.at.open(neighbour.map_or(Place::Overview, Place::Beat));
    }
}
