//! The heroes that travel in an exported adventure, and join the library that imports it.

use std::sync::Arc;

use super::{Entry, Library};
use crate::adventure::Adventure;
use crate::rules::Character;

/// Copies in the narrator's own heroes that its party names, without the notes on them.
pub(super) fn gather(adventure: &mut Adventure, library: &Library) {
    let own = adventure.party.iter().filter_map(|id| library.characters.get(id.as_str()));
    for sheet in own.filter(|entry| !entry.is_bundled() && !entry.is_deleted()).map(Entry::document) {
        let mut sheet = Character::clone(sheet);
        sheet.notes.clear();
        adventure.heroes.retain(|held| held.id != sheet.id);
        adventure.heroes.push(Arc::new(sheet));
    }
}

/// Puts each hero that it has brought in the library, beside any namesake. Returns a sentence for each newcomer.
pub(super) fn lodge(adventure: &mut Adventure, library: &mut Library) -> Vec<String> {
    let mut news = Vec::new();
    for hero in std::mem::take(&mut adventure.heroes) {
        let here = library.cast().find(|sheet| is_same(sheet, &hero)).map(|sheet| sheet.id.as_str().to_owned());
        let id = here.unwrap_or_else(|| {
            let (shelf, sheet) = (&mut library.characters, Character::clone(&hero));
            let id = if shelf.twin(&sheet).is_some() { shelf.add_copy(sheet) } else { shelf.add(sheet) };
            news.extend(shelf.document(&id).map(|sheet| format!("{} has joined your characters", sheet.name)));
            id
        });
        if id != hero.id.as_str() {
            adventure.recast(&hero, &id.as_str().into());
        }
    }
    news
}

/// Whether `here` is this hero, perhaps as an earlier import numbered them.
fn is_same(here: &Character, hero: &Character) -> bool {
    let number = here.name.strip_prefix(&hero.name);
    let mut likened = hero.clone();
    (likened.id, likened.name, likened.short_name) = (here.id.clone(), here.name.clone(), here.short_name.clone());
    (likened.face, likened.portrait, likened.notes) = (here.face.clone(), here.portrait.clone(), here.notes.clone());
    likened.crop = here.crop;
    number.is_some_and(|number| number.is_empty() || number.trim().parse::<u16>().is_ok()) && likened == *here
}
