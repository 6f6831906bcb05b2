//! What a story may do to a fight, in terms that know nothing of any one story.

use serde::{Deserialize, Serialize};

use super::map::ZoneId;
use super::{Card, Combatant, CombatantId, CueKey, Gait, Movement, Seat, Table, Task};
use crate::rules::is_default;
use crate::rules::spend::Spend;

/// A Momentum spend of the story's own. Only one of a card's offers can be bought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub name: String,
    pub price: u8,
}

/// What a story or a goal adds to the card of one of its tests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub cue: CueKey,
    /// The task that it counts toward.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<CueKey>,
    /// The players may see the card's title.
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: bool,
    /// Where it is done. Whoever tests or helps goes there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<ZoneId>,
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
    /// Those who make the test and their helpers, but not those who oppose it.
    pub fn testers(&self) -> impl Iterator<Item = CombatantId> {
        let parts = self.parts.iter().take(if self.is_opposed() { 1 } else { usize::MAX });
        parts.flat_map(|part| [part.who].into_iter().chain(part.helpers.iter().map(|helper| helper.who)))
    }

    pub fn offers(&self) -> impl Iterator<Item = (Spend, &Offer)> {
        let offers = self.terms.iter().flat_map(|terms| &terms.offers);
        (0..=u8::MAX).zip(offers).map(|(number, offer)| (Spend::Offer { number, price: offer.price }, offer))
    }

    pub fn spend_name(&self, spend: Spend) -> &str {
        self.offers().find(|(offered, _)| *offered == spend).map_or(spend.name(), |(_, offer)| &offer.name)
    }
}

impl Table {
    /// The moves that bring a card's testers and helpers to where its test is made.
    pub fn walks(&self, card: &Card) -> Vec<Movement> {
        let zone = card.terms.as_ref().and_then(|terms| terms.zone).filter(|&zone| self.has_zone(zone));
        let elsewhere =
            card.testers().filter(|&id| zone.is_some() && self.get(id).is_some_and(|who| who.zone() != zone));
        elsewhere.map(|who| Movement { who, to: zone.map(Into::into), contact: None, gait: Gait::Walk }).collect()
    }

    /// A walk through a Danger that stands between a card and its first roll.
    pub fn crossing(&self, card: &Card) -> Option<Movement> {
        let is_unrolled = card.parts.iter().all(|part| part.successes.is_none() && part.faces.get(0).is_none());
        self.walks(card).into_iter().find(|walk| is_unrolled && self.journey(walk).terrain.is_some())
    }

    /// The modifiers that bear on an attack, each with whether it applies.
    #[inline]
    pub fn modifiers<'a>(&'a self, card: &'a Card) -> impl Iterator<Item = (&'a Modifier, bool)> {
        self.scene.modifiers.iter().filter_map(move |modifier| {
            let target = self.get(card.target().filter(|_| matches!(card.task, Task::Attack(_)))?)?;
            let engages =
                |friend: &Combatant| !friend.bears(&modifier.against) && self.engaging(friend).next().is_some();
            let lapsed = modifier.unless_engaged && self.side(target.side).any(engages);
            let overruled = card.part(Seat::ACTOR)?.overruled.contains(&modifier.name);
            target.bears(&modifier.against).then_some((modifier, lapsed == overruled))
        })
    }
}
