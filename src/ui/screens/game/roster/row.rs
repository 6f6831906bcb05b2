//! One combatant's card in the roster.

use egui::{
    Align, Label, Layout, Margin, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use super::afflictions::Shown;
use super::status::Status;
use super::{line, tracks};
use crate::game::Move;
use crate::rules::Rank;
use crate::table::{Action, Carry, Combatant, Fate, Side};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{face, theme};
use crate::ui::screens::game::play::Play;

const LINE: f32 = 19.0;
/// The side of the face, beside which are the name and the status.
const HEADER: f32 = 2.0 * LINE;
const MARGIN: Margin = Margin { left: 6, right: 4, top: 4, bottom: 2 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    Full,
    /// With a small face, and no line kept for Afflictions.
    Compact,
    NameOnly,
}

pub struct Row {
    pub rect: Rect,
    pub details_button: Response,
    /// The details were asked for, by their button or a right click.
    pub toggled: bool,
}

pub fn full_height(who: &Combatant) -> f32 {
    HEADER + tracks::full_height(who) + MARGIN.sum().y + 2.0
}

pub fn show(ui: &mut Ui, play: &mut Play, who: &Combatant, density: Density) -> Row {
    let palette = theme::palette(ui);
    let (selected, targeted) = (is_selected(play, who), is_targeted(play, who));
    let card = ui.scope_builder(UiBuilder::new().id_salt(who.id).sense(Sense::click()), |ui| {
        let is_pointed_at = ui.rect_contains_pointer(ui.response().rect);
        let mut frame = widgets::card(ui).inner_margin(MARGIN);
        if who.is_down() {
            frame = frame.fill(palette.ground);
        }
        if ui.response().hovered() {
            frame = frame.stroke(Stroke::new(1.0, palette.outline));
        }
        let contents = frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            // Fifty small buttons would bury the figures that they change.
            let shown = if is_pointed_at { Shown::Buttons } else { Shown::Count };
            let details_button = header(ui, play, who, density, shown);
            match density {
                Density::Full => tracks::full(ui, play, who, shown),
                Density::Compact => tracks::compact(ui, play, who, shown),
                Density::NameOnly => fate(ui, play, who),
            }
            details_button
        });
        contents.inner
    });

    let (response, details_button) = (card.response, card.inner);
    response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, selected, format!("Pick {}", who.name)));
    if response.clicked() {
        play.send(Move::Pick(who.id));
    }
    if selected {
        ui.painter().rect_stroke(response.rect, 8.0, Stroke::new(2.0, palette.brass), StrokeKind::Inside);
    } else if targeted {
        dashed_outline(ui, response.rect.shrink(1.0), Stroke::new(1.5, palette.brass));
    }
    widgets::focus_ring(ui, &response, 8.0);
    Row { rect: response.rect, toggled: details_button.clicked() || response.secondary_clicked(), details_button }
}

/// Returns the button that opens the details.
fn header(ui: &mut Ui, play: &mut Play, who: &Combatant, density: Density, shown: Shown) -> Response {
    let (palette, status) = (theme::palette(ui), Status::of(&play.game.table, who));
    let is_spent = status.is_some_and(Status::is_spent) && !is_selected(play, who);
    let remarks = remarks(play, who);
    let is_one_line = density != Density::Full && remarks.is_empty();
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if is_one_line { LINE } else { HEADER }));
    let portrait = Rect::from_min_size(rect.min, Vec2::splat(rect.height() - 1.0));
    let tint = if is_spent { face::DIMMED } else { egui::Color32::WHITE };
    face::Face::of(&who.sheet, who.side).paint(ui, play.library.pictures(), portrait, tint);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.with_min_x(portrait.right() + 7.0)));
    let button = line(ui, LINE, |ui| {
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button =
                ui.add(Button::new("•••").quiet().min_size(vec2(0.0, LINE)).name(format!("{}: details", who.name)));
            if is_one_line {
                eye(ui, play, who, shown);
                status.into_iter().for_each(|status| status.ui(ui, play, who));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let side = if who.side == Side::Heroes { palette.hero } else { palette.foe };
                ui.label(RichText::new(digit(play, who)).font(theme::bold(15.0)).color(side));
                ui.add_space(5.0);
                let (font, ink) = (theme::bold(15.0), if is_spent { palette.quiet } else { palette.text });
                // Cutting a name short would lose the number that tells two of a kind apart.
                let fits = ui.painter().layout_no_wrap(who.name.to_string(), font.clone(), ink).size().x
                    <= ui.available_width();
                let name = if fits { &who.name } else { &who.short_name };
                ui.add(Label::new(RichText::new(&**name).font(font).color(ink)).truncate());
            });
            button.on_hover_text("Spends, weapons, tags and notes")
        });
        rest.inner
    });
    if is_one_line {
        return button;
    }
    line(ui, LINE, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            eye(ui, play, who, shown);
            // At the edge, where a click that was meant to pick them will not end their turn.
            status.into_iter().for_each(|status| status.ui(ui, play, who));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let label = ui.add(Label::new(RichText::new(remarks.join(" · ")).color(palette.brass)).truncate());
                let plights: Vec<_> =
                    who.plights().map(|(tag, plight)| format!("{tag}: {}.", plight.terms())).collect();
                if !plights.is_empty() {
                    label.on_hover_text(plights.join("\n"));
                }
            });
        });
    });
    button
}

fn eye(ui: &mut Ui, play: &mut Play, who: &Combatant, shown: Shown) {
    if who.hidden || (who.side == Side::Foes && !who.is_down()) {
        let (_, rect) = ui.allocate_space(vec2(24.0, LINE));
        let mut faint = ui.new_child(UiBuilder::new().max_rect(rect));
        faint.multiply_opacity(if who.hidden || shown == Shown::Buttons { 1.0 } else { 0.45 });
        if widgets::eye(&faint, rect, &who.name, who.hidden).clicked() {
            play.send(Action::SetHidden(who.id, !who.hidden));
        }
    }
}

/// The key that picks them.
fn digit(play: &Play, who: &Combatant) -> String {
    match play.game.table.numbered().take(10).position(|other| other.id == who.id) {
        _ if who.is_down() && who.side == Side::Foes => "×".into(),
        position => position.map_or(String::new(), |position| ((position + 1) % 10).to_string()),
    }
}

fn dashed_outline(ui: &Ui, rect: Rect, stroke: Stroke) {
    let mut path = Vec::new();
    egui::epaint::tessellator::path::rounded_rectangle(&mut path, egui::epaint::RoundedRect::new(rect, 7.0));
    path.extend(path.first().copied());
    ui.painter().extend(Shape::dashed_line(&path, stroke, 5.0, 4.0));
}

/// Whoever takes out a Monster decides what becomes of it.
fn fate(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    if who.sheet.rank != Rank::Monster {
        return;
    }
    line(ui, LINE + 3.0, |ui| {
        if let Some(fate) = who.fate {
            ui.label(RichText::new(fate.name()).color(theme::palette(ui).brass));
        }
        let choices = if who.fate.is_some() { vec![None] } else { Fate::ALL.map(Some).into() };
        for fate in choices {
            let text = fate.map_or("Change", Fate::name);
            let button = Button::new(text).quiet().min_size(vec2(0.0, 20.0)).name(format!("{}: {text}", who.name));
            if ui.add(button).clicked() {
                play.send(Action::SetFate(who.id, fate));
            }
        }
    });
}

/// Tags, weapons out of the ordinary, and the first line of the notes.
fn remarks(play: &Play, who: &Combatant) -> Vec<String> {
    let mut remarks: Vec<String> = who.tags.iter().map(|tag| tag.text.clone()).collect();
    if let Some(left) = who.menace_left().filter(|&left| left < who.sheet.menace && !who.is_down()) {
        remarks.push(format!("{left} Menace left to spend"));
    }
    if who.hidden {
        remarks.push("hidden".into());
    }
    for carry in [Carry::Dropped, Carry::Flung, Carry::Stowed] {
        let mut weapons = who.weapons.iter().filter(|held| held.carry == carry);
        match (weapons.next(), weapons.count()) {
            (None, _) => {}
            (Some(held), 0) => remarks.push(format!("{} {}", held.weapon.name, carry.name())),
            (Some(_), _) => remarks.push(format!("weapons {}", carry.name())),
        }
    }
    remarks.extend(who.weapons.iter().filter_map(|held| {
        Some(format!("{} from {}", held.weapon.name, play.game.table.get(held.borrowed_from?)?.short_name))
    }));
    remarks.extend(who.notes.lines().find(|note| !note.trim().is_empty()).map(String::from));
    remarks
}

fn is_selected(play: &Play, who: &Combatant) -> bool {
    play.game.selected() == Some(who.id)
}

fn is_targeted(play: &Play, who: &Combatant) -> bool {
    play.game.card.as_ref().and_then(|card| card.target()) == Some(who.id)
}
