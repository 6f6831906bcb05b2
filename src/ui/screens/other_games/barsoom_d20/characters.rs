//! Everyone in the game, and the chosen one's sheet.

use egui::{Align, Layout, Ui, vec2};

use super::camp::Awards;
use super::{OpenGame, equipment, pieces};
use crate::other_games::barsoom_d20::{
    Ability, Bonus, Campaign, Character, Id, Race, Reach, Role, Save, Side, SkillKind, Vocation, bounds, sheet_pages,
    signed,
};
use crate::other_games::plain;
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field, Focus, Number};
use crate::ui::kit::{controls, form, theme, tile};

const PLACE: &str = "sheet";

#[derive(Default)]
pub(super) struct Page {
    pub chosen: Option<Id>,
}

/// Made after the frame's edits, so that they do not overwrite it.
#[derive(Clone, Copy)]
enum Move {
    Print,
    LevelUp,
    Copy,
    Remove,
    Teach(SkillKind),
}

impl Page {
    /// Returns the kind of character to roll up.
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame, awards: &mut Awards) -> Option<Role> {
        let game = open.game;
        let Some(who) = self.chosen.and_then(|id| game.character(id)).or(game.characters.first()) else {
            return pieces::welcome(ui, "No characters yet", "Each one that you roll up keeps a sheet here.");
        };
        let (whole, floor, mut wanted) = (ui.available_width(), pieces::floor(ui), None);
        layout::columns(ui, 0.2, |ui, column| match column {
            Column::Left => {
                if ui.add(Button::new("+ Roll up another")).clicked() {
                    wanted = Some(game.recruit.role);
                }
                // Over the sheet, it takes as little room as it can.
                let floor = if ui.available_width() < whole * 0.75 { floor } else { ui.cursor().top() };
                pieces::list(ui, floor, |ui| self.list(ui, game, who.id));
            }
            Column::Right => drop(ui.push_id(who.id, |ui| self.sheet(ui, open, awards, who))),
        });
        wanted
    }

    fn list(&mut self, ui: &mut Ui, game: &Campaign, chosen: Id) {
        for side in Side::ALL.into_iter().filter(|&side| game.on(side).next().is_some()) {
            ui.add_space(4.0);
            widgets::heading(ui, side.name());
            for who in game.on(side) {
                let edge = (who.id == chosen).then_some(theme::palette(ui).brass);
                let card = |ui: &mut Ui| {
                    tile::name_line(ui, pieces::name(ui, who), None);
                    pieces::health(ui, who);
                };
                let shown =
                    ui.push_id(who.id, |ui| tile::member(ui, &format!("Sheet of {}", who.title()), edge, card)).inner;
                pieces::follow(&shown, edge);
                if shown.clicked() {
                    self.chosen = Some(who.id);
                }
            }
        }
    }

    fn sheet(&mut self, ui: &mut Ui, open: &mut OpenGame, awards: &mut Awards, who: &Character) {
        let (game, mut sheet, mut asked) = (open.game, who.clone(), None);
        let mut buttons = |ui: &mut Ui| {
            for (text, wanted) in [
                ("Remove", Move::Remove),
                ("Copy", Move::Copy),
                ("Level up", Move::LevelUp),
                ("Print sheet…", Move::Print),
            ] {
                if ui.add(Button::new(text)).clicked() {
                    asked = Some(wanted);
                }
            }
        };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), Layout::right_to_left(Align::Center), |ui| {
            buttons(ui);
            form::name_box(ui, "Character's name", &mut sheet.name, Focus::Leave);
        });
        open.refusal(ui, PLACE);
        if who.due.is_some() {
            layout::card(ui, "Experience", |ui| awards.due(ui, open, who));
        }
        identity(ui, game, &mut sheet);
        abilities(ui, &mut sheet);
        figures(ui, game, who);
        equipment::armour(ui, &mut sheet);
        equipment::weapons(ui, &mut sheet);
        asked = asked.or(equipment::skills(ui, &mut sheet, &mut new_skill(ui.ctx(), who.id)).map(Move::Teach));
        open.refusal(ui, "skills");
        form::section(ui, "Gear and notes", |_| {});
        form::paragraph(ui, "Gear and notes", &mut sheet.notes, "Printed on the sheet");
        if sheet != *who {
            open.edit(PLACE, format!("{}'s sheet", controls::short(who.title())), |game| game.revise(sheet));
        }
        if let Some(asked) = asked {
            self.make(open, asked, who);
        }
    }

    fn make(&mut self, open: &mut OpenGame, asked: Move, who: &Character) {
        let id = who.id;
        match asked {
            Move::Print => {
                let sheet = who.clone();
                open.print(who.title(), move |game, name, paper| sheet_pages(game, &sheet, name, paper));
            }
            Move::LevelUp => drop(open.play(PLACE, "level", |game, cx| game.level_up(cx, id))),
            Move::Copy => self.chosen = open.play(PLACE, "copy", |game, cx| game.copy(cx, id)).or(self.chosen),
            Move::Remove => drop(open.play(PLACE, "removal", |game, cx| game.remove(cx, id))),
            Move::Teach(kind) => {
                let mut typed = new_skill(&open.ctx, id);
                if open.play("skills", "skill", |game, cx| game.teach(cx, id, kind, &typed)).is_some() {
                    typed.clear();
                }
            }
        }
    }
}

fn new_skill(ctx: &egui::Context, who: Id) -> Kept {
    Kept::new(ctx, format!("new skill for {who:?}"))
}

fn identity(ui: &mut Ui, game: &Campaign, sheet: &mut Character) {
    let liege = sheet.liege.and_then(|id| game.character(id)).filter(|_| sheet.role == Role::Npc);
    ui.horizontal_wrapped(|ui| {
        controls::menu(ui, "Race", &mut sheet.race, &Race::NAMED);
        controls::menu(ui, "Vocation", &mut sheet.vocation, &Vocation::NAMED);
        controls::menu(ui, "Role", &mut sheet.role, &Role::NAMED);
        controls::menu(ui, "Side", &mut sheet.side, &Side::NAMED);
        if sheet.role == Role::Player {
            ui.add(Field::new("Player", &mut sheet.player).hint("Player's name").width(150.0));
        } else {
            let others = game.characters.iter().filter(|other| other.id != sheet.id);
            if liege.is_some() {
                form::caption(ui, "serves", 0.0);
            }
            sheet.liege = pieces::pick_character(ui, "Liege", liege, Some("No liege"), others).unwrap_or(sheet.liege);
        }
    });
    ui.horizontal_wrapped(|ui| {
        pieces::entry(ui, "Level", "Level", &mut sheet.level, bounds::LEVEL);
        pieces::entry(ui, "Size", "Size", &mut sheet.size, bounds::SIZE);
        pieces::origin(ui, sheet.race.size_origin(sheet.size));
        let most = sheet.most_hit_points;
        pieces::entry(ui, "Hit points", "Hit points now", &mut sheet.hit_points, -bounds::HIT_POINTS..=most);
        pieces::entry(ui, "of", "Full hit points", &mut sheet.most_hit_points, 1..=bounds::HIT_POINTS);
        pieces::condition(ui, sheet);
    });
    ui.horizontal_wrapped(|ui| Bonus::ALL.into_iter().for_each(|which| bonus(ui, sheet, which)));
    if let Some(liege) = liege.filter(|liege| sheet.rivals(liege)) {
        widgets::warning(ui, format!("A henchman ought to be two levels under {}.", liege.title()));
    }
}

fn bonus(ui: &mut Ui, sheet: &mut Character, which: Bonus) {
    let (name, mut value) = (which.name(), sheet.bonus(which));
    pieces::entry(ui, name, name, &mut value, bounds::MODIFIER);
    pieces::origin(ui, sheet.origin(which));
    if let Some(given) = sheet.given(which).filter(|&given| given != i32::from(value)) {
        let back = Button::new(format!("Back to {}", signed(given))).quiet();
        if ui.add(back.name(format!("Use the author's {}", name.to_lowercase()))).clicked() {
            value = given as i8;
        }
    }
    if value != sheet.bonus(which) {
        sheet.set_bonus(which, value);
    }
}

fn abilities(ui: &mut Ui, sheet: &mut Character) {
    layout::grid(ui, 6, 100.0, Ability::ALL, |ui, ability| {
        let edge = (ability == sheet.vocation.primary()).then_some(theme::palette(ui).brass);
        pieces::plaque(ui, ability.name(), edge, |ui| {
            let score = Number::new(ability.name(), &mut sheet.scores[ability]);
            ui.add(score.range(bounds::SCORE).size(vec2(56.0, 32.0), 26.0));
            ui.label(theme::strong(signed(sheet.modifier(ability))).color(theme::palette(ui).brass));
        });
    });
}

/// What follows from the rest, each with its sum as a tip.
fn figures(ui: &mut Ui, game: &Campaign, who: &Character) {
    let scores = [("Defence", who.defence()), ("Initiative", who.initiative())];
    let scores = scores.map(|(name, sum)| (name, plain(sum.total()), sum));
    let attacks = Reach::ALL.map(|reach| (reach.name(), who.to_hit(reach)));
    let bonuses = attacks.into_iter().chain(Save::ALL.map(|save| (save.name(), game.save(who, save))));
    let all: Vec<_> = scores.into_iter().chain(bonuses.map(|(name, sum)| (name, signed(sum.total()), sum))).collect();
    layout::grid(ui, all.len(), 82.0, &all, |ui, (name, number, sum)| {
        let number = |ui: &mut Ui| drop(ui.label(theme::large(number, 19.0)));
        pieces::plaque(ui, name, None, number).on_hover_text(sum.to_string());
    });
}
