//! The report on a small pack, with things planted in it whose worth is known.

use std::sync::{Arc, LazyLock};

use rayon::ThreadPoolBuilder;
use serde_json::{Value, json};

use super::{CardReport, Outlier, Row, Unit};
use crate::bots::{Simulation, Skill};
use crate::content::{Content, Pack};
use crate::modes::{Campaign, CampaignSetup};
use crate::rng::Seed;
use crate::turns::Persist;

fn card(id: &str, rarity: &str, cost: u32, effects: Value) -> Value {
    json!({"id": id, "type": "skill", "rarity": rarity, "cost": cost, "effects": effects})
}

fn damage(amount: u32) -> Value {
    json!({"type": "damage", "amount": amount})
}

fn cards() -> Value {
    let block = |amount: u32| json!({"type": "block", "amount": amount});
    let later = |effect: Value| json!({"type": "later", "effects": [effect]});
    let common = |id, effect: Value| card(id, "common", 1, json!([effect]));
    json!([
        card("jab", "starter", 1, json!([damage(6)])),
        card("duck", "starter", 1, json!([block(5)])),
        card("ruin", "rare", 0, json!([damage(99)])),
        card("blank", "common", 1, json!([])),
        common("now", damage(14)),
        common("soon", later(damage(14))),
        common("poke", damage(8)),
        common("hide", block(9)),
        common("stall", json!({"type": "stall"})),
        common("redirect", json!({"type": "redirect"})),
        common("postpone", json!({"type": "postpone"})),
        card("hurry", "common", 0, json!([{"type": "hurry"}])),
        card("unseen", "special", 1, json!([damage(9)])),
    ])
}

fn pack() -> Value {
    let blow = |id, amount| json!({"id": id, "effects": [damage(amount)]});
    let enemy = |id, hp: u32, light, heavy| {
        let moves = [blow("light", light), blow("heavy", heavy)];
        json!({"id": id, "hp": hp, "moves": moves, "pattern": {"moves": ["light", "heavy"]}})
    };
    let encounter =
        |id, act: u32, kind, enemy| json!({"id": id, "act": act, "kind": kind, "enemies": [enemy]});
    let at_the_start = |effect: Value| json!([{"on": "combat_start", "effects": [effect]}]);
    let more_gold = |amount: u32| json!([{"hook": "campaign.gold", "add": {"amount": amount}}]);
    let omen = |id, bane: Value, boon: Value| json!({"id": id, "bane": bane, "boon": boon});
    let nothing = json!({"hooks": more_gold(0)});
    let mut late = omen("late", nothing.clone(), nothing.clone());
    late["acts"] = json!([2]);
    let fatal = json!({"triggers": at_the_start(json!({"type": "lose_hp", "amount": 110}))});
    let gear = |id, rarity, times: u32| {
        let effects = json!([{"type": "damage", "amount": "x", "times": times}]);
        json!({"id": id, "type": "attack", "rarity": rarity, "slots": ["any"], "effects": effects})
    };
    json!({
        "heroes": [
            {"id": "dealer", "health": 200,
             "deck": ["jab", "jab", "jab", "jab", "jab", "duck", "duck", "duck", "duck", "duck"]},
            {"id": "roller", "health": 200, "energy": 1, "dice": 3, "gear": ["club", "club", "club"]},
        ],
        "cards": cards(),
        "gear": [gear("club", "starter", 1), gear("stick", "common", 1), gear("flail", "rare", 9)],
        "turn_enemies": [enemy("rat", 55, 6, 16), enemy("ogre", 90, 8, 22)],
        "encounters": [
            encounter("rats", 1, "normal", "rat"),
            encounter("gate", 1, "boss", "ogre"),
            encounter("more_rats", 2, "normal", "rat"),
            encounter("keep", 2, "boss", "ogre"),
        ],
        "acts": [{"id": "one", "number": 1, "floors": 4}, {"id": "two", "number": 2, "floors": 3}],
        "relics": [
            {"id": "purse", "hooks": more_gold(50)},
            {"id": "salve", "triggers": [{"on": "combat_won", "effects": [{"type": "heal", "amount": 3}]}]},
            {"id": "tithe", "triggers": [{"on": "killed", "effects": [{"type": "action", "gold": 5}]}]},
        ],
        "items": [
            {"id": "bandage", "effects": [{"type": "heal", "amount": 5}]},
            {"id": "glue", "effects": [{"type": "stall"}]},
        ],
        "omens": [
            omen("doom", fatal, nothing.clone()),
            omen("calm", nothing.clone(), nothing),
            late,
        ],
    })
}

fn report_on(pack: &Value, hero: &str, runs: u64, threads: usize) -> CardReport {
    let content = Content::load([Pack::from_text("planted", &pack.to_string())]).unwrap();
    let setup = CampaignSetup {
        hero: Some(hero.into()),
        ..CampaignSetup::default()
    };
    let game = Campaign::begin(&Arc::new(content), &setup, Seed(0)).unwrap();
    let simulation = Simulation::new(Skill::Random, runs, Seed(1));
    let pool = ThreadPoolBuilder::new().num_threads(threads).build();
    let (tally, report) = pool.unwrap().install(|| simulation.report(&game, |_| {}));
    assert_eq!(tally.games, simulation.run(&game, |_| {}), "the same runs");
    report
}

static PLANTED: LazyLock<CardReport> = LazyLock::new(|| report_on(&pack(), "dealer", 40, 2));

fn row<'a>(report: &'a CardReport, id: &str) -> &'a Row {
    report.rows.iter().find(|it| it.named.id() == id).unwrap()
}

fn worth(id: &str) -> f64 {
    row(&PLANTED, id).worth.unwrap()
}

/// From 0, among the cards.
fn rank(id: &str) -> usize {
    let mut cards = PLANTED
        .rows
        .iter()
        .filter(|it| it.collection.key == "cards");
    cards.position(|it| it.named.id() == id).unwrap()
}

fn figures(report: &CardReport) -> Vec<String> {
    let line = |it: &Row| {
        format!(
            "{} {:?} {:?} {:?}",
            it.named.id(),
            it.offers,
            it.worth,
            it.interval
        )
    };
    report.rows.iter().map(line).collect()
}

#[test]
fn a_card_that_is_far_too_strong_comes_first_and_a_blank_near_the_end() {
    let first = &PLANTED.rows[0];
    assert_eq!(first.named.id(), "ruin", "{:#?}", figures(&PLANTED));
    assert_eq!(first.outlier, Some(Outlier::Strong));
    assert!(rank("blank") >= 10, "{:#?}", figures(&PLANTED));
    assert!(
        worth("blank") < 0.0,
        "it is drawn in place of a better card"
    );
    assert_eq!(row(&PLANTED, "blank").outlier, None);
}

#[test]
fn a_later_card_ranks_near_its_immediate_twin() {
    assert!(
        rank("now").abs_diff(rank("soon")) <= 2,
        "{:#?}",
        figures(&PLANTED)
    );
    let gain = |id| worth(id) - worth("blank");
    assert!(gain("soon") > 0.6 * gain("now"), "{:#?}", figures(&PLANTED));
    assert!(gain("soon") < gain("now"));
}

#[test]
fn cards_that_change_plans_are_played_for_what_they_do() {
    let all = figures(&PLANTED);
    assert!(worth("stall") > worth("hide"), "{all:#?}");
    assert!(worth("redirect") > worth("stall"), "{all:#?}");
    assert!(worth("postpone") > worth("blank"), "{all:#?}");
    // It only gives the enemy a move, so it is left in the hand.
    assert!(worth("hurry") > worth("blank") - 0.5, "{all:#?}");
}

#[test]
fn an_item_is_used_once_and_a_relic_is_told_of_the_win() {
    assert!(
        (3.5..=5.0).contains(&worth("bandage")),
        "{}",
        worth("bandage")
    );
    assert!((3.0..=16.0).contains(&worth("glue")), "{}", worth("glue"));
    assert!((2.0..=3.0).contains(&worth("salve")), "{}", worth("salve"));
}

#[test]
fn what_acts_outside_fights_is_measured_in_floors_and_listed_apart() {
    let apart = PLANTED.rows.iter().skip_while(|it| it.unit == Unit::Health);
    let mut ids: Vec<&str> = apart.map(|it| it.named.id()).collect();
    assert_eq!(ids.last(), Some(&"doom"));
    ids.sort_unstable();
    assert_eq!(ids, ["calm", "doom", "late", "purse", "tithe"]);
    let (_, high) = row(&PLANTED, "doom").interval.unwrap();
    assert!(high < -1.0, "{high}");
    assert_eq!(worth("calm"), 0.0, "both runs of a pair have the same luck");
}

#[test]
fn what_was_never_offered_is_measured_too() {
    let unseen = row(&PLANTED, "unseen");
    assert_eq!(unseen.offers.offered, 0);
    assert!(unseen.worth.unwrap() > worth("blank"));
    let calm = row(&PLANTED, "calm").offers;
    assert_eq!(calm.offered, 40, "once a run");
    assert_eq!(calm.taken + row(&PLANTED, "doom").offers.taken, 40);
}

#[test]
fn an_omen_of_an_act_that_no_run_reaches_is_marked() {
    let mut pack = pack();
    pack["heroes"][0]["health"] = json!(1);
    let report = report_on(&pack, "dealer", 3, 1);
    assert!(row(&report, "late").is_too_early);
    assert_eq!(row(&report, "late").worth, Some(0.0));
    assert!(!row(&report, "calm").is_too_early);
}

#[test]
fn the_figures_are_the_same_on_any_number_of_threads() {
    let on = |threads| figures(&report_on(&pack(), "dealer", 5, threads));
    assert_eq!(on(1), on(3));
}

#[test]
fn a_hero_with_dice_has_its_gear_measured() {
    let report = report_on(&pack(), "roller", 6, 2);
    let flail = &report.rows[0];
    assert_eq!((flail.collection.key, flail.named.id()), ("gear", "flail"));
    assert!(flail.interval.unwrap().0 > 5.0, "{:#?}", figures(&report));
    assert!(report.rows.iter().all(|it| it.collection.key != "cards"));
}
