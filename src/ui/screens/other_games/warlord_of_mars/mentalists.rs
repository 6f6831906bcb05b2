//! Where Tario and Luud are, and whether they answer a call.

use egui::Ui;

use super::{Draft, OpenGame, cards, place};
use crate::other_games::warlord_of_mars::{Hero, Mentalist, Situation, VillainIs, Whereabouts};
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{controls, form, theme};
use crate::ui::screens::other_games::parts;

pub(super) fn show(ui: &mut Ui, open: &mut OpenGame, hero: &Hero, draft: &mut Draft) {
    let (board, id, place) = (open.game, hero.id, place(hero, Situation::Mentalists));
    for mentalist in Mentalist::ALL {
        let (name, now) = (mentalist.name(), board.standing(mentalist).whereabouts);
        let verdict = board.may_call(mentalist, id, draft.villain);
        let call = |ui: &mut Ui| {
            if ui.add_enabled(verdict.is_ok(), Button::new(format!("Call {name}")).primary()).clicked() {
                open.play(&place, format!("call {name}"), |board, cx| board.call(mentalist, id, draft.villain, cx));
            }
        };
        form::ends(ui, call, |ui| parts::verdict(ui, name, theme::palette(ui).foe));
        let mut wanted = now;
        ui.horizontal_wrapped(|ui| {
            let options = [
                (Whereabouts::Home, "Home"),
                (Whereabouts::Entourage(id), "Entourage"),
                (Whereabouts::Retinue, "Retinue"),
                (Whereabouts::Away, "Away"),
                (Whereabouts::Dead, "Dead"),
            ];
            controls::choice(ui, name, &mut wanted, options);
        });
        if wanted != now {
            open.edit(&place, format!("move {name}"), |board| board.standing_mut(mentalist).whereabouts = wanted);
        }
        cards::allows(ui, verdict, &format!("{name} may be called."));
    }
    if Mentalist::ALL.iter().any(|mentalist| board.standing(*mentalist).whereabouts == Whereabouts::Entourage(id)) {
        let places = [VillainIs::Elsewhere, VillainIs::InHerosCity];
        controls::switch_between(ui, "The Villain is in the Hero's city", &mut draft.villain, places);
    }
}
