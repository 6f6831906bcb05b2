//! One combatant's card in the roster.

use egui::{
    Align, Align2, Color32, Label, Layout, Margin, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::status::Status;
use super::{line, tracks};
use crate::game::Move;
use crate::rules::Rank;
use crate::table::{Action, Carry, Combatant, Fate, Side};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Button};
use crate::ui::screens::game::play::Play;

const HEADER: f32 = 22.0;
const MARGIN: Margin = Margin { left: 7, right: 5, top: 4, bottom: 4 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    Full,
    /// Three Stress tracks on one line.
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
        let mut frame = widgets::card(ui).inner_margin(MARGIN);
        if who.is_down() {
            frame = frame.fill(palette.ground);
        }
        if ui.response().hovered() {
            frame = frame.stroke(Stroke::new(1.0, palette.outline));
        }
        let contents = frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            let details_button = header(ui, play, who);
            match density {
                Density::Full => tracks::full(ui, play, who),
                Density::Compact => tracks::compact(ui, play, who),
                Density::NameOnly => fate(ui, play, who),
            }
            remarks(ui, play, who);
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
fn header(ui: &mut Ui, play: &mut Play, who: &Combatant) -> Response {
    let (selected, targeted) = (is_selected(play, who), is_targeted(play, who));
    let palette = theme::palette(ui);
    let status = Status::of(&play.game.table, who);
    let spent = status.is_some_and(Status::is_spent);
    line(ui, HEADER, |ui| {
        let side = if who.side == Side::Heroes { palette.hero } else { palette.foe };
        digit(ui, play, who, if spent { palette.quiet } else { side });
        ui.add_space(7.0);
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button =
                ui.add(Button::new("•••").quiet().min_size(vec2(0.0, 20.0)).name(format!("{}: details", who.name)));
            if who.hidden || (who.side == Side::Foes && !who.is_down()) {
                let (_, rect) = ui.allocate_space(vec2(22.0, 20.0));
                if widgets::eye(ui, rect, &who.name, who.hidden).clicked() {
                    play.send(Action::SetHidden(who.id, !who.hidden));
                }
            }
            match status {
                Some(status) if who.is_down() || !targeted => status.ui(ui, play, who),
                _ if targeted => _ = ui.label(RichText::new("target ").color(palette.brass)),
                _ => {}
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let ink = if spent && !selected { palette.quiet } else { palette.text };
                let font = theme::bold(15.0);
                // Cutting a name short would lose the number that tells two of a kind apart.
                let fits = ui.painter().layout_no_wrap(who.name.to_string(), font.clone(), ink).size().x
                    <= ui.available_width();
                let name = if fits { &who.name } else { &who.short_name };
                ui.add(Label::new(RichText::new(&**name).font(font).color(ink)).truncate());
            });
            button.on_hover_text("Spends, weapons, tags and notes")
        });
        rest.inner
    })
}

/// The key that picks them: round for the heroes' side, square for the foes'.
fn digit(ui: &mut Ui, play: &Play, who: &Combatant, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(19.0));
    let (fill, ink) =
        if is_selected(play, who) { (colour, theme::palette(ui).on_ink) } else { (Color32::TRANSPARENT, colour) };
    let radius = if who.side == Side::Heroes { 9.5 } else { 4.0 };
    ui.painter().rect(rect, radius, fill, Stroke::new(1.5, colour), StrokeKind::Inside);
    let position = play.game.table.numbered().take(10).position(|other| other.id == who.id);
    let sign = match position {
        _ if who.is_down() && who.side == Side::Foes => "×".into(),
        Some(position) => ((position + 1) % 10).to_string(),
        None => return,
    };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, sign, theme::bold(theme::SMALL), ink);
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
    line(ui, HEADER, |ui| {
        ui.label(RichText::new(who.fate.map_or("Fate?", Fate::name)).color(theme::palette(ui).brass));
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
fn remarks(ui: &mut Ui, play: &Play, who: &Combatant) {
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
            (Some(_), more) => remarks.push(format!("{} weapons {}", more + 1, carry.name())),
        }
    }
    remarks.extend(who.weapons.iter().filter_map(|held| {
        Some(format!("{} from {}", held.weapon.name, play.game.table.get(held.borrowed_from?)?.short_name))
    }));
    if !remarks.is_empty() {
        let label = ui.add(Label::new(RichText::new(remarks.join(" · ")).color(theme::palette(ui).brass)).wrap());
        let plights: Vec<_> = who.plights().map(|(tag, plight)| format!("{tag}: {}.", plight.terms())).collect();
        if !plights.is_empty() {
            label.on_hover_text(plights.join("\n"));
        }
    }
    if let Some(note) = who.notes.lines().find(|note| !note.trim().is_empty()) {
        ui.add(Label::new(theme::quiet(note).font(theme::italic(theme::BODY))).truncate());
    }
}

fn is_selected(play: &Play, who: &Combatant) -> bool {
    play.game.selected() == Some(who.id)
}

fn is_targeted(play: &Play, who: &Combatant) -> bool {
    play.game.card.as_ref().and_then(|card| card.target()) == Some(who.id)
}
