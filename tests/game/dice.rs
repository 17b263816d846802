//! Dice: slots, uses, rerolls and undo, and that each preview is what then happens.

use forewarned::kits::SavedPiece;
use forewarned::modes::{Campaign, CampaignSetup, Encounter, EncounterSetup, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Entry, Game, Match};
use serde_json::{Value, json};

use crate::audit::{check_fates, forecast_for};
use crate::support::{
    Random, content_of, find_by, items, send_json, shipped_ids, shipped_with, start, tangle,
    tangled_fight, view, with,
};

/// A fight against a post, with one piece of gear that deals X, and these dice on the table.
fn table(gear: Value, dice: &[u8]) -> Match<Encounter> {
    let defaults = json!({
        "id": "it",
        "type": "attack",
        "rarity": "common",
        "effects": [{"type": "damage", "amount": "x"}],
    });
    let pack = json!({
        "gear": [with(defaults, gear)],
        "heroes": [{"id": "roller", "energy": 1, "gear": ["it"]}],
        "turn_enemies": [{"id": "post", "hp": 99, "moves": [{"id": "stand", "effects": []}]}],
    });
    let content = content_of(&pack);
    let setup = EncounterSetup::against(Opponents::Enemies(vec!["post".into()]));
    let play = start::<Encounter>(&content, &setup, Seed(1));
    let mut saved = json!(play.save(&setup, Seed(1)));
    saved["snapshot"]["fight"]["tray"]["dice"] = json!(dice);
    Match::load(&content, serde_json::from_value(saved).unwrap()).unwrap()
}

fn send(play: &mut Match<Encounter>, command: Value) -> String {
    send_json(play, "p1", &command)
}

/// Puts the dice at these places into the gear, aimed at the post.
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
        let bonus = 10;
        let play = table(json!({"slots": slots, "bonus": bonus}), &[6, 3, 3, 2]);
        let mut sums_dealt = Vec::new();
        for usage in items(&view(&play)["gear"][0]["uses"]) {
            let mut play = play.clone();
            let command = json!({"type": "use", "gear": 0, "dice": usage["dice"], "target": "e1"});
            assert_eq!(send(&mut play, command), "ok");
            let damage = 99 - view(&play)["enemies"][0]["hp"].as_i64().unwrap();
            sums_dealt.push(damage - bonus);
        }
        assert_eq!(sums_dealt, sums, "{slots}");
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
fn a_countdown_lasts_between_turns_and_works_at_zero_with_the_pips_to_spare() {
    let gear = json!({"slots": ["any"], "uses": 2, "countdown": 6, "bonus": 10});
    let mut play = table(gear, &[4, 5, 2]);
    let nearer = json!({"type": "use", "gear": 0, "dice": [0]});
    assert_eq!(send(&mut play, put(&[0])), "takes_no_target");
    let printed = "Deal X+10 damage.";
    let shown = view(&play);
    let usage = find_by(&shown["gear"][0]["uses"], "dice", &json!([0])).unwrap();
    assert_eq!(usage["text"], format!("6→2. At 0: {printed}"));
    assert_eq!(send(&mut play, nearer.clone()), "ok");
    assert_eq!(view(&play)["enemies"][0]["hp"], 99);

    let mut waiting = play.clone();
    send(&mut waiting, json!({"type": "end_turn"}));
    assert_eq!(view(&waiting)["gear"][0]["to_go"], 2);

    assert_eq!(send(&mut play, nearer), "needs_target");
    assert_eq!(send(&mut play, put(&[0])), "ok");
    assert_eq!(view(&play)["enemies"][0]["hp"], 99 - 13);
    assert_eq!(view(&play)["gear"][0]["to_go"], 6);
}

#[test]
fn a_power_counts_down_over_several_turns_and_works_once() {
    let gear = json!({"slots": ["any"], "type": "power", "countdown": 7});
    let mut play = table(gear, &[6]);
    let end_turn = json!({"type": "end_turn"});
    let commands = [
        json!({"type": "use", "gear": 0, "dice": [0]}),
        end_turn.clone(),
        put(&[0]),
        end_turn,
        put(&[0]),
    ];
    let answers = commands.map(|command| send(&mut play, command));
    assert_eq!(answers, ["ok", "ok", "ok", "ok", "used_up"]);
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
    assert!(play.undo());
    assert!(!play.undo());
    assert_eq!(view(&play), rolled);
}

/// The gambler with some of the shipped gear, plain and upgraded, against enemies full of hooks and
/// triggers. Counting `number` up goes through each piece of gear, first plain and then upgraded.
pub fn gambler_fight(random: &mut Random, number: usize) -> EncounterSetup {
    let mut setup = tangled_fight(random);
    let ids = shipped_ids("gear");
    let piece = |id: String| {
        if number.is_multiple_of(2) {
            SavedPiece::Plain(id)
        } else {
            SavedPiece::Upgraded { upgraded: id }
        }
    };
    let featured = ids[number / 2 % ids.len()].clone();
    let gear = [
        featured,
        "cosh".into(),
        random.pick(&ids),
        random.pick(&ids),
    ];
    setup.deck = Some(gear.map(piece).into());
    setup.hero = Some("gambler".into());
    setup
}

#[test]
fn what_is_previewed_or_forecast_happens() {
    let content = tangle();
    let mut random = Random::new(0);
    let mut exact = 0;
    for number in 0..104 {
        let setup = gambler_fight(&mut random, number);
        let mut play = start::<Encounter>(&content, &setup, Seed(number as u64));
        while play.game().result().is_none() && play.turn() < 8 {
            let before = view(&play);
            let Entry { seat, command } = random.pick(&play.legal());
            let sent = json!(command);
            play.dispatch(seat, command).unwrap();
            let after = view(&play);
            let Some(forecast) = forecast_for(&before, &sent) else {
                continue;
            };
            exact += check_fates(forecast, &after, &sent);
        }
    }
    assert!(exact > 3000, "{exact}");
}

#[test]
fn a_campaign_offers_the_gambler_gear_and_makes_it_leave_a_seventh_piece_behind() {
    let pack = json!({
        "gear": [{
            "id": "doom",
            "type": "attack",
            "rarity": "starter",
            "slots": ["any"],
            "uses": 9,
            "effects": [{"type": "lose_hp", "amount": 999, "target": "all_enemies"}],
        }],
        "heroes": [{
            "id": "gambler",
            "health": 900,
            "gear": ["doom", "doom", "doom", "doom", "doom", "doom"],
        }],
    });
    let content = shipped_with(&[&pack.to_string()]);
    let mut play = start::<Campaign>(&content, &gambler_campaign(), Seed(1));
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
    assert_eq!(items(&player["deck"]).len(), 6);
    assert_eq!(player["kit"], "dice");
}

pub fn gambler_campaign() -> CampaignSetup {
    serde_json::from_value(json!({"hero": "gambler"})).unwrap()
}
