//! The exploration clock, and the areas that it runs in.

use egui::{Label, Ui, vec2};

use super::OpenGame;
use crate::other_games::more::{Area, Clock, DIE, Delve, MOST, Room, Search, counted};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::widgets::{self, Button, Die, DieLook, Field};
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::{dice_box, parts};

const TURN: &str = "turn";
const AREAS: &str = "areas";

#[derive(Default)]
pub(super) struct Page {
    check: String,
    pick: String,
}

impl Page {
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) {
        let game = open.game;
        layout::columns(ui, 0.58, |ui, column| match column {
            Column::Left => {
                form::card(ui, ("clock", 0), |ui| clock(ui, game));
                if let Some(area) = game.here() {
                    layout::card(ui, "The next two minutes", |ui| self.turn(ui, open, area));
                }
                events(ui, &game.clock);
            }
            Column::Right => {
                layout::card(ui, "Where the party is", |ui| areas(ui, open));
                if let Some(area) = game.here() {
                    form::card(ui, ("area", area.id.0 as usize), |ui| edit_area(ui, open, area));
                }
                open.refusal(ui, AREAS);
            }
        });
    }

    fn turn(&mut self, ui: &mut Ui, open: &mut OpenGame, area: &Area) {
        let clock = &open.game.clock;
        search(ui, open, clock);
        let mut plays = false;
        ui.horizontal_wrapped(|ui| {
            let label = format!("Play turn {}", clock.turns.saturating_add(1));
            plays = ui.add(Button::new(label).primary().min_size(vec2(120.0, 32.0)).name("Play a turn")).clicked();
            ui.add_space(6.0);
            if area.throws_check() {
                form::caption(ui, "Check", 0.0);
                plays |= Field::entered(&dice_box::show(ui, "Check die", &mut self.check, 1, DIE));
            }
            if let Some(sides) = area.event_die() {
                form::caption(ui, "Which event", 0.0);
                plays |= Field::entered(&dice_box::show(ui, "Event die", &mut self.pick, 1, sides));
            }
            if clock.round > 0 {
                form::hint(ui, "This ends the fight.");
            }
        });
        open.refusal(ui, TURN);
        if let Some(turn) = &clock.last_turn {
            let palette = theme::palette(ui);
            let (words, colour) = turn.event.as_deref().map_or(("All quiet", palette.text), |what| (what, palette.foe));
            ui.add_space(4.0);
            ui.add(Label::new(theme::title(words, 26.0).color(colour)).wrap());
            form::hint(ui, &format!("Turn {}. {}", clock.turns, turn.detail));
        }
        if plays && open.play(TURN, "turn", |game, cx| game.explore(&self.check, &self.pick, cx)).is_some() {
            *self = Self::default();
        }
    }
}

fn clock(ui: &mut Ui, game: &Delve) {
    let clock = &game.clock;
    ui.horizontal_wrapped(|ui| {
        widgets::headline(ui, format!("{} gone", clock.time_gone()), 34.0);
        ui.add_space(8.0);
        let (turns, rounds) = (counted(clock.turns, "turn"), counted(clock.rounds, "combat round"));
        form::caption(ui, &format!("{turns} and {rounds}"), 0.0);
    });
    let Some(area) = game.here() else { return };
    timeline(ui, clock, area);
    let next = match area.turns_to_check() {
        1 => "at the end of this turn".into(),
        turns => format!("in {turns} turns"),
    };
    form::hint(ui, &format!("{}. The next is {next}.", area.frequency()));
}

/// A box for each turn, with those to come outlined where a check falls.
fn timeline(ui: &mut Ui, clock: &Clock, area: &Area) {
    const PITCH: f32 = 36.0;
    let palette = theme::palette(ui);
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    let boxes = (strip.width() / PITCH) as u32;
    let first = clock.turns.saturating_sub(boxes / 2).saturating_add(1);
    for (index, turn) in (first..first.saturating_add(boxes)).enumerate() {
        let rect = egui::Rect::from_min_size(strip.min + vec2(index as f32 * PITCH, 0.0), vec2(PITCH - 4.0, 30.0));
        let is_event = clock.events.iter().any(|event| event.turn == turn);
        let look = match turn.saturating_sub(clock.turns) {
            0 if is_event => DieLook::Filled(palette.foe),
            0 => DieLook::Filled(palette.quiet),
            ahead if area.checks_in(ahead) => DieLook::Inked(palette.brass),
            _ => DieLook::Faded,
        };
        Die::new(if is_event { "!".into() } else { turn.to_string() }, look, 26.0).paint(ui, rect);
    }
}

fn search(ui: &mut Ui, open: &mut OpenGame, clock: &Clock) {
    let (mut room, mut searchers) = (clock.search.map(|search| search.room), clock.searchers);
    ui.horizontal_wrapped(|ui| {
        form::caption(ui, "Search", 0.0);
        let rooms = Room::ALL.map(|room| (Some(room), room.name()));
        if controls::choice(ui, "Search", &mut room, [(None, "Nothing")].into_iter().chain(rooms)) {
            open.edit(TURN, "search", |game| game.clock.search = room.map(|room| Search { room, done: 0 }));
        }
    });
    if let Some(turns) = clock.turns_to_search() {
        ui.horizontal_wrapped(|ui| {
            if controls::number(ui, "Searchers", "Searchers", &mut searchers, 1..=MOST) {
                open.edit(TURN, "searchers", |game| game.clock.searchers = searchers);
            }
            form::hint(ui, &format!("{} to go", counted(turns, "turn")));
        });
    }
}

fn events(ui: &mut Ui, clock: &Clock) {
    if clock.events.is_empty() {
        return;
    }
    layout::card(ui, "Events so far", |ui| {
        for event in clock.events.iter().rev() {
            ui.horizontal_wrapped(|ui| {
                ui.label(theme::strong(format!("Turn {}", event.turn)).color(theme::palette(ui).foe));
                ui.label(&event.what);
                ui.label(theme::quiet(&event.area));
            });
        }
    });
}

fn areas(ui: &mut Ui, open: &mut OpenGame) {
    let game = open.game;
    if game.areas.is_empty() {
        form::hint(ui, "Add the first area of the ruin, and say how often something happens there.");
    }
    ui.horizontal_wrapped(|ui| {
        let mut here = game.clock.here;
        controls::choice(ui, "Go to", &mut here, game.areas.iter().map(|area| (Some(area.id), area.called())));
        if let Some(id) = here.filter(|_| here != game.clock.here) {
            open.edit(AREAS, "change of area", |game| game.enter(id));
        }
        let button = Button::new("Add an area");
        if ui.add(if game.areas.is_empty() { button.primary() } else { button }).clicked() {
            open.act(AREAS, "new area", |game, _| game.add_area());
        }
    });
}

fn edit_area(ui: &mut Ui, open: &mut OpenGame, before: &Area) {
    let (mut area, mut removes) = (before.clone(), false);
    let remove = |ui: &mut Ui| removes = form::remove_button(ui, "this area");
    form::ends(ui, remove, |ui| drop(ui.add(Field::new("Name of the area", &mut area.name).hint("Name"))));
    form::section(ui, "Frequency", |_| ());
    ui.horizontal_wrapped(|ui| {
        controls::number(ui, "Every", "Turns between checks", &mut area.every, 1..=MOST);
        form::caption(ui, if area.every == 1 { "turn" } else { "turns" }, 38.0);
        controls::choice(ui, "An event", &mut area.on_a_one, [(false, "For certain"), (true, "On a 1")]);
    });
    form::section(ui, "Events", parts::house_value);
    controls::lines(ui, "Events of the area", &mut area.events, "One event a line. A die picks among them.");
    if removes {
        open.act(AREAS, format!("removal of {}", before.called()), |game, _| game.remove_area(before.id));
    } else if area != *before {
        open.edit(AREAS, "change to the area", |game| {
            game.here_mut().into_iter().for_each(|old| old.clone_from(&area))
        });
    }
}
