//! The Party and Monsters pages: a card to edit for each figure.

use std::ops::RangeInclusive;

use egui::{Color32, Frame, Margin, Ui, vec2};

use super::{OpenGame, ink};
use crate::other_games::more::{BEST, Figure, FigureId, MOST, Pools, Ratings, Side, Traits};
use crate::ui::kit::widgets::{self, Badge, Button, Chip, Field, Number, Stepper};
use crate::ui::kit::{form, layout, theme};
use crate::ui::screens::other_games::parts;

const PLACE: &str = "figures";
/// The room for the badge beside the house values.
const HOUSE_BADGE: f32 = 104.0;

#[derive(Default)]
pub(super) struct Page {
    /// Just added, and ready to be named.
    naming: Option<FigureId>,
}

impl Page {
    /// What a new game shows. Returns whether the party has been started.
    pub fn welcome(&mut self, ui: &mut Ui, open: &mut OpenGame) -> bool {
        ui.add_space(24.0);
        widgets::headline(ui, "Gather a party", 34.0);
        form::hint(ui, "In MORE every pool of dice is split between two aims, and each odd face is a success.");
        ui.add_space(8.0);
        let steps = [
            ("1 · Party", "Give each character Combat, Stealth and Will."),
            ("2 · Monsters", "Add what waits in the ruin, with set ratings or with pools of its own."),
            ("3 · Contests", "Pick two, see the odds of every split, and roll."),
            ("4 · Exploration", "Between fights, let the clock run and see what comes."),
        ];
        layout::grid(ui, 4, 230.0, steps, |ui, (title, words)| {
            layout::card(ui, title, |ui| {
                ui.set_min_height(64.0);
                ui.add(egui::Label::new(words).wrap());
            });
        });
        ui.add_space(8.0);
        let button = Button::new("Add the first character").primary().min_size(vec2(0.0, 34.0));
        self.add(ui, open, button, Side::Party, Traits::Pools(Pools::default()))
    }

    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame, side: Side) {
        let (game, naming, pools) = (open.game, self.naming.take(), Traits::Pools(Pools::default()));
        ui.horizontal_wrapped(|ui| {
            let hint = if side == Side::Party {
                self.add(ui, open, Button::new("Add a character").primary(), side, pools);
                "2 is an ordinary person, and 5 is the best at first level."
            } else {
                self.add(ui, open, Button::new("Add a set monster").primary(), side, Traits::Set(Ratings::average()));
                self.add(ui, open, Button::new("Add a tactical monster"), side, pools);
                "A set monster has fixed ratings. A tactical one splits pools, as the party does."
            };
            form::hint(ui, hint);
        });
        open.refusal(ui, PLACE);
        layout::grid(ui, 2, 480.0, game.side(side).zip(1..), |ui, (figure, number)| {
            let title = format!("{} {number}", if side == Side::Party { "Character" } else { "Monster" });
            form::card(ui, ("figure", figure.id.0 as usize), |ui| {
                card(ui, open, figure, &title, naming);
            });
        });
    }

    fn add(&mut self, ui: &mut Ui, open: &mut OpenGame, button: Button, side: Side, traits: Traits) -> bool {
        let clicked = ui.add(button).clicked();
        if clicked {
            let step = if side == Side::Party { "new character" } else { "new monster" };
            self.naming = open.act(PLACE, step, |game, _| game.recruit(side, traits));
        }
        clicked
    }
}

/// `title` names its controls, and does not change while the figure's name is typed.
fn card(ui: &mut Ui, open: &mut OpenGame, before: &Figure, title: &str, naming: Option<FigureId>) {
    let (mut figure, id, colour) = (before.clone(), before.id, ink(ui, Some(before.side)));
    let buttons = |ui: &mut Ui| {
        if form::remove_button(ui, title) {
            open.act(title, format!("removal of {}", before.called()), |game, _| game.remove(id));
        }
        if before.side == Side::Party {
            ui.add(Stepper::new(format!("{title}: Level"), &mut figure.level).range(1..=MOST).slim());
            form::caption(ui, "Level", 0.0);
            return;
        }
        if ui.add(Button::new("Copy").quiet().name(format!("Copy {title}"))).clicked() {
            open.act(title, format!("copy of {}", before.called()), |game, _| game.copy(id));
        }
        ui.add(Badge::new(if matches!(before.traits, Traits::Set(_)) { "Set" } else { "Tactical" }, colour));
    };
    form::ends(ui, buttons, |ui| {
        let field = ui.add(Field::new(format!("{title}: Name"), &mut figure.name).hint("Name"));
        if naming == Some(id) {
            field.request_focus();
            widgets::select_all(ui, field.id, &figure.name);
        }
    });

    let mut house = vec![
        ("Damage", &mut figure.damage, 0..=MOST),
        ("Armour", &mut figure.armour, 0..=MOST),
        ("Toughness", &mut figure.toughness, 1..=MOST),
    ];
    match &mut figure.traits {
        Traits::Pools(pools) => {
            layout::grid(ui, 3, 120.0, pools.attributes(), |ui, (name, dice)| {
                let number = number(title, (name, dice, 1..=BEST), colour).size(vec2(40.0, 30.0), 24.0);
                stat_box(ui, name, Stepper::around(number));
            });
            house.push(("Perception", &mut pools.perception, 0..=BEST));
        }
        Traits::Set(ratings) => {
            let [given @ .., (will, dice)] = ratings.each();
            layout::grid(ui, 5, 88.0, given, |ui, (name, dice)| {
                stat_box(ui, name, Stepper::around(number(title, (name, dice, 0..=BEST), colour)).slim());
            });
            house.push((will, dice, 0..=BEST));
        }
    }
    open.refusal(ui, title);
    let house_ink = theme::palette(ui).confusion;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - HOUSE_BADGE);
            layout::grid(ui, 4, 84.0, house, |ui, stat| {
                stat_box(ui, stat.0, Stepper::around(number(title, stat, house_ink)).slim())
            });
        });
        ui.vertical(|ui| {
            ui.add_space(13.0);
            parts::house_value(ui);
        });
    });
    let ability = |ui: &mut Ui| {
        let chip = Chip::new("Late sneak attack", figure.sneaks_late).name(format!("{title}: Late sneak attack"));
        figure.sneaks_late ^= ui.add(chip).on_hover_text("May sneak attack after a fight's first round").clicked();
    };
    form::ends(ui, ability, |ui| {
        ui.add(Field::new(format!("{title}: Notes"), &mut figure.notes).hint("Gear and special abilities"));
    });
    if figure != *before {
        open.edit(title, format!("change to {}", title.to_lowercase()), |game| game.change(id, |old| *old = figure));
    }
}

fn number<'a>(
    title: &str,
    (name, value, range): (&str, &'a mut u8, RangeInclusive<u8>),
    colour: Color32,
) -> Number<'a, u8> {
    Number::new(format!("{title}: {name}"), value).range(range).colour(colour)
}

fn stat_box(ui: &mut Ui, caption: &str, stepper: Stepper<u8>) {
    Frame::new().fill(theme::palette(ui).well).corner_radius(6).inner_margin(Margin::symmetric(2, 4)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.vertical_centered(|ui| {
            ui.label(theme::quiet(caption));
            ui.add(stepper);
        });
    });
}
