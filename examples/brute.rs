//! One fight on the core alone: thorns, block, a save in the middle, and a killing blow.

use std::error::Error;
use std::sync::Arc;

use forewarned::combat::{Combat, Context, Rules, Start};
use forewarned::content::{Content, Pack};
use forewarned::rng::Seed;
use serde_json::json;

const PACK: &str = r#"{
  "settings": { "heroHealth": 30 },
  "turn_enemies": [{
    "id": "brute", "name": "Brute", "kind": "elite", "hp": 20, "start": { "thorns": 2 },
    "moves": [{ "id": "hit", "name": "Hit", "effects": [{ "type": "damage", "amount": 5 }] }]
  }]
}"#;

fn main() -> Result<(), Box<dyn Error>> {
    let content = Content::load([Pack::from_text("brute", PACK)])?;
    let effects = |json| content.definitions().effects(&json);
    let rules = Arc::new(Rules::new(content.definitions().clone(), ()));
    let mut combat = Combat::new(rules.clone(), (), Seed(1));

    combat.start(&Start::new(["brute"]))?;
    let rage = json!({"type": "apply_status", "status": "strength", "stacks": 2, "target": "self"});
    let strike = effects(json!([rage, {"type": "damage", "amount": 4}]))?;
    let guard = effects(json!([{"type": "block", "amount": 3}]))?;
    combat.apply(&strike, Context::default())?;
    combat.apply(&guard, Context::default())?;
    combat.end_turn()?;

    let saved = serde_json::to_string(&combat.save())?;
    let mut combat = Combat::load(rules, (), serde_json::from_str(&saved)?)?;
    let killing_blow = effects(json!([{"type": "damage", "amount": 12}]))?;
    combat.apply(&killing_blow, Context::default())?;

    for line in combat.scene().log() {
        println!("{}", line.text);
    }
    assert!(!combat.active());
    assert_eq!(combat.hero().hp(), 26);
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
