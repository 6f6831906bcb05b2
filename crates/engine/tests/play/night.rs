//! A game to play in tests, on a map with one of every range.

use std::sync::Arc;

use jeddak_engine::dice::Dice;
use jeddak_engine::game::{Game, Move};
use jeddak_engine::rules::health::State;
use jeddak_engine::rules::{Character, DamageType, Switches};
use jeddak_engine::table::map::{Background, Distance, Link, Map, Point, Terrain, Zone, ZoneId};
use jeddak_engine::table::*;

pub use crate::bundle::BUNDLE;

pub const CARTER: &str = "john-carter";
pub const DEJAH: &str = "dejah-thoris";
pub const TARS: &str = "tars-tarkas";
pub const KANTOS: &str = "kantos-kan";
pub const SOLA: &str = "sola";
pub const RAIDER: &str = "raider";
pub const LIEUTENANT: &str = "raider-lieutenant";
pub const APE: &str = "white-ape";

/// Where everyone starts. The other zones are named for their range from here.
pub const HALL: ZoneId = ZoneId(0);
pub const NEAR: ZoneId = ZoneId(1);
pub const AWAY: ZoneId = ZoneId(2);
pub const FAR: ZoneId = ZoneId(3);
pub const TOO_FAR: ZoneId = ZoneId(4);
/// Away, across an obstacle.
pub const LEDGE: ZoneId = ZoneId(5);

/// The ape is as printed, without the house values that make it a match for a party.
pub fn sheet(id: &str) -> Arc<Character> {
    let mut sheet = BUNDLE.character(id).unwrap().clone();
    if id == APE {
        let ape = Arc::make_mut(&mut sheet);
        (ape.menace, ape.talents, ape.weapons[0].qualities) = (2, Vec::new(), Vec::new());
    }
    sheet
}

pub fn edited(id: &str, edit: impl FnOnce(&mut Character)) -> Arc<Character> {
    let mut sheet = sheet(id);
    edit(Arc::make_mut(&mut sheet));
    sheet
}

pub fn encounter(id: &str) -> Arc<Encounter> {
    BUNDLE.encounter(id).unwrap().clone()
}

pub fn arena() -> Encounter {
    let zones = (0..).zip(["Hall", "Porch", "Yard", "Gate", "Road", "Ledge"]).map(|(id, name)| {
        let left = f32::from(id) * 100.0;
        let outline = vec![Point(left, 0.0), Point(left + 90.0, 0.0), Point(left, 90.0)];
        Zone { id: ZoneId(id), name: name.into(), outline, terrain: Terrain::default() }
    });
    let away = |between| Link { between, distance: Distance::Away, obstacle: false };
    let links = [
        Link { distance: Distance::Near, ..away((HALL, NEAR)) },
        away((HALL, AWAY)),
        away((AWAY, FAR)),
        away((FAR, TOO_FAR)),
        Link { obstacle: true, ..away((HALL, LEDGE)) },
    ];
    let links = links.into_iter().collect();
    let map = Map {
        size: Point(600.0, 100.0),
        background: Background::Plain,
        zones: zones.collect(),
        links,
        layers: Vec::new(),
    };
    Encounter { map: Some(Arc::new(map)), ..Encounter::empty("Arena") }
}

#[derive(Clone)]
pub struct Night(pub Game);

impl Night {
    pub fn new(party: &[&str], encounter: &Encounter) -> Self {
        let party: Vec<_> = party.iter().map(|id| sheet(id)).collect();
        Self(Game::new("Test night", &party, encounter, Dice::seeded(1)))
    }

    /// Everyone in the hall with no rounds counted, so that nobody is out of turn. Raiders come as a pack of three.
    pub fn calm<const N: usize>(cast: [&str; N]) -> (Self, [CombatantId; N]) {
        let mut night = Self::new(&[], &arena());
        let ids = cast.map(|id| night.seat(sheet(id)));
        night.act(Action::NewNight);
        night.set(Counter::Threat, 10);
        (night, ids)
    }

    /// The same, in round 1.
    pub fn fight<const N: usize>(cast: [&str; N]) -> (Self, [CombatantId; N]) {
        let (mut night, ids) = Self::calm(cast);
        night.act(Action::StartRounds { first: Side::Heroes });
        (night, ids)
    }

    pub fn seat(&mut self, sheet: Arc<Character>) -> CombatantId {
        use jeddak_engine::rules::Rank::{Hero, Minion};
        let (zone, count) = (Some(HALL), if sheet.rank == Minion { 3 } else { 1 });
        self.act(match sheet.rank {
            Hero => Action::AddHero { sheet, zone },
            _ => Action::Reinforce { sheet, count, zone, price: 0, hidden: false },
        });
        self.newest()
    }

    pub fn newest(&self) -> CombatantId {
        self.table().combatants.last().unwrap().id
    }

    pub fn table(&self) -> &Table {
        &self.0.table
    }

    pub fn who(&self, id: CombatantId) -> &Combatant {
        self.table().get(id).unwrap()
    }

    pub fn ids<const N: usize>(&self, side: Side) -> [CombatantId; N] {
        self.table().side(side).map(|who| who.id).collect::<Vec<_>>().try_into().unwrap()
    }

    /// Returns the name of the undo step.
    #[track_caller]
    pub fn act(&mut self, step: impl Into<Move>) -> Option<String> {
        let name = self.0.apply(step.into()).step;
        assert_eq!(self.0.faults(), []);
        name
    }

    /// Settles a card that bends no rule.
    #[track_caller]
    pub fn play(&mut self, card: Card) -> Resolution {
        self.bend(card, &[])
    }

    /// Settles a card that draws exactly these warnings, and holds it to its preview.
    #[track_caller]
    pub fn bend(&mut self, card: Card, warnings: &[Warning]) -> Resolution {
        let preview = self.0.preview(&card);
        assert_eq!(preview.warnings, warnings);
        assert_eq!(preview.resolution.needs().collect::<Vec<_>>(), []);
        self.act(card);
        assert!(self.act(Move::Apply).is_some());
        assert_eq!(*self.table(), preview.after);
        preview.resolution
    }

    pub fn warnings(&self, card: &Card) -> Vec<Warning> {
        self.0.preview(card).warnings
    }

    pub fn pool(&self, card: &Card, seat: Seat) -> Pool {
        self.table().resolve(card).parts[seat.0].pool.clone().unwrap()
    }

    pub fn difficulty(&self, card: &Card) -> u8 {
        self.pool(card, Seat::ACTOR).difficulty.total()
    }

    pub fn set(&mut self, counter: Counter, value: u8) {
        self.act(Action::Correct(counter, value));
    }

    pub fn switch(&mut self, change: impl FnOnce(&mut Switches)) {
        let mut switches = self.table().switches;
        change(&mut switches);
        self.act(Action::SetSwitches(switches));
    }

    pub fn put(&mut self, who: CombatantId, zone: ZoneId) {
        self.act(Action::Move(going(who, zone, Gait::Place)));
    }

    pub fn threat(&self) -> u8 {
        self.table().threat
    }

    pub fn momentum(&self, id: CombatantId) -> u8 {
        self.who(id).momentum
    }

    pub fn luck(&self, id: CombatantId) -> u8 {
        self.who(id).luck
    }

    pub fn state(&self, id: CombatantId) -> State {
        self.who(id).state()
    }

    pub fn minions(&self, id: CombatantId) -> u8 {
        self.who(id).minions().unwrap()
    }

    /// Confusion, Fear and Injury. A Monster's one track is all three.
    pub fn stress(&self, id: CombatantId) -> [u8; 3] {
        DamageType::ALL.map(|track| self.table().read(self.table().stress_counter(id, track)).unwrap().0)
    }

    /// Madness, Traumas and Wounds.
    pub fn afflictions(&self, id: CombatantId) -> [u8; 3] {
        DamageType::ALL.map(|track| self.who(id).health.afflictions[track])
    }

    pub fn weapon(&self, who: CombatantId, name: &str) -> WeaponId {
        self.who(who).weapons.iter().find(|held| held.weapon.name == name).unwrap().id
    }

    pub fn talent(&self, who: CombatantId, name: &str) -> TalentId {
        self.who(who).talents().find(|(_, talent)| talent.name == name).unwrap().0
    }

    /// An attack with a named weapon.
    pub fn attack(&self, who: CombatantId, weapon: &str, target: CombatantId) -> Card {
        use crate::cards::Fill;
        Card::attack(who, Some(target)).arm(Arm::Weapon(self.weapon(who, weapon)))
    }

    /// A talent's own test.
    pub fn own_test(&self, who: CombatantId, name: &str, target: Option<CombatantId>) -> Card {
        Card::talent(self.table(), who, self.talent(who, name), target).unwrap()
    }

    /// The last sentence of the log.
    /// What is under the last sentence of the log.
    pub fn sums(&self) -> String {
        self.0.log.last().unwrap().details.iter().map(|line| line.text()).collect::<Vec<_>>().join(" ")
    }

    pub fn said(&self) -> String {
        self.0.log.last().unwrap().sentence.text()
    }
}

pub fn going(who: CombatantId, zone: ZoneId, gait: Gait) -> Movement {
    Movement { who, to: Some(zone.into()), contact: None, gait }
}
