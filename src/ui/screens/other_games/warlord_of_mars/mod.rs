//! The Warlord of Mars companion: the heroes down the side, and the situation in hand.

mod cards;
mod entourage;
mod mentalists;
mod party;
mod roster;
mod sheet;
mod situations;
mod walk;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use crate::other_games::named;
use crate::other_games::warlord_of_mars::{
    Area, Board, CREDIT, Chain, Hero, HeroId, Nature, Situation, Table, Topic, VillainIs, table_pages,
};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, layout, theme};

type OpenGame<'a> = super::open_game::OpenGame<'a, Board>;

const ROSTER_WIDTH: f32 = 250.0;
/// In less room than this, the roster goes under the page.
const BESIDE: f32 = 640.0;

named! {
    #[derive(Clone, Copy, Default, PartialEq)]
    enum Tab {
        #[default]
        Situations = "Situations",
        Sheet = "Hero's sheet",
        Tables = "Tables",
        Rules = "House rules",
    }
}

#[derive(Default)]
pub(super) struct View {
    tab: Tab,
    hero: Option<HeroId>,
    situation: Situation,
    /// The latest result as it was last frame, so as to follow a move, an undo or a reopening to it.
    latest: Option<(HeroId, Chain)>,
    draft: Draft,
}

/// What has been said for the next move.
#[derive(Default)]
struct Draft {
    die: String,
    arrow: Option<u8>,
    nature: Nature,
    villain: VillainIs,
    area: Area,
}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let board = open.game;
        self.follow(board);
        let hero = self.hero.and_then(|id| board.hero(id)).or(board.heroes.first());
        let beside = ui.available_width() >= BESIDE;
        if beside {
            let frame = Frame::new().inner_margin(Margin { left: 16, right: 2, top: 6, bottom: 6 });
            let panel = Panel::left("heroes").frame(frame).resizable(false).show_separator_line(false);
            panel.exact_size(ROSTER_WIDTH).show(ui, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    widgets::following_focus(ui, |ui| self.roster(ui, open, hero));
                });
            });
        }

        CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
            let mut tab = self.tab;
            let before = tab;
            layout::tabs(ui, &mut tab, &Tab::NAMED, |ui, tab| {
                match (*tab, hero) {
                    (Tab::Tables, _) => tables(ui, open),
                    (Tab::Rules, _) => rules(ui),
                    (_, None) => self.welcome(ui, open),
                    (Tab::Situations, Some(hero)) => self.situations(ui, open, hero),
                    (Tab::Sheet, Some(hero)) => sheet::show(ui, open, hero),
                }
                if !beside {
                    ui.add_space(12.0);
                    self.roster(ui, open, hero);
                }
            });
            if tab != before {
                self.tab = tab;
            }
        });
    }

    fn follow(&mut self, board: &Board) {
        let latest = board.last_hero.and_then(|id| Some((id, board.hero(id)?.chains.last()?)));
        if latest != self.latest.as_ref().map(|(id, chain)| (*id, chain)) {
            self.latest = latest.map(|(id, chain)| (id, chain.clone()));
            if let Some((id, chain)) = latest {
                (self.hero, self.situation) = (Some(id), chain.situation().unwrap_or_default());
            }
        }
    }
}

/// Sends the hero, if a control has changed him.
fn amend(open: &mut OpenGame, place: &str, step: &str, before: &Hero, after: Hero) {
    open.amend(place, step, (before, after), |board| board.hero_mut(before.id));
}

fn tables(ui: &mut Ui, open: &mut OpenGame) {
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::new("Print the tables…").primary()).clicked() {
            open.print("Warlord of Mars tables", |_, name, paper| table_pages(name, paper));
        }
        ui.label(theme::quiet("One sheet, to lay beside the board."));
    });
    layout::two_columns(ui, &Table::ALL, 5, |ui, table| cards::table(ui, table, None));
}

fn rules(ui: &mut Ui) {
    form::hint(ui, CREDIT);
    layout::two_columns(ui, &Topic::ALL, 6, cards::topic);
}

/// Where a situation's refusals are shown, so that they do not follow the user to another.
fn place(hero: &Hero, at: Situation) -> String {
    format!("{} {}", at.name(), hero.id.0)
}
