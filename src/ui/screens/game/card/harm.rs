//! What each track would suffer.

use egui::{Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{ANSWER_HEIGHT, CardForm, Participant};
use crate::game::words;
use crate::rules::DamageType;
use crate::rules::health::{State, Toughness};
use crate::table::Hurt;
use crate::ui::kit::theme::{self, BODY};
use crate::ui::kit::widgets::focus_ring;

impl CardForm<'_> {
    /// What the blow comes to, or the question that it leaves.
    pub(super) fn harm_in_words(&self, victim: Participant) -> Option<String> {
        let hurt = victim.reckoning.hurt?;
        let (name, damage) = (&victim.who.short_name, hurt.blow?.total());
        Some(match (victim.who.minions(), self.table.after(victim.who, &hurt, hurt.track).toughness) {
            (Some(before), Toughness::Pack { standing, .. }) => match (before - standing, standing) {
                (0, _) => "No minion falls.".into(),
                (_, 0) => format!("That is the last of {name}."),
                (fallen, _) => format!("{fallen} down, {standing} still standing."),
            },
            _ if damage == 0 || hurt.tracks().count() < 2 => format!("{name} takes {damage} damage."),
            _ => format!("{name} takes {damage}. On which track?"),
        })
    }

    pub(super) fn why_these_tracks(&self, victim: Participant) -> String {
        let Some(hurt) = victim.reckoning.hurt else { return String::new() };
        let tracks: Vec<_> = hurt.tracks().map(DamageType::name).collect();
        let mut words = match victim.pool().filter(|_| self.card.is_opposed()) {
            Some(pool) => format!("Defending with {} exposes {}. ", pool.pair, tracks.join(" or ")),
            None => String::new(),
        };
        let has_effects = hurt.blow.is_some_and(|blow| blow.roll.effects > 0);
        for track in DamageType::ALL.into_iter().filter(|&track| hurt.edges[track] && has_effects) {
            words += &format!("Effects always go to {}. ", track.name());
        }
        words
            + match (tracks.len(), victim.who.is_hero()) {
                (..2, _) => "",
                (_, true) => "The player chooses.",
                (_, false) => "You choose.",
            }
    }

    pub(super) fn tiles(&mut self, ui: &mut Ui, victim: Participant) {
        let Some(hurt) = victim.reckoning.hurt.filter(|_| victim.who.minions().is_none()) else { return };
        let (count, gap) = (hurt.tracks().count() as f32, ui.spacing().item_spacing.x);
        let width = ((ui.available_width() - gap * (count - 1.0)) / count).floor() - 1.0;
        hurt.tracks().for_each(|track| self.tile(ui, victim, &hurt, track, width));
    }

    /// What taking the blow on `track` would do, and what would follow from it.
    fn forecast(&self, victim: Participant, hurt: &Hurt, track: DamageType) -> (String, String) {
        let (before, after) = (victim.who.health, self.table.after(victim.who, hurt, track));
        let change = |name: &str, from: u8, to: u8| {
            if from == to { format!("{name} {from}") } else { format!("{name} {from} → {to}") }
        };
        let mut changes = match (before.toughness, after.toughness) {
            (Toughness::Tracks(from), Toughness::Tracks(to)) => {
                let others = DamageType::ALL.into_iter().filter(|&other| other != track && from[other] != to[other]);
                [track].into_iter().chain(others).map(|track| change(track.name(), from[track], to[track])).collect()
            }
            (Toughness::Single(from), Toughness::Single(to)) => {
                // Three tiles have no room for the longer wording.
                let name = track.name();
                let name = if hurt.tracks().count() > 2 { format!("{name}:") } else { format!("As {name}: Stress") };
                vec![change(&name, from, to)]
            }
            _ => Vec::new(),
        };
        let gained: Vec<_> =
            DamageType::ALL.into_iter().filter(|&track| after.afflictions[track] > before.afflictions[track]).collect();
        changes.extend(
            gained.iter().map(|&track| track.afflictions(after.afflictions[track] - before.afflictions[track])),
        );
        let hindered = gained.iter().map(|track| track.attributes()).flat_map(|pair| [pair.0.name(), pair.1.name()]);
        let sequel = match after.state(&victim.who.sheet) {
            State::Standing if gained.is_empty() => "No Affliction".into(),
            State::Standing => format!("Hinders {}", hindered.collect::<Vec<_>>().join(" and ")),
            state => format!("{} would be {}", victim.who.short_name, words::state(state)),
        };
        (changes.join(", "), sequel)
    }

    fn tile(&mut self, ui: &mut Ui, victim: Participant, hurt: &Hurt, track: DamageType, width: f32) {
        let (palette, chosen) = (theme::palette(ui), track == hurt.track);
        let (rect, response) = ui.allocate_exact_size(vec2(width, ANSWER_HEIGHT), Sense::click());
        let (change, sequel) = self.forecast(victim, hurt, track);
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(format!("{change}. {sequel}")),
            ..WidgetInfo::selected(
                Role::RadioButton,
                true,
                chosen,
                victim.label(format!("take it as {}", track.name())),
            )
        });
        let (fill, edge) = match (chosen, response.hovered()) {
            (true, _) => (palette.chosen, Stroke::new(1.5, palette.brass)),
            (false, hovered) => {
                (if hovered { palette.control } else { palette.card }, Stroke::new(1.0, palette.outline))
            }
        };
        ui.painter().rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);
        let lines = [
            (change.as_str(), theme::bold(BODY), palette.track(track), 4.0),
            (&sequel, theme::regular(BODY), palette.quiet, 23.0),
        ];
        for (text, font, colour, down) in lines {
            let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, colour);
            job.wrap = egui::text::TextWrapping::truncate_at_width(width - 36.0);
            ui.painter().galley(rect.min + vec2(10.0, down), ui.painter().layout_job(job), colour);
        }
        if chosen {
            ui.painter().text(
                rect.right_center() - vec2(14.0, 0.0),
                egui::Align2::CENTER_CENTER,
                "✓",
                theme::bold(BODY),
                palette.brass,
            );
        }
        focus_ring(ui, &response, theme::RADIUS);
        if response.on_hover_text(format!("{change}. {sequel}. D changes the track.")).clicked() {
            self.edit(victim.seat, |part| part.harm.track = Some(track));
        }
    }
}
