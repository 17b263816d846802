//! What is on show in a versus match, and what is selected. Play and replay both use this.

use super::animation::VersusAnimation;
use super::table::Table;
use crate::modes::versus::Step;
use crate::modes::{Versus, VersusView};
use crate::tui::playback::Playback;
use crate::turns::{Game, Match, Outcome, Seat};

pub(in crate::tui) struct Presenter {
    pub(super) view: VersusView,
    pub(super) table: Table,
    /// The selected move or champion.
    pub(super) row: usize,
    pub(super) target: Option<Seat>,
    /// Where there is no room for both, the recap stands in for the foe's moves until a key is
    /// pressed.
    pub(super) recapping: bool,
    pub(super) playback: Playback<VersusAnimation>,
    pub(super) result: Option<Outcome>,
}

impl Presenter {
    /// Shows the match as this seat sees it. Nothing of the last seat's selection stays.
    pub(super) fn show_to(&mut self, play: &Match<Versus>, seat: Option<Seat>) {
        let same_seat = seat.is_some() && seat == self.view.you;
        let target = self.target;
        self.view = play.view(seat);
        self.table = Table::of(play);
        self.result = play.game().result();
        let chooser = self.chooser();
        let foes = chooser.map_or_else(Vec::new, |seat| self.view.foes(seat));
        self.target = target
            .filter(|target| same_seat && foes.contains(target))
            .or(foes.first().copied());
        let moves = chooser.map_or(&[][..], |seat| self.view.seat(seat).moves());
        self.row = moves
            .iter()
            .position(|known| known.refusal.is_none())
            .unwrap_or(moves.len());
        self.recapping = !same_seat && !self.view.simultaneous && self.view.recap.len() > 1;
    }

    /// Whose moves are listed.
    pub(super) fn chooser(&self) -> Option<Seat> {
        let first = self
            .table
            .active
            .iter()
            .next()
            .filter(|_| !self.view.previews.is_empty() || !self.view.simultaneous);
        self.view
            .you
            .or(first)
            .filter(|_| self.view.step == Step::Act)
    }

    pub(super) fn is_planning(&self) -> bool {
        self.view.simultaneous && self.view.step == Step::Act
    }
}
