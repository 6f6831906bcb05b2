//! What a campaign may not hold.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;

use super::{Campaign, Claim, D10, End, Game, Gang, GangId, ModelKind, RecoveryTable, STARTING_POINTS};
use crate::limits::{LONGEST_NAME, too_long, too_many};

/// Of any one cost or bonus. Also the last week and night.
pub const MOST_POINTS: u16 = 9999;
/// Of each kind of loot, and of a scenario's dice.
pub const MOST_COUNTED: u8 = 99;
/// Of a die that the club chooses.
pub const SIDES: RangeInclusive<u8> = 2..=100;
const MOST_WORTH: u32 = 99_999;
const MOST_GANGS: usize = 60;
const MOST_MODELS: usize = 100;
const MOST_UPGRADES: usize = 50;
const MOST_GAMES: usize = 2000;
const MOST_ROWS: usize = 100;
/// More than the greatest weakling bonus with every other bonus.
const MOST_FACES: usize = 11_000;

pub(super) fn of(campaign: &Campaign) -> Vec<String> {
    let mut faults = Faults { campaign, found: Vec::new() };
    faults.calendar();
    faults.count("the campaign", "gangs", campaign.gangs.len(), MOST_GANGS);
    faults.count("the campaign", "games", campaign.games.len(), MOST_GAMES);
    faults.distinct("the campaign", "gang", campaign.gangs.iter().map(|gang| gang.id.0));
    campaign.gangs.iter().for_each(|gang| faults.gang(gang));
    faults.lineup();
    faults.after_game();
    campaign.games.iter().zip(1..).for_each(|(game, number)| faults.game(game, number));
    ModelKind::ALL.into_iter().for_each(|kind| faults.table(kind));
    faults.found
}

struct Faults<'a> {
    campaign: &'a Campaign,
    found: Vec<String>,
}

impl Faults<'_> {
    fn count(&mut self, owner: &str, what: &str, count: usize, limit: usize) {
        self.found.extend(too_many(owner, [(what, count, limit)]));
    }

    fn within<N: PartialOrd + std::fmt::Display>(&mut self, owner: &str, what: &str, it: N, range: RangeInclusive<N>) {
        if !range.contains(&it) {
            self.found.push(format!("{owner}: {what} must be from {} to {}, not {it}", range.start(), range.end()));
        }
    }

    fn texts<'t>(&mut self, texts: impl IntoIterator<Item = &'t String>) {
        self.found.extend(too_long(texts, LONGEST_NAME));
    }

    fn distinct<I: Copy + Eq + Hash + std::fmt::Display>(
        &mut self,
        owner: &str,
        what: &str,
        mut ids: impl Iterator<Item = I>,
    ) {
        let mut seen = HashSet::new();
        self.found.extend(ids.find(|id| !seen.insert(*id)).map(|id| format!("{owner} has {what} {id} twice")));
    }

    fn faces(&mut self, owner: &str, faces: &[u8]) {
        self.count(owner, "dice", faces.len(), MOST_FACES);
        faces.iter().for_each(|&face| self.within(owner, "a face", face, 1..=D10));
    }

    fn players(&mut self, owner: &str, least: usize, ids: Vec<GangId>) {
        self.within(owner, "the number of gangs", ids.len(), least..=MOST_GANGS);
        self.distinct(owner, "gang", ids.iter().map(|id| id.0));
        for id in ids.into_iter().filter(|&id| !self.campaign.gang(id).is_some_and(|gang| gang.founded)) {
            self.found.push(format!("{owner} has gang {}, which has not joined the campaign", id.0));
        }
    }

    fn calendar(&mut self) {
        let owner = "the campaign";
        self.within(owner, "the week", self.campaign.week, 1..=MOST_POINTS);
        self.within(owner, "the night", self.campaign.night, 1..=MOST_POINTS);
        if let End::Weeks(end) | End::Nights(end) | End::GangPoints(end) = self.campaign.end {
            self.within(owner, "the agreed end", end, 1..=MOST_POINTS);
        }
    }

    fn gang(&mut self, gang: &Gang) {
        let (owner, before) = (gang.title(), self.found.len());
        self.texts([&gang.name, &gang.player]);
        self.count(owner, "models", gang.roster.len(), MOST_MODELS);
        self.within(owner, "the stash", gang.stash, 0..=MOST_WORTH);
        self.distinct(owner, "model", gang.roster.iter().map(|model| model.id.0));
        for model in &gang.roster {
            self.texts([&model.name, &model.profile].into_iter().chain(&model.injuries));
            self.texts(model.upgrades.iter().map(|upgrade| &upgrade.name));
            self.count(model.title(), "upgrades", model.upgrades.len(), MOST_UPGRADES);
            self.count(model.title(), "injuries", model.injuries.len(), MOST_UPGRADES);
            for cost in model.upgrades.iter().map(|upgrade| upgrade.cost).chain([model.cost]) {
                self.within(model.title(), "a cost", cost, 0..=MOST_POINTS);
            }
        }
        // Past those limits, the sums below could overflow.
        if self.found.len() > before {
            return;
        }
        self.within(owner, "the gang's worth", gang.worth(), 0..=MOST_WORTH);
        if !gang.founded {
            self.within(owner, "a starting roster's cost", gang.roster_cost(), 0..=STARTING_POINTS);
            self.found.extend((gang.stash > 0).then(|| format!("{owner} cannot have a stash before they join")));
        }
    }

    fn lineup(&mut self) {
        let (owner, lineup) = ("the next game", &self.campaign.lineup);
        self.texts([&lineup.scenario]);
        self.players(owner, 0, lineup.gangs.clone());
        self.players("the roll-off", 0, lineup.roll_off.iter().map(|(id, _)| *id).collect());
        self.within("the roll-off", "the sides of a die", self.campaign.roll_off_sides, SIDES);
        // The die may have been changed since they were rolled.
        lineup.roll_off.iter().for_each(|&(_, face)| self.within("the roll-off", "a face", face, 1..=*SIDES.end()));
    }

    fn after_game(&mut self) {
        let Some(after_game) = &self.campaign.after_game else { return };
        self.texts([&after_game.scenario]);
        self.players("the open game", 2, after_game.claims.iter().map(|claim| claim.gang).collect());
        after_game.claims.iter().for_each(|claim| self.claim(claim, after_game.claims.len() - 1));
    }

    fn claim(&mut self, claim: &Claim, opponents: usize) {
        let Some(gang) = self.campaign.gang(claim.gang) else { return };
        let (owner, loot) = (gang.title(), claim.loot);
        self.within(owner, "the gang's worth", claim.worth, 0..=MOST_WORTH);
        for count in [loot.carried, loot.characters, loot.vehicles, loot.equipment, claim.scenario_dice] {
            self.within(owner, "a count of loot or dice", count, 0..=MOST_COUNTED);
        }
        if loot.traded() > loot.tokens() {
            self.found.push(format!("{owner} cannot trade {} Loot Tokens out of {}", loot.traded(), loot.tokens()));
        }
        self.within(owner, "wipeouts", claim.wipeouts.into(), 0..=opponents);
        self.within(owner, "a scenario's points", claim.scenario_points, 0..=MOST_POINTS);
        self.faces(owner, &claim.faces);
        if let Some(reroll) = claim.reroll {
            self.faces(owner, &[reroll.was]);
            let is_missing = reroll.die >= claim.faces.len();
            self.found.extend(is_missing.then(|| format!("{owner} re-rolled a die that they have not rolled")));
        }
        let casualties = claim.casualties.iter().chain(&claim.withdrawn);
        self.distinct(owner, "casualty", casualties.clone().map(|casualty| casualty.model.0));
        for casualty in casualties {
            self.texts([&casualty.effect]);
            if gang.model(casualty.model).is_none() {
                self.found.push(format!("{owner} has casualty {}, which is not on the roster", casualty.model.0));
            }
        }
    }

    fn game(&mut self, game: &Game, number: usize) {
        let owner = &format!("game {number}");
        self.texts([&game.scenario]);
        self.within(owner, "the week", game.week, 1..=MOST_POINTS);
        self.within(owner, "the night", game.night, 1..=MOST_POINTS);
        self.players(owner, 2, game.scores.iter().map(|score| score.gang).collect());
        for score in &game.scores {
            self.faces(owner, &score.faces);
            self.count(owner, "losses", score.losses.len(), MOST_MODELS);
            self.texts(score.losses.iter().map(|loss| &loss.name));
            for points in score.losses.iter().map(|loss| loss.worth).chain([score.worth, score.points]) {
                self.within(owner, "points", points, 0..=MOST_WORTH);
            }
        }
    }

    fn table(&mut self, kind: ModelKind) {
        let (owner, table) =
            (&format!("the {} recovery table", kind.name().to_lowercase()), self.campaign.recovery(kind));
        self.within(owner, "the number of dice", table.dice, 1..=RecoveryTable::MOST_DICE);
        self.within(owner, "the sides of a die", table.sides, SIDES);
        self.count(owner, "rows", table.rows.len(), MOST_ROWS);
        self.texts(table.rows.iter().map(|row| &row.effect));
        table.rows.iter().for_each(|row| self.within(owner, "a row's total", row.up_to, 1..=RecoveryTable::HIGHEST));
        if !table.rows.is_sorted_by(|row, next| row.up_to < next.up_to) {
            self.found.push(format!("each row of {owner} must go higher than the one before"));
        }
    }
}
