//! What is on show in a versus match, and what is selected. Play and replay both use this.

use super::animation::VersusAnimation;
use super::table::Table;
use crate::modes::versus::Step;
use crate::modes::{Versus, VersusView};
use crate::tui::playback::{Animation, Playback};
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
    /// Shows the match as this seat sees it. Nothing of another seat's selection stays.
    pub(super) fn show_to(&mut self, play: &Match<Versus>, seat: Option<Seat>) {
        let is_same_seat = seat.is_some() && seat == self.view.you;
        if !is_same_seat {
            self.target = None;
        }
        if self.held().is_none() {
            self.playback.skip();
        }
        self.view = play.view(seat);
        self.table = Table::of(play);
        self.result = play.game().result();
        self.reset_selection();
        self.recapping = !is_same_seat && !self.view.simultaneous && self.view.recap.len() > 1;
    }

    /// Selects the first move that can be played, and keeps the target if it still is a foe.
    fn reset_selection(&mut self) {
        let Some(seat) = self.chooser() else {
            self.target = None;
            self.row = 0;
            return;
        };
        let foes = self.view.foes(seat);
        if !self.target.is_some_and(|target| foes.contains(&target)) {
            self.target = foes.first().copied();
        }
        let moves = self.view.seat(seat).moves();
        let playable = moves.iter().position(|known| known.refusal.is_none());
        self.row = playable.unwrap_or(moves.len());
    }

    /// The view on screen, which lags behind the true one during an animation.
    pub(super) fn shown_view(&self) -> &VersusView {
        self.held().map_or(&self.view, |animation| &animation.shown)
    }

    /// The animation, if the players are waiting for it.
    pub(super) fn held(&self) -> Option<&VersusAnimation> {
        self.playback.animation().filter(|it| it.holds_the_screen())
    }

    /// Whether plans that are in the shown view have yet to be turned over.
    pub(super) fn plans_are_face_down(&self) -> bool {
        let Some(animation) = self.held() else {
            return self.view.step == Step::Act;
        };
        let are_in_flight = animation.slam().is_some() && animation.since_impact().is_none();
        are_in_flight || animation.shown.seats.iter().all(|seat| seat.plan.is_none())
    }

    /// Whose moves are listed.
    pub(super) fn chooser(&self) -> Option<Seat> {
        if self.view.step != Step::Act {
            return None;
        }
        if self.view.you.is_some() {
            return self.view.you;
        }
        // An onlooker follows the first active seat, unless its options are a secret.
        let is_secret = self.view.simultaneous && self.view.previews.is_empty();
        if is_secret {
            None
        } else {
            self.table.first_active()
        }
    }

    /// Somebody's moves are on screen to choose from.
    pub(super) fn is_choosing(&self) -> bool {
        self.held().is_none() && self.chooser().is_some()
    }

    pub(super) fn is_planning(&self) -> bool {
        self.view.simultaneous && self.view.step == Step::Act
    }
}
