//! How a campaign begins and ends, on the shipped content.

use serde_json::json;

use crate::support::{END_TURN, Home};

#[test]
fn a_word_is_a_seed_for_any_command() {
    let home = Home::new();
    home.run("--plain fight --seed HeRon", "")
        .says(&["seed 650246042."]);
    home.run("--plain campaign --seed 18446744073709551616", "")
        .fails(2, &["or a word"]);
}

#[test]
fn the_daily_game_keeps_its_omen_for_any_hero_and_ends_with_a_line_to_share() {
    let home = Home::new();
    let begin = |hero| {
        home.run(&format!("--json campaign --daily --hero {hero}"), "")
            .last_reply()
    };
    let [lookout, gambler] =
        ["lookout", "gambler"].map(|hero| begin(hero)["snapshot"]["view"].clone());
    assert_eq!(gambler["player"]["hero"], "gambler");
    assert_eq!(gambler["options"].as_array().unwrap().len(), 1);
    assert_eq!(
        gambler["options"][0]["label"],
        lookout["options"][0]["label"]
    );

    let ran = home.run(
        "--plain campaign --daily --hero gambler",
        "end\nend\n1\n".repeat(500),
    );
    let line = ran.out.lines().last().unwrap();
    assert!(line.starts_with("Forewarned daily 20"), "{line}");
    assert!(line.contains(": Gambler, fell in act "), "{line}");
}

/// It is on the third floor. Its `fought` names the boss, which it has yet to meet.
#[test]
fn a_campaign_of_the_first_release_ends_with_a_fair_score_and_its_last_turn() {
    let home = Home::new();
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/campaign-mid-fight.json");
    home.write("old.json", std::fs::read(save).unwrap());
    let reply = home
        .run("--json load old.json", format!("{END_TURN}\n").repeat(40))
        .last_reply();
    let view = &reply["snapshot"]["view"];
    let floors = json!({"feat": "floors", "count": 2, "points": 20});
    assert_eq!(view["score"], json!({"parts": [floors], "total": 20}));
    assert_eq!(view["health_by_floor"][0]["floors"], 8);
    assert_eq!(view["health_by_floor"][0]["rooms"][0]["floor"], 3);
    assert_eq!(reply["last_turn"]["played"], json!(["end the turn"]));
}
