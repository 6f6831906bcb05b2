//! The word or two that says where someone stands in the round.

use egui::{RichText, Role, Ui, WidgetInfo, vec2};

use crate::rules::health::State;
use crate::table::{Action, Combatant, Fate, Table};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Button;
use crate::ui::screens::game::play::Play;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Defeated,
    Fled,
    Yielded,
    BlackedOut,
    Incapacitated,
    Waiting,
    Acted,
    Acting,
    Ready,
}

impl Status {
    /// `None` for someone who is fit, outside an action scene.
    pub fn of(table: &Table, who: &Combatant) -> Option<Self> {
        Some(match who.state() {
            State::Out if who.routed && who.fate == Some(Fate::Fled) => Self::Fled,
            State::Out if who.routed && who.fate == Some(Fate::Captured) => Self::Yielded,
            State::Out => Self::Defeated,
            State::BlackedOut => Self::BlackedOut,
            State::Incapacitated => Self::Incapacitated,
            State::Standing if table.scene.round.is_none() => return None,
            State::Standing if who.turn.waiting => Self::Waiting,
            State::Standing if table.has_acted(who) => Self::Acted,
            State::Standing if table.scene.acting == Some(who.id) => Self::Acting,
            State::Standing => Self::Ready,
        })
    }

    /// Has nothing more to do this round.
    pub fn is_spent(self) -> bool {
        !matches!(self, Self::Acting | Self::Ready)
    }

    fn words(self) -> &'static str {
        match self {
            Self::Defeated => "defeated",
            Self::Fled => "fled",
            Self::Yielded => "yielded",
            Self::BlackedOut => "blacked out",
            Self::Incapacitated => "incapacitated",
            Self::Waiting => "next round",
            Self::Acted => "✓ acted",
            Self::Acting => "● acting",
            Self::Ready => "○ to act",
        }
    }

    /// A turn's status is a button that ticks the turn off, or gives it back.
    pub fn ui(self, ui: &mut Ui, play: &mut Play, who: &Combatant) {
        let palette = theme::palette(ui);
        let name = format!("{}: {}", who.name, self.words().trim_start_matches(|sign: char| !sign.is_alphabetic()));
        let (action, hint) = match self {
            Self::Defeated | Self::BlackedOut | Self::Incapacitated => {
                let ink = if self == Self::Defeated { palette.quiet } else { palette.warning };
                let label = ui.label(RichText::new(self.words()).color(ink));
                label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
                return;
            }
            Self::Fled | Self::Yielded => (Action::ResetTurn(who.id), "Click to bring them back into the fight"),
            Self::Waiting => (Action::ResetTurn(who.id), "Has just arrived. Click to allow a turn this round"),
            Self::Acted => (Action::ResetTurn(who.id), "Click to give the turn back"),
            Self::Acting | Self::Ready => (Action::EndTurn(who.id), "Click to end the turn"),
        };
        let button = Button::new(self.words()).quiet().min_size(vec2(0.0, 18.0)).name(name);
        if ui.add(button).on_hover_text(hint).clicked() {
            play.send(action);
        }
    }
}
