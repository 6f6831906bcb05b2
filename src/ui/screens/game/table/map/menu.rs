//! The map's two menus: every way that a token can move, and a zone's terrain.

use egui::{
    Context, Grid, Id, Key, Modifiers, Popup, PopupCloseBehavior, PopupKind, Pos2, Response, ScrollArea, Ui, vec2,
};

use super::cost::{Cost, gait_name};
use crate::rules::spend::Pay;
use crate::table::map::{Zone, ZoneId};
use crate::table::{Action, Combatant, CombatantId, Gait, Movement, Table};
use crate::ui::kit::theme::{self, CONTROL};
use crate::ui::kit::widgets::{self, Button, Chip, Stepper};
use crate::ui::screens::game::play::Play;

const WIDTH: f32 = 470.0;
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Clone, Copy)]
pub enum Subject {
    Token(CombatantId),
    Zone(ZoneId),
}

pub struct Menu {
    subject: Subject,
    at: Pos2,
    gait: Gait,
    /// The row that Enter takes.
    row: usize,
}

/// Somewhere to go.
struct Destination {
    text: String,
    movement: Movement,
}

impl Menu {
    fn id() -> Id {
        Id::unique("map menu")
    }

    pub fn open(ctx: &Context, subject: Subject, at: Pos2) -> Self {
        Popup::open_id(ctx, Self::id());
        Self { subject, at, gait: Gait::Walk, row: 0 }
    }

    /// Returns whether it is still open.
    pub fn ui(&mut self, ui: &Ui, play: &mut Play) -> bool {
        let table = &play.game.table;
        let popup = Popup::new(Self::id(), ui.ctx().clone(), self.at, ui.layer_id())
            .kind(PopupKind::Popup)
            .accessible_name("Map menu")
            .open_memory(None)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.show(|ui| match self.subject {
            Subject::Token(id) => match table.get(id) {
                Some(who) => self.moves(ui, play, who),
                None => ui.close(),
            },
            Subject::Zone(id) => match table.scene.map.as_ref().and_then(|map| map.zone(id)) {
                Some(zone) => terrain(ui, play, zone),
                None => ui.close(),
            },
        });
        shown.is_some()
    }

    fn moves(&mut self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        let table = &play.game.table;
        ui.set_width(WIDTH);
        ui.label(theme::strong(format!("Move {}", who.name)));
        self.gaits(ui, who);
        for other in table.contacts_of(who.id).filter_map(|id| table.get(id)) {
            if ui.add(Button::new(format!("Break contact with {}", other.name))).clicked() {
                play.send(Action::BreakContact(who.id, other.id));
                ui.close();
            }
        }
        ui.separator();
        let ways = ways(table, who, self.gait);
        if let Some(way) = self.choose(ui, table, &ways) {
            play.send(Action::Move(way.movement));
            ui.close();
        }
        ui.separator();
        for warning in ways.get(self.row).map(|way| Cost::of(table, &way.movement).warnings).unwrap_or_default() {
            widgets::warning(ui, warning);
        }
        let keys = "A digit, or ↑ ↓ and Enter, says where; ← → say how.";
        ui.label(theme::quiet(if ways.is_empty() {
            "There is nowhere to go, and nobody to close with."
        } else {
            keys
        }));
    }

    fn gaits(&mut self, ui: &mut Ui, who: &Combatant) {
        let paid = |pay| {
            [Gait::Further(pay), Gait::IgnoreObstacles(pay)].into_iter().chain(who.leap().map(|_| Gait::Leap(pay)))
        };
        let all = |pay| [Gait::Walk].into_iter().chain(paid(pay)).chain([Gait::Place]).collect::<Vec<_>>();
        let (pay, gaits) = (self.gait.pay(), all(self.gait.pay()));
        let index = gaits.iter().position(|&gait| gait == self.gait).unwrap_or(0);
        let index = step(ui, index, gaits.len(), [Key::ArrowLeft, Key::ArrowRight]);
        self.gait = gaits[index];
        ui.horizontal_wrapped(|ui| {
            for &gait in &gaits {
                if ui.add(Chip::new(gait_name(who, gait), gait == self.gait)).clicked() {
                    self.gait = gait;
                }
            }
            let may_choose = who.is_hero() && paid(pay).any(|gait| gait == self.gait);
            if may_choose
                && ui.add(Chip::new("Pay with Threat", pay == Pay::Threat).colour(theme::palette(ui).foe)).clicked()
            {
                self.gait = all(if pay == Pay::Threat { Pay::Momentum } else { Pay::Threat })[index];
            }
        });
    }

    fn choose<'a>(&mut self, ui: &mut Ui, table: &Table, ways: &'a [Destination]) -> Option<&'a Destination> {
        let before = self.row;
        self.row = step(ui, self.row, ways.len(), [Key::ArrowUp, Key::ArrowDown]);
        let unfocused = ui.memory(|memory| memory.focused().is_none());
        let mut chosen = DIGITS.iter().position(|&key| pressed(ui, key));
        chosen = chosen.or((unfocused && pressed(ui, Key::Enter)).then_some(self.row));
        ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, way) in ways.iter().enumerate() {
                let response = row(ui, index, way, &Cost::of(table, &way.movement), index == self.row);
                if index == self.row && index != before {
                    response.scroll_to_me(None);
                }
                if response.has_focus()
                    || (response.hovered() && ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0)))
                {
                    self.row = index;
                }
                chosen = chosen.or(response.clicked().then_some(index));
            }
        });
        ways.get(chosen?)
    }
}

/// Every other zone, then everyone standing on the other side.
fn ways(table: &Table, who: &Combatant, gait: Gait) -> Vec<Destination> {
    let way = |text, to, contact| Destination { text, movement: Movement { who: who.id, to, contact, gait } };
    let zones = table.scene.map.iter().flat_map(|map| &map.zones).filter(|zone| Some(zone.id) != who.zone());
    let foes = table.side(who.side.other()).filter(|foe| !foe.is_down() && !table.in_contact(who.id, foe.id));
    zones
        .map(|zone| way(format!("To {}", zone.name), Some(zone.id.into()), None))
        .chain(foes.map(|foe| way(format!("Contact with {}", foe.name), None, Some(foe.id))))
        .collect()
}

fn row(ui: &mut Ui, index: usize, way: &Destination, cost: &Cost, lit: bool) -> Response {
    let digit = if index < DIGITS.len() { format!("{} ", index + 1) } else { "   ".into() };
    let price = if cost.warnings.is_empty() {
        theme::quiet(&cost.price)
    } else {
        egui::RichText::new(format!("⚠ {}", cost.price)).color(theme::palette(ui).warning)
    };
    let button = egui::Button::selectable(lit, format!("{digit} {}", way.text)).right_text(price).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), CONTROL))).accessible_name(&way.text)
}

fn pressed(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Moves an index round a list with a pair of keys.
fn step(ui: &Ui, index: usize, count: usize, [back, on]: [Key; 2]) -> usize {
    (index + count + usize::from(pressed(ui, on))).saturating_sub(usize::from(pressed(ui, back))) % count.max(1)
}

fn terrain(ui: &mut Ui, play: &mut Play, zone: &Zone) {
    ui.set_width(250.0);
    ui.label(theme::strong(format!("Terrain: {}", zone.name)));
    let mut terrain = zone.terrain;
    Grid::new("terrain").show(ui, |ui| {
        ui.label("Difficulty to cross");
        ui.add(Stepper::new("Terrain Difficulty", &mut terrain.difficulty).range(0..=5));
        ui.end_row();
        ui.label("Danger");
        ui.add(Stepper::new("Danger rating", &mut terrain.danger).range(0..=20));
        ui.end_row();
    });
    ui.checkbox(&mut terrain.secret, "A secret trap").on_hover_text("The players' map does not show it");
    ui.label(theme::quiet("Whoever enters takes a test. Failing it costs a combat die for each point of Danger."));
    if terrain != zone.terrain {
        play.send(Action::SetTerrain(zone.id, terrain));
    }
}
