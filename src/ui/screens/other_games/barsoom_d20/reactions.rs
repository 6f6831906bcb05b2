//! The reaction throw, beside its table.

use egui::Ui;

use super::{OpenGame, parts, pieces};
use crate::other_games::barsoom_d20::{
    Attitude, Character, Id, Listener, Parley, Reaction, Role, Side, Topic, bounds, signed,
};
use crate::ui::kit::layout::{self, Column};
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{self, Button, Stepper};
use crate::ui::kit::{controls, theme};
use crate::ui::screens::other_games::dice_box::DiceBox;

const CAPTION: f32 = 68.0;

#[derive(Default)]
pub(super) struct Page {
    speaker: Option<Id>,
    listener: Option<Id>,
    /// A stranger's modifier.
    intelligence: i8,
    attitude: Attitude,
    situation: i8,
    die: DiceBox,
}

impl Page {
    /// Returns the kind of character to roll up.
    pub fn ui(&mut self, ui: &mut Ui, open: &mut OpenGame) -> Option<Role> {
        let game = open.game;
        let first = || game.on(Side::Party).find(|who| who.is_conscious()).or(game.on(Side::Party).next());
        let Some(speaker) = self.speaker.and_then(|id| game.character(id)).or_else(first) else {
            return pieces::welcome(ui, "Nobody to do the talking", "A reaction needs someone in the party to speak.");
        };
        layout::columns(ui, 0.52, |ui, column| match column {
            Column::Left => layout::card(ui, "A meeting", |ui| self.parley(ui, open, speaker)),
            Column::Right => layout::card(ui, "Reaction table", |ui| table(ui, game.last_reaction())),
        });
        None
    }

    fn parley(&mut self, ui: &mut Ui, open: &mut OpenGame, speaker: &Character) {
        let game = open.game;
        ui.spacing_mut().item_spacing.y = 7.0;
        let known = self.listener.and_then(|id| game.character(id)).filter(|who| who.id != speaker.id);
        widgets::captioned(ui, "Speaker", CAPTION, |ui| {
            let picked = pieces::pick_character(ui, "Speaker", Some(speaker), None, game.on(Side::Party));
            self.speaker = picked.unwrap_or(self.speaker);
        });
        widgets::captioned(ui, "NPC", CAPTION, |ui| {
            let others = game.characters.iter().filter(|who| who.role == Role::Npc && who.id != speaker.id);
            let picked = pieces::pick_character(ui, "Listener", known, Some("A stranger"), others);
            self.listener = picked.unwrap_or(self.listener);
            if known.is_none() {
                parts::term(ui, "Intelligence modifier", "Intelligence modifier", &mut self.intelligence, -4..=7);
            }
        });
        widgets::captioned(ui, "Attitude", CAPTION, |ui| {
            let label = |attitude: Attitude| format!("{} {}", signed(attitude.modifier()), attitude.name());
            let options = Attitude::ALL.map(|attitude| (attitude, label(attitude)));
            ui.vertical(|ui| controls::choice(ui, "Attitude", &mut self.attitude, options));
        });
        widgets::captioned(ui, "Situation", CAPTION, |ui| {
            ui.add(Stepper::new("Situational modifier", &mut self.situation).range(bounds::MODIFIER));
            kept::until_used(ui.ctx(), "Situational modifier to a reaction", &mut self.situation);
            ui.label(theme::quiet("bribes, threats and the like"));
        });
        let listener = known.map_or(Listener::Stranger(self.intelligence), |who| Listener::Known(who.id));
        let parley = Parley { speaker: speaker.id, listener, attitude: self.attitude, situation: self.situation };
        ui.horizontal_wrapped(|ui| {
            let play = |typed: &str| open.play("reaction", "reaction", |game, cx| game.react(cx, parley, typed));
            self.die.roll(ui, "Reaction die", (1, 20), Button::new("Roll reaction").primary(), play);
            if let Ok(bonus) = game.parley_bonus(parley) {
                ui.label(theme::strong(signed(bonus.total()))).on_hover_text(bonus.to_string());
            }
        });
        open.refusal(ui, "reaction");
        pieces::outcomes(ui, game, Topic::Reaction);
    }
}

fn table(ui: &mut Ui, last: Option<Reaction>) {
    let is_last = |reaction: &Reaction| last == Some(*reaction);
    parts::table(ui, Reaction::ALL, is_last, |ui, reaction| {
        let [totals, name, conduct] = reaction.row();
        parts::hanging(ui, [(theme::quiet(totals), 46.0), (theme::strong(name), 110.0)], conduct);
    });
}
