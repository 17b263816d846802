//! A campaign's hero in a skirmish: its own unit, its relics and its items.

use forewarned::modes::{Campaign, CampaignSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Seat};
use serde_json::{Value, json};

use crate::support::{content_of, items, send_json, shipped_entries, start, view, with};

fn relic(id: &str, on: &str, effects: Value) -> Value {
    json!({"id": id, "rarity": "special", "triggers": [{"on": on, "effects": effects}]})
}

/// A hero of 50 health, next to a post of 12 that hits for 4.
fn pack(hero: Value, map: Value) -> Value {
    let damage = |amount: u32| json!({"type": "damage", "amount": amount});
    let unit = |id: &str, amount| json!({"id": id, "hp": 12, "pace": 0, "moves": [{"id": id, "effects": [damage(amount)]}]});
    let own = json!({"id": "hero", "health": 50, "deck": ["swat"], "unit": "pike"});
    let pit = json!({"id": "pit", "act": 1, "rows": ["@p", ".."], "hero": "post", "enemies": {"p": "post"}});
    let pay = json!({"type": "action", "gold": -5});
    json!({
        "heroes": [with(own, hero)],
        "cards": [{"id": "swat", "type": "attack", "rarity": "starter", "cost": 0, "effects": [damage(9)]}],
        "turn_enemies": [{"id": "gnat", "hp": 1, "moves": [{"id": "hum", "effects": []}]}],
        "encounters": [{"id": "gnat", "enemies": ["gnat"]}],
        "units": [unit("post", 4), unit("pike", 6)],
        "maps": [with(pit, map)],
        "relics": [
            relic("pad", "turn_end", json!([{"type": "block", "amount": 3}, pay])),
            relic("meter", "turn_start", json!([{"type": "gain_energy", "amount": 1}, pay])),
            relic("laurel", "combat_won", json!([{"type": "gain_max_hp", "amount": 1}])),
        ],
        "items": [
            {"id": "brick", "rarity": "special", "effects": [damage(5)]},
            {"id": "key", "rarity": "special", "effects": [{"type": "draw", "amount": 2}]},
        ],
    })
}

fn at_a_skirmish(pack: &Value) -> Match<Campaign> {
    let content = content_of(pack);
    let reach = |seed| {
        let mut play = start::<Campaign>(&content, &CampaignSetup::default(), seed);
        while play.game().phase().name() != "skirmish" {
            let mut commands = play.legal().into_iter().map(|entry| entry.command);
            let command = commands.find(|it| json!(it)["type"] != "use_item")?;
            play.dispatch(Seat::FIRST, command).unwrap();
        }
        Some(play)
    };
    (0..).map(Seed).find_map(reach).unwrap()
}

fn send(play: &mut Match<Campaign>, command: Value) -> String {
    send_json(play, "p1", &command)
}

fn strike(play: &mut Match<Campaign>) {
    let strike = json!({"type": "strike", "unit": "hero", "move": 0, "at": [1, 0]});
    assert_eq!(send(play, strike), "ok");
}

fn end_turn(play: &mut Match<Campaign>) {
    assert_eq!(send(play, json!({"type": "end_turn"})), "ok");
}

fn player(play: &Match<Campaign>, key: &str) -> i64 {
    view(play)["player"][key].as_i64().unwrap()
}

#[test]
fn each_shipped_hero_has_a_unit_of_its_own() {
    for hero in shipped_entries("heroes") {
        assert_eq!(hero["unit"], hero["id"]);
    }
    let play = at_a_skirmish(&pack(json!({}), json!({})));
    let hero = &view(&play)["units"][0];
    assert_eq!(hero["unit"], "pike");
    assert_eq!(hero["max_hp"], 50);
}

#[test]
fn relics_work_but_for_one_that_gives_energy_each_turn() {
    let mut play = at_a_skirmish(&pack(
        json!({"relics": ["pad", "meter", "laurel"]}),
        json!({}),
    ));
    let relics = view(&play)["player"]["relics"].take();
    let ids: Vec<&Value> = items(&relics).iter().map(|it| &it["id"]).collect();
    assert_eq!(ids, ["pad", "laurel"]);

    let [hp, max_hp, gold] = ["hp", "max_hp", "gold"].map(|key| player(&play, key));
    strike(&mut play);
    end_turn(&mut play);
    assert_eq!(player(&play, "hp"), hp - 1);
    assert_eq!(player(&play, "gold"), gold - 5);
    strike(&mut play);
    assert_eq!(player(&play, "max_hp"), max_hp + 1);
    assert_eq!(items(&view(&play)["player"]["relics"]).len(), 3);
}

#[test]
fn an_item_is_used_for_free_and_stays_used() {
    let mut play = at_a_skirmish(&pack(json!({"items": ["brick", "key"]}), json!({})));
    let use_item = |item: usize, target: Option<&str>| json!({"type": "use_item", "item": item, "target": target});
    assert_eq!(send(&mut play, use_item(1, None)), "no_use_here");
    assert_eq!(send(&mut play, use_item(0, None)), "needs_target");
    assert_eq!(send(&mut play, use_item(0, Some("e1"))), "ok");
    strike(&mut play);
    assert_eq!(view(&play)["units"][1]["hp"], 1);
    end_turn(&mut play);
    strike(&mut play);
    assert_ne!(view(&play)["stage"], "skirmish");
    assert_eq!(view(&play)["player"]["items"][0]["id"], "key");
}

#[test]
fn a_bonus_pays_and_a_lost_ward_costs_the_reward_and_health() {
    let hurry = json!({"bonus": {"aim": "hurry", "count": 2}});
    let mut play = at_a_skirmish(&pack(json!({}), hurry));
    strike(&mut play);
    end_turn(&mut play);
    strike(&mut play);
    assert!(
        view(&play)["news"]
            .to_string()
            .contains("The bonus earns you 25 gold.")
    );

    let exposed = json!({"defend": "post", "rows": ["@.", "*p"]});
    let mut play = at_a_skirmish(&pack(json!({}), exposed));
    let gold = player(&play, "gold");
    (0..3).for_each(|_| end_turn(&mut play));
    assert_eq!(view(&play)["stage"], "map");
    assert_eq!(
        view(&play)["news"],
        json!(["The post is lost, and with it your reward and 12 health."])
    );
    assert_eq!(player(&play, "gold"), gold);
    assert_eq!(player(&play, "hp"), 38);
}
