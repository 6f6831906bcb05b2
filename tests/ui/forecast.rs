//! The forecast beside an encounter.

use std::sync::Arc;
use std::time::Duration;

use egui::vec2;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use jeddak::forecast::{Forecast, Spending, Start};
use jeddak::game::words;
use jeddak::rules::Character;
use jeddak::store::Library;
use jeddak::table::{Count, Encounter};
use jeddak::ui::kit::theme;
use jeddak::ui::screens::encounters::{ForecastView, Origins};

const RUNS: u64 = 40;

struct Desk {
    view: ForecastView,
    encounter: Arc<Encounter>,
    party: Vec<Arc<Character>>,
    library: Library,
    themed: bool,
}

struct Panel(Harness<'static, Desk>);

impl Panel {
    fn new(encounter: &str, heroes: usize) -> Self {
        let library = Library::bundled().unwrap();
        let desk = Desk {
            view: ForecastView::with_runs(RUNS),
            encounter: Arc::clone(library.encounter(encounter).unwrap()),
            party: library.heroes().take(heroes).cloned().collect(),
            library,
            themed: false,
        };
        let show = |ui: &mut egui::Ui, desk: &mut Desk| {
            // Fonts take effect on the frame after they are installed.
            if !std::mem::replace(&mut desk.themed, true) {
                return theme::install(ui.ctx());
            }
            let origins = Origins { library: &desk.library, game: None };
            if let Some((_, edited)) = desk.view.ui(ui, &desk.encounter, &desk.party, origins) {
                desk.encounter = edited.into();
                ui.ctx().request_repaint();
            }
        };
        let mut panel =
            Self(Harness::builder().with_size(vec2(900.0, 690.0)).with_max_steps(200).build_ui_state(show, desk));
        panel.finish();
        panel
    }

    /// Fails if the panel goes on asking for frames once its work is done.
    fn finish(&mut self) {
        self.0.run();
        self.0.step();
        while self.0.state().view.is_busy() {
            std::thread::sleep(Duration::from_millis(10));
            self.0.step();
        }
        self.0.run();
    }

    fn click(&mut self, name: &str) {
        self.0.get_by_label(name).click();
        self.finish();
    }

    fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    /// Runs just one frame after the edit.
    fn edit(&mut self, change: impl FnOnce(&mut Encounter)) {
        change(Arc::make_mut(&mut self.0.state_mut().encounter));
        self.0.step();
    }

    fn forecast(&self) -> Forecast {
        Forecast::new(self.0.state().party.clone(), Arc::clone(&self.0.state().encounter))
    }
}

#[test]
fn it_shows_the_engines_figures_for_the_chosen_spending() {
    let mut panel = Panel::new("white-apes", 3);
    panel.click("Threat and spending");
    panel.click("Foes: Free-spending");
    panel.click("Party: Cautious");
    let tally = |heroes| Forecast { heroes, foes: Spending::Free, ..panel.forecast() }.run(0..RUNS);
    for heroes in Spending::ALL {
        assert!(panel.shows(&words::interval(tally(heroes).interval())), "{heroes:?}");
    }
    let cautious = tally(Spending::Cautious);
    assert!(panel.shows(cautious.verdict().name()) && panel.shows("sampling error only"));
    assert!(panel.shows(&format!("{:.1} rounds", cautious.mean_rounds())));
    assert!(panel.shows(&format!("Luck, {:.1} Threat", cautious.per_run(cautious.threat_spent))));
}

#[test]
fn only_edits_that_matter_rerun_it_and_the_old_figures_stay_meanwhile() {
    let mut panel = Panel::new("white-apes", 2);
    let before = words::interval(panel.forecast().run(0..RUNS).interval());
    panel.edit(|encounter| {
        (encounter.name, encounter.notes) = ("Apes".into(), "Roar first".into());
        Arc::make_mut(encounter.map.as_mut().unwrap()).zones[0].name = "Steps".into();
    });
    assert!(!panel.0.state().view.is_busy() && panel.shows("40 fights each"));
    panel.edit(|encounter| encounter.foes[0].count = Count::Exactly(20));
    assert!(panel.shows("Playing it out") && panel.shows(&before));
    panel.finish();
    assert!(panel.shows("Hopeless"));
    panel.edit(|encounter| encounter.foes.clear());
    assert!(panel.shows("Add some foes") && !panel.shows("Hopeless"));
}

#[test]
fn a_fight_that_cannot_end_is_reported() {
    let mut panel = Panel::new("white-apes", 3);
    panel.edit(|encounter| {
        let map = Arc::make_mut(encounter.map.as_mut().unwrap());
        map.links.clear();
        (encounter.hero_zones, encounter.foes[0].zones) = (vec![map.zones[0].id], vec![map.zones[1].id]);
    });
    panel.finish();
    assert!(panel.shows("Stalemate") && panel.shows("40 fights cut off"));
    assert!(panel.shows("Check the links") && !panel.shows("rounds on average"));
}

#[test]
fn sample_fights_read_as_logs() {
    let mut panel = Panel::new("boarding", 2);
    for (run, button) in [(0, "Read a fight"), (1, "Another fight")] {
        panel.click(button);
        assert!(panel.forecast().sample(run).log.iter().all(|entry| panel.shows(&entry.sentence.text())));
    }
    panel.click("Close dialog");
    assert!(!panel.shows("A sample fight"));
}

#[test]
fn a_proposal_changes_nothing_until_it_is_accepted() {
    let mut panel = Panel::new("white-apes", 3);
    panel.edit(|encounter| encounter.foes[0].count = Count::Exactly(9));
    panel.finish();
    panel.click("Balance it");
    let apes = |panel: &Panel| panel.0.state().encounter.foes[0].count.against(3);
    assert!(apes(&panel) == 9 && panel.shows(": 9 → "));
    panel.click("Use: Other numbers");
    assert!((1..9).contains(&apes(&panel)));
}

#[test]
fn the_party_can_arrive_from_an_earlier_fight() {
    let mut panel = Panel::new("white-apes", 3);
    ["How the party arrives", "How the party arrives: After Boarding"]
        .into_iter()
        .for_each(|control| panel.click(control));
    let boarding = Arc::clone(panel.0.state().library.encounter("boarding").unwrap());
    let tally = panel.forecast().starting(Start::After(vec![boarding])).run(0..RUNS);
    assert!(
        panel.shows(&tally.account(&panel.0.state().party))
            && panel.shows(&format!("Costs {}", words::estimate(tally.cost())))
    );
}
