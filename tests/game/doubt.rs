//! A forecast with too many outcomes to try still says nothing false, on generated cards and
//! enemies.

use forewarned::combat::{Estimate, Event, FighterId, Figure};
use forewarned::kits::cards::CardFight;
use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, HeroEvent, Opponents};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::{Value, json};

use crate::forecast::{actions, allows, check_fates};
use crate::support::{Dice, content_of};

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

fn reading(dice: &mut Dice) -> Value {
    json!({"of": dice.pick(&TARGETS), "stat": dice.pick(&["hp", "block", "count"]), "mul": 0.2})
}

fn effect(dice: &mut Dice) -> Value {
    let amount = if dice.below(5) == 0 {
        reading(dice)
    } else {
        json!(1 + dice.below(4))
    };
    let mut effect = match dice.below(14) {
        0 => return json!({"type": "summon", "enemy": "mite"}),
        1 => return json!({"type": "draw", "amount": 1}),
        2 => return json!({"type": "discard", "amount": 1, "only": "attack"}),
        3 => json!({"type": "remove_status", "status": dice.pick(&STATUSES)}),
        4..=6 => json!({"type": "apply_status", "status": dice.pick(&STATUSES), "stacks": amount}),
        _ => {
            json!({"type": dice.pick(&["damage", "damage", "damage", "block", "heal", "lose_hp"]), "amount": amount})
        }
    };
    effect["target"] = json!(dice.pick(&TARGETS));
    if effect["target"] == "random_enemy" {
        effect["times"] = json!(14);
    }
    if dice.below(6) == 0 {
        effect["if"] = json!({"value": reading(dice), "atLeast": 3});
    }
    effect
}

fn pack(dice: &mut Dice) -> Value {
    let mut list = || (0..=dice.below(3)).map(|_| effect(dice)).collect::<Value>();
    let cards = ["a", "b", "c", "d"].map(
        |id| json!({"id": id, "type": "attack", "rarity": "special", "cost": 1, "effects": list()}),
    );
    let mut enemy = |id: &str, hp: [u32; 2]| json!({"id": id, "hp": hp, "moves": [{"id": "one", "effects": list()}, {"id": "two", "effects": list()}]});
    let jab = json!([{"type": "damage", "amount": 2}]);
    let friend = json!({"id": "call", "type": "skill", "rarity": "special", "cost": 0, "keywords": ["innate", "exhaust"],
                        "effects": [{"type": "summon", "enemy": "mite", "times": 2}]});
    json!({
        "heroes": [{"id": "hero", "health": 90, "deck": ["a", "b", "c", "d", "a", "b", "call"]}],
        "cards": cards.into_iter().chain([friend]).collect::<Value>(),
        "turn_enemies": [enemy("rat", [8, 16]), enemy("ox", [30, 50]), enemy("mite", [3, 60])],
        "turn_statuses": [
            {"id": "dazed", "decay": "turn_end"},
            {"id": "shelled"},
            {"id": "spiteful", "triggers": [{"on": dice.pick(&["killed", "damaged", "card_discarded", "card_drawn", "turn_end"]), "every": 2, "effects": jab}]},
        ],
        "hooks": [
            {"hook": "turns.move", "has": {"actor": "dazed"}, "cancel": true},
            {"hook": "turns.hit", "has": {"target": "shelled"}, "max": {"amount": 1}},
        ],
    })
}

/// Each of a fighter's own hits is one that some figure allows.
/// Says whether that took a known number.
fn check_hits(figures: &[Option<Figure>], actor: FighterId, events: &[Event<HeroEvent>]) -> bool {
    let amounts: Vec<Estimate> = figures
        .iter()
        .flatten()
        .filter_map(|figure| figure.amount)
        .collect();
    let hits = actions(actor, events).0;
    assert!(
        hits.iter()
            .all(|hit| amounts.iter().any(|amount| amount.contains(*hit))),
        "{figures:?} {hits:?}"
    );
    !hits.is_empty() && !amounts.contains(&Estimate::Unknown)
}

#[test]
fn what_is_known_in_spite_of_the_draws_happens() {
    let [mut known_hits, mut known_fates] = [0; 2];
    for seed in 0..600 {
        let mut dice = Dice::new(seed);
        let pack = pack(&mut dice);
        let setup = EncounterSetup::against(Opponents::Enemies(
            ["rat", "ox", "rat"].map(String::from).into(),
        ));
        let mut play =
            Match::new(Encounter::begin(&content_of(&pack), &setup, Seed(seed)).unwrap());
        let mut choices = Vec::new();
        while play.game().result().is_none() && play.journal_len() < 12 {
            play.game()
                .choices(&play.context(), Seat::FIRST, &mut choices);
            let before = play.game().cards().unwrap().clone();
            let command = dice.pick(&choices);
            // It is printed only if the test fails.
            println!("seed {seed}, {command:?}");
            let events = play.dispatch(Seat::FIRST, command).unwrap();
            let forecast = match command {
                HeroCommand::Play { card, target } => before.forecast_play(card, target),
                _ => before.forecast_end_turn(),
            };
            if forecast
                .fates
                .iter()
                .all(|fate| fate.hp != Estimate::Unknown)
            {
                continue;
            }
            check_fates(&forecast, &before, play.game().cards().unwrap(), &events);
            known_fates += usize::from(
                forecast
                    .fates
                    .iter()
                    .any(|fate| fate.hp != Estimate::Unknown),
            );
            known_hits += usize::from(check_hits(&forecast.figures, FighterId::HERO, &events));
            for shown in &forecast.moves {
                let moves = |event: &Event<_>| matches!(event, Event::Moved { actor, .. } if *actor == shown.actor);
                assert!(allows(shown.plays, events.iter().any(moves)), "{shown:?}");
                known_hits += usize::from(check_hits(&shown.figures, shown.actor, &events));
            }
        }
    }
    assert!(
        known_hits > 200 && known_fates > 200,
        "{known_hits}, {known_fates}"
    );
}
