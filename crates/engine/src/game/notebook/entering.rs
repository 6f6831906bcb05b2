//! The pages that write themselves: people met and secrets learned.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Notebook, PageKind, opening, title_of};
use crate::adventure::{Adventure, Secret, SecretId};
use crate::game::Game;
use crate::limits::LONGEST_TEXT;
use crate::names::fold;
use crate::rules::{Rank, is_default};
use crate::table::{Combatant, CombatantId, Side};

/// All that has ever been entered, so that a page that the narrator deletes stays deleted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Entered {
    #[serde(skip_serializing_if = "is_default")]
    names: BTreeSet<String>,
    /// The same people, who may yet be given other names.
    #[serde(skip_serializing_if = "is_default")]
    combatants: BTreeSet<CombatantId>,
    /// By [`key`].
    #[serde(skip_serializing_if = "is_default")]
    secrets: BTreeMap<String, BTreeSet<SecretId>>,
}

fn key(adventure: &Adventure) -> &str {
    Some(adventure.id.as_str()).filter(|id| !id.is_empty()).unwrap_or(&adventure.name)
}

/// The name to remember them by, unless they are one of a crowd or only a kind of beast.
fn known_as(who: &Combatant) -> Option<&str> {
    let sheet = &who.sheet;
    if !who.is_numbered() {
        return who.minions().is_none_or(|count| count == 1).then_some(&*who.name);
    }
    let is_someone = match sheet.rank {
        Rank::Hero | Rank::Villain => true,
        Rank::Minion => false,
        Rank::Monster if *who.name != *sheet.name => false,
        // The bestiary's beasts have the name of their kind for an id.
        Rank::Monster => who.side == Side::Heroes || !sheet.beast || fold(sheet.id.as_str()) != fold(&sheet.name),
    };
    (is_someone && sheet.name != sheet.rank.name()).then_some(&sheet.name)
}

fn introduction(who: &Combatant, place: &str) -> String {
    let (sheet, role) = (&who.sheet, if who.side == Side::Heroes { "an ally" } else { "a foe" });
    let station = [sheet.race.trim(), sheet.title.trim()].into_iter().filter(|words| !words.is_empty());
    let station: String = station.map(|words| format!("{words}. ")).collect();
    let background = opening(&sheet.background, LONGEST_TEXT / 2);
    format!("{station}Met as {role}{place}.\n\n{background}").trim_end().into()
}

fn account(secret: &Secret, adventure: &Adventure) -> String {
    format!("{}\n\nLearned in {}.", secret.text, adventure.name)
}

impl Notebook {
    fn meet(&mut self, who: &Combatant, name: &str, place: &str) -> Option<()> {
        let entered = Arc::make_mut(&mut self.entered);
        entered.names.insert(name.into());
        if !entered.combatants.insert(who.id) {
            // They have been renamed. The page follows, unless the narrator has given it a title.
            let page = self.pages().find(|page| page.about == Some(who.id))?;
            let id = self.entered.names.contains(&page.title).then_some(page.id)?;
            return self.rename(id, name);
        }
        if self.titled(name).is_some() {
            return None;
        }
        let id = self.add(PageKind::Person, name, introduction(who, place))?;
        self.edit(id, |page| page.about = Some(who.id))
    }

    fn learn(&mut self, secret: &Secret, adventure: &Adventure) {
        Arc::make_mut(&mut self.entered).secrets.entry(key(adventure).into()).or_default().insert(secret.id.clone());
        self.add(PageKind::Secret, &title_of(&secret.text), account(secret, adventure));
    }

    /// Takes out the page of a secret that was ticked by mistake, unless the narrator has written on it.
    pub(in crate::game) fn unlearn(&mut self, id: &SecretId, adventure: &Adventure) -> Option<()> {
        let text = account(adventure.secret(id)?, adventure);
        let page = self.pages().find(|page| page.text == text)?.id;
        Arc::make_mut(&mut self.entered).secrets.get_mut(key(adventure))?.remove(id);
        self.delete(page)
    }
}

impl Game {
    /// Enters whoever is newly in the players' sight, and whatever they have newly learned.
    pub(in crate::game) fn keep_notebook(&mut self) {
        let is_in_party = |who: &Combatant| who.side == Side::Heroes && who.is_hero() && !who.ally;
        for who in self.table.combatants.iter().filter(|who| !who.hidden && !is_in_party(who)) {
            if let Some(name) = known_as(who).filter(|&name| !self.notebook.entered.names.contains(name)) {
                let place = match (self.scene_name().trim(), &self.story) {
                    ("", _) => String::new(),
                    (scene, Some(story)) => format!(" in “{scene}”, during {}", story.adventure.name),
                    (scene, None) => format!(" in “{scene}”"),
                };
                self.notebook.meet(who, name, &place);
            }
        }
        let Some(story) = &self.story else { return };
        for id in &story.learned {
            let entered = self.notebook.entered.secrets.get(key(&story.adventure));
            if entered.is_none_or(|entered| !entered.contains(id))
                && let Some(secret) = story.adventure.secret(id)
            {
                self.notebook.learn(secret, &story.adventure);
            }
        }
    }
}
