//! A foe made on the spot, from a name, a rank and how tough.

use std::sync::Arc;

use egui::{Ui, vec2};

use super::{Form, field};
use crate::rules::{AttackKind, Character, Mettle, Rank, quick_foe};
use crate::table::map::ZoneId;
use crate::table::{Action, Side, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Field};
use crate::ui::screens::game::play::Play;

const PACK: u8 = 4;
/// What Enter brings on.
const USUAL: (Rank, Mettle) = (Rank::Monster, Mettle::Fair);

pub struct QuickFoe {
    name: String,
    clicked: Option<(Rank, Mettle)>,
    zone: Option<ZoneId>,
    hidden: bool,
    wants_focus: bool,
}

impl QuickFoe {
    pub fn new(table: &Table) -> Self {
        let zone = table.rallying_zone(Side::Foes);
        Self { name: String::new(), clicked: None, zone, hidden: table.is_ambush(), wants_focus: true }
    }

    pub fn named(name: String, table: &Table) -> Self {
        Self { name, wants_focus: false, ..Self::new(table) }
    }
}

fn count(rank: Rank) -> u8 {
    if rank == Rank::Minion { PACK } else { 1 }
}

impl Form for QuickFoe {
    fn title(&self) -> &'static str {
        "A quick foe"
    }

    fn verb(&self) -> &'static str {
        "Bring on a fair Monster"
    }

    fn ui(&mut self, ui: &mut Ui, _: &Play) {
        field(ui, "Name", |ui| {
            let name = ui.add(Field::new("The foe's name", &mut self.name).hint("Palace guard").width(300.0));
            if std::mem::take(&mut self.wants_focus) {
                name.request_focus();
            }
        });
        for rank in [Rank::Minion, Rank::Monster, Rank::Villain] {
            field(ui, rank.name(), |ui| {
                for mettle in Mettle::ALL {
                    let button = Button::new(mettle.name()).name(format!("{} {}", mettle.name(), rank.name()));
                    let button = ui.add(button.min_size(vec2(72.0, theme::CONTROL)));
                    if button.on_hover_ui(|ui| _ = ui.label(about(&quick_foe("", rank, mettle)))).clicked() {
                        self.clicked = Some((rank, mettle));
                    }
                }
                let pack = if rank == Rank::Minion { format!("{PACK} for ") } else { String::new() };
                ui.label(theme::quiet(format!("{pack}{} Threat", Table::reinforcement_price(rank, count(rank)))));
            });
        }
        ui.label(theme::quiet("Click how tough it is, and it arrives. Its numbers are house values."));
    }

    fn is_answered(&self) -> bool {
        self.clicked.is_some()
    }

    fn action(&self) -> Option<Action> {
        let (rank, mettle) = self.clicked.unwrap_or(USUAL);
        let (sheet, count) = (Arc::new(quick_foe(&self.name, rank, mettle)), count(rank));
        let price = Table::reinforcement_price(rank, count);
        Some(Action::Reinforce { sheet, count, zone: self.zone, price, hidden: self.hidden })
    }
}

fn about(sheet: &Character) -> String {
    let attack = format!("Attacks at {}.", sheet.attributes.target(AttackKind::Melee.pair()));
    let toughness = match sheet.rank {
        Rank::Monster => format!("Stress {}, Menace {}.", sheet.monster_stress(), sheet.menace),
        Rank::Minion => "Any damage drops one.".into(),
        Rank::Hero | Rank::Villain => format!("Stress {} in all.", sheet.stress().sum()),
    };
    let talents = sheet.talents.iter().map(|talent| talent.text.clone());
    [attack, toughness].into_iter().chain(talents).collect::<Vec<_>>().join(" ")
}
