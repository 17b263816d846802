//! Dice: slots, uses, rerolls and undo, and that each preview is what then happens.

use std::sync::Arc;

use forewarned::content::{Content, Pack};
use forewarned::kits::SavedPiece;
use forewarned::modes::{Campaign, CampaignSetup, Encounter, EncounterSetup, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Entry, Game, Match, Persist, Refusal};
use serde_json::{Value, json};

use crate::support::{Dice, content_of, shipped_ids, tangle};

/// A fight against a post, with one piece of gear that deals X, and these dice on the table.
fn table(gear: Value, dice: &[u8]) -> Match<Encounter> {
    let mut whole = json!({"id": "it", "type": "attack", "rarity": "common", "effects": [{"type": "damage", "amount": "x"}]});
    whole
        .as_object_mut()
        .unwrap()
        .extend(gear.as_object().unwrap().clone());
    let pack = json!({
        "gear": [whole],
        "heroes": [{"id": "roller", "energy": 1, "gear": ["it"]}],
        "turn_enemies": [{"id": "post", "hp": 99, "moves": [{"id": "stand", "effects": []}]}],
    });
    let content = content_of(&pack);
    let setup = EncounterSetup::against(Opponents::Enemies(vec!["post".into()]));
    let mut saved = json!(
        Match::new(Encounter::begin(&content, &setup, Seed(1)).unwrap()).save(&setup, Seed(1))
    );
    saved["snapshot"]["fight"]["tray"]["dice"] = json!(dice);
    Match::load(&content, serde_json::from_value(saved).unwrap()).unwrap()
}

fn view<G: Game>(play: &Match<G>) -> Value {
    json!(play.view(None))
}

fn send(play: &mut Match<Encounter>, command: Value) -> Value {
    match play.dispatch_json("p1", &command) {
        Err(Refusal::InvalidEvent(reason)) => json!(reason),
        reply => reply.map(|_| json!("ok")).unwrap(),
    }
}

fn put(dice: &[usize]) -> Value {
    json!({"type": "use", "gear": 0, "dice": dice, "target": "e1"})
}

#[test]
fn each_slot_takes_the_dice_that_it_names_and_x_is_their_sum() {
    for (slots, sums) in [
        (json!(["any"]), vec![6, 3, 3, 2]),
        (json!(["odd"]), vec![3, 3]),
        (json!(["even"]), vec![6, 2]),
        (json!([{"atMost": 3}]), vec![3, 3, 2]),
        (json!([{"atLeast": 4}]), vec![6]),
        (json!(["any", "same"]), vec![6]),
        (json!(["any", "next"]), vec![5, 5]),
        (json!(["any", "same", "same"]), vec![]),
    ] {
        let play = table(json!({"slots": slots, "bonus": 10}), &[6, 3, 3, 2]);
        let dealt = |held: &Value| {
            let mut play = play.clone();
            assert_eq!(
                send(
                    &mut play,
                    json!({"type": "use", "gear": 0, "dice": held["dice"], "target": "e1"})
                ),
                "ok"
            );
            89 - view(&play)["enemies"][0]["hp"].as_i64().unwrap()
        };
        assert_eq!(
            view(&play)["gear"][0]["uses"]
                .as_array()
                .unwrap()
                .iter()
                .map(dealt)
                .collect::<Vec<_>>(),
            sums,
            "{slots}"
        );
    }
}

#[test]
fn gear_comes_back_each_turn_and_a_power_does_not() {
    for (kind, next_turn) in [("attack", "ok"), ("power", "used_up")] {
        let mut play = table(
            json!({"slots": ["any"], "uses": 2, "type": kind}),
            &[1, 2, 3],
        );
        let commands = [
            put(&[3]),
            put(&[0, 1]),
            put(&[0]),
            put(&[0]),
            put(&[0]),
            json!({"type": "end_turn"}),
            put(&[0]),
        ];
        assert_eq!(
            commands.map(|command| send(&mut play, command)),
            [
                "no_such_die",
                "no_fit",
                "ok",
                "ok",
                "used_up",
                "ok",
                next_turn
            ]
        );
    }
}

#[test]
fn a_reroll_costs_energy_and_undo_stops_at_it() {
    let mut play = table(json!({"slots": ["any"], "uses": 3}), &[1, 2, 3]);
    let reroll = json!({"type": "reroll", "die": 0});
    assert_eq!(
        [put(&[2]), reroll.clone(), reroll].map(|command| send(&mut play, command)),
        ["ok", "ok", "not_enough_energy"]
    );
    let rolled = view(&play);
    send(&mut play, put(&[0]));
    assert_eq!(
        (play.undo(), play.undo(), view(&play)),
        (true, false, rolled)
    );
}

/// The gambler with some of the shipped gear, plain and upgraded, against enemies full of hooks and
/// triggers.
pub fn gamble(dice: &mut Dice, number: usize) -> EncounterSetup {
    let mut setup = crate::support::tangled_fight(dice);
    let ids = shipped_ids("gear");
    let piece = |id: String| {
        if number.is_multiple_of(2) {
            SavedPiece::Plain(id)
        } else {
            SavedPiece::Upgraded { upgraded: id }
        }
    };
    setup.deck = Some(
        [
            ids[number / 2 % ids.len()].clone(),
            "cosh".into(),
            dice.pick(&ids),
            dice.pick(&ids),
        ]
        .map(piece)
        .into(),
    );
    setup.hero = Some("gambler".into());
    setup
}

#[test]
fn what_is_previewed_or_forecast_happens() {
    let content = tangle();
    let mut dice = Dice::new(0);
    let mut exact = 0;
    for number in 0..104 {
        let mut play = Match::new(
            Encounter::begin(&content, &gamble(&mut dice, number), Seed(number as u64)).unwrap(),
        );
        while play.game().result().is_none() && play.turn() < 8 {
            let shown = view(&play);
            let Entry { seat, command } = dice.pick(&play.legal());
            let sent = json!(command);
            play.dispatch(seat, command).unwrap();
            let after = view(&play);
            let find = |list: &Value, key: &str| {
                list.as_array()
                    .unwrap()
                    .iter()
                    .find(|one| one[key] == sent[key])
                    .unwrap()
                    .clone()
            };
            let forecast = match sent["type"].as_str().unwrap() {
                "use" => {
                    let held = find(
                        &shown["gear"][sent["gear"].as_u64().unwrap() as usize]["uses"],
                        "dice",
                    );
                    find(&held["previews"], "target")["forecast"].take()
                }
                "end_turn" => shown["end_turn"].clone(),
                _ => continue,
            };
            for fighter in after["enemies"]
                .as_array()
                .into_iter()
                .flatten()
                .chain(after.get("hero"))
            {
                let Some(fate) = forecast["fates"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(|fate| fate["id"] == fighter["id"])
                else {
                    continue;
                };
                for key in ["hp", "block"] {
                    let within = |ends: &Vec<Value>| {
                        (ends[0].as_u64()..=ends[1].as_u64()).contains(&fighter[key].as_u64())
                    };
                    assert!(
                        fate[key] == fighter[key] || fate[key].as_array().is_some_and(within),
                        "{sent}: {fate} {fighter}"
                    );
                    exact += usize::from(fate[key] == fighter[key]);
                }
            }
        }
    }
    assert!(exact > 3000, "{exact}");
}

#[test]
fn a_campaign_offers_the_gambler_gear_and_makes_it_leave_a_seventh_piece_behind() {
    let pack = json!({
        "gear": [{"id": "doom", "type": "attack", "rarity": "starter", "slots": ["any"], "uses": 9,
                  "effects": [{"type": "lose_hp", "amount": 999, "target": "all_enemies"}]}],
        "heroes": [{"id": "gambler", "health": 900, "gear": ["doom", "doom", "doom", "doom", "doom", "doom"]}],
    });
    let content = Arc::new(
        Content::load([Pack::shipped(), Pack::from_text("pack", &pack.to_string())]).unwrap(),
    );
    let mut play = Match::new(Campaign::begin(&content, &gambler(), Seed(1)).unwrap());
    let mut step = || {
        let Entry { seat, command } = play.legal().remove(0);
        play.dispatch(seat, command).unwrap();
        view(&play)
    };
    let reward = std::iter::repeat_with(&mut step)
        .find(|view| view["title"] == "Victory")
        .unwrap();
    assert!(
        reward["options"][0]["card"]["slots"].is_string(),
        "{reward}"
    );
    assert_eq!(step()["title"], "Abandon a piece of gear");
    let player = step()["player"].take();
    assert_eq!(
        (player["deck"].as_array().unwrap().len(), &player["kit"]),
        (6, &json!("dice"))
    );
}

pub fn gambler() -> CampaignSetup {
    serde_json::from_value(json!({"hero": "gambler"})).unwrap()
}
