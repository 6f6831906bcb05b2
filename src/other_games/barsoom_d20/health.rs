//! Hit points: gaining them, losing them, bleeding and rest.

use super::plain;
use super::{Ability, Campaign, Character, Id, Mood, Outcome, Side, Sum, Topic, Vocation, bounds};
use crate::other_games::{MoveContext, Refusal, named};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Condition {
        Standing = "standing",
        Stunned = "stunned",
        /// And unconscious.
        Bleeding = "unconscious and bleeding",
        Unconscious = "unconscious",
        Dead = "dead",
    }
}

/// Days of rest, perhaps under a physician.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rest {
    pub days: u8,
    /// The physician's, which is the sides of each day's die. Under 2 there is nothing to throw.
    pub rank: u8,
}

impl Default for Rest {
    fn default() -> Self {
        Self { days: 1, rank: 0 }
    }
}

fn highest_rerolled(size: u8) -> u8 {
    size.saturating_sub(4).min(4)
}

/// The faces of a hit die that this size throws again.
pub(super) fn rerolled(size: u8) -> Option<&'static str> {
    [None, Some("1"), Some("1 and 2"), Some("1 to 3"), Some("1 to 4")][usize::from(highest_rerolled(size))]
}

/// Each die, with Constitution, is worth at least 1.
pub(super) fn hit_dice(
    cx: &mut MoveContext,
    typed: &str,
    count: usize,
    vocation: Vocation,
    size: u8,
    constitution: i32,
) -> Result<Sum, Refusal> {
    let (sides, low) = (vocation.hit_die(), highest_rerolled(size));
    let faces = match MoveContext::typed(typed, count, sides)? {
        Some(faces) => faces,
        // The same odds as throwing again until the face stands.
        None => cx.throw("", count, sides - low)?.into_iter().map(|face| face + low).collect(),
    };
    if let Some(face) = faces.iter().find(|&&face| face <= low) {
        return Err(format!("size {size} re-rolls a {face}: throw that die again, and type the new face").into());
    }
    let shortfall: i32 = faces.iter().map(|&face| (1 - i32::from(face) - constitution).max(0)).sum();
    let sum = Sum::thrown(&faces, sides).plus(constitution * count as i32, "Constitution");
    Ok(sum.plus(shortfall, "to make 1 a level"))
}

impl Character {
    pub fn condition(&self) -> Condition {
        match self.hit_points {
            2.. => Condition::Standing,
            0 | 1 => Condition::Stunned,
            points if points < self.last_breath() => Condition::Dead,
            _ if self.tended => Condition::Unconscious,
            _ => Condition::Bleeding,
        }
    }

    /// The fewest hit points that they live through.
    pub fn last_breath(&self) -> i16 {
        -i16::from(self.scores[Ability::Constitution])
    }

    pub fn is_conscious(&self) -> bool {
        self.hit_points >= 0
    }

    pub fn is_alive(&self) -> bool {
        self.condition() != Condition::Dead
    }

    /// The sides of the die for their attacks, saves and checks.
    pub fn die(&self) -> u8 {
        if self.condition() == Condition::Standing { 20 } else { 12 }
    }

    pub(super) fn must_live(&self) -> Result<(), Refusal> {
        if self.is_alive() { Ok(()) } else { Err(format!("{} is dead", self.title()).into()) }
    }

    pub(super) fn must_be_conscious(&self) -> Result<(), Refusal> {
        if self.is_conscious() {
            Ok(())
        } else {
            Err(format!("{} is {}", self.title(), self.condition().name()).into())
        }
    }

    pub(super) fn toughen(&mut self, gain: i32) {
        self.most_hit_points = (i32::from(self.most_hit_points) + gain).min(bounds::HIT_POINTS.into()) as i16;
        self.shift(gain);
    }

    /// Returns "hit points 5 → 1". A fresh wound undoes first aid.
    pub(super) fn shift(&mut self, by: i32) -> String {
        let before = self.hit_points;
        let after = (i32::from(before) + by).min(self.most_hit_points.into()).max((-bounds::HIT_POINTS).into());
        self.hit_points = after as i16;
        self.tended &= by >= 0 && after < 0;
        format!("hit points {} → {}", plain(before), plain(after))
    }

    /// ", stunned", or nothing.
    pub(super) fn plight(&self) -> String {
        match self.condition() {
            Condition::Standing => String::new(),
            condition => format!(", {}", condition.name()),
        }
    }

    pub(super) fn wound(&mut self, sum: &Sum) -> Outcome {
        let change = self.shift(-sum.total());
        let outcome = Outcome::new(Topic::Fight).who(self).text(" is hurt").sum(sum).working(format!("; {change}"));
        outcome.verdict(Mood::Bad, format!("{} damage{}", sum.total(), self.plight()))
    }
}

impl Campaign {
    /// From a trap, a fall or a spell.
    pub fn hurt(&mut self, cx: &mut MoveContext, id: Id, points: u8) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        who.must_live()?;
        let outcome = who.wound(&Sum::of(points, "damage"));
        self.report(cx, outcome);
        Ok(())
    }

    /// By a salve or a spell.
    pub fn heal(&mut self, cx: &mut MoveContext, id: Id, points: u8) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        who.must_live()?;
        if who.hit_points == who.most_hit_points {
            return Err(format!("{} is not hurt", who.title()).into());
        }
        let before = who.hit_points;
        let change = who.shift(points.into());
        let verdict = format!("{} healed{}", who.hit_points - before, who.plight());
        let outcome = Outcome::new(Topic::Fight).who(who).text(" is treated").verdict(Mood::Good, verdict);
        self.report(cx, outcome.working(change));
        Ok(())
    }

    pub fn first_aid(&mut self, cx: &mut MoveContext, id: Id) -> Result<(), Refusal> {
        let who = self.who_mut(id)?;
        if who.condition() != Condition::Bleeding {
            return Err(format!("{} is not bleeding", who.title()).into());
        }
        who.tended = true;
        let outcome = Outcome::new(Topic::Fight).who(who).text(" gets first aid");
        self.report(cx, outcome.verdict(Mood::Good, "Bleeding stopped"));
        Ok(())
    }

    /// At the end of a round.
    pub(super) fn bleed(&mut self, cx: &mut MoveContext) {
        let mut outcomes = Vec::new();
        for who in &mut self.characters {
            if who.side != Side::Offstage && who.condition() == Condition::Bleeding {
                let change = who.shift(-1);
                let verdict = if who.is_alive() { format!("Down to {}", plain(who.hit_points)) } else { "Dead".into() };
                let outcome = Outcome::new(Topic::Fight).who(who).text(" bleeds").verdict(Mood::Bad, verdict);
                outcomes.push(outcome.working(format!("{change}; dead below {}", plain(who.last_breath()))));
            }
        }
        outcomes.into_iter().for_each(|outcome| self.follow_up(cx, outcome));
    }

    /// Those of the party whom rest would help.
    pub fn patients(&self) -> impl Iterator<Item = &Character> {
        self.on(Side::Party).filter(|who| who.is_alive() && who.hit_points < who.most_hit_points)
    }

    /// How many dice a physician throws: all of one patient's days, then the next one's.
    pub fn rest_dice(&self, rest: Rest) -> usize {
        if rest.rank < 2 { 0 } else { self.patients().count() * usize::from(rest.days) }
    }

    pub fn rest(&mut self, cx: &mut MoveContext, rest: Rest, typed: &str) -> Result<(), Refusal> {
        let patients: Vec<Id> = self.patients().map(|who| who.id).collect();
        if self.fight.is_some() {
            return Err("end the fight first".into());
        } else if let Some(who) = self.patients().find(|who| who.condition() == Condition::Bleeding) {
            return Err(format!("{} is bleeding, and needs first aid before any rest", who.title()).into());
        } else if patients.is_empty() {
            return Err("nobody in the party is hurt".into());
        } else if rest.days == 0 {
            return Err("rest takes at least a day".into());
        }
        let (count, days) = (self.rest_dice(rest), usize::from(rest.days));
        let faces = if count == 0 { Vec::new() } else { cx.throw(typed, count, rest.rank)? };
        let (mut throws, mut working, mut healed) = (faces.chunks(days), Vec::new(), 0);
        for id in patients {
            let sum = throws.next().map_or(Sum::of(rest.days, "for rest"), |faces| Sum::thrown(faces, rest.rank));
            let who = self.who_mut(id)?;
            let before = who.hit_points;
            let change = who.shift(sum.total());
            working.push(format!("{}: {sum}; {change}", who.title()));
            healed += i32::from(who.hit_points - before);
        }
        let about =
            if days == 1 { "The party rests for a day".into() } else { format!("The party rests for {days} days") };
        let outcome = Outcome::new(Topic::Rest).text(about).verdict(Mood::Good, format!("{healed} healed"));
        self.report(cx, outcome.working(working.join("\n")));
        Ok(())
    }
}
