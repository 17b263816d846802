//! Content that sets itself off ends at the limits.

use forewarned::bots::Skill;
use forewarned::combat::Event;
use forewarned::modes::HeroCommand;
use forewarned::rng::Seed;
use serde_json::{Value, json};

use crate::cases::load;
use crate::table::Table;

const MOST_QUESTIONS: usize = 200;
const PLAY: HeroCommand = HeroCommand::Play {
    card: 0,
    target: None,
};

/// A hand of cards with these effects, with a relic that has these triggers.
fn table(effects: Value, triggers: Value) -> Table {
    // Among copies of one card, there would be nothing to ask.
    let ids = ["a", "b", "c", "d"];
    let card =
        |id| json!({"id": id, "type": "skill", "rarity": "special", "cost": 1, "effects": effects});
    let pack = json!({
        "heroes": [{"id": "hero", "deck": ids, "relics": ["charm"]}],
        "cards": ids.map(card),
        "relics": [{"id": "charm", "triggers": triggers}],
        "turn_enemies": [{"id": "post", "hp": 9, "moves": [{"id": "wait", "effects": []}]}],
    });
    let setup = json!({"opponents": {"enemies": ["post"]}});
    Table::begin(load(&pack).unwrap(), setup, Seed(1)).unwrap()
}

/// Plays the first card, takes the first option of each question, and counts them.
fn run_away(mut table: Table) -> usize {
    for skill in [Skill::Greedy, Skill::Search] {
        table.clone().send(table.advice(skill, Seed(1)).unwrap());
    }
    table.view();
    let mut events = table.send(PLAY);
    let mut questions = 0;
    while table.is_choosing() {
        questions += 1;
        assert!(questions <= MOST_QUESTIONS);
        events = table.send(HeroCommand::Choose { option: 0 });
    }
    assert!(events.iter().any(|it| matches!(it, Event::Runaway { .. })));
    table.load(&table.save()).send(HeroCommand::EndTurn);
    questions
}

#[test]
fn a_choice_that_sets_itself_off_ends() {
    let swap = json!([
        {"type": "move_cards", "cards": {"pick": "choose"}, "pile": "discard"},
        {"type": "move_cards", "cards": {"from": "last"}, "pile": "hand"},
    ]);
    let again = json!([{"on": "card_discarded", "effects": swap}]);
    assert!(run_away(table(swap, again)) > 1);
}

#[test]
fn a_card_that_plays_itself_ends() {
    for cards in [
        json!({"from": "this"}),
        json!({}),
        json!({"pick": "choose"}),
    ] {
        let echo = json!([{"type": "play_cards", "cards": cards, "copy": true}]);
        run_away(table(echo, json!([])));
    }
}
