//! Stress, Afflictions, pools and pack sizes. Their buttons show only under the pointer, and never move anything.

use egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::afflictions::{self, Shown};
use super::line;
use crate::rules::DamageType;
use crate::rules::health::Toughness;
use crate::table::{Action, Combatant, Counter};
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::Number;
use crate::ui::screens::game::play::Play;

const LINE: f32 = 18.0;
const BAR_LINE: f32 = 13.0;
const NUDGE: f32 = 15.0;
const NUMBER: f32 = 19.0;
/// Each track's share of the row, which follows the length of its name.
const SHARES: [f32; 3] = [0.41, 0.28, 0.31];

pub fn full_height(who: &Combatant) -> f32 {
    let tracks = match who.health.toughness {
        Toughness::Tracks(_) => 2.0 * LINE + BAR_LINE,
        Toughness::Single(_) => 2.0 * LINE,
        Toughness::Pack { .. } => LINE,
    };
    tracks + f32::from(who.is_hero()) * LINE
}

pub fn full(ui: &mut Ui, play: &mut Play, who: &Combatant, shown: Shown) {
    stress(ui, play, who, shown);
    if who.minions().is_none() {
        all_afflictions(ui, play, who, shown);
    }
    pools(ui, play, who, shown);
}

/// It has no line for Afflictions until there is one to show.
pub fn compact(ui: &mut Ui, play: &mut Play, who: &Combatant, shown: Shown) {
    if !matches!(who.health.toughness, Toughness::Tracks(_)) || who.health.afflictions.sum() > 0 {
        return full(ui, play, who, shown);
    }
    let captions = stress(ui, play, who, shown);
    for (track, caption) in DamageType::ALL.into_iter().zip(captions) {
        afflictions::first(ui, play, who, track, caption);
    }
    pools(ui, play, who, shown);
}

/// Returns where the tracks' names are.
fn stress(ui: &mut Ui, play: &mut Play, who: &Combatant, shown: Shown) -> Vec<Rect> {
    let foe = theme::palette(ui).foe;
    let (caption, counter) = match who.health.toughness {
        Toughness::Single(_) => ("Stress", Counter::MonsterStress(who.id)),
        Toughness::Pack { .. } => ("Minions", Counter::Minions(who.id)),
        Toughness::Tracks(_) => {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), LINE + BAR_LINE));
            let mut left = row.left();
            let track = |(track, share): (DamageType, f32)| {
                let cell = Rect::from_x_y_ranges(left..=left + share * row.width() - 4.0, row.y_range());
                left = cell.right() + 4.0;
                let (words, below) = cell.split_top_bottom_at_y(cell.top() + LINE);
                let mut gauge = Gauge::new(ui, play, who, Counter::Stress(who.id, track), shown);
                let caption = gauge.caption(track.name(), words);
                gauge.number(caption.right());
                gauge.bar(below, theme::palette(gauge.ui).track(track));
                caption
            };
            return DamageType::ALL.into_iter().zip(SHARES).map(track).collect();
        }
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width() - 3.0, LINE));
    let mut gauge = Gauge::new(ui, play, who, counter, shown);
    let right = gauge.caption(caption, row).right() + 3.0;
    gauge.number(right);
    let mut bar = row.with_min_x(right + NUMBER + 4.0);
    if who.minions().is_none() {
        let (text, quiet) = (format!("Menace {}", who.sheet.menace), theme::palette(gauge.ui).quiet);
        let menace =
            gauge.ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, text, theme::regular(BODY), quiet);
        bar.max.x = menace.left() - 6.0;
    }
    gauge.bar(bar, foe);
    Vec::new()
}

fn pools(ui: &mut Ui, play: &mut Play, who: &Combatant, shown: Shown) {
    let heroes = [("Momentum", Counter::Momentum(who.id)), ("Luck", Counter::Luck(who.id))];
    let reserve = [("Momentum for this fight", Counter::Reserve(who.id))];
    let lines = [who.is_hero().then_some(&heroes[..]), (who.reserve > 0).then_some(&reserve[..])];
    for pools in lines.into_iter().flatten() {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), LINE));
        for &(caption, counter) in pools {
            let mut gauge = Gauge::new(ui, play, who, counter, shown);
            let left = gauge.caption(caption, row).right();
            let place = row.with_min_x(left).with_max_x(left + NUMBER + 2.0 * NUDGE);
            gauge.nudges(place);
            gauge.ink = theme::palette(gauge.ui).brass;
            gauge.number(left + NUDGE);
            row.min.x = place.right() + 8.0;
        }
    }
}

fn all_afflictions(ui: &mut Ui, play: &mut Play, who: &Combatant, shown: Shown) {
    line(ui, LINE, |ui| {
        for track in DamageType::ALL {
            afflictions::ui(ui, play, who, track, shown);
        }
    });
}

/// One pool or track, drawn a piece at a time.
struct Gauge<'a, 'p> {
    ui: &'a mut Ui,
    play: &'a mut Play<'p>,
    counter: Counter,
    name: String,
    value: u8,
    most: u8,
    /// What fills the bar. A pack can be made larger than it began.
    full: u8,
    shown: Shown,
    ink: Color32,
    /// Of the caption, and so of the number.
    top: f32,
}

impl<'a, 'p> Gauge<'a, 'p> {
    fn new(ui: &'a mut Ui, play: &'a mut Play<'p>, who: &Combatant, counter: Counter, shown: Shown) -> Self {
        let (value, most) = play.game.table.read(counter).unwrap_or_default();
        let (name, ink) = (format!("{} {}", who.name, counter.name()), theme::palette(ui).text);
        let full = if let Toughness::Pack { size, .. } = who.health.toughness { size } else { most };
        Self { ui, play, counter, name, value, most, full, shown, ink, top: 0.0 }
    }

    fn caption(&mut self, text: &str, rect: Rect) -> Rect {
        self.top = rect.top();
        let quiet = theme::palette(self.ui).quiet;
        self.ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, theme::regular(BODY), quiet)
    }

    fn number(&mut self, left: f32) {
        let (place, mut value) = (Rect::from_min_size(pos2(left, self.top), vec2(NUMBER, LINE)), self.value);
        let number = Number::new(&self.name, &mut value).range(0..=self.most).size(place.size(), BODY);
        if self.ui.place(place, number.colour(self.ink)).changed() {
            self.play.send(Action::Correct(self.counter, value));
        }
    }

    /// The buttons lie over its ends.
    fn bar(&mut self, rect: Rect, colour: Color32) {
        let bar = Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0));
        let left = bar.width() * f32::from(self.value) / f32::from(self.full.max(self.value).max(1));
        self.ui.painter().rect_filled(bar, 3.0, theme::palette(self.ui).line);
        self.ui.painter().rect_filled(bar.with_max_x(bar.left() + left), 3.0, colour);
        self.nudges(rect);
    }

    fn nudges(&mut self, rect: Rect) {
        let ends = [
            ("−", "down", rect.with_max_x(rect.left() + NUDGE), self.value.checked_sub(1)),
            ("+", "up", rect.with_min_x(rect.right() - NUDGE), (self.value < self.most).then(|| self.value + 1)),
        ];
        for (sign, direction, place, to) in ends {
            let response = afflictions::press(self.ui, place, format!("{} {direction}", self.name));
            if to.is_some() && (self.shown == Shown::Buttons || response.has_focus()) {
                let palette = theme::palette(self.ui);
                self.ui.painter().rect_filled(place, 4.0, palette.control);
                afflictions::paint(self.ui, &response, sign, theme::regular(BODY), palette.text);
            }
            if let Some(to) = to.filter(|_| response.clicked()) {
                self.play.send(Action::Correct(self.counter, to));
            }
        }
    }
}
