use serde::{Deserialize, Deserializer, Serialize};

/// What a span of words stands for. Views choose the colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Plain,
    /// Bookkeeping after the sentence.
    Quiet,
    Strong,
    /// The name of someone on the players' side.
    Friend,
    Foe,
    /// The narrator's own words.
    Note,
}

/// Who may read a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    #[default]
    Everyone,
    /// The other side's numbers, which the players see if the narrator chooses.
    Numbers,
    /// Words that were read aloud, which the players also see unless the narrator chooses not.
    Listeners,
    Narrator,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tone: Tone,
    #[serde(default, skip_serializing_if = "is_default")]
    pub audience: Audience,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Spare room in its lists would be a quarter of a long log's memory.
fn snug<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    Vec::deserialize(deserializer).map(|list| list.into_boxed_slice().into())
}

/// A run of spans.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Line(#[serde(deserialize_with = "snug")] pub Vec<Span>);

impl Line {
    /// Adds words, joining them to the last span where they look alike.
    pub fn push(&mut self, text: impl AsRef<str>, tone: Tone, audience: Audience) {
        let text = text.as_ref();
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.tone == tone && last.audience == audience => last.text.push_str(text),
            _ => self.0.push(Span { text: text.into(), tone, audience }),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The spans for these audiences, less the bookkeeping, or `None` if there are none.
    pub fn only(&self, audiences: &[Audience]) -> Option<Self> {
        let is_theirs = |span: &&Span| audiences.contains(&span.audience) && span.tone != Tone::Quiet;
        let mut line = Self(self.0.iter().filter(is_theirs).cloned().collect());
        let first = line.0.first_mut()?;
        first.text = first.text.trim_start().into();
        Some(line)
    }

    pub fn keep_from_players(&mut self) {
        self.0.iter_mut().for_each(|span| span.audience = Audience::Narrator);
    }

    /// Every word, for the narrator.
    pub fn text(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }
}

/// What an entry means for a summary of the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    #[default]
    None,
    /// Worth retelling.
    Landmark,
    /// A turn of the story, which is retold in these words and not in the entry's.
    Tale(Line),
    /// A night's play begins here.
    Night,
    /// A landmark that gives away the secret with this id.
    Reveals(String),
    /// Takes back the last time that this secret was given away.
    Retracts(String),
}

/// One moment at the table. It holds words, not events, so a corrected rule never rewrites it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "Id: Deserialize<'de>"))]
pub struct Entry<Id> {
    pub scene: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
    /// The scene and the round are the narrator's secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret_heading: bool,
    /// Those who took part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub who: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mark: Mark,
    pub sentence: Line,
    /// Dice and sums, shown when the entry is opened.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "snug")]
    pub details: Vec<Line>,
}

impl<Id> Entry<Id> {
    /// The title of the group that this entry falls under.
    pub fn heading(&self) -> String {
        match self.round {
            Some(round) => format!("{} · Round {round}", self.scene),
            None => self.scene.clone(),
        }
    }

    pub fn shares_heading(&self, other: &Self) -> bool {
        self.round == other.round && self.scene == other.scene
    }
}

/// Entries, oldest first. Copies share their entries, so a snapshot costs the same however long the log is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Log<Id>(rpds::VectorSync<Entry<Id>>);

impl<Id> Default for Log<Id> {
    fn default() -> Self {
        Self(rpds::Vector::new_sync())
    }
}

impl<Id> FromIterator<Entry<Id>> for Log<Id> {
    fn from_iter<I: IntoIterator<Item = Entry<Id>>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl<Id> Log<Id> {
    pub fn push(&mut self, entry: Entry<Id>) {
        self.0.push_back_mut(entry);
    }

    /// Only for an entry that no copy of the log has yet, since [`Self::shared_len`] trusts all but the end.
    pub fn add_details(&mut self, position: usize, details: Vec<Line>)
    where
        Id: Clone,
    {
        if !details.is_empty()
            && let Some(entry) = self.0.get_mut(position)
        {
            entry.details.extend(details);
        }
    }

    pub fn truncate(&mut self, len: usize) {
        while self.len() > len {
            self.0.drop_last_mut();
        }
    }

    /// The same log with its entries changed, which holds no second copy of them on the way.
    pub fn amended(mut self, mut amend: impl FnMut(&mut Entry<Id>)) -> Self
    where
        Id: Clone,
    {
        (0..self.len()).for_each(|position| amend(&mut self.0[position]));
        self
    }

    /// How many entries both start with. Between copies of one log, this costs only as much as they differ.
    pub fn shared_len(&self, other: &Self) -> usize
    where
        Id: PartialEq,
    {
        let most = self.len().min(other.len());
        // Only the end of a log changes, so two that hold the very same entry agree on all before it.
        let known = (0..most).rfind(|&at| std::ptr::eq(&self.0[at], &other.0[at])).map_or(0, |at| at + 1);
        (known..most).find(|&at| self.0[at] != other.0[at]).unwrap_or(most)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, position: usize) -> Option<&Entry<Id>> {
        self.0.get(position)
    }

    pub fn last(&self) -> Option<&Entry<Id>> {
        self.0.last()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Entry<Id>> + ExactSizeIterator {
        self.0.iter()
    }
}
