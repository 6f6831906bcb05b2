//! One foe's turn, for a narrator who would rather not choose.

use crate::dice::Dice;
use crate::forecast::Spending;
use crate::forecast::fight::Fight;
use crate::game::Game;
use crate::rules::spend::TIE_THREAT;
use crate::table::{Action, Bought, Card, CombatantId, Intent, Plan, Seat, Stance, Toggles};

/// What a narrator who spends like this would have the next foe do. It stays the same until the table changes.
pub fn suggestion(game: &Game, spending: Spending) -> Option<Plan> {
    let who = game.foe_to_play()?.id;
    let mut fight = Fight::new(Spending::Steady, spending, Vec::new());
    fight.table.copy_from(&game.table);
    // Not the game's own dice, which only a roll may advance.
    let place = game.table.combatants.iter().position(|other| other.id == who)?;
    fight.dice = Dice::seeded(u64::from(game.table.scene.round?) << 32 | place as u64);
    let card = fight.next_ability(who).or_else(|| fight.next_attack(who));
    let movement = fight.witness.iter().find_map(|action| if let Action::Move(to) = action { Some(*to) } else { None });
    Some(Plan { who, movement, card })
}

impl Fight<Vec<Action>> {
    /// Makes any move first, where the witness sees it.
    fn next_attack(&mut self, id: CombatantId) -> Option<Card> {
        let (timing, target) = self.next_action(id)?;
        let arm = self.approach(id, target, timing)?;
        let (mut card, _) = self.attack_card(id, target, arm, timing)?;
        // The defence is the player's to choose.
        (card.parts[1].bought, card.parts[1].talents) = (Bought::default(), Toggles::default());
        card.intent = Some(Box::new(self.intent(&card)?));
        Some(card)
    }

    /// Found by supposing a hit.
    fn intent(&mut self, card: &Card) -> Option<Intent> {
        let mut hit = card.clone();
        (hit.parts[0].successes, hit.parts[1].successes) = (Some(u8::MAX / 2), Some(0));
        let mut resolution = self.table.resolve(&hit);
        self.talents_after_roll(&mut hit, &mut resolution);
        let (who, before, after) = (self.table.get(card.actor()?)?, card.part(Seat::ACTOR)?, hit.part(Seat::ACTOR)?);
        let is_new = |&id: &_| after.talents.get(id) == Some(Stance::On) && before.talents.get(id).is_none();
        let more_damage = self.threat_for_damage(who, &hit);
        Some(Intent {
            buys_tie: self.spending(who.side) > Spending::Cautious
                && self.threat_left(&hit).saturating_sub(more_damage) >= TIE_THREAT,
            more_damage,
            on_hit: who.talents().map(|(id, _)| id).filter(is_new).collect(),
        })
    }
}
