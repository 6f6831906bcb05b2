//! One fight, round by round. It changes the table only as a narrator would: by actions and settled cards.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Opening, Spending};
use crate::dice::Dice;
use crate::table::{Action, Card, CombatantId, Counter, Event, Need, Resolution, Side, Table};

/// A fight that is still undecided after this many rounds is cut off.
pub const MOST_ROUNDS: u16 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    Lost,
    CutOff,
}

/// Is shown each action. The thousands of runs have no witness, and so build no actions for one.
pub(super) trait Witness {
    fn see(&mut self, _action: impl FnOnce() -> Action) {}
}

impl Witness for () {}

impl Witness for Vec<Action> {
    fn see(&mut self, action: impl FnOnce() -> Action) {
        self.push(action());
    }
}

pub(super) struct Fight<W> {
    pub table: Table,
    pub dice: Dice,
    /// Of the last action.
    pub events: Vec<Event>,
    pub witness: W,
    /// Of the party, as the last fight opened.
    pub luck_at_start: SmallVec<[u8; 8]>,
    /// The last in which anyone had a turn. A clock that fills as a round ends does not add one.
    pub last_round: u16,
    pub threat_spent: u32,
    pub dice_rolled: u32,
    heroes: Spending,
    foes: Spending,
}

impl<W: Witness> Fight<W> {
    pub fn new(heroes: Spending, foes: Spending, witness: W) -> Self {
        Self {
            table: Table::default(),
            dice: Dice::seeded(0),
            events: Vec::new(),
            witness,
            luck_at_start: SmallVec::new(),
            last_round: 1,
            threat_spent: 0,
            dice_rolled: 0,
            heroes,
            foes,
        }
    }

    pub fn spending(&self, side: Side) -> Spending {
        if side == Side::Heroes { self.heroes } else { self.foes }
    }

    pub fn play(&mut self, opening: &Opening, dice: Dice) -> End {
        self.play_with(opening, dice, Self::take_turn)
    }

    /// Returns how the last fight ended. `turn` decides what each combatant does.
    pub fn play_with(&mut self, opening: &Opening, dice: Dice, mut turn: impl FnMut(&mut Self, CombatantId)) -> End {
        self.table.copy_from(&opening.table);
        (self.dice, self.dice_rolled) = (dice, 0);
        let mut end = self.fight_it_out(&mut turn);
        for encounter in &opening.later {
            self.act(Action::NextFight { encounter: Arc::clone(encounter), rest: true });
            end = self.fight_it_out(&mut turn);
        }
        end
    }

    fn fight_it_out(&mut self, turn: &mut impl FnMut(&mut Self, CombatantId)) -> End {
        (self.luck_at_start, self.threat_spent) = (self.table.party().map(|hero| hero.luck).collect(), 0);
        self.last_round = self.table.scene.round.unwrap_or(1);
        loop {
            self.play_triggers();
            if let Some(end) = self.end() {
                return end;
            }
            self.last_round = self.table.scene.round.unwrap_or(1);
            let first = if self.table.scene.round == Some(1) { self.table.scene.first } else { Side::Heroes };
            if let Some(foe) = self.interrupter().filter(|_| first == Side::Heroes) {
                self.act(Action::Interrupt(foe));
                turn(self, foe);
            }
            for side in [first, first.other()] {
                // Nobody leaves the table in a forecast, so positions hold.
                for position in 0..self.table.combatants.len() {
                    let who = &self.table.combatants[position];
                    if who.side == side && who.can_fight() && !who.turn.waiting && !self.table.has_acted(who) {
                        turn(self, self.table.combatants[position].id);
                    }
                }
                self.play_triggers();
                if let Some(end) = self.end() {
                    return end;
                }
            }
            if self.table.scene.round >= Some(MOST_ROUNDS) {
                return End::CutOff;
            }
            self.act(Action::EndRound);
        }
    }

    fn end(&self) -> Option<End> {
        match self.table.victor(&self.table.scene.pending) {
            Some(Side::Heroes) => Some(End::Won),
            Some(Side::Foes) => Some(End::Lost),
            None => self.table.scene.round.is_none().then_some(End::CutOff),
        }
    }

    fn play_triggers(&mut self) {
        while let Some(pending) = { self.table.due_triggers().next().map(|pending| pending.id) } {
            self.act(Action::PlayTrigger(pending));
        }
    }

    pub fn act(&mut self, action: Action) {
        self.events.clear();
        self.table.apply(&action, &mut self.events);
        self.witness.see(|| action);
        self.count_threat();
    }

    pub fn roll(&mut self, need: Need, card: &mut Card, resolution: &Resolution) {
        self.dice_rolled += resolution.roll(need, card, &mut self.dice);
    }

    pub fn settle(&mut self, card: &Card, resolution: &Resolution) {
        self.events.clear();
        self.table.settle(card, resolution, &mut self.events);
        self.witness.see(|| Action::Card(Box::new(card.clone())));
        self.count_threat();
    }

    fn count_threat(&mut self) {
        for event in &self.events {
            if let Event::Changed { counter: Counter::Threat, from, to } = *event {
                self.threat_spent += u32::from(from.saturating_sub(to));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::forecast::{Forecast, Tally};
    use crate::rules::Character;
    use crate::rules::health::State;
    use crate::rules::spend::Spend;
    use crate::table::{Count, Encounter, FoeGroup, Seat, Task};

    /// Any attack, on any foe, with any part of its Momentum spent on damage. With no map, all of those are legal.
    fn at_random(fight: &mut Fight<()>, id: CombatantId) {
        let Some(who) = fight.table.get(id).filter(|who| who.side == Side::Heroes) else { return fight.take_turn(id) };
        let foes: Vec<_> = fight.table.side(Side::Foes).filter(|foe| foe.can_fight()).collect();
        let Some(foe) = foes.get(fight.dice.below(foes.len())) else { return };
        let (arms, mut card) = (who.arms().collect::<Vec<_>>(), Card::attack(id, Some(foe.id)));
        if let Task::Attack(attack) = &mut card.task {
            attack.arm = Some(arms[fight.dice.below(arms.len())]);
        }
        let hero = &mut card.parts[0];
        hero.push_on = who.state() == State::Incapacitated;
        hero.bought.luck = (fight.dice.roll(2) - 1).min(who.luck - u8::from(hero.push_on));
        hero.bought.momentum = (fight.dice.roll(3) - 1).min(who.momentum);
        let mut resolution = fight.table.gather(&card);
        fight.roll_tests(&mut card, &mut resolution);
        let fresh = resolution.part(Seat::ACTOR).unwrap().outcome.unwrap().momentum;
        card.parts[0].spend(Spend::ExtraDamage, fight.dice.roll(fresh + 1) - 1);
        fight.finish(&mut card, &mut resolution);
    }

    #[test]
    fn the_tactics_beat_random_legal_play() {
        let sheet = |id| {
            let text = std::fs::read_to_string(format!("{}/../../assets/cast/{id}.ron", env!("CARGO_MANIFEST_DIR")));
            let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
            Arc::new(options.from_str::<Character>(&text.unwrap()).unwrap())
        };
        let foes = vec![FoeGroup { who: "white-ape".into(), count: Count::Exactly(5), ..FoeGroup::default() }];
        let apes = Encounter { foes, cast: vec![sheet("white-ape")], ..Encounter::empty("Apes") };
        let party = ["dejah-thoris", "john-carter", "kantos-kan", "sola", "tars-tarkas"].map(sheet);
        let forecast = Forecast::new(party.into(), Arc::new(apes));
        let (opening, mut fight, mut random) =
            (forecast.opening(), Fight::new(forecast.heroes, forecast.foes, ()), Tally::default());
        for run in 0..200 {
            let end = fight.play_with(&opening, forecast.dice(run), at_random);
            random.record(&fight, end);
        }
        let sensible = forecast.run(0..200);
        assert!(sensible.interval().0 > random.interval().1, "{} against {}", sensible.win(), random.win());
    }
}
