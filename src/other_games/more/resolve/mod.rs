//! Throws a contest's dice, and carries out what follows from them.

mod pursuit;

use super::{
    Acted, ContestKind, DIE, Delve, Figure, MOST, Matchup, Outcome, Part, Progress, Range, Seat, Side, Throw, Traits,
    Verdict, counted, successes,
};
use crate::other_games::{MoveContext, Refusal, Sentence};

/// The faces typed for each part of the actor's hand, then of the opponent's. What is blank is rolled.
pub type Typed = [[String; 3]; 2];

/// A seat, and which part of its hand.
type PartOfHand = (Seat, usize);

#[derive(Clone, Copy, PartialEq)]
enum Blow {
    Defended,
    Unseen,
}

/// A contest whose dice lie on the table.
struct Resolution<'a> {
    delve: &'a mut Delve,
    /// As things stood before, so that both sides act at once.
    matchup: Matchup<'a>,
    faces: [[Vec<u8>; 3]; 2],
    verdicts: Vec<Verdict>,
}

impl Delve {
    pub fn resolve(&mut self, typed: &Typed, cx: &mut MoveContext) -> Result<(), Refusal> {
        let before = self.clone();
        let matchup = before.matchup()?;
        let mut faces: [[Vec<u8>; 3]; 2] = Default::default();
        for ((seat, faces), typed) in Seat::BOTH.into_iter().zip(&mut faces).zip(typed) {
            let hand = matchup.hand(seat);
            for (index, (part, dice)) in hand.parts.iter().zip(hand.dice()).enumerate() {
                let thrown = cx.throw(&typed[index], dice.into(), DIE);
                faces[index] = thrown.map_err(|why| format!("{}'s {}: {why}", hand.name(), part.name()))?;
            }
        }
        if matchup.round.is_some_and(|round| round != self.clock.round) {
            self.begin_round();
        }
        let kind = before.contest.kind.name();
        let about = matchup.round.map_or(kind.into(), |round| format!("{kind}, round {round}"));
        let mut resolution = Resolution { delve: self, matchup, faces, verdicts: Vec::new() };
        let headline = resolution.play_out();
        resolution.write_up(&headline, cx);
        self.outcome = Some(Outcome { about, headline, verdicts: resolution.verdicts });
        Ok(())
    }
}

impl<'a> Resolution<'a> {
    /// Returns the headline.
    fn play_out(&mut self) -> String {
        let headline = match self.matchup.contest.kind {
            ContestKind::Melee => self.melee(),
            ContestKind::CloseIn => self.close_in(),
            ContestKind::GetAway => self.get_away(),
            ContestKind::Pursuit => self.pursuit(),
            ContestKind::SneakAttack => self.sneak_attack(),
            ContestKind::SneakPast => self.sneak_past(),
            ContestKind::Will | ContestKind::Obstacle => self.plain_test(),
        };
        let is_down = |seat| Some(self.delve.figure(self.matchup.hand(seat).figure?.id)?.is_down());
        let [actor, opponent] = self.names();
        match Seat::BOTH.map(|seat| is_down(seat) == Some(true)) {
            [true, true] => "Both are down".into(),
            [true, false] => format!("{actor} is down"),
            [false, true] => format!("{opponent} is down"),
            [false, false] => headline,
        }
    }

    fn melee(&mut self) -> String {
        self.spend_round();
        if !self.matchup.contest.shooting {
            self.engage();
        }
        let [actor, opponent] = self.names();
        match Seat::BOTH.map(|seat| self.attack(seat, Blow::Defended)) {
            [true, true] => "Both hit".into(),
            [true, false] => format!("{actor} hits {opponent}"),
            [false, true] => format!("{opponent} hits {actor}"),
            [false, false] => "Nobody is hit".into(),
        }
    }

    fn close_in(&mut self) -> String {
        let (name, range) = (self.names()[0], self.matchup.actor.stance.range);
        if !self.move_under_attack() {
            return format!("{name} is held at {}", range.name().to_lowercase());
        }
        self.change(Seat::Actor, |figure| figure.move_to(range.closer()));
        if range.closer() == Range::Melee {
            self.engage();
        }
        format!("{name} closes to {}", range.closer().name().to_lowercase())
    }

    fn get_away(&mut self) -> String {
        let ([name, attacker], range) = (self.names(), self.matchup.actor.stance.range);
        if !self.move_under_attack() {
            return format!("{name} does not get away");
        }
        let farther = range.farther().filter(|_| self.matchup.contest.by_range);
        self.change(Seat::Actor, |figure| figure.move_to(farther.unwrap_or(Range::Bow)));
        if range == Range::Melee {
            self.delve.contest.choose(ContestKind::Pursuit);
            self.delve.contest.swap();
            return format!("{name} breaks away, and {attacker} may give chase");
        }
        match farther {
            Some(range) => format!("{name} falls back to {}", range.name().to_lowercase()),
            None => format!("{name} gets away"),
        }
    }

    fn sneak_attack(&mut self) -> String {
        let [sneak, target] = self.names();
        self.engage();
        if self.stays_hidden() {
            self.ambush();
            self.spend_round();
            let hits = self.attack(Seat::Actor, Blow::Unseen);
            return if hits { format!("{sneak} strikes unseen") } else { format!("{sneak} is unseen, but misses") };
        }
        // The melee starts at once: the attempt uses up nobody's round, and the target fights even if it has acted.
        let bonus = self.lead((Seat::Opponent, 0), (Seat::Actor, 1));
        self.change(Seat::Opponent, |figure| (figure.stance.bonus, figure.stance.acted) = (bonus, None));
        match bonus {
            0 => format!("{sneak} is detected"),
            _ => format!("{sneak} is detected: {} for {target}", counted(bonus, "bonus die")),
        }
    }

    /// The target loses its blow. Only the sneak's is undefended, so its Combat is all there for anyone else.
    fn ambush(&mut self) {
        self.change(Seat::Opponent, |target| {
            if let Traits::Pools(pools) = target.traits {
                let dice = pools.combat + target.stance.bonus;
                target.stance.acted.get_or_insert(Acted { defence: dice, control: dice });
            }
        });
    }

    fn sneak_past(&mut self) -> String {
        let [sneak, watcher] = self.names();
        if !self.stays_hidden() {
            self.change(Seat::Actor, |figure| figure.stance.progress = None);
            return format!("{watcher} detects {sneak}");
        }
        match self.advance(self.score((Seat::Actor, 0)), &[(Seat::Actor, 0)]) {
            true => format!("{sneak} slips past"),
            false => format!("{sneak} is unseen, but not yet past"),
        }
    }

    fn plain_test(&mut self) -> String {
        let [actor, opponent] = self.names();
        let throws = Seat::BOTH.map(|seat| (seat, 0));
        let [ours, theirs] = throws.map(|part| self.score(part));
        self.rule(Seat::Actor, format!("{} against {theirs}.", counted(ours, "success")), &throws);
        match (self.matchup.contest.kind, ours > theirs) {
            (ContestKind::Will, true) => format!("{actor} overcomes {opponent}"),
            (ContestKind::Will, false) => format!("{opponent} resists"),
            (_, true) if self.matchup.actor.stance.trapped => {
                self.change(Seat::Actor, |figure| figure.stance.trapped = false);
                format!("{actor} succeeds, and is free")
            }
            (_, true) => format!("{actor} succeeds"),
            (_, false) => format!("{actor} fails"),
        }
    }

    fn stays_hidden(&mut self) -> bool {
        let throws = [(Seat::Actor, 1), (Seat::Opponent, 0)];
        let hidden = self.lead(throws[0], throws[1]) > 0;
        let words = format!("{} {}.", self.names()[1], if hidden { "notices nothing" } else { "is not fooled" });
        self.rule(Seat::Opponent, words, &throws);
        hidden
    }

    /// Returns whether the actor has gone far enough.
    fn move_under_attack(&mut self) -> bool {
        self.spend_round();
        let throws = [(Seat::Actor, 0), (Seat::Opponent, 1)];
        let arrives = self.advance(self.lead(throws[0], throws[1]), &throws);
        self.attack(Seat::Opponent, Blow::Defended);
        arrives
    }

    /// Adds to the actor's progress, and returns whether that is now enough.
    fn advance(&mut self, gain: u8, throws: &[PartOfHand]) -> bool {
        let (towards, needed) = (self.matchup.contest.kind, self.matchup.contest.needed);
        let gained = self.matchup.actor.gained(towards).saturating_add(gain);
        let arrives = gain >= self.matchup.to_go();
        self.change(Seat::Actor, |figure| figure.stance.progress = (!arrives).then_some(Progress { towards, gained }));
        let words = format!("{} gains {gain}: {gained} in all, with {needed} needed.", self.names()[0]);
        self.rule(Seat::Actor, words, throws);
        arrives
    }

    /// Returns whether it hits.
    fn attack(&mut self, seat: Seat, blow: Blow) -> bool {
        let (attack, defence, is_defended) = ((seat, 0), (seat.other(), 1), blow == Blow::Defended);
        let [Some(attacker), Some(target)] = [seat, seat.other()].map(|seat| self.matchup.hand(seat).figure) else {
            return false;
        };
        if self.faces(attack).is_empty() {
            self.rule(seat, format!("{} makes no attack.", attacker.called()), &[]);
            return false;
        }
        let margin = if is_defended { self.lead(attack, defence) } else { self.score(attack) };
        let (mut words, mut sum) = (format!("{} misses.", attacker.called()), None);
        if margin > 0 {
            let extra = if self.delve.margin_adds { margin } else { 0 };
            let harm = (attacker.damage + extra).saturating_sub(target.armour);
            self.hurt(seat.other(), harm);
            let term = |sign, number, name| if number > 0 { format!(" {sign} {name} {number}") } else { String::new() };
            let terms = [term('+', extra, "margin"), term('−', target.armour, "armour")].concat();
            words = format!("{} takes {harm} harm.", target.called());
            sum = Some(format!("Damage {}{terms}", attacker.damage));
        }
        self.rule(seat, words, &[attack, defence][..1 + usize::from(is_defended)]).sum = sum;
        margin > 0
    }

    fn hurt(&mut self, seat: Seat, harm: u8) {
        self.change(seat, |figure| figure.harm = figure.harm.saturating_add(harm).min(MOST));
    }

    /// The two are hand to hand, and a melee comes next.
    fn engage(&mut self) {
        Seat::BOTH.into_iter().for_each(|seat| self.change(seat, |figure| figure.move_to(Range::Melee)));
        self.delve.contest.choose(ContestKind::Melee);
    }

    fn spend_round(&mut self) {
        for seat in Seat::BOTH {
            let hand = self.matchup.hand(seat);
            let kept = |part| if hand.parts.contains(&part) { hand.dice()[1] } else { 0 };
            let acted = Acted { defence: kept(Part::Defence), control: kept(Part::Control) };
            self.change(seat, |figure| figure.stance.acted = figure.stance.acted.or(Some(acted)));
        }
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Figure)) {
        if let Some(figure) = self.matchup.hand(seat).figure {
            self.delve.change(figure.id, change);
        }
    }

    fn names(&self) -> [&'a str; 2] {
        Seat::BOTH.map(|seat| self.matchup.hand(seat).name())
    }

    fn faces(&self, (seat, part): PartOfHand) -> &[u8] {
        &seat.of(self.faces.each_ref())[part]
    }

    fn score(&self, part: PartOfHand) -> u8 {
        successes(self.faces(part))
    }

    /// By how many successes one part beats another, or 0.
    fn lead(&self, ours: PartOfHand, theirs: PartOfHand) -> u8 {
        self.score(ours).saturating_sub(self.score(theirs))
    }

    fn rule(&mut self, seat: Seat, words: String, handfuls: &[PartOfHand]) -> &mut Verdict {
        let throw = |&(seat, index): &PartOfHand| {
            let hand = self.matchup.hand(seat);
            let side = hand.figure.filter(|_| hand.parts[index] != Part::Hazard).map(|figure| figure.side);
            Throw { side, part: hand.parts[index].name().into(), faces: self.faces((seat, index)).into() }
        };
        let throws = handfuls.iter().map(throw).collect();
        self.verdicts.push_mut(Verdict { seat, words, sum: None, throws })
    }

    fn write_up(&self, headline: &str, cx: &mut MoveContext) {
        let mut sentence = Sentence::default().quiet(format!("{}: ", self.matchup.contest.kind.name()));
        let figures = Seat::BOTH.into_iter().filter_map(|seat| self.matchup.hand(seat).figure);
        for (figure, joint) in figures.clone().zip(["", " against "]) {
            sentence = match figure.side {
                Side::Party => sentence.text(joint).friend(figure.called()),
                Side::Monsters => sentence.text(joint).foe(figure.called()),
            };
        }
        sentence = sentence.text(". ").strong(format!("{headline}."));
        for before in figures {
            if let Some(after) = self.delve.figure(before.id).filter(|after| after.left() != before.left()) {
                sentence = sentence.quiet(format!(" {}: {} → {}.", before.called(), before.left(), after.left()));
            }
        }
        cx.say(sentence);
        for verdict in &self.verdicts {
            let workings = verdict.throws.iter().map(Throw::words).chain(verdict.sum.clone());
            let workings: String = workings.map(|words| format!(" {words}.")).collect();
            cx.detail(format!("{}{workings}", verdict.words));
        }
    }
}
