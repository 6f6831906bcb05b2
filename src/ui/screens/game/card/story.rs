//! What a story adds to the card: who tests, its modifiers, and its own spends.

use egui::{Popup, Ui};

use super::{CardForm, Participant, name};
use crate::adventure::Effect;
use crate::game::Game;
use crate::table::{Card, Seat};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, Scrolling, prose};

pub(super) fn leads_on<'a>(game: &'a Game, card: &Card) -> Option<&'a str> {
    let adventure = &game.story.as_ref()?.adventure;
    let passed = &adventure.cue(&card.terms.as_ref()?.cue)?.test.as_ref()?.pass;
    let beat = passed.iter().find_map(|effect| if let Effect::Go(beat) = effect { Some(beat) } else { None })?;
    Some(&adventure.beat(beat)?.title)
}

impl CardForm<'_> {
    /// A name, and for a story's test a menu of those who could make it instead.
    pub(super) fn tester(&mut self, ui: &mut Ui, participant: Participant) {
        ui.label(name(ui, participant.who));
        if self.card.terms.is_none() || participant.seat != Seat::ACTOR {
            return;
        }
        let menu = ui.add(Button::new("").menu().quiet().name("Who tests")).on_hover_text("Give it to someone else");
        Popup::menu(&menu).show_scrolling(|ui| {
            for who in self.table.side(participant.who.side).filter(|who| self.card.target() != Some(who.id)) {
                let choice = ui.selectable_label(who.id == participant.who.id, &*who.name);
                if choice.accessible_name(format!("{} tests", who.short_name)).clicked() {
                    self.draft.hand_to(who.id);
                }
            }
        });
    }

    pub(super) fn modifiers(&mut self, ui: &mut Ui, participant: Participant) {
        for (modifier, applies) in self.table.modifiers(self.card).filter(|_| participant.seat == Seat::ACTOR) {
            let chip = Chip::new(format!("{} +{}d20", modifier.name, modifier.dice), applies).name(&modifier.name);
            if ui.add(chip).on_hover_text(format!("Against anyone {}. Click to overrule.", modifier.against)).clicked()
            {
                self.edit(Seat::ACTOR, |part| match part.overruled.contains(&modifier.name) {
                    true => part.overruled.retain(|name| *name != modifier.name),
                    false => part.overruled.push(modifier.name.clone()),
                });
            }
        }
    }

    pub(super) fn has_preamble(&self) -> bool {
        let has_terms = self.card.terms.as_ref().is_some_and(|it| it.at_cost.is_some() || !it.offers.is_empty());
        self.passage.or(self.leads_on).is_some()
            || has_terms
            || !self.table.walks(self.card).is_empty()
            || self.table.sweeper(self.card).is_some()
    }

    /// What to tell the players before anyone rolls.
    pub(super) fn preamble(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        self.passage.into_iter().for_each(|passage| prose(ui, &crate::links::plain(passage), 17.0));
        self.sweep(ui);
        ui.horizontal_wrapped(|ui| self.terms(ui));
    }

    /// What the story has riding on the test, to be told before the roll.
    fn terms(&self, ui: &mut Ui) {
        let Some(terms) = &self.card.terms else { return };
        for walk in self.table.walks(self.card) {
            let zone = self.table.scene.map.as_ref().zip(terms.zone).and_then(|(map, zone)| map.zone(zone));
            let Some((who, zone)) = self.table.get(walk.who).zip(zone) else { continue };
            let test = if self.table.journey(&walk).terrain.is_some() { ", through a Danger" } else { "" };
            ui.label(theme::quiet(format!("{} goes to {}{test}.", who.short_name, zone.name)));
        }
        if let Some(title) = self.leads_on {
            ui.label(theme::quiet(format!("A pass takes everyone on to “{title}”.")));
        }
        if let Some(threat) = terms.at_cost {
            ui.label(theme::quiet(format!("A failure succeeds at a cost of {threat} Threat.")));
        }
        let offers: Vec<_> = terms.offers.iter().map(|offer| format!("{} for {}", offer.name, offer.price)).collect();
        if !offers.is_empty() {
            ui.label(theme::quiet(format!("Momentum buys one of: {}.", offers.join(", "))));
        }
    }
}
