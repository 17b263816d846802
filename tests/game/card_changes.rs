//! What the player is told when an effect changes a card.

use forewarned::combat::{Combat, Start};
use forewarned::kits::SavedPiece;
use forewarned::kits::cards::{CardFight, Deck};
use forewarned::rng::Seed;
use serde_json::json;

use crate::support::{find_by, shipped_with};

#[test]
fn a_change_to_a_card_is_told_as_far_as_it_touches_that_card() {
    let content = shipped_with(&[]);
    let rules = content.card_rules();
    let find = |id: &str| SavedPiece::Plain(id.into()).find(rules).unwrap();
    let deck = Deck::new(vec![find("darn"), find("cut")]);
    let mut combat = Combat::new(rules.clone(), deck, Seed(0));
    combat.start(&Start::new(["slime"])).unwrap();
    let mut hand = combat.kit().hand().iter();
    let darn = hand.position(|card| *card == find("darn")).unwrap();
    combat.play(darn, None).unwrap();
    let events = json!(combat.take_events());
    let change = find_by(&events, "event", &json!("card_changed")).unwrap();
    // Darn adds block too, but Cut has none to add to.
    assert_eq!(change["changes"], json!(["+2 damage"]));
}
