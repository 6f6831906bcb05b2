//! What a story remembers: flags, counters and secrets.

use serde::{Deserialize, Serialize};

use super::writing::fresh;
use super::{Adventure, CounterId, FlagId, Mention, SecretId};

/// Something that has happened, or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flag {
    pub id: FlagId,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryCounter {
    pub id: CounterId,
    pub name: String,
    #[serde(default)]
    pub start: u8,
}

/// A fact that the players see only once they have learned it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Secret {
    pub id: SecretId,
    pub text: String,
}

/// What the three have in common, for an author.
pub trait Remembered: Sized + 'static {
    type Id: Clone + PartialEq + std::fmt::Display;
    const NOUN: &'static str;

    fn all(adventure: &mut Adventure) -> &mut Vec<Self>;
    fn id(&self) -> &Self::Id;
    fn mention(&self) -> Mention<'_>;
    fn words(&self) -> &str;
    fn words_mut(&mut self) -> &mut String;
    /// Adds one that has no words yet.
    fn add_to(adventure: &mut Adventure) -> Self::Id;
}

macro_rules! remembered {
    ($kind:ty, $id:ty, $noun:literal, $list:ident, $words:ident, $mention:ident) => {
        impl Remembered for $kind {
            type Id = $id;
            const NOUN: &'static str = $noun;

            fn all(adventure: &mut Adventure) -> &mut Vec<Self> {
                &mut adventure.$list
            }

            fn id(&self) -> &$id {
                &self.id
            }

            fn mention(&self) -> Mention<'_> {
                Mention::$mention(&self.id)
            }

            fn words(&self) -> &str {
                &self.$words
            }

            fn words_mut(&mut self) -> &mut String {
                &mut self.$words
            }

            fn add_to(adventure: &mut Adventure) -> $id {
                let id: $id = fresh($noun);
                adventure.$list.push(Self { id: id.clone(), ..Self::default() });
                id
            }
        }
    };
}

remembered!(Flag, FlagId, "flag", flags, name, Flag);
remembered!(StoryCounter, CounterId, "counter", counters, name, Counter);
remembered!(Secret, SecretId, "secret", secrets, text, Secret);
