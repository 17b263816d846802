//! Playing batches of games on a pool of threads, under a progress bar.

use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::campaign_report::CampaignBatch;
use super::duel_report::DuelBatch;
use super::report::{Batch, EncounterBatch};
use crate::bots::balance::{self, RateTable};
use crate::bots::{CardReport, Simulated, Simulation, Skill};
use crate::cli::arguments::SimArguments;
use crate::cli::environment::Environment;
use crate::cli::failure::Failure;
use crate::cli::setup::{campaign_setup, encounter_setup};
use crate::content::Content;
use crate::melee::{Level, MoveSet};
use crate::modes::{
    Campaign, CampaignSetup, Encounter, Mode, Opponents, Skirmish, SkirmishSetup, Versus,
};
use crate::turns::Persist;

const DEFAULT_GAMES: u64 = 1000;
/// Each is followed by thousands of fights.
const DEFAULT_GAMES_OF_A_REPORT: u64 = 80;
const DEFAULT_GAMES_OF_A_CELL: u64 = 200;

pub(super) struct Runner<'a> {
    arguments: &'a SimArguments,
    content: Arc<Content>,
    pub simulation: Simulation,
    pool: ThreadPool,
    pub bar: ProgressBar,
}

impl<'a> Runner<'a> {
    pub fn new(environment: &Environment, arguments: &'a SimArguments) -> Result<Self, Failure> {
        let content = environment.content()?;
        let games = arguments.fights.unwrap_or(match arguments.report {
            true if arguments.wants_balance_tables() => DEFAULT_GAMES_OF_A_CELL,
            true => DEFAULT_GAMES_OF_A_REPORT,
            false => DEFAULT_GAMES,
        });
        let seed = environment.common.seed.unwrap_or_default();
        // To rayon, 0 means one a core.
        let threads = arguments.threads.unwrap_or(0);
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build()
            .map_err(|error| Failure::Other(format!("can't start the threads: {error}")))?;
        let batches = if arguments.subject.all {
            content.encounters_in_play().count() as u64
        } else {
            1
        };
        let bot = arguments
            .bot
            .unwrap_or(match arguments.wants_balance_tables() {
                true => Skill::Search,
                false => Skill::Greedy,
            });
        Ok(Self {
            arguments,
            content,
            simulation: Simulation::new(bot, games, seed),
            pool,
            bar: progress_bar(environment, games.saturating_mul(batches)),
        })
    }

    /// Plays the one game that the arguments name, and gives a title for it too.
    pub fn play_subject(&self) -> Result<(String, Batch), Failure> {
        let arguments = self.arguments;
        let subject = &arguments.subject;
        if let Some(Some(map)) = &subject.skirmish {
            let setup = SkirmishSetup {
                map: Some(map.clone()),
            };
            Ok((map.clone(), self.play::<Skirmish>(&setup)?))
        } else if subject.versus {
            let batch = self.play::<Versus>(&arguments.table.setup(0, Level::Hard))?;
            Ok(("versus, for the first team".into(), batch))
        } else if let Some(id) = &subject.encounter {
            let batch = self.play_against(Opponents::Encounter(id.clone()))?;
            Ok((id.clone(), batch))
        } else {
            let batch = self.play_against(Opponents::Enemies(subject.enemies.clone()))?;
            Ok((subject.enemies.join(" "), batch))
        }
    }

    pub fn measure_balance(&self) -> Result<Vec<RateTable>, Failure> {
        let style = ProgressStyle::with_template("{spinner} {elapsed}");
        self.bar
            .set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        self.bar.enable_steady_tick(Duration::from_millis(200));
        let subject = &self.arguments.subject;
        let measure = if subject.versus {
            balance::versus_tables
        } else if subject.skirmish.is_some() {
            balance::skirmish_tables
        } else {
            balance::duel_tables
        };
        let tables = self
            .pool
            .install(|| measure(&self.content, &self.simulation));
        tables.map_err(Failure::usage)
    }

    fn begin_campaign(&self) -> Result<Campaign, Failure> {
        let arguments = self.arguments;
        let setup = CampaignSetup {
            pool: arguments.pool.clone(),
            ..campaign_setup(&self.content, &arguments.hero, arguments.tier.unwrap_or(0))
        };
        Campaign::begin(&self.content, &setup, self.simulation.seed).map_err(Failure::usage)
    }

    pub fn play_campaigns(&self) -> Result<CampaignBatch, Failure> {
        let game = self.begin_campaign()?;
        let began = Instant::now();
        let progress = |done| self.bar.inc(done);
        let counts = self
            .pool
            .install(|| self.simulation.run_campaigns(&game, progress));
        Ok(CampaignBatch::new(&game, counts, seconds_since(began)))
    }

    pub fn make_card_report(&self) -> Result<(CampaignBatch, CardReport), Failure> {
        let game = self.begin_campaign()?;
        let began = Instant::now();
        // A run takes seconds, and the bar should not wait for the first.
        self.bar.tick();
        let progress = |done| self.bar.inc(done);
        let (counts, cards) = self
            .pool
            .install(|| self.simulation.report(&game, progress));
        let campaigns = CampaignBatch::new(&game, counts, seconds_since(began));
        Ok((campaigns, cards))
    }

    pub fn play_every_encounter(&self) -> Result<Vec<EncounterBatch>, Failure> {
        let mut encounters: Vec<_> = self.content.encounters_in_play().collect();
        encounters.sort_by_key(|encounter| (encounter.act, encounter.rank, !encounter.early));
        let mut batches = Vec::new();
        for encounter in encounters {
            let id = encounter.named.id();
            batches.push(EncounterBatch {
                id: id.into(),
                act: encounter.act.to_string(),
                kind: encounter.grade(),
                batch: self.play_against(Opponents::Encounter(id.into()))?,
            });
        }
        Ok(batches)
    }

    fn play_against(&self, opponents: Opponents) -> Result<Batch, Failure> {
        let setup = encounter_setup(&self.content, opponents, &self.arguments.hero);
        self.play::<Encounter>(&setup)
    }

    fn play<G: Mode + Simulated>(&self, setup: &G::Setup) -> Result<Batch, Failure> {
        let game = G::begin(&self.content, setup, self.simulation.seed).map_err(Failure::usage)?;
        let began = Instant::now();
        let progress = |done| self.bar.inc(done);
        let tally = self.pool.install(|| self.simulation.run(&game, progress));
        Ok(Batch {
            tally,
            seconds: seconds_since(began),
        })
    }

    pub fn play_duels(&self, levels: [Level; 2]) -> Result<DuelBatch, Failure> {
        let first = self.move_sets_of(0)?;
        let second = self.move_sets_of(1)?;
        let sides = [(levels[0], &first[..]), (levels[1], &second[..])];
        let began = Instant::now();
        let progress = |done| self.bar.inc(done);
        let counts = self
            .pool
            .install(|| self.simulation.run_duels(sides, progress))
            .map_err(Failure::usage)?;
        Ok(DuelBatch {
            levels,
            counts,
            seconds: seconds_since(began),
        })
    }

    /// The move sets that one side of a duel draws from.
    fn move_sets_of(&self, side: usize) -> Result<Vec<Arc<MoveSet>>, Failure> {
        let Some(ids) = &self.arguments.weapons else {
            return Ok(self.content.move_sets().to_vec());
        };
        let chosen = self.content.move_set(&ids[side]).map_err(Failure::usage)?;
        Ok(vec![chosen])
    }
}

/// It draws only on a terminal, and never with `--plain`.
fn progress_bar(environment: &Environment, games: u64) -> ProgressBar {
    let bar = if environment.common.plain {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(games)
    };
    let style = ProgressStyle::with_template("[{wide_bar}] {human_pos}/{human_len}, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.set_style(style.progress_chars("=> "));
    bar
}

/// Never 0, since speeds are divided by it.
fn seconds_since(began: Instant) -> f64 {
    began.elapsed().as_secs_f64().max(1e-9)
}
