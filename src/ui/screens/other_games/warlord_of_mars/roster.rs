//! The heroes, each with what must be remembered for him.

use egui::{Color32, Label, Popup, Ui, vec2};

use super::{Draft, OpenGame, Tab, View, cards};
use crate::other_games::warlord_of_mars::{Board, CREDIT, HERO_NAMES, Hero};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Badge, Button, Field, Scrolling};
use crate::ui::kit::{form, layout, theme, tile};

impl View {
    pub(super) fn roster(&mut self, ui: &mut Ui, open: &mut OpenGame, chosen: Option<&Hero>) {
        let board = open.game;
        let next = |ui: &mut Ui| {
            if ui.add(Button::new("Next").name("Next Strategic turn")).clicked() {
                open.play("turn", "next turn", Board::next_turn);
            }
        };
        form::ends(ui, next, |ui| _ = ui.label(theme::strong(format!("Strategic turn {}", board.turn))));
        open.refusal(ui, "turn");
        form::ends(ui, |ui| self.add_menu(ui, open), |ui| _ = widgets::heading(ui, "Heroes"));
        if chosen.is_some() {
            open.refusal(ui, "add");
        } else {
            form::hint(ui, "Each hero's bonuses, victories and transport will stay in view here.");
        }
        for hero in &board.heroes {
            let is_chosen = chosen.is_some_and(|chosen| chosen.id == hero.id);
            let edge = is_chosen.then_some(theme::palette(ui).brass);
            if ui.push_id(hero.id, |ui| card(ui, board, hero, edge)).inner && !is_chosen {
                self.hero = Some(hero.id);
                self.draft = Draft::default();
                let waiting = hero.chains.iter().rfind(|chain| chain.step().is_some());
                self.situation = waiting.and_then(|chain| chain.situation()).unwrap_or(self.situation);
            }
        }
    }

    fn add_menu(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let board = open.game;
        Popup::menu(&ui.add(Button::new("+ Add hero").quiet().name("Add a hero"))).show_scrolling(|ui| {
            for name in HERO_NAMES.into_iter().filter(|name| !board.is_playing(name)) {
                if ui.selectable_label(false, name).accessible_name(format!("Add a hero: {name}")).clicked() {
                    self.add(open, name);
                }
            }
            if ui.selectable_label(false, "Someone else…").clicked() {
                self.add(open, &board.spare_name());
                self.tab = Tab::Sheet;
            }
        });
    }

    fn add(&mut self, open: &mut OpenGame, name: &str) -> bool {
        let added = open.play("add", "add hero", |board, cx| board.add_hero(name, cx));
        self.hero = added.or(self.hero);
        added.is_some()
    }

    pub(super) fn welcome(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        ui.add_space(10.0);
        ui.spacing_mut().item_spacing.y = 10.0;
        widgets::headline(ui, "Who rides tonight?", 30.0);
        let how = "Add a hero for each player. Then, when the board calls for a house rule, pick the situation: \
                   Jeddak walks the tables and remembers what comes of it.";
        ui.add(Label::new(how).wrap());
        layout::card(ui, "The first hero", |ui| {
            ui.horizontal_wrapped(|ui| {
                for name in HERO_NAMES {
                    if ui.add(Button::new(name).name(format!("Add {name}")).min_size(vec2(0.0, 34.0))).clicked() {
                        self.add(open, name);
                    }
                }
            });
            ui.horizontal_wrapped(|ui| {
                let mut name = Kept::new(ui.ctx(), "first hero");
                let field =
                    ui.add(Field::new("Name of the first hero", &mut name).hint("or another name").width(200.0));
                let asked = ui.add(Button::new("Add").name("Add this hero")).clicked() || Field::entered(&field);
                if asked && self.add(open, &name) {
                    name.clear();
                }
            });
            open.refusal(ui, "add");
        });
        form::hint(ui, CREDIT);
    }
}

/// Returns whether it was pressed.
fn card(ui: &mut Ui, board: &Board, hero: &Hero, edge: Option<Color32>) -> bool {
    let (palette, name) = (theme::palette(ui), format!("Choose {}", hero.name()));
    let response = tile::member(ui, &name, edge, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.add(Label::new(theme::strong(hero.name()).color(palette.hero)).truncate());
        let reminders = board.reminders(hero);
        if !reminders.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (words, mood) in reminders {
                    ui.add(Badge::new(words, cards::ink(ui, mood)));
                }
            });
        }
        if !hero.friends.is_empty() {
            ui.add(Label::new(theme::quiet(format!("With {}", hero.friends.join(", ")))).truncate());
        }
        for at in hero.chains.iter().filter(|chain| chain.step().is_some()).filter_map(|chain| chain.situation()) {
            ui.label(egui::RichText::new(format!("▶ {} under way", at.name())).color(palette.brass));
        }
    });
    response.clicked()
}
