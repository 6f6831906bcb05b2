//! The dice and spends behind a settled card, shown when its entry is opened.

use super::Pen;
use super::card::in_sentence;
use super::sums::{count, difficulty_sum, list};
use crate::history::Audience;
use crate::rules::spend::Spend;
use crate::table::{Card, Hurt, Part, Pool, Reckoning, Resolution, Seat, Second, Side, Stance, Timing};

fn faces(faces: &[u8]) -> String {
    format!("[{}]", faces.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
}

impl Pen<'_> {
    /// "Carter, pistol at Away: Cunning + Reason 11/5 at D2 = 1 + range. [5, 11]: 3 successes, 1 Momentum."
    pub(super) fn roll(&mut self, card: &Card, seat: Seat, part: &Part, reckoning: &Reckoning, pool: &Pool) {
        let Some(who) = self.get(part.who) else { return };
        self.to(if who.side == Side::Foes { Audience::Numbers } else { Audience::Everyone }).name(part.who);
        if let Some(strike) = self.before.gather(card).strike.filter(|_| seat == Seat::ACTOR) {
            let (arm, how) =
                (in_sentence(who.arm_name(strike.arm)), if strike.approach.is_some() { "from" } else { "at" });
            self.say(format!(", {arm} {how} {}", strike.range.name()));
        }
        self.say(format!(": {} {} at D{}", pool.pair, pool.target, pool.difficulty.total()));
        self.say(difficulty_sum(&pool.difficulty).map_or(". ".into(), |sum| format!(" = {sum}. ")));
        if part.successes.is_none() {
            let mut dice = vec!["Luck".to_owned(); pool.luck.into()];
            dice.extend(part.faces.first(pool.rolled.into()).into_iter().flatten().map(u8::to_string));
            self.say(format!("[{}]", dice.join(", ")));
            if let Some(helpers @ [_, ..]) = part.helper_faces.first(pool.helpers.len()) {
                self.say(format!(", helpers {}", faces(helpers)));
            }
            self.say(": ");
        }
        let score = reckoning.score.unwrap_or_default();
        let mut results = vec![count(score.successes, "success")];
        results.extend((score.complications > 0).then(|| count(score.complications, "Complication")));
        results.extend(
            reckoning.outcome.filter(|outcome| outcome.won).map(|outcome| format!("{} Momentum", outcome.momentum)),
        );
        self.say(results.join(", ")).say(".");
    }

    pub(super) fn purchases(&mut self, card: &Card, resolution: &Resolution, seat: Seat, part: &Part) {
        let times = |name: &str, times: u8| match times {
            0 => None,
            1 => Some(name.to_owned()),
            _ => Some(format!("{name} ×{times}")),
        };
        let tester = self.before.roller_at(card, seat, None);
        let talents = tester.iter().flat_map(|tester| tester.talents()).filter(|(.., stance)| *stance != Stance::Off);
        let outsider = self.before.scene.outsider.as_ref().map_or("", |outsider| &outsider.name);
        let mut used: Vec<_> = talents.map(|(_, talent, _)| talent.name.clone()).collect();
        for (kind, dice) in
            [("Luck", part.bought.luck), ("Momentum", part.bought.momentum), ("Threat", part.bought.threat)]
        {
            used.extend(
                (dice > 0).then(|| if dice == 1 { format!("a {kind} die") } else { format!("{dice} {kind} dice") }),
            );
        }
        used.extend(times(&format!("outside help ({outsider})"), part.outsiders).filter(|_| !outsider.is_empty()));
        let modifiers = self.before.modifiers(card).filter(|(_, applies)| *applies && seat == Seat::ACTOR);
        used.extend(modifiers.map(|(modifier, _)| format!("{} (+{}d20)", modifier.name, modifier.dice)));
        let second = seat == Seat::ACTOR && card.timing == Timing::Second(Second::Luck);
        let luck = [
            (part.ignore_afflictions, "to ignore Afflictions"),
            (part.push_on, "to push on"),
            (second, "to act again"),
        ];
        used.extend(luck.into_iter().filter(|(spent, _)| *spent).map(|(_, purpose)| format!("Luck {purpose}")));
        used.extend(self.before.bought(card, resolution, seat).filter_map(|(spend, count)| match spend {
            Spend::Other => Some(format!("{count} Momentum on something else")),
            _ => times(card.spend_name(spend), count),
        }));
        if !used.is_empty() {
            let foe = self.get(part.who).is_some_and(|who| who.side == Side::Foes);
            self.to(if foe { Audience::Numbers } else { Audience::Everyone });
            self.does(part.who, "use ").say(list(&used)).say(".");
        }
    }

    pub(super) fn damage(&mut self, part: &Part, hurt: &Hurt) {
        let Some(blow) = hurt.blow else { return };
        self.say("Damage to ").name(part.who).say(format!(", {} CD", hurt.dice));
        if let (None, Some(rolled)) = (part.harm.total, part.harm.faces.first(hurt.dice.into())) {
            self.say(" ").say(faces(rolled));
        }
        self.say(format!(": {}", blow.roll.damage));
        if blow.roll.effects > 0 {
            self.say(format!(" and {}", count(blow.roll.effects, "Effect")));
        }
        if !self.is_plural(part.who) {
            self.say(format!(", taken as {}", hurt.track.name()));
        }
        self.say(".");
    }
}
