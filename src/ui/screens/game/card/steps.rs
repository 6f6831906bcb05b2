//! The card's steps in a row. Any that can be answered can be reopened.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, Layout, Role, Sense, Stroke, StrokeKind, TextFormat, Ui, WidgetInfo, pos2, vec2};

use super::cursor::Slot;
use super::{CardForm, Participant};
use crate::game::words;
use crate::table::{Need, Seat, Task, Timing};
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::focus_ring;

const HEIGHT: f32 = 28.0;
/// Kept for the odds, at the end of the row.
const ODDS_WIDTH: f32 = 112.0;
const RESULT_WIDTH: f32 = 72.0;
const DAMAGE_WIDTH: f32 = 112.0;

/// One pill. With no `need` it is the result.
struct Step {
    need: Option<Need>,
    name: String,
    words: LayoutJob,
    answer: Option<String>,
    can_open: bool,
}

impl CardForm<'_> {
    pub(super) fn steps(&mut self, ui: &mut Ui, actor: Participant) {
        let testers: Vec<_> = self.participants().into_iter().filter(|it| it.pool().is_some()).collect();
        let victim = if self.card.is_opposed() { self.participant(Seat::OPPONENT) } else { Some(actor) };
        let may_hurt = |it: &Participant| matches!(self.card.task, Task::Attack(_)) || it.reckoning.hurt.is_some();
        // The widths depend on nothing that a roll can change.
        let gap = ui.spacing().item_spacing.x;
        let shares = if self.card.is_opposed() { 2 } else { testers.len().max(1) } as f32;
        let kept = ODDS_WIDTH + RESULT_WIDTH + gap + if self.card.is_group() { 0.0 } else { DAMAGE_WIDTH + gap };
        let width = ((ui.available_width() - kept) / shares - gap).clamp(2.0, 420.0);
        for tester in testers {
            self.pill(ui, self.test_step(ui, tester), width);
        }
        if let Some(victim) = victim.filter(|it| !self.card.is_group() && may_hurt(it)) {
            let blow = victim.reckoning.hurt.and_then(|hurt| hurt.blow);
            let step = Step {
                need: Some(Need::Damage(victim.seat)),
                name: victim.label("damage step"),
                words: plain("Damage"),
                answer: blow.map(|blow| blow.total().to_string()),
                can_open: victim.reckoning.hurt.is_some(),
            };
            self.pill(ui, step, DAMAGE_WIDTH);
        }
        let can_open = self.preview.resolution.is_complete();
        let result = Step { need: None, name: "Result step".into(), words: plain("Result"), answer: None, can_open };
        self.pill(ui, result, RESULT_WIDTH);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.odds(ui, actor));
    }

    fn test_step(&self, ui: &Ui, tester: Participant) -> Step {
        let (who, mut words) = (tester.who, LayoutJob::default());
        words.append(&who.short_name, 0.0, TextFormat::simple(theme::bold(BODY), theme::palette(ui).side(who.side)));
        if !self.card.is_group() {
            words.append(&self.deed(tester), 0.0, TextFormat::simple(theme::regular(BODY), Color32::PLACEHOLDER));
        }
        Step {
            need: Some(Need::Score(tester.seat)),
            name: tester.label("test step"),
            words,
            answer: tester.reckoning.score.map(|score| {
                // Unequal Difficulties are why 3 can tie with 2.
                let needed =
                    tester.pool().map(|pool| pool.difficulty.total()).filter(|&it| it != 1 && self.card.is_opposed());
                let needed = needed.map_or(String::new(), |needed| format!(" at D{needed}"));
                format!("{}{needed}{}", score.successes, if score.complications > 0 { " ⚠" } else { "" })
            }),
            can_open: self.preview.resolution.needs().all(|need| need != Need::Target),
        }
    }

    /// What follows the name: " attacks with Sword".
    fn deed(&self, Participant { seat, who, .. }: Participant) -> String {
        let (acting, title) = (seat == Seat::ACTOR, self.card.title.trim());
        let arm = self.preview.resolution.strike.map_or("", |strike| who.arm_name(strike.arm));
        let phrase = match self.card.task {
            Task::Attack(_) if !acting => "defend".into(),
            Task::Attack(_) if matches!(self.card.timing, Timing::Counterstrike(_)) => format!("strike back: {arm}"),
            Task::Attack(_) => format!("attack: {arm}"),
            Task::Opposed { .. } if !acting => "resist".into(),
            _ if !title.is_empty() => return format!(": {title}"),
            Task::Test { .. } | Task::Opposed { .. } | Task::Damage { .. } => "make a test".into(),
            Task::Treat { patient, remedy } => {
                let patient = self.table.get(patient).map_or("someone", |patient| &patient.short_name);
                format!("treat {patient}'s {}", remedy.name())
            }
            Task::Danger { .. } => "cross a Danger".into(),
            Task::Fall { .. } => "fall".into(),
            Task::Talent { talent, .. } => format!("use {}", who.talent(talent).map_or("a talent", |it| &it.name)),
        };
        format!(" {}", words::agree(&phrase, who))
    }

    fn pill(&mut self, ui: &mut Ui, step: Step, width: f32) {
        let palette = theme::palette(ui);
        let is_here = match (self.cursor.slot, step.need) {
            (Some(slot), Some(Need::Score(seat))) if self.card.is_group() => slot.seat() == seat,
            (Some(slot), need) => Some(slot.need()) == need,
            (None, need) => need.is_none() && step.can_open,
        };
        let sense = if step.can_open { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), sense);
        response.widget_info(|| WidgetInfo {
            current_text_value: step.answer.clone(),
            ..WidgetInfo::selected(Role::Button, step.can_open, is_here, &step.name)
        });
        let (fill, edge, ink) = match (is_here, step.can_open) {
            (true, _) => (palette.chosen, Stroke::new(1.5, palette.brass), palette.text),
            (false, true) if response.hovered() => (palette.control, Stroke::new(1.0, palette.quiet), palette.text),
            (false, true) => (Color32::TRANSPARENT, Stroke::new(1.0, palette.outline), palette.quiet),
            (false, false) => (Color32::TRANSPARENT, Stroke::new(1.0, palette.line), palette.quiet),
        };
        let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
        painter.rect(rect, HEIGHT / 2.0, fill, edge, StrokeKind::Inside);
        let mut right = rect.right() - 10.0;
        if let Some(answer) = step.answer {
            let at = pos2(right, rect.center().y);
            right = painter.text(at, egui::Align2::RIGHT_CENTER, answer, theme::bold(16.0), palette.brass).left() - 4.0;
        }
        let wrap = TextWrapping::truncate_at_width((right - rect.left() - 12.0).max(1.0));
        let words = painter.layout_job(LayoutJob { wrap, ..step.words });
        painter.galley(pos2(rect.left() + 12.0, rect.center().y - words.size().y / 2.0), words, ink);
        focus_ring(ui, &response, HEIGHT / 2.0);
        match step.need.filter(|_| response.clicked()) {
            Some(Need::Score(seat)) => self.cursor.reopen(Slot::Successes(seat)),
            Some(Need::Damage(seat)) => self.cursor.reopen(Slot::Damage(seat)),
            _ if response.clicked() => self.cursor.release(),
            _ => return,
        }
        ui.ctx().request_repaint();
    }
}

fn plain(text: &str) -> LayoutJob {
    LayoutJob::single_section(text.into(), TextFormat::simple(theme::regular(BODY), Color32::PLACEHOLDER))
}
