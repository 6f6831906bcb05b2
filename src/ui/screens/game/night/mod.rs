//! The page between two nights: the story on the left, the heroes on the right, and one way on at the foot.

mod heroes;
mod ledger;
mod next_adventure;
mod opening;
mod saving;
mod spending;
mod summary;

use std::mem::discriminant;

use egui::{Align, Frame, Layout, Margin, Panel, ScrollArea, Stroke, Ui, vec2};

use self::heroes::Awarding;
use super::play::Play;
use crate::game::{CampaignMove, Game, Phase, Restoring};
use crate::table::CombatantId;
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::message::Command;
use crate::ui::message::route::NightCommand;

const WIDTH: f32 = 1160.0;
const STEP: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Page {
    Summary,
    Previously,
    Campaign,
}

enum Dialog {
    Spend(spending::Spending),
    Ledger(CombatantId),
    Save,
    NextAdventure(next_adventure::Choice),
}

pub struct NightView {
    /// `None` while the story or the table is in view.
    page: Option<Page>,
    dialog: Option<Dialog>,
    awarding: Awarding,
    /// Once the narrator has departed from the usual.
    restoring: Option<Restoring>,
    /// Enter has been pressed, for the foot's main button.
    entered: bool,
}

impl NightView {
    /// A game that was left between nights opens on the next one.
    pub fn new(game: &Game) -> Self {
        let page = (game.campaign.phase != Phase::Playing).then_some(Page::Previously);
        Self { page, dialog: None, awarding: Awarding::default(), restoring: None, entered: false }
    }

    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn close(&mut self) {
        self.page = None;
    }

    pub fn go_on(&mut self) {
        self.entered = true;
    }

    /// Turns with the night, undo included.
    pub fn follow(&mut self, before: &Game, after: &Game) {
        let (was, is) = (&before.campaign.phase, &after.campaign.phase);
        if discriminant(was) == discriminant(is) {
            return;
        }
        self.restoring = None;
        self.page = match (was, is) {
            (Phase::Opening { .. }, Phase::Playing) => None,
            (_, Phase::Playing) => self.page.and(Some(Page::Summary)),
            (Phase::Playing, Phase::Between { .. }) => Some(Page::Summary),
            _ => Some(Page::Previously),
        };
    }

    pub fn command(&mut self, command: NightCommand, game: &Game) {
        match command {
            NightCommand::EndNight => self.page = Some(Page::Summary),
            NightCommand::NextNight => self.page = Some(Page::Previously),
            NightCommand::Campaign => self.page = Some(Page::Campaign),
            NightCommand::NextAdventure => self.dialog = Some(Dialog::NextAdventure(Default::default())),
        }
        self.page.take_if(|page| *page == Page::Previously && game.campaign.phase == Phase::Playing);
    }

    /// The page, or else a band over the story or the table if the night needs one.
    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        let Some(page) = self.page else { return band(ui, play) };
        let (palette, game) = (theme::palette(ui), play.game);
        let side = ((ui.available_width() - WIDTH) / 2.0).clamp(16.0, 120.0) as i8;
        let foot = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(side, 10));
        Panel::bottom("night's steps").frame(foot).resizable(false).show(ui, |ui| self.foot(ui, play, page));
        ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(side, 20)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 8.0;
                widgets::following_focus(ui, |ui| {
                    layout::columns(ui, 0.62, |ui, column| match (column, page) {
                        (Column::Right, _) => self.heroes(ui, play, is_ending(game, page)),
                        (Column::Left, _) => {
                            ui.set_max_width(ui.available_width() - 24.0);
                            match page {
                                Page::Summary => summary::tonight(ui, game),
                                Page::Previously => opening::show(ui, play, &mut self.restoring),
                                Page::Campaign => summary::campaign(ui, game),
                            }
                        }
                    });
                });
            });
        });
    }

    pub fn dialog(&mut self, ui: &Ui, play: &mut Play) {
        let stays = match &mut self.dialog {
            None => return,
            Some(Dialog::Spend(spending)) => spending.ui(ui.ctx(), play),
            Some(Dialog::Ledger(hero)) => ledger::dialog(ui.ctx(), play, *hero),
            Some(Dialog::Save) => saving::dialog(ui.ctx(), play),
            Some(Dialog::NextAdventure(choice)) => choice.ui(ui.ctx(), play),
        };
        if !stays {
            self.dialog = None;
            ui.ctx().request_repaint();
        }
    }

    fn foot(&mut self, ui: &mut Ui, play: &mut Play, page: Page) {
        let game = play.game;
        let from_right = Layout::right_to_left(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), STEP), from_right, |ui| {
            let entered = std::mem::take(&mut self.entered);
            let main = |ui: &mut Ui, text: String| {
                ui.add(Button::new(text).primary().key("Enter").min_size(vec2(220.0, STEP))).clicked() || entered
            };
            let other = |ui: &mut Ui, text: &str| ui.add(Button::new(text).min_size(vec2(110.0, STEP))).clicked();
            let (night, next) = (game.night(), game.night() + 1);
            match (page, &game.campaign.phase) {
                (Page::Previously, Phase::Between { .. }) => {
                    if main(ui, format!("Begin night {next}")) {
                        play.send(CampaignMove::BeginNight(self.restoring.unwrap_or(game.usual_restoring())));
                    }
                    if other(ui, &format!("Back to night {night}")) {
                        self.page = Some(Page::Summary);
                    }
                }
                (_, Phase::Between { .. }) => {
                    if main(ui, format!("On to night {next}")) {
                        self.page = Some(Page::Previously);
                    }
                }
                (Page::Previously, _) => {
                    if main(ui, "Play on".into()) {
                        play.send(CampaignMove::PlayOn);
                    }
                }
                (Page::Summary, _) => {
                    if main(ui, "End the night".into()) {
                        play.send(self.awarding.take(ui.ctx(), game));
                    }
                    if other(ui, "Not yet") {
                        self.close();
                    }
                }
                (Page::Campaign, _) => {
                    if main(ui, "Back to the game".into()) {
                        self.close();
                    }
                }
            }
            let quiet = |ui: &mut Ui, text: &str| ui.add(Button::new(text).quiet()).clicked();
            let mut asides = |ui: &mut Ui| match page {
                Page::Campaign => {
                    if quiet(ui, &format!("Night {night} in brief")) {
                        self.page = Some(Page::Summary);
                    }
                    if quiet(ui, Command::NextAdventure.text()) {
                        play.command(Command::NextAdventure);
                    }
                }
                Page::Summary | Page::Previously => {
                    if quiet(ui, "The campaign so far") {
                        self.page = Some(Page::Campaign);
                    }
                    if page == Page::Summary && quiet(ui, "Export the recap…") {
                        play.command(Command::ExportRecap);
                    }
                }
            };
            if ui.available_size_before_wrap().x < 360.0 {
                asides(ui);
            } else {
                ui.with_layout(Layout::left_to_right(Align::Center), asides);
            }
        });
    }
}

/// Whether the page is asking what the night was worth.
fn is_ending(game: &Game, page: Page) -> bool {
    page == Page::Summary && !game.is_between_nights()
}

fn title(ui: &mut Ui, over: &str, title: &str) {
    let palette = theme::palette(ui);
    widgets::heading(ui, over);
    ui.heading(theme::title(title, 38.0).color(palette.brass));
    let (_, rule) = ui.allocate_space(vec2(ui.available_width(), 4.0));
    ui.painter().hline(rule.x_range(), rule.top(), Stroke::new(1.0, palette.line));
    ui.painter().hline(rule.left()..=rule.left() + 64.0, rule.top(), Stroke::new(2.0, palette.brass));
}

/// Play is never barred, but the narrator is told what has been left undone.
fn band(ui: &mut Ui, play: &mut Play) {
    let (game, palette) = (play.game, theme::palette(ui));
    let news = match game.campaign.phase {
        Phase::Between { .. } => format!("Night {} has ended.", game.night()),
        Phase::Opening { .. } if game.previously_on_screen().is_some() => "The players see the Previously.".into(),
        _ if game.is_luck_due() => "The fight is over, and Luck has not been restored tonight.".into(),
        _ => return,
    };
    let frame = Frame::new().fill(palette.chosen).inner_margin(Margin::symmetric(12, 5));
    Panel::top("night's band").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::strong(news));
            let mut offer = |text: String| ui.add(Button::new(text)).clicked();
            if game.is_between_nights() {
                if offer(format!("On to night {}", game.night() + 1)) {
                    play.command(Command::NextNight);
                }
            } else if game.previously_on_screen().is_some() {
                if offer("Take it down".into()) {
                    play.send(CampaignMove::PlayOn);
                }
            } else {
                if offer("Restore Luck and Threat".into()) {
                    play.send(CampaignMove::RestoreLuck);
                }
                if offer("Leave them".into()) {
                    play.send(CampaignMove::ForgoLuck);
                }
            }
        });
    });
}
