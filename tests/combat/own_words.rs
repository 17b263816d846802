//! A library user's own collections, and words of theirs that the game has too.

use std::sync::Arc;

use forewarned::Named;
use forewarned::combat::{
    AmountUse, Call, Combat, EffectType, FieldKind, Kit, Payload, Rules, Scope, Signal, Start,
    Vocabulary, Voice,
};
use forewarned::content::{Content, FieldType, FieldValue, Pack, RecordType};
use forewarned::kits::SavedPiece;
use forewarned::kits::cards::{CardFight, Deck};
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::support::*;

/// It has a field of every type.
fn with_spells() -> Vocabulary {
    let reagent = RecordType::new("Used up by a cast.").required(
        "count",
        FieldType::Number(1..=3),
        "How many.",
    );
    let reagents = FieldType::List(Box::new(FieldType::Record(reagent)));
    let spell = RecordType::new("Something to cast.")
        .required("mana", FieldType::Number(0..=9), "What it costs.")
        .optional("quick", FieldType::Flag, "It takes no turn.")
        .optional("words", FieldType::Text, "What is said.")
        .optional(
            "school",
            FieldType::Choice(&["fire", "frost"]),
            "Its school.",
        )
        .optional(
            "after",
            FieldType::Entry("spells"),
            "What must be known first.",
        )
        .optional(
            "leaves",
            FieldType::Entry("turn_statuses"),
            "What it leaves behind.",
        )
        .optional("effects", FieldType::Effects, "What it does.")
        .optional("reagents", reagents, "What it uses up.")
        .check("quick", |spell| {
            match (spell.flag("quick"), spell.number("mana")) {
                (Some(true), Some(0)) => Err("a quick spell can't be free".into()),
                _ => Ok(()),
            }
        });
    let mut vocabulary = Vocabulary::default();
    vocabulary.collection("spells", "spell", spell);
    vocabulary
}

#[track_caller]
fn load(vocabulary: Vocabulary, packs: impl IntoIterator<Item = Pack>) -> Content {
    Content::load_with(vocabulary, packs).unwrap_or_else(|error| panic!("{error}"))
}

/// Each fault's path and message.
fn faults(vocabulary: Vocabulary, json: Value) -> Vec<String> {
    let error = Content::load_with(vocabulary, [pack(&json)])
        .err()
        .expect("it has a fault");
    let faults = error.faults().iter();
    faults
        .map(|fault| format!("{}: {}", fault.path, fault.message))
        .collect()
}

#[test]
fn every_type_of_field_is_read() {
    let json = json!({"spells": [
        {"id": "spark", "mana": 0},
        {
            "id": "pyre", "name": "Pyre", "mana": 3, "quick": true, "words": "Up\u{1b}[2J!",
            "school": "FROST", "after": "Spark", "leaves": "poison", "effects": [damage(7)],
            "reagents": [{"count": 2}],
        },
    ]});
    let content = load(with_spells(), [pack(&json)]);
    let pyre = &content.records("spells")[content.find_record("spells", "pyre").unwrap()];
    assert_eq!(pyre.named().name(), "Pyre");
    assert_eq!(pyre.number("mana"), Some(3));
    assert_eq!(pyre.flag("quick"), Some(true));
    assert!(!pyre.text("words").unwrap().contains('\u{1b}'));
    assert_eq!(pyre.index("school"), Some(1));
    assert_eq!(pyre.index("after"), Some(0));
    assert!(pyre.index("leaves").is_some());
    let Some(FieldValue::List(reagents)) = pyre.get("reagents") else {
        panic!("{pyre:?}");
    };
    assert!(matches!(&reagents[..], [FieldValue::Record(one)] if one.number("count") == Some(2)));

    let rules = Rules::<()>::new(content.definitions().clone(), ());
    let text = rules.describe(pyre.effects("effects").unwrap(), Voice::You);
    assert_eq!(text, "Deal 7 damage.");
    assert_eq!(content.records("spells")[0].flag("quick"), None);
}

#[test]
fn a_later_pack_replaces_an_entry_in_its_place() {
    let first = json!({"spells": [{"id": "spark", "mana": 1}, {"id": "pyre", "mana": 2}]});
    let second = json!({"spells": [{"id": "SPARK", "mana": 5}]});
    let content = load(with_spells(), [pack(&first), pack(&second)]);
    let spells = content.records("spells").iter();
    let costs: Vec<_> = spells.map(|spell| spell.number("mana")).collect();
    assert_eq!(costs, [Some(5), Some(2)]);
}

#[test]
fn one_load_finds_every_fault_with_its_path() {
    let json = json!({"spells": [
        {"id": "a"},
        {"id": "b", "mana": 10, "school": "fier", "after": "z"},
        {"id": "c", "mana": 0, "quick": true},
        {"id": "d", "mana": 1, "reagents": [{"count": 0}, 4], "wrods": ""},
        {"mana": 1},
    ]});
    let found = faults(with_spells(), json);
    let expected = [
        r#"spells[0]: "mana" is missing"#,
        "spells[1].mana: expected a number from 0 to 9, found 10",
        r#"spells[1].school: no school is called "fier"; did you mean "fire"?"#,
        r#"spells[1].after: no spell is called "z""#,
        "spells[2].quick: a quick spell can't be free",
        "spells[3].reagents[0].count: expected a number from 1 to 3, found 0",
        "spells[3].reagents[1]: expected an object",
        r#"spells[3].wrods: no key is called "wrods"; did you mean "words"?"#,
        r#"spells[4]: "id" is missing"#,
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_fault_has_its_file_line_and_column() {
    let text = "{\"spells\": [\n  {\"id\": \"a\", \"mana\": -1}\n]}";
    let error = Content::load_with(with_spells(), [Pack::from_text("book.json", text)]);
    let error = error.err().unwrap();
    assert_eq!(error.faults()[0].file, "book.json");
    assert_eq!(error.faults()[0].position, Some((2, 23)));
}

#[test]
fn only_content_that_declares_a_collection_has_it() {
    let json = json!({"spells": []});
    assert!(faults(Vocabulary::default(), json)[0].starts_with("spells: no key is called"));
    assert_eq!(Content::schema()["properties"].get("spells"), None);

    let schema = Content::schema_with(with_spells());
    let spell = &schema["properties"]["spells"]["items"];
    assert_eq!(spell["required"], json!(["id", "mana"]));
    assert_eq!(spell["additionalProperties"], false);
    assert_eq!(
        spell["properties"]["school"]["enum"],
        json!(["fire", "frost"])
    );
    assert_eq!(spell["properties"]["mana"]["description"], "What it costs.");
}

#[test]
fn a_name_of_ones_own_is_cleaned_like_any_other() {
    let named = Named::new("torch", Some("To\u{1b}rch"));
    assert_eq!(named.id(), "torch");
    assert!(!named.name().contains('\u{1b}'));
    assert_eq!(Named::new("torch", None).name(), "torch");
}

/// Water, drawn from a well. Each of its words is one that the game has.
#[derive(Clone, Default)]
struct Well {
    water: i64,
}

impl Kit for Well {
    type Tables = ();
    type Event = String;
}

fn with_a_well() -> Vocabulary {
    let draw = EffectType::new("draw", AmountUse::None, |_| "draw water".into());
    let pail = RecordType::new("It holds water.").required("holds", FieldType::Number(1..=9), "");
    let mut vocabulary = Vocabulary::default();
    vocabulary
        .collection("gear", "pail", pail)
        .effect(draw.required("pail", FieldKind::Entry("gear")))
        .event(
            Signal::new("rest")
                .field("depth", FieldKind::Number)
                .worded("When the water settles"),
        )
        .hook(Signal::new("cards.draw").field("water", FieldKind::Mutable));
    vocabulary
}

fn well_content() -> Content {
    let json = json!({
        "gear": [{"id": "tin", "holds": 2}],
        "turn_enemies": [with(dummy(50), json!({"start": {"thirsty": 1}}))],
        "turn_statuses": [{
            "id": "thirsty",
            "triggers": [{"on": "rest", "match": {"depth": 3}, "effects": [damage(4)]}],
        }],
        "hooks": [{"hook": "cards.draw", "add": {"water": 1}}],
    });
    load(with_a_well(), [Pack::shipped(), pack(&json)])
}

#[test]
fn a_users_effect_event_hook_and_collection_keep_their_meaning_beside_the_games() {
    let content = well_content();
    assert_eq!(content.records("gear").len(), 1);
    let holds = content.records("gear")[0].number("holds").unwrap();
    let mut rules = Rules::<Well>::new(content.definitions().clone(), ());
    let draw = move |scope: &mut Scope<'_, Well>, _: &Call<'_>| {
        let drawn = scope
            .scene()
            .fire("cards.draw", Payload::new().with("water", holds));
        let depth = drawn.number("water").unwrap();
        scope.kit().water += depth;
        scope.raise("rest", || Payload::new().with("depth", depth));
    };
    rules.register_effect("draw", draw).unwrap();
    let thirsty = content.definitions().find_status("thirsty").unwrap();
    assert!(
        rules
            .describe_status(thirsty, 1)
            .starts_with("When the water settles")
    );

    let mut combat = Combat::new(Arc::new(rules), Well::default(), Seed(1));
    combat.start(&Start::new(["dummy"])).unwrap();
    apply(&mut combat, json!([{"type": "draw", "pail": "tin"}]));
    assert_eq!(combat.kit().water, 3);
    assert_eq!(combat.hero().hp(), combat.hero().max_hp() - 4);
}

#[test]
fn a_users_pack_is_checked_against_the_users_meaning() {
    let json = json!({
        "turn_enemies": [enemy("sot", 5, json!([{"type": "draw", "amount": 1}]))],
        "hooks": [{"hook": "cards.draw", "add": {"amount": 1}}],
    });
    let found = faults(with_a_well(), json).join("\n");
    assert!(found.contains(r#"draw needs "pail""#), "{found}");
    assert!(found.contains("hooks[0].add.amount"), "{found}");
}

#[test]
fn the_games_cards_keep_their_meaning_beside_a_users_words() {
    let json = json!({"cards": [
        {
            "id": "peek", "type": "skill", "rarity": "special", "cost": 0,
            "effects": [{"type": "draw", "amount": 2}],
        },
    ]});
    let content = load(with_a_well(), [Pack::shipped(), pack(&json)]);
    let peek = SavedPiece::Plain("peek".into())
        .find(content.card_rules())
        .unwrap();
    let mut combat = Combat::new(
        content.card_rules().clone(),
        Deck::new(vec![peek; 9]),
        Seed(1),
    );
    combat.start(&Start::new(["brute"])).unwrap();
    combat.play(0, None).unwrap();
    assert_eq!(combat.kit().hand().len(), 5 - 1 + 2);
    assert!(content.dice_rules().tables().all().count() > 1);
}
