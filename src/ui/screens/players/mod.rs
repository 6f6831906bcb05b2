//! The players' screen, for a television across the room. It is drawn from a [`PlayerView`] alone.

mod heroes;
mod news;
mod painter;
mod stakes;
mod window;

use egui::{Align, Align2, Rect, Ui, vec2};

pub(crate) use self::window::{PlayerWindow, is_struck};
use crate::game::PlayerView;
use crate::store::pictures::Pictures;
use crate::table::Side;
use crate::ui::kit::theme;
use crate::ui::map::PlayersMap;
use crate::ui::screens::players::painter::ScaledPainter;

const GAP: f32 = 14.0;
const HEADER: f32 = 52.0;
const NEWS: f32 = 340.0;
/// How much larger the map's tokens and labels are than the narrator's, in a window of 1280 by 720.
const MAP_ZOOM: f32 = 1.2;

#[derive(Default)]
pub(crate) struct PlayerScreen {
    map: PlayersMap,
}

impl PlayerScreen {
    pub fn ui(&mut self, ui: &Ui, view: &PlayerView, pictures: &Pictures) {
        let painter = ScaledPainter::new(ui);
        let all = painter.bounds().shrink2(vec2(24.0, GAP));
        let (top, rest) = all.split_top_bottom_at_y(all.top() + HEADER);
        header(&painter, top, view);
        let mut stage = rest.with_max_y(heroes::show(&painter, rest, view) - GAP);
        stage.min.y = stakes::show(&painter, stage, &view.stakes);
        let reading = Some(&view.reading[..]).filter(|paragraphs| !paragraphs.is_empty());
        let centrepiece = reading.filter(|_| view.round.is_none());
        if !view.roll.is_empty() || (centrepiece.is_none() && !view.log.is_empty()) {
            news::show(&painter, stage.with_min_x(stage.right() - NEWS), view);
            stage.max.x -= NEWS + GAP;
        }
        if let Some(reading) = centrepiece {
            return passage(&painter, stage, reading, 34.0);
        }
        if let Some(reading) = reading {
            passage(&painter, stage.with_min_y(stage.bottom() - 140.0), reading, 21.0);
            stage.max.y -= 140.0 + GAP;
        }
        stage.max.y = heroes::foes(&painter, stage, view);
        self.map.paint(ui, painter.on_screen(stage), painter.scale * MAP_ZOOM, view, pictures);
        painter.edge(stage, 2.0, painter.palette.line);
    }
}

fn header(painter: &ScaledPainter, rect: Rect, view: &PlayerView) {
    let (palette, mut right) = (painter.palette, rect.right_center() - vec2(0.0, 5.0));
    let acting = view.acting.and_then(|id| view.figure(id));
    let turn = match (acting, view.side_to_act) {
        (Some(who), _) => Some((format!("{} to act", who.short_name), painter.side(who.side))),
        (None, Some(Side::Heroes)) => Some(("The heroes' turn".into(), palette.hero)),
        (None, Some(Side::Foes)) => Some(("The foes' turn".into(), palette.foe)),
        (None, None) => None,
    };
    let round = view.round.map(|round| (format!("Round {round}"), palette.text));
    let threat = view.threat.map(|threat| (format!("Threat {threat}"), palette.foe));
    for (text, ink) in [turn, round, threat].into_iter().flatten() {
        right.x = painter.text(right, Align2::RIGHT_CENTER, &text, theme::display(30.0), ink, 360.0).left() - 36.0;
    }
    let left = rect.left_center() - vec2(0.0, 5.0);
    painter.text(left, Align2::LEFT_CENTER, &view.scene, theme::display(38.0), palette.brass, right.x - left.x);
}

/// The passage in the middle of its panel, as large as fits.
fn passage(painter: &ScaledPainter, rect: Rect, paragraphs: &[String], largest: f32) {
    painter.panel(rect, painter.palette.panel);
    painter.edge(rect.shrink(6.0), 8.0, painter.palette.brass.gamma_multiply(0.35));
    let room = rect.shrink2(vec2((rect.width() * 0.06).max(20.0), (rect.height() * 0.05).max(12.0)));
    let mut size = largest;
    let blocks = loop {
        let block = |text, font, ink| painter.wrapped(painter.job(text, font, ink), room.width(), Align::Center);
        let blocks: Vec<_> =
            paragraphs.iter().map(|text| block(text, theme::regular(size), painter.palette.text)).collect();
        if size <= 8.0 || stack_height(painter, &blocks, size) <= room.height() {
            break blocks;
        }
        size -= 1.0;
    };
    let mut top = room.center() - vec2(0.0, stack_height(painter, &blocks, size) / 2.0);
    for block in blocks {
        top.y = painter.put(top, Align2::CENTER_TOP, block).bottom() + size / 2.0;
    }
}

fn stack_height(painter: &ScaledPainter, blocks: &[std::sync::Arc<egui::Galley>], size: f32) -> f32 {
    blocks.iter().map(|block| painter.size(block).y + size / 2.0).sum::<f32>() - size / 2.0
}
