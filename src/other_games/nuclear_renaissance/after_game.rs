//! The after-game sequence. Nothing reaches a gang until the whole game is entered in the ledger.

use serde::{Deserialize, Serialize};

use super::{Campaign, Casualty, D10, Deed, Gang, GangId, Income, Loot, Outcome, Threshold, joined};
use crate::other_games::{MoveContext, Refusal, Sentence};

pub(super) const NO_GAME: &str = "no game is being worked out";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AfterGame {
    #[serde(default)]
    pub scenario: String,
    pub claims: Vec<Claim>,
}

/// What one gang did in the game, and what it has rolled since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub gang: GangId,
    /// As the game was played.
    pub worth: u32,
    #[serde(default)]
    pub outcome: Option<Outcome>,
    #[serde(default)]
    pub loot: Loot,
    #[serde(default)]
    pub deed: Option<Deed>,
    #[serde(default)]
    pub wipeouts: u8,
    #[serde(default)]
    pub scenario_dice: u8,
    #[serde(default)]
    pub scenario_points: u16,
    /// Any beyond those now due are kept but not counted, so that changing a claim cannot fish for better.
    #[serde(default)]
    pub faces: Vec<u8>,
    /// It outlasts faces that are cleared, since those were seen too.
    #[serde(default)]
    pub thrower: Option<Thrower>,
    #[serde(default)]
    pub reroll: Option<Reroll>,
    #[serde(default)]
    pub casualties: Vec<Casualty>,
    /// Those who rolled for recovery and were then marked unhurt. Marked again, they have the same roll.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawn: Vec<Casualty>,
}

/// Who threw a gang's income dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thrower {
    /// Every face was typed.
    Player,
    Jeddak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reroll {
    /// Its place among the faces, from 0.
    pub die: usize,
    pub was: u8,
}

impl AfterGame {
    pub fn threshold(&self) -> Threshold {
        Threshold(self.claims.iter().map(|claim| claim.worth).collect())
    }
}

impl Claim {
    fn new(gang: &Gang) -> Self {
        Self {
            gang: gang.id,
            worth: gang.worth(),
            outcome: None,
            loot: Loot::default(),
            deed: None,
            wipeouts: 0,
            scenario_dice: 0,
            scenario_points: 0,
            faces: Vec::new(),
            thrower: None,
            reroll: None,
            casualties: Vec::new(),
            withdrawn: Vec::new(),
        }
    }

    pub fn has_rolled(&self) -> bool {
        self.thrower.is_some() || !self.faces.is_empty()
    }

    /// Only typed faces can be wrong. Clearing Jeddak's would be a second roll.
    pub fn may_clear(&self) -> bool {
        !self.faces.is_empty() && self.thrower != Some(Thrower::Jeddak)
    }

    fn note_thrower(&mut self, typed: &str, count: usize) {
        let is_typed = matches!(MoveContext::typed(typed, count, D10), Ok(Some(_)));
        self.thrower = if is_typed { self.thrower.or(Some(Thrower::Player)) } else { Some(Thrower::Jeddak) };
    }

    pub fn counted_faces(&self, income: &Income) -> &[u8] {
        self.faces.get(..income.dice()).unwrap_or(&self.faces)
    }

    pub fn dice_to_roll(&self, income: &Income) -> usize {
        income.dice().saturating_sub(self.faces.len())
    }

    /// The place of the die most worth re-rolling.
    pub fn lowest_die(&self, income: &Income) -> usize {
        self.counted_faces(income).iter().enumerate().min_by_key(|(_, face)| **face).map_or(0, |(die, _)| die)
    }
}

impl Campaign {
    pub fn claim(&self, id: GangId) -> Option<&Claim> {
        self.after_game.as_ref()?.claims.iter().find(|claim| claim.gang == id)
    }

    pub(super) fn claim_mut(&mut self, id: GangId) -> Result<&mut Claim, Refusal> {
        let claims = &mut self.after_game.as_mut().ok_or(NO_GAME)?.claims;
        claims.iter_mut().find(|claim| claim.gang == id).ok_or_else(|| "that gang did not play".into())
    }

    /// Changes a gang's loot and bonuses. Tokens are traded for dice before the roll, and not in the light of it.
    pub fn amend_claim(&mut self, id: GangId, amend: impl FnOnce(&mut Claim)) -> Result<(), Refusal> {
        let name = self.name_of(id).to_owned();
        let claim = self.claim_mut(id)?;
        let settled = claim.has_rolled().then_some(claim.loot.dice);
        amend(claim);
        if settled.is_some_and(|dice| dice != claim.loot.dice) {
            return Err(format!("{name} have rolled, so their trade of Loot Tokens stands").into());
        }
        Ok(())
    }

    pub fn income(&self, id: GangId) -> Option<Income> {
        Income::of(self.claim(id)?, &self.after_game.as_ref()?.threshold())
    }

    /// Starts the sequence for the gangs that are lined up.
    pub fn begin_after_game(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.ready_for_more()?;
        if self.lineup.gangs.len() < 2 {
            return Err("a game needs at least two gangs".into());
        }
        let claims = self.lineup.gangs.iter().filter_map(|&id| self.gang(id)).map(Claim::new).collect();
        let after_game = AfterGame { scenario: self.lineup.scenario.trim().into(), claims };
        let played = format!(" have played {}.", super::name_or(&after_game.scenario, "a game"));
        cx.say(Sentence::default().friend(self.names_of(&self.lineup.gangs)).text(played));
        cx.detail(after_game.threshold().working());
        self.after_game = Some(after_game);
        Ok(())
    }

    pub fn cancel_after_game(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.after_game.take().ok_or(NO_GAME)?;
        cx.say("The game is struck out, and counts for nothing.");
        Ok(())
    }

    /// Also gives the others the result that follows: always for a lone opponent, otherwise only where they have none.
    pub fn declare(&mut self, id: GangId, outcome: Outcome) -> Result<(), Refusal> {
        self.claim_mut(id)?.outcome = Some(outcome);
        let claims = &mut self.after_game.as_mut().ok_or(NO_GAME)?.claims;
        let is_duel = claims.len() == 2;
        for other in claims.iter_mut().filter(|claim| claim.gang != id) {
            if is_duel || (other.outcome.is_none() && outcome != Outcome::Loss) {
                other.outcome = Some(outcome.opposite());
            }
        }
        Ok(())
    }

    /// Rolls whichever income dice the gang has not rolled yet.
    pub fn roll_income(&mut self, id: GangId, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let (name, income) = (self.name_of(id).to_owned(), self.income(id));
        let claim = self.claim_mut(id)?;
        let income = income.ok_or("say first who won")?;
        let due = claim.dice_to_roll(&income);
        if due == 0 {
            return Err(format!("{name} have rolled all their dice").into());
        }
        let faces = cx.throw(typed, due, D10)?;
        claim.faces.extend(&faces);
        claim.note_thrower(typed, due);
        let total = self.score(id).map_or(0, |score| score.income());
        let rolls = Sentence::default().friend(name).text(format!(" roll {} for ", income.formula()));
        cx.say(rolls.strong(total.to_string()).text(" points."));
        cx.detail(income.working());
        cx.detail(format!("{due}d{D10}: {}", joined(faces, " + ")));
        Ok(())
    }

    /// The one re-roll of a game. The new face stands.
    pub fn reroll(&mut self, id: GangId, die: usize, typed: &str, cx: &mut MoveContext) -> Result<(), Refusal> {
        let (name, score) = (self.name_of(id).to_owned(), self.score(id));
        let claim = self.claim_mut(id)?;
        if claim.reroll.is_some() {
            return Err(format!("{name} have used their one re-roll").into());
        }
        let score = score.ok_or("roll the income first")?;
        let face = claim.faces.get_mut(die).filter(|_| die < score.faces.len()).ok_or("there is no such die")?;
        let now = cx.die(typed, D10)?;
        let was = std::mem::replace(face, now);
        claim.reroll = Some(Reroll { die, was });
        claim.note_thrower(typed, 1);
        let sum = format!("Income {} → {}.", score.income(), score.income() - u32::from(was) + u32::from(now));
        cx.say(Sentence::default().friend(name).text(format!(" re-roll their {was} and get {now}. ")).quiet(sum));
        Ok(())
    }

    /// For faces that were mistyped.
    pub fn clear_dice(&mut self, id: GangId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let claim = self.claim_mut(id)?;
        if !claim.may_clear() {
            return Err("only dice that were typed in can be cleared".into());
        }
        let faces = std::mem::take(&mut claim.faces);
        (claim.thrower, claim.reroll) = (Some(Thrower::Player), None);
        cx.say(Sentence::default().friend(self.name_of(id)).text(" take back their income dice."));
        cx.detail(joined(faces, " + "));
        Ok(())
    }
}
