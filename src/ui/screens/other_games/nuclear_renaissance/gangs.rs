//! The club's gangs, and the one in view.

use egui::{Label, Ui, vec2};

use super::{OpenGame, roster};
use crate::other_games::nuclear_renaissance::{Gang, GangId, MOST_POINTS, STARTING_POINTS};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{Button, Field, Focus, Number, Pips};
use crate::ui::kit::{form, theme, tile};

/// Where on this page another has sent the user.
#[derive(Clone, Copy)]
pub enum Destination {
    NewGang,
    Gang(GangId),
}

#[derive(Default)]
pub struct Page {
    chosen: Option<GangId>,
    wants_name: bool,
    roster: roster::Card,
}

impl Page {
    pub fn open(&mut self, destination: Destination) {
        match destination {
            Destination::NewGang => self.wants_name = true,
            Destination::Gang(id) => (self.chosen, self.roster) = (Some(id), roster::Card::default()),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let campaign = open.game;
        let chosen = self.chosen.and_then(|id| campaign.gang(id)).or(campaign.gangs.first());
        let mut next = None;
        let mut added = None;
        layout::columns(ui, 0.27, |ui, column| match (column, chosen) {
            (Column::Left, _) => {
                layout::card(ui, "New gang", |ui| added = self.new_gang(ui, open));
                for gang in &campaign.gangs {
                    next = ui.push_id(gang.id, |ui| listed(ui, gang, chosen)).inner.then_some(gang.id).or(next);
                }
            }
            (Column::Right, Some(gang)) => {
                form::card(ui, ("gang", gang.id.0 as usize), |ui| summary(ui, open, gang));
                ui.push_id(gang.id, |ui| layout::card(ui, "Roster", |ui| self.roster.ui(ui, open, gang)));
            }
            (Column::Right, None) => layout::card(ui, "No gangs yet", |ui| {
                form::hint(ui, &format!("Name a gang, then buy its roster with {STARTING_POINTS} points."));
            }),
        });
        if let Some(id) = added.or(next) {
            self.open(Destination::Gang(id));
            self.roster.wants_recruit = added.is_some();
        }
    }

    fn new_gang(&mut self, ui: &mut Ui, open: &mut OpenGame) -> Option<GangId> {
        let mut name = Kept::new(ui.ctx(), "new gang");
        let wanted = ui.horizontal(|ui| {
            let field = Field::new("Name of a new gang", &mut name).hint("Its name");
            let field = ui.add(field.width((ui.available_width() - 58.0).max(60.0)));
            if std::mem::take(&mut self.wants_name) {
                field.request_focus();
            }
            ui.add(Button::new("Add").name("Add the gang")).clicked() || Field::entered(&field)
        });
        let added = wanted.inner.then(|| open.play("new gang", "new gang", |it, _| it.add_gang(&name)));
        open.refusal(ui, "new gang");
        self.wants_name |= added == Some(None);
        added.flatten().inspect(|_| name.clear())
    }
}

/// Returns whether it was clicked.
fn listed(ui: &mut Ui, gang: &Gang, chosen: Option<&Gang>) -> bool {
    let is_chosen = chosen.is_some_and(|chosen| chosen.id == gang.id);
    let tile = tile::show(ui, &format!("Show {}", gang.title()), tile::Kind::Choice(is_chosen), |ui| {
        tile::title(ui, theme::strong(gang.title()));
        let line = if gang.founded {
            theme::quiet(format!("Worth {} · {} to spend", gang.worth(), gang.stash))
        } else {
            egui::RichText::new("Not joined yet").color(theme::palette(ui).warning)
        };
        tile::title(ui, line);
    });
    tile.clicked()
}

fn summary(ui: &mut Ui, open: &mut OpenGame, gang: &Gang) {
    let (id, mut edited) = (gang.id, gang.clone());
    form::name_box(ui, "Name of the gang", &mut edited.name, Focus::Leave);
    ui.horizontal_wrapped(|ui| {
        ui.add(Field::new("Player", &mut edited.player).labelled().width(180.0));
        if ui.add(Button::new("Print this roster…")).clicked() {
            open.print(gang.title(), move |campaign, name, paper| campaign.roster_sheet(id, name, paper));
        }
        if !open.game.has_played(id) && ui.add(Button::new("Remove the gang").quiet()).clicked() {
            open.play("gang", format!("removal of {}", gang.title()), |it, cx| it.remove_gang(id, cx));
        }
    });
    open.amend("gang", "the gang's names", (gang, edited), |campaign| campaign.gang_mut(id));
    ui.separator();
    if gang.founded {
        worth(ui, open, gang);
    } else {
        founding(ui, open, gang);
    }
    open.refusal(ui, "gang");
}

fn worth(ui: &mut Ui, open: &mut OpenGame, gang: &Gang) {
    let palette = theme::palette(ui);
    let figure = |ui: &mut Ui, number: u32, words: &str| {
        ui.label(theme::large(number.to_string(), 20.0).color(palette.text));
        ui.label(theme::quiet(words));
    };
    ui.horizontal_wrapped(|ui| {
        figure(ui, gang.roster_cost(), "roster  +");
        let mut stash = gang.stash;
        let width = 6.0 + 13.0 * stash.to_string().len().max(3) as f32;
        let number = Number::new("Stash", &mut stash).range(0..=MOST_POINTS.into()).size(vec2(width, 26.0), 20.0);
        if ui.add(number.colour(palette.brass)).on_hover_text("Click to correct it").changed()
            && let Ok(stash) = u16::try_from(stash)
        {
            open.play("gang", "correction", |campaign, cx| campaign.correct_stash(gang.id, stash, cx));
        }
        ui.label(theme::quiet("stash  ="));
        figure(ui, gang.worth(), "worth");
    });
    form::hint(ui, &format!("Campaign Points: {}", open.game.campaign_points(gang.id).working()));
}

fn founding(ui: &mut Ui, open: &mut OpenGame, gang: &Gang) {
    let palette = theme::palette(ui);
    let [spent, whole] = [gang.roster_cost(), STARTING_POINTS].map(|points| u16::try_from(points).unwrap_or(u16::MAX));
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::large(format!("{} to spend", gang.to_spend()), 20.0).color(palette.brass));
        ui.add(Pips::new(spent, whole, palette.brass).width(200.0));
        ui.label(theme::quiet(format!("{spent} of {whole} spent")));
    });
    ui.horizontal_wrapped(|ui| {
        let (join, founding) = (Button::new("Join the campaign"), gang.founding());
        if ui.add(if founding.lost == 0 { join.primary() } else { join }).clicked() {
            open.play("gang", format!("joining of {}", gang.title()), |it, cx| it.found(gang.id, cx));
        }
        ui.add(Label::new(format!("Joining now leaves {}.", founding.words())).wrap());
    });
}
