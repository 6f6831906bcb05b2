//! Whole nights.

use jeddak_engine::forecast::Playtest;

use crate::adventuring::adventure;
use crate::bundle::{BUNDLE, parse};

#[test]
fn no_night_of_a_bundled_adventure_gets_stuck_and_every_ending_is_met() {
    for id in ["quickstart", "apes-lair", "rehearsal"] {
        let nights = [2, 5].map(|heroes| {
            Playtest { adventure: adventure(id), party: BUNDLE.heroes().take(heroes).cloned().collect(), seed: 1 }
                .run(0..40)
        });
        let [few, many] = nights;
        let nights = few.merged(many);
        assert_eq!((nights.runs, nights.endings.values().sum::<u64>()), (80, 80), "{id}: {:?}", nights.stuck);
        assert_eq!(
            nights.endings.len(),
            adventure(id).beats().filter(|beat| beat.is_ending()).count(),
            "{:?}",
            nights.endings
        );
    }
}

#[test]
fn a_dead_end_and_an_unreachable_beat_are_found_on_any_number_of_threads() {
    let gate = r#"Adventure(name: "Gate", flags: [(id: "in", name: "In"), (id: "never", name: "Never")], scenes: [(name: "Gate", beats: [
        (id: "gate", title: "Gate",
            cues: [(id: "bluff", title: "Bluff", test: (pair: (Cunning, Passion), difficulty: 2, pass: [Set("in")]))],
            next: [(to: "city", when: [Is("in")]), (to: "vault", when: [Is("never")])]),
        (id: "city", title: "City"), (id: "vault", title: "Vault"),
    ])])"#;
    let playtest =
        Playtest { adventure: BUNDLE.complete(parse(gate)), party: BUNDLE.heroes().cloned().collect(), seed: 0 };
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| playtest.run(0..100))
    };
    let nights = on(1);
    assert_eq!(nights, on(3));
    let (stuck, inside) = (nights.stuck[&"gate".into()], nights.endings[&"city".into()]);
    assert!(stuck > 10 && inside > 10 && stuck + inside == 100, "{nights:?}");
    assert_eq!((nights.cues[&"bluff".into()], nights.beats.get(&"vault".into())), (100, None));
}
