//! The lesson that the adventure is teaching. It has a band of its own, so no card or token ever lies under it.

use egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Stroke, Ui, vec2};

use super::play::Play;
use crate::game::StoryMove;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::message::Command;

/// Of the title, and of the buttons.
const SIDE: f32 = 150.0;
/// In less width, as with large text, the idea is left to the title's tooltip while a card is open.
const ROOMY: f32 = 1100.0;

pub fn banner(ui: &mut Ui, play: &mut Play) {
    let (game, palette) = (play.game, theme::palette(ui));
    let Some((story, lesson)) = game.story.as_ref().zip(game.lesson()) else { return };
    let place = story.adventure.lessons().take_while(|other| other.id != lesson.id).count() + 1;
    let is_brief = ui.available_width() < ROOMY && game.card.is_some();
    let frame = Frame::new().fill(palette.chosen).inner_margin(Margin::symmetric(12, 7));
    let band = Panel::top("lesson").frame(frame).resizable(false).show(ui, |ui| {
        let column = |ui: &mut Ui, width: f32, contents: &mut dyn FnMut(&mut Ui)| {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 3.0;
                contents(ui);
            });
        };
        ui.horizontal_top(|ui| {
            column(ui, SIDE, &mut |ui| {
                ui.label(theme::quiet(format!("Step {place} of {}", story.adventure.lessons().count())));
                let title = ui.add(Label::new(theme::title(&lesson.title, 20.0).color(palette.brass)).truncate());
                if is_brief {
                    title.on_hover_text(&lesson.idea);
                }
            });
            let width = (ui.available_width() - SIDE).max(SIDE);
            column(ui, width, &mut |ui| {
                if !is_brief && !lesson.idea.is_empty() {
                    ui.add(Label::new(&lesson.idea).wrap());
                }
                ui.add(Label::new(RichText::new(&lesson.task).font(theme::bold(theme::BODY))).wrap());
            });
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Center), |ui| {
                let leave = ui.add(Button::new("Leave").quiet().name("Leave the lessons"));
                if leave.on_hover_text("Go to Home. Continue brings you back to this step.").clicked() {
                    play.command(Command::Home);
                }
                if !lesson.until.is_empty() && ui.add(Button::new("Skip").name("Skip this step")).clicked() {
                    play.send(StoryMove::SkipLesson);
                }
            });
        });
    });
    let rect = band.response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, palette.brass));
}
