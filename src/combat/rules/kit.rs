//! What a game built on the core tells the core.

use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::combat::{Event, FighterId, Line, Scope, Side};
use crate::rng::Streams;

/// A game built on the core, such as cards.
/// A value of this type is the kit's state, and travels with the fight's.
/// `()` is no kit at all.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::combat::{Combat, Kit, Rules, Scope, Side, Start};
/// use forewarned::content::Content;
/// use forewarned::rng::Seed;
///
/// /// It gains a charge as each of the player's turns starts.
/// #[derive(Clone, Default)]
/// struct Battery {
///     charges: u32,
/// }
///
/// impl Kit for Battery {
///     type Tables = ();
///     type Event = String;
///
///     fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
///         if side == Side::Player {
///             scope.kit().charges += 1;
///         }
///     }
/// }
///
/// let rules = Rules::new(Content::shipped().definitions().clone(), ());
/// let mut combat = Combat::new(Arc::new(rules), Battery::default(), Seed(1));
/// combat.start(&Start::new(["brute"]))?;
/// combat.end_turn()?;
/// assert_eq!(combat.kit().charges, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Kit: Clone + 'static {
    /// The kit's own immutable definitions.
    type Tables: Send + Sync;
    /// What the kit reports. It prints as its line in the log; an empty line is left out.
    type Event: Clone + Debug + Display + Serialize;

    /// Runs when the fighters have appeared, before their statuses.
    fn fight_started(_scope: &mut Scope<'_, Self>) {}

    /// Runs when a side has started and has its energy, before its triggers and upkeep.
    fn side_started(_scope: &mut Scope<'_, Self>, _side: Side) {}

    /// Runs after a side's last upkeep.
    fn side_ended(_scope: &mut Scope<'_, Self>, _side: Side) {}

    /// Runs at the fight's last moment, while everyone can still be looked at.
    fn fight_ending(_scope: &mut Scope<'_, Self>) {}

    /// Runs when the fight is over.
    fn fight_ended(&mut self) {}

    /// Makes the state independent of all that the player can't know: sort each hidden pile, then
    /// shuffle it.
    fn blind(&mut self, _streams: &mut Streams) {}

    /// Whether a person chooses this fighter's moves, so that their text says "you".
    fn is_played(fighter: FighterId) -> bool {
        fighter == FighterId::HERO
    }

    /// How many cards an event tells of drawing, for a forecast to count.
    fn cards_drawn(_event: &Self::Event) -> u32 {
        0
    }

    /// Changes an event's line in the log, or leaves it out.
    fn reword(_event: &Event<Self::Event>, line: Line) -> Option<Line> {
        Some(line)
    }
}

impl Kit for () {
    type Tables = ();
    type Event = String;
}
