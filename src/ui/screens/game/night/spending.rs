//! Buying one advance for one hero.

use egui::{Context, Ui};

use crate::game::{Advance, CampaignMove, Currency, Game, Price, Ware, words};
use crate::names::sort_key;
use crate::rules::{Attribute, Character, Talent};
use crate::table::CombatantId;
use crate::ui::kit::dialog::{self, Answer};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Field};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::game::play::Play;

pub struct Spending {
    hero: CombatantId,
    ware: Ware,
    /// Blank until the narrator has set one.
    amount: Option<u16>,
    currency: Currency,
    /// One of the library's, whose effects come with it.
    borrowed: Option<Talent>,
    grade: u8,
    /// A further grade or an attribute.
    picked: Option<Advance>,
}

impl Spending {
    pub fn new(game: &Game, hero: CombatantId) -> Self {
        Self::of(game, hero, Ware::Talent)
    }

    fn of(game: &Game, hero: CombatantId, ware: Ware) -> Self {
        let price = game.price(ware);
        let currency = price.map_or(ware.usual_currency(), |price| price.currency);
        Self { hero, ware, amount: price.map(|price| price.amount), currency, borrowed: None, grade: 1, picked: None }
    }

    /// Returns whether it stays open.
    pub fn ui(&mut self, ctx: &Context, play: &mut Play) -> bool {
        let game = play.game;
        let Some(hero) = game.table.get(self.hero) else { return false };
        let sheet = &*hero.sheet;
        let answer = dialog::show(ctx, &format!("{} spends", hero.name), |ui| {
            ui.label(theme::large(words::totals(sheet), 17.0));
            let mut ware = self.ware;
            let wares = Ware::ALL.map(|ware| (ware, ware.name()));
            if ui.horizontal_wrapped(|ui| controls::choice(ui, "Buy", &mut ware, wares)).inner {
                *self = Self::of(game, self.hero, ware);
            }
            let kept = |part| Kept::new(ctx, format!("{part} of {ware:?} for {:?}", hero.id));
            let (mut name, mut text) = (kept("name"), kept("text"));
            let advance = ui.vertical(|ui| {
                // The buttons below stay where they are from one kind to the next.
                ui.set_min_height(128.0);
                self.describe(ui, play, sheet, &mut name, &mut text)
            });
            let (advance, price) = (advance.inner, self.price(ui));
            let bar = advance.as_ref().and_then(|advance| Game::bar_to(sheet, advance));
            let order = advance.zip(price).filter(|_| bar.is_none());
            let cost = order.as_ref().map(|(advance, price)| advance.cost(*price));
            ui.vertical(|ui| {
                ui.set_min_height(theme::CONTROL);
                let warning = bar.or_else(|| words::shortfall(sheet, cost?, self.currency));
                warning.into_iter().for_each(|warning| _ = widgets::warning(ui, warning));
            });
            dialog::buttons(ui, |ui| {
                let verb = cost.map_or("Buy".into(), |cost| format!("Buy for {cost} {}", self.currency.name()));
                let bought = ui.add_enabled(order.is_some(), Button::new(verb).primary()).clicked();
                dialog::cancel_button(ui, "Cancel");
                order.filter(|_| bought).inspect(|_| _ = (name.take(), text.take()))
            })
        });
        match answer {
            Answer::Waiting => return true,
            Answer::Dismissed => {}
            Answer::Chose((advance, price)) => play.send(CampaignMove::Buy(self.hero, advance, price)),
        }
        false
    }

    /// `None` while something has yet to be said.
    fn describe(
        &mut self,
        ui: &mut Ui,
        play: &Play,
        sheet: &Character,
        name: &mut String,
        text: &mut String,
    ) -> Option<Advance> {
        let mut named = |ui: &mut Ui, label: &str, hint: &str, note: &str, advance: fn(String) -> Advance| {
            ui.add(Field::new(label, name).hint(hint));
            form::hint(ui, note);
            (!name.trim().is_empty()).then(|| advance(name.trim().into()))
        };
        match self.ware {
            Ware::Ally => {
                named(ui, "The ally", "Who will come to their aid?", "It joins the sheet's allies.", Advance::Ally)
            }
            Ware::Title => {
                let note = match sheet.title.trim() {
                    "" => "It goes under their name on the sheet.".into(),
                    old => format!("It takes the place of “{old}” on the sheet."),
                };
                named(ui, "The title", "Such as Dwar of the palace guard", &note, Advance::Title)
            }
            Ware::Other => {
                let note = "It becomes a line of the sheet's background.";
                named(ui, "What they gain", "Such as a two-man flier", note, Advance::Other)
            }
            Ware::Talent => self.talent(ui, play, sheet, name, text),
            Ware::Grade => {
                let note = "What a grade adds is for you and the player to agree. The talent works as before.";
                self.pick(ui, sheet.talents.iter().map(Advance::further_grade), note)
            }
            Ware::Attribute => {
                let points = Attribute::ALL.map(|attribute| Advance::further_point(sheet, attribute));
                self.pick(ui, points.into_iter(), "Stress and Luck follow the attributes.")
            }
        }
    }

    fn pick(&mut self, ui: &mut Ui, advances: impl Iterator<Item = Advance>, note: &str) -> Option<Advance> {
        let options: Vec<_> = advances.map(|advance| (Some(advance.clone()), advance.in_words())).collect();
        let note = if options.is_empty() { "They have no talent yet." } else { note };
        ui.horizontal_wrapped(|ui| controls::choice(ui, "Raise to", &mut self.picked, options));
        form::hint(ui, note);
        self.picked.clone()
    }

    fn talent(
        &mut self,
        ui: &mut Ui,
        play: &Play,
        sheet: &Character,
        name: &mut String,
        text: &mut String,
    ) -> Option<Advance> {
        ui.horizontal(|ui| {
            ui.add(Field::new("The talent's name", name).hint("Its name").width(190.0));
            controls::number(ui, "Grade", "The talent's grade", &mut self.grade, 1..=20);
            let mut known: Vec<_> = play.library.heroes().flat_map(|hero| &hero.talents).collect();
            known.retain(|talent| !talent.name.is_empty() && sheet.talents.iter().all(|held| held.name != talent.name));
            known.sort_by_cached_key(|talent| sort_key(&talent.name));
            known.dedup_by_key(|talent| talent.name.clone());
            let label = "From the library";
            if let Some(talent) = form::pick(ui, label, label, known, |talent| &talent.name) {
                (*name, *text, self.grade) = (talent.name.clone(), talent.text.clone(), talent.grade.unwrap_or(1));
                self.borrowed = Some(talent.clone());
            }
        });
        form::paragraph(ui, "What the talent does", text, "What does it do?");
        let mut talent = self.borrowed.clone().unwrap_or_default();
        let reminder = "Jeddak shows it as a reminder. One from the library comes with its effects.";
        form::hint(ui, &talent.sentence().unwrap_or_else(|| reminder.into()));
        (talent.name, talent.text, talent.grade) = (name.trim().into(), text.trim().into(), Some(self.grade));
        (!talent.name.is_empty()).then(|| Advance::Talent(Box::new(talent)))
    }

    fn price(&mut self, ui: &mut Ui) -> Option<Price> {
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            let by_grade = matches!(self.ware, Ware::Talent | Ware::Grade);
            form::caption(ui, if by_grade { "Price of a grade" } else { "Set the price" }, 110.0);
            form::optional(ui, "Price", &mut self.amount, 56.0);
            controls::choice(ui, "Paid in", &mut self.currency, Currency::ALL.map(|it| (it, it.name())));
        });
        form::hint(ui, self.ware.provenance());
        self.amount.map(|amount| Price { amount, currency: self.currency })
    }
}
