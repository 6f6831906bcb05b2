//! The players' screen, for a television across the room. It is drawn from a [`PlayerView`] alone.

mod handout;
mod heroes;
mod news;
mod painter;
mod passage;
mod roll;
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

const GAP: f32 = 10.0;
const HEADER: f32 = 46.0;
/// The height of the roll and the news.
const BAND: f32 = 104.0;
/// How much larger the map's tokens and labels are than the narrator's, in a window of 1280 by 720.
const MAP_ZOOM: f32 = 1.2;

#[derive(Default)]
pub(crate) struct PlayerScreen {
    map: PlayersMap,
}

impl PlayerScreen {
    pub fn ui(&mut self, ui: &Ui, view: &PlayerView, pictures: &Pictures) {
        let painter = ScaledPainter::new(ui, pictures);
        let all = painter.bounds().shrink2(vec2(16.0, GAP));
        let (top, rest) = all.split_top_bottom_at_y(all.top() + HEADER);
        let beside_title = header(&painter, top, view);
        let picture = view.handout.as_ref().and_then(|handout| handout::Held::of(&painter, handout));
        // A handout may have words on it, so it needs all the height there is.
        let mut stage =
            if picture.is_some() { rest } else { rest.with_max_y(heroes::show(&painter, rest, view) - GAP) };
        stage.min.y = stakes::show(&painter, beside_title, stage, &view.stakes);

        // In a fight the map keeps the stage, and the words go under it.
        let is_read_on_stage = !view.reading.is_empty() && (view.round.is_none() || picture.is_some());
        let has_map = picture.is_none() && !is_read_on_stage;
        if has_map || (picture.is_none() && !view.roll.is_empty()) {
            let mut band = stage.with_min_y(stage.bottom() - BAND);
            stage.max.y -= BAND + GAP;
            let words = if is_read_on_stage { &[][..] } else { &view.reading[..] };
            band.min.x = roll::show(&painter, band, view, !words.is_empty());
            news::show(&painter, band, words, &view.log);
        }
        if has_map {
            stage.max.y = heroes::foes(&painter, stage, view);
            self.map.paint(ui, painter.on_screen(stage), painter.scale * MAP_ZOOM, view, pictures);
            return painter.edge(stage, 2.0, painter.palette.line);
        }
        self.map.motion.start(Vec::new());
        if let Some(picture) = picture.filter(|_| stage.is_positive()) {
            let room = stage.with_max_x(stage.left() + stage.width() * if is_read_on_stage { 0.55 } else { 1.0 });
            let align = if is_read_on_stage { Align::Min } else { Align::Center };
            stage.min.x = picture.show(&painter, room, align) + 2.0 * GAP;
        }
        if is_read_on_stage {
            passage::show(&painter, stage, &view.reading);
        }
    }
}

/// Returns the room that it leaves in its middle.
fn header(painter: &ScaledPainter, rect: Rect, view: &PlayerView) -> Rect {
    let (palette, mut right) = (painter.palette, rect.right_center() - vec2(0.0, 5.0));
    let acting = view.acting.and_then(|id| view.figure(id));
    let turn = match (acting, view.side_to_act) {
        (Some(who), _) => Some((format!("{} to act", who.short_name), palette.side(who.side))),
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
    let title =
        painter.text(left, Align2::LEFT_CENTER, &view.scene, theme::display(38.0), palette.brass, right.x - left.x);
    rect.with_min_x(title.right() + 36.0).with_max_x(right.x)
}
