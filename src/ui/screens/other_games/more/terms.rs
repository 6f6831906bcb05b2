//! The kind of contest, and what the GM decides about it.

use egui::Ui;

use super::OpenGame;
use crate::other_games::more::{Attribute, BEST, Contest, ContestKind, Delve, MOST, Peril, Range, Seat};
use crate::ui::kit::widgets::{Badge, Button};
use crate::ui::kit::{controls, theme};
use crate::ui::screens::other_games::parts;

const PLACE: &str = "terms";

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame) {
    let game = open.game;
    let (mut contest, mut margin_adds) = (game.contest.clone(), game.margin_adds);
    let mut kind = contest.kind;
    ui.horizontal_wrapped(|ui| controls::choice(ui, "Contest", &mut kind, ContestKind::NAMED));
    ui.add(egui::Separator::default().spacing(1.0));
    ui.horizontal_wrapped(|ui| match game.contest.kind {
        ContestKind::Melee => {
            controls::switch(ui, "Trading shots", &mut contest.shooting);
            ui.add_space(10.0);
            harm(ui, &mut margin_adds);
        }
        ContestKind::CloseIn => {
            range(ui, open, &Range::ALL[..2]);
            needed(ui, game, &mut contest);
        }
        ContestKind::GetAway => {
            range(ui, open, &Range::ALL);
            needed(ui, game, &mut contest);
            ui.end_row();
            controls::choice(ui, "Aim", &mut contest.by_range, [(false, "Out of sight"), (true, "A range at a time")]);
            ui.add_space(10.0);
            controls::switch(ui, "Flee by Stealth", &mut contest.by_stealth);
        }
        ContestKind::Pursuit => pursuit(ui, &mut contest),
        ContestKind::SneakAttack => harm(ui, &mut margin_adds),
        ContestKind::SneakPast => needed(ui, game, &mut contest),
        ContestKind::Will => drop(ui.label(theme::quiet("Will against Will, with no split. A tie resists."))),
        ContestKind::Obstacle => {
            controls::choice(ui, "Attribute", &mut contest.attribute, Attribute::NAMED);
            ui.add_space(10.0);
            controls::number(ui, "Its dice", "Obstacle's dice", &mut contest.obstacle, 1..=BEST);
            parts::house_value(ui);
        }
    });
    traps(ui, open);
    contest.choose(kind);
    if contest != game.contest || margin_adds != game.margin_adds {
        open.edit(PLACE, "contest", |game| (game.contest, game.margin_adds) = (contest, margin_adds));
    }
    open.refusal(ui, PLACE);
}

/// The GM may let a trapped figure out with no roll.
fn traps(ui: &mut Ui, open: &mut OpenGame) {
    let game = open.game;
    for figure in game.figures.iter().filter(|figure| figure.stance.trapped && game.takes_part(figure.id)) {
        let name = figure.called();
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::quiet(format!("{name} is trapped until good Footing or an Obstacle contest frees them.")));
            if ui.add(Button::new("Free them now").quiet().name(format!("Free {name}"))).clicked() {
                open.play(PLACE, format!("freeing {name}"), |game, cx| game.free(figure.id, cx));
            }
        });
    }
}

fn harm(ui: &mut Ui, margin_adds: &mut bool) {
    controls::switch(ui, "A hit's margin adds to its damage", margin_adds);
    parts::house_value(ui);
}

fn range(ui: &mut Ui, open: &mut OpenGame, ranges: &[Range]) {
    let Some(actor) = open.game.seated(Seat::Actor) else { return };
    let (id, mut range) = (actor.id, actor.stance.range);
    if controls::choice(ui, "Range", &mut range, ranges.iter().map(|&range| (range, range.name()))) {
        open.edit(PLACE, "range", |game| game.change(id, |figure| figure.move_to(range)));
    }
    ui.add_space(10.0);
}

fn needed(ui: &mut Ui, game: &Delve, contest: &mut Contest) {
    controls::number(ui, "Successes needed", "Successes needed", &mut contest.needed, 1..=MOST);
    parts::house_value(ui);
    if let Some(gained @ 1..) = game.seated(Seat::Actor).map(|actor| actor.gained(contest.kind)) {
        ui.add(Badge::new(format!("{gained} so far"), theme::palette(ui).brass));
    }
}

fn pursuit(ui: &mut Ui, contest: &mut Contest) {
    controls::number(ui, "Hazard", "Hazard's dice", &mut contest.hazard, 0..=BEST);
    if contest.hazard > 0 {
        controls::choice(ui, "The hazard", &mut contest.peril, Peril::NAMED);
        if contest.peril == Peril::Hurts {
            controls::number(ui, "Harm", "Hazard's harm", &mut contest.hazard_damage, 0..=MOST);
        }
    }
    parts::house_value(ui);
    let stealth = controls::switch(ui, "By Stealth", &mut contest.by_stealth);
    stealth.accessible_name("Flee by Stealth").on_hover_text("The quarry splits Stealth, not Combat");
}
