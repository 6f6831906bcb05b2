//! A move and its price, in words.

use crate::game::words;
use crate::rules::spend::Pay;
use crate::table::{Combatant, Effort, Gait, Journey, Movement, Table};

pub struct Cost {
    /// `Away · Movement Action`
    pub price: String,
    /// The test that the terrain calls for, and the rules that the move bends.
    pub warnings: Vec<String>,
}

impl Cost {
    pub fn of(table: &Table, movement: &Movement) -> Self {
        let Journey { range, effort, price, luck, terrain, warnings } = table.journey(movement);
        let paid_in_threat =
            movement.gait.pay() == Pay::Threat || table.get(movement.who).is_some_and(|who| !who.is_hero());
        let effort = match effort {
            Effort::Free => (price == 0 && luck == 0).then_some("free"),
            Effort::MovementAction => Some("Movement Action"),
            Effort::ConflictAction => Some("Conflict Action"),
        };
        let parts = [
            Some(range.name().to_owned()),
            effort.map(str::to_owned),
            (price > 0).then(|| format!("{price} {}", if paid_in_threat { "Threat" } else { "Momentum" })),
            (luck > 0).then(|| format!("{luck} Luck")),
        ];
        let test = terrain.map(|terrain| match terrain.danger {
            0 => format!("A D{} test to cross", terrain.difficulty),
            danger => format!("A D{} test against Danger {danger}", terrain.difficulty),
        });
        Self {
            price: parts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            warnings: test.into_iter().chain(warnings.iter().map(|&warning| words::warning(table, warning))).collect(),
        }
    }
}

pub fn gait_name(who: &Combatant, gait: Gait) -> &str {
    match gait {
        Gait::Walk => "Walk",
        Gait::Further(_) => "Move Further",
        Gait::IgnoreObstacles(_) => "Ignore Obstacles",
        Gait::Leap(_) => who.leap().map_or("Leap", |talent| &talent.name),
        Gait::Place => "Place freely",
    }
}
