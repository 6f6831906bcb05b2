//! The battle map in play: picking, dragging and its menus.

mod cost;
mod drag;
mod editing;
mod foot;
mod menu;

use std::sync::Arc;

use egui::{Context, CursorIcon, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use self::drag::{Drag, Landing};
use self::foot::Pressed;
use self::menu::{Menu, Subject};
use crate::game::Move;
use crate::store::Library;
use crate::store::pictures::Origin;
use crate::table::map::{Background, Point};
use crate::table::{Action, Side, Table};
use crate::ui::kit::paint;
use crate::ui::kit::{theme, widgets};
use crate::ui::map::board::{Board, Part};
use crate::ui::map::camera::Camera;
use crate::ui::map::draw::Brush;
use crate::ui::map::editor::MapEditor;
use crate::ui::map::plan::{Plan, Seatings, Spot};
use crate::ui::map::{Backcloth, Motion, controls, frame};
use crate::ui::message::route::CameraCommand;
use crate::ui::screens::game::play::Play;

const ZOOM_STEP: f32 = 1.3;

#[derive(Default)]
pub struct MapView {
    camera: Camera,
    canvas: Backcloth,
    pub motion: Motion,
    seatings: Seatings,
    /// The map that the camera was last on.
    shown: Option<(Point, Background)>,
    drag: Option<Drag>,
    menu: Option<Menu>,
    /// The selected token's menu is to open, once the token has been laid out.
    move_asked: bool,
    /// While it is open, it has the map's place.
    editor: Option<MapEditor>,
    /// The scene that the editor was last shown for. It closes when another begins.
    edited: Option<Arc<str>>,
}

impl MapView {
    pub fn move_camera(&mut self, command: CameraCommand) {
        let camera = self.editor.as_mut().map_or(&mut self.camera, |editor| &mut editor.bare_map().camera);
        match command {
            CameraCommand::FitMap => camera.fit(),
            CameraCommand::ZoomMapIn => camera.zoom(ZOOM_STEP, None),
            CameraCommand::ZoomMapOut => camera.zoom(ZOOM_STEP.recip(), None),
        }
    }

    /// Opens the selected token's menu.
    pub fn ask_where_to(&mut self) {
        (self.move_asked, self.editor) = (true, None);
    }

    pub fn cancel(&mut self) {
        self.editor.iter_mut().for_each(MapEditor::cancel);
    }

    /// Opens the editor, which shows how the loading goes.
    pub fn is_editing(&self) -> bool {
        self.editor.is_some()
    }

    pub fn load_background(&mut self, origin: &Origin, ctx: &Context, library: &Library) {
        self.editor.get_or_insert_default().load_background(origin, ctx, library);
    }

    pub fn ui(&mut self, ui: &mut Ui, play: &mut Play) {
        let scene = Arc::clone(&play.game.table.scene.name);
        if self.edited.take().is_some_and(|edited| edited != scene) {
            self.editor = None;
        }
        match &mut self.editor {
            Some(editor) => {
                if editing::ui(ui, play, editor) {
                    self.editor = None;
                } else {
                    self.edited = Some(scene);
                }
            }
            None => self.battle(ui, play),
        }
    }

    fn battle(&mut self, ui: &mut Ui, play: &mut Play) {
        let view = ui.max_rect();
        let mut board = Board::of(play.game, self.drag.map(|drag| drag.who));
        // On a strip of a map, as with large text, zones' names with their ranges would run together.
        board.viewpoint.take_if(|_| view.height() < 200.0);
        let ground = ui.interact(view, ui.scope_id().with("ground"), Sense::CLICK | Sense::DRAG);
        ground.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Battle map"));
        self.aim_camera(ui, &board, &ground);

        let painter = ui.painter_at(view);
        let mut plan = Plan::new(&painter, &board, view, self.camera.to_screen(), &mut self.seatings);
        crate::ui::map::shared_places::publish(ui.ctx(), &plan);
        let brush = crate::ui::map::ground(ui, &painter, play.library.pictures(), &mut self.canvas, &board, &plan);

        // The click that opens a menu must not reach it as a click outside.
        if self.menu.as_mut().is_some_and(|menu| !menu.ui(ui, play)) {
            self.menu = None;
        }
        self.ground_input(ui, play, &board, &plan, &ground);
        let tokens: Vec<Response> = plan.spots.iter().map(|spot| self.token_input(ui, play, &board, spot)).collect();
        match self.carry(ui, play, &board, &plan) {
            Some((held, landing)) => show_drag(ui, &play.game.table, &brush, &board, plan, &held, &landing),
            None => {
                brush.areas(&board, &plan, None);
                self.motion.paint(&brush, &board, &mut plan);
                eyes(ui, play, &plan);
                tokens.iter().for_each(|token| widgets::focus_ring(ui, token, theme::RADIUS));
                let hovered = plan.spots.iter().zip(&tokens).find(|(_, token)| token.hovered() || token.has_focus());
                let pressed = foot::ui(ui, play, &board, &self.camera, hovered.map(|(spot, _)| spot.token));
                self.move_asked = pressed == Some(Pressed::Move);
                self.editor = (pressed == Some(Pressed::Edit)).then(MapEditor::default);
            }
        }
    }

    fn aim_camera(&mut self, ui: &Ui, board: &Board, ground: &Response) {
        let shown = board.map.as_ref().map(|map| (map.size, map.background.clone()));
        if shown != self.shown {
            self.camera.fit();
            self.shown = shown;
        }
        if let Some(map) = &board.map {
            frame(&mut self.camera, ground.rect, map);
            controls::steer(ui, ground, &mut self.camera);
        }
    }

    fn ground_input(&mut self, ui: &Ui, play: &mut Play, board: &Board, plan: &Plan, ground: &Response) {
        if ground.clicked() && play.game.card.is_none() && self.menu.is_none() {
            play.send(Move::Select(None));
        }
        if let Some(pointer) = ground.interact_pointer_pos().filter(|_| ground.secondary_clicked())
            && let Some(zone) = board.zone_at(paint::point(plan.to_screen.inverse() * pointer))
        {
            self.open(ui, Subject::Zone(zone.id), pointer);
        }
        for (zone, rect) in plan.areas.iter().filter_map(|area| area.zone.zip(area.label)) {
            let label = ui.interact(rect, ui.scope_id().with(("zone", zone.id)), Sense::click());
            label.widget_info(|| WidgetInfo {
                current_text_value: board.range_to(zone.id).map(|range| range.name().into()),
                ..WidgetInfo::labeled(Role::Button, true, format!("Zone: {}", zone.name))
            });
            widgets::focus_ring(ui, &label, theme::RADIUS);
            if label.clicked() || label.secondary_clicked() {
                self.open(ui, Subject::Zone(zone.id), rect.left_bottom());
            }
            label.on_hover_cursor(CursorIcon::PointingHand).on_hover_text("Set its terrain and Danger");
        }
    }

    fn token_input(&mut self, ui: &Ui, play: &mut Play, board: &Board, spot: &Spot) -> Response {
        let token = spot.token;
        let response = ui.interact(spot.body(), ui.scope_id().with(("token", token.id)), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(board.describe(token)),
            ..WidgetInfo::selected(
                Role::Button,
                true,
                token.part == Some(Part::Selected),
                format!("Token: {}", token.name),
            )
        });
        let asked = token.part == Some(Part::Selected) && std::mem::take(&mut self.move_asked);
        if asked || response.secondary_clicked() {
            self.open(ui, Subject::Token(token.id), ui.max_rect().clamp(spot.body().expand(6.0).right_top()));
        } else if response.clicked() {
            play.send(Move::Pick(token.id));
        } else if response.drag_started_by(egui::PointerButton::Primary) {
            let pressed = ui.input(|input| input.pointer.press_origin()).unwrap_or(spot.centre);
            self.drag = Some(Drag { who: token.id, grab: spot.centre - pressed });
        }
        response.on_hover_cursor(CursorIcon::Grab)
    }

    /// Follows a drag. While it lasts, returns the token under the pointer and what letting go would do.
    fn carry<'a>(&mut self, ui: &Ui, play: &mut Play, board: &Board, plan: &Plan<'a>) -> Option<(Spot<'a>, Landing)> {
        let (pointer, down) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.primary_down()));
        // Escape ends egui's drag while the button is still down.
        let drag = self.drag.take().filter(|_| !down || ui.ctx().dragged_id().is_some())?;
        let (mut held, pointer) = (*plan.spot(drag.who)?, pointer?);
        let landing = drag.landing(ui, &play.game.table, board, plan, pointer);
        match (down, &landing) {
            (true, _) => {
                self.drag = Some(drag);
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            }
            (false, Landing::Move(movement)) => play.send(Action::Move(*movement)),
            // A slow click is still a click.
            (false, _) if drag.is_still(&held, pointer) => play.send(Move::Pick(drag.who)),
            (false, _) => {}
        }
        if !down {
            ui.ctx().request_repaint();
        }
        held.centre = pointer + drag.grab;
        Some((held, landing))
    }

    fn open(&mut self, ui: &Ui, subject: Subject, at: Pos2) {
        self.menu = Some(Menu::open(ui.ctx(), subject, at));
        ui.ctx().request_repaint();
    }
}

/// An eye beside each hidden token, and beside the selected foe.
fn eyes(ui: &Ui, play: &mut Play, plan: &Plan) {
    for spot in &plan.spots {
        let token = spot.token;
        let rect = Rect::from_center_size(spot.body().right_center() + vec2(3.0, 9.0), vec2(19.0, 17.0));
        let offered = token.hidden || (token.side == Side::Foes && token.part == Some(Part::Selected));
        if offered && widgets::eye(ui, rect, &format!("{} on the map", token.name), token.hidden).clicked() {
            play.send(Action::SetHidden(token.id, !token.hidden));
        }
    }
}

fn show_drag(ui: &Ui, table: &Table, brush: &Brush, board: &Board, mut plan: Plan, held: &Spot, landing: &Landing) {
    let movement = if let Landing::Move(movement) = landing { Some(movement) } else { None };
    brush.areas(board, &plan, movement.and_then(|movement| movement.to).map(|to| to.zone));
    brush.in_hand(board, &mut plan, held, movement.and_then(|movement| movement.contact));
    if let Some(caption) = landing.caption(ui, table, board) {
        let text = caption.text.clone();
        let callout = ui.interact(brush.callout(held.body(), caption), ui.scope_id().with("cost"), Sense::hover());
        callout.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
    }
}
