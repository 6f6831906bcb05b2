//! The side of the page: where we are, and what the story remembers.

use egui::{Align2, Checkbox, Role, Sense, Sides, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::Page;
use crate::adventure::{Beat, Story};
use crate::game::StoryMove;
use crate::ui::kit::widgets::{self, Button, Stepper};
use crate::ui::kit::{theme, tile};
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

const ROW: f32 = 24.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SideTab {
    #[default]
    Outline,
    Flags,
    Secrets,
}

pub fn show(ui: &mut Ui, play: &mut Play, story: &Story, looking: &mut Page, tab: &mut SideTab) {
    let adventure = &story.adventure;
    ui.label(theme::title(&adventure.name, 20.0));
    let own = play.library.adventures.get(adventure.id.as_str()).filter(|it| !it.is_bundled() && !it.is_deleted());
    if let Some(newer) = own.map(|entry| entry.document()).filter(|newer| story.could_take(newer)) {
        let button = ui.add(Button::new("Update the game"));
        if button.on_hover_text("The adventure has been edited since. The game keeps its place.").clicked() {
            play.send(StoryMove::TakeEdits(std::sync::Arc::clone(newer)));
        }
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let secrets = format!("Secrets {}/{}", story.learned.len(), adventure.secrets.len());
        let tabs = [
            (SideTab::Outline, "Outline", "Outline", true),
            (SideTab::Flags, "Flags", "Flags", !adventure.flags.is_empty() || !adventure.counters.is_empty()),
            (SideTab::Secrets, &secrets, "Secrets", !adventure.secrets.is_empty()),
        ];
        for (other, text, name, _) in tabs.into_iter().filter(|(.., filled)| *filled) {
            if ui.add(widgets::Chip::new(text, *tab == other).name(name)).clicked() {
                *tab = other;
            }
        }
    });
    ui.add_space(2.0);
    match tab {
        SideTab::Outline => outline(ui, play, story, looking),
        SideTab::Flags => flags(ui, play, story),
        SideTab::Secrets => secrets(ui, play, story),
    }
}

fn outline(ui: &mut Ui, play: &mut Play, story: &Story, looking: &mut Page) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for scene in &story.adventure.scenes {
        ui.add_space(9.0);
        widgets::heading(ui, &scene.name);
        ui.add_space(2.0);
        for beat in &scene.beats {
            if ui.push_id(&beat.id, |ui| row(ui, story, beat, looking)).inner {
                *looking = Page::of(beat, story);
            }
        }
    }
    ui.add_space(14.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        if !story.adventure.background.is_empty() && ui.add(Button::new("Background")).clicked() {
            *looking = Page::Background;
        }
        if !play.game.is_between_nights() && ui.add(Button::new("End the night…").name("Sum up the night")).clicked()
        {
            play.command(Command::EndNight);
        }
        if ui.add(Button::new("Print the booklet…")).clicked() {
            play.command(Command::PrintBooklet);
        }
    });
}

impl Page {
    fn of(beat: &Beat, story: &Story) -> Self {
        if beat.id == story.beat { Self::Here } else { Self::At(beat.id.clone()) }
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, story: &Story, beat: &Beat, looking: &Page) -> bool {
    let in_view = *looking == Page::of(beat, story);
    let (palette, here, visited) = (theme::palette(ui), beat.id == story.beat, story.visited.contains(&beat.id));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, here, format!("Look at {}", beat.title)));
    let painter = ui.painter_at(rect);
    if in_view || response.hovered() {
        painter.rect_filled(rect, theme::RADIUS, if in_view { palette.chosen } else { palette.control });
    }
    let (mark, font) = (pos2(rect.left() + 13.0, rect.center().y), theme::regular(theme::BODY));
    match (here, visited) {
        (true, _) => _ = painter.circle_filled(mark, 5.0, palette.brass),
        (_, true) => _ = painter.text(mark, Align2::CENTER_CENTER, "✓", font.clone(), palette.hero),
        _ => _ = painter.circle_stroke(mark, 4.0, Stroke::new(1.0, palette.outline)),
    }
    let mut room = rect;
    if beat.fight.is_some() {
        let at = rect.right_center() - vec2(8.0, 0.0);
        room.max.x = painter.text(at, Align2::RIGHT_CENTER, "fight", font.clone(), palette.foe).left() - 6.0;
    }
    let (font, ink) = if here { (theme::bold(theme::BODY), palette.brass) } else { (font, palette.text) };
    ui.painter_at(room).text(mark + vec2(14.0, 0.0), Align2::LEFT_CENTER, &beat.title, font, ink);
    widgets::focus_ring(ui, &response, theme::RADIUS);
    response.clicked()
}

fn flags(ui: &mut Ui, play: &mut Play, story: &Story) {
    ui.label(theme::quiet("Results set these, and they steer the story. Overrule any of them."));
    for flag in &story.adventure.flags {
        let mut set = story.flags.contains(&flag.id);
        if ui.add(Checkbox::new(&mut set, &flag.name)).changed() {
            play.send(StoryMove::SetFlag(flag.id.clone(), set));
        }
    }
    for counter in &story.adventure.counters {
        let mut count = story.count(&counter.id);
        let name = |ui: &mut Ui| tile::title(ui, counter.name.as_str().into());
        if Sides::new().show(ui, name, |ui| ui.add(Stepper::new(&counter.name, &mut count)).changed()).1 {
            play.send(StoryMove::SetCounter(counter.id.clone(), count));
        }
    }
}

fn secrets(ui: &mut Ui, play: &mut Play, story: &Story) {
    ui.label(theme::quiet("Tick what the heroes learn. The players never see the rest."));
    for secret in &story.adventure.secrets {
        let learned = story.learned.contains(&secret.id);
        let text = |ui: &mut Ui| tile::title(ui, secret.text.as_str().into());
        if tile::show(ui, &secret.text, tile::Kind::Tick(learned), text).clicked() {
            play.send(StoryMove::SetSecret(secret.id.clone(), !learned));
        }
    }
}
