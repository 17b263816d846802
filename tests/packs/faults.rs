//! Each kind of fault, with its place and its message.

use forewarned::content::{Content, Pack};
use serde_json::json;

fn faults(text: &str) -> Vec<String> {
    let error = Content::load([Pack::from_text("p.json", text)])
        .err()
        .unwrap_or_else(|| panic!("accepted: {text}"));
    error.faults().iter().map(ToString::to_string).collect()
}

/// The pack has exactly one fault, which ends like this.
#[track_caller]
fn check(text: &str, ending: &str) {
    let faults = faults(text);
    assert_eq!(faults.len(), 1, "{text}\n{faults:#?}");
    assert!(faults[0].ends_with(ending), "{text}\n{faults:#?}");
}

/// `MOVES` in the fields stands for two sound moves.
#[track_caller]
fn check_enemy(fields: &str, ending: &str) {
    let moves = r#""moves": [{"id": "bite", "effects": []}, {"id": "wait", "effects": []}]"#;
    let fields = fields.replace("MOVES", moves);
    let pack = format!(r#"{{"turn_enemies": [{{"id": "rat", {fields}}}]}}"#);
    check(&pack, ending);
}

#[track_caller]
fn check_effect(effect: &str, ending: &str) {
    check_enemy(
        &format!(r#""hp": 5, "moves": [{{"id": "m", "effects": [{effect}]}}]"#),
        ending,
    );
}

#[test]
fn all_faults_come_at_once_with_line_column_and_path() {
    let pack = r#"{
  "turn_enemies": [
    {"id": "鬼", "hp": [9, 3], "moves": [{"id": "m", "effects": [
      {"type": "apply_status", "status": "posion"}, {"type": "damage", "amount": "lots"}]}]},
    {"id": "rat", "hp": 1, "moves": [], "colour": "red"}
  ],
  "card": []
}"#;
    let expected = [
        "p.json:3:23: turn_enemies[0].hp: the minimum comes first; did you mean [3, 9]?",
        r#"p.json:4:42: turn_enemies[0].moves[0].effects[0].status: no status is called "posion"; did you mean "poison"?"#,
        r#"p.json:4:82: turn_enemies[0].moves[0].effects[1].amount: no variable is called "lots"; use x"#,
        "p.json:5:37: turn_enemies[1].moves: an enemy needs at least one move",
        r#"p.json:5:41: turn_enemies[1].colour: no key is called "colour"; use id, name, text, kind, hp, initiative, hidesPlan, moves, pattern, start, size or variant"#,
        r#"p.json:7:3: card: no key is called "card"; did you mean "cards"?"#,
    ];
    assert_eq!(faults(pack), expected);
}

#[test]
fn enemies_and_patterns() {
    check_enemy("MOVES", r#"turn_enemies[0]: "hp" is missing"#);
    check_enemy(r#""hp": 0, MOVES"#, "hp: health is 1 or more, not 0");
    check_enemy(r#""hp": "12", MOVES"#, "leave out the quotes");
    check_enemy(r#""hp": 2.5, MOVES"#, "expected a whole number, found 2.5");
    check_enemy(
        r#""hp": 1, "hp": 2, MOVES"#,
        r#""hp" is written twice in this object"#,
    );
    check_enemy(
        r#""hp": 1, "kind": "elit", MOVES"#,
        r#"did you mean "elite"?"#,
    );
    check_enemy(
        r#""hp": 1, MOVES, "start": {"thorn": 1}"#,
        r#"start.thorn: no status is called "thorn"; did you mean "thorns"?"#,
    );
    check_enemy(
        r#""hp": 1, MOVES, "pattern": {"opening": "bit"}"#,
        r#"did you mean "bite"?"#,
    );
    check_enemy(
        r#""hp": 1, MOVES, "pattern": {"mode": "random", "weights": [1]}"#,
        "there are 1 weights for 2 moves",
    );
    check_enemy(
        r#""hp": 1, MOVES, "pattern": {"mode": "random", "weights": [0, 0]}"#,
        "every weight is 0, so no move can be drawn",
    );
    check_enemy(
        r#""hp": 1, MOVES, "pattern": {"mode": "random", "maxRepeat": 0}"#,
        "expected a number 1 or more, found 0",
    );
}

#[test]
fn effects() {
    check_effect(
        r#"{"type": "damge", "amount": 1}"#,
        r#"did you mean "damage"?"#,
    );
    check_effect(
        r#"{"type": "damage", "amount": "3"}"#,
        "leave out the quotes",
    );
    check_effect(r#"{"type": "damage"}"#, r#"damage needs "amount""#);
    check_effect(
        r#"{"type": "damage", "amonut": 1}"#,
        r#"did you mean "amount"?"#,
    );
    check_effect(
        r#"{"type": "block", "amount": -1}"#,
        "only apply_status takes less",
    );
    check_effect(
        r#"{"type": "apply_status", "status": "weak", "amount": 2}"#,
        r#"takes no "amount"; did you mean "stacks"?"#,
    );
    check_effect(
        r#"{"type": "summon", "enemy": "rats"}"#,
        r#"did you mean "rat"?"#,
    );
    check_effect(
        r#"{"type": "add_card", "card": "ghost"}"#,
        r#"no card is called "ghost""#,
    );
    check_effect(
        r#"{"type": "heal", "amount": {"of": "self", "stat": "stacks"}}"#,
        r#"needs "status""#,
    );
    check_effect(
        r#"{"type": "heal", "amount": 1, "if": {"value": 1}}"#,
        r#"needs "atMost", "atLeast" or "equals""#,
    );
}

#[test]
fn hooks_and_statuses() {
    let hook = |fields: &str| format!(r#"{{"hooks": [{{"id": "h", {fields}}}]}}"#);
    check(
        &hook(r#""hook": "turns.hitt""#),
        r#"did you mean "turns.hit"?"#,
    );
    check(&hook(r#""hook": "hit""#), r#"did you mean "turns.hit"?"#);
    check(
        &hook(r#""hook": "turns.hit", "match": {"sorce": "hero"}"#),
        r#"did you mean "source"?"#,
    );
    check(
        &hook(r#""hook": "turns.hit", "set": {"attack": 1}"#),
        r#""attack" is not mutable in turns.hit; only "amount" is"#,
    );
    check(
        &hook(r#""hook": "turns.hit", "has": {"amount": "weak"}"#),
        "is not a fighter, so it bears no status",
    );
    check(
        r#"{"turn_statuses": [{"id": "s", "takenMult": 1.2345}]}"#,
        "has more than three decimals",
    );
    check(
        r#"{"turn_statuses": [{"id": "s", "takenMult": 101}]}"#,
        "a factor is from 0 to 100, not 101",
    );
    check(
        r#"{"turn_statuses": [{"id": "s", "triggers": [{"on": "kiled", "effects": []}]}]}"#,
        r#"did you mean "killed"?"#,
    );
    check(
        r#"{"turn_statuses": [{"id": "s"}, {"id": " S"}]}"#,
        r#"this pack already has the status "S", in p.json"#,
    );
    let kits_own = hook(r#""hook": "forge.stoke", "add": {"heat": 1}"#);
    let content = Content::load([Pack::from_text("p.json", &kits_own)]).unwrap();
    let warning = &content.warnings()[0];
    assert!(warning.message.ends_with("it runs only if a kit fires it"));
}

#[test]
fn gear() {
    let gear = |slots: &str| {
        let fields = r#""id": "g", "type": "skill", "rarity": "rare", "effects": []"#;
        format!(r#"{{"gear": [{{{fields}, "slots": {slots}}}]}}"#)
    };
    check(&gear("[]"), "gear has 1 to 3 slots");
    check(&gear(r#"["od"]"#), r#"did you mean "odd"?"#);
    check(
        &gear(r#"["same"]"#),
        "the first slot has none before it to match",
    );
    check(
        &gear(r#"[{"atLeast": 6}, "next"]"#),
        "no dice can fill these slots",
    );
    check(
        r#"{"heroes": [{"id": "h"}]}"#,
        r#"a hero has either a "deck" or "gear""#,
    );
}

#[test]
fn champions() {
    let champion =
        |moves: &str| format!(r#"{{"champions": [{{"id": "c", "hp": 9, "moves": [{moves}]}}]}}"#);
    let healing = |target: &str| {
        let heal = format!(r#"{{"type": "heal", "amount": 1, "target": "{target}"}}"#);
        format!(r#"{{"id": "m", "stance": "guard", "effects": [{heal}]}}"#)
    };
    check(&champion(""), "a champion has 1 to 5 moves");
    check(
        &champion(&[healing("self"), healing("self")].join(",")),
        r#"there is already a move called "m""#,
    );
    check(
        &champion(&healing("hero")),
        r#"versus has no hero; use the target "self" or "target""#,
    );
}

#[test]
fn maps() {
    let unit = r#"{"id": "rat", "hp": 1, "moves": [{"id": "nip", "effects": []}]}"#;
    let map = |fields: &str| {
        let map = format!(r#"{{"id": "m", "hero": "rat", "enemies": {{"r": "rat"}}, {fields}}}"#);
        format!(r#"{{"units": [{unit}], "maps": [{map}]}}"#)
    };
    check(
        &map(r#""rows": ["@r", "."]"#),
        "rows of one length, from 2 to 8 tiles",
    );
    check(
        &map(r#""rows": ["@r", ".@"]"#),
        "a map has one hero, @, not 2",
    );
    check(
        &map(r#""rows": ["@.", ".."]"#),
        "a map has 1 to 6 enemies, not 0",
    );
    check(
        &map(r#""rows": ["@r", ".x"]"#),
        r#"rows[1]: "x" must be in one of "allies" and "enemies""#,
    );
    check(
        &map(r#""rows": ["@r", ".r"], "leader": "r""#),
        "exactly one enemy on the map",
    );
    check(
        &map(r#""rows": ["@r", ".."], "leader": "r", "survive": 3"#),
        "not both",
    );
    check(
        &map(r#""rows": ["@r", ".a"], "allies": {"a": "rats"}"#),
        r#"did you mean "rat"?"#,
    );
}

#[test]
fn syntax_and_limits() {
    check("", "it should hold an object, such as {}");
    check("[]", "not a list");
    check(
        "```json\n{}\n```",
        "p.json:1:1: this is a Markdown code fence; remove the lines with backticks",
    );
    check("{} # mine", r##""#" does not belong here"##);
    check(
        r#"{"settings": {"heroName": Ann}}"#,
        r#"text needs double quotes: write "Ann""#,
    );
    check(
        r#"{"settings": {"heroHealth": NaN}}"#,
        "NaN is not a usable number",
    );
    check(
        "{\"cards\": []\n \"hooks\": []}",
        "p.json:2:2: a comma is missing before this",
    );
    check("{“cards”: []}", "use straight double quotes (\") here");
    check("{\"cards\": [", "a closing bracket is missing");
    check(
        &"[".repeat(1_000_000),
        "p.json:1:65: this is nested more than 64 levels deep",
    );
    check(
        &" ".repeat((16 << 20) + 1),
        "p.json: it is larger than 16 MiB; split it into several files",
    );
    let crowd = r#"{"turn_enemies": [{"id": "r", "hp": 1, "moves": [{"id": "m", "effects": []}]}],
                    "encounters": [{"id": "e", "enemies": ["r", "r", "r", "r", "r", "r", "r"]}]}"#;
    check(crowd, "an encounter has 1 to 6 enemies, not 7");
    let many = faults(&format!(r#"{{"cards": [{}]}}"#, "{},".repeat(50_000)));
    assert_eq!(many.len(), 1001);
    assert_eq!(
        many[1000].as_str(),
        "p.json: there are more faults; mend these first"
    );
}

#[test]
fn a_missing_key_that_looks_like_its_neighbour_gets_a_warning_and_the_pack_loads() {
    let text = include_str!("../faults/missing-fields.json");
    let content = Content::load([Pack::from_text("p.json", text)]).unwrap();
    let warnings: Vec<String> = content.warnings().iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        [
            r#"p.json:2:57: cards[0].effects[0].amount: "stat" is missing, so this is left out"#,
            r#"p.json:3:55: turn_enemies[0].start[0]: "status" is missing, so this is left out"#,
        ]
    );
}

#[test]
fn reading_what_is_never_there_gets_a_warning() {
    let block = |amount| json!({"type": "block", "amount": amount});
    let burn_last = json!({"type": "move_cards", "cards": {"from": "last"}, "pile": "exhausted"});
    let answer = json!({"type": "damage", "amount": 1, "target": "event_target"});
    for (item, warning) in [
        (
            json!({"id": "dud", "effects": [{"type": "postpone"}, block(json!({"stat": "last"}))]}),
            r#"effects[1]: "last" is always 0 here: "postpone" has no result"#,
        ),
        (
            json!({"id": "dud", "effects": [block(json!(1)), burn_last]}),
            r#"effects[1]: "last" has no cards here: "block" touches none"#,
        ),
        (
            json!({"id": "dud", "effects": [block(json!("x"))]}),
            r#"effects: "x" is always 0 on an item that is used"#,
        ),
        (
            json!({"id": "dud", "triggers": [{"on": "turn_start", "effects": [answer]}]}),
            r#"target: "turn_start" has no target, so this is nobody"#,
        ),
    ] {
        let text = json!({"items": [item]}).to_string();
        let content = Content::load([Pack::from_text("p.json", &text)]).unwrap();
        let given = content.warnings()[0].to_string();
        assert!(given.starts_with("p.json:1:"), "{given}");
        assert!(given.ends_with(warning), "{given}");
    }
}

#[test]
fn too_many_values_are_refused_in_one_file_and_in_several() {
    let zeros = |count: usize| format!(r#"{{"$schema": [{}0]}}"#, "0,".repeat(count - 3));
    assert!(Content::load([Pack::from_text("p.json", &zeros(2_000_000))]).is_ok());
    check(&zeros(2_000_001), "it holds more than 2,000,000 values");
    let packs = ["a", "b", "c"].map(|name| Pack::from_text(name, &zeros(1_400_000)));
    let error = Content::load(packs).err().unwrap();
    assert_eq!(
        error.to_string(),
        "c:1:1: with this file the packs hold more than 4,000,000 values in all"
    );
}

#[test]
fn acts_omens_and_tiers() {
    let act = |fields: &str| format!(r#"{{"acts": [{{"id": "a", "number": 1, {fields}}}]}}"#);
    check(
        &act(r#""floors": 2"#),
        "floors: expected a number from 3 to 24, found 2",
    );
    check(
        &act(r#""heal": 101"#),
        "heal: expected a number from 0 to 100, found 101",
    );
    check(
        &act(r#""rooms": {"shop": -1}"#),
        "rooms.shop: expected a number from 0 to 50, found -1",
    );
    check(
        &act(r#""rooms": {"elites": 1}"#),
        r#"did you mean "elite"?"#,
    );

    let part = r#"{"hooks": [{"hook": "campaign.rest", "cancel": true}]}"#;
    let omen = |fields: &str| format!(r#"{{"omens": [{{"id": "o", "bane": {part}{fields}}}]}}"#);
    check(&omen(""), r#"omens[0]: "boon" is missing"#);
    check(
        &omen(r#", "boon": {"text": "Luck."}"#),
        r#"boon: a boon needs "triggers" or "hooks""#,
    );
    check(
        &omen(&format!(r#", "boon": {part}, "acts": [0]"#)),
        "acts[0]: expected a number from 1 to 99, found 0",
    );
    check(
        r#"{"tiers": [{"id": "t", "number": 0}]}"#,
        "number: expected a number from 1 to 99, found 0",
    );
}
