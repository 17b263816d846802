//! Worth in floors: a run is played on from one of its moments, with a thing and without it.

use std::collections::BTreeMap;

use super::Unit;
use super::diary::Diary;
use super::subject::{Subject, Thing};
use super::sums::{Amount, Pairs};
use crate::bots::campaign::quick;
use crate::bots::careful::{Careful, Items};
use crate::bots::{Simulated, TURN_CAP, question};
use crate::combat::MAX_ITEMS;
use crate::modes::Campaign;
use crate::modes::fight::with_combat;
use crate::rng::Seed;
use crate::turns::{Game, Outcome, Seat, TurnContext};

/// The subjects share about this many pairs from each run, though each has at least one.
const PAIRS_A_RUN: usize = 70;
const MOST_PAIRS_A_SUBJECT: usize = 4;
/// A run that has sent this many in one room is going nowhere.
const MOST_COMMANDS_A_ROOM: u64 = 2000;

/// One run's moments, ready for things to be tried from.
pub(super) struct Bench<'a> {
    diary: &'a Diary,
    seed: Seed,
    pairs_a_subject: u64,
    /// The floors that were reached with nothing changed.
    baselines: BTreeMap<Branch, Amount>,
}

/// Where a pair begins, and with what luck.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Branch {
    is_an_opening: bool,
    /// Among the diary's openings, or its stops.
    place: usize,
    pair: u64,
}

impl<'a> Bench<'a> {
    pub fn new(diary: &'a Diary, seed: Seed, subjects: &[Subject]) -> Self {
        let outside = subjects.iter().filter(|it| it.unit == Unit::Floors);
        let share = PAIRS_A_RUN / outside.count().max(1);
        Self {
            diary,
            seed,
            pairs_a_subject: share.clamp(1, MOST_PAIRS_A_SUBJECT) as u64,
            baselines: BTreeMap::new(),
        }
    }

    /// The further floors that a subject brings.
    pub fn try_out(&mut self, subject: &Subject, is_in_time: &dyn Fn(&Campaign) -> bool) -> Pairs {
        let is_an_opening = matches!(subject.thing, Thing::Omen(_));
        let moments = match is_an_opening {
            true => &self.diary.openings,
            false => &self.diary.stops,
        };
        let suits = |moment: &Campaign| {
            // A boss's relic is had as an act begins.
            is_in_time(moment) && (!subject.is_from_a_boss || moment.trail().is_empty())
        };
        let places: Vec<usize> = (0..moments.len())
            .filter(|it| suits(&moments[*it]))
            .collect();
        if places.is_empty() {
            return Pairs::default();
        }
        let pairs = 0..self.pairs_a_subject;
        let try_pair = |pair| {
            let place = places[(self.seed.child(pair).0 % places.len() as u64) as usize];
            let branch = Branch {
                is_an_opening,
                place,
                pair,
            };
            self.gained_by(subject.thing, &moments[place], branch)
        };
        pairs.map(try_pair).collect()
    }

    pub fn baselines(&self) -> impl Iterator<Item = Amount> {
        self.baselines.values().copied()
    }

    fn gained_by(&mut self, thing: Thing, moment: &Campaign, branch: Branch) -> Amount {
        let seed = self.seed.child(branch.pair).child(0);
        let baseline = *self.baselines.entry(branch).or_insert_with(|| {
            let mut game = moment.clone();
            game.impose_omen(None);
            floors_reached(game, seed)
        });
        let mut game = moment.clone();
        match thing {
            Thing::Omen(omen) => game.impose_omen(Some(omen)),
            Thing::Relic(relic) => {
                // Then the baseline is the run with it.
                if !game.toggle_relic(relic) {
                    return baseline - floors_reached(game, seed);
                }
            }
            Thing::Item(item) => {
                if game.combat().items().len() == MAX_ITEMS {
                    game.combat_mut().drop_item(0);
                }
                game.combat_mut().carry(item);
            }
            Thing::Piece(_) => unreachable!("pieces are measured in health"),
        }
        floors_reached(game, seed) - baseline
    }
}

/// Plays to the end. Winning counts as one floor more than falling to the last boss.
fn floors_reached(mut game: Campaign, seed: Seed) -> Amount {
    while play_a_stretch(&mut game, seed).is_some() {}
    let is_won =
        matches!(game.result(), Some(Outcome::Won { winners }) if winners.contains(Seat::FIRST));
    Amount::of((game.floors_reached() + usize::from(is_won)) as f64)
}

/// Plays until a room is entered, or a fight starts or ends. `None` if the run can't go on.
///
/// Each stretch takes its luck from its floor, so that two runs which have gone different ways
/// still meet the same rewards and rolls.
fn play_a_stretch(game: &mut Campaign, seed: Seed) -> Option<()> {
    let stretch_of = |game: &Campaign| (game.floors_reached(), game.combat().active());
    let stretch = stretch_of(game);
    let seed = seed.child(stretch.0 as u64).child(stretch.1.into());
    // A question's command is run again from before it, with the luck that it had.
    if game.combat().question().is_none() {
        game.combat_mut().streams_mut().reseed(seed);
    }
    let mut policy = Careful::new(seed.child(0), Items::Sparingly);
    let context = TurnContext::new(game.seats(), 1);
    for count in 1..=MOST_COMMANDS_A_ROOM {
        if game.result().is_some() || game.fight_turn() > TURN_CAP {
            return None;
        }
        let command = match question::answer(game, seed.child(count), false) {
            Some(answer) => answer,
            None if game.combat().active() => with_combat!(game.combat(), it => policy.choose(it)),
            None => quick::choose(game, seed.child(count))?,
        };
        let _ = game.apply(&context, Seat::FIRST, &command, &mut Vec::new());
        if stretch_of(game) != stretch {
            return Some(());
        }
    }
    None
}
