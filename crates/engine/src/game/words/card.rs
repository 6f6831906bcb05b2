//! The sentence for a settled card.

use super::Pen;
use super::sums::{count, spelt};
use crate::history::{Audience, Tone};
use crate::rules::spend::Spend;
use crate::rules::{AttackKind, Reward};
use crate::table::{
    Card, Carry, CombatantId, Event, Gait, Part, Reckoning, Remedy, Resolution, Seat, Side, Strike, Task, Tie, Timing,
};

/// "Sword" becomes "sword"; "Thark rifle" may open with a proper name, so it stays.
pub(super) fn in_sentence(name: &str) -> String {
    if name.contains(' ') && !name.starts_with("Second ") { name.into() } else { name.to_lowercase() }
}

impl Pen<'_> {
    /// Returns the step's name.
    pub(super) fn card(&mut self, card: &Card, events: &[Event]) -> String {
        let resolution = self.before.resolve(card);
        let Some(actor) = resolution.part(Seat::ACTOR) else { return String::new() };
        for walk in self.before.walks(card) {
            let zone = self.whereabouts(walk.who).unwrap_or_default();
            self.does(walk.who, &format!("go to {zone}. "));
        }
        let kind = match (&card.task, &resolution.strike) {
            (Task::Attack(_), Some(strike)) => self.attack(card, &resolution, strike),
            (Task::Test { .. }, _) if card.is_group() => self.group(card, &resolution),
            (Task::Opposed { .. }, _) => self.opposed(card, &resolution),
            _ => self.alone(card, actor),
        };
        if resolution.tie == Some(Tie::Bought) {
            self.say(" The narrator buys the tie.");
        }
        self.inflictions(card, &resolution);
        for (seat, (part, reckoning)) in card.seats().zip(card.parts.iter().zip(&resolution.parts)) {
            self.aftermath(card, &resolution, seat, part, reckoning);
            if let Some(pool) = reckoning.pool.as_ref().filter(|_| reckoning.score.is_some()) {
                self.detail(|pen| pen.roll(card, seat, part, reckoning, pool));
                self.detail(|pen| pen.purchases(card, &resolution, seat, part));
            }
        }
        for (part, hurt) in
            card.parts.iter().zip(&resolution.parts).filter_map(|(part, reckoning)| Some((part, reckoning.hurt?)))
        {
            self.detail(|pen| pen.damage(part, &hurt));
        }
        for event in events {
            if let Event::Disarmed { who, weapon, carry } = *event {
                let (weapon, verb) =
                    (self.weapon(who, Some(weapon)), if carry == Carry::Flung { "lose" } else { "drop" });
                self.say(" ").does(who, &format!("{verb} {weapon}."));
            }
        }
        if let Some((who, talent)) = self.before.sweeper(card) {
            return format!("{}'s {}", who.short_name, talent.name);
        }
        match card.task {
            _ if card.is_group() => kind.into(),
            Task::Damage { .. } => format!("{kind} to {}", self.short_name(actor.who)),
            _ => format!("{}'s {kind}", self.short_name(actor.who)),
        }
    }

    fn attack(&mut self, card: &Card, resolution: &Resolution, strike: &Strike) -> &'static str {
        let [actor, defender] = &resolution.parts[..] else { return "attack" };
        let (who, target) = (actor.who, card.target().unwrap_or(defender.who));
        let countering = matches!(card.timing, Timing::Counterstrike(_));
        self.name(who);
        if !card.parts[0].helpers.is_empty() {
            self.help(&card.parts[0]).say(",");
        }
        match strike.approach.map(|approach| approach.gait) {
            _ if countering => self.verb(who, "strike back and"),
            Some(Gait::Leap(_)) => self.verb(who, "leap in and"),
            Some(Gait::Place) | None => &mut *self,
            Some(_) => self.verb(who, "close in and"),
        };
        let standing = |table: &crate::table::Table| table.get(defender.who).and_then(|pack| pack.minions());
        let felled = standing(self.before).zip(standing(self.after)).map(|(was, is)| (was.saturating_sub(is), is));
        let verbs = match strike.kind {
            AttackKind::Melee => ["swing at", "cut", "cut down", "parry"],
            AttackKind::Unarmed => ["lunge at", "batter", "knock down", "fend off the blow"],
            AttackKind::Social => ["taunt", "shake", "scatter", "stand firm"],
            _ => ["fire at", "shoot", "shoot down", "dodge"],
        };
        let damage = defender.hurt.and_then(|hurt| hurt.blow).map(|blow| blow.total());
        match (felled, damage) {
            (Some((all @ 2.., 0)), _) => self
                .verb(who, verbs[2])
                .say(if all == 2 { " both of ".into() } else { format!(" all {} of ", spelt(all)) })
                .name(defender.who),
            (Some((1, 0)), _) => self.verb(who, verbs[2]).say(" the last of ").name(defender.who),
            (Some((felled @ 1.., _)), _) => {
                self.verb(who, verbs[2]).say(format!(" {} of ", spelt(felled))).name(defender.who)
            }
            (_, Some(0)) => self.verb(who, "hit ").name(defender.who).say(" but").verb(who, "do no harm"),
            (_, Some(damage)) => {
                self.verb(who, verbs[1]).say(" ").name(defender.who).say(format!(" for {damage} damage"))
            }
            _ if defender.won() && target == defender.who => {
                self.verb(who, verbs[0]).say(" ").name(target).say(", who").verb(target, verbs[3])
            }
            _ if defender.won() => self.verb(who, verbs[0]).say(" ").name(target).say(" in vain"),
            _ if strike.kind == AttackKind::Social => self.verb(who, verbs[0]).say(" ").name(target).say(" in vain"),
            _ => {
                let led_in = countering || strike.approach.is_some_and(|approach| approach.gait != Gait::Place);
                self.verb(who, verbs[0])
                    .say(" ")
                    .name(target)
                    .say(if led_in { ", but" } else { " and" })
                    .verb(who, "miss")
            }
        };
        if defender.won() && target == defender.who {
            self.banks(target, " and");
        } else {
            self.banks(who, ", and");
        }
        if target != defender.who {
            self.say(" ").does(defender.who, "are shielding ").name(target).say(".");
        }
        if countering { "counterstrike" } else { "attack" }
    }

    fn help(&mut self, part: &Part) -> &mut Self {
        let helpers: Vec<CombatantId> = part.helpers.iter().map(|helper| helper.who).collect();
        if helpers.is_empty() { self } else { self.say(", helped by ").names(&helpers) }
    }

    fn title(&mut self, card: &Card) -> &mut Self {
        if self.sweep(card) {
            return self;
        }
        let title = card.title.trim().trim_end_matches('.');
        // A cue's title tells the narrator what the test is really about.
        let audience = if card.terms.as_ref().is_some_and(|terms| !terms.announced) {
            Audience::Narrator
        } else {
            Audience::Everyone
        };
        if title.is_empty() {
            self
        } else {
            let joint = if title.ends_with(['?', '!']) { " " } else { ": " };
            self.to(audience).toned(title, Tone::Strong).say(joint).to(Audience::Everyone)
        }
    }

    fn group(&mut self, card: &Card, resolution: &Resolution) -> &'static str {
        self.title(card);
        let (passed, failed): (Vec<_>, Vec<_>) = resolution.parts.iter().partition(|part| part.won());
        for (parts, verb, first) in [(&passed, "pass", true), (&failed, "fail", passed.is_empty())] {
            let ids: Vec<_> = parts.iter().map(|part| part.who).collect();
            let joint = if first { "" } else { "; " };
            match ids[..] {
                [] => continue,
                [one] => self.say(joint).does(one, verb),
                _ => self.say(joint).names(&ids).say(" ").say(verb),
            };
        }
        self.say(".");
        "group test"
    }

    fn opposed(&mut self, card: &Card, resolution: &Resolution) -> &'static str {
        let [actor, opponent] = &resolution.parts[..] else { return "test" };
        self.title(card);
        match (actor.won(), opponent.won()) {
            (true, _) => self.does(actor.who, "get the better of ").name(opponent.who),
            (_, true) => self.does(opponent.who, "get the better of ").name(actor.who),
            _ => self.say("Neither ").name(actor.who).say(" nor ").name(opponent.who).say(" prevails"),
        };
        let winner = &card.parts[usize::from(opponent.won())];
        self.help(winner).banks(winner.who, ", and");
        "opposed test"
    }

    /// A card with one part.
    fn alone(&mut self, card: &Card, actor: &Reckoning) -> &'static str {
        let (who, won) = (actor.who, actor.won());
        let either = |yes: &'static str, no: &'static str| if won { yes } else { no };
        let harm = actor.hurt.and_then(|hurt| hurt.blow).map(|blow| blow.total());
        let cost = harm.map_or(String::new(), |damage| format!(", taking {damage} damage"));
        let (_, kind) = match card.task {
            Task::Treat { patient, remedy } => {
                let hurt = match remedy {
                    Remedy::Stress(track) => track.name().into(),
                    Remedy::Affliction(track) => track.afflictions(1),
                };
                match patient == who {
                    true => (self.does(who, either("shake off ", "fail to shake off ")).say(hurt), "treatment"),
                    false => (
                        self.does(who, either("treat ", "fail to treat ")).name(patient).say(" for ").say(hurt),
                        "treatment",
                    ),
                }
            }
            Task::Danger { .. } => {
                let zone = self.whereabouts(who).unwrap_or("the terrain".into());
                let phrase =
                    if won { format!("cross {zone} unhurt") } else { format!("stumble while crossing {zone}") };
                (self.does(who, &phrase).say(cost), "crossing")
            }
            Task::Fall { .. } if harm.is_none() => (self.does(who, "fall, landing unhurt"), "fall"),
            Task::Fall { .. } => (self.does(who, "fall").say(cost), "fall"),
            Task::Damage { .. } => {
                (self.title(card).does(who, &format!("take {} damage", harm.unwrap_or(0))), "damage")
            }
            Task::Talent { talent, target } => {
                let name = self.get(who).and_then(|who| who.talent(talent)).map_or("a talent", |talent| &talent.name);
                self.does(who, either("succeed with ", "fail with ")).toned(name, Tone::Strong);
                self.help(&card.parts[0]);
                self.reward(self.before.reward(card).filter(|_| won), who, target).say(".");
                return "talent";
            }
            _ => {
                let at_cost = actor.outcome.is_some_and(|outcome| outcome.at_cost);
                let verb = if at_cost { "scrape through" } else { either("pass", "fail") };
                self.title(card).does(who, verb);
                if let Some(pool) = actor.pool.as_ref().filter(|_| card.title.trim().is_empty()) {
                    self.say(format!(" a test of {}", pool.pair));
                }
                (self.say(cost), "test")
            }
        };
        self.help(&card.parts[0]).banks(who, ", and");
        kind
    }

    fn reward(&mut self, reward: Option<&Reward>, who: CombatantId, target: Option<CombatantId>) -> &mut Self {
        match (reward, target) {
            (Some(Reward::Spared), Some(target)) => self.say(": ").name(target).say(" will not harm ").name(who),
            (Some(Reward::Tag(text)), Some(target)) => self.say(" on ").name(target).say(format!(": {text}")),
            (Some(Reward::Told(text)), _) => self.say(". ").say(text.trim_end_matches('.')),
            (_, Some(target)) => self.say(" on ").name(target),
            _ => self,
        }
    }

    /// The costs, Complications and spends that belong in the story.
    fn aftermath(&mut self, card: &Card, resolution: &Resolution, seat: Seat, part: &Part, reckoning: &Reckoning) {
        if reckoning.outcome.is_some_and(|outcome| outcome.at_cost) {
            match card.is_group() {
                true => self.say(" Success comes at a cost for ").name(part.who).say("."),
                false => self.say(" Success comes at a cost."),
            };
        }
        let rolled = reckoning.score.unwrap_or_default().complications;
        let kept = rolled.saturating_sub(part.traded);
        if kept < rolled {
            let hero = self.get(part.who).is_some_and(|who| who.side == Side::Heroes);
            self.say(if hero { " The narrator takes Threat for " } else { " The narrator pays off " }).name(part.who);
            self.say(if rolled - kept == 1 { "'s Complication." } else { "'s Complications." });
        }
        if kept > 0 {
            self.say(if kept == 1 { " A Complication for ".into() } else { format!(" {kept} Complications for ") });
            let mishap = part.mishap.trim().trim_end_matches('.');
            self.name(part.who).say(if mishap.is_empty() { ".".into() } else { format!(": {mishap}.") });
        }
        for (spend, times) in self.before.bought(card, resolution, seat) {
            match spend {
                Spend::Counterstrike => self.say(" A counterstrike follows."),
                Spend::SwiftAction => self.say(" ").does(part.who, "buy a Swift Action."),
                Spend::ObtainInformation => self.say(" ").does(part.who, &format!("ask {}.", count(times, "question"))),
                _ => continue,
            };
        }
    }
}
