//! The tour: picking a squad, carrying its health, upgrading it, and its rating.

use std::sync::Arc;

use forewarned::bots::{Bot, Skill};
use forewarned::content::Content;
use forewarned::modes::{Tour, TourSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::{Value, json};

use crate::support::{content_of, items, send_json, start, view};

/// Three recruits who hit from anywhere and hurt themselves by 7, against one enemy who falls at a
/// touch. Only `a` has an upgrade.
pub fn easy_tour(bonuses: Value) -> Arc<Content> {
    let zap = json!({"id": "zap", "range": 14, "effects": [
        {"type": "lose_hp", "target": "self", "amount": 7}, {"type": "damage", "amount": 1},
    ]});
    let recruit = |id: &str| json!({"id": id, "hp": 50, "recruit": true, "moves": [zap]});
    let mut units = [
        recruit("a"),
        recruit("b"),
        recruit("c"),
        json!({"id": "gnat", "hp": 1}),
    ];
    let hum = json!({"id": "hum", "effects": []});
    units[0]["upgrades"] = json!([{"id": "more", "hp": 10, "pace": 1, "move": hum}]);
    let recipe = json!({"enemies": ["gnat"], "count": 1, "reinforcements": 0, "walls": 0, "bonuses": bonuses});
    content_of(&json!({"units": units, "maps": [{"id": "moor", "hero": "a", "generate": recipe}]}))
}

fn squad_of(ids: &[&str]) -> TourSetup {
    serde_json::from_value(json!({ "squad": ids })).unwrap()
}

fn choose(play: &mut Match<Tour>, label: &str) {
    let options = view(play)["options"].take();
    let is_meant = |it: &Value| it["label"].as_str().unwrap().starts_with(label);
    let option = items(&options).iter().position(is_meant).unwrap();
    let command = json!({"type": "choose", "option": option});
    assert_eq!(send_json(play, "p1", &command), "ok");
}

fn win_the_map(play: &mut Match<Tour>, unit: &str) {
    let at = view(play)["units"][3]["at"].take();
    let strike = json!({"type": "strike", "unit": unit, "move": 0, "at": at});
    assert_eq!(send_json(play, "p1", &strike), "ok");
}

fn health(play: &Match<Tour>) -> String {
    let units = view(play)["units"].take();
    let each = items(&units)[..3]
        .iter()
        .map(|it| format!("{}/{}", it["hp"], it["max_hp"]));
    each.collect::<Vec<_>>().join(" ")
}

#[test]
fn wounds_and_upgrades_are_carried_through_five_maps_to_a_rating() {
    let mut play = start::<Tour>(&easy_tour(json!([])), &squad_of(&["b"]), Seed(0));
    choose(&mut play, "c");
    choose(&mut play, "a");
    assert_eq!(view(&play)["units"][0]["unit"], "b");

    win_the_map(&mut play, "a2");
    choose(&mut play, "a: more");
    assert_eq!(health(&play), "50/50 50/50 58/60");
    let upgraded = view(&play)["units"][2].take();
    assert_eq!(upgraded["pace"], 4);
    assert_eq!(upgraded["moves"][1]["id"], "hum");

    win_the_map(&mut play, "hero");
    assert_eq!(items(&view(&play)["options"]).len(), 1, "it is taken once");
    for _ in 0..3 {
        choose(&mut play, "Rest");
        assert_eq!(health(&play), "50/50 50/50 60/60");
        win_the_map(&mut play, "hero");
    }
    let end = view(&play);
    assert_eq!(end["result"], "won");
    assert_eq!(end["tour"]["stars"], 10);
    assert_eq!(end["tour"]["rating"], "Old Hands");
}

#[test]
fn a_bonus_earns_a_star_and_a_second_choice() {
    let content = easy_tour(json!([{"aim": "hurry"}]));
    let mut play = start::<Tour>(&content, &squad_of(&["a", "b", "c"]), Seed(0));
    win_the_map(&mut play, "hero");
    assert_eq!(view(&play)["tour"]["stars"], 3);
    choose(&mut play, "a: more");
    assert_eq!(play.game().phase().name(), "upgrade");
    choose(&mut play, "Rest");
    assert_eq!(health(&play), "60/60 50/50 50/50");
}

#[test]
fn a_wrong_squad_is_refused() {
    let content = Arc::new(Content::shipped());
    for (ids, message) in [
        (&["slingre"][..], r#"did you mean "slinger"?"#),
        (&["leech"], "no recruit"),
        (&["moth", "moth"], r#""moth" is in the squad twice"#),
        (
            &["moth", "poler", "sexton", "slinger"],
            "a squad has 3 units, not 4",
        ),
    ] {
        let error = Tour::begin(&content, &squad_of(ids), Seed(0)).err();
        let error = error.unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_shipped_tour_goes_on_exactly_from_a_save_at_every_choice_and_turn() {
    let content = Arc::new(Content::shipped());
    let setup = TourSetup::default();
    let mut play = start::<Tour>(&content, &setup, Seed(4));
    assert!(items(&view(&play)["options"]).len() >= 6);
    let mut twin = play.clone();
    let mut bot = Bot::new(Seed(4));
    while let Some(command) = bot.choose(Skill::Search, play.game(), &play.context(), Seat::FIRST) {
        if ["choose", "end_turn"].contains(&json!(command)["type"].as_str().unwrap()) {
            let saved = serde_json::from_value(json!(twin.save(&setup, Seed(4)))).unwrap();
            twin = Match::load(&content, saved).unwrap();
            assert_eq!(view(&twin), view(&play));
        }
        let events =
            [&mut play, &mut twin].map(|it| json!(it.dispatch(Seat::FIRST, command).unwrap()));
        assert_eq!(events[0], events[1]);
        if play.game().result().is_some() {
            break;
        }
    }
    assert!(view(&play)["fights_won"].as_u64() >= Some(3));
}
