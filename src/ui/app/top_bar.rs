//! The bar that is on every screen: tabs and menus, and the undo and saved state of the document in view.

use std::path::Path;

use egui::{Align, Align2, Frame, Layout, Margin, Panel, Popup, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::menus;
use crate::history::History;
use crate::store::files::{SaveState, Writer};
use crate::table::{Action, Counter};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Number, Stepper};
use crate::ui::message::Command;
use crate::ui::message::request::Request;
use crate::ui::screens::players;

const HEIGHT: f32 = 40.0;
/// In a narrower bar, as with large text, the name of the app and Find give way.
const FULL_WIDTH: f32 = 1300.0;
/// In a narrower one still, the tabs fold into a menu.
const TABS_WIDTH: f32 = 1000.0;
/// What Threat takes, beside Undo.
const THREAT_WIDTH: f32 = 180.0;
const UNDO_WIDTH: f32 = 195.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Home,
    Adventure,
    Play,
    Characters,
    Encounters,
    Rules,
}

impl Tab {
    fn shows_game(self) -> bool {
        matches!(self, Self::Adventure | Self::Play)
    }

    /// In the bar's order, each with its title and the command that goes there.
    const ALL: &[(Self, &str, Command)] = &[
        (Self::Home, "Home", Command::Home),
        (Self::Adventure, "Adventure", Command::Adventure),
        (Self::Play, "Play", Command::Table),
        (Self::Characters, "Characters", Command::Characters),
        (Self::Encounters, "Encounters", Command::Encounters),
        (Self::Rules, "Rules", Command::Rules),
    ];
}

/// The document that Undo acts on.
pub(crate) struct InView<'a> {
    pub undo: Option<&'a str>,
    pub redo: Option<&'a str>,
    path: &'a Path,
    saved: SaveState,
}

impl<'a> InView<'a> {
    pub fn new<D: Clone>(history: &'a History<D>, path: &'a Path, writer: &Writer) -> Self {
        Self { undo: history.undo_name(), redo: history.redo_name(), path, saved: writer.state(path) }
    }
}

pub(crate) struct TopBar<'a> {
    pub tab: Tab,
    /// The open game's, whether or not it is in view.
    pub threat: Option<u8>,
    /// Likewise.
    pub players: Option<players::Showing>,
    pub document: Option<InView<'a>>,
    pub enabled: &'a dyn Fn(Command) -> bool,
    pub requests: &'a mut Vec<Request>,
}

impl TopBar<'_> {
    pub fn ui(mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(12, 0));
        Panel::top("top bar").frame(frame).resizable(false).show(ui, |ui| {
            let size = vec2(ui.available_width(), HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                self.navigation(ui, size.x);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.document_controls(ui, size.x));
            });
        });
    }

    fn navigation(&mut self, ui: &mut Ui, width: f32) {
        ui.spacing_mut().item_spacing.x = 4.0;
        if width >= FULL_WIDTH {
            // Capitals alone sit high in their line.
            Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO }).show(ui, |ui| {
                ui.label(theme::title("JEDDAK", 22.0).extra_letter_spacing(2.0).color(theme::palette(ui).brass));
            });
            ui.add_space(10.0);
        }
        self.tabs(ui, width < TABS_WIDTH);
        ui.add(egui::Separator::default().shrink(10.0).spacing(16.0));
        if let Some(command) = menus::ui(ui, self.enabled, self.tab.shows_game()) {
            self.send(command);
        }
        if let Some(command) = self.players.and_then(|showing| players::menu(ui, showing)) {
            self.send(command);
        }
        let find = Button::new("Find").quiet().key(Command::Palette.key_text(ui.ctx())).name("Find a command");
        if width >= FULL_WIDTH && ui.add(find).clicked() {
            self.send(Command::Palette);
        }
    }

    fn tabs(&mut self, ui: &mut Ui, folded: bool) {
        let (current, enabled) = (self.tab, self.enabled);
        let on_offer = Tab::ALL.iter().filter(|(place, _, command)| !place.shows_game() || enabled(*command));
        let mut list = |ui: &mut Ui| {
            for &(place, title, command) in on_offer.clone() {
                let here = place == current;
                if if folded { ui.selectable_label(here, title).clicked() } else { tab(ui, title, here) } {
                    self.send(command);
                }
            }
        };
        match Tab::ALL.iter().find(|(place, ..)| folded && *place == current) {
            Some(&(_, title, _)) => _ = Popup::menu(&ui.add(Button::new(title).menu().name("Screens"))).show(list),
            None => list(ui),
        }
    }

    fn document_controls(&mut self, ui: &mut Ui, width: f32) {
        let Some(InView { undo, redo, path, saved }) = self.document.take() else { return };
        ui.spacing_mut().item_spacing.x = 6.0;
        saved_state(ui, path, &saved);
        self.step(ui, Command::Redo, Button::new("↻").square(theme::CONTROL), redo);
        // A width that ignores the step keeps the Threat buttons still under a finger that is pressing them.
        let room = if width >= FULL_WIDTH { UNDO_WIDTH } else { (ui.available_width() - THREAT_WIDTH).min(UNDO_WIDTH) };
        let button = if room < UNDO_WIDTH / 2.0 {
            Button::new("↺").square(theme::CONTROL)
        } else {
            let text = fit(ui, &undo.map_or("↺ Undo".into(), |name| format!("↺ Undo: {name}")), room - 20.0);
            Button::new(text).min_size(vec2(room, theme::CONTROL))
        };
        self.step(ui, Command::Undo, button, undo);
        ui.add_space(14.0);

        let Some(mut threat) = self.threat.filter(|_| self.tab.shows_game()) else { return };
        let number = Number::new("Threat", &mut threat).size(vec2(44.0, 30.0), 24.0).colour(theme::palette(ui).foe);
        if ui.add(Stepper::around(number)).changed() {
            self.requests.push(Request::of(Action::Correct(Counter::Threat, threat)));
        }
        let (rect, _) = ui.allocate_exact_size(vec2(46.0, theme::CONTROL), Sense::hover());
        let (font, ink) = (theme::regular(theme::BODY), theme::palette(ui).quiet);
        ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, "Threat", font, ink);
    }

    fn step(&mut self, ui: &mut Ui, command: Command, button: Button, step: Option<&str>) {
        let name = step.map_or(command.text().into(), |step| format!("{}: {step}", command.text()));
        let tip = format!("{name} ({})", command.key_text(ui.ctx()));
        if ui.add_enabled(step.is_some(), button.name(name)).on_hover_text(tip).clicked() {
            self.send(command);
        }
    }

    fn send(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }
}

pub(crate) fn tab(ui: &mut Ui, text: &str, current: bool) -> bool {
    tab_of_height(ui, text, current, HEIGHT)
}

pub(crate) fn tab_of_height(ui: &mut Ui, text: &str, current: bool, height: f32) -> bool {
    let palette = theme::palette(ui);
    let width = ui.painter().layout_no_wrap(text.into(), theme::bold(theme::BODY), palette.text).size().x + 18.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, current, text));
    let font = if current { theme::bold(theme::BODY) } else { theme::regular(theme::BODY) };
    let ink = if current || response.hovered() { palette.text } else { palette.quiet };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
    if current {
        ui.painter().hline(rect.x_range().shrink(4.0), rect.bottom() - 2.0, Stroke::new(2.0, palette.brass));
    }
    widgets::focus_ring(ui, &response, theme::RADIUS);
    response.clicked()
}

fn saved_state(ui: &mut Ui, path: &Path, state: &SaveState) {
    let palette = theme::palette(ui);
    let (text, ink) = match state {
        SaveState::Saved => ("✓ Saved", palette.quiet),
        SaveState::Saving => ("Saving…", palette.quiet),
        SaveState::Failed(_) => ("⚠ Unsaved", palette.warning),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(78.0, theme::CONTROL), Sense::hover());
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, text, theme::regular(theme::BODY), ink);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response.on_hover_text(format!("Every change is saved to {}", path.display()));
}

/// Shortens text to a width, with an ellipsis.
fn fit(ui: &Ui, text: &str, width: f32) -> String {
    let mut job =
        egui::text::LayoutJob::simple_singleline(text.into(), theme::regular(theme::BODY), ui.visuals().text_color());
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job).rows.first().map(|row| row.text()).unwrap_or_default()
}
