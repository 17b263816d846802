//! Omens and tiers, and the hooks by which they change a run.

use std::collections::BTreeSet;
use std::sync::Arc;

use forewarned::bots::hint;
use forewarned::content::Content;
use forewarned::modes::{Campaign, CampaignSetup, HeroCommand};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::{Value, json};

use crate::campaign::{choose, reloaded};
use crate::rooms::{labels, reach, small_world, step_towards};
use crate::support::{items, shipped_ids, start, view};

fn hooking(hook: &str, operation: &str, amount: f64) -> Value {
    let amount = if amount.fract() == 0.0 {
        json!(amount as i64)
    } else {
        json!(amount)
    };
    json!({ "hooks": [{ "hook": hook, operation: { "amount": amount } }] })
}

/// Enemies have twice the health, and fights give 100 gold.
fn omen(id: &str) -> Value {
    json!({
        "id": id,
        "bane": hooking("turns.appear", "mul", 2.0),
        "boon": hooking("campaign.gold", "set", 100.0),
    })
}

fn six_omens() -> Value {
    ["a", "b", "c", "d", "e", "f"]
        .map(omen)
        .into_iter()
        .collect()
}

fn at_tier(tier: u32) -> CampaignSetup {
    let mut setup = CampaignSetup::default();
    setup.tier = tier;
    setup
}

fn play_until(play: &mut Match<Campaign>, is_wanted: impl Fn(&Value) -> bool) -> Value {
    while !is_wanted(&view(play)) {
        step_towards(play, "Fight").unwrap();
    }
    view(play)
}

#[test]
fn an_omen_must_be_taken_lasts_for_its_act_and_is_not_offered_again() {
    let content = small_world(json!({ "omens": six_omens() }));
    let setup = CampaignSetup::default();
    let mut play = start::<Campaign>(&content, &setup, Seed(0));
    let first = view(&play);
    assert_eq!(
        (play.game().phase().name(), play.legal().len()),
        ("omen", 3)
    );
    assert_eq!(first["map"]["boss_profiles"][0]["hp"], json!([10, 10]));

    choose(&mut play, 1);
    play = reloaded(&play, &content, &setup);
    let under_it = view(&play);
    assert_eq!(
        under_it["player"]["omens"],
        json!([first["options"][1]["omen"]])
    );
    assert_eq!(under_it["player"]["relics"], json!([]));
    assert_eq!(under_it["map"]["boss_profiles"][0]["hp"], json!([20, 20]));
    let fight = play_until(&mut play, |shown| shown["stage"] == "fight");
    assert_eq!(fight["enemies"][0]["hp"], 20);
    let reward = play_until(&mut play, |shown| shown["stage"] == "choice");
    assert_eq!(reward["player"]["gold"], 160);

    let second = play_until(&mut play, |shown| shown["place"][0] == "Act 2");
    assert_eq!(second["player"]["omens"], Value::Null);
    assert_eq!(second["map"]["boss_profiles"][0]["hp"], json!([10, 10]));
    let offered: BTreeSet<&str> = [labels(&first), labels(&second)]
        .concat()
        .into_iter()
        .collect();
    assert_eq!(offered.len(), 6);
}

#[test]
fn a_set_up_can_fix_each_acts_omen() {
    let content = small_world(json!({ "omens": six_omens() }));
    let mut setup = CampaignSetup::default();
    setup.omens = Some(vec!["e".into()]);
    let mut play = start::<Campaign>(&content, &setup, Seed(0));
    assert_eq!(labels(&view(&play)), ["e"]);
    let second = play_until(&mut play, |shown| shown["place"][0] == "Act 2");
    assert_eq!(second["stage"], "map");

    setup.omens = Some(vec!["ee".into()]);
    let refusal = Campaign::begin(&content, &setup, Seed(0)).err().unwrap();
    assert_eq!(
        refusal.to_string(),
        r#"no omen is called "ee"; did you mean "e"?"#
    );
}

#[test]
fn a_tier_has_the_hardships_below_it_and_can_add_a_bane_with_no_boon() {
    let mut fewer = hooking("campaign.omen", "add", -1.0);
    (fewer["id"], fewer["number"]) = (json!("fewer"), json!(1));
    let mut second = hooking("campaign.extra_banes", "add", 1.0);
    (second["id"], second["number"]) = (json!("second"), json!(2));
    let content = small_world(json!({ "omens": six_omens(), "tiers": [second, fewer] }));
    assert_eq!(
        start::<Campaign>(&content, &at_tier(0), Seed(0))
            .legal()
            .len(),
        3
    );
    let refusal = Campaign::begin(&content, &at_tier(3), Seed(0))
        .err()
        .unwrap();
    assert_eq!(refusal.to_string(), "there is no tier 3; the highest is 2");

    let mut play = start::<Campaign>(&content, &at_tier(2), Seed(0));
    let offered = view(&play);
    assert_eq!(labels(&offered).len(), 2);
    choose(&mut play, 0);
    play = reloaded(&play, &content, &at_tier(2));
    assert_eq!(labels(&view(&play)), labels(&offered)[1..]);
    choose(&mut play, 0);
    let fight = play_until(&mut play, |shown| shown["stage"] == "fight");
    assert_eq!(fight["enemies"][0]["hp"], 40);
    assert_eq!(fight["player"]["omens"][1]["boon"], Value::Null);
    let hardships = items(&fight["player"]["hardships"]).iter();
    assert_eq!(
        Vec::from_iter(hardships.map(|it| &it["name"])),
        ["fewer", "second"]
    );
}

#[test]
fn hooks_change_what_a_fight_leaves() {
    let mut hooks = vec![
        hooking("campaign.relic", "add", 1.0),
        hooking("campaign.offer.upgrade", "set", 100.0),
        hooking("campaign.item_chance", "set", 100.0),
    ];
    hooks.iter_mut().for_each(|it| *it = it["hooks"][0].take());
    let content = small_world(json!({ "hooks": hooks }));
    let mut play = reach(&content, "Elite", |shown| shown["place"][2] == "Elite");
    let relics = |shown: &Value| items(&shown["player"]["relics"]).len();
    let before = relics(&view(&play));
    play_until(&mut play, |shown| shown["stage"] == "choice");
    choose(&mut play, 0);
    choose(&mut play, 0);
    assert_eq!(relics(&view(&play)), before + 2);
    let cards = play_until(&mut play, |shown| shown["options"][0]["card"].is_object());
    assert_eq!(cards["options"][0]["card"]["upgraded"], true);
    assert_eq!(items(&cards["player"]["items"]).len(), 3);
}

#[test]
fn two_boss_relics_are_picked_from_one_lot_however_few_there_are() {
    let crown = |id| json!({ "id": id, "rarity": "boss" });
    let content = small_world(json!({
        "hooks": [{ "hook": "campaign.relic", "match": { "kind": "boss" }, "add": { "amount": 1 } }],
        "relics": [crown("gold"), crown("iron"), crown("tin")],
    }));
    let mut play = reach(&content, "Fight", |shown| {
        shown["options"][0]["kind"] == "relic"
    });
    let first = view(&play);
    choose(&mut play, 0);
    assert_eq!(labels(&first).len(), 4);
    assert_eq!(labels(&view(&play)), labels(&first)[1..]);
}

#[test]
fn the_map_names_no_relic_for_an_elite_that_will_leave_none() {
    let mut barren = omen("barren");
    barren["bane"] = hooking("campaign.relic", "set", 0.0);
    let mut play = reach(&small_world(json!({ "omens": [barren] })), "Elite", |_| {
        true
    });
    let with_relics = |shown: &Value| {
        let rooms = items(&shown["map"]["ahead"])
            .iter()
            .filter(|it| !it["relic"].is_null());
        BTreeSet::from_iter(rooms.map(|it| it["kind"].as_str().unwrap().to_owned()))
    };
    assert_eq!(
        Vec::from_iter(with_relics(&view(&play))),
        ["elite", "treasure"]
    );
    choose(&mut play, 0);
    assert_eq!(Vec::from_iter(with_relics(&view(&play))), ["treasure"]);
    let is_an_elite = |offer: &&Value| offer["label"] == "Elite";
    let elite_in = |shown: &Value| {
        shown["options"]
            .as_array()?
            .iter()
            .find(is_an_elite)
            .cloned()
    };
    let offered = play_until(&mut play, |shown| elite_in(shown).is_some());
    let detail = elite_in(&offered).unwrap()["detail"].to_string();
    assert!(
        detail.contains("A hard fight, for gold and a card."),
        "{detail}"
    );
}

#[test]
fn a_bot_weighs_what_an_omen_does_in_fights_and_outside_them() {
    let nothing = hooking("campaign.rest", "add", 0.0);
    let bleeding = json!({ "triggers": [{ "on": "combat_start", "effects": [{ "type": "lose_hp", "amount": 9 }] }] });
    let pairs = [
        (&bleeding, &nothing),
        (&nothing, &hooking("campaign.relic", "add", 1.0)),
        (&hooking("campaign.price", "mul", 2.0), &nothing),
        (&nothing, &hooking("campaign.item_chance", "set", 100.0)),
        (&hooking("campaign.rest", "mul", 0.5), &nothing),
    ];
    for (bane, boon) in pairs {
        let plain = json!({ "id": "plain", "bane": nothing, "boon": nothing });
        let content =
            small_world(json!({ "omens": [plain, { "id": "other", "bane": bane, "boon": boon }] }));
        let wanted = if *bane == nothing { "other" } else { "plain" };
        for seed in (0..4).map(Seed) {
            let play = start::<Campaign>(&content, &CampaignSetup::default(), seed);
            let Some(HeroCommand::Choose { option }) = hint(&play) else {
                panic!("no omen was chosen");
            };
            assert_eq!(labels(&view(&play))[option], wanted, "{bane} {boon}");
        }
    }
}

#[test]
fn a_bot_goes_round_the_fight_that_the_map_says_will_hurt() {
    let bite = json!([{ "id": "bite", "effects": [{ "type": "damage", "amount": 20 }] }]);
    let content = small_world(json!({
        "turn_enemies": [
            { "id": "rat", "hp": 10, "moves": [{ "id": "nip", "effects": [] }] },
            { "id": "wolf", "hp": 500, "moves": bite },
        ],
        "encounters": [{ "id": "rats", "enemies": ["rat"] }, { "id": "wolves", "enemies": ["wolf"] }],
        "acts": [{ "id": "short", "number": 1, "floors": 3 }],
    }));
    for seed in (0..8).map(Seed) {
        let mut play = start::<Campaign>(&content, &CampaignSetup::default(), seed);
        play.dispatch(Seat::FIRST, hint(&play).unwrap()).unwrap();
        assert_eq!(view(&play)["enemies"][0]["name"], "rat");
    }
}

#[test]
fn a_boss_is_shown_with_the_hardships_that_bear_on_it() {
    let shown = view(&start::<Campaign>(
        &Arc::new(Content::shipped()),
        &at_tier(10),
        Seed(0),
    ));
    let notes = items(&shown["map"]["boss_profiles"][0]["notes"]).iter();
    let headings: Vec<&Value> = notes.map(|note| &note[0]).collect();
    assert_eq!(headings[..3], ["Old Scores", "Not Yet", "At Table 1"]);
}

#[test]
fn the_game_ships_its_omens_tiers_and_items_and_every_tier_can_begin() {
    assert!(shipped_ids("omens").len() >= 24);
    assert!(shipped_ids("items").len() >= 25);
    let content = Arc::new(Content::shipped());
    for tier in 0..=10 {
        let shown = view(&start::<Campaign>(&content, &at_tier(tier), Seed(0)));
        let hardships = shown["player"]["hardships"].as_array().map_or(0, Vec::len);
        assert_eq!(hardships, tier as usize);
    }
}
