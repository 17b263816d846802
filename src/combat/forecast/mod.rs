//! What a command will do, as data. [`foresee`](super::foresee) makes it.

mod merge;
mod notes;

use serde::Serialize;

use super::{Chance, Estimate, FighterId, Line};
use crate::data::Named;

pub(super) use notes::{EffectKey, Note};

/// The final numbers of one effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// Its amount or stacks on each target, after statuses and hooks; `None` if it touches nobody.
    pub amount: Option<Estimate>,
    /// How often it repeats: less than is written if its source falls first.
    pub times: Estimate,
}

/// An effect's final number on one of its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    /// The effect's place in its list.
    pub index: usize,
    pub target: FighterId,
    pub amount: Estimate,
}

/// The numbers that a `later` list will have when it runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Delayed {
    /// The place of the `later` in its own list.
    index: usize,
    figures: Vec<Option<Figure>>,
    shares: Vec<Share>,
}

impl Delayed {
    pub(super) fn of(index: usize, forecast: Forecast) -> Self {
        Self {
            index,
            figures: forecast.figures,
            shares: forecast.shares,
        }
    }
}

/// The final numbers of one list of effects.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Numbers<'a> {
    /// Indexed like the effects.
    pub figures: &'a [Option<Figure>],
    pub shares: &'a [Share],
    delayed: &'a [Delayed],
}

impl<'a> Numbers<'a> {
    /// With no amounts by target.
    pub(super) fn from_figures(figures: &'a [Option<Figure>]) -> Self {
        Self {
            figures,
            ..Self::default()
        }
    }

    /// Those of the list of the `later` at this place, if that will run.
    pub(super) fn inside(self, index: usize) -> Option<Self> {
        let delayed = self.delayed.iter().find(|it| it.index == index)?;
        (!delayed.figures.is_empty()).then(|| Self {
            figures: &delayed.figures,
            shares: &delayed.shares,
            delayed: &[],
        })
    }

    /// Whether the `later` at this place was followed at all.
    pub(super) fn has_followed(self, index: usize) -> bool {
        self.delayed.iter().any(|it| it.index == index)
    }

    /// One effect's figure, if it runs.
    pub(super) fn figure(self, index: usize) -> Option<Figure> {
        self.figures.get(index).copied().flatten()
    }

    /// One effect's amount on each of its targets.
    pub(super) fn by_target(self, index: usize) -> Vec<(FighterId, Estimate)> {
        let own = self.shares.iter().filter(|share| share.index == index);
        own.map(|share| (share.target, share.amount)).collect()
    }
}

/// What becomes of one fighter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FighterForecast {
    /// Who.
    pub id: FighterId,
    /// Its health afterwards.
    pub hp: Estimate,
    /// Its block afterwards.
    pub block: Estimate,
    /// The sum of the hits on it.
    pub hit: Estimate,
    /// What its block soaks of them.
    pub blocked: Estimate,
    /// What hooks spare it of the rest; below 0 if they add to it.
    #[serde(skip_serializing_if = "is_nothing")]
    pub averted: Estimate,
    /// Health that it loses in other ways, such as to poison.
    pub drained: Estimate,
    /// Health that it gains.
    pub healed: Estimate,
    /// Those that it has afterwards, but for the hidden ones; `None` if they can't be known.
    pub(crate) statuses: Option<Vec<StatusForecast>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct StatusForecast {
    pub id: Named,
    /// It has 0 in an outcome that leaves it none.
    pub stacks: Estimate,
}

fn is_nothing(estimate: &Estimate) -> bool {
    estimate.is_zero()
}

impl FighterForecast {
    pub(super) fn unknown(id: FighterId) -> Self {
        Self {
            id,
            hp: Estimate::Unknown,
            block: Estimate::Unknown,
            hit: Estimate::Unknown,
            blocked: Estimate::Unknown,
            averted: Estimate::Unknown,
            drained: Estimate::Unknown,
            healed: Estimate::Unknown,
            statuses: None,
        }
    }
}

/// What one fighter does with its turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MoveForecast {
    /// Who.
    pub actor: FighterId,
    /// The move, by its place among the fighter's; `None` if a draw decides which. It differs from
    /// the present intent when something changes the fighter's pattern first.
    pub index: Option<usize>,
    /// Whether it gets to play it, and is not stunned, felled or too late.
    pub plays: Chance,
    /// Indexed like the move's effects; `None` for one that does not run.
    pub figures: Vec<Option<Figure>>,
    #[serde(skip)]
    pub(super) shares: Vec<Share>,
    #[serde(skip)]
    pub(super) delayed: Vec<Delayed>,
}

impl MoveForecast {
    /// It may be played, and by then anything may have changed.
    pub(super) fn doubt(&mut self, effect_count: usize) {
        let unknown = Figure {
            amount: Some(Estimate::Unknown),
            times: Estimate::Unknown,
        };
        self.plays = Chance::Maybe;
        self.figures = vec![Some(unknown); effect_count];
        self.shares.clear();
    }

    pub(crate) fn numbers(&self) -> Numbers<'_> {
        Numbers {
            figures: &self.figures,
            shares: &self.shares,
            delayed: &self.delayed,
        }
    }
}

/// What a command will do.
///
/// ```
#[doc = example_setup!()]
/// # combat.start(&Start::new(["rat"]))?;
/// // In a fight against one rat, which is about to bite for 4:
/// let forecast = combat.forecast_end_turn();
/// let hero = forecast.fate(FighterId::HERO).unwrap();
/// assert_eq!(hero.hit, Estimate::Exact(4));
/// assert_eq!(forecast.loses, Chance::Never);
///
/// // Nothing has happened yet.
/// assert_eq!(combat.hero().hp(), combat.hero().max_hp());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// Whether it wins the fight.
    pub wins: Chance,
    /// Whether it loses the fight.
    pub loses: Chance,
    /// Everyone who is in the fight now, in id order.
    pub fates: Vec<FighterForecast>,
    /// The player's energy afterwards.
    pub energy: Estimate,
    /// How many cards are drawn, those of a new turn too.
    pub draws: Estimate,
    /// The intents that come up.
    pub moves: Vec<MoveForecast>,
    /// Indexed like the effects of the list that the command itself applies.
    pub figures: Vec<Option<Figure>>,
    /// The log lines of the core that it will write, if no draw can change them.
    #[serde(skip)]
    pub lines: Option<Vec<Line>>,
    #[serde(skip)]
    pub(super) shares: Vec<Share>,
    #[serde(skip)]
    pub(super) delayed: Vec<Delayed>,
    /// Every outcome was tried.
    #[serde(skip)]
    pub(crate) is_complete: bool,
}

impl Forecast {
    /// The numbers of the list that the command itself applies.
    pub(crate) fn numbers(&self) -> Numbers<'_> {
        Numbers {
            figures: &self.figures,
            shares: &self.shares,
            delayed: &self.delayed,
        }
    }

    /// With nothing claimed, for a turn whose end hangs on a choice that is still open.
    pub(crate) fn in_doubt(&self) -> Self {
        let mut forecast = self.clone();
        forecast.wins = Chance::Maybe;
        forecast.loses = Chance::Maybe;
        forecast.energy = Estimate::Unknown;
        forecast.draws = Estimate::Unknown;
        for noted in &mut forecast.moves {
            noted.doubt(noted.figures.len());
        }
        forecast
    }

    /// What becomes of a fighter.
    pub fn fate(&self, id: FighterId) -> Option<&FighterForecast> {
        self.fates.iter().find(|fighter| fighter.id == id)
    }

    /// What a fighter does with its turn, if its turn comes.
    pub fn move_of(&self, actor: FighterId) -> Option<&MoveForecast> {
        self.moves.iter().find(|forecast| forecast.actor == actor)
    }
}
