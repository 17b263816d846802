//! A save with an open choice, loaded after its content has changed.

use forewarned::modes::HeroCommand;
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::cases::load;
use crate::table::{Table, assert_same};

/// Each of its cards discards these cards.
fn begin(cards: Value, setup: &Value) -> Table {
    let effects = json!([
        {"type": "block", "amount": 8},
        {"type": "move_cards", "cards": cards, "pile": "discard"},
    ]);
    // Among copies of one card, there would be nothing to ask.
    let ids = ["a", "b", "c", "d", "e"];
    let card =
        |id| json!({"id": id, "type": "skill", "rarity": "special", "cost": 1, "effects": effects});
    let pack = json!({
        "heroes": [{"id": "hero", "deck": ids}],
        "cards": ids.map(card),
        "turn_enemies": [{"id": "post", "hp": 9, "moves": [{"id": "wait", "effects": []}]}],
        "encounters": [{"id": "yard", "enemies": ["post"]}],
    });
    let mut table = Table::begin(load(&pack).unwrap(), setup.clone(), Seed(1)).unwrap();
    if setup.get("opponents").is_none() {
        table.send(HeroCommand::Choose { option: 0 });
    }
    table
}

#[test]
fn an_impossible_answer_takes_the_command_back_and_says_so() {
    let play = HeroCommand::Play {
        card: 0,
        target: None,
    };
    for setup in [json!({"opponents": {"enemies": ["post"]}}), json!({})] {
        let mut table = begin(json!({"pick": "choose", "amount": 2}), &setup);
        table.send(play);
        table.send(HeroCommand::Choose { option: 3 });
        let saved = table.save();
        let unchanged = table.load(&saved);
        assert_eq!(
            unchanged.prompt().unwrap(),
            "Choose 1 more card to discard."
        );
        assert_eq!(unchanged.view().notice, None);

        let fewer_options = json!({"pick": "choose", "amount": 2, "among": 3});
        for cards in [fewer_options, json!({"pick": "random"})] {
            let before = begin(cards, &setup);
            let mut loaded = before.load(&saved);
            let mut view = loaded.view();
            assert!(view.notice.take().unwrap().contains("content has changed"));
            assert_same("the view", &json!(before.view()), &json!(view));

            loaded.send(play);
            assert_eq!(loaded.view().notice, None);
        }
    }
}
