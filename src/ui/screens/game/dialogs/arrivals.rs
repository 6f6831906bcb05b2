//! Bringing heroes and foes into a game that is under way.

use std::sync::Arc;

use egui::Ui;

use super::{Form, field};
use crate::rules::{Character, Rank};
use crate::table::map::ZoneId;
use crate::table::{Action, Side, Table};
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{self, Chip, Focus, Number, Stepper};
use crate::ui::kit::{sheet_menu, theme};
use crate::ui::screens::game::play::Play;

const MOST_ARRIVALS: u8 = 99;
/// The sheets that are offered without opening the list.
const AT_HAND: usize = 5;

pub struct Reinforce {
    kinds: Vec<Arc<Character>>,
    sheet: Option<Arc<Character>>,
    count: u8,
    /// The narrator's own price, in place of the usual one.
    price: Option<u8>,
    zone: Option<ZoneId>,
    hidden: bool,
    focus: Focus,
}

impl Reinforce {
    /// Offers the foes of this fight first, and of those the weakest rank. Then come the usual foes, and the rest.
    pub fn new(play: &Play) -> Self {
        let table = &play.game.table;
        let mut here: Vec<_> = table.side(Side::Foes).map(|foe| &foe.sheet).chain(table.scene.cast.iter()).collect();
        // An encounter may hold sheets that only a party of another size would meet.
        here.sort_by_key(|sheet| !table.side(Side::Foes).any(|foe| foe.sheet.id == sheet.id));
        let mut others: Vec<_> = play.library.cast().collect();
        for sheets in [&mut here, &mut others] {
            sheets.sort_by_key(|sheet| std::cmp::Reverse(sheet.rank));
        }
        let is_in_party = |sheet: &Character| table.party().any(|hero| hero.sheet.is_same_as(sheet));
        let mut kinds: Vec<Arc<Character>> = Vec::new();
        for sheet in here.into_iter().chain(play.library.usual_foes()).chain(others).filter(|sheet| !is_in_party(sheet))
        {
            if !kinds.iter().any(|kind| kind.id == sheet.id && kind.name == sheet.name) {
                kinds.push(Arc::clone(sheet));
            }
        }
        let sheet = kinds.first().cloned();
        let count = usual_count(sheet.as_deref());
        Self {
            kinds,
            sheet,
            count,
            price: None,
            zone: table.rallying_zone(Side::Foes),
            hidden: table.is_ambush(),
            focus: Focus::Take,
        }
    }

    fn price(&self) -> u8 {
        let usual = || self.sheet.as_ref().map_or(0, |sheet| Table::reinforcement_price(sheet.rank, self.count));
        self.price.unwrap_or_else(usual)
    }
}

impl Form for Reinforce {
    fn title(&self) -> &'static str {
        "Reinforcements"
    }

    fn verb(&self) -> &'static str {
        "Bring them on"
    }

    fn ui(&mut self, ui: &mut Ui, play: &Play) {
        let table = &play.game.table;
        field(ui, "Who", |ui| {
            if choose_among(ui, &self.kinds, &mut self.sheet) {
                (self.count, self.price, self.focus) = (usual_count(self.sheet.as_deref()), None, Focus::Take);
            }
        });
        field(ui, "How many", |ui| {
            let number = Number::new("How many", &mut self.count).focus(self.focus);
            let count = ui.add(Stepper::around(number).range(1..=MOST_ARRIVALS));
            if count.has_focus() {
                self.focus = Focus::Leave;
            }
            if table.scene.round.is_some() {
                ui.label(theme::quiet("They act from the next round."));
            }
        });
        field(ui, "Threat", |ui| {
            let mut price = self.price();
            if ui.add(Stepper::around(Number::new("Threat price", &mut price))).changed() {
                self.price = Some(price);
            }
            match table.threat.checked_sub(price) {
                Some(left) => ui.label(theme::quiet(format!("Threat {} → {left}", table.threat))),
                None => widgets::warning(ui, format!("Threat is only {}, and will stop at 0.", table.threat)),
            };
            if self.price.is_none() && self.sheet.as_ref().is_some_and(|sheet| sheet.rank == Rank::Villain) {
                ui.add(widgets::Badge::new("house value", theme::palette(ui).brass));
            }
        });
        if let Some(sheet) = &self.sheet {
            kept::until_used(ui.ctx(), &format!("how many of {}", sheet.name), &mut self.count);
            kept::until_used(ui.ctx(), &format!("price of {}", sheet.name), &mut self.price);
        }
        choose_zone(ui, table, &mut self.zone);
        field(ui, "", |ui| self.hidden ^= ui.add(Chip::new("They arrive hidden", self.hidden)).clicked());
    }

    fn action(&self) -> Option<Action> {
        let Self { count, zone, hidden, .. } = *self;
        Some(Action::Reinforce { sheet: self.sheet.clone()?, count, zone, price: self.price(), hidden })
    }
}

pub struct AddHero {
    heroes: Vec<Arc<Character>>,
    allies: Vec<Arc<Character>>,
    sheet: Option<Arc<Character>>,
    zone: Option<ZoneId>,
}

impl AddHero {
    pub fn new(play: &Play) -> Self {
        let table = &play.game.table;
        let sheets = play.library.cast().cloned();
        let (mut heroes, mut allies): (Vec<_>, Vec<_>) = sheets.partition(|sheet| sheet.rank == Rank::Hero);
        let usual = play.library.usual_foes();
        allies.sort_by_key(|sheet| !usual.iter().any(|usual| Arc::ptr_eq(usual, sheet)));
        heroes.retain(|sheet| !table.combatants.iter().any(|who| who.sheet.is_same_as(sheet)));
        Self { sheet: heroes.first().cloned(), heroes, allies, zone: table.rallying_zone(Side::Heroes) }
    }
}

impl Form for AddHero {
    fn title(&self) -> &'static str {
        "Who joins the heroes?"
    }

    fn verb(&self) -> &'static str {
        "Add to the table"
    }

    fn ui(&mut self, ui: &mut Ui, play: &Play) {
        field(ui, "A hero", |ui| {
            choose_sheet(ui, &self.heroes, &mut self.sheet);
            if self.heroes.is_empty() {
                ui.label("Every hero is already at the table.");
            }
        });
        field(ui, "Or an ally", |ui| _ = choose_among(ui, &self.allies, &mut self.sheet));
        choose_zone(ui, &play.game.table, &mut self.zone);
    }

    fn action(&self) -> Option<Action> {
        Some(Action::AddHero { sheet: self.sheet.clone()?, zone: self.zone })
    }
}

fn usual_count(sheet: Option<&Character>) -> u8 {
    if sheet.is_some_and(|sheet| sheet.rank == Rank::Minion) { 2 } else { 1 }
}

/// The first few and the chosen one, and a list of them all. Says whether one was picked.
fn choose_among(ui: &mut Ui, sheets: &[Arc<Character>], chosen: &mut Option<Arc<Character>>) -> bool {
    let (at_hand, rest) = sheets.split_at(sheets.len().min(AT_HAND));
    let listed = rest.iter().find(|sheet| chosen.as_ref().is_some_and(|chosen| Arc::ptr_eq(chosen, sheet)));
    let clicked = choose_sheet(ui, &Vec::from_iter(at_hand.iter().chain(listed).cloned()), chosen);
    let picked = if rest.is_empty() { None } else { sheet_menu::show(ui, "Someone else", "Someone else", sheets) };
    *chosen = picked.cloned().or(chosen.take());
    clicked || picked.is_some()
}

/// Says whether one was clicked.
fn choose_sheet(ui: &mut Ui, sheets: &[Arc<Character>], chosen: &mut Option<Arc<Character>>) -> bool {
    let mut clicked = false;
    for sheet in sheets {
        let on = chosen.as_ref().is_some_and(|chosen| Arc::ptr_eq(chosen, sheet));
        let chip = ui.add(Chip::new(&sheet.name, on).name(format!("Choose {}", sheet.name)));
        if chip.on_hover_text(sheet.rank.name()).clicked() {
            (*chosen, clicked) = (Some(Arc::clone(sheet)), true);
        }
    }
    clicked
}

fn choose_zone(ui: &mut Ui, table: &Table, chosen: &mut Option<ZoneId>) {
    let Some(map) = &table.scene.map else { return };
    field(ui, "Where", |ui| {
        for zone in &map.zones {
            let chip = Chip::new(&zone.name, *chosen == Some(zone.id)).name(format!("Arrive in {}", zone.name));
            if ui.add(chip).clicked() {
                *chosen = Some(zone.id);
            }
        }
    });
}
