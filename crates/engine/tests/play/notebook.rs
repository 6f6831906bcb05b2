//! The Notebook's pages, what is entered by itself, the search and the prompts.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use jeddak_engine::adventure::{Exhibit, Handout};
use jeddak_engine::dice::Dice;
use jeddak_engine::game::notebook::*;
use jeddak_engine::game::{Game, Move, PlayerView, Readers, StoryMove};
use jeddak_engine::history::Tone;
use jeddak_engine::rules::Character;
use jeddak_engine::table::Action;

use crate::adventuring::{act, adventure, begin};
use crate::bundle::{BUNDLE, parse};

static TABLES: LazyLock<Vec<PromptTable>> = LazyLock::new(|| {
    let files = [
        include_str!("../../../../assets/prompts/1-prompts.ron"),
        include_str!("../../../../assets/prompts/2-names.ron"),
    ];
    files.into_iter().flat_map(parse::<Vec<PromptTable>>).collect()
});

fn quickstart() -> Game {
    begin("quickstart", 2)
}

fn add(game: &mut Game, kind: PageKind, title: &str, text: &str) -> PageId {
    let id = game.notebook.next_id().unwrap();
    act(game, Move::Notebook(NotebookMove::Add { kind, title: title.into(), text: text.into() }));
    id
}

fn titles(game: &Game) -> Vec<&str> {
    game.notebook.pages().map(|page| page.title.as_str()).collect()
}

fn bring(game: &mut Game, sheet: &Arc<Character>, count: u8, hidden: bool) {
    act(game, Action::Reinforce { sheet: Arc::clone(sheet), count, zone: None, price: 0, hidden });
}

fn index(game: &Game) -> Index {
    let mut index = Index::default();
    index.follow(game);
    index
}

#[test]
fn renaming_mends_links_and_refuses_a_title_that_a_link_could_not_find() {
    let mut game = quickstart();
    let spy = add(&mut game, PageKind::Person, "The spy", "");
    let inn = add(&mut game, PageKind::Place, "The inn", "[[the SPY|She]] drinks here.");
    act(&mut game, Move::Notebook(NotebookMove::Rename(spy, " Zara ".into())));
    assert_eq!(game.notebook.page(inn).unwrap().text, "[[Zara|She]] drinks here.");
    assert_eq!(index(&game).mentions(game.notebook.page(spy).unwrap())[0].id, inn);
    for title in ["the inn", " ", "A|B", &"x".repeat(301)] {
        assert_eq!(game.apply(Move::Notebook(NotebookMove::Rename(spy, title.into()))).step, None, "{title}");
    }
    assert_eq!(game.apply(Move::Notebook(NotebookMove::Write(spy, "x".repeat(100_001)))).step, None);
    add(&mut game, PageKind::Note, "zara", "");
    assert_eq!(titles(&game), ["Zara", "The inn", "zara 2"]);
}

#[test]
fn a_step_shares_every_page_that_it_did_not_change_and_an_id_is_never_given_again() {
    let mut game = quickstart();
    let [first, second] = ["One", "Two"].map(|title| add(&mut game, PageKind::Note, title, "Words"));
    let before = game.clone();
    act(&mut game, Move::Notebook(NotebookMove::Write(second, "Other words".into())));
    assert!(std::ptr::eq(before.notebook.page(first).unwrap(), game.notebook.page(first).unwrap()));
    act(&mut game, Move::Notebook(NotebookMove::Delete(second)));
    assert_ne!(game.notebook.next_id(), Some(second));
}

#[test]
fn people_are_entered_once_when_seen_and_stay_deleted() {
    let (mut game, cast) = (quickstart(), |id| BUNDLE.character(id).unwrap());
    for (id, count) in [("raider", 3), ("thark-warrior", 2), ("banth", 1)] {
        bring(&mut game, cast(id), count, false);
    }
    bring(&mut game, cast("holy-thern"), 1, true);
    assert_eq!(titles(&game), [""; 0]);
    let thern = game.table.combatants.last().unwrap().id;
    act(&mut game, Action::SetHidden(thern, false));
    assert_eq!(titles(&game), ["Holy Thern"]);
    act(&mut game, Action::Rename(thern, "Sethior".into()));
    assert_eq!(titles(&game), ["Sethior"]);
    let page = game.notebook.titled("Sethior").unwrap().id;
    act(&mut game, Move::Notebook(NotebookMove::Delete(page)));
    act(&mut game, Action::Rename(thern, "Sethior Vang".into()));
    bring(&mut game, cast("holy-thern"), 1, false);
    let fights = &adventure("apes-lair").encounters;
    let king = fights.iter().flat_map(|fight| &fight.cast).find(|sheet| sheet.name == "Old Three-Arms").unwrap();
    bring(&mut game, king, 1, false);
    assert_eq!(titles(&game), ["Old Three-Arms"]);
}

#[test]
fn a_secret_is_entered_as_it_is_learned_and_outlasts_its_adventure() {
    let (mut game, tick) = (quickstart(), |learned| StoryMove::SetSecret("throne".into(), learned));
    act(&mut game, tick(true));
    assert!(game.notebook.pages().any(|page| page.kind == PageKind::Secret && page.text.contains("by force")));
    act(&mut game, tick(false));
    assert_eq!(titles(&game), [""; 0]);
    act(&mut game, tick(true));
    act(&mut game, StoryMove::Begin(adventure("quickstart")));
    act(&mut game, tick(true));
    assert_eq!(titles(&game).len(), 1);
}

#[test]
fn the_players_get_nothing_of_it_until_a_page_is_shown() {
    let mut game = quickstart();
    add(&mut game, PageKind::Thread, "Xyzzy", "Xyzzy is the traitor.");
    act(&mut game, Move::Notebook(NotebookMove::Jot("Xyzzy lies.".into())));
    let theirs = |game: &Game| {
        format!("{:?}{}{}", PlayerView::of(game), game.recap().markdown(), game.markdown(Readers::Players))
    };
    assert!(!theirs(&game).contains("Xyzzy"));
    let shows = Exhibit::Words("[[Xyzzy|A friend]] writes.".into());
    act(&mut game, Move::ShowPicture(Some(Handout { title: "A letter".into(), shows })));
    assert!(theirs(&game).contains("A friend writes.") && !theirs(&game).contains("Xyzzy"));
}

#[test]
fn one_search_finds_pages_the_adventure_and_the_log_and_follows_changes() {
    let mut game = quickstart();
    let earlier = game.clone();
    let rumour = add(&mut game, PageKind::Note, "A rumour", "One two three four five six: KAMA-NIM has gold.");
    let man = add(&mut game, PageKind::Person, "Kama Nim", "");
    act(&mut game, Move::Note("Ask about Kama Nim.".into()));
    let (mut index, query) = (index(&game), Query::new("nim kama"));
    let found = index.search(&query);
    assert_eq!(found[..2], [Found::Page(man), Found::Page(rumour)]);
    assert!(found.contains(&Found::Story(Spot::Secrets)));
    assert_eq!(found.last(), Some(&Found::Entry(game.log.len() - 1)));
    let (_, snippet) = index.describe(&found[1], &query).unwrap();
    assert_eq!(snippet.text().trim(), "… four five six: KAMA-NIM has gold.");
    assert!(snippet.0.iter().any(|span| span.tone == Tone::Strong && span.text.trim() == "KAMA-NIM"));
    assert!(!index.follow(&game) && index.follow(&earlier));
    assert!(index.search(&query).iter().all(|found| matches!(found, Found::Story(_))));
}

#[test]
fn a_notebook_in_a_file_is_checked() {
    let mut game = quickstart();
    game.notebook = parse(&format!(r#"(pages: [(id: 4, title: "A"), (id: 4, title: "{}")])"#, "x".repeat(301)));
    let paths: Vec<_> = game.faults().iter().map(|fault| fault.path.to_string()).collect();
    assert_eq!(paths, ["notebook.pages[1]", "notebook.pages[1].title"]);
}

#[test]
fn prompts_are_whole_and_seldom_repeat() {
    let (mut improviser, notebook) = (Improviser::new(&TABLES, Dice::seeded(1)), Notebook::default());
    for line in TABLES.iter().flat_map(|table| &table.lines) {
        assert!(jeddak_engine::links::find(line).all(|link| improviser.has_table(link.target)), "{line}");
    }
    for prompt in Prompt::ALL {
        let ideas: HashSet<_> =
            (0..30).map(|_| format!("{:?}", improviser.think_of(prompt, None, &notebook))).collect();
        assert_eq!(ideas.len(), 30, "{prompt:?}");
        assert!(ideas.iter().all(|idea| !idea.contains("[[") && !idea.contains("\"\"")), "{ideas:?}");
    }
    assert!(improviser.think_of(Prompt::Name, Some("men of Manator"), &notebook).title().contains('-'));
}

#[test]
fn a_page_adds_to_a_table_or_makes_a_people_and_may_name_itself() {
    let (mut game, mut improviser) = (quickstart(), Improviser::new(&TABLES, Dice::seeded(1)));
    add(&mut game, PageKind::Table, "rumours", "\n[[Zara]] is back.\n");
    add(&mut game, PageKind::Table, "Names of Jasoomians", "Ulysses");
    add(&mut game, PageKind::Table, "Names of echoes", "[[Names of echoes]] [[Names of echoes]]");
    let mut think = |prompt, people| improviser.think_of(prompt, people, &game.notebook);
    assert!((0..21).any(|_| think(Prompt::Rumour, None).text == "[[Zara]] is back."));
    assert_eq!(think(Prompt::Name, Some("Jasoomians")).title(), "Ulysses");
    assert!(think(Prompt::Name, Some("echoes")).title().len() < 1000);
}
