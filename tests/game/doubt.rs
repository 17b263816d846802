//! A forecast with too many outcomes to try still says nothing false, on generated cards and
//! enemies.

use forewarned::combat::{Estimate, Event, FighterForecast, FighterId, Figure};
use forewarned::kits::cards::CardFight;
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, HeroEvent, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Seat};
use serde_json::{Value, json};

use crate::forecast::{allows, check_forecast, hits_and_blocks};
use crate::support::{Random, content_of, shipped_with, start, view};

const TARGETS: [&str; 7] = [
    "random_enemy",
    "random_enemy",
    "target",
    "self",
    "all_enemies",
    "all",
    "weakest_ally",
];
const STATUSES: [&str; 7] = [
    "vulnerable",
    "strength",
    "poison",
    "thorns",
    "dazed",
    "shelled",
    "spiteful",
];

fn reading(random: &mut Random) -> Value {
    json!({"of": random.pick(&TARGETS), "stat": random.pick(&["hp", "block", "count"]), "mul": 0.2})
}

fn effect(random: &mut Random) -> Value {
    let amount = if random.below(5) == 0 {
        reading(random)
    } else {
        json!(1 + random.below(4))
    };
    let mut effect = match random.below(14) {
        0 => return json!({"type": "summon", "enemy": "mite"}),
        1 => return json!({"type": "draw", "amount": 1}),
        2 => return json!({"type": "discard", "amount": 1, "only": "attack"}),
        3 => json!({"type": "remove_status", "status": random.pick(&STATUSES)}),
        4..=6 => {
            json!({"type": "apply_status", "status": random.pick(&STATUSES), "stacks": amount})
        }
        _ => {
            let types = ["damage", "damage", "damage", "block", "heal", "lose_hp"];
            json!({"type": random.pick(&types), "amount": amount})
        }
    };
    effect["target"] = json!(random.pick(&TARGETS));
    if effect["target"] == "random_enemy" {
        effect["times"] = json!(14);
    }
    if random.below(6) == 0 {
        effect["if"] = json!({"value": reading(random), "atLeast": 3});
    }
    effect
}

fn pack(random: &mut Random) -> Value {
    let mut effects = || {
        (0..=random.below(3))
            .map(|_| effect(random))
            .collect::<Value>()
    };
    let cards = ["a", "b", "c", "d"].map(|id| {
        json!({
            "id": id,
            "type": "attack",
            "rarity": "special",
            "cost": 1,
            "effects": effects(),
        })
    });
    let mut enemy = |id: &str, hp: [u32; 2]| {
        json!({
            "id": id,
            "hp": hp,
            "moves": [{"id": "one", "effects": effects()}, {"id": "two", "effects": effects()}],
        })
    };
    let events = [
        "killed",
        "damaged",
        "card_discarded",
        "card_drawn",
        "turn_end",
    ];
    let jab = json!([{"type": "damage", "amount": 2}]);
    let friend = json!({
        "id": "call",
        "type": "skill",
        "rarity": "special",
        "cost": 0,
        "keywords": ["innate", "exhaust"],
        "effects": [{"type": "summon", "enemy": "mite", "times": 2}],
    });
    json!({
        "heroes": [{"id": "hero", "health": 90, "deck": ["a", "b", "c", "d", "a", "b", "call"]}],
        "cards": cards.into_iter().chain([friend]).collect::<Value>(),
        "turn_enemies": [enemy("rat", [8, 16]), enemy("ox", [30, 50]), enemy("mite", [3, 60])],
        "turn_statuses": [
            {"id": "dazed", "decay": "turn_end"},
            {"id": "shelled"},
            {
                "id": "spiteful",
                "triggers": [{"on": random.pick(&events), "every": 2, "effects": jab}],
            },
        ],
        "hooks": [
            {"hook": "turns.move", "has": {"actor": "dazed"}, "cancel": true},
            {"hook": "turns.hit", "has": {"target": "shelled"}, "max": {"amount": 1}},
        ],
    })
}

/// Each of a fighter's own hits is one that some figure allows.
/// Returns whether there were hits and all figures were known, so that the check meant something.
fn check_hits(figures: &[Option<Figure>], actor: FighterId, events: &[Event<HeroEvent>]) -> bool {
    let amounts: Vec<Estimate> = figures
        .iter()
        .flatten()
        .filter_map(|figure| figure.amount)
        .collect();
    let hits = hits_and_blocks(actor, events).0;
    assert!(
        hits.iter()
            .all(|hit| amounts.iter().any(|amount| amount.contains(*hit))),
        "{figures:?} {hits:?}"
    );
    !hits.is_empty() && !amounts.contains(&Estimate::Unknown)
}

#[test]
fn what_is_known_in_spite_of_the_draws_happens() {
    let mut known_hits = 0;
    let mut known_healths = 0;
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let pack = pack(&mut random);
        let setup = EncounterSetup::against(Opponents::Enemies(
            ["rat", "ox", "rat"].map(String::from).into(),
        ));
        let mut play = start::<Encounter>(&content_of(&pack), &setup, Seed(seed));
        let mut choices = Vec::new();
        while play.game().result().is_none() && play.journal_len() < 12 {
            play.game()
                .choices(&play.context(), Seat::FIRST, &mut choices);
            let before = play.game().cards().unwrap().clone();
            let command = random.pick(&choices);
            // It is printed only if the test fails.
            println!("seed {seed}, {command:?}");
            let events = play.dispatch(Seat::FIRST, command).unwrap();
            let forecast = match command {
                HeroCommand::Play { card, target } => before.forecast_play(card, target),
                _ => before.forecast_end_turn(),
            };
            let is_known = |fighter: &FighterForecast| fighter.hp != Estimate::Unknown;
            if forecast.fates.iter().all(is_known) {
                continue;
            }
            check_forecast(&forecast, &before, play.game().cards().unwrap(), &events);
            known_healths += usize::from(forecast.fates.iter().any(is_known));
            known_hits += usize::from(check_hits(&forecast.figures, FighterId::HERO, &events));
            for shown in &forecast.moves {
                let moved = events.iter().any(|event| match event {
                    Event::Moved { actor, .. } => *actor == shown.actor,
                    _ => false,
                });
                assert!(allows(shown.plays, moved), "{shown:?}");
                known_hits += usize::from(check_hits(&shown.figures, shown.actor, &events));
            }
        }
    }
    assert!(known_hits > 200, "{known_hits}, {known_healths}");
    assert!(known_healths > 200, "{known_hits}, {known_healths}");
}

#[test]
fn a_move_that_a_rule_may_put_in_is_not_named_where_the_forecast_loses_track() {
    let bows = json!({"stat": "events", "on": "move_played", "match": {"move": "bow"}});
    let rule = json!({
        "if": [{"value": {"between": [1, 2]}, "equals": 1}, {"value": bows, "atMost": 0}],
        "move": "bow",
    });
    let pack = json!({"turn_enemies": [{
        "id": "mourner",
        "hp": 99,
        "moves": [{"id": "bow", "effects": []}, {"id": "weep", "effects": []}],
        "pattern": {"moves": ["weep"], "rules": [rule]},
    }]});
    let content = shipped_with(&[&pack.to_string()]);
    let setup = EncounterSetup::against(Opponents::Enemies(vec!["mourner".into()]));
    let mut play = start::<Encounter>(&content, &setup, Seed(1));
    for _ in 0..12 {
        let named = view(&play)["enemies"][0]["plan"][0]["name"].clone();
        play.dispatch(Seat::FIRST, HeroCommand::EndTurn).unwrap();
        let came = &view(&play)["enemies"][0]["intent"]["name"];
        assert!(named == "?" || named == *came, "{named}, then {came}");
    }
}
