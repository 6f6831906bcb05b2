//! Making a gang, and changing its roster between games.

use super::{Campaign, Gang, GangId, Model, ModelId, ModelKind, Purchase, STARTING_POINTS, counted};
use crate::other_games::{MoveContext, Refusal, Sentence};

impl Campaign {
    pub fn add_gang(&mut self, name: &str) -> Result<GangId, Refusal> {
        let name = name.trim();
        if name.is_empty() {
            return Err("give the gang a name".into());
        }
        if self.gangs.iter().any(|gang| gang.name.to_lowercase() == name.to_lowercase()) {
            return Err(format!("there is already a gang called {name}").into());
        }
        let id = GangId(next_id(self.gangs.iter().map(|gang| gang.id.0)));
        let (name, player, roster) = (name.into(), String::new(), Vec::new());
        self.gangs.push(Gang { id, name, player, founded: false, stash: 0, roster });
        Ok(id)
    }

    pub fn remove_gang(&mut self, id: GangId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let name = self.between_games(id)?.title().to_owned();
        if self.has_played(id) {
            return Err(format!("{name} cannot be removed, as the ledger has their games").into());
        }
        self.gangs.retain(|gang| gang.id != id);
        self.lineup.leave_out(id);
        cx.say(Sentence::default().friend(name).text(" leave the campaign."));
        Ok(())
    }

    pub fn has_played(&self, id: GangId) -> bool {
        self.scores_of(id).next().is_some()
    }

    /// Closes the starting roster, and lets the gang play.
    pub fn found(&mut self, id: GangId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let gang = self.gang_mut(id)?;
        if gang.founded {
            return Err(format!("{} have joined already", gang.title()).into());
        }
        if !gang.roster.iter().any(|model| model.kind == ModelKind::Character) {
            return Err("a gang needs at least one character".into());
        }
        let founding = gang.founding();
        (gang.founded, gang.stash) = (true, founding.stash);
        let sum = format!("{} of {STARTING_POINTS} spent, {}.", gang.roster_cost(), founding.words());
        cx.say(Sentence::default().friend(gang.title()).text(" join the campaign. ").quiet(sum));
        Ok(())
    }

    pub fn recruit(
        &mut self,
        id: GangId,
        kind: ModelKind,
        recruit: Purchase,
        cx: &mut MoveContext,
    ) -> Result<ModelId, Refusal> {
        let gang = self.between_games(id)?;
        let Purchase { name, cost } = recruit;
        // Namesakes are numbered, so that a casualty can be told from the rest.
        let mut names = [name.clone()].into_iter().chain((2..).map(|number: usize| format!("{name} {number}")));
        let name = names.find(|name| gang.roster.iter().all(|model| model.name != *name)).unwrap_or_default();
        gang.pay(&name, cost, cx)?;
        let id = ModelId(next_id(gang.roster.iter().map(|model| model.id.0)));
        let (profile, upgrades, injuries) = Default::default();
        gang.roster.push(Model { id, name, kind, cost, profile, upgrades, injuries });
        Ok(id)
    }

    /// Buys a model a weapon, a skill or anything else.
    pub fn upgrade(&mut self, id: GangId, model: ModelId, item: Purchase, cx: &mut MoveContext) -> Result<(), Refusal> {
        let gang = self.between_games(id)?;
        let what = format!("{}'s {}", gang.model_mut(model)?.title(), item.name);
        gang.pay(&what, item.cost, cx)?;
        gang.model_mut(model)?.upgrades.push(item);
        Ok(())
    }

    pub fn dismiss(&mut self, id: GangId, model: ModelId, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.change_worth(id, cx, |gang| {
            let words = format!("part with {}", gang.model_mut(model)?.title());
            gang.roster.retain(|kept| kept.id != model);
            Ok(words)
        })
    }

    /// `place` is in the model's list of upgrades.
    pub fn discard(&mut self, id: GangId, model: ModelId, place: usize, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.change_worth(id, cx, |gang| {
            let model = gang.model_mut(model)?;
            let upgrade = (place < model.upgrades.len()).then(|| model.upgrades.remove(place));
            Ok(format!("part with {}'s {}", model.title(), upgrade.ok_or("there is no such upgrade")?.name))
        })
    }

    pub fn correct_cost(&mut self, id: GangId, model: ModelId, cost: u16, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.change_worth(id, cx, |gang| {
            let model = gang.model_mut(model)?;
            let before = std::mem::replace(&mut model.cost, cost);
            Ok(format!("correct {}'s cost from {before} to {cost}", model.title()))
        })
    }

    pub fn correct_stash(&mut self, id: GangId, stash: u16, cx: &mut MoveContext) -> Result<(), Refusal> {
        self.change_worth(id, cx, |gang| {
            let before = std::mem::replace(&mut gang.stash, stash.into());
            Ok(format!("correct their stash from {before} to {stash}"))
        })
    }

    /// A change that nothing is paid or refunded for. `change` returns its words for the log.
    fn change_worth(
        &mut self,
        id: GangId,
        cx: &mut MoveContext,
        change: impl FnOnce(&mut Gang) -> Result<String, Refusal>,
    ) -> Result<(), Refusal> {
        let gang = self.between_games(id)?;
        let before = gang.worth();
        let words = change(gang)?;
        if gang.founded {
            let sum = format!("Worth {before} → {}.", gang.worth());
            cx.say(Sentence::default().friend(gang.title()).text(format!(" {words}. ")).quiet(sum));
        }
        Ok(())
    }

    fn between_games(&mut self, id: GangId) -> Result<&mut Gang, Refusal> {
        if self.claim(id).is_some() {
            return Err(format!("enter the game of {} in the ledger first", self.name_of(id)).into());
        }
        self.gang_mut(id)
    }
}

impl Gang {
    fn pay(&mut self, what: &str, cost: u16, cx: &mut MoveContext) -> Result<(), Refusal> {
        let (has, price) = (self.to_spend(), counted(cost, "point"));
        let short = || format!("{what} costs {price}, and {} have {has} to spend", self.title());
        let left = has.checked_sub(cost.into()).ok_or_else(short)?;
        if self.founded {
            self.stash = left;
            let bought = Sentence::default().friend(self.title()).text(format!(" spend {price} on {what}. "));
            cx.say(bought.quiet(format!("Stash {has} → {left}.")));
        }
        Ok(())
    }
}

fn next_id(ids: impl Iterator<Item = u32>) -> u32 {
    ids.max().unwrap_or(0).saturating_add(1)
}
