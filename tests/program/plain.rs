//! `--plain`.

use serde_json::json;

use crate::support::{Home, RAT, Ran};

/// With only Pokes in the deck, so that the choices have one order.
fn play(input: &str) -> Ran {
    Home::new().run(&format!("--plain {RAT} --deck poke,poke,poke"), input)
}

#[test]
fn a_whole_fight_says_each_thing_once() {
    let told = "\
Forewarned, seed 1. Type the number of a choice, or help.
You face Rat.

Rat, Turn 1.
You: 20 of 20 health. 3 energy.
Rat: 10 of 10 health. Next, Bite: Deal 4 damage twice.
If you end the turn: 8 damage; your health will be 12.
1. Poke at Rat, 1 energy: Deal 5 damage. Leaves Rat at 5.
2. End the turn.
You play Poke.
You hit Rat for 5.

You: 20 of 20 health. 2 energy.
Rat: 5 of 10 health. Next, Bite: Deal 4 damage twice.
1. Poke at Rat, 1 energy: Deal 5 damage. Leaves Rat fallen. That wins the fight.
2. End the turn.
You play Poke.
You hit Rat for 5.
Rat falls.
The fight is won.
";
    let ran = play("1\n1\n");
    ran.says(&[told, "You won against Rat.", "Damage dealt: 10."]);
    assert!(ran.out.is_ascii());
}

#[test]
fn a_lethal_turn_is_announced() {
    play("end\nT\nend turn\n").says(&[
        "2. End the turn. That is LETHAL.",
        "You fell on turn 3 against Rat.",
    ]);
}

#[test]
fn a_choice_says_what_thorns_will_cost() {
    let call = "--plain --content pack.json --seed 1 fight brute --hero tester --deck poke,duck";
    let ran = Home::new().run(call, "");
    let choice = ran.out.lines().find(|line| line.contains(". Duck"));
    let (number, _) = choice.unwrap().split_once('.').unwrap();
    let ran = Home::new().run(call, number);
    ran.says(&[
        "Leaves Brute at 15 and you at 18.",
        "Leaves Brute at 15. Uses up 2 of your block.",
    ]);
}

#[test]
fn each_query_is_answered() {
    let home = Home::new();
    let opening = home.run(&format!("--plain {RAT}"), "").out;
    for (query, answer) in [
        ("health", "You: 20 of 20 health. 3 energy.\n"),
        ("ENEMIES", "Rat: 10 of 10 health."),
        ("hand", "Smash needs 9 energy, and you have 3."),
        ("incoming", "Rat hits you for 4."),
        ("inspect", "Pattern: Always Bite."),
        ("piles", "Draw pile: 0 cards."),
        ("deck", "3 Poke"),
        ("log", "You face Rat."),
        ("look", "Rat, Turn 1."),
        ("choices", "3. End the turn."),
        ("help", "incoming: "),
        ("undo", "Nothing to undo"),
        ("helth", "Did you mean health?"),
        ("0", "they go from 1 to 3"),
        ("end game", "is not understood"),
        ("\u{1b}[A", "is not understood"),
        ("quit\nend", "Your game is saved as auto-encounter-"),
    ] {
        let ran = home.run(&format!("--plain {RAT}"), query);
        let said = ran.says(&[]).out.strip_prefix(&opening).unwrap();
        assert!(said.contains(answer), "{query}: {said}");
        assert!(!said.contains("Turn 2."), "{query}: {said}");
    }
}

#[test]
fn undo_takes_a_play_back() {
    let ran = play("1\nundo\n");
    let (_, after) = ran.out.split_once("Undone.").unwrap();
    assert!(after.contains("Rat: 10 of 10 health."));
}

#[test]
fn a_series_plays_to_its_end_in_words_alone() {
    let ran = Home::new().run("--plain --no-save --seed 3 fight", "1\n".repeat(2000));
    ran.says(&["Fights won: "]);
    for symbol in ["×", "−", "–", "→", "?"] {
        ran.never_says(symbol);
    }
}

#[test]
fn a_duel_moves_only_on_a_choice_and_can_be_lost_to_its_end() {
    let duel =
        |input: &str| Home::new().run("--plain --seed 1 duel --level hard --foe-weapon axe", input);
    duel("forward\nattack\nhealth")
        .says(&["You: 100 health, 84 stamina, swinging a light attack for 17, which "]);
    duel(&"13\n".repeat(200)).says(&[
        "Your foe: 100 health",
        "You are hit for",
        "You lost 0 to 2 against the axe, on hard.",
    ]);
}

#[test]
fn a_skirmish_is_walked_by_name_and_can_be_lost_to_its_end() {
    let skirmish = |input: &str| Home::new().run("--plain --seed 1 skirmish causeway", input);
    skirmish("board\nmoves\nslinger to f8\nslinger c8").says(&[
        "~ on A1, ",
        "Slinger can go to ",
        "Slinger on F8: ",
        "already moved",
    ]);
    skirmish(&"end\n".repeat(30)).says(&["That LOSES.", "The Beacon fell on turn "]);
}

#[test]
fn a_tour_is_begun_by_picking_a_squad_and_ends_with_a_rating() {
    let input = "1\n1\n1\nboard\n".to_owned() + &"end\n".repeat(30);
    Home::new()
        .run("--plain --seed 1 skirmish --tour", input)
        .says(&[
            "Pick a leader.",
            "Sling (2 to 4 away): Deal 5 damage.",
            "Defend the Beacon. Bonus: ",
            "*: Defend the Beacon.",
            "Rating: Wet Behind the Ears, with 0 of 15 stars.",
        ]);
}

#[test]
fn dice_are_named_by_their_pips() {
    let ran = Home::new().run(
        "--plain --seed 1 fight brute --hero gambler",
        "hand\n".to_owned() + &"1\n".repeat(30),
    );
    ran.says(&[
        " Dice: ",
        "1. Cosh with ",
        ". Reroll the ",
        "Cosh (attack, takes any), 2 uses left",
        "You won against Brute.",
    ]);
}

#[test]
fn a_lethal_end_of_turn_is_marked_with_the_way_out_and_in_a_skirmish_too() {
    let home = Home::new();
    home.write("legs.json", include_str!("../faults/last-legs.json"));
    let told = "If you end the turn: 36 damage; your health will be 0. That is LETHAL. \
                24 more block would save you.";
    home.run("--plain --content legs.json fight flail --hero worn", "")
        .says(&[told]);
    let lane = r###"{"maps": [{"id": "lane", "hero": "captain", "enemies": {"l": "leech"}, "rows": ["@l", "##"]}]}"###;
    home.write("lane.json", lane);
    home.run(
        "--plain --content lane.json skirmish lane",
        "end\n".repeat(20),
    )
    .says(&["End the turn. That is LETHAL."]);
}

#[test]
fn the_ladder_introduces_its_foe_and_two_people_are_sent_to_the_screen() {
    let home = Home::new();
    home.run("--plain --seed 1 duel --ladder", "breaker\nhealth")
        .says(&[
            "Hob the Thatcher. He knows",
            "Lives: 3.",
            "swinging a breaker for 21",
        ]);
    let refused = home.run("--plain duel --two-players", "");
    assert_eq!(refused.code, Some(2));
    assert!(refused.err.contains("can't be played with --plain"));
}

#[test]
fn the_forecast_adds_up_when_a_hook_spares_some_health() {
    let home = Home::new();
    let mut pack = Home::pack();
    pack["hooks"] =
        json!([{"hook": "turns.lose_hp", "match": {"target": "hero"}, "add": {"amount": -1}}]);
    home.write("pack.json", pack.to_string());
    home.run(&format!("--plain {RAT}"), "")
        .says(&["8 minus 2 averted; your health will be 14"]);
}
