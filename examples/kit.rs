//! A kit of your own.
//! It registers an effect type (`stoke`), taps a core hook, and fires a hook that content taps.

use std::error::Error;
use std::sync::Arc;

use forewarned::combat::{
    AmountUse, Combat, Context, EffectType, FieldKind, FighterId, Kit, Payload, Rules, Signal,
    Start, Vocabulary,
};
use forewarned::content::{Content, Pack};
use forewarned::rng::Seed;
use serde_json::json;

/// The kit's state. It is cloned with the fight, so forecasts see it too.
#[derive(Clone, Default)]
struct Forge {
    heat: i64,
}

impl Kit for Forge {
    type Tables = ();
    type Event = String;

    fn fight_ended(&mut self) {
        self.heat = 0;
    }
}

const PACK: &str = r#"{
  "turn_enemies": [{ "id": "anvil", "name": "Anvil", "hp": 40, "moves": [{ "id": "ring", "effects": [] }] }],
  "hooks": [{ "id": "bellows", "hook": "forge.stoke", "add": { "heat": 1 } }]
}"#;

fn main() -> Result<(), Box<dyn Error>> {
    // What is declared here is checked in every pack.
    let mut vocabulary = Vocabulary::default();
    vocabulary.effect(EffectType::new("stoke", AmountUse::Required, |phrase| {
        format!("stoke {} heat", phrase.amount())
    }));
    vocabulary.hook(Signal::new("forge.stoke").field("heat", FieldKind::Mutable));
    let content = Content::load_with(vocabulary, [Pack::from_text("forge", PACK)])?;

    let mut rules = Rules::<Forge>::new(content.definitions().clone(), ());
    rules.register_effect("stoke", |scope, call| {
        let payload = scope
            .scene()
            .fire("forge.stoke", Payload::new().with("heat", call.amount()));
        let heat = payload
            .number("heat")
            .filter(|_| !payload.is_cancelled())
            .unwrap_or(0);
        scope.kit().heat += heat;
        scope.report(|| format!("The forge gains {heat} heat."));
    })?;
    rules.on_with("turns.hit", "Heat", 0, |scene, hit| {
        if hit.fighter("source") == Some(FighterId::HERO) {
            hit.change("amount", |amount| amount + scene.kit().heat);
        }
    });

    let mut combat = Combat::new(Arc::new(rules), Forge::default(), Seed(1));
    combat.start(&Start::new(["anvil"]))?;
    let smite = content
        .definitions()
        .effects(&json!([{ "type": "stoke", "amount": 2 }, { "type": "damage", "amount": 5 }]))?;
    println!("{}", combat.scene().describe(&smite, None, None)?);

    let forecast =
        combat.forecast(|scope| scope.apply(&smite, Context::default()).unwrap_or_default());
    combat.apply(&smite, Context::default())?;
    combat
        .scene()
        .log()
        .iter()
        .for_each(|line| println!("{}", line.text));

    let anvil = combat.scene().fighter(FighterId::enemy(1))?;
    assert_eq!(anvil.hp(), 40 - (5 + 2 + 1));
    assert_eq!(
        forecast.fate(anvil.id()).map(|fate| fate.hp),
        Some(anvil.hp().into())
    );
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
