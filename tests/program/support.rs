//! A home folder of a test's own, and the program run in it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_forewarned");
pub const END_TURN: &str = r#"{"seat":"p1","command":{"type":"end_turn"}}"#;
/// The hero of [`Home::pack`] against its rat.
pub const RAT: &str = "--content pack.json --seed 1 fight rat --hero tester";

/// Characters that would steer a terminal or reorder its text.
const CONTROL_CHARACTERS: [char; 6] = ['\u{1b}', '\u{7}', '\r', '\u{9b}', '\u{202e}', '\u{2066}'];

pub struct Home(tempfile::TempDir);

/// What a finished run of the program gave.
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The program under `--json`, still running.
pub struct Wire {
    pub child: Child,
    output: BufReader<ChildStdout>,
    /// The reply that comes unasked.
    pub first: Value,
}

impl Home {
    /// It holds [`Home::pack`] as `pack.json`.
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("pack.json", Self::pack().to_string());
        home
    }

    pub fn pack() -> Value {
        let card = |id, name, cost, kind, amount| {
            json!({
                "id": id,
                "name": name,
                "type": "skill",
                "rarity": "special",
                "cost": cost,
                "effects": [{"type": kind, "amount": amount}],
            })
        };
        let bite = json!({
            "id": "bite",
            "name": "Bite",
            "effects": [{"type": "damage", "amount": 4, "times": 2}],
        });
        json!({
            "heroes": [{
                "id": "tester",
                "health": 20,
                "energy": 3,
                "deck": ["poke", "poke", "poke", "duck", "smash"],
            }],
            "cards": [
                card("poke", "Poke", 1, "damage", 5),
                card("duck", "Duck", 1, "block", 3),
                card("smash", "Smash", 9, "damage", 50),
            ],
            "turn_enemies": [{"id": "rat", "name": "Rat", "hp": 10, "moves": [bite]}],
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            command.env(variable, self.0.path());
        }
        command
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// The arguments are split at spaces. The data directory is `data`.
    pub fn spawn(&self, arguments: &str) -> Child {
        self.command(PROGRAM)
            .args(["--data-dir", "data"])
            .args(arguments.split_whitespace())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.spawn(arguments), input.as_ref())
    }

    /// As [`Home::run`], but under a limit such as `-f 1`, which is given to `ulimit`.
    #[cfg(unix)]
    pub fn run_limited(&self, limit: &str, arguments: &str, input: &str) -> Ran {
        let script = format!("ulimit {limit}; exec \"$0\" --data-dir data {arguments}");
        let child = self.command("sh").args(["-c", &script, PROGRAM]).spawn();
        Ran::of(child.unwrap(), input.as_bytes())
    }

    pub fn wire(&self, arguments: &str) -> Wire {
        let mut child = self.spawn(&format!("--json {arguments}"));
        let mut wire = Wire {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
            first: Value::Null,
        };
        wire.first = wire.reply();
        wire
    }

    /// Newest first.
    pub fn saves(&self) -> Vec<String> {
        let listed = self.run("saves --json", "").replies().remove(0);
        listed
            .as_array()
            .unwrap()
            .iter()
            .map(|save| save["name"].as_str().unwrap().to_owned())
            .collect()
    }
}

impl Ran {
    /// Feeds the program its input and waits for it. It must not panic or print control characters.
    pub fn of(mut child: Child, input: &[u8]) -> Self {
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(!err.contains("panicked"), "{err}");
        for text in [&out, &err] {
            assert!(!text.contains(CONTROL_CHARACTERS), "{text:?}");
        }
        Self {
            code: output.status.code(),
            out,
            err,
        }
    }

    /// The last line of the output, as JSON.
    pub fn last_reply(&self) -> Value {
        self.replies().pop().unwrap()
    }

    pub fn replies(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// It succeeded, and printed each of these.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        assert_eq!(self.code, Some(0), "{}", self.err);
        assert!(
            parts.iter().all(|part| self.out.contains(part)),
            "{parts:#?} in\n{}",
            self.out
        );
        self
    }

    /// It printed this nowhere.
    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Self {
        assert!(!self.out.contains(part), "{part:?} in\n{}", self.out);
        self
    }

    /// It failed, with each of these in its message.
    #[track_caller]
    pub fn fails(&self, code: i32, parts: &[&str]) -> &Self {
        assert_eq!(self.code, Some(code), "{}", self.err);
        assert!(
            parts.iter().all(|part| self.err.contains(part)),
            "{parts:#?} in\n{}",
            self.err
        );
        self
    }
}

impl Wire {
    fn reply(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("a reply")
    }

    pub fn send(&mut self, request: impl std::fmt::Display) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        self.reply()
    }
}

impl Drop for Wire {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.child.wait().ok();
    }
}
