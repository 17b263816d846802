//! `forewarned sim`: what to simulate.

use std::io::{self, Write};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::SimArguments;
use super::failure::Failure;
use super::report::{Run, as_json, print_all, print_duels, print_one};
use super::setting::{Setting, encounter_setup};
use crate::bots::{Simulated, Simulation};
use crate::content::Content;
use crate::melee::Level;
use crate::modes::{Encounter, Opponents, Skirmish, SkirmishSetup, Versus};
use crate::turns::Persist;

pub(super) fn run(setting: &Setting, arguments: &SimArguments) -> Result<(), Failure> {
    let content = setting.content()?;
    let subject = &arguments.subject;
    let simulation = Simulation::new(
        arguments.bot,
        arguments.fights.unwrap_or(1000),
        setting.common.seed.unwrap_or_default(),
    );
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.unwrap_or(0).into())
        .build();
    let pool = pool.map_err(|error| Failure::Other(format!("can't start the threads: {error}")))?;
    let encounter = |opponents| {
        Encounter::begin(
            &content,
            &encounter_setup(&content, opponents, &arguments.hero),
            simulation.seed,
        )
        .map_err(Failure::usage)
    };
    let batches = if subject.all {
        content.encounters().len() as u64
    } else {
        1
    };
    // It draws only on a terminal.
    let bar = if setting.common.plain {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(simulation.games.saturating_mul(batches))
    };
    let style = ProgressStyle::with_template("[{wide_bar}] {human_pos}/{human_len}, {eta} left");
    bar.set_style(
        style
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("=> "),
    );

    if let Some(levels) = subject.duel {
        return duels(
            setting,
            &content,
            (&simulation, &pool, &bar),
            levels,
            arguments.weapons.as_ref(),
        );
    }
    if subject.all {
        let mut defs: Vec<_> = content.encounters().iter().collect();
        defs.sort_by_key(|def| (def.act, def.rank, !def.early));
        let play = |def: &&crate::content::EncounterDef| {
            Ok(timed(
                &pool,
                &simulation,
                &encounter(Opponents::Encounter(def.named.id().into()))?,
                &bar,
            ))
        };
        let runs = defs
            .iter()
            .map(play)
            .collect::<Result<Vec<Run>, Failure>>()?;
        bar.finish_and_clear();
        let labels: Vec<[String; 3]> = defs
            .iter()
            .map(|def| [def.named.id().into(), def.act.to_string(), def.grade()])
            .collect();
        return Ok(print_all(setting, &simulation, &labels, runs)?);
    }
    let (title, run) = match &subject.encounter {
        _ if subject.campaign => {
            let setup =
                super::setting::campaign_setup(&content, &arguments.hero, arguments.pool.clone());
            let game = crate::modes::Campaign::begin(&content, &setup, simulation.seed)
                .map_err(Failure::usage)?;
            ("campaign".into(), timed(&pool, &simulation, &game, &bar))
        }
        _ if let Some(map) = &subject.skirmish => {
            let game = Skirmish::begin(
                &content,
                &SkirmishSetup {
                    map: Some(map.clone()),
                },
                simulation.seed,
            )
            .map_err(Failure::usage)?;
            (map.clone(), timed(&pool, &simulation, &game, &bar))
        }
        _ if subject.versus => {
            let game = Versus::begin(&content, &arguments.table.setup(0), simulation.seed)
                .map_err(Failure::usage)?;
            (
                "versus, for the first team".into(),
                timed(&pool, &simulation, &game, &bar),
            )
        }
        Some(id) => (
            id.clone(),
            timed(
                &pool,
                &simulation,
                &encounter(Opponents::Encounter(id.clone()))?,
                &bar,
            ),
        ),
        None => (
            subject.enemies.join(" "),
            timed(
                &pool,
                &simulation,
                &encounter(Opponents::Enemies(subject.enemies.clone()))?,
                &bar,
            ),
        ),
    };
    bar.finish_and_clear();
    if setting.common.json {
        return Ok(writeln!(io::stdout(), "{}", as_json(&simulation, &run))?);
    }
    Ok(print_one(&title, &simulation, &run)?)
}

fn duels(
    setting: &Setting,
    content: &Content,
    (simulation, pool, bar): (&Simulation, &rayon::ThreadPool, &ProgressBar),
    levels: [Level; 2],
    weapons: Option<&[String; 2]>,
) -> Result<(), Failure> {
    let armoury = |side: usize| match weapons {
        Some(ids) => content
            .move_set(&ids[side])
            .map(|set| vec![set])
            .map_err(Failure::usage),
        None => Ok(content.move_sets().to_vec()),
    };
    let first = armoury(0)?;
    let second = armoury(1)?;
    let began = Instant::now();
    let seen = pool.install(|| {
        simulation.run_duels([(levels[0], &first), (levels[1], &second)], |done| {
            bar.inc(done)
        })
    });
    let seen = seen.map_err(Failure::usage)?;
    let seconds = began.elapsed().as_secs_f64().max(1e-9);
    bar.finish_and_clear();
    Ok(print_duels(setting, simulation, levels, &seen, seconds)?)
}

fn timed<G: Simulated>(
    pool: &rayon::ThreadPool,
    simulation: &Simulation,
    game: &G,
    bar: &ProgressBar,
) -> Run {
    let began = Instant::now();
    let tally = pool.install(|| simulation.run(game, |done| bar.inc(done)));
    Run {
        tally,
        seconds: began.elapsed().as_secs_f64().max(1e-9),
    }
}
