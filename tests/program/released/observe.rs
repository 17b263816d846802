//! Runs the program, and records the shape of what it prints.

use serde_json::{Value, json};

use super::shape::Shape;
use super::{golden, golden_json};
use crate::support::Home;

/// A game is left unfinished after so many requests.
const MAX_REQUESTS: usize = 400;

/// A campaign draws its stories and maps from the shipped ones too. With so many copies, it mostly
/// draws those of the test's pack.
const COPIES: usize = 60;

/// A home with the test's pack as `pack.json`, and copies of its stories and maps as `copies.json`.
pub fn home_with_pack() -> Home {
    let pack = golden_json("pack.json");
    let mut copies = json!({});
    for collection in ["events", "maps"] {
        let mut entries = Vec::new();
        for entry in pack[collection].as_array().unwrap() {
            for number in 0..COPIES {
                let mut copy = entry.clone();
                copy["id"] = json!(format!("{}_{number}", entry["id"].as_str().unwrap()));
                entries.push(copy);
            }
        }
        copies[collection] = json!(entries);
    }
    let home = Home::new();
    home.write("pack.json", pack.to_string());
    home.write("copies.json", copies.to_string());
    home
}

/// Plays one game at random, mixing legal commands with the requests in the file `probes`.
///
/// The probes are written as at the release, and most are refused. Why is recorded under the
/// command's type, which shows that the command is still understood.
pub fn play_game(home: &Home, call: &str, probes: &str, seed: u64, shape: &mut Shape) {
    let probes: Vec<Value> = golden(probes)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut random = Random(seed);
    let mut wire = home.wire(&format!(
        "--no-save --content pack.json --seed {seed} {call}"
    ));
    let mut reply = wire.first.clone();
    shape.record("reply", &reply);
    for _ in 0..MAX_REQUESTS {
        let is_over = !reply["snapshot"]["result"].is_null();
        let request = if is_over {
            &probes[0]
        } else {
            next_request(&reply["snapshot"]["legal"], &probes, &mut random)
        };
        let sent = match request["command"]["type"].as_str() {
            Some(command_type) => format!("sent<{command_type}>"),
            None => "sent".to_owned(),
        };
        reply = wire.send(request);
        shape.record("reply", &reply);
        shape.record(&format!("{sent}.reason"), &reply["reason"]);
        if is_over {
            break;
        }
    }
}

fn next_request<'a>(legal: &'a Value, probes: &'a [Value], random: &mut Random) -> &'a Value {
    let of_same_type = |a: &Value, b: &Value| a["command"]["type"] == b["command"]["type"];
    // A command that has been added since the release is never sent.
    let legal: Vec<&Value> = (legal.as_array().unwrap().iter())
        .filter(|request| probes.iter().any(|probe| of_same_type(probe, request)))
        .collect();
    let legal_request = *random.pick(&legal);
    let similar_probes: Vec<&Value> = probes
        .iter()
        .filter(|probe| of_same_type(probe, legal_request))
        .collect();
    match random.below(4) {
        0 => random.pick(probes),
        1 => random.pick::<&Value>(&similar_probes),
        _ => legal_request,
    }
}

/// Sends `requests/engine.jsonl` to the engine. Values and errors are recorded under their call.
pub fn engine() -> Shape {
    let requests = golden("requests/engine.jsonl");
    let ran = home_with_pack().run("engine --content pack.json", &requests);
    let replies = ran.says(&[]).replies();
    assert_eq!(replies.len(), requests.lines().count());

    let mut shape = Shape::default();
    for (line, reply) in requests.lines().zip(replies) {
        let request: Value = serde_json::from_str(line).unwrap();
        let call = format!("call<{}>", request["call"].as_str().unwrap());
        let outcome = if reply["ok"] == true {
            "value"
        } else {
            "error"
        };
        shape.record(&format!("{call}.{outcome}"), &reply[outcome]);
        shape.record("reply", &reply);
    }
    shape
}

/// Runs each `label: arguments` of `requests/reports.txt` in one home, under `--json`.
pub fn reports() -> Shape {
    let home = home_with_pack();
    let faulty =
        json!({"cards": [{"id": "x1", "colour": 1}], "heroes": [{"id": "h", "deck": ["?"]}]});
    home.write("faulty.json", faulty.to_string());
    finish_a_campaign(&home);

    let mut shape = Shape::default();
    for line in golden("requests/reports.txt").lines() {
        let (label, arguments) = line.split_once(": ").unwrap();
        let ran = home.run(&format!("--json {arguments}"), "");
        for value in ran.replies() {
            shape.record(&format!("{label}.output"), &value);
        }
        let exit_code = ran.code.unwrap().to_string();
        shape.record(&format!("{label}.exit_code"), &json!(exit_code));
    }

    home.write("pack.json", golden("pack.json").replace("Rat", "Vole"));
    shape.record("changed_pack", &home.wire("load").first);
    let unwritable = Home::new();
    unwritable.write("data", "a file, where the data directory should be");
    shape.record("failed_save", &unwritable.wire("fight").first);
    shape
}

/// Gives `saves` and `history` something to list. The hero never plays a card, and so falls.
fn finish_a_campaign(home: &Home) {
    let mut wire = home.wire("--content pack.json --seed 1 campaign --hero t_frail");
    let mut reply = wire.first.clone();
    for _ in 0..MAX_REQUESTS {
        let Some(request) = reply["snapshot"]["legal"].as_array().unwrap().first() else {
            return;
        };
        reply = wire.send(request);
    }
    panic!("the campaign did not end");
}

/// A linear congruential generator, so that the choices don't change with the game's own.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
