//! One game over several nights and adventures.

use std::sync::Arc;

use jeddak_engine::adventure::{Adventure, Aside};
use jeddak_engine::dice::Dice;
use jeddak_engine::game::*;
use jeddak_engine::rules::DamageType::Injury;
use jeddak_engine::rules::{Attribute, Character, Talent};
use jeddak_engine::table::*;

use crate::adventuring::*;

const ALL: Restoring = Restoring { luck: true, stress: true };

fn heroes(game: &Game) -> Vec<CombatantId> {
    game.table.party().map(|hero| hero.id).collect()
}

fn sheet(game: &Game, hero: CombatantId) -> Arc<Character> {
    Arc::clone(&game.table.get(hero).unwrap().sheet)
}

fn end_night(game: &mut Game, experience: i16, renown: i16) {
    act(game, CampaignMove::EndNight(heroes(game), Award { experience, renown, reason: String::new() }));
}

fn experience(amount: u16) -> Price {
    Price { amount, currency: Currency::Experience }
}

fn talent(name: &str, grade: u8) -> Advance {
    let mut talent = Talent::default();
    (talent.name, talent.grade) = (name.into(), Some(grade));
    Advance::Talent(Box::new(talent))
}

fn at_the_boarding() -> Game {
    let mut game = begin("quickstart", 3);
    act(&mut game, StoryMove::Go("boarding".into()));
    act(&mut game, StoryMove::StartFight);
    game
}

fn previously(game: &Game) -> &str {
    let Phase::Between { previously } = &game.campaign.phase else { panic!("the night has not ended") };
    previously
}

#[test]
fn a_night_is_summed_up_as_a_story_and_the_next_starts_afresh() {
    let mut game = at_the_boarding();
    act(&mut game, Action::EndRound);
    rout(&mut game, Side::Foes);
    act(&mut game, Action::GiveUp(Side::Foes, Exit::Surrender));
    act(&mut game, StoryMove::SetSecret("master".into(), true));
    end_night(&mut game, 2, 0);

    let night = game.tonight();
    assert_eq!(night.tally.fights, [Fight { name: "Boarding".into(), round: 2, victor: Some(Side::Heroes) }]);
    assert_eq!(Vec::from_iter(night.tally.fallen.iter().map(|who| &*who.name)), ["Raider Lieutenant"]);
    assert!(matches!(&game.secrets_of(&night)[..], [secret] if secret.starts_with("The raiders are in the pay")));
    let recap = game.recap().markdown();
    assert!(recap.contains("swarm down onto the deck") && recap.contains("The foes surrender."), "{recap}");
    assert!(["act first", "Raiders A", "is out", "night begins", "experience"].iter().all(|it| !recap.contains(it)));

    act(&mut game, CampaignMove::BeginNight(ALL));
    act(&mut game, Action::EndRound);
    assert_eq!((game.night(), game.recap().scenes.len(), game.tonight().tally), (2, 0, Tally::default()));
    assert_eq!(game.recap_of(&game.campaign.nights[0]).markdown(), recap);
}

#[test]
fn a_fight_outside_an_adventure_is_recalled_by_its_foes() {
    let mut game = Game::new("A night", &[crate::night::sheet("sola")], &Encounter::empty("Camp"), Dice::seeded(1));
    act(&mut game, Action::NextFight { encounter: crate::night::encounter("boarding"), rest: true });
    end_night(&mut game, 0, 0);
    let draft = "The heroes face Raider Lieutenant and Raiders.\n\nWe left the heroes in the thick of a fight.";
    assert_eq!(previously(&game), draft);
}

#[test]
fn a_blow_is_retold_without_its_figures() {
    let mut game = at_the_boarding();
    let (hero, foe) = (heroes(&game)[0], game.table.side(Side::Foes).find(|foe| foe.minions().is_none()).unwrap().id);
    for _ in 0..40 {
        let mut card = Card::attack(hero, Some(foe));
        (card.parts[0].successes, card.parts[1].successes) = (Some(9), Some(0));
        game.apply(card.into());
        [Move::Roll, Move::Roll, Move::Apply, Move::Cancel].into_iter().for_each(|step| _ = game.apply(step));
    }
    let recap = game.recap().markdown();
    assert_eq!(recap.matches(" brings down **Lieutenant**.").count(), 1, "{recap}");
    assert!(!recap.contains("damage") && !recap.contains("Momentum"), "{recap}");
}

#[test]
fn the_previously_holds_only_what_the_players_know_and_waits_for_the_night() {
    let mut game = at_the_boarding();
    for (secret, learned) in [("master", true), ("hostages", true), ("hostages", false)] {
        act(&mut game, StoryMove::SetSecret(secret.into(), learned));
    }
    act(&mut game, Move::Note("The cook is a spy".into()));
    let lurker = game.table.side(Side::Foes).find(|foe| foe.minions().is_none()).unwrap().id;
    act(&mut game, Action::SetHidden(lurker, true));
    act(&mut game, StoryMove::Improvise(Aside { title: "Trap".into(), read: "He lurks.".into(), notes: "Ha".into() }));
    act(&mut game, Action::Correct(Counter::MonsterStress(lurker), 0));
    end_night(&mut game, 2, 0);
    let draft = previously(&game);
    assert!(draft.contains("envoys to Voninka") && draft.contains("in the pay of Kama Nim"), "{draft}");
    assert!(["hostages", "spy", "lurks", "Trap", "Lieutenant"].iter().all(|it| !draft.contains(it)), "{draft}");

    act(&mut game, CampaignMove::WritePreviously("Steel rang.\n\nIt rings still.".into()));
    assert!(!format!("{:?}", PlayerView::of(&game)).contains("Steel rang"));
    act(&mut game, CampaignMove::BeginNight(ALL));
    let view = PlayerView::of(&game);
    assert_eq!((view.reading, view.round), (vec!["Steel rang.".to_owned(), "It rings still.".into()], None));
    act(&mut game, Action::EndRound);
    assert_eq!((game.previously_on_screen(), PlayerView::of(&game).round), (None, Some(2)));
}

#[test]
fn a_beat_with_no_recap_is_recalled_by_its_first_sentence() {
    let mut bare = Adventure::clone(&adventure("quickstart"));
    let first = Arc::make_mut(&mut bare.scenes[0].beats[0]);
    first.recap.clear();
    first.read[0].text = "The sun is high. Nothing moves.".into();
    let mut game = begin("apes-lair", 1);
    act(&mut game, Action::NewNight);
    act(&mut game, StoryMove::Begin(bare.into()));
    end_night(&mut game, 0, 0);
    assert_eq!((game.night(), previously(&game)), (2, "The sun is high."));
}

#[test]
fn a_new_night_restores_luck_threat_and_stress_and_says_so() {
    let mut game = begin("quickstart", 2);
    let (fresh, hero) = (game.table.clone(), heroes(&game)[0]);
    for counter in [Counter::Luck(hero), Counter::Threat, Counter::Stress(hero, Injury), Counter::Momentum(hero)] {
        act(&mut game, Action::Correct(counter, 1));
    }
    end_night(&mut game, 0, 0);
    assert_eq!((game.table.threat, game.usual_restoring()), (1, ALL));
    act(&mut game, CampaignMove::BeginNight(ALL));
    let (was, is) = (fresh.get(hero).unwrap(), game.table.get(hero).unwrap());
    assert_eq!((is.luck, is.health, is.momentum, game.table.threat), (was.luck, was.health, 1, fresh.threat));
    let Phase::Opening { restored, .. } = &game.campaign.phase else { panic!() };
    let said = "Luck is full again for Dejah. Threat starts at 9, the sum of the heroes' Luck. \
                All Stress returns to Dejah. Banked Momentum stays with Dejah.";
    assert_eq!(restored.join(" "), said);
}

#[test]
fn a_night_that_ends_in_mid_fight_leaves_the_fight_alone() {
    let mut game = at_the_boarding();
    let (hero, foe) = (heroes(&game)[0], game.table.side(Side::Foes).next().unwrap().id);
    act(&mut game, Action::Correct(Counter::Luck(hero), 1));
    act(&mut game, Action::Correct(Counter::Stress(hero, Injury), 1));
    game.apply(Card::attack(hero, Some(foe)).into());
    let before = game.clone();
    end_night(&mut game, 3, 1);
    let usual = game.usual_restoring();
    act(&mut game, CampaignMove::BeginNight(usual));
    let mut table = game.table.clone();
    table.combatants.iter_mut().for_each(|who| who.sheet = sheet(&before, who.id));
    assert_eq!((&table, &game.card, game.is_luck_due()), (&before.table, &before.card, false));

    act(&mut game, Action::GiveUp(Side::Foes, Exit::Flight));
    assert!(game.is_luck_due());
    act(&mut game, CampaignMove::RestoreLuck);
    assert_eq!(
        (game.table.get(hero).unwrap().luck, game.night(), game.is_luck_due()),
        (sheet(&game, hero).luck(), 2, false)
    );
}

#[test]
fn every_kind_of_advance_reaches_the_sheet_and_the_ledger() {
    let mut game = begin("quickstart", 2);
    let (hero, renown) = (heroes(&game)[0], Price { amount: 2, currency: Currency::Renown });
    let before = sheet(&game, hero);
    end_night(&mut game, 20, 3);
    assert_eq!([Ware::Talent, Ware::Ally].map(|ware| game.price(ware)), [Some(experience(5)), None]);
    for (advance, price) in [
        (talent("Keen Eye", 2), experience(5)),
        (Advance::Grade("Keen Eye".into(), 3), experience(5)),
        (Advance::further_point(&before, Attribute::Might), experience(4)),
        (Advance::Ally("Vad Orro".into()), renown),
        (Advance::Title("Dwar".into()), renown),
        (Advance::Other("A flier".into()), experience(0)),
    ] {
        act(&mut game, CampaignMove::Buy(hero, advance.clone(), price));
        assert_eq!(game.apply(CampaignMove::Buy(hero, advance, price).into()).step, None, "paid for twice");
    }
    let after = sheet(&game, hero);
    assert_eq!((after.experience, after.renown, &*after.allies, &*after.title), (Some(1), Some(0), "Vad Orro", "Dwar"));
    assert_eq!((after.talents.last().unwrap().grade, after.attributes.might), (Some(3), before.attributes.might + 1));
    assert_eq!(after.background.lines().last(), Some("A flier"));
    assert_eq!(Vec::from_iter(game.ledger(&after).map(|entry| entry.amount)), [20, 3, -10, -5, -4, -2, -1, 0]);
    assert!(game.ledger(&after).any(|entry| entry.reason == "Gained the title Dwar, 1 short of its price"));
    assert_eq!((game.price(Ware::Ally), game.ledger(&sheet(&game, heroes(&game)[1])).count()), (Some(renown), 2));

    let impossible = Advance::Attribute(Attribute::Might, 21);
    assert!(Game::bar_to(&after, &impossible).is_some());
    assert_eq!(game.apply(CampaignMove::Buy(hero, impossible, experience(0)).into()).step, None);
}

#[test]
fn neither_an_edit_in_the_library_nor_a_missed_night_costs_an_advance() {
    let mut game = begin("quickstart", 2);
    let hero = heroes(&game)[0];
    let original = sheet(&game, hero);
    end_night(&mut game, 7, 0);
    act(&mut game, CampaignMove::Buy(hero, talent("Keen Eye", 1), experience(5)));
    let advanced = sheet(&game, hero);
    assert_eq!(game.edited_sheet(hero, &original), None);
    assert_eq!(game.carried_over(&advanced, &original).1, ["the talent Keen Eye", "2 experience in place of 0"]);

    let mut edited = Character::clone(&original);
    edited.gear = "A rope".into();
    let merged = game.edited_sheet(hero, &edited).unwrap();
    assert_eq!((&*merged.gear, merged.experience, &merged.talents), ("A rope", Some(2), &advanced.talents));

    act(&mut game, Action::Remove(hero));
    act(&mut game, Action::AddHero { sheet: original, zone: None });
    assert_eq!(sheet(&game, heroes(&game)[1]), advanced);
}

#[test]
fn a_game_remembers_how_each_adventure_ended() {
    let mut game = at_the_boarding();
    act(&mut game, StoryMove::Begin(adventure("apes-lair")));
    act(&mut game, StoryMove::Go("king".into()));
    act(&mut game, StoryMove::StartFight);
    act(&mut game, StoryMove::Go("dawn".into()));
    assert!(!game.is_between_adventures());
    end_night(&mut game, 1, 0);
    assert!(game.is_between_adventures());
    let logged = game.log.len();
    act(&mut game, StoryMove::Begin(adventure("quickstart")));
    let progress = Vec::from_iter(game.chapters().iter().map(|chapter| chapter.progress));
    assert_eq!(progress, [Progress::Left, Progress::Ended, Progress::UnderWay]);
    assert_eq!((game.table.combatants.len(), game.table.scene.round, &game.table.scene.map), (3, None, &None));
    assert!(game.log.len() > logged && sheet(&game, heroes(&game)[0]).experience == Some(1));
}
