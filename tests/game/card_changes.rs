//! What the player is told when an effect changes a card.

use forewarned::combat::{Combat, Start};
use forewarned::kits::SavedPiece;
use forewarned::kits::cards::{CardFight, Deck};
use forewarned::rng::Seed;
use serde_json::json;

use crate::support::{find_by, shipped_with};

#[test]
fn a_change_to_a_card_is_told_as_far_as_it_touches_that_card() {
    let change = json!({"type": "modify_cards", "cards": {"from": "hand"}, "set": {"cost": 0},
        "add": {"damage": 2, "block": 2}, "keywords": ["retain"]});
    let mend =
        json!({"id": "mend", "type": "skill", "rarity": "special", "cost": 0, "effects": [change]});
    let content = shipped_with(&[&json!({"cards": [mend]}).to_string()]);
    let rules = content.card_rules();
    let find = |id: &str| SavedPiece::Plain(id.into()).find(rules).unwrap();
    let deck = Deck::new(vec![find("mend"), find("cut")]);
    let mut combat = Combat::new(rules.clone(), deck, Seed(0));
    combat.start(&Start::new(["slime"])).unwrap();
    let mut hand = combat.kit().hand().iter();
    let mend = hand.position(|card| *card == find("mend")).unwrap();
    combat.play(mend, None).unwrap();
    let events = json!(combat.take_events());
    let change = find_by(&events, "event", &json!("card_changed")).unwrap();
    // Cut has no block to add to.
    assert_eq!(
        change["changes"],
        json!(["cost 0", "+2 damage", "gains Retain"])
    );
}
