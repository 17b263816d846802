//! What a kit must do for bots to play it.

use std::hash::Hasher;

use crate::combat::Combat;
use crate::modes::HeroCommand;
use crate::modes::fight::HeroKit;
use crate::rng::Streams;

/// What quick plays may do to the enemies' plans.
#[derive(Clone, Copy)]
pub(super) enum Plans {
    Change,
    /// For a caller that weighs such plays itself.
    LeaveAlone,
}

/// What a quick play has done, as far as the rest of the turn depends on it.
#[derive(Clone, Copy)]
pub(super) enum Played {
    /// Another amount of damage may be coming now.
    PlanChange,
    Other,
}

/// What trying a choice for one turn, in one future, can't show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nature {
    Plain,
    /// It pays for the rest of the fight.
    Power,
    GoodGamble,
    BadGamble,
}

/// How a bot plays a kit with no look ahead, and tells its states apart.
pub(super) trait RolloutPolicy: HeroKit {
    /// What owning one starter piece is worth, in points of health.
    const STARTER_WORTH: f64;

    /// Makes the play that looks best, if there is one.
    /// `unblocked` is the damage that is coming.
    fn play_quickly(combat: &mut Combat<Self>, unblocked: u32, plans: Plans) -> Option<Played>;

    fn nature_of(combat: &Combat<Self>, choice: HeroCommand) -> Nature;

    /// The cards in hand, or the dice.
    fn held(&self) -> usize;

    /// Before a fight: makes its luck as like as can be to that of a hero with one more piece.
    fn make_room_in_the_luck(_streams: &mut Streams) {}

    /// Whether an earlier choice does the same with an equal card or die.
    fn is_duplicate(&self, choice: HeroCommand) -> bool;

    /// Equal for states that two orders of the same plays both reach.
    fn hash_into(&self, hasher: &mut impl Hasher);
}
