//! Sweeps, re-rolls and plights on the card.

use egui::Ui;

use super::{CardForm, Participant, name};
use crate::game::{Move, words};
use crate::rules::Talent;
use crate::table::{Card, CardEdit, Combatant};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::screens::game::play::Play;

/// The cards that someone's sweeps and plights can open.
pub fn openers(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    for (id, talent) in who.talents().filter(|(_, talent)| talent.sweep().is_some()) {
        let card = Card::sweep(&play.game.table, who.id, id);
        let button = ui.add_enabled(card.is_some(), Button::new(priced(&talent.name, talent, who)).name(&talent.name));
        let button = button.on_hover_text(&talent.text).on_disabled_hover_text("No opponent is in its range");
        if let Some(card) = card.filter(|_| button.clicked()) {
            play.send(card);
        }
    }
    for (tag, plight) in who.plights() {
        if let Some(card) = Card::shake_off(who, tag)
            && ui.add(Button::new(&card.title)).on_hover_text(plight.terms()).clicked()
        {
            play.send(card);
        }
    }
}

fn priced(text: &str, talent: &Talent, who: &Combatant) -> String {
    talent.cost.in_words(who.sheet.rank).map_or(text.into(), |price| format!("{text} · {price}"))
}

impl CardForm<'_> {
    /// Who sweeps, above the tests of those in the way.
    pub(super) fn sweep(&self, ui: &mut Ui) {
        let Some((who, talent)) = self.table.sweeper(self.card) else { return };
        ui.horizontal_wrapped(|ui| {
            ui.label(name(ui, who));
            ui.label(words::agree("use", who));
            ui.label(theme::strong(&talent.name)).on_hover_text(&talent.text);
            for plight in talent.plights() {
                ui.label(theme::quiet(format!("Whoever fails is {}.", plight.name))).on_hover_text(plight.terms());
            }
        });
    }

    pub(super) fn rerolls(&mut self, ui: &mut Ui, participant: Participant) {
        for (id, talent) in self.table.rerolls(self.card, &self.preview.resolution, participant.seat) {
            let text = priced(&format!("{}: re-roll {}", talent.name, talent.rerolls()), talent, participant.who);
            let button = Button::new(text).name(participant.label(format!("re-roll by {}", talent.name)));
            if ui
                .add(button)
                .on_hover_text("Takes back the worst dice. Roll them, or type what they come to.")
                .clicked()
            {
                self.cursor.release();
                self.moves.push(Move::Edit(CardEdit::Reroll(participant.seat, id)));
            }
        }
    }

    /// What a hit will leave on its target.
    pub(super) fn inflictions(&self) -> Option<String> {
        let told = self.table.inflictions(self.card, &self.preview.resolution).into_iter().filter_map(|infliction| {
            let victim = self.preview.after.get(infliction.victim).filter(|who| !who.is_down())?;
            let plight = &infliction.borne.plight;
            Some(format!("{} will be {}: {}.", victim.short_name, plight.name, plight.terms()))
        });
        Some(told.collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
    }
}
