//! The league table, and the games that made it.

use egui::{Align, Label, RichText, Ui};

use super::OpenGame;
use super::figures::{self, cell};
use crate::other_games::nuclear_renaissance::{Campaign, CampaignPoints, Game, GangId};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{form, layout, theme};

/// Earlier games are only on the printed sheet.
const GAMES_SHOWN: usize = 40;

pub fn page(ui: &mut Ui, open: &mut OpenGame) {
    let campaign = open.game;
    form::card(ui, ("standings", 0), |ui| {
        let print = |ui: &mut Ui| {
            if ui.add(Button::new("Print the results sheet…")).clicked() {
                open.print("Results sheet", Campaign::results_sheet);
            }
        };
        form::ends(ui, print, |ui| drop(widgets::heading(ui, "Campaign Points")));
        if let Some(verdict) = campaign.verdict() {
            widgets::headline(ui, &verdict, 22.0);
        }
        table(ui, campaign);
        let key = "3 a win, 2 a draw, 1 a loss, and 1 for each full 100 of worth.";
        form::hint(ui, &format!("{key} {}.", campaign.progress()));
    });
    let points = campaign.running_points();
    let latest = campaign.games.iter().zip(&points).enumerate().rev().take(GAMES_SHOWN);
    layout::grid(ui, 2, 380.0, latest, |ui, (place, (played, points))| {
        game(ui, campaign, place + 1, played, points, |_, _| ());
    });
    if campaign.games.len() > GAMES_SHOWN {
        form::hint(ui, "The printed results sheet has the earlier games too.");
    }
}

/// It drops columns where it is narrow.
pub fn table(ui: &mut Ui, campaign: &Campaign) {
    let standings = campaign.standings();
    if standings.is_empty() {
        return form::hint(ui, "Gangs appear here once they have joined.");
    }
    let (palette, whole) = (theme::palette(ui), ui.available_width());
    let all =
        [("Won", 50.0), ("Drawn", 50.0), ("Lost", 50.0), ("Worth", 56.0), ("Results + worth", 124.0), ("Points", 52.0)];
    let shown: &[usize] = if whole > 600.0 { &[0, 1, 2, 3, 4, 5] } else { &[3, 5] };
    let gap = ui.spacing().item_spacing.x;
    let names = (whole - 24.0 - gap - shown.iter().map(|&column| all[column].1 + gap).sum::<f32>()).max(40.0);
    let line = |ui: &mut Ui, place: RichText, name: RichText, cells: [RichText; 6]| {
        ui.horizontal(|ui| {
            cell(ui, 24.0, Align::Min, place);
            cell(ui, names, Align::Min, name);
            shown.iter().for_each(|&column| cell(ui, all[column].1, Align::Max, cells[column].clone()));
        });
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        line(ui, theme::quiet(""), theme::quiet("Gang"), all.map(|(title, _)| theme::quiet(title)));
        for standing in standings {
            let (gang, points) = (standing.gang, standing.points);
            let ink = if standing.place == 1 { palette.brass } else { palette.text };
            let [won, drawn, lost] = standing.record.map(|count| count.to_string().into());
            let sum = theme::quiet(format!("{} + {}", points.for_results, points.for_worth()));
            let total = theme::large(points.total().to_string(), 20.0).color(ink);
            let has_player = shown.len() == all.len() && !gang.player.is_empty();
            let name = if has_player { format!("{} · {}", gang.title(), gang.player) } else { gang.title().into() };
            ui.separator();
            let cells = [won, drawn, lost, points.worth.to_string().into(), sum, total];
            line(ui, theme::quiet(standing.place.to_string()), theme::strong(name).color(ink), cells);
        }
    });
}

/// A game in the ledger. `button` may add one after each gang's income.
pub fn game(
    ui: &mut Ui,
    campaign: &Campaign,
    number: usize,
    game: &Game,
    points: &[CampaignPoints],
    mut button: impl FnMut(&mut Ui, GangId),
) {
    layout::card(ui, &format!("Game {number} · Night {} · {}", game.night, game.title()), |ui| {
        for (score, points) in game.scores.iter().zip(points) {
            let name = campaign.name_of(score.gang);
            let right = |ui: &mut Ui| {
                button(ui, score.gang);
                ui.label(theme::large(format!("+{}", score.income()), 20.0).color(theme::palette(ui).brass));
            };
            form::ends(ui, right, |ui| {
                let result = theme::strong(score.outcome.name()).color(figures::outcome_colour(ui, score.outcome));
                cell(ui, 40.0, Align::Min, result);
                ui.add(Label::new(theme::strong(name)).truncate());
            });
            let lost = if score.losses.is_empty() { String::new() } else { format!(" Lost {}.", score.loss_list()) };
            ui.add_space(-6.0);
            form::hint(ui, &format!("Worth {}. Campaign Points {}.{lost}", score.worth_working(), points.total()));
        }
    });
}
