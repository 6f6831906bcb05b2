//! The games that have been played, and entering one more.

use serde::{Deserialize, Serialize};

use super::after_game::NO_GAME;
use super::{Campaign, Claim, Fate, GangId, Lineup, Outcome, income, joined, name_or};
use crate::other_games::{MoveContext, Refusal, Sentence};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub week: u16,
    pub night: u16,
    #[serde(default)]
    pub scenario: String,
    pub scores: Vec<Score>,
}

/// How one gang came out of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub gang: GangId,
    pub outcome: Outcome,
    /// As the game was played.
    pub worth: u32,
    #[serde(default)]
    pub faces: Vec<u8>,
    /// Income that was not rolled.
    #[serde(default)]
    pub points: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub losses: Vec<Loss>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loss {
    pub name: String,
    pub worth: u32,
}

impl Game {
    pub fn title(&self) -> &str {
        name_or(&self.scenario, "No scenario")
    }
}

impl Score {
    fn rolled(&self) -> u32 {
        self.faces.iter().copied().map(u32::from).sum()
    }

    pub fn income(&self) -> u32 {
        self.rolled() + self.points
    }

    pub fn lost(&self) -> u32 {
        self.losses.iter().map(|loss| loss.worth).sum()
    }

    pub fn worth_after(&self) -> u32 {
        (self.worth + self.income()).saturating_sub(self.lost())
    }

    /// "11d10 + 2"
    pub fn formula(&self) -> String {
        income::formula(self.faces.len(), self.points)
    }

    /// "59 rolled + 2"
    pub fn income_working(&self) -> String {
        let rolled = format!("{} rolled", self.rolled());
        if self.points == 0 { rolled } else { format!("{rolled} + {}", self.points) }
    }

    /// "650 + 61 − 80 = 631"
    pub fn worth_working(&self) -> String {
        let lost = if self.lost() == 0 { String::new() } else { format!(" − {}", self.lost()) };
        format!("{} + {}{lost} = {}", self.worth, self.income(), self.worth_after())
    }

    pub fn loss_list(&self) -> String {
        joined(self.losses.iter().map(|loss| &loss.name), ", ")
    }
}

impl Campaign {
    pub fn scores_of(&self, id: GangId) -> impl Iterator<Item = &Score> {
        self.games.iter().flat_map(|game| &game.scores).filter(move |score| score.gang == id)
    }

    /// What the open game would put in the ledger for a gang, once its dice are rolled.
    pub fn score(&self, id: GangId) -> Option<Score> {
        let (gang, claim, income) = (self.gang(id)?, self.claim(id)?, self.income(id)?);
        let lost = claim.casualties.iter().filter(|casualty| casualty.fate == Some(Fate::Lost));
        let lost = lost.filter_map(|casualty| gang.model(casualty.model));
        Some(Score {
            gang: id,
            outcome: claim.outcome?,
            worth: claim.worth,
            faces: claim.faces.get(..income.dice())?.to_vec(),
            points: income.points(),
            losses: lost.map(|model| Loss { name: model.title().into(), worth: model.worth() }).collect(),
        })
    }

    /// What must still be done before the open game can be entered.
    pub fn still_to_do(&self) -> Option<String> {
        let claims = &self.after_game.as_ref()?.claims;
        let with = |outcome| claims.iter().filter(|claim| claim.outcome == outcome).count();
        if with(None) == claims.len() {
            return Some("say who won".into());
        }
        if let Some(claim) = claims.iter().find(|claim| claim.outcome.is_none()) {
            return Some(format!("give the result for {}", self.name_of(claim.gang)));
        }
        if with(Some(Outcome::Draw)) == 1 {
            return Some("check the results, as a draw takes two gangs".into());
        }
        if with(Some(Outcome::Win)) == claims.len() || with(Some(Outcome::Loss)) == claims.len() {
            return Some("check the results, as gangs that all fare alike have drawn".into());
        }
        if let Some(doubt) = self.doubtful_wipeout() {
            return Some(doubt);
        }
        claims.iter().find_map(|claim| {
            let gang = self.gang(claim.gang)?;
            if self.score(gang.id).is_none() {
                return Some(format!("roll the income of {}", gang.title()));
            }
            let waiting = claim.casualties.iter().find(|casualty| casualty.fate.is_none())?;
            Some(format!("settle what becomes of {}", gang.model(waiting.model)?.title()))
        })
    }

    /// Pays every gang, applies its recovery, and records the game.
    pub fn enter_game(&mut self, cx: &mut MoveContext) -> Result<(), Refusal> {
        if let Some(job) = self.still_to_do() {
            return Err(format!("first {job}").into());
        }
        let after_game = self.after_game.clone().ok_or(NO_GAME)?;
        let scores = after_game.claims.iter().map(|claim| self.pay_out(claim, cx)).collect::<Result<_, _>>()?;
        self.games.push(Game { week: self.week, night: self.night, scenario: after_game.scenario, scores });
        (self.after_game, self.lineup) = (None, Lineup::default());
        self.announce_verdict(cx);
        Ok(())
    }

    fn pay_out(&mut self, claim: &Claim, cx: &mut MoveContext) -> Result<Score, Refusal> {
        let score = self.score(claim.gang).ok_or("roll the income first")?;
        let before = self.campaign_points(claim.gang);
        let (after, income) = (before.after(&score), self.income(claim.gang));
        let gang = self.gang_mut(claim.gang)?;
        gang.stash += score.income();

        let verb = match score.outcome {
            Outcome::Win => " win, and earn ",
            Outcome::Draw => " draw, and earn ",
            Outcome::Loss => " lose, and earn ",
        };
        let sum = format!("Worth {}. Campaign Points {} → {}.", score.worth_working(), before.total(), after.total());
        let earn = Sentence::default().friend(gang.title()).text(verb).strong(score.income().to_string());
        cx.say(earn.text(". ").quiet(sum));
        cx.detail(format!("{}. {}", score.income_working(), income.map(|due| due.working()).unwrap_or_default()));
        cx.detail(format!("Campaign Points: {}.", after.working()));

        for casualty in &claim.casualties {
            let model = gang.model_mut(casualty.model)?;
            let name = model.title().to_owned();
            match casualty.fate {
                Some(Fate::Lost) => {
                    let sum = format!("−{}.", model.worth());
                    cx.say(Sentence::default().foe(name).text(" is lost. ").quiet(sum));
                    gang.roster.retain(|model| model.id != casualty.model);
                }
                Some(Fate::Scarred) => {
                    let effect = name_or(&casualty.effect, "Scarred");
                    model.injuries.push(effect.into());
                    cx.say(Sentence::default().strong(name).text(" is changed for good. ").quiet(effect));
                }
                Some(Fate::Recovers) | None => cx.say(Sentence::default().strong(name).text(" recovers.")),
            }
        }
        Ok(score)
    }
}
