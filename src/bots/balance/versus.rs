//! How even the champions are, and how far a script gets against the bots.

use std::sync::Arc;

use super::{RateTable, Verdict};
use crate::bots::scripts::versus::Script;
use crate::bots::simulate::play_game;
use crate::bots::versus::choose;
use crate::bots::{Bot, Simulation};
use crate::content::Content;
use crate::melee::Level;
use crate::modes::versus::Step;
use crate::modes::{Versus, VersusCommand, VersusSetup};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{Game, LoadError, Outcome, Persist, Seat, Seats, TurnContext};

const BOT_SEEDS: Stream = Stream::new("bots");

/// The tables for both ways of playing.
pub(crate) fn versus_tables(
    content: &Arc<Content>,
    simulation: &Simulation,
) -> Result<Vec<RateTable>, LoadError> {
    let mut tables = Vec::new();
    for simultaneous in [false, true] {
        let two = Table::new(content, simulation, 2, simultaneous)?;
        let three = Table::new(content, simulation, 3, simultaneous)?;
        tables.extend([
            two.pairs(),
            three.outnumbered(),
            two.two_move_policies(),
            two.scripts(),
        ]);
    }
    Ok(tables)
}

pub(super) struct Table<'a> {
    game: Versus,
    simulation: &'a Simulation,
    champions: Vec<&'a str>,
}

impl<'a> Table<'a> {
    pub fn new(
        content: &'a Arc<Content>,
        simulation: &'a Simulation,
        players: usize,
        simultaneous: bool,
    ) -> Result<Self, LoadError> {
        let setup = VersusSetup {
            players,
            simultaneous,
            ..VersusSetup::default()
        };
        Ok(Self {
            game: Versus::begin(content, &setup, simulation.seed)?,
            simulation,
            champions: content.champions().iter().map(|it| it.named.id()).collect(),
        })
    }

    fn title(&self, what: &str) -> String {
        let way = if self.game.is_simultaneous() {
            "At once"
        } else {
            "In turn"
        };
        format!("{way}: {what}")
    }

    /// Two champions take the first seat by turns. Against itself, one keeps it.
    pub fn pairs(&self) -> RateTable {
        let rate = |own: usize, other: usize| {
            self.simulation.win_rate(|number, seed| {
                let place = if own == other { 0 } else { number % 2 };
                self.between_bots(&seated(own, other, place), place, seed)
            })
        };
        let lower: Vec<Vec<f64>> = (0..self.champions.len())
            .map(|row| (0..=row).map(|column| rate(row, column)).collect())
            .collect();
        let title = self.title("the row's champion against the column's");
        RateTable::new(title, &self.champions, &self.champions, |row, column| {
            let measured = lower[row].get(column).copied();
            measured.unwrap_or_else(|| 1.0 - lower[column][row])
        })
    }

    pub fn outnumbered(&self) -> RateTable {
        let title = self.title("the row's champion and each partner, against the column's alone");
        RateTable::new(title, &self.champions, &self.champions, |own, alone| {
            self.simulation.win_rate(|number, seed| {
                let partner = number / 2 % self.champions.len();
                let [first, second] = seated(own, partner, number % 2);
                self.between_bots(&[first, second, alone], 0, seed)
            })
        })
    }

    pub fn two_move_policies(&self) -> RateTable {
        let title = self.title("the best policy of one move when it is legal, or else another");
        RateTable::new(title, &self.champions, &[Level::Hard], |own, _| {
            let moves = self.game.content().champions()[own].moves.len();
            let pairs = (0..moves).flat_map(|first| (0..moves).map(move |second| (first, second)));
            let rate = |(first, second)| {
                self.script_rate(Script::TwoMoves(first, second), Some(own), Level::Hard)
            };
            pairs.map(rate).fold(0.0, f64::max)
        })
    }

    pub fn scripts(&self) -> RateTable {
        let title = self.title("a script, with each champion, against each level");
        RateTable::new(title, &Script::GENERAL, Level::ALL, |script, level| {
            self.script_rate(Script::GENERAL[script], None, Level::ALL[level])
        })
    }

    /// From either seat, against each champion. With none given, the script has each too.
    fn script_rate(&self, script: Script, champion: Option<usize>, level: Level) -> f64 {
        let count = self.champions.len();
        self.simulation.win_rate(|number, seed| {
            let place = number % 2;
            let other = number / 2 % count;
            let own = champion.unwrap_or(number / 2 / count % count);
            let seats: Vec<Seat> = Seats::first(2).iter().collect();
            let seats = [seats[place], seats[1 - place]];
            let mut streams = Streams::new(seed);
            let game = self.game.rematch(&seated(own, other, place), seed);
            play(game, place, |game, context, seat| {
                if seat == seats[0] && game.step() == Step::Act {
                    let mut choices = Vec::new();
                    game.choices(context, seat, &mut choices);
                    return script.choose(game, seats, choices, &mut streams);
                }
                let seed = Seed(streams.below(BOT_SEEDS, u32::MAX).into());
                choose(game, context, seat, seed, level)
            })
        })
    }

    fn between_bots(&self, champions: &[usize], place: usize, seed: Seed) -> Verdict {
        let mut bot = Bot::new(seed);
        let game = self.game.rematch(champions, seed);
        play(game, place, |game, context, seat| {
            bot.choose(self.simulation.skill, game, context, seat)
        })
    }
}

/// With `own` at this place.
fn seated(own: usize, other: usize, place: usize) -> [usize; 2] {
    if place == 0 {
        [own, other]
    } else {
        [other, own]
    }
}

/// For the seat at this place.
fn play(
    mut game: Versus,
    place: usize,
    choose: impl FnMut(&Versus, &TurnContext, Seat) -> Option<VersusCommand>,
) -> Verdict {
    play_game(&mut game, &mut Vec::new(), choose);
    match game.result() {
        Some(Outcome::Won { winners }) => winners.iter().any(|it| it.index() == place).into(),
        _ => Verdict::Drawn,
    }
}
