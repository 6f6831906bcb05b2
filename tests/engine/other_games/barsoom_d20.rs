//! Barsoom d20.

use jeddak::dice::Dice;
use jeddak::other_games::barsoom_d20::Ability::*;
use jeddak::other_games::barsoom_d20::*;
use jeddak::other_games::{Kind, MoveContext, OtherGame, Refusal};
use jeddak::page::Paper;
use jeddak::store::files;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{new_game, read, sample_path, state};
use crate::mutation::spoil;
use crate::pdf::reader::{assert_tidy, printed, text};
use crate::typed_files::Loaded;

const HERO: Id = Id(1);
const FOE: Id = Id(2);
const BLOW: Attack = Attack { attacker: HERO, target: FOE, weapon: 0, situation: 0 };

struct Evening(OtherGame);

impl Evening {
    /// Two first-level troopers with 10 in everything and 20 hit points.
    fn duel() -> Self {
        let mut evening = Self(new_game(Kind::BarsoomD20));
        evening.set(|game| {
            for (id, name, side) in [(HERO, "Hero", Side::Party), (FOE, "Foe", Side::Foes)] {
                let (name, most_hit_points, hit_points) = (name.into(), 20, 20);
                game.characters.push(Character { id, name, side, most_hit_points, hit_points, ..Character::default() });
            }
        });
        evening
    }

    fn fighting() -> Self {
        let mut evening = Self::duel();
        evening.play(|game, cx| game.start_fight(cx, "1"));
        evening
    }

    fn game(&self) -> &Campaign {
        state(&self.0)
    }

    fn who(&self, id: Id) -> &Character {
        self.game().character(id).unwrap()
    }

    #[track_caller]
    fn play<T>(&mut self, play: impl FnOnce(&mut Campaign, &mut MoveContext) -> Result<T, Refusal>) -> T {
        self.0.play(play).unwrap()
    }

    #[track_caller]
    fn set(&mut self, edit: impl FnOnce(&mut Campaign)) {
        self.play(|game, _| {
            edit(game);
            Ok(())
        });
    }

    #[track_caller]
    fn edit(&mut self, id: Id, edit: impl FnOnce(&mut Character)) {
        self.set(|game| edit(game.characters.iter_mut().find(|who| who.id == id).unwrap()));
    }

    #[track_caller]
    fn refuses<T>(&mut self, why: &str, play: impl FnOnce(&mut Campaign, &mut MoveContext) -> Result<T, Refusal>) {
        super::refuses(&mut self.0, why, play);
    }

    fn verdict(&self) -> &str {
        &self.game().outcomes.last().unwrap().verdict
    }

    #[track_caller]
    fn attack(&mut self, attack: Attack, face: &str) -> &str {
        self.play(|game, cx| game.attack(cx, attack, face));
        self.verdict()
    }

    #[track_caller]
    fn then(&mut self, faces: &str) -> &str {
        self.play(|game, cx| game.follow_through(cx, faces));
        self.verdict()
    }

    #[track_caller]
    fn experience(&mut self, face: &str) -> &str {
        self.play(|game, cx| game.throw_experience(cx, HERO, face));
        self.verdict()
    }

    #[track_caller]
    fn gain(&mut self, face: &str) -> &str {
        self.play(|game, cx| game.throw_due(cx, HERO, face));
        self.verdict()
    }

    #[track_caller]
    fn roll_up(&mut self, recruit: Recruit, abilities: [&str; 6], hit_dice: &str) -> Id {
        self.set(|game| game.recruit = recruit);
        self.play(|game, cx| game.throw_abilities(cx, abilities));
        self.play(|game, cx| game.enlist(cx, hit_dice))
    }
}

fn pistol() -> Weapon {
    Weapon {
        name: "Radium pistol".into(),
        reach: Reach::Ranged,
        damage: Damage { dice: 2, sides: 6, bonus: 0 },
        initiative: 0,
    }
}

#[test]
fn every_row_of_the_modifier_table_has_its_bounds() {
    let rows = [
        (1, 3),
        (4, 5),
        (6, 7),
        (8, 9),
        (10, 11),
        (12, 14),
        (15, 17),
        (18, 20),
        (21, 24),
        (25, 29),
        (30, 34),
        (35, 99),
    ];
    for ((low, high), expected) in rows.into_iter().zip(-4..) {
        assert_eq!([modifier(low), modifier(high)], [expected; 2], "{low} to {high}");
    }
    assert_eq!(modifier(0), -4);
}

#[test]
fn races_and_vocations_have_their_numbers() {
    let adjustments = Race::ALL.map(|race| Ability::ALL.map(|ability| race.adjustment(ability)));
    let [red, green, black, yellow, thern, kaldane, other] = adjustments;
    assert_eq!([red, green, black], [[0, 0, 0, 0, 0, 2], [0, -2, 2, -2, 0, 0], [2, 0, 0, 0, -2, 0]]);
    assert_eq!(
        [yellow, thern, kaldane, other],
        [[0, 2, 0, 0, 0, 0], [0, 0, -2, 0, 2, 0], [-2, 0, 0, 2, 0, -2], [0; 6]]
    );
    assert_eq!(Vocation::ALL.map(Vocation::primary), Ability::ALL);
    assert_eq!(Vocation::ALL.map(Vocation::hit_die), [10, 6, 8, 6, 6, 8]);
    assert_eq!(Vocation::ALL.map(Vocation::fixed_gain), [3, 2, 2, 1, 1, 1]);
    assert_eq!(Vocation::ALL.map(|it| it.attack_bonus(5)), [Some(5), None, Some(5), None, Some(3), None]);
    assert_eq!(Vocation::ALL.map(|it| it.save_bonus(5)), [Some(3), None, Some(2), None, Some(3), None]);
    assert_eq!(Vocation::ALL.map(|it| it.save_bonus(4)), [Some(2), None, Some(2), None, Some(2), None]);
    assert_eq!(Race::ALL.map(Race::size), [Some(4), Some(7), Some(5), None, None, None, None]);
    let priest = |level| Character { vocation: Vocation::Priest, level, ..Character::default() };
    assert_eq!(
        (1..=11).map(|level| priest(level).attack_bonus()).collect::<Vec<_>>(),
        [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]
    );
    assert_eq!([10, 11].map(|level| Character { house_attack: Some(7), ..priest(level) }.attack_bonus()), [5, 7]);
}

#[test]
fn the_authors_bonuses_can_be_overridden_and_still_rise_with_the_level() {
    let mut evening = Evening::duel();
    let bonuses = |evening: &Evening| {
        let (game, who) = (evening.game(), evening.who(HERO));
        (who.to_hit(Reach::Melee).total(), game.save(who, Save::Will).total(), Bonus::ALL.map(|it| who.origin(it)))
    };
    assert_eq!(bonuses(&evening), (1, 1, [Origin::OtherPages; 2]));
    evening.edit(HERO, |who| who.set_bonus(Bonus::Attack, 4));
    assert_eq!(bonuses(&evening), (4, 1, [Origin::House, Origin::OtherPages]));
    evening.edit(HERO, |who| who.set_bonus(Bonus::Save, -1));
    evening.edit(HERO, |who| who.level = 3);
    assert_eq!(bonuses(&evening), (6, 0, [Origin::House; 2]));
    evening.edit(HERO, |who| who.set_bonus(Bonus::Attack, 3));
    assert_eq!(bonuses(&evening), (3, 0, [Origin::OtherPages, Origin::House]));
}

#[test]
fn a_parrier_attacks_on_a_d12_unless_green_with_several_weapons() {
    for (race, weapons, die) in [(Race::Red, 1, 12), (Race::Red, 2, 12), (Race::Green, 1, 12), (Race::Green, 2, 20)] {
        let mut evening = Evening::fighting();
        evening.edit(HERO, |who| (who.race, who.weapons) = (race, vec![Weapon::default(); weapons]));
        evening.play(|game, cx| game.take_stance(cx, HERO, Stance::Parrying));
        let (game, hero) = (evening.game(), evening.who(HERO));
        assert_eq!((game.attack_die(hero), hero.die(), game.defence(hero, Reach::Melee).total()), (die, 20, 14));
        assert_eq!(game.face_to_hit(hero, evening.who(FOE), Reach::Melee, -4), Some(13).filter(|_| die == 20));
        evening.refuses(&format!("a d{die} has no 21"), |game, cx| game.attack(cx, BLOW, "21"));
        evening.attack(BLOW, "1");
        assert_eq!(evening.then("2"), "Drops the weapon");
        assert_eq!(evening.game().attack_die(evening.who(HERO)), 12, "one weapon at most is left in hand");
    }
}

#[test]
fn nobody_has_the_parry_and_the_d20_in_one_round() {
    let mut evening = Evening::fighting();
    evening.play(|game, cx| game.take_stance(cx, FOE, Stance::Parrying));
    assert_eq!(evening.attack(BLOW, "12"), "Miss");
    evening.refuses("can start parrying in the next", |game, cx| game.take_stance(cx, HERO, Stance::Parrying));
    evening.refuses("can stop after their turn", |game, cx| game.take_stance(cx, FOE, Stance::Open));
    evening.attack(Attack { attacker: FOE, target: HERO, ..BLOW }, "3");
    evening.play(|game, cx| game.take_stance(cx, FOE, Stance::Open));
    evening.play(|game, cx| game.next_round(cx));
    [Stance::Parrying, Stance::Open].into_iter().for_each(|on| evening.play(|game, cx| game.take_stance(cx, HERO, on)));
    assert_eq!(evening.attack(BLOW, "20"), "Hit");
}

#[test]
fn the_table_can_change_the_parry() {
    let mut evening = Evening::fighting();
    evening.edit(HERO, |who| (who.race, who.weapons) = (Race::Green, vec![Weapon::default(); 2]));
    evening.set(|game| game.house.parry = Parry { bonus: 2, die: 10, green_keeps_die: false });
    evening.play(|game, cx| game.take_stance(cx, HERO, Stance::Parrying));
    let (game, hero) = (evening.game(), evening.who(HERO));
    assert_eq!((game.attack_die(hero), game.defence(hero, Reach::Melee).total()), (10, 12));
    let pages = text(&printed(&evening.0.pages(Paper::A4)));
    assert!(pages.contains("Parry for +2") && pages.contains("attacks are on a d10"), "{pages}");
}

#[test]
fn a_player_keeps_three_of_four_dice_and_assigns_them_freely() {
    let mut evening = Evening::duel();
    evening.refuses("abilities first", |game, cx| game.enlist(cx, ""));
    evening.refuses("Dexterity: 4d6 shows 4 faces", |game, cx| game.throw_abilities(cx, ["", "1 2 3", "", "", "", ""]));
    let faces = ["6 6 1 6", "1 1 1 1", "2 5 5 5", "3 3 3 4", "4 4 4 4", "1 2 3 4"];
    evening.play(|game, cx| game.throw_abilities(cx, faces));
    evening.play(|game, _| game.swap_abilities(Strength, Charisma));
    evening.refuses("a d10 has no 11", |game, cx| game.enlist(cx, "11"));
    let id = evening.play(|game, cx| game.enlist(cx, "7"));
    assert_eq!((evening.who(id).scores, evening.who(id).hit_points), (Scores([9, 3, 15, 10, 12, 20]), 9));
    assert_eq!(evening.game().recruit.faces, None);
}

#[test]
fn a_minor_npc_takes_three_dice_in_order_with_the_level_on_the_primary() {
    let mut evening = Evening::duel();
    let recruit = Recruit { role: Role::Npc, race: Race::Black, level: 12, ..Recruit::default() };
    let id = evening.roll_up(recruit, ["6 6 6", "1 2 3", "4 4 4", "3 3 3", "1 1 1", "5 5 5"], &"5 ".repeat(10));
    assert_eq!(evening.who(id).scores, Scores([32, 6, 12, 9, 1, 15]));
    assert_eq!(evening.who(id).hit_points, 10 * 6 + 2 * 3);
    evening.play(|game, cx| game.throw_abilities(cx, [""; 6]));
    evening.refuses("order thrown", |game, _| game.swap_abilities(Strength, Wisdom));
}

#[test]
fn size_rerolls_low_hit_dice() {
    for (size, lowest) in [(4, 1), (5, 2), (6, 3), (7, 4), (8, 5), (9, 5)] {
        let mut evening = Evening::duel();
        let recruit = Recruit { size, vocation: Vocation::Priest, ..Recruit::default() };
        let rolled = (0..40).map(|_| {
            let id = evening.roll_up(recruit.clone(), ["3 3 4 1"; 6], "");
            evening.who(id).hit_points
        });
        let rolled: std::collections::BTreeSet<_> = rolled.collect();
        assert!(rolled.into_iter().eq(lowest..=6), "size {size}");
        evening.play(|game, cx| game.throw_abilities(cx, ["1 1 1 1"; 6]));
        if lowest > 1 {
            evening.refuses("re-rolls", |game, cx| game.enlist(cx, &(lowest - 1).to_string()));
        }
        let id = evening.play(|game, cx| game.enlist(cx, &lowest.to_string()));
        assert_eq!(evening.who(id).hit_points, 1, "a level is worth at least 1");
    }
}

#[test]
fn each_save_has_its_own_modifiers() {
    let mut evening = Evening::duel();
    let saves = |evening: &Evening| Save::ALL.map(|save| evening.game().save(evening.who(FOE), save).total());
    assert_eq!(saves(&evening), [1, 1, 1]);
    evening.edit(HERO, |who| who.scores[Charisma] = 18);
    evening.edit(FOE, |who| (who.magic_armour, who.armour_penalty, who.liege) = ([2, 1, 2], 2, Some(HERO)));
    assert_eq!(saves(&evening), [5, -1, 1]);
    evening.edit(FOE, |who| (who.heavy_load, who.role, who.scores) = (true, Role::Npc, Scores([18, 12, 15, 3, 8, 3])));
    assert_eq!(saves(&evening), [7, -3, 3]);
    assert_eq!(evening.who(FOE).spell_difficulty(4).total(), 10 + 4 + 3 - 5);
    assert_eq!(
        [2, 3].map(|level| evening.who(FOE).rivals(&Character { level, ..Character::default() })),
        [true, false]
    );
}

#[test]
fn a_natural_one_or_two_fails_any_save_or_check() {
    let mut evening = Evening::duel();
    for test in [Test::Save(Save::Will), Test::Check(Wisdom, 1)] {
        for (face, difficulty, verdict) in [
            ("1", 0, "Failure, with a mishap"),
            ("2", 0, "Snake eyes: failure"),
            ("3", 4, "Success"),
            ("3", 5, "Failure"),
        ] {
            evening.play(|game, cx| game.attempt(cx, Trial { who: HERO, test, difficulty, situation: 0 }, face));
            assert_eq!(evening.verdict(), verdict);
        }
    }
}

#[test]
fn hit_points_decide_the_condition() {
    use Condition::*;
    let who = |hit_points| Character { hit_points, scores: Scores([12; 6]), ..Character::default() };
    assert_eq!(
        [2, 1, 0, -1, -12, -13].map(|points| who(points).condition()),
        [Standing, Stunned, Stunned, Bleeding, Bleeding, Dead]
    );
    assert_eq!([2, 1, 0].map(|points| who(points).die()), [20, 12, 12]);
    assert!(who(0).is_conscious() && !who(-1).is_conscious());
}

#[test]
fn the_fallen_bleed_until_first_aid_or_death() {
    let mut evening = Evening::fighting();
    evening.refuses("not bleeding", |game, cx| game.first_aid(cx, HERO));
    evening.play(|game, cx| game.hurt(cx, HERO, 20));
    evening.refuses("a d12 has no 13", |game, cx| game.attack(cx, BLOW, "13"));
    evening.play(|game, cx| game.next_round(cx));
    evening.play(|game, cx| game.hurt(cx, HERO, 8));
    evening.refuses("unconscious", |game, cx| game.attack(cx, BLOW, ""));
    evening.play(|game, cx| game.next_round(cx));
    evening.play(|game, cx| game.first_aid(cx, HERO));
    evening.play(|game, cx| game.next_round(cx));
    assert_eq!((evening.who(HERO).hit_points, evening.who(HERO).condition()), (-9, Condition::Unconscious));
    evening.play(|game, cx| game.hurt(cx, HERO, 1));
    (0..2).for_each(|_| evening.play(|game, cx| game.next_round(cx)));
    assert_eq!((evening.who(HERO).hit_points, evening.game().beaten()), (-11, Some(Side::Party)));
    evening.refuses("is dead", |game, cx| game.heal(cx, HERO, 5));
    evening.refuses("is dead", |game, cx| game.throw_experience(cx, HERO, ""));
}

#[test]
fn rest_heals_a_point_a_day_or_the_physicians_die() {
    let mut evening = Evening::fighting();
    let (alone, tended) = (Rest { days: 3, rank: 0 }, Rest { days: 2, rank: 4 });
    evening.refuses("end the fight", |game, cx| game.rest(cx, alone, ""));
    evening.play(|game, cx| game.end_fight(cx));
    evening.refuses("nobody", |game, cx| game.rest(cx, alone, ""));
    evening.play(|game, cx| game.hurt(cx, HERO, 22));
    evening.refuses("first aid", |game, cx| game.rest(cx, alone, ""));
    evening.play(|game, cx| game.first_aid(cx, HERO));
    evening.play(|game, cx| game.rest(cx, alone, ""));
    evening.refuses("a d4 has no 5", |game, cx| game.rest(cx, tended, "5 1"));
    evening.play(|game, cx| game.rest(cx, tended, "4 3"));
    assert_eq!(evening.who(HERO).hit_points, 8);
    evening.play(|game, cx| game.heal(cx, HERO, 50));
    assert_eq!((evening.who(HERO).hit_points, evening.verdict()), (20, "12 healed"));
}

#[test]
fn initiative_decides_who_acts_first_and_who_is_surprised() {
    use Opening::*;
    assert_eq!([22, 21, 13, 12].map(|score| Opening::of(score, 22)), [First, Slow, Slow, Surprised]);
    let mut evening = Evening::duel();
    evening.edit(FOE, |who| who.scores[Dexterity] = 12);
    evening.edit(HERO, |who| {
        (who.scores, who.armour_penalty, who.shield) = (Scores([10, 15, 10, 10, 12, 10]), 3, Some(Shield::default()));
        who.weapons[0].initiative = -1;
        who.weapons.push(pistol());
    });
    evening.refuses("initiative first", |game, cx| game.attack(cx, BLOW, ""));
    evening.play(|game, cx| game.start_fight(cx, "20"));
    let stance = |evening: &Evening| {
        let (game, hero) = (evening.game(), evening.who(HERO));
        (game.initiative(hero), game.defence(hero, Reach::Melee).total(), game.next_to_act().map(|who| who.id))
    };
    assert_eq!(stance(&evening), (12, 10, Some(FOE)));
    evening.refuses("surprised", |game, cx| game.attack(cx, Attack { weapon: 1, ..BLOW }, ""));
    evening.refuses("already", |game, cx| game.start_fight(cx, ""));
    evening.play(|game, cx| game.pass(cx, FOE));
    assert_eq!(stance(&evening).2, None);
    assert_eq!(evening.attack(BLOW, "3"), "Miss");
    evening.play(|game, cx| game.next_round(cx));
    assert_eq!(stance(&evening), (12, 13, Some(HERO)));
}

#[test]
fn darkness_is_halved_once_toward_zero() {
    for (light, (full, half)) in Light::ALL.into_iter().zip([(0, 0), (-1, 0), (-2, -1), (-5, -2), (-9, -4)]) {
        let game = Campaign { light, ..Campaign::default() };
        let penalties = |night_vision| {
            let who = Character { night_vision, ..Character::default() };
            let [melee, ranged] = Reach::ALL.map(|reach| game.to_hit(&who, reach, 0).total() - 1);
            [melee, ranged, i32::from(game.initiative(&who)) - 10]
        };
        assert_eq!([penalties(false), penalties(true)], [[half, full, full], [half; 3]]);
    }
}

#[test]
fn an_attack_hits_on_reaching_the_defence() {
    let mut evening = Evening::fighting();
    evening.edit(HERO, |who| (who.scores[Strength], who.weapons) = (15, vec![Weapon::default(), pistol()]));
    assert_eq!(evening.attack(BLOW, "6"), "Miss");
    assert_eq!(evening.attack(BLOW, "7"), "Hit");
    evening.refuses("finish the last attack", |game, cx| game.next_round(cx));
    evening.refuses("a d8 has no 9", |game, cx| game.follow_through(cx, "9"));
    assert_eq!(evening.then("5"), "7 damage");
    evening.play(|game, cx| game.take_stance(cx, FOE, Stance::Parrying));
    assert_eq!(evening.game().face_to_hit(evening.who(HERO), evening.who(FOE), Reach::Melee, 0), Some(11));
    assert_eq!(evening.attack(BLOW, "10"), "Miss");
    let shot = Attack { weapon: 1, ..BLOW };
    assert_eq!(evening.attack(Attack { situation: 20, ..shot }, "1"), "Miss");
    assert_eq!(evening.attack(Attack { situation: 7, ..shot }, "2"), "Hit");
    assert_eq!(evening.then("6 6"), "12 damage, stunned");
    evening.refuses("another target", |game, cx| game.attack(cx, Attack { target: HERO, ..BLOW }, ""));
    evening.refuses("no such weapon", |game, cx| game.attack(cx, Attack { weapon: 2, ..BLOW }, ""));
}

#[test]
fn a_natural_one_in_melee_brings_one_of_three_mishaps() {
    let mut evening = Evening::fighting();
    assert_eq!(evening.attack(Attack { situation: 20, ..BLOW }, "1"), "Mishap");
    evening.then("4");
    assert_eq!(evening.who(HERO).hit_points, 16);

    evening.edit(HERO, |who| who.shield = Some(Shield { bonus: 1, shatter: 15 }));
    evening.play(|game, cx| game.next_round(cx));
    evening.play(|game, cx| game.take_stance(cx, HERO, Stance::Parrying));
    for (face, verdict) in [("10", "Keeps the weapon"), ("9", "Drops the weapon")] {
        evening.attack(BLOW, "1");
        assert_eq!(evening.then(face), verdict);
    }
    evening.refuses("dropped", |game, cx| game.attack(cx, BLOW, ""));
    evening.play(|game, cx| game.rearm(cx, HERO));

    evening.play(|game, cx| game.take_stance(cx, HERO, Stance::Open));
    for (face, holds) in [("13", true), ("14", false)] {
        evening.attack(BLOW, "1");
        evening.then(face);
        assert_eq!(evening.who(HERO).shield.is_some(), holds);
    }
    evening.attack(BLOW, "1");
    evening.play(|game, cx| game.remove(cx, FOE));
    assert_eq!(evening.game().pending(), None);
}

#[test]
fn reactions_follow_the_table() {
    let rows = [(-9, 4), (5, 7), (8, 9), (10, 11), (12, 14), (15, 17), (18, 20), (21, 40)];
    assert_eq!(rows.map(|(low, high)| [low, high].map(Reaction::of)), Reaction::ALL.map(|row| [row; 2]));
    assert_eq!(Attitude::ALL.map(Attitude::modifier), [2, 0, -2, -5]);
    let mut evening = Evening::duel();
    evening.edit(HERO, |who| who.scores[Charisma] = 15);
    evening.edit(FOE, |who| who.scores[Intelligence] = 9);
    for listener in [Listener::Known(FOE), Listener::Stranger(-1)] {
        let parley = Parley { speaker: HERO, listener, attitude: Attitude::Malicious, situation: 0 };
        assert_eq!(evening.play(|game, cx| game.react(cx, parley, "13")), Reaction::Hostile);
        assert_eq!(evening.game().outcomes[0].working, "13 on d20 + 2 Charisma − 1 Intelligence − 5 attitude = 9");
    }
}

#[test]
fn an_experience_throw_of_one_is_a_level_only_in_the_preferred_vocation() {
    use Vocation::*;
    let preferred = [Some(Scientist), Some(Trooper), Some(Warrior), Some(Extra), Some(Criminal), Some(Priest), None];
    assert_eq!(Race::ALL.map(Race::preferred), preferred);
    let mut evening = Evening::duel();
    assert_eq!(evening.experience("1"), "+1 Strength, now 11");
    evening.edit(HERO, |who| who.race = Race::Green);
    assert_eq!(evening.experience("1"), "Level 2");
    evening.refuses("settle", |game, cx| game.throw_experience(cx, HERO, ""));
    assert_eq!(evening.gain("6"), "Hit points +6, now 26");
    evening.edit(HERO, |who| who.level = 9);
    assert_eq!(evening.experience("5"), "Level 10");
    evening.gain("1");
    assert_eq!(evening.experience("5"), "Level 11, hit points +3");
    assert_eq!((evening.who(HERO).hit_points, evening.who(HERO).due), (30, None));
    evening.edit(HERO, |who| who.role = Role::Npc);
    evening.refuses("a d4 has no 5", |game, cx| game.throw_experience(cx, HERO, "5"));
}

#[test]
fn the_other_experience_throws_wait_for_a_die_or_a_choice() {
    let mut evening = Evening::duel();
    evening.set(|game| game.house.skills = vec!["Riding".into(), String::new(), "Flying".into()]);
    evening.edit(HERO, |who| who.scores[Intelligence] = 4);
    evening.experience("2");
    assert_eq!(evening.gain("5"), "+1 Wisdom, now 11");
    evening.experience("3");
    assert_eq!(evening.gain("2"), "Flying, rank 1");
    evening.experience("6");
    evening.refuses("not what the throw gave", |game, cx| game.grant(cx, HERO, Gift::Level));
    evening.play(|game, cx| game.grant(cx, HERO, Gift::Named(SkillKind::Feat, "Leap")));
    evening.experience("3");
    assert_eq!(evening.gain(""), "Flying, rank 2", "at the limit, a known skill is drawn");
    evening.experience("4");
    evening.refuses("feats is 2", |game, cx| game.grant(cx, HERO, Gift::Named(SkillKind::Skill, "Riding")));
    evening.play(|game, cx| game.grant(cx, HERO, Gift::Named(SkillKind::Power, "Telepathy")));
    for (gift, level) in [(Gift::Nothing, 1), (Gift::Level, 2)] {
        evening.experience("4");
        evening.play(|game, cx| game.grant(cx, HERO, gift));
        assert_eq!(evening.who(HERO).level, level);
    }
    assert_eq!((evening.who(HERO).skill_count(), evening.who(HERO).skill_limit()), (2, 3));
}

#[test]
fn copies_are_numbered_and_ids_are_not_reused() {
    let mut evening = Evening::duel();
    let second = evening.play(|game, cx| game.copy(cx, FOE));
    let third = evening.play(|game, cx| game.copy(cx, second));
    assert_eq!(evening.who(third).name, "Foe 3");
    evening.edit(HERO, |who| who.liege = Some(third));
    evening.play(|game, cx| game.remove(cx, third));
    assert_eq!((evening.play(|game, cx| game.copy(cx, FOE)), evening.who(HERO).liege), (Id(5), None));
}

#[test]
fn a_file_with_an_impossible_game_is_refused() {
    let file = |game: &str| read(&format!("BarsoomD20(name: \"Ours\", game: ({game}))"));
    assert!(file("characters: [(id: 1, name: \"Sola\")], fight: ()").is_ok());
    for (game, why) in [
        ("characters: [(id: 1), (id: 1)]", "two characters"),
        ("characters: [(scores: (wisdom: 0))]", "Wisdom must be from 1 to 99, not 0"),
        ("characters: [(scores: (luck: 9))]", "luck"),
        ("characters: [(level: 0)]", "level must be from 1 to 40, not 0"),
        ("characters: [(hit_points: 7)]", "hit points must be from -999 to 6, not 7"),
        ("characters: [(liege: 4)]", "there is no character 4"),
        ("characters: [(weapons: [(damage: (sides: 0))])]", "damage die"),
        ("fight: (acted: [3])", "there is no character 3"),
        ("recruit: (faces: ([], [], [], [], [], []))", "4d6"),
    ] {
        let error = file(game).unwrap_err();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_file_names_each_score() {
    let game =
        read("BarsoomD20(name: \"Ours\", game: (characters: [(scores: (charisma: 18, dexterity: 7))]))").unwrap();
    assert_eq!(state::<Campaign>(&game).characters[0].scores, Scores([10, 7, 10, 10, 10, 18]));
    assert!(files::to_text(&game).unwrap().contains("dexterity: 7"));
}

#[test]
fn identical_foes_share_a_sheet_with_hit_points_for_each() {
    let mut evening = Evening::duel();
    let before = evening.0.pages(Paper::A4).pages.len();
    let foe = evening.game().on(Side::Foes).next().unwrap().id;
    let mut copies = Vec::new();
    for _ in 0..3 {
        evening.play(|game, cx| game.copy(cx, foe).map(|copy| copies.push(copy)));
    }
    evening.edit(copies[0], |who| who.hit_points = 1);
    let pages = printed(&evening.0.pages(Paper::A4));
    assert_tidy(&pages);
    assert_eq!(pages.len(), before);
    assert!(text(&pages).contains(&format!("{} now 1 {}", evening.who(copies[0]).name, evening.who(copies[1]).name)));
    evening.edit(copies[2], |who| who.level += 1);
    assert_eq!(evening.0.pages(Paper::A4).pages.len(), before + 1);
}

#[test]
fn a_sheets_footer_names_the_game_once() {
    let pages = printed(&Evening::duel().0.pages(Paper::A4));
    assert_eq!(text(&pages[..1]).matches("Barsoom d20").count(), 1);
}

fn sample() -> Evening {
    use Vocation::*;
    let mut evening = Evening(new_game(Kind::BarsoomD20));
    (evening.0.id, evening.0.name) = ("barsoom-d20".into(), "The road to Warhoon".into());
    evening.set(|game| game.house.skills = ["Flying", "Medicine", "Riding", "Tracking"].map(String::from).to_vec());
    let hero = ["6 5 5 2", "6 5 4 1", "4 4 5 3", "3 4 4 2", "5 4 3 3", "2 4 5 4"];
    let sage = ["3 3 3 1", "4 4 4 1", "4 4 2 1", "6 6 5 2", "5 5 4 3", "6 6 4 4"];
    let brute = ["6 6 6 2", "4 4 3 1", "5 5 5 3", "4 4 4 2", "3 3 4 3", "4 4 4 4"];
    let [kantos, dejah, tars] = [
        ("Kantos Kan", Race::Red, Warrior, 4, hero, "8 5 6 4"),
        ("Dejah Thoris", Race::Red, Scientist, 3, sage, "6 4 5 3"),
        ("Tars Tarkas", Race::Green, Trooper, 7, brute, "9 6 8 10"),
    ]
    .map(|(name, race, vocation, size, abilities, hit_dice)| {
        let recruit = Recruit { name: name.into(), race, vocation, size, level: 4, ..Recruit::default() };
        evening.roll_up(recruit, abilities, hit_dice)
    });
    evening.edit(kantos, |who| {
        (who.base_defence, who.shield) = (12, Some(Shield::default()));
        who.weapons = vec![Weapon { name: "Long-sword".into(), initiative: 1, ..Weapon::default() }, pistol()];
        who.notes = "Padwar in the navy of Helium. Harness, sleeping silks and a jar of salve.".into();
    });
    evening.edit(dejah, |who| (who.weapons, who.house_attack, who.house_save) = (vec![pistol()], Some(2), Some(2)));
    for (id, skill) in [(kantos, "Flying"), (kantos, "Flying"), (kantos, "Riding"), (dejah, "Medicine")] {
        evening.play(|game, cx| game.teach(cx, id, SkillKind::Skill, skill));
    }
    let mut recruit = Recruit { name: "Warhoon".into(), level: 2, ..Recruit::default() };
    recruit.set_role(Role::Npc);
    recruit.set_race(Race::Green);
    let first = evening.roll_up(recruit, ["4 4 3", "5 4 4", "4 3 3", "3 3 3", "3 4 3", "2 3 3"], "5 6");
    let [second, third] = [(); 2].map(|()| evening.play(|game, cx| game.copy(cx, first)));
    let parley =
        Parley { speaker: dejah, listener: Listener::Known(first), attitude: Attitude::Malicious, situation: 0 };
    evening.play(|game, cx| game.react(cx, parley, "11"));
    evening.set(|game| game.light = Light::Moonlight);
    evening.play(|game, cx| game.start_fight(cx, "14"));
    evening.play(|game, cx| game.take_stance(cx, kantos, Stance::Parrying));
    let blow = |attacker, target| Attack { attacker, target, ..BLOW };
    for (attacker, target, face, damage) in
        [(kantos, first, "12", "7"), (first, tars, "12", "6"), (second, dejah, "16", "7"), (third, kantos, "9", "")]
    {
        if evening.attack(blow(attacker, target), face) == "Hit" {
            evening.then(damage);
        }
    }
    evening.play(|game, cx| game.next_round(cx));
    evening.attack(blow(kantos, first), "11");
    evening.then("5");
    evening
}

#[test]
fn the_sample_opens_and_plays_on() {
    let mut evening = Evening(files::read(&sample_path("barsoom-d20")).unwrap());
    let dejah = evening.game().next_to_act().unwrap();
    assert_eq!(dejah.name, "Dejah Thoris");
    assert_eq!(evening.attack(Attack { attacker: dejah.id, target: Id(5), ..BLOW }, "15"), "Hit");
    assert_eq!(evening.then("6 6"), "12 damage, stunned");
    evening.play(|game, cx| game.next_round(cx));
    assert_eq!(evening.verdict(), "Down to −4");
}

#[test]
fn everyone_prints_on_a_page_each_and_a_crowded_sheet_runs_on() {
    let mut evening = sample();
    for paper in Paper::ALL {
        let pages = printed(&evening.0.pages(paper));
        assert_eq!(pages.len(), 5, "three of the foes are alike");
        assert_tidy(&pages);
        let sheet = text(&pages[..1]);
        for words in
            ["KANTOS KAN", "Level 4 red Martian warrior", "Long-sword Melee +6 1d8+2", "Dead at −14", "AT THE TABLE"]
        {
            assert!(sheet.contains(words), "no {words} in {sheet}");
        }
        assert!(text(&pages[4..]).contains("8–9 Hostile"));
    }
    evening.edit(HERO, |who| {
        (who.name, who.notes, who.most_hit_points) = ("Long name ".repeat(30), "Word ".repeat(900) + "Last", 120);
        (who.weapons, who.skills) = (vec![pistol(); 8], vec![Skill { name: "Lore".into(), ..Skill::default() }; 100]);
    });
    let pages = printed(&sheet_pages(evening.game(), evening.who(HERO), "Ours", Paper::Letter));
    assert_tidy(&pages);
    assert!(text(&pages).contains("Last"));
}

/// Returns how many moves were made, and why the others were refused.
fn play_at_random(mut game: OtherGame, seed: u64, turns: usize) -> (u64, Vec<String>) {
    let (mut dice, mut made, mut refusals) = (Dice::seeded(seed), 0, Vec::new());
    for turn in 1..=turns {
        let everyone = &state::<Campaign>(&game).characters;
        let [id, other] =
            [(); 2].map(|()| everyone.iter().cycle().nth(dice.roll(200).into()).map_or(HERO, |who| who.id));
        let (kind, small) = (dice.roll(25), dice.roll(6));
        let played = game.play(|game: &mut Campaign, cx| match kind {
            1..=4 => {
                game.attack(cx, Attack { attacker: id, target: other, weapon: (small / 6).into(), situation: 0 }, "")
            }
            5..=7 => game.follow_through(cx, ""),
            8 => game.next_round(cx),
            9 if small == 1 => game.end_fight(cx),
            9 => game.start_fight(cx, ""),
            10 => game.take_stance(cx, id, if small > 3 { Stance::Parrying } else { Stance::Open }),
            11 => game.first_aid(cx, id),
            12 => game.heal(cx, id, small * 4),
            13 => game.rest(cx, Rest { days: small, rank: small }, ""),
            14 => game.throw_experience(cx, id, ""),
            15 => game.throw_due(cx, id, ""),
            16 => game.grant(cx, id, Gift::Named(SkillKind::Skill, "Riding")),
            17 => game.rearm(cx, id),
            18 if game.characters.len() > 6 => game.remove(cx, id),
            18 => game.copy(cx, id).map(drop),
            19 => game.throw_abilities(cx, [""; 6]),
            20 => game.hurt(cx, id, small),
            21 => game.level_up(cx, id),
            22 => {
                let test =
                    Save::ALL.get(usize::from(small) - 1).map_or(Test::Check(Wisdom, small), |save| Test::Save(*save));
                game.attempt(cx, Trial { who: id, test, difficulty: 12, situation: 0 }, "").map(drop)
            }
            23 => {
                let parley =
                    Parley { speaker: id, listener: Listener::Known(other), attitude: Attitude::Benign, situation: 0 };
                game.react(cx, parley, "").map(drop)
            }
            24 => game.pass(cx, id),
            _ => game.enlist(cx, "").map(drop),
        });
        match played {
            Ok(()) => made += 1,
            Err(why) => refusals.push(why.to_string()),
        }
        if turn % 500 == 0 || turn == turns {
            assert_eq!(read(&files::to_text(&game).unwrap()).as_ref(), Ok(&game));
        }
    }
    assert!(!game.pages(Paper::A4).pages.is_empty());
    (made, refusals)
}

#[test]
fn random_play_never_panics_and_always_saves() {
    let (made, refusals) = play_at_random(sample().0, 9, 1500);
    assert!(made > 300, "{made}");
    assert_eq!(
        refusals.iter().find(|why| ["the id", "no character", "must be"].iter().any(|it| why.contains(it))),
        None
    );
}

/// `JEDDAK_SEEDS=20` tries twenty times as many.
#[test]
fn spoilt_copies_of_the_sample_play_on() {
    let sample = std::fs::read_to_string(sample_path("barsoom-d20")).unwrap();
    let seeds = 4 * std::env::var("JEDDAK_SEEDS").map_or(1, |times| times.parse().unwrap());
    let mut made = 0;
    for seed in 0..seeds {
        if let Some((_, Loaded::Other(game))) = spoil(&sample, 30, &mut Xoshiro256PlusPlus::seed_from_u64(seed)) {
            made += play_at_random(game, seed, 150).0;
        }
    }
    assert!(made > seeds * 10, "only {made} moves were made");
}
