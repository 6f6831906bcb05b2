//! The verdict, the chances and the plot.

use egui::{Align2, Color32, Grid, Label, Rangef, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::estimate::Figures;
use crate::forecast::{MOST_ROUNDS, Spending, Tally, Verdict};
use crate::game::words::{self, estimate};
use crate::ui::kit::theme::{self, BODY, SMALL};
use crate::ui::kit::{verdict, widgets};

const ROW: f32 = 18.0;
const PLOT: f32 = 54.0;

pub(super) fn show(ui: &mut Ui, figures: &Figures) {
    let tally = figures.chosen();
    ui.spacing_mut().interact_size.y = ROW;
    ui.spacing_mut().item_spacing.y = 2.0;
    verdict::show(ui, tally, &figures.party);
    cut_off(ui, tally);
    ui.add_space(4.0);
    let (cost, down) = (estimate(tally.cost()), estimate(tally.anyone_down()));
    ui.label(format!("Costs {cost} of their staying power"))
        .on_hover_text("Stress, Luck and room for Afflictions that are gone at the end");
    ui.label(format!("Someone goes down in {down} of fights"));
    ui.add_space(5.0);
    heroes(ui, figures);
    ui.add_space(5.0);
    if tally.verdict() == Verdict::Stalemate {
        ui.label("Can the two sides reach each other? Check the links and obstacles between their starting zones.");
    } else {
        rounds(ui, tally);
    }
    ui.add_space(4.0);
    victories(ui, figures);
    ui.label(theme::quiet("Wins, and 95% intervals: sampling error only."));
    let (luck, threat) = (tally.mean_luck_spent(), tally.per_run(tally.threat_spent));
    ui.label(format!("Spent on average: {luck:.1} Luck, {threat:.1} Threat"));
}

fn cut_off(ui: &mut Ui, tally: &Tally) {
    if tally.cut_off > 0 {
        let (fights, share) = (words::count(tally.cut_off as usize, "fight"), estimate(tally.per_run(tally.cut_off)));
        widgets::warning(ui, format!("{fights} cut off at round {MOST_ROUNDS} ({share})."));
    }
}

fn grid(name: &str) -> Grid {
    Grid::new(name).spacing(vec2(10.0, 2.0)).min_row_height(ROW).min_col_width(38.0)
}

fn victories(ui: &mut Ui, figures: &Figures) {
    let width = (ui.available_width() - 258.0).max(20.0);
    grid("victories").show(ui, |ui| {
        for heroes in Spending::ALL {
            let tally = figures.of(heroes);
            ui.label(if heroes == figures.heroes { theme::strong(heroes.name()) } else { heroes.name().into() });
            if tally.runs > 0 {
                bar(ui, width, tally.win(), verdict::colour(ui, tally.verdict()));
                ui.label(theme::strong(estimate(tally.win())));
                ui.label(theme::quiet(words::interval(tally.interval())));
            }
            ui.end_row();
        }
    });
}

fn heroes(ui: &mut Ui, figures: &Figures) {
    let (tally, width) = (figures.chosen(), (ui.available_width() - 224.0).max(20.0));
    grid("heroes").show(ui, |ui| {
        for title in ["", "Goes down", "", "Afflictions"] {
            ui.label(theme::quiet(title));
        }
        ui.end_row();
        for (sheet, hero) in figures.party.iter().zip(&tally.heroes) {
            ui.scope(|ui| {
                ui.set_width(80.0);
                ui.add(Label::new(sheet.called()).truncate());
            });
            bar(ui, width, tally.per_run(hero.down), theme::palette(ui).foe);
            ui.label(theme::strong(estimate(tally.per_run(hero.down))));
            let [none, one, two, three, more] = hero.afflictions.map(|fights| estimate(tally.per_run(fights)));
            ui.label(words::likely_afflictions(hero.afflictions))
                .on_hover_text(format!("None {none}, one {one}, two {two}, three {three}, more {more}"));
            ui.end_row();
        }
    });
}

fn bar(ui: &mut Ui, width: f32, share: f64, colour: Color32) {
    let (_, rect) = ui.allocate_space(vec2(width, 8.0));
    ui.painter().rect_filled(rect, 3.0, theme::palette(ui).line);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + width * share as f32), 3.0, colour);
}

/// A column for each round: the fights won in it, with those lost on top.
fn rounds(ui: &mut Ui, tally: &Tally) {
    let palette = theme::palette(ui);
    ui.horizontal(|ui| {
        ui.label(format!("{:.1} rounds on average", tally.mean_rounds()));
        ui.label(theme::strong("won").color(palette.hero));
        ui.label(theme::strong("lost").color(palette.foe));
    });
    ui.add_space(2.0);
    let tallest = tally.rounds.iter().map(|(won, lost)| won + lost).max().unwrap_or(0).max(1);
    // The long tail would be too low to see.
    let last = tally.rounds.iter().rposition(|(won, lost)| (won + lost) * 100 >= tallest);
    let shown = &tally.rounds[..last.map_or(0, |last| last + 1).max(6)];
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), PLOT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Fights won and lost in each round"));
    let (floor, step) = (rect.bottom() - BODY - 2.0, rect.width() / shown.len() as f32);
    let level = |fights: u64| floor - (floor - rect.top()) * fights as f32 / tallest as f32;
    let mut pointed = None;
    for (round, &(won, lost)) in (1_usize..).zip(shown) {
        let column = Rangef::point(rect.left() + step * (round as f32 - 0.5)).expand(step / 2.0);
        for (from, to, colour) in [(0, won, palette.hero), (won, won + lost, palette.foe)] {
            ui.painter().rect_filled(Rect::from_x_y_ranges(column.shrink(1.0), level(to)..=level(from)), 0.0, colour);
        }
        if shown.len() <= 15 || round % 5 == 0 {
            let at = pos2(column.center(), rect.bottom());
            ui.painter().text(at, Align2::CENTER_BOTTOM, round, theme::regular(SMALL), palette.quiet);
        }
        if response.hover_pos().is_some_and(|at| column.contains(at.x)) {
            let [won, lost] = [won, lost].map(|fights| estimate(tally.per_run(fights)));
            pointed = Some(format!("Round {round}: won {won}, lost {lost}"));
        }
    }
    ui.painter().hline(rect.x_range(), floor, Stroke::new(1.0, palette.outline));
    if let Some(text) = pointed {
        response.on_hover_text_at_pointer(text);
    }
}
