//! MORE: pools, odds, contests, the clock and the pages.

use jeddak::dice::Dice;
use jeddak::other_games::more::ContestKind::*;
use jeddak::other_games::more::Seat::{Actor, Opponent};
use jeddak::other_games::more::*;
use jeddak::other_games::{Kind, MoveContext, OtherGame, Refusal};
use jeddak::page::Paper;
use jeddak::store::files;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{new_game, read, sample_path, state};
use crate::mutation::spoil;
use crate::pdf::reader;
use crate::typed_files::Loaded;

const THIEF: FigureId = FigureId(1);
const GHOUL: FigureId = FigureId(2);

struct Evening(OtherGame);

fn pools(combat: u8, stealth: u8, will: u8) -> Traits {
    Traits::Pools(Pools { combat, stealth, will, perception: 2 })
}

fn figure(name: &str, side: Side, traits: Traits) -> Figure {
    Figure { name: name.into(), side, traits, toughness: 8, ..Figure::default() }
}

fn typed(actor: &[&str], opponent: &[&str]) -> Typed {
    [actor, opponent].map(|boxes| [0, 1, 2].map(|index| boxes.get(index).copied().unwrap_or_default().into()))
}

impl Evening {
    /// A thief with 4 of everything, against a set ghoul with Perception 3 and 2 of the rest.
    fn new(kind: ContestKind) -> Self {
        let mut evening = Self(new_game(Kind::More));
        evening.edit(|delve| {
            delve.add(figure("Thief", Side::Party, pools(4, 4, 4)));
            delve.add(figure("Ghoul", Side::Monsters, Traits::Set(Ratings { perception: 3, ..Ratings::average() })));
            delve.contest.choose(kind);
        });
        evening
    }

    fn delve(&self) -> &Delve {
        state(&self.0)
    }

    fn who(&self, id: FigureId) -> &Figure {
        self.delve().figure(id).unwrap()
    }

    fn dice(&self, seat: Seat) -> [u8; 3] {
        self.delve().matchup().unwrap().hand(seat).dice()
    }

    #[track_caller]
    fn edit<T>(&mut self, edit: impl FnOnce(&mut Delve) -> T) -> T {
        self.0.play(|delve, _| Ok(edit(delve))).unwrap()
    }

    #[track_caller]
    fn play(&mut self, play: impl FnOnce(&mut Delve, &mut MoveContext)) {
        let play = |delve: &mut Delve, cx: &mut MoveContext| {
            play(delve, cx);
            Ok(())
        };
        self.0.play(play).unwrap();
    }

    /// Returns the headline.
    #[track_caller]
    fn roll(&mut self, actor: &[&str], opponent: &[&str]) -> String {
        self.0.play(|delve: &mut Delve, cx| delve.resolve(&typed(actor, opponent), cx)).unwrap();
        self.delve().outcome.clone().unwrap().headline
    }

    /// Returns the event, if there is one.
    #[track_caller]
    fn explore(&mut self, check: &str, pick: &str) -> Option<String> {
        self.0.play(|delve: &mut Delve, cx| delve.explore(check, pick, cx)).unwrap();
        self.delve().clock.last_turn.clone().unwrap().event
    }

    fn area(&mut self, name: &str, every: u8, on_a_one: bool, events: &[&str]) -> AreaId {
        self.edit(|delve| {
            let (id, events) = (delve.add_area(), events.iter().map(|&event| event.into()).collect());
            *delve.here_mut().unwrap() = Area { id, name: name.into(), every, on_a_one, events, waited: 0 };
            id
        })
    }

    #[track_caller]
    fn refuses(&mut self, words: &str, play: impl FnOnce(&mut Delve, &mut MoveContext) -> Result<(), Refusal>) {
        super::refuses(&mut self.0, words, play);
    }

    #[track_caller]
    fn refuses_edit(&mut self, words: &str, edit: impl FnOnce(&mut Delve)) {
        self.refuses(words, |delve, _| {
            edit(delve);
            Ok(())
        });
    }

    #[track_caller]
    fn refuses_roll(&mut self, words: &str, actor: &[&str]) {
        self.refuses(words, |delve, cx| delve.resolve(&typed(actor, &[]), cx));
    }
}

#[test]
fn odd_faces_are_successes() {
    assert_eq!(successes(&[1, 2, 3, 5, 6]), 3);
    assert_eq!([1, 2, 3, 4, 5, 6].map(|face| successes(&[face])), [1, 0, 1, 0, 1, 0]);
}

/// The chance of an attribute against an obstacle.
fn chance(ours: u8, theirs: u8) -> Chance {
    let mut delve = Delve::default();
    delve.add(figure("Thief", Side::Party, pools(ours, 1, 1)));
    (delve.contest.kind, delve.contest.obstacle) = (Obstacle, theirs);
    delve.matchup().unwrap().odds(Actor, 0)[0].1
}

#[test]
fn three_dice_beat_two_exactly_half_the_time() {
    assert_eq!(chance(3, 2).fraction(), (1, 2));
    let faces = |throw: u32| [0, 1, 2, 3, 4].map(|die| (throw / 6_u32.pow(die) % 6 + 1) as u8);
    let wins = (0..7776).map(faces).filter(|faces| successes(&faces[..3]) > successes(&faces[3..]));
    assert_eq!(wins.count(), 7776 / 2);
    assert_eq!([(3, 2), (2, 2), (1, 10)].map(|(a, b)| chance(a, b).to_string()), ["50.0%", "31.3%", "<0.1%"]);
}

#[test]
fn the_odds_of_every_pair_of_pools_match_a_count() {
    for (ours, theirs) in (1..=10).flat_map(|ours| (1..=10).map(move |theirs| (ours, theirs))) {
        let all = 1_u32 << (ours + theirs);
        let wins = (0..all).filter(|odd| (odd >> theirs).count_ones() > (odd % (1 << theirs)).count_ones()).count();
        let (ways, of) = chance(ours, theirs).fraction();
        assert_eq!(ways * u128::from(all), wins as u128 * of, "{ours} against {theirs}");
    }
}

/// Whether a hope came true, judged from the game after the roll.
fn came_true(goal: &str, seat: Seat, after: &Delve) -> bool {
    let outcome = after.outcome.as_ref().unwrap();
    let says = |words: &[&str]| words.iter().any(|words| outcome.headline.contains(words));
    let harm = |seat: Seat| after.figure(seat.of([THIEF, GHOUL])).unwrap().harm;
    match goal {
        "Hits" => harm(seat.other()) > 0,
        "Is not hit" => harm(seat) == 0,
        "Closes" | "Gets away" => says(&["closes to", "gets away"]),
        "Holds range" => says(&["is held", "does not get away"]),
        "Catches" => says(&["catches"]),
        "Escapes" => says(&["escapes"]),
        "Keeps footing" => {
            let mut tests = outcome.verdicts.iter().skip(1).filter(|verdict| verdict.seat == seat);
            tests.all(|verdict| verdict.words.contains("avoids") || verdict.words.contains("free"))
        }
        "Is unseen" => !says(&["detect"]),
        "Detects" => says(&["detect"]),
        "Gets past" => says(&["slips past"]),
        "Succeeds" => says(&["succeeds", "overcomes"]),
        "Resists" => says(&["fails", "resists"]),
        _ => panic!("{goal}"),
    }
}

/// Plays the contest once for every way that its dice can fall odd or even.
fn check_by_brute_force(delve: &Delve) {
    let matchup = delve.matchup().unwrap();
    let dice = Seat::BOTH.map(|seat| matchup.hand(seat).dice());
    let all = 1_u32 << dice.as_flattened().iter().sum::<u8>();
    let play = |odd: u32| {
        let mut faces = (0..).map(|die| if odd >> die & 1 == 1 { "3 " } else { "4 " });
        let typed = dice.map(|hand| hand.map(|count| faces.by_ref().take(count.into()).collect()));
        let mut after = delve.clone();
        after.resolve(&typed, &mut MoveContext::new(Dice::seeded(1))).unwrap();
        after
    };
    let futures: Vec<_> = (0..all).map(play).collect();
    for seat in Seat::BOTH {
        for (goal, chance) in matchup.odds(seat, matchup.hand(seat).split) {
            let count = futures.iter().filter(|after| came_true(goal, seat, after)).count();
            let (ways, of) = chance.fraction();
            assert_eq!(ways * u128::from(all), count as u128 * of, "{goal} for {seat:?} in {:?}", delve.contest);
        }
    }
}

#[test]
fn the_odds_of_every_split_match_playing_out_every_throw() {
    let set = Traits::Set(Ratings { attack: 1, control: 1, footing: 1, ..Ratings::average() });
    let terms = [(1, 0, Peril::Hurts), (2, 1, Peril::Traps), (3, 1, Peril::LosesTheChase)];
    for (kind, monster) in ContestKind::ALL.into_iter().flat_map(|kind| [(kind, set), (kind, pools(2, 2, 3))]) {
        for (needed, hazard, peril) in terms {
            let mut delve = Evening::new(kind).delve().clone();
            delve.change(GHOUL, |ghoul| ghoul.traits = monster);
            delve.change(THIEF, |thief| {
                thief.traits = pools(3, 4, 2);
                thief.stance.progress = Some(Progress { towards: kind, gained: needed / 3 });
            });
            delve.contest = Contest { needed, hazard, peril, ..delve.contest };
            let [ours, theirs] = Seat::BOTH.map(|seat| delve.matchup().unwrap().hand(seat).free);
            for (ours, theirs) in (0..=ours).flat_map(|ours| (0..=theirs).map(move |theirs| (ours, theirs))) {
                delve.split(Actor, ours).unwrap();
                delve.split(Opponent, theirs).unwrap();
                check_by_brute_force(&delve);
            }
        }
    }
}

#[test]
fn the_odds_of_a_pursuit_allow_for_who_is_trapped() {
    for (peril, hazard) in Peril::ALL.into_iter().flat_map(|peril| [(peril, 0), (peril, 1)]) {
        for trapped in [&[THIEF][..], &[GHOUL], &[THIEF, GHOUL]] {
            let mut delve = Evening::new(Pursuit).delve().clone();
            trapped.iter().for_each(|&id| delve.change(id, |figure| figure.stance.trapped = true));
            delve.contest = Contest { hazard, peril, ..delve.contest };
            check_by_brute_force(&delve);
        }
    }
}

#[test]
fn the_largest_contest_has_odds_and_can_be_rolled() {
    let mut evening = Evening::new(Pursuit);
    evening.edit(|delve| {
        for figure in &mut delve.figures {
            let best = Ratings { pursuit: 10, footing: 10, ..Ratings::average() };
            (figure.side, figure.traits, figure.stance.bonus) = (Side::Monsters, Traits::Set(best), 10);
        }
        (delve.contest.hazard, delve.contest.peril, delve.clock.round) = (10, Peril::LosesTheChase, 1);
        delve.split(Actor, 10).unwrap();
    });
    let (_, catches) = evening.delve().matchup().unwrap().odds(Actor, 10)[0];
    assert!((0.3..0.41).contains(&catches.share()) && catches.to_string().ends_with('%'), "{catches}");
    evening.roll(&[], &[]);
}

#[test]
fn melee_blows_land_together_and_a_tie_misses() {
    let mut evening = Evening::new(Melee);
    assert_eq!(evening.roll(&["1 2", "1 3"], &["5 5", "3 4"]), "Nobody is hit");
    evening.edit(|delve| delve.change(GHOUL, |ghoul| (ghoul.armour, ghoul.damage) = (1, 3)));
    assert_eq!(evening.roll(&["1 3", "1 2"], &["5 5", "2 4"]), "Both hit");
    assert_eq!([THIEF, GHOUL].map(|id| evening.who(id).harm), [4, 2]);
    let sum = &evening.delve().outcome.as_ref().unwrap().verdicts[0].sum;
    assert_eq!(sum.as_deref(), Some("Damage 1 + margin 2 − armour 1"));
    let said = evening.0.log.last().unwrap().sentence.text();
    assert_eq!(said, "Melee: Thief against Ghoul. Both hit. Thief: 8 → 4. Ghoul: 8 → 6.");
    evening.edit(|delve| delve.margin_adds = false);
    assert_eq!(evening.roll(&["1 3", "2 2"], &["5 5", "2 4"]), "Both hit");
    assert_eq!([THIEF, GHOUL].map(|id| evening.who(id).harm), [7, 2]);
    assert_eq!(evening.roll(&["2 2", "2 2"], &["5 5", "2 4"]), "Thief is down");
    assert_eq!((evening.delve().clock.round, evening.delve().clock.seconds()), (4, 48));
    evening.refuses_roll("Thief is down", &[]);
}

#[test]
fn a_set_monster_throws_the_rating_for_the_job() {
    let mut ratings = Ratings::default();
    ratings.each().into_iter().zip(1..).for_each(|((_, rating), dice)| *rating = dice);
    let expected = [[1, 2, 1, 2], [5, 2, 3, 4], [5, 2, 3, 4], [6, 7, 6, 7], [9, 9, 8, 0], [9, 9, 8, 0], [10, 0, 10, 0]];
    for (kind, expected) in ContestKind::ALL.into_iter().zip(expected) {
        let mut evening = Evening::new(kind);
        evening.edit(|delve| delve.change(GHOUL, |ghoul| ghoul.traits = Traits::Set(ratings)));
        let opposing = evening.dice(Opponent);
        evening.edit(|delve| delve.contest.swap());
        assert_eq!([&evening.dice(Actor)[..2], &opposing[..2]].concat(), expected, "{kind:?}");
    }
}

#[test]
fn a_figure_acts_once_a_round_and_keeps_its_defence() {
    let mut evening = Evening::new(Melee);
    evening.edit(|delve| delve.split(Actor, 3)).unwrap();
    evening.roll(&["2 2 2"], &["2 2"]);
    let second = evening.edit(|delve| delve.copy(GHOUL)).unwrap();
    evening.edit(|delve| delve.contest.seat(Opponent, second));
    assert_eq!((evening.dice(Actor), evening.who(second).name.as_str()), ([0, 1, 0], "Ghoul 2"));
    assert_eq!(evening.roll(&["", "2"], &["1 2"]), "Ghoul 2 hits Thief");
    assert_eq!((evening.delve().clock.round, evening.dice(Actor)), (1, [3, 1, 0]));
}

#[test]
fn closing_goes_from_bow_to_thrown_to_melee() {
    let mut evening = Evening::new(CloseIn);
    evening.edit(|delve| delve.contest.needed = 2);
    assert_eq!(evening.roll(&["1 1", "2 2"], &["1 2", "1 2"]), "Thief is held at bow range");
    assert_eq!((evening.who(THIEF).gained(CloseIn), evening.who(THIEF).harm), (1, 2));
    assert_eq!(evening.roll(&["1 2"], &["2 2", "2 2"]), "Thief closes to thrown range");
    assert_eq!(evening.roll(&["2 2"], &["2 2", "1 1"]), "Thief is held at thrown range");
    assert_eq!(evening.roll(&["1 1"], &["2 2", "2 2"]), "Thief closes to melee range");
    assert_eq!(evening.delve().contest.kind, Melee);
    evening.edit(|delve| delve.contest.choose(CloseIn));
    evening.refuses_roll("at melee range already", &[]);
}

#[test]
fn fleeing_a_melee_sets_up_a_pursuit() {
    let mut evening = Evening::new(GetAway);
    evening.edit(|delve| {
        delve.change(THIEF, |thief| (thief.traits, thief.stance.range) = (pools(1, 5, 1), Range::Melee));
        delve.contest.by_stealth = true;
    });
    assert_eq!(evening.roll(&["1 2 2"], &["2 2", "1 2"]), "Thief does not get away");
    assert_eq!(evening.roll(&["1 1 2"], &["2 2", "1 2"]), "Thief breaks away, and Ghoul may give chase");
    assert_eq!((evening.delve().contest.kind, evening.delve().contest.actor), (Pursuit, Some(GHOUL)));
    assert_eq!(evening.roll(&["1 2", "1 1", "2"], &["1 2 2", "1 2", "1"]), "The chase goes on");
    assert_eq!([THIEF, GHOUL].map(|id| evening.who(id).harm), [1, 0]);
    assert_eq!(evening.roll(&["1 1"], &["1 2 2"]), "Ghoul catches Thief");
    assert_eq!((evening.delve().contest.kind, evening.who(THIEF).stance.range), (Melee, Range::Melee));
}

#[test]
fn getting_out_of_range_goes_a_range_at_a_time() {
    let mut evening = Evening::new(GetAway);
    evening.edit(|delve| {
        delve.change(THIEF, |thief| thief.move_to(Range::Thrown));
        delve.contest.by_range = true;
    });
    assert_eq!(evening.roll(&["1 1"], &["2 2", "2 2"]), "Thief falls back to bow range");
    assert_eq!(evening.roll(&["1 1"], &["2 2", "2 2"]), "Thief gets away");
}

#[test]
fn a_trapped_runner_gets_nowhere_until_free() {
    let mut evening = Evening::new(Pursuit);
    evening.edit(|delve| delve.contest.peril = Peril::Traps);
    let (idles, runs, runs_into_the_trap) = (["2 2", "1 1", "2"], ["1 1", "1 1", "2"], ["1 1", "2 2", "2"]);
    assert_eq!(evening.roll(&idles, &runs_into_the_trap), "The chase goes on");
    assert!(evening.who(GHOUL).stance.trapped);
    assert_eq!(evening.roll(&idles, &runs), "The chase goes on", "getting out takes the round");
    assert_eq!(evening.roll(&idles, &runs), "Ghoul escapes");
    assert_eq!(evening.roll(&runs_into_the_trap, &idles), "The chase goes on", "nor does a trapped pursuer catch");
    evening.0.play(|delve: &mut Delve, cx| delve.free(THIEF, cx)).unwrap();
    assert_eq!(evening.roll(&["1 2", "1 1", "2"], &runs_into_the_trap), "Thief catches Ghoul");

    evening.edit(|delve| delve.contest.swap());
    for kind in [GetAway, SneakPast] {
        evening.edit(|delve| delve.contest.choose(kind));
        evening.refuses_roll("Ghoul is trapped", &[]);
    }
    evening.edit(|delve| delve.contest.choose(Obstacle));
    assert_eq!(evening.roll(&["2 2"], &["2 2"]), "Ghoul fails");
    assert_eq!(evening.roll(&["1 2"], &["2 2"]), "Ghoul succeeds, and is free");
    assert!(!evening.who(GHOUL).stance.trapped);
}

#[test]
fn a_hazard_can_lose_the_chase() {
    let mut evening = Evening::new(Pursuit);
    evening.edit(|delve| delve.contest.peril = Peril::LosesTheChase);
    assert_eq!(evening.roll(&["1 1", "2 2", "2"], &["2 2", "2 2", "2"]), "The chase goes on");
    assert_eq!(evening.roll(&["1 1", "2 2", "2"], &["2 2", "1 2", "2"]), "Ghoul escapes");
}

#[test]
fn a_detected_sneak_gives_bonus_dice_for_the_first_round_only() {
    for (traits, with_bonus) in
        [(None, [4, 2, 0]), (Some(Pools { perception: 3, combat: 4, ..Pools::default() }), [2, 4, 0])]
    {
        let mut evening = Evening::new(SneakAttack);
        evening.edit(|delve| delve.change(GHOUL, |ghoul| ghoul.traits = traits.map_or(ghoul.traits, Traits::Pools)));
        assert_eq!(evening.roll(&["1 1", "1 2"], &["1 3 5"]), "Thief is detected: 2 bonus dice for Ghoul");
        evening.edit(|delve| delve.split(Opponent, 2)).unwrap();
        assert_eq!((evening.who(GHOUL).harm, evening.dice(Opponent)), (0, with_bonus));
        evening.roll(&["2 2", "1 1"], &[]);
        assert_eq!((evening.delve().clock.round, evening.dice(Opponent)), (1, [2, 2, 0]));
        evening.play(Delve::next_round);
        assert_eq!((evening.who(GHOUL).stance.bonus, evening.dice(Opponent)), (0, [2, 2, 0]));
    }
    assert_eq!(Evening::new(SneakAttack).roll(&["1 1", "1 2"], &["1 2 2"]), "Thief is detected");
}

#[test]
fn a_target_that_has_acted_still_has_its_bonus_dice() {
    let mut evening = Evening::new(Melee);
    evening.roll(&["2 2"], &["2 2"]);
    evening.edit(|delve| {
        let second = delve.copy(THIEF).unwrap();
        delve.contest.seat(Actor, second);
        delve.contest.choose(SneakAttack);
    });
    evening.roll(&["1 1", "1 2"], &["1 3 5"]);
    assert_eq!(evening.dice(Opponent), [3, 3, 0]);
}

#[test]
fn an_unseen_strike_meets_only_armour_and_only_in_the_first_round() {
    let mut evening = Evening::new(SneakAttack);
    evening.edit(|delve| delve.change(GHOUL, |ghoul| ghoul.armour = 1));
    assert_eq!(evening.roll(&["1 1", "1 2"], &["2 2 2"]), "Thief strikes unseen");
    assert_eq!((evening.who(GHOUL).harm, evening.delve().contest.kind), (2, Melee));
    evening.edit(|delve| delve.contest.choose(SneakAttack));
    evening.refuses_roll("first round only", &[]);
    evening.edit(|delve| delve.change(THIEF, |thief| thief.sneaks_late = true));
    assert_eq!(evening.roll(&["2 2", "1 2"], &["2 2 2"]), "Thief is unseen, but misses");
}

#[test]
fn an_ambushed_target_still_defends_against_everyone_else() {
    for (traits, defence) in [(pools(5, 1, 1), 5), (Traits::Set(Ratings::average()), 2)] {
        let mut evening = Evening::new(SneakAttack);
        evening.edit(|delve| delve.change(GHOUL, |ghoul| ghoul.traits = traits));
        assert_eq!(evening.roll(&["1 2", "1 1"], &["2 2"]), "Thief strikes unseen");
        evening.edit(|delve| delve.copy(THIEF).map(|second| delve.pick(second)));
        assert_eq!(evening.dice(Opponent), [0, defence, 0]);
    }
}

#[test]
fn sneaking_past_adds_up_speed_until_detected() {
    let mut evening = Evening::new(SneakPast);
    evening.edit(|delve| delve.contest.needed = 3);
    let unseen = |evening: &mut Evening| evening.roll(&["1 1", "1 1"], &["1 2 2"]);
    assert_eq!(unseen(&mut evening), "Thief is unseen, but not yet past");
    assert_eq!(evening.roll(&["1 1", "1 2"], &["1 2 2"]), "Ghoul detects Thief");
    assert_eq!([(); 2].map(|()| unseen(&mut evening)), ["Thief is unseen, but not yet past", "Thief slips past"]);
}

#[test]
fn will_is_not_split_and_a_tie_resists() {
    let mut evening = Evening::new(Will);
    evening.refuses("has 0 dice to split", |delve, _| delve.split(Actor, 1));
    assert_eq!(evening.roll(&["1 1 2 2"], &["1 1"]), "Ghoul resists");
    assert_eq!(evening.roll(&["1 1 1 2"], &["1 1"]), "Thief overcomes Ghoul");
}

#[test]
fn whoever_is_picked_faces_the_obstacle() {
    let mut evening = Evening::new(Obstacle);
    assert_eq!(evening.roll(&["1 1 2 2"], &["1 1"]), "Thief fails");
    assert!(!evening.delve().takes_part(GHOUL));
    evening.edit(|delve| delve.pick(GHOUL));
    assert_eq!(evening.roll(&["1 1"], &["1 2"]), "Ghoul succeeds");
}

#[test]
fn impossible_input_changes_nothing() {
    let mut evening = Evening::new(Melee);
    evening.refuses("Thief has 4 dice to split, not 5", |delve, _| delve.split(Actor, 5));
    evening.refuses_roll("Thief's Defence: a d6 has no 7", &["", "1 7"]);
    evening.refuses_roll("2d6 shows 2 faces, not 3", &["1 2 3"]);
    evening.refuses("add an area", |delve, cx| delve.explore("", "", cx));
    evening.area("Crypt", 1, true, &["Rats", "Bats"]);
    evening.refuses("a d6 has no 0", |delve, cx| delve.explore("0", "", cx));
    evening.refuses("a d2 has no 3", |delve, cx| delve.explore("1", "3", cx));
    evening.refuses_edit("frequency must be from 1", |delve| delve.areas[0].every = 0);
    let finished = Search { room: Room::Medium, done: 2 };
    evening.refuses_edit("progress must be from 0 to 1", |delve| delve.clock.search = Some(finished));
    evening.refuses_edit("two figures have the id 1", |delve| delve.figures[1].id = THIEF);
    evening.refuses_edit("the contest: there is no figure 2", |delve| drop(delve.figures.pop()));
    evening.refuses_edit("there is no area 1", |delve| delve.areas.clear());
    evening.refuses_edit("two different figures", |delve| delve.contest.opponent = Some(THIEF));
    evening.edit(|delve| (delve.contest.choose(SneakPast), delve.contest.swap()));
    evening.refuses_roll("Ghoul has no Sneak rating", &[]);
    evening.edit(|delve| delve.remove(GHOUL));
    evening.refuses_roll("choose who sneaks", &[]);
}

#[test]
fn attributes_run_from_one_to_ten_and_to_five_at_first_level() {
    let mut evening = Evening::new(Melee);
    let set = |level, will| {
        move |delve: &mut Delve| delve.change(THIEF, |it| (it.level, it.traits) = (level, pools(1, 1, will)))
    };
    evening.edit(set(1, 5));
    evening.refuses_edit("Will is 5 at most", set(1, 6));
    evening.edit(set(2, 10));
    evening.refuses_edit("from 1 to 10, not 11", set(2, 11));
    evening.refuses_edit("from 1 to 10, not 0", set(2, 0));
    evening.edit(|delve| delve.change(GHOUL, |ghoul| ghoul.traits = pools(10, 10, 10)));
}

#[test]
fn an_event_every_three_turns_comes_at_three_and_six() {
    let mut evening = Evening::new(Melee);
    evening.area("Crypt", 3, false, &[]);
    (0..7).for_each(|_| drop(evening.explore("", "")));
    let clock = &evening.delve().clock;
    assert_eq!(clock.events.iter().map(|event| event.turn).collect::<Vec<_>>(), [3, 6]);
    assert_eq!(clock.time_gone(), "14 min");
    assert_eq!([1, 2, 3, 5].map(|turns| evening.delve().areas[0].checks_in(turns)), [false, true, false, true]);
}

#[test]
fn a_check_needs_a_one_and_each_area_keeps_its_own_count() {
    let mut evening = Evening::new(Melee);
    let crypt = evening.area("Crypt", 2, true, &["Rats", " ", "Bats"]);
    assert_eq!(evening.explore("1", ""), None);
    evening.area("Stair", 1, true, &["Dust"]);
    assert_eq!(["2", "6", "1"].map(|face| evening.explore(face, "")), [None, None, Some("Dust".into())]);
    evening.edit(|delve| delve.enter(crypt));
    evening.roll(&[], &[]);
    assert_eq!(evening.explore("1", "2").as_deref(), Some("Bats"));
    assert_eq!((evening.delve().clock.round, evening.delve().clock.time_gone().as_str()), (0, "10 min 12 s"));
}

#[test]
fn more_searchers_finish_a_room_sooner() {
    for (room, searchers, turns) in
        [(Room::Small, 1, 1), (Room::Medium, 1, 2), (Room::Large, 1, 4), (Room::Large, 3, 2)]
    {
        let mut evening = Evening::new(Melee);
        evening.area("Crypt", 9, false, &[]);
        evening.edit(|delve| (delve.clock.search, delve.clock.searchers) = (Some(Search { room, done: 0 }), searchers));
        for left in (1..=turns).rev() {
            assert_eq!(evening.delve().clock.turns_to_search(), Some(left));
            evening.explore("", "");
        }
        assert_eq!(evening.delve().clock.search, None);
    }
}

/// Makes moves at random, and returns how many contests were rolled.
fn play_at_random(mut evening: Evening, seed: u64, moves: usize) -> usize {
    let (mut dice, mut rolled) = (Dice::seeded(seed), 0);
    for step in 0..moves {
        let [choice, number] = [14, 12].map(|sides| dice.roll(sides) - 1);
        let id = evening.delve().figures.get(usize::from(number)).map_or(FigureId(0), |figure| figure.id);
        let seat = Seat::BOTH[usize::from(dice.roll(2) - 1)];
        if let Ok(matchup) = evening.delve().matchup() {
            for (_, chance) in matchup.odds(seat, number) {
                assert!((0.0..=1.0).contains(&chance.share()) && chance.to_string().ends_with('%'));
            }
        }
        let played = evening.0.play(|delve: &mut Delve, cx| {
            match choice {
                0 | 1 => delve.contest.choose(ContestKind::ALL[usize::from(number % 8)]),
                2 | 3 => delve.contest.seat(seat, id),
                4 => delve.split(seat, number / 2)?,
                5 => delve.explore("", "", cx)?,
                6 => delve.figures.iter_mut().for_each(|figure| figure.harm = 0),
                7 if number < 9 => _ = delve.copy(id),
                7 => delve.remove(id),
                8 => (delve.contest.by_stealth, delve.contest.hazard) = (number > 5, number),
                9 => delve.next_round(cx),
                _ => delve.resolve(&Typed::default(), cx)?,
            }
            Ok(())
        });
        rolled += usize::from(choice > 9 && played.is_ok());
        if step % 250 == 249 {
            assert_eq!(read(&files::to_text(&evening.0).unwrap()).as_ref(), Ok(&evening.0));
        }
    }
    assert!(!evening.0.pages(Paper::A4).pages.is_empty());
    rolled
}

#[test]
fn random_play_saves_and_loads_equal() {
    let rolled = play_at_random(sample(), 7, 1500);
    assert!(rolled > 100, "{rolled}");
}

/// `JEDDAK_SEEDS=20` tries twenty times as many.
#[test]
fn a_spoilt_sample_plays_on() {
    let seeds = 4 * std::env::var("JEDDAK_SEEDS").map_or(1, |times| times.parse().unwrap());
    let (sample, mut played) = (std::fs::read_to_string(sample_path("more")).unwrap(), 0);
    for seed in 0..seeds {
        if let Some((_, Loaded::Other(game))) = spoil(&sample, 30, &mut Xoshiro256PlusPlus::seed_from_u64(seed)) {
            println!("seed {seed}");
            play_at_random(Evening(game), seed, 250);
            played += 1;
        }
    }
    assert!(played > seeds / 2, "only {played} of {seeds} loaded");
}

fn sample() -> Evening {
    let mut evening = Evening(new_game(Kind::More));
    (evening.0.id, evening.0.name) = ("the-salt-tombs".into(), "The Salt Tombs".into());
    let ghoul = Traits::Set(Ratings { attack: 3, ranged: 0, perception: 3, pursuit: 3, ..Ratings::average() });
    let [warrior, priest] = evening.edit(|delve| {
        let mut add = |name, side, traits, [damage, armour, toughness]: [u8; 3], notes: &str| {
            delve.add(Figure { damage, armour, toughness, notes: notes.into(), ..figure(name, side, traits) })
        };
        add("Thief", Side::Party, pools(3, 5, 2), [1, 0, 6], "Two knives, lockpicks");
        add("Ghoul", Side::Monsters, ghoul, [1, 0, 5], "Shuns fire");
        let warrior = add("Warrior", Side::Party, pools(5, 2, 3), [2, 1, 9], "Axe, mail and shield");
        add("Magician", Side::Party, pools(2, 2, 5), [1, 0, 5], "Staff, a charm against the dead");
        [warrior, add("Tomb priest", Side::Monsters, pools(4, 3, 5), [2, 1, 10], "Hurls shards of salt")]
    });
    evening.area("The stair", 1, true, &["A step gives way", "Bats pour out"]);
    evening.area(
        "Hall of urns",
        3,
        false,
        &["The torches gutter", "An urn cracks open", "Ghouls come to feed", "Far-off chanting"],
    );
    ["", "", "1", "", "", "3"].into_iter().for_each(|pick| drop(evening.explore("", pick)));
    evening.edit(|delve| delve.contest.choose(SneakAttack));
    evening.roll(&["1 4 5", "3 3"], &["2 5 6"]);
    evening.edit(|delve| {
        delve.contest.seat(Actor, warrior);
        delve.contest.seat(Opponent, priest);
        delve.split(Actor, 3).unwrap();
    });
    evening.roll(&["5 3 2", "4 1"], &["3 1", "6 5"]);
    evening
}

#[test]
fn the_pages_show_the_party_and_then_the_gms_secrets() {
    for paper in Paper::ALL {
        let pages = reader::printed(&sample().0.pages(paper));
        reader::assert_tidy(&pages);
        assert_eq!(pages.len(), 2);
        let (last, party) = pages.split_last().unwrap();
        let (party, secrets) = (reader::text(party), reader::text(std::slice::from_ref(last)));
        for words in ["WARRIOR", "Axe, mail and shield", "Toughness* 9", "50.0%", "Sneak attack"] {
            assert!(party.contains(words), "no {words} in {party}");
        }
        for words in ["TOMB PRIEST", "Will*", "An event every 3 turns", "Far-off chanting"] {
            assert!(secrets.contains(words) && !party.contains(words), "{words} in {secrets}");
        }
    }
}

#[test]
fn the_printed_odds_reach_the_partys_largest_pool() {
    let mut evening = sample();
    let has_ten = |evening: &Evening| reader::text(&reader::printed(&evening.0.pages(Paper::A4))).contains("99.9%");
    assert!(!has_ten(&evening));
    evening.edit(|delve| delve.change(THIEF, |thief| (thief.level, thief.traits) = (2, pools(1, 10, 1))));
    assert!(has_ten(&evening));
}

#[test]
fn the_sample_opens_and_plays_on() {
    let mut evening = Evening(files::read(&sample_path("more")).unwrap());
    assert_eq!(evening.0.summary(), "3 characters, 2 monsters, 12 min 12 s gone");
    assert_eq!(evening.roll(&["1 1 1", "1 1"], &["2 2", "2 2"]), "Warrior hits Tomb priest");
    assert_eq!(evening.delve().clock.round, 2);
}

#[test]
fn a_typed_file_may_leave_fields_out() {
    let text = "More(name: \"Ours\", game: (figures: [(id: 1, name: \"Thief\")], areas: [(id: 1, every: 3)]))";
    assert_eq!(read(text).unwrap().summary(), "1 character, 0 monsters, 0 min gone");
    assert!(read(&text.replace("every: 3", "every: 0")).unwrap_err().contains("frequency"));
}
