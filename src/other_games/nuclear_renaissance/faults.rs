//! What a campaign may not hold.

use std::ops::RangeInclusive;

use super::{Campaign, Claim, D10, End, Game, Gang, GangId, RecoveryTable, STARTING_POINTS};
use crate::fault::{At, at, distinct};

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

pub(super) fn check(campaign: &At<Campaign>) {
    let (whole, gangs) = (campaign.of("the campaign"), at!(campaign.gangs));
    at!(whole.week).within("the week", 1..=MOST_POINTS);
    at!(whole.night).within("the night", 1..=MOST_POINTS);
    if let End::Weeks(end) | End::Nights(end) | End::GangPoints(end) = &whole.end {
        at!(whole.end).part(0).holding(end).within("the agreed end", 1..=MOST_POINTS);
    }
    at!(whole.gangs).at_most("gangs", MOST_GANGS);
    at!(whole.games).at_most("games", MOST_GAMES);
    distinct("gangs", gangs.each().map(|it| at!(it.id)), |id| id.0);
    gangs.each().for_each(|it| gang(&it.of(it.title())));
    lineup(campaign);
    if let Some(open) = at!(campaign.after_game).of("the open game").some() {
        let claims = at!(open.claims);
        at!(open.scenario).fits_name();
        players(&claims, 2, |claim| at!(claim.gang), campaign);
        for (it, gang) in claims.each().filter_map(|it| campaign.gang(it.gang).map(|gang| (it, gang))) {
            claim(&it.of(gang.title()), gang, claims.len() - 1);
        }
    }
    at!(campaign.games).each().zip(1..).for_each(|(it, number)| game(&it.of(&format!("game {number}")), campaign));
    table(&at!(campaign.character_recovery).of("the character recovery table"));
    table(&at!(campaign.vehicle_recovery).of("the vehicle recovery table"));
}

fn faces(faces: &At<Vec<u8>>) {
    faces.at_most("dice", MOST_FACES);
    faces.each().for_each(|face| face.within("a face", 1..=D10));
}

/// A list with an entry for each gang that takes part.
fn players<'a, T>(
    list: &At<'a, Vec<T>>,
    least: usize,
    gang: impl Fn(At<'a, T>) -> At<'a, GangId>,
    campaign: &Campaign,
) {
    list.holding(&list.len()).within("the number of gangs", least..=MOST_GANGS);
    distinct("of its gangs", list.each().map(&gang), |id| id.0);
    for id in list.each().map(&gang).filter(|id| !campaign.gang(**id).is_some_and(|gang| gang.founded)) {
        id.breaks(format!("has gang {}, which has not joined the campaign", id.0));
    }
}

fn gang(gang: &At<Gang>) {
    let roster = at!(gang.roster);
    // Past these limits, the sums below could overflow.
    if !gang.passes(|| {
        at!(gang.name).fits_name();
        at!(gang.player).fits_name();
        roster.at_most("models", MOST_MODELS);
        at!(gang.stash).within("the stash", 0..=MOST_WORTH);
        distinct("models", roster.each().map(|model| at!(model.id)), |id| id.0);
        for model in roster.each().map(|model| model.of(model.value().title())) {
            let (upgrades, injuries) = (at!(model.upgrades), at!(model.injuries));
            let names = injuries.each().chain(upgrades.each().map(|upgrade| at!(upgrade.name)));
            names.chain([at!(model.name), at!(model.profile)]).for_each(|name| name.fits_name());
            upgrades.at_most("upgrades", MOST_UPGRADES);
            injuries.at_most("injuries", MOST_UPGRADES);
            for cost in upgrades.each().map(|upgrade| at!(upgrade.cost)).chain([at!(model.cost)]) {
                cost.within("a cost", 0..=MOST_POINTS);
            }
        }
    }) {
        return;
    }
    gang.holding(&gang.worth()).within("the gang's worth", 0..=MOST_WORTH);
    if !gang.founded {
        roster.holding(&gang.roster_cost()).within("a starting roster's cost", 0..=STARTING_POINTS);
        if gang.stash > 0 {
            at!(gang.stash).breaks("cannot have a stash before they join");
        }
    }
}

fn lineup(campaign: &At<Campaign>) {
    let roll_off = at!(campaign.lineup.roll_off).of("the roll-off");
    at!(campaign.lineup.scenario).fits_name();
    players(&at!(campaign.lineup.gangs).of("the next game"), 0, |id| id, campaign);
    players(&roll_off, 0, |roll| roll.part(0).holding(&roll.value().0), campaign);
    at!(campaign.roll_off_sides).of("the roll-off").within("the sides of a die", SIDES);
    // The die may have been changed since they were rolled.
    roll_off.each().for_each(|roll| roll.part(1).holding(&roll.1).within("a face", 1..=*SIDES.end()));
}

fn claim(claim: &At<Claim>, gang: &Gang, opponents: usize) {
    let loot = at!(claim.loot);
    at!(claim.worth).within("the gang's worth", 0..=MOST_WORTH);
    for count in
        [at!(loot.carried), at!(loot.characters), at!(loot.vehicles), at!(loot.equipment), at!(claim.scenario_dice)]
    {
        count.within("a count of loot or dice", 0..=MOST_COUNTED);
    }
    if loot.traded() > loot.tokens() {
        at!(loot.dice).breaks(format!("cannot trade {} Loot Tokens out of {}", loot.traded(), loot.tokens()));
    }
    at!(claim.wipeouts).holding(&usize::from(claim.wipeouts)).within("wipeouts", 0..=opponents);
    at!(claim.scenario_points).within("a scenario's points", 0..=MOST_POINTS);
    faces(&at!(claim.faces));
    if let Some(reroll) = at!(claim.reroll).some() {
        at!(reroll.was).within("a face", 1..=D10);
        if reroll.die >= claim.faces.len() {
            at!(reroll.die).breaks("re-rolled a die that they have not rolled");
        }
    }
    let casualties = || at!(claim.casualties).each().chain(at!(claim.withdrawn).each());
    distinct("casualties", casualties().map(|casualty| at!(casualty.model)), |id| id.0);
    for casualty in casualties() {
        at!(casualty.effect).fits_name();
        at!(casualty.model).refers_to("model", casualty.model.0, gang.model(casualty.model));
    }
}

fn game(game: &At<Game>, campaign: &Campaign) {
    at!(game.scenario).fits_name();
    at!(game.week).within("the week", 1..=MOST_POINTS);
    at!(game.night).within("the night", 1..=MOST_POINTS);
    players(&at!(game.scores), 2, |score| at!(score.gang), campaign);
    for score in at!(game.scores).each() {
        let losses = at!(score.losses);
        faces(&at!(score.faces));
        losses.at_most("losses", MOST_MODELS);
        losses.each().for_each(|loss| at!(loss.name).fits_name());
        for points in losses.each().map(|loss| at!(loss.worth)).chain([at!(score.worth), at!(score.points)]) {
            points.within("points", 0..=MOST_WORTH);
        }
    }
}

fn table(table: &At<RecoveryTable>) {
    let rows = at!(table.rows);
    at!(table.dice).within("the number of dice", 1..=RecoveryTable::MOST_DICE);
    at!(table.sides).within("the sides of a die", SIDES);
    rows.at_most("rows", MOST_ROWS);
    for row in rows.each() {
        at!(row.effect).fits_name();
        at!(row.up_to).within("a row's total", 1..=RecoveryTable::HIGHEST);
    }
    if let Some((row, _)) = rows.each().skip(1).zip(rows.iter()).find(|(row, before)| row.up_to <= before.up_to) {
        at!(row.up_to).breaks("needs each row to go higher than the one before");
    }
}
