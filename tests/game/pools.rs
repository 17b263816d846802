//! What each hero is offered.

use std::collections::BTreeSet;

use forewarned::modes::{Campaign, CampaignSetup};
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::rooms::{labels, small_world, step_towards};
use crate::support::{start, view, with};

fn card(id: &str, more: Value) -> Value {
    let hit = json!([{"type": "damage", "amount": 100, "target": "all_enemies"}]);
    let card = json!({"id": id, "type": "attack", "rarity": "common", "cost": 0, "effects": hit});
    with(card, more)
}

/// The views between the fights of a run that takes nothing.
fn views_of_a_run(pack: &Value, seed: u64) -> Vec<Value> {
    let content = small_world(pack.clone());
    let mut play = start::<Campaign>(&content, &CampaignSetup::default(), Seed(seed));
    let mut views = vec![view(&play)];
    while step_towards(&mut play, "Fight").is_some() {
        views.push(view(&play));
    }
    views.retain(|shown| shown["options"].is_array());
    views
}

#[test]
fn a_hero_is_offered_its_pools_and_one_with_none_everything() {
    for (pools, expected) in [
        (
            json!({"pools": ["red", "shared"]}),
            "any_card any_relic red_card red_relic",
        ),
        (json!({"pools": ["blue"]}), "blue_card blue_relic"),
        (
            json!({}),
            "any_card any_relic blue_card blue_relic red_card red_relic",
        ),
    ] {
        let pack = json!({
            "cards": [
                card("hit", json!({"rarity": "starter"})),
                card("any_card", json!({})),
                card("red_card", json!({"pool": "red"})),
                card("blue_card", json!({"pool": "blue"})),
            ],
            "relics": [
                {"id": "any_relic"},
                {"id": "red_relic", "pool": "red"},
                {"id": "blue_relic", "pool": "blue"},
            ],
            "heroes": [with(json!({"id": "h", "deck": ["hit"]}), pools)],
        });
        let text = json!(views_of_a_run(&pack, 1)).to_string();
        let words = text.split(|it: char| !it.is_alphabetic() && it != '_');
        let is_an_id = |word: &&str| word.ends_with("_card") || word.ends_with("_relic");
        let met: BTreeSet<&str> = words.filter(is_an_id).collect();
        assert_eq!(Vec::from_iter(met).join(" "), expected);
    }
}

#[test]
fn a_reward_rarely_repeats_a_card_that_was_just_passed_over() {
    let mut cards = vec![card("hit", json!({"rarity": "starter"}))];
    cards.extend((0..30).map(|it| card(&format!("card{it}"), json!({}))));
    let pack = json!({"cards": cards});
    let mut offered = 0;
    let mut repeated = 0;
    for seed in 0..30 {
        let views = views_of_a_run(&pack, seed);
        let rewards = views.iter().filter(|shown| shown["stage"] == "choice");
        let mut rewards: Vec<Vec<&str>> = rewards.map(labels).collect();
        for labels in &mut rewards {
            labels.retain(|label| label.starts_with("card"));
        }
        rewards.retain(|labels| !labels.is_empty());
        for pair in rewards.windows(2) {
            offered += pair[1].len();
            repeated += pair[1].iter().filter(|it| pair[0].contains(it)).count();
        }
    }
    // By chance alone, one in ten would.
    assert!(
        offered > 500 && repeated * 25 < offered,
        "{repeated} of {offered}"
    );
}
