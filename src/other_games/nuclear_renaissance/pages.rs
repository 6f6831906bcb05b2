//! The results sheet and the rosters.

use super::{Campaign, Gang, GangId, STARTING_POINTS, counted, joined};
use crate::other_games::paperwork::{self, entry, head, table};
use crate::page::flow::Block;
use crate::page::{Paper, Printout, Style};

/// The results sheet, and then a page for each gang.
pub(super) fn everything(campaign: &Campaign, name: &str, paper: Paper) -> Printout {
    let mut blocks = results(campaign, name);
    for gang in &campaign.gangs {
        blocks.push(Block::PageBreak);
        blocks.extend(roster(campaign, gang));
    }
    paperwork::printout(paper, name, &blocks)
}

impl Campaign {
    pub fn results_sheet(&self, name: &str, paper: Paper) -> Printout {
        paperwork::printout(paper, name, &results(self, name))
    }

    pub fn roster_sheet(&self, id: GangId, name: &str, paper: Paper) -> Printout {
        paperwork::printout(paper, name, &self.gang(id).map(|gang| roster(self, gang)).unwrap_or_default())
    }
}

fn results(campaign: &Campaign, name: &str) -> Vec<Block> {
    let about = format!("Campaign results sheet · {} · {}", counted(campaign.games.len(), "game"), campaign.progress());
    let mut blocks = vec![head(name, &about)];
    blocks.extend(campaign.verdict().map(|verdict| Block::text(verdict + ".", Style::BOLD.sized(13.0))));
    blocks.extend([Block::heading("Standings"), standings(campaign), Block::Gap(4.0)]);
    let key = "Results give 3 a win, 2 a draw and 1 a loss. Worth is roster and stash, and gives 1 for each full 100.";
    blocks.push(Block::text(key, Style::QUIET.sized(8.0)));
    if !campaign.games.is_empty() {
        blocks.extend([Block::heading("Games"), games(campaign)]);
    }
    blocks
}

fn standings(campaign: &Campaign) -> Block {
    let columns = [
        ("Gang", 4.2),
        ("Player", 2.4),
        ("Won", 1.0),
        ("Drawn", 1.1),
        ("Lost", 1.0),
        ("Worth", 1.4),
        ("Results + worth", 2.2),
        ("Campaign Points", 2.4),
    ];
    let rows = campaign.standings().into_iter().map(|standing| {
        let (gang, points) = (standing.gang, standing.points);
        let mut row = vec![format!("{}. {}", standing.place, gang.title()), gang.player.clone()];
        row.extend(standing.record.map(|count| count.to_string()));
        let sum = format!("{} + {}", points.for_results, points.for_worth());
        row.extend([points.worth.to_string(), sum, points.total().to_string()]);
        row
    });
    table(&columns, rows)
}

fn games(campaign: &Campaign) -> Block {
    let columns = [
        ("Game", 3.3),
        ("Night", 1.0),
        ("Gang", 2.8),
        ("Result", 1.2),
        ("Income dice", 2.1),
        ("Worth + income − losses", 4.1),
        ("Losses", 2.2),
        ("Points", 1.1),
    ];
    let mut rows = Vec::new();
    for ((game, points), number) in campaign.games.iter().zip(campaign.running_points()).zip(1..) {
        let mut first = Some((format!("{number}. {}", game.title()), game.night.to_string()));
        for (score, points) in game.scores.iter().zip(points) {
            let (title, night) = first.take().unwrap_or_default();
            let (gang, result) = (campaign.name_of(score.gang).into(), score.outcome.name().into());
            let (worth, total) = (score.worth_working(), points.total().to_string());
            rows.push(vec![title, night, gang, result, score.formula(), worth, score.loss_list(), total]);
        }
    }
    table(&columns, rows)
}

fn roster(campaign: &Campaign, gang: &Gang) -> Vec<Block> {
    let about = ["Gang roster", &gang.player, &format!("Club night {}", campaign.night)].map(String::from);
    let mut blocks = vec![head(gang.title(), &joined(about.iter().filter(|part| !part.is_empty()), " · "))];
    if gang.founded {
        blocks
            .push(entry("Worth", &format!("{} roster + {} stash = {}", gang.roster_cost(), gang.stash, gang.worth())));
        blocks.push(entry("Campaign Points", &campaign.campaign_points(gang.id).working()));
    } else {
        blocks.push(entry("Not joined yet", &format!("{} of {STARTING_POINTS} points spent", gang.roster_cost())));
    }
    let columns = [
        ("Name", 2.6),
        ("Kind", 1.6),
        ("Profile", 3.4),
        ("Upgrades", 3.2),
        ("Lasting harm", 2.4),
        ("Base", 1.0),
        ("Total", 1.0),
    ];
    let rows = gang.roster.iter().map(|model| {
        let (name, kind, harm) = (model.title().into(), model.kind.name().into(), model.injuries.join("; "));
        let [base, total] = [model.cost.to_string(), model.worth().to_string()];
        vec![name, kind, model.profile.clone(), model.upgrade_list(), harm, base, total]
    });
    blocks.extend([Block::heading("Roster"), table(&columns, rows)]);
    blocks.extend(record(campaign, gang.id));
    blocks
}

/// One gang's own games.
fn record(campaign: &Campaign, id: GangId) -> Vec<Block> {
    let rows = campaign.games.iter().zip(1..).filter_map(|(game, number)| {
        let score = game.scores.iter().find(|score| score.gang == id)?;
        let others: Vec<_> = game.scores.iter().map(|score| score.gang).filter(|other| *other != id).collect();
        let (title, result) = (format!("{number}. {}", game.title()), score.outcome.name().into());
        Some(vec![title, campaign.names_of(&others), result, score.worth_working(), score.loss_list()])
    });
    let rows: Vec<_> = rows.collect();
    let columns = [("Game", 3.4), ("Against", 3.7), ("Result", 1.1), ("Worth + income − losses", 3.5), ("Losses", 2.2)];
    if rows.is_empty() { Vec::new() } else { vec![Block::heading("Games"), table(&columns, rows)] }
}
