//! The side modes' balance, at a smaller size than `sim --report` measures it.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::RateTable;
use super::duel::{Arena, foes};
use super::skirmish::{MapKind, map_table};
use super::versus::Table;
use crate::bots::duel_tally::between_ais;
use crate::bots::scripts::duel::Script;
use crate::bots::{Simulation, Skill};
use crate::combat::FightResult;
use crate::content::Content;
use crate::kits::tactics::{Battle, Party, winning_line};
use crate::melee::Level;
use crate::modes::duel::bout_against;
use crate::rng::Seed;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Content::shipped()));

fn of(games: u64) -> Simulation {
    Simulation::new(Skill::Search, games, Seed(0))
}

#[track_caller]
fn assert_all_within(table: &RateTable, band: RangeInclusive<f64>) {
    let mut rates = table.rows.iter().flat_map(|row| &row.rates);
    assert!(rates.all(|rate| band.contains(rate)), "{table:?}");
}

fn mean(rates: &[f64]) -> f64 {
    rates.iter().sum::<f64>() / rates.len() as f64
}

/// A band, with the two standard errors that so few games add to it.
fn widened(band: RangeInclusive<f64>, games: u64) -> RangeInclusive<f64> {
    let luck = 1.0 / (games as f64).sqrt();
    band.start() - luck..=band.end() + luck
}

#[test]
fn each_weapon_is_even_with_each_other_at_every_level() {
    for &level in Level::ALL {
        let simulation = of(100);
        let arena = Arena::new(&CONTENT, &simulation, level).unwrap();
        assert_all_within(&arena.weapons(), widened(0.4..=0.6, 100));
    }
}

#[test]
fn no_script_of_one_key_and_no_other_simple_one_gets_far_against_normal() {
    let mut scripts = Script::all();
    scripts.retain(|it| ![Script::Reader, Script::ParryAndPunish].contains(it));
    let simulation = of(15);
    let arena = Arena::new(&CONTENT, &simulation, Level::Normal).unwrap();
    assert_all_within(&arena.scripts(&scripts), 0.0..=0.2);
}

#[test]
fn against_hard_parrying_alone_costs_health_and_reading_every_cue_wins() {
    let simulation = of(12);
    let arena = Arena::new(&CONTENT, &simulation, Level::Hard).unwrap();
    assert_all_within(&arena.unhurt(), 0.0..=0.25);
    assert_all_within(&arena.scripts(&[Script::Reader]), 0.75..=1.0);
}

#[test]
fn every_foe_fights_cleanly_against_every_weapon() {
    for foe in CONTENT.duel_foes() {
        for weapon in CONTENT.move_sets() {
            let bout = bout_against(foe, weapon, Seed(0)).unwrap();
            for (seed, &level) in (0..9).zip(Level::ALL.iter().cycle()) {
                let seen = between_ais(&bout, level, Seed(seed));
                let faults = [seen.tally.unfinished, seen.overlaps, seen.stray_blows];
                assert_eq!(faults, [0; 3], "{} and {}", foe.named, weapon.named());
            }
        }
    }
}

#[test]
fn a_harder_level_does_no_worse_against_any_foe_and_the_ladder_gets_steeper() {
    let table = foes(&CONTENT, &of(45)).unwrap();
    for row in &table.rows {
        assert!(
            row.rates.is_sorted_by(|easier, harder| easier >= harder),
            "{table:?}"
        );
    }
    let strengths = table.rows.iter().map(|row| mean(&row.rates));
    assert!(strengths.is_sorted(), "{table:?}");
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_every_pair_of_champions_is_even_both_ways_and_so_are_three_seats() {
    for simultaneous in [false, true] {
        let simulation = of(40);
        let two = Table::new(&CONTENT, &simulation, 2, simultaneous).unwrap();
        assert_all_within(&two.pairs(), widened(0.35..=0.65, 40));

        let simulation = of(10);
        let three = Table::new(&CONTENT, &simulation, 3, simultaneous).unwrap();
        let table = three.outnumbered();
        for alone in 0..table.columns.len() {
            let against_it: Vec<f64> = table.rows.iter().map(|row| row.rates[alone]).collect();
            assert!(
                widened(0.35..=0.65, 50).contains(&mean(&against_it)),
                "{table:?}"
            );
        }
    }
}

#[test]
#[ignore = "a sweep: .ci/run runs it"]
fn sweep_no_policy_of_two_moves_beats_the_hard_bot() {
    for simultaneous in [false, true] {
        let simulation = of(20);
        let table = Table::new(&CONTENT, &simulation, 2, simultaneous).unwrap();
        assert_all_within(&table.two_move_policies(), 0.0..=0.55);
    }
}

#[test]
fn a_newcomer_is_even_with_the_easy_bot_and_no_script_with_the_hard_one() {
    for simultaneous in [false, true] {
        let simulation = of(100);
        let table = Table::new(&CONTENT, &simulation, 2, simultaneous).unwrap();
        let table = table.scripts();
        let [easy, normal, hard] = table.rows[0].rates[..] else {
            panic!("{table:?}");
        };
        assert!((0.4..=0.6).contains(&easy), "{table:?}");
        assert!(easy > normal && easy > hard, "{table:?}");
        assert!(
            table.rows.iter().all(|row| row.rates[2] <= 0.55),
            "{table:?}"
        );
    }
}

#[test]
fn on_generated_maps_only_search_wins_often_and_every_game_ends() {
    let table = map_table(&CONTENT, &of(5), MapKind::Generated).unwrap();
    for row in &table.rows {
        let band = match row.name.as_str() {
            "search" => 0.6..=0.9,
            "greedy" => 0.0..=0.5,
            "(unfinished)" => 0.0..=0.0,
            _ => 0.0..=0.099,
        };
        assert!(band.contains(&mean(&row.rates)), "{table:?}");
    }
}

#[test]
fn each_generated_map_can_be_won_by_legal_orders() {
    let generated = CONTENT.maps().iter().filter(|map| map.is_generated());
    for (seed, map) in (0..).map(Seed).zip(generated) {
        let rules = CONTENT.tactics_rules();
        let mut battle = Battle::begin(rules, map, Party::OfTheMap, 0, seed).unwrap();
        for order in winning_line(&battle).unwrap() {
            assert!(battle.orders().any(|open| open == order));
            battle.execute(order);
        }
        assert_eq!(battle.result(), Some(FightResult::Won));
    }
}
