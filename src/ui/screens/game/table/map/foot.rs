//! The buttons and the hint along the foot of the map.

use egui::{Align, Frame, Label, Layout, Ui, UiBuilder, vec2};

use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::map::board::{Board, Part, Token};
use crate::ui::map::camera::Camera;
use crate::ui::message::Command;
use crate::ui::screens::game::play::Play;

/// A button that the map's view answers itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    Move,
    Edit,
}

pub fn ui(ui: &mut Ui, play: &mut Play, board: &Board, camera: &Camera, hovered: Option<&Token>) -> Option<Pressed> {
    let view = ui.max_rect().shrink2(vec2(8.0, 6.0));
    let foot = view.with_min_y(view.bottom() - theme::CONTROL);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(foot).layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().item_spacing.x = 3.0;
    let mut button = |ui: &mut Ui, button: Button, command: Command| {
        let hint = format!("{} ({})", command.text(), command.key_text(ui.ctx()));
        if ui.add(button).on_hover_text(hint).clicked() {
            play.command(command);
        }
    };
    if board.map.is_some() {
        button(ui, Button::new("+").square(theme::CONTROL).name("Map: zoom in"), Command::ZoomMapIn);
        button(ui, Button::new("−").square(theme::CONTROL).name("Map: zoom out"), Command::ZoomMapOut);
        if !camera.is_fitted() {
            button(ui, Button::new("Fit").name("Map: fit"), Command::FitMap);
        }
    }
    let editing = ui.add(Button::new("Edit map")).clicked();
    let move_to = Button::new("Move…").key(Command::MoveTo.key_text(ui.ctx())).name("Map: move the selected token");
    let moving = board.tokens.iter().any(|token| token.part == Some(Part::Selected)) && ui.add(move_to).clicked();
    if let Some(hint) = hint(board, hovered) {
        let backing =
            Frame::new().fill(theme::palette(ui).panel).corner_radius(theme::RADIUS).inner_margin(vec2(8.0, 0.0));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            backing.show(ui, |ui| ui.add(Label::new(theme::quiet(hint)).truncate()))
        });
    }
    moving.then_some(Pressed::Move).or(editing.then_some(Pressed::Edit))
}

/// The line at the foot of the map. A tooltip would cover the very tokens that it speaks of.
fn hint(board: &Board, hovered: Option<&Token>) -> Option<String> {
    match hovered {
        Some(token) => {
            let parts = [&*token.name, &board.describe(token), "drag to move, right-click for more"];
            Some(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
        }
        None if board.map.is_none() => {
            Some("No map: everyone is Near. Drag a token onto another for contact, and away to end it.".into())
        }
        None => None,
    }
}
