//! Putting the forecasts of several outcomes together.

use super::{FighterForecast, Figure, Forecast, MoveForecast, Share, StatusForecast};
use crate::combat::{Chance, Estimate};

impl Forecast {
    /// Widens this one to hold another outcome too.
    pub(in crate::combat) fn widen(&mut self, other: &Self) {
        self.wins = self.wins.or(other.wins);
        self.loses = self.loses.or(other.loses);
        self.energy = self.energy.or(other.energy);
        self.draws = self.draws.or(other.draws);
        self.lines = None;
        for (ours, theirs) in self.fates.iter_mut().zip(&other.fates) {
            ours.widen(theirs);
        }
        widen_figures(&mut self.figures, &other.figures);
        widen_shares(&mut self.shares, &other.shares);
        for ours in &mut self.moves {
            match other.move_of(ours.actor) {
                Some(theirs) => ours.widen(theirs),
                None => ours.plays = ours.plays.or(Chance::Never),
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

impl FighterForecast {
    fn widen(&mut self, other: &Self) {
        self.hp = self.hp.or(other.hp);
        self.block = self.block.or(other.block);
        self.hit = self.hit.or(other.hit);
        self.blocked = self.blocked.or(other.blocked);
        self.averted = self.averted.or(other.averted);
        self.drained = self.drained.or(other.drained);
        self.healed = self.healed.or(other.healed);
        match (&mut self.statuses, &other.statuses) {
            (Some(ours), Some(theirs)) => widen_statuses(ours, theirs),
            _ => self.statuses = None,
        }
    }
}

fn widen_statuses(ours: &mut Vec<StatusForecast>, theirs: &[StatusForecast]) {
    let none = Estimate::Exact(0);
    for status in ours.iter_mut() {
        let same = theirs.iter().find(|it| it.id == status.id);
        status.stacks = status.stacks.or(same.map_or(none, |it| it.stacks));
    }
    for status in theirs {
        if ours.iter().all(|it| it.id != status.id) {
            ours.push(StatusForecast {
                id: status.id.clone(),
                stacks: status.stacks.or(none),
            });
        }
    }
}

impl MoveForecast {
    fn widen(&mut self, other: &Self) {
        self.plays = self.plays.or(other.plays);
        if self.index == other.index {
            widen_figures(&mut self.figures, &other.figures);
            widen_shares(&mut self.shares, &other.shares);
        } else {
            // A draw decides which move it is, so no numbers can be given.
            self.index = None;
            self.figures.clear();
            self.shares.clear();
        }
    }
}

fn widen_shares(ours: &mut Vec<Share>, theirs: &[Share]) {
    for share in theirs {
        add_share(ours, *share);
    }
}

/// Adds a share, or widens the one that is there for the same effect and target.
pub(super) fn add_share(shares: &mut Vec<Share>, new: Share) {
    let same = shares
        .iter_mut()
        .rfind(|share| share.index == new.index && share.target == new.target);
    match same {
        Some(share) => share.amount = share.amount.or(new.amount),
        None => shares.push(new),
    }
}

fn widen_figures(ours: &mut Vec<Option<Figure>>, theirs: &[Option<Figure>]) {
    ours.resize(ours.len().max(theirs.len()), None);
    for (index, figure) in ours.iter_mut().enumerate() {
        *figure = merge_figures(*figure, theirs.get(index).copied().flatten());
    }
}

fn merge_figures(first: Option<Figure>, second: Option<Figure>) -> Option<Figure> {
    match (first, second) {
        (Some(first), Some(second)) => {
            let amounts = [first.amount, second.amount].into_iter().flatten();
            Some(Figure {
                amount: amounts.reduce(Estimate::or),
                times: first.times.or(second.times),
            })
        }
        // It runs in only some outcomes.
        (Some(only), None) | (None, Some(only)) => Some(Figure {
            times: only.times.or(Estimate::Exact(0)),
            ..only
        }),
        (None, None) => None,
    }
}
