//! `--json`.

use serde_json::{Value, json};

use crate::support::{END_TURN, Home, RAT};

#[test]
fn the_first_line_comes_unasked_and_depends_on_no_clock_or_path() {
    let [ran, elsewhere] = [(); 2].map(|()| Home::new().run(&format!("--json {RAT}"), ""));
    let replies = ran.says(&[]).replies();
    assert_eq!(
        (replies.len(), &replies[0]["ok"], &replies[0]["events"]),
        (1, &json!(true), &json!([]))
    );
    let keys: Vec<&str> = replies[0]["snapshot"]
        .as_object()
        .unwrap()
        .keys()
        .map(String::as_str)
        .collect();
    assert_eq!(
        keys.join(" "),
        "players turn phase active_players pending_targets next_phases control label metadata result view legal"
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
    let [poke, duck, smash] =
        ["poke", "duck", "smash"].map(|id| hand.iter().position(|card| card["id"] == id));
    for (seat, command, error, reason) in [
        ("p2", json!({"type": "end_turn"}), "unknown_player", None),
        ("p1", json!({"type": "undo"}), "unknown_event", None),
        (
            "p1",
            json!({"type": "play", "card": -1}),
            "unknown_event",
            None,
        ),
        (
            "p1",
            json!({"type": "play", "card": duck, "taget": "e1"}),
            "unknown_event",
            None,
        ),
        (
            "p1",
            json!({"type": "play", "card": 9}),
            "invalid_event",
            Some("no_such_card"),
        ),
        (
            "p1",
            json!({"type": "play", "card": poke}),
            "invalid_event",
            Some("needs_target"),
        ),
        (
            "p1",
            json!({"type": "play", "card": poke, "target": "e2"}),
            "invalid_event",
            Some("bad_target"),
        ),
        (
            "p1",
            json!({"type": "aim", "card": duck}),
            "invalid_event",
            Some("takes_no_target"),
        ),
        (
            "p1",
            json!({"type": "aim", "card": smash}),
            "invalid_event",
            Some("not_enough_energy"),
        ),
        (
            "p1",
            json!({"type": "cancel"}),
            "invalid_event",
            Some("not_aiming"),
        ),
        (
            "p1",
            json!({"type": "choose", "option": 0}),
            "invalid_event",
            Some("in_fight"),
        ),
    ] {
        let reply = wire.send(json!({"seat": seat, "command": command}));
        assert_eq!(
            (reply["error"].as_str(), reply["reason"].as_str()),
            (Some(error), reason),
            "{command}"
        );
        assert!(reply["ok"] == false && reply["message"].is_string() && reply["snapshot"] == start);
    }
    assert_eq!(wire.send(json!({"look": "p1"})), wire.first);
    assert_eq!(wire.send(json!({"look": "p2"}))["error"], "unknown_player");
    assert_eq!(home.read("data/saves/auto-encounter-1.json"), saved);

    let end = [(); 3].map(|()| wire.send(END_TURN))[2]["snapshot"].take();
    assert_eq!(
        json!([end["result"], end["legal"], end["active_players"]]),
        json!([{"status": "lost"}, [], []])
    );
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
        .split_once("```json-play\n")
        .unwrap();
    let call = before
        .rsplit_once("`forewarned ")
        .unwrap()
        .1
        .split('`')
        .next()
        .unwrap();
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
    assert_eq!(replies.len(), marked("← ").len());
    for (shown, reply) in marked("← ").into_iter().zip(replies) {
        assert!(
            abridges(&serde_json::from_str(shown).unwrap(), &reply),
            "{shown}\n{reply}"
        );
    }
}
