//! What a kit must do for bots to play it.

use std::hash::Hasher;

use crate::combat::Combat;
use crate::modes::HeroCommand;
use crate::modes::fight::HeroKit;

/// How a bot plays a kit with no look ahead, and tells its states apart.
pub(super) trait RolloutPolicy: HeroKit {
    /// What owning one starter piece is worth, in points of health.
    const STARTER_WORTH: f64;

    /// Makes the play that looks best, and says whether there was one.
    /// `unblocked` is the damage that is coming.
    fn play_quickly(combat: &mut Combat<Self>, unblocked: u32) -> bool;

    /// Whether an earlier choice does the same with an equal card or die.
    fn is_duplicate(&self, choice: HeroCommand) -> bool;

    /// Equal for states that two orders of the same plays both reach.
    fn hash_into(&self, hasher: &mut impl Hasher);
}
