//! Each hero's experience and Renown. The game's copy of the sheet holds the totals, and the ledger how they came about.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Advance, Currency, Price, Ware};
use crate::game::{Game, words};
use crate::limits::clipped;
use crate::rules::{Character, CharacterId};
use crate::table::{Action, CombatantId, Event, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LedgerEntry {
    /// By their sheet, since a hero who misses a night comes back as another combatant.
    hero: CharacterId,
    pub night: usize,
    /// Below 0 for what was spent.
    pub amount: i32,
    pub currency: Currency,
    pub reason: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    advance: Option<Advance>,
}

/// An amount below 0 takes some back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub experience: i16,
    pub renown: i16,
    pub reason: String,
}

impl Award {
    const REPORTED: RangeInclusive<i16> = 1..=3;
    pub const PROVENANCE: &str = "The full game is reported to give 1 to 3 experience a night. That is not in the Quickstart, so the choice is yours.";

    /// What a night is worth until the narrator says otherwise.
    pub fn usual() -> Self {
        Self { experience: (Self::REPORTED.start() + Self::REPORTED.end()) / 2, ..Self::default() }
    }

    pub fn amounts(&self) -> impl Iterator<Item = (Currency, i16)> + use<> {
        Currency::ALL.into_iter().zip([self.experience, self.renown]).filter(|(_, amount)| *amount != 0)
    }
}

fn account(sheet: &Character) -> CharacterId {
    if sheet.id.as_str().is_empty() { sheet.name.as_str().into() } else { sheet.id.clone() }
}

impl Game {
    /// Oldest first.
    pub fn ledger(&self, sheet: &Character) -> impl DoubleEndedIterator<Item = &LedgerEntry> + use<'_> {
        let hero = account(sheet);
        self.campaign.ledger.iter().filter(move |entry| entry.hero == hero)
    }

    /// What the narrator last asked for it, or else what the full game is reported to.
    pub fn price(&self, ware: Ware) -> Option<Price> {
        self.campaign.prices.get(&ware).copied().or(ware.reported_price())
    }

    /// Why this sheet cannot take the advance, if it cannot.
    pub fn bar_to(sheet: &Character, advance: &Advance) -> Option<String> {
        match advance.made_on(sheet) {
            Some(sheet) => sheet.faults().into_iter().next(),
            None => Some(format!("{} has that already.", sheet.called())),
        }
    }

    /// `other` with what the hero who plays `sheet` has earned and bought, and in words what that adds to it. Whatever
    /// else `other` holds stays.
    pub fn carried_over(&self, sheet: &Character, other: &Character) -> (Character, Vec<String>) {
        let (mut other, mut gains) = (other.clone(), Vec::new());
        let advances = self.ledger(sheet).filter_map(|entry| entry.advance.as_ref());
        for advance in advances.filter(|advance| advance.made_on(sheet).is_none()) {
            if let Some(advanced) = advance.made_on(&other) {
                other = advanced;
                gains.push(advance.in_words());
            }
        }
        for currency in Currency::ALL {
            let (ours, theirs) = (currency.held_by(sheet), currency.held_by(&other));
            if self.ledger(sheet).any(|entry| entry.currency == currency) {
                *currency.on(&mut other) = Some(ours);
                gains.extend((ours != theirs).then(|| format!("{ours} {} in place of {theirs}", currency.name())));
            }
        }
        (other, gains)
    }

    /// The library's sheet as this hero would play it, so that taking an edit never costs them an advance.
    /// `None` if it is not theirs, or has nothing new.
    pub fn edited_sheet(&self, hero: CombatantId, in_library: &Character) -> Option<Arc<Character>> {
        let sheet = &self.table.get(hero).filter(|who| who.sheet.id == in_library.id)?.sheet;
        let (edited, _) = self.carried_over(sheet, in_library);
        (edited != **sheet).then(|| Arc::new(edited))
    }

    /// Returns whether anything changed.
    pub(super) fn reward(&mut self, heroes: &[CombatantId], award: &Award) -> bool {
        let reason = Some(clipped(award.reason.trim())).filter(|reason| !reason.is_empty()).unwrap_or("Awarded");
        let mut awarded = Vec::new();
        for &hero in heroes {
            for (currency, amount) in award.amounts() {
                if self.post(hero, currency, amount.into(), reason.into(), None).is_some() && !awarded.contains(&hero) {
                    awarded.push(hero);
                }
            }
        }
        if !awarded.is_empty() {
            self.record(words::award(&self.table, &awarded, award));
        }
        !awarded.is_empty()
    }

    /// One who is short pays what they have.
    pub(super) fn buy(&mut self, hero: CombatantId, advance: Advance, price: Price) -> Option<String> {
        let before = &self.table.get(hero)?.sheet;
        let sheet = advance.made_on(before).filter(|sheet| sheet.faults().is_empty())?;
        let (cost, what) = (advance.cost(price), advance.in_words());
        let short = cost.saturating_sub(price.currency.held_by(before));
        let step = format!("{}'s advance", before.called());
        self.change_sheet(hero, Arc::new(sheet));
        self.campaign_mut().prices.insert(advance.ware(), price);
        self.post(hero, price.currency, -i32::from(cost), words::purchase_reason(&what, short), Some(advance));
        self.record(words::purchase(&self.table, hero, &what, Price { amount: cost - short, ..price }));
        Some(step)
    }

    /// A total stops at 0, and the entry holds what really changed hands.
    fn post(
        &mut self,
        hero: CombatantId,
        currency: Currency,
        amount: i32,
        reason: String,
        advance: Option<Advance>,
    ) -> Option<()> {
        let mut sheet = Character::clone(&self.table.get(hero)?.sheet);
        let held = i32::from(currency.held_by(&sheet));
        let total = u16::try_from((held + amount).max(0)).unwrap_or(u16::MAX);
        let amount = Some(i32::from(total) - held).filter(|&amount| amount != 0 || advance.is_some())?;
        *currency.on(&mut sheet) = Some(total);
        let entry = LedgerEntry { hero: account(&sheet), night: self.night(), amount, currency, reason, advance };
        self.campaign_mut().ledger.push(entry);
        self.change_sheet(hero, Arc::new(sheet));
        Some(())
    }

    /// An advance moves no talent from its place on the sheet, so an open card can stay.
    fn change_sheet(&mut self, hero: CombatantId, sheet: Arc<Character>) {
        match self.table.combatants.iter_mut().find(|who| who.id == hero) {
            Some(who) if who.sheet.attributes == sheet.attributes => who.sheet = sheet,
            _ => self.table.apply(&Action::UpdateSheet(hero, sheet), &mut Vec::new()),
        }
    }

    pub(super) fn adopt(&mut self, hero: CombatantId, in_library: Arc<Character>) -> Option<String> {
        let mut sheet = Character::clone(&self.table.get(hero).filter(|who| who.sheet.id != in_library.id)?.sheet);
        let old = account(&sheet);
        (sheet.id, sheet.face) = (in_library.id.clone(), in_library.face.clone());
        let entries = self.campaign_mut().ledger.iter_mut().filter(|entry| entry.hero == old);
        entries.for_each(|entry| entry.hero = account(&sheet));
        let step = format!("{}'s own sheet", sheet.called());
        self.change_sheet(hero, Arc::new(sheet));
        Some(step)
    }

    /// A hero who leaves the table finds their advances waiting when they come back.
    pub(super) fn keep_absent_sheets(&mut self, before: &Table, action: &Action, events: &[Event]) -> Option<()> {
        match (action, events) {
            (Action::Remove(hero), _) => {
                let sheet = Arc::clone(&before.get(*hero)?.sheet);
                self.ledger(&sheet).next()?;
                let away = &mut self.campaign_mut().away;
                away.retain(|other| !other.is_same_as(&sheet));
                away.push(sheet);
            }
            (Action::AddHero { sheet, .. }, [Event::Arrived(hero), ..]) => {
                let place = self.campaign.away.iter().position(|other| other.is_same_as(sheet))?;
                let played = self.campaign_mut().away.remove(place);
                let (sheet, _) = self.carried_over(&played, sheet);
                self.table.apply(&Action::UpdateSheet(*hero, Arc::new(sheet)), &mut Vec::new());
            }
            _ => {}
        }
        Some(())
    }
}
