//! The dice that each side brings to the contest, and the odds of each way to split them.

use super::{Attribute, Chance, Contest, ContestKind, Delve, Figure, Part, Peril, Range, Seat, Traits, counted};
use crate::other_games::Refusal;

/// One side's dice.
#[derive(Clone, Debug)]
pub struct Hand<'a> {
    /// Nobody, for an obstacle.
    pub figure: Option<&'a Figure>,
    /// One aim or two, and then any hazard.
    pub parts: Vec<Part>,
    /// The attribute that is being split, if one is.
    pub pool: Option<Attribute>,
    /// The dice to share between the first two parts, with the bonus.
    pub free: u8,
    pub bonus: u8,
    /// How many of those go to the first part.
    pub split: u8,
    /// It has acted this round, and only has what it held back.
    pub spent: bool,
    fixed: [u8; 3],
}

impl<'a> Hand<'a> {
    fn unsplit(figure: Option<&'a Figure>, part: Part, dice: u8) -> Self {
        Self { figure, parts: vec![part], pool: None, free: 0, bonus: 0, split: 0, spent: false, fixed: [dice, 0, 0] }
    }

    fn shared(figure: &'a Figure, attribute: Attribute, parts: [Part; 2]) -> Self {
        let hand = Self { parts: parts.into(), ..Self::unsplit(Some(figure), parts[0], 0) };
        let Traits::Set(ratings) = figure.traits else {
            return Self { pool: Some(attribute), free: figure.traits.attribute(attribute), ..hand };
        };
        let [first, second] = parts.map(|part| match part {
            Part::Defence => ratings.defence,
            Part::Footing => ratings.footing,
            _ if attribute == Attribute::Stealth => ratings.sneak,
            Part::Ranged => ratings.ranged,
            Part::Closing | Part::Escape => ratings.closing,
            Part::Control => ratings.control,
            Part::Pursuit => ratings.pursuit,
            _ => ratings.attack,
        });
        Self { fixed: [first, second, 0], ..hand }
    }

    /// Takes account of what the figure has won and done in the round that is going on.
    fn in_this_round(self, figure: &Figure) -> Self {
        let Some(acted) = figure.stance.acted else {
            return Self { bonus: figure.stance.bonus, free: self.free + figure.stance.bonus, ..self };
        };
        let kept = if self.parts.contains(&Part::Control) { acted.control } else { acted.defence };
        Self { spent: true, pool: None, free: 0, fixed: [0, kept.max(self.fixed[1]), 0], ..self }
    }

    pub fn name(&self) -> &'a str {
        self.figure.map_or("The obstacle", Figure::called)
    }

    /// As the contest begins.
    pub fn is_trapped(&self) -> bool {
        self.figure.is_some_and(|figure| figure.stance.trapped)
    }

    /// For each part.
    pub fn dice(&self) -> [u8; 3] {
        self.dice_with(self.split)
    }

    pub fn dice_with(&self, split: u8) -> [u8; 3] {
        let split = split.min(self.free);
        [self.fixed[0] + split, self.fixed[1] + self.free - split, self.fixed[2]]
    }
}

/// A contest that can be rolled.
#[derive(Clone, Debug)]
pub struct Matchup<'a> {
    pub(super) contest: &'a Contest,
    pub(super) actor: &'a Figure,
    hands: [Hand<'a>; 2],
    /// The combat round that it falls in, if it takes one.
    pub round: Option<u32>,
}

impl Delve {
    /// Or why the contest cannot be rolled as it is set up.
    pub fn matchup(&self) -> Result<Matchup<'_>, Refusal> {
        let (contest, kind) = (&self.contest, self.contest.kind);
        let standing = |seat: Seat| match self.seated(seat) {
            None => Err(Refusal::from(format!("choose who {}", kind.role(seat)))),
            Some(figure) if figure.is_down() => Err(format!("{} is down: choose someone else", figure.called()).into()),
            Some(figure) => Ok(figure),
        };
        let actor = standing(Seat::Actor)?;
        let opponent = if kind == ContestKind::Obstacle { actor } else { standing(Seat::Opponent)? };
        let acted = [actor, opponent].map(|figure| figure.stance.acted.is_some());
        let needs_new_round = match kind {
            ContestKind::SneakAttack => acted[0],
            ContestKind::Pursuit => acted[0] || acted[1],
            _ => acted[0] && acted[1],
        };
        let round = kind.is_combat().then(|| self.clock.round.saturating_add(needs_new_round.into()).max(1));
        if kind == ContestKind::SneakAttack && round > Some(1) && !actor.sneaks_late {
            return Err("a sneak attack is for a fight's first round only, without a special ability".into());
        }
        if kind == ContestKind::CloseIn && actor.stance.range == Range::Melee {
            return Err(format!("{} is at melee range already: choose another range", actor.called()).into());
        }
        if actor.stance.trapped && matches!(kind, ContestKind::CloseIn | ContestKind::GetAway | ContestKind::SneakPast)
        {
            return Err(
                format!("{} is trapped, and must first get out, as by an Obstacle contest", actor.called()).into()
            );
        }
        let hands = hands(contest, actor, opponent)?;
        let hands = Seat::BOTH.map(|seat| {
            let mut hand = seat.of(hands.clone());
            if kind.is_combat() && kind != ContestKind::SneakAttack && !needs_new_round {
                hand = hand.in_this_round(seat.of([actor, opponent]));
            }
            if kind == ContestKind::Pursuit && contest.hazard > 0 {
                hand.parts.push(Part::Hazard);
                hand.fixed[2] = contest.hazard;
            }
            // A pool can shrink under its split, as when bonus dice lapse.
            let split = seat.of([contest.actor_split, contest.opponent_split]);
            Hand { split: split.map_or(hand.free.div_ceil(2), |split| split.min(hand.free)), ..hand }
        });
        Ok(Matchup { contest, actor, hands, round })
    }

    /// Gives so many of a side's dice to its first aim, and the rest to its second.
    pub fn split(&mut self, seat: Seat, first: u8) -> Result<(), Refusal> {
        let matchup = self.matchup()?;
        let hand = matchup.hand(seat);
        if first > hand.free {
            return Err(format!("{} has {} to split, not {first}", hand.name(), counted(hand.free, "die")).into());
        }
        *self.contest.split_mut(seat) = Some(first);
        Ok(())
    }
}

fn hands<'a>(contest: &Contest, actor: &'a Figure, opponent: &'a Figure) -> Result<[Hand<'a>; 2], Refusal> {
    let combat = |figure, parts| Hand::shared(figure, Attribute::Combat, parts);
    let stealth = |figure: &'a Figure, parts| match figure.traits.attribute(Attribute::Stealth) {
        0 => Err(Refusal::from(format!("{} has no Sneak rating", figure.called()))),
        _ => Ok(Hand::shared(figure, Attribute::Stealth, parts)),
    };
    let fleeing = |figure, parts| if contest.by_stealth { stealth(figure, parts) } else { Ok(combat(figure, parts)) };
    let whole = |figure: &'a Figure, attribute| {
        Hand::unsplit(Some(figure), Part::Whole(attribute), figure.traits.attribute(attribute))
    };
    let attack = |ranged| if ranged { Part::Ranged } else { Part::Attack };
    let watcher = Hand::unsplit(Some(opponent), Part::Perception, opponent.traits.perception());
    let holder = combat(opponent, [attack(actor.stance.range != Range::Melee), Part::Control]);
    let running = [Part::Pursuit, Part::Footing];
    Ok(match contest.kind {
        ContestKind::Melee => [actor, opponent].map(|figure| combat(figure, [attack(contest.shooting), Part::Defence])),
        ContestKind::CloseIn => [combat(actor, [Part::Closing, Part::Defence]), holder],
        ContestKind::GetAway => [fleeing(actor, [Part::Escape, Part::Defence])?, holder],
        ContestKind::Pursuit => [combat(actor, running), fleeing(opponent, running)?],
        ContestKind::SneakAttack => [stealth(actor, [Part::Strike, Part::Hiding])?, watcher],
        ContestKind::SneakPast => [stealth(actor, [Part::Speed, Part::Hiding])?, watcher],
        ContestKind::Will => [actor, opponent].map(|figure| whole(figure, Attribute::Will)),
        ContestKind::Obstacle => [whole(actor, contest.attribute), Hand::unsplit(None, Part::Trait, contest.obstacle)],
    })
}

impl<'a> Matchup<'a> {
    pub fn hand(&self, seat: Seat) -> &Hand<'a> {
        seat.of(self.hands.each_ref())
    }

    /// The successes that the actor still needs to close in, get away or get past.
    pub(super) fn to_go(&self) -> u8 {
        self.contest.needed.saturating_sub(self.actor.gained(self.contest.kind)).max(1)
    }

    /// What a side hopes for, and the chance of each with this split against the other side's present one.
    pub fn odds(&self, seat: Seat, split: u8) -> Vec<(&'static str, Chance)> {
        use {ContestKind as Kind, Seat::*};
        let ([first, second, hazard], theirs) = (self.hand(seat).dice_with(split), self.hand(seat.other()).dice());
        let beats = Chance::of_beating;
        let unhit = ("Is not hit", beats(theirs[0], second).fails());
        let unseen = beats(second, theirs[0]);
        match (self.contest.kind, seat) {
            (Kind::Melee, _) => vec![("Hits", beats(first, theirs[1])), unhit],
            (Kind::CloseIn, Actor) => vec![("Closes", Chance::of_lead(first, theirs[1], self.to_go())), unhit],
            (Kind::GetAway, Actor) => vec![("Gets away", Chance::of_lead(first, theirs[1], self.to_go())), unhit],
            (Kind::CloseIn | Kind::GetAway, Opponent) => {
                let holds = Chance::of_lead(theirs[0], second, self.to_go()).fails();
                vec![("Hits", beats(first, theirs[1])), ("Holds range", holds)]
            }
            (Kind::Pursuit, _) => {
                let footing = |dice| if hazard == 0 { Chance::CERTAIN } else { beats(dice, hazard) };
                let pace = |seat, dice| if self.hand(seat).is_trapped() { 0 } else { dice };
                let ours = pace(seat, first);
                let faster = beats(ours, pace(seat.other(), theirs[0]));
                let wins = match self.contest.peril {
                    Peril::Hurts => faster,
                    Peril::Traps => footing(second).and(footing(theirs[1]).decides(faster, beats(ours, 0))),
                    Peril::LosesTheChase if self.hand(seat).is_trapped() => faster,
                    Peril::LosesTheChase => footing(second).and(footing(theirs[1]).decides(faster, Chance::CERTAIN)),
                };
                vec![(seat.of(["Catches", "Escapes"]), wins), ("Keeps footing", footing(second))]
            }
            (Kind::SneakAttack, Actor) => vec![("Hits", unseen.and(beats(first, 0))), ("Is unseen", unseen)],
            (Kind::SneakPast, Actor) => {
                vec![("Gets past", unseen.and(Chance::of_lead(first, 0, self.to_go()))), ("Is unseen", unseen)]
            }
            (Kind::SneakAttack | Kind::SneakPast, Opponent) => vec![("Detects", beats(theirs[1], first).fails())],
            (Kind::Will | Kind::Obstacle, Actor) => vec![("Succeeds", beats(first, theirs[0]))],
            (Kind::Will | Kind::Obstacle, Opponent) => vec![("Resists", beats(theirs[0], first).fails())],
        }
    }
}
