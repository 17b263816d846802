//! Every shipped map needs thought, and rewards it.

use std::sync::Arc;

use forewarned::bots::{Simulation, Skill};
use forewarned::content::Content;
use forewarned::modes::Skirmish;
use forewarned::rng::Seed;
use forewarned::turns::Persist;
use serde_json::{Value, json};

#[test]
fn on_each_map_random_seldom_wins_and_search_mostly_does() {
    let (content, pack) = (
        Arc::new(Content::shipped()),
        include_str!("../../content/skirmish/maps.json"),
    );
    for map in serde_json::from_str::<Value>(pack).unwrap()["maps"]
        .as_array()
        .unwrap()
    {
        let game = Skirmish::begin(
            &content,
            &serde_json::from_value(json!({"map": map["id"]})).unwrap(),
            Seed(0),
        )
        .unwrap();
        let wins = |skill, games| {
            Simulation::new(skill, games, Seed(0))
                .run(&game, |_| {})
                .wins
        };
        let random = wins(Skill::Random, 400);
        let search = wins(Skill::Search, 4);
        assert!(
            random <= 100 && search >= 2,
            "{}: {random} of 400, and {search} of 4",
            map["id"]
        );
    }
}
