//! The few rules that each rank needs within reach.

use crate::page::Style;
use crate::page::flow::{Block, Paragraph, Width};
use crate::rules::Rank;

type Reminder = (&'static str, &'static str);

const MOMENTUM: Reminder = (
    "Momentum",
    "1: a d20, a combat die, a minion, a question, a Stress, a range band. 1 or 2: disarm. 2: a second action at +1 \
     Difficulty. 3: counterstrike. Lose 1 a round.",
);
const LUCK: Reminder = (
    "Luck",
    "A d20 that shows 1. A second action. Refill one Stress track. Ignore Afflictions for an action. Act while \
     incapacitated. Add a detail to the story.",
);
const THREAT: Reminder = (
    "Threat",
    "1: a d20, a combat die, a range band, a tie, an early turn. 1 or 2: disarm. 2: a second action at +1 Difficulty, or \
     cancel a Complication. 3: counterstrike.",
);
const DAMAGE: Reminder = (
    "Damage",
    "Roll 2 combat dice: 1 and 2 as rolled, 3 and 4 nothing, 5 and 6 one damage and an Effect. Five damage at once, or \
     an emptied track, is an Affliction.",
);
const AFFLICTIONS: Reminder = (
    "Afflictions",
    "Each adds 1 Difficulty to tests that use its track's attributes. Four of a kind incapacitate, and five black out.",
);
const MONSTER: Reminder =
    ("Monsters", "All damage lands on the one track. Each Affliction adds 1 Difficulty to tests that it hinders.");
const PACK: Reminder =
    ("Packs", "A pack attacks once, with 2d20 and a helper's die for each further member. It defends with 2d20.");

pub(super) fn for_rank(rank: Rank) -> Block {
    let reminders = match rank {
        Rank::Hero => [MOMENTUM, LUCK, DAMAGE, AFFLICTIONS].to_vec(),
        Rank::Villain => [THREAT, DAMAGE, AFFLICTIONS].to_vec(),
        Rank::Monster => [THREAT, DAMAGE, MONSTER].to_vec(),
        Rank::Minion => [THREAT, DAMAGE, PACK].to_vec(),
    };
    let (bold, body) = (Style::BOLD.sized(8.0), Style::BODY.sized(8.0));
    let column =
        |(name, text): Reminder| Paragraph::new(format!("{name}."), bold).then(format!(" {text}"), body).into();
    // The longer ones are wider, so that all end together.
    let columns = reminders.into_iter().map(|reminder| (Width::Share(reminder.1.len() as f32), column(reminder)));
    Block::Together(vec![Block::heading("At the table"), Block::Columns(columns.collect())])
}
