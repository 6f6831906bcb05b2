//! What a story may do to a fight, in terms that know nothing of any one story.

use serde::{Deserialize, Serialize};

use super::{Card, Combatant, CueKey, Seat, Table, Task};
use crate::rules::is_default;
use crate::rules::spend::Spend;

/// A Momentum spend of the story's own. Only one of a card's offers can be bought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub name: String,
    pub price: u8,
}

/// What a story adds to the card of one of its tests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub cue: CueKey,
    /// It takes the Movement Action too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub movement: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub most_helpers: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers: Vec<Offer>,
    /// The Threat for which a failure succeeds after all.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_cost: Option<u8>,
}

/// Extra d20s for attacks on anyone who bears a tag. It lasts until the scene ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub name: String,
    pub against: String,
    pub dice: u8,
    /// It lapses while one of the target's untagged friends is in contact with the attacker's side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unless_engaged: bool,
}

impl Combatant {
    pub fn bears(&self, tag: &str) -> bool {
        self.tags.iter().any(|borne| borne.text == tag)
    }
}

impl Card {
    pub fn offers(&self) -> impl Iterator<Item = (Spend, &Offer)> {
        let offers = self.terms.iter().flat_map(|terms| &terms.offers);
        (0..=u8::MAX).zip(offers).map(|(number, offer)| (Spend::Offer { number, price: offer.price }, offer))
    }

    pub fn spend_name(&self, spend: Spend) -> &str {
        self.offers().find(|(offered, _)| *offered == spend).map_or(spend.name(), |(_, offer)| &offer.name)
    }
}

impl Table {
    /// The modifiers that bear on an attack, each with whether it applies.
    #[inline]
    pub fn modifiers<'a>(&'a self, card: &'a Card) -> impl Iterator<Item = (&'a Modifier, bool)> {
        self.scene.modifiers.iter().filter_map(move |modifier| {
            let target = self.get(card.target().filter(|_| matches!(card.task, Task::Attack(_)))?)?;
            let engages = |friend: &Combatant| {
                let mut contacts = self.contacts_of(friend.id).filter_map(|id| self.get(id));
                !friend.bears(&modifier.against) && contacts.any(|other| other.side != friend.side)
            };
            let lapsed = modifier.unless_engaged && self.side(target.side).any(engages);
            let overruled = card.part(Seat::ACTOR)?.overruled.contains(&modifier.name);
            target.bears(&modifier.against).then_some((modifier, lapsed == overruled))
        })
    }
}
