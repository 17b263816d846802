//! The text that cards, statuses and relics are given, and the `text` that replaces it.

use forewarned::combat::{Combat, FighterId, Start};
use forewarned::content::{Content, Pack};
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::{run, write};

/// Statuses for the entries to refer to.
const STATUSES: &str = r#"[
    {"id": "t_smug", "name": "Smirking", "triggers": [{"on": "damaged",
        "match": {"target": "self", "attack": true, "lost": 0},
        "effects": [{"type": "draw", "amount": "x"}]}]},
    {"id": "t_brief", "name": "Brief", "decay": "turn_end",
        "hooks": [{"hook": "cards.cost", "match": {"type": "attack"}, "add": {"amount": -1}}]},
    {"id": "t_count", "name": "Secret", "hidden": true}
]"#;

/// Each row is an entry's fields, then `=>` and the text that `list` must give it.
#[track_caller]
fn check(collection: &str, defaults: Value, table: &str) {
    let rows = table.split(";;").filter_map(|row| row.split_once("=>"));
    let rows: Vec<(&str, &str)> = rows.collect();
    let mut pack = json!({ "turn_statuses": parse(STATUSES), "cards": [], "relics": [] });
    for (index, (fields, _)) in rows.iter().enumerate() {
        let mut entry = defaults.clone();
        entry["id"] = json!(format!("row{index}"));
        for (key, value) in parse(&format!("{{{fields}}}")).as_object().unwrap() {
            entry[key] = value.clone();
        }
        pack[collection].as_array_mut().unwrap().push(entry);
    }
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "p.json", pack.to_string());
    let (code, listing) = run(
        folder.path(),
        &format!("list {collection} --content p.json"),
    );
    assert_eq!(code, 0, "{listing}");
    let mut wrong = Vec::new();
    for (index, (_, expected)) in rows.iter().enumerate() {
        let id = format!("row{index} ");
        let line = listing.lines().find(|it| it.starts_with(&id)).unwrap();
        let text = line.trim_end().rsplit("  ").next().unwrap();
        if text != expected.trim() {
            wrong.push((expected.trim(), text));
        }
    }
    assert!(wrong.is_empty(), "(expected, got): {wrong:#?}");
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn card() -> Value {
    json!({ "type": "skill", "rarity": "special", "cost": 1, "effects": [] })
}

#[test]
fn what_is_repeated_is_said_once() {
    let table = r#"
        "effects": [{"type": "apply_status", "status": "weak"},
                    {"type": "apply_status", "status": "poison", "stacks": 2}]
        => Apply 1 Weak and 2 Poison. ;;
        "effects": [
            {"type": "draw", "amount": 1, "if": {"value": {"stat": "energy"}, "equals": 0}},
            {"type": "block", "amount": 3, "if": {"value": {"stat": "energy"}, "equals": 0}}]
        => If you have no energy, draw 1 card and gain 3 block. ;;
        "effects": [
            {"type": "gain_energy", "amount": 1, "if": {"value": {"stat": "energy"}, "equals": 0}},
            {"type": "block", "amount": 3, "if": {"value": {"stat": "energy"}, "equals": 0}}]
        => If you have no energy, gain 1 energy. If you have no energy, gain 3 block. ;;
    "#;
    check("cards", card(), table);
}

#[test]
fn readings_and_plans_are_worded() {
    let table = r#"
        "effects": [{"type": "damage", "amount": {"stat": "cards", "mul": 2, "add": 6, "max": 20}}]
        => Deal 6 damage, plus 2 for each card in your hand, up to 20. ;;
        "effects": [{"type": "damage", "target": "all_enemies", "amount": {"of": "self", "stat": "block"}}]
        => Deal damage to all enemies equal to your block. ;;
        "effects": [{"type": "block", "amount": {"stat": "gold", "div": 10}}]
        => Gain 1 block for every 10 gold you have. ;;
        "effects": [{"type": "damage", "amount": {"between": [5, 7]}},
                    {"type": "heal", "amount": {"stat": "last"}}]
        => Deal 5–7 damage. Regain health equal to the unblocked damage. ;;
        "effects": [{"type": "later", "turns": 2, "effects": [{"type": "damage", "amount": 20}]}]
        => In 2 turns, deal 20 damage. ;;
        "effects": [{"type": "action", "gold": -15}, {"type": "end_turn"}]
        => Lose 15 gold. End your turn. ;;
    "#;
    check("cards", card(), table);
}

#[test]
fn selections_are_worded() {
    let table = r#"
        "effects": [{"type": "move_cards", "cards": {"pick": "choose"}, "pile": "discard"}]
        => Discard a card. ;;
        "effects": [{"type": "move_cards", "pile": "exhausted"},
                    {"type": "damage", "amount": 7, "times": {"stat": "last"}}]
        => Exhaust your hand. Deal 7 damage for each card exhausted. ;;
        "effects": [
            {"type": "move_cards", "cards": {"from": "discard", "only": "attack", "pick": "random"}, "pile": "hand"},
            {"type": "modify_cards", "cards": {"from": "last"}, "set": {"cost": 0}, "until": "turn"}]
        => Put a random attack from your discard pile into your hand. Make it cost 0 this turn. ;;
        "effects": [{"type": "play_cards", "cards": {"from": "draw", "pick": "top", "amount": 2}}]
        => Play the top 2 cards of your draw pile for free. ;;
    "#;
    check("cards", card(), table);
}

#[test]
fn a_card_tells_its_condition_its_cost_and_its_triggers() {
    let table = r#"
        "effects": [{"type": "damage", "amount": 14}],
        "if": {"value": {"stat": "cards", "cards": {"only": "skill"}}, "equals": 0}
        => Play only if you have no skills in your hand. Deal 14 damage. ;;
        "effects": [{"type": "damage", "amount": 18}],
        "costAdd": {"stat": "events", "on": "card_played", "match": {"type": "skill"}, "mul": -1}
        => Deal 18 damage. Costs 1 less for each skill played this turn. ;;
        "keywords": ["unplayable"],
        "triggers": [{"on": "turn_end", "effects": [{"type": "damage", "amount": 2, "target": "self"}]}]
        => At the end of your turn, if this is in your hand, take 2 damage. Unplayable. ;;
    "#;
    check("cards", card(), table);
}

#[test]
fn a_status_that_only_one_card_grants_is_spelled_out() {
    let table = r#"
        "effects": [{"type": "apply_status", "status": "t_smug", "target": "self"}]
        => Whenever you fully block an attack, draw 1 card. ;;
        "effects": [{"type": "apply_status", "status": "t_brief", "target": "self"}]
        => This turn, your attacks cost 1 less. ;;
        "effects": [{"type": "block", "amount": 2},
                    {"type": "apply_status", "status": "t_count", "target": "self"}]
        => Gain 2 block. ;;
    "#;
    check("cards", card(), table);

    let shared = r#""effects": [{"type": "apply_status", "status": "t_smug", "target": "self"}]
        => Gain 1 Smirking. ;;"#;
    check("cards", card(), &shared.repeat(2));
}

#[test]
fn triggers_and_hooks_are_sentences_for_the_player() {
    let table = r#"
        "triggers": [{"on": "card_played", "match": {"type": "attack"}, "every": 3,
            "effects": [{"type": "draw", "amount": 1}]}]
        => Every third time you play an attack, draw 1 card. ;;
        "triggers": [{"on": "hp_changed", "match": {"target": "self", "change": [-1, -2, -3, -4]},
            "effects": [{"type": "block", "amount": 2}]}]
        => Whenever you lose 1 to 4 health, gain 2 block. ;;
        "triggers": [{"on": "turn_start", "match": {"turn": [1, 3, 5]},
            "effects": [{"type": "gain_energy", "amount": 1}]}]
        => At the start of turns 1, 3 and 5, gain 1 energy. ;;
        "triggers": [{"on": "block_gained", "match": {"target": "self", "amount": [2, 7]},
            "effects": [{"type": "damage", "amount": 1}]}]
        => Whenever you gain block and the block gained is 2 or 7, deal 1 damage to the first enemy. ;;
        "hooks": [{"hook": "turns.hit", "match": {"source": "self", "attack": true}, "mul": {"amount": 2}}]
        => Your attacks deal twice as much damage. ;;
        "hooks": [{"hook": "cards.draw", "add": {"amount": -1}}]
        => You draw 1 fewer card each turn. ;;
    "#;
    check("relics", json!({}), table);
}

#[test]
fn a_status_says_x_for_stacks_that_are_not_known() {
    let table = r#"
        "dealtAdd": 2 => Your attacks deal 2X more damage. ;;
        "hooks": [{"hook": "turns.status.apply", "match": {"target": "self", "polarity": "debuff"},
            "cancel": true, "spend": 1}]
        => The next X times you would gain a debuff, prevent it. ;;
        "polarity": "debuff", "tick": {"on": "turn_end", "effects": [{"type": "lose_hp", "amount": "x"}]}
        => At the end of its turn, it loses X health. ;;
    "#;
    check("turn_statuses", json!({}), table);
}

#[test]
fn a_text_replaces_the_generated_line() {
    let table = r#"
        "text": "Hit {0.times} times for {0}, and add {1.stacks} rot.", "keywords": ["exhaust"],
        "effects": [{"type": "damage", "amount": 4, "times": 3},
                    {"type": "apply_status", "status": "poison", "stacks": 2}]
        => Hit 3 times for 4, and add 2 rot. Exhaust. ;;
    "#;
    check("cards", card(), table);
}

fn load_card(text: &str, upgrade: Value) -> Result<Content, Vec<String>> {
    let pack = json!({ "cards": [{
        "id": "t_jab", "type": "attack", "rarity": "special", "cost": 1, "text": text,
        "effects": [{ "type": "damage", "amount": 4 }],
        "upgrade": upgrade,
    }] });
    Content::load([
        Pack::shipped(),
        Pack::from_text("p.json", &pack.to_string()),
    ])
    .map_err(|error| error.faults().iter().map(ToString::to_string).collect())
}

#[test]
fn a_placeholder_has_the_live_number() {
    let content = load_card("Jab for {0}.", json!({})).unwrap();
    let rules = content.card_rules();
    let mut faces = rules.tables().all().map(|card| rules.tables().face(card));
    let jab = faces.find(|face| face.named.id() == "t_jab").unwrap();

    let mut combat = Combat::new(rules.clone(), Default::default(), Seed(1));
    combat.start(&Start::new(["slime"])).unwrap();
    let strength = content.definitions().find_status("strength").unwrap();
    let hero = FighterId::HERO;
    combat.command(|scope| scope.add_status(hero, strength, 3).unwrap());
    let text = combat.scene().describe(&jab.effects, Some(hero), None);
    assert_eq!(text.unwrap(), "Jab for 7.");
}

#[test]
fn a_bad_placeholder_is_an_error() {
    for (text, fault) in [
        ("{1}", "names no effect"),
        ("{0.stacks}", "names the stacks of a damage"),
        ("{damage}", "is no placeholder"),
        ("{0", "never closed"),
    ] {
        let faults = load_card(text, json!({})).err().unwrap();
        assert_eq!(faults.len(), 1, "{faults:?}");
        assert!(faults[0].contains("cards[0].text: "), "{faults:?}");
        assert!(faults[0].contains(fault), "{faults:?}");
    }
}

#[test]
fn a_text_that_may_be_false_is_warned_of() {
    let stronger = json!({ "effects": [{ "type": "damage", "amount": 6 }] });
    let other = json!({ "effects": [{ "type": "block", "amount": 4 }] });
    for (text, upgrade, warning) in [
        ("Jab for 4, the 2nd best.", json!({}), None),
        ("Jab for {0}.", stronger.clone(), None),
        ("Jab for 5.", json!({}), Some("says 5")),
        ("Jab for 4.", stronger, Some("says 4")),
        ("Jab for {0}.", other, Some("other effects")),
    ] {
        let content = load_card(text, upgrade).unwrap();
        let warnings: Vec<String> = content.warnings().iter().map(|it| it.to_string()).collect();
        assert_eq!(warnings.len(), warning.iter().len(), "{text}: {warnings:?}");
        assert!(
            warning.is_none_or(|it| warnings[0].contains(it)),
            "{warnings:?}"
        );
    }
}
