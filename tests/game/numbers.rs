//! Numbers that are true must not mislead either.

use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Skirmish};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist, Seat};
use serde_json::{Value, json};

use crate::support::{content_of, shipped_with};

const LAST_LEGS: &str = include_str!("../faults/last-legs.json");
const SCATTER: &str = include_str!("../faults/scatter.json");
const SLIMES: [&str; 6] = ["slime"; 6];

fn fight(pack: &str, hero: &str, enemies: &[&str], deck: &[&str]) -> Match<Encounter> {
    let setup = json!({"opponents": {"enemies": enemies}, "hero": Some(hero).filter(|id| !id.is_empty()), "deck": deck});
    let setup: EncounterSetup = serde_json::from_value(setup).unwrap();
    Match::new(Encounter::begin(&shipped_with(&[pack]), &setup, Seed(1)).unwrap())
}

/// A pack with one card, `try`, that costs nothing.
fn card(effects: Value) -> Value {
    json!({"cards": [{"id": "try", "type": "attack", "rarity": "special", "cost": 0, "effects": effects}]})
}

/// The view after `try` has been played at the first enemy, if it takes a target.
fn after_trying(mut play: Match<Encounter>) -> Value {
    let is_a_play = |command: &HeroCommand| matches!(command, HeroCommand::Play { .. });
    play.dispatch(
        Seat::FIRST,
        play.legal()
            .into_iter()
            .map(|entry| entry.command)
            .find(is_a_play)
            .unwrap(),
    )
    .unwrap();
    json!(play.view(None))
}

#[test]
fn a_lethal_turn_shows_all_that_is_coming_and_the_block_that_would_do() {
    let view = json!(fight(LAST_LEGS, "worn", &["flail"], &["guard"]).view(None));
    assert_eq!(
        view["end_turn"]["fates"][0]["hit"], 24,
        "the forecast is what will happen"
    );
    assert_eq!(
        [
            &view["lethal"]["incoming"]["fates"][0]["hit"],
            &view["lethal"]["block_needed"]
        ],
        [36, 24]
    );

    for (block, loses) in [(23, "certain"), (24, "never")] {
        let mut pack: Value = serde_json::from_str(LAST_LEGS).unwrap();
        pack["cards"] = card(json!([{"type": "block", "amount": block}]))["cards"].take();
        let view = after_trying(fight(&pack.to_string(), "worn", &["flail"], &["try"]));
        assert_eq!(view["end_turn"]["loses"], loses);
        assert_eq!(
            view["lethal"]["block_needed"],
            json!((block == 23).then_some(1))
        );
    }
}

#[test]
fn those_who_come_after_the_killing_blow_are_shown_with_their_final_numbers() {
    let enemy = |id: &str, effects: Value| json!({"id": id, "hp": 9, "moves": [{"id": "m", "effects": effects}]});
    let pack = json!({"heroes": [{"id": "frail", "health": 5, "deck": ["guard"]}], "turn_enemies": [
        enemy("first", json!([{"type": "damage", "amount": 6}, {"type": "apply_status", "status": "vulnerable", "stacks": 2}])),
        enemy("second", json!([{"type": "damage", "amount": 10}])),
        enemy("leech", json!([{"type": "lose_hp", "amount": 8, "target": "hero"}])),
    ]});
    let view =
        |enemies: &[&str]| json!(fight(&pack.to_string(), "frail", enemies, &["guard"]).view(None));
    let pair = view(&["first", "second"]);
    assert_eq!(pair["enemies"][1]["intent"]["parts"], json!(["Attack 15"]));
    assert_eq!(pair["lethal"]["incoming"]["moves"][1]["plays"], "certain");
    assert_eq!(pair["lethal"]["block_needed"], 17);
    let drained = view(&["first", "leech"]);
    assert_eq!(drained["lethal"]["incoming"]["fates"][0]["drained"], 8);
    assert_eq!(drained["lethal"]["block_needed"], Value::Null);
}

#[test]
fn four_random_hits_among_six_are_worked_out_in_full() {
    let view = json!(fight(SCATTER, "", &SLIMES, &["hail"]).view(None));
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
    let pack = card(json!([hail, {"type": "block", "amount": 5}])).to_string();
    let view = json!(fight(&pack, "", &SLIMES, &["try"]).view(None));
    let held = &view["hand"][0];
    let forecast = &view["hand"][0]["previews"][0]["forecast"];
    assert_eq!(
        held["text"],
        "Deal 2 damage to a random enemy 30 times. Gain 5 block."
    );
    assert_eq!(
        [&forecast["loses"], &forecast["fates"][0]["hp"]],
        [&json!("never"), &view["hero"]["hp"]]
    );
    assert_eq!(forecast["fates"][1]["hp"], Value::Null);

    let view = json!(
        fight(
            &card(json!([hail, gloat])).to_string(),
            "",
            &SLIMES,
            &["try"]
        )
        .view(None)
    );
    assert_eq!(
        view["hand"][0]["text"],
        "Deal 2 damage to a random enemy 30 times. Regain ? health (the number of foes)."
    );
}

#[test]
fn an_unseen_card_hides_no_number_that_does_not_hang_on_it() {
    let effects = json!([{"type": "draw", "amount": 2}, {"type": "discard", "amount": 1, "only": "skill"}, {"type": "damage", "amount": 6}]);
    let view = json!(fight(&card(effects).to_string(), "", &["slime"], &["try"; 9]).view(None));
    assert_eq!(
        view["hand"][0]["previews"][0]["forecast"]["fates"][1]["hit"],
        6
    );
}

#[test]
fn a_stunned_enemy_shows_the_numbers_that_it_would_play() {
    let mut pack = card(json!([{"type": "apply_status", "status": "stunned"}]));
    let unison =
        json!({"type": "damage", "amount": 2, "times": {"of": "all_allies", "stat": "count"}});
    pack["turn_enemies"] =
        json!([{"id": "singer", "hp": 9, "moves": [{"id": "unison", "effects": [unison]}]}]);
    let view = after_trying(fight(&pack.to_string(), "", &["singer"; 3], &["try"]));
    let intent = &view["enemies"][0]["intent"];
    assert_eq!(
        [&intent["parts"], &intent["plays"]],
        [&json!(["Attack 2×3"]), &json!("never")]
    );
}

#[test]
fn an_attack_on_everyone_shows_what_the_hero_takes() {
    let mut pack = card(
        json!([{"type": "apply_status", "status": "vulnerable", "stacks": 3, "target": "self"}]),
    );
    let ring = json!({"type": "damage", "amount": 20, "target": "all"});
    pack["turn_enemies"] =
        json!([{"id": "bell", "hp": 99, "moves": [{"id": "ring", "effects": [ring]}]}]);
    let view = after_trying(fight(&pack.to_string(), "", &["bell"], &["try"]));
    let intent = &view["enemies"][0]["intent"];
    assert_eq!(intent["parts"], json!(["Attack 30"]));
    assert_eq!(intent["text"], "Deal 20 damage to everyone (30 to you).");
}

#[test]
fn a_number_that_depends_on_the_target_does_not_read_as_a_roll() {
    let text = |effect: Value, enemies: &[&str]| {
        let enemy = |id: &str, start: Value| json!({"id": id, "hp": 50, "start": start, "moves": [{"id": "m", "effects": []}]});
        let mut pack = card(json!([effect]));
        pack["turn_enemies"] = json!([
            enemy("hard", json!({})),
            enemy("soft", json!({"vulnerable": 2}))
        ]);
        json!(fight(&pack.to_string(), "", enemies, &["try"]).view(None))["hand"][0]["text"].take()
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
    let echo = json!({"type": "damage", "amount": 0, "times": {"of": "target", "stat": "stacks", "status": "vulnerable"}});
    assert_eq!(
        text(echo, &["hard", "soft"]),
        "Deal 0 damage, as many times as the target's Vulnerable."
    );
}

#[test]
fn a_skirmish_lists_the_threats_after_a_killing_blow_and_gives_a_range_for_a_draw() {
    let threats = |effect: Value| {
        let unit = |id: &str, hp: u32, effect: &Value| json!({"id": id, "hp": hp, "pace": 0, "moves": [{"id": "m", "effects": [effect]}]});
        let content = content_of(&json!({
            "units": [unit("me", 5, &effect), unit("foe", 9, &effect)],
            "maps": [{"id": "m", "hero": "me", "allies": {"a": "me"}, "enemies": {"f": "foe"}, "rows": ["f@f.", "...a"]}],
        }));
        let view = json!(
            Match::new(Skirmish::begin(&content, &crate::skirmish::on("m"), Seed(1)).unwrap())
                .view(None)
        );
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
    assert_eq!((loses, &harm[0]), (json!("maybe"), &json!([0, 3])));
}
