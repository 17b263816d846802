//! What a command will do: the numbers, and how those of several outcomes are put together.

use serde::Serialize;

use super::{Chance, Estimate, FightResult, FighterId, Line};

/// A final number, as the rules reach it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    Move {
        actor: FighterId,
        index: usize,
        plays: Chance,
    },
    Effect {
        source: FighterId,
        index: usize,
        times: u32,
    },
    /// Of the last effect, on one target.
    Amount {
        target: FighterId,
        amount: i64,
    },
    /// A hook cancelled the last effect.
    Cancelled,
    /// A draw has a say in this effect. It overrides what was noted of it.
    Doubted {
        source: FighterId,
        index: usize,
        is_amount_known: bool,
        times: Estimate,
    },
    /// The last effect's source fell before it was done.
    Stopped {
        after: u32,
    },
    Ended(FightResult),
}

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

/// The final numbers of one list of effects.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Numbers<'a> {
    pub figures: &'a [Option<Figure>],
    pub shares: &'a [Share],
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
    /// Health that it loses in other ways, such as to poison.
    pub drained: Estimate,
    /// Health that it gains.
    pub healed: Estimate,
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
    /// Beside the move's effects; `None` for one that does not run.
    pub figures: Vec<Option<Figure>>,
    #[serde(skip)]
    pub(super) shares: Vec<Share>,
}

impl MoveForecast {
    pub(crate) fn numbers(&self) -> Numbers<'_> {
        Numbers {
            figures: &self.figures,
            shares: &self.shares,
        }
    }
}

/// What a command will do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Forecast {
    /// Whether it wins the fight.
    pub wins: Chance,
    /// Whether it loses the fight.
    pub loses: Chance,
    /// Everyone who is in the fight now, in id order.
    pub fates: Vec<FighterForecast>,
    /// The intents that come up.
    pub moves: Vec<MoveForecast>,
    /// Beside the effects of the list that the command itself applies.
    pub figures: Vec<Option<Figure>>,
    /// The log lines of the core that it will write, if no draw can change them.
    #[serde(skip)]
    pub lines: Option<Vec<Line>>,
    #[serde(skip)]
    pub(super) shares: Vec<Share>,
    /// Every outcome was tried.
    #[serde(skip)]
    pub(crate) is_complete: bool,
}

impl Forecast {
    /// Those of the list that the command itself applies.
    pub(crate) fn numbers(&self) -> Numbers<'_> {
        Numbers {
            figures: &self.figures,
            shares: &self.shares,
        }
    }

    /// What becomes of a fighter.
    pub fn fate(&self, id: FighterId) -> Option<&FighterForecast> {
        self.fates.iter().find(|fate| fate.id == id)
    }

    /// What a fighter does with its turn, if its turn comes.
    pub fn move_of(&self, actor: FighterId) -> Option<&MoveForecast> {
        self.moves.iter().find(|forecast| forecast.actor == actor)
    }

    /// Widens this one to hold another outcome too.
    pub(super) fn widen(&mut self, other: &Self) {
        self.wins = self.wins.or(other.wins);
        self.loses = self.loses.or(other.loses);
        self.lines = None;
        for (ours, theirs) in self.fates.iter_mut().zip(&other.fates) {
            ours.hp = ours.hp.or(theirs.hp);
            ours.block = ours.block.or(theirs.block);
            ours.hit = ours.hit.or(theirs.hit);
            ours.blocked = ours.blocked.or(theirs.blocked);
            ours.drained = ours.drained.or(theirs.drained);
            ours.healed = ours.healed.or(theirs.healed);
        }
        widen_figures(&mut self.figures, &other.figures);
        other
            .shares
            .iter()
            .for_each(|share| add_share(&mut self.shares, *share));
        for ours in &mut self.moves {
            let theirs = other.move_of(ours.actor);
            ours.plays = ours
                .plays
                .or(theirs.map_or(Chance::Never, |theirs| theirs.plays));
            match theirs {
                Some(theirs) if theirs.index == ours.index => {
                    widen_figures(&mut ours.figures, &theirs.figures);
                    theirs
                        .shares
                        .iter()
                        .for_each(|share| add_share(&mut ours.shares, *share));
                }
                Some(_) => (ours.index, ours.figures, ours.shares) = (None, Vec::new(), Vec::new()),
                None => {}
            }
        }
        for theirs in &other.moves {
            if self.move_of(theirs.actor).is_none() {
                self.moves.push(MoveForecast {
                    plays: theirs.plays.or(Chance::Never),
                    ..theirs.clone()
                });
            }
        }
    }
}

fn add_share(shares: &mut Vec<Share>, new: Share) {
    match shares
        .iter_mut()
        .rev()
        .find(|share| (share.index, share.target) == (new.index, new.target))
    {
        Some(share) => share.amount = share.amount.or(new.amount),
        None => shares.push(new),
    }
}

fn widen_figures(ours: &mut Vec<Option<Figure>>, theirs: &[Option<Figure>]) {
    ours.resize(ours.len().max(theirs.len()), None);
    for (place, ours) in ours.iter_mut().enumerate() {
        *ours = match (*ours, theirs.get(place).copied().flatten()) {
            (Some(a), Some(b)) => {
                let amount = a.amount.into_iter().chain(b.amount).reduce(Estimate::or);
                Some(Figure {
                    amount,
                    times: a.times.or(b.times),
                })
            }
            // It runs in only some outcomes.
            (a, b) => a.or(b).map(|figure| Figure {
                times: figure.times.or(Estimate::Exact(0)),
                ..figure
            }),
        };
    }
}

impl Forecast {
    /// Of one outcome.
    pub(super) fn from_notes(
        fates: Vec<FighterForecast>,
        lines: Option<Vec<Line>>,
        notes: &[Note],
    ) -> Self {
        let mut forecast = Self {
            wins: Chance::Never,
            loses: Chance::Never,
            fates,
            moves: Vec::new(),
            figures: Vec::new(),
            lines,
            shares: Vec::new(),
            is_complete: true,
        };
        let mut current = None;
        for note in notes {
            forecast.read_note(*note, &mut current);
        }
        forecast
    }

    /// `current` is the source and the index of the last effect.
    fn read_note(&mut self, note: Note, current: &mut Option<(FighterId, usize)>) {
        match (note, *current) {
            (Note::Ended(result), _) => {
                self.wins = Chance::of(result == FightResult::Won);
                self.loses = Chance::of(result == FightResult::Lost);
            }
            (
                Note::Move {
                    actor,
                    index,
                    plays,
                },
                _,
            ) => {
                let index = Some(index);
                self.moves.push(MoveForecast {
                    actor,
                    index,
                    plays,
                    figures: Vec::new(),
                    shares: Vec::new(),
                });
            }
            (
                Note::Effect {
                    source,
                    index,
                    times,
                },
                _,
            ) => {
                let (figure, _) = self.numbers_of(source, index);
                // An effect that is run for each of its targets spans them all.
                let earlier = figure.filter(|_| *current == Some((source, index)));
                let times = earlier.map_or(times.into(), |earlier| earlier.times.or(times.into()));
                *figure = Some(Figure {
                    amount: earlier.and_then(|earlier| earlier.amount),
                    times,
                });
                *current = Some((source, index));
            }
            (
                Note::Doubted {
                    source,
                    index,
                    is_amount_known,
                    times,
                },
                _,
            ) => {
                let (figure, shares) = self.numbers_of(source, index);
                let mut amount = figure.and_then(|figure| figure.amount);
                if !is_amount_known {
                    amount = Some(Estimate::Unknown);
                    shares.retain(|share| share.index != index);
                }
                *figure = Some(Figure { amount, times });
            }
            (Note::Stopped { after }, Some((source, index))) => {
                self.numbers_of(source, index)
                    .0
                    .iter_mut()
                    .for_each(|figure| figure.times = after.into());
            }
            (Note::Cancelled, Some((source, index))) => {
                add_amount(self.numbers_of(source, index).0, 0)
            }
            (Note::Amount { target, amount }, Some((source, index))) => {
                let (figure, shares) = self.numbers_of(source, index);
                add_amount(figure, amount);
                add_share(
                    shares,
                    Share {
                        index,
                        target,
                        amount: Estimate::Exact(amount),
                    },
                );
            }
            (_, None) => {}
        }
    }

    /// An effect's figure, and the shares of its list.
    fn numbers_of(
        &mut self,
        source: FighterId,
        index: usize,
    ) -> (&mut Option<Figure>, &mut Vec<Share>) {
        let (figures, shares) = match self.moves.last_mut() {
            Some(playing) if playing.actor == source => (&mut playing.figures, &mut playing.shares),
            _ => (&mut self.figures, &mut self.shares),
        };
        figures.resize(figures.len().max(index + 1), None);
        (&mut figures[index], shares)
    }
}

fn add_amount(figure: &mut Option<Figure>, amount: i64) {
    let amount = Estimate::Exact(amount);
    if let Some(figure) = figure {
        figure.amount = Some(figure.amount.map_or(amount, |earlier| earlier.or(amount)));
    }
}
