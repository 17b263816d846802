//! Acts, and the rooms that have no fight: treasure, shops and rests, with the items that they give.

use std::sync::Arc;

use forewarned::bots::{Bot, Skill};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Campaign, CampaignSetup, HeroCommand};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Outcome, Persist, Seat};
use serde_json::{Value, json};

use crate::campaign::{choose, reloaded, with_a_giant};
use crate::support::{content_of, items, start, view, with};

/// Two acts of harmless rats, with `more` in place of its collections.
pub fn small_world(more: Value) -> Arc<Content> {
    let trinket = |id: &str| json!({ "id": id, "effects": [{ "type": "block", "amount": 1 }] });
    let hit = json!([{ "type": "damage", "amount": 100, "target": "all_enemies" }]);
    let card = |id: &str, rarity: &str| json!({ "id": id, "type": "attack", "rarity": rarity, "cost": 0, "effects": hit, "upgrade": { "cost": 1 } });
    let relics: Vec<Value> = (0..20)
        .map(|it| json!({ "id": format!("charm{it}") }))
        .collect();
    let world = json!({
        "turn_enemies": [{ "id": "rat", "hp": 10, "moves": [{ "id": "nip", "effects": [] }] }],
        "encounters": [
            { "id": "rats", "enemies": ["rat"] },
            { "id": "big_rats", "kind": "elite", "enemies": ["rat", "rat"] },
            { "id": "later_rats", "act": 2, "enemies": ["rat"] },
        ],
        "cards": [card("hit", "starter"), card("jab", "common"), card("slam", "rare")],
        "heroes": [{ "id": "h", "health": 100, "deck": ["hit", "hit"] }],
        "relics": relics,
        "items": [trinket("pin"), trinket("cork"), with(trinket("die"), json!({ "kit": "dice" }))],
    });
    content_of(&with(world, more))
}

/// Wins fights, takes the room labelled `room` where it can, and otherwise the last option.
pub fn step_towards(play: &mut Match<Campaign>, room: &str) -> Option<()> {
    let shown = view(play);
    let options = shown["options"].as_array().into_iter().flatten();
    let command = match options.into_iter().position(|offer| offer["label"] == room) {
        Some(option) if shown["stage"] == "map" => HeroCommand::Choose { option },
        _ if shown["stage"] == "fight" => play.legal().first()?.command,
        _ if shown["title"] == "A Dry Place" => HeroCommand::Choose { option: 0 },
        _ => {
            let mut commands = play.legal().into_iter().map(|entry| entry.command);
            commands.rfind(|command| !matches!(command, HeroCommand::UseItem { .. }))?
        }
    };
    play.dispatch(Seat::FIRST, command).unwrap();
    Some(())
}

/// The first run that comes to a view which is wanted, by way of rooms labelled `room`.
pub fn reach(
    content: &Arc<Content>,
    room: &str,
    is_wanted: impl Fn(&Value) -> bool,
) -> Match<Campaign> {
    let run = |seed| {
        let mut play = start::<Campaign>(content, &CampaignSetup::default(), seed);
        while !is_wanted(&view(&play)) {
            step_towards(&mut play, room)?;
        }
        Some(play)
    };
    (0..50)
        .map(Seed)
        .find_map(run)
        .expect("some run comes to it")
}

pub fn labels(shown: &Value) -> Vec<&str> {
    let options = items(&shown["options"]).iter();
    options
        .map(|offer| offer["label"].as_str().unwrap())
        .collect()
}

fn carrying(ids: &[&str]) -> Value {
    json!({ "heroes": [{ "id": "h", "health": 100, "deck": ["hit", "hit"], "items": ids }] })
}

#[test]
fn an_act_has_its_floors_its_mix_of_rooms_and_its_healing() {
    let rooms = json!({ "elite": 0, "shop": 1, "story": 0, "rest": 0, "treasure": 0 });
    let wound = json!([{ "on": "combat_won", "effects": [{ "type": "lose_hp", "amount": 15 }] }]);
    let content = small_world(json!({
        "acts": [{ "id": "first", "number": 1, "floors": 6, "heal": 7, "rooms": rooms }],
        "relics": [{ "id": "thorn", "rarity": "starter", "triggers": wound }],
        "heroes": [{ "id": "h", "health": 100, "deck": ["hit"], "relics": ["thorn"] }],
    }));
    let first = view(&reach(&content, "Fight", |_| true));
    let floors = items(&first["map"]["floors"]);
    let kinds = floors
        .iter()
        .flat_map(items)
        .map(|room| room["kind"].as_str().unwrap());
    let special: Vec<&str> = kinds.filter(|kind| *kind != "fight").collect();
    assert_eq!((floors.len(), special), (6, vec!["shop", "rest", "boss"]));

    let second = view(&reach(&content, "Fight", |shown| {
        shown["place"][0] == "Act 2"
    }));
    assert_eq!(
        second["news"],
        json!(["Act 2 begins.", "You regain 7 health."])
    );
    assert_eq!(
        items(&second["map"]["floors"]).len(),
        8,
        "an act with no entry"
    );
}

#[test]
fn a_room_with_one_exit_asks_nothing() {
    let content = small_world(json!({}));
    for seed in (0..20).map(Seed) {
        let mut play = start::<Campaign>(&content, &CampaignSetup::default(), seed);
        while step_towards(&mut play, "Elite").is_some() {
            let shown = view(&play);
            assert!(
                shown["stage"] != "map" || labels(&shown).len() > 1,
                "{seed}"
            );
        }
    }
    let mut play = reach(&content, "Fight", |shown| {
        shown["place"] == json!(["Act 1", "Floor 7", "Rest"])
    });
    choose(&mut play, 0);
    assert_eq!(view(&play)["notice"], "There was only one way on.");
    assert!(!play.can_undo(), "the boss has been seen");
}

#[test]
fn a_treasure_is_its_relic_or_gold_and_then_a_card() {
    let play = reach(&small_world(json!({})), "Treasure", |shown| {
        shown["place"][2] == "Treasure"
    });
    let before = view(&play);
    let gold = |shown: &Value| shown["player"]["gold"].as_u64().unwrap();
    let [with_the_relic, with_the_gold] = [0, 1].map(|option| {
        let mut play = play.clone();
        choose(&mut play, option);
        view(&play)
    });
    let newest = items(&with_the_relic["player"]["relics"]).last().unwrap();
    assert_eq!(newest["name"], before["options"][0]["label"]);
    assert_eq!(gold(&with_the_relic), gold(&before));
    assert_eq!(
        with_the_gold["player"]["relics"],
        before["player"]["relics"]
    );
    let gained = gold(&with_the_gold) - gold(&before);
    assert_eq!(
        before["options"][1]["detail"],
        format!("Gain {gained} gold.")
    );
    assert!(with_the_gold["options"][0]["card"].is_object());
}

#[test]
fn a_hero_with_no_room_swaps_an_item_that_is_found_or_bought_or_leaves_it() {
    let content = small_world(carrying(&["die", "die", "die"]));
    let is_found = |shown: &Value| shown["options"][0]["label"] == "Drop die";
    let play = reach(&content, "Elite", is_found);
    let found = labels(&view(&play))[3].replace("Leave ", "");
    assert!(
        ["pin", "cork"].contains(&found.as_str()),
        "not one for dice"
    );
    for (option, last) in [(1, found.as_str()), (3, "die")] {
        let mut play = play.clone();
        choose(&mut play, option);
        let shown = view(&play);
        let carried: Vec<&Value> = items(&shown["player"]["items"])
            .iter()
            .map(|it| &it["name"])
            .collect();
        assert_eq!(carried, ["die", "die", last]);
    }

    let mut play = reach(&content, "Shop", |shown| shown["place"][2] == "Shop");
    let option = labels(&view(&play))
        .iter()
        .position(|it| *it == "pin")
        .unwrap();
    choose(&mut play, option);
    assert!(is_found(&view(&play)) && play.can_undo());
    choose(&mut play, 0);
    let shown = view(&play);
    assert_eq!(shown["player"]["items"][2]["name"], "pin");
    assert_eq!(shown["options"][option]["refusal"], "That is sold.");
}

#[test]
fn foraging_finds_two_items_in_place_of_sleep_and_needs_some_to_find() {
    let no_drops = json!([{ "hook": "campaign.item_chance", "cancel": true }]);
    let is_a_rest = |shown: &Value| shown["place"][2] == "Rest";
    let mut play = reach(
        &small_world(json!({ "hooks": no_drops })),
        "Rest",
        is_a_rest,
    );
    assert_eq!(labels(&view(&play)), ["Sleep", "Practise", "Forage"]);
    choose(&mut play, 2);
    let shown = view(&play);
    assert_eq!(items(&shown["player"]["items"]).len(), 2);
    assert!(!is_a_rest(&shown));

    let bare = reach(&small_world(json!({ "items": [] })), "Rest", is_a_rest);
    assert_eq!(labels(&view(&bare)), ["Sleep", "Practise"]);
}

#[test]
fn the_boss_can_be_read_from_the_first_floor() {
    let content = Arc::new(Content::shipped());
    let shown = view(&start::<Campaign>(
        &content,
        &CampaignSetup::default(),
        Seed(1),
    ));
    let boss = &shown["map"]["boss_profiles"][0];
    assert_eq!(
        (&boss["name"], &boss["hp"]),
        (&json!("Old Sallow"), &json!([140, 140]))
    );
    let headings: Vec<&Value> = items(&boss["notes"]).iter().map(|note| &note[0]).collect();
    for heading in ["Pattern", "At 70 health or less", "Switch"] {
        assert!(headings.contains(&&json!(heading)), "{headings:?}");
    }
}

#[test]
fn a_pack_with_a_fourth_act_and_a_hero_of_its_own_plays_to_the_end() {
    let (content, setup) = with_a_giant();
    let fourth = json!({ "encounters": [{ "id": "encore", "act": 4, "enemies": ["slime"] }] });
    let mut packs = content.packs().to_vec();
    packs.push(Pack::from_text("fourth", &fourth.to_string()));
    let mut play = start::<Campaign>(&Arc::new(Content::load(packs).unwrap()), &setup, Seed(2));
    let mut bot = Bot::new(Seed(2));
    while let Some(command) = bot.choose(Skill::Greedy, play.game(), &play.context(), Seat::FIRST) {
        play.dispatch(Seat::FIRST, command).unwrap();
    }
    assert!(matches!(play.game().result(), Some(Outcome::Won { .. })));
    assert_eq!(view(&play)["place"], json!(["Act 4", "Floor 8", "Won"]));
}

#[test]
fn a_campaign_of_the_first_release_finishes_its_short_act_and_goes_on_to_the_end() {
    let mut saved: Value =
        serde_json::from_str(include_str!("../../saves/campaign-mid-fight.json")).unwrap();
    // Enough health to be sure of the later acts.
    let hero = &mut saved["snapshot"]["fight"]["combat"]["fighters"][0];
    (hero["hp"], hero["max_hp"]) = (json!(9000), json!(9000));
    let snapshot = serde_json::from_value(saved["snapshot"].take()).unwrap();
    let content = Arc::new(Content::shipped());
    let mut play =
        Match::new(Campaign::load(&content, &CampaignSetup::default(), snapshot).unwrap());
    let mut bot = Bot::new(Seed(0));
    let mut floors = Vec::new();
    while let Some(command) = bot.choose(Skill::Greedy, play.game(), &play.context(), Seat::FIRST) {
        if matches!(command, HeroCommand::Choose { .. }) {
            play = reloaded(&play, &content, &CampaignSetup::default());
            floors.push(play.view(None).map.unwrap().floors.floors().len());
        }
        play.dispatch(Seat::FIRST, command).unwrap();
    }
    floors.dedup();
    assert_eq!(floors, [8, 12]);
    assert_eq!(view(&play)["place"], json!(["Act 3", "Floor 12", "Won"]));
}

#[test]
fn a_healing_item_works_at_a_fields_reward() {
    let lash =
        json!([{ "id": "lash", "range": 9, "effects": [{ "type": "damage", "amount": 5 }] }]);
    let map = json!({ "id": "ditch", "act": 1, "rows": ["@p", ".."], "hero": "post", "enemies": { "p": "post" }, "survive": 1 });
    let content = small_world(json!({
        "units": [{ "id": "post", "hp": 50, "moves": lash }],
        "maps": [map],
        "items": [{ "id": "salve", "rarity": "special", "effects": [{ "type": "heal", "amount": 3 }] }],
        "heroes": [{ "id": "h", "health": 100, "deck": ["hit"], "items": ["salve"] }],
    }));
    let mut play = reach(&content, "Field", |shown| shown["stage"] == "skirmish");
    play.dispatch(Seat::FIRST, HeroCommand::EndTurn).unwrap();
    assert_eq!(view(&play)["player"]["hp"], 95);
    play.dispatch(
        Seat::FIRST,
        HeroCommand::UseItem {
            item: 0,
            target: None,
        },
    )
    .unwrap();
    assert_eq!(view(&play)["player"]["hp"], 98);
}

#[test]
fn a_story_whose_fight_is_cancelled_gives_no_prize() {
    let actions = json!([{ "start_turn_fight": { "enemies": ["rat"] } }, { "gold": 5000 }]);
    let truce = json!({ "id": "truce", "rarity": "special", "hooks": [{ "hook": "turns.start", "cancel": true }] });
    let content = small_world(json!({
        "events": [{ "id": "dare", "name": "Dare", "text": "Well?", "choices": [{ "label": "Fight", "actions": actions }] }],
        "relics": [truce],
        "heroes": [{ "id": "h", "health": 100, "deck": ["hit"], "relics": ["truce"] }],
    }));
    let mut play = reach(&content, "Story", |shown| shown["title"] == "Dare");
    let gold = view(&play)["player"]["gold"].take();
    step_towards(&mut play, "Story");
    assert_eq!(view(&play)["player"]["gold"], gold);
}

#[test]
fn a_saved_room_that_lists_an_exit_twice_is_refused() {
    let content = small_world(json!({}));
    let setup = CampaignSetup::default();
    let play: Match<Campaign> = start(&content, &setup, Seed(1));
    let mut saved = json!(play.game().save());
    let exits = saved["map"][0][0]["next"].as_array_mut().unwrap();
    exits.insert(0, exits[0].clone());
    assert!(Campaign::load(&content, &setup, serde_json::from_value(saved).unwrap()).is_err());
}
