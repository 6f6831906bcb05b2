//! Sweeps and plights, as the log tells them.

use super::Pen;
use super::sums::list;
use crate::history::{Audience, Tone};
use crate::table::{Card, CombatantId, Resolution};

impl Pen<'_> {
    /// "Banth uses Roar: ", in place of a title. Says whether the card has a sweep.
    pub(super) fn sweep(&mut self, card: &Card) -> bool {
        let Some((who, talent)) = self.before.sweeper(card) else { return false };
        self.does(who.id, "use ").toned(&talent.name, Tone::Strong).say(": ");
        true
    }

    pub(super) fn inflictions(&mut self, card: &Card, resolution: &Resolution) {
        let mut all = self.before.inflictions(card, resolution);
        all.retain(|it| self.after.get(it.victim).is_some_and(|who| who.bears(it.borne.plight.name.trim())));
        while let Some(plight) = all.first().map(|it| it.borne.plight.clone()) {
            let mut victims: Vec<_> = all.extract_if(.., |it| it.borne.plight == plight).map(|it| it.victim).collect();
            victims.dedup();
            match victims[..] {
                [one] => self.say(" ").does(one, "are "),
                _ => self.say(" ").names(&victims).say(" are "),
            };
            self.toned(plight.name.trim(), Tone::Strong).say(".");
            self.detail(|pen| _ = pen.say(format!("{}: {}.", plight.name.trim(), plight.terms())));
        }
    }

    /// Those whom a plight hurts as the round ends.
    pub(super) fn sufferers(&mut self) -> &mut Self {
        for who in self.before.combatants.iter().filter(|who| !who.is_down()) {
            let harms = who.plights().filter(|(_, plight)| plight.damage > 0);
            let harms: Vec<_> = harms.map(|(tag, it)| format!("{} {} ({tag})", it.damage, it.track.name())).collect();
            if !harms.is_empty() {
                self.about(who.id, &format!("take {}.", list(&harms)));
            }
        }
        self
    }

    /// Those whose plights have ended, however that came about.
    pub(super) fn releases(&mut self) {
        for was in &self.before.combatants {
            let Some(is) = self.after.get(was.id).filter(|who| !who.is_down()) else { continue };
            let ended: Vec<_> = was.plights().map(|(tag, _)| tag).filter(|tag| !is.bears(tag)).collect();
            if !ended.is_empty() {
                self.about(was.id, &format!("are no longer {}.", list(&ended)));
            }
        }
    }

    /// A sentence added to someone else's moment, which one who is hidden must not turn into a secret.
    fn about(&mut self, id: CombatantId, phrase: &str) {
        let (audience, named) = (self.audience, self.who.len());
        if self.get(id).is_some_and(|who| who.hidden) {
            self.to(Audience::Narrator).say(" ").does(id, phrase).to(audience).who.truncate(named);
        } else {
            self.say(" ").does(id, phrase);
        }
    }
}
