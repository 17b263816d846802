//! What is wrong with a pack's sprites, backdrops, acts and marks is said, with its place.

use forewarned::content::{Content, ContentError, Pack};
use serde_json::{Value, json};

fn load(pack: &Value) -> Result<Content, ContentError> {
    Content::load([Pack::from_text("art.json", &pack.to_string())])
}

fn sprite(mut fields: Value) -> Value {
    fields["id"] = json!("s");
    json!({"sprites": [fields]})
}

#[test]
fn each_fault_has_its_cause_and_its_place() {
    let layer = |layer: Value| json!({"sprites": [{"id": "s", "pixels": ["r"]}], "backdrops": [{"id": "b", "layers": [layer]}]});
    let mark = |mark: &str| json!({"turn_statuses": [{"id": "s", "mark": mark}]});
    let cases = [
        (
            sprite(json!({"pixels": ["q"], "palette": {"q": "green"}})),
            "sprites[0].palette.q",
            "expected a colour such as",
        ),
        (
            sprite(json!({"pixels": ["q"], "palette": {"q": "#12345"}})),
            "sprites[0].palette.q",
            "expected a colour such as",
        ),
        (
            sprite(json!({"pixels": ["r"], "palette": {"é": "#123"}})),
            "sprites[0].palette.é",
            "is not one letter or digit",
        ),
        (
            sprite(json!({"pixels": ["Q"], "palette": {"q": "#123"}})),
            "sprites[0].pixels[0]",
            "\"Q\" is not a pixel",
        ),
        (
            sprite(json!({"pixels": ["r"], "hurt": ["r".repeat(121)]})),
            "sprites[0].hurt",
            "at most 120 by 48",
        ),
        (
            sprite(json!({"art": ["x"], "wind_up": ["r"]})),
            "sprites[0].id",
            "need \"pixels\"",
        ),
        (
            sprite(json!({"pixels": ["r"], "smaller": vec![json!({"pixels": ["r"]}); 5]})),
            "sprites[0].smaller",
            "at most 4",
        ),
        (
            layer(json!({"sprite": "z"})),
            "backdrops[0].layers[0].sprite",
            "no sprite is called",
        ),
        (
            layer(json!({"sprite": "s", "at": 101})),
            "backdrops[0].layers[0].at",
            "100",
        ),
        (
            json!({"acts": [{"id": "a", "number": 1, "scenery": "b"}]}),
            "acts[0].scenery",
            "no backdrop is called",
        ),
        (
            json!({"acts": [{"id": "a", "number": 0}]}),
            "acts[0].number",
            "99",
        ),
        (mark("ab"), "turn_statuses[0].mark", "one character"),
        (mark("7"), "turn_statuses[0].mark", "not a digit"),
    ];
    for (pack, path, cause) in cases {
        let error = load(&pack).err().unwrap_or_else(|| panic!("{pack} loads"));
        let [fault] = error.faults() else {
            panic!("{pack}: {error}");
        };
        assert!(
            fault.path == path && fault.message.contains(cause),
            "{pack}: {error}"
        );
    }
}

#[test]
fn a_palettes_letters_differ_by_their_case_and_its_colours_do_not() {
    let palette = json!({"q": "#ABCDEF", "Q": "#abc", "g": "#000000"});
    assert!(load(&sprite(json!({"pixels": ["qQg"], "palette": palette}))).is_ok());
}

#[test]
fn a_missing_emblem_is_only_a_warning() {
    let card = json!({"id": "c", "art": "nothing", "type": "skill", "rarity": "common", "cost": 0,
                      "effects": [{"type": "block", "amount": 1}]});
    let content = load(&json!({"cards": [card]})).unwrap();
    assert_eq!(content.warnings()[0].path, "cards[0].art");
}
