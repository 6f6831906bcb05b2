//! Setting the table: who has come, and what they face.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Align, Frame, Image, Layout, Margin, Panel, Rect, RichText, Role, ScrollArea, Sides, Ui, WidgetInfo, vec2};

use crate::adventure::Adventure;
use crate::dice::Dice;
use crate::game::Game;
use crate::rules::{Character, Rank};
use crate::store::pictures::Pictures;
use crate::store::{Library, art};
use crate::table::map::{Background, Point};
use crate::table::{Combatant, Encounter, Side};
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::dropping;
use crate::ui::kit::paint::{self, Canvas};
use crate::ui::kit::sheet_menu;
use crate::ui::kit::shelf_list::Listed;
use crate::ui::kit::typing::Kept;
use crate::ui::kit::widgets::{self, Button, Chip, Field};
use crate::ui::kit::{face, jottings, pictures, theme, tile};

const WIDTH: f32 = 1180.0;
/// In less room than this, the three columns are stacked.
const COLUMNS_WIDTH: f32 = 860.0;

pub(crate) enum Start {
    Afresh(Box<Game>),
    /// With the open game's heroes as they stand.
    InOpenGame(Arc<Adventure>),
}

pub(crate) struct NewGame {
    /// Everyone in the library, each with whether they are ticked.
    cast: Vec<(Arc<Character>, bool)>,
    fights: Vec<Arc<Encounter>>,
    fight: Arc<Encounter>,
    first: Side,
    adventures: Vec<Arc<Adventure>>,
    /// With one, the form is for an adventure and not for a single fight.
    adventure: Option<Arc<Adventure>>,
    /// The name of the game in which an adventure could begin instead.
    open_game: Option<String>,
    joined: bool,
    /// To the adventure that has been offered.
    wants_scroll: bool,
    dice: Dice,
    canvas: Canvas,
    pictures: Pictures,
    submitted: bool,
}

/// If left empty, the game takes the adventure's or the fight's.
fn typed_name(ui: &Ui) -> Kept {
    Kept::new(ui.ctx(), "name of a new game")
}

impl NewGame {
    pub fn new(library: &Library, dice: Dice) -> Self {
        let summary = "No map and no foes. Bring on whoever you need as you play.".into();
        let empty = Arc::new(Encounter { summary, ..Encounter::empty("Empty table") });
        let fight = Arc::clone(library.encounters().next().unwrap_or(&empty));
        let usual = library.usual_party();
        let mut cast: Vec<_> = library.cast().map(|sheet| (Arc::clone(sheet), usual.contains(sheet))).collect();
        cast.sort_by_key(|(sheet, ticked)| (!ticked, sheet.rank));
        Self {
            cast,
            fights: library.encounters().cloned().chain([empty]).collect(),
            first: fight.first,
            fight,
            adventures: Vec::new(),
            adventure: None,
            open_game: None,
            joined: false,
            wants_scroll: false,
            dice,
            canvas: Canvas::default(),
            pictures: library.pictures().clone(),
            submitted: false,
        }
    }

    /// Turns the form to adventures, with this one chosen.
    pub fn offer(&mut self, adventure: Arc<Adventure>, library: &Library, open_game: Option<&Game>) {
        self.adventures = library.adventures().cloned().collect();
        self.wants_scroll = true;
        self.choose(adventure);
        self.open_game = open_game.map(|game| game.name.clone());
    }

    /// An adventure that is written for certain heroes ticks them.
    fn choose(&mut self, adventure: Arc<Adventure>) {
        if self.cast.iter().any(|(sheet, _)| adventure.party.contains(&sheet.id)) {
            self.cast.iter_mut().for_each(|(sheet, ticked)| *ticked = adventure.party.contains(&sheet.id));
        }
        self.adventure = Some(adventure);
    }

    pub fn adventure(&self) -> Option<&Adventure> {
        self.adventure.as_deref()
    }

    /// Takes up whatever has changed in the library. The choices stand unless their lists are different.
    pub fn refresh(&mut self, library: &Library) {
        let fresh = Self::new(library, self.dice.clone());
        if !fresh.cast.iter().map(|(sheet, _)| sheet).eq(self.cast.iter().map(|(sheet, _)| sheet)) {
            self.cast = fresh.cast;
        }
        if fresh.fights != self.fights {
            (self.fights, self.fight, self.first) = (fresh.fights, fresh.fight, fresh.first);
        }
        self.adventures = library.adventures().cloned().collect();
        if let Some(chosen) = self.adventure.as_ref().and_then(|chosen| library.adventure(chosen.id.as_str())) {
            self.adventure = Some(Arc::clone(chosen));
        }
    }

    fn usual_name(&self) -> &str {
        self.adventure.as_ref().map_or(&self.fight.name, |adventure| &adventure.name)
    }

    /// Presses Start.
    pub fn submit(&mut self) {
        self.submitted = true;
    }

    fn party(&self) -> Vec<Arc<Character>> {
        self.cast.iter().filter(|(_, ticked)| *ticked).map(|(sheet, _)| Arc::clone(sheet)).collect()
    }

    /// The game as it would start, which is also what the summary shows.
    fn game(&self, name: &str) -> Game {
        let fight = Encounter { first: self.first, ..Encounter::clone(&self.fight) };
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(self.usual_name());
        match &self.adventure {
            Some(adventure) => Game::with_adventure(name, &self.party(), Arc::clone(adventure), self.dice.clone()),
            None => Game::new(name, &self.party(), &fight, self.dice.clone()),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Answer<Start> {
        let side = ((ui.available_width() - WIDTH) / 2.0).clamp(20.0, 120.0) as i8;
        let foot = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(side, 10));
        let back = Panel::bottom("start").frame(foot).resizable(false).show(ui, |ui| self.foot(ui)).inner;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new()
                .inner_margin(Margin::symmetric(side, 28))
                .show(ui, |ui| widgets::following_focus(ui, |ui| self.form(ui)));
        });
        if let Some(adventure) = self.adventure.as_ref().filter(|_| self.joined) {
            return Answer::Chose(Start::InOpenGame(Arc::clone(adventure)));
        }
        match std::mem::take(&mut self.submitted) && !self.party().is_empty() {
            true => Answer::Chose(Start::Afresh(Box::new(self.game(&typed_name(ui).take())))),
            false if back => Answer::Dismissed,
            false => Answer::Waiting,
        }
    }

    /// Returns whether Back was pressed.
    fn foot(&mut self, ui: &mut Ui) -> bool {
        let ready = !self.party().is_empty();
        let row =
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Center), |ui| {
                let start = Button::new("Start the game").primary().key("Enter").min_size(vec2(220.0, 36.0));
                self.submitted |= ui.add_enabled(ready, start).clicked();
                let back = ui.add(Button::new("Back").key("Esc").min_size(vec2(110.0, 36.0))).clicked();
                ui.add_space(18.0);
                let hint = self.usual_name().to_owned();
                let mut typed = typed_name(ui);
                let name = ui.add(
                    Field::new("Name of the game", &mut typed)
                        .hint(hint)
                        .width((ui.available_width() - 60.0).min(240.0)),
                );
                self.submitted |= Field::entered(&name);
                ui.label(theme::quiet("Name"));
                if !ready {
                    ui.add_space(18.0);
                    widgets::warning(ui, "Tick at least one hero.");
                }
                back
            });
        row.inner
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.heading(theme::title("Set the table", 34.0).color(theme::palette(ui).brass));
        ui.add_space(14.0);
        ui.spacing_mut().item_spacing = vec2(24.0, 8.0);
        let parts = match self.adventure {
            Some(_) => [Self::tick_heroes, Self::choose_adventure, Self::opening],
            None => [Self::tick_heroes, Self::choose_fight, Self::summary],
        };
        let mut show = |ui: &mut Ui, part: fn(&mut Self, &mut Ui)| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.vertical(|ui| part(self, ui));
        };
        if ui.available_width() < COLUMNS_WIDTH {
            parts.into_iter().for_each(|part| show(ui, part));
        } else {
            ui.columns(parts.len(), |columns| columns.iter_mut().zip(parts).for_each(|(ui, part)| show(ui, part)));
        }
    }

    fn tick_heroes(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "Who has come?");
        for (sheet, ticked) in self.cast.iter_mut().filter(|(sheet, _)| sheet.rank == Rank::Hero) {
            ui.push_id(sheet.id.as_str(), |ui| {
                let tile = tile::show(ui, &sheet.name, tile::Kind::Tick(*ticked), |ui| {
                    ui.horizontal(|ui| {
                        let rect = ui.allocate_space(vec2(40.0, 40.0)).1;
                        face::paint(ui, &self.pictures, rect, sheet, Side::Heroes);
                        ui.vertical(|ui| hero(ui, sheet, *ticked));
                    });
                });
                *ticked ^= tile.clicked();
            });
        }
        ui.label(theme::quiet("Anyone else on their side?"));
        ui.horizontal_wrapped(|ui| {
            let (allies, others): (Vec<_>, Vec<_>) =
                self.cast.iter_mut().filter(|(sheet, _)| sheet.rank != Rank::Hero).partition(|(_, ticked)| *ticked);
            for (sheet, ticked) in allies {
                *ticked ^= ui.add(Chip::new(&sheet.name, true).name(format!("{} as an ally", sheet.name))).clicked();
            }
            let picked =
                sheet_menu::show(ui, "Add an ally", "Add an ally", others.iter().map(|(sheet, _)| sheet)).cloned();
            for (sheet, ticked) in others {
                *ticked = picked.as_ref().is_some_and(|picked| Arc::ptr_eq(picked, sheet));
            }
        });
    }

    fn choose_fight(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "What do they face?");
        for fight in &self.fights {
            let tile = tile::show(ui, &fight.name, tile::Kind::Choice(Arc::ptr_eq(fight, &self.fight)), |ui| {
                tile::title(ui, theme::strong(&fight.name));
                ui.label(theme::quiet(fight.about()));
            });
            if tile.clicked() {
                (self.fight, self.first) = (Arc::clone(fight), fight.first);
            }
        }
    }

    fn choose_adventure(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "Which adventure?");
        for (position, adventure) in self.adventures.clone().iter().enumerate() {
            let kind = tile::Kind::Choice(self.adventure.as_ref() == Some(adventure));
            let about = |ui: &mut Ui| {
                tile::title(ui, theme::strong(&adventure.name));
                if !adventure.summary.is_empty() {
                    ui.label(theme::quiet(crate::links::plain(&adventure.summary)));
                }
            };
            let tile = ui.push_id(position, |ui| tile::show(ui, &adventure.name, kind, about)).inner;
            if self.adventure.as_ref() == Some(adventure) && std::mem::take(&mut self.wants_scroll) {
                tile.scroll_to_me(None);
            }
            if tile.clicked() {
                self.choose(Arc::clone(adventure));
            }
        }
        ui.label(theme::quiet(dropping::hint(
            ui.ctx(),
            [
                "To run one of your own, drop its file or your Markdown notes on this window.",
                "To run one of your own, import its file or your Markdown notes under Prepare.",
            ],
        )));
    }

    fn opening(&mut self, ui: &mut Ui) {
        let (Some(adventure), threat) = (&self.adventure, self.game("").table.threat) else { return };
        widgets::heading(ui, "For the narrator alone");
        widgets::card(ui).inner_margin(12).show(ui, |ui| {
            jottings::show(ui, &adventure.background, theme::BODY);
            starting_threat(ui, threat);
        });
        if let Some(name) = &self.open_game {
            ui.label(theme::quiet(format!("Or play it in “{name}”, with those heroes as they stand.")));
            self.joined = ui.add(Button::new("Begin in the open game")).clicked();
        }
    }

    fn summary(&mut self, ui: &mut Ui) {
        let table = self.game("").table;
        widgets::heading(ui, "How it starts");
        widgets::card(ui).inner_margin(12).show(ui, |ui| {
            self.picture(ui);
            row(ui, "First to act", |ui| {
                for (side, text) in [(Side::Foes, "Foes"), (Side::Heroes, "Heroes")] {
                    if ui.add(Chip::new(text, self.first == side).name(format!("{text} act first"))).clicked() {
                        self.first = side;
                    }
                }
            });
            starting_threat(ui, table.threat);
            ui.separator();
            ui.spacing_mut().item_spacing.y = 0.0;
            table.side(Side::Foes).for_each(|who| foe(ui, who, &self.pictures));
            if table.side(Side::Foes).next().is_none() {
                ui.label(theme::quiet("No foes yet. Reinforce brings them on."));
            }
        });
    }

    fn picture(&mut self, ui: &mut Ui) {
        let Some(map) = self.fight.map.as_ref().filter(|map| map.background != Background::Plain) else { return };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 160.0));
        let fitted = |size: Point| {
            let size = paint::pos(size).to_vec2();
            let scale = (rect.size() / size).min_elem();
            (Rect::from_center_size(rect.center(), size * scale), scale)
        };
        if let Background::Art(name) = &map.background
            && let Some(drawing) = art::drawing(name)
        {
            let (place, scale) = fitted(drawing.size);
            self.canvas.paint(&ui.painter_at(rect), &drawing, TSTransform::new(place.min.to_vec2(), scale));
        } else if let Background::Picture(name) = &map.background
            && let Some(texture) = pictures::texture(ui.ctx(), &self.pictures, name, pictures::PORTRAIT).ready()
        {
            Image::new(&texture).paint_at(ui, fitted(map.size).0);
        }
    }
}

fn starting_threat(ui: &mut Ui, threat: u8) {
    row(ui, "Threat, from the party's Luck", |ui| {
        let label = ui.label(RichText::new(threat.to_string()).font(theme::bold(20.0)).color(theme::palette(ui).foe));
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("Starting Threat {threat}")));
    });
}

fn hero(ui: &mut Ui, sheet: &Character, ticked: bool) {
    let palette = theme::palette(ui);
    let name = theme::strong(&sheet.name).color(if ticked { palette.hero } else { palette.text });
    let luck = theme::quiet(format!("Luck {}", sheet.luck()));
    Sides::new().height(18.0).show(ui, |ui| tile::title(ui, name), |ui| ui.label(luck));
    // It tells a veteran of a campaign from the bundled sheet of the same name.
    let earned = sheet.experience.map(|points| format!("{points} experience")).unwrap_or_default();
    let about: Vec<&str> =
        [&*sheet.race, &*sheet.title, &earned].into_iter().filter(|words| !words.is_empty()).collect();
    ui.label(theme::quiet(about.join(" · ")));
}

fn foe(ui: &mut Ui, who: &Combatant, pictures: &Pictures) {
    let kind = match who.minions() {
        Some(1) => "1 minion".into(),
        Some(count) => format!("{count} minions"),
        None => who.sheet.rank.name().to_owned(),
    };
    let name = theme::strong(&*who.name).color(theme::palette(ui).foe);
    let named = |ui: &mut Ui| {
        let rect = ui.allocate_space(vec2(26.0, 26.0)).1;
        face::paint(ui, pictures, rect, &who.sheet, who.side);
        ui.label(name);
    };
    Sides::new().height(30.0).show(ui, named, |ui| ui.label(theme::quiet(kind)));
}

/// A label, with controls filled in from the right.
fn row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    Sides::new().show(ui, |ui| ui.label(label), controls);
}
