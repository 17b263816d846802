//! How far the bots and some scripts get on each skirmish map, and on a tour.

use std::sync::Arc;

use rayon::prelude::*;

use super::{RateRow, RateTable};
use crate::bots::scripts::skirmish::Script;
use crate::bots::simulate::play_game;
use crate::bots::{Bot, Simulation, Skill};
use crate::combat::FightResult;
use crate::content::Content;
use crate::kits::tactics::MapDef;
use crate::modes::{Skirmish, SkirmishSetup, Tour, TourSetup};
use crate::rng::Seed;
use crate::turns::{LoadError, Persist};

/// One for the generated maps, one for the drawn maps, and one for the tour, where there are such.
pub(crate) fn skirmish_tables(
    content: &Arc<Content>,
    simulation: &Simulation,
) -> Result<Vec<RateTable>, LoadError> {
    let mut tables = vec![
        map_table(content, simulation, MapKind::Generated)?,
        map_table(content, simulation, MapKind::Drawn)?,
    ];
    if let Ok(tour) = Tour::begin(content, &TourSetup::default(), simulation.seed) {
        tables.push(RateTable::new(
            "Tours won",
            Skill::ALL,
            &["any squad"],
            |bot, _| {
                let tally = Simulation {
                    skill: Skill::ALL[bot],
                    ..*simulation
                }
                .run(&tour, |_| {});
                tally.wins as f64 / tally.games as f64
            },
        ));
    }
    tables.retain(|table| !table.columns.is_empty());
    Ok(tables)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MapKind {
    Generated,
    Drawn,
}

#[derive(Clone, Copy)]
enum Player {
    Bot(Skill),
    Script(Script),
}

/// A row for each player, and a last one for the share of all games that never ended.
pub(super) fn map_table(
    content: &Arc<Content>,
    simulation: &Simulation,
    kind: MapKind,
) -> Result<RateTable, LoadError> {
    let maps = content.maps_in_play().map(|(_, map)| map);
    let is_meant = |map: &&MapDef| map.is_generated() == (kind == MapKind::Generated);
    let ids: Vec<&str> = maps.filter(is_meant).map(|map| map.named.id()).collect();
    let bots = Skill::ALL
        .iter()
        .map(|it| (it.to_string(), Player::Bot(*it)));
    let scripts = Script::ALL.map(|it| (it.to_string(), Player::Script(it)));
    let (names, players): (Vec<_>, Vec<_>) = bots.chain(scripts).unzip();

    // By map, by game and by player. Every player is given the same layouts.
    let mut results = Vec::new();
    for id in &ids {
        let setup = SkirmishSetup {
            map: Some((*id).into()),
        };
        let play_all = |number: u64| {
            let seed = simulation.seed.child(number);
            let mut game = Skirmish::begin(content, &setup, seed)?;
            game.stop_recording();
            Ok(Vec::from_iter(
                players.iter().map(|it| play(game.clone(), *it, seed)),
            ))
        };
        let games = (0..simulation.games).into_par_iter().map(play_all);
        results.push(games.collect::<Result<Vec<_>, LoadError>>()?);
    }

    let title = match kind {
        MapKind::Generated => "Generated maps won",
        MapKind::Drawn => "Drawn maps won",
    };
    let mut table = RateTable::new(title, &names, &ids, |player, map| {
        share(
            results[map]
                .iter()
                .map(|game| game[player] == Some(FightResult::Won)),
        )
    });
    let unfinished = |games: &Vec<Vec<_>>| share(games.iter().flatten().map(Option::is_none));
    table.rows.push(RateRow {
        name: "(unfinished)".into(),
        rates: results.iter().map(unfinished).collect(),
    });
    Ok(table)
}

fn share(outcomes: impl Iterator<Item = bool> + Clone) -> f64 {
    outcomes.clone().filter(|it| *it).count() as f64 / outcomes.count() as f64
}

/// `None` if it is stopped at the simulator's last turn.
fn play(mut game: Skirmish, player: Player, seed: Seed) -> Option<FightResult> {
    let mut bot = Bot::new(seed);
    play_game(
        &mut game,
        &mut Vec::new(),
        |game, context, seat| match player {
            Player::Bot(skill) => bot.choose(skill, game, context, seat),
            Player::Script(script) => Some(script.choose(game.battle()).into()),
        },
    );
    game.battle().result()
}
