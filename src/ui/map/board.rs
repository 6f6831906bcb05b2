//! All that the map shows, as plain values. Laying out and painting need nothing else of the game.

use std::sync::Arc;

use crate::game::{Figure, Game, PlayerView, Scenery};
use crate::rules::Crop;
use crate::rules::Range;
use crate::rules::health::State;
use crate::table::map::{Map, Point, Zone, ZoneId};
use crate::table::{Card, Combatant, CombatantId, Place, Side};
use crate::ui::kit::face::Face;

/// The most letters under a token.
const LONGEST_NAME: usize = 12;

pub struct Board {
    pub map: Option<Arc<Map>>,
    pub scenery: Scenery,
    pub tokens: Vec<Token>,
    pub contacts: Vec<(CombatantId, CombatantId)>,
    /// The zone from which every zone's range is shown.
    pub viewpoint: Option<ZoneId>,
}

pub struct Token {
    pub id: CombatantId,
    pub name: Arc<str>,
    pub short_name: String,
    /// The digit that picks it. The players have none.
    pub key: Option<u8>,
    /// The stored picture on its face.
    portrait: Option<String>,
    crop: Option<Crop>,
    likeness: String,
    pub side: Side,
    /// How it is holding up, from 1 down to 0, unless that is kept from whoever is looking.
    pub vigour: Option<f32>,
    /// How many stand, in a pack.
    pub count: Option<u8>,
    pub place: Option<Place>,
    pub acted: bool,
    pub defeated: bool,
    /// From the players.
    pub hidden: bool,
    pub part: Option<Part>,
}

impl Token {
    pub fn face(&self) -> Face<'_> {
        Face { portrait: self.portrait.as_deref(), crop: self.crop, likeness: &self.likeness, side: self.side }
    }
}

/// A token's part in what is being settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Selected,
    Target,
}

impl Board {
    /// Everything, as the narrator sees it. Ranges are from the token in hand, or else the selected one.
    pub fn of(game: &Game, in_hand: Option<CombatantId>) -> Self {
        let table = &game.table;
        let parts = [(game.selected(), Part::Selected), (game.card.as_ref().and_then(Card::target), Part::Target)];
        let keys: Vec<_> = table.numbered().map(|who| who.id).zip([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]).collect();
        let token = |who: &Combatant| Token {
            id: who.id,
            name: who.name.clone(),
            short_name: shorten(&who.short_name, LONGEST_NAME),
            key: keys.iter().find(|(id, _)| *id == who.id).map(|&(_, key)| key),
            portrait: who.sheet.portrait.clone(),
            crop: who.sheet.crop,
            likeness: who.sheet.likeness().into(),
            side: who.side,
            vigour: Some(who.health.vigour(&who.sheet)),
            count: who.minions(),
            place: who.place,
            acted: table.has_acted(who),
            defeated: who.is_down(),
            hidden: who.hidden,
            part: parts.iter().find(|(id, _)| *id == Some(who.id)).map(|&(_, part)| part),
        };
        Self {
            map: table.scene.map.clone(),
            scenery: game.scenery(),
            tokens: table.combatants.iter().map(token).collect(),
            contacts: table.contacts.clone(),
            viewpoint: in_hand.or(game.selected()).and_then(|id| table.get(id)?.zone()),
        }
    }

    /// What the players see. Whoever is acting is ringed.
    pub fn seen(view: &PlayerView) -> Self {
        let token = |who: &Figure| Token {
            id: who.id,
            name: who.name.clone(),
            short_name: shorten(&who.short_name, LONGEST_NAME),
            key: None,
            portrait: who.portrait.clone(),
            crop: who.crop,
            likeness: who.likeness.clone(),
            side: who.side,
            vigour: who.numbers.as_ref().map(|numbers| numbers.vigour),
            count: who.numbers.as_ref().and_then(|numbers| numbers.minions),
            place: who.place,
            acted: who.acted,
            defeated: who.state >= State::BlackedOut,
            hidden: false,
            part: (view.acting == Some(who.id)).then_some(Part::Selected),
        };
        let tokens = view.figures.iter().map(token).collect();
        Self {
            map: view.map.clone(),
            scenery: view.scenery.clone(),
            tokens,
            contacts: view.contacts.clone(),
            viewpoint: None,
        }
    }

    pub fn zone_of(&self, token: &Token) -> Option<&Zone> {
        self.map.as_ref()?.zone(token.place?.zone)
    }

    pub fn zone_at(&self, point: Point) -> Option<&Zone> {
        self.map.as_ref()?.zone_at(point).filter(|zone| !self.scenery.absent.contains(&zone.id))
    }

    pub fn range_to(&self, zone: ZoneId) -> Option<Range> {
        Some(self.map.as_ref()?.route(self.viewpoint?, zone).range)
    }

    pub fn touching(&self, id: CombatantId) -> impl Iterator<Item = &Token> {
        let touches = move |other| self.contacts.contains(&(id, other)) || self.contacts.contains(&(other, id));
        self.tokens.iter().filter(move |other| touches(other.id))
    }

    /// A token's state in words, for its tooltip and for screen readers.
    pub fn describe(&self, token: &Token) -> String {
        let touching: Vec<&str> = self.touching(token.id).map(|other| &*other.name).collect();
        let facts = [
            self.zone_of(token).map(|zone| zone.name.clone()),
            token.count.filter(|_| !token.defeated).map(|count| format!("{count} standing")),
            (token.acted || token.defeated).then(|| if token.defeated { "down" } else { "acted" }.into()),
            token.hidden.then(|| "hidden".into()),
            (token.part == Some(Part::Target)).then(|| "target".into()),
            (!touching.is_empty()).then(|| format!("in contact with {}", touching.join(", "))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// Cuts a long name short, but keeps the letter or number at its end.
pub fn shorten(name: &str, letters: usize) -> String {
    if name.chars().count() <= letters {
        return name.into();
    }
    let mark = name.rfind(' ').map(|space| &name[space..]).filter(|mark| mark.len() <= 3).unwrap_or_default();
    let start: String = name.chars().take(letters.saturating_sub(2 + mark.len()).max(1)).collect();
    format!("{}…{mark}", start.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn initials_tell_like_foes_apart() {
        let names = ["John Carter", "Sola", "Raiders B", "White ape 12", "дея торис", " "];
        assert_eq!(names.map(crate::rules::initials), ["JC", "So", "RB", "W12", "ДТ", "?"]);
    }

    #[test]
    fn a_long_name_keeps_its_number() {
        let names = ["Lieutenant 2", "Zodangan veteran 3", "Źdźisław the Unready"];
        assert_eq!(names.map(|name| shorten(name, LONGEST_NAME)), ["Lieutenant 2", "Zodangan… 3", "Źdźisław t…"]);
    }
}
