//! Work is counted, so content that does a great deal costs a bot or a view no more than a fixed
//! amount.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use forewarned::bots::{Advised, Bot, Skill};
use forewarned::combat::{Combat, Context, Event, Rules, Start};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Campaign, CampaignSetup, Encounter, Skirmish, Versus};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Persist, Seat};
use serde_json::{Value, json};

use crate::start;

const ECHO_LOOP: &str = include_str!("../faults/echo-loop.json");

fn echoing(more: &Value) -> Arc<Content> {
    let packs = [
        Pack::shipped(),
        Pack::from_text("echo", ECHO_LOOP),
        Pack::from_text("more", &more.to_string()),
    ];
    Arc::new(Content::load(packs).unwrap())
}

/// Without a budget, these would play thousands of commands that each run to the limit, and take
/// many minutes.
fn bots_answer<G: Persist + Advised>(content: &G::Rules, setup: Value) {
    let mut play = start::<G>(content, setup, Seed(1));
    for skill in [Skill::Greedy, Skill::Search] {
        let seat = play.active_players().iter().next().unwrap();
        let command = Bot::new(Seed(1))
            .choose(skill, play.game(), &play.context(), seat)
            .unwrap();
        play.dispatch(seat, command).unwrap();
    }
}

#[test]
fn every_bot_answers_where_each_hit_sets_off_an_endless_echo() {
    let hit = json!([{"type": "damage", "amount": 1}]);
    let moves = ["a", "b", "c"].map(|id| json!({"id": id, "range": 9, "effects": hit}));
    let stances = ["strike", "guard", "trick"]
        .map(|id| json!({"id": id, "stance": id, "cost": 0, "effects": hit}));
    let content = echoing(&json!({
        "units": [{"id": "loud", "hp": 50, "start": {"echo": 1}, "moves": moves}],
        "maps": [{
            "id": "cave",
            "hero": "loud",
            "allies": {"a": "loud"},
            "enemies": {"e": "loud"},
            "rows": ["@..e", "a..e"],
        }],
        "champions": [{"id": "loud", "hp": 50, "start": {"echo": 1}, "moves": stances}],
    }));
    for hero in ["lookout", "gambler"] {
        bots_answer::<Encounter>(
            &content,
            json!({"opponents": {"enemies": ["d", "d"]}, "hero": hero}),
        );
    }
    bots_answer::<Skirmish>(&content, json!({"map": "cave"}));
    for simultaneous in [false, true] {
        bots_answer::<Versus>(
            &content,
            json!({"simultaneous": simultaneous, "champions": ["loud", "loud"]}),
        );
    }
}

#[test]
fn a_bot_weighs_a_reward_against_such_a_fight_in_bounded_time() {
    let content =
        echoing(&json!({"encounters": [{"id": "din", "kind": "elite", "enemies": ["d", "d"]}]}));
    let mut play = start::<Campaign>(&content, json!(CampaignSetup::default()), Seed(1));
    let mut bot = Bot::new(Seed(1));
    let mut phases = Vec::new();
    while phases.last() != Some(&"reward") {
        phases.push(play.game().phase().name());
        let command = bot
            .choose(Skill::Greedy, play.game(), &play.context(), Seat::FIRST)
            .unwrap();
        play.dispatch(Seat::FIRST, command).unwrap();
    }
    assert!(phases.contains(&"fight"));
}

#[test]
fn the_previews_of_one_view_share_a_budget_and_those_past_it_claim_nothing() {
    let setup = json!({
        "opponents": {"enemies": ["d", "d", "d", "d", "d", "d"]},
        "deck": ["cut", "sunder", {"upgraded": "cut"}],
    });
    let play = start::<Encounter>(&echoing(&json!({})), setup, Seed(1));
    let view = json!(play.view(None));
    let hit = |card: usize, target: usize| {
        &view["hand"][card]["previews"][target]["forecast"]["fates"][target + 1]["hit"]
    };
    assert!(hit(0, 0).is_number(), "{}", hit(0, 0));
    assert!(hit(2, 5).is_null(), "{}", hit(2, 5));
}

/// A fight against six slimes, and how many effects have been run in it and in its clones.
fn counted(pack: &Value) -> (Combat, Arc<AtomicU64>) {
    let mut rules = Rules::new(echoing(pack).definitions().clone(), ());
    let count = Arc::new(AtomicU64::new(0));
    let counter = count.clone();
    rules.on("turns.effect", move |_, _| {
        counter.fetch_add(1, Ordering::Relaxed);
    });
    let mut combat = Combat::new(rules.into(), (), Seed(1));
    combat.start(&Start::new(["slime"; 6])).unwrap();
    (combat, count)
}

#[test]
fn a_forecast_counts_the_work_that_makes_no_event() {
    let pack: Value = serde_json::from_str(include_str!("../faults/silent-work.json")).unwrap();
    let written = &pack["cards"][0]["effects"];
    let (combat, count) = counted(&json!({}));
    let effects = combat.scene().definitions().effects(written).unwrap();
    combat.forecast(|scope| scope.apply(&effects, Context::default()).unwrap());
    let length = written.as_array().unwrap().len() as u64;
    assert!(
        count.load(Ordering::Relaxed) <= 2 * length,
        "it ran {count:?} effects"
    );
}

#[test]
fn hooks_that_do_nothing_count_towards_the_limit_of_a_command() {
    let idle = json!({"hook": "turns.hit", "match": {"attack": false}, "add": {"amount": 1}});
    let (mut combat, _) = counted(&json!({"hooks": vec![idle; 2000]}));
    let hail = json!({"type": "damage", "amount": 0, "target": "all_enemies", "times": 1000});
    let many = Value::from(vec![hail; 10]);
    let effects = combat.scene().definitions().effects(&many).unwrap();
    combat.apply(&effects, Context::default()).unwrap();
    let events = combat.take_events();
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Runaway { .. }))
    );
}
