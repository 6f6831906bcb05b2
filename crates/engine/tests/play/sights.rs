//! What the maps are given to show: blows, scenery and handouts.

use std::sync::Arc;

use jeddak_engine::dice::Dice;
use jeddak_engine::fault::sentences;
use jeddak_engine::game::{Exhibit, Game, Handout, Move, PlayerView, Seen, Sight, StoryMove};
use jeddak_engine::rules::DamageType::Injury;
use jeddak_engine::table::map::{Milestone, ZoneId};
use jeddak_engine::table::{Action, Card, CombatantId, Counter, Encounter, GoalState, Side};

use crate::bundle::BUNDLE;

fn boarding(change: impl FnOnce(&mut Encounter)) -> Game {
    let mut fight = Encounter::clone(BUNDLE.encounter("boarding").unwrap());
    change(&mut fight);
    Game::new("A night", &BUNDLE.heroes().cloned().collect::<Vec<_>>(), &fight, Dice::seeded(1))
}

fn first(game: &Game, side: Side) -> CombatantId {
    game.table.side(side).next().unwrap().id
}

/// An attack with these successes a side, and a 1 on every combat die.
fn attack(game: &mut Game, by: CombatantId, on: CombatantId, scores: [u8; 2]) -> Vec<Sight> {
    let mut card = Card::attack(by, Some(on));
    card.parts.iter_mut().zip(scores).for_each(|(part, score)| part.successes = Some(score));
    let resolution = game.table.resolve(&card);
    for need in resolution.needs() {
        resolution.dice(need).for_each(|die| card.parts[1].set_face(die, Some(1)));
    }
    game.apply(card.into());
    game.apply(Move::Apply).sights
}

fn seen(sights: &[Sight]) -> Vec<Seen> {
    sights.iter().map(|sight| sight.what).collect()
}

fn showing(game: &Game) -> Vec<String> {
    assert_eq!(game.scenery(), PlayerView::of(game).scenery);
    game.scenery().layers.into_iter().filter_map(|(name, shows)| shows.then_some(name)).collect()
}

fn play_first_trigger(game: &mut Game) {
    game.apply(Action::PlayTrigger(game.table.scene.pending[0].id).into());
}

#[test]
fn a_blow_is_seen_and_the_players_see_no_more_of_it_than_they_may() {
    let mut game = boarding(|_| {});
    let (hero, foe) = (first(&game, Side::Heroes), first(&game, Side::Foes));
    assert_eq!(seen(&attack(&mut game.clone(), hero, foe, [0, 3])), [Seen::MissedBy(hero)]);
    let stress = |game: &Game| game.table.read(Counter::MonsterStress(foe)).unwrap().0;
    let (before, sights) = (stress(&game), attack(&mut game, hero, foe, [5, 0]));
    assert_eq!(seen(&sights)[..2], [Seen::HitBy(hero), Seen::Lost(before - stress(&game))]);
    assert_eq!(game.in_players_sight(&sights), sights[..2], "the players rolled that damage");
    let unseen = [Seen::Lost(5), Seen::Afflicted(Injury, 1), Seen::Regained(2)].map(|what| Sight { who: foe, what });
    assert_eq!(seen(&game.in_players_sight(&unseen)), [Seen::Hurt]);
    game.apply(Move::ShowNumbers(true));
    assert_eq!(game.in_players_sight(&unseen), unseen);

    game.apply(Action::SetHidden(foe, true).into());
    assert_eq!(game.in_players_sight(&sights), []);
    let sights = attack(&mut game, foe, hero, [5, 0]);
    assert!(matches!(seen(&game.in_players_sight(&sights))[..], [Seen::Lost(_), ..]), "{sights:?}");
    assert_eq!(seen(&game.apply(Action::Correct(Counter::MonsterStress(foe), 0).into()).sights), [Seen::Fell]);
}

#[test]
fn a_correction_is_neither_seen_nor_told_to_the_players() {
    let mut game = boarding(|_| {});
    let (told, hero) = (PlayerView::of(&game).log, first(&game, Side::Heroes));
    assert_eq!(game.apply(Action::Correct(Counter::Stress(hero, Injury), 1).into()).sights, []);
    assert_eq!(PlayerView::of(&game).log, told);
}

#[test]
fn the_deck_burns_and_the_flier_comes_and_goes_with_no_adventure() {
    let mut game = boarding(|_| {});
    assert_eq!((showing(&game), game.scenery().absent), (vec![], vec![ZoneId(4)]));
    assert!(!format!("{:?}", PlayerView::of(&game).map).contains("Second flier"));
    play_first_trigger(&mut game);
    assert_eq!((showing(&game), game.scenery().absent), (vec!["second-flier".into(), "fire".into()], vec![]));
    game.apply(Action::SetGoal("fire".into(), GoalState::Met).into());
    assert_eq!(showing(&game), ["fire"]);
    game.apply(Action::SetGoal("fire".into(), GoalState::Open).into());
    game.apply(Action::EndScene { rest: false }.into());
    assert_eq!(showing(&game), ["second-flier", "fire"]);
}

#[test]
fn a_layer_follows_a_flag_and_what_is_read_out_is_not_told_twice() {
    let mut adventure = Arc::clone(BUNDLE.adventure("quickstart").unwrap());
    let flag = adventure.flags[0].id.clone();
    let fight = Arc::make_mut(&mut adventure).encounters.iter_mut().find(|it| it.id.as_str() == "boarding").unwrap();
    let map = Arc::make_mut(Arc::make_mut(fight).map.as_mut().unwrap());
    map.layers[0].until = Some(Milestone::Flag(flag.as_str().into()));
    let party: Vec<_> = BUNDLE.heroes().cloned().collect();
    let mut game = Game::with_adventure("A night", &party, adventure, Dice::seeded(1));
    game.apply(StoryMove::Go("boarding".into()).into());
    game.apply(StoryMove::StartFight.into());
    play_first_trigger(&mut game);
    let view = PlayerView::of(&game);
    assert!(view.log.iter().all(|line| !line.text().contains(&view.reading[0])), "{:?}", view.log);
    assert_eq!(showing(&game), ["second-flier", "fire"]);
    game.apply(StoryMove::SetFlag(flag, true).into());
    assert_eq!(showing(&game), ["fire"]);
}

#[test]
fn a_layer_that_waits_for_nothing_is_a_warning() {
    let mut fight = Encounter::clone(BUNDLE.encounter("boarding").unwrap());
    Arc::make_mut(fight.map.as_mut().unwrap()).layers[1].from = Some(Milestone::Trigger("dragon".into()));
    assert_eq!(sentences(&fight.warnings()), ["the layer \"fire\": there is no trigger \"dragon\""]);
    assert_eq!(fight.faults(), []);
}

#[test]
fn a_picture_is_up_until_it_is_taken_down_and_can_be_shown_again() {
    let mut game = boarding(|fight| Arc::make_mut(&mut fight.cast[0]).portrait = Some("face.png".into()));
    let letter = Handout { title: "The traitor's letter".into(), shows: Exhibit::Picture("letter.png".into()) };
    assert!(game.apply(Move::ShowPicture(Some(letter.clone()))).step.is_some());
    assert_eq!(game.apply(Move::ShowPicture(Some(letter))).step, None);
    let view = PlayerView::of(&game);
    assert!(format!("{view:?}").contains("letter.png") && !format!("{view:?}").contains("traitor"));
    game.apply(Move::ShowPicture(None));
    assert_eq!(PlayerView::of(&game).handout, None);
    let held = Vec::from_iter(game.pictures_to_show().into_iter().map(|it| it.shows));
    assert_eq!(held, ["letter.png", "face.png"].map(|name| Exhibit::Picture(name.into())));
}

#[test]
fn a_page_of_words_reaches_the_players_under_its_title_and_without_its_links() {
    let mut game = boarding(|_| {});
    let page = |text: &str| Handout { title: "A warning".into(), shows: Exhibit::Words(text.into()) };
    game.apply(Move::ShowPicture(Some(page("Trust [[The traitor|nobody]]."))));
    assert_eq!(PlayerView::of(&game).handout, Some(page("Trust nobody.")));
}
