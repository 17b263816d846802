//! What every part of the fight screen draws from.

use super::animation::FightAnimation;
use crate::combat::Line;
use crate::content::Content;
use crate::modes::view::FightView;
use crate::modes::view::PlayerView;
use crate::tui::playback::Animation;

/// Everything that one frame of a fight shows.
pub(in crate::tui) struct Frame<'a> {
    pub fight: &'a FightView,
    pub player: &'a PlayerView,
    pub content: &'a Content,
    pub animation: Option<&'a FightAnimation>,
    /// The log lines of the animation's current step.
    pub caption: &'a [Line],
    /// The player has yet to do anything.
    pub teaching: bool,
    pub can_undo: bool,
}

impl Frame<'_> {
    /// The enemy turn, or the last blow, is being played out.
    pub(super) fn is_busy(&self) -> bool {
        self.animation.is_some_and(Animation::holds_the_screen)
    }
}
