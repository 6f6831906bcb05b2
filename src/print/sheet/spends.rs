//! What Momentum buys a hero, and Threat a foe.

use super::{BOLD, SMALL};
use crate::page::flow::{Block, Paragraph};
use crate::page::ink;
use crate::rules::spend::{COMPLICATION_THREAT, INTERRUPT_THREAT, MOVE_FURTHER, Spend, TIE_THREAT};
use crate::rules::{DamageType, Rank};

const BONUS_DIE: u8 = 1;

/// The cheapest first.
pub(super) fn prices(rank: Rank) -> Vec<Block> {
    let mut prices = vec![
        (BONUS_DIE, "One more d20, before the roll"),
        (Spend::ExtraDamage.price(), "One more combat die on a hit"),
    ];
    if rank == Rank::Hero {
        prices.extend([
            (Spend::KillMinion.price(), "One more minion falls"),
            (Spend::ObtainInformation.price(), "A true answer to one question"),
            (Spend::RecoverStress(DamageType::Injury).price(), "Get 1 Stress back"),
        ]);
    } else {
        prices.extend([
            (INTERRUPT_THREAT, "A foe takes its turn early"),
            (TIE_THREAT, "Win a tie"),
            (COMPLICATION_THREAT, "Cancel a foe's Complication"),
        ]);
    }
    prices.extend([
        (MOVE_FURTHER, "Move one range further"),
        (Spend::Disarm.price(), "Disarm the opponent"),
        (Spend::SwiftAction.price(), "Act again, at +1 Difficulty"),
        (Spend::Counterstrike.price(), "Strike back after a won defence"),
    ]);
    prices.sort_by_key(|(price, _)| *price);
    let line = |(price, what): (u8, &str)| {
        Paragraph::new(price.to_string(), BOLD.sized(8.0).coloured(ink::ACCENT)).then(format!("  {what}"), SMALL).into()
    };
    prices.into_iter().map(line).collect()
}

pub(in crate::print) fn in_columns(rank: Rank) -> Block {
    Block::Together(vec![Block::columns(prices(rank).chunks(3).map(|lines| Block::Stack(lines.to_vec())))])
}
