//! What every part of the fight screen draws from.

use super::animation::FightAnimation;
use crate::combat::{Estimate, FighterId, Line};
use crate::content::{Content, Scenery};
use crate::modes::view::{FightView, FighterView, PlayerView};
use crate::tui::paint::Picture;
use crate::tui::playback::{Animation, Progress};

/// Everything that one frame of a fight shows.
pub(in crate::tui) struct Frame<'a> {
    pub fight: &'a FightView,
    pub player: &'a PlayerView,
    pub content: &'a Content,
    pub scenery: Scenery,
    pub animation: Option<&'a FightAnimation>,
    /// The log lines of the animation's current step.
    pub caption: &'a [Line],
    /// The player has yet to do anything.
    pub teaching: bool,
    pub can_undo: bool,
}

impl Frame<'_> {
    pub(super) fn picture_of(&self, fighter: &FighterView) -> Picture {
        match fighter.id {
            FighterId::HERO => Picture::of(self.content, self.player.hero.id()),
            _ => Picture::of(self.content, &fighter.sprite),
        }
    }

    /// How far a boss's entrance has got, while it makes one.
    pub fn entrance(&self) -> Option<Progress> {
        self.animation?.entrance()
    }

    /// The hero's health if the turn ends now. It is not shown while a turn is being played out,
    /// or a choice is open.
    pub(super) fn hp_after_turn(&self) -> Option<Estimate> {
        if self.is_busy() || self.fight.choosing.is_some() {
            return None;
        }
        Some(self.fight.known_end_turn().fate(FighterId::HERO)?.hp)
    }

    /// The enemy turn, or the last blow, is being played out.
    pub fn is_busy(&self) -> bool {
        self.animation.is_some_and(Animation::holds_the_screen)
    }
}
