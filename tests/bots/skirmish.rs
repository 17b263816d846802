//! Every shipped map needs thought, and rewards it.

use std::sync::Arc;

use forewarned::bots::{Simulation, Skill};
use forewarned::content::Content;
use forewarned::modes::Skirmish;
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::start;

#[test]
fn on_each_map_random_seldom_wins_and_search_mostly_does() {
    let content = Arc::new(Content::shipped());
    let text = include_str!("../../content/skirmish/maps.json");
    let pack: Value = serde_json::from_str(text).unwrap();
    for map in pack["maps"].as_array().unwrap() {
        let play = start::<Skirmish>(&content, json!({"map": map["id"]}), Seed(0));
        let wins = |skill, games| {
            let tally = Simulation::new(skill, games, Seed(0)).run(play.game(), |_| {});
            tally.wins
        };
        let random = wins(Skill::Random, 400);
        let search = wins(Skill::Search, 4);
        assert!(
            random <= 100,
            "{}: {random} of 400, and {search} of 4",
            map["id"]
        );
        assert!(
            search >= 2,
            "{}: {random} of 400, and {search} of 4",
            map["id"]
        );
    }
}
