//! A kit with a collection of its own. A rune is drawn on the ground, and goes off later.
//!
//! Packs list `runes`, which are checked and get a schema like the game's own collections. The
//! kit's effect is called `draw`, as the cards kit's is, and keeps its own meaning.

use std::error::Error;
use std::sync::Arc;

use forewarned::Named;
use forewarned::combat::{
    AmountUse, Combat, Context, EffectType, Effects, FieldKind, FighterId, Kit, Rules, Scope, Side,
    Start, Vocabulary,
};
use forewarned::content::{Content, FieldType, Pack, Record, RecordType};
use forewarned::rng::Seed;
use serde_json::json;

const PACK: &str = r#"{
  "runes": [
    { "id": "ember", "name": "Ember", "delay": 1, "effects": [
      { "type": "damage", "amount": 4, "target": "all_enemies" },
      { "type": "draw", "rune": "blaze" }
    ] },
    { "id": "blaze", "name": "Blaze", "delay": 2, "effects": [
      { "type": "damage", "amount": 11, "target": "all_enemies" }
    ] }
  ],
  "turn_enemies": [
    { "id": "stump", "name": "Stump", "hp": 40, "moves": [{ "id": "creak", "effects": [] }] }
  ]
}"#;

const FAULTY_PACK: &str = r#"{
  "runes": [
    { "id": "dud", "delay": 1, "effects": [] },
    { "id": "late", "delay": 9, "effects": [{ "type": "draw", "rune": "dudd" }] }
  ]
}"#;

/// A checked entry of `runes`.
struct Rune {
    named: Named,
    delay: i64,
    effects: Effects,
}

impl Rune {
    /// Both fields are required, so a record that has loaded has them.
    fn from_record(record: &Record) -> Option<Self> {
        Some(Self {
            named: record.named().clone(),
            delay: record.number("delay")?,
            effects: record.effects("effects")?.clone(),
        })
    }
}

#[derive(Clone)]
struct DrawnRune {
    /// An index into the kit's tables.
    rune: usize,
    turns_left: i64,
}

/// The kit's state.
#[derive(Clone, Default)]
struct Ground {
    drawn: Vec<DrawnRune>,
}

impl Kit for Ground {
    type Tables = Vec<Rune>;
    type Event = String;

    fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            count_down(scope);
        }
    }

    fn fight_ended(&mut self) {
        self.drawn.clear();
    }
}

fn count_down(scope: &mut Scope<'_, Ground>) {
    for mut drawn in std::mem::take(&mut scope.kit().drawn) {
        drawn.turns_left -= 1;
        if drawn.turns_left > 0 {
            scope.kit().drawn.push(drawn);
            continue;
        }
        let rune = &scope.tables()[drawn.rune];
        scope.report(|| format!("{} goes off.", rune.named));
        let context = Context::default().caused_by(&rune.named);
        // It fails only if an earlier rune has ended the fight.
        scope.apply(&rune.effects, context).ok();
    }
}

fn vocabulary() -> Vocabulary {
    let rune = RecordType::new("A mark that goes off some turns after it is drawn.")
        .required(
            "delay",
            FieldType::Number(1..=5),
            "The turns that it waits.",
        )
        .required("effects", FieldType::Effects, "What it does then.")
        .check("effects", |rune| match rune.effects("effects") {
            Some(effects) if effects.is_empty() => Err("a rune must do something".into()),
            _ => Ok(()),
        });
    let draw = EffectType::new("draw", AmountUse::None, |phrase| {
        format!("draw the rune {}", phrase.field("rune").unwrap_or_default())
    });
    let mut vocabulary = Vocabulary::default();
    vocabulary
        .collection("runes", "rune", rune)
        .effect(draw.required("rune", FieldKind::Entry("runes")));
    vocabulary
}

fn rules(content: &Content) -> Result<Rules<Ground>, Box<dyn Error>> {
    let runes = content
        .records("runes")
        .iter()
        .filter_map(Rune::from_record);
    let mut rules = Rules::<Ground>::new(content.definitions().clone(), runes.collect());
    rules.register_effect("draw", |scope, call| {
        if let Some(rune) = call.index("rune") {
            let turns_left = scope.tables()[rune].delay;
            scope.kit().drawn.push(DrawnRune { rune, turns_left });
        }
    })?;
    Ok(rules)
}

fn play() -> Result<(), Box<dyn Error>> {
    // The shipped cards still draw cards, beside our `draw`.
    let packs = [Pack::shipped(), Pack::from_text("runes.json", PACK)];
    let content = Content::load_with(vocabulary(), packs)?;
    let mut combat = Combat::new(Arc::new(rules(&content)?), Ground::default(), Seed(1));
    combat.start(&Start::new(["stump"]))?;

    // The kit can name things that no pack lists.
    let chalk = Named::new("chalk", Some("Chalk"));
    let draw_ember = content
        .definitions()
        .effects(&json!([{ "type": "draw", "rune": "ember" }]))?;
    let text = combat.scene().describe(&draw_ember, None, None)?;
    assert_eq!(text, "Draw the rune Ember.");
    combat.apply(&draw_ember, Context::default().caused_by(&chalk))?;

    let mut health = Vec::new();
    for _ in 0..3 {
        combat.end_turn()?;
        health.push(combat.scene().fighter(FighterId::enemy(1))?.hp());
    }
    assert_eq!(health, [36, 36, 25]);
    for line in combat.scene().log() {
        println!("{}", line.text);
    }
    Ok(())
}

fn check_a_faulty_pack() -> Result<(), Box<dyn Error>> {
    let pack = Pack::from_text("faulty.json", FAULTY_PACK);
    let error = Content::load_with(vocabulary(), [pack])
        .err()
        .ok_or("it loaded")?;
    println!("\n{error}");
    let faults: Vec<String> = error.faults().iter().map(ToString::to_string).collect();
    assert_eq!(
        faults,
        [
            "faulty.json:3:43: runes[0].effects: a rune must do something",
            "faulty.json:4:30: runes[1].delay: expected a number from 1 to 5, found 9",
            "faulty.json:4:71: runes[1].effects[0].rune: no rune is called \"dudd\"; \
            did you mean \"dud\"?",
        ]
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    play()?;
    check_a_faulty_pack()?;

    let schema = Content::schema_with(vocabulary());
    let delay = &schema["properties"]["runes"]["items"]["properties"]["delay"];
    println!("\nThe schema of a rune's delay: {delay}");
    assert_eq!(delay["maximum"], 5);
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
