//! Between games: who plays next, how the last game paid, and how the club stands.

use egui::{Label, Ui};

use super::figures::row;
use super::gangs::Destination;
use super::{OpenGame, standings};
use crate::other_games::Rules;
use crate::other_games::nuclear_renaissance::{Campaign, End, MOST_POINTS, SCENARIOS, SIDES, STARTING_POINTS};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::widgets::{self, Button, Chip, Field, Number, Stepper};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::dice_box::DiceBox;
use crate::ui::screens::other_games::parts;

#[derive(Default)]
pub struct Page {
    roll_off: DiceBox,
}

impl Page {
    /// Returns what to do on the Gangs tab, if that was asked for.
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) -> Option<Destination> {
        let campaign = open.game;
        let mut destination = None;
        layout::columns(ui, 0.6, |ui, column| match column {
            Column::Left => {
                if let Some(verdict) = campaign.verdict() {
                    layout::card(ui, "The campaign is over", |ui| {
                        widgets::headline(ui, &verdict, 22.0);
                        form::hint(ui, "To play on, agree a later end.");
                    });
                } else if campaign.founded().count() < 2 {
                    destination = first_steps(ui, campaign);
                } else {
                    layout::card(ui, "Next game", |ui| self.next_game(ui, open));
                }
                if let (Some(game), Some(points)) = (campaign.games.last(), campaign.running_points().last()) {
                    standings::game(ui, campaign, campaign.games.len(), game, points, |ui, gang| {
                        let spend = Button::new("Spend").name(format!("Spend the stash of {}", campaign.name_of(gang)));
                        if ui.add(spend).clicked() {
                            destination = Some(Destination::Gang(gang));
                        }
                    });
                }
            }
            Column::Right => {
                layout::card(ui, "Campaign Points", |ui| standings::table(ui, campaign));
                layout::card(ui, &campaign.heading(), |ui| calendar(ui, open));
            }
        });
        destination
    }

    fn next_game(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let campaign = open.game;
        row(ui, "Playing", |ui| {
            for gang in campaign.founded() {
                let plays = campaign.lineup.gangs.contains(&gang.id);
                let chip = Chip::new(controls::short(gang.title()), plays).name(format!("{} play", gang.title()));
                let clicked = ui.add(chip).clicked();
                if clicked && plays {
                    open.act("next game", "who plays", |campaign, _| campaign.lineup.leave_out(gang.id));
                } else if clicked {
                    open.play("next game", "who plays", |campaign, _| campaign.line_up(gang.id));
                }
            }
        });
        if campaign.lineup.gangs.len() < 2 {
            return form::hint(ui, "Choose two or more gangs to see who picks the scenario.");
        }
        ui.separator();
        self.chooser(ui, open);
        let mut scenario = campaign.lineup.scenario.clone();
        row(ui, "Scenario", |ui| {
            controls::choice(ui, "Scenario", &mut scenario, SCENARIOS.map(|name| (name.to_owned(), name)));
        });
        row(ui, "", |ui| drop(ui.add(Field::new("Name of the scenario", &mut scenario).hint("or name another"))));
        if scenario != campaign.lineup.scenario {
            open.edit("next game", "scenario", |campaign| campaign.lineup.scenario = scenario);
        }
        ui.separator();
        form::hint(ui, &campaign.lineup_threshold().working());
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new("Work out the income").primary()).clicked() {
                open.play("next game", "end of the game", Campaign::begin_after_game);
            }
            form::hint(ui, "once the game has been played");
        });
        open.refusal(ui, "next game");
    }

    fn chooser(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let choosers = open.game.choosers();
        let verb = if choosers.len() == 1 { "pick the scenario" } else { "roll off to pick" };
        widgets::headline(ui, format!("{} {verb}", open.game.names_of(&choosers)), 22.0);
        form::hint(ui, &open.game.choosers_working());
        if choosers.len() > 1 {
            let mut sides = open.game.roll_off_sides;
            row(ui, "Tie", |ui| {
                let play = |typed: &str| open.play("next game", "roll-off", |it, cx| it.roll_for_scenario(typed, cx));
                let button = Button::new("Roll off").name("Make the roll-off");
                self.roll_off.roll(ui, "Dice for the roll-off", (choosers.len(), sides), button, play);
            });
            row(ui, "", |ui| {
                if controls::number(ui, "Sides", "Sides of the roll-off die", &mut sides, SIDES) {
                    open.edit("next game", "roll-off die", |campaign| campaign.roll_off_sides = sides);
                }
                parts::house_value(ui);
                form::hint(ui, "A die each, and the highest picks");
            });
        }
    }
}

fn first_steps(ui: &mut Ui, campaign: &Campaign) -> Option<Destination> {
    let mut destination = None;
    layout::card(ui, "Start here", |ui| {
        let title = if campaign.founded().count() == 0 { "A campaign needs two gangs" } else { "One more gang to go" };
        widgets::headline(ui, title, 22.0);
        let build = format!("Build each gang from {STARTING_POINTS} points, and have it join.");
        let steps =
            [build.as_str(), "Agree when the campaign ends.", "After each game, come here to work out the income."];
        for (step, number) in steps.into_iter().zip(1..) {
            ui.add(Label::new(format!("{number}.  {step}")).wrap());
        }
        ui.add_space(4.0);
        let (text, wanted) = match campaign.gangs.iter().find(|gang| !gang.founded) {
            Some(gang) => (format!("Finish {}", controls::short(gang.title())), Destination::Gang(gang.id)),
            None => ("Build a gang".into(), Destination::NewGang),
        };
        destination = ui.add(Button::new(text).primary()).clicked().then_some(wanted);
    });
    destination
}

fn calendar(ui: &mut Ui, open: &mut OpenGame) {
    let campaign = open.game;
    let mut end = campaign.end;
    ui.horizontal_wrapped(|ui| {
        form::caption(ui, "The end", 0.0);
        for option in campaign.possible_ends() {
            let label = option.name();
            let on = std::mem::discriminant(&option) == std::mem::discriminant(&end);
            if ui.add(Chip::new(label, on).name(format!("Agreed end: {label}"))).clicked() && !on {
                end = option;
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        if let End::Weeks(number) | End::Nights(number) | End::GangPoints(number) = &mut end {
            let number = Number::new("Agreed end", number).size([46.0, theme::CONTROL].into(), 15.0);
            ui.add(Stepper::around(number).range(1..=MOST_POINTS));
        }
        form::hint(ui, &campaign.progress());
    });
    if end != campaign.end {
        open.edit("calendar", "agreed end", |campaign| campaign.end = end);
    }
    if !campaign.is_over() {
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new("End the week")).on_hover_text("The next club night is in a new week").clicked() {
                open.play("calendar", "end of the night", Campaign::end_week);
            }
            if ui.add(Button::new("End only the night")).on_hover_text("The club meets again this week").clicked() {
                open.play("calendar", "end of the night", Campaign::end_night);
            }
        });
    }
    open.refusal(ui, "calendar");
}
