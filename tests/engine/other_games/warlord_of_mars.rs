//! The Warlord of Mars house rules.

use jeddak::dice::Dice;
use jeddak::other_games::warlord_of_mars::*;
use jeddak::other_games::{Kind, MoveContext, OtherGame, Refusal};
use jeddak::page::Paper;
use jeddak::store::files;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{new_game, read, sample_path, state};
use crate::mutation::spoil;
use crate::pdf::reader;
use crate::typed_files::Loaded;

const CARTER: HeroId = HeroId(1);
const GAHAN: HeroId = HeroId(2);

struct Evening(OtherGame);

impl Evening {
    fn new() -> Self {
        let mut evening = Self(new_game(Kind::WarlordOfMars));
        for name in ["John Carter", "Gahan of Gathol"] {
            evening.play(|board, cx| board.add_hero(name, cx));
        }
        evening
    }

    fn in_city(city: City) -> Self {
        let mut evening = Self::new();
        evening.edit(CARTER, |hero| hero.city = city);
        evening
    }

    fn board(&self) -> &Board {
        state(&self.0)
    }

    fn carter(&self) -> &Hero {
        self.board().hero(CARTER).unwrap()
    }

    #[track_caller]
    fn play<T>(&mut self, play: impl FnOnce(&mut Board, &mut MoveContext) -> Result<T, Refusal>) -> T {
        self.0.play(play).unwrap()
    }

    #[track_caller]
    fn refuses<T>(&mut self, why: &str, play: impl FnOnce(&mut Board, &mut MoveContext) -> Result<T, Refusal>) {
        super::refuses(&mut self.0, why, play);
    }

    fn edit(&mut self, id: HeroId, edit: impl FnOnce(&mut Hero)) {
        self.play(|board, _| board.hero_mut(id).map(edit));
    }

    fn send(&mut self, mentalist: Mentalist, to: Whereabouts) {
        self.play(|board, _| {
            board.standing_mut(mentalist).whereabouts = to;
            Ok(())
        });
    }

    fn chain(&self) -> &Chain {
        self.carter().chains.last().unwrap()
    }

    fn reading(&self) -> Reading {
        self.chain().links.last().unwrap().reading()
    }

    #[track_caller]
    fn begin(&mut self, opening: Opening, face: u8) -> String {
        self.play(|board, cx| board.begin(CARTER, opening, &face.to_string(), cx));
        self.reading().outcome
    }

    #[track_caller]
    fn then(&mut self, face: u8) -> String {
        let at = self.chain().situation().unwrap();
        self.play(|board, cx| board.roll_on(CARTER, at, &face.to_string(), cx));
        self.reading().outcome
    }

    #[track_caller]
    fn answer(&mut self, yes: bool) -> String {
        let yes = if yes { Answer::Yes } else { Answer::No };
        let at = self.chain().situation().unwrap();
        self.play(|board, cx| board.answer(CARTER, at, yes, cx));
        self.reading().outcome
    }

    fn duel(&mut self) {
        self.begin(Opening::Encounter, 8);
        self.then(1);
        self.answer(true);
    }
}

fn captive(nature: Nature) -> Opening {
    Opening::Captive { name: "Thuvia".into(), nature }
}

#[test]
fn every_table_has_the_rows_of_the_house_rules() {
    let minors = |first: u8| {
        let rows = [(200, 2), (200, 4), (300, 2), (300, 4)].into_iter().zip(first..);
        let rows = rows.map(|((series, men), face)| format!("{face} {series}-series character and {men} Warriors"));
        rows.collect::<Vec<_>>().join("; ")
    };
    let expected = [
        "1–4 No encounter; 5 1 Warrior of Mars; 6 3 Warriors of Mars; 7 5 Warriors of Mars; 8 Second table, column 8; \
         9 Second table, column 9; 10 A Captain of the Guard, a Noble and 2 Warriors",
        &format!("{}; 5 Master-at-Arms; 6 Grand Master", minors(1)),
        &format!("1 5 ulsios (C); {}; 6 Master-at-Arms", minors(2)),
        "1–2 He salutes, and the duel ends; 3–8 The duel goes on; 9–10 He calls for a fight to the death",
        "1–7 As on the board game's table; 8 Second table, column 8; 9 Second table, column 9; \
         10 As on the board game's table",
        "1–4 Discovered; 5–6 Befriended; 7–8 An outdoor encounter; 9–10 Nothing happens",
        "1 3 calots (C); 2 5 calots (C); 3 3 green men (GM); 4 5 green men (GM); 5 7 green men (GM); 6 2 white apes (WA)",
        "1–6 Dies by their own hand; 7–10 Talks, then dies; 11+ Talks, and joins the Hero",
        "1 A certain miss; 2–8 Hit or miss as usual; 9 A push-back, hit or miss; 10 Hit or miss as usual",
        "1–6 The usual Arena duel; 7 Mind Battle; 8–9 The usual Arena duel; 10 Mind Battle",
    ];
    for (table, expected) in Table::ALL.into_iter().zip(expected) {
        let rows = table.rows();
        let words: Vec<_> = rows.iter().map(|row| format!("{} {}", row.label, row.result)).collect();
        assert_eq!(words.join("; "), expected);
        for total in -5..=13 {
            let found: Vec<_> = rows.iter().filter(|row| row.totals.contains(&total)).map(|row| &row.result).collect();
            assert_eq!(found, [&table.result(total)], "{table:?} {total}");
        }
    }
}

#[test]
fn eight_and_nine_lead_to_the_second_table_from_an_encounter_or_fate() {
    let cases = [
        (8, 1, "200-series character and 2 Warriors"),
        (9, 1, "5 ulsios (C)"),
        (8, 6, "Grand Master"),
        (9, 6, "Master-at-Arms"),
    ];
    for opening in [Opening::Encounter, Opening::Fate] {
        let mut evening = Evening::new();
        for (first, second, expected) in cases {
            evening.begin(opening.clone(), first);
            assert_eq!(evening.then(second), expected);
        }
        for face in [1, 4, 5, 7, 10] {
            evening.begin(opening.clone(), face);
            assert_eq!(evening.chain().step(), None);
        }
    }
}

#[test]
fn horz_has_its_own_rule_and_no_transport() {
    let mut evening = Evening::in_city(City::Horz);
    assert!(evening.begin(Opening::Encounter, 4).contains("19.3"));
    assert_eq!(evening.begin(Opening::Encounter, 5), "1 Warrior of Mars");
    for mount in Mount::ALL {
        evening.refuses("Horz", |board, cx| board.acquire(CARTER, mount, cx));
    }
}

#[test]
fn only_a_200_series_character_may_call_off_a_duel() {
    let mut evening = Evening::new();
    for (second, found, expected) in
        [(2, false, "A Captain of the Guard and 4 Warriors"), (3, true, "Duel him and 2 Warriors")]
    {
        evening.begin(Opening::Encounter, 8);
        evening.then(second);
        assert_eq!(evening.answer(found), expected);
        assert!(evening.reading().advice.contains("to the death") && evening.chain().step().is_none());
    }
    for (last, advice) in [(2, "Add 2"), (9, "not rolled again")] {
        evening.duel();
        for face in [3, 8, last] {
            evening.then(face);
        }
        assert!(evening.reading().advice.contains(advice) && evening.chain().step().is_none());
    }
    evening.duel();
    evening.begin(Opening::Blow, 5);
    assert_eq!(evening.carter().step(Situation::Encounter), Some(Step::Round), "a blow leaves the duel waiting");
    evening.play(|board, cx| board.slay_minor(CARTER, Situation::Encounter, cx));
    assert_eq!((evening.reading().outcome.as_str(), evening.chain().step()), ("The duel is now to the death", None));
}

#[test]
fn a_deserted_city_caps_discovery_and_has_its_own_duel() {
    let mut evening = Evening::in_city(City::Deserted);
    for (arrow, face, expected) in [(7, 4, "Unseen"), (2, 3, "Unseen"), (2, 2, "Discovered"), (7, 3, "Discovered")] {
        assert_eq!(evening.begin(Opening::Discovery { arrow }, face), expected);
    }
    assert_eq!(evening.reading().sum, "Discovery: d10 shows 3, against 3 (the arrow's 7, capped)");
    assert_eq!(evening.then(6), "2 white apes (WA)");
    for (face, step) in [(4, Some(Step::Denizens)), (5, None), (8, None), (9, None)] {
        evening.begin(Opening::Fate, face);
        assert_eq!(evening.chain().step(), step);
    }
    evening.refuses("no City Encounter", |board, cx| board.begin(CARTER, Opening::Encounter, "", cx));

    let mut living = Evening::new();
    assert_eq!(living.begin(Opening::Discovery { arrow: 7 }, 7), "Discovered");
    assert_eq!(living.chain().step(), None);
}

#[test]
fn a_captives_nature_modifies_the_roll() {
    use Nature::*;
    // Each face, with the friends and the secrets that it leaves.
    let cases = [
        (Good, 8, (1, 0)),
        (Neutral, 8, (0, 1)),
        (Villainous, 8, (0, 0)),
        (Good, 7, (0, 1)),
        (Good, 4, (0, 1)),
        (Good, 3, (0, 0)),
        (Neutral, 6, (0, 0)),
        (Neutral, 10, (0, 1)),
        (Villainous, 1, (0, 0)),
        (Villainous, 10, (0, 0)),
    ];
    for (nature, face, expected) in cases {
        let mut evening = Evening::new();
        evening.begin(captive(nature), face);
        assert_eq!((evening.carter().friends.len(), evening.carter().next_city_bonus), expected, "{nature:?} {face}");
        assert_eq!(evening.reading().advice.contains("plans are revealed"), expected != (0, 0));
    }
}

#[test]
fn a_secret_lasts_one_city_game_and_a_friend_as_long_as_they_stay() {
    let mut evening = Evening::new();
    evening.begin(captive(Nature::Good), 8);
    evening.play(|board, cx| board.begin_city_game(CARTER, cx));
    evening.begin(captive(Nature::Neutral), 8);
    assert_eq!((evening.carter().discovery_bonus(), evening.carter().party), (1, 2));
    evening.play(|board, cx| board.end_city_game(CARTER, cx));

    assert_eq!(evening.begin(Opening::Discovery { arrow: 4 }, 3), "Unseen");
    assert_eq!(evening.reading().sum, "Discovery: d10 shows 3 + 2 = 5, against 4");
    evening.play(|board, cx| board.end_city_game(CARTER, cx));
    assert_eq!(evening.begin(Opening::Discovery { arrow: 4 }, 3), "Discovered");
    assert_eq!(evening.board().hero(GAHAN).unwrap().discovery_bonus(), 0);

    for (imprisoned, bonus) in [(true, 0), (false, 1)] {
        evening.edit(CARTER, |hero| hero.imprisoned = imprisoned);
        assert_eq!(evening.carter().discovery_bonus(), bonus);
    }
    evening.edit(CARTER, |hero| hero.lose_friend(0));
    assert_eq!((evening.carter().discovery_bonus(), evening.carter().party), (0, 1));
}

#[test]
fn a_nine_pushes_back_where_there_is_room() {
    let mut evening = Evening::new();
    for (face, expected) in [(1, "A certain miss"), (8, "Hit or miss as usual"), (10, "Hit or miss as usual")] {
        assert_eq!(evening.begin(Opening::Blow, face), expected);
        evening.refuses("nothing is waiting", |board, cx| board.push_back(CARTER, Behind::Room, cx));
    }
    for (behind, expected) in [
        (Behind::Room, "Pushed back 4 squares"),
        (Behind::Obstacle, "No room for a push-back"),
        (Behind::GroundedEdge, "No room for a push-back"),
        (Behind::AirborneEdge, "The defender falls and dies"),
        (Behind::AirborneEdgeForHero, "The Hero hangs from the edge"),
    ] {
        evening.begin(Opening::Blow, 9);
        evening.play(|board, cx| board.push_back(CARTER, behind, cx));
        assert_eq!((evening.reading().outcome.as_str(), evening.chain().step()), (expected, None));
    }
}

#[test]
fn a_mind_battle_won_in_the_arena_is_a_victory_over_luud() {
    let mut evening = Evening::new();
    for face in [1, 6, 8, 9] {
        assert_eq!(
            (evening.begin(Opening::Arena, face).as_str(), evening.chain().step()),
            ("The usual Arena duel", None)
        );
    }
    for (face, won, expected) in [(7, false, "Luud prevails"), (10, true, "Luud is defeated")] {
        assert_eq!(evening.begin(Opening::Arena, face), "Mind Battle");
        assert_eq!(evening.answer(won), expected);
    }
    evening.refuses("has defeated Luud", |board, cx| board.call(Mentalist::Luud, CARTER, VillainIs::InHerosCity, cx));
    assert_eq!((evening.begin(Opening::Arena, 7).as_str(), evening.chain().step()), ("Luud has no hold on him", None));
}

#[test]
fn henchmen_are_halved_and_the_princess_is_reinforced_first() {
    let split = |henchmen, princess| {
        let (his, hers) = Entourage { henchmen, princess, ..Entourage::default() }.postings();
        (his.henchmen, hers.map(|hers| hers.henchmen))
    };
    assert_eq!([split(5, true), split(5, false)], [(3, Some(2)), (5, None)]);
    assert_eq!([split(4, true), split(1, true), split(0, true)], [(2, Some(2)), (1, Some(0)), (0, Some(0))]);

    let all = Guard { noble: true, captain: true, warriors: 2 };
    let given = |room, princess| {
        let (his, hers) =
            Entourage { henchmen: 0, princess, room, due_to_princess: all, due_to_villain: all }.postings();
        [hers.and_then(|hers| hers.reinforcements.words()), his.reinforcements.words(), his.left_out.words()]
            .map(Option::unwrap_or_default)
    };
    let everyone = "a Noble, a Captain, 2 Warriors";
    assert_eq!(given(1, true), ["a Noble", "", everyone]);
    assert_eq!(given(3, true), ["a Noble, a Captain, 1 Warrior", "", everyone]);
    assert_eq!(given(5, true), [everyone, "a Noble", "a Captain, 2 Warriors"]);
    assert_eq!(given(5, false), ["", everyone, ""]);
}

#[test]
fn woola_comes_twice_and_only_to_the_warlord() {
    let mut evening = Evening::new();
    evening.refuses("only to whoever plays John Carter", |board, cx| board.call_woola(GAHAN, cx));
    for _ in 0..2 {
        evening.play(|board, cx| board.call_woola(CARTER, cx));
    }
    evening.refuses("appeared twice", |board, cx| board.call_woola(CARTER, cx));
}

#[test]
fn a_mentalist_answers_only_when_the_house_rules_allow() {
    use Mentalist::*;
    let call =
        |who, hero, same_city| move |board: &mut Board, cx: &mut MoveContext| board.call(who, hero, same_city, cx);
    let mut evening = Evening::new();
    evening.play(call(Tario, CARTER, VillainIs::Elsewhere));
    evening.refuses("one at a time", call(Luud, CARTER, VillainIs::Elsewhere));
    assert_eq!(evening.answer(true), "Tario is defeated");
    evening.refuses("has defeated Tario", call(Tario, CARTER, VillainIs::InHerosCity));
    assert_eq!(evening.board().may_call(Tario, GAHAN, VillainIs::Elsewhere), Ok(()));

    for (whereabouts, why) in [
        (Whereabouts::Dead, "dead"),
        (Whereabouts::Retinue, "retinue"),
        (Whereabouts::Away, "home city"),
        (Whereabouts::Entourage(GAHAN), "another Villain"),
        (Whereabouts::Entourage(CARTER), "Hero's city"),
    ] {
        evening.send(Luud, whereabouts);
        evening.refuses(why, call(Luud, CARTER, VillainIs::Elsewhere));
    }
    evening.play(call(Luud, CARTER, VillainIs::InHerosCity));
    assert_eq!(evening.answer(false), "Luud prevails");
    evening.refuses("this Strategic turn", call(Luud, CARTER, VillainIs::InHerosCity));
    evening.play(Board::next_turn);
    evening.play(call(Luud, CARTER, VillainIs::InHerosCity));

    evening.play(|board, cx| board.remove_hero(CARTER, cx));
    assert_eq!((evening.board().luud.whereabouts, evening.board().woola.master), (Whereabouts::Away, None));
}

#[test]
fn weapons_are_won_taken_or_paid_for_with_prison() {
    let seek = |area, won| move |board: &mut Board, cx: &mut MoveContext| board.seek_weapons(CARTER, area, won, cx);
    let mut evening = Evening::in_city(City::Deserted);
    evening.refuses("already", seek(Area::Peopled, Duel::Won));
    evening.refuses("already", |board, cx| board.take_weapons(CARTER, cx));
    evening.edit(CARTER, |hero| hero.unarmed = true);
    evening.refuses("deserted city", seek(Area::Peopled, Duel::Won));
    evening.edit(CARTER, |hero| hero.city = City::Horz);
    evening.play(seek(Area::Peopled, Duel::Lost));
    assert!(evening.carter().unarmed && !evening.carter().imprisoned);

    evening.play(|board, cx| board.begin_city_game(CARTER, cx));
    evening.refuses("Deserted Area", seek(Area::Deserted, Duel::Won));
    evening.play(seek(Area::Peopled, Duel::Lost));
    evening.refuses("prisoner", seek(Area::Peopled, Duel::Won));
    evening.play(|board, cx| board.take_weapons(CARTER, cx));
    assert!(!evening.carter().unarmed);
    evening.edit(CARTER, |hero| (hero.unarmed, hero.imprisoned) = (true, false));
    evening.play(seek(Area::Peopled, Duel::Won));
    assert!(!evening.carter().unarmed);
}

#[test]
fn transport_keeps_the_size_of_the_party_that_got_it() {
    let mut evening = Evening::new();
    evening.edit(CARTER, |hero| hero.party = 4);
    evening.play(|board, cx| board.acquire(CARTER, Mount::Fliers, cx));
    let room = [3, 4, 6].map(|party| evening.carter().transport.unwrap().room_words(party));
    assert_eq!(room, ["Room for 1 more", "Every place is taken", "No room for 2 of the party"]);
    evening.begin(captive(Nature::Good), 10);
    assert!(evening.board().reminders(evening.carter()).contains(&("Fliers 5/4".into(), Mood::Bad)));
    evening.play(|board, cx| board.begin_city_game(CARTER, cx));
    evening.refuses("only weapons", |board, cx| board.acquire(CARTER, Mount::Thoats, cx));
}

#[test]
fn impossible_input_changes_nothing() {
    let (mut evening, at) = (Evening::new(), Situation::Encounter);
    for (typed, why) in [("11", "no 11"), ("x", "not a number"), ("3 4", "not 2")] {
        evening.refuses(why, |board, cx| board.begin(CARTER, Opening::Fate, typed, cx));
    }
    evening.refuses("arrow", |board, cx| board.begin(CARTER, Opening::Discovery { arrow: 11 }, "", cx));
    evening.refuses("not in the game", |board, cx| board.begin(HeroId(9), Opening::Arena, "", cx));
    evening.refuses("nothing is waiting", |board, cx| board.settle(CARTER, at, cx));
    evening.refuses("not in a city game", |board, cx| board.end_city_game(CARTER, cx));
    evening.refuses("needs a name", |board, cx| board.add_hero(" ", cx));
    evening.refuses("already", |board, cx| board.add_hero("john carter", cx));
    evening
        .refuses("limit", |board, cx| (0..MOST_HEROES).try_for_each(|n| board.add_hero(&n.to_string(), cx).map(drop)));
    evening.begin(Opening::Encounter, 8);
    evening.refuses("a d6 has no 7", |board, cx| board.roll_on(CARTER, at, "7", cx));
    evening.refuses("needs a roll", |board, cx| board.answer(CARTER, at, Answer::Yes, cx));
    evening.refuses("duelling", |board, cx| board.slay_minor(CARTER, at, cx));
    evening.then(1);
    evening.refuses("needs an answer", |board, cx| board.roll_on(CARTER, at, "", cx));
}

#[test]
fn a_faulty_file_is_refused_with_its_reason() {
    for (game, why) in [
        ("turn: 0", "Strategic turn must be from 1 to 9999, not 0"),
        ("woola: (appearances: 3)", "Woola"),
        ("luud: (whereabouts: Entourage(4))", "there is no hero 4"),
        ("heroes: [(id: 1), (id: 1)]", "two heroes"),
        ("heroes: [(party: 0)]", "party must be from 1 to 99, not 0"),
        ("heroes: [(chains: [[]])]", "does not begin"),
        ("heroes: [(chains: [[Arena(face: 11, immune: false)]])]", "d10 must be from 1 to 10, not 11"),
        ("heroes: [(chains: [[Arena(face: 1, immune: false)], [Arena(face: 2, immune: false)]])]", "two chains"),
        ("heroes: [(chains: [[Arena(face: 1, immune: false), MinorSlain]])]", "does not follow"),
    ] {
        let error = read(&format!("WarlordOfMars(name: \"Ours\", game: ({game}))")).unwrap_err();
        assert!(error.contains(why), "{error}");
    }
}

fn sample() -> OtherGame {
    read(&std::fs::read_to_string(sample_path("warlord-of-mars")).unwrap()).unwrap()
}

#[test]
fn the_sample_opens_in_mid_duel_and_plays_on() {
    let mut evening = Evening(sample());
    assert_eq!(evening.carter().step(Situation::Encounter), Some(Step::Round));
    assert_eq!(evening.then(1), "He salutes, and the duel ends");
}

#[test]
fn the_pages_hold_the_tables_the_rules_and_the_heroes() {
    for paper in [Paper::A4, Paper::Letter] {
        let pages = reader::printed(&sample().pages(paper));
        reader::assert_tidy(&pages);
        assert_eq!((pages.len(), table_pages("Ours", paper).pages.len()), (3, 1));
        let tables = reader::text(&pages[..1]);
        for row in Table::ALL.into_iter().flat_map(Table::rows) {
            assert!(tables.contains(&row.result), "{}", row.result);
        }
        for (page, words) in [(0, "Alan Saunders"), (1, "Torquas"), (2, "Beat Tario"), (2, "Thuvia")] {
            assert!(reader::text(&pages[page..=page]).contains(words), "{words}");
        }
    }
}

/// Returns how many moves were made.
fn play_at_random(mut game: OtherGame, seed: u64, turns: usize) -> u64 {
    let (mut dice, mut made) = (Dice::seeded(seed), 0);
    for turn in 1..=turns {
        let mut pick = |count: u8| usize::from(dice.roll(count) - 1);
        let id = state::<Board>(&game).heroes.get(pick(3)).map_or(HeroId(3), |hero| hero.id);
        let (yes, typed) = (pick(2) == 0, ["", "", "8", "11"][pick(4)]);
        let at = [Situation::Encounter, Situation::Fate, Situation::Discovery, Situation::Mentalists, Situation::Arena]
            [pick(5)];
        let played = game.play(|board: &mut Board, cx| match pick(24) {
            0 => board.begin(id, Opening::Encounter, typed, cx),
            1 => board.begin(id, Opening::Fate, typed, cx),
            2 => board.begin(id, Opening::Discovery { arrow: pick(12) as u8 }, typed, cx),
            3 => board.begin(id, captive(Nature::ALL[pick(3)]), typed, cx),
            4 => board.begin(id, Opening::Blow, typed, cx),
            5 => board.call(
                Mentalist::ALL[pick(2)],
                id,
                [VillainIs::Elsewhere, VillainIs::InHerosCity][usize::from(yes)],
                cx,
            ),
            6 => board.call_woola(id, cx),
            7 => board.acquire(id, Mount::ALL[pick(2)], cx),
            8 => board.seek_weapons(id, Area::Peopled, if yes { Duel::Won } else { Duel::Lost }, cx),
            9 => board.end_city_game(id, cx),
            10 => board.hero_mut(id).map(|hero| (hero.city, hero.unarmed) = (City::ALL[pick(3)], yes)),
            11 => board.add_hero(HERO_NAMES[pick(3)], cx).map(drop),
            12 if pick(8) == 0 => board.remove_hero(id, cx),
            13 => board.settle(id, at, cx),
            14 | 15 => board.answer(id, at, if yes { Answer::Yes } else { Answer::No }, cx),
            16 => board.push_back(id, Behind::ALL[pick(5)], cx),
            17 => board.begin(id, Opening::Arena, typed, cx),
            18 => board.slay_minor(id, at, cx),
            19 => board.next_turn(cx),
            _ => board.roll_on(id, at, typed, cx),
        });
        made += u64::from(played.is_ok());
        if turn % 150 == 0 {
            assert_eq!(read(&files::to_text(&game).unwrap()).as_ref(), Ok(&game));
        }
    }
    assert!(!game.pages(Paper::A4).pages.is_empty());
    made
}

#[test]
fn random_play_never_panics_and_saves_as_it_is() {
    let made = play_at_random(Evening::new().0, 7, 1500);
    assert!(made > 250, "only {made} moves were made");
}

/// `JEDDAK_SEEDS=20` tries twenty times as many.
#[test]
fn spoilt_copies_of_the_sample_play_on() {
    let sample = std::fs::read_to_string(sample_path("warlord-of-mars")).unwrap();
    let seeds = 4 * std::env::var("JEDDAK_SEEDS").map_or(1, |times| times.parse().unwrap());
    let mut made = 0;
    for seed in 0..seeds {
        if let Some((_, Loaded::Other(game))) = spoil(&sample, 30, &mut Xoshiro256PlusPlus::seed_from_u64(seed)) {
            made += play_at_random(game, seed, 150);
        }
    }
    assert!(made > seeds * 10, "only {made} moves were made");
}

#[test]
fn the_table_and_the_result_in_view_follow_the_hero() {
    let mut evening = Evening::in_city(City::Inhabited);
    assert_eq!(evening.carter().table(Situation::Fate), Some((Table::CityFate, None)));
    evening.play(|board, cx| board.begin(CARTER, Opening::Fate, "2", cx));
    assert_eq!(evening.carter().table(Situation::Fate), Some((Table::CityFate, Some(2))));
    evening.edit(CARTER, |hero| (hero.city, hero.unarmed) = (City::Deserted, true));
    assert_eq!(evening.carter().table(Situation::Fate), Some((Table::DesertedFate, None)));

    evening.play(|board, cx| board.take_weapons(CARTER, cx));
    assert!(evening.carter().standing_result(Situation::Weapons).is_some());
    evening.edit(CARTER, |hero| hero.unarmed = true);
    assert_eq!(evening.carter().standing_result(Situation::Weapons), None);
}
