//! The service as a child process, and short ways to write content.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use forewarned::combat::{Combat, Context, FighterId, Kit, Rules};
use forewarned::content::{Content, Pack};
use forewarned::rng::Seed;
use serde_json::{Value, json};
use tempfile::TempDir;

pub const HERO: FighterId = FighterId::HERO;
pub const E1: FighterId = FighterId::enemy(1);
pub const E2: FighterId = FighterId::enemy(2);

/// An enemy with one move, `go`.
pub fn enemy(id: &str, hp: u32, effects: Value) -> Value {
    json!({"id": id, "hp": hp, "moves": [{"id": "go", "effects": effects}]})
}

/// An enemy that does nothing.
pub fn dummy(hp: u32) -> Value {
    enemy("dummy", hp, json!([]))
}

pub fn damage(amount: u32) -> Value {
    json!({"type": "damage", "amount": amount})
}

/// The object with more fields.
pub fn with(mut object: Value, more: Value) -> Value {
    let fields = object.as_object_mut().unwrap();
    fields.extend(more.as_object().unwrap().clone());
    object
}

pub fn pack(json: &Value) -> Pack {
    Pack::from_text("pack.json", &json.to_string())
}

pub fn content(json: &Value) -> Content {
    Content::load([pack(json)]).unwrap_or_else(|error| panic!("{error}"))
}

pub fn rules(json: &Value) -> Rules {
    Rules::new(content(json).definitions().clone(), ())
}

pub fn combat(rules: Rules, seed: u64) -> Combat {
    Combat::new(rules.into(), (), Seed(seed))
}

/// Runs effects as the hero.
pub fn apply<K: Kit>(combat: &mut Combat<K>, effects: Value) {
    let effects = combat.rules().definitions().effects(&effects).unwrap();
    combat.apply(&effects, Context::default()).unwrap();
}

/// Everyone's health, in id order.
pub fn health<K: Kit>(combat: &Combat<K>) -> Vec<u32> {
    combat.combatants().map(|fighter| fighter.hp()).collect()
}

/// The first place where `got` lacks what `want` has.
/// Objects may hold more, but `statuses` and lists may not.
pub fn difference(want: &Value, got: &Value, path: &str) -> Option<String> {
    match (want, got) {
        (Value::Object(want), Value::Object(got)) if !path.ends_with(".statuses") => {
            let missing = json!("(missing)");
            want.iter().find_map(|(key, want)| {
                let got = got.get(key).unwrap_or(&missing);
                difference(want, got, &format!("{path}.{key}"))
            })
        }
        (Value::Array(want), Value::Array(got)) if want.len() == got.len() => {
            (0..want.len()).find_map(|at| difference(&want[at], &got[at], &format!("{path}[{at}]")))
        }
        _ => (want != got).then(|| format!("{path}: expected {want}, got {got}")),
    }
}

#[track_caller]
pub fn assert_has(got: &Value, want: Value) {
    if let Some(found) = difference(&want, got, "") {
        panic!("{found}");
    }
}

/// `forewarned engine`, running on one pack alone.
pub struct Engine {
    child: Child,
    output: BufReader<ChildStdout>,
    pack: Value,
    _folder: TempDir,
    /// The last reply.
    pub reply: Value,
}

impl Engine {
    pub fn new(pack: Value) -> Self {
        Self::seeded(pack, 1)
    }

    pub fn seeded(pack: Value, seed: u64) -> Self {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("pack.json");
        std::fs::write(&file, pack.to_string()).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_forewarned"));
        command
            .args(["engine", "--bare", "--seed", &seed.to_string(), "--content"])
            .arg(file);
        command.arg("--data-dir").arg(folder.path().join("data"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self {
            child,
            output,
            pack,
            _folder: folder,
            reply: Value::Null,
        }
    }

    /// A service in which a fight has just started.
    #[track_caller]
    pub fn fight(pack: Value, enemies: Value) -> Self {
        let mut engine = Self::new(pack);
        assert_eq!(engine.call("start", json!({"enemies": enemies})), true);
        engine
    }

    #[track_caller]
    pub fn send(&mut self, line: &[u8]) -> &Value {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[line, b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.output.read_line(&mut reply).unwrap();
        self.reply = serde_json::from_str(&reply).expect("a reply");
        &self.reply
    }

    #[track_caller]
    pub fn ask(&mut self, request: &Value) -> &Value {
        self.send(request.to_string().as_bytes())
    }

    /// The value of a call that must be accepted.
    #[track_caller]
    pub fn call(&mut self, call: &str, arguments: Value) -> Value {
        let reply = self.ask(&with(json!({"call": call}), arguments));
        assert_eq!(reply["ok"], true, "{}", reply["message"]);
        reply["value"].clone()
    }

    #[track_caller]
    pub fn get(&mut self, call: &str) -> Value {
        self.call(call, json!({}))
    }

    #[track_caller]
    pub fn apply(&mut self, effects: Value) -> &mut Self {
        self.call("apply", json!({"effects": effects}));
        self
    }

    #[track_caller]
    pub fn add_status(&mut self, target: &str, status: &str, stacks: i64) -> &mut Self {
        self.call(
            "add_status",
            json!({"target": target, "status": status, "stacks": stacks}),
        );
        self
    }

    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Self {
        self.get("end_turn");
        self
    }

    /// Saves, and goes on in a new process with another seed.
    #[track_caller]
    pub fn reload(&mut self) -> &mut Self {
        let save = self.get("save");
        *self = Self::seeded(self.pack.clone(), 2);
        self.call("load", json!({"save": save}));
        self
    }

    /// Compares one field of every fighter, in id order. `intent/move` reaches further in.
    #[track_caller]
    pub fn check(&mut self, field: &str, expected: Value) -> &mut Self {
        let state = &self.reply["state"];
        let mut fighters = vec![&state["hero"]];
        fighters.extend(state["allies"].as_array().unwrap());
        fighters.extend(state["enemies"].as_array().unwrap());
        let pointer = format!("/{field}");
        let read = |fighter: &Value| fighter.pointer(&pointer).cloned().unwrap_or_default();
        let found: Value = fighters.into_iter().map(read).collect();
        assert_eq!(found, expected, "{field}");
        self
    }

    /// The last reply's events of one name.
    pub fn events(&self, name: &str) -> Value {
        let events = self.reply["events"].as_array().unwrap();
        let named = events.iter().filter(|event| event["event"] == name);
        named.cloned().collect()
    }

    /// Checks that a request gets this error, changes nothing, and has a message that holds
    /// `cause`.
    #[track_caller]
    pub fn refuses(&mut self, request: Value, error: &str, cause: &str) {
        let before = self.get("save");
        let state = self.reply["state"].clone();
        let reply = self.ask(&request);
        assert_has(reply, json!({"ok": false, "error": error, "state": state}));
        let message = reply["message"].as_str().unwrap();
        assert!(message.contains(cause), "{request}: {message}");
        assert_eq!(self.get("save"), before, "{request}");
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
