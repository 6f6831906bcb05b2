//! The Nuclear Renaissance campaign ledger.

use std::fs;

use jeddak::dice::Dice;
use jeddak::other_games::nuclear_renaissance::Outcome::{Draw, Loss, Win};
use jeddak::other_games::nuclear_renaissance::*;
use jeddak::other_games::{Kind, MoveContext, OtherGame, Refusal};
use jeddak::page::Paper;
use jeddak::store::files;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{new_game, read, sample_path, state};
use crate::mutation::spoil;
use crate::pdf::reader;
use crate::typed_files::Loaded;

const A: GangId = GangId(1);
const B: GangId = GangId(2);
const C: GangId = GangId(3);
const D: GangId = GangId(4);
const BOSS: ModelId = ModelId(1);
const TRUCK: ModelId = ModelId(2);

struct Club(OtherGame);

fn item(name: &str, cost: u16) -> Purchase {
    Purchase { name: name.into(), cost }
}

impl Club {
    /// Gangs A, B and so on, of these worths. Each has a boss of 400, a truck of 100 and the rest in its stash.
    fn of(worths: &[u16]) -> Self {
        let mut club = Self(new_game(Kind::NuclearRenaissance));
        for (worth, name) in worths.iter().zip(["A", "B", "C", "D"]) {
            club.play(|it, cx| {
                let id = it.add_gang(name)?;
                it.recruit(id, ModelKind::Character, item("Boss", 400), cx)?;
                it.recruit(id, ModelKind::Vehicle, item("Truck", 100), cx)?;
                it.found(id, cx)?;
                it.correct_stash(id, worth - 500, cx)
            });
        }
        club
    }

    fn it(&self) -> &Campaign {
        state(&self.0)
    }

    fn gang(&self, id: GangId) -> &Gang {
        self.it().gang(id).unwrap()
    }

    #[track_caller]
    fn play<T>(&mut self, play: impl FnOnce(&mut Campaign, &mut MoveContext) -> Result<T, Refusal>) -> T {
        self.0.play(play).unwrap()
    }

    #[track_caller]
    fn refuses<T>(&mut self, why: &str, play: impl FnOnce(&mut Campaign, &mut MoveContext) -> Result<T, Refusal>) {
        super::refuses(&mut self.0, why, play);
    }

    #[track_caller]
    fn set(&mut self, change: impl FnOnce(&mut Campaign)) {
        self.play(|it, _| {
            change(it);
            Ok(())
        });
    }

    #[track_caller]
    fn claim(&mut self, id: GangId, change: impl FnOnce(&mut Claim)) {
        self.play(|it, _| it.amend_claim(id, change));
    }

    #[track_caller]
    fn begin(&mut self, gangs: &[GangId]) {
        gangs.iter().for_each(|&id| self.play(|it, _| it.line_up(id)));
        self.play(Campaign::begin_after_game);
    }

    /// Every die that is still due shows a 1.
    #[track_caller]
    fn finish(&mut self) {
        for claim in self.it().after_game.clone().unwrap().claims {
            let due = claim.dice_to_roll(&self.it().income(claim.gang).unwrap());
            if due > 0 {
                self.play(|it, cx| it.roll_income(claim.gang, &"1 ".repeat(due), cx));
            }
        }
        self.play(Campaign::enter_game);
    }

    /// A against B, with this result for A.
    #[track_caller]
    fn duel(&mut self, outcome: Outcome) {
        self.begin(&[A, B]);
        self.play(|it, _| it.declare(A, outcome));
        self.finish();
    }

    /// A has beaten B, and no dice are rolled yet.
    fn after_a_win() -> Self {
        let mut club = Self::of(&[650, 650]);
        club.begin(&[A, B]);
        club.play(|it, _| it.declare(A, Win));
        club
    }

    /// Marks a model hurt, and lets it recover.
    #[track_caller]
    fn hurt(&mut self, id: GangId, model: ModelId) {
        self.play(|it, _| it.mark_casualty(id, model, Health::Hurt));
        self.play(|it, _| it.casualty_mut(id, model).map(|casualty| casualty.fate = Some(Fate::Recovers)));
    }

    fn formula(&self, id: GangId) -> String {
        self.it().income(id).unwrap().formula()
    }
}

#[test]
fn a_new_gang_keeps_up_to_thirty_of_what_it_does_not_spend() {
    for (cost, stash, lost) in [(610, 30, 10), (635, 15, 0), (619, 30, 1), (620, 30, 0), (621, 29, 0), (650, 0, 0)] {
        let mut club = Club::of(&[]);
        club.play(|it, _| it.add_gang("A"));
        club.play(|it, cx| it.recruit(A, ModelKind::Character, item("Boss", cost), cx));
        assert_eq!(club.gang(A).founding(), Founding { stash, lost });
        club.play(|it, cx| it.found(A, cx));
        assert_eq!((club.gang(A).stash, club.gang(A).worth()), (stash, 650 - lost));
    }
}

#[test]
fn a_gang_that_cannot_be_is_refused() {
    let mut club = Club::of(&[650]);
    club.refuses("give the gang a name", |it, _| it.add_gang(" "));
    club.refuses("already a gang called a", |it, _| it.add_gang("a"));
    club.refuses("joined already", |it, cx| it.found(A, cx));
    club.play(|it, _| it.add_gang("B"));
    club.refuses("at least one character", |it, cx| it.found(B, cx));
    club.refuses("have not joined", |it, _| it.line_up(B));
    club.refuses("have 650 to spend", |it, cx| it.recruit(B, ModelKind::Character, item("Boss", 651), cx));
    club.play(|it, cx| it.recruit(B, ModelKind::Character, item("Boss", 600), cx));
    club.refuses("not 651", |it, cx| it.correct_cost(B, BOSS, 651, cx));
    club.play(|it, cx| it.dismiss(B, BOSS, cx));
    assert_eq!(club.gang(B).to_spend(), 650);
    for cost in ["", "-1", "2.5", "ten", "10000"] {
        assert!(Purchase::typed("Gun", cost).is_err(), "{cost}");
    }
    assert!(Purchase::typed(" ", "5").is_err());
    assert_eq!(Purchase::typed(" Gun ", " 9999"), Ok(item("Gun", 9999)));
}

#[test]
fn spending_moves_points_from_the_stash_to_the_roster() {
    let mut club = Club::of(&[560, 650]);
    let second = club.play(|it, cx| it.recruit(A, ModelKind::Character, item("Boss", 40), cx));
    assert_eq!(club.gang(A).model(second).unwrap().name, "Boss 2");
    club.refuses("costs 21 points, and A have 20", |it, cx| it.upgrade(A, BOSS, item("Gun", 21), cx));
    club.play(|it, cx| it.upgrade(A, BOSS, item("Gun", 20), cx));
    assert_eq!((club.gang(A).stash, club.gang(A).worth()), (0, 560));
    club.refuses("no such upgrade", |it, cx| it.discard(A, BOSS, 1, cx));
    club.play(|it, cx| it.discard(A, BOSS, 0, cx));
    club.play(|it, cx| it.dismiss(A, second, cx));
    assert_eq!((club.gang(A).stash, club.gang(A).worth()), (0, 500));

    club.begin(&[A, B]);
    club.refuses("in the ledger first", |it, cx| it.upgrade(B, BOSS, item("Gun", 1), cx));
    club.refuses("in the ledger first", |it, cx| it.remove_gang(B, cx));
    club.play(Campaign::cancel_after_game);
    club.duel(Draw);
    club.refuses("has their games", |it, cx| it.remove_gang(B, cx));
}

#[test]
fn each_result_has_its_dice_and_its_campaign_points() {
    for (outcome, dice, points) in [(Win, [8, 6], [3, 1]), (Draw, [7, 7], [2, 2]), (Loss, [6, 8], [1, 3])] {
        let mut club = Club::of(&[650, 650]);
        club.duel(outcome);
        assert_eq!([A, B].map(|id| club.gang(id).worth() - 650), dice);
        assert_eq!([A, B].map(|id| club.it().campaign_points(id).for_results), points);
    }
}

#[test]
fn weaker_gangs_get_a_die_for_each_full_ten_if_they_did_something() {
    let mut club = Club::of(&[650, 700, 780]);
    club.begin(&[A, B, C]);
    club.play(|it, _| it.declare(A, Draw));
    assert_eq!(club.it().after_game.as_ref().unwrap().threshold().points(), 710);
    assert_eq!([A, B, C].map(|id| club.formula(id)), ["7d10"; 3]);
    for deed in Deed::ALL {
        [A, B, C].into_iter().for_each(|id| club.claim(id, |claim| claim.deed = Some(deed)));
        assert_eq!([A, B, C].map(|id| club.formula(id)), ["13d10", "8d10", "7d10"]);
    }
    for (other, dice) in [(650, 0), (669, 0), (670, 1), (689, 1), (690, 2)] {
        assert_eq!(Threshold(vec![650, other]).dice(650), dice, "{other}");
    }
    assert_eq!(Threshold(vec![650, 669]).working(), "Weakling Threshold: (650 + 669) ÷ 2 = 659, rounded down");
}

#[test]
fn loot_is_points_or_dice() {
    let mut club = Club::after_a_win();
    let loot = Loot { carried: 1, characters: 1, vehicles: 2, equipment: 1, dice: 0 };
    club.claim(A, |claim| (claim.loot, claim.wipeouts) = (loot, 1));
    assert_eq!((loot.tokens(), club.formula(A).as_str()), (7, "9d10 + 14"));
    club.claim(A, |claim| claim.loot.dice = 2);
    assert_eq!(club.formula(A), "11d10 + 2");
    assert_eq!(club.it().income(A).unwrap().working(), "Dice: 8 win + 2 loot + 1 wipeout. Points: 2 loot.");
    club.refuses("cannot trade 9 Loot Tokens out of 7", |it, _| it.amend_claim(A, |claim| claim.loot.dice = 3));
    club.refuses("wipeouts must be from 0 to 1", |it, _| it.amend_claim(A, |claim| claim.wipeouts = 2));

    let traded = |carried| Loot { carried, dice: 1, ..Loot::default() };
    club.refuses("cannot trade 3", |it, _| it.amend_claim(B, |claim| claim.loot = traded(2)));
    club.claim(B, |claim| (claim.loot, claim.scenario_dice, claim.scenario_points) = (traded(3), 2, 15));
    assert_eq!(club.formula(B), "9d10 + 15");
    club.hurt(B, BOSS);
    club.finish();
    assert_eq!([A, B].map(|id| club.gang(id).worth()), [663, 674]);
}

#[test]
fn one_die_is_rerolled_once_a_game() {
    let mut club = Club::after_a_win();
    club.refuses("roll the income first", |it, cx| it.reroll(B, 0, "", cx));
    club.refuses("a d10 has no 11", |it, cx| it.roll_income(B, "1 2 3 4 5 11", cx));
    club.refuses("6 faces, not 5", |it, cx| it.roll_income(B, "1 2 3 4 5", cx));
    club.play(|it, cx| it.roll_income(B, "10 2 3 4 5 6", cx));
    club.refuses("rolled all their dice", |it, cx| it.roll_income(B, "", cx));
    assert_eq!(club.it().claim(B).unwrap().lowest_die(&club.it().income(B).unwrap()), 1);
    club.refuses("no such die", |it, cx| it.reroll(B, 6, "", cx));
    club.play(|it, cx| it.reroll(B, 1, "1", cx));
    assert_eq!(club.it().score(B).unwrap().income(), 29);
    club.refuses("used their one re-roll", |it, cx| it.reroll(B, 2, "", cx));
    club.finish();

    club.begin(&[A, B]);
    club.play(|it, _| it.declare(A, Win));
    club.play(|it, cx| it.roll_income(A, "", cx));
    club.play(|it, cx| it.reroll(A, 0, "", cx));
    club.refuses("used their one re-roll", |it, cx| it.reroll(A, 1, "", cx));
}

#[test]
fn a_changed_claim_keeps_the_dice_that_were_rolled() {
    let mut club = Club::after_a_win();
    club.play(|it, cx| it.roll_income(B, "1 2 3 4 5 6", cx));
    club.claim(B, |claim| claim.wipeouts = 1);
    assert_eq!(club.it().score(B), None);
    club.play(|it, cx| it.roll_income(B, "7", cx));
    for (wipeouts, income) in [(0, 21), (1, 28)] {
        club.claim(B, |claim| claim.wipeouts = wipeouts);
        assert_eq!(club.it().score(B).unwrap().income(), income);
    }
    club.play(|it, cx| it.clear_dice(B, cx));
    assert_eq!(club.it().score(B), None);
}

#[test]
fn the_trade_of_loot_stands_once_the_dice_are_rolled() {
    let mut club = Club::after_a_win();
    club.claim(B, |claim| claim.loot = Loot { carried: 6, dice: 1, ..Loot::default() });
    club.play(|it, cx| it.roll_income(B, "5 5 5 5 5 5 1", cx));
    let stands = |club: &mut Club| {
        for dice in [0, 2] {
            club.refuses("trade of Loot Tokens stands", |it, _| it.amend_claim(B, |claim| claim.loot.dice = dice));
        }
    };
    stands(&mut club);
    club.claim(B, |claim| claim.loot.carried = 7);
    assert_eq!(club.it().score(B).unwrap().income(), 39, "a token that was overlooked is still paid");
    club.play(|it, cx| it.clear_dice(B, cx));
    stands(&mut club);

    let mut released = Club(read(&sample_text()).unwrap());
    released.refuses("stands", |it, _| it.amend_claim(A, |claim| claim.loot.dice = 0));
}

#[test]
fn no_die_of_jeddaks_is_rolled_twice() {
    let mut club = Club::after_a_win();
    club.play(|it, cx| it.roll_income(A, "", cx));
    club.refuses("typed in", |it, cx| it.clear_dice(A, cx));
    club.play(|it, cx| it.roll_income(B, "1 2 3 4 5 6", cx));
    club.play(|it, cx| it.reroll(B, 0, "", cx));
    club.refuses("typed in", |it, cx| it.clear_dice(B, cx));

    club.set(|it| it.vehicle_recovery = house_table());
    club.play(|it, _| it.mark_casualty(B, TRUCK, Health::Hurt));
    club.play(|it, cx| it.roll_recovery(B, TRUCK, "1", cx));
    club.play(|it, _| it.mark_casualty(B, TRUCK, Health::Unhurt));
    assert_eq!(club.it().score(B).unwrap().lost(), 0);
    club.play(|it, _| it.mark_casualty(B, TRUCK, Health::Hurt));
    club.refuses("already", |it, cx| it.roll_recovery(B, TRUCK, "", cx));
    assert_eq!(club.it().score(B).unwrap().lost(), 100);
}

#[test]
fn hurting_every_character_of_a_lone_opponent_earns_the_wipeout_die() {
    let mut club = Club::of(&[650, 650]);
    let mutt = club.play(|it, cx| it.recruit(B, ModelKind::Character, item("Mutt", 50), cx));
    club.begin(&[A, B]);
    club.play(|it, _| it.declare(A, Win));
    [TRUCK, BOSS].into_iter().for_each(|model| club.hurt(B, model));
    assert_eq!(club.formula(A), "8d10");
    club.hurt(B, mutt);
    club.play(|it, _| it.mark_casualty(B, TRUCK, Health::Unhurt));
    assert_eq!([A, B].map(|id| club.formula(id)), ["9d10", "6d10"]);
    club.play(|it, _| it.mark_casualty(B, mutt, Health::Unhurt));
    assert_eq!(club.formula(A), "8d10");
    club.claim(A, |claim| claim.wipeouts = 1);
    club.refuses("every character of the gang that A wiped out", Campaign::enter_game);
}

#[test]
fn among_several_gangs_a_wipeout_is_pointed_out_and_goes_to_one() {
    let mut club = Club::of(&[650, 650, 650]);
    club.begin(&[A, B, C]);
    club.play(|it, _| it.declare(A, Win));
    club.hurt(C, BOSS);
    assert_eq!([A, B, C].map(|id| club.it().wipeouts_open_to(id)), [vec![C], vec![C], vec![]]);
    club.claim(B, |claim| claim.wipeouts = 1);
    assert_eq!(club.it().wipeouts_open_to(A), []);
    for (id, why) in [(A, "only one gang"), (C, "that C wiped out")] {
        club.claim(id, |claim| claim.wipeouts = 1);
        club.refuses(why, Campaign::enter_game);
        club.claim(id, |claim| claim.wipeouts = 0);
    }
    club.finish();
    assert_eq!([A, B, C].map(|id| club.gang(id).worth()), [658, 657, 656]);
}

#[test]
fn a_game_is_entered_only_when_it_is_whole() {
    let mut club = Club::of(&[650, 650, 650]);
    club.refuses("no game", Campaign::enter_game);
    club.play(|it, _| it.line_up(A));
    club.refuses("at least two gangs", Campaign::begin_after_game);
    club.begin(&[B, C]);
    club.refuses("open game", Campaign::begin_after_game);
    club.refuses("open game", Campaign::end_week);
    club.refuses("who won", Campaign::enter_game);
    club.refuses("who won", |it, cx| it.roll_income(A, "", cx));
    for (id, outcome, why) in [
        (A, Loss, "result for B"),
        (B, Win, "income of A"),
        (C, Draw, "a draw takes two"),
        (C, Win, "income of A"),
        (A, Win, "all fare alike"),
    ] {
        club.play(|it, _| it.declare(id, outcome));
        club.refuses(why, Campaign::enter_game);
    }
    club.play(|it, _| it.declare(C, Loss));
    club.play(|it, cx| it.roll_income(A, "", cx));
    club.play(|it, _| it.mark_casualty(A, BOSS, Health::Hurt));
    club.refuses("what becomes of Boss", Campaign::enter_game);
    club.play(|it, _| it.mark_casualty(A, BOSS, Health::Unhurt));
    club.finish();
    assert_eq!(club.it().games[0].scores.len(), 3);
}

fn house_table() -> RecoveryTable {
    let rows = [(2, Fate::Lost, "Dead"), (4, Fate::Scarred, "Limp"), (8, Fate::Recovers, "")];
    let rows = rows.map(|(up_to, fate, effect)| RecoveryRow { up_to, fate, effect: effect.into() });
    RecoveryTable { rows: rows.into(), ..RecoveryTable::default() }
}

#[test]
fn recovery_follows_the_clubs_table() {
    use Fate::{Lost, Recovers, Scarred};
    for (face, fate) in [(1, Lost), (2, Lost), (3, Scarred), (4, Scarred), (5, Recovers), (8, Recovers), (9, Recovers)]
    {
        let mut club = Club::after_a_win();
        club.set(|it| it.character_recovery = house_table());
        club.refuses("was not hurt", |it, cx| it.roll_recovery(B, BOSS, "", cx));
        club.play(|it, _| it.mark_casualty(B, BOSS, Health::Hurt));
        club.refuses("a d10 has no 12", |it, cx| it.roll_recovery(B, BOSS, "12", cx));
        club.play(|it, cx| it.roll_recovery(B, BOSS, &face.to_string(), cx));
        club.refuses("already", |it, cx| it.roll_recovery(B, BOSS, "", cx));
        club.finish();
        let injuries = club.gang(B).model(BOSS).map(|boss| boss.injuries.concat());
        let expected = match fate {
            Lost => (None, 256),
            Scarred => (Some("Limp"), 656),
            Recovers => (Some(""), 656),
        };
        assert_eq!((injuries.as_deref(), club.gang(B).worth()), expected, "{face}");
        assert_eq!(club.it().games[0].scores[1].worth_after(), expected.1);
    }
}

#[test]
fn without_a_table_the_fate_is_chosen_and_a_loss_takes_its_upgrades() {
    let mut club = Club::of(&[650, 650]);
    club.play(|it, cx| it.upgrade(B, TRUCK, item("Ram", 20), cx));
    club.begin(&[A, B]);
    club.play(|it, _| it.declare(A, Win));
    club.play(|it, _| it.mark_casualty(B, TRUCK, Health::Hurt));
    club.play(|it, cx| it.roll_recovery(B, TRUCK, "3", cx));
    assert_eq!(club.it().claim(B).unwrap().casualties[0].fate, None);
    club.claim(B, |claim| claim.casualties[0].fate = Some(Fate::Lost));
    club.finish();
    assert_eq!(club.it().games[0].scores[1].worth_working(), "650 + 6 − 120 = 536");
}

#[test]
fn results_add_up_and_worth_counts_once() {
    let mut club = Club::of(&[650, 650]);
    [Win, Win, Loss].into_iter().for_each(|outcome| club.duel(outcome));
    for (worth, points) in [(699, 13), (700, 14), (799, 14), (800, 15)] {
        club.play(|it, cx| it.correct_stash(A, worth - 500, cx));
        assert_eq!(club.it().campaign_points(A).total(), points);
    }
    assert_eq!(club.it().standings()[0].record, [2, 0, 1]);
    let running: Vec<_> = club.it().running_points().iter().map(|game| game[0].total()).collect();
    assert_eq!(running, [9, 12, 13]);
}

#[test]
fn level_gangs_share_a_place() {
    let club = Club::of(&[600, 700, 799, 500]);
    let order: Vec<_> = club.it().standings().iter().map(|standing| (standing.place, standing.gang.id)).collect();
    assert_eq!(order, [(1, C), (1, B), (3, A), (4, D)]);
}

#[test]
fn the_lowest_of_those_playing_picks_and_a_tie_is_rolled_off() {
    let mut club = Club::of(&[650, 650, 650, 700]);
    [A, D].into_iter().for_each(|id| club.play(|it, _| it.line_up(id)));
    assert_eq!(club.it().choosers(), [A]);
    club.refuses("no tie", |it, cx| it.roll_for_scenario("", cx));
    [B, C].into_iter().for_each(|id| club.play(|it, _| it.line_up(id)));
    club.refuses("3 faces, not 2", |it, cx| it.roll_for_scenario("1 2", cx));
    club.play(|it, cx| it.roll_for_scenario("3 9 9", cx));
    assert_eq!(club.it().choosers(), [B, C]);
    club.play(|it, cx| it.roll_for_scenario("1 2", cx));
    assert_eq!(club.it().choosers(), [C]);
    club.play(|it, cx| it.correct_stash(A, 0, cx));
    assert_eq!(club.it().choosers(), [A]);
}

#[test]
fn the_club_chooses_the_roll_off_die() {
    let mut club = Club::of(&[650, 650]);
    [A, B].into_iter().for_each(|id| club.play(|it, _| it.line_up(id)));
    club.set(|it| it.roll_off_sides = 20);
    club.play(|it, cx| it.roll_for_scenario("20 20", cx));
    club.set(|it| it.roll_off_sides = 6);
    club.refuses("a d6 has no 7", |it, cx| it.roll_for_scenario("7 1", cx));
    club.play(|it, cx| it.roll_for_scenario("6 1", cx));
    assert_eq!(club.it().choosers(), [A]);
}

#[test]
fn the_campaign_ends_as_agreed() {
    let mut club = Club::of(&[650, 650]);
    club.set(|it| it.end = End::Nights(2));
    club.play(Campaign::end_night);
    assert_eq!(club.it().verdict(), None);
    club.play(Campaign::end_night);
    assert_eq!(club.it().verdict().unwrap(), "A and B share the campaign with 6 Campaign Points");
    club.refuses("is over", Campaign::begin_after_game);

    club.set(|it| it.end = End::Weeks(1));
    club.duel(Loss);
    club.play(Campaign::end_week);
    assert_eq!(club.it().verdict().unwrap(), "B win the campaign with 9 Campaign Points");

    club.play(|it, cx| it.correct_stash(A, 500, cx));
    for (points, winners) in [(1001, vec![]), (1000, vec![A])] {
        club.set(|it| it.end = End::GangPoints(points));
        assert_eq!(club.it().winners(), winners);
    }
    for end in club.it().possible_ends() {
        club.set(|it| it.end = end);
        assert!(!club.it().is_over(), "{end:?}");
    }
}

#[test]
fn margins_decide_a_smear_and_a_tin_opener() {
    for (target, margin, hit) in [
        (Target::Character, -1, Hit::NotBeaten),
        (Target::Character, 0, Hit::NotBeaten),
        (Target::Character, 1, Hit::Ordinary),
        (Target::Character, 9, Hit::Ordinary),
        (Target::Character, 10, Hit::SmearOfJuices),
        (Target::Upgrade, 5, Hit::Ordinary),
        (Target::Upgrade, 6, Hit::UpgradeDamaged),
        (Target::Upgrade, 10, Hit::UpgradeDamaged),
        (Target::Armour, 6, Hit::ArmourHolds),
    ] {
        assert_eq!(Hit::judge(target, (5 + margin) as u8, 5), (margin, hit));
    }
}

/// Four gangs on their third night, halfway through the sums of a game.
fn sample() -> Club {
    let mut club = Club::of(&[]);
    (club.0.id, club.0.name) = ("nuclear-renaissance".into(), "The Slag Flats League".into());
    let gangs = [
        ("Rust Dogs", [("Mother Rust", 140), ("Sprocket", 95), ("Fleabag", 80), ("Mutt", 70), ("Kennel", 215)]),
        ("Glow Worms", [("Old Wick", 150), ("Fuse", 90), ("Ember", 85), ("Grub", 60), ("Burrower", 190)]),
        ("Tin Saints", [("Abbot", 160), ("Bellows", 100), ("Censer", 75), ("Novice", 55), ("Reliquary", 225)]),
        ("Ash Hares", [("Longshanks", 135), ("Thumper", 110), ("Twitch", 90), ("Kit", 65), ("Bolthole", 210)]),
    ];
    for (name, roster) in gangs {
        club.play(|it, cx| {
            let id = it.add_gang(name)?;
            for (place, (name, cost)) in roster.into_iter().enumerate() {
                let kind = if place == 4 { ModelKind::Vehicle } else { ModelKind::Character };
                it.recruit(id, kind, item(name, cost), cx)?;
            }
            it.upgrade(id, ModelId(1), item("Shotgun", 20), cx)?;
            it.upgrade(id, ModelId(2), item("Mechanic", 15), cx)?;
            it.found(id, cx)
        });
    }
    club.set(|it| it.end = End::Weeks(6));
    for (night, gangs, scenario) in [(1, &[A, B][..], 0), (1, &[C, D], 2), (2, &[A, C, D], 1)] {
        if night > club.it().night {
            club.play(Campaign::end_week);
        }
        club.set(|it| it.lineup.scenario = SCENARIOS[scenario].into());
        club.begin(gangs);
        club.play(|it, _| it.declare(gangs[0], Win));
        club.claim(gangs[0], |claim| claim.loot.carried = 2);
        let (fate, effect) = if scenario == 2 { (Fate::Lost, "") } else { (Fate::Scarred, "Bad knee") };
        let casualty = Casualty { model: ModelId(4), roll: None, fate: Some(fate), effect: effect.into() };
        club.claim(gangs[1], |claim| claim.casualties.push(casualty));
        gangs.iter().for_each(|&id| club.play(|it, cx| it.roll_income(id, "", cx)));
        club.play(Campaign::enter_game);
    }
    club.play(|it, cx| it.upgrade(A, ModelId(5), item("Ram", 25), cx));
    club.play(Campaign::end_week);
    club.set(|it| it.lineup.scenario = SCENARIOS[3].into());
    club.begin(&[A, B]);
    club.play(|it, _| it.declare(A, Win));
    let loot = Loot { carried: 4, characters: 1, vehicles: 1, equipment: 0, dice: 2 };
    club.claim(A, |claim| (claim.loot, claim.wipeouts) = (loot, 1));
    club.play(|it, cx| it.roll_income(A, "", cx));
    club.claim(B, |claim| claim.deed = Some(Deed::CloseCombat));
    club.play(|it, _| it.mark_casualty(B, ModelId(2), Health::Hurt));
    club
}

fn sample_text() -> String {
    fs::read_to_string(sample_path("nuclear-renaissance")).unwrap()
}

#[test]
fn the_sample_opens_and_plays_on() {
    let mut club = Club(read(&sample_text()).unwrap());
    assert_eq!(club.formula(A), "11d10 + 2");
    club.refuses("the gang that Rust Dogs wiped out", Campaign::enter_game);
    (1..=4).for_each(|model| club.hurt(B, ModelId(model)));
    club.finish();
    assert_eq!((club.it().standings()[0].gang.title(), club.it().games.len()), ("Rust Dogs", 4));
}

#[test]
fn a_file_that_makes_no_sense_is_refused() {
    let file = |game: &str| read(&format!("NuclearRenaissance(name: \"Ours\", game: ({game}))"));
    let gangs = r#"gangs: [(id: 1, name: "A", founded: true), (id: 2, name: "B", founded: true)]"#;
    let open = |claim: &str| format!("{gangs}, after_game: Some((claims: [(gang: 1, worth: 0), ({claim})]))");
    assert!(file(&open("gang: 2, worth: 0")).is_ok());
    for (game, why) in [
        ("week: 0".into(), "the week"),
        ("end: Nights(0)".into(), "agreed end"),
        ("roll_off_sides: 1".into(), "from 2 to 100"),
        ("games: [(week: 1, night: 0, scores: [])]".into(), "the night"),
        (gangs.replace("id: 2", "id: 1"), "two gangs have the id 1"),
        (gangs.replace("id: 2", "id: 2, stash: 4294967295"), "the stash"),
        (format!("{gangs}, lineup: (gangs: [3])"), "gang 3"),
        (format!("{gangs}, games: [(week: 1, night: 1, scores: [])]"), "number of gangs"),
        (open("gang: 2, worth: 4294967295"), "worth"),
        (open("gang: 2, worth: 0, faces: [11]"), "a face"),
        (open("gang: 2, worth: 0, reroll: Some((die: 0, was: 1))"), "re-rolled"),
        (open("gang: 2, worth: 0, casualties: [(model: 9)]"), "B: there is no model 9"),
        ("vehicle_recovery: (sides: 0)".into(), "sides"),
        ("vehicle_recovery: (rows: [(up_to: 3), (up_to: 3)])".into(), "go higher"),
    ] {
        let error = file(&game).unwrap_err();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn the_results_sheet_and_the_rosters_are_printed() {
    let club = sample();
    for paper in Paper::ALL {
        let pages = reader::printed(&club.0.pages(paper));
        reader::assert_tidy(&pages);
        assert_eq!(pages.len(), 5);
        let sum = club.it().games[1].scores[1].worth_working();
        for (page, words) in [(0, "Week 3 of 6"), (0, "1. Rust Dogs"), (0, &sum), (1, "Ram 25"), (2, "Bad knee")] {
            let text = reader::text(&pages[page..=page]);
            assert!(text.contains(words), "no {words} in {text}");
        }
        assert_eq!(club.it().results_sheet("Ours", paper).pages.len(), 1);
        assert!(reader::text(&reader::printed(&club.it().roster_sheet(C, "Ours", paper))).contains("Reliquary"));
        reader::assert_tidy(&reader::printed(&Club::of(&[]).0.pages(paper)));
    }
}

/// Makes moves at random, some of them for gangs and models that are not there.
fn play_at_random(club: &mut Club, seed: u64, moves: usize) {
    let mut dice = Dice::seeded(seed);
    for _ in 0..moves {
        let before = club.it().clone();
        let gang = before.gangs.get(usize::from(dice.roll(5) - 1));
        let model = gang.and_then(|gang| gang.roster.get(usize::from(dice.roll(3) - 1)));
        let (id, model) = (gang.map_or(GangId(0), |gang| gang.id), model.map_or(ModelId(0), |model| model.id));
        let (choice, small) = (dice.roll(24), dice.roll(6) - 1);
        let _ = club.0.play(|it: &mut Campaign, cx| match choice {
            1 | 2 if small > 0 => it.line_up(id),
            1 | 2 => {
                it.lineup.leave_out(id);
                Ok(())
            }
            3 => it.roll_for_scenario("", cx),
            4 => it.begin_after_game(cx),
            5 | 6 => it.declare(id, Outcome::ALL[usize::from(small % 3)]),
            7 => it.amend_claim(id, |claim| (claim.loot.carried, claim.loot.dice) = (small, small % 2)),
            8 => it.amend_claim(id, |claim| claim.deed = Some(Deed::Bard)),
            9..=11 => it.roll_income(id, "", cx),
            12 => it.reroll(id, small.into(), "", cx),
            13 => it.mark_casualty(id, model, if small > 2 { Health::Hurt } else { Health::Unhurt }),
            14 => it.roll_recovery(id, model, "", cx),
            15 => it.recruit(id, ModelKind::Character, item("Ganger", 60), cx).map(drop),
            16 => it.upgrade(id, model, item("Gun", 10), cx),
            17 if small > 2 => it.end_week(cx),
            17 => it.end_night(cx),
            18 => it.casualty_mut(id, model).map(|casualty| casualty.fate = Some(Fate::ALL[usize::from(small % 3)])),
            19 if small == 0 => it.dismiss(id, model, cx),
            19 => it.found(id, cx),
            20 => {
                it.end = it.possible_ends()[usize::from(small % 4)];
                Ok(())
            }
            _ => it.enter_game(cx),
        });
        for score in club.it().games[before.games.len()..].iter().flat_map(|game| &game.scores) {
            let earned = before.gang(score.gang).unwrap().worth() + score.income();
            assert_eq!(club.gang(score.gang).worth(), earned - score.lost());
        }
    }
    assert_eq!(read(&files::to_text(&club.0).unwrap()).as_ref(), Ok(&club.0));
    assert!(!club.0.pages(Paper::A4).pages.is_empty());
}

#[test]
fn random_play_keeps_the_books_straight() {
    let mut club = Club::of(&[650, 650, 700]);
    club.set(|it| (it.character_recovery, it.vehicle_recovery) = (house_table(), house_table()));
    play_at_random(&mut club, 7, 5000);
    assert!(club.it().games.len() > 3, "{}", club.it().games.len());
    reader::assert_tidy(&reader::printed(&club.0.pages(Paper::A4)));
}

/// `JEDDAK_SEEDS=20` tries twenty times as many.
#[test]
fn a_spoilt_sample_plays_on() {
    let seeds = 4 * std::env::var("JEDDAK_SEEDS").map_or(1, |times| times.parse().unwrap());
    let (sample, mut played) = (sample_text(), 0);
    for seed in 0..seeds {
        if let Some((_, Loaded::Other(game))) = spoil(&sample, 30, &mut Xoshiro256PlusPlus::seed_from_u64(seed)) {
            println!("seed {seed}");
            play_at_random(&mut Club(game), seed, 400);
            played += 1;
        }
    }
    assert!(played > seeds / 2, "only {played} of {seeds} loaded");
}
