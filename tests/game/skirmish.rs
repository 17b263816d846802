//! The skirmish: paths, sight, cover, pushes, pins and goals, and that each threat is what then
//! happens.

use std::sync::Arc;

use forewarned::content::Content;
use forewarned::modes::{Campaign, CampaignSetup, Skirmish, SkirmishSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Entry, Game, Match, Seat};
use serde_json::{Value, json};

use crate::support::{Random, content_of, items, send_json, shipped_ids, start, view, with};

const MOVES: [&str; 5] = ["hit", "sling", "heave", "drag", "boom"];

pub fn on_map(map: &str) -> SkirmishSetup {
    serde_json::from_value(json!({ "map": map })).unwrap()
}

/// A pack with one map, whose rows have a space between them. `a`, `f` and `s` are allies who walk,
/// fly and slide. No enemy ever moves: `p` hits its neighbour, `g` fires a beam, `r` is heavy, `l`
/// pins, and `w` falls at a touch.
pub fn pack(rows: &str, goal: Value) -> Value {
    let damage = |amount: u32| json!({"type": "damage", "amount": amount});
    let push = json!({"type": "push", "amount": 2});
    let own = json!([
        {"id": "hit", "effects": [damage(5)]},
        {"id": "sling", "range": 9, "effects": [damage(5)]},
        {"id": "heave", "range": 9, "effects": [push]},
        {"id": "drag", "range": 9, "effects": [{"type": "push", "amount": 9, "toward": true}]},
    ]);
    let friend = |gait: &str| json!({"id": gait, "hp": 20, "pace": 2, "gait": gait, "moves": own});
    let foe = |id: &str, hp: u32, shape: &str, range: u32| {
        let only = json!({
            "id": "only",
            "shape": shape,
            "range": range,
            "pins": id == "leech",
            "effects": [damage(6)],
        });
        json!({"id": id, "hp": hp, "pace": 0, "heavy": id == "rock", "moves": [only]})
    };
    let map = json!({
        "id": "field", "rows": rows.split(' ').collect::<Vec<_>>(), "hero": "walk",
        "allies": {"a": "walk", "f": "fly", "s": "slide"},
        "enemies": {"p": "post", "g": "gun", "r": "rock", "l": "leech", "w": "wisp"},
    });
    let units = [
        friend("walk"),
        friend("fly"),
        friend("slide"),
        foe("post", 20, "tile", 1),
        foe("gun", 20, "beam", 7),
        foe("rock", 20, "tile", 1),
        foe("leech", 20, "tile", 1),
        foe("wisp", 1, "tile", 1),
    ];
    json!({"units": units, "maps": [with(map, goal)]})
}

pub fn begin(pack: &Value) -> Match<Skirmish> {
    start(&content_of(pack), &on_map("field"), Seed(1))
}

pub fn field(rows: &str, goal: Value) -> Match<Skirmish> {
    begin(&pack(rows, goal))
}

fn rout(rows: &str) -> Match<Skirmish> {
    field(rows, json!({}))
}

/// `b1` is `[1, 0]`.
fn tile(name: &str) -> Value {
    json!([name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1'])
}

fn tile_name(tile: &Value) -> String {
    let column = char::from(b'a' + tile[0].as_u64().unwrap() as u8);
    let row = tile[1].as_u64().unwrap() + 1;
    format!("{column}{row}")
}

/// `hero to b2`, `hero sling c1`, `end`. Gives `ok` or the reason.
pub fn send(play: &mut Match<Skirmish>, line: &str) -> String {
    let command = match line.split(' ').collect::<Vec<_>>()[..] {
        [unit, "to", to] => json!({"type": "walk", "unit": unit, "to": tile(to)}),
        [unit, move_id, at] => {
            let index = MOVES.iter().position(|id| *id == move_id);
            json!({"type": "strike", "unit": unit, "move": index, "at": tile(at)})
        }
        _ => json!({"type": "end_turn"}),
    };
    send_json(play, "p1", &command)
}

#[track_caller]
pub fn after(mut play: Match<Skirmish>, lines: &str) -> Match<Skirmish> {
    for line in lines.split(", ") {
        assert_eq!(send(&mut play, line), "ok", "{line}");
    }
    play
}

pub fn units(play: &Match<Skirmish>) -> Vec<Value> {
    view(play)["units"].as_array().cloned().unwrap_or_default()
}

/// `a1:20 c1:15`: where each unit stands, and its health.
pub fn lineup(play: &Match<Skirmish>) -> String {
    units(play)
        .iter()
        .map(|unit| format!("{}:{}", tile_name(&unit["at"]), unit["hp"]))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The tiles that the unit at this place can walk to, sorted.
fn reach(play: &Match<Skirmish>, place: usize) -> String {
    let unit = &units(play)[place];
    let mut tiles: Vec<String> = items(&unit["reach"]).iter().map(tile_name).collect();
    tiles.sort();
    tiles.join(" ")
}

#[test]
fn a_path_goes_round_walls_and_foes_through_friends_and_ends_in_water() {
    assert_eq!(reach(&rout("@#.. .... ...p"), 0), "a2 a3 b2");
    assert_eq!(reach(&rout("@p.. #..."), 0), "");
    assert_eq!(reach(&rout("@a.. ###p"), 0), "c1");
    assert_eq!(reach(&rout("@~.. ###p"), 0), "b1");
    assert_eq!(reach(&rout("f#.. p### ..@."), 1), "a3 c1");
    assert_eq!(reach(&rout("s... .... ..@p"), 1), "a2 a3 b1 c1");
    assert_eq!(
        lineup(&after(rout("@~~f ###p"), "hero to b1, a1 to c1")),
        "b1:12 c1:20 d2:20"
    );
}

#[test]
fn a_unit_walks_once_and_strikes_once_and_a_step_can_be_undone() {
    let mut play = after(rout("@..p ...."), "hero sling d1, hero to b1");
    for (line, reason) in [
        ("hero to c1", "already_walked"),
        ("hero sling d1", "already_struck"),
        ("e1 to c1", "no_such_unit"),
    ] {
        assert_eq!(send(&mut play, line), reason);
    }
    assert!(play.undo());
    assert_eq!(lineup(&play), "a1:20 d1:15");
    assert_eq!(send(&mut play, "hero to d2"), "out_of_reach");
    play = after(play, "end");
    assert_eq!(send(&mut play, "hero hit d1"), "bad_aim");
    assert_eq!(send(&mut play, "hero boom d1"), "no_such_move");
    assert!(!play.undo());
}

#[test]
fn a_wall_blocks_sight_and_a_unit_or_one_corner_does_not() {
    for (rows, at, reply) in [
        ("@#p ...", "c1", "bad_aim"),
        ("@ap ...", "c1", "ok"),
        ("@# .p", "b2", "ok"),
        ("@# #p", "b2", "bad_aim"),
        ("@#. ..p", "c2", "bad_aim"),
        ("@.. .#p", "c2", "bad_aim"),
        ("@.# #.p", "c2", "ok"),
    ] {
        assert_eq!(
            send(&mut rout(rows), &format!("hero sling {at}")),
            reply,
            "{rows}"
        );
    }
    assert_eq!(lineup(&after(rout("@.g. ####"), "end")), "a1:14 c1:20");
    assert_eq!(lineup(&after(rout("@#g. ####"), "end")), "a1:20 c1:20");
}

#[test]
fn cover_takes_three_off_an_attack_on_either_side_and_nothing_off_a_collision() {
    assert_eq!(
        lineup(&after(rout("@+.g ####"), "hero to b1, end")),
        "b1:17 d1:20"
    );
    assert_eq!(
        lineup(&after(rout("@ap+ ####"), "hero heave c1, a1 sling d1")),
        "a1:20 b1:20 d1:14"
    );
}

#[test]
fn a_push_ends_at_a_wall_a_unit_or_water() {
    for (rows, order, left) in [
        ("@p... #####", "heave b1", "a1:20 d1:20"),
        ("@p.#. #####", "heave b1", "a1:20 c1:16"),
        ("@p ##", "heave b1", "a1:20 b1:16"),
        ("@p.p. #####", "heave b1", "a1:20 c1:16 d1:16"),
        ("@pa.. #####", "heave b1", "a1:20 c1:16 b1:16"),
        ("@p~.. #####", "heave b1", "a1:20 c1:12"),
        ("@r... #####", "heave b1", "a1:20 b1:20"),
        ("@...p #####", "drag e1", "a1:20 b1:20"),
        ("@f~.p #####", "heave b1", "a1:20 d1:20 e1:20"),
    ] {
        assert_eq!(
            lineup(&after(rout(rows), &format!("hero {order}"))),
            left,
            "{rows}"
        );
    }
}

#[test]
fn a_pushed_enemy_takes_its_threat_along_and_strikes_its_friend() {
    let play = after(rout("##a# @.g# ##.# p..#"), "a1 heave c2");
    assert_eq!(units(&play)[2]["threat"]["harm"], json!([["e2", 6]]));
    assert_eq!(lineup(&after(play, "end")), "a2:20 c1:20 c4:20 a4:14");
}

#[test]
fn a_pin_holds_until_its_enemy_is_pushed_away() {
    let mut play = rout("@l.. .###");
    assert_eq!(send(&mut play, "hero to a2"), "pinned");
    assert_eq!(units(&play)[0]["pinned"], true);
    after(play, "hero heave b1, hero to a2");
}

#[test]
fn each_goal_wins_and_a_fallen_hero_loses() {
    let leader = |letter: &str| json!({"leader": letter});
    let survive = |turns: u32| json!({"survive": turns});
    for (rows, goal, lines, status) in [
        ("@w.w ....", json!({}), "hero hit b1", None),
        (
            "@w.w ....",
            json!({}),
            "hero hit b1, end, hero sling d1",
            Some("won"),
        ),
        ("@w.p ....", leader("w"), "hero hit b1", Some("won")),
        ("@w.p ....", leader("p"), "hero hit b1", None),
        ("@p ..", survive(3), "end, end", None),
        ("@p ..", survive(3), "end, end, end", Some("won")),
        ("@p.a ....", survive(4), "end, end, end, end", Some("lost")),
    ] {
        let play = after(field(rows, goal), lines);
        let result = json!(play.game().result());
        assert_eq!(result["status"], json!(status), "{rows}: {lines}");
    }
}

#[test]
fn nobody_is_summoned_onto_no_tile() {
    let mut pack = pack("@w ..", json!({}));
    pack["turn_enemies"] = json!([{"id": "rat", "hp": 9, "moves": [{"id": "sit", "effects": []}]}]);
    pack["units"][7]["moves"][0]["effects"] =
        json!([{"type": "damage", "amount": 1}, {"type": "summon", "enemy": "rat"}]);
    assert_eq!(
        units(&begin(&pack))[1]["moves"][0]["text"],
        "Deal 1 damage."
    );
    assert_eq!(
        json!(after(begin(&pack), "end, hero hit b1").game().result())["status"],
        "won"
    );
}

#[test]
fn a_push_as_the_next_turn_starts_is_forecast_from_where_the_enemy_struck() {
    let mut pack = pack("@.p# ####", json!({}));
    let gust = json!({"on": "turn_start", "effects": [{"type": "push", "target": "all_enemies"}]});
    pack["turn_statuses"] = json!([{"id": "gusty", "triggers": [gust]}]);
    pack["units"][0]["start"] = json!({"gusty": 1});
    pack["units"][3]["pace"] = json!(1);
    let mut play = begin(&pack);
    for _ in 0..3 {
        let shown = units(&play)[1]["hp_after"].take();
        play = after(play, "end");
        assert_eq!(units(&play)[1]["hp"], shown);
    }
}

#[test]
fn a_saved_threat_finds_its_move_by_id() {
    let mut pack = pack("@p ..", json!({}));
    let saved = json!(begin(&pack).save(&on_map("field"), Seed(1)));
    let load = |pack: &Value| {
        Match::<Skirmish>::load(
            &content_of(pack),
            serde_json::from_value(saved.clone()).unwrap(),
        )
    };
    pack["units"][3]["moves"]
        .as_array_mut()
        .unwrap()
        .insert(0, json!({"id": "new", "effects": []}));
    assert_eq!(units(&load(&pack).unwrap())[1]["threat"]["move"], 1);
    pack["units"][3]["moves"].as_array_mut().unwrap().pop();
    let error = load(&pack).err().unwrap().to_string();
    assert!(error.starts_with(r#"no move of post is called "only""#));
}

/// Each threat that will play strikes the tiles that it shows, in order.
fn check_struck_tiles(shown: &[Value], events: &Value) {
    let threatened: Vec<_> = shown
        .iter()
        .filter(|unit| unit["threat"]["plays"] == true)
        .map(|unit| (&unit["id"], &unit["threat"]["tiles"]))
        .collect();
    let struck: Vec<_> = items(events)
        .iter()
        .filter(|event| event["event"] == "tactics.struck")
        .map(|event| (&event["id"], &event["tiles"]))
        .collect();
    assert_eq!(threatened, struck);
}

/// The health that all the threats together show a unit losing.
fn threatened_harm(view: &Value, id: &Value) -> i64 {
    let arrivals = view["arrivals"].as_array().into_iter().flatten();
    items(&view["units"])
        .iter()
        .map(|foe| &foe["threat"])
        .chain(arrivals)
        .filter_map(|threat| threat["harm"].as_array())
        .flatten()
        .filter(|harm| harm[0] == *id)
        .map(|harm| harm[1].as_i64().unwrap())
        .sum()
}

/// It is no threat's harm.
fn lost_to_poison(events: &Value, id: &Value) -> i64 {
    items(events)
        .iter()
        .filter(|event| event["cause"] == "poison" && event["target"] == *id)
        .filter(|event| event["hp"].is_number())
        .map(|event| -event["change"].as_i64().unwrap())
        .sum()
}

/// Ends the turn on a copy, and checks it against the view. Gives how many units were harmed.
fn check_end_of_turn(play: &Match<Skirmish>, game: &str) -> usize {
    let whole_view = view(play);
    let shown = items(&whole_view["units"]);
    let mut ended = play.clone();
    let events = ended.dispatch_json("p1", &json!({"type": "end_turn"}));
    let events = json!(events.unwrap());
    check_struck_tiles(shown, &events);
    if ended.game().result().is_some() {
        return 0;
    }

    let survivors = units(&ended);
    let mut harmed = 0;
    for unit in shown {
        let survivor = survivors.iter().find(|other| other["id"] == unit["id"]);
        let hp = survivor.map_or(0, |survivor| survivor["hp"].as_i64().unwrap());
        let harm = threatened_harm(&whole_view, &unit["id"]) + lost_to_poison(&events, &unit["id"]);
        assert_eq!(unit["hp_after"], hp, "{game}");
        assert_eq!((unit["hp"].as_i64().unwrap() - harm).max(0), hp, "{game}");
        harmed += usize::from(harm > 0);
    }
    harmed
}

#[test]
fn the_threat_shown_is_the_strike_that_follows() {
    let content = Arc::new(Content::shipped());
    let mut checked = 0;
    for map in shipped_ids("maps") {
        for seed in 0..12 {
            let mut play = start::<Skirmish>(&content, &on_map(&map), Seed(seed));
            let mut random = Random::new(seed);
            while play.game().result().is_none() {
                checked += check_end_of_turn(&play, &format!("{map}, {seed}"));
                let Entry { seat, command } = random.pick(&play.legal());
                play.dispatch(seat, command).unwrap();
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn in_a_campaign_the_heros_health_goes_in_and_comes_out() {
    let pack = json!({
        "heroes": [{"id": "hero", "health": 50, "deck": ["rash"]}],
        "cards": [{
            "id": "rash",
            "type": "attack",
            "rarity": "starter",
            "cost": 0,
            "effects": [
                {"type": "lose_hp", "target": "self", "amount": 1},
                {"type": "damage", "amount": 9},
            ],
        }],
        "turn_enemies": [{"id": "gnat", "hp": 1, "moves": [{"id": "hum", "effects": []}]}],
        "encounters": [{"id": "gnat", "enemies": ["gnat"]}],
        "units": [{
            "id": "post",
            "hp": 5,
            "pace": 0,
            "moves": [{
                "id": "jab",
                "effects": [{"type": "gain_max_hp", "amount": 2}, {"type": "damage", "amount": 7}],
            }],
        }],
        "maps": [{
            "id": "pit",
            "act": 1,
            "rows": ["@p", ".."],
            "hero": "post",
            "enemies": {"p": "post"},
        }],
    });
    let content = content_of(&pack);
    let hp = |play: &Match<Campaign>| json!(play.view(None))["player"]["hp"].as_u64().unwrap();
    let reach = |seed| {
        let mut play = start::<Campaign>(&content, &CampaignSetup::default(), seed);
        let mut before = 0;
        while play.game().phase().name() != "skirmish" {
            let command = play.legal().first()?.command;
            before = hp(&play);
            play.dispatch(Seat::FIRST, command).unwrap();
        }
        Some((play, before))
    };
    let (mut play, before) = (0..).map(Seed).find_map(reach).unwrap();
    let hero = json!(play.view(None))["units"][0].take();
    assert!(before < 50, "{hero}");
    assert_eq!(hero["hp"], before, "{hero}");
    assert_eq!(hero["max_hp"], 50, "{hero}");
    let strike = json!({"type": "strike", "unit": "hero", "move": 0, "at": [1, 0]});
    for command in [json!({"type": "end_turn"}), strike] {
        play.dispatch_json("p1", &command).unwrap();
    }
    assert_ne!(play.game().phase().name(), "skirmish");
    assert_eq!(hp(&play), before - 7 + 2);
    assert_eq!(json!(play.view(None))["player"]["max_hp"], 52);
}
