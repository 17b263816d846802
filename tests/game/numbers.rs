//! Numbers that are true must not mislead either.

use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Skirmish};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Seat};
use serde_json::{Value, json};

use crate::skirmish::on_map;
use crate::support::{content_of, shipped_with, start, view};

const LAST_LEGS: &str = include_str!("../faults/last-legs.json");
const SCATTER: &str = include_str!("../faults/scatter.json");
const SLIMES: [&str; 6] = ["slime"; 6];

fn fight(pack: &str, hero: Option<&str>, enemies: &[&str], deck: &[&str]) -> Match<Encounter> {
    let setup = json!({"opponents": {"enemies": enemies}, "hero": hero, "deck": deck});
    let setup: EncounterSetup = serde_json::from_value(setup).unwrap();
    start(&shipped_with(&[pack]), &setup, Seed(1))
}

/// A pack with one card, `try`, that costs nothing.
fn pack_with_card(effects: Value) -> Value {
    json!({
        // With no relic, which a forecast would have to allow for.
        "heroes": [{"id": "lookout", "sight": 1, "deck": ["cut"]}],
        "cards": [{
            "id": "try",
            "type": "attack",
            "rarity": "special",
            "cost": 0,
            "effects": effects,
        }],
    })
}

/// The view after `try` has been played at the first enemy, if it takes a target.
fn after_trying(mut play: Match<Encounter>) -> Value {
    let mut commands = play.legal().into_iter().map(|entry| entry.command);
    let first_play = commands.find(|command| matches!(command, HeroCommand::Play { .. }));
    play.dispatch(Seat::FIRST, first_play.unwrap()).unwrap();
    view(&play)
}

#[test]
fn a_lethal_turn_shows_all_that_is_coming_and_the_block_that_would_do() {
    let view = json!(fight(LAST_LEGS, Some("worn"), &["flail"], &["guard"]).view(None));
    assert_eq!(
        view["end_turn"]["fates"][0]["hit"], 24,
        "the forecast is what will happen"
    );
    assert_eq!(view["lethal"]["incoming"]["fates"][0]["hit"], 36);
    assert_eq!(view["lethal"]["block_needed"], 24);

    for (block, loses, still_needed) in [(23, "certain", Some(1)), (24, "never", None)] {
        let mut pack: Value = serde_json::from_str(LAST_LEGS).unwrap();
        pack["cards"] = pack_with_card(json!([{"type": "block", "amount": block}]))["cards"].take();
        let view = after_trying(fight(&pack.to_string(), Some("worn"), &["flail"], &["try"]));
        assert_eq!(view["end_turn"]["loses"], loses);
        assert_eq!(view["lethal"]["block_needed"], json!(still_needed));
    }
}

#[test]
fn those_who_come_after_the_killing_blow_are_shown_with_their_final_numbers() {
    let expose = json!({"type": "apply_status", "status": "vulnerable", "stacks": 2});
    let enemy = |id: &str, effects: Value| {
        json!({
            "id": id,
            "hp": 9,
            "moves": [{"id": "m", "effects": effects}],
        })
    };
    let pack = json!({
        "heroes": [{"id": "frail", "health": 5, "deck": ["guard"]}],
        "turn_enemies": [
            enemy("first", json!([{"type": "damage", "amount": 6}, expose])),
            enemy("second", json!([{"type": "damage", "amount": 10}])),
            enemy("leech", json!([{"type": "lose_hp", "amount": 8, "target": "hero"}])),
        ],
    });
    let view_against = |enemies: &[&str]| {
        let play = fight(&pack.to_string(), Some("frail"), enemies, &["guard"]);
        view(&play)
    };
    let pair = view_against(&["first", "second"]);
    assert_eq!(pair["enemies"][1]["intent"]["parts"], json!(["Attack 15"]));
    assert_eq!(pair["lethal"]["incoming"]["moves"][1]["plays"], "certain");
    assert_eq!(pair["lethal"]["block_needed"], 17);
    let drained = view_against(&["first", "leech"]);
    assert_eq!(drained["lethal"]["incoming"]["fates"][0]["drained"], 8);
    assert_eq!(drained["lethal"]["block_needed"], Value::Null);
}

#[test]
fn four_random_hits_among_six_are_worked_out_in_full() {
    let view = json!(fight(SCATTER, None, &SLIMES, &["hail"]).view(None));
    assert_eq!(
        view["hand"][0]["text"],
        "Deal 2 damage to a random enemy 4 times."
    );
    assert_eq!(
        view["hand"][0]["previews"][0]["forecast"]["fates"][1]["hit"],
        json!([0, 8])
    );
}

#[test]
fn what_no_draw_changes_stays_known_however_many_draws_there_are() {
    let hail = json!({"type": "damage", "amount": 2, "target": "random_enemy", "times": 30});
    let gloat = json!({"type": "heal", "amount": {"of": "all_enemies", "stat": "count"}});
    let pack = pack_with_card(json!([hail, {"type": "block", "amount": 5}])).to_string();
    let view = json!(fight(&pack, None, &SLIMES, &["try"]).view(None));
    let held = &view["hand"][0];
    let forecast = &view["hand"][0]["previews"][0]["forecast"];
    assert_eq!(
        held["text"],
        "Deal 2 damage to a random enemy 30 times. Gain 5 block."
    );
    assert_eq!(forecast["loses"], "never");
    assert_eq!(forecast["fates"][0]["hp"], view["hero"]["hp"]);
    assert_eq!(forecast["fates"][1]["hp"], Value::Null);

    let pack = pack_with_card(json!([hail, gloat])).to_string();
    let view = json!(fight(&pack, None, &SLIMES, &["try"]).view(None));
    assert_eq!(
        view["hand"][0]["text"],
        "Deal 2 damage to a random enemy 30 times. Regain ? health (1 for each enemy)."
    );
}

#[test]
fn an_unseen_card_hides_no_number_that_does_not_hang_on_it() {
    let effects = json!([
        {"type": "draw", "amount": 2},
        {"type": "discard", "amount": 1, "only": "skill"},
        {"type": "damage", "amount": 6},
    ]);
    let pack = pack_with_card(effects).to_string();
    let view = view(&fight(&pack, None, &["slime"], &["try"; 9]));
    assert_eq!(
        view["hand"][0]["previews"][0]["forecast"]["fates"][1]["hit"],
        6
    );
}

#[test]
fn a_stunned_enemy_shows_the_numbers_that_it_would_play() {
    let mut pack = pack_with_card(json!([{"type": "apply_status", "status": "stunned"}]));
    let unison =
        json!({"type": "damage", "amount": 2, "times": {"of": "all_allies", "stat": "count"}});
    pack["turn_enemies"] =
        json!([{"id": "singer", "hp": 9, "moves": [{"id": "unison", "effects": [unison]}]}]);
    let view = after_trying(fight(&pack.to_string(), None, &["singer"; 3], &["try"]));
    let intent = &view["enemies"][0]["intent"];
    assert_eq!(intent["parts"], json!(["Attack 2×3"]));
    assert_eq!(intent["plays"], "never");
}

#[test]
fn an_attack_on_everyone_shows_what_the_hero_takes() {
    let mut pack = pack_with_card(
        json!([{"type": "apply_status", "status": "vulnerable", "stacks": 3, "target": "self"}]),
    );
    let ring = json!({"type": "damage", "amount": 20, "target": "all"});
    pack["turn_enemies"] =
        json!([{"id": "bell", "hp": 99, "moves": [{"id": "ring", "effects": [ring]}]}]);
    let view = after_trying(fight(&pack.to_string(), None, &["bell"], &["try"]));
    let intent = &view["enemies"][0]["intent"];
    assert_eq!(intent["parts"], json!(["Attack 30"]));
    assert_eq!(intent["text"], "Deal 20 damage to everyone (30 to you).");
}

#[test]
fn a_number_that_depends_on_the_target_does_not_read_as_a_roll() {
    let text = |effect: Value, enemies: &[&str]| {
        let enemy = |id: &str, start: Value| {
            json!({
                "id": id,
                "hp": 50,
                "start": start,
                "moves": [{"id": "m", "effects": []}],
            })
        };
        let mut pack = pack_with_card(json!([effect]));
        pack["turn_enemies"] = json!([
            enemy("hard", json!({})),
            enemy("soft", json!({"vulnerable": 2}))
        ]);
        let play = fight(&pack.to_string(), None, enemies, &["try"]);
        view(&play)["hand"][0]["text"].take()
    };
    let aimed = json!({"type": "damage", "amount": 4});
    let sweeping = json!({"type": "damage", "amount": 4, "target": "all_enemies"});
    assert_eq!(
        text(aimed.clone(), &["hard", "soft"]),
        "Deal 4 damage (6 to soft)."
    );
    assert_eq!(
        text(aimed.clone(), &["hard", "soft", "soft"]),
        "Deal 6 damage (4 to hard)."
    );
    assert_eq!(
        text(sweeping, &["hard", "soft"]),
        "Deal 4 damage to all enemies (6 to soft)."
    );
    assert_eq!(
        text(aimed, &["hard", "hard", "hard", "soft", "soft", "soft"]),
        "Deal 4 or 6 damage (by target)."
    );
    let echo = json!({
        "type": "damage",
        "amount": 0,
        "times": {"of": "target", "stat": "stacks", "status": "vulnerable"},
    });
    assert_eq!(
        text(echo, &["hard", "soft"]),
        "Deal 0 damage, as many times as the target's Vulnerable."
    );
}

#[test]
fn a_skirmish_lists_the_threats_after_a_killing_blow_and_gives_a_range_for_a_draw() {
    let threats = |effect: Value| {
        let unit = |id: &str, hp: u32, effect: &Value| {
            json!({
                "id": id,
                "hp": hp,
                "pace": 0,
                "moves": [{"id": "m", "effects": [effect]}],
            })
        };
        let content = content_of(&json!({
            "units": [unit("me", 5, &effect), unit("foe", 9, &effect)],
            "maps": [{
                "id": "m",
                "hero": "me",
                "allies": {"a": "me"},
                "enemies": {"f": "foe"},
                "rows": ["f@f.", "...a"],
            }],
        }));
        let view = view(&start::<Skirmish>(&content, &on_map("m"), Seed(1)));
        (
            view["loses"].clone(),
            [2, 3].map(|foe| view["units"][foe]["threat"]["harm"][0][1].clone()),
        )
    };
    assert_eq!(
        threats(json!({"type": "damage", "amount": 6})),
        (json!("certain"), [json!(6), json!(6)])
    );
    let (loses, harm) = threats(json!({"type": "damage", "amount": 3, "target": "random_enemy"}));
    assert_eq!(loses, "maybe");
    assert_eq!(harm[0], json!([0, 3]));
}

/// The view on turn 1 against a Brute, with a blow waiting for turn 2 and a card that answers hits.
fn with_a_card_that_answers(hits_on: &str) -> Value {
    let blow = json!({"type": "damage", "amount": 3, "target": "all_enemies"});
    let mut pack = pack_with_card(json!([]));
    pack["cards"][0]["triggers"] = json!([{
        "on": "damaged",
        "match": {"target": hits_on},
        "effects": [{"type": "lose_hp", "amount": 1}],
    }]);
    pack["heroes"][0]["relics"] = json!(["fuse"]);
    pack["relics"] = json!([{
        "id": "fuse",
        "triggers": [{"on": "combat_start", "effects": [{"type": "later", "effects": [blow]}]}],
    }]);
    let deck = [["try"; 6], ["cut"; 6]].concat();
    view(&fight(&pack.to_string(), None, &["brute"], &deck))
}

#[test]
fn an_unseen_card_whose_trigger_does_not_match_leaves_the_forecast_whole() {
    let shown = with_a_card_that_answers("hero");
    assert_eq!(shown["end_turn"]["fates"][0]["hp"], 65);
    assert_eq!(shown["end_turn"]["fates"][1]["hp"], 17);
    assert_eq!(shown["up_to_the_deal"], Value::Null);
}

#[test]
fn where_the_next_deal_hides_the_outcome_the_enemys_turn_is_still_forecast() {
    let shown = with_a_card_that_answers("e1");
    assert_eq!(shown["end_turn"]["fates"][0]["hp"], Value::Null);
    assert_eq!(shown["up_to_the_deal"]["fates"][0]["hp"], 65);
    assert_eq!(shown["up_to_the_deal"]["fates"][1]["hp"], 20);
}
