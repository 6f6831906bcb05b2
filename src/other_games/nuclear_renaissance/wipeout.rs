//! The die for hurting every character of another gang, checked against who was hurt.

use super::{Campaign, Claim, GangId, ModelKind};

impl Campaign {
    /// Whether all of a gang's characters were hurt in the open game. Its vehicles do not matter.
    pub fn is_wiped_out(&self, id: GangId) -> bool {
        let Some((gang, claim)) = self.gang(id).zip(self.claim(id)) else { return false };
        let mut characters = gang.roster.iter().filter(|model| model.kind == ModelKind::Character).peekable();
        characters.peek().is_some()
            && characters.all(|model| claim.casualties.iter().any(|casualty| casualty.model == model.id))
    }

    /// The wiped-out opponents of a gang, if one of their dice is still nobody's.
    pub fn wipeouts_open_to(&self, id: GangId) -> Vec<GangId> {
        let victims = self.victims_of(id);
        let has_room = self.claim(id).is_some_and(|claim| usize::from(claim.wipeouts) < victims.len());
        if has_room && self.wipeouts_claimed() < self.wiped_out().count() { victims } else { Vec::new() }
    }

    /// A lone opponent gains or loses the die at once. Among several, the players say who earned it.
    pub(super) fn settle_wipeout_of(&mut self, id: GangId) {
        let is_wiped_out = self.is_wiped_out(id);
        let duel = self.after_game.iter_mut().filter(|game| game.claims.len() == 2);
        for other in duel.flat_map(|game| &mut game.claims).filter(|claim| claim.gang != id) {
            other.wipeouts = is_wiped_out.into();
        }
    }

    /// What to do about a wipeout that the casualties do not bear out.
    pub(super) fn doubtful_wipeout(&self) -> Option<String> {
        if let Some(claim) = self.claims().find(|claim| usize::from(claim.wipeouts) > self.victims_of(claim.gang).len())
        {
            let name = self.name_of(claim.gang);
            return Some(format!(
                "mark as hurt every character of the gang that {name} wiped out, or take back that wipeout"
            ));
        }
        (self.wipeouts_claimed() > self.wiped_out().count())
            .then(|| "check the wipeouts, as only one gang can have hurt all of another".into())
    }

    fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.after_game.iter().flat_map(|game| &game.claims)
    }

    fn wiped_out(&self) -> impl Iterator<Item = GangId> {
        self.claims().map(|claim| claim.gang).filter(|&id| self.is_wiped_out(id))
    }

    fn victims_of(&self, id: GangId) -> Vec<GangId> {
        self.wiped_out().filter(|&victim| victim != id).collect()
    }

    fn wipeouts_claimed(&self) -> usize {
        self.claims().map(|claim| usize::from(claim.wipeouts)).sum()
    }
}
