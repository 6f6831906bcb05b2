//! The spends that need no test.

use egui::{Label, RichText, Ui};

use super::{offer, section};
use crate::rules::DamageType;
use crate::rules::health::Toughness;
use crate::rules::spend::{INTERRUPT_THREAT, Spend};
use crate::table::{Action, AnyTime, Combatant, Counter, Second, Table};
use crate::ui::kit::theme;
use crate::ui::kit::typing::kept;
use crate::ui::kit::widgets::{Button, Stepper};
use crate::ui::screens::game::play::Play;

pub fn ui(ui: &mut Ui, play: &mut Play, who: &Combatant, story_price: &mut u8) {
    let table = &play.game.table;
    if table.scene.round.is_some() {
        turn(ui, play, who);
    }
    if who.minions().is_none() {
        section(ui, "Recover Stress", |ui| {
            tracks(ui, play, who, "Recover", AnyTime::RecoverStress);
            momentum_price(ui, table, who, Spend::RecoverStress(DamageType::Injury).price());
        });
    }
    if let Some(was) = who.menace_left() {
        section(ui, "Menace", |ui| {
            let mut left = was;
            ui.add(Stepper::new("Menace to spend", &mut left).range(0..=who.sheet.menace));
            ui.label(theme::quiet("left to spend in this scene"));
            if left != was {
                play.send(Action::Correct(Counter::Menace(who.id), left));
            }
        });
    }
    if !who.is_hero() {
        return;
    }
    section(ui, "Second Wind", |ui| {
        tracks(ui, play, who, "Second Wind:", AnyTime::SecondWind);
        price(ui, 1, "Luck", who.luck);
    });
    section(ui, "Story detail", |ui| {
        ui.add(Stepper::new("Luck for the detail", story_price).range(1..=9));
        kept::until_used(ui.ctx(), &format!("story detail of {:?}", who.id), story_price);
        offer(ui, play, Button::new("Add a detail"), Action::Spend(who.id, AnyTime::StoryDetail(*story_price)));
        price(ui, *story_price, "Luck", who.luck);
    });
    section(ui, "Reward", |ui| {
        offer(ui, play, Button::new("Award 1 Luck"), Action::AwardLuck(who.id));
        if who.luck >= who.sheet.luck() {
            ui.label(theme::quiet("full: spent at once, or lost"));
        }
    });
    let mut friends = table.party().filter(|friend| friend.id != who.id).peekable();
    if friends.peek().is_some() {
        section(ui, "Give to", |ui| {
            for friend in friends {
                let button = Button::new(&*friend.short_name).name(format!("Give 1 Momentum to {}", friend.name));
                offer(ui, play, button, Action::Spend(who.id, AnyTime::Gift(friend.id)));
            }
            price(ui, 1, "Momentum", who.momentum);
        });
    }
}

fn turn(ui: &mut Ui, play: &mut Play, who: &Combatant) {
    let table = &play.game.table;
    section(ui, "Go first", |ui| {
        if !table.can_interrupt(who) {
            ui.label("Bought for this round");
            return;
        }
        let (text, cost) = if who.is_hero() {
            ("Seize the initiative", table.switches.seize_price)
        } else {
            ("Interrupt", INTERRUPT_THREAT)
        };
        offer(ui, play, Button::new(text), Action::Interrupt(who.id));
        momentum_price(ui, table, who, cost);
    });
    section(ui, "Second action", |ui| {
        if who.turn.second.is_some() {
            ui.label("Bought for this round");
            return;
        }
        let buy = |second| Action::Spend(who.id, AnyTime::SecondAction(second));
        offer(ui, play, Button::new("At +1 D").name("Swift Action"), buy(Second::Swift));
        momentum_price(ui, table, who, Spend::SwiftAction.price());
        if who.is_hero() {
            offer(ui, play, Button::new("In full").name("Second action for Luck"), buy(Second::Luck));
            price(ui, 1, "Luck", who.luck);
        }
    });
}

/// A button for each Stress track. One that is full has nothing to recover.
fn tracks(ui: &mut Ui, play: &mut Play, who: &Combatant, verb: &str, spend: fn(DamageType) -> AnyTime) {
    let table = &play.game.table;
    let count = if matches!(who.health.toughness, Toughness::Single(_)) { 1 } else { DamageType::ALL.len() };
    for track in DamageType::ALL.into_iter().take(count) {
        let counter = table.stress_counter(who.id, track);
        let hurt = table.read(counter).is_some_and(|(left, most)| left < most);
        let button = ui.add_enabled(hurt, Button::new(counter.name()).name(format!("{verb} {}", counter.name())));
        if button.on_disabled_hover_text("This track is full").clicked() {
            play.send(Action::Spend(who.id, spend(track)));
        }
    }
}

fn momentum_price(ui: &mut Ui, table: &Table, who: &Combatant, amount: u8) {
    price(ui, amount, if who.is_hero() { "Momentum" } else { "Threat" }, table.funds(who.id));
}

/// Warns when the pool is short, and forbids nothing.
fn price(ui: &mut Ui, amount: u8, pool: &str, held: u8) {
    if held >= amount {
        ui.add(Label::new(theme::quiet(format!("{amount} {pool}"))).extend());
    } else {
        let text = RichText::new(format!("⚠ {amount} {pool}")).color(theme::palette(ui).warning);
        ui.add(Label::new(text).extend()).on_hover_text(format!("There is only {held}. The pool will stop at 0"));
    }
}
