//! One side of a test: who, with what, at what Difficulty.

use egui::{Popup, RichText, Ui};

use super::{CardForm, Participant, sticky_menu};
use crate::game::words;
use crate::rules::health::State;
use crate::rules::tables::{CIRCUMSTANCES, difficulty_name};
use crate::rules::{DamageType, Pair, Range};
use crate::table::{Arm, Attack, Carry, MOST_BOUGHT, PairChoice, Pool, Seat, Stance, Task, Tester, Timing, Toggles};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{Button, Chip, CountChip, Scrolling, Stepper, heading, pair_grid};

/// Wide enough for any target, so that a group's rows line up.
const PAIR_BUTTON: egui::Vec2 = egui::vec2(68.0, theme::CONTROL);

impl CardForm<'_> {
    pub(super) fn part(&mut self, ui: &mut Ui, participant: Participant) {
        ui.horizontal_wrapped(|ui| self.who(ui, participant));
        let Some(pool) = participant.pool() else { return self.no_test(ui, participant) };
        ui.horizontal_wrapped(|ui| {
            self.pair(ui, participant, pool, pool.pair.to_string());
            ui.label(RichText::new(pool.target.to_string()).font(theme::bold(17.0))).on_hover_text(format!(
                "{} or less is a success, and {} or less is two",
                pool.target.number, pool.target.weaker
            ));
            self.difficulty(ui, participant, pool);
            if let Some(sum) = words::difficulty_sum(&pool.difficulty) {
                ui.label(theme::quiet(format!("= {sum}")));
            }
        });
        ui.horizontal_wrapped(|ui| {
            self.bought_dice(ui, participant);
            self.more(ui, participant, pool);
            self.extras_in_use(ui, participant);
            self.modifiers(ui, participant);
            if !self.has_talent_row(participant) {
                self.talents(ui, participant);
            }
        });
    }

    /// Many talents would stack up in half the drawer's width.
    fn has_talent_row(&self, participant: Participant) -> bool {
        let tester = self.table.roller_at(self.card, participant.seat, None);
        self.participant(Seat::OPPONENT).is_some()
            && participant.pool().is_some()
            && tester.is_some_and(|tester| tester.talents().count() > 2)
    }

    pub(super) fn talent_row(&mut self, ui: &mut Ui, participant: Participant) {
        if self.has_talent_row(participant) {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                ui.label(theme::quiet(&*participant.who.short_name));
                self.talents(ui, participant);
            });
        }
    }

    pub(super) fn edit_attack(&mut self, change: impl FnOnce(&mut Attack)) {
        if let Task::Attack(attack) = &mut self.draft.task {
            change(attack);
        }
    }

    fn who(&mut self, ui: &mut Ui, participant: Participant) {
        self.tester(ui, participant);
        let acting = participant.seat == Seat::ACTOR;
        let verb = match self.card.task {
            Task::Attack(_) if !acting && participant.pool().is_none() => "take the blow at",
            Task::Attack(_) if !acting => "defend at",
            Task::Attack(_) if matches!(self.card.timing, Timing::Counterstrike(_)) => "strike back",
            Task::Attack(_) => "attack",
            Task::Opposed { .. } if !acting => "resist",
            Task::Test { .. } | Task::Opposed { .. } => "make a test",
            Task::Treat { .. } => "give treatment",
            Task::Danger { .. } => "cross a Danger",
            Task::Fall { .. } => "fall",
            Task::Talent { .. } => "use a talent",
            Task::Damage { .. } => "take damage",
        };
        ui.label(words::agree(verb, participant.who));
        match self.card.task {
            Task::Attack(_) if acting => self.arms(ui, participant),
            Task::Attack(_) => {
                self.range(ui);
                self.protectors(ui, participant);
            }
            Task::Opposed { .. } if acting => self.title(ui),
            _ => {}
        }
    }

    /// The weapon in use and the next kind to hand are one click away; the rest are in a menu.
    fn arms(&mut self, ui: &mut Ui, participant: Participant) {
        let (Some(strike), who) = (self.preview.resolution.strike, participant.who) else { return };
        let other = who.ready_weapons().find(|held| held.weapon.kind != strike.kind).map(|held| Arm::Weapon(held.id));
        let mut chosen = None;
        for arm in who.arms().filter(|&arm| arm == strike.arm || Some(arm) == other) {
            let qualities = who.wielding(arm).into_iter().flat_map(|weapon| &weapon.qualities);
            let qualities: Vec<_> = qualities.map(|quality| quality.name()).chain(["W changes the weapon"]).collect();
            let chip = Chip::new(who.arm_name(arm), arm == strike.arm)
                .name(participant.label(format!("with {}", who.arm_name(arm))));
            chosen = chosen.or(ui.add(chip).on_hover_text(qualities.join(" · ")).clicked().then_some(arm));
        }
        let menu = ui.add(Button::new("").menu().quiet().name(participant.label("other attacks")));
        Popup::menu(&menu).show_scrolling(|ui| {
            for arm in who.arms() {
                let carry = if let Arm::Weapon(id) = arm { who.weapon(id).map(|held| held.carry) } else { None };
                let note = carry
                    .filter(|&carry| carry != Carry::Ready)
                    .map_or(String::new(), |carry| format!(" ({})", carry.name()));
                if ui.selectable_label(arm == strike.arm, format!("{}{note}", who.arm_name(arm))).clicked() {
                    chosen = Some(arm);
                }
            }
        });
        if chosen.is_some() {
            self.edit_attack(|attack| attack.arm = chosen);
        }
        let reminders = who.wielding(strike.arm).into_iter().flat_map(|weapon| &weapon.qualities);
        for quality in reminders.filter(|quality| quality.adds_to().is_none()) {
            ui.label(theme::quiet(quality.name())).on_hover_text(quality.in_full());
        }
    }

    fn range(&mut self, ui: &mut Ui) {
        let (Some(strike), Task::Attack(attack)) = (self.preview.resolution.strike, &self.card.task) else { return };
        let button = ui.add(Button::new(strike.range.name()).menu().name("Range"));
        Popup::menu(&button).show_scrolling(|ui| {
            for range in [None].into_iter().chain(Range::ALL.map(Some)) {
                if ui.selectable_label(attack.range == range, range.map_or("As on the map", Range::name)).clicked() {
                    self.edit_attack(|attack| attack.range = range);
                }
            }
        });
    }

    pub(super) fn protectors(&mut self, ui: &mut Ui, defender: Participant) {
        let Some(ward) = self.card.target().and_then(|id| self.table.get(id)) else { return };
        let stand_in = (defender.who.id != ward.id).then_some(defender.who);
        for protector in self.table.protectors(self.card).filter(|_| stand_in.is_none()).chain(stand_in) {
            let text = if stand_in.is_some() {
                format!("for {}", ward.short_name)
            } else {
                format!("{} steps in", protector.short_name)
            };
            if ui
                .add(Chip::new(text, stand_in.is_some()))
                .on_hover_text("Defends in their place, and takes the damage")
                .clicked()
            {
                match stand_in {
                    Some(_) => self.draft.aim_at(ward.id),
                    None => self.draft.protect(self.table, protector.id),
                }
            }
        }
    }

    /// A part that rolls no d20s, and the way to make it roll.
    fn no_test(&mut self, ui: &mut Ui, participant: Participant) {
        let Task::Attack(attack) = self.card.task else { return };
        let state = participant.who.state();
        let cause = if state == State::Standing {
            "Cannot defend".into()
        } else {
            format!("Cannot defend while {}", words::state(state))
        };
        ui.label(theme::quiet(format!("{cause}, so the attack is unopposed.")));
        self.defend_anyway(ui, participant);
        if attack.undefended && ui.add(Button::new("Defend after all")).clicked() {
            self.edit_attack(|attack| attack.undefended = false);
        }
    }

    pub(super) fn defend_anyway(&mut self, ui: &mut Ui, defender: Participant) {
        if defender.who.state() == State::Incapacitated
            && !defender.part.push_on
            && ui.add(Button::new("Spend 1 Luck to defend")).clicked()
        {
            self.edit(defender.seat, |part| part.push_on = true);
        }
    }

    pub(super) fn pair(&mut self, ui: &mut Ui, participant: Participant, pool: &Pool, text: String) {
        let button = ui.add(Button::new(text).menu().min_size(PAIR_BUTTON).name(participant.label("pair")));
        let exposes = match &self.card.task {
            Task::Attack(_) => participant.seat == Seat::OPPONENT && participant.who.minions().is_none(),
            Task::Test { peril, .. } => peril.dice > 0 && peril.tracks.is_empty(),
            task => matches!(task, Task::Danger { .. } | Task::Fall { .. }),
        };
        Popup::menu(&button).show_scrolling(|ui| {
            let exposed = if exposes { &DamageType::ALL[..] } else { &[] };
            let tester = self.table.roller_at(self.card, participant.seat, None);
            if let Some(pair) = tester.and_then(|tester| pair_menu(ui, &tester, pool.pair, exposed)) {
                self.draft.call_pair(self.table, participant.seat, pair);
            }
        });
    }

    pub(super) fn difficulty(&mut self, ui: &mut Ui, participant: Participant, pool: &Pool) {
        let total = pool.difficulty.total();
        let button = ui.add(Button::new(format!("D{total}")).menu().name(participant.label("Difficulty")));
        let mut base = participant.part.difficulty;
        sticky_menu(&button, |ui| difficulty_menu(ui, &mut base));
        let name = difficulty_name(total).unwrap_or("Beyond Epic");
        button
            .on_hover_text(words::difficulty_sum(&pool.difficulty).map_or(name.into(), |sum| format!("{name}: {sum}")));
        if base != participant.part.difficulty {
            self.draft.call_difficulty(participant.seat, base);
        }
    }

    pub(super) fn bought_dice(&mut self, ui: &mut Ui, participant: Participant) {
        let (mut bought, hero) = (participant.part.bought, participant.who.is_hero());
        ui.label(theme::quiet("Dice"));
        let kinds = [
            ("Luck", &mut bought.luck, hero, "1 Luck buys a die that shows 1 (L)"),
            ("Momentum", &mut bought.momentum, hero, "1 Momentum buys a d20 (P)"),
            (
                "Threat",
                &mut bought.threat,
                true,
                if hero { "Adding 1 to Threat buys a d20" } else { "1 Threat buys a d20 (P)" },
            ),
        ];
        for (kind, count, _, hint) in kinds.into_iter().filter(|(_, _, shown, _)| *shown) {
            ui.add(CountChip::new(kind, count).max(MOST_BOUGHT).name(participant.label(format!("{kind} die"))))
                .on_hover_text(hint);
        }
        if bought != participant.part.bought {
            self.edit(participant.seat, |part| part.bought = bought);
        }
    }

    pub(super) fn talents(&mut self, ui: &mut Ui, participant: Participant) {
        let Some(tester) = self.table.roller_at(self.card, participant.seat, None) else { return };
        if let Some(toggles) = talent_chips(ui, &tester, &participant.who.short_name, &participant.part.talents) {
            self.edit(participant.seat, |part| part.talents = toggles);
        }
        for talent in tester.reminders() {
            ui.label(RichText::new(&talent.name).font(theme::italic(theme::BODY)).weak()).on_hover_text(&talent.text);
        }
    }
}

/// Returns the toggles, if a chip was clicked.
pub(super) fn talent_chips(ui: &mut Ui, tester: &Tester, owner: &str, toggles: &Toggles) -> Option<Toggles> {
    let mut changed = None;
    // A re-roll is offered once there are dice to take back.
    for (id, talent, stance) in tester.talents().filter(|(_, it, stance)| it.rerolls() == 0 || *stance != Stance::Off) {
        let (text, next) = match stance {
            Stance::Off => (talent.name.clone(), Stance::On),
            Stance::On if talent.offers_dice_instead() => (format!("{}: Momentum", talent.name), Stance::AsDice),
            Stance::On => (talent.name.clone(), Stance::Off),
            Stance::AsDice => (format!("{}: a die", talent.name), Stance::Off),
        };
        let chip = ui.add(Chip::new(text, stance != Stance::Off).name(format!("{owner}: {}", talent.name)));
        let chip = chip.on_hover_ui(|ui| {
            ui.label(&talent.text);
            if let Some(question) = talent.judgement() {
                ui.label(theme::quiet(format!("Your call (J): {question}")));
            }
        });
        if chip.clicked() {
            changed.insert(toggles.clone()).set(id, next);
        }
    }
    changed
}

/// The suggested pairs with what each would bring and which of the `exposed` tracks it feeds, then every pair.
pub(super) fn pair_menu(ui: &mut Ui, tester: &Tester, current: Pair, exposed: &[DamageType]) -> Option<Pair> {
    let describe = |PairChoice { pair, target, penalty, .. }| {
        let mut text = format!("{pair}   {target}");
        if penalty > 0 {
            text += &format!("   +{penalty} Difficulty");
        }
        if !exposed.is_empty() {
            let tracks: Vec<_> =
                exposed.iter().copied().filter(|&track| pair.feeds(track)).map(DamageType::name).collect();
            text += &format!("   exposes {}", tracks.join(" or "));
        }
        text
    };
    let mut picked = None;
    for choice in tester.offered() {
        if ui.selectable_label(choice.pair == current, describe(choice)).clicked() {
            picked = Some(choice.pair);
        }
    }
    ui.separator();
    let cell = |pair| (tester.choice(pair).target.to_string(), describe(tester.choice(pair)));
    pair_grid(ui, Some(current), cell).or(picked)
}

pub(super) fn difficulty_menu(ui: &mut Ui, base: &mut u8) {
    ui.set_width(380.0);
    ui.horizontal_wrapped(|ui| {
        for (difficulty, name) in (0..).map_while(|difficulty| Some((difficulty, difficulty_name(difficulty)?))) {
            if ui.add(Chip::new(format!("{name} {difficulty}"), *base == difficulty)).clicked() {
                *base = difficulty;
                ui.close();
            }
        }
        ui.add(Stepper::new("Base Difficulty", base).range(0..=20));
    });
    heading(ui, "From the Narrator's Screen");
    ui.horizontal_wrapped(|ui| {
        for (circumstance, least, most) in CIRCUMSTANCES {
            let span = if most > least { format!(" to {most}") } else { String::new() };
            let text = format!("{circumstance} {least:+}{span}").replace('-', "−");
            if ui.add(Button::new(text).quiet()).clicked() {
                *base = base.saturating_add_signed(least);
            }
        }
    });
}
