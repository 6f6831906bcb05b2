//! The pages of the adventure as a whole, and of a scene.

use std::collections::HashSet;

use egui::{Align, Layout, Ui, vec2};

use super::desk::{self, Setting};
use super::{Place, Whereabouts, or_untitled};
use crate::adventure::{Adventure, Beat, Flag, Mention, Remembered, Secret, Slot, StoryCounter, Survey};
use crate::ui::kit::form::{self, ListEdit};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip, Field, Focus, Stepper};

fn focus(ui: &Ui, of: &impl std::fmt::Display) -> Focus {
    if desk::has_focus_wish(ui.ctx(), of) { Focus::Take } else { Focus::Leave }
}

/// Returns the name of the undo step, if it has changed.
pub fn adventure(
    ui: &mut Ui,
    draft: &mut Adventure,
    setting: Setting,
    survey: &Survey,
    at: &mut Whereabouts,
) -> Option<&'static str> {
    let before = draft.clone();
    form::name_box(ui, "Adventure name", &mut draft.name, focus(ui, &draft.id));
    ui.add(Field::new("Summary", &mut draft.summary).hint("A line for Home, which gives nothing away"));
    ui.add_space(6.0);
    widgets::heading(ui, "What is really going on");
    let words = ["Background", "For you alone: who wants what, and why."];
    desk::prose(ui, words, &mut draft.background, &before, survey, at);
    if let Some(first) = before.beats().next()
        && ui.add(Button::new("Write the first beat →").primary_if(first.is_blank())).clicked()
    {
        at.open(Place::Beat(first.id.clone()));
    }
    let used: HashSet<_> = before.beats().flat_map(Beat::mentions).collect();
    remembered::<Secret>(
        ui,
        draft,
        "Secrets",
        "Facts that the players see once they have learned them.",
        &used,
        |_, _, _| {},
    );
    remembered::<Flag>(
        ui,
        draft,
        "Flags",
        "Things that have happened, or not. Branches can depend on them.",
        &used,
        |_, _, _| {},
    );
    remembered::<StoryCounter>(
        ui,
        draft,
        "Counters",
        "Numbers that the story keeps, such as tries left.",
        &used,
        |ui, name, it| {
            ui.add(Stepper::new(format!("{name} starts at"), &mut it.start));
            form::caption(ui, "starts at", 0.0);
        },
    );
    party(ui, draft, setting);
    spare_fights(ui, draft);
    if *draft == before {
        return None;
    }
    draft.mend();
    Some(if draft.name == before.name { "Overview" } else { "Name" })
}

fn remembered<T: Remembered>(
    ui: &mut Ui,
    draft: &mut Adventure,
    title: &str,
    about: &str,
    used: &HashSet<Mention>,
    more: impl Fn(&mut Ui, &str, &mut T),
) {
    let mut is_wanted = false;
    form::section(ui, title, |ui| is_wanted = ui.add(Button::new(format!("Add a {}", T::NOUN)).quiet()).clicked());
    if T::all(draft).is_empty() {
        form::hint(ui, about);
    }
    let (count, mut number) = (T::all(draft).len(), 0);
    T::all(draft).retain_mut(|it| {
        number += 1;
        let (name, mut stays) = (format!("{} {number}", T::NOUN), true);
        widgets::row_in_view(ui, count, egui::Id::unique(&name), theme::CONTROL, false, |ui| {
            let row = |ui: &mut Ui| {
                stays = !form::remove_button(ui, &name);
                if !used.contains(&it.mention()) {
                    form::caption(ui, "No beat uses it", 0.0);
                }
                more(ui, &name, it);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let field = ui.add(Field::new(format!("Words of {name}"), it.words_mut()));
                    desk::grant_focus(&field, it.id());
                });
            };
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), theme::CONTROL),
                Layout::right_to_left(Align::Center),
                row,
            );
        });
        stays
    });
    if is_wanted {
        desk::wish_focus(ui.ctx(), &T::add_to(draft));
    }
}

fn party(ui: &mut Ui, draft: &mut Adventure, setting: Setting) {
    form::section(ui, "Written for", |_| {});
    form::hint(ui, "Tick heroes only if your words name them. With none, it is for any party.");
    ui.horizontal_wrapped(|ui| {
        let known = setting.library.heroes().map(|hero| (hero.id.clone(), hero.name.clone()));
        let strangers = draft.party.iter().filter(|id| setting.library.heroes().all(|hero| hero.id != **id));
        for (id, name) in known.chain(strangers.map(|id| (id.clone(), id.to_string()))).collect::<Vec<_>>() {
            if ui.add(Chip::new(&name, draft.party.contains(&id)).name(format!("Written for {name}"))).clicked() {
                form::toggle(&mut draft.party, id);
            }
        }
    });
}

/// The encounters that it holds, and that no beat sets out.
fn spare_fights(ui: &mut Ui, draft: &mut Adventure) {
    let used: HashSet<_> = draft.beats().filter_map(|beat| Some(beat.fight.as_ref()?.encounter.clone())).collect();
    if draft.encounters.iter().any(|encounter| !used.contains(&encounter.id)) {
        form::section(ui, "Fights that no beat uses", |_| {});
    }
    draft.encounters.retain(|encounter| {
        let (name, mut stays) = (or_untitled(&encounter.name), true);
        if !used.contains(&encounter.id) {
            form::ends(ui, |ui| stays = !form::remove_button(ui, name), |ui| drop(ui.label(name)));
        }
        stays
    });
}

/// Likewise.
pub fn scene(ui: &mut Ui, draft: &mut Adventure, index: usize, at: &mut Whereabouts) -> Option<&'static str> {
    let (before, count) = (draft.scenes.clone(), draft.scenes.len());
    let (scene, mut edit) = (draft.scenes.get_mut(index)?, None);
    let (buttons, naming) = (|ui: &mut Ui| edit = ListEdit::buttons(ui, "scene", index, count), focus(ui, &"scene"));
    ui.horizontal(|ui| form::ends(ui, buttons, |ui| form::name_box(ui, "Scene name", &mut scene.name, naming)));
    form::hint(
        ui,
        "The players see a scene's name. Removing a scene removes its beats too, and Undo brings them back.",
    );
    for beat in &scene.beats {
        let title = or_untitled(&beat.title);
        if ui.add(Button::new(title).quiet().name(format!("Open {title}"))).clicked() {
            at.open(Place::Beat(beat.id.clone()));
        }
    }
    let end = Slot { scene: index, beat: scene.beats.len() };
    if ui.add(Button::new("Add a beat to this scene").primary_if(end.beat == 0)).clicked() {
        let id = draft.add_beat(end, "");
        desk::wish_focus(ui.ctx(), &id);
        at.open(Place::Beat(id));
    }
    if let Some(edit) = edit {
        edit.apply(&mut draft.scenes);
        draft.mend();
        at.open(edit.follow(index).map_or(Place::Overview, Place::Scene));
    }
    (draft.scenes != before).then_some("Scene")
}
