//! The page: what to read aloud, set like a book, and what only the narrator needs to know.

use egui::text::LayoutJob;
use egui::{Frame, Label, Margin, RichText, ScrollArea, Sides, Stroke, TextFormat, Ui, vec2};

use super::{AdventureView, Page, handouts, results};
use crate::adventure::{Aside, Beat, Story};
use crate::game::{Move, Recap};
use crate::links::plain;
use crate::ui::kit::widgets::{self, Button, Chip, prose, prose_format};
use crate::ui::kit::{jottings, theme};
use crate::ui::message::Command;
use crate::ui::screens::game::cues::HELD;
use crate::ui::screens::game::play::Play;

const PASSAGE: f32 = 19.0;
/// Longer lines are hard to follow aloud.
const MEASURE: f32 = 700.0;

impl AdventureView {
    pub(super) fn page(&mut self, ui: &mut Ui, play: &mut Play, story: &Story) {
        let side = ((ui.available_width() - MEASURE) / 2.0).clamp(24.0, 120.0) as i8;
        let page = (self.looking.clone(), &story.beat, story.aside.is_some());
        ScrollArea::vertical().id_salt(page).auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(side, 14)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 8.0;
                match (&self.looking, &story.aside) {
                    (Page::Background, _) => background(ui, story),
                    (Page::At(id), _) => story.adventure.beat(id).into_iter().for_each(|beat| {
                        glimpse(ui, play, story, beat);
                    }),
                    (Page::Here, Some(scene)) => aside(ui, play, story, scene),
                    (Page::Here, None) => story.beat().into_iter().for_each(|beat| self.beat(ui, play, story, beat)),
                }
            });
        });
    }

    fn beat(&mut self, ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
        let game = play.game;
        let passages: Vec<_> = story.passages(beat, &game.table).collect();
        head(ui, story.scene_name(), &beat.title, |ui| on_screen(ui, play, story));
        if story.reading.as_ref().is_some_and(|reading| reading.held) && !game.words_hidden {
            ui.label(theme::quiet(format!("{HELD}.")));
        }
        // A cue that led here has its say before the passage, and any other after it.
        let leads_in = story.reading.as_ref().is_some_and(|reading| reading.title == beat.title);
        if leads_in {
            self.told(ui, story, beat);
        }
        passage(ui, passages);
        let results = ui.scope(|ui| results::show(ui, story, beat)).response;
        if self.last_result.as_ref() != story.results.last() {
            self.last_result = story.results.last().cloned();
            if self.last_result.as_ref().is_some_and(|result| beat.cue(&result.cue).is_some()) {
                results.scroll_to_me(None);
            }
        }
        if !leads_in {
            self.told(ui, story, beat);
        }
        handouts::show(ui, play, beat);
        let cues = story.offered(&game.table).filter(|cue| !cue.advice.is_empty());
        let points = beat.advice.iter().chain(&beat.tips).map(|point| ("", point.as_str()));
        advice(ui, points.chain(cues.map(|cue| (cue.title.as_str(), cue.advice.as_str()))));
        if let Some(night) = beat.is_ending().then(|| game.recap()).filter(|night| !night.scenes.is_empty()) {
            recap(ui, &night);
            if ui.add(Button::new("Export the recap…")).clicked() {
                play.command(Command::ExportRecap);
            }
        }
    }

    /// What the last cue or result tells.
    fn told(&mut self, ui: &mut Ui, story: &Story, beat: &Beat) {
        let paragraphs = story.reading.iter().flat_map(|reading| &reading.paragraphs);
        let news: Vec<_> =
            paragraphs.filter(|text| beat.read.iter().all(|passage| plain(&passage.text) != **text)).collect();
        if news.is_empty() {
            self.revealed = None;
            return;
        }
        let frame = Frame::new().fill(theme::palette(ui).chosen).corner_radius(theme::RADIUS);
        let shown = frame.inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            news.into_iter().for_each(|text| prose(ui, text, PASSAGE));
        });
        if self.revealed != story.reading {
            self.revealed.clone_from(&story.reading);
            shown.response.scroll_to_me(None);
        }
    }
}

/// A beat that the story is not at.
fn glimpse(ui: &mut Ui, play: &mut Play, story: &Story, beat: &Beat) {
    let scene = story.adventure.scene_of(&beat.id).map_or("", |scene| &scene.name);
    head(ui, scene, &beat.title, |ui| _ = ui.label(theme::quiet("Only looking")));
    passage(ui, story.passages(beat, &play.game.table));
    handouts::show(ui, play, beat);
    let cues = beat.cues.iter().map(|cue| (cue.title.as_str(), cue.advice.as_str()));
    advice(ui, beat.advice.iter().map(|point| ("", point.as_str())).chain(cues));
}

fn background(ui: &mut Ui, story: &Story) {
    let adventure = &story.adventure;
    head(ui, "For the narrator alone", "What is going on", |_| {});
    for text in [&adventure.summary, &adventure.background] {
        jottings::show(ui, text, 16.0);
    }
}

fn aside(ui: &mut Ui, play: &mut Play, story: &Story, scene: &Aside) {
    head(ui, "Off the page", &scene.title, |ui| on_screen(ui, play, story));
    passage(ui, scene.read.lines());
    let help = "Click a hero to give them a test, or press G to test everyone. The adventure waits where you left it.";
    advice(ui, scene.notes.lines().chain([help]).map(|point| ("", point)));
}

fn head(ui: &mut Ui, scene: &str, title: &str, corner: impl FnOnce(&mut Ui)) {
    let brass = theme::palette(ui).brass;
    Sides::new().height(theme::CONTROL).show(ui, |ui| widgets::heading(ui, scene), corner);
    ui.add_space(-8.0);
    ui.heading(theme::title(title, 34.0).color(brass));
    let (_, rule) = ui.allocate_space(vec2(ui.available_width(), 4.0));
    ui.painter().hline(rule.x_range(), rule.top(), Stroke::new(1.0, theme::palette(ui).line));
    ui.painter().hline(rule.left()..=rule.left() + 64.0, rule.top(), Stroke::new(2.0, brass));
}

fn on_screen(ui: &mut Ui, play: &mut Play, story: &Story) {
    let held = story.reading.as_ref().is_some_and(|reading| reading.held);
    let shown = !play.game.words_hidden && !held;
    let chip = ui.add(Chip::new("Players see the words", shown));
    let hint = if held { HELD } else { "Whether the players' screen shows what you are reading aloud" };
    if chip.on_hover_text(hint).clicked() {
        play.send(Move::ShowWords(!shown));
    }
}

/// Opens with a brass initial.
fn passage<'a>(ui: &mut Ui, paragraphs: impl IntoIterator<Item = &'a str>) {
    let mut paragraphs = paragraphs.into_iter().filter(|text| !text.trim().is_empty()).map(plain);
    let Some(first) = paragraphs.next() else { return };
    let (initial, rest) = first.split_at(first.chars().next().map_or(0, char::len_utf8));
    let (mut job, body) = (LayoutJob::default(), prose_format(ui, PASSAGE));
    job.append(
        initial,
        0.0,
        TextFormat { font_id: theme::bold(PASSAGE), color: theme::palette(ui).brass, ..body.clone() },
    );
    job.append(rest, 0.0, body);
    ui.add(Label::new(job).wrap());
    paragraphs.for_each(|text| prose(ui, &text, PASSAGE));
}

/// Each point may have a lead in bold.
fn advice<'a>(ui: &mut Ui, points: impl Iterator<Item = (&'a str, &'a str)>) {
    let (palette, mut points) = (theme::palette(ui), points.peekable());
    if points.peek().is_none() {
        return;
    }
    ui.add_space(4.0);
    let frame = Frame::new().fill(palette.ground).corner_radius(theme::RADIUS);
    frame.inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        widgets::heading(ui, "For you, not to be read out");
        for (lead, text) in points {
            if lead.is_empty() && jottings::is_laid_out(text) {
                jottings::show(ui, text, theme::BODY);
                continue;
            }
            let text = plain(text);
            let (text, more) = text.split_once('\n').unwrap_or((&text, ""));
            let (mut job, body) = (LayoutJob::default(), prose_format(ui, theme::BODY));
            if !lead.is_empty() {
                job.append(&format!("{lead}  "), 0.0, TextFormat { font_id: theme::bold(theme::BODY), ..body.clone() });
            }
            job.append(text, 0.0, body);
            ui.horizontal_top(|ui| {
                ui.label(RichText::new("•").color(palette.brass).line_height(Some(20.0)));
                ui.vertical(|ui| {
                    ui.add(Label::new(job).wrap());
                    jottings::show(ui, more, theme::BODY);
                });
            });
        }
    });
}

fn recap(ui: &mut Ui, recap: &Recap) {
    ui.add_space(8.0);
    ui.heading(theme::title("The night in brief", 24.0).color(theme::palette(ui).brass));
    ui.spacing_mut().item_spacing.y = 4.0;
    for (scene, paragraph) in recap.paragraphs() {
        ui.add_space(6.0);
        widgets::heading(ui, scene);
        prose(ui, &paragraph.text(), 16.0);
    }
}
