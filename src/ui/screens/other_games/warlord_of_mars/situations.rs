//! The evening's page: who, where and what has come up, over the card that plays it.

use egui::{Label, Ui};

use super::{View, amend, cards, entourage, mentalists, party, walk};
use crate::other_games::warlord_of_mars::{Board, City, Hero, Link, Search, Situation, Table, Topic};
use crate::ui::kit::widgets::{self, Button, Chip};
use crate::ui::kit::{form, theme};
use crate::ui::screens::other_games::open_game::OpenGame;
use crate::ui::screens::other_games::parts::{self, Column};

impl View {
    pub(super) fn situations(&mut self, ui: &mut Ui, open: &mut OpenGame<Board>, hero: &Hero) {
        whereabouts(ui, open, hero);
        form::section(ui, "What has come up?", |_| {});
        for (caption, situations) in [("Hero", &Situation::OF_THE_HERO[..]), ("Villain", &Situation::OF_THE_VILLAIN)] {
            widgets::captioned(ui, caption, form::CAPTION, |ui| {
                for &at in situations {
                    let text = format!("{}{}", if hero.step(at).is_some() { "▶ " } else { "" }, at.title());
                    if ui
                        .add(Chip::new(text, self.situation == at).name(format!("Situation: {}", at.title())))
                        .clicked()
                    {
                        self.situation = at;
                        self.draft.die.clear();
                    }
                }
            });
        }
        ui.add_space(4.0);
        let (at, draft) = (self.situation, &mut self.draft);
        parts::columns(ui, 0.57, |ui, column| match column {
            Column::Right => aside(ui, hero, at),
            Column::Left => parts::card(ui, at.title(), |ui| {
                ui.spacing_mut().item_spacing.y = 7.0;
                match at {
                    Situation::Entourage => entourage::show(ui, open, hero),
                    Situation::Mentalists if hero.step(at).is_none() => mentalists::show(ui, open, hero, draft),
                    Situation::Woola => party::woola(ui, open, hero),
                    Situation::Weapons => party::weapons(ui, open, hero, draft),
                    Situation::Transport => party::transport(ui, open, hero),
                    _ => walk::show(ui, open, hero, at, draft),
                }
                open.refusal(ui, &place(hero, at));
                let is_overtaken = match hero.chain(at).and_then(|chain| chain.links.last()) {
                    Some(Link::Weapons(search)) => matches!(search, Search::Won | Search::Taken) == hero.unarmed,
                    // Transport shows how things stand instead.
                    link => matches!(link, Some(Link::Acquired(_))),
                };
                cards::chain(ui, hero.chain(at).filter(|_| !is_overtaken));
            }),
        });
    }
}

/// Where a situation's refusals are shown, so that they do not follow the user to another.
pub(super) fn place(hero: &Hero, at: Situation) -> String {
    format!("{} {}", at.title(), hero.id.0)
}

fn whereabouts(ui: &mut Ui, open: &mut OpenGame<Board>, hero: &Hero) {
    let id = hero.id;
    let mut changed = hero.clone();
    ui.horizontal_wrapped(|ui| {
        ui.add(Label::new(theme::title(hero.name(), 24.0).color(theme::palette(ui).hero)).truncate());
        ui.add_space(8.0);
        party::plight(ui, &mut changed);
    });
    amend(open, "city", "hero's plight", hero, changed);
    widgets::captioned(ui, "City", form::CAPTION, |ui| {
        let mut moved = hero.clone();
        parts::choice(ui, "City", &mut moved.city, City::ALL.map(|city| (city, city.words())));
        amend(open, "city", "city", hero, moved);
        if hero.city_game.is_some() {
            if ui.add(Button::new("End the city game")).on_hover_text("Any bonus for this one alone is spent").clicked()
            {
                open.play("city", "end city game", |board, cx| board.end_city_game(id, cx));
            }
        } else if ui.add(Button::new("Begin a city game")).clicked() {
            open.play("city", "begin city game", |board, cx| board.begin_city_game(id, cx));
        }
    });
    open.refusal(ui, "city");
}

/// The table that is about to be rolled or has just been, or else the rule.
fn aside(ui: &mut Ui, hero: &Hero, at: Situation) {
    let deserted = hero.city == City::Deserted;
    let last = hero.chain(at).and_then(|chain| chain.links.iter().rev().find_map(|link| link.read_on()));
    // A Hand of Fate rolled in another kind of city is no guide to the next.
    let other_fate = if deserted { Table::CityFate } else { Table::DesertedFate };
    let last = last.filter(|(table, _)| *table != other_fate);
    let (first, topic) = match at {
        Situation::Encounter if deserted && hero.step(at).is_none() => return cards::topic(ui, Topic::DesertedCities),
        Situation::Encounter => (Some(Table::Encounter), None),
        Situation::Fate => (Some(if deserted { Table::DesertedFate } else { Table::CityFate }), None),
        Situation::Blow => (Some(Table::Blow), None),
        Situation::Arena => (Some(Table::Arena), None),
        Situation::Captive => (Some(Table::Captive), Some(Topic::Captives)),
        Situation::Discovery => (None, Some(Topic::Discovery)),
        Situation::Woola => (None, Some(Topic::Woola)),
        Situation::Weapons => (None, Some(Topic::Weapons)),
        Situation::Transport => (None, Some(Topic::Transport)),
        Situation::Entourage => (None, Some(Topic::Entourage)),
        Situation::Mentalists => (None, Some(Topic::Mentalists)),
    };
    if let Some(table) = hero.step(at).and_then(|step| step.table()).or(last.map(|(table, _)| table)).or(first) {
        cards::table(ui, table, last.filter(|(rolled, _)| *rolled == table).map(|(_, total)| total));
    }
    if let Some(topic) = topic {
        cards::topic(ui, topic);
    }
}
