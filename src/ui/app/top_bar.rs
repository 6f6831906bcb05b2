//! The bar that is on every screen: tabs and menus, and the undo and saved state of the document in view.

use std::path::Path;

use egui::{Align, Align2, Frame, Layout, Margin, Panel, Popup, Role, Sense, Ui, WidgetInfo, vec2};

use super::menus;
use super::players_menu::{self, Showing};
use crate::store::files::SaveState;
use crate::store::{AnyEntry, Store};
use crate::table::{Action, Counter};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button, Chip, Number, Stepper, TAB_HEIGHT};
use crate::ui::message::Command;
use crate::ui::message::command::Menu;
use crate::ui::message::request::Request;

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
    Notebook,
    /// With the command that opens its page.
    Prepare(Command),
    Rules,
}

impl Tab {
    fn shows_game(self) -> bool {
        matches!(self, Self::Adventure | Self::Play | Self::Notebook)
    }

    pub fn is_away_from_game(self) -> bool {
        matches!(self, Self::Home | Self::Prepare(_))
    }

    /// In the bar's order, each with its title and the command that goes there.
    fn all(prepared: Command) -> Vec<(Self, &'static str, Command)> {
        vec![
            (Self::Home, "Home", Command::Home),
            (Self::Adventure, "Story", Command::Adventure),
            (Self::Play, "Play", Command::Table),
            (Self::Notebook, "Notebook", Command::Notebook),
            (Self::Prepare(prepared), "Prepare", prepared),
            (Self::Rules, "Rules", Command::Rules),
        ]
    }
}

const PREPARE: [(Command, &str); 3] =
    [(Command::Adventures, "Adventures"), (Command::Encounters, "Encounters"), (Command::Characters, "Characters")];

/// The document that Undo acts on.
pub(crate) struct InView<'a> {
    undo: Option<&'a str>,
    redo: Option<&'a str>,
    /// A try-out has none.
    file: Option<(&'a Path, SaveState)>,
}

impl<'a> InView<'a> {
    /// A bundled document has neither a file nor steps.
    pub fn new(entry: &'a dyn AnyEntry, store: &Store) -> Option<Self> {
        let (undo, redo) = (entry.undo_name(), entry.redo_name());
        let file = entry.file().map(|path| (path, store.save_state(path)));
        (file.is_some() || store.is_trying_out()).then_some(Self { undo, redo, file })
    }
}

pub(crate) struct TopBar<'a> {
    pub tab: Tab,
    /// Where the Prepare tab goes.
    pub prepared: Command,
    /// The open game's, whether or not it is in view.
    pub threat: Option<u8>,
    /// Likewise.
    pub players: Option<Showing>,
    pub document: Option<InView<'a>>,
    pub enabled: &'a dyn Fn(Command) -> bool,
    pub requests: &'a mut Vec<Request>,
}

impl TopBar<'_> {
    pub fn ui(mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(12, 0));
        Panel::top("top bar").frame(frame).resizable(false).show(ui, |ui| {
            let size = vec2(ui.available_width(), TAB_HEIGHT);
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
        self.tabs(ui, width);
        ui.add(egui::Separator::default().shrink(10.0).spacing(16.0));
        let on_offer = if self.tab.shows_game() { &Menu::ALL[..] } else { &[Menu::File, Menu::View] };
        if let Some(command) = menus::ui(ui, self.enabled, on_offer) {
            // egui closes a menu for the pointer, and not for a screen reader.
            Popup::close_all(ui.ctx());
            self.send(command);
        }
        if matches!(self.tab, Tab::Prepare(_)) {
            return self.pages_of_prepare(ui, width);
        }
        if let Some(command) = self.players.and_then(|showing| players_menu::menu(ui, showing)) {
            self.send(command);
        }
        let find = Button::new("Find").quiet().key(Command::Palette.key_text(ui.ctx())).name("Find a command");
        if width >= FULL_WIDTH && ui.add(find).clicked() {
            self.send(Command::Palette);
        }
    }

    /// They take the room of Players and Find.
    fn pages_of_prepare(&mut self, ui: &mut Ui, width: f32) {
        if width >= TABS_WIDTH {
            ui.add(egui::Separator::default().shrink(10.0).spacing(16.0));
            for (command, title) in PREPARE {
                if ui.add(Chip::new(title, command == self.prepared)).clicked() {
                    self.send(command);
                }
            }
        }
    }

    fn tabs(&mut self, ui: &mut Ui, width: f32) {
        let all = Tab::all(self.prepared);
        let on_offer = all.iter().filter(|(place, _, command)| !place.shows_game() || (self.enabled)(*command));
        let pages: Vec<_> = on_offer.map(|&(_, title, command)| (command, title)).collect();
        let Some(&(_, title, here)) = all.iter().find(|(place, ..)| *place == self.tab) else { return };
        let mut chosen = None;
        if width >= TABS_WIDTH {
            chosen = widgets::tabs(ui, TAB_HEIGHT, here, pages);
        } else {
            Popup::menu(&ui.add(Button::new(title).menu().name("Screens"))).show(|ui| {
                let unfolded = |page: (Command, _)| if page.0 == self.prepared { PREPARE.to_vec() } else { vec![page] };
                for (command, title) in pages.into_iter().flat_map(unfolded) {
                    chosen = ui.selectable_label(command == here, title).clicked().then_some(command).or(chosen);
                }
            });
        }
        self.requests.extend(chosen.map(Request::Command));
    }

    fn document_controls(&mut self, ui: &mut Ui, width: f32) {
        let Some(InView { undo, redo, file }) = self.document.take() else { return };
        ui.spacing_mut().item_spacing.x = 6.0;
        file.into_iter().for_each(|(path, saved)| saved_state(ui, path, &saved));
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
