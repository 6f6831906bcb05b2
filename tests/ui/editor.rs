//! The character form on its own, tall enough that nothing needs scrolling.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use jeddak::rules::{AttackKind, Character, Condition, Effect, Pair, Quality, Range, Rank, Reward, Talent};
use jeddak::store::Library;
use jeddak::ui::kit::theme;
use jeddak::ui::screens::characters::editor::{Access, Editor};

struct State {
    sheet: Character,
    steps: Vec<String>,
}

struct Form(Harness<'static, State>);

impl Form {
    fn of(sheet: Character, access: Access) -> Self {
        let (library, mut editor, mut themed) = (Library::bundled().unwrap(), Editor::default(), false);
        let show = move |ui: &mut egui::Ui, state: &mut State| {
            if std::mem::replace(&mut themed, true) {
                state.steps.extend(editor.ui(ui, &mut state.sheet, &library, access).changed);
            } else {
                theme::install(ui.ctx());
            }
        };
        let builder = Harness::builder().with_size(vec2(1070.0, 1400.0)).with_max_steps(50);
        let mut harness = builder.build_ui_state(show, State { sheet, steps: Vec::new() });
        harness.run();
        Self(harness)
    }

    fn blank() -> Self {
        Self::of(Character::new("", [5; 6].into()), Access::Edit)
    }

    fn sheet(&self) -> &Character {
        &self.0.state().sheet
    }

    fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        self.0.get_by_label(name).click();
        self.0.run();
    }

    #[track_caller]
    fn pick(&mut self, menu: &str, option: &str) {
        self.click(menu);
        self.click(&format!("{menu}: {option}"));
    }

    fn type_text(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.0.run();
    }

    fn key(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run();
    }

    /// Types over whatever the field holds.
    #[track_caller]
    fn fill(&mut self, name: &str, text: &(impl ToString + ?Sized)) {
        self.click(name);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.type_text(&text.to_string());
    }

    fn build(&mut self, talent: &Talent) {
        self.click("New talent");
        self.type_text(&talent.name);
        talent.grade.iter().for_each(|grade| self.fill("Grade", grade));
        (1..).zip(&talent.when).for_each(|(n, condition)| self.condition(&format!("Condition {n}"), condition));
        (0..talent.cost.luck).for_each(|_| self.click("Luck cost up"));
        (0..talent.cost.momentum).for_each(|_| self.click("Momentum cost up"));
        (1..).zip(&talent.effects).for_each(|(n, effect)| self.effect(&format!("Effect {n}"), effect));
        self.fill("Talent text", &talent.text);
    }

    fn condition(&mut self, name: &str, condition: &Condition) {
        let label = match condition {
            Condition::Attacking(_) => "Attacking",
            Condition::Defending(_) => "Defending",
            Condition::NotAttacking => "Any test but an attack",
            Condition::Testing => "Neither attacking nor defending",
            Condition::Counterstriking => "Counterstriking",
            Condition::ConflictAction => "Taking a Conflict Action",
            Condition::OutsideActionScene => "Outside action scenes",
            Condition::Armed(_) => "Weapons to hand, at least",
            Condition::NotAgainstBeast => "Not against a beast",
            Condition::EarnsMomentum => "The test earns Momentum",
            Condition::Judged(_) => "The narrator judges",
            other => panic!("no bundled talent had {other:?}"),
        };
        self.pick("Add a condition", label);
        match condition {
            Condition::Attacking(kinds) | Condition::Defending(kinds) => {
                kinds.iter().for_each(|kind| self.click(&format!("{name}: {}", kind.name())));
            }
            Condition::Armed(count) => self.fill(&format!("{name} amount"), count),
            Condition::Judged(words) => self.fill(&format!("{name} wording"), words),
            _ => {}
        }
    }

    fn effect(&mut self, name: &str, effect: &Effect) {
        let (label, amount) = match effect {
            Effect::Dice(count) => ("Extra d20s", Some(count)),
            Effect::CombatDice(count) => ("Extra combat dice", Some(count)),
            Effect::Momentum(count) => ("Bonus Momentum", Some(count)),
            Effect::MomentumOrDice(count) => ("Bonus Momentum or d20s", Some(count)),
            Effect::Raise(_, by) => ("Raise an attribute", Some(by)),
            Effect::MayUse(_) => ("May use an attribute", None),
            Effect::MayUsePair(..) => ("May use a pair", None),
            Effect::DefendAnother => ("May defend another", None),
            Effect::Leap(_) => ("Leap", None),
            Effect::OpeningLeap => ("A free leap as a fight opens", None),
            Effect::Test(_) => ("A test of its own", None),
            other => panic!("no bundled talent had {other:?}"),
        };
        self.pick("Add an effect", label);
        amount.iter().for_each(|amount| self.fill(&format!("{name} amount"), amount));
        match effect {
            Effect::Raise(which, _) | Effect::MayUse(which) => self.pick(&format!("{name} attribute"), which.name()),
            Effect::MayUsePair(first, second) => self.pair(name, Pair(*first, *second)),
            Effect::Leap(range) => self.pick(&format!("{name} range"), range.name()),
            Effect::Test(test) => {
                self.pair(name, test.pair);
                self.fill(&format!("{name} Difficulty"), &test.difficulty);
                if test.free {
                    self.click("Takes no action");
                }
                match &test.reward {
                    Reward::Told(words) => self.fill(&format!("{name} wording"), words),
                    Reward::Spared => self.pick(&format!("{name} reward"), "The target spares them"),
                    _ => self.pick(&format!("{name} reward"), "They keep its Momentum"),
                }
            }
            _ => {}
        }
    }

    fn pair(&mut self, name: &str, Pair(first, second): Pair) {
        self.click(&format!("{name} pair"));
        self.click(&Pair(first.min(second), first.max(second)).to_string());
    }
}

/// The order of a pair means nothing, and the builder writes it in the sheet's.
fn in_sheet_order(mut talent: Talent) -> Talent {
    for effect in &mut talent.effects {
        if let Effect::MayUsePair(first, second) = *effect {
            *effect = Effect::MayUsePair(first.min(second), first.max(second));
        }
    }
    talent
}

#[test]
fn the_builder_makes_every_talent_of_the_heroes() {
    let library = Library::bundled().unwrap();
    let talents: Vec<_> = library.heroes().flat_map(|sheet| &sheet.talents).collect();
    assert_eq!(talents.len(), 18);
    let mut form = Form::blank();
    for talent in talents {
        form.build(talent);
        assert_eq!(form.sheet().talents, [in_sheet_order(talent.clone())]);
        assert_eq!(talent.warnings(), [""; 0]);
        form.click("Remove talent 1");
    }
}

#[test]
fn a_talents_text_follows_its_sentence_until_it_is_written_by_hand() {
    let mut form = Form::blank();
    form.click("New talent");
    assert!(form.shows("A plain reminder"));
    form.pick("Add an effect", "Extra d20s");
    form.pick("Add a condition", "Counterstriking");
    assert_eq!(form.sheet().talents[0].text, "On a counterstrike, you roll an extra d20.");
    form.fill("Talent text", "My own words.");
    form.click("Effect 1 amount up");
    assert_eq!(form.sheet().talents[0].text, "My own words.");
    form.click("Use the sentence as its text");
    assert_eq!(form.sheet().talents[0].text, "On a counterstrike, you roll 2 extra d20s.");
}

#[test]
fn talents_are_borrowed_reordered_and_removed() {
    let mut form = Form::blank();
    form.click("From the library");
    form.type_text("leaps");
    form.click("Borrow Leaps and Bounds from John Carter");
    form.click("From the library");
    assert!(!form.shows("Borrow Leaps and Bounds"));
    form.type_text("swift");
    form.key(Key::Enter);
    form.click("Move talent 2 up");
    let names: Vec<_> = form.sheet().talents.iter().map(|talent| talent.name.as_str()).collect();
    assert_eq!(names, ["Swift Reflexes", "Leaps and Bounds"]);
    form.click("Edit talent 2");
    form.click("Remove talent 1");
    assert_eq!(form.0.get_by_label("Talent name").accesskit_node().value().unwrap(), "Leaps and Bounds");
    assert_eq!(form.0.state().steps, ["Talent 1 added", "Talent 2 added", "Talent 1 moved", "Talent 1 removed"]);
}

#[test]
fn figures_follow_the_typing_and_odd_ratings_are_kept() {
    let mut form = Form::blank();
    form.click("Cunning");
    for rating in ["6", "7", "8", "14", "6"] {
        form.type_text(rating);
        form.key(Key::Tab);
    }
    form.type_text("9");
    assert_eq!(form.sheet().attributes, [6, 7, 8, 14, 6, 9].into());
    for words in ["Injury 14", "Confusion 9", "Luck 6", "Momentum cap 6", "Daring + Might: 21/7", "Might 14: kept"] {
        assert!(form.shows(words), "{words}");
    }
    form.fill("Might", "99");
    form.fill("Daring", "0");
    assert_eq!(form.sheet().attributes, [6, 7, 8, 14, 6, 9].into());
    form.fill("Might", "20");
    form.fill("Daring", "1");
    form.click("Rank: Monster");
    assert!(form.shows("Stress 21") && !form.shows("Any Affliction takes it out") && !form.shows("Luck 1"));
    form.fill("Menace", "0");
    assert!(form.shows("Any Affliction takes it out"));
}

#[test]
fn the_background_is_apart_from_the_notes() {
    let mut form = Form::blank();
    form.fill("Background", "Born in Gathol");
    form.fill("Notes", "A spy");
    assert_eq!([&form.sheet().background, &form.sheet().notes], ["Born in Gathol", "A spy"]);
}

#[test]
fn every_other_field_reaches_the_sheet_under_its_own_name() {
    let mut form = Form::blank();
    let texts = ["Name", "Short name", "Player", "Race", "Title", "Gear", "Notes", "Flaw"];
    texts.iter().for_each(|name| form.fill(name, name));
    ["Rank: Monster", "Menace up", "Beast", "Reach"].iter().for_each(|name| form.click(name));
    form.fill("Renown", "3");
    form.type_text("x");
    form.fill("Experience", "40");
    let sheet = form.sheet().clone();
    assert_eq!(
        [sheet.name, sheet.short_name, sheet.player, sheet.race, sheet.title, sheet.gear, sheet.notes, sheet.flaw],
        texts
    );
    assert_eq!((sheet.rank, sheet.menace, sheet.beast, sheet.reach), (Rank::Monster, 3, true, true));
    assert_eq!((sheet.renown, sheet.experience), (Some(3), Some(40)));
    assert_eq!(
        form.0.state().steps,
        [&texts[..], &["Rank", "Menace", "Beast", "Reach", "Renown", "Experience"]].concat()
    );

    form.click("Add a weapon");
    form.type_text("Radium rifle");
    form.pick("Weapon 1 kind", "Rifle");
    form.pick("Weapon 1 range", "Far");
    form.click("Weapon 1 qualities");
    form.click("Fearsome");
    form.fill("Another quality", "Heavy");
    form.key(Key::Enter);
    let weapon = &form.sheet().weapons[0];
    assert_eq!(
        (weapon.name.as_str(), weapon.kind, weapon.range),
        ("Radium rifle", AttackKind::Rifle, Some(Range::Far))
    );
    assert_eq!(weapon.qualities, [Quality::Fearsome, Quality::Other("Heavy".into())]);
}

#[test]
fn the_builder_makes_a_banths_roar() {
    let library = Library::bundled().unwrap();
    let roar = &library.character("banth").unwrap().talents[1];
    let mut form = Form::blank();
    ["Rank: Monster", "New talent", "Menace cost up"].iter().for_each(|name| form.click(name));
    form.pick("Add an effect", "Attack everyone in range");
    form.pick("Effect 1 range", "Away");
    form.click("Takes no action");
    form.pair("Effect 1", roar.sweep().unwrap().pair);
    form.fill("Effect 1 combat dice", "0");
    assert!(form.shows("Failing against this attack costs nothing"));
    form.pick("Add an effect", "Grab, poison or frighten");
    form.fill("Effect 2 tag", "Terrified");
    form.click("Effect 2 is brief");
    form.pair("Effect 2", roar.sweep().unwrap().pair);
    let built = &form.sheet().talents[0];
    assert_eq!((&built.effects, built.cost), (&roar.effects, roar.cost));
    assert_eq!(
        built.text,
        "For 1 Menace, without an action, every opponent within Away tests Daring + Passion at D2 and whoever fails is \
         “Terrified” (+1 Difficulty until the next round ends; Daring + Passion at D1 ends it)."
    );
}

#[test]
fn a_standard_weapon_is_picked_and_given_a_quality_that_does_something() {
    let mut form = Form::blank();
    form.pick("Standard weapons", "Dagger");
    form.click("Weapon 1 qualities");
    form.fill("Another quality", "Barbed");
    form.key(Key::Enter);
    form.key(Key::Escape);
    form.click("Weapon 1 Barbed: what it does");
    form.click("Weapon 1 Barbed combat dice up");
    form.pick("Weapon 1 Barbed adds", "1 Fear");
    let qualities: Vec<_> = form.sheet().weapons[0].qualities.iter().map(Quality::in_full).collect();
    assert_eq!(qualities, ["Sharp: +1 Injury per Effect", "Barbed: an extra combat die, +1 Fear per Effect"]);
}

#[test]
fn the_full_games_fields_reach_the_sheet() {
    let (mut form, names) = (Form::blank(), ["Descriptor", "Archetype", "Allies"]);
    names.iter().for_each(|name| form.fill(name, name));
    assert_eq!([&form.sheet().descriptor, &form.sheet().archetype, &form.sheet().allies], names);
    assert_eq!(form.0.state().steps, names);
}

#[test]
fn a_full_sheet_takes_no_more_weapons() {
    let mut sheet = Character::new("Armourer", [5; 6].into());
    sheet.weapons.resize(100, Default::default());
    let mut form = Form::of(sheet, Access::Edit);
    form.click("Add a weapon");
    assert_eq!(form.sheet().faults(), [""; 0]);
}

#[test]
fn a_read_only_sheet_shows_everything_and_has_no_controls() {
    for sheet in Library::bundled().unwrap().cast() {
        let form = Form::of(Character::clone(sheet), Access::ReadOnly);
        let talents = sheet.talents.iter().flat_map(|talent| [&talent.name, &talent.text]);
        let weapons = sheet.weapons.iter().map(|weapon| &weapon.name);
        for words in [&sheet.name, &sheet.race, &sheet.gear, &sheet.notes].into_iter().chain(talents).chain(weapons) {
            assert!(form.shows(words), "{words}");
        }
        assert!(form.shows(&format!("Might {}", sheet.attributes.might)));
        assert!(form.0.query_all_by_role(egui::Role::Button).next().is_none());
    }
}
