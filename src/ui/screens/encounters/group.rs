//! One group of foes or allies, at the start or in a wave: who, how many and where.

use std::sync::Arc;

use egui::{Label, Ui, vec2};

use super::party::heroes;
use crate::rules::{Character, CharacterId, Rank};
use crate::store::Library;
use crate::table::map::{Zone, ZoneId};
use crate::table::{Combatant, Count, Encounter, FoeGroup, Side};
use crate::ui::kit::shelf_list::{self, Listed};
use crate::ui::kit::widgets::{self, Chip, Number, Stepper};
use crate::ui::kit::{form, sheet_menu, theme};

const CAPTION: f32 = 78.0;
pub const MOST: u8 = 99;

/// What every group on the page is edited against.
pub struct GroupContext<'a> {
    /// As it was when the frame began.
    pub encounter: &'a Encounter,
    pub library: &'a Library,
    pub party: &'a [Arc<Character>],
    /// That of the groups.
    pub side: Side,
    /// The tokens of each group that has yet to be shown.
    pub tokens: std::vec::IntoIter<Vec<Combatant>>,
}

impl<'a> GroupContext<'a> {
    /// Everyone who could be added, with the weakest rank first.
    pub fn foes(&self) -> Vec<&'a Arc<Character>> {
        let lost = self.encounter.cast.iter().filter(|sheet| self.library.character(sheet.id.as_str()).is_none());
        let mut foes: Vec<_> = lost.chain(self.library.cast()).collect();
        foes.sort_by_key(|sheet| std::cmp::Reverse(sheet.rank));
        foes
    }

    /// A minion for each hero, or one of anybody else.
    pub fn group(&self, sheet: &Character) -> FoeGroup {
        let count =
            if sheet.rank == Rank::Minion { Count::OneMorePer { heroes: 1, base: 0 } } else { Count::default() };
        FoeGroup { who: sheet.id.clone(), count, ..FoeGroup::default() }
    }

    /// Someone who is neither in the party nor in the fight, and a hero if one is to be had.
    pub fn likeliest_ally(&self) -> Option<FoeGroup> {
        let is_here = |sheet: &Character| self.party.iter().chain(&self.encounter.cast).any(|it| it.id == sheet.id);
        self.library.cast().min_by_key(|sheet| (is_here(sheet), sheet.rank)).map(|sheet| self.group(sheet))
    }

    /// A button that searches the whole library. Returns a group of whoever is picked.
    pub fn menu(&self, ui: &mut Ui, text: &str, name: &str) -> Option<FoeGroup> {
        sheet_menu::show(ui, text, name, self.foes()).map(|sheet| self.group(sheet))
    }
}

/// `name` tells its controls from those of other groups. Returns whether it stays.
pub fn show(ui: &mut Ui, group: &mut FoeGroup, name: &str, context: &mut GroupContext) -> bool {
    let tokens = context.tokens.next().unwrap_or_default();
    let Some(sheet) = context.encounter.sheet(&group.who) else { return true };
    let mut stays = true;
    let controls = |ui: &mut Ui| {
        stays = !form::remove_button(ui, name);
        let hidden = ui.add(Chip::new("Hidden", group.hidden).name(format!("{name} hidden")));
        group.hidden ^= hidden.on_hover_text("Kept off the players' screen until you reveal them").clicked();
    };
    form::ends(ui, controls, |ui| {
        let ink = if context.side == Side::Foes { theme::palette(ui).foe } else { theme::palette(ui).hero };
        sheet.mark(ui, context.library.pictures());
        ui.label(theme::strong(shelf_list::title(&**sheet)).size(16.0).color(ink));
        let about = match context.side {
            Side::Heroes if context.party.iter().any(|hero| hero.id == sheet.id) => {
                "Ally · in this party already".into()
            }
            Side::Heroes => format!("Ally · {}", roll_call(sheet, &tokens)),
            Side::Foes => roll_call(sheet, &tokens),
        };
        ui.add(Label::new(theme::quiet(about)).truncate());
    });
    row(ui, "How many", |ui| {
        how_many(ui, &mut group.count, name, context.party.len());
        if sheet.rank == Rank::Minion && !tokens.is_empty() {
            ui.add_space(12.0);
            form::caption(ui, "Packs", 0.0);
            let mut packs = u8::try_from(tokens.len()).unwrap_or(u8::MAX);
            if stepper(ui, &format!("{name} packs"), &mut packs, 1) {
                group.packs = packs;
            }
        }
    });
    if let Count::ByParty(_) = group.count {
        row(ui, "Against", |ui| by_party(ui, &mut group.count, name, context.party.len()));
    }
    zones(ui, "Where", &format!("{name} in"), context.encounter.zones(), &mut group.zones);
    if let Some(zone) = behind_obstacle(context.encounter, group) {
        widgets::warning(
            ui,
            format!("An obstacle lies between {} and the heroes, and may keep them apart.", zone.name),
        );
    }
    stays
}

/// Foes with no ranged attack are easy meat there, and the forecast alone would not say why.
fn behind_obstacle<'a>(encounter: &'a Encounter, group: &FoeGroup) -> Option<&'a Zone> {
    encounter.zones().iter().find(|zone| group.zones.contains(&zone.id) && encounter.is_behind_obstacle(zone.id))
}

/// Their rank, and their names as the table will know them.
fn roll_call(sheet: &Character, tokens: &[Combatant]) -> String {
    let name = |who: &Combatant| who.minions().map_or(who.name.to_string(), |size| format!("{} ×{size}", who.name));
    let names = match tokens {
        [] => "none for this party".into(),
        [only] if name(only) == sheet.name => return sheet.rank.name().into(),
        _ => tokens.iter().map(name).collect::<Vec<_>>().join(", "),
    };
    format!("{} · {names}", sheet.rank.name())
}

fn how_many(ui: &mut Ui, count: &mut Count, name: &str, party: usize) {
    let mut number = count.against(party);
    if stepper(ui, &format!("{name} count"), &mut number, 0) {
        count.set_against(party, number);
    }
    // Each gives this party the number that it has now, if it can.
    let per = |heroes| {
        let more = Count::OneMorePer { heroes, base: 0 }.against(party);
        Count::OneMorePer { heroes, base: number.saturating_sub(more) }
    };
    let ways = [Count::Exactly(number), per(1), per(2), per(3), Count::ByParty(count.by_party(party))];
    let ways = ways.map(|way| (scaling(&way), way));
    if let Some((_, way)) = form::pick(ui, &format!("{name} scaling"), &scaling(count), ways, |(text, _)| text) {
        *count = way;
    }
}

fn scaling(count: &Count) -> String {
    match *count {
        Count::Exactly(_) => "The same for any party".into(),
        Count::OneMorePer { heroes: 1, .. } => "One more for each hero".into(),
        Count::OneMorePer { heroes, .. } => format!("One more for every {heroes} heroes"),
        Count::ByParty(_) => "Set for each size of party".into(),
    }
}

fn by_party(ui: &mut Ui, count: &mut Count, name: &str, party: usize) {
    let (mut counts, mut changed) = (count.by_party(party), false);
    for (number, size) in counts.iter_mut().zip(1..) {
        // A count stays on the line of its party's size.
        if ui.available_size_before_wrap().x < 80.0 {
            ui.end_row();
        }
        form::caption(ui, &format!("{} →", if size == 1 { heroes(size) } else { size.to_string() }), 0.0);
        let ink = if size == party { theme::palette(ui).brass } else { theme::palette(ui).text };
        let number = Number::new(format!("{name} against {}", heroes(size)), number).range(0..=MOST);
        changed |= ui.add(number.colour(ink)).changed();
        ui.add_space(18.0);
    }
    if changed {
        *count = Count::ByParty(counts);
    }
}

/// Returns whether the number has changed.
pub fn stepper<N: egui::emath::Numeric + From<u8>>(ui: &mut Ui, name: &str, value: &mut N, least: u8) -> bool {
    ui.add(Stepper::new(name, value).range(least.into()..=MOST.into())).changed()
}

pub fn row(ui: &mut Ui, caption: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::captioned(ui, caption, CAPTION, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 4.0);
        contents(ui);
    });
}

/// A chip for each zone, if there are any. Each is named `lead` and then the zone's name.
pub fn zones(ui: &mut Ui, caption: &str, lead: &str, all: &[Zone], chosen: &mut Vec<ZoneId>) {
    if all.is_empty() {
        return;
    }
    row(ui, caption, |ui| {
        for zone in all {
            let on = chosen.contains(&zone.id);
            if ui.add(Chip::new(&zone.name, on).name(format!("{lead} {}", zone.name))).clicked() {
                chosen.retain(|&id| id != zone.id);
                chosen.extend((!on).then_some(zone.id));
            }
        }
    });
}

/// A chip that is on or off.
pub fn flag(ui: &mut Ui, name: &str, text: &str, on: &mut bool, about: &str) {
    *on ^= ui.add(Chip::new(text, *on).name(format!("{name}: {text}"))).on_hover_text(about).clicked();
}

/// A menu of those who make up these groups.
pub fn whom<'a>(
    ui: &mut Ui,
    name: &str,
    who: &mut CharacterId,
    groups: impl Iterator<Item = &'a FoeGroup>,
    encounter: &Encounter,
) {
    let ids: Vec<_> = groups.map(|group| &group.who).collect();
    let sheets = encounter.cast.iter().filter(|sheet| ids.contains(&&sheet.id));
    let current = encounter.sheet(who).map_or("", |sheet| &sheet.name);
    if let Some(sheet) = form::pick(ui, &format!("{name} who"), current, sheets, |sheet| &sheet.name) {
        *who = sheet.id.clone();
    }
}
