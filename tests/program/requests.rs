//! The requests of `--json` that are not commands, and what replies have for programs.

use serde_json::{Value, json};

use crate::support::{END_TURN, Home, RAT, Wire};

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn look(wire: &mut Wire) -> Value {
    wire.send(json!({ "look": "p1" }))["snapshot"].take()
}

#[test]
fn a_new_game_is_the_one_that_a_new_process_would_have() {
    let home = Home::new();
    let mut wire = home.wire("--no-save --seed 1 campaign");
    assert_eq!(wire.first["seed"], "1");
    let fresh = home.wire("--no-save --seed 7 campaign").first.clone();
    assert_eq!(wire.send(json!({ "new": { "seed": "7" } })), fresh);
    assert_eq!(wire.send(json!({ "new": { "seed": 7 } })), fresh);
    assert!(wire.send(json!({ "new": {} }))["seed"].is_string());
}

#[test]
fn a_save_is_gone_back_to_in_one_autosave_and_opens_as_a_file() {
    let home = Home::new();
    let mut wire = home.wire(RAT);
    let saved = wire.send(json!({ "save": true }));
    let next = wire.send(END_TURN);
    for _ in 0..3 {
        let loaded = wire.send(json!({ "load": saved["save"] }));
        assert_eq!(loaded["snapshot"], saved["snapshot"]);
        assert_eq!(wire.send(END_TURN), next);
    }
    assert_eq!(home.saves(), ["auto-encounter-1"]);
    home.write("kept.json", saved["save"].to_string());
    assert_eq!(
        home.wire("--no-save load kept.json").first["snapshot"],
        saved["snapshot"]
    );
}

#[test]
fn a_hint_can_be_sent_and_taken_back() {
    let home = Home::new();
    let mut wire = home.wire(RAT);
    let start = wire.first["snapshot"].clone();
    let hinted = wire.send(json!({ "hint": true }));
    assert_eq!(hinted["snapshot"], start);
    assert_eq!(hinted["hint"]["command"]["type"], "play");
    assert_ne!(wire.send(&hinted["hint"])["snapshot"], start);
    assert_eq!(wire.send(json!({ "undo": true }))["snapshot"], start);
    assert_eq!(
        wire.send(json!({ "undo": true }))["error"],
        "nothing_to_undo"
    );
}

#[test]
fn a_wrong_request_says_why_and_changes_nothing() {
    let home = Home::new();
    let skirmish = home
        .wire("--no-save skirmish")
        .send(json!({ "save": true }))["save"]
        .take();
    let mut wire = home.wire(RAT);
    let start = wire.first["snapshot"].clone();
    let mut damaged = wire.send(json!({ "save": true }))["save"].take();
    damaged["turn"] = json!(0);
    for (request, error, cause) in [
        (json!({ "load": 3 }), "bad_save", "it is not a save"),
        (
            json!({ "load": skirmish }),
            "bad_save",
            "its mode is skirmish",
        ),
        (
            json!({ "load": damaged }),
            "bad_save",
            "the turn counter can't be 0",
        ),
        (
            json!({ "new": { "sede": "1" } }),
            "bad_request",
            r#"did you mean "seed"?"#,
        ),
        (json!({ "new": { "seed": -1 } }), "bad_request", "a seed is"),
        (
            json!({ "undo": false }),
            "bad_request",
            "a request is one of",
        ),
        (
            json!({ "undo": true, "hint": true }),
            "bad_request",
            "a request is one of",
        ),
        (
            json!({ "hint": true, "brief": 1 }),
            "bad_request",
            "true or false",
        ),
    ] {
        let reply = wire.send(&request);
        assert_eq!(reply["error"], error, "{request}");
        assert!(
            reply["message"].as_str().unwrap().contains(cause),
            "{}",
            reply["message"]
        );
        assert_eq!(reply["snapshot"], start);
    }
}

#[test]
fn what_serves_only_the_screen_says_so_and_can_be_sent_as_it_is() {
    let home = Home::new();
    let mut wire = home.wire(RAT);
    let legal = wire.first["snapshot"]["legal"].clone();
    for entry in items(&legal) {
        assert_eq!(
            entry["screen_only"] == true,
            entry["command"]["type"] == "aim"
        );
    }
    let aim = items(&legal)
        .iter()
        .find(|entry| entry["screen_only"] == true);
    assert_eq!(wire.send(aim.unwrap())["ok"], true);
}

#[test]
fn a_forecast_has_statuses_energy_and_draws() {
    let home = Home::new();
    let mut pack = Home::pack();
    pack["cards"][0]["effects"] = json!([
        { "type": "apply_status", "status": "weak", "stacks": { "between": [0, 2] } },
        { "type": "draw", "amount": 2 },
    ]);
    home.write("pack.json", pack.to_string());
    let wire = home.wire(&format!("{RAT} --deck poke,poke,poke,poke,poke,poke"));
    let forecast = &wire.first["snapshot"]["view"]["hand"][0]["previews"][0]["forecast"];
    assert_eq!(forecast["energy"], 2);
    assert_eq!(forecast["draws"], 1);
    assert_eq!(
        forecast["fates"][1]["statuses"],
        json!([{ "id": "weak", "stacks": [0, 2] }])
    );
}

/// Each key that it has is in the full one, with the same value. It lists only those who stand.
fn assert_is_part_of(brief: &Value, full: &Value, path: &str) {
    match brief {
        Value::Object(members) => {
            // A forecast may know of a change that comes first.
            for (key, member) in members
                .iter()
                .filter(|(key, _)| !["threat", "intent"].contains(&key.as_str()))
            {
                assert_is_part_of(member, &full[key], &format!("{path}.{key}"));
            }
        }
        Value::Array(members) => {
            let standing: Vec<_> = items(full).iter().filter(|it| it["hp"] != 0).collect();
            assert_eq!(members.len(), standing.len(), "{path}");
            for (member, whole) in members.iter().zip(standing) {
                assert_is_part_of(member, whole, &format!("{path}[]"));
            }
        }
        _ => assert_eq!(brief, full, "{path}"),
    }
}

/// The sum of an option's consequences of one type.
fn change(option: &Value, kind: &str) -> i64 {
    let own = items(&option["consequences"])
        .iter()
        .filter(|it| it["type"] == kind);
    own.map(|it| it["change"].as_i64().unwrap()).sum()
}

#[test]
fn a_brief_reply_is_part_of_the_full_one_and_an_option_does_what_it_says() {
    let home = Home::new();
    let heroes = json!({ "heroes": [
        { "id": "lookout", "health": 900, "deck": ["cut+", "cut+", "sunder+", "guard"] },
    ]});
    home.write("hardy.json", heroes.to_string());
    let mut actions = std::collections::BTreeSet::new();
    for game in [
        "campaign --content hardy.json",
        "campaign --hero gambler",
        "fight --hero ragpicker",
    ] {
        let mut wire = home.wire(&format!("--no-save --seed 3 {game}"));
        let mut full = look(&mut wire);
        for step in 0..900 {
            let mut legal: Vec<_> = items(&full["legal"]).to_vec();
            legal.retain(|entry| entry["screen_only"].is_null());
            let Some(mut entry) = legal.get(step * 7 % legal.len().max(1)).cloned() else {
                break;
            };
            entry["brief"] = json!(true);
            let brief = wire.send(&entry)["snapshot"].take();
            let before = std::mem::replace(&mut full, look(&mut wire));
            assert_is_part_of(&brief, &full, "");
            let text = brief.to_string();
            assert!(!text.contains(r#""text""#) && !text.contains("previews"));

            let Some(option) = entry["command"]["option"].as_u64() else {
                continue;
            };
            let option = &before["view"]["options"][option as usize];
            actions.insert(option["action"].as_str().unwrap().to_owned());
            let is_plain = |it: &Value| {
                ["hp", "max_hp", "gold"].contains(&it["type"].as_str().unwrap())
                    || it["collection"] == "cards"
            };
            let consequences = items(&option["consequences"]);
            if !consequences.is_empty()
                && consequences.iter().all(is_plain)
                && full["label"].as_str().unwrap().get(..15)
                    == before["label"].as_str().unwrap().get(..15)
            {
                for key in ["hp", "max_hp", "gold"] {
                    let [then, now] =
                        [&before, &full].map(|it| it["view"]["player"][key].as_i64().unwrap_or(0));
                    assert_eq!(now - then, change(option, key), "{key} after {option}");
                }
            }
        }
    }
    for action in ["go", "take", "answer", "leave"] {
        assert!(actions.contains(action), "{actions:?}");
    }
}

#[test]
fn a_brief_reply_of_any_mode_has_no_text() {
    let home = Home::new();
    for game in ["versus", "duel", "skirmish"] {
        let reply = home
            .wire(&format!("--no-save {game}"))
            .send(json!({ "look": "p1", "brief": true }));
        assert!(!items(&reply["snapshot"]["legal"]).is_empty());
        assert!(!reply.to_string().contains(r#""text""#), "{reply}");
    }
}
