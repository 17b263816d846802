//! Whom an effect touches.

use super::{Linker, field};
use crate::data::{Slot, keywords};

keywords! {
    /// Whom an effect touches, or a value reads.
    #[non_exhaustive]
    pub enum Target as "target" {
        /// `target`: the context's target.
        Chosen = "target",
        /// `self`: the source.
        Source = "self",
        /// The hero.
        Hero = "hero",
        /// The source's living foes.
        AllEnemies = "all_enemies",
        /// One of the source's living foes.
        RandomEnemy = "random_enemy",
        /// Everyone living.
        All = "all",
        /// The source's own living side, itself included.
        AllAllies = "all_allies",
        /// Whoever on the source's side has the least health.
        WeakestAlly = "weakest_ally",
        /// Who did the thing that a trigger or a hook answers.
        EventSource = "event_source",
        /// To whom that thing was done.
        EventTarget = "event_target",
        /// Another on the source's side, or the source if it is alone.
        RandomAlly = "random_ally",
        /// The source's living foes, but for the context's target.
        OtherEnemies = "other_enemies",
    }
}

impl Target {
    pub(crate) fn link(slot: &Slot<Self>, linker: &mut Linker<'_>) -> Option<Self> {
        let target = slot.value?;
        if matches!(target, Self::EventSource | Self::EventTarget)
            && let Some(signal) = linker.use_event(slot.at, &format!("\"{target}\""))
            && target == Self::EventTarget
            && signal
                .kind_of(field::TARGET)
                .or(signal.kind_of(field::ID))
                .is_none()
        {
            let message = format!("\"{}\" has no target, so this is nobody", signal.name);
            linker.faults.warning(slot.at, message);
        }
        linker.uses.target |= target.needs_a_pick();
        Some(target)
    }

    /// Whether it means nothing until a player has picked an enemy.
    pub(crate) fn needs_a_pick(self) -> bool {
        matches!(self, Self::Chosen | Self::OtherEnemies)
    }

    pub(crate) fn is_on_own_side(self) -> bool {
        matches!(
            self,
            Self::Source | Self::AllAllies | Self::WeakestAlly | Self::RandomAlly
        )
    }

    pub(crate) fn is_several(self) -> bool {
        matches!(
            self,
            Self::AllEnemies | Self::OtherEnemies | Self::AllAllies | Self::All
        )
    }

    /// Whether a draw decides whom it stands for.
    pub(crate) fn is_random(self) -> bool {
        matches!(self, Self::RandomEnemy | Self::RandomAlly)
    }
}
