//! What every part of a beat's page is handed, and the pickers that they share.

use std::fmt::Display;
use std::sync::Arc;

use egui::{Context, Id, Popup, Response, Ui};

use super::{Place, Whereabouts, or_untitled};
use crate::adventure::{Adventure, Beat, BeatId, Remembered, Survey};
use crate::forecast::Forecast;
use crate::game::Game;
use crate::rules::{Character, CharacterId};
use crate::store::Library;
use crate::table::Encounter;
use crate::ui::kit::prose::{self, Prose};
use crate::ui::kit::widgets::{self, Button, Field, Scrolling};
use crate::ui::kit::{controls, form, theme};
use crate::ui::message::request::Request;

/// What lies round the adventure.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub library: &'a Library,
    pub game: Option<&'a Game>,
    /// Whom its fights and playtests are judged for.
    pub party: &'a [Arc<Character>],
    /// The forecast that the encounter builder would make.
    pub forecast: &'a dyn Fn(&Arc<Encounter>) -> Forecast,
}

pub(super) struct Desk<'a> {
    /// A draft, which holds the beat as it was before this frame.
    pub adventure: &'a mut Adventure,
    /// Likewise.
    pub beat: &'a Beat,
    pub setting: Setting<'a>,
    pub survey: &'a Survey,
    pub at: &'a mut Whereabouts,
    pub requests: &'a mut Vec<Request>,
}

/// The box of something that has just been added takes the keyboard when it is first drawn.
pub fn wish_focus(ctx: &Context, of: &impl Display) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("newly added"), of.to_string()));
}

pub fn has_focus_wish(ctx: &Context, of: &impl Display) -> bool {
    let key = Id::unique("newly added");
    let is_wished = ctx.data(|data| data.get_temp::<String>(key)).is_some_and(|it| it == of.to_string());
    if is_wished {
        ctx.data_mut(|data| data.remove::<String>(key));
    }
    is_wished
}

pub fn grant_focus(response: &Response, of: &impl Display) {
    if has_focus_wish(&response.ctx, of) {
        response.request_focus();
        response.scroll_to_me(None);
    }
}

/// A box whose links lead to the adventure's beats.
pub fn prose(
    ui: &mut Ui,
    [label, hint]: [&str; 2],
    text: &mut String,
    adventure: &Adventure,
    survey: &Survey,
    at: &mut Whereabouts,
) {
    let is_known = &|title: &str| survey.target(title).is_some();
    let complete = &|start: &str| Some(adventure.beat(survey.completion(start)?)?.title.clone());
    let paper = Prose { label, hint, least_height: 0.0, is_known, complete };
    let written = egui::Frame::new().inner_margin(6).show(ui, |ui| prose::show(ui, paper, text)).inner;
    if let Some(beat) = written.followed.and_then(|title| survey.target(&title)) {
        at.open(Place::Beat(beat.clone()));
    }
}

impl Desk<'_> {
    pub fn prose(&mut self, ui: &mut Ui, label: &str, hint: &str, text: &mut String) {
        prose(ui, [label, hint], text, self.adventure, self.survey, self.at);
    }

    /// The encounter of the beat's fight.
    pub fn encounter(&self) -> Option<Arc<Encounter>> {
        self.adventure.encounter(&self.beat.fight.as_ref()?.encounter).cloned()
    }

    /// The sheets in all the adventure's fights, once each, with this beat's first.
    pub fn foes(&self) -> Vec<Arc<Character>> {
        let (own, mut seen) = (self.encounter(), std::collections::HashSet::new());
        let cast = own.iter().chain(&self.adventure.encounters).flat_map(|encounter| &encounter.cast);
        cast.filter(|sheet| seen.insert(&sheet.id)).cloned().collect()
    }

    /// A new flag, counter or secret, whose words are to be typed next.
    pub fn new_one<T: Remembered>(&mut self, ui: &Ui) -> T::Id {
        let id = T::add_to(self.adventure);
        wish_focus(ui.ctx(), &id);
        id
    }

    /// The newest flag, counter or secret, or a new one if there is none.
    pub fn any_one<T: Remembered>(&mut self, ui: &Ui) -> T::Id {
        let newest = T::all(self.adventure).last().map(|it| it.id().clone());
        newest.unwrap_or_else(|| self.new_one::<T>(ui))
    }

    /// The words of a flag, counter or secret, to type in, and a menu of the others.
    pub fn remembered<T: Remembered>(&mut self, ui: &mut Ui, name: &str, id: &mut T::Id, hint: &str) {
        let (noun, width) = (T::NOUN, (ui.available_size_before_wrap().x - 290.0).clamp(120.0, 440.0));
        if let Some(it) = T::all(self.adventure).iter_mut().find(|it| it.id() == id) {
            let field = ui.add(Field::new(format!("{name} {noun}"), it.words_mut()).hint(hint).width(width));
            grant_focus(&field.on_hover_text(format!("Typing here rewords this {noun} wherever it is used")), id);
        }
        let button = ui.add(Button::new("Other").quiet().menu().name(format!("{name}: another {noun}")));
        Popup::menu(&button).show_scrolling(|ui| {
            ui.set_max_width(420.0);
            for other in T::all(self.adventure).iter() {
                let words = or_untitled(other.words());
                if ui.selectable_label(other.id() == id, words).accessible_name(format!("Use {words}")).clicked() {
                    id.clone_from(other.id());
                }
            }
            ui.separator();
            if ui.button(format!("A new {noun}")).clicked() {
                *id = self.new_one::<T>(ui);
            }
        });
    }

    /// A menu of the beats, under a button that shows `current`.
    pub fn pick_beat(&self, ui: &mut Ui, name: &str, current: &str) -> Option<BeatId> {
        let mut picked = None;
        Popup::menu(&ui.add(Button::new(controls::short(current)).menu().name(name))).show_scrolling(|ui| {
            for scene in &self.adventure.scenes {
                widgets::heading(ui, or_untitled(&scene.name));
                for beat in &scene.beats {
                    let title = or_untitled(&beat.title);
                    if ui
                        .selectable_label(title == current, title)
                        .accessible_name(format!("{name}: {title}"))
                        .clicked()
                    {
                        picked = Some(beat.id.clone());
                    }
                }
            }
        });
        picked
    }

    pub fn beat_menu(&self, ui: &mut Ui, name: &str, id: &mut BeatId) {
        let title = self.adventure.beat(id).map_or("", |beat| &beat.title);
        self.pick_beat(ui, name, or_untitled(title)).into_iter().for_each(|picked| *id = picked);
    }
}

/// A menu of these sheets. Someone who is not among them shows as the file names them.
pub fn sheet_menu(ui: &mut Ui, name: &str, who: &mut CharacterId, sheets: &[Arc<Character>]) {
    let known = sheets.iter().find(|sheet| sheet.answers_to(who.as_str()));
    let current = known.map_or(who.as_str(), |sheet| &sheet.name).to_owned();
    if let Some(sheet) = form::pick(ui, name, &current, sheets, |sheet| &sheet.name) {
        who.clone_from(&sheet.id);
    }
}

/// Shows each item on a line of its own, after `lead` or `then`, with a button that removes it.
pub fn rows<T>(
    ui: &mut Ui,
    name: &str,
    [lead, then]: [&str; 2],
    items: &mut Vec<T>,
    mut show: impl FnMut(&mut Ui, &str, &mut T),
) {
    let mut number = 0;
    items.retain_mut(|item| {
        number += 1;
        let (name, words) = (format!("{name} {number}"), if number == 1 { lead } else { then });
        let line = |ui: &mut Ui| {
            if !words.is_empty() {
                form::caption(ui, words, LEAD);
            }
            show(ui, &name, item);
            !form::remove_button(ui, &name)
        };
        ui.push_id(&name, |ui| ui.horizontal_wrapped(line).inner).inner
    });
}

/// The width of the words that open a row.
pub const LEAD: f32 = 52.0;

/// Words within a row.
pub fn say(ui: &mut Ui, words: &str) {
    controls::keep_together(ui, words, 0.0);
    let ink = theme::palette(ui).text;
    let words = ui.painter().layout_no_wrap(words.into(), theme::regular(theme::BODY), ink);
    let (_, rect) = ui.allocate_space(egui::vec2(words.size().x, theme::CONTROL));
    ui.painter().galley(rect.left_center() - egui::vec2(0.0, words.size().y / 2.0), words, ink);
}

/// Lends a list of paragraphs as one text.
pub fn paragraphs(all: &mut Vec<String>, edit: impl FnOnce(&mut String)) {
    let before = all.join("\n\n");
    let mut text = before.clone();
    edit(&mut text);
    if text != before {
        *all = parted(&text).collect();
    }
}

pub fn parted(text: &str) -> impl Iterator<Item = String> {
    text.split("\n\n").map(str::trim).filter(|it| !it.is_empty()).map(String::from)
}
