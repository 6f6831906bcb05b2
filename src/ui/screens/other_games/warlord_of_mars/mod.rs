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

use super::open_game::OpenGame;
use super::parts::{self, Column};
use crate::other_games::warlord_of_mars::{
    Board, CREDIT, Chain, Hero, HeroId, Nature, Situation, Table, Topic, table_pages,
};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, theme};

const ROSTER_WIDTH: f32 = 250.0;
/// In less room than this, the roster goes under the page.
const BESIDE: f32 = 640.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Situations,
    Sheet,
    Tables,
    Rules,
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
    same_city: bool,
    deserted_area: bool,
}

impl View {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame<Board>) {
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
        let tabs = [
            (Tab::Situations, "Situations"),
            (Tab::Sheet, "Hero's sheet"),
            (Tab::Tables, "Tables"),
            (Tab::Rules, "House rules"),
        ];
        CentralPanel::default().frame(Frame::new()).show(ui, |ui| {
            let mut tab = self.tab;
            let before = tab;
            parts::tabs(ui, &mut tab, &tabs, |ui, tab| {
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
fn amend(open: &mut OpenGame<Board>, place: &str, step: &str, before: &Hero, after: Hero) {
    if after != *before {
        open.edit(place, step, |board| {
            if let Ok(hero) = board.hero_mut(before.id) {
                *hero = after;
            }
        });
    }
}

/// The first `left` items in one column, and the rest in the other.
fn in_two_columns<T: Copy>(ui: &mut Ui, items: &[T], left: usize, show: impl Fn(&mut Ui, T)) {
    let (first, rest) = items.split_at(left);
    parts::columns(ui, 0.5, |ui, column| {
        (if column == Column::Left { first } else { rest }).iter().for_each(|item| show(ui, *item));
    });
}

fn tables(ui: &mut Ui, open: &mut OpenGame<Board>) {
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::new("Print the tables…").primary()).clicked() {
            let name = open.name().to_owned();
            open.print("Warlord of Mars tables", move |paper| table_pages(&name, paper));
        }
        ui.label(theme::quiet("One sheet, to lay beside the board."));
    });
    in_two_columns(ui, &Table::ALL, 5, |ui, table| cards::table(ui, table, None));
}

fn rules(ui: &mut Ui) {
    form::hint(ui, CREDIT);
    in_two_columns(ui, &Topic::ALL, 6, cards::topic);
}
