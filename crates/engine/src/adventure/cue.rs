//! What the narrator can set off in a beat, when, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{BeatId, CounterId, FlagId, SecretId};
use crate::rules::{CharacterId, Pair, is_default};
use crate::table::{CueKey, Peril, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Condition {
    Is(FlagId),
    Not(FlagId),
    AtLeast(CounterId, u8),
    Below(CounterId, u8),
    /// This cue has been played.
    Played(CueKey),
    /// This round of a fight has begun.
    Round(u16),
    /// The beat's fight is under way, and neither side is beaten.
    Fighting,
    /// The beat's fight ended, or stands, won by the heroes.
    HeroesWon,
    /// Also by flight or surrender.
    HeroesLost,
    /// The heroes fled the beat's fight or, in a beat with none, the fight of the beat before.
    HeroesFled,
    /// It is this side's turn.
    TurnOf(Side),
    /// Someone with this sheet is at the table, standing or not, and is neither slain nor fled.
    Present(CharacterId),
    Absent(CharacterId),
    Any(Vec<Condition>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Set(FlagId),
    Clear(FlagId),
    Add(CounterId, i8),
    Learn(SecretId),
    /// Adds to Threat, or spends it.
    Threat(i8),
    /// So many of a foe from the fight's cast, at the usual price in Threat.
    Reinforce(CharacterId, u8),
    /// The same, unknown to the players.
    ReinforceHidden(CharacterId, u8),
    /// Tags whoever made the test, and their helpers.
    Tag(String),
    /// Takes the tag off everyone.
    Untag(String),
    /// Each hero loses an Affliction of their player's choice.
    ShedAffliction,
    /// The heroes get their stowed weapons back.
    Rearm,
    EndScene {
        rest: bool,
    },
    /// Takes the map and the foes off the table.
    ClearTable,
    /// A line for the log and the players' screen.
    Tell(String),
    Go(BeatId),
}

/// An event or a test. It is offered while its conditions hold, and waits for the narrator.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    pub id: CueKey,
    pub title: String,
    /// To read aloud.
    #[serde(default, skip_serializing_if = "is_default")]
    pub read: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub advice: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<Condition>,
    /// It stays on offer after it is played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeats: bool,
    /// The story expects it now, so it stands out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pressing: bool,
    /// A counter to show beside the title.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shows: Option<CounterId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub test: Option<CueTest>,
    /// Happens when it is played, or when its test is applied, pass or fail.
    #[serde(default, skip_serializing_if = "is_default")]
    pub then: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Testers {
    /// One hero.
    #[default]
    One,
    /// Every hero. It passes if anyone does.
    Everyone,
    /// One hero against whomever the narrator picks.
    Opposed,
    /// One hero against a foe with this sheet, who resists with this pair at D1.
    Against(CharacterId, Pair),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CueTest {
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Testers,
    pub pair: Pair,
    pub difficulty: u8,
    /// The players know what it is for, so they see the cue's title.
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: bool,
    /// The name or id of the zone of the fight's map where it is done. Whoever tests or helps goes there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<String>,
    /// It takes no Conflict Action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free: bool,
    /// It takes the Movement Action too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub movement: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub most_helpers: Option<u8>,
    /// The damage to each who fails.
    #[serde(default, skip_serializing_if = "is_default")]
    pub peril: Peril,
    /// A failure succeeds after all, and adds this much Threat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_cost: Option<u8>,
    /// One of these can be bought with Momentum.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prizes: Vec<Prize>,
    /// Each Obtain Information learns the next of these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secrets: Vec<SecretId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pass: Vec<Effect>,
    /// Also for a success at a cost, in place of `pass`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fail: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub name: String,
    pub price: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub then: Vec<Effect>,
}

/// What the story adds to one of an encounter's triggers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TriggerRider {
    pub id: CueKey,
    /// The trigger is offered only while these hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub when: Vec<Condition>,
    /// It is still to come, on offer or not, until these hold. With none, it is to come only while it is on offer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub called_off: Vec<Condition>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub then: Vec<Effect>,
}

impl Cue {
    /// Whether playing it takes the story to another beat, whatever is rolled.
    pub fn leads_away(&self) -> bool {
        self.then.iter().any(|effect| matches!(effect, Effect::Go(_)))
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let tested = self.test.iter().flat_map(|test| {
            test.pass.iter().chain(&test.fail).chain(test.prizes.iter().flat_map(|prize| &prize.then))
        });
        self.then.iter().chain(tested)
    }
}
