//! Every secret is marked, and the whole of the players' view is searched for the mark.

use std::sync::Arc;

use jeddak_engine::adventure::{Adventure, Aside};
use jeddak_engine::dice::Dice;
use jeddak_engine::game::{Game, Move, PlayerView, Readers, StoryMove};
use jeddak_engine::table::{Action, Card, CombatantId, Counter, Moment, Side};

use crate::bundle::BUNDLE;
use crate::chance::Chance;

const MARK: &str = "XYZZY";

fn marked_quickstart() -> Game {
    let mut adventure = Adventure::clone(BUNDLE.adventure("quickstart").unwrap());
    adventure.background = MARK.into();
    adventure.secrets.iter_mut().for_each(|secret| secret.text = format!("{MARK} secret"));
    adventure.flags.iter_mut().for_each(|flag| flag.name = format!("{MARK} flag"));
    adventure.counters.iter_mut().for_each(|counter| counter.name = format!("{MARK} counter"));
    for beat in adventure.scenes.iter_mut().flat_map(|scene| &mut scene.beats).map(Arc::make_mut) {
        (beat.title, beat.advice) = (format!("{MARK} beat"), vec![format!("{MARK} advice")]);
        for cue in &mut beat.cues {
            (cue.title, cue.read, cue.advice) = (format!("{MARK} cue"), MARK.into(), MARK.into());
        }
    }
    for encounter in adventure.encounters.iter_mut().map(Arc::make_mut) {
        encounter.notes = format!("{MARK} notes");
        for trigger in &mut encounter.triggers {
            trigger.text = MARK.into();
            // The title of an open clock is written for the players.
            if !matches!(trigger.when, Moment::Clock { secret: false, .. }) {
                trigger.title = MARK.into();
            }
        }
    }
    let party: Vec<_> = BUNDLE.heroes().cloned().collect();
    Game::with_adventure("A night", &party, Arc::new(adventure), Dice::seeded(1))
}

fn first_fight() -> Game {
    let mut game = marked_quickstart();
    let beat = game.story.as_ref().unwrap().adventure.beats().find(|beat| beat.fight.is_some()).unwrap().id.clone();
    game.apply(StoryMove::Go(beat).into());
    game.apply(StoryMove::StartFight.into());
    game
}

fn first(game: &Game, side: Side) -> CombatantId {
    game.table.side(side).next().unwrap().id
}

fn seen(game: &Game) -> String {
    format!("{:?}{}", PlayerView { map: None, ..PlayerView::of(game) }, game.markdown(Readers::Players))
}

#[track_caller]
fn discreetly(game: &mut Game, step: impl Into<Move>) {
    game.apply(step.into());
    assert!(!seen(game).contains(MARK), "{}", seen(game));
}

fn attack(game: &mut Game, by: CombatantId, on: CombatantId) {
    game.apply(Card::attack(by, Some(on)).into());
    (0..4).for_each(|_| _ = game.apply(Move::Roll));
    assert!(game.apply(Move::Apply).step.is_some());
}

#[test]
fn no_secret_of_the_quickstart_reaches_the_players() {
    let mut game = marked_quickstart();
    let adventure = Arc::clone(&game.story.as_ref().unwrap().adventure);
    assert!(!PlayerView::of(&game).reading.is_empty());
    for beat in adventure.beats() {
        discreetly(&mut game, StoryMove::Go(beat.id.clone()));
        discreetly(&mut game, StoryMove::StartFight);
        discreetly(&mut game, Move::Note(MARK.into()));
        beat.cues.iter().for_each(|cue| discreetly(&mut game, StoryMove::Skip(cue.id.clone())));
        let aside = Aside { title: MARK.into(), read: "Dust.".into(), notes: MARK.into() };
        discreetly(&mut game, StoryMove::Improvise(aside));
    }
    adventure.flags.iter().for_each(|flag| discreetly(&mut game, StoryMove::SetFlag(flag.id.clone(), true)));
    game.apply(StoryMove::SetSecret(adventure.secrets[0].id.clone(), true).into());
    assert!(seen(&game).contains(MARK));
    discreetly(&mut game, StoryMove::SetSecret(adventure.secrets[0].id.clone(), false));
}

#[test]
fn a_foe_hidden_late_leaves_no_trace_even_once_gone() {
    let mut game = first_fight();
    let (hero, foe) = (first(&game, Side::Heroes), first(&game, Side::Foes));
    discreetly(&mut game, Action::Tag(foe, MARK.into()));
    discreetly(&mut game, Action::SetNotes(hero, MARK.into()));
    game.apply(Action::Rename(foe, MARK.into()).into());
    attack(&mut game, hero, foe);
    assert!(seen(&game).contains(MARK) && PlayerView::of(&game).roll[0].dice.len() == 2);
    discreetly(&mut game, Action::SetHidden(foe, true));
    assert_eq!(PlayerView::of(&game).roll, []);

    let mut game = first_fight();
    game.apply(Action::Rename(foe, MARK.into()).into());
    discreetly(&mut game, Action::SetHidden(foe, true));
    discreetly(&mut game, Action::Remove(foe));
}

#[test]
fn threat_and_the_numbers_of_foes_show_only_by_choice() {
    let mut game = first_fight();
    let sheet = Arc::clone(&game.table.side(Side::Foes).next().unwrap().sheet);
    game.apply(Action::Correct(Counter::Threat, 79).into());
    game.apply(Action::Reinforce { sheet, count: 1, zone: None, price: 2, hidden: false }.into());
    for shown in [false, true, false] {
        game.apply(Move::ShowNumbers(shown));
        let view = PlayerView::of(&game);
        assert_eq!(view.threat, shown.then_some(77));
        assert!(view.log.iter().all(|line| !line.text().contains("77")), "a correction is never theirs");
        assert!(view.side(Side::Foes).all(|foe| foe.numbers.is_some() == shown));
    }
}

#[test]
fn random_play_never_shows_the_hidden() {
    let mut hidden_moments = 0;
    for seed in 0..12 {
        let (mut game, mut chance) = (first_fight(), Chance::new(seed));
        let spy = first(&game, Side::Foes);
        game.apply(Action::SetHidden(spy, true).into());
        game.apply(Action::Rename(spy, MARK.into()).into());
        for _ in 0..200 {
            let step = match chance.next(&game) {
                Move::Table(Action::PlayTrigger(cue)) => Action::SkipTrigger(cue).into(),
                Move::Table(Action::SetHidden(who, _)) if who == spy => Move::Note(MARK.into()),
                Move::Table(Action::SetNotes(who, _)) => Action::SetNotes(who, MARK.into()).into(),
                // What the narrator plays or ticks off is rightly public.
                Move::Story(StoryMove::Play(cue)) => StoryMove::Skip(cue).into(),
                Move::Story(StoryMove::SetSecret(secret, _)) => StoryMove::SetSecret(secret, false).into(),
                step => step,
            };
            discreetly(&mut game, step);
            let view = PlayerView::of(&game);
            let contacts = view.contacts.iter().flat_map(|&(a, b)| [a, b]);
            let named = view.figures.iter().map(|who| who.id).chain(view.roll.iter().map(|throw| throw.who));
            assert!(named.chain(contacts).chain(view.acting).all(|id| !game.table.get(id).unwrap().hidden));
            assert!(view.log.iter().all(|line| !line.text().contains("Threat starts")));
            hidden_moments += usize::from(game.table.get(spy).is_some());
        }
    }
    assert!(hidden_moments > 200, "{hidden_moments}");
}
