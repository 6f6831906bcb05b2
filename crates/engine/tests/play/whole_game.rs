//! The Quickstart's two fights from first roll to last, with no rule bent.

use jeddak_engine::rules::Attribute::*;
use jeddak_engine::rules::DamageType::*;
use jeddak_engine::rules::health::State;
use jeddak_engine::rules::spend::{Pay, Spend};
use jeddak_engine::rules::{Attribute, Pair, Range};
use jeddak_engine::table::*;

use crate::cards::*;
use crate::night::*;

impl Night {
    /// Plays a card, and checks the targets and Difficulties that it is rolled at. This narrator lets anyone take a
    /// blow on Daring + Might.
    #[track_caller]
    fn row(&mut self, expected: &str, mut card: Card) -> Resolution {
        if matches!(card.task, Task::Attack(_)) {
            card.parts[1].pair.get_or_insert(Pair(Daring, Might));
        }
        let result = self.play(card);
        assert_eq!(terms(&result), expected);
        result
    }

    fn momenta(&self) -> [u8; 4] {
        self.heroes().map(|hero| self.momentum(hero))
    }

    pub fn ledger(&self) -> ([u8; 4], [u8; 4], u8) {
        (self.momenta(), self.heroes().map(|hero| self.luck(hero)), self.threat())
    }

    fn heroes(&self) -> [CombatantId; 4] {
        self.ids(Side::Heroes)
    }

    /// The card that the last move opened.
    pub fn offered(&self) -> Card {
        self.0.card.clone().unwrap()
    }

    /// Walks to a Near part of the burning deck, and returns the test that this offers.
    fn cross(&mut self, who: CombatantId, first: Attribute, second: Attribute) -> Card {
        let (here, zones) = (self.who(who).zone(), &self.table().scene.map.as_ref().unwrap().zones);
        let mut burning = zones.iter().filter(|zone| zone.terrain.danger > 0 && Some(zone.id) != here);
        let to = burning.find(|zone| self.table().route(here, Some(zone.id)).range == Range::Near).unwrap().id;
        let movement = going(who, to, Gait::Walk);
        let journey = self.table().journey(&movement);
        assert_eq!(journey.effort, Effort::MovementAction);
        assert!(journey.warnings.iter().all(|warning| matches!(warning, Warning::LeavesContact(_))), "{journey:?}");
        self.act(Action::Move(movement));
        self.offered().on(first, second)
    }

    /// The same, ending in contact with `other`, from a zone that is not theirs.
    fn cross_to(&mut self, who: CombatantId, other: CombatantId, first: Attribute, second: Attribute) -> Card {
        let card = self.cross(who, first, second);
        self.act(Action::Move(Movement { who: other, to: None, contact: Some(who), gait: Gait::Place }));
        card
    }
}

fn before_the_boarding() -> Night {
    let mut night = Night::new(&[CARTER, DEJAH, TARS, KANTOS], &Encounter::empty("In flight"));
    night.0.table.switches.threshold_on_whole_blow = false;
    assert_eq!(night.ledger(), ([0; 4], [5, 4, 4, 5], 18));
    let group = |night: &Night, pair, difficulty, faces: [[u8; 2]; 4]| {
        let card = Card::group(night.heroes(), pair, difficulty).unwrap();
        (0..4).fold(card, |card, seat| card.at(seat, |part| part.faces = faces[seat][..].into()))
    };

    let shadow = group(&night, Pair(Cunning, Reason), 1, [[4, 9], [10, 16], [14, 19], [2, 6]]).titled("A shadow");
    let result = night.row("11/5 D1 v 11/5 D1 v 11/4 D1 v 13/6 D1", shadow);
    assert_eq!((wins(&result), night.momenta()), (vec![Some(2), Some(0), None, Some(3)], [2, 0, 0, 3]));

    let pair = Pair(Cunning, Might);
    let ramming = group(&night, pair, 2, [[6, 13], [8, 15], [7, 20], [3, 12]])
        .titled("The ramming")
        .edit(|card| card.task = Task::Test { pair, peril: Peril { dice: 2, tracks: vec![Fear, Injury] } })
        .at(1, |part| part.harm = Harm { faces: [2, 5][..].into(), track: Some(Fear), ..Harm::default() })
        .at(2, |part| part.traded = 1);
    night.row("15/6 D2 v 9/4 D2 v 15/7 D2 v 11/5 D2", ramming);
    assert_eq!((night.momenta(), night.threat(), night.stress(night.heroes()[1])), ([3, 0, 0, 3], 20, [8, 5, 5]));
    night.act(Action::NextFight { encounter: encounter("boarding"), rest: false });
    night
}

/// The lieutenant, and packs A and B.
fn boarders(night: &Night) -> [CombatantId; 3] {
    let mut foes: Vec<_> = night.table().side(Side::Foes).take(3).collect();
    foes.sort_by_key(|foe| foe.minions().is_some());
    [0, 1, 2].map(|position| foes[position].id)
}

/// Up to the lieutenant's attack, which leaves Kantos's counterstrike open.
pub fn to_the_counterstrike() -> Night {
    let mut night = before_the_boarding();
    let ([carter, dejah, tars, kantos], [lieutenant, a, b]) = (night.heroes(), boarders(&night));
    assert_eq!([night.minions(a), night.minions(b)], [3, 3]);

    let card = night.attack(carter, "Sword", a).buying(0, 1, 0).rolls(&[5, 11, 18]).against(&[10, 15]);
    night.row("13/6 D1 v 12/5 D1", card.cd(&[3, 4]).spending(Spend::KillMinion, 2));
    assert_eq!((night.momentum(carter), night.minions(a)), (2, 1));

    night.act(Action::Interrupt(b));
    let card = night.attack(b, "Sword", dejah).rolls(&[7, 16]).helpers_roll(&[3, 13]).against(&[12, 17]);
    night.row("11/4 D1 v 12/4 D1", card.met_on(Daring, Empathy).extra_cd(&[2, 5, 6, 3]).taken_as(Confusion));
    assert_eq!((night.threat(), night.stress(dejah), night.afflictions(dejah)), (19, [4, 5, 3], [0; 3]));

    let card = night.attack(tars, "Sword", b).buying(1, 0, 0).rolls(&[9, 15]).against(&[5, 19]);
    night.row("14/6 D1 v 12/5 D1", card.cd(&[1, 6]).spending(Spend::KillMinion, 1));
    assert_eq!((night.luck(tars), night.minions(b)), (3, 1));

    let card = night.attack(kantos, "Pistol", lieutenant).rolls(&[8, 14]).against(&[13, 16]);
    let result = night.row("13/6 D1 v 13/5 D1", card.edit(|card| card.tie_bought = true));
    assert_eq!((wins(&result)[0], night.threat()), (None, 18));

    night.row("13/5 D2", night.own_test(dejah, "Princess of Mars", Some(lieutenant)).rolls(&[5, 10]));
    assert_eq!((night.luck(dejah), night.momentum(dejah), night.who(lieutenant).tags[0].spares), (3, 1, Some(dejah)));

    let card = night.attack(lieutenant, "Sword", kantos).buying(0, 0, 1).rolls(&[12, 15, 20]).against(&[2, 7]);
    let card = card.actor_does(|part| part.traded = 1).opponent_does(|part| part.spend(Spend::Counterstrike, 1));
    let result = night.row("13/5 D1 v 14/7 D1", card.met_on(Daring, Reason));
    assert_eq!((wins(&result)[1], night.threat()), (Some(3), 15));
    night
}

fn round_one() -> Night {
    let mut night = to_the_counterstrike();
    let ([carter, ..], [lieutenant, a, _]) = (night.heroes(), boarders(&night));

    let card = night.offered().rolls(&[4, 10]).against(&[9, 17]).cd(&[1, 2, 5, 3, 4]);
    night.row("13/6 D1 v 13/5 D1", card.spending(Spend::ExtraDamage, 2));
    assert_eq!((night.stress(lieutenant)[0], night.afflictions(lieutenant)), (7, [0, 0, 1]));

    let card = night.attack(a, "Sword", carter).rolls(&[11, 14]).met_on(Cunning, Might).against(&[15, 19]);
    assert_eq!(night.row("11/4 D1 v 15/6 D1", card).tie, Some(Tie::ToHero));
    assert_eq!(night.table().side_to_act(), None);
    night.act(Action::EndRound);
    assert_eq!(night.ledger(), ([1, 0, 0, 2], [5, 3, 3, 5], 15));
    night
}

fn round_two(night: &mut Night) {
    let ([carter, dejah, tars, kantos], [lieutenant, a, b]) = (night.heroes(), boarders(night));
    let fire = night.table().due_triggers().next().unwrap().id;
    night.act(Action::PlayTrigger(fire));

    let card = night.cross(dejah, Daring, Reason);
    night.row("10/4 D1", card.rolls(&[11, 16]).cd(&[1]).taken_as(Fear));
    let card = night.cross(kantos, Daring, Reason);
    night.row("14/7 D1", card.rolls(&[13, 18]));
    assert_eq!(night.stress(dejah), [4, 4, 3]);

    let card = Card::test(kantos, Pair(Reason, Daring), 4).titled("Repair the gun").buying(1, 1, 0).helped_by(dejah);
    let result = night.row("14/7 D4", card.rolls(&[10, 16, 19]).helpers_roll(&[9]));
    assert_eq!((wins(&result)[0], night.luck(kantos), night.momentum(kantos)), (Some(0), 4, 1));

    let card = night.attack(carter, "Sword", a).rolls(&[6, 16]).against(&[14, 17]).cd(&[2, 4]);
    night.row("13/6 D1 v 12/5 D1", card.spending(Spend::SwiftAction, 1));
    assert_eq!((night.state(a), night.momentum(carter)), (State::Out, 0));

    let card = night.attack(carter, "Pistol", lieutenant).rolls(&[3, 9]).met_on(Daring, Might).against(&[8, 12]);
    night.row("11/5 D2 v 13/5 D2", card.extra_cd(&[5, 1, 3]));
    assert_eq!(night.stress(lieutenant)[0], 4);

    night.row("14/6 D1 v 12/5 D1", night.attack(tars, "Sword", b).rolls(&[12, 13]).against(&[7, 18]).cd(&[6, 3]));
    assert_eq!((night.state(b), night.momentum(tars)), (State::Out, 1));

    let (sheet, zone) = (sheet(RAIDER), night.who(a).zone());
    night.act(Action::Reinforce {
        price: Table::reinforcement_price(sheet.rank, 4),
        sheet,
        count: 4,
        zone,
        hidden: false,
    });
    assert_eq!((night.threat(), &*night.who(night.newest()).name), (11, "Raiders C"));

    let card = night.cross_to(lieutenant, kantos, Daring, Passion);
    night.row("13/5 D1", card.rolls(&[7, 15]));
    let card = night.attack(lieutenant, "Sword", kantos).buying(0, 0, 2).rolls(&[2, 6, 11, 19]).against(&[10, 17]);
    night.row("13/5 D2 v 14/7 D1", card.met_on(Daring, Reason).extra_cd(&[2, 2, 1, 4]).taken_as(Confusion));
    assert_eq!((night.stress(kantos)[0], night.afflictions(kantos)), (2, [1, 0, 0]));
    night.act(Action::EndRound);
    assert_eq!(night.ledger(), ([0; 4], [5, 3, 3, 4], 9));
}

fn round_three(night: &mut Night) {
    let ([carter, dejah, tars, kantos], [lieutenant, ..], c) = (night.heroes(), boarders(night), night.newest());

    let card = Card::test(kantos, Pair(Daring, Reason), 2).titled("Fire the gun").buying(1, 0, 1).rolls(&[3, 12, 20]);
    let result = night.row("14/7 D2", card.actor_does(|part| part.ignore_afflictions = true).spending(Spend::Other, 3));
    assert_eq!((wins(&result)[0], result.parts[0].score.unwrap().complications), (Some(3), 1));
    assert_eq!((night.luck(kantos), night.threat()), (2, 10));

    let card = night.attack(carter, "Sword", lieutenant).closing(Gait::Leap(Pay::Threat)).met_on(Daring, Might);
    night.row("13/6 D1 v 13/5 D2", card.rolls(&[1, 9]).against(&[10, 14]).extra_cd(&[2, 6, 1, 3]));
    assert_eq!((night.threat(), night.state(lieutenant)), (11, State::Out));

    night.act(Action::Interrupt(c));
    night.row(
        "8/4 D1 v 14/6 D1",
        night.attack(c, "Pistol", tars).rolls(&[6, 12]).helpers_roll(&[8, 15, 17]).against(&[4, 13]),
    );
    assert_eq!((night.threat(), night.momentum(tars)), (10, 1));

    let card = night.cross_to(tars, c, Daring, Might);
    night.row("14/6 D1", card.rolls(&[5, 10]));
    let card = night.attack(tars, "Sword", c).buying(1, 0, 0).rolls(&[6, 11]).against(&[9, 16]).cd(&[1, 4]);
    night.row("14/6 D1 v 12/5 D1", card.spending(Spend::KillMinion, 3));
    assert_eq!((night.state(c), night.luck(tars), night.momentum(tars)), (State::Out, 2, 4));

    night.row("14/6 D2", Card::treat(dejah, kantos, Remedy::Affliction(Confusion)).rolls(&[6, 14]));
    night.act(Action::EndScene { rest: true });
    assert_eq!(night.heroes().map(|hero| night.stress(hero)), [[5, 7, 9], [8, 8, 5], [4, 6, 8], [7, 7, 6]]);
    assert_eq!((night.ledger(), night.afflictions(kantos)), (([0, 0, 3, 0], [5, 3, 2, 2], 10), [0; 3]));
}

fn between_the_fights(night: &mut Night) {
    let ([carter, dejah, tars, kantos], [lieutenant, ..]) = (night.heroes(), boarders(night));

    let card = Card::opposed(tars, Some(lieutenant), Pair(Might, Passion)).titled("The questioning").helped_by(carter);
    let card = card.actor_does(|part| part.difficulty = 2).buying(0, 1, 0).rolls(&[2, 8, 17]).helpers_roll(&[12]);
    night
        .row("12/4 D2 v 12/4 D1", card.met_on(Daring, Reason).against(&[11, 19]).spending(Spend::ObtainInformation, 2));
    night.act(Action::EndScene { rest: false });
    assert_eq!(night.momentum(tars), 1);

    let card = Card::test(kantos, Pair(Daring, Reason), 2).titled("The landing").rolls(&[9, 18]);
    night.row("14/7 D2", card.actor_does(|part| part.at_cost = Some(2)));
    night.row("11/5 D1", Card::test(dejah, Pair(Cunning, Reason), 1).titled("Survey the wreck").rolls(&[5, 7]));
    assert_eq!((night.threat(), night.momentum(dejah)), (12, 2));
}

fn the_apes(night: &mut Night) {
    let mut apes = Encounter { cast: vec![sheet(APE)], ..Encounter::clone(&encounter("white-apes")) };
    apes.foes.retain(|group| group.who.as_str() == APE);
    night.act(Action::NextFight { encounter: apes.into(), rest: true });
    let ([carter, dejah, tars, kantos], [one, two, three]) = (night.heroes(), night.ids(Side::Foes));
    let at_ape = |night: &Night, who, weapon, ape| night.attack(who, weapon, ape).met_on(Daring, Might);

    let card = at_ape(night, tars, "Thark rifle", one).rolls(&[4, 10]).against(&[12, 16]);
    assert_eq!(night.row("11/4 D1 v 15/5 D1", card.extra_cd(&[2, 5, 6, 1])).strike.unwrap().range, Range::Away);
    assert_eq!((night.stress(one)[0], night.afflictions(one)), (7, [0, 0, 1]));

    night.act(Action::Lend { from: carter, weapon: night.weapon(carter, "Pistol"), to: dejah });
    let card = at_ape(night, dejah, "Pistol", one).actor_does(|part| part.outsiders = 1).rolls(&[9, 13]);
    night.row("11/5 D2 v 15/5 D2", card.helpers_roll(&[3]).against(&[17, 18]).extra_cd(&[1, 1, 4]));
    assert_eq!((night.stress(one)[0], night.momentum(dejah)), (5, 0));

    let card = at_ape(night, carter, "Sword", two).closing(Gait::Walk).buying(1, 0, 0).rolls(&[6, 8]);
    night.row("13/6 D1 v 15/5 D1", card.against(&[4, 11]).extra_cd(&[2, 2, 5, 6]));
    let card = at_ape(night, carter, "Sword", two).timed(Timing::Second(Second::Luck)).rolls(&[2, 12]);
    night.row("13/6 D1 v 15/5 D2", card.against(&[13, 19]).extra_cd(&[2, 5, 1, 6]));
    assert_eq!((night.state(two), night.luck(carter)), (State::Out, 3));

    let result =
        night.row("13/6 D2 v 15/5 D2", at_ape(night, kantos, "Pistol", one).rolls(&[7, 15]).against(&[16, 20]));
    assert_eq!((wins(&result), result.parts[1].score.unwrap().complications), (vec![None, None], 1));

    let card = night.attack(three, "Fists", dejah).closing(Gait::Walk).buying(0, 0, 3).rolls(&[1, 5, 9, 14, 18]);
    night.row(
        "12/5 D1 v 12/4 D1",
        card.met_on(Daring, Empathy).against(&[10, 15]).extra_cd(&[2, 2, 1, 5, 6, 3]).taken_as(Fear),
    );
    assert_eq!((night.threat(), night.stress(dejah)[1], night.afflictions(dejah)), (9, 1, [0, 1, 0]));

    let card = night.attack(one, "Fists", tars).closing(Gait::Walk).rolls(&[8, 11]).against(&[3, 6]);
    night.row("12/5 D2 v 14/6 D1", card.opponent_does(|part| part.spend(Spend::Counterstrike, 1)));
    let card = night.offered().met_on(Daring, Might).rolls(&[5, 9]).against(&[14, 17]);
    night.row("14/6 D1 v 15/5 D2", card.extra_cd(&[2, 6, 4, 1]));
    night.act(Action::EndRound);
    assert_eq!((night.state(one), night.momenta()), (State::Out, [0; 4]));

    night.act(Action::Spend(dejah, AnyTime::SecondWind(Fear)));
    assert_eq!((night.stress(dejah)[1], night.afflictions(dejah)), (8, [0, 1, 0]));
    let card = at_ape(night, carter, "Sword", three).closing(Gait::Walk).buying(2, 0, 0).rolls(&[4, 15]);
    night.row("13/6 D1 v 15/5 D1", card.against(&[7, 12]).extra_cd(&[2, 5, 6, 2, 1, 5]));
    assert_eq!((night.stress(three)[0], night.afflictions(three)), (3, [0, 0, 1]));

    let card = at_ape(night, kantos, "Sword", three).rolls(&[6, 10]).against(&[9, 18]);
    night.row("13/6 D1 v 15/5 D2", card.extra_cd(&[1, 2, 3, 4]));
}

pub fn played() -> Night {
    let mut night = round_one();
    round_two(&mut night);
    round_three(&mut night);
    between_the_fights(&mut night);
    the_apes(&mut night);
    night
}
