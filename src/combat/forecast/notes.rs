//! The numbers that one run of the rules notes down, and the forecast that they make.

use super::merge::add_share;
use super::{FighterForecast, Figure, Forecast, MoveForecast, Share};
use crate::combat::{Chance, Estimate, FightResult, FighterId, Line};

/// A final number, as the rules reach it. `index` is a place in a list of moves or of effects.
#[derive(Clone, Copy, Debug)]
pub(in crate::combat) enum Note {
    /// A fighter's move came up.
    Move {
        actor: FighterId,
        index: usize,
        plays: Chance,
    },
    /// An effect begins.
    Effect {
        source: FighterId,
        index: usize,
        times: u32,
    },
    /// The last effect's amount on one target.
    Amount { target: FighterId, amount: i64 },
    /// A hook cancelled the last effect.
    Cancelled,
    /// A draw may change this effect. It overrides what was noted of it.
    Doubted {
        source: FighterId,
        index: usize,
        is_amount_known: bool,
        times: Estimate,
    },
    /// The last effect's source fell after so many repetitions.
    Stopped { after: u32 },
    /// The fight ended.
    Ended(FightResult),
}

/// An effect, by its source and its place in its list.
pub(in crate::combat) type EffectKey = (FighterId, usize);

impl Forecast {
    /// The forecast of one outcome.
    pub(in crate::combat) fn from_notes(
        fighters: Vec<FighterForecast>,
        lines: Option<Vec<Line>>,
        notes: &[Note],
    ) -> Self {
        let mut forecast = Self {
            wins: Chance::Never,
            loses: Chance::Never,
            fates: fighters,
            energy: Estimate::Unknown,
            draws: Estimate::Unknown,
            moves: Vec::new(),
            figures: Vec::new(),
            lines,
            shares: Vec::new(),
            delayed: Vec::new(),
            is_complete: true,
        };
        let mut last_effect = None;
        for note in notes {
            forecast.read_note(*note, last_effect);
            if let Note::Effect { source, index, .. } = *note {
                last_effect = Some((source, index));
            }
        }
        forecast
    }

    fn read_note(&mut self, note: Note, last_effect: Option<EffectKey>) {
        match note {
            Note::Ended(result) => {
                self.wins = Chance::of(result == FightResult::Won);
                self.loses = Chance::of(result == FightResult::Lost);
            }
            Note::Move {
                actor,
                index,
                plays,
            } => {
                self.moves.push(MoveForecast {
                    actor,
                    index: Some(index),
                    plays,
                    figures: Vec::new(),
                    shares: Vec::new(),
                    delayed: Vec::new(),
                });
            }
            Note::Effect {
                source,
                index,
                times,
            } => {
                let times = Estimate::from(times);
                let (figure, _) = self.numbers_of((source, index));
                match figure {
                    // An effect that is run for each of its targets has one figure for them all.
                    Some(earlier) if last_effect == Some((source, index)) => {
                        earlier.times = earlier.times.or(times)
                    }
                    _ => {
                        *figure = Some(Figure {
                            amount: None,
                            times,
                        })
                    }
                }
            }
            Note::Doubted {
                source,
                index,
                is_amount_known,
                times,
            } => {
                let (figure, shares) = self.numbers_of((source, index));
                let mut amount = figure.and_then(|figure| figure.amount);
                if !is_amount_known {
                    amount = Some(Estimate::Unknown);
                    shares.retain(|share| share.index != index);
                }
                *figure = Some(Figure { amount, times });
            }
            Note::Stopped { after } => {
                let Some(effect) = last_effect else { return };
                if let (Some(figure), _) = self.numbers_of(effect) {
                    figure.times = after.into();
                }
            }
            Note::Cancelled => {
                let Some(effect) = last_effect else { return };
                let (figure, _) = self.numbers_of(effect);
                add_amount(figure, Estimate::Exact(0));
            }
            Note::Amount { target, amount } => {
                let Some((source, index)) = last_effect else {
                    return;
                };
                let amount = Estimate::Exact(amount);
                let (figure, shares) = self.numbers_of((source, index));
                add_amount(figure, amount);
                add_share(
                    shares,
                    Share {
                        index,
                        target,
                        amount,
                    },
                );
            }
        }
    }

    /// An effect's figure, and the shares of its list: those of the move that its source is
    /// playing, or else the command's own.
    fn numbers_of(&mut self, (source, index): EffectKey) -> (&mut Option<Figure>, &mut Vec<Share>) {
        let (figures, shares) = match self.moves.last_mut() {
            Some(playing) if playing.actor == source => (&mut playing.figures, &mut playing.shares),
            _ => (&mut self.figures, &mut self.shares),
        };
        figures.resize(figures.len().max(index + 1), None);
        (&mut figures[index], shares)
    }
}

fn add_amount(figure: &mut Option<Figure>, amount: Estimate) {
    if let Some(figure) = figure {
        figure.amount = Some(figure.amount.map_or(amount, |earlier| earlier.or(amount)));
    }
}
