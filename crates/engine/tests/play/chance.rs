//! Any move at all: sensible mostly, and now and then absurd.

use std::sync::Arc;

use jeddak_engine::adventure::{Aside, Story};
use jeddak_engine::dice::Dice;
use jeddak_engine::game::{Game, Move, StoryMove};
use jeddak_engine::rules::spend::{Pay, Spend};
use jeddak_engine::rules::{Attribute, ByDamage, Character, DamageType, Pair, Range, Rank, Switches};
use jeddak_engine::table::map::{Point, Terrain, ZoneId};
use jeddak_engine::table::*;

use crate::adventuring::adventure;
use crate::night::*;

pub struct Chance {
    dice: Dice,
    /// Everyone who is at the table, and one who has left it.
    ids: Vec<CombatantId>,
    weapons: Vec<WeaponId>,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::seeded(seed), ids: Vec::new(), weapons: Vec::new() }
    }

    fn below(&mut self, count: usize) -> usize {
        usize::from(self.dice.roll(count.min(255) as u8) - 1)
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn any<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(2).then(|| make(self))
    }

    fn number(&mut self) -> u8 {
        self.any(&[0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 9, 128, 255])
    }

    fn text(&mut self) -> String {
        self.any(&["", " ", "Woola", "\"Sark\\oja\"\r\n*é火*", "#"]).into()
    }

    fn who(&mut self) -> CombatantId {
        self.any(&self.ids.clone())
    }

    fn weapon(&mut self) -> WeaponId {
        self.any(&self.weapons.clone())
    }

    fn zone(&mut self) -> ZoneId {
        ZoneId(self.below(7) as u16)
    }

    fn track(&mut self) -> DamageType {
        self.any(&DamageType::ALL)
    }

    fn pair(&mut self) -> Pair {
        Pair(self.any(&Attribute::ALL), self.any(&Attribute::ALL))
    }

    fn pay(&mut self) -> Pay {
        self.any(&[Pay::Momentum, Pay::Threat])
    }

    fn gait(&mut self) -> Gait {
        let pay = self.pay();
        self.any(&[Gait::Walk, Gait::Further(pay), Gait::IgnoreObstacles(pay), Gait::Leap(pay), Gait::Place])
    }

    fn terrain(&mut self) -> Terrain {
        Terrain { secret: self.one_in(4), ..Terrain::new(self.number(), self.number()) }
    }

    fn sheet(&mut self) -> Arc<Character> {
        edited(self.any(&[CARTER, DEJAH, TARS, KANTOS, SOLA, RAIDER, RAIDER, LIEUTENANT, APE]), |sheet| {
            if self.one_in(3) {
                (sheet.rank, sheet.menace) = (self.any(&Rank::ALL), self.number());
                sheet.attributes[self.any(&Attribute::ALL)] = self.any(&[0, 1, 20, 255]);
            }
        })
    }

    fn counter(&mut self) -> Counter {
        use Counter::*;
        let (who, track) = (self.who(), self.track());
        let pools = [Threat, Momentum(who), Reserve(who), Luck(who)];
        self.any(&[pools, [Stress(who, track), MonsterStress(who), Afflictions(who, track), Minions(who)]].concat())
    }

    fn switches(&mut self) -> Switches {
        let mut s = Switches::default();
        [s.minions_attack_alone, s.foe_momentum_becomes_threat, s.further_afflictions] = [2; 3].map(|n| self.one_in(n));
        [s.threshold_on_whole_blow, s.only_worse_affliction, s.cheap_obstacles] = [2; 3].map(|n| self.one_in(n));
        (s.seize_price, s.recovery_stress) = (self.number(), self.number());
        s
    }

    fn action(&mut self, table: &Table) -> Action {
        let (who, other, track, flag) = (self.who(), self.who(), self.track(), self.one_in(2));
        let side = self.any(&[Side::Heroes, Side::Foes]);
        let cue = table.scene.pending.first().map(|cue| cue.id);
        match self.below(38) {
            0 => Action::Card(Box::new(self.card(table))),
            1 => Action::BreakContact(who, other),
            2..=5 => Action::Correct(self.counter(), self.number()),
            6 => Action::Spend(who, self.any(&[AnyTime::RecoverStress(track), AnyTime::SecondWind(track)])),
            7 => Action::Spend(who, self.any(&[Second::Swift, Second::Luck].map(AnyTime::SecondAction))),
            8 => Action::Spend(who, if flag { AnyTime::Gift(other) } else { AnyTime::StoryDetail(self.number()) }),
            9 => Action::AwardLuck(who),
            10 => Action::Interrupt(who),
            11 => self.any(&[Action::EndTurn(who), Action::ResetTurn(who), Action::PassTurn(side), Action::Flee(who)]),
            12 | 13 => Action::EndRound,
            14 => self.any(&[Action::EndScene { rest: flag }, Action::NewNight]),
            15 => Action::StartRounds { first: side },
            16 => {
                let fights = [encounter("boarding"), encounter("white-apes"), encounter("escape"), Arc::new(arena())];
                Action::NextFight { encounter: self.any(&fights), rest: flag }
            }
            17 => cue.map_or(Action::EndRound, if flag { Action::PlayTrigger } else { Action::SkipTrigger }),
            18 => Action::SetTerrain(self.zone(), self.terrain()),
            19 => Action::SetSwitches(self.switches()),
            20 => Action::AddHero { sheet: self.sheet(), zone: self.maybe(Self::zone) },
            21 => {
                let (sheet, zone) = (self.sheet(), self.maybe(Self::zone));
                Action::Reinforce {
                    sheet,
                    count: self.number().min(12),
                    zone,
                    price: self.number(),
                    hidden: self.number() == 1,
                }
            }
            22 => Action::Remove(who),
            23 => self.any(&[Action::Rename, Action::Tag, Action::Untag, Action::SetNotes])(who, self.text()),
            24 => {
                let fate = Action::SetFate(who, self.maybe(|chance| chance.any(&Fate::ALL)));
                self.any(&[Action::SetSide(who, side), Action::SetHidden(who, flag), fate, Action::Shed(who, track)])
            }
            25 => Action::Split { pack: who, count: self.number() },
            26 => Action::Merge { into: who, from: other },
            27 => {
                let carry = self.any(&[Carry::Ready, Carry::Dropped, Carry::Flung, Carry::Stowed]);
                Action::Carry { who, weapon: self.maybe(Self::weapon), carry }
            }
            28 => {
                let weapon = table.get(who).and_then(|who| who.weapons.last()).map_or(self.weapon(), |held| held.id);
                Action::Lend { from: who, weapon, to: other }
            }
            29 => Action::UpdateSheet(who, self.sheet()),
            30 => table.scene.pending.last().map_or(Action::EndRound, |cue| Action::SetClock(cue.id, self.number())),
            31 => {
                let state = self.any(&[GoalState::Waiting, GoalState::Open, GoalState::Met, GoalState::Failed]);
                Action::SetGoal(self.any(&["repair", "fire", "lockers"]).into(), state)
            }
            _ => {
                let at = self.maybe(|chance| Point(chance.any(&[0.1, -1e30, f32::NAN, f32::INFINITY]), 7.5));
                let to = self.maybe(|chance| Place { zone: chance.zone(), at });
                Action::Move(Movement { who, to, contact: flag.then_some(other), gait: self.gait() })
            }
        }
    }

    fn card(&mut self, table: &Table) -> Card {
        let (who, other, pair, track) = (self.who(), self.who(), self.pair(), self.track());
        let mut card = match self.below(14) {
            0 => Card::test(who, pair, self.number()),
            1 => Card::group([who, other, self.who()], pair, self.number()).unwrap(),
            2 => Card::opposed(who, Some(other), pair),
            3 => Card::treat(who, other, self.any(&[Remedy::Stress(track), Remedy::Affliction(track)])),
            4 => Card::danger(who, self.terrain()),
            5 => Card::fall(who, self.number(), self.any(&Range::ALL)),
            6 => Card::damage(who),
            7 | 8 => Card::talent(table, who, TalentId(self.any(&[0, 0, 3])), Some(other))
                .unwrap_or_else(|| Card::attack(who, None)),
            9 => Card::counterstrike(who, other),
            _ => Card::attack(who, Some(other)),
        };
        match &mut card.task {
            Task::Attack(attack) if self.one_in(2) => {
                let weapon = Arm::Weapon(self.weapon());
                attack.arm = Some(self.any(&[weapon, Arm::Unarmed, Arm::Social]));
                attack.range = self.maybe(|chance| chance.any(&Range::ALL));
                (attack.approach, attack.undefended) = (self.maybe(Self::gait), self.one_in(4));
            }
            Task::Test { peril, .. } => *peril = Peril { dice: self.number(), tracks: vec![track; self.below(2)] },
            Task::Fall { helpless, .. } => *helpless = self.one_in(3),
            Task::Damage { dice, edges } => (*dice, *edges) = (self.number(), ByDamage::from_fn(|_| self.one_in(2))),
            _ => {}
        }
        if self.one_in(8) {
            card.protect(table, self.who());
        }
        if self.one_in(5) {
            card.timing = self.any(&[Timing::Free, Timing::Second(Second::Swift), Timing::Second(Second::Luck)]);
        }
        (card.title, card.tie_bought) = (self.text(), self.one_in(2));
        for part in &mut card.parts {
            (0..self.below(6)).for_each(|_| self.choose(part));
        }
        card
    }

    fn choose(&mut self, part: &mut Part) {
        use Spend::*;
        match self.below(20) {
            0 => part.pair = Some(self.pair()),
            1 => part.difficulty = self.number(),
            2 => part.bought = Bought { luck: self.number(), momentum: self.number(), threat: self.number() },
            3 => [part.luck_alone, part.ignore_afflictions, part.push_on] = [2; 3].map(|n| self.one_in(n)),
            4 => part.obstacle = Obstacle { steps: self.number(), by: self.maybe(Self::who), pay: self.pay() },
            5 => part.talents.set(TalentId(self.number()), self.any(&[Stance::On, Stance::Off, Stance::AsDice])),
            6 => part.helpers.push(self.who().into()),
            7 => part.outsiders = self.number(),
            8 => (part.successes, part.complications) = (Some(self.number()), self.number()),
            9 => (part.traded, part.mishap, part.mishap_as_tag) = (self.number(), self.text(), self.one_in(2)),
            10 => part.at_cost = Some(self.number()),
            11 => part.gift = Some(self.who()),
            12 => (part.harm.total, part.harm.effects) = (Some(self.number()), self.number()),
            13 => part.harm.track = Some(self.track()),
            14 => part.set_face(Die::Own(self.below(3)), Some(self.number())),
            _ => {
                let aimed = [ExtraDamage, KillMinion, Disarm, DisarmFar, Counterstrike, SwiftAction];
                let others = [ObtainInformation, BreakFall, MoreStress, RecoverStress(self.track()), Other];
                part.spend(self.any(&[&aimed[..], &others].concat()), self.number());
            }
        }
    }

    /// One of these ids, or now and then one that the adventure lacks.
    fn id<'a, Id: Clone + From<&'static str> + 'a>(&mut self, ids: impl Iterator<Item = &'a Id>) -> Id {
        let ids: Vec<_> = ids.cloned().collect();
        if ids.is_empty() || self.one_in(10) { "nowhere".into() } else { self.any(&ids) }
    }

    fn story_move(&mut self, story: &Story, table: &Table) -> StoryMove {
        let (plot, flag) = (&story.adventure, self.one_in(2));
        let cues = plot.beats().flat_map(|beat| &beat.cues).map(|cue| &cue.id);
        match self.below(24) {
            0 if self.one_in(3) => StoryMove::Begin(adventure(self.any(&["quickstart", "apes-lair"]))),
            0..=2 => StoryMove::Go(self.id(plot.beats().map(|beat| &beat.id))),
            3 | 4 => StoryMove::Go(self.id(story.beat().unwrap().next.iter().map(|branch| &branch.to))),
            5 => StoryMove::Back,
            6..=8 => StoryMove::StartFight,
            9..=11 => StoryMove::Play(self.id(cues)),
            12 => StoryMove::Skip(self.id(cues)),
            13 => StoryMove::SetFlag(self.id(plot.flags.iter().map(|flag| &flag.id)), flag),
            14 => StoryMove::SetCounter(self.id(plot.counters.iter().map(|counter| &counter.id)), self.number()),
            15 => StoryMove::SetSecret(self.id(plot.secrets.iter().map(|secret| &secret.id)), flag),
            16 => StoryMove::Improvise(Aside { title: self.text(), read: self.text(), notes: self.text() }),
            17 => StoryMove::Return,
            18 => StoryMove::DoneReading,
            _ => StoryMove::Play(self.id(story.offered(table).map(|cue| &cue.id))),
        }
    }

    /// A cue's card, with a score and perhaps one of its prizes.
    fn scored(&mut self, mut card: Card) -> Card {
        let spends: Vec<_> = card.offers().map(|(spend, _)| spend).chain([Spend::ObtainInformation]).collect();
        for part in &mut card.parts {
            part.successes = Some(self.number());
            part.spend(self.any(&spends), self.number());
            self.choose(part);
        }
        card
    }

    pub fn next(&mut self, game: &Game) -> Move {
        let (table, seat) = (&game.table, Seat(self.below(3)));
        let gone = self.ids.iter().copied().find(|&id| table.get(id).is_none());
        self.ids = table.combatants.iter().map(|who| who.id).chain(gone).collect();
        self.weapons.truncate(1);
        self.weapons.extend(table.combatants.iter().flat_map(|who| &who.weapons).map(|held| held.id));
        if let Some(story) = game.story.as_ref().filter(|_| self.one_in(3)) {
            return match game.card.clone().filter(|card| card.terms.is_some() && self.one_in(2)) {
                Some(card) => self.scored(card).into(),
                None => self.story_move(story, table).into(),
            };
        }
        match self.below(20) {
            0..=11 if game.card.is_some() && game.awaited_rolls().is_empty() => Move::Apply,
            0..=11 if game.card.is_some() => Move::Roll,
            0..=4 => self.card(table).into(),
            12 => Move::Pick(self.who()),
            13 => {
                let die = self.any(&[Die::Own, Die::Helper, Die::Combat])(self.any(&[0, 1, usize::MAX]));
                let rolls = [Need::Target, Need::Score(seat), Need::Damage(seat)].map(Move::RollFor);
                self.any(&[&rolls[..], &[Move::Reroll(seat, die), Move::Cancel, Move::Apply]].concat())
            }
            14 => match self.below(3) {
                0 => Move::Select(self.maybe(Self::who)),
                1 => Move::Note(self.text()),
                _ => Move::RenameGame(self.text()),
            },
            _ => self.action(table).into(),
        }
    }
}
