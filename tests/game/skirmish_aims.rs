//! What a map asks beside its goal: something to defend, reinforcements and bonuses. And generated
//! maps.

use std::collections::BTreeSet;
use std::sync::Arc;

use forewarned::content::{Content, Pack};
use forewarned::modes::Skirmish;
use forewarned::rng::Seed;
use forewarned::turns::{Match, Persist};
use serde_json::{Value, json};

use crate::skirmish::{after, begin, field, lineup, on_map, pack, send, units};
use crate::support::{content_of, start, view, with};

fn cause(play: &Match<Skirmish>) -> Value {
    view(play)["cause"].take()
}

fn post_at(tile: &str, turn: u32) -> Value {
    json!({"reinforcements": [{"unit": "post", "turn": turn, "at": tile}]})
}

#[test]
fn what_is_defended_takes_no_orders_and_its_fall_loses() {
    let mut play = field("@..*p .....", json!({"defend": "walk"}));
    assert_eq!(view(&play)["defend"], "a1");
    assert_eq!(send(&mut play, "a1 to c1"), "no_such_unit");
    assert_eq!(send(&mut play, "a1 hit e1"), "no_such_unit");
    let play = after(play, "end, end, end");
    assert_eq!(view(&play)["loses"], "certain");
    let play = after(play, "end");
    assert_eq!(view(&play)["result"], "lost");
    assert_eq!(cause(&play), "The walk fell on turn 4 at field.");
}

#[test]
fn the_threats_after_the_one_that_fells_what_is_defended_are_still_shown() {
    let play = field("p*.. ..@p", json!({"defend": "wisp"}));
    let later = &units(&play)[3]["threat"];
    assert_eq!(later["plays"], false);
    assert_eq!(later["coming"], true);
    assert_eq!(later["harm"], json!([["hero", 6]]));
}

#[test]
fn a_reinforcement_is_announced_a_turn_ahead_and_has_a_number_of_its_own() {
    let play = field("@.w.. ....p", post_at("c2", 3));
    assert_eq!(view(&play)["arrivals"], Value::Null);
    let play = after(play, "hero sling c1, end");
    let announced = json!([{"unit": "post", "name": "post", "at": [2, 1]}]);
    assert_eq!(view(&play)["arrivals"], announced);
    let play = after(play, "end");
    assert_eq!(lineup(&play), "a1:20 e2:20 c2:20");
    assert_eq!(units(&play)[2]["number"], 3);
}

#[test]
fn whoever_stands_on_its_tile_keeps_it_out_for_a_turn_and_is_hurt() {
    let play = after(field("@.... ....p", post_at("b1", 2)), "hero to b1");
    assert_eq!(view(&play)["arrivals"][0]["harm"], json!([["hero", 3]]));
    let play = after(play, "end");
    assert_eq!(lineup(&play), "b1:17 e2:20");
    assert_eq!(lineup(&after(play, "hero to a2, end")), "a2:17 e2:20 b1:20");

    let pushed = after(field("@p.. ....", post_at("d1", 2)), "hero heave b1, end");
    assert_eq!(lineup(&pushed), "a1:20 d1:17");
}

#[test]
fn a_reinforcement_waits_while_six_enemies_stand() {
    let play = after(field("@..wpp ...ppp", post_at("b2", 2)), "end");
    assert_eq!(units(&play).len(), 7);
    let play = after(play, "hero sling d1, end");
    assert!(lineup(&play).ends_with("b2:20"));
}

#[test]
fn each_bonus_is_met_by_its_deed() {
    let survive = |aim: &str| json!({"survive": 2, "bonus": {"aim": aim}});
    let guard = with(survive("guard"), json!({"defend": "walk"}));
    let bar = with(survive("bar"), post_at("b1", 2));
    for (rows, map, orders) in [
        ("@.w.p .....", survive("fell"), "hero sling c1"),
        ("@.p~ ....", survive("sink"), "hero heave c1"),
        ("@.p# ....", survive("slam"), "hero heave c1"),
        ("g..@ .p.. .... .a..", survive("crossfire"), "a1 heave b2"),
        ("@.p.. ..*..", guard, "hero heave c1"),
        ("@...p .....", bar, "hero to b1"),
    ] {
        let finish = |mut play: Match<Skirmish>| {
            while send(&mut play, "end") == "ok" {}
            cause(&play)
        };
        let play = field(rows, map.clone());
        assert_eq!(view(&play)["bonus"]["state"], "open", "{map}");
        assert_eq!(
            finish(play.clone()),
            "You held out at field, but missed the bonus.",
            "{map}"
        );
        assert_eq!(
            finish(after(play, orders)),
            "You held out at field, and met the bonus.",
            "{map}"
        );
    }
}

#[test]
fn a_bonus_for_haste_is_missed_once_its_turn_has_passed() {
    let play = field("@.w ...", json!({"bonus": {"aim": "hurry", "count": 1}}));
    let at_once = after(play.clone(), "hero sling c1");
    assert_eq!(
        cause(&at_once),
        "You routed the enemy at field, and met the bonus."
    );
    assert_eq!(view(&after(play, "end"))["bonus"]["state"], "missed");
}

#[test]
fn effects_on_a_plan_read_call_off_or_hurry_a_threat() {
    let intended = json!({"of": "target", "stat": "intent_damage"});
    for (effect, text, at_once, after_the_turn) in [
        (
            json!({"type": "stall"}),
            "Call off",
            "a1:20 b1:20",
            "a1:20 b1:20",
        ),
        (
            json!({"type": "postpone"}),
            "Call off",
            "a1:20 b1:20",
            "a1:20 b1:20",
        ),
        (
            json!({"type": "hurry"}),
            "act now",
            "a1:14 b1:20",
            "a1:8 b1:20",
        ),
        (
            json!({"type": "hurry", "instead": true}),
            "instead",
            "a1:14 b1:20",
            "a1:14 b1:20",
        ),
        (
            json!({"type": "damage", "amount": intended}),
            "intended",
            "a1:20 b1:14",
            "a1:14 b1:14",
        ),
        (
            json!({"type": "later", "turns": 1, "effects": [{"type": "damage", "amount": 9}]}),
            "Next turn",
            "a1:20 b1:20",
            "a1:14 b1:11",
        ),
    ] {
        let mut pack = pack("@p ..", json!({}));
        pack["units"][0]["moves"][0]["effects"] = json!([effect]);
        let play = begin(&pack);
        let said = units(&play)[0]["moves"][0]["text"].to_string();
        assert!(said.contains(text), "{said}");
        let play = after(play, "hero hit b1");
        assert_eq!(lineup(&play), at_once, "{effect}");
        assert_eq!(lineup(&after(play, "end")), after_the_turn, "{effect}");
    }
}

#[test]
fn a_generated_map_is_the_same_for_a_seed_and_another_for_each() {
    let content = Arc::new(Content::shipped());
    let opening = |seed| view(&start::<Skirmish>(&content, &on_map("mere"), Seed(seed)));
    let views: Vec<Value> = (1..=12).map(opening).collect();
    assert_eq!(views[0], opening(1));
    let different =
        |key: &str| BTreeSet::from_iter(views.iter().map(|it| it[key].to_string())).len();
    assert_eq!(different("rows"), views.len());
    assert_eq!(different("goal"), 3);
    for view in &views {
        assert_eq!(view["defend"], "a3");
        assert!(view["bonus"]["text"].is_string());
    }
}

#[test]
fn a_generated_map_that_cannot_be_won_is_refused() {
    let mut pack = pack("@p ..", json!({}));
    pack["units"][0]["moves"] = json!([{"id": "nod", "effects": []}]);
    pack["maps"] = json!([{"id": "field", "hero": "walk", "generate": {"enemies": ["rock"]}}]);
    let error = Skirmish::begin(&content_of(&pack), &on_map("field"), Seed(0)).err();
    assert_eq!(
        error.unwrap().to_string(),
        "no way was found to win field, in 20 layouts"
    );
}

#[test]
fn a_faulty_map_says_what_is_wrong() {
    let bonus = |aim: &str| json!({"bonus": {"aim": aim}});
    let many = vec![json!({"unit": "post", "turn": 2, "at": "a2"}); 9];
    for (map, message) in [
        (json!({"defend": "walk"}), "has one *, not 0"),
        (post_at("b2", 2), r#""b2" is not a tile of floor or cover"#),
        (post_at("z9", 2), r#""z9" is not a tile"#),
        (
            json!({"reinforcements": many}),
            "at most 9 enemies in all, not 10",
        ),
        (bonus("guard"), "needs something to defend"),
        (bonus("sink"), "needs a hazard"),
        (bonus("bar"), "needs reinforcements"),
        (
            json!({"generate": {"enemies": ["post"]}}),
            r#"has no "rows""#,
        ),
    ] {
        let pack = Pack::from_text("pack", &pack("@p .#", map).to_string());
        let error = Content::load([pack]).err().unwrap().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_blow_that_fells_the_last_enemy_and_what_is_defended_loses() {
    let mut pack = pack("*@w ...", json!({"defend": "wisp"}));
    pack["units"][0]["moves"][0]["shape"] = json!("ring");
    let play = after(begin(&pack), "hero hit b1");
    assert_eq!(view(&play)["result"], "lost");
    assert_eq!(cause(&play), "The wisp fell on turn 1 at field.");
}

#[test]
fn a_threat_that_fells_the_last_enemy_with_the_hero_is_forecast_as_a_loss() {
    let mut pack = pack("@p a.", json!({}));
    let units = pack["units"].as_array_mut().unwrap();
    let post = units.iter_mut().find(|it| it["id"] == "post").unwrap();
    post["moves"][0]["effects"] = json!([
        {"type": "damage", "amount": 99},
        {"type": "lose_hp", "amount": 99, "target": "self"}
    ]);
    let play = begin(&pack);
    assert_eq!(view(&play)["loses"], "certain");
    assert_eq!(view(&play)["wins"], "never");
    assert_eq!(view(&after(play, "end"))["result"], "lost");
}

#[test]
fn a_move_whose_keys_are_in_capitals_can_be_saved_and_loaded() {
    let mut pack = pack("@p ..", json!({}));
    pack["units"][0]["moves"][0]["effects"] =
        json!([{"Type": "damage", "Amount": 3, "TARGET": "target"}]);
    let saved = begin(&pack).save(&on_map("field"), Seed(1));
    let play = after(
        Match::load(&content_of(&pack), saved).unwrap(),
        "hero hit b1",
    );
    assert_eq!(lineup(&play), "a1:20 b1:17");
}

#[test]
fn a_move_that_waits_is_saved_the_same_after_a_load() {
    let mut pack = pack("@p ..", json!({}));
    pack["units"][0]["moves"][0]["effects"] =
        json!([{"type": "later", "turns": 1, "effects": [{"type": "damage", "amount": 9}]}]);
    let save = |play: &Match<Skirmish>| json!(play.save(&on_map("field"), Seed(1)));
    let play = begin(&pack);
    let saved = serde_json::from_value(save(&play)).unwrap();
    let loaded = Match::load(&content_of(&pack), saved).unwrap();
    let [play, loaded] = [play, loaded].map(|it| after(it, "hero hit b1"));
    assert_eq!(save(&loaded), save(&play));
}
