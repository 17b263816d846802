//! The shipped campaign, played at random: no number in a view differs from what then happens.

use forewarned::modes::{Campaign, CampaignSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Seat};
use serde_json::{Value, json};

use crate::support::{
    Random, find_by, items, send_json, shipped_entries, shipped_with, start, view, with,
};

/// What a view forecasts for a command, if it is one that has a forecast.
pub fn forecast_for<'a>(view: &'a Value, command: &Value) -> Option<&'a Value> {
    let place = |key: &str| command[key].as_u64().unwrap() as usize;
    let held = match command["type"].as_str().unwrap() {
        "use" => find_by(
            &view["gear"][place("gear")]["uses"],
            "dice",
            &command["dice"],
        )
        .unwrap(),
        "play" => &view["hand"][place("card")],
        "end_turn" => return Some(&view["end_turn"]),
        _ => return None,
    };
    let preview = find_by(&held["previews"], "target", &command["target"]).unwrap();
    Some(&preview["forecast"])
}

/// The view of a finished fight has none.
fn fighters(view: &Value) -> impl Iterator<Item = &Value> {
    let enemies = view["enemies"].as_array().into_iter().flatten();
    enemies.chain(view.get("hero"))
}

/// Holds each fighter's health and block to the forecast, and counts those that were exact.
pub fn check_fates(forecast: &Value, after: &Value, command: &Value) -> usize {
    let mut exact = 0;
    for fighter in fighters(after) {
        let Some(fate) = find_by(&forecast["fates"], "id", &fighter["id"]) else {
            continue;
        };
        for key in ["hp", "block"] {
            let number = &fighter[key];
            let holds = match &fate[key] {
                Value::Null => true,
                Value::Array(ends) => {
                    (ends[0].as_u64()..=ends[1].as_u64()).contains(&number.as_u64())
                }
                only => only == number,
            };
            assert!(holds, "{}, {command}: {fate} {fighter}", after["place"]);
            exact += usize::from(fate[key] == *number);
        }
    }
    exact
}

/// After a turn with no play, each move that was seen to follow is the intent.
fn check_plans(before: &Value, after: &Value) -> usize {
    let mut checked = 0;
    for enemy in items(&before["enemies"]) {
        let seen = &enemy["plan"][0];
        let now = find_by(&after["enemies"], "id", &enemy["id"]).map(|it| &it["intent"]);
        let Some(intent) = now.filter(|it| it.is_object()) else {
            continue;
        };
        let is_sure = !seen["parts"].to_string().contains(['–', '?']);
        if seen["text"].is_string() && is_sure && enemy["intent"]["sits_out"] != true {
            assert_eq!(seen["name"], intent["name"], "{}", after["place"]);
            if !intent["parts"].to_string().contains(['–', '?']) {
                assert_eq!(
                    seen["parts"], intent["parts"],
                    "{}: {seen} {intent}",
                    after["place"]
                );
                checked += 1;
            }
        }
    }
    checked
}

/// Any card that is offered, no duel, and seldom an early end to a turn.
fn random_command(play: &Match<Campaign>, random: &mut Random) -> Value {
    let mut choices = Vec::new();
    play.game()
        .choices(&play.context(), Seat::FIRST, &mut choices);
    let command = json!(random.pick(&choices));
    match command["type"] == "end_turn" {
        true => json!(random.pick(&choices)),
        false => command,
    }
}

#[derive(Debug, Default)]
struct Counts {
    turns: usize,
    exact_numbers: usize,
    planned_moves: usize,
    /// Turns whose end was forecast with no number for the hero's health.
    unknown_turns: usize,
    /// Seen moves that had only a name, or not even that.
    unknown_moves: usize,
}

fn audit(hero: Value, seed: u64, counts: &mut Counts) {
    let setup = json!({"hero": hero["id"]});
    let setup: CampaignSetup = serde_json::from_value(setup).unwrap();
    // Random play must live to meet the last act.
    let pack = json!({"heroes": [with(hero, json!({"health": 30_000}))]});
    let content = shipped_with(&[&pack.to_string()]);
    let mut play = start::<Campaign>(&content, &setup, Seed(seed));
    let mut random = Random::new(seed);
    let mut before = view(&play);
    while !play.legal().is_empty() {
        let command = random_command(&play, &mut random);
        assert_eq!(send_json(&mut play, "p1", &command), "ok");
        let after = view(&play);
        let is_one_fight = [&before, &after].map(|it| it["stage"] == "fight") == [true; 2]
            && before["place"][1] == after["place"][1];
        let is_asking = [&before, &after]
            .iter()
            .any(|it| it["choosing"].is_object());
        if is_one_fight
            && !is_asking
            && let Some(forecast) = forecast_for(&before, &command)
        {
            counts.exact_numbers += check_fates(forecast, &after, &command);
            if command["type"] == "end_turn" {
                counts.turns += 1;
                counts.unknown_turns += usize::from(
                    forecast["fates"][0]["hp"].is_null() && before["up_to_the_deal"].is_null(),
                );
                let seen = items(&before["enemies"]).iter().map(|it| &it["plan"][0]);
                let is_unknown = |it: &&Value| it.is_object() && it["text"].is_null();
                counts.unknown_moves += seen.filter(is_unknown).count();
                counts.planned_moves += check_plans(&before, &after);
            }
        }
        before = after;
    }
}

/// `AUDIT_RUNS=20 cargo test audit -- --nocapture` plays more.
#[test]
fn over_thousands_of_campaign_turns_what_is_shown_happens() {
    let runs = std::env::var("AUDIT_RUNS").map_or(3, |runs| runs.parse().unwrap());
    let mut counts = Counts::default();
    for (first_seed, hero) in (0..).step_by(1000).zip(shipped_entries("heroes")) {
        for seed in first_seed..first_seed + runs {
            audit(hero.clone(), seed, &mut counts);
        }
        println!("with {}: {counts:?}", hero["id"]);
    }
    assert!(counts.turns > 1000, "{counts:?}");
    assert!(counts.exact_numbers > 10 * counts.turns, "{counts:?}");
    assert!(counts.planned_moves > counts.turns / 2, "{counts:?}");
}
