//! Choices, items and plans under `--plain`.

use serde_json::json;

use crate::support::{Home, Ran};

fn play(deck: &str, input: &str) -> Ran {
    let card = |id, name, effect| {
        let effects = json!([effect]);
        json!({"id": id, "name": name, "type": "skill", "rarity": "special", "cost": 0, "effects": effects})
    };
    let hit = |amount| json!([{"type": "damage", "amount": amount}]);
    let two_at_most = json!({"pick": "choose", "amount": 2, "upTo": true});
    let pack = json!({
        "heroes": [{
            "id": "seer",
            "health": 20,
            "energy": 3,
            "sight": 1,
            "deck": ["poke"],
            "items": ["flask"],
        }],
        "items": [{"id": "flask", "name": "Flask", "effects": hit(7)}],
        "turn_statuses": [{"id": "might", "name": "Might", "signed": true, "dealtAdd": 1}],
        "cards": [
            card("sap", "Sap", json!({"type": "apply_status", "status": "might", "stacks": -2, "target": "all"})),
            card("turn", "Turn", json!({"type": "redirect"})),
            {"id": "hone", "name": "Hone", "type": "attack", "rarity": "special", "cost": 0, "effects": [
                {"type": "damage", "amount": 5},
                {"type": "modify_cards", "cards": {"from": "this"}, "add": {"damage": 2}, "until": "run"},
            ]},
            {"id": "last", "name": "Last", "type": "skill", "rarity": "special", "cost": 0, "effects": [], "if": [
                {"value": {"stat": "energy"}, "atLeast": 1},
                {"value": {"stat": "turn"}, "atLeast": 2},
            ]},
            card("sift", "Sift", json!({"type": "move_cards", "cards": two_at_most, "pile": "discard"})),
            card("fuse", "Fuse", json!({"type": "later", "turns": 2, "effects": hit(9)})),
        ],
        "turn_enemies": [{
            "id": "wheel",
            "name": "Wheel",
            "hp": 30,
            "moves": [
                {"id": "jab", "name": "Jab", "effects": hit(3)},
                {"id": "slam", "name": "Slam", "effects": hit(8)},
            ],
            "pattern": {"moves": ["jab", "slam"]},
        }],
    });
    let home = Home::new();
    home.write("more.json", pack.to_string());
    let packs = "--content pack.json --content more.json";
    let fight = format!("fight wheel --hero seer --deck {deck}");
    home.run(&format!("--plain {packs} --seed 1 {fight}"), input)
}

/// The number of the first choice that starts so.
fn number_of(ran: &Ran, start: &str) -> String {
    let mut choices = ran.out.lines().rev().filter_map(|it| it.split_once(". "));
    let (number, _) = choices.find(|(_, text)| text.starts_with(start)).unwrap();
    format!("{number}\n")
}

#[test]
fn a_choice_is_asked_one_card_at_a_time() {
    let deck = "sift,poke,duck";
    let mut input = number_of(&play(deck, ""), "Sift");
    let asked = play(deck, &format!("{input}end\n"));
    asked.says(&[
        "\nSift: ",
        ". Poke (skill, costs 1): Deal 5 damage.",
        ". Done. Choose no more.",
        "There is a choice to make first.",
    ]);

    input += &number_of(&asked, "Poke (");
    let asked_again = play(deck, &input);
    asked_again.says(&["So far: Poke."]);

    input += &number_of(&asked_again, "Done");
    play(deck, &format!("{input}piles\n")).says(&["Discard pile: 2 cards."]);
}

#[test]
fn an_item_is_listed_previewed_and_used() {
    play("poke", "items\n2\nitems\n").says(&[
        "You carry: Flask.",
        "2. Use Flask at Wheel: Deal 7 damage. Leaves Wheel at 23.",
        "\nFlask: Deal 7 damage.",
        "Wheel: 23 of 30 health.",
        "You carry no items.",
    ]);
}

#[test]
fn seen_moves_and_waiting_lists_are_told() {
    play("fuse", "1\nend\n").says(&[
        "Next, Jab: Deal 3 damage. Then, Slam: Deal 8 damage.",
        "In 2 turns, your Fuse at Wheel: Deal 9 damage.",
        "In 1 turn, your Fuse at Wheel: Deal 9 damage.",
    ]);
}

#[test]
fn stacks_below_zero_are_told_and_count_in_a_list_that_is_yet_to_wait() {
    let deck = "sap,fuse";
    let input = number_of(&play(deck, ""), "Sap") + "inspect\n";
    play(deck, &input).says(&[
        "30 of 30 health, Might -2.",
        "\nMight -2: ",
        "Fuse at Wheel, 0 energy: In 2 turns, deal 7 damage.",
    ]);
}

#[test]
fn a_changed_copy_reads_as_it_will_play() {
    play("hone", "1\npiles\ndeck\n").says(&[
        "Discard pile: 1 card.\n1 Hone (attack, costs 0): Deal 7 damage.",
        "Deck: 1 card.\n1 Hone (attack, costs 0): Deal 7 damage.",
    ]);
}

#[test]
fn a_turned_intent_is_marked() {
    play("turn", "1\n").says(&["This move is aimed at itself. Then, Slam"]);
}

#[test]
fn only_the_condition_that_fails_is_given() {
    play("last", "hand\n").says(&["Last can be played only if it is turn 2 or later."]);
}
