//! What a newcomer is told.

use std::fs;

use serde_json::json;

use super::rig::Rig;
use super::showcase::SHIPPED;
use crate::modes::view::Stage;
use crate::modes::{Encounter, EncounterSetup};
use crate::rng::Seed;
use crate::save::Store;
use crate::tui::lesson::gentle_seed;
use crate::turns::{Match, Persist};

const FORECAST: &str = "The End turn line is exactly";
const PLANS: &str = "is the move after next";
const ITEMS: &str = "You carry an item. Press F";
const UNDO: &str = "U takes a play back";

/// Against a gnat that bites for 1, with sight and an item.
fn fight(mut rig: Rig, shown: &[&str]) -> Rig {
    let damage = json!([{"type": "damage", "amount": 1}]);
    let pack = json!({
        "heroes": [{"id": "pupil", "sight": 1, "deck": ["poke"], "items": ["brick"]}],
        "items": [{"id": "brick", "rarity": "special", "effects": damage}],
        "turn_enemies": [{"id": "gnat", "hp": 99, "moves": [{"id": "bite", "effects": damage}]}],
    });
    rig.app.ui.lessons_shown = shown.iter().map(|name| name.to_string()).collect();
    rig.fight_in(&pack, "pupil", "gnat")
}

#[test]
fn each_turn_teaches_one_thing_that_is_on_show_and_none_twice() {
    let lessons = [FORECAST, PLANS, ITEMS, UNDO];
    let on_screen = |rig: &Rig| Vec::from_iter(lessons.into_iter().filter(|it| rig.has(it)));
    let mut rig = fight(Rig::new(), &[]);
    rig.shows("Enemies show their next move.");
    assert!(on_screen(&rig).is_empty());
    for lesson in lessons {
        assert_eq!(on_screen(rig.press("t")), [lesson]);
        assert!(on_screen(rig.press("Right")).is_empty());
    }
    assert!(on_screen(rig.press("t")).is_empty());
}

#[test]
fn lessons_are_remembered_with_those_of_a_later_version() {
    let mut rig = fight(Rig::new(), &["forecast", "telepathy"]);
    rig.press("t").shows(PLANS);
    let store = Store::new(Some(rig.path("")), true);
    let shown = Vec::from_iter(store.lessons_shown());
    assert_eq!(shown, ["forecast", "plans", "telepathy"]);

    fs::write(rig.path("lessons.json"), "[\"fore").unwrap();
    assert!(store.lessons_shown().is_empty());
}

#[test]
fn a_newcomers_first_fight_has_only_plain_attacks() {
    let setup = EncounterSetup::default();
    for first in 0..10 {
        let seed = gentle_seed(&SHIPPED, &setup, Seed(1000 * first));
        let game = Encounter::begin(&SHIPPED, &setup, seed).unwrap();
        let Stage::Fight(fight) = Match::new(game).view(None).stage else {
            panic!("a series begins with a fight");
        };
        for enemy in &fight.enemies {
            assert!(enemy.statuses.is_empty(), "{}", enemy.name);
            assert_eq!(enemy.intent.as_ref().unwrap().parts.len(), 1);
        }
    }
}
