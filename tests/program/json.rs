//! `--json`.

use serde_json::{Value, json};

use crate::support::{END_TURN, Home, RAT};

#[test]
fn the_first_line_comes_unasked_and_depends_on_no_clock_or_path() {
    let ran = Home::new().run(&format!("--json {RAT}"), "");
    let elsewhere = Home::new().run(&format!("--json {RAT}"), "");
    let replies = ran.says(&[]).replies();
    assert_eq!(replies.len(), 1);
    assert_eq!(replies[0]["ok"], true);
    assert_eq!(replies[0]["events"], json!([]));
    let keys: Vec<&str> = replies[0]["snapshot"]
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect();
    assert_eq!(
        keys.join(" "),
        "players turn phase active_players pending_targets next_phases control \
         label metadata result view legal"
    );
    assert_eq!(ran.out, elsewhere.out);
}

#[test]
fn each_refusal_has_its_code_and_changes_nothing() {
    let home = Home::new();
    let mut wire = home.wire(RAT);
    let start = wire.first["snapshot"].clone();
    let saved = home.read("data/saves/auto-encounter-1.json");
    let hand = start["view"]["hand"].as_array().unwrap();
    let place = |id: &str| hand.iter().position(|card| card["id"] == id);
    let poke = place("poke");
    let duck = place("duck");
    let smash = place("smash");

    let mut refuses = |seat: &str, command: Value, error: &str, reason: Option<&str>| {
        let reply = wire.send(json!({"seat": seat, "command": command}));
        assert_eq!(reply["error"], error, "{command}");
        assert_eq!(reply["reason"].as_str(), reason, "{command}");
        assert_eq!(reply["ok"], false);
        assert!(reply["message"].is_string());
        assert_eq!(reply["snapshot"], start);
    };
    refuses("p2", json!({"type": "end_turn"}), "unknown_player", None);
    for command in [
        json!({"type": "undo"}),
        json!({"type": "play", "card": -1}),
        json!({"type": "play", "card": duck, "taget": "e1"}),
    ] {
        refuses("p1", command, "unknown_event", None);
    }
    for (command, reason) in [
        (json!({"type": "play", "card": 9}), "no_such_card"),
        (json!({"type": "play", "card": poke}), "needs_target"),
        (
            json!({"type": "play", "card": poke, "target": "e2"}),
            "bad_target",
        ),
        (json!({"type": "aim", "card": duck}), "takes_no_target"),
        (json!({"type": "aim", "card": smash}), "not_enough_energy"),
        (json!({"type": "cancel"}), "not_aiming"),
        (json!({"type": "choose", "option": 0}), "in_fight"),
    ] {
        refuses("p1", command, "invalid_event", Some(reason));
    }
    let looked = json!({"ok": true, "events": [], "snapshot": start});
    assert_eq!(wire.send(json!({"look": "p1"})), looked);
    assert_eq!(wire.send(json!({"look": "p2"}))["error"], "unknown_player");
    assert_eq!(home.read("data/saves/auto-encounter-1.json"), saved);

    wire.send(END_TURN);
    wire.send(END_TURN);
    let end = wire.send(END_TURN)["snapshot"].take();
    assert_eq!(end["result"], json!({"status": "lost"}));
    assert_eq!(end["legal"], json!([]));
    assert_eq!(end["active_players"], json!([]));
    assert_eq!(wire.send(END_TURN)["error"], "game_over");
}

#[test]
fn a_bad_line_is_answered_and_the_game_reads_on() {
    let long = "x".repeat(2 << 20);
    let deep = "[".repeat(5000);
    let texts = [
        "{",
        "[]",
        "{}",
        r#"{"seat":"p1"}"#,
        r#"{"look":1}"#,
        r#"{"\u001b":1}"#,
        "\u{1b}[2J",
        &long,
        &deep,
    ];
    let mut lines = texts.map(str::as_bytes).to_vec();
    lines.extend([b"\xff\xfe".as_slice(), b"", END_TURN.as_bytes()]);
    let replies = Home::new()
        .run(&format!("--json {RAT}"), lines.join(b"\r\n".as_slice()))
        .says(&[])
        .replies();
    let errors: Vec<_> = replies
        .iter()
        .map(|reply| reply["error"].as_str())
        .collect();
    assert_eq!(
        errors,
        [vec![None], vec![Some("bad_request"); 10], vec![None]].concat()
    );
    assert_eq!(replies[11]["snapshot"]["turn"], 2);
}

/// Whether `actual` has all that `shown` has. A list must have the same length.
fn abridges(shown: &Value, actual: &Value) -> bool {
    match (shown, actual) {
        (Value::Object(shown), Value::Object(actual)) => shown
            .iter()
            .all(|(key, part)| actual.get(key).is_some_and(|whole| abridges(part, whole))),
        (Value::Array(shown), Value::Array(actual)) => {
            shown.len() == actual.len()
                && shown
                    .iter()
                    .zip(actual)
                    .all(|(part, whole)| abridges(part, whole))
        }
        _ => shown == actual,
    }
}

#[test]
fn the_transcript_in_the_manual_plays() {
    let (before, rest) = include_str!("../../docs/matches.md")
        .split_once("```json-play")
        .unwrap();
    let (_, last_call) = before.rsplit_once("`forewarned ").unwrap();
    let call = last_call.split('`').next().unwrap();
    let block = rest.split("```").next().unwrap();
    let marked = |mark| {
        block
            .lines()
            .filter_map(|line| line.strip_prefix(mark))
            .collect::<Vec<_>>()
    };
    let replies = Home::new()
        .run(call, marked("→ ").join("\n"))
        .says(&[])
        .replies();
    assert!(!replies.is_empty());
    assert_eq!(replies.len(), marked("← ").len());
    for (shown, reply) in marked("← ").into_iter().zip(replies) {
        let expected = serde_json::from_str(shown).unwrap();
        assert!(abridges(&expected, &reply), "{shown}\n{reply}");
    }
}
