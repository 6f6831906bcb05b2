//! A token in the narrator's hand. The game hears nothing until it is let go, so a drag is one undo step.

use egui::text::{LayoutJob, TextFormat};
use egui::{Modifiers, Pos2, Ui, Vec2};

use super::cost::{Cost, gait_name};
use crate::rules::spend::Pay;
use crate::table::{Combatant, CombatantId, Gait, Movement, Table};
use crate::ui::kit::paint::point;
use crate::ui::kit::theme::{self, BODY, SMALL};
use crate::ui::map::board::Board;
use crate::ui::map::plan::{Plan, Spot};

/// A token let go this close to where it stood has not moved.
const SLACK: f32 = 6.0;

#[derive(Clone, Copy)]
pub struct Drag {
    pub who: CombatantId,
    /// From the pointer to the token's centre. Tokens do not grow with the zoom, so neither does this.
    pub grab: Vec2,
}

/// What letting go would do.
pub enum Landing {
    Unmoved,
    SnapBack,
    Move(Movement),
}

impl Drag {
    pub fn is_still(self, spot: &Spot, pointer: Pos2) -> bool {
        (pointer + self.grab).distance(spot.centre) < SLACK
    }

    pub fn landing(self, ui: &Ui, table: &Table, board: &Board, plan: &Plan, pointer: Pos2) -> Landing {
        let Some((spot, who)) = plan.spot(self.who).zip(table.get(self.who)) else { return Landing::SnapBack };
        let centre = pointer + self.grab;
        if self.is_still(spot, pointer) {
            return Landing::Unmoved;
        }
        if !ui.clip_rect().contains(pointer) {
            return Landing::SnapBack;
        }
        let gait = gait(who, ui.input(|input| input.modifiers));
        let go = |to, contact| Landing::Move(Movement { who: self.who, to, contact, gait });
        if let Some(other) = partner(plan, spot, [pointer, centre]) {
            if table.in_contact(self.who, other.token.id) {
                return Landing::Unmoved;
            }
            return go(board.zone_of(other.token).map(|zone| zone.id.into()), Some(other.token.id));
        }
        match board.map.as_ref().map(|_| board.zone_at(point(plan.to_screen.inverse() * centre))) {
            Some(Some(zone)) => go(Some(plan.place(spot, zone, centre)), None),
            None if table.contacts_of(self.who).next().is_some() => go(None, None),
            Some(None) | None => Landing::SnapBack,
        }
    }
}

/// The token that the held one is over. Fallen enemies are only in the way; a fallen friend can be tended.
fn partner<'a>(plan: &'a Plan, held: &Spot, [pointer, centre]: [Pos2; 2]) -> Option<&'a Spot<'a>> {
    let others = plan.spots.iter().filter(|other| other.token.id != held.token.id);
    others
        .filter(|other| !other.token.defeated || other.token.side == held.token.side)
        .filter(|other| other.body().contains(pointer) || other.body().contains(centre))
        .min_by(|a, b| a.centre.distance(pointer).total_cmp(&b.centre.distance(pointer)))
}

fn gait(who: &Combatant, held: Modifiers) -> Gait {
    match (held.shift, held.command) {
        (true, _) => Gait::Place,
        (false, true) if who.leap().is_some() => Gait::Leap(Pay::Momentum),
        (false, true) => Gait::Further(Pay::Momentum),
        (false, false) => Gait::Walk,
    }
}

impl Landing {
    /// Where it leads, what it costs and what it risks, a line each.
    pub fn caption(&self, ui: &Ui, table: &Table, board: &Board) -> Option<LayoutJob> {
        let palette = theme::palette(ui);
        let mut job = LayoutJob::default();
        job.wrap.max_width = 380.0;
        let mut write = |text: &str, font, colour| job.append(text, 0.0, TextFormat::simple(font, colour));
        match self {
            Self::Unmoved => return None,
            Self::SnapBack if board.map.is_some() => {
                write("Outside every zone: goes back", theme::regular(BODY), palette.quiet)
            }
            Self::SnapBack => write("Drop on a token to make contact", theme::regular(BODY), palette.quiet),
            Self::Move(movement) => {
                let (who, cost) = (table.get(movement.who)?, Cost::of(table, movement));
                let zone = movement.to.and_then(|to| board.map.as_ref()?.zone(to.zone));
                let goal = match movement.contact.and_then(|id| table.get(id)) {
                    Some(other) => format!("Contact with {}", other.short_name),
                    None => zone.map_or("Out of contact".into(), |zone| zone.name.clone()),
                };
                write(&goal, theme::bold(BODY), palette.text);
                write(&format!(" · {}", cost.price), theme::regular(BODY), palette.brass);
                for warning in &cost.warnings {
                    write(&format!("\n⚠ {warning}"), theme::regular(BODY), palette.warning);
                }
                if movement.gait != Gait::Walk {
                    write(&format!("\n{}", gait_name(who, movement.gait)), theme::regular(BODY), palette.text);
                } else if zone.is_some() {
                    let ctrl = if ui.ctx().os().is_mac() { "Cmd" } else { "Ctrl" };
                    let faster = gait_name(who, gait(who, Modifiers::COMMAND));
                    write(
                        &format!("\nHold Shift: Place freely · {ctrl}: {faster}"),
                        theme::regular(SMALL),
                        palette.quiet,
                    );
                }
            }
        }
        Some(job)
    }
}
